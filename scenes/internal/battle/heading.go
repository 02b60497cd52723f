package battle

import (
	"image/color"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/table"
)

// heading names the battle and its conditions, in the sky.
func (r *Report) heading(u *ui.UI, t *table.Table, l layout) {
	const gap = 26
	area, round := l.heading, r.Rounds[r.round]
	title, note := ui.Title.Sized(42), ui.Body.Sized(20).In(paint.Mix(paint.Dim, paint.Bright, 0.6))
	if title.Spacing = 3; l.compact {
		// So little sky is in view that the sun would be behind the words.
		title, note = ui.Title.Sized(26), note.Sized(17)
		u.Panel(area)
		area = area.Inset(ui.Gap, 2)
	}
	if r.thrown && !l.compact {
		// The tray lifts the backdrop's brighter sky behind the words.
		note = note.In(paint.White)
	}
	u.Text(area.CutTop(title.Size*1.42), r.battleName(t), title.Centred())

	number := r.roundName()
	width, icon := u.Width(number, note), note.Size*1.25+ui.Gap
	for _, fact := range round.Conditions {
		width += gap + icon + u.Width(fact.Value, note)
	}
	line := area.CutTop(note.Size * 1.6)
	line = line.Middle(min(line.W, width+1), line.H)
	u.Run(&line, number, note, gap)
	for _, fact := range round.Conditions {
		cell := line.CutLeft(icon + u.Width(fact.Value, note))
		line.CutLeft(gap)
		u.Tip(cell, ui.Tip{Title: words.Join(" ", fact.Value, fact.Note), Text: fact.Help})
		u.Icon(cell.CutLeft(icon-ui.Gap), fact.Icon, icon-ui.Gap, ui.Tint(fact.Icon))
		u.Text(cell, fact.Value, note.Right())
	}
	// A due desk stands where the verdict would, and says the same.
	if !r.verdictIsLow(t, l) && (r.Playing() || r.dueDesk(t) == nil) {
		r.verdict(u, t, ui.Rect{X: ui.Margin, Y: l.heading.Bottom() + 3, W: u.Screen.W - 2*ui.Margin, H: 40})
	}
}

// verdictIsLow reports whether the verdict stands under the field. An outcome does if there is room, as the winning aircraft climb into the sky.
func (r *Report) verdictIsLow(t *table.Table, l layout) bool {
	return l.compact || r.End != nil && !r.Playing() && r.shots(t).IsZero()
}

func (r *Report) battleName(t *table.Table) words.Text {
	if len(r.Rounds) > 0 && !r.Rounds[0].Battle.IsZero() {
		return r.Rounds[0].Battle
	}
	return words.T("Battle for {0}", t.Place(r.To))
}

// verdict shows the odds of fighting on, or how the battle ended once that has been seen.
func (r *Report) verdict(u *ui.UI, t *table.Table, line ui.Rect) {
	s := r.show
	pill := func(width float64, edge color.RGBA) ui.Rect {
		area := line.Middle(min(line.W, width+2*ui.Padding+1), line.H)
		u.Shelter(area)
		u.Pill(area, edge)
		return area.Inset(ui.Padding, 0)
	}
	if r.End != nil && !s.playing() && s.at == len(r.Rounds)-1 {
		text, style := r.End.Text, ui.Strong.Sized(line.H/2+1).In(r.endColour(t))
		icon := style.Size*1.25 + ui.Gap
		if !r.End.Brief.IsZero() && icon+u.Width(text, style) > line.W {
			text = r.End.Brief
		}
		u.Labelled(pill(icon+u.Width(text, style), style.Colour), r.End.Icon, text, style)
		return
	}

	// While a round plays, the odds stay as they were before it.
	var headline engine.Chance
	var figure, note words.Text
	tip := ui.Tip{Title: words.T("If you fight on")}
	if len(s.odds.Chances) > 0 {
		headline = s.odds.Chances[0]
		figure, tip.Text = words.Chance(headline.P), headline.Help
	}
	for _, chance := range s.odds.Chances {
		tip.Rows = append(tip.Rows, ui.TipRow{Label: chance.Label, Value: words.Chance(chance.P)})
	}
	if engagement := r.engagement(t); engagement != nil && !s.playing() {
		note = engagement.Note
	}
	number, width := ui.Number.In(paint.Action), -float64(ui.Gap)
	parts := []struct {
		text  words.Text
		style ui.Style
	}{{figure, number}, {headline.Label, ui.Strong}, {note, ui.Note.Sized(17)}}
	for _, part := range parts {
		if !part.text.IsZero() {
			width += u.Width(part.text, part.style) + ui.Gap
		}
	}
	if width <= 0 {
		return
	}
	area := pill(width, paint.Action)
	if len(tip.Rows) > 0 {
		u.Tip(area, tip)
	}
	for _, part := range parts {
		u.Run(&area, part.text, part.style, ui.Gap)
	}
}

// strengthBanner names a side, and shows how much of it is left.
func (r *Report) strengthBanner(u *ui.UI, t *table.Table, l layout, side int) {
	const mostPips = 24
	area, colour := l.banners[side], t.Colour(r.Rounds[r.round].Sides[side].Seat)
	u.Panel(area)
	u.Box(area, paint.Box{
		Radius: ui.Radius, Fill: paint.Mix(paint.PanelTop, colour, 0.5), FillBottom: paint.Mix(paint.PanelBottom, colour, 0.2),
		Border: paint.Fade(colour, 0.8), Width: 1.5,
	})
	left, start := r.strength(side)
	u.Tip(area, ui.Tip{
		Title: r.place(t, side),
		Text:  words.T("{0} still stand of the {1} that began the battle.", words.Int(left), words.Int(start)),
	})
	area.CutBottom(area.H / 16)
	r.names(u, t, area.CutTop(area.H*0.76), side)

	bar := area.Middle(area.W-2*ui.Padding, area.H*0.44)
	lit, spent := paint.Box{Radius: 2, Fill: paint.Mix(colour, paint.White, 0.15)}, paint.Box{Radius: 2, Fill: paint.Fade(paint.White, 0.14)}
	if start > mostPips {
		u.Box(bar, spent)
		u.Box(bar.CutLeft(bar.W*float64(left)/float64(start)), lit)
		return
	}
	for i := range start {
		if i == left {
			lit = spent
		}
		u.Box(bar.Column(i, max(start, 8), 4), lit)
	}
}
