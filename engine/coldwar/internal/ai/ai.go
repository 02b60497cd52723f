// Package ai holds the computer players of NATO vs. Warsaw. They see only their
// seat's view, and reckon in whole numbers, so that one seed plays one game.
//
// One planner serves all levels, each with its own style. It plans a phase at a
// time on a private copy of the game, which refuses whatever is not legal.
// Worth is counted in cents, which are hundredths of an IPC.
package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/words"
)

// Easy returns a player that knows the whole game, but keeps its tactics simple.
func Easy(seed uint64) engine.Computer {
	return &player{styles: [...]style{easy, easy, easy, easy}, seed: seed}
}

// Normal returns the default opponent.
func Normal(seed uint64) engine.Computer {
	return &player{styles: [...]style{normalEast, normalWest, normalEast, normalWest}, seed: seed}
}

// Hard returns the strongest player, which is also an engine.Adviser.
func Hard(seed uint64) engine.Computer {
	return &adviser{player{styles: [...]style{hardWarsaw, hardWest, hardChina, hardWest}, seed: seed}}
}

type player struct {
	styles [data.Powers]style
	seed   uint64
	plan   []step
}

// step is an order of a plan, for the position with a fingerprint.
type step struct {
	position uint64
	order    engine.Order
	why      reason
}

// reason explains an order. It is put into words only for advice.
type reason struct {
	from, to board.ID
	text     func() words.Text
}

func because(text func() words.Text) reason { return reason{board.None, board.None, text} }

func (r reason) at(to board.ID) reason { return r.between(board.None, to) }

func (r reason) between(from, to board.ID) reason { return reason{from, to, r.text} }

// Decide follows the plan for as long as the game goes as foreseen.
func (c *player) Decide(view engine.View) engine.Order {
	v := view.(*play.View)
	now := fingerprint(&v.State)
	i := slices.IndexFunc(c.plan, func(s step) bool { return s.position == now })
	if i < 0 || v.Check(c.plan[i].order) != nil {
		c.plan, i = c.think(v), 0
	}
	order := c.plan[i].order
	c.plan = c.plan[i+1:]
	return order
}

type adviser struct{ player }

// Advise implements engine.Adviser.
func (c *adviser) Advise(view engine.View) engine.Advice {
	v := view.(*play.View)
	first := c.think(v)[0]
	return engine.Advice{Order: first.order, From: first.why.from, To: first.why.to, Text: explain(v, first)}
}

// planner is a private game, and the orders given in it so far.
type planner struct {
	*play.Game
	*survey
	style *style
	me    engine.Seat
	steps []step
	// used holds the units that have their task for the phase.
	used []bool
	// over is set once the plan has come to dice, or to the end of the phase.
	over bool
}

// think plans the orders up to the next dice or the end of the phase. There is at least one.
func (c *player) think(v *play.View) []step {
	p := &planner{Game: play.Rescue(v, c.seed), style: &c.styles[v.Viewer], me: v.Viewer}
	switch {
	case v.Question() != nil:
		p.answer(v.Question())
	case v.Phase == play.Combat:
		p.battles()
	default:
		p.look()
		[...]func(){
			play.Opening: p.buildUp, play.Politics: p.influence, play.Purchase: p.purchase, play.Strikes: p.strikes,
			play.CombatMove: p.attacks, play.NonCombat: p.regroup, play.Placement: p.deploy,
		}[v.Phase]()
		if v.Phase == play.CombatMove || v.Phase == play.NonCombat {
			p.tidy(play.Rescue(v, c.seed))
		}
	}
	if !p.over {
		order := p.Default()
		p.steps = append(p.steps, step{fingerprint(&p.State), order, p.whyDefault(order)})
	}
	return p.steps
}

// give adds an order to the plan and carries it out, if it is legal.
func (p *planner) give(order engine.Order, why reason) bool {
	if p.over {
		return false
	}
	position, phase, dice := fingerprint(&p.State), p.Phase, p.Secrets.Dice
	if _, err := p.Apply(p.me, order); err != nil {
		return false
	}
	p.steps = append(p.steps, step{position, order, why})
	p.over = p.Phase != phase || p.Active != p.me || p.Question() != nil || p.Outcome != nil || !p.Secrets.Dice.Same(dice)
	return true
}

// conclude ends the plan with an order whose outcome is open, if it is legal.
func (p *planner) conclude(order engine.Order, why reason) bool {
	if p.over || p.Check(p.me, order) != nil {
		return false
	}
	p.steps, p.over = append(p.steps, step{fingerprint(&p.State), order, why}), true
	return true
}

// fingerprint tells apart the positions that a plan passes through.
func fingerprint(s *play.State) uint64 {
	const prime = 1099511628211
	sum := uint64(s.Tick())<<32 | uint64(s.Phase)<<24 | uint64(len(s.Questions))<<16
	sum = sum*prime + uint64(s.Players[s.Active].Cash)
	for i := range s.Spaces {
		sum = sum*prime + uint64(s.Spaces[i].Owner)
		for j := range s.Spaces[i].Units {
			u := &s.Spaces[i].Units[j]
			sum = sum*prime + uint64(u.ID) + uint64(u.Marks)<<20 + uint64(u.Target)<<44
		}
	}
	return sum
}

func (p *planner) cash() int { return p.Players[p.me].Cash }

func (p *planner) name(id board.ID) words.Text { return p.Rules.Name(id) }
