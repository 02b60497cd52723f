package world

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/game/sound"
)

// freezeTicks is how long the ice takes from the last blast to the far side of the world.
const freezeTicks = 170

func (s *Scene) catastrophe() bool {
	outcome := s.table.View().Status().Outcome
	return outcome != nil && outcome.Ending == engine.Catastrophe
}

// freeze starts the nuclear winter, once all that led to it has been seen.
func (s *Scene) freeze() {
	e, st := &s.ending, &s.staging
	if e.frozen != nil || !s.catastrophe() || s.report != nil || st.Busy() {
		return
	}
	s.closePanels()
	s.selection.clear()
	s.modes, e.frozen = modes{}, map[board.ID]bool{}
	s.atlas.Reset()
	s.shell.Sound.Play(sound.Winter, 0)

	origin, farthest := s.atlas.Anchor(int(s.lastStruck())), 1.0
	distance := func(id board.ID) float64 {
		way := s.atlas.Anchor(int(id)).Sub(origin)
		return math.Hypot(float64(way.X), float64(way.Y))
	}
	for id := range s.table.Rules.Board().All {
		farthest = max(farthest, distance(id))
	}
	for id := range s.table.Rules.Board().All {
		st.At(freezeTicks*distance(id)/farthest, func() { e.frozen[id] = true })
	}
	st.At(freezeTicks+2*sweepTicks, func() {})
}

func (s *Scene) lastStruck() board.ID {
	for index := len(s.table.History()) - 1; index >= 0; index-- {
		if story := s.table.Story(index); story.Strike != nil && story.Strike.Detonated > 0 {
			return story.To
		}
	}
	return 0
}

// showFrost ices the window over as the world freezes, until the end screen is put away.
func (s *Scene) showFrost() {
	e := &s.ending
	if e.frozen == nil || e.outcomeSeen {
		return
	}
	if e.frost = min(1, e.frost+s.speed()/freezeTicks); s.shell.Settings.ReducedMotion || !s.staging.Busy() {
		e.frost = 1
	}
	share := e.frost
	s.ui.Picture(s.ui.Screen, math.Float64bits(share), func(dst *ebiten.Image) { s.staging.DrawFrost(dst, share) })
}

func (s *Scene) showFinale(v verdict) {
	if tick := s.ui.Tick; s.shell.Ambient() {
		s.ui.Ambient(func(dst *ebiten.Image, covered []image.Rectangle) {
			// Whatever was covered before the screen was dimmed lies behind the finale.
			for i := len(covered) - 1; i >= 0; i-- {
				if dst.Bounds().Inset(1).In(covered[i]) {
					covered = covered[i+1:]
					break
				}
			}
			s.staging.DrawFinale(dst, v.finale, tick, v.colour, covered)
		})
	}
}
