package history

import (
	"image/color"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
	"coldfront/scenes/internal/pips"
)

const diceHeight = 22

// volley is what became of some shots.
type volley struct{ misses, saved, killed int }

func volleyOf(rows ...engine.Row) (v volley) {
	for _, row := range rows {
		saved, killed := row.Fire.Total()
		v = volley{v.misses + row.Fire.Misses, v.saved + saved, v.killed + killed}
	}
	return v
}

// shotByShot reports whether a round tells of each stack's fire, and not of throws.
func shotByShot(round *engine.Round) bool {
	return volleyOf(round.Sides[0].Rows...) != volley{} || volleyOf(round.Sides[1].Rows...) != volley{}
}

// details counts the lines that a round has besides one for each side.
func details(round *engine.Round) int {
	if shotByShot(round) {
		return len(round.Sides[0].Rows) + len(round.Sides[1].Rows)
	}
	return len(round.Sides[0].Throws) + len(round.Sides[1].Throws)
}

func (s *Scene) showSeat(u *ui.UI, line ui.Rect, seat engine.Seat) {
	u.Icon(line.CutLeft(14), s.emblem(seat), 13, page.Readable(s.table.Colour(seat)))
	u.Text(line.Inset(6, 0), s.name(seat), ui.Note.Sized(15))
}

// showSide gives what one side threw and suffered in a round, and each of its throws if asked.
func (s *Scene) showSide(u *ui.UI, r *ui.Rect, side engine.Side, throws bool) {
	line, lost, hurt := r.CutTop(diceHeight), 0, 0
	for _, row := range side.Rows {
		lost, hurt = lost+row.Lost, hurt+row.Hurt
	}
	showFigure(u, &line, "skull", paint.Danger, lost, 1, words.N(lost, "{0} unit lost.", "{0} units lost."))
	if hurt > 0 {
		showFigure(u, &line, "damage", paint.Action, hurt, 1, words.N(hurt, "{0} unit damaged.", "{0} units damaged."))
	}
	if total := side.Total; !total.Value.IsZero() {
		cell := line.CutRight(max(50, u.Width(total.Value, ui.Strong.Sized(15))+34))
		u.Tip(cell, ui.Tip{Title: total.Label, Text: total.Help})
		u.Labelled(cell, "dice", total.Value, ui.Strong.Sized(15))
	}
	if s.showSeat(u, line, side.Seat); throws {
		s.showThrows(u, r, side.Seat, side.Throws)
	}
}

func (s *Scene) showThrows(u *ui.UI, r *ui.Rect, seat engine.Seat, throws []engine.Throw) {
	for _, throw := range throws {
		pips.Line(u, r.CutTop(diceHeight).Inset(12, 0), throw, pips.Look{Colour: s.table.Colour(seat)})
	}
}

// showDice gives one side's shots in a round, and those of each of its stacks if asked.
func (s *Scene) showDice(u *ui.UI, r *ui.Rect, side engine.Side, stacks bool) {
	line := r.CutTop(diceHeight)
	showVolley(u, &line, volleyOf(side.Rows...), 1)
	s.showSeat(u, line, side.Seat)
	if !stacks {
		return
	}
	for _, row := range side.Rows {
		line, unit := r.CutTop(diceHeight), s.table.Guide().Unit(row.Unit)
		showVolley(u, &line, volleyOf(row), 0.7)
		tip := ui.Tip{Title: words.T("{0} × {1}", words.Int(row.Count), unit.Name)}
		for _, sum := range row.Sums {
			tip.Rows = append(tip.Rows, ui.TipRow{Icon: "dice", Label: sum.Result.Label, Value: sum.Result.Value})
		}
		tip.Rows = append(tip.Rows, ui.TipRow{Icon: "skull", Label: words.T("Lost in this round"), Value: words.Int(row.Lost)})
		u.Tip(line, tip)
		line.CutLeft(12)
		u.Icon(line.CutLeft(22), unit.Icon, 20, paint.Accent)
		line.CutLeft(6)
		u.Run(&line, words.Int(row.Count), ui.Strong.Sized(15), 6)
		if note := ui.Note.Sized(14); u.Width(unit.Name, note) < line.W {
			u.Text(line, unit.Name, note)
		}
	}
}

// showVolley cuts its three figures off the right of a line.
func showVolley(u *ui.UI, line *ui.Rect, v volley, strength float64) {
	showFigure(u, line, "skull", paint.Danger, v.killed, strength, words.N(v.killed, "{0} shot killed.", "{0} shots killed."))
	showFigure(u, line, "shield", paint.Accent, v.saved, strength, words.N(v.saved, "{0} shot hit, but armor held.", "{0} shots hit, but armor held."))
	showFigure(u, line, "close", paint.Dim, v.misses, strength, words.N(v.misses, "{0} shot missed.", "{0} shots missed."))
}

func showFigure(u *ui.UI, line *ui.Rect, icon string, tint color.RGBA, count int, strength float64, help words.Text) {
	cell, ink := line.CutRight(50), paint.Bright
	if count == 0 {
		tint, ink = paint.Faint, paint.Faint
	}
	u.Tip(cell, ui.Tip{Text: help})
	u.Icon(cell.CutLeft(16), icon, 14, paint.Fade(tint, strength))
	cell.CutLeft(4)
	u.Text(cell, words.Int(count), ui.Strong.Sized(15).In(paint.Fade(ink, strength)))
}
