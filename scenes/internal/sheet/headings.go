package sheet

import (
	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// heading is the heading of a column of cells, which may have none.
func (g *grid) heading(i int) engine.Fact {
	if i < len(g.headings) {
		return g.headings[i]
	}
	return engine.Fact{}
}

// foldedCell is a cell that has to say what it is, having no heading over it.
func (g *grid) foldedCell(cell engine.Cell, i int) engine.Cell {
	heading := g.heading(i)
	switch {
	case cell.Text.IsZero() || cell.Icon != "":
	case heading.Icon != "":
		cell.Icon = heading.Icon
	case !heading.Label.IsZero():
		cell.Text, cell.Parts = words.T("{0}: {1}", heading.Label, cell.Text), nil
	}
	return cell
}

// headingText is left to the tooltip where only the icon has room.
func (g *grid) headingText(u *ui.UI, i int) words.Text {
	text := Lines(g.headings[i].Label, g.headings[i].Note)
	if u.Narrowest(text, columnStyle()) > g.columns[i+1].width+cellGap-4 {
		return words.Text{}
	}
	return text
}

func (g *grid) measureHeading(u *ui.UI, i int) float64 {
	height := u.Height(g.headingText(u, i), g.columns[i+1].width+cellGap-4, columnStyle())
	if g.headings[i].Icon != "" {
		height += 22
	}
	return height
}

func (g *grid) showHeadings(u *ui.UI, r ui.Rect) {
	for i, heading := range g.headings {
		c := g.columns[i+1]
		cell := ui.Rect{X: r.X + c.x, Y: r.Y, W: c.width, H: r.H - 4}.Inset(2-cellGap/2, 0)
		u.Tip(cell, ui.Tip{Title: Lines(heading.Label, heading.Note), Text: heading.Help})
		if cell = cell.CutBottom(g.measureHeading(u, i)); heading.Icon != "" {
			u.Icon(cell.CutTop(22), heading.Icon, 19, ui.Tint(heading.Icon))
		}
		u.Paragraph(&cell, g.headingText(u, i), columnStyle())
	}
	u.Fill(r.CutBottom(1), paint.Fade(paint.Accent, 0.2))
}
