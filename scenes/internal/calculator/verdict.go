package calculator

import (
	"cmp"
	"fmt"
	"image/color"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
)

func outcomeLook(index int) (icon string, colour color.RGBA) {
	if index < len(sideColours()) {
		return sideIcons[index], sideColours()[index]
	}
	return "skull", paint.Faint
}

func (s *Scene) showVerdict(u *ui.UI, r *ui.Rect, roomy bool) {
	answer := s.reckoner.ask(s.duel)
	var trouble words.Text
	switch {
	case len(s.duel.Forces[0]) == 0 && s.duel.Attack == "":
		trouble = words.T("Give the attacker some units.")
	case answer.err != nil:
		trouble = words.Of(answer.err)
	case len(answer.Outcomes) == 0:
		trouble = words.T("Working it out…")
	}
	if !trouble.IsZero() {
		r.CutTop(ui.Margin)
		u.Icon(r.CutTop(64), "dice", 48, paint.Faint)
		u.Paragraph(r, trouble, ui.Body.In(paint.Dim).Centred())
		return
	}

	if answer.Capture.Label.IsZero() {
		answer.Capture = answer.Outcomes[0]
	}
	unit := 25.0 // the height of a line
	if roomy {
		unit = 40
	}
	headline := r.CutTop(unit * 2.9)
	page.Explain(u, "calculator/capture", headline, ui.Tip{Text: answer.Capture.Help})
	if !answer.final {
		corner := ui.Rect{X: headline.Right() - 24, Y: headline.Y, W: 24, H: 24}
		u.Mark("calculator/working", corner)
		u.Icon(corner, "clock", 18, paint.Dim)
		u.Tip(corner, ui.Tip{Text: words.T("These figures are rough, and are still being refined.")})
	}
	u.Text(headline.CutTop(unit*2), words.Chance(answer.Capture.Chance), ui.Number.Sized(unit*1.9).In(paint.Action).Centred())
	u.Text(headline, answer.Capture.Label, ui.Body.Centred())
	r.CutTop(unit * 0.3)
	showBar(u, r.CutTop(unit*0.85), answer.Outcomes)
	r.CutTop(unit * 0.2)
	for i, outcome := range answer.Outcomes {
		icon, colour := outcomeLook(i)
		showFigure(u, r.CutTop(unit), icon, page.Readable(colour), outcome)
	}
	for _, risk := range answer.Risks {
		if risk.Chance > 0 {
			icon := cmp.Or(risk.Icon, "warning")
			showFigure(u, r.CutTop(unit), icon, ui.Tint(icon), risk)
		}
	}
	if answer.Losses == [2]float64{} {
		return
	}
	r.CutTop(unit * 0.2)
	u.Text(r.CutTop(unit), words.T("Expected losses"), ui.Heading)
	tiles := r.CutTop(unit * 1.9)
	for side, lost := range answer.Losses {
		s.showLosses(u, tiles.Column(side, 2, ui.Gap), side, lost)
	}
	if costs := answer.Costs; costs != [2]float64{} {
		line := r.CutTop(unit)
		for side, cost := range costs {
			u.Labelled(line.Column(side, 2, ui.Gap).Inset(ui.Gap, 0), "money", words.T("worth {0}", words.Decimal(cost, 1)), ui.Note)
		}
	}
}

// showBar has the attacker's share at the left, the defender's at the right, and the rest between.
func showBar(u *ui.UI, r ui.Rect, outcomes []engine.Figure) {
	whole := r.W
	for i, outcome := range outcomes {
		cut := r.CutLeft
		if i == 1 {
			cut = r.CutRight
		}
		part := cut(whole * outcome.Chance)
		if part.W < 3 {
			continue
		}
		icon, colour := outcomeLook(i)
		u.Box(part.Inset(0.8, 0), paint.Box{Radius: 5, Fill: colour, FillBottom: paint.Mix(colour, paint.Ocean, 0.35)})
		if part.W > part.H {
			u.Icon(part, icon, part.H*0.68, paint.White)
		}
		u.Tip(part, ui.Tip{Title: words.Join(" ", outcome.Label, words.Chance(outcome.Chance)), Text: outcome.Help})
	}
}

func showFigure(u *ui.UI, line ui.Rect, icon string, tint color.RGBA, figure engine.Figure) {
	page.Explain(u, "calculator/"+figure.Key, line, ui.Tip{Text: figure.Help})
	size := min(19, line.H*0.66)
	u.Icon(line.CutLeft(24), icon, size+2, tint)
	line.CutLeft(ui.Gap)
	u.Text(line.CutRight(64), words.Chance(figure.Chance), ui.Number.Sized(size+3).Right())
	u.Text(line, figure.Label, ui.Body.Sized(size))
}

func (s *Scene) showLosses(u *ui.UI, r ui.Rect, side int, lost float64) {
	u.Tile(r, false)
	help := [...]words.Text{words.T("The units that the attacker loses, on average."), words.T("The units that the defender loses, on average.")}
	page.Explain(u, fmt.Sprint("calculator/losses/", side), r, ui.Tip{Text: help[side]})
	r = r.Inset(ui.Gap, 2)
	u.Icon(r.CutLeft(r.H*0.6), sideIcons[side], r.H*0.46, page.Readable(sideColours()[side]))
	r.CutLeft(ui.Gap)
	u.Run(&r, words.Decimal(lost, 1), ui.Number.Sized(r.H*0.2+16), 6)
	u.Text(r.Moved(0, 3), words.T("of {0}", words.Int(s.duel.Forces[side].Size())), ui.Note)
}
