package combat

import "coldfront/engine/dice"

// Tally sums up battles that were really fought. It holds whole numbers, so computer players may use it.
type Tally struct {
	Battles int
	Results [results]int
	Lost    [2]Force
}

// Fight adds some battles to the tally.
func (t *Tally) Fight(start Battle, d *dice.Dice, battles int) {
	for range battles {
		b := start
		for !b.Over() {
			b.Round(d)
		}
		t.Results[b.Result()]++
		for side := range t.Lost {
			lost := start.Parties[side].Minus(b.Parties[side].Force)
			t.Lost[side].Light += lost.Light
			t.Lost[side].Heavy += lost.Heavy
		}
	}
	t.Battles += battles
}

// Estimate fights a battle some times over. The dice are always the same, so that estimates compare well.
func Estimate(b Battle, battles int) (t Tally) {
	d := dice.New()
	t.Fight(b, &d, battles)
	return t
}
