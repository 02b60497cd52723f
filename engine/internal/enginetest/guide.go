package enginetest

import (
	"reflect"
	"regexp"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
)

// checkGuide presses every button that a screen could show for a view.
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
	if engagement := guide.Engagement(); engagement != nil {
		r.accept(view, engagement.Next, "Engagement")
	}
	sample := board.ID(r.dice.Below(r.Rules.Board().Len()))
	for id := range r.Rules.Board().All {
		territory, card := guide.Territory(id), guide.Card(id)
		r.checkActions(view, "Card", card.Actions...)
		if card.Errand != nil {
			r.checkActions(view, "Errand", card.Errand.Cancel)
		}
		r.checkTargets(view, guide, id, territory.Ready)
		if id == sample || territory.Owner == view.Seat() && view.Seat() != engine.Neutral && r.dice.Chance(1, 4) {
			r.checkTexts(card, guide.Forecast(id))
			r.checkShop(view, guide, id)
			for _, stack := range territory.Units {
				r.checkTexts(guide.Unit(stack.Unit))
				r.checkTargets(view, guide, id, engine.Force{stack})
			}
		}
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

// checkTargets requires an order for each target, with the dial at one end or the other.
func (r *run) checkTargets(view engine.View, guide engine.Guide, from board.ID, force engine.Force) {
	for _, target := range guide.Targets(from, force) {
		plan := engine.Plan{From: from, To: target.ID, Force: force, Distant: target.Distant}
		low := guide.Propose(plan)
		high := low
		if plan.Dial = low.Dial.Max; plan.Dial > 0 {
			high = guide.Propose(plan)
			r.checkActions(view, "Propose", high.Action)
		}
		r.checkActions(view, "Propose", low.Action)
		r.require(low.Refusal == nil || high.Refusal == nil, Offered, "%+v is aimed at a target, and refused: %v", plan, high.Refusal)
		r.require(low.Hostile == target.Hostile, Agreed, "Targets and Propose differ on whether %+v is hostile", plan)
	}
}

// checkShop fills a basket, and requires each ware's limit to be the true one.
func (r *run) checkShop(view engine.View, guide engine.Guide, at board.ID) {
	var basket engine.Force
	for range 2 {
		shop := guide.Shop(at, basket)
		r.checkTexts(shop)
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

func (r *run) checkStory(guide engine.Guide, event engine.Event) {
	story := guide.Tell(event)
	text := story.Text.String()
	r.require(text != "" && text != event.EventKind(), Told, "there is no story for %#v", event)
	for _, id := range []board.ID{story.From, story.To} {
		r.require(id == board.None || r.Rules.Board().Has(id), Told, "the story of %#v is set off the board", event)
	}
	r.checkTexts(story)
}

var placeholder = regexp.MustCompile(`\{\d+\}`)

// checkText requires an argument for each placeholder, in the plural too.
func (r *run) checkText(text words.Text) {
	if !text.Verbatim {
		for _, found := range placeholder.FindAllString(text.Pattern+text.Plural, -1) {
			r.require(len(found) == len("{0}") && int(found[1]-'0') < len(text.Args), Told, "nothing fills %s in %q", found, text.Pattern)
		}
	}
	for _, arg := range text.Args {
		r.checkText(arg)
	}
}

// checkTexts finds every text and error in some values.
func (r *run) checkTexts(values ...any) {
	for _, value := range values {
		r.findTexts(reflect.ValueOf(value))
	}
}

func (r *run) findTexts(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		r.findTexts(v.Elem())
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			r.findTexts(v.Index(i))
		}
	case reflect.Struct:
		if text, ok := reflect.TypeAssert[words.Text](v); ok {
			r.checkText(text)
			return
		}
		for i := range v.NumField() {
			if field := v.Field(i); field.CanInterface() {
				r.findTexts(field)
			}
		}
	}
}
