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

// mission is one way to send units to a space.
type mission int

const (
	plainly mission = iota
	byAir
	raiding
	engaging
	missions
)

var missionWords = [missions]struct{ label, help words.Text }{
	plainly:  {words.T("Direct"), words.T("Troops walk if they can, and otherwise take the transports that are in reach.")},
	byAir:    {words.T("Airlift"), words.T("Bombers and helicopters carry the troops, and do not fight.")},
	raiding:  {words.T("Raid"), words.T("Bombers strike the factory, and cost its owner money. Other aircraft escort them.")},
	engaging: {words.T("Attack"), words.T("Attack those who would otherwise be left in peace.")},
}

const missionField = "mission"

var payField = engine.Field{Name: "pay"}

func lifts(u play.Unit) bool { return u.Kind == data.Bomber || u.Kind == data.Helicopter }

// hostile reports whether entering a space is an attack in itself.
func (g *guide) hostile(id board.ID) bool {
	if g.rules.Sea(id) {
		return g.attacking() && g.view.Hostile(g.seat, id)
	}
	return g.attacking() && !g.view.Welcome(g.seat, id) && !g.view.Unclaimed(id)
}

// bystanders reports whether a space has a host or a fleet that is only fought on purpose.
func (g *guide) bystanders(id board.ID) bool {
	return g.attacking() && (g.view.Guest(g.seat, id) || slices.ContainsFunc(g.view.In(id), func(u play.Unit) bool {
		return u.Kind.Ship() && !data.Friendly(g.seat, u.Owner) && !g.view.Enemy(g.seat, u.Owner)
	}))
}

// applies rules out at a glance most missions that make no sense.
func (g *guide) applies(m mission, from, to board.ID) bool {
	switch m {
	case byAir:
		return !g.rules.Sea(to) && slices.ContainsFunc(g.ready(from), lifts)
	case raiding:
		return g.in(play.CombatMove) && g.hostile(to) && g.view.Has(to, data.Factory) && g.view.Has(from, data.Bomber)
	case engaging:
		return g.bystanders(to)
	default:
		return true
	}
}

// sortie is a move with as many of some units as can make it.
type sortie struct {
	move  play.Move
	route play.Route
	units []play.Unit
	// refusal says why the first that stays behind does.
	refusal error
}

// send tries the units together and then one by one, since a stack often holds some that cannot come along.
func (g *guide) send(m mission, units []play.Unit, to board.ID) (s sortie) {
	s.move = play.Move{To: to, Raid: m == raiding, Engage: m == engaging, Declare: g.attacking()}
	if len(units) == 0 {
		s.refusal = words.Errorf("Choose at least one unit.")
		return s
	}
	switch m {
	case byAir:
		carriers := those(g.ready(units[0].Space), lifts)
		// Those that were left out of the force are the first to carry.
		slices.SortStableFunc(carriers, func(a, b play.Unit) int {
			return guidekit.Bit(slices.Contains(units, a)) - guidekit.Bit(slices.Contains(units, b))
		})
		s.move.By, units = play.IDs(carriers), those(units, func(u play.Unit) bool { return u.Kind.Land() })
	case raiding:
		units = those(units, func(u play.Unit) bool { return u.Kind.Air() })
	default:
	}
	try := func(units []play.Unit) error {
		move := s.move
		move.Units = g.named(units, to)
		route, err := g.view.Route(move)
		if err == nil {
			s.move, s.route, s.units = move, route, units
		}
		return err
	}
	if s.refusal = try(units); s.refusal == nil || len(units) < 2 {
		return s
	}
	// Those who carry or lead others come first.
	units = slices.Clone(units)
	foot := those(units, func(u play.Unit) bool { return u.Kind.Foot() && u.Kind != data.Seal })
	rank := func(u play.Unit) int {
		// A transport is better filled with a tank than with one foot unit.
		odd := len(foot)%g.rules.Room.Transport == 1 && u == foot[len(foot)-1]
		return 3*g.rank(u) + guidekit.Bit(!u.Kind.Foot()) + 2*guidekit.Bit(odd)
	}
	slices.SortStableFunc(units, func(a, b play.Unit) int { return rank(a) - rank(b) })
	s.refusal = nil
	for range 2 { // some can go only in company
		for _, u := range units {
			if !slices.Contains(s.units, u) {
				s.refusal = cmp.Or(s.refusal, try(append(slices.Clip(s.units), u)))
			}
		}
		if len(s.units) == 0 || len(s.units) == len(units) {
			break
		}
	}
	return s
}

func (g *guide) rank(u play.Unit) int {
	ally := 4 * guidekit.Bit(u.Owner != g.seat)
	switch {
	case u.Kind == data.Bomber:
		return ally
	case u.Kind.Land() && u.Carrier != 0:
		return ally + 1
	case !u.Kind.Land():
		return ally + 2
	default:
		return ally + 3
	}
}

// named leaves out the cargo that simply sails along with its ship.
func (g *guide) named(units []play.Unit, to board.ID) []play.UnitID {
	ids := play.IDs(units)
	return play.IDs(those(units, func(u play.Unit) bool {
		return !g.rules.Sea(to) || !u.Kind.Land() || !slices.Contains(ids, u.Carrier)
	}))
}

// sorties holds what comes of each mission, and lists those that can be flown.
func (g *guide) sorties(units []play.Unit, from, to board.ID) (all [missions]sortie, open []mission) {
	for m := range missions {
		if !g.applies(m, from, to) {
			continue
		}
		all[m] = g.send(m, units, to)
		useful := func(u play.Unit) bool { return m == engaging || !g.bystanders(to) || g.timely(u, to) }
		if slices.ContainsFunc(all[m].units, useful) {
			open = append(open, m)
		}
	}
	return all, open
}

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
		g.rules.Sea(to) && !u.Kind.Air() || u.Kind == data.Bomber && g.me.Techs.Has(play.CruiseMissiles)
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
	proposal := engine.Proposal{Hostile: g.hostile(plan.To) || m == engaging, Able: g.able(plan), Force: g.force(s.units)}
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
	g.describeRoute(&proposal, plan, s, lines)
	return proposal
}

// able is all in a space that could take part in a plan, were it picked.
func (g *guide) able(plan engine.Plan) (able engine.Force) {
	all, open := g.sorties(g.ready(plan.From), plan.From, plan.To)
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
