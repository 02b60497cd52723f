// Package nesting refuses JSON that is too deep, before a parser recurses into it.
package nesting

// Limit is the most levels in a line of a save or of the LAN protocol.
const Limit = 64

// TooDeep reports whether JSON nests beyond the limit.
func TooDeep(line []byte) bool {
	depth, quoted := 0, false
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
			if c == '\\' {
				i++
			}
		case c == '{' || c == '[':
			if depth++; depth > Limit {
				return true
			}
		case c == '}' || c == ']':
			depth--
		}
	}
	return false
}
