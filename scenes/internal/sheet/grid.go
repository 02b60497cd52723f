package sheet

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/ui"
)

const (
	rowHeight = 36
	rowInset  = 6
	iconRoom  = 34
	seatRoom  = 22
	cellGap   = 12
	// Text is wrapped no narrower than these while there is another way.
	narrowLabel, narrowCell = 116, 84
	// Text wider than this is wrapped, rather than have the sheet grow.
	wideText = 300
)

func labelStyle() ui.Style { return ui.Strong.Sized(17) }
func noteStyle() ui.Style  { return ui.Note.Sized(15) }
func cellStyle() ui.Style  { return ui.Body.Sized(17) }

func columnStyle() ui.Style {
	style := ui.Heading.Sized(12.5).Centred()
	style.Spacing = 0.5
	return style
}

// column is as wide as it would like, or down to the least that its text can be wrapped to.
type column struct{ least, like, x, width float64 }

func (c *column) hold(u *ui.UI, icon string, text words.Text, style ui.Style, narrow float64) {
	if icon == "" && text.IsZero() {
		return
	}
	whole := labelledWidth(u, icon, text, style) + 1
	least := min(whole, max(narrow, whole-u.Width(text, style)+u.Narrowest(text, style)))
	c.least, c.like = max(c.least, least), max(c.like, least, min(whole, wideText))
}

// grid lays a section's lines out. What does not fit beside a line's label folds under it:
// first the controls, from the last, and then the cells.
type grid struct {
	headings    []engine.Fact
	rows        []row
	seats, lead float64  // the room for emblems, and for them and icons
	columns     []column // the labels, and then the cells
	slots       []float64

	folded        bool // the cells are under the label
	headingHeight float64
	height        float64
}

type row struct {
	engine.Line
	pieces   []piece
	slots    []int
	cells    []ui.Rect // from the row's corner
	y        float64
	top, all float64 // the height of the part beside the label, and of the whole
}

// bare rows have nothing but controls, which get the whole width.
func (r row) bare() bool {
	return r.Icon == "" && r.Label.IsZero() && r.Note.IsZero() && len(r.Cells) == 0
}

func newGrid(u *ui.UI, section engine.Section, width float64) *grid {
	g := &grid{headings: section.Columns, columns: make([]column, 1+len(section.Columns))}
	var aligned [][]piece
	icons := 0.0
	for _, line := range section.Lines {
		r := row{Line: line, pieces: cut(u, line.Controls, width-2*rowInset)}
		if aligned = append(aligned, nil); !r.bare() {
			aligned[len(g.rows)] = r.pieces
		}
		g.rows = append(g.rows, r)
		if line.Icon != "" {
			icons = iconRoom
		}
		if line.Seat != nil {
			g.seats = seatRoom
		}
		g.columns[0].hold(u, "", line.Label, labelStyle(), narrowLabel)
		g.columns[0].hold(u, "", line.Note, noteStyle(), narrowLabel)
		for i, cell := range line.Cells {
			if i+1 == len(g.columns) {
				g.columns = append(g.columns, column{})
			}
			g.columns[i+1].hold(u, cell.Icon, cell.Text, cellStyle(), narrowCell)
		}
	}
	for i, heading := range g.headings {
		c := &g.columns[i+1]
		word := max(u.Narrowest(heading.Label, columnStyle()), u.Narrowest(heading.Note, columnStyle())) + 1
		if c.like = max(c.like, word, 20); heading.Icon == "" {
			c.least = max(c.least, word)
		}
		c.least = max(c.least, 20)
	}
	var columns [][]int
	columns, g.slots = slots(aligned)
	for i := range g.rows {
		g.rows[i].slots = columns[i]
	}
	g.lead = g.seats + icons
	return g
}

// need is the width for some of the columns and slots: the least, and what they would like.
func (g *grid) need(columns, slots int) (least, like float64) {
	least = 2*rowInset + g.lead - cellGap
	for _, width := range g.slots[:slots] {
		least += width + controlGap
	}
	if slots > 0 {
		least += cellGap - controlGap
	}
	like = least
	for _, c := range g.columns[:columns] {
		least, like = least+c.least+cellGap, like+c.like+cellGap
	}
	return least, like
}

