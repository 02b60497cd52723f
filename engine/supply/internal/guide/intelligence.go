package guide

import (
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

// intelligence is what the seat can tell of a country's defence.
type intelligence struct {
	seen    bool
	guesses []combat.Army // at its garrison: equally likely, and the weakest first
	// help is all that could reinforce it: at the least, in the middle and at the most. They are alike if helpSeen.
	help     [3]combat.Army
	helpSeen bool
}

func (i intelligence) middle() combat.Army { return i.guesses[len(i.guesses)/2] }

// helps lists the reinforcements to reckon with, which are equally likely.
func (i intelligence) helps() []combat.Army {
	if i.helpSeen {
		return i.help[:1]
	}
	return i.help[:]
}

func (i intelligence) helped() bool { return i.help[len(i.help)-1].Value > 0 }

// spread writes the dice of some guesses, the weakest of which comes first.
func spread(guesses []combat.Army) words.Text {
	least, most := guesses[0].Value, guesses[len(guesses)-1].Value
	if least == most {
		return least.Text()
	}
	return words.T("{0}–{1}", least.Text(), most.Text())
}

func armyOf(units []*play.Unit, trait data.Trait) combat.Army {
	return combat.Army{Value: play.Sum(units, trait), Supply: play.TotalCost(units)}
}

func together(a, b combat.Army) combat.Army {
	return combat.Army{Value: a.Value + b.Value, Supply: a.Supply + b.Supply}
}

func (g *guide) scout(id board.ID) intelligence {
	owner, trait := g.view.Countries[id].Owner, g.view.Terrain(id).Defence()
	i := intelligence{seen: g.view.Sees(g.seat, id), guesses: g.guess(id, trait), helpSeen: true}
	if i.seen {
		i.guesses = []combat.Army{armyOf(g.view.Garrison(id), trait)}
	}
	for _, next := range g.rules.Board.Neighbours(id) {
		if owner == play.Militia || g.view.Countries[next].Owner != owner {
			continue
		}
		guesses := []combat.Army{armyOf(only(g.view.Garrison(next), func(u *play.Unit) bool { return u.Supplied && !u.Reinforced }), trait)}
		if !g.view.Sees(g.seat, next) {
			guesses, i.helpSeen = g.guess(next, trait), false
		}
		for size := range i.help {
			i.help[size] = together(i.help[size], guesses[size*(len(guesses)-1)/(len(i.help)-1)])
		}
	}
	return i
}

// guess lists armies that fit a country's band: as many militias as the rules
// raise there, or else sizes across the band, of the owner's average unit.
func (g *guide) guess(id board.ID, trait data.Trait) (guesses []combat.Army) {
	low, high := g.view.Estimate(id)
	types := []data.TypeID{g.rules.MilitiaType}
	if owner := g.view.Countries[id].Owner; owner != play.Militia {
		types = g.rules.Forces[g.view.Players[owner].Force].Roster
	} else {
		figures, one := g.rules.Militia, g.rules.Types[g.rules.MilitiaType].Traits
		for extra := range figures.Extra + 1 {
			n := data.Points(figures.Fewest + g.rules.Countries[id].Resources/figures.PerResources + extra)
			if cost := n * one[data.Supply]; cost > low && cost <= high {
				guesses = append(guesses, combat.Army{Value: n * one[trait], Supply: cost})
			}
		}
		if len(guesses) > 0 {
			return guesses
		}
	}
	var sum combat.Army
	for _, t := range types {
		sum = together(sum, combat.Army{Value: g.rules.Types[t].Traits[trait], Supply: g.rules.Types[t].Traits[data.Supply]})
	}
	const steps = 8
	for step := range data.Points(steps + 1) {
		cost := low + (high-low)*step/steps
		guesses = append(guesses, combat.Army{Value: cost * sum.Value / sum.Supply / data.One * data.One, Supply: cost})
	}
	return guesses
}
