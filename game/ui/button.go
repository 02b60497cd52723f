package ui

import (
	"image/color"

	"coldfront/engine/words"
	"coldfront/game/paint"
)

// Weight is how strongly a button stands out.
type Weight uint8

// The weights.
const (
	Plain   Weight = iota
	Primary        // what the player most likely wants next
	Flat           // no frame until it is pointed at
	Chosen         // a choice that is switched on
	Grave          // it cannot be taken back
)

// Button describes a button.
type Button struct {
	Label  words.Text
	Icon   string
	Weight Weight
	Size   float64 // of the label, if not the usual
	Help   words.Text
	Key    string // named in the tooltip
	// Refusal disables the button, and its tooltip then says why.
	Refusal error
	// Repeats makes it click again and again while held.
	Repeats bool
}

func (b Button) style() Style {
	if b.Size > 0 {
		return caption.Sized(b.Size)
	}
	return caption
}

// ButtonWidth is the width at which a button's label has room.
func (u *UI) ButtonWidth(b Button) float64 {
	width := u.Width(b.Label, b.style()) + 2*Padding
	if b.Icon != "" {
		width += b.style().Size*1.15 + Gap
	}
	return width
}

// Button reports whether it was clicked.
func (u *UI) Button(id string, r Rect, b Button) bool {
	t := u.Touch(id, r, b.Refusal != nil)
	box, ink := b.look(t)
	u.Box(r, box)

	style := b.style().In(ink)
	switch inner, icon := r.Inset(min(Gap, r.W/8), 0), style.Size*1.15; {
	case b.Label.IsZero():
		u.Icon(r, b.Icon, min(r.W, r.H)*0.58, ink)
	case b.Icon == "":
		u.Text(inner, b.Label, style)
	default:
		inner = inner.Middle(min(inner.W, icon+Gap+u.Width(b.Label, style)), inner.H)
		u.Icon(inner.CutLeft(icon), b.Icon, icon, ink)
		inner.CutLeft(Gap)
		u.Text(inner, b.Label, style)
	}
	u.Explain(t, r, Tip{Text: b.Help, Key: b.Key, Refusal: words.Of(b.Refusal)})

	if b.Repeats && t.Held {
		return t.Hovered && (u.in.Pressed || repeats(u.Tick-u.lastPress.tick))
	}
	return t.Clicked
}

func (b Button) look(t Touch) (paint.Box, color.RGBA) {
	box := paint.Box{Radius: 7, Fill: paint.Hex(0x27456A), FillBottom: paint.Hex(0x1A3150), Border: paint.Hex(0x42648A), Width: 1}
	ink := paint.Bright
	switch {
	case b.Weight == Flat && (b.Refusal != nil || !t.Lit()):
		if b.Refusal != nil {
			return paint.Box{}, paint.Fade(paint.Faint, 0.6)
		}
		return paint.Box{}, paint.Dim
	case b.Refusal != nil:
		return paint.Box{Radius: 7, Fill: paint.Hex(0x142234), Border: paint.Hex(0x26384D), Width: 1}, paint.Faint
	case b.Weight == Primary:
		box.Fill, box.FillBottom, box.Border, ink = paint.Hex(0xFFD67A), paint.Hex(0xF0A62E), paint.Hex(0xFFE3A3), paint.Ink
		box.Shadow, box.Blur = paint.Fade(paint.Action, 0.3), 14
	case b.Weight == Chosen:
		box.Fill, box.FillBottom, box.Border, ink = paint.Hex(0x3A3A2E), paint.Hex(0x262922), paint.Action, paint.Action
		box.Width = 1.5
	case b.Weight == Grave:
		box.Fill, box.FillBottom, box.Border = paint.Hex(0xB5392B), paint.Hex(0x82251D), paint.Danger
	}
	switch {
	case t.Held && t.Hovered:
		box.Fill, box.FillBottom = box.FillBottom, box.Fill
	case t.Lit():
		box.Fill, box.FillBottom = paint.Mix(box.Fill, paint.White, 0.14), paint.Mix(box.FillBottom, paint.White, 0.1)
	}
	return box, ink
}
