package sheet

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const (
	inset       = 14
	titleHeight = 48
	factHeight  = 50
	// The widths of a sheet: the least, the most of one that is not Wide, and the most of all.
	narrowest, card, widest = 372, 480, 1240
	// leastList is the room that the sections keep before the summary gives way and scrolls with them.
	leastList = 150
)

// BarRoom is the part of a panel's margin that its scroll bar takes, so that nothing shifts when the bar appears.
const BarRoom = 12

// Desk is an open engine.Desk.
type Desk struct {
	Form
	Desk engine.Desk
	// Fixed desks have no buttons to close them or to undo.
	Fixed bool
	// Odds are those of the sheet's Preview, which are not yet Fresh while they are worked out.
	Odds  engine.Odds
	Fresh bool

	sheet engine.Sheet
	asked struct {
		view  engine.View
		edits int
		ever  bool
	}
	metrics ui.Metrics
	like    float64   // the width that the content asks for; it only grows, so that controls stay put
	layouts []*Layout // of the sheet, at the widths that were asked for
	held    hold
}

// hold is the size that a page of a desk keeps while a change would move a control from under the pointer. It is 0 where it is free.
type hold struct {
	page          [2]string
	width, height float64
}

// page tells a sheet from the others that its desk may turn to.
func (d *Desk) page() (page [2]string) {
	if page[0] = d.sheet.Title.Pattern; len(d.sheet.Sections) > 0 {
		page[1] = d.sheet.Sections[0].Heading.Pattern
	}
	return page
}

// Open begins a desk, with the territory that it is about or board.None.
func Open(desk engine.Desk, site board.ID) *Desk {
	d := &Desk{Form: Form{ID: "sheet"}, Desk: desk}
	if site != board.None {
		d.Set(engine.Site, int(site))
	}
	return d
}

// Sheet is what the desk shows. The guide is asked again only when the view or the draft has changed.
func (d *Desk) Sheet(on Screen) engine.Sheet {
	u, view := on.Shell.UI, on.Table.View()
	d.settle(on.Table)
	stale := !d.asked.ever || d.asked.view != view || d.asked.edits != d.edits
	if stale {
		d.sheet = on.Table.Guide().Sheet(d.Desk.ID, d.Draft)
		d.asked.view, d.asked.edits, d.asked.ever = view, d.edits, true
	}
	if stale || d.metrics != u.Metrics() {
		d.metrics, d.layouts = u.Metrics(), nil
		d.like = max(d.like, like(u, d.sheet.Sections)+2*inset+BarRoom, u.Width(d.sheet.Title, titleStyle())+150)
		summary := 2.0 * inset
		for _, width := range d.factWidths(u) {
			summary += width + controlGap
		}
		if summary <= card || d.sheet.Wide {
			d.like = max(d.like, min(summary, 2*card))
		}
	}
	return d.sheet
}

func titleStyle() ui.Style { return ui.Title.Sized(24) }

func (d *Desk) layout(u *ui.UI, width float64) *Layout {
	for _, l := range d.layouts {
		if l.Width == width {
			return l
		}
	}
	l := Lay(u, d.sheet.Sections, width)
	d.layouts = append(d.layouts[max(0, len(d.layouts)-2):], l)
	return l
}

// Size is how much of some room the desk would like.
func (d *Desk) Size(on Screen, room ui.Rect) (width, height float64) {
	u, most := on.Shell.UI, float64(card)
	if d.Sheet(on).Wide {
		most = widest
	}
	if d.held.page != d.page() {
		d.held = hold{}
	}
	width = min(room.W, most, cmp.Or(d.held.width, max(narrowest, d.like)))
	inner := width - 2*inset
	_, buttons := d.buttons(u, inner)
	height = d.headerHeight(u, inner) + ui.Gap + d.summaryHeight(u, inner) + d.layout(u, inner).Height + d.previewHeight(u, inner) + buttons + ui.Gap
	return width, min(room.H, cmp.Or(d.held.height, height+1))
}

func subtitleStyle() ui.Style { return ui.Note.In(paint.Mix(paint.Dim, paint.Bright, 0.7)) }

func (d *Desk) headerHeight(u *ui.UI, inner float64) float64 {
	return titleHeight + u.Height(d.sheet.Note, inner, subtitleStyle())
}

func (d *Desk) warning() words.Text {
	var texts []words.Text
	if len(d.sheet.Buttons) > 0 && d.sheet.Buttons[0].Refusal == nil {
		texts = append(texts, d.sheet.Buttons[0].Warning)
	}
	if d.sheet.Preview != nil {
		texts = append(texts, d.Odds.Warnings...)
	}
	return Lines(texts...)
}

func (d *Desk) previewHeight(u *ui.UI, inner float64) float64 {
	height := WarningHeight(u, d.warning(), inner)
	if d.sheet.Preview != nil {
		height += OddsHeight(u, d.Odds, inner)
	}
	return height
}

