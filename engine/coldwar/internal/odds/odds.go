// Package odds works out how a battle of NATO vs. Warsaw ends if it is fought
// to the last unit, with the default casualties and no sub withdrawing. It uses
// floating point, so no rule or computer player may call it.
package odds

import (
	"context"
	"math/bits"
	"slices"

	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/dice"
)

// Battle is a fight as it is about to begin, or to go on.
type Battle struct {
	Field play.Field
	Sides [2][]play.Victim // without AA guns, factories and cargo
	// These come before the first round.
	Flak     bool // an AA gun fires at the attacking aircraft
	Bombards int  // battleships fire on the shore
	Dive     bool // defending subs roll to run deep
}

// Result holds chances, and the units that each side can expect to lose.
type Result struct {
	Wins, Holds, BothDestroyed float64
	// Captures is the part of Wins in which a troop survives.
	Captures float64
	Losses   [2]float64
	Costs    [2]float64 // what those are worth
	// Sampled is set if the battle was too tangled to work through. Each chance
	// is then within half a point, by four standard errors.
	Sampled bool
}

const (
	mostWork   = 400_000_000 // steps from one pair of armies to another
	mostDivers = 8           // subs whose every way to run deep is worked through
	samples    = 160_000
)

// Of gives the odds of a battle. It gives up if the context ends.
func Of(ctx context.Context, b Battle) (Result, error) {
	var result Result
	divers, work := b.divers(), mostWork
	if len(divers) <= mostDivers {
		deep := float64(b.Field.Rules.Battle.DeepNeed) / 6
		for set := range uint(1) << len(divers) {
			sides, weight := [2][]play.Victim{b.Sides[0], slices.Clone(b.Sides[1])}, 1.0
			for i, at := range divers {
				sides[play.Defender][at].Deep = set>>i&1 != 0
			}
			for i := range divers {
				if i < bits.OnesCount(set) {
					weight *= deep
				} else {
					weight *= 1 - deep
				}
			}
			if work = newChain(&b, sides).run(ctx, &result, weight, work); work < 0 {
				break
			}
		}
		if work >= 0 {
			return result, nil
		}
	}
	result, err := Trials(ctx, b, samples)
	result.Sampled = true
	return result, err
}

// divers lists the defending subs that roll to run deep.
func (b *Battle) divers() (places []int) {
	if !b.Dive || !slices.ContainsFunc(b.Sides[play.Attacker], func(v play.Victim) bool { return v.Kind.Air() }) {
		return nil
	}
	for at, v := range b.Sides[play.Defender] {
		if v.Kind == data.Sub {
			places = append(places, at)
		}
	}
	return places
}

func (b *Battle) underFlak(v play.Victim) bool { return b.Flak && v.Kind.Air() && !v.Is(play.Stealth) }

// fire is a unit's roll with so many lives left.
func (b *Battle) fire(side play.Side, v play.Victim, lives int) play.Fire {
	if lives < v.Lives {
		v.Marks |= play.Damaged
	}
	return b.Field.Fire(side, v.Unit)
}

// price is what a unit of a side is worth, but for those aboard that fight and fall by themselves.
func (b *Battle) price(side play.Side, v play.Victim) int {
	if v.Kind == data.Carrier {
		for _, other := range b.Sides[side] {
			if other.Carrier == v.ID {
				v.Worth -= other.Worth
			}
		}
	}
	return v.Worth
}

// remnant is what is left of an army.
type remnant struct {
	left, lost int
	cost       int // of those lost
	troops     bool
}

func (r *Result) add(attack, defence remnant, weight float64) {
	switch {
	case attack.left > 0 && defence.left == 0:
		if r.Wins += weight; attack.troops {
			r.Captures += weight
		}
	case defence.left == 0:
		r.BothDestroyed += weight
	default:
		r.Holds += weight
	}
	r.Losses[play.Attacker] += weight * float64(attack.lost)
	r.Losses[play.Defender] += weight * float64(defence.lost)
	r.Costs[play.Attacker] += weight * float64(attack.cost)
	r.Costs[play.Defender] += weight * float64(defence.cost)
}

// Trials fights a battle so many times, with dice.
func Trials(ctx context.Context, b Battle, trials int) (Result, error) {
	var result Result
	d := dice.New(uint64(len(b.Sides[play.Attacker])), uint64(len(b.Sides[play.Defender])))
	for range trials {
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
		attack, defence := b.fight(&d)
		result.add(attack, defence, 1)
	}
	for _, sum := range []*float64{&result.Wins, &result.Holds, &result.BothDestroyed, &result.Captures, &result.Losses[0], &result.Losses[1], &result.Costs[0], &result.Costs[1]} {
		*sum /= float64(trials)
	}
	return result, nil
}
