// Package ai holds the computer players of Superpower. They keep no plans: each
// order follows from the view alone, in whole numbers.
package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/play"
)

// style is what sets the levels apart. Shares, chances and weights are percentages.
type style struct {
	Samples  int // battles fought for an estimate
	Nerve    int // the least chance at which it attacks
	Gathers  int // the most stacks that it brings together for an attack
	Overkill int // the force size, as a share of the neutrals', at which it stops gathering
	Horizon  int // turns of a space's yield that it fights for
	Chain    int // the weight of the prizes that an attack opens the way to

	Guards  int // armies that never leave each home territory
	Pickets int // it leaves an army in every territory this near to a rival's forces
	Caution int // the share of an invader's force that it keeps at home when it could be put out
	Wary    int // the weight of what rivals can do in return; with any, it minds aims and policies too

	Research int // the share of a turn's income that it pays for a level of technology
	Stars    int // and for an L-Star that keeps it ahead
	Tanks    int // their share of its land units, by cost
	Reserve  int // resources kept for defence
	Dear     int // the share of the usual price up to which it buys resources for units
	Cheap    int // and down to which it sells those that it can spare
}

type computer struct {
	style
	seed      uint64
	estimates map[combat.Battle]combat.Tally
}

// Easy attacks with each stack where it stands, pays any price, and launches no L-Star.
func Easy(seed uint64) engine.Computer {
	return &computer{seed: seed, style: style{
		Samples: 8, Nerve: 60, Horizon: 10, Guards: 1,
		Research: 40, Tanks: 30, Reserve: 1, Dear: 400, Cheap: 85,
	}}
}

// Normal gathers its forces for each attack, defends its homes, and keeps up in L-Stars.
func Normal(seed uint64) engine.Computer {
	return &computer{seed: seed, style: style{
		Samples: 12, Nerve: 70, Gathers: 3, Overkill: 300, Horizon: 7, Guards: 1, Caution: 80,
		Research: 40, Stars: 60, Tanks: 50, Reserve: 2, Dear: 170, Cheap: 85,
	}}
}

// Hard also looks ahead to its next attack and its rivals' replies, guards its borders, and drives a hard bargain.
func Hard(seed uint64) engine.Adviser {
	return &computer{seed: seed, style: style{
		Samples: 24, Nerve: 50, Gathers: 12, Overkill: 400, Horizon: 3, Chain: 50, Pickets: 3, Caution: 80, Wary: 50,
		Research: 40, Stars: 90, Tanks: 60, Reserve: 2, Dear: 100, Cheap: 50,
	}}
}

// step is an order, and the reason for it. The zero step is none.
type step struct {
	order    engine.Order
	from, to board.ID
	why      reason
}

func (s step) found() bool { return s.order != nil }

func anywhere(order engine.Order, why reason) step { return step{order, board.None, board.None, why} }

func moving(from, to board.ID, units play.Troops, why reason) step {
	return step{play.Move{From: from, To: to, Units: units}, from, to, why}
}

func (c *computer) Decide(view engine.View) engine.Order { return c.next(view.(*play.View)).order }

func (c *computer) next(v *play.View) step {
	if v.Phase == play.Choosing {
		d, free := dice.New(c.seed), v.FreePowers()
		return anywhere(play.Choose{Power: free[d.Below(len(free))]}, toChoose)
	}
	t := newTurn(c, v)
	if v.Phase == play.Redeploying {
		return t.redeploy()
	}
	for _, stage := range [...]struct {
		until play.Phase
		step  func() step
	}{
		{play.Trading, t.trade}, {play.Moving, t.occupy}, {play.Moving, t.fight}, {play.Moving, t.rally}, {play.Moving, t.march},
		{play.Building, t.develop}, {play.Building, t.buildShips}, {play.Building, t.buildLand}, {play.Building, t.instruct},
	} {
		if v.Phase <= stage.until {
			if s := stage.step(); s.found() {
				return s
			}
		}
	}
	return anywhere(play.EndTurn{}, toEnd)
}

// estimate remembers its answers, which depend on nothing but the battle.
func (c *computer) estimate(b combat.Battle) combat.Tally {
	const mostRemembered = 4096
	tally, known := c.estimates[b]
	if !known {
		if c.estimates == nil || len(c.estimates) == mostRemembered {
			c.estimates = map[combat.Battle]combat.Tally{}
		}
		tally = combat.Estimate(b, c.Samples)
		c.estimates[b] = tally
	}
	return tally
}
