package world

import (
	"fmt"
	"slices"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/sheet"
)

const phaseGap = 14

func phaseStyle() ui.Style { return ui.Title.Sized(14) }

// phase is the index of the phase that the turn is in, or -1.
func (s *Scene) phase() int {
	return slices.IndexFunc(s.phases, func(p engine.Phase) bool { return p.Now })
}

// showPhases shows where the turn is. Short of room it drops the names of the
// phases that are skipped, and then of all but the present one.
func (s *Scene) showPhases() {
	u, room := s.ui, s.cornerStrip()
	room.CutLeft(s.modeBarWidth() + ui.Gap)
	if side := s.side; side.Overlaps(room) {
		room.CutLeft(side.Right() + ui.Gap - room.X)
	}
	var widths []float64
	var bar ui.Rect
	for _, named := range []func(engine.Phase) bool{
		func(engine.Phase) bool { return true },
		func(p engine.Phase) bool { return p.Now || !p.Empty },
		func(p engine.Phase) bool { return p.Now },
	} {
		widths, bar = nil, ui.Rect{Y: room.Y, W: 8 - phaseGap, H: room.H}
		for _, phase := range s.phases {
			width := 32.0
			if named(phase) {
				width += u.Width(phase.Label, phaseStyle()) + ui.Gap + 4
			}
			widths, bar.W = append(widths, width), bar.W+width+phaseGap
		}
		if bar.W <= room.W {
			break
		}
	}
	if len(s.phases) == 0 || bar.W > room.W {
		return
	}
	bar.X = max(room.X, min(u.Screen.MidX()-bar.W/2, room.Right()-bar.W))
	s.tray(bar)
	bar = bar.Inset(4, 4)
	now := s.phase()
	for i, phase := range s.phases {
		if i > 0 {
			u.Icon(bar.CutLeft(phaseGap), "right", 10, paint.Faint)
		}
		s.showPhase(i, bar.CutLeft(widths[i]), phase, i < now)
	}
}

func (s *Scene) showPhase(index int, r ui.Rect, phase engine.Phase, done bool) {
	u, ink, state := s.ui, paint.Mix(paint.Dim, paint.Bright, 0.6), words.Text{}
	switch {
	case phase.Now:
		ink = paint.Action
		u.Box(r, paint.Box{Radius: 7, Fill: paint.Fade(paint.Action, 0.16), Border: paint.Action, Width: 1.5})
	case phase.Empty:
		ink, state = paint.Fade(paint.Faint, 0.8), words.T("Skipped: there is nothing to do in it.")
		u.Fill(r.Middle(r.W-ui.Gap, 1), paint.Faint)
	case done:
		ink, state = paint.Mix(paint.Faint, paint.Good, 0.45), words.T("Done.")
	}
	u.Mark(fmt.Sprint("phase/", index), r)
	u.Tip(r, ui.Tip{Title: phase.Label, Text: sheet.Lines(phase.Help, state)})
	icon := phase.Icon
	if icon == "" {
		icon = "flag"
	}
	if u.Icon(r.CutLeft(32), icon, 20, ink); r.W > 0 {
		u.Text(r, phase.Label, phaseStyle().In(ink))
	}
}
