package combat

import (
	"slices"

	"coldfront/engine/supply/internal/data"
)

// Odds are the chances of a battle.
type Odds struct {
	Wins [2]float64 // by side
	// Damage is what each side can expect to take, in whole points.
	Damage [2]float64
	// Mortal is the chance that the attacker takes enough to destroy its frailest unit.
	Mortal float64
}

// Exact weighs every pair of results. It uses floating point, so no rule or
// computer player may call it.
func Exact(f *data.Figures, armies [2]Army, frailest data.Points) Odds {
	var odds Odds
	Verdicts(f, armies, func(v Verdict, chance float64) {
		odds.Wins[v.Winner] += chance
		if v.Damage[Attacker] >= frailest {
			odds.Mortal += chance
		}
		for side, damage := range v.Damage {
			odds.Damage[side] += chance * float64(damage) / float64(data.One)
		}
	})
	return odds
}

// Verdicts visits what each pair of results comes to, with its chance.
func Verdicts(f *data.Figures, armies [2]Army, visit func(Verdict, float64)) {
	count := func(totals [2]int, winner Side, chance float64) { visit(Judge(f, armies, totals, winner), chance) }
	leastAttack, attacks := results(armies[Attacker].Value)
	leastDefence, defences := results(armies[Defender].Value)
	for a, attack := range attacks {
		for d, defence := range defences {
			totals := [2]int{leastAttack + a, leastDefence + d}
			if winner, decided := leader(armies, totals); decided {
				count(totals, winner, attack*defence)
			} else {
				count(totals, Attacker, attack*defence/2)
				count(totals, Defender, attack*defence/2)
			}
		}
	}
}

// results gives the chance of each total from the least on. It works outward
// from the likeliest, so that no army is too large for a float64, and stops at
// totals too rare to change a sum of them.
func results(value data.Points) (least int, chances []float64) {
	const negligible = 1e-20
	roll := handful(value)
	var upper []float64
	for twos, weight := (roll.Dice+1)/2, 1.0; weight > negligible; twos++ {
		upper = append(upper, weight)
		weight *= float64(roll.Dice-twos) / float64(twos+1)
	}
	// The lower half is its mirror image, and an even number of dice has one middle.
	lower := slices.Clone(upper[1-roll.Dice%2:])
	slices.Reverse(lower)
	chances = slices.Concat(lower, upper)
	sum := 0.0
	for _, weight := range chances {
		sum += weight
	}
	for i := range chances {
		chances[i] /= sum
	}
	roll.Twos = (roll.Dice+1)/2 - len(lower)
	return roll.Total(), chances
}
