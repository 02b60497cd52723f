package datafile

import (
	"bytes"
	"fmt"
)

const (
	maxDepth = 32
	// The TOML library's time grows with the square of the number of keys.
	maxKeys = 10_000
)

// checkLimits bounds the parser's work in one pass over the text. It knows
// just enough TOML to step over strings and comments.
func checkLimits(text []byte) error {
	var depth, dots, keys int
	header, lineStart := false, true
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case ' ', '\t':
			continue
		case '#':
			for at+1 < len(text) && text[at+1] != '\n' {
				at++
			}
		case '"', '\'':
			at = stringEnd(text, at)
		case '[', '{':
			if depth == 0 && lineStart {
				header = true
			}
			depth++
		case ']', '}':
			depth = max(depth-1, 0)
			if header {
				keys += 1 + dots
			}
			header, dots = false, 0
		case '.':
			dots++
		case '=':
			keys += 1 + dots
			dots = 0
		case ',', '\n':
			dots = 0
		}
		lineStart = text[at] == '\n'
		if depth > maxDepth || dots >= maxDepth {
			return errorAt(text, at, fmt.Sprintf("nested deeper than the limit of %d levels", maxDepth))
		}
		if keys > maxKeys {
			return errorAt(text, at, fmt.Sprintf("more than the limit of %d keys and tables", maxKeys))
		}
	}
	return nil
}

// stringEnd returns the index of the last byte of the string that opens at start.
func stringEnd(text []byte, start int) int {
	quote := text[start]
	closer := []byte{quote, quote, quote}
	multiline := bytes.HasPrefix(text[start:], closer)
	if !multiline {
		closer = closer[:1]
	}
	for at := start + len(closer); at < len(text); at++ {
		switch {
		case text[at] == '\\' && quote == '"':
			at++
		case text[at] == '\n' && !multiline:
			return at
		case bytes.HasPrefix(text[at:], closer):
			at += len(closer) - 1
			// A multi-line string may end in quotes of its own.
			for multiline && at+1 < len(text) && text[at+1] == quote {
				at++
			}
			return at
		}
	}
	return len(text) - 1
}
