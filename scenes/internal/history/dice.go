package history

import (
	"image/color"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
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

// showDice gives one side's shots in a round, and those of each of its stacks if asked.
func (s *Scene) showDice(u *ui.UI, r *ui.Rect, side engine.Side, stacks bool) {
	line := r.CutTop(diceHeight)
	showVolley(u, &line, volleyOf(side.Rows...), 1)
	u.Icon(line.CutLeft(14), s.emblem(side.Seat), 13, page.Readable(s.table.Colour(side.Seat)))
	u.Text(line.Inset(6, 0), s.name(side.Seat), ui.Note.Sized(15))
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
	figure := func(icon string, tint color.RGBA, count int, help words.Text) {
		cell, ink := line.CutRight(50), paint.Bright
		if count == 0 {
			tint, ink = paint.Faint, paint.Faint
		}
		u.Tip(cell, ui.Tip{Text: help})
		u.Icon(cell.CutLeft(16), icon, 14, paint.Fade(tint, strength))
		cell.CutLeft(4)
		u.Text(cell, words.Int(count), ui.Strong.Sized(15).In(paint.Fade(ink, strength)))
	}
	figure("skull", paint.Danger, v.killed, words.N(v.killed, "{0} shot killed.", "{0} shots killed."))
	figure("shield", paint.Accent, v.saved, words.N(v.saved, "{0} shot hit, but armor held.", "{0} shots hit, but armor held."))
	figure("close", paint.Dim, v.misses, words.N(v.misses, "{0} shot missed.", "{0} shots missed."))
}
