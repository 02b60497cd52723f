package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/game/paint"
)

// focus is the control that keys go to.
type focus struct {
	id     string
	typing bool // it is a text field
	moved  bool // in this tick, so it must be scrolled into view
}

func (f focus) takesEnter() bool { return f.id != "" && !f.typing }

// Focus sends the keys to a control.
func (u *UI) Focus(id string) { u.focus = focus{id: id, moved: true} }

func (u *UI) moveFocus() {
	u.focus.moved = false
	step := 0
	switch {
	case u.takeRepeating(ebiten.KeyTab):
		step = 1
		if u.in.Shift {
			step = -1
		}
	// On the map, the arrow keys point at territories until a control has the focus.
	case u.focus.id == "" && u.keyDepth == 0:
	case u.takeRepeating(ebiten.KeyArrowDown):
		step = 1
	case u.takeRepeating(ebiten.KeyArrowUp):
		step = -1
	}
	if step == 0 {
		return
	}
	reachable := slices.DeleteFunc(slices.Clone(u.last.controls), func(c Control) bool { return c.depth < u.keyDepth })
	if len(reachable) == 0 {
		return
	}
	at := slices.IndexFunc(reachable, func(c Control) bool { return c.ID == u.focus.id })
	if at < 0 && step < 0 {
		at = 0
	}
	u.Focus(reachable[(at+step+len(reachable))%len(reachable)].ID)
}

func (u *UI) dropLostFocus() {
	if u.focus.id == "" || u.focus.moved {
		return
	}
	if !slices.ContainsFunc(u.frame.controls, func(c Control) bool { return c.ID == u.focus.id && c.depth >= u.frame.modal }) {
		u.focus = focus{}
	}
}

// Touch is how the player is handling a control.
type Touch struct {
	Hovered, Focused bool
	Held             bool // the mouse button went down on it and is still down
	Clicked          bool // by mouse or key
}

// Lit reports whether the control should look ready to be used.
func (t Touch) Lit() bool { return t.Hovered || t.Focused }

// Touch makes r a control. The id must be unique on the screen.
func (u *UI) Touch(id string, r Rect, disabled bool) Touch {
	u.frame.controls = append(u.frame.controls, Control{
		ID: id, Area: r, Disabled: disabled, Focused: u.focus.id == id, Hidden: !u.clip.Contains(r.MidX(), r.MidY()), placing: u.placing(),
	})
	t := Touch{Hovered: u.Hovering(r) && (u.pressed == "" || u.pressed == id), Focused: u.focus.id == id}
	if t.Hovered && u.in.Pressed {
		// What appears under a double click must not take its second half.
		if u.lastPress.control = id; !u.Strayed() {
			u.pressed = id
		}
	}
	if t.Focused && !u.focus.typing {
		u.Box(r.Inset(-3, -3), paint.Box{Radius: 9, Border: paint.White, Width: 2})
	}
	if disabled {
		if t.Hovered && u.in.Pressed {
			u.frame.refused, u.lastPress.refused = true, r
		}
		return t
	}
	if t.Hovered {
		u.Point()
	}
	t.Held = u.pressed == id && (u.in.Down || u.in.Released)
	t.Clicked = t.Held && t.Hovered && u.in.Released ||
		t.Focused && !u.focus.typing && !u.in.Alt && u.take(ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace)
	u.frame.clicked = u.frame.clicked || t.Clicked
	return t
}

// nudge is the step that the left and right keys give a focused control.
func (u *UI) nudge(t Touch) int {
	switch {
	case t.Focused && u.takeRepeating(ebiten.KeyArrowRight):
		return 1
	case t.Focused && u.takeRepeating(ebiten.KeyArrowLeft):
		return -1
	}
	return 0
}
