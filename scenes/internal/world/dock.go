package world

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// The desks have the keys from F3 to F10.
const firstDeskKey, deskKeys = 3, 8

func dockStyle() ui.Style {
	style := ui.Heading.Sized(13).Centred()
	style.Spacing = 0.7
	return style
}

func (s *Scene) dockButtonWidth(desk engine.Desk) float64 {
	return max(84, s.ui.Width(desk.Label, dockStyle())+20)
}

// showDock sets a button for each desk: on the footer's line if that has room, or else above it.
func (s *Scene) showDock(line *ui.Rect) {
	desks, width := s.office.desks, 0.0
	widths := make([]float64, len(desks))
	for i, desk := range desks {
		widths[i] = s.dockButtonWidth(desk)
		width += widths[i] + 4
	}
	if len(desks) > 0 && width+ui.Padding <= line.W {
		line.CutRight(ui.Padding - 4)
		row := line.CutRight(width)
		for i := range desks {
			s.showDockButton(i, row.CutLeft(widths[i]))
			row.CutLeft(4)
		}
		return
	}
	for i, r := range s.shelve(widths, footerHeight) {
		s.showDockButton(i, r)
	}
}

func (s *Scene) showDockButton(index int, r ui.Rect) {
	u, desk := s.ui, s.office.desks[index]
	button, ink, tint := ui.Button{Help: desk.Help}, paint.Bright, ui.Tint(desk.Icon)
	if s.office.shows(desk.ID) {
		button.Weight, ink, tint = ui.Chosen, paint.Action, paint.Action
	}
	if key := s.office.key(index); key < deskKeys {
		button.Key = fmt.Sprint("F", firstDeskKey+key)
	}
	u.Cover(r)
	if u.Button("desk/"+string(desk.ID), r, button) {
		s.toggleDesk(desk.ID)
	}
	if desk.Due && !s.office.shows(desk.ID) {
		u.Box(r, paint.Box{Radius: 7, Border: paint.Action, Width: 2})
	}
	u.Text(ui.Rect{X: r.X + 6, Y: r.Y + 3, W: 24, H: 14}, words.Raw(button.Key), ui.Note.Sized(11).In(paint.Fade(paint.Dim, 0.8)))
	u.Text(r.CutBottom(22).Moved(0, -1), desk.Label, dockStyle().In(ink))
	u.Icon(r.Moved(0, 3), desk.Icon, 27, tint)
	if desk.Count > 0 {
		count, style := words.Int(desk.Count), ui.Strong.Sized(13).In(paint.Ink).Centred()
		bubble := ui.Rect{Y: r.Y + 4, W: max(18, u.Width(count, style)+8), H: 18}
		bubble.X = r.Right() - 4 - bubble.W
		u.Box(bubble, paint.Box{Radius: 9, Fill: paint.Action})
		u.Text(bubble, count, style)
	}
}

func (s *Scene) toggleDesk(id engine.DeskID) {
	if s.office.shows(id) {
		s.office.close()
	} else {
		s.openDesk(id)
	}
}

// deskByKey works also while a desk hides the dock.
func (s *Scene) deskByKey() bool {
	for i, desk := range s.office.desks {
		if key := s.office.key(i); key < deskKeys && s.ui.Key(ebiten.KeyF3+ebiten.Key(key)) {
			s.toggleDesk(desk.ID)
			return true
		}
	}
	return false
}

// shelve cuts rows for buttons off the bottom of the corner, each ending at the right. It gives none if they have no room.
func (s *Scene) shelve(widths []float64, height float64) []ui.Rect {
	const gap = 4
	var places []ui.Rect
	room, first, x := s.corner, 0, 0.0
	finish := func() {
		row := room.CutBottom(height + ui.Gap)
		for i := first; i < len(places); i++ {
			places[i] = places[i].Moved(row.Right()-x+gap, row.Y+ui.Gap)
		}
		first, x = len(places), 0
	}
	for _, width := range widths {
		if width > room.W {
			return nil
		}
		if x+width > room.W {
			finish()
		}
		places, x = append(places, ui.Rect{X: x, W: width, H: height}), x+width+gap
	}
	if len(places) > 0 {
		finish()
	}
	if room.H < 0 {
		return nil
	}
	s.corner = room
	return places
}
