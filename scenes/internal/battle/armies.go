package battle

import (
	"fmt"
	"slices"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/table"
)

const (
	bannerHeight  = 58
	headingHeight = 30
	rowHeight     = 42
)

// names sets a side's place, owner and strength.
func (r *Report) names(u *ui.UI, t *table.Table, area ui.Rect, side int) {
	seat := r.Rounds[r.round].Sides[side].Seat
	area = area.Inset(ui.Padding, 0).Moved(0, 2)

	grow := area.H / bannerHeight
	left, start := r.strength(side)
	of := words.T("/ {0}", words.Int(start))
	place, title := r.place(t, side), ui.Title.Sized(22*grow)
	// A long name in a narrow panel takes the room of the strength at the start, and then two lines.
	if !r.thrown || u.Width(place, title)*0.76 < area.W-80 {
		u.Text(area.CutRight(u.Width(of, ui.Number.Sized(20))).Moved(0, 4), of, ui.Number.Sized(20).In(paint.Dim))
		area.CutRight(6)
	}
	u.Text(area.CutRight(u.Width(words.Int(left), ui.Number.Sized(32*grow))), words.Int(left), ui.Number.Sized(32*grow))
	area.CutRight(ui.Gap)

	role := [...]words.Text{words.T("Attacker: {0}", t.Guide().SeatName(seat)), words.T("Defender: {0}", t.Guide().SeatName(seat))}[side]
	if long := u.Width(role, ui.Note)*0.76 > area.W; !r.placed() || long && r.thrown && seat == engine.Neutral {
		role = [...]words.Text{words.T("Attacker"), words.T("Defender")}[side]
	} else if long {
		role = t.Guide().SeatName(seat)
	}
	if u.Width(place, title)*0.76 > area.W {
		title.Size = 16 * grow
	}
	squeeze(u, area.CutTop(34*grow).Moved(0, 2), place, title)
	u.Text(area.CutTop(16*grow), role, ui.Note.In(paint.Bright))
}

// army lists one side's stacks, with what each lost and its chance to hit.
func (r *Report) army(u *ui.UI, t *table.Table, area ui.Rect, side int) {
	if r.thrown {
		r.muster(u, t, area, side)
		return
	}
	army := r.Rounds[r.round].Sides[side]
	area = area.Inset(ui.Gap, 0)
	columns := func(line ui.Rect) (name, lost, sum, chance ui.Rect) {
		line = line.Inset(10, 0)
		if line.W < 300 {
			chance, lost = line.CutRight(58), line.CutRight(38)
			return line, lost, sum, chance
		}
		if chance = line.CutRight(76); line.W > 330 {
			sum = line.CutRight(124)
		}
		lost = line.CutRight(48)
		return line, lost, sum, chance
	}
	name, lost, _, chance := columns(area.CutTop(headingHeight))
	squeeze(u, name, army.Heading, ui.Heading)
	u.Text(lost, words.T("Lost"), ui.Heading.Centred())
	u.Tip(lost, ui.Tip{Text: words.T("Units that died in this round.")})
	u.Tip(chance, ui.Tip{Text: words.T("The chance of each shot to hit. Armor may still save the target.")})
	u.Text(chance.Inset(3, 0).Moved(3, 0), words.T("To hit"), ui.Heading.Right())

	area.CutBottom(ui.Gap)
	sides := r.Rounds[0].Sides
	height := max(rowHeight, min(rowHeight*1.28, area.H/float64(max(1, len(sides[0].Rows), len(sides[1].Rows)))))
	u.Scroll(fmt.Sprint("battle/army/", side), area, func(list *ui.Rect) {
		for i, row := range army.Rows {
			line, unit := list.CutTop(height), t.Guide().Unit(row.Unit)
			if touch := u.Touch(fmt.Sprint("battle/row/", side, "/", i), line, false); touch.Lit() {
				r.side, r.row = side, i
				u.Explain(touch, line, r.stackTip(t, row))
			}
			if r.side == side && r.row == i {
				u.Box(line, paint.Box{Radius: 6, Fill: paint.Fade(paint.Action, 0.1), Border: paint.Fade(paint.Action, 0.7), Width: 1})
			}
			name, lost, sum, chance := columns(line)
			row.Lost = r.lost(side, row)
			u.Icon(name.CutLeft(32), unit.Icon, 30, paint.Mix(t.Colour(army.Seat), paint.White, 0.55))
			u.Text(name.CutLeft(min(44, name.W*0.3)), words.Int(row.Count-row.Lost), ui.Number.Sized(22).Centred())
			squeeze(u, name, unit.Name, ui.Strong)
			if row.Lost > 0 {
				u.Text(lost, words.T("−{0}", words.Int(row.Lost)), ui.Number.Sized(20).In(paint.Danger).Centred())
			} else {
				u.Text(lost, words.Raw("–"), ui.Note.Centred())
			}
			sums(u, row.Sums, sum, chance, side)
		}
	})
}

