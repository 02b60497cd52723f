package world

import (
	"image/color"

	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const (
	cardWidth    = 344
	headerHeight = 66
)

// stage is the room for panels. Its margin is narrower on a small screen, where they would touch the land.
func (s *Scene) stage() ui.Rect {
	area, margin := s.ui.Screen, float64(ui.Margin)
	if area.W < 1900 {
		margin = 12
	}
	area.CutTop(topBarHeight)
	return area.Inset(margin, margin)
}

// slot is where a side panel of some size stands: in the bottom left corner.
func (s *Scene) slot(width, height float64) ui.Rect {
	area := s.stage()
	area.W = min(area.W, width)
	return area.CutBottom(min(area.H, height))
}

// sideSlot is the slot of the side panel, which the bars and the corner then keep clear of.
func (s *Scene) sideSlot(width, height float64) ui.Rect {
	s.side = s.slot(width, height)
	return s.side
}

func subtitleStyle() ui.Style { return ui.Note.In(paint.Mix(paint.Dim, paint.Bright, 0.7)) }

// tallHeader is the height of a header whose subtitle may take several lines.
func (s *Scene) tallHeader(subtitle words.Text, width float64) float64 {
	width -= 2 * ui.Padding
	if s.ui.Width(subtitle, subtitleStyle())*0.85 <= width {
		return headerHeight
	}
	return headerHeight - subtitleStyle().Leading() + s.ui.Height(subtitle, width, subtitleStyle())
}

// header tops a panel, and returns the room that is left on its first line.
func (s *Scene) header(panel *ui.Rect, colour color.RGBA, title, subtitle words.Text, reserved float64) ui.Rect {
	u, area := s.ui, panel.CutTop(s.tallHeader(subtitle, panel.W))
	u.Banner(area, colour)
	area = area.Inset(ui.Padding, 0)
	area.CutTop(8)
	line := area.CutTop(34)
	corner := line.CutRight(reserved)
	u.Squeeze(line, title, ui.Title.Sized(26))
	area.CutBottom(6)
	if area.H < 2*ui.Padding {
		u.Text(area, subtitle, subtitleStyle())
	} else {
		u.Block(area, subtitle, subtitleStyle())
	}
	return corner
}

func (s *Scene) closeButton(id string, corner ui.Rect) bool {
	return s.ui.Button(id, corner.Middle(32, 32).Moved(6, 0), ui.Button{Icon: "close", Weight: ui.Flat, Help: words.T("Close"), Key: "Esc"})
}
