package reference

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
)

const (
	iconWidth  = 44
	cellGap    = 14
	rowHeight  = 38
	barRoom    = 14 // for the scroll bar
	mostSpread = 90 // added to a column when there is room to spare
)

// layout is a table measured, once for all the frames that show it.
type layout struct {
	of      measure
	style   ui.Style
	widths  []float64
	figures []bool // the column holds numbers, and is centred
	heights []float64
}

type measure struct {
	table        *engine.Table
	width, scale float64
	title        string // as spoken, which tells a change of language
}

// fit shares a width out. If the columns want more, the widest give way first.
func fit(wanted []float64, width float64) []float64 {
	widths, sorted := slices.Clone(wanted), slices.Sorted(slices.Values(wanted))
	for i, column := range sorted {
		if each := width / float64(len(sorted)-i); column > each {
			for j := range widths {
				widths[j] = min(widths[j], each)
			}
			return widths
		}
		width -= column
	}
	for i := range widths {
		widths[i] += min(mostSpread, width/float64(len(widths)))
	}
	return widths
}

func lay(u *ui.UI, of measure) layout {
	table := of.table
	l := layout{of: of, style: ui.Body, figures: slices.Repeat([]bool{true}, len(table.Columns))}
	heading, air := 1.0, float64(cellGap)
	if of.width < 900 {
		l.style.Size, heading, air = 16, 0.86, 0 // a heading can be set a little smaller
	}
	wanted := make([]float64, len(table.Columns))
	for i, column := range table.Columns {
		wanted[i] = u.Width(column, ui.Heading)*heading + cellGap + air
		for _, row := range table.Rows {
			wanted[i] = max(wanted[i], u.Width(row[i], l.cellStyle(i))+cellGap+1)
			l.figures[i] = l.figures[i] && !strings.ContainsFunc(u.Say(row[i]), unicode.IsLetter)
		}
	}
	l.widths = fit(wanted, of.width-l.indent())
	for _, row := range table.Rows {
		height := float64(rowHeight)
		for i, width := range l.widths {
			height = max(height, u.Height(row[i], width-cellGap, l.cellStyle(i))+12)
		}
		l.heights = append(l.heights, height)
	}
	return l
}

func (l *layout) indent() float64 {
	if len(l.of.table.Icons) > 0 {
		return iconWidth
	}
	return 12
}

func (l *layout) width() float64 {
	width := l.indent()
	for _, column := range l.widths {
		width += column
	}
	return width
}

func (l *layout) cellStyle(column int) ui.Style {
	if column == 0 {
		return ui.Strong.Sized(l.style.Size)
	}
	return l.style
}

func (l *layout) aligned(column int, style ui.Style) ui.Style {
	if l.figures[column] {
		return style.Centred()
	}
	return style
}

// help explains a column, or else the whole table does.
func (l *layout) help(column int) words.Text {
	if table := l.of.table; len(table.Help) > 0 {
		return table.Help[column]
	}
	return l.of.table.Note
}

func (s *Scene) showTable(u *ui.UI, r ui.Rect, table *engine.Table) {
	if of := (measure{table, r.W - barRoom, u.Scale(), u.Say(table.Title)}); of != s.layout.of {
		s.layout = lay(u, of)
	}
	l := &s.layout
	showTitle(u, &r, table.Icon, table.Title)
	u.Paragraph(&r, table.Note, l.style.In(paint.Accent))
	r.CutTop(ui.Gap)

	headings := r.CutTop(30)
	headings.CutLeft(l.indent())
	for i, column := range table.Columns {
		cell := headings.CutLeft(l.widths[i])
		cell.CutRight(cellGap / 2)
		u.Text(cell, column, l.aligned(i, ui.Heading))
		if help := l.help(i); !help.IsZero() {
			page.Explain(u, fmt.Sprint("reference/column/", i), cell, ui.Tip{Title: column, Text: help})
		}
	}
	u.Rule(ui.Rect{X: r.X, Y: r.Y - 2, W: l.width(), H: 2})
	u.Scroll(s.scrollID(), r, func(list *ui.Rect) {
		for index, height := range l.heights {
			if line := list.CutTop(height); line.Overlaps(r) {
				line.W = l.width()
				l.showRow(u, line, index)
			}
		}
	})
}

func (l *layout) showRow(u *ui.UI, line ui.Rect, index int) {
	table := l.of.table
	switch {
	case u.Hovering(line):
		u.Tile(line, true)
	case index%2 == 1:
		u.Box(line, paint.Box{Radius: 7, Fill: paint.Fade(paint.Accent, 0.05)})
	}
	if place := line.CutLeft(l.indent()); len(table.Icons) > 0 {
		u.Icon(place, table.Icons[index], 28, ui.Tint(table.Icons[index]))
	}
	row := table.Rows[index]
	for i, width := range l.widths {
		cell, style := line.CutLeft(width), l.aligned(i, l.cellStyle(i))
		if help := l.help(i); i > 0 && !help.IsZero() {
			u.Tip(cell, ui.Tip{Title: words.T("{0} · {1}", row[0], table.Columns[i]), Text: help})
		}
		cell.CutRight(cellGap)
		if l.figures[i] {
			cell.X += cellGap / 4
		}
		cell = cell.Middle(cell.W, u.Height(row[i], cell.W, style))
		u.Paragraph(&cell, row[i], style)
	}
}