// joined lists the parts that are not empty.
func joined(separator string, parts ...words.Text) words.Text {
	return words.Join(separator, slices.DeleteFunc(parts, words.Text.IsZero)...)
}

// squeeze sets text on two small lines if one will not hold it.
func squeeze(u *ui.UI, area ui.Rect, text words.Text, style ui.Style) {
	small := style.Sized(style.Size * 0.72)
	if small.Spacing = 0; u.Width(text, style)*0.76 <= area.W || u.Height(text, area.W, small) > area.H {
		u.Text(area, text, style)
		return
	}
	area = area.Middle(area.W, u.Height(text, area.W, small))
	u.Paragraph(&area, text, small)
}

// stackTip tells of a stack's unit and, once they have been seen, of its shots.
func (r *Report) stackTip(t *table.Table, row engine.Row) ui.Tip {
	unit := r.unit(t, row.Unit)
	tip := ui.Tip{Title: unit.Name, Text: unit.Role}
	if !r.Playing() {
		tip.Title = joined(" · ", unit.Name, row.Note)
	}
	if unit.Owner != nil {
		tip.Rows = append(tip.Rows, ui.TipRow{Label: words.T("Owner"), Value: t.Guide().SeatName(*unit.Owner)})
	}
	for _, fact := range unit.Details {
		tip.Rows = append(tip.Rows, ui.TipRow{Label: fact.Label, Value: fact.Value})
	}
	if saved, killed := row.Fire.Total(); !r.Playing() && len(row.Sums) > 0 {
		tip.Rows = append(tip.Rows,
			ui.TipRow{Icon: "dice", Label: words.T("Shots that missed"), Value: words.Int(row.Fire.Misses)},
			ui.TipRow{Icon: "shield", Label: words.T("Stopped by armor"), Value: words.Int(saved)},
			ui.TipRow{Icon: "skull", Label: words.T("Killed"), Value: words.Int(killed)})
	}
	return tip
}

// sums sets a stack's chances: one line, or two small ones if it can fire at land and air.
func sums(u *ui.UI, all []engine.Sum, terms, result ui.Rect, side int) {
	style := ui.Number.Sized(22).Right()
	if side == 0 {
		style.Colour = paint.Action
	}
	if len(all) == 0 {
		u.Text(result, words.Raw("–"), ui.Note.Right())
		return
	}
	if len(all) > 1 {
		style.Size = 15
	}
	height := result.H / float64(len(all))
	for _, sum := range all {
		line := result.CutTop(height)
		if sum.Result.Icon != "" {
			u.Icon(line.CutLeft(20), sum.Result.Icon, 14, paint.Dim)
		}
		u.Text(line, sum.Result.Value, style)
		if terms.W > 0 {
			factors := make([]words.Text, len(sum.Terms))
			for i, term := range sum.Terms {
				factors[i] = term.Value
			}
			if len(factors) == 1 {
				factors[0] = sum.Terms[0].Label
			}
			u.Text(terms.CutTop(height), words.Join(" × ", factors...), ui.Note.Sized(15).Right())
		}
	}
}
