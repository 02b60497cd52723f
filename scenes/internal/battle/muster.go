package battle

import (
	"fmt"
	"slices"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle/script"
	"coldfront/scenes/internal/table"
)

// muster lists a side's stacks in a battle of throws, with what became of each.
// A long list is set close, and then in two columns.
func (r *Report) muster(u *ui.UI, t *table.Table, area ui.Rect, side int) {
	const lowest = 24
	army := r.Rounds[r.round].Sides[side]
	area = area.Inset(ui.Gap, 0)
	heading := area.CutTop(headingHeight).Inset(6, 0)
	if army.Heading.IsZero() {
		army.Heading = t.Guide().SeatName(army.Seat)
	}
	squeeze(u, heading, army.Heading, ui.Heading)
	area.CutBottom(ui.Gap)
	columns := 1
	if float64(len(army.Rows))*lowest > area.H && area.W > 380 {
		columns = 2
	}
	height := max(lowest, min(rowHeight, area.H/float64(max(1, (len(army.Rows)+columns-1)/columns))-0.1))
	u.Scroll(fmt.Sprint("battle/army/", side), area, func(list *ui.Rect) {
		var line ui.Rect
		for i, row := range army.Rows {
			if i%columns == 0 {
				line = list.CutTop(height)
			}
			cell := line.Column(i%columns, columns, 4)
			if touch := u.Touch(fmt.Sprint("battle/row/", side, "/", i), cell, false); touch.Lit() {
				u.Tile(cell, true)
				u.Explain(touch, cell, r.stackTip(t, row))
			}
			r.stack(u, t, cell.Inset(4, 0), side, row)
		}
	})
}

func (r *Report) stack(u *ui.UI, t *table.Table, line ui.Rect, side int, row engine.Row) {
	unit, seat, lost := r.unit(t, row.Unit), r.Rounds[r.round].Sides[side].Seat, r.lost(side, row)
	if unit.Owner != nil {
		seat = *unit.Owner
	}
	size, ink, tint := min(18, line.H*0.6), paint.Bright, paint.Mix(t.Colour(seat), paint.White, 0.4)
	if lost >= row.Count {
		ink, tint = paint.Faint, paint.Fade(tint, 0.4)
	}
	icon := min(30, line.H-3)
	u.Icon(line.CutLeft(icon), unit.Icon, icon, tint)
	line.CutLeft(4)
	if !r.singles(side) {
		u.Text(line.CutLeft(size*1.6), words.Int(row.Count-lost), ui.Number.Sized(size+3).Centred().In(ink))
		line.CutLeft(2)
	}

	// A note may tell of damage, and so waits until that has been seen.
	seen := r.show == nil || r.show.time >= script.RoundLength*0.75
	if lost > 0 {
		line.CutRight(u.Text(line, words.T("−{0}", words.Int(lost)), ui.Number.Sized(size+2).In(paint.Danger).Right()) + 6)
	}
	if row.Hurt > 0 && seen {
		u.Icon(line.CutRight(size+2), "damage", size, paint.Action)
		line.CutRight(4)
	}
	if !seen && slices.ContainsFunc(r.Rounds[r.round].Sides[side].Rows, func(row engine.Row) bool { return row.Hurt > 0 }) {
		row.Note = words.Text{}
	}
	name, note := ui.Strong.Sized(size).In(ink), ui.Note.Sized(size-2).Right()
	if width := u.Width(row.Note, note); width+min(u.Width(unit.Name, name)*0.8, line.W*0.6)+ui.Gap < line.W {
		u.Text(line.CutRight(width+1), row.Note, note)
		line.CutRight(6)
	}
	squeeze(u, line, unit.Name, name)
}

// singles reports whether a side has had nothing but single units, which need no count.
func (r *Report) singles(side int) bool {
	for _, round := range r.Rounds {
		for _, row := range round.Sides[side].Rows {
			if row.Count > 1 {
				return false
			}
		}
	}
	return true
}

// roundName is the number of the shown round, or its title.
func (r *Report) roundName() words.Text {
	round := r.Rounds[r.round]
	number := words.T("Round {0}", words.Int(round.Number))
	switch {
	case round.Title.IsZero():
		return number
	case round.Number > 1:
		return words.Join(" · ", number, round.Title)
	}
	return round.Title
}
