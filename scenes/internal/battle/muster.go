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

// outcome is a side as it threw the shown dice, with what has been seen to befall it since.
func (r *Report) outcome(side int) engine.Side {
	rolled := r.rolled(r.round)
	army := r.Rounds[rolled].Sides[side]
	army.Rows = nil
	for round := rolled; round <= r.round; round++ {
		for _, row := range r.Rounds[round].Sides[side].Rows {
			if round == r.round {
				row = r.seen(side, row)
			}
			at := slices.IndexFunc(army.Rows, func(listed engine.Row) bool { return listed.Unit == row.Unit })
			if at < 0 {
				army.Rows = append(army.Rows, row)
				continue
			}
			listed := &army.Rows[at]
			if listed.Lost, listed.Hurt = listed.Lost+row.Lost, listed.Hurt+row.Hurt; row.Hurt > 0 {
				listed.Note = row.Note
			}
		}
	}
	return army
}

// seen is a row of the shown round, without what the field has yet to show.
func (r *Report) seen(side int, row engine.Row) engine.Row {
	hurts := slices.ContainsFunc(r.Rounds[r.round].Sides[side].Rows, func(row engine.Row) bool { return row.Hurt > 0 })
	// Notes may tell of the damage.
	if row.Lost = r.lost(side, row); hurts && r.show != nil && r.show.time < script.RoundLength*0.75 {
		row.Hurt, row.Note = 0, words.Text{}
	}
	return row
}

// muster lists a side's stacks in a battle of throws, with what became of each.
// A long list is set close, and then in two columns.
func (r *Report) muster(u *ui.UI, t *table.Table, area ui.Rect, side int) {
	const lowest = 24
	army := r.outcome(side)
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
	unit, seat, lost := r.unit(t, row.Unit), r.Rounds[r.round].Sides[side].Seat, row.Lost
	if unit.Owner != nil {
		seat = *unit.Owner
	}
	size, ink, tint := min(18, line.H*0.6), paint.Bright, paint.Mix(t.Colour(seat), paint.White, 0.4)
	if lost >= row.Count {
		ink, tint = paint.Faint, paint.Fade(tint, 0.4)
	}
	icon := min(30, line.H-3)
	u.Icon(line.CutLeft(icon), unit.Icon, icon, tint)
	line.CutLeft(6)
	if !r.singles(side) {
		u.Text(line.CutLeft(size*1.6), words.Int(row.Count-lost), ui.Number.Sized(size+3).Centred().In(ink))
		line.CutLeft(2)
	}

	if lost > 0 && r.singles(side) {
		u.Icon(line.CutRight(size+2), "skull", size, paint.Danger)
		line.CutRight(4)
	} else if lost > 0 {
		line.CutRight(u.Text(line, words.T("−{0}", words.Int(lost)), ui.Number.Sized(size+2).In(paint.Danger).Right()) + 14)
	}
	if row.Hurt > 0 {
		u.Icon(line.CutRight(size+2), "damage", size, paint.Action)
		line.CutRight(4)
	}
	name, note := ui.Strong.Sized(size).In(ink), ui.Note.Sized(size-2).Right()
	if width := u.Width(row.Note, note); width+u.Width(unit.Name, name)*0.85+ui.Gap < line.W {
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
