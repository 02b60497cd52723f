package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/words"
)

// describeRoute tells how a sortie gets there, and what it meets on the way.
func (g *guide) describeRoute(proposal *engine.Proposal, plan engine.Plan, s sortie, after *play.State, lines []engine.Line) {
	to := g.place(plan.To)
	var ships, lifters []play.Unit
	var fetched []board.ID
	ways := map[play.Way]bool{}
	for _, leg := range s.route.Legs {
		ways[leg.Way] = true
		if leg.Way == play.Sail || leg.Way == play.Embark {
			for _, ship := range slices.Concat(leg.Units, g.view.Find(leg.By)) {
				if ship.Kind.Ship() && ship.Space != plan.From && !slices.Contains(ships, ship) {
					ships, fetched = append(ships, ship), append(fetched, ship.Space)
				}
			}
		}
		if leg.Way == play.Fly {
			lifters = append(lifters, those(leg.Units, func(u play.Unit) bool { return slices.Contains(leg.By, u.ID) })...)
		}
	}
	if len(lifters) > 0 {
		proposal.Title = words.T("Airlift to {0}", to)
		lines = append(lines, engine.Line{
			Icon: "paratrooper", Label: words.T("Flown in: {0}", g.listed(piecesOf(s.passengers()))),
			Note: words.T("Carrying, not fighting: {0}", g.listed(piecesOf(lifters))), Help: g.explain(play.RuleAirlift),
		})
	}
	going := slices.Concat(s.units, those(lifters, func(u play.Unit) bool { return !slices.Contains(s.units, u) }))
	switch ashore := !g.rules.Sea(plan.To); {
	case s.move.Raid:
		proposal.Title = words.T("Raid {0}", to)
	case ashore && (ways[play.Unload] || ways[play.Assail]):
		proposal.Title, proposal.Icon = words.T("Land in {0}", to), "land-troops"
	case ways[play.Embark]:
		proposal.Title, proposal.Icon = words.T("Embark for {0}", to), "transport"
	}
	if slices.Sort(fetched); len(ships) > 0 {
		lines = append(lines, engine.Line{Icon: "transport", Label: words.T("Carried by {0}", g.listed(piecesOf(ships))), Note: words.T("from {0}", g.places(slices.Compact(fetched))), Help: g.explain(play.RuleAmphibious)})
	}
	if proposal.Route = g.trace(plan, s.route); len(proposal.Route) > 2 {
		proposal.Note = words.T("by way of {0}", g.places(proposal.Route[1:len(proposal.Route)-1]))
	}
	lines = append(lines, g.canalLines(s.route)...)
	if proposal.Hostile && g.rules.Sea(plan.To) && slices.Contains(play.IDs(s.units), play.SealID) && !slices.Contains(s.move.Units, play.SealID) {
		lines = append(lines, engine.Line{Icon: "seal", Tone: engine.Muted, Label: words.T("The SEAL stays aboard"), Note: words.T("To fight, it must go without its ship."), Help: g.explain(play.RuleSealAtSea)})
	}
	lines = append(lines, g.flightLines(plan.To, s, after, going)...)
	cargo := those(g.view.In(plan.To), func(u play.Unit) bool { return u.Kind.Land() && u.Carrier != 0 && after.AtWar(g.seat, u.Owner) })
	if proposal.Hostile && len(cargo) > 0 {
		lines = append(lines, engine.Line{Icon: "transport", Label: words.T("Their cargo: {0}", g.listed(piecesOf(cargo))), Help: g.explain(play.RuleCargo)})
	}
	if s.refusal != nil {
		lines = append(lines, g.leftBehind(plan, s, going)...)
	}
	if s.route.Truce == play.RuleCubaInvasion {
		lines = append(lines, engine.Line{Icon: "book", Label: words.T("Your one invasion without a war"), Note: words.T("It is allowed once in the game."), Help: g.explain(play.RuleCubaInvasion)})
	}
	if sent := g.committed(plan.To); proposal.Hostile && len(sent) > 0 {
		lines = append(lines, engine.Line{Icon: "reinforce", Tone: engine.Good, Label: words.T("Already sent, and counted in the odds"), Note: g.listed(piecesOf(sent))})
	}
	if proposal.Hostile && slices.ContainsFunc(s.units, func(u play.Unit) bool { return u.Owner != g.seat }) && g.seat == data.NATO {
		lines = append(lines, engine.Line{Icon: "reinforce", Label: words.T("A joint attack"), Note: words.T("The US units then rest in the USA's turn."), Help: g.explain(play.RuleJoint)})
	}
	// An order that may gain lines has its section from the start, so that its panel stays in place.
	if len(lines) > 0 || slices.ContainsFunc(g.ready(plan.From), func(u play.Unit) bool { return u.Kind.Air() || u.Owner != g.seat || u.ID == play.SealID }) {
		proposal.Sections = []engine.Section{{Lines: lines}}
	}
}

