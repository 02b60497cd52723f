package ui

import (
	"coldfront/engine/words"
	"coldfront/game/paint"
)

const (
	tipDelay = 22 // ticks
	tipWidth = 340
)

// Tip is a tooltip.
type Tip struct {
	Title   words.Text
	Text    words.Text
	Rows    []TipRow
	Key     string
	Refusal words.Text // shown at once, since the player is asking why
}

// TipRow is a figure in a tooltip.
type TipRow struct {
	Icon         string
	Label, Value words.Text
}

func (t Tip) empty() bool {
	return t.Title.IsZero() && t.Text.IsZero() && t.Refusal.IsZero() && len(t.Rows) == 0
}

type tipState struct {
	tip          Tip
	about        Rect
	since, asked int // ticks
}

// Tip explains r while the cursor rests on it.
func (u *UI) Tip(r Rect, tip Tip) { u.Explain(Touch{Hovered: u.Hovering(r)}, r, tip) }

// Explain shows a tooltip beside r while its control is pointed at or has the focus.
func (u *UI) Explain(t Touch, r Rect, tip Tip) {
	if !t.Lit() || tip.empty() {
		return
	}
	// What a click brings under the cursor is not being asked about.
	if p := u.lastPress; !t.Focused && p.tick > 0 && p.x == u.in.X && p.y == u.in.Y && r != p.refused &&
		(tip.Refusal.IsZero() || p.control == "" || r != u.tip.about) {
		return
	}
	if r != u.tip.about || u.tip.asked < u.Tick-1 || u.in.Down {
		u.tip.since = u.Tick
	}
	u.tip.tip, u.tip.about, u.tip.asked = tip, r, u.Tick
}

func (u *UI) showTip() {
	tip, about := u.tip.tip, u.tip.about
	if u.tip.asked != u.Tick || tip.Refusal.IsZero() && u.Tick-u.tip.since < tipDelay {
		return
	}
	type part struct {
		text  words.Text
		style Style
	}
	parts := []part{{tip.Title, Strong}, {tip.Refusal, Body.Sized(17).In(paint.Danger)}, {tip.Text, Body.Sized(17)}}
	if tip.Key != "" {
		parts = append(parts, part{words.T("Key: {0}", words.Raw(tip.Key)), Note})
	}
	const rowHeight, pad = 25, 12
	width, height := 0.0, float64(len(tip.Rows)*rowHeight)
	for _, p := range parts {
		width = max(width, min(tipWidth, u.Width(p.text, p.style)+1))
	}
	for _, row := range tip.Rows {
		width = max(width, u.Width(row.Label, Note)+u.Width(row.Value, Strong)+54)
	}
	for _, p := range parts {
		height += u.Height(p.text, width, p.style)
	}

	r := Rect{W: width + 2*pad, H: height + 2*pad}
	r.X, r.Y = about.MidX()-r.W/2, about.Y-r.H-Gap
	if r.Y < Gap {
		r.Y = about.Bottom() + Gap
	}
	// Wide things stand in lists, where a tip above would hide the neighbour.
	if about.W > 4*about.H && about.W >= 300 && about.Right()+2*Gap+r.W < u.Screen.W {
		r.X, r.Y = about.Right()+Gap, about.MidY()-r.H/2
	}
	r = u.OnScreen(r)
	u.Box(r, paint.Box{Radius: 8, Fill: paint.Theme().Panel.Tip.RGBA, Border: paint.Fade(paint.Accent, 0.45), Width: 1, Shadow: shadow, Blur: 14, Drop: 3})
	u.Shelter(r)
	r = r.Inset(pad, pad)
	for _, p := range parts {
		u.Paragraph(&r, p.text, p.style)
	}
	for _, row := range tip.Rows {
		line := r.CutTop(rowHeight)
		if row.Icon != "" {
			u.Icon(line.CutLeft(22), row.Icon, 21, Tint(row.Icon))
			line.CutLeft(Gap)
		}
		u.Text(line, row.Label, Note)
		u.Text(line, row.Value, Strong.Sized(17).Right())
	}
}

// OnScreen shifts r the least that brings it inside the window.
func (u *UI) OnScreen(r Rect) Rect {
	r.X = max(Gap, min(r.X, u.Screen.W-r.W-Gap))
	r.Y = max(Gap, min(r.Y, u.Screen.H-r.H-Gap))
	return r
}
