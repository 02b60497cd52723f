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

var payField = engine.Field{Name: "pay"}

func (g *guide) Targets(from board.ID, force engine.Force) (targets []engine.Target) {
	ready := g.ready(from)
	var samples []play.Unit
	for _, like := range g.groups(g.pick(ready, force)) {
		samples = append(samples, like.Unit)
	}
	reached, lifted := make([]bool, g.rules.Len()), make([]bool, g.rules.Len())
	for _, u := range samples {
		for _, id := range g.view.Reach([]play.UnitID{u.ID}) {
			reached[id] = reached[id] || g.timely(u, id)
		}
	}
	if slices.ContainsFunc(samples, func(u play.Unit) bool { return u.Kind.Land() }) {
		for _, carrier := range g.groups(those(ready, lifts)) {
			for id, cost := range g.view.FlightCosts(carrier.Unit) {
				lifted[id] = lifted[id] || cost != board.Unreachable && g.timely(carrier.Unit, board.ID(id))
			}
		}
	}
	for id := range g.rules.All {
		works := func(m mission) bool { return g.applies(m, from, id) && len(g.send(m, samples, id).units) > 0 }
		switch {
		case id == from || len(samples) == 0:
		case reached[id] || lifted[id] && works(byAir) || works(raiding):
			targets = append(targets, engine.Target{ID: id, Hostile: g.hostile(id)})
		case works(engaging):
			targets = append(targets, engine.Target{ID: id, Hostile: true})
		}
	}
	slices.SortStableFunc(targets, func(a, b engine.Target) int {
		return cmp.Or(guidekit.Bit(b.Hostile)-guidekit.Bit(a.Hostile), g.rules.Distance(from, a.ID)-g.rules.Distance(from, b.ID))
	})
	return targets
}

// timely is false for a peaceful move that is of no use before the battles. It is
// left for the non-combat move, so that a click on one's own land selects it.
func (g *guide) timely(u play.Unit, to board.ID) bool {
	return !g.attacking() || g.hostile(to) || g.view.Unclaimed(to) ||
		g.rules.Sea(to) && !u.Kind.Air() || g.launchesFrom(u, to)
}

// launchesFrom reports whether a bomber would have a target for a cruise missile in a space.
func (g *guide) launchesFrom(u play.Unit, id board.ID) bool {
	u.Space = id
	return u.Kind == data.Bomber && g.me.Techs.Has(play.CruiseMissiles) && len(g.view.CruiseTargets(u)) > 0
}

// chosen is the sortie that a plan stands for.
func (g *guide) chosen(plan engine.Plan) (s sortie, m mission, open []mission) {
	all, open := g.sorties(g.pick(g.ready(plan.From), plan.Force), plan.From, plan.To)
	if m = mission(plan.Draft.Number(engine.Field{Name: missionField}, -1)); !slices.Contains(open, m) {
		m = slices.Concat(open, []mission{plainly})[0]
	}
	s = all[m]
	s.move.Declare = len(s.route.Wars) > 0
	return s, m, open
}

