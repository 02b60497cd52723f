package odds

import (
	"context"

	"coldfront/engine/coldwar/internal/play"
)

// outcome is a condition that an army may come to.
type outcome struct {
	number int
	chance float64
}

// chain carries the chance of every pair of surviving armies down from the start.
type chain struct {
	battle          *Battle
	attack, defence *army
	chances         [][]float64 // by the attack's condition, then the defence's
	steps           int

	sunk, struck, replied []outcome
}

func newChain(b *Battle, sides [2][]play.Victim) *chain {
	return &chain{battle: b, attack: newArmy(b, play.Attacker, sides), defence: newArmy(b, play.Defender, sides)}
}

// run adds the battle's ends to a result. It returns the work left, which is below 0 if it has given up.
func (c *chain) run(ctx context.Context, result *Result, weight float64, work int) int {
	c.open(weight)
	// No round lowers the lives lost, so a pair has all of its chance once those with fewer are done.
	attacks, defences := c.attack.byTaken, c.defence.byTaken
	for taken := range len(attacks) + len(defences) - 1 {
		for own := max(0, taken-len(defences)+1); own <= min(taken, len(attacks)-1); own++ {
			for _, a := range attacks[own] {
				if c.steps += len(defences[taken-own]); c.steps > work || ctx.Err() != nil {
					return -1
				}
				for _, d := range defences[taken-own] {
					c.settle(result, a, d)
				}
			}
		}
	}
	return work - c.steps
}

// settle hands a pair's chance on, or adds it to the result if the battle ends there.
func (c *chain) settle(result *Result, a, d *condition) {
	if a.number >= len(c.chances) || d.number >= len(c.chances[a.number]) {
		return
	}
	chance := c.chances[a.number][d.number]
	if chance < negligible {
		return
	}
	// A round in which nothing falls is simply rolled again.
	if idle := c.idle(a, d); a.left == 0 || d.left == 0 || idle > 1-1e-9 {
		result.add(a.remnant, d.remnant, chance)
	} else {
		c.round(a, d, d, chance/(1-idle))
	}
}

// open plays the AA fire and, if there is a bombardment, the first round.
func (c *chain) open(weight float64) {
	rules, whole, defence := c.battle.Field.Rules, c.attack.conditions[0], c.defence.conditions[0]
	flak := play.Fire{Need: rules.Battle.AANeed, Kills: 1}
	for _, v := range c.attack.units {
		if c.battle.underFlak(v) {
			flak.Dice++
		}
	}
	bombardment := scoresOf(tally{}.plus(play.Fire{Need: rules.Battle.Bombard, Dice: c.battle.Bombards, Kills: 1}))
	for _, downed := range scoresOf(tally{}.plus(flak)) {
		a, chance := c.attack.struck(whole, downed.hits, c.battle.underFlak), weight*downed.chance
		if c.battle.Bombards == 0 || a.left == 0 {
			c.carry([]outcome{{a.number, 1}}, []outcome{{defence.number, 1}}, chance)
			continue
		}
		for _, shelled := range c.defence.spread(defence, bombardment, nil) {
			c.round(a, defence, c.defence.conditions[shelled.number], chance*shelled.chance)
		}
	}
}

// idle is the chance that a round changes nothing.
func (c *chain) idle(a, d *condition) float64 {
	unharmed := func(of *army, was *condition, scores []score) float64 {
		if of.plain {
			scores = scores[:1] // the lowest
		}
		if c.struck = of.spread(was, scores, c.struck[:0]); c.struck[0].number == was.number {
			return c.struck[0].chance
		}
		return 0
	}
	return unharmed(c.defence, d, c.attack.volley(a, subs, a)) *
		unharmed(c.defence, d, c.attack.volley(a, others, a)) *
		unharmed(c.attack, a, c.defence.volley(d, everyone, d))
}

// round carries a chance through one round. What was shelled still fires; what subs sink does not.
func (c *chain) round(a, d, shelled *condition, chance float64) {
	c.sunk = c.defence.spread(d, c.attack.volley(a, subs, a), c.sunk[:0])
	for _, torpedoed := range c.sunk {
		afloat := c.defence.conditions[torpedoed.number]
		target := afloat
		if target == d {
			target = shelled
		}
		fire, reply := c.attack.volley(a, others, a), c.defence.volley(d, everyone, afloat)
		c.struck, c.replied = c.defence.spread(target, fire, c.struck[:0]), c.attack.spread(a, reply, c.replied[:0])
		c.carry(c.replied, c.struck, chance*torpedoed.chance)
		const lookup = 20 // steps that placing one score costs
		c.steps += len(c.struck)*len(c.replied) + lookup*(len(fire)+len(reply))
	}
}

func (c *chain) carry(attacks, defences []outcome, chance float64) {
	for len(c.chances) < len(c.attack.conditions) {
		c.chances = append(c.chances, nil)
	}
	for _, a := range attacks {
		row, share := c.chances[a.number], chance*a.chance
		if share < negligible {
			continue
		}
		if missing := len(c.defence.conditions) - len(row); missing > 0 {
			row = append(row, make([]float64, missing)...)
			c.chances[a.number] = row
		}
		for _, d := range defences {
			row[d.number] += share * d.chance
		}
	}
}
