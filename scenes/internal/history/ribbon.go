package history

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// showRibbon is the slider of the timeline. Its bands are the players' shares of the map.
func (s *Scene) showRibbon(u *ui.UI, r ui.Rect) {
	reel := &s.reel
	touch := u.Touch("history/ribbon", r, false)
	flags, scale := r.CutTop(18), r.CutBottom(16)
	pointed := reel.eventAt((u.Input().X - r.X) / r.W)
	if touch.Held {
		reel.at, s.player.playing = pointed, false
	}
	xOf := func(index int) float64 { return r.X + r.W*min(1, reel.share(index)) }

	u.Box(r.Inset(-1, -1), paint.Box{Radius: 2, Fill: paint.Mix(paint.Ink, paint.Neutral, 0.25), Border: paint.PanelEdge, Width: 1})
	area := u.Pixels(r)
	u.Picture(r, reel.version, func(dst *ebiten.Image) { s.paintBands(dst, area) })

	days := float64(max(1, len(reel.days)))
	every := paint.SpacedOut(44 * days / r.W)
	for i, day := range reel.days {
		if x := r.X + r.W*float64(i)/days; day.round%every == 0 && x+30 < r.Right() {
			u.Fill(ui.Rect{X: x, Y: r.Y, W: 1, H: r.H}, paint.Fade(paint.Ink, 0.45))
			u.Fill(ui.Rect{X: x, Y: r.Bottom(), W: 1, H: scale.H - 2}, paint.Faint)
			u.Text(ui.Rect{X: x + 4, Y: scale.Y + 2, W: 40, H: scale.H}, words.Int(day.round), ui.Note.Sized(14))
		}
	}
	taken := 0.0
	for _, index := range reel.marks {
		if x := xOf(index); x >= taken {
			icon, tint := "radioactive", paint.Radiation
			if e := reel.entries[index]; e.cue == engine.CueOut {
				icon, tint = "skull", s.table.Colour(e.actor)
			}
			flag := paint.Around(x, flags.MidY()-1, 14, 14)
			u.Icon(flag, icon, 14, tint)
			if taken = x + 15; u.Hovering(flag) {
				u.Tip(flag, ui.Tip{Title: s.date(index), Text: s.table.Story(index).Text})
			}
		}
	}

	x := xOf(reel.at)
	u.Box(ui.Rect{X: x, Y: r.Y, W: r.Right() - x, H: r.H}, paint.Box{Fill: paint.Fade(paint.Ink, 0.5)})
	if touch.Hovered && !touch.Held && u.Hovering(r) {
		line := paint.Around(xOf(pointed), r.MidY(), 1, r.H)
		u.Fill(line, paint.White)
		tip := ui.Tip{Title: s.date(pointed)}
		for seat, held := range reel.heldAt(pointed) {
			if held > 0 {
				tip.Rows = append(tip.Rows, ui.TipRow{Icon: s.emblem(engine.Seat(seat)), Label: s.name(engine.Seat(seat)), Value: words.Int(int(held))})
			}
		}
		u.Explain(touch, line, tip)
	}
	u.Box(paint.Around(x, r.MidY(), 7, r.H+10), paint.Box{Radius: 3, Fill: paint.White, Border: paint.Ink, Width: 1, Shadow: paint.Fade(paint.Ink, 0.8), Blur: 6})
}

// holdable counts the land, or all that has been held at once if seas make that more.
func (s *Scene) holdable() int {
	land, most := 0, 0
	for id := range s.table.Rules.Board().All {
		if !s.table.Rules.Board().Territory(id).Sea {
			land++
		}
	}
	for _, step := range s.reel.steps {
		held := 0
		for _, n := range step.held {
			held += int(n)
		}
		most = max(most, held)
	}
	return max(1, land, most)
}

func (s *Scene) paintBands(dst *ebiten.Image, area image.Rectangle) {
	const slice = 2 // pixels
	var m paint.Mesh
	perTerritory := float64(area.Dy()) / float64(s.holdable())
	for x := 0; x < area.Dx(); x += slice {
		band := paint.Rect{X: float64(area.Min.X + x), Y: float64(area.Max.Y), W: float64(min(slice, area.Dx()-x))}
		for seat, held := range s.reel.heldAt(s.reel.eventAt(float64(x+slice) / float64(area.Dx()))) {
			if held > 0 {
				band.H = float64(held) * perTerritory
				band.Y -= band.H
				colour := s.table.Colour(engine.Seat(seat))
				m.Block(band, colour, paint.Mix(colour, paint.Ocean, 0.3))
			}
		}
	}
	m.Draw(dst)
}
