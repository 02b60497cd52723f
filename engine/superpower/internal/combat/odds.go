package combat

import (
	"context"
	"slices"

	"coldfront/engine"
	"coldfront/engine/dice"
)

const (
	// mostStates bounds the memory of exact odds, at 8 bytes each.
	mostStates = 1 << 22
	// fallback is the sample for anything larger. It puts an error of 0.005 five standard errors away.
	fallback = 250_000
)

// Odds are for people to read. They use floating point, so no rule or computer player may.
type Odds struct {
	Results [results]float64
	Losses  [2]float64 // the units that each side can expect to lose
}

// ways counts, for each number of dice, the rolls that give each sum.
var ways = func() (ways [Reasons + 1][]int) {
	ways[0] = []int{1}
	for n := 1; n < len(ways); n++ {
		ways[n] = make([]int, n*Sides+1)
		for sum, count := range ways[n-1] {
			for face := 1; face <= Sides; face++ {
				ways[n][sum+face] += count
			}
		}
	}
	return ways
}()

// blow is one of the things that a hand may do to the enemy.
type blow struct {
	lost   Force
	chance float64
}

// blows appends all that a side's hand may do.
func (b *Battle) blows(into []blow, side int, hand Hand) []blow {
	rolls := 0
	for sum := hand.Dice; sum <= hand.Dice*Sides; sum++ {
		lost, count := b.Removes(side, hand.Dice, sum+hand.Edge), ways[hand.Dice][sum]
		if len(into) == 0 || into[len(into)-1].lost != lost {
			into = append(into, blow{lost: lost})
		}
		into[len(into)-1].chance += float64(count)
		rolls += count
	}
	for i := range into {
		into[i].chance /= float64(rolls)
	}
	return into
}

// Expect gives the number of units that each side has to expect to lose in the next round.
func (b *Battle) Expect() (losses [2]engine.Expectation) {
	for side, hand := range b.Hands() {
		var mean, square float64
		for _, blow := range b.blows(nil, side, hand) {
			n := float64(blow.lost.Count())
			mean, square = mean+n*blow.chance, square+n*n*blow.chance
		}
		losses[1-side] = engine.Expectation{Mean: mean, Variance: max(0, square-mean*mean)}
	}
	return losses
}

// ladder numbers what may be left of a force, so that every loss leads to a lower number.
type ladder struct {
	start Force
	// mixed is set if heavy units can fall while light ones stand.
	mixed bool
}

func (l ladder) rung(f Force) int {
	if l.mixed {
		return f.Heavy*(l.start.Light+1) + f.Light
	}
	return f.Count()
}

func (l ladder) force(rung int) Force {
	if l.mixed {
		return Force{Light: rung % (l.start.Light + 1), Heavy: rung / (l.start.Light + 1)}
	}
	return Force{Light: max(0, rung-l.start.Heavy), Heavy: min(rung, l.start.Heavy)}
}

// Reckon gives exact odds, by carrying the chance of every pair of surviving
// forces down from the start. A battle with too many such pairs is sampled.
func Reckon(ctx context.Context, b Battle) (Odds, error) {
	var ladders [2]ladder
	for side := range ladders {
		ladders[side] = ladder{b.Parties[side].Force, b.Parties[1-side].HeavyFirst}
	}
	attack, defence := ladders[Attacker], ladders[Defender]
	height, width := attack.rung(attack.start)+1, defence.rung(defence.start)+1
	if height > mostStates/width {
		return Sample(ctx, b, fallback)
	}
	var odds Odds
	var blows [2][]blow
	chances := make([]float64, height*width)
	chances[len(chances)-1] = 1
	for state := range slices.Backward(chances) {
		if state%width == 0 && ctx.Err() != nil {
			return Odds{}, ctx.Err()
		}
		chance := chances[state]
		if chance == 0 {
			continue
		}
		attackers, defenders := attack.force(state/width), defence.force(state%width)
		b.Parties[Attacker].Force, b.Parties[Defender].Force = attackers, defenders
		if b.Over() {
			odds.Results[b.Result()] += chance
			odds.Losses[Attacker] += chance * float64(attack.start.Minus(attackers).Count())
			odds.Losses[Defender] += chance * float64(defence.start.Minus(defenders).Count())
			continue
		}
		for side, hand := range b.Hands() {
			blows[side] = b.blows(blows[side][:0], side, hand)
		}
		// A round without losses is fought again, so the other rounds share its chance.
		if dealt, taken := blows[Attacker][0], blows[Defender][0]; dealt.lost.Count()+taken.lost.Count() == 0 {
			chance /= 1 - dealt.chance*taken.chance
		}
		for _, taken := range blows[Defender] {
			row := chances[attack.rung(attackers.Minus(taken.lost))*width:]
			for _, dealt := range blows[Attacker] {
				row[defence.rung(defenders.Minus(dealt.lost))] += chance * taken.chance * dealt.chance
			}
		}
	}
	for result, chance := range odds.Results {
		odds.Results[result] = min(chance, 1)
	}
	return odds, nil
}

// Sample gives odds from battles that are really fought.
func Sample(ctx context.Context, b Battle, battles int) (odds Odds, err error) {
	const batch = 100
	var t Tally
	for d := dice.New(); t.Battles < battles; t.Fight(b, &d, min(batch, battles-t.Battles)) {
		if err := ctx.Err(); err != nil {
			return Odds{}, err
		}
	}
	for result, count := range t.Results {
		odds.Results[result] = float64(count) / float64(battles)
	}
	for side, lost := range t.Lost {
		odds.Losses[side] = float64(lost.Count()) / float64(battles)
	}
	return odds, nil
}
