package ui

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"coldfront/engine/words"
)

const fieldLimit = 6

func typed(text string) Input { return Input{Typed: []rune(text)} }

func key(k ebiten.Key) Input { return Input{Keys: []ebiten.Key{k}} }

var (
	selectAll                             = Input{Keys: []ebiten.Key{ebiten.KeyA}, Control: true}
	left, right, home, end, back, forward = key(ebiten.KeyArrowLeft), key(ebiten.KeyArrowRight), key(ebiten.KeyHome),
		key(ebiten.KeyEnd), key(ebiten.KeyBackspace), key(ebiten.KeyDelete)
)

// edited clicks into a field that holds a text, and returns what the inputs leave of it.
func edited(t *testing.T, text string, inputs []Input) string {
	r := newRig(t, func(u *UI) { text = u.Field("name", row(0), text, fieldLimit) })
	r.click(row(0))
	for _, in := range inputs {
		r.tick(in)
	}
	return text
}

func TestFieldEditsByLetter(t *testing.T) {
	for name, c := range map[string]struct {
		inputs []Input
		want   string
	}{
		"typing replaces the old text": {[]Input{typed("ż"), typed("中")}, "ż中"},
		"backspace clears it":          {[]Input{back}, ""},
		"backspace takes one letter":   {[]Input{end, back}, "Зим"},
		"a held backspace repeats":     {[]Input{end, back, {Repeats: back.Keys}}, "Зи"},
		"in the middle":                {[]Input{home, right, forward, typed("о"), right, typed("!")}, "Зом!а"},
		"nothing beyond the ends":      {[]Input{home, left, back, end, right, forward}, "Зима"},
		"up to the limit":              {[]Input{end, typed("1234")}, "Зима12"},
		"select all, when full":        {[]Input{end, typed("12"), selectAll, typed("x")}, "x"},
		"no control characters":        {[]Input{end, typed("\t\x00\n\x7f!")}, "Зима!"},
	} {
		if got := edited(t, "Зима", c.inputs); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestFieldAlwaysHoldsValidTextWithinItsLimit(t *testing.T) {
	input := rapid.OneOf(rapid.Map(rapid.StringN(0, 4, -1), typed), rapid.SampledFrom([]Input{selectAll, left, right, home, end, back, forward}))
	rapid.Check(t, func(rt *rapid.T) {
		if got := edited(t, "Зима", rapid.SliceOf(input).Draw(rt, "inputs")); !utf8.ValidString(got) || utf8.RuneCountInString(got) > fieldLimit {
			rt.Fatalf("the field holds %q", got)
		}
	})
}

func TestFieldKeepsKeysFromTheSceneOnlyWhileFocused(t *testing.T) {
	keys := []ebiten.Key{ebiten.KeyE, ebiten.KeySpace, ebiten.KeyEnter, ebiten.KeyEscape}
	var heard []ebiten.Key
	text := ""
	r := newRig(t, func(u *UI) {
		text = u.Field("name", row(0), text, fieldLimit)
		for _, k := range keys {
			if u.Key(k) {
				heard = append(heard, k)
			}
		}
	})
	r.click(row(0))
	if r.press(keys...); !slices.Equal(heard, keys[2:]) {
		t.Errorf("while typing, the scene heard %v, want only Enter and Escape", heard)
	}
	heard = nil
	r.click(row(5))
	r.tick(typed("x"))
	if r.press(keys...); !slices.Equal(heard, keys) || text != "" {
		t.Errorf("after a click elsewhere, the scene heard %v and the field holds %q", heard, text)
	}
}

func TestWhatAnEntryShows(t *testing.T) {
	long := strings.Repeat("abcdefghij", 20) + "end"
	for name, c := range map[string]struct {
		text  string
		entry Entry
		shows func(string) bool
	}{
		"a secret":    {"żółw", Entry{Limit: 9, Secret: true}, func(s string) bool { return s == "••••" }},
		"nothing yet": {"", Entry{Hint: words.Raw("Type here")}, func(s string) bool { return s == "Type here" }},
		"a long line": {long, Entry{Limit: 300}, func(s string) bool { return len(s) > 10 && strings.HasSuffix(long, s) }},
	} {
		kept := ""
		r := newRig(t, func(u *UI) { kept = u.Entry("line", row(0), c.text, c.entry) })
		r.click(row(0))
		if _, lines := r.Inspect(); kept != c.text || len(lines) != 1 || lines[0].Cut || !c.shows(lines[0].Text) {
			t.Errorf("%s: kept %q, and shows %+v", name, kept, lines)
		}
	}
}
