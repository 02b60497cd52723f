package ui

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/words"
	"coldfront/game/paint"
)

// fieldState is the caret of the text field that has the focus.
type fieldState struct {
	caret    int
	selected bool // all of the text, which typing then replaces
}

// Entry describes a line of text that a player types.
type Entry struct {
	Limit  int        // in characters
	Hint   words.Text // shown while it is empty
	Secret bool
}

// Field edits one line of at most limit characters, and returns the new text.
func (u *UI) Field(id string, r Rect, text string, limit int) string {
	return u.Entry(id, r, text, Entry{Limit: limit})
}

// Typing reports whether the keys go to that text field.
func (u *UI) Typing(id string) bool { return u.focus.id == id && u.focus.typing }

// Entry edits one line, and returns the new text.
func (u *UI) Entry(id string, r Rect, text string, e Entry) string {
	wasTyping := u.Typing(id)
	t := u.Touch(id, r, false)
	runes, inner := []rune(text), r.Inset(12, 0)
	if t.Hovered && u.in.Pressed {
		u.focus.id, t.Focused = id, true
	}
	box := paint.Box{Radius: 7, Fill: paint.Ink, Border: paint.PanelEdge, Width: 1}
	if t.Focused {
		if u.focus.typing = true; !wasTyping {
			u.field = fieldState{caret: len(runes), selected: true}
		}
		runes = u.edit(runes, e.Limit)
		box.Border, box.Width = paint.Accent, 1.5
	}
	u.Box(r, box)

	shown, caret := runes, 0
	if e.Secret {
		shown = slices.Repeat([]rune{'•'}, len(runes))
	}
	if t.Focused {
		caret = u.field.caret
	}
	// Of a long line, the part around the caret is shown.
	upTo := func(n int) float64 { return u.width(string(shown[:n]), Body) }
	for upTo(caret) > inner.W && caret > 0 {
		shown, caret = shown[1:], caret-1
	}
	for upTo(len(shown)) > inner.W && len(shown) > caret {
		shown = shown[:len(shown)-1]
	}
	switch {
	case t.Focused && u.field.selected && len(runes) > 0:
		u.Fill(Rect{X: inner.X - 1, Y: r.MidY() - 12, W: upTo(len(shown)) + 2, H: 24}, paint.Fade(paint.Accent, 0.35))
	case t.Focused:
		// The caret does not blink, so that an idle window needs no redraws.
		u.Fill(Rect{X: inner.X + upTo(caret), Y: r.MidY() - 11, W: 2, H: 22}, paint.Action)
	}
	if len(runes) == 0 {
		u.Text(inner.Inset(4, 0), e.Hint, Body.In(paint.Faint))
	}
	u.Text(inner, words.Raw(string(shown)), Body)
	return string(runes)
}

func (u *UI) edit(runes []rune, limit int) []rune {
	f := &u.field
	f.caret = min(f.caret, len(runes))
	erase := func(from, to int) {
		if f.selected {
			from, to = 0, len(runes)
		}
		from, to = max(0, from), min(len(runes), to)
		runes, *f = slices.Delete(runes, from, to), fieldState{caret: from}
	}
	switch {
	case u.in.Control && u.take(ebiten.KeyA):
		f.selected = true
	case u.takeRepeating(ebiten.KeyBackspace):
		erase(f.caret-1, f.caret)
	case u.takeRepeating(ebiten.KeyDelete):
		erase(f.caret, f.caret+1)
	case u.takeRepeating(ebiten.KeyArrowLeft):
		*f = fieldState{caret: max(0, f.caret-1)}
	case u.takeRepeating(ebiten.KeyArrowRight):
		*f = fieldState{caret: min(len(runes), f.caret+1)}
	case u.take(ebiten.KeyHome):
		*f = fieldState{}
	case u.take(ebiten.KeyEnd):
		*f = fieldState{caret: len(runes)}
	}
	for _, typed := range u.in.Typed {
		if unicode.IsControl(typed) {
			continue
		}
		if erase(f.caret, f.caret); len(runes) < limit {
			runes = slices.Insert(runes, f.caret, typed)
			f.caret++
		}
	}
	return runes
}
