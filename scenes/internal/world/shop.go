package world

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const (
	shopWidth   = 720
	wareHeight  = 40
	wareHeading = 46
)

// shop is the open list of units for sale in the selected territory.
type shop struct {
	basket engine.Force
	right  bool // it stands on the side of the screen away from its territory
}

func (s *Scene) openShop() {
	s.selection.target, s.forecast = board.None, board.None
	left := s.shopArea(s.table.Guide().Shop(s.selection.from, nil))
	s.shop = &shop{right: left.Inset(-20, -20).Overlaps(s.badge(s.selection.from))}
}

func (s *Scene) shopArea(offer engine.Shop) ui.Rect {
	return s.slot(shopWidth, float64(headerHeight+wareHeading+len(offer.Wares)*wareHeight+ui.ButtonHeight+34))
}

func (s *Scene) showShop() {
	u, at := s.ui, s.selection.from
	offer := s.table.Guide().Shop(at, s.shop.basket)
	r := s.shopArea(offer)
	if s.shop.right {
		r.X = s.stage().Right() - r.W
	}
	s.frame(r, at)
	s.side = r
	u.Panel(r)

	note := offer.Note
	if offer.Closed != nil {
		note = words.Of(offer.Closed)
	}
	corner := s.header(&r, s.table.Colour(s.table.Seat()), words.T("Buy units in {0}", s.table.Place(at)), note, 32)
	closed := s.closeButton("shop/close", corner)
	r = r.Inset(ui.Padding-6, 0)
	r.CutBottom(ui.Padding - 2)
	footer := r.CutBottom(ui.ButtonHeight).Inset(6, 0)
	u.Rule(r.CutBottom(ui.Padding))

	heading := r.CutTop(wareHeading)
	u.Scroll("shop/list", r, func(list *ui.Rect) {
		heading.W = list.W
		for i, ware := range offer.Wares {
			line := list.CutTop(wareHeight)
			if i%2 == 0 {
				u.Box(line, paint.Box{Radius: 6, Fill: paint.Fade(paint.Accent, 0.045)})
			}
			s.showWare(line, ware)
		}
	})
	s.showWareHeadings(heading, offer.Columns)

	buy := ui.Button{Label: offer.Buy.Label, Weight: ui.Primary, Help: offer.Buy.Help, Key: "Enter", Refusal: offer.Buy.Refusal}
	if size := s.shop.basket.Size(); size > 0 {
		buy.Label = words.N(size, "Buy {0} unit", "Buy {0} units")
	}
	if u.Button("shop/buy", footer.CutRight(200), buy) || buy.Refusal == nil && u.Key(ebiten.KeyEnter) {
		s.give(offer.Buy)
		closed = true
	}
	for i, work := range offer.Works {
		footer.CutRight(ui.Gap)
		if s.act(fmt.Sprint("shop/work/", i), footer.CutRight(180), work, ui.Plain) {
			s.shop.basket = nil
		}
	}
	footer.CutLeft(u.Labelled(footer, "resources", words.Int(offer.Funds-offer.Cost), ui.Number.In(paint.Action)) + ui.Gap)
	u.Text(footer, words.T("left of {0}", words.Int(offer.Funds)), ui.Note)
	if closed {
		s.shop = nil
	}
}

// wareColumns splits a line of the shop.
func wareColumns(line ui.Rect) (name, price, figures, count, most ui.Rect) {
	line = line.Inset(6, 0)
	most = line.CutRight(52)
	line.CutRight(4)
	count = line.CutRight(100)
	line.CutRight(ui.Gap)
	return line.CutLeft(176), line.CutLeft(48), line, count, most
}

func (s *Scene) showWareHeadings(line ui.Rect, columns []engine.Fact) {
	u, style := s.ui, ui.Heading.Sized(13).Centred()
	style.Spacing = 0.6
	name, price, figures, _, _ := wareColumns(line)
	u.Text(name, words.T("Unit"), ui.Heading.Sized(13))
	u.Text(price, words.T("Cost"), style)
	for i, column := range columns {
		cell := figures.Column(i, len(columns), 0).Inset(2, 0)
		u.Tip(cell, ui.Tip{Text: column.Help})
		if !column.Note.IsZero() {
			u.Text(cell.CutBottom(16).Moved(0, -6), column.Note, ui.Note.Sized(14).Centred())
		}
		u.Text(cell, column.Label, style)
	}
}

func (s *Scene) showWare(line ui.Rect, ware engine.Ware) {
	u, unit, id := s.ui, s.table.Guide().Unit(ware.Unit), fmt.Sprint("shop/unit/", ware.Unit)
	name, price, figures, count, most := wareColumns(line)
	ink, tint, gold := paint.Bright, paint.Accent, paint.Action
	if ware.Locked {
		ink, tint, gold = paint.Faint, paint.Faint, paint.Faint
	}
	u.Tip(ui.Rect{X: name.X, Y: name.Y, W: figures.Right() - name.X, H: name.H}, unitTip(unit))
	u.Icon(name.CutLeft(32), unit.Icon, 32, tint)
	name.CutLeft(ui.Gap)
	u.Text(name, unit.Name, ui.Strong.In(ink))
	u.Text(price, words.Int(ware.Price), ui.Number.Sized(20).In(gold).Centred())
	for i, figure := range unit.Figures {
		u.Text(figures.Column(i, len(unit.Figures), 0), figure, ui.Body.In(ink).Centred())
	}
	if ware.Locked {
		count.W = most.Right() - count.X
		u.Labelled(count, "lock", ware.Needs, ui.Note.In(paint.Faint).Centred())
		u.Tip(count, ui.Tip{Refusal: words.Of(ware.Limit)})
		return
	}

	had := s.shop.basket.Count(ware.Unit)
	want := u.Stepper(id, count.Inset(0, 5), ui.Stepper{Value: had, High: ware.Most, AtHigh: ware.Limit}) + u.WheelSteps(count)
	fill := ui.Button{Label: words.T("Max"), Size: 14, Help: words.T("As many as you can afford and place.")}
	if had >= ware.Most {
		fill.Refusal = ware.Limit
	}
	if u.Button(id+"/max", most.Inset(0, 5), fill) {
		want = ware.Most
	}
	s.shop.basket = s.shop.basket.With(ware.Unit, min(want, ware.Most))
}
