package sheet

import (
	"coldfront/engine"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// showGrid keeps the headings in view for as long as any of their lines is.
func (f *Form) showGrid(on Screen, g *grid, area ui.Rect) {
	u, below := on.Shell.UI, on.Shell.UI.Shown()
	if g.headingHeight > 0 {
		headings := ui.Rect{X: area.X, Y: max(area.Y, min(below.Y, area.Bottom()-g.headingHeight)), W: area.W, H: g.headingHeight}
		g.showHeadings(u, headings)
		below.CutTop(max(0, headings.Bottom()-below.Y))
	}
	u.Within(below, func() {
		for i := range g.rows {
			r := &g.rows[i]
			line := ui.Rect{X: area.X, Y: area.Y + r.y, W: area.W, H: r.all}
			if line.Overlaps(below) && !r.bare() {
				f.showRow(on, g, r, line, i%2 == 0 && len(g.rows) > 2)
			}
			if len(r.pieces) == 1 && r.pieces[0].first().Shape == engine.Tick && !r.bare() {
				f.showTick(on, r.pieces[0].first(), r.pieces[0].area.Moved(line.X, line.Y), line)
				continue
			}
			for _, p := range r.pieces {
				f.showPiece(on, p, line)
			}
		}
	})
}

func (f *Form) showRow(on Screen, g *grid, r *row, line ui.Rect, striped bool) {
	u, ink := on.Shell.UI, Ink(r.Tone)
	switch {
	case u.Hovering(line) && (r.Place != nil || len(r.pieces) > 0):
		f.pointed = r.Place
		u.Box(line, paint.Box{Radius: 6, Fill: paint.Fade(paint.Accent, 0.13)})
	case striped:
		u.Box(line, paint.Box{Radius: 6, Fill: paint.Fade(paint.Accent, 0.05)})
	}
	label, tint := g.labelArea(r, line.W).Moved(line.X, line.Y), ui.Tint(r.Icon)
	lead := ui.Rect{X: line.X + rowInset, Y: line.Y, W: g.lead, H: r.top}
	if emblem := lead.CutLeft(g.seats); r.Seat != nil {
		tint = paint.Mix(on.Table.Colour(*r.Seat), paint.White, 0.25)
		u.Icon(emblem.Moved(-2, 0), on.Table.Emblem(*r.Seat), 16, on.Table.Colour(*r.Seat))
	}
	if r.Tone == engine.Muted {
		tint = paint.Faint
	}
	u.Icon(lead.Moved(-3, 0), r.Icon, 26, tint)
	if !r.Help.IsZero() || len(r.Details) > 0 {
		u.Tip(ui.Rect{X: line.X, Y: line.Y, W: label.Right() - line.X, H: r.top}, Tip(r.Label, r.Help, r.Details))
	}
	label = label.Middle(label.W, u.Height(r.Label, label.W, labelStyle())+u.Height(r.Note, label.W, noteStyle()))
	u.Paragraph(&label, r.Label, labelStyle().In(ink))
	u.Paragraph(&label, r.Note, noteStyle())

	for i, cell := range r.Cells {
		place, style := r.cells[i].Moved(line.X, line.Y), cellStyle().Centred()
		if cell.Tone == engine.Even && r.Tone == engine.Muted {
			cell.Tone = engine.Muted
		}
		if u.Tip(place, ui.Tip{Text: cell.Help}); g.folded {
			u.Tip(place, ui.Tip{Title: Lines(g.heading(i).Label, g.heading(i).Note), Text: Lines(cell.Help, g.heading(i).Help)})
			cell, style = g.foldedCell(cell, i), noteStyle()
		}
		showCell(u, place, cell, style.In(Ink(cell.Tone)))
	}
}

func showCell(u *ui.UI, r ui.Rect, cell engine.Cell, style ui.Style) {
	if cell.Icon == "" && len(cell.Parts) > 0 && u.Width(cell.Text, style) <= r.W {
		r, style.Align = r.Middle(u.Width(cell.Text, style), r.H), paint.Left
		r.W += cellGap
		for _, part := range cell.Parts {
			ink := style
			if part.Tone != engine.Even {
				ink.Colour = Ink(part.Tone)
			}
			u.Run(&r, part.Text, ink, 0)
		}
		return
	}
	if cell.Icon == "" {
		u.Block(r, cell.Text, style)
		return
	}
	tint := style.Colour
	if cell.Tone == engine.Even {
		tint = ui.Tint(cell.Icon)
	}
	r = r.Middle(min(r.W, labelledWidth(u, cell.Icon, cell.Text, style)+1), r.H)
	u.Icon(r.CutLeft(style.Size*1.25), cell.Icon, style.Size*1.25, tint)
	r.CutLeft(ui.Gap)
	style.Align = paint.Left
	u.Block(r.Moved(-2, 0), cell.Text, style)
}
