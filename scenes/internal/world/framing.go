package world

import (
	"math"
	"slices"

	"coldfront/engine/board"
	"coldfront/game/ui"
)

// framing remembers what the camera was last asked to keep clear of a panel.
type framing struct {
	panel ui.Rect
	ids   []board.ID
	tick  int
	moved bool // the camera had to give way
}

// frame moves the map, once, if a panel would hide the territories that it is
// about. Where not all of them fit, the first matter most.
func (s *Scene) frame(panel ui.Rect, ids ...board.ID) {
	u, last := s.ui, s.framing
	s.framing = framing{panel, ids, u.Tick, last.moved}
	if last.tick == u.Tick-1 && last.panel == panel && slices.Equal(last.ids, ids) {
		return
	}
	if len(ids) > 0 && ids[0] != board.None && s.atlas.Approach(int(ids[0])) {
		s.pointer.steered = true
		return
	}
	free := u.Screen
	free.CutTop(topBarHeight)
	var shown []int
	hidden := false
	for i, id := range ids {
		if id == board.None {
			continue
		}
		badge := s.badge(id)
		covered, offScreen := badge.Inset(20, 0).Overlaps(panel), !free.Contains(badge.MidX(), badge.MidY())
		// One who has zoomed in has chosen not to see every neighbour.
		if i < 2 || !offScreen {
			shown, hidden = append(shown, int(id)), hidden || covered || offScreen
		}
	}
	if !hidden {
		return
	}
	switch across := math.Abs(panel.MidX()-u.Screen.MidX()) < 1; {
	case across && panel.MidY() > u.Screen.MidY():
		free.H = panel.Y - free.Y
	case across:
		free.CutTop(panel.Bottom() - free.Y)
	case panel.MidX() < u.Screen.MidX():
		free.CutLeft(panel.Right())
	default:
		free.W = panel.X
	}
	s.atlas.Reveal(u.Pixels(free.Inset(ui.Padding, ui.Gap)), shown...)
	s.framing.moved = true
}

// returnCamera shows the whole map again while the others play. Any sooner, it would slide from under the next click.
func (s *Scene) returnCamera() {
	if _, due := s.table.Decision(); !due && s.playback.story != nil && s.framing.tick < s.ui.Tick-1 {
		s.resetCamera()
	}
}

// resetCamera takes back what the camera did to make way, unless the player has steered it.
func (s *Scene) resetCamera() {
	if s.framing.moved && !s.pointer.steered {
		s.atlas.Reset()
	}
	s.framing.moved = false
}
