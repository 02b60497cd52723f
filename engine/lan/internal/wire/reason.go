package wire

import (
	"cmp"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"coldfront/engine/match"
	"coldfront/engine/words"
)

// Code tells programs what kind of Reason they have.
type Code string

// The codes.
const (
	Invalid  Code = "invalid"
	Stale    Code = "stale"
	Crashed  Code = "crashed"
	Version  Code = "version"
	Password Code = "password"
	Slow     Code = "slow"
	Full     Code = "full"
	Garbage  Code = "garbage"
	Flood    Code = "flood"
	Timeout  Code = "timeout"
	Kicked   Code = "kicked"
	Replaced Code = "replaced"
	Closed   Code = "closed"
	Stopped  Code = "stopped"
)

// Reason says why, in English and in a form that can be translated.
type Reason struct {
	Code    Code       `json:"code"`
	Message string     `json:"message"`
	Text    words.Text `json:"text"`
}

func (r *Reason) Error() string { return r.Message }

// Unwrap gives the reason as the rest of the game knows it.
func (r *Reason) Unwrap() error {
	switch r.Code {
	case Stale:
		return match.ErrStale
	case Crashed:
		return match.ErrCrashed
	}
	if r.Text.IsZero() {
		return &words.Error{Text: Tame(words.Raw(r.Message))}
	}
	return &words.Error{Text: Tame(r.Text)}
}

// Because builds a Reason.
func Because(code Code, text words.Text) *Reason { return &Reason{code, text.String(), text} }

// ReasonOf words any error for the wire, and nil as nil.
func ReasonOf(err error) *Reason {
	reason, _ := errors.AsType[*Reason](err)
	switch {
	case err == nil || reason != nil:
		return reason
	case errors.Is(err, match.ErrStale):
		return Because(Stale, words.Of(err))
	case errors.Is(err, match.ErrCrashed):
		return Because(Crashed, words.Of(err))
	}
	return Because(Invalid, words.Of(err))
}

// Mismatch names the versions of two programs that cannot play together.
func Mismatch(host Greeting, guest Hello) *Reason {
	version := func(name string) words.Text { return words.Raw(cmp.Or(Plain(name, 48), "?")) }
	return Because(Version, words.T("The host has version {0} (protocol {1}) and the guest has version {2} (protocol {3}). Install the same version on both.",
		version(host.Version), words.Int(host.Protocol), version(guest.Version), words.Int(guest.Protocol)))
}

// Plain returns at most so many characters of a text, without any that could
// steer a terminal, break a line or turn the writing round.
func Plain(text string, most int) string {
	runes := []rune(strings.TrimSpace(printable(text)))
	return strings.TrimSpace(string(runes[:min(len(runes), most)]))
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == utf8.RuneError || !unicode.IsPrint(r):
			return -1
		}
		return r
	}, text)
}

// longestText bounds a message once its arguments are filled in.
const longestText = 4000

// Tame makes a peer's message safe to show: plain, and not one that swells as
// its patterns repeat their arguments.
func Tame(text words.Text) words.Text {
	text, _ = tame(text)
	return text
}

func tame(text words.Text) (tamed words.Text, size int) {
	tamed = words.Text{Pattern: printable(text.Pattern), Plural: printable(text.Plural), Verbatim: text.Verbatim}
	patterns := tamed.Pattern + tamed.Plural
	size = len(patterns) + 1
	for i, arg := range text.Args {
		arg, length := tame(arg)
		tamed.Args = append(tamed.Args, arg)
		if text.Verbatim {
			size += len(patterns) + length
		} else {
			size += length * max(1, strings.Count(patterns, "{"+string(rune('0'+i))+"}"))
		}
		if size > longestText {
			break
		}
	}
	if size > longestText {
		return words.Raw("…"), 1
	}
	return tamed, size
}
