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
	// help is all that could reinforce it. It is guessed in part, unless helpSeen.
	help     combat.Army
	helpSeen bool
}

func (i intelligence) middle() combat.Army { return i.guesses[len(i.guesses)/2] }

func (i intelligence) text() words.Text {
	if least, most := i.guesses[0].Value, i.guesses[len(i.guesses)-1].Value; least != most {
		return words.T("{0}–{1}", least.Text(), most.Text())
	}
	return i.middle().Value.Text()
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
		switch {
		case owner == play.Militia || g.view.Countries[next].Owner != owner:
		case g.view.Sees(g.seat, next):
			i.help = together(i.help, armyOf(only(g.view.Garrison(next), func(u *play.Unit) bool { return u.Supplied && !u.Reinforced }), trait))
		default:
			i.helpSeen = false
			// Most countries in the lowest band are empty.
			if guesses := g.guess(next, trait); g.view.Bands[next] > 0 {
				i.help = together(i.help, guesses[len(guesses)/2])
			}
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
