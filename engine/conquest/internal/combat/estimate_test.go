package combat_test

import (
	"context"
	"fmt"
	"math"
	"testing"

	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/stage"
)

const shownError = 0.005 / 2.576

func estimate(t testing.TB, clash combat.Clash) combat.Tally {
	tally, err := combat.Estimate(t.Context(), rules, clash, shownError)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func within(t *testing.T, what string, got, want, slack float64) {
	t.Helper()
	if !(math.Abs(got-want) <= slack) {
		t.Errorf("%s: got %.6f, want %.6f ± %.6f", what, got, want, slack)
	}
}

func chances(t combat.Tally) map[string]float64 {
	return map[string]float64{
		"captured": t.Share(t.Captured), "won": t.Share(t.Won), "both destroyed": t.Share(t.BothDestroyed), "won in the end": t.Share(t.WonToTheEnd),
		"retaliated": t.Share(t.Retaliated), "defender nuked": t.Share(t.DefenderNuked), "attacker nuked": t.Share(t.AttackerNuked), "both nuked": t.Share(t.BothNuked),
	}
}

func TestEstimatesAgreeWithRealBattles(t *testing.T) {
	const trials = 40_000
	everyKind := "1 scientist, 1 chariot, 1 phalanx, 1 rifle, 1 pistol, 1 light-tank, 1 anti-tank, 1 artillery, 1 anti-air, " +
		"1 advanced-anti-air, 1 heavy-tank, 1 bomber, 1 fighter, 1 stealth-bomber, 1 stealth-fighter, 1 sdi"
	clashes := []combat.Clash{
		siege("3 rifle, 1 bomber", "2 pistol, 1 fighter"),
		siege("9 heavy-tank, 4 stealth-fighter", everyKind),
		{Attack: force("20 chariot, 4 anti-air, 2 bomber"), Defence: force("8 phalanx, 3 pistol, 2 fighter"), Field: snowyHills, Rounds: combat.Unlimited},
		{Attack: force("2 heavy-tank"), Missiles: 1, HomeSDI: 1, Defence: force("1 pistol, 2 nuke, 1 sdi"), Field: combat.Open, Rounds: 3},
		{Attack: force("9 rifle, 6 heavy-tank, 5 bomber"), Missiles: 1, HomeSDI: 2, Defence: force("4 pistol, 2 anti-air, 3 nuke, 2 sdi"), Field: combat.Open, Rounds: 2},
		{Attack: force("4 rifle"), Defence: force("2 pistol, 1 nuke"), Field: combat.Open, Rounds: 1, Underway: true},
		{Missiles: 2, Defence: force("1 nuke, 1 sdi"), Field: combat.Open, Rounds: 2},
		siege("1 bomber", ""),
	}
	for _, c := range benchmarks[:len(benchmarks)-1] {
		clashes = append(clashes, c.clash)
	}
	for _, clash := range clashes {
		got, trial := estimate(t, clash), combat.NewTrial(rules, clash)
		trial.Run(trials)
		for name, p := range chances(trial.Tally) {
			within(t, fmt.Sprint(clash, name), chances(got)[name], p, 4*math.Sqrt(p*(1-p)/trials+shownError*shownError))
		}
		for side, size := range [...]int{clash.Attack.Size(), clash.Defence.Size()} {
			within(t, fmt.Sprint(clash, "losses ", side), got.Share(got.Lost[side]), trial.Share(trial.Lost[side]), 0.01*float64(size))
		}
	}
}

func TestWhatCannotHappenHasNoChance(t *testing.T) {
	for _, clash := range []combat.Clash{
		siege("3 bomber", "2 pistol"),
		siege("10 bomber, 10 fighter, 10 stealth-bomber", "5 pistol, 5 anti-air, 5 rifle"),
		siege("20 chariot, 20 phalanx", "9 phalanx, 9 chariot, 1 fighter"),
	} {
		stage.Equal(t, "captured", estimate(t, clash).Captured, 0)
	}
	sure := estimate(t, siege("9 rifle, 9 heavy-tank, 9 bomber", "40 scientist"))
	stage.Equal(t, "won in the end", sure.WonToTheEnd, sure.Trials)
}

func TestASketchIsTheEstimateOrCloseToIt(t *testing.T) {
	for _, c := range []struct {
		clash combat.Clash
		final bool
	}{{siege("3 rifle", "2 pistol"), true}, {thirtyAgainstThirty, true}, {threeHundredEach, false}} {
		sketch, final, err := combat.Sketch(t.Context(), rules, c.clash, shownError)
		stage.Equal(t, "error", err, nil)
		stage.Equal(t, "final", final, c.final)
		full := estimate(t, c.clash)
		stage.Equal(t, "the same answer", sketch == full, c.final)
		within(t, "won in the end", sketch.Share(sketch.WonToTheEnd), full.Share(full.WonToTheEnd), 0.03)
	}
}

func TestTheLargestArmiesAreSketchedAndTheirEstimateCanBeCancelled(t *testing.T) {
	clash := siege("100000 rifle", "50000 pistol")
	sketch, final, _ := combat.Sketch(t.Context(), rules, clash, shownError)
	stage.Equal(t, "final", final, false)
	// Each kills with 0.3, so 15,000 and then 6,000 rifles die.
	within(t, "losses", sketch.Share(sketch.Lost[0]), 21_000, 500)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := combat.Estimate(ctx, rules, clash, 1e-9)
	stage.Equal(t, "error", err, context.Canceled)
}
