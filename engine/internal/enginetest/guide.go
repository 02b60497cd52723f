package enginetest

import (
	"context"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/words"
)

// How much of a large board one look takes in.
const (
	mostSpaces  = 60
	mostArmies  = 12
	mostTargets = 8
)

// checkGuide presses the buttons that a screen could show for a view.
func (r *run) checkGuide(view engine.View) {
	guide := r.guide(view)
	day, time := guide.Clock()
	r.checkTexts(day, time, guide.Gauges(), guide.Idle(), guide.Engagement(), view.Status().Outcome)
	for seat := range r.setup.Players {
		r.checkTexts(guide.Standing(engine.Seat(seat)))
	}
	r.checkActions(view, "Choices", guide.Choices()...)
	r.checkActions(view, "Resign", guide.Resign())
	for _, petition := range guide.Petitions() {
		r.checkTexts(petition)
		r.checkActions(view, "Petitions", petition.Accept)
	}
	due := r.checkClerk(view, guide)
	if engagement := guide.Engagement(); engagement != nil {
		r.checkPlaces("Engagement", engagement.From, engagement.To)
		if engagement.Next != nil {
			r.accept(view, engagement.Next, "Engagement")
			r.checkOdds(guide, engagement.Next)
		}
		open := slices.ContainsFunc(guide.Choices(), func(a engine.Action) bool { return a.Refusal == nil })
		r.require(due || open, Offered, "seat %d has a battle to answer, and no desk or choice for it", view.Seat())
	}
	armies := 0
	for i, id := range sample(r, slices.Collect(r.Rules.Board().All), mostSpaces) {
		territory, card := guide.Territory(id), guide.Card(id)
		r.checkActions(view, "Card", card.Actions...)
		if card.Errand != nil {
			r.checkActions(view, "Errand", card.Errand.Cancel)
		}
		r.require(slices.Equal(territory.Ready, territory.Ready.Within(territory.Units)), Agreed, "%v are ready in %d, where %v stand", territory.Ready, id, territory.Units)
		if len(territory.Ready) > 0 {
			armies++
		}
		if len(territory.Ready) == 0 || armies <= mostArmies {
			r.checkTargets(view, guide, id, territory.Ready)
		}
		if i == 1 || territory.Owner == view.Seat() && view.Seat() != engine.Neutral && r.dice.Chance(1, 4) {
			r.checkTexts(card, guide.Forecast(id))
			r.checkControls(view, "Card", r.controls("Card", card.Sections))
			r.checkShop(view, guide, id)
			for _, stack := range sample(r, territory.Units, mostTargets) {
				r.checkTexts(guide.Unit(stack.Unit))
				r.checkTargets(view, guide, id, engine.Force{stack})
			}
		}
	}
}

// sample returns the first item and some others, in random order.
func sample[T any](r *run, items []T, most int) []T {
	if len(items) < 2 {
		return items
	}
	items = slices.Clone(items)
	dice.Shuffle(&r.dice, items[1:])
	return items[:min(most, len(items))]
}

func (r *run) checkPlaces(source string, ids ...board.ID) {
	for _, id := range ids {
		r.require(id == board.None || r.Rules.Board().Has(id), Told, "%s names %d, which is off the board", source, id)
	}
}

func (r *run) checkActions(view engine.View, source string, actions ...engine.Action) {
	for _, action := range actions {
		r.checkText(action.Label)
		r.checkText(action.Help)
		r.checkText(words.Of(action.Refusal))
		if action.Refusal == nil {
			r.accept(view, action.Order, source)
		} else if action.Order != nil {
			r.require(r.agree(view, action.Order) != nil, Agreed, "%s disables %#v, which the game accepts", source, action.Order)
		}
	}
}

// checkTargets requires an order for each target, with the dial at one end or
// the other, or after some clicks in the proposal's sections.
func (r *run) checkTargets(view engine.View, guide engine.Guide, from board.ID, force engine.Force) {
	for i, target := range sample(r, guide.Targets(from, force), mostTargets) {
		plan := engine.Plan{From: from, To: target.ID, Force: force, Distant: target.Distant}
		low := r.propose(view, guide, plan)
		r.require(low.Hostile == target.Hostile, Agreed, "Targets and Propose differ on whether %+v is hostile", plan)
		given := low.Refusal == nil
		if plan.Dial = low.Dial.Max; plan.Dial > 0 {
			given = r.propose(view, guide, plan).Refusal == nil || given
		}
		if i == 0 || !given {
			r.fillIn(view, "Propose", engine.Draft{}, &given, func(draft engine.Draft) []engine.Control {
				plan.Draft = draft
				proposal := r.propose(view, guide, plan)
				r.checkTexts(proposal)
				given = given || proposal.Refusal == nil
				return r.controls("Propose", proposal.Sections)
			})
		}
		r.require(given, Offered, "%+v is aimed at a target, and refused: %v", plan, low.Refusal)
		if low.Hostile && low.Refusal == nil && r.checkOdds(guide, low.Order) {
			if duel := guide.Duel(plan); duel != nil {
				r.checkDuel(*duel)
			}
		}
	}
}

func (r *run) propose(view engine.View, guide engine.Guide, plan engine.Plan) engine.Proposal {
	proposal := guide.Propose(plan)
	r.checkActions(view, "Propose", proposal.Action)
	if proposal.Other != nil {
		r.checkActions(view, "Propose", *proposal.Other)
	}
	r.checkPlaces("Propose", slices.Concat(proposal.Route, proposal.Origins)...)
	return proposal
}

// checkOdds works out only the first of each kind of order in a game, since
// odds take a while. It reports whether it did.
func (r *run) checkOdds(guide engine.Guide, order engine.Order) bool {
	if r.previewed[order.OrderKind()] {
		return false
	}
	r.previewed[order.OrderKind()] = true
	odds := guide.Odds(context.Background(), order)
	r.checkTexts(odds)
	for _, chance := range slices.Concat(odds.Chances, odds.Risks) {
		r.checkChance(chance.Label, chance.P)
	}
	return true
}

func (r *run) checkChance(label words.Text, p float64) {
	const rounding = 1e-9
	r.require(p >= -rounding && p <= 1+rounding, Told, "the chance %q is %v", label, p)
}

// checkShop fills a basket, and requires each ware's limit to be the true one.
func (r *run) checkShop(view engine.View, guide engine.Guide, at board.ID) {
	var basket engine.Force
	for range 2 {
		shop := guide.Shop(at, basket)
		r.checkTexts(shop)
		if len(shop.Wares)+len(shop.Works) == 0 && shop.Buy.Label.IsZero() {
			return
		}
		r.checkActions(view, "Shop", append(shop.Works, shop.Buy)...)
		var open []engine.Ware
		for _, ware := range shop.Wares {
			if ware.Most > 0 {
				open = append(open, ware)
			}
		}
		if len(open) == 0 {
			return
		}
		ware := open[r.dice.Below(len(open))]
		full, over := guide.Shop(at, basket.With(ware.Unit, ware.Most)).Buy, guide.Shop(at, basket.With(ware.Unit, ware.Most+1)).Buy
		r.require(full.Refusal == nil, Offered, "the shop offers %+v on top of %v: %v", ware, basket, full.Refusal)
		r.require(over.Refusal != nil, Agreed, "the shop sells more than %+v on top of %v", ware, basket)
		r.checkActions(view, "Shop", full, over)
		basket = basket.With(ware.Unit, r.dice.Between(1, ware.Most))
	}
}