func (g *grid) like() float64 {
	const air = 8 // more between columns, while there is room
	_, like := g.need(len(g.columns), len(g.slots))
	like += air * float64(len(g.columns))
	for _, r := range g.rows {
		if r.bare() {
			like = max(like, min(span(r.pieces), 2*wideText))
		}
	}
	return like
}

func (g *grid) fit(u *ui.UI, width float64) {
	columns, inline := len(g.columns), len(g.slots)
	fits := func() bool { least, _ := g.need(columns, inline); return least <= width }
	if inline = 0; !fits() {
		g.folded, columns = true, 1
	}
	for inline = len(g.slots); inline > 0 && !fits(); {
		inline--
	}
	least, like := g.need(columns, inline)
	share, spare := min(1, max(0, width-least)/max(1, like-least)), max(0, width-like)
	airy := min(22, spare/float64(columns))
	x := rowInset + g.lead
	for i := range g.columns[:columns] {
		c := &g.columns[i]
		if c.x, c.width = x, c.least+share*(c.like-c.least)+airy; i == 0 {
			c.width += spare - airy*float64(columns) + min(0, width-least)
		}
		x += c.width + cellGap
	}
	for i := range g.headings {
		if !g.folded {
			g.headingHeight = max(g.headingHeight, g.measureHeading(u, i)+8)
		}
	}
	g.height = g.headingHeight
	for i := range g.rows {
		r := &g.rows[i]
		g.fitRow(u, r, width, x, inline)
		r.y, g.height = g.height, g.height+r.all
	}
}

func (g *grid) fitRow(u *ui.UI, r *row, width, slotsX float64, inline int) {
	if r.bare() {
		r.all = flow(r.pieces, ui.Rect{Y: controlGap / 2, W: width}, true)
		return
	}
	label := g.labelArea(r, width).W
	r.top = max(rowHeight, u.Height(r.Label, label, labelStyle())+u.Height(r.Note, label, noteStyle())+6)
	under := ui.Rect{X: rowInset + g.lead, W: width - 2*rowInset - g.lead}
	if g.folded {
		under.Y = g.foldCells(u, r, under.Moved(0, r.top-4)) + r.top
	} else {
		for i, cell := range r.Cells {
			c := g.columns[i+1]
			r.top = max(r.top, u.Height(cell.Text, c.width-labelledWidth(u, cell.Icon, cell.Text, cellStyle())+u.Width(cell.Text, cellStyle()), cellStyle())+6)
		}
		for _, c := range g.columns[1 : 1+len(r.Cells)] {
			r.cells = append(r.cells, ui.Rect{X: c.x, W: c.width, H: r.top})
		}
		under.Y = r.top
	}
	beside := slices.IndexFunc(r.slots, func(slot int) bool { return slot >= inline })
	if beside < 0 {
		beside = len(r.slots)
	}
	for i, slot := range r.slots[:beside] {
		area := ui.Rect{X: slotsX, Y: (r.top - controlHeight) / 2, W: g.slots[slot], H: controlHeight}
		for _, before := range g.slots[:slot] {
			area.X += before + controlGap
		}
		r.pieces[i].area = area
	}
	if slices.ContainsFunc(r.pieces[beside:], func(p piece) bool { return p.width > under.W }) {
		under.X, under.W = rowInset, width-2*rowInset
	}
	r.all = under.Y + flow(r.pieces[beside:], under, false)
}

// labelArea takes in the columns that a line has nothing for.
func (g *grid) labelArea(r *row, width float64) ui.Rect {
	area := ui.Rect{X: g.columns[0].x, W: g.columns[0].width, H: r.top}
	if len(r.Cells) == 0 && len(r.pieces) == 0 {
		area.W = width - rowInset - area.X
	}
	return area
}

func (g *grid) foldCells(u *ui.UI, r *row, area ui.Rect) (height float64) {
	x, line := area.X, 0.0
	for i, cell := range r.Cells {
		cell = g.foldedCell(cell, i)
		whole := labelledWidth(u, cell.Icon, cell.Text, noteStyle())
		place := ui.Rect{W: min(area.W, whole+1)}
		if x+place.W > area.Right() {
			x, height, line = area.X, height+line, 0
		}
		place.X, place.Y = x, area.Y+height
		place.H = max(22, u.Height(cell.Text, place.W-whole+u.Width(cell.Text, noteStyle()), noteStyle()))
		if r.cells = append(r.cells, place); whole > 0 {
			x, line = place.Right()+cellGap, max(line, place.H)
		}
	}
	return height + line
}
