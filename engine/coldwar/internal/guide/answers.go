package guide

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

// mostRetreats is how many ways back fit beside the other choices.
const mostRetreats = 2

// needsDesk reports whether the question takes more than a few buttons.
func (g *guide) needsDesk() bool {
	return g.question.Topic != play.Onward || len(g.view.Retreats()) > mostRetreats || len(g.leavers()) > 0
}

// leavers are the units that could withdraw by themselves.
func (g *guide) leavers() []play.Unit {
	return those(g.view.Leavers(), func(u play.Unit) bool { return len(g.view.Refuges([]play.UnitID{u.ID})) > 0 })
}

// answers is empty where the desk has the buttons, so that none beside it can drop what was filled in.
func (g *guide) answers() []engine.Action {
	if g.needsDesk() {
		return nil
	}
	return g.onward()
}

func (g *guide) onward() []engine.Action {
	actions := []engine.Action{
		g.action(words.T("Fight on"), "attack", words.T("Fight one more round."), play.Press{}),
		g.action(words.T("Fight it out"), "skip", words.T("Fight on until one side is gone. Your cheapest units fall first, but you are asked before your last land unit does."), play.Press{ToEnd: true, Wary: true}),
	}
	for _, id := range g.view.Retreats() {
		label := words.T("Retreat to {0}", g.place(id))
		if id == board.None {
			label = words.T("Turn back")
		}
		actions = append(actions, g.action(label, "retreat", words.T("Retreat, and end the battle. Aircraft land in the non-combat move."), play.Retreat{To: id}))
	}
	return actions
}

func (g *guide) answer(draft engine.Draft) engine.Sheet {
	q := g.question
	decision, _ := engine.DecisionOf(g.view.Pending(), g.seat)
	sheet := engine.Sheet{Title: topics[q.Topic].Label, Note: decision.Prompt}
	switch usual := decision.Default.(type) {
	case play.Casualties:
		g.casualties(&sheet, draft, usual)
	case play.Consent:
		g.consent(&sheet, usual)
	case play.Retaliate:
		g.retaliation(&sheet, draft, usual)
	case play.Chase:
		units, section := g.choose(draft, g.view.Find(q.Pool))
		section.Text = g.explain(play.RuleChase)
		sheet.Sections = []engine.Section{section}
		sheet.Buttons = []engine.Control{
			button("chase", g.action(words.T("Give chase"), "helicopter", words.Text{}, play.Chase{Units: units})),
			button("stay", g.action(words.T("Let them go"), "", words.Text{}, play.Chase{})),
		}
	case play.Divert:
		section := engine.Section{Text: g.explain(play.RuleDeck), Lines: []engine.Line{g.line(g.groups(g.view.Find(q.Pool))[0])}}
		for _, id := range g.view.Diversions() {
			section.Lines = append(section.Lines, g.wayLine(id, words.T("Land"), play.Divert{To: id}))
		}
		sheet.Sections = []engine.Section{section}
	default:
		g.withdrawal(&sheet, draft)
	}
	return sheet
}

func (g *guide) wayLine(id board.ID, label words.Text, order engine.Order) engine.Line {
	return engine.Line{Icon: "retreat", Label: g.place(id), Place: &id, Controls: []engine.Control{g.push(order.OrderKind(), int(id), label, words.Text{}, order)}}
}

// choose has a counter for each group of some units, with all of them filled in.
func (g *guide) choose(draft engine.Draft, units []play.Unit) (chosen []play.UnitID, section engine.Section) {
	for _, like := range g.groups(units) {
		field, line := engine.Field{Name: "take", Index: int(like.ID)}, g.line(like)
		count := max(0, min(draft.Number(field, len(like.units)), len(like.units)))
		line.Controls = []engine.Control{{Shape: engine.Counter, Field: field, Value: count, High: len(like.units)}}
		chosen, section.Lines = append(chosen, play.IDs(like.units[:count])...), append(section.Lines, line)
	}
	return chosen, section
}

