package combat_test

import (
	"fmt"
	"math"
	"testing"

	"coldfront/engine/conquest/internal/combat"
)

func lineUp(clash combat.Clash) *combat.Battle {
	var battle combat.Battle
	battle.Set(rules, clash.Attack, clash.Defence, clash.Field)
	return &battle
}

func TestLuckAveragesZero(t *testing.T) {
	const battles = 20_000
	for _, clash := range []combat.Clash{
		thirtyAgainstThirty,
		siege("2 chariot, 2 anti-air, 1 bomber", "1 scientist, 2 phalanx, 1 fighter, 1 sdi"),
		siege("70 artillery, 5 fighter", "9 chariot, 9 phalanx, 9 rifle, 9 pistol, 9 anti-tank, 9 artillery, 3 anti-air, 2 bomber, 2 fighter"),
	} {
		for _, rounds := range []int{2, combat.Unlimited} {
			all := combat.Fortunes(lineUp(clash), rounds, battles)
			for term := range all[0] {
				var sum, squares float64
				for _, fortune := range all {
					sum, squares = sum+fortune[term], squares+fortune[term]*fortune[term]
				}
				within(t, fmt.Sprint(clash, rounds, " rounds, term ", term), sum/math.Sqrt(squares), 0, 4)
			}
		}
	}
}

func TestSamplesScatterNoMoreThanTheyClaim(t *testing.T) {
	const samples, standardError = 100, 0.005
	for _, c := range []struct {
		attack, defence string
		rounds          int
	}{
		{"30 chariot", "30 phalanx", combat.Unlimited},
		{"3 rifle, 2 heavy-tank, 1 bomber", "4 pistol, 1 anti-air, 2 fighter", combat.Unlimited},
		{"14 artillery, 2 bomber", "8 pistol, 1 fighter", 2},
	} {
		clash := siege(c.attack, c.defence)
		clash.Rounds = c.rounds
		exact := estimate(t, clash)
		for i, want := range [...]float64{exact.Share(exact.Won), exact.Share(exact.Captured)} {
			var sum, squares float64
			for seed := range uint64(samples) {
				miss := (combat.Sampled(lineUp(clash), c.rounds, seed, standardError)[i] - want) / standardError
				sum, squares = sum+miss, squares+miss*miss
			}
			within(t, c.attack+": the bias, in standard errors", sum/samples, 0, 0.4)
			within(t, c.attack+": the scatter, in standard errors", math.Sqrt(squares/samples), 0.75, 0.5)
		}
	}
}
