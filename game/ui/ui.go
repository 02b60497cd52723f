// Package ui is the game's immediate-mode widget set. Each tick, scenes
// describe the whole screen in design units; the description is compared with
// the last one, and only what changed is painted again.
package ui

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/words"
	"coldfront/game/paint"
)

// Rect is a rectangle in design units: pixels of a 1920x1080 window.
type Rect = paint.Rect

// UI builds one frame at a time, between Begin and End.
type UI struct {
	// Screen is the whole window.
	Screen Rect
	// Tick counts frames, for animation.
	Tick int

	kit       *paint.Kit
	catalogue *words.Catalogue
	scale     float64
	in        Input
	clip      Rect

	frame, last frame
	dirty       image.Rectangle

	// topmost is the depth of the panel under the cursor, and keyDepth that of the last modal.
	topmost, keyDepth int
	pressed           string // the control that the mouse button went down on
	lastPress         press
	firstOfDouble     string // the control of the press before the last
	doubled           bool
	focus             focus
	tip               tipState
	field             fieldState
	scrolls           map[string]*scrollState
}

// frame is all that one tick described.
type frame struct {
	commands []command
	painters []func(*ebiten.Image)
	panels   []Rect
	shelters []Rect
	modal    int // the depth of the last modal panel
	controls []Control
	texts    []Line
	ambient  *ambient
	pointing bool
	marks    []Control
	// clicked and refused tell that a control was used, or tried while disabled.
	clicked, refused bool
}

func (f *frame) reset() {
	clear(f.painters)
	*f = frame{commands: f.commands[:0], painters: f.painters[:0], panels: f.panels[:0], shelters: f.shelters[:0], controls: f.controls[:0], texts: f.texts[:0]}
}

// New returns a UI that draws with kit.
func New(kit *paint.Kit) *UI {
	return &UI{kit: kit, scale: 1, scrolls: map[string]*scrollState{}}
}

// Kit is what the UI paints with.
func (u *UI) Kit() *paint.Kit { return u.kit }

// Scale is the number of pixels in a design unit.
func (u *UI) Scale() float64 { return u.scale }

// Say puts a message into the player's language.
func (u *UI) Say(text words.Text) string { return u.catalogue.Say(text) }

// SetCatalogue changes the language. Nil is English.
func (u *UI) SetCatalogue(c *words.Catalogue) { u.catalogue = c }

// Begin starts a frame for a window of the given size in pixels.
func (u *UI) Begin(in Input, window image.Point, scale float64) {
	screen := Rect{W: float64(window.X) / scale, H: float64(window.Y) / scale}
	if screen != u.Screen || scale != u.scale {
		u.dirty = image.Rectangle{Max: window}
	}
	u.Tick++
	u.Screen, u.clip, u.scale = screen, screen, scale
	u.in = in
	u.in.X, u.in.Y = in.X/scale, in.Y/scale
	u.frame, u.last = u.last, u.frame
	u.frame.reset()

	// Input goes to what is in front, which only the finished last frame can tell.
	u.topmost, u.keyDepth = 0, u.last.modal
	for i, panel := range u.last.panels {
		if panel.Contains(u.in.X, u.in.Y) {
			u.topmost = i + 1
		}
	}
	u.notePress()
	u.moveFocus()
}

// End finishes the frame.
func (u *UI) End() {
	u.showTip()
	if !u.in.Down {
		u.pressed = ""
	}
	u.dropLostFocus()
	u.dirty = u.dirty.Union(changed(u.last.commands, u.frame.commands))
}

// depth is the number of panels laid so far. What is drawn now lies on the last of them.
func (u *UI) depth() int { return len(u.frame.panels) }

// Cover keeps the mouse from reaching whatever was described before, inside r.
func (u *UI) Cover(r Rect) {
	u.frame.panels = append(u.frame.panels, r)
	u.Shelter(r)
}

// Shelter keeps the ambient animation out of r.
func (u *UI) Shelter(r Rect) { u.frame.shelters = append(u.frame.shelters, r) }

// Modal keeps both mouse and keys from reaching whatever was described before.
func (u *UI) Modal() {
	u.Cover(u.Screen)
	u.frame.modal, u.frame.ambient = u.depth(), nil
}

// Pointing reports whether the cursor is on something that can be clicked.
func (u *UI) Pointing() bool { return u.frame.pointing }

// Point asks for the pointing cursor.
func (u *UI) Point() { u.frame.pointing = true }

// Feedback reports whether a control was clicked in this frame, or a disabled one tried.
func (u *UI) Feedback() (clicked, refused bool) { return u.frame.clicked, u.frame.refused }

// Find returns the place of a control that this frame has described so far.
func (u *UI) Find(id string) (Rect, bool) {
	if i := slices.IndexFunc(u.frame.controls, func(c Control) bool { return c.ID == id && !c.Hidden }); i >= 0 {
		return u.frame.controls[i].Area, true
	}
	return Rect{}, false
}

// Vacant reports whether r is clear of the panels described so far.
func (u *UI) Vacant(r Rect) bool { return !slices.ContainsFunc(u.frame.shelters, r.Overlaps) }

// Mark names a place that draws the eye, for Inspect to list among the controls.
func (u *UI) Mark(id string, r Rect) {
	u.frame.marks = append(u.frame.marks, Control{ID: id, Area: r, placing: u.placing()})
}

// Pixels converts a rectangle to window pixels.
func (u *UI) Pixels(r Rect) image.Rectangle { return r.Scaled(u.scale).Pixels() }

// Units converts a point in window pixels to design units.
func (u *UI) Units(p image.Point) (x, y float64) {
	return float64(p.X) / u.scale, float64(p.Y) / u.scale
}
