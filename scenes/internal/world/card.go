package world

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const (
	cardWidth    = 344
	headerHeight = 66
	factsHeight  = 80
	errandHeight = 36
	armyHeading  = 36
)

// stage is the room for panels. Its margin is narrower on a small screen, where they would touch the land.
func (s *Scene) stage() ui.Rect {
	area, margin := s.ui.Screen, float64(ui.Margin)
	if area.W < 1900 {
		margin = 12
	}
	area.CutTop(topBarHeight)
	return area.Inset(margin, margin)
}

// slot is where a side panel of some size stands: in the bottom left corner.
func (s *Scene) slot(width, height float64) ui.Rect {
	area := s.stage()
	area.W = min(area.W, width)
	return area.CutBottom(min(area.H, height))
}

// header tops a panel, and returns the room that is left on its first line.
func (s *Scene) header(panel *ui.Rect, colour color.RGBA, title, subtitle words.Text, reserved float64) ui.Rect {
	u, area := s.ui, panel.CutTop(headerHeight)
	u.Banner(area, colour)
	area = area.Inset(ui.Padding, 0)
	area.CutTop(8)
	line := area.CutTop(34)
	corner := line.CutRight(reserved)
	u.Text(line, title, ui.Title.Sized(26))
	u.Text(area.CutTop(18), subtitle, ui.Note.In(paint.Mix(paint.Dim, paint.Bright, 0.7)))
	return corner
}

func (s *Scene) closeButton(id string, corner ui.Rect) bool {
	return s.ui.Button(id, corner.Middle(32, 32).Moved(6, 0), ui.Button{Icon: "close", Weight: ui.Flat, Help: words.T("Close"), Key: "Esc"})
}

const tileColumns = 3

// tileHeight is smaller for an army that needs several rows of tiles.
func tileHeight(stacks int) float64 {
	if stacks <= tileColumns {
		return 84
	}
	return 44
}

func (s *Scene) showCard(id board.ID) {
	u, territory, card := s.ui, s.territories[id], s.table.Guide().Card(id)
	selected := id == s.selection.from
	own := territory.Owner == s.table.Seat() && territory.Owner != engine.Neutral && s.turns() > 0

	columns, tile := tileColumns, tileHeight(len(territory.Units))
	rows := (len(territory.Units) + columns - 1) / columns
	height := headerHeight + factsHeight + armyHeading + float64(rows)*(tile+ui.Gap) + 10
	if !card.Warning.Value.IsZero() {
		height += 32
	}
	if card.Errand != nil {
		height += errandHeight
	}
	if selected {
		height += ui.ButtonHeight + 16
	}
	r := s.slot(cardWidth, height)
	if selected {
		ids := []board.ID{id, board.None}
		for _, target := range s.selection.targets {
			if !target.Distant {
				ids = append(ids, target.ID)
			}
		}
		s.frame(r, ids...)
	} else if in := u.Input(); r.Contains(in.X, in.Y) {
		// The card would cover the very place that it describes.
		r.X = s.stage().Right() - r.W
		r.Y -= footerHeight + ui.Gap
	}
	u.Panel(r)

	owner := card.Owner
	if own {
		owner = words.T("Yours")
	}
	corner := s.header(&r, s.table.Colour(territory.Owner), s.table.Place(id), words.T("{0} · {1}", owner, card.Region), 70)
	u.Labelled(corner, card.Yield.Icon, card.Yield.Value, ui.Number.Sized(22).In(paint.Action).Right())
	u.Tip(corner, ui.Tip{Text: card.Yield.Help})

	r = r.Inset(ui.Padding, 0)
	s.showFacts(r.CutTop(factsHeight), slices.Concat(card.Conditions, card.Outlook))
	if warning := card.Warning; !warning.Value.IsZero() {
		line := r.CutTop(32).Moved(0, -4)
		u.Labelled(line, warning.Icon, warning.Value, ui.Strong.Sized(17).In(ui.Tint(warning.Icon)))
		u.Tip(line, ui.Tip{Text: warning.Help})
	}
	if errand := card.Errand; errand != nil {
		line := r.CutTop(errandHeight).Inset(0, 4).Moved(0, -4)
		if selected {
			s.act("card/halt", line.CutRight(90), errand.Cancel, ui.Plain)
		}
		u.Labelled(line, "move", errand.Text, ui.Strong.Sized(16))
	}
	u.Rule(r.CutTop(1))
	r.CutBottom(9)
	if selected {
		s.showCardButtons(id, r.CutBottom(ui.ButtonHeight+16).Inset(0, 8), card, own)
	}
	s.showArmy(id, r, selected && len(s.selection.ready) > 0)
}