func (g *guide) withdrawal(sheet *engine.Sheet, draft engine.Draft) {
	var retreats engine.Section
	if g.question.Topic == play.Onward {
		sheet.Preview = play.Press{}
		for _, action := range g.onward() {
			if retreat, ok := action.Order.(play.Retreat); ok && retreat.To != board.None {
				retreats.Heading, retreats.Lines = words.T("All fall back"), append(retreats.Lines, g.wayLine(retreat.To, words.T("Retreat"), retreat))
			} else {
				sheet.Buttons = append(sheet.Buttons, guidekit.Push(engine.Field{Name: "onward", Index: len(sheet.Buttons)}, action))
			}
		}
	} else {
		sheet.Buttons = []engine.Control{button("stay", g.action(words.T("Stay and fight"), "shield", words.Text{}, play.Withdraw{}))}
	}
	units, section := g.choose(draft, g.leavers())
	switch {
	case g.question.Topic == play.HitAndRun:
		section.Text = joined(" ", g.explain(play.RuleHitAndRun), g.cause().Text)
	case g.question.Topic == play.Dive:
		section.Text = g.explain(play.RuleSubs)
	case len(section.Lines) > 0:
		section.Heading = words.T("Only these leave")
	}
	if len(units) > 0 {
		for _, id := range g.view.Refuges(units) {
			section.Lines = append(section.Lines, g.wayLine(id, words.T("Slip away"), play.Withdraw{Units: units, To: id}))
		}
	}
	sheet.Sections = []engine.Section{retreats, section}
}

func (g *guide) consent(sheet *engine.Sheet, usual play.Consent) {
	q := g.question
	yes, no, rule := words.T("Agree"), words.T("Refuse"), play.RuleJoint
	switch q.Topic {
	case play.Intercept:
		yes, no, rule = words.T("Intercept"), words.T("Stay down"), play.RuleIntercept
	case play.Satellites:
		rule = play.RuleSatellites
	case play.Boarding:
		rule = play.RuleCargo
	default:
	}
	section := engine.Section{Text: g.explain(rule)}
	for _, like := range g.groups(g.view.Find(slices.Concat(q.Pool, those(q.Move.Units, func(id play.UnitID) bool { return !slices.Contains(q.Pool, id) })))) {
		line := g.line(like)
		line.Note = g.place(like.Space)
		section.Lines = append(section.Lines, line)
	}
	var flight engine.Section
	for _, like := range g.groups(g.view.Find(q.Quarry)) {
		line := g.line(like)
		line.Note = words.T("bound for {0}", g.place(like.Space))
		flight.Heading, flight.Lines = words.T("The enemy's flight"), append(flight.Lines, line)
	}
	if g.rules.Has(q.Space) && q.Topic != play.Boarding {
		sheet.Site = &q.Space
	}
	sheet.Sections = []engine.Section{section, flight}
	sheet.Buttons = []engine.Control{
		button("yes", g.action(yes, "check", words.Text{}, play.Consent{Yes: true})), button("no", g.action(no, "close", words.Text{}, play.Consent{})),
	}
	if !usual.Yes {
		slices.Reverse(sheet.Buttons)
	}
}

func (g *guide) retaliation(sheet *engine.Sheet, draft engine.Draft, usual play.Retaliate) {
	open, section := g.view.ReplyTargets(), engine.Section{Text: g.explain(play.RuleEasternReply)}
	slices.SortStableFunc(open, func(a, b board.ID) int {
		return cmp.Or(guidekit.Bit(slices.Contains(usual.Targets, b))-guidekit.Bit(slices.Contains(usual.Targets, a)), len(g.view.In(b))-len(g.view.In(a)))
	})
	var order play.Retaliate
	worth := 0
	for _, id := range open {
		field, line := engine.Field{Name: "target", Index: int(id)}, g.targetLine(id)
		tick := guidekit.Tick(field, words.Text{}, words.Text{}, draft.Flag(field, slices.Contains(usual.Targets, id)))
		if tick.On {
			order.Targets, worth = append(order.Targets, id), worth+g.view.Spaces[id].Value
		}
		for _, other := range open {
			if g.seat != data.USA && other != id { // the East has one missile
				tick.Sets[engine.Field{Name: field.Name, Index: int(other)}] = 0
			}
		}
		at := len(section.Lines)
		if line.Controls = []engine.Control{tick}; id == draft.Site() {
			line.Tone, at = engine.Good, 0
		}
		section.Lines = slices.Insert(section.Lines, at, line)
	}
	if g.seat == data.USA {
		section.Text = g.explain(play.RuleUSReply)
		sheet.Summary = []engine.Fact{{Icon: "target", Label: words.T("Worth of the targets"), Value: words.T("{0}/{1}", words.Int(worth), words.Int(g.question.Budget))}}
	}
	sheet.Sites = sites(open, true)
	if sheet.Sections = []engine.Section{section}; len(order.Targets) > 0 {
		sheet.Buttons = []engine.Control{button("fire", g.action(words.T("Fire"), "missile", words.Text{}, order))}
	}
	sheet.Buttons = append(sheet.Buttons, button("hold", g.action(words.T("Hold fire"), "", words.Text{}, play.Retaliate{})))
}
