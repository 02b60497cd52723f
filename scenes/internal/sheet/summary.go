package sheet

import (
	"coldfront/game/paint"
	"coldfront/game/ui"
)

func factLabelStyle() ui.Style {
	style := columnStyle()
	style.Align = paint.Left
	return style
}

func factStyle() ui.Style { return ui.Number.Sized(20) }

// summary places the facts in rows that they fill.
func (d *Desk) summary(u *ui.UI, width float64) (places []ui.Rect, height float64) {
	return fill(d.factWidths(u), width, factHeight-controlGap)
}

func (d *Desk) factWidths(u *ui.UI) []float64 {
	var widths []float64
	for _, fact := range d.sheet.Summary {
		need := max(u.Width(fact.Label, factLabelStyle()), u.Width(fact.Value, factStyle())+6+u.Width(fact.Note, noteStyle())) + 2*ui.Gap + 2
		if fact.Icon != "" {
			need += 30
		}
		widths = append(widths, need)
	}
	return widths
}

// fill sets things of some widths in rows, each stretched to the full width.
func fill(widths []float64, width, rowHeight float64) (places []ui.Rect, height float64) {
	for len(widths) > 0 {
		n, used := 1, widths[0]
		for ; n < len(widths) && used+controlGap+widths[n] <= width; n++ {
			used += controlGap + widths[n]
		}
		x := 0.0
		for _, own := range widths[:n] {
			own += (width - used) / float64(n)
			places, x = append(places, ui.Rect{X: x, Y: height, W: own, H: rowHeight}), x+own+controlGap
		}
		widths, height = widths[n:], height+rowHeight+controlGap
	}
	return places, height
}

func (d *Desk) summaryHeight(u *ui.UI, width float64) float64 {
	_, height := d.summary(u, width)
	return height
}

func (d *Desk) showSummary(u *ui.UI, list *ui.Rect) {
	places, height := d.summary(u, list.W)
	area := list.CutTop(height)
	for i, fact := range d.sheet.Summary {
		r := places[i].Moved(area.X, area.Y)
		u.Tile(r, false)
		u.Tip(r, ui.Tip{Text: fact.Help})
		if r = r.Inset(ui.Gap, 3); fact.Icon != "" {
			u.Icon(r.CutLeft(30).Moved(-3, 0), fact.Icon, 24, ui.Tint(fact.Icon))
		}
		if !fact.Label.IsZero() {
			u.Text(r.CutTop(16), fact.Label, factLabelStyle())
		}
		u.Run(&r, fact.Value, factStyle(), 6)
		u.Text(r, fact.Note, noteStyle())
	}
}
