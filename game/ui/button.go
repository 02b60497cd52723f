package ui

import (
	"image/color"

	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/paint/theme"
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
	switch inner, icon := r.Inset(min(Gap, r.W/13), 0), style.Size*1.15; {
	case b.Label.IsZero():
		u.Icon(r, b.Icon, min(r.W, r.H)*0.58, ink)
	case b.Icon == "":
		u.Squeeze(inner, b.Label, style)
	default:
		inner = inner.Middle(min(inner.W, icon+Gap+u.Width(b.Label, style)), inner.H)
		u.Icon(inner.CutLeft(icon), b.Icon, icon, ink)
		inner.CutLeft(Gap)
		u.Squeeze(inner, b.Label, style)
	}
	// A button that its own click has disabled has refused nothing.
	if p := u.lastPress; b.Refusal == nil || b.Repeats || p.control != id || p.refused == r || p.x != u.in.X || p.y != u.in.Y {
		u.Explain(t, r, Tip{Text: b.Help, Key: b.Key, Refusal: words.Of(b.Refusal)})
	}

	if b.Repeats && t.Held {
		return t.Hovered && (u.in.Pressed || repeats(u.Tick-u.lastPress.tick))
	}
	return t.Clicked
}

func face(c theme.Button) paint.Box {
	return paint.Box{Radius: 7, Fill: c.Top.RGBA, FillBottom: c.Bottom.RGBA, Border: c.Edge.RGBA, Width: 1}
}

func (b Button) look(t Touch) (paint.Box, color.RGBA) {
	colours := &paint.Theme().Buttons
	box, ink := face(colours.Plain), paint.Bright
	switch {
	case b.Weight == Flat && (b.Refusal != nil || !t.Lit()):
		if b.Refusal != nil {
			return paint.Box{}, paint.Fade(paint.Faint, 0.6)
		}
		return paint.Box{}, paint.Dim
	case b.Refusal != nil:
		return face(colours.Disabled), paint.Faint
	case b.Weight == Primary:
		box, ink = face(colours.Primary), paint.On(colours.Primary.Top.RGBA)
		box.Shadow, box.Blur = paint.Fade(paint.Action, 0.3), 14
	case b.Weight == Chosen:
		box, ink = face(colours.Chosen), paint.Action
		box.Width = 1.5
	case b.Weight == Grave:
		box = face(colours.Grave)
	}
	switch {
	case t.Held && t.Hovered:
		box.Fill, box.FillBottom = box.FillBottom, box.Fill
	case t.Lit():
		box.Fill, box.FillBottom = paint.Mix(box.Fill, paint.White, 0.14), paint.Mix(box.FillBottom, paint.White, 0.1)
	}
	return box, ink
}