// Show draws the desk as a panel, and gives the orders that are clicked.
func (d *Desk) Show(on Screen, r ui.Rect) Outcome {
	u, sheet, inner := on.Shell.UI, d.Sheet(on), r.W-2*inset
	u.Panel(r)
	whole := r
	d.showHeader(on, r.CutTop(d.headerHeight(u, inner)))
	r = r.Inset(inset, ui.Gap)
	places, height := d.buttons(u, inner)
	foot := r.CutBottom(height)
	if d.held = (hold{page: d.page()}); u.Hovering(whole) {
		// A desk hangs from its top, so only its buttons move as it grows. A Fixed one stands on its foot.
		if d.held.width = whole.W; d.Fixed || u.Hovering(foot) {
			d.held.height = whole.H
		}
	}
	ShowWarning(u, r.CutBottom(WarningHeight(u, d.warning(), inner)), d.warning())
	if sheet.Preview != nil {
		ShowOdds(u, r.CutBottom(OddsHeight(u, d.Odds, inner)), d.Odds, d.Fresh)
	}
	layout, summary := d.layout(u, inner), d.summaryHeight(u, inner)
	scrolls := layout.Height+summary > r.H+1
	fixed := !scrolls || r.H-summary >= leastList
	if fixed {
		d.showSummary(u, &r)
	}
	r.W += BarRoom
	u.Scroll("sheet/list/"+string(d.Desk.ID), r, func(list *ui.Rect) {
		if list.W = layout.Width; !fixed {
			d.showSummary(u, list)
		}
		d.Form.Show(on, list, layout)
	})
	d.showButtons(on, foot, places)
	return d.Outcome()
}

// Press clicks the sheet's usual button, if it has that label.
func (d *Desk) Press(on Screen, label words.Text) bool {
	buttons := d.Sheet(on).Buttons
	if len(buttons) == 0 || buttons[0].Label.Pattern != label.Pattern {
		return false
	}
	on.Shell.Warn(buttons[0].Refusal)
	d.click(on, buttons[0])
	return true
}

func (d *Desk) showHeader(on Screen, r ui.Rect) {
	u, colour := on.Shell.UI, paint.Accent
	if view := on.Table.View(); view.Seat() != engine.Neutral {
		colour = on.Table.Colour(view.Seat())
	}
	u.Banner(r, colour)
	r = r.Inset(inset, 0)
	line := r.CutTop(titleHeight-6).Moved(0, 4)
	if !d.Fixed {
		if u.Button("sheet/close", line.CutRight(32).Middle(32, 32).Moved(4, 0), ui.Button{Icon: "close", Weight: ui.Flat, Help: words.T("Close"), Key: "Esc"}) {
			d.outcome.Closed = true
		}
		undo := ui.Button{Icon: "undo", Weight: ui.Flat, Help: words.T("Undo the last order."), Key: "Ctrl+Z", Refusal: on.Table.CheckUndo()}
		if u.Button("sheet/undo", line.CutRight(32).Middle(32, 32), undo) || undo.Refusal == nil && u.Shortcut(ebiten.KeyZ) {
			on.Table.Undo()
		}
	}
	u.Labelled(line, d.Desk.Icon, d.sheet.Title, titleStyle().In(paint.White))
	u.Paragraph(&r, d.sheet.Note, subtitleStyle())
}

func footButton(c engine.Control, first bool) ui.Button {
	b := button(c)
	if b.Size = 17; first && c.Shape == engine.Push {
		if b.Key = "Enter"; b.Weight == ui.Plain {
			b.Weight = ui.Primary
		}
	}
	return b
}

// buttons places the sheet's buttons from the right, where the usual one stands.
func (d *Desk) buttons(u *ui.UI, width float64) (places []ui.Rect, height float64) {
	if len(d.sheet.Buttons) == 0 {
		return nil, 0
	}
	var widths []float64
	all := 0.0
	for _, c := range d.sheet.Buttons {
		own := max(controlWidth(u, c), u.ButtonWidth(footButton(c, false))-ui.Gap)
		widths, all = append(widths, own), all+own+80
	}
	if width < all+card/2 || width < 1.3*card {
		all = width
	}
	places, height = fill(widths, all, ui.ButtonHeight)
	for i := range places {
		places[i].X = width - places[i].Right()
	}
	return places, height + 12
}

func (d *Desk) showButtons(on Screen, foot ui.Rect, places []ui.Rect) {
	u := on.Shell.UI
	if len(places) > 0 {
		u.Rule(foot.CutTop(12).Moved(0, -2))
	}
	for i, c := range d.sheet.Buttons {
		if c.Shape != engine.Push && c.Shape != engine.Segment {
			d.showPiece(on, piece{controls: []engine.Control{c}, area: places[i].Middle(places[i].W, controlHeight)}, foot)
		} else if u.Button(d.id(c), places[i].Moved(foot.X, foot.Y), footButton(c, i == 0)) || i == 0 && c.Refusal == nil && u.Key(ebiten.KeyEnter) {
			d.click(on, c)
		}
	}
}
