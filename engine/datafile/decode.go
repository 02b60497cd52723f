package datafile

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// Decode reads TOML into a value, leaving alone whatever the text does not
// mention. Keys match struct fields in any letter case; map keys keep theirs.
// An unknown key, a value of the wrong kind, nan and inf are errors.
//
// Errors read "name:line: cause", one to a line. Where the syntax is sound, the
// lines that are not at fault are still read. The limits are 1 MiB, 32 levels
// of nesting and 10,000 keys and tables.
func Decode[T any](name string, text []byte, into *T) error {
	text, err := admit(text)
	if err != nil {
		return inFile(name, err)
	}
	text, faults := checkShape(text, reflect.TypeFor[T]())
	if len(faults) == 0 {
		return inFile(name, fill(text, into))
	}
	rest, _ := Parse(name, text)
	for i, fault := range faults {
		faults[i] = inFile(name, fault)
		rest.drop(Faults(name, fault)[0].Line)
	}
	text, _ = rest.Text()
	_ = fill(text, into) // its faults wait until the others are mended
	return errors.Join(faults...)
}

// admit cleans a text that is within the limits.
func admit(text []byte) ([]byte, error) {
	if len(text) > maxSize {
		return nil, errTooLarge
	}
	text, err := Clean(text)
	if err != nil {
		return nil, err
	}
	return text, checkLimits(text)
}

func fill[T any](text []byte, into *T) error {
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if at, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := at.Position()
		return Fault{Place{Line: line}, strings.ReplaceAll(at.Error(), "toml: ", "")}
	}
	return err
}

const curlyQuotes = "“”„‟‘’‚«»"

var (
	decimalComma = regexp.MustCompile(`=\s*([+-]?\d+),(\d+)\s*`)
	bareColour   = regexp.MustCompile(`=\s*(#[0-9A-Fa-f]{3,8})\b`)
	bareWord     = regexp.MustCompile(`=\s*(\pL[^,}#]*)`)
)

// syntaxError names the habit behind a parser's complaint where it can.
func syntaxError(text []byte, err error) error {
	fault, ok := errors.AsType[*unstable.ParserError](err)
	if !ok {
		return err
	}
	// The highlight is a slice of text, so its capacity gives its place.
	offset := min(max(cap(text)-cap(fault.Highlight), 0), len(text))
	start := bytes.LastIndexByte(text[:offset], '\n') + 1
	line, _, _ := strings.Cut(string(text[start:]), "\n")
	return errorAt(text, offset, explain(line, offset-start, fault.Message))
}

func explain(line string, column int, complaint string) string {
	culprit, _ := utf8.DecodeRuneInString(line[column:])
	unclosed := strings.Contains(complaint, "unterminated") || strings.Contains(complaint, "string") && column == len(line)
	if strings.ContainsRune(curlyQuotes, culprit) || unclosed && strings.ContainsAny(line, curlyQuotes) {
		return `curly quotes cannot enclose text; use straight ones (")`
	}
	if strings.HasPrefix(line, "```") {
		return "this line of backticks was copied along with the text; delete it"
	}
	if culprit == '\u00A0' {
		return "there is a non-breaking space here; use an ordinary one"
	}
	if m := matchAt(decimalComma, line, column); m != nil {
		return fmt.Sprintf("%s,%s has a decimal comma; write %[1]s.%[2]s, or a whole number where one is needed", m[1], m[2])
	}
	if m := matchAt(bareColour, line, column); m != nil {
		return fmt.Sprintf("a colour needs quotes: write %q", m[1])
	}
	if m := matchAt(bareWord, line, column); m != nil {
		word := shorten(strings.TrimSpace(m[1]))
		if lower := strings.ToLower(word); lower == "true" || lower == "false" {
			return fmt.Sprintf("write %s in lower case: %s", word, lower)
		}
		if !strings.HasPrefix(word, "true") && !strings.HasPrefix(word, "false") {
			return fmt.Sprintf("text needs quotes: write %q", word)
		}
	}
	return complaint
}

// matchAt returns the groups of the match that reaches the column, or nil.
func matchAt(pattern *regexp.Regexp, line string, column int) []string {
	for _, span := range pattern.FindAllStringIndex(line, -1) {
		if span[0] < column && column <= span[1] {
			return pattern.FindStringSubmatch(line[span[0]:span[1]])
		}
	}
	return nil
}

// shorten keeps a piece of the file fit to quote in a message.
func shorten(s string) string {
	const most = 60
	if utf8.RuneCountInString(s) <= most {
		return s
	}
	return string([]rune(s)[:most]) + "…"
}
