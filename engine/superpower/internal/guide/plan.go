package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

const aimField = "aim"

func (g *guide) Targets(from board.ID, force engine.Force) (targets []engine.Target) {
	if g.ready(from).Empty() {
		return nil
	}
	candidates := slices.Concat(g.view.Reach(nil, from), g.rules.Neighbours(from))
	slices.Sort(candidates)
	for _, to := range slices.Compact(candidates) {
		plan := engine.Plan{From: from, To: to, Force: force}
		if g.hostile(plan) {
			if g.view.Check(g.attack(plan)) == nil {
				targets = append(targets, engine.Target{ID: to, Hostile: true})
			}
		} else if g.view.Check(g.move(plan)) == nil {
			targets = append(targets, engine.Target{ID: to})
		}
	}
	return targets
}

// hostile reports whether a plan needs an attack: the way is defended, or its units have no move left to walk in with.
func (g *guide) hostile(plan engine.Plan) bool {
	target := &g.view.Spaces[plan.To]
	switch {
	case target.Owner == g.seat || g.rules.Sea(plan.To) && !g.rules.Sea(plan.From):
		return false
	case !target.Units.Empty():
		return true
	default:
		return g.rules.Adjacent(plan.From, plan.To) && g.view.Check(g.move(plan)) != nil
	}
}

// fit cuts the plan's force down to those that are able and have room aboard.
// If that leaves nobody, it keeps them all, so that the refusal says why.
func (g *guide) fit(plan engine.Plan, able play.Troops) play.Move {
	units := Troops(plan.Force).Within(able)
	if g.rules.Sea(plan.To) && g.rules.Sea(plan.From) {
		units = units.Ships().Plus(g.view.Stow(units, g.view.Room(units.Ships())))
	} else if g.rules.Sea(plan.To) {
		units = g.view.Stow(units, g.view.Room(g.view.Spaces[plan.To].Units))
	}
	if units.Empty() {
		units = Troops(plan.Force)
	}
	return play.Move{From: plan.From, To: plan.To, Units: units}
}

func (g *guide) movers(plan engine.Plan) play.Troops {
	if g.rules.Sea(plan.To) {
		return g.view.Movers(plan.From)
	}
	return g.view.Movers(plan.From).Land()
}

func (g *guide) move(plan engine.Plan) play.Move { return g.fit(plan, g.movers(plan)) }

func (g *guide) attack(plan engine.Plan) play.Attack {
	return play.Attack{Move: g.fit(plan, g.view.Able(plan.From, plan.To)), HeavyFirst: plan.Draft.Flag(engine.Field{Name: aimField}, false)}
}

func (g *guide) Propose(plan engine.Plan) engine.Proposal {
	if g.hostile(plan) {
		return g.proposeAttack(plan)
	}
	move, able := g.move(plan), g.movers(plan)
	proposal := engine.Proposal{Able: g.force(able, plan.From, g.seat), Force: g.force(move.Units.Within(able), plan.From, g.seat), Route: g.route(move)}
	label, icon, help := words.T("Move"), "move", words.T("A move can be undone.")
	switch fromSea, toSea := g.rules.Sea(plan.From), g.rules.Sea(plan.To); {
	case toSea && !fromSea:
		label, icon, help = words.T("Go aboard"), "cargo", words.T("The navies can still sail in this turn, and then land them.")
	case g.view.Spaces[plan.To].Owner != g.seat:
		label, icon, help = words.T("Occupy"), "flag", words.T("Nobody defends it, so this takes no attack.")
		proposal.Title = words.T("Occupy {0}", g.rules.Name(plan.To))
	case fromSea && !toSea:
		label, icon = words.T("Go ashore"), "land-troops"
	}
	proposal.Action = g.action(label, icon, help, move)
	if g.in(play.Trading) {
		proposal.Note = words.T("This closes the market.")
	}
	return proposal
}

// route finds a shortest way for a move, unless it goes next door or cannot be made.
func (g *guide) route(move play.Move) []board.ID {
	sea := g.rules.Sea(move.From)
	steps := g.rules.Spread([]board.ID{move.To}, func(id board.ID) bool {
		return g.rules.Sea(id) == sea && (g.view.Spaces[id].Owner == g.seat || sea && g.view.Open(g.seat, id))
	})
	if steps[move.From] <= 1 || steps[move.From] == board.Unreachable {
		return nil
	}
	route := []board.ID{move.From}
	for at := move.From; at != move.To; route = append(route, at) {
		around := g.rules.Neighbours(at)
		at = around[slices.IndexFunc(around, func(id board.ID) bool { return steps[id] < steps[at] })]
	}
	return route
}

func (g *guide) proposeAttack(plan engine.Plan) engine.Proposal {
	attack, able := g.attack(plan), g.view.Able(plan.From, plan.To)
	proposal := engine.Proposal{
		Hostile: true, Able: g.force(able, plan.From, g.seat), Force: g.force(attack.Units.Within(able), plan.From, g.seat),
		Action: g.action(words.T("Attack"), "attack", words.T("The battle is fought to the end. There is no retreat."), attack),
		Note:   words.T("Costs {0}", data.BattleCost.Text()),
	}
	if g.view.Attacks > 0 {
		proposal.Label = words.T("Bonus attack")
	}
	if g.rules.Sea(plan.From) && !g.rules.Sea(plan.To) {
		proposal.Title = words.T("Landing in {0}", g.rules.Name(plan.To))
	}
	if g.view.Spaces[plan.To].Units.Empty() {
		proposal.Help = words.T("Nobody defends it, but these units have moved, so taking it uses up an attack.")
	} else if proposal.Refusal == nil {
		proposal.Sections = g.preview(attack)
	}
	return proposal
}

// preview shows the dice of the first round, and lets the attacker choose its aim.
func (g *guide) preview(attack play.Attack) (sections []engine.Section) {
	battle, scuttled := g.view.Clash(g.seat, attack)
	if battle.Parties[combat.Defender].Heavy > 0 {
		labels, helps := aims()
		aim := guidekit.Bit(attack.HeavyFirst)
		sections = append(sections, engine.Section{Heading: words.T("Aim at"), Tools: []engine.Control{
			guidekit.Segment(aimField, 0, aim, labels[0], helps[0]), guidekit.Segment(aimField, 1, aim, labels[1], helps[1]),
		}})
	}
	if scuttled > 0 {
		sections = append(sections, engine.Section{Text: words.N(scuttled, "They have no oil, and will scuttle {0} tank.", "They have no oil, and will scuttle {0} tanks.")})
	}
	if battle.Over() {
		return sections
	}
	for side, hand := range battle.Hands() {
		section := engine.Section{Heading: [...]words.Text{words.T("Your dice"), words.T("Their dice")}[side]}
		for _, reason := range hand.Reasons() {
			throw := dieFor(&battle, side, reason)
			throw.Count = 1
			section.Throws = append(section.Throws, throw)
		}
		if hand.Edge > 0 {
			section.Throws = append(section.Throws, edge(&battle, side, hand))
		}
		sections = append(sections, section)
	}
	return sections
}

// Engagement is nil, since no battle waits for anybody.
func (g *guide) Engagement() *engine.Engagement { return nil }
