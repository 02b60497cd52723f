package ui

import (
	"fmt"
	"slices"
)

// Control is something that a player can operate.
type Control struct {
	ID       string
	Area     Rect
	Disabled bool
	Focused  bool
	// Hidden controls are scrolled out of view; Covered ones lie behind a modal.
	Hidden, Covered bool

	placing
}

// Line is a line of text on the screen.
type Line struct {
	Text string
	Area Rect
	Cut  bool // it did not fit

	placing
}

// Inspect lists the controls and text of the last finished frame, so that a
// test can read the screen as a player does.
func (u *UI) Inspect() ([]Control, []Line) {
	controls := slices.Concat(u.frame.controls, u.frame.marks)
	for i := range controls {
		controls[i].Covered = controls[i].depth < u.frame.modal
	}
	return controls, slices.Clone(u.frame.texts)
}

// placing is where something was described.
type placing struct {
	depth int
	clip  Rect
}

func (u *UI) placing() placing { return placing{u.depth(), u.clip} }

// Misfits describes the text and controls of the last finished frame that are
// cut short, stick out of the window or their panel, or lie over one another.
func (u *UI) Misfits() []string {
	type piece struct {
		name    string
		area    Rect
		control bool
		placing
	}
	var faults []string
	var pieces []piece
	for _, line := range u.frame.texts {
		if line.Cut && line.depth >= u.frame.modal {
			faults = append(faults, fmt.Sprintf("%q is cut short", line.Text))
		}
		// Letters do not reach the top and bottom of their line.
		pieces = append(pieces, piece{fmt.Sprintf("%q", line.Text), line.Area.Inset(0, line.Area.H/6), false, line.placing})
	}
	for _, control := range u.frame.controls {
		pieces = append(pieces, piece{control.ID, control.Area, true, control.placing})
	}

	const slack = 1.5
	within := func(inner, outer Rect) bool {
		outer = outer.Inset(-slack, -slack)
		return outer.Contains(inner.X, inner.Y) && outer.Contains(inner.Right(), inner.Bottom())
	}
	var seen []piece
	for _, p := range pieces {
		if p.clip != u.Screen { // a list scrolls up and down, but not sideways
			shown := p.area.Intersect(p.clip)
			p.area.Y, p.area.H = shown.Y, shown.H
		}
		if p.depth < u.frame.modal || p.area.H <= 0 {
			continue
		}
		if !within(p.area, p.clip) {
			faults = append(faults, p.name+" sticks out of the window or its list")
		}
		if p.depth > 0 {
			if panel := u.frame.panels[p.depth-1]; panel.Overlaps(p.area.Inset(slack, slack)) && !within(p.area, panel) {
				faults = append(faults, p.name+" sticks out of its panel")
			}
		}
		for _, other := range seen {
			// A control may hold text, and smaller controls.
			nested := other.control && within(p.area, other.area) || p.control && within(other.area, p.area)
			if other.depth == p.depth && !nested && other.area.Overlaps(p.area.Inset(slack, slack)) {
				faults = append(faults, p.name+" lies over "+other.name)
			}
		}
		seen = append(seen, p)
	}
	return faults
}
