package world

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/board"
)

var directions = []struct {
	key    ebiten.Key
	dx, dy float64
}{{ebiten.KeyArrowLeft, -1, 0}, {ebiten.KeyArrowRight, 1, 0}, {ebiten.KeyArrowUp, 0, -1}, {ebiten.KeyArrowDown, 0, 1}}

// steerCursor lets the arrow keys point at territories in the mouse's place,
// until the mouse moves again. Space then clicks.
func (s *Scene) steerCursor() {
	u, p, in := s.ui, &s.pointer, s.ui.Input()
	if in.X != p.restX || in.Y != p.restY || in.Pressed {
		p.keyed, p.restX, p.restY = board.None, in.X, in.Y
	}
	for _, direction := range directions {
		if s.report == nil && !in.Shift && u.Arrow(direction.key) {
			p.keyed = s.nextToward(direction.dx, direction.dy)
			s.atlas.Reveal(u.Pixels(s.stage()), int(p.keyed))
		}
	}
	if p.keyed == board.None {
		return
	}
	p.hovered = p.keyed
	if _, due := s.table.Decision(); due && s.report == nil && u.Key(ebiten.KeySpace) {
		s.click(p.keyed)
	}
}

// nextToward finds the nearest territory in a direction. Straying to the side counts against one.
func (s *Scene) nextToward(dx, dy float64) board.ID {
	from := s.pointer.keyed
	if from == board.None {
		from = s.subject()
	}
	if from == board.None {
		if len(s.idle.Armies) > 0 {
			return s.idle.Armies[0]
		}
		return 0
	}
	origin, best, least := s.atlas.Anchor(int(from)), from, math.Inf(1)
	for id := range s.table.Rules.Board().All {
		offset := s.atlas.Anchor(int(id)).Sub(origin)
		ahead := float64(offset.X)*dx + float64(offset.Y)*dy
		aside := math.Abs(float64(offset.X)*dy + float64(offset.Y)*dx)
		if cost := ahead + 2*aside; ahead > aside/2 && cost < least {
			best, least = id, cost
		}
	}
	return best
}
