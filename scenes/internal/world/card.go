package world

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/sheet"
)

const (
	buttonRow = ui.ButtonHeight + ui.Gap
)

// cardTools are the buttons of a card that the screen provides, each where the rule set has a use for it.
type cardTools struct {
	shop            engine.Shop
	march, forecast bool
}

func (t cardTools) any() bool { return len(t.shop.Wares) > 0 || t.march || t.forecast }

func (s *Scene) hasForecast(id board.ID) bool {
	return id != board.None && len(s.table.Guide().Forecast(id).Periods) > 0
}

func (s *Scene) showCard(id board.ID) {
	const inner = cardWidth - 2*ui.Padding
	u, territory, card := s.ui, s.territories[id], s.table.Guide().Card(id)
	selected := id == s.selection.from
	own := territory.Owner == s.table.Seat() && territory.Owner != engine.Neutral && s.turns() > 0
	if own {
		card.Owner = words.T("Yours")
	}
	var tools cardTools
	if selected {
		if tools = (cardTools{march: s.selection.canMarch, forecast: s.hasForecast(id)}); own {
			tools.shop = s.table.Guide().Shop(id, nil)
		}
	} else {
		card.Actions, card.Sections = nil, nil
	}
	army, subtitle, sections := s.muster(territory), dotted(card.Owner, card.Region), sheet.Lay(u, card.Sections, inner)
	actions, buttons := s.actionRows(card.Actions, inner), 0.0
	if buttons = float64(len(actions) * buttonRow); tools.any() {
		buttons += buttonRow
	}
	height := s.tallHeader(subtitle, cardWidth) + s.conditionsHeight(card, inner) + armyHeading + army.height() + sections.Height + buttons + 17
	if territory.Unseen {
		height += estimateHeight
	}
	r := s.placeCard(id, height)
	u.Panel(r)
	s.showCardHeader(&r, id, card.Yield, subtitle)

	r = r.Inset(ui.Padding, 0)
	r.CutBottom(16)
	foot := r.CutBottom(buttons)
	// On a small screen the conditions scroll with the army, which would otherwise have no room.
	cramped := r.H-s.conditionsHeight(card, inner) < 180 && height > s.side.H
	choosing := selected && len(s.selection.ready) > 0
	head := func(list *ui.Rect) {
		s.showConditions(list, card, selected)
		s.showArmyHeading(list.CutTop(armyHeading), id, choosing)
	}
	if !cramped {
		head(&r)
	}
	u.Scroll("card/army", r, func(list *ui.Rect) {
		if cramped {
			head(list)
		}
		if territory.Unseen {
			s.showEstimate(list.CutTop(estimateHeight))
		}
		s.showArmy(list, army, choosing)
		if list.W < inner {
			sections = sheet.Lay(u, card.Sections, list.W)
		}
		s.cardForm.Draft = engine.Draft{}
		s.cardForm.Show(s.screen(), list, sections)
	})
	s.showActions(&foot, actions, own)
	if tools.any() {
		s.showCardTools(id, foot.CutBottom(ui.ButtonHeight), tools)
	}
	s.followForm(&s.cardForm)
}

// followForm acts on what was done in the sections of a card or an order.
func (s *Scene) followForm(form *sheet.Form) {
	outcome := form.Outcome()
	s.office.lit = outcome.Pointed
	s.follow(outcome)
}

func (s *Scene) placeCard(id board.ID, height float64) ui.Rect {
	r := s.sideSlot(cardWidth, height)
	if id == s.selection.from {
		ids := []board.ID{id, board.None}
		for _, target := range s.selection.targets {
			if !target.Distant {
				ids = append(ids, target.ID)
			}
		}
		// Aircraft reach half of the world, which the map should not chase.
		const nearest = 12
		r = s.dodge(&s.selection.cardBerth, r, ids[:min(len(ids), nearest)]...)
	} else if in := s.ui.Input(); r.Contains(in.X, in.Y) {
		// The card would cover the very place that it describes.
		r.X = s.stage().Right() - r.W
		r.Y = max(s.stage().Y, r.Y-footerHeight-ui.Gap)
	}
	return r
}

