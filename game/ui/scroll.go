package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/game/paint"
)

const (
	scrollBarWidth = 14
	wheelDistance  = 60
	// endless is the height that content is offered.
	endless = 1e6
)

type scrollState struct {
	offset, height, window float64
	shown                  int // the last tick that it was on screen
}

// Scroll shows content of any height inside r. The content cuts what it uses
// off the top of the rectangle that it is given. A list starts at its top
// whenever it comes back on screen.
func (u *UI) Scroll(id string, r Rect, content func(*Rect)) {
	s := u.scrolls[id]
	if s == nil || s.shown < u.Tick-1 {
		s = &scrollState{}
		u.scrolls[id] = s
	}
	s.shown, s.window = u.Tick, r.H
	view := r
	if s.height > r.H+1 {
		u.scrollBar(id, view.CutRight(scrollBarWidth), s)
	}

	outer, first := u.clip, len(u.frame.controls)
	// Focus rings and glows need a little room at the sides.
	u.clip = outer.Intersect(view.Inset(-4, 0))
	area := Rect{X: view.X, Y: view.Y - s.offset, W: view.W, H: endless}
	content(&area)
	u.clip, s.height = outer, endless-area.H

	for _, c := range u.frame.controls[first:] {
		if u.focus.moved && c.ID == u.focus.id {
			s.offset += max(0, c.Area.Bottom()+4-r.Bottom()) - max(0, r.Y+4-c.Area.Y)
		}
	}
	if s.height > r.H+1 {
		s.offset -= u.Wheel(r) * wheelDistance
		if u.Listening() && u.takeRepeating(ebiten.KeyPageDown) {
			s.offset += r.H * 0.8
		}
		if u.Listening() && u.takeRepeating(ebiten.KeyPageUp) {
			s.offset -= r.H * 0.8
		}
	}
	s.offset = max(0, min(s.offset, s.height-r.H))
}

// ScrollToEnd brings the end of a list that has been described into view.
func (u *UI) ScrollToEnd(id string) {
	if s := u.scrolls[id]; s != nil {
		s.offset = max(0, s.height-s.window)
	}
}

func (u *UI) scrollBar(id string, track Rect, s *scrollState) {
	if u.Hovering(track) && u.in.Pressed {
		u.pressed = id
	}
	length := max(28, track.H*track.H/s.height)
	if u.pressed == id {
		share := (u.in.Y - track.Y - length/2) / (track.H - length)
		s.offset = min(1, max(0, share)) * (s.height - track.H)
	}
	thumb := paint.Box{Radius: 3, Fill: paint.Faint}
	if u.Hovering(track) || u.pressed == id {
		thumb.Fill = paint.Accent
	}
	groove := track.CutRight(6)
	u.Box(groove, paint.Box{Radius: 3, Fill: paint.Ink})
	groove.Y, groove.H = groove.Y+(groove.H-length)*min(1, s.offset/(s.height-groove.H)), length
	u.Box(groove, thumb)
}

// Shown is the part of the window in which what is described now can be seen.
func (u *UI) Shown() Rect { return u.clip }

// Within describes things that show only inside r.
func (u *UI) Within(r Rect, describe func()) {
	outer := u.clip
	u.clip = outer.Intersect(r)
	describe()
	u.clip = outer
}