func (s *Scene) showFacts(area ui.Rect, facts []engine.Fact) {
	u := s.ui
	for i, fact := range facts {
		cell := area.Column(i, max(3, len(facts)), ui.Gap).Inset(0, 8)
		u.Tip(cell, ui.Tip{Text: fact.Help})
		u.Text(cell.CutTop(22), fact.Label, ui.Heading)
		u.Icon(cell.CutLeft(26), fact.Icon, 26, ui.Tint(fact.Icon))
		cell.CutLeft(6)
		u.Text(cell.CutTop(22), fact.Value, ui.Strong.Sized(17))
		u.Text(cell.CutTop(18), fact.Note, ui.Note.Sized(15))
	}
}

func unitTip(unit engine.Unit) ui.Tip {
	tip := ui.Tip{Title: unit.Name, Text: unit.Role}
	for _, detail := range unit.Details {
		tip.Rows = append(tip.Rows, ui.TipRow{Label: detail.Label, Value: detail.Value})
	}
	return tip
}

// showArmy sets a tile for each stack. While choosing, a click takes a stack or leaves it, and the wheel counts.
func (s *Scene) showArmy(id board.ID, area ui.Rect, choosing bool) {
	u, sel, units := s.ui, &s.selection, s.territories[id].Units
	heading := area.CutTop(armyHeading - 1)
	if choosing {
		s.showBulkButtons("card", heading.CutRight(196).Inset(0, 5), sel.ready)
		u.Text(heading, words.T("Send {0} of {1}", words.Int(sel.chosen.Size()), words.Int(units.Size())), ui.Heading)
	} else {
		u.Text(heading, words.T("Army"), ui.Heading)
		u.Text(heading, words.N(units.Size(), "{0} unit", "{0} units"), ui.Note.Right())
	}

	columns, height := tileColumns, tileHeight(len(units))
	u.Scroll("card/army", area, func(list *ui.Rect) {
		var line ui.Rect
		for i, stack := range units {
			if i%columns == 0 {
				line = list.CutTop(height + ui.Gap)
				line.H = height
			}
			s.showTile(line.Column(i%columns, columns, ui.Gap), stack, choosing)
		}
	})
}

func (s *Scene) showTile(r ui.Rect, stack engine.Stack, choosing bool) {
	u, sel, unit := s.ui, &s.selection, s.table.Guide().Unit(stack.Unit)
	tip, count, ink := unitTip(unit), words.Int(stack.Count), paint.Bright
	touch, chosen := ui.Touch{Hovered: u.Hovering(r)}, 0
	if choosing {
		ready := sel.ready.Count(stack.Unit)
		touch, chosen = u.Touch(fmt.Sprint("card/unit/", stack.Unit), r, ready == 0), sel.chosen.Count(stack.Unit)
		if touch.Clicked && chosen > 0 {
			chosen = 0
		} else if touch.Clicked {
			chosen = ready
		}
		chosen = max(0, min(ready, chosen+u.WheelSteps(r)))
		sel.chosen = sel.chosen.With(stack.Unit, chosen)
		switch {
		case ready == 0:
			tip.Refusal, ink = words.T("These have moved or are new. They act again next turn."), paint.Faint
		case chosen == 0:
			ink = paint.Dim
		}
		if chosen < stack.Count && ready > 0 {
			count = words.T("{0}/{1}", words.Int(chosen), count)
		}
	}
	u.Tile(r, chosen > 0)
	u.Explain(touch, r, tip)

	icon := 30.0
	if r.H > 60 {
		u.Text(r.CutBottom(30).Inset(4, 0).Moved(0, -2), unit.Name, ui.Note.In(ink).Centred())
		r, icon = r.Moved(0, 4), 40
	}
	r = r.Inset(6, 0)
	size := icon*0.3 + 13
	// A long count takes room from the icon.
	icon = max(16, min(icon, r.W-3-u.Width(count, ui.Number.Sized(size))*0.8))
	u.Icon(r.CutLeft(icon), unit.Icon, icon, paint.Mix(ink, paint.Accent, 0.5*float64(ink.R)/0xFF))
	r.CutLeft(3)
	u.Text(r, count, ui.Number.Sized(size).In(ink).Centred())
}

