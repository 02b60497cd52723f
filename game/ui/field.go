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

// Field edits one line of at most limit characters, and returns the new text.
func (u *UI) Field(id string, r Rect, text string, limit int) string {
	wasTyping := u.focus.id == id && u.focus.typing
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
		runes = u.edit(runes, limit)
		box.Border, box.Width = paint.Accent, 1.5
	}
	u.Box(r, box)

	upTo := func(n int) float64 { return min(inner.W, u.width(string(runes[:n]), Body)) }
	switch {
	case t.Focused && u.field.selected && len(runes) > 0:
		u.Fill(Rect{X: inner.X - 1, Y: r.MidY() - 12, W: upTo(len(runes)) + 2, H: 24}, paint.Fade(paint.Accent, 0.35))
	case t.Focused:
		// The caret does not blink, so that an idle window needs no redraws.
		u.Fill(Rect{X: inner.X + upTo(u.field.caret), Y: r.MidY() - 11, W: 2, H: 22}, paint.Action)
	}
	u.Text(inner, words.Raw(string(runes)), Body)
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