func (g *guide) Propose(plan engine.Plan) engine.Proposal {
	s, m, open := g.chosen(plan)
	proposal := engine.Proposal{Hostile: g.hostile(plan.To) || m == engaging, Able: g.able(plan, m, len(open) > 1), Force: g.force(s.units)}
	proposal.Notes = map[engine.UnitID]words.Text{}
	for _, able := range proposal.Able {
		if owner := stackOf(able.Unit).owner; owner != g.seat {
			proposal.Notes[able.Unit] = data.PowerName(owner)
		}
	}
	label, icon := words.T("Move"), "move"
	if proposal.Hostile {
		label, icon = words.T("Send"), "attack"
	}
	if len(s.units) == 0 {
		proposal.Action = engine.Action{Label: label, Icon: icon, Refusal: cmp.Or(s.refusal, words.Errorf("None of these units can get there."))}
		return proposal
	}
	var lines []engine.Line
	if len(open) > 1 {
		line := engine.Line{}
		for _, other := range open {
			line.Controls = append(line.Controls, guidekit.Segment(missionField, int(other), int(m), missionWords[other].label, missionWords[other].help))
		}
		lines = append(lines, line)
	}
	paid := s.move
	if paid.Pay, paid.Declare = true, false; plan.To == g.rules.At.SouthKorea && s.move.Declare && g.allows(paid) {
		pay := plan.Draft.Flag(payField, false)
		lines = append(lines, engine.Line{
			Icon: "money", Label: words.T("Pay the USA {0} to avoid war", words.Int(g.rules.Opening.KoreaPrice)), Help: g.explain(play.RuleKorea),
			Controls: []engine.Control{guidekit.Tick(payField, words.Text{}, g.explain(play.RuleKorea), pay)},
		})
		if pay {
			s.move = paid
		}
	}
	var help words.Text
	if proposal.Hostile {
		help = words.T("The battle is fought once you have confirmed all of your attacks. Until then you can send more units, or undo.")
	}
	proposal.Action = g.action(label, icon, help, s.move)
	after := g.view.Preview(s.move)
	s.refusal = cmp.Or(g.markFull(&proposal, plan, m, s), s.refusal)
	proposal.Bystanders = g.force(g.onlookers(after, s.move))
	g.describeRoute(&proposal, plan, s, after, lines)
	return proposal
}

// markFull notes the stacks of which no more can join a sortie, and returns why the first cannot.
func (g *guide) markFull(proposal *engine.Proposal, plan engine.Plan, m mission, s sortie) (reason error) {
	for _, like := range g.groups(those(g.ready(plan.From), func(u play.Unit) bool { return !slices.Contains(s.units, u) })) {
		id := like.id()
		if proposal.Force.Count(id) >= proposal.Able.Count(id) || !like.Kind.Land() {
			continue
		}
		if more := g.send(m, append(slices.Clip(s.units), like.Unit), plan.To); len(more.units) <= len(s.units) {
			proposal.Full, reason = append(proposal.Full, id), cmp.Or(reason, more.refusal)
		}
	}
	return reason
}

// onlookers are the units of others in a move's target that do not resist it.
func (g *guide) onlookers(after *play.State, move play.Move) []play.Unit {
	resists := func(u play.Unit) bool { return !data.Friendly(g.seat, u.Owner) }
	if front := g.frontAt(move.To); move.Raid {
		resists = func(u play.Unit) bool { return u.Kind == data.Fighter && !data.Friendly(g.seat, u.Owner) }
	} else if slices.Contains(after.Fronts(), front) {
		defenders := after.Lineup(front).Sides[play.Defender]
		resists = func(u play.Unit) bool {
			return slices.ContainsFunc(defenders, func(v play.Victim) bool { return v.ID == u.ID })
		}
	}
	return those(g.view.In(move.To), func(u play.Unit) bool {
		return u.Owner != g.seat && !resists(u) && (u.Carrier != 0 || !u.Kind.Fixture())
	})
}

// able is all in a space that could take part in a plan, were it picked. Where
// the player has a choice of missions, it is those for the chosen one.
func (g *guide) able(plan engine.Plan, chosen mission, choice bool) (able engine.Force) {
	all, open := g.sorties(g.ready(plan.From), plan.From, plan.To)
	if choice {
		open = []mission{chosen}
	}
	picked, _ := g.sorties(g.pick(g.ready(plan.From), plan.Force), plan.From, plan.To)
	for _, m := range open {
		units := slices.Concat(all[m].units, those(picked[m].units, func(u play.Unit) bool { return !slices.Contains(all[m].units, u) }))
		// One that found no room could go in another's stead.
		for _, like := range g.groups(g.ready(plan.From)) {
			if g.force(units).Count(like.id()) == 0 && len(g.send(m, like.units[:1], plan.To).units) > 0 {
				units = append(units, like.Unit)
			}
		}
		able = able.Plus(g.force(units).Minus(able))
	}
	return able
}
