package estimate

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/dice"
)

func load(t testing.TB) *data.Rules {
	t.Helper()
	r, err := data.Load(assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// army draws up to three kinds of fighter.
func army(r *data.Rules, d *dice.Dice, most int) engine.Force {
	var force engine.Force
	for kinds := d.Between(1, 3); len(force) < kinds; {
		if unit := engine.UnitID(d.Below(len(r.Units))); r.Units[unit].Fights() {
			force = force.With(unit, d.Between(1, most))
		}
	}
	return force
}

func TestEstimatesFollowRealBattles(t *testing.T) {
	const clashes, trials = 400, 200
	r, d := load(t), dice.New(1)
	table := NewTable(r)
	for _, rounds := range []int{2, combat.Unlimited} {
		var capture, lost, killed float64
		for range clashes {
			field := combat.FieldOf(r, data.Terrains[d.Below(len(data.Terrains))], engine.Weather(d.Below(3)))
			clash := combat.Clash{Attack: army(r, &d, 14), Defence: army(r, &d, 4), Field: field, Rounds: rounds}
			trial := combat.NewTrial(r, clash)
			trial.Run(trials)
			attack, defence := table.Of(clash.Attack), table.Of(clash.Defence)
			got := Battle(&attack, &defence, field, rounds)
			capture += math.Abs(float64(got.Capture)/One - trial.Share(trial.Captured))
			lost += math.Abs(float64(got.Lost)/One - trial.Share(trial.Lost[0])/float64(clash.Attack.Size()))
			killed += math.Abs(float64(got.Killed)/One - trial.Share(trial.Lost[1])/float64(clash.Defence.Size()))
		}
		if capture, lost, killed := capture/clashes, lost/clashes, killed/clashes; capture > 0.04 || lost > 0.07 || killed > 0.1 {
			t.Errorf("in %d rounds, the mean errors are %.3f in capture, %.3f in lost and %.3f in killed", rounds, capture, lost, killed)
		}
	}
}

func TestOutcomesAreSharesWhateverTheArmies(t *testing.T) {
	r := load(t)
	table := NewTable(r)
	rapid.Check(t, func(t *rapid.T) {
		d := dice.New(rapid.Uint64().Draw(t, "seed"))
		attack, defence := army(r, &d, rapid.IntRange(1, 100_000).Draw(t, "attack")), army(r, &d, rapid.IntRange(1, 100_000).Draw(t, "defence"))
		a, b := table.Of(attack), table.Of(defence)
		o := Battle(&a, &b, combat.Open, rapid.SampledFrom([]int{1, 2, combat.Unlimited}).Draw(t, "rounds"))
		if min(o.Capture, o.Lost, o.Killed) < 0 || max(o.Capture, o.Lost, o.Killed) > One {
			t.Fatalf("%v against %v gives %+v", attack, defence, o)
		}
		if r.CountKind(attack, data.Land) == 0 && o.Capture > 0 {
			t.Fatalf("aircraft alone capture with %+v", o)
		}
	})
}

func TestStrikeMatchesTheTableOfNukeProbabilities(t *testing.T) {
	r := load(t)
	for sdi, row := range [][]float64{
		{90.0, 99.0, 99.9, 100, 100},
		{36.0, 59.0, 73.8, 83.2, 89.3},
		{14.4, 26.7, 37.3, 46.3, 54.0},
		{5.8, 11.2, 16.3, 21.1, 25.7},
		{2.3, 4.6, 6.8, 8.9, 11.0},
	} {
		for i, want := range row {
			if got := 100 * float64(Strike(r, i+1, sdi)) / One; math.Abs(got-want) > 0.2 {
				t.Errorf("%d nukes against %d SDI: got %.1f%%, want %.1f%%", i+1, sdi, got, want)
			}
		}
	}
}