// leftBehind counts all that could move and does not, picked or not, and says why.
func (g *guide) leftBehind(plan engine.Plan, s sortie, going []play.Unit) []engine.Line {
	ids := play.IDs(going)
	left := those(g.ready(plan.From), func(u play.Unit) bool {
		return !slices.Contains(ids, u.ID) && !slices.Contains(ids, u.Carrier) && (u.Owner == g.seat || plan.Force.Count(g.stack(u).id()) > 0)
	})
	if len(left) == 0 {
		return nil
	}
	line := engine.Line{Icon: "info", Label: words.N(len(left), "{0} unit stays behind", "{0} units stay behind"), Note: words.Of(s.refusal), Help: words.Of(s.refusal)}
	room, load := 0, 0
	for _, leg := range those(s.route.Legs, func(leg play.Leg) bool { return leg.Way == play.Embark }) {
		for _, ship := range g.view.Find(slices.Compact(slices.Clone(leg.By))) {
			room += g.view.Hold(ship)
		}
		for _, u := range leg.Units {
			load += play.Bulk(g.rules, u.Kind)
		}
	}
	if load > 0 && load == room && slices.ContainsFunc(left, func(u play.Unit) bool { return u.Kind.Land() }) {
		line.Note = words.T("The transports are full.")
	}
	return []engine.Line{line}
}

// canalLines name the canals that ships pass.
func (g *guide) canalLines(route play.Route) (lines []engine.Line) {
	var controls []board.ID
	for _, leg := range route.Legs {
		for i := 1; i < len(leg.Path) && leg.Way == play.Sail; i++ {
			controls = append(controls, g.rules.Canal(leg.Path[i-1], leg.Path[i]))
		}
	}
	for _, canal := range g.rules.Canals {
		if slices.Contains(controls, canal.Control) {
			lines = append(lines, engine.Line{Icon: "canal", Label: words.T("Through the {0}", words.Name(canal.Name)), Help: words.T("It is closed to those at war with whoever held {0} when the turn began.", g.place(canal.Control))})
		}
	}
	return lines
}

// trace is the way of the troops if there are any, or else that of the ships, or of the aircraft.
func (g *guide) trace(plan engine.Plan, route play.Route) []board.ID {
	var path []board.ID
	var ship play.UnitID // that fetches troops
	for _, leg := range route.Legs {
		switch {
		case leg.Way == play.March:
			return leg.Path
		case leg.Way == play.Embark && ship == 0:
			ship, path = leg.By[0], leg.Path
		case leg.Way == play.Sail && slices.Contains(play.IDs(leg.Units), ship):
			path = slices.Concat(path, leg.Path)
		case leg.Way == play.Sail && leg.Path[0] == plan.From, leg.Way == play.Fly && path == nil:
			path = leg.Path
		case leg.Way != play.Fly && leg.Path[0] == plan.From && ship == 0: // cargo lands from where it is
			path = leg.Path
		}
	}
	return slices.Compact(slices.Concat([]board.ID{plan.From}, path, []board.ID{plan.To}))
}

// flightLines tell of the range that is left, and of the defences on the way.
func (g *guide) flightLines(to board.ID, s sortie, after *play.State, units []play.Unit) (lines []engine.Line) {
	flown := those(after.Find(play.IDs(units)), func(u play.Unit) bool { return u.Kind.Air() && u.Is(play.Airborne) })
	// Outside an attack, aircraft land where they arrive.
	landing := g.in(play.NonCombat) && (g.view.Airfield(g.seat, to) || after.Berths(flown))
	if len(flown) > 0 && !landing {
		shortest := slices.MinFunc(flown, func(a, b play.Unit) int { return after.MovesLeft(a) - after.MovesLeft(b) })
		line := engine.Line{Icon: "fighter", Label: words.N(after.MovesLeft(shortest), "{0} move left to land", "{0} moves left to land"), Help: g.explain(play.RuleLanding)}
		if cost := after.LandingCosts(shortest)[to]; cost == board.Unreachable || cost > after.MovesLeft(shortest) {
			line.Note, line.Tone = words.T("Only a carrier is in reach."), engine.Bad
		} else if g.attacking() {
			line.Note = words.T("Friendly land is in reach.")
		}
		lines = append(lines, line)
	}
	if slices.ContainsFunc(s.route.Legs, g.savesFuel) {
		lines = append(lines, engine.Line{Icon: "info", Tone: engine.Good, Label: words.T("Fighters cross Western land free"), Help: g.explain(play.RuleFreeFlight)})
	}
	if at := s.route.Flak; len(at) > 0 {
		lines = append(lines, engine.Line{Icon: g.rules.Types[data.AA].Icon, Tone: engine.Bad, Label: words.T("AA fire over {0}", g.places(at)), Help: g.explain(play.RuleFlak)})
	}
	if at := s.route.Interceptors; len(at) > 0 {
		lines = append(lines, engine.Line{Icon: "warning", Tone: engine.Bad, Label: words.T("Interceptors in {0}", g.places(at)), Help: g.explain(play.RuleIntercept)})
	}
	return lines
}

// savesFuel reports whether an aircraft pays less for a leg than its length.
func (g *guide) savesFuel(leg play.Leg) bool {
	return leg.Way == play.Fly && slices.ContainsFunc(leg.Units, func(u play.Unit) bool { return g.view.PathCost(u, leg.Path) < len(leg.Path)-1 })
}

// committed lists the attackers that have been sent to a space.
func (g *guide) committed(id board.ID) (units []play.Unit) {
	for _, front := range g.fronts {
		if front.Space == id && front.Kind != play.Raid {
			for _, v := range g.view.Lineup(front).Sides[play.Attacker] {
				units = append(units, v.Unit)
			}
		}
	}
	return units
}
