// Package nesting refuses JSON that is too deep, before a parser recurses into it.
package nesting

// Limit is the most levels in a line of a save or of the LAN protocol.
const Limit = 64

// TooDeep reports whether JSON nests beyond the limit.
func TooDeep(line []byte) bool { return Depth(line) > Limit }

// Depth counts the levels of JSON at its deepest.
func Depth(text []byte) int {
	depth, deepest, quoted := 0, 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case c == '\\':
			i++
		case quoted:
		case c == '[' || c == '{':
			depth++
			deepest = max(deepest, depth)
		case c == ']' || c == '}':
			depth = max(0, depth-1)
		}
	}
	return deepest
}
