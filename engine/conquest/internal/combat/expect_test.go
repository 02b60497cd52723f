package combat_test

import (
	"math"
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/dice"
)

func TestExpectOnRoundsDoneByHand(t *testing.T) {
	// A chariot kills a phalanx with 0.2 x 0.8, halved in this field, and the phalanx kills it with 0.2 x 0.8.
	for _, c := range []struct {
		attack, defence string
		want            [2]engine.Expectation
	}{
		{"1 chariot", "1 phalanx", [2]engine.Expectation{{Mean: 0.16, Variance: 0.16 * 0.84}, {Mean: 0.08, Variance: 0.08 * 0.92}}},
		{"10 chariot", "10 phalanx", [2]engine.Expectation{{Mean: 1.6, Variance: 1.6 * 0.84}, {Mean: 0.8, Variance: 0.8 * 0.92}}},
		// One defender can die only once.
		{"2 chariot", "1 phalanx", [2]engine.Expectation{{Mean: 0.16, Variance: 0.16 * 0.84}, {Mean: 0.1536, Variance: 0.1536 * 0.8464}}},
		// A chariot cannot attack aircraft, and a fighter defends against land at 2.
		{"1 chariot", "1 fighter", [2]engine.Expectation{{Mean: 0.16, Variance: 0.16 * 0.84}, {}}},
	} {
		for side, got := range combat.Expect(rules, force(c.attack), force(c.defence), combat.Field{Weather: 100, Terrain: 50}) {
			if want := c.want[side]; !(math.Hypot(got.Mean-want.Mean, got.Variance-want.Variance) < 1e-12) {
				t.Errorf("%s against %s, side %d: got %+v, want %+v", c.attack, c.defence, side, got, want)
			}
		}
	}
}

func TestExpectIsWhatTheRealDiceAverage(t *testing.T) {
	const trials = 3000
	d := dice.New(11)
	army := func(most int) (army engine.Force) {
		for range 1 + d.Below(5) {
			army = army.With(engine.UnitID(d.Below(len(rules.Units))), 1+d.Below(most))
		}
		return army
	}
	for round := range 40 {
		most := [...]int{3, 6, 30}[round%3] // the largest are sampled
		attack, defence, field := army(most), army(most), combat.Field{Weather: 60 + d.Below(41), Terrain: 50 + d.Below(51)}
		var b combat.Battle
		var sum, squares [2]float64
		b.Set(rules, attack, defence, field)
		for range trials {
			b.Reset()
			b.Round(&d)
			for side, dead := range [...]int{attack.Size() - b.Attackers(), defence.Size() - b.Defenders()} {
				sum[side], squares[side] = sum[side]+float64(dead), squares[side]+float64(dead*dead)
			}
		}
		for side, got := range combat.Expect(rules, attack, defence, field) {
			mean := sum[side] / trials
			variance := squares[side]/trials - mean*mean
			// Four standard errors of a sample of 400.
			if !(math.Abs(got.Mean-mean) <= 0.2*math.Sqrt(variance)+0.002 && math.Abs(got.Variance-variance) <= 0.3*variance+0.01) {
				t.Errorf("%v against %v, side %d: expected %+v, but the dice give %.3f and %.3f", attack, defence, side, got, mean, variance)
			}
		}
	}
}
