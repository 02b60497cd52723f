package battle

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/table"
)

// chosen is the stack whose arithmetic is shown.
func (r *Report) chosen() (engine.Row, bool) {
	rows := r.Rounds[r.round].Sides[r.side].Rows
	if len(rows) == 0 {
		return engine.Row{}, false
	}
	r.row = min(r.row, len(rows)-1)
	return rows[r.row], true
}

// shots tells what the chosen stack's fire did.
func (r *Report) shots(t *table.Table) words.Text {
	row, ok := r.chosen()
	if !ok || len(row.Sums) == 0 {
		return words.Text{}
	}
	saved, killed := row.Fire.Total()
	shots := words.T("{0} × {1}: {2} missed · {3} stopped by armor · {4} killed",
		words.Int(row.Count), t.Guide().Unit(row.Unit).Name, words.Int(row.Fire.Misses), words.Int(saved), words.Int(killed))
	if idle := row.Count - row.Fire.Misses - saved - killed; idle > 0 {
		shots = words.Join(" · ", shots, words.T("{0} had no target left", words.Int(idle)))
	}
	return shots
}

// arithmetic works the chosen stack's chance to hit out.
func (r *Report) arithmetic(u *ui.UI, t *table.Table, area ui.Rect) {
	row, ok := r.chosen()
	if !ok {
		return
	}
	if len(row.Sums) == 0 {
		u.Text(area, words.T("{0} has nothing that it can fire at.", t.Guide().Unit(row.Unit).Name), ui.Note.Centred())
		return
	}
	sum := row.Sums[0]
	terms := slices.Concat(sum.Terms, []engine.Fact{sum.Result})
	if len(terms) == 2 { // nothing changes the first term, so there is no sum to show
		terms = terms[:1]
		terms[0].Label, terms[0].Value = joined(" · ", sum.Result.Label, terms[0].Label), sum.Result.Value
	}
	size, gap := min(50, area.H*0.48, area.W/11), min(24, area.W/26)
	area = area.Middle(min(area.W, float64(max(2, len(terms)))*180), size*1.2+26).Moved(0, -2)
	for i, term := range terms {
		cell, value, label := area.Column(i, len(terms), gap), ui.Number.Sized(size).Centred(), ui.Note.Sized(max(14, size*0.37))
		u.Tip(cell, ui.Tip{Title: words.Join(" ", term.Value, term.Label), Text: r.explain(terms, i)})
		figure, sign := cell.CutTop(size*1.2), "×"
		if i == len(terms)-1 {
			value.Colour, label.Colour, sign = paint.Action, paint.Action, "="
		}
		if i > 0 {
			u.Text(ui.Rect{X: figure.X - gap, Y: figure.Y, W: gap, H: figure.H}, words.Raw(sign), ui.Body.Sized(gap+2).In(paint.Dim).Centred())
		}
		u.Text(figure, term.Value, value)
		u.Labelled(cell, term.Icon, term.Label, label.Centred())
	}
}

// explain says where one of a sum's terms, or its result, comes from.
func (r *Report) explain(terms []engine.Fact, i int) words.Text {
	if !terms[i].Help.IsZero() {
		return terms[i].Help
	}
	if i == len(terms)-1 {
		return words.T("The chance of each shot to hit. Armor may still save the target.")
	}
	for _, condition := range r.Rounds[r.round].Conditions {
		if condition.Icon == terms[i].Icon {
			return condition.Help
		}
	}
	return words.Text{}
}
