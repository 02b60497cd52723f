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
	// forDesk is set if that was for a desk.
	forDesk bool
}

// berth is the side that a selection's panel has taken. It keeps to it, so that its controls stay put.
type berth struct{ chosen, right bool }

// dodge places the side panel of a selection. While the whole map is in view, the panel
// changes sides if that hides fewer of the territories, and the map stays under the pointer.
func (s *Scene) dodge(b *berth, panel ui.Rect, ids ...board.ID) ui.Rect {
	right := panel.Moved(s.corner.Right()-panel.Right(), s.corner.Bottom()-s.stage().Bottom())
	right.Y, right.H = max(right.Y, s.corner.Y), min(right.H, s.corner.H)
	if !b.chosen {
		fits := right.H == panel.H && right.W <= s.corner.W
		*b = berth{true, s.atlas.Whole() && fits && s.hidden(right, ids...) < s.hidden(panel, ids...)}
	}
	if b.right {
		panel, s.side = right, right
		s.corner.CutRight(panel.W + ui.Gap)
	}
	// The keys can select what has been dragged off the screen.
	first := s.restingBadge(ids[0])
	if !s.atlas.Whole() || !s.ui.Screen.Contains(first.MidX(), first.MidY()) {
		s.frame(panel, ids...)
	} else if s.begins(panel, ids) {
		s.approach(ids[0])
	}
	return panel
}

// hidden counts the territories whose badges a panel would hide.
func (s *Scene) hidden(panel ui.Rect, ids ...board.ID) (count int) {
	for _, id := range ids {
		if id != board.None && s.restingBadge(id).Inset(20, 0).Overlaps(panel) {
			count++
		}
	}
	return count
}

// mostlyHidden reports whether a panel would hide more than half of the territories.
func (s *Scene) mostlyHidden(panel ui.Rect, ids []board.ID) bool {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id board.ID) bool { return id == board.None })
	return 2*s.hidden(panel, ids...) > len(ids)
}

// sideIsRight reports whether the side panel stands on the right of the screen.
func (s *Scene) sideIsRight() bool { return s.side.X > s.stage().X }

// begins notes what a panel is about, and reports whether that is new.
func (s *Scene) begins(panel ui.Rect, ids []board.ID) bool {
	f, last := &s.framing, s.framing
	f.panel, f.ids, f.tick = panel, ids, s.ui.Tick
	return last.tick != f.tick-1 || last.panel != panel || !slices.Equal(last.ids, ids)
}

// approach zooms in where a map is too crowded to be read, and reports whether it had to.
func (s *Scene) approach(id board.ID) bool {
	zoomed := id != board.None && s.atlas.Approach(int(id))
	s.pointer.steered = s.pointer.steered || zoomed
	return zoomed
}

// frame moves the map, once, if a panel would hide the territories that it is
// about. Where not all of them fit, the first matter most.
func (s *Scene) frame(panel ui.Rect, ids ...board.ID) {
	u := s.ui
	if !s.begins(panel, ids) || len(ids) > 0 && s.approach(ids[0]) {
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
		badge := s.restingBadge(id)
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
	s.framing.moved, s.framing.forDesk = true, s.office.open != nil
}

// returnCamera shows the whole map again while no click is being aimed at it: as the others
// play, or when a desk has gone and the pointer is off the map. So does a change of phase.
func (s *Scene) returnCamera() {
	_, due := s.table.Decision()
	watching := !due && s.playback.story != nil && s.framing.tick < s.ui.Tick-1
	aiming := s.pointer.hovered != board.None || s.pointer.held || s.selection.target != board.None
	deskGone := s.framing.forDesk && s.office.open == nil && s.report == nil && !s.table.Waiting()
	if watching || deskGone && !aiming {
		s.resetCamera()
	}
}

// resetCamera takes back what the camera did to make way, unless the player has steered it.
func (s *Scene) resetCamera() {
	if s.framing.moved && !s.pointer.steered {
		s.atlas.Reset()
		s.framing.ids, s.office.framed = nil, nil // a panel that is still open may need its way again
	}
	s.framing.moved, s.framing.forDesk = false, false
}