// showBulkButtons chooses all of a force, half, all but one, or none.
func (s *Scene) showBulkButtons(id string, r ui.Rect, able engine.Force) {
	usual := s.usualPart(able)
	var half, allButOne engine.Force
	for _, stack := range usual {
		half = half.With(stack.Unit, (stack.Count+1)/2)
	}
	if len(usual) > 0 {
		allButOne = usual.With(usual[0].Unit, usual[0].Count-1)
	}
	for i, bulk := range []struct {
		label, help words.Text
		force       engine.Force
	}{
		{words.T("None"), words.T("Choose no units."), nil},
		{words.T("Half"), words.T("Choose half of each kind."), half},
		{words.T("Keep 1"), words.T("Leave one unit behind."), allButOne},
		{words.T("All"), words.T("Choose every fighting unit."), usual},
	} {
		if s.ui.Button(fmt.Sprint(id, "/bulk/", i), r.Column(i, 4, 3), ui.Button{Label: bulk.label, Help: bulk.help, Size: 13}) {
			s.selection.chosen = bulk.force
		}
	}
}

func (s *Scene) showCardButtons(id board.ID, r ui.Rect, card engine.Card, own bool) {
	u := s.ui
	forecast := ui.Button{Icon: "rain", Help: words.T("The forecast. A double click on any country shows it too."), Key: "F"}
	area := r.CutRight(r.H)
	if !own && len(card.Actions) == 0 {
		area, forecast.Label = ui.Rect{X: r.X, Y: r.Y, W: r.W + r.H, H: r.H}, words.T("Forecast")
	}
	r.CutRight(ui.Gap)
	if own {
		s.showMarchButton(r.CutRight(r.H))
		r.CutRight(ui.Gap)
		shop := s.table.Guide().Shop(id, nil)
		for i, work := range shop.Works {
			s.act(fmt.Sprint("card/work/", i), r.CutRight(r.H), engine.Action{
				Icon: work.Icon, Help: words.Join("\n", work.Label, work.Help), Order: work.Order, Refusal: work.Refusal,
			}, ui.Plain)
			r.CutRight(ui.Gap)
		}
		buy := ui.Button{Label: words.T("Buy units"), Weight: ui.Chosen, Help: shop.Note, Key: "B", Refusal: shop.Closed}
		if u.Button("card/buy", r, buy) || shop.Closed == nil && u.Key(ebiten.KeyB) {
			s.openShop()
		}
	} else {
		for i, action := range card.Actions {
			s.act(fmt.Sprint("card/action/", i), r.Column(i, len(card.Actions), ui.Gap), action, ui.Primary)
			if i == 0 && action.Refusal == nil && u.Key(ebiten.KeyEnter) {
				s.table.Submit(action.Order)
			}
		}
	}
	if u.Button("card/forecast", area, forecast) {
		s.forecast = id
	}
}

func (s *Scene) showMarchButton(r ui.Rect) {
	march := ui.Button{Icon: "move", Key: "M", Help: words.T("March: send the units to a distant country of yours, over several turns.")}
	if s.selection.marching {
		march.Weight = ui.Chosen
	}
	if !s.selection.canMarch {
		march.Refusal = words.Errorf("No unit here has a way of several turns to go.")
	}
	if s.ui.Button("card/march", r, march) || march.Refusal == nil && s.ui.Key(ebiten.KeyM) {
		s.setMarching(!s.selection.marching)
	}
}
