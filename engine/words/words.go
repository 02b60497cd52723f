// Package words carries text for players in a form that can still be
// translated: an English pattern and its arguments. The engine builds Texts,
// and the screen turns them into the player's language.
package words

import (
	"strconv"
	"strings"
)

// Text is a message. In a pattern, {0} to {9} stand for its arguments.
type Text struct {
	Pattern string `json:"pattern"`
	// Plural is the pattern for every count but 1; the count is then argument 0.
	Plural string `json:"plural,omitempty"`
	Args   []Text `json:"args,omitempty"`
	// Verbatim text is shown as it is. With Args, it is their separator.
	Verbatim bool `json:"verbatim,omitempty"`
}

// T builds a message from an English pattern, which is also its key in a catalogue.
func T(pattern string, args ...Text) Text { return Text{Pattern: pattern, Args: args} }

// N builds a message that depends on a count. The count is {0}, and args follow it.
func N(count int, one, many string, args ...Text) Text {
	return Text{Pattern: one, Plural: many, Args: append([]Text{Int(count)}, args...)}
}

// Name is the name of a unit or a place, as a data file gives it.
func Name(name string) Text { return Text{Pattern: name} }

// Raw is text that is never translated or read as a pattern, such as a player's name.
func Raw(text string) Text { return Text{Pattern: text, Verbatim: true} }

// Int is a whole number.
func Int(n int) Text { return Raw(strconv.Itoa(n)) }

// Decimal is a number with at most the given decimal places.
func Decimal(x float64, places int) Text {
	digits := strconv.FormatFloat(x, 'f', places, 64)
	if places > 0 {
		digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
	}
	if digits == "-0" {
		digits = "0"
	}
	if whole, fraction, ok := strings.Cut(digits, "."); ok {
		// A language may write the point as a comma.
		return T("{0}.{1}", Raw(whole), Raw(fraction))
	}
	return Raw(digits)
}

// Chance is a probability as a whole percentage. It never rounds a doubtful
// outcome to 0% or 100%.
func Chance(p float64) Text {
	switch {
	case p > 0 && p < 0.005:
		return Raw("<1%")
	case p < 1 && p >= 0.995:
		return Raw(">99%")
	}
	return Raw(strconv.Itoa(int(p*100+0.5)) + "%")
}

// Join lists the parts with a separator between them.
func Join(separator string, parts ...Text) Text {
	if len(parts) == 0 {
		return Text{}
	}
	return Text{Pattern: separator, Args: parts, Verbatim: true}
}

// IsZero reports whether there is no message.
func (t Text) IsZero() bool { return t.Pattern == "" && len(t.Args) == 0 }

// String returns the message in English.
func (t Text) String() string { return t.render(english) }

func english(t Text) string {
	if t.Plural != "" && len(t.Args) > 0 && t.Args[0].Pattern != "1" {
		return t.Plural
	}
	return t.Pattern
}

// render fills in the pattern that choose gives, in one pass, so that braces
// inside an argument stay text.
func (t Text) render(choose func(Text) string) string {
	if t.Verbatim {
		return t.joined(choose)
	}
	pattern := choose(t)
	if len(t.Args) == 0 {
		return pattern
	}
	var out strings.Builder
	for i := 0; i < len(pattern); i++ {
		if pattern[i] == '{' && i+2 < len(pattern) && pattern[i+2] == '}' {
			if arg := int(pattern[i+1] - '0'); arg < len(t.Args) {
				out.WriteString(t.Args[arg].render(choose))
				i += 2
				// An abbreviation's full stop also ends the sentence.
				if strings.HasPrefix(pattern[i+1:], ".") && strings.HasSuffix(out.String(), ".") && !t.Args[arg].Verbatim {
					i++
				}
				continue
			}
		}
		out.WriteByte(pattern[i])
	}
	return out.String()
}

func (t Text) joined(choose func(Text) string) string {
	if len(t.Args) == 0 {
		return t.Pattern
	}
	parts := make([]string, len(t.Args))
	for i, part := range t.Args {
		parts[i] = part.render(choose)
	}
	return strings.Join(parts, t.Pattern)
}
