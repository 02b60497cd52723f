package sheet

import (
	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/pips"
)

const (
	sectionGap  = 10
	throwHeight = 32
	// unbounded is the room that things are measured in.
	unbounded = 1e5
)

func headingStyle() ui.Style { return ui.Heading.In(paint.Mix(paint.Dim, paint.Accent, 0.6)) }
func textStyle() ui.Style    { return ui.Body.Sized(16).In(paint.Mix(paint.Dim, paint.Bright, 0.6)) }

// Layout is some sections, fitted to a width.
type Layout struct {
	Width, Height float64
	parts         []part
}

type part struct {
	engine.Section
	tools []piece
	grid  *grid
	// head is the height of the heading with its tools, and title the heading's own place.
	head   float64
	title  ui.Rect
	height float64
}

// Lay fits sections to a width.
func Lay(u *ui.UI, sections []engine.Section, width float64) *Layout {
	l := &Layout{Width: width}
	for _, section := range sections {
		p := part{Section: section, tools: cut(u, section.Tools, width), grid: newGrid(u, section, width)}
		p.fitHead(u, width)
		p.grid.fit(u, width)
		p.height = p.head + float64(len(p.Throws)*throwHeight) + p.grid.height
		if !p.Text.IsZero() {
			p.height += u.Height(p.Text, width, textStyle()) + 4
		}
		if p.Graph != nil {
			p.height += graphHeight(u, p.Graph, width)
		}
		if p.height > 0 {
			l.parts, l.Height = append(l.parts, p), l.Height+p.height+sectionGap
		}
	}
	return l
}

func (p *part) fitHead(u *ui.UI, width float64) {
	tools := span(p.tools)
	if !p.Heading.IsZero() {
		p.title = ui.Rect{W: width, H: u.Height(p.Heading, width, headingStyle()) + 8}
	}
	if len(p.tools) > 0 && !p.Heading.IsZero() && u.Width(p.Heading, headingStyle())+cellGap+tools <= width {
		p.title = ui.Rect{W: width - tools - ui.Gap, H: controlHeight}
		p.head = flow(p.tools, ui.Rect{X: width - tools, W: tools + 1}, false)
		return
	}
	p.head = p.title.H + flow(p.tools, ui.Rect{Y: p.title.H, W: width}, true)
}

// like is the width at which nothing in the sections has to fold.
func like(u *ui.UI, sections []engine.Section) float64 {
	width := 0.0
	for _, section := range sections {
		head := u.Width(section.Heading, headingStyle()) + cellGap + span(cut(u, section.Tools, unbounded))
		width = max(width, min(head, 2*wideText), newGrid(u, section, unbounded).like())
		if section.Graph != nil {
			width = max(width, graphWidth)
		}
	}
	return width + 1
}

// Show draws a layout at the top of a list, and cuts it off.
func (f *Form) Show(on Screen, list *ui.Rect, l *Layout) {
	u := on.Shell.UI
	f.settle(on.Table)
	for i := range l.parts {
		p := &l.parts[i]
		area := list.CutTop(p.height + sectionGap)
		area.W = l.Width
		head := area.CutTop(p.head)
		title := p.title.Moved(head.X, head.Y)
		u.Block(title, p.Heading, headingStyle())
		if title.CutLeft(u.Width(p.Heading, headingStyle()) + cellGap); title.W > title.H && !p.Heading.IsZero() {
			u.Rule(title)
		}
		for _, tool := range p.tools {
			f.showPiece(on, tool, head)
		}
		if !p.Text.IsZero() {
			u.Paragraph(&area, p.Text, textStyle())
			area.CutTop(4)
		}
		for _, throw := range p.Throws {
			pips.Line(u, area.CutTop(throwHeight), throw, pips.Look{Colour: paint.Accent})
		}
		if p.Graph != nil {
			showGraph(u, area.CutTop(graphHeight(u, p.Graph, area.W)), p.Graph)
		}
		f.showGrid(on, p.grid, area.CutTop(p.grid.height))
	}
}

// Tip is the tooltip of a thing with some figures.
func Tip(title, text words.Text, facts []engine.Fact) ui.Tip {
	tip := ui.Tip{Title: title, Text: text}
	for _, fact := range facts {
		tip.Rows = append(tip.Rows, ui.TipRow{Icon: fact.Icon, Label: fact.Label, Value: fact.Value})
	}
	return tip
}