func (s *Scene) showCardHeader(r *ui.Rect, id board.ID, yield engine.Fact, subtitle words.Text) {
	u, style, reserved := s.ui, ui.Number.Sized(22).In(paint.Action).Right(), 0.0
	if !yield.Value.IsZero() {
		reserved = min(140, max(70, u.Width(yield.Value, style)+42))
	}
	corner := s.header(r, s.table.Colour(s.territories[id].Owner), s.table.Place(id), subtitle, reserved)
	if reserved > 0 {
		u.Labelled(corner, yield.Icon, yield.Value, style)
		u.Tip(corner, ui.Tip{Title: yield.Label, Text: yield.Help})
	}
}

// actionRows puts two buttons on a row where both have room.
func (s *Scene) actionRows(actions []engine.Action, width float64) (rows [][]engine.Action) {
	short := func(a engine.Action) bool {
		return s.ui.ButtonWidth(ui.Button{Label: a.Label, Icon: a.Icon})*0.8 <= width/2
	}
	for len(actions) > 0 {
		n := 1
		if len(actions) > 1 && short(actions[0]) && short(actions[1]) {
			n = 2
		}
		rows, actions = append(rows, actions[:n]), actions[n:]
	}
	return rows
}

// showActions makes the only thing to do in another's territory the usual one.
func (s *Scene) showActions(foot *ui.Rect, rows [][]engine.Action, own bool) {
	index, weight := 0, ui.Plain
	if !own && len(rows) == 1 && len(rows[0]) == 1 {
		if weight = ui.Primary; rows[0][0].Refusal == nil && s.ui.Key(ebiten.KeyEnter) {
			s.give(rows[0][0])
		}
	}
	for _, row := range rows {
		line := foot.CutTop(buttonRow)
		line.CutTop(ui.Gap)
		for i, action := range row {
			s.act(fmt.Sprint("card/action/", index), line.Column(i, len(row), ui.Gap), action, weight)
			index++
		}
	}
}

// showCardTools gives the whole row to the last button, and a square to each before it.
func (s *Scene) showCardTools(id board.ID, r ui.Rect, tools cardTools) {
	u, sells := s.ui, len(tools.shop.Wares) > 0
	place := func(button *ui.Button, label words.Text, last bool) ui.Rect {
		if last {
			button.Label = label
			return r
		}
		defer r.CutRight(ui.Gap)
		return r.CutRight(r.H)
	}
	if tools.forecast {
		forecast := ui.Button{Icon: "rain", Help: words.T("The forecast. A double click on the map shows it too."), Key: "F"}
		if area := place(&forecast, words.T("Forecast"), !sells && !tools.march); u.Button("card/forecast", area, forecast) {
			s.forecast = id
		}
	}
	if tools.march {
		march := ui.Button{Icon: "move", Key: "M", Help: words.T("March: send the units a long way, over several turns.")}
		if s.selection.marching {
			march.Weight = ui.Chosen
		}
		if area := place(&march, words.T("March"), !sells); u.Button("card/march", area, march) || u.Key(ebiten.KeyM) {
			s.setMarching(!s.selection.marching)
		}
	}
	if !sells {
		return
	}
	for i, work := range tools.shop.Works {
		work.Label, work.Help = words.Text{}, sheet.Lines(work.Label, work.Help)
		s.act(fmt.Sprint("card/work/", i), r.CutRight(r.H), work, ui.Plain)
		r.CutRight(ui.Gap)
	}
	buy := ui.Button{Label: words.T("Buy units"), Weight: ui.Chosen, Help: tools.shop.Note, Key: "B", Refusal: tools.shop.Closed}
	if u.Button("card/buy", r, buy) || buy.Refusal == nil && u.Key(ebiten.KeyB) {
		s.openShop()
	}
}
