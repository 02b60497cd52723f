package combat_test

import (
	"fmt"
	"math"
	"testing"

	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/stage"
	"coldfront/engine/dice"
)

func TestTheTableOfNukeProbabilities(t *testing.T) {
	const salvos = 50_000
	d := dice.New(1)
	for sdi, row := range [][]float64{
		{90.0, 99.0, 99.9, 100.0, 100.0},
		{36.0, 59.0, 73.8, 83.2, 89.3},
		{14.4, 26.7, 37.3, 46.3, 54.0},
		{5.8, 11.2, 16.3, 21.1, 25.7},
		{2.3, 4.6, 6.8, 8.9, 11.0},
	} {
		for i, percent := range row {
			what, chance := fmt.Sprint(i+1, " nukes against ", sdi, " SDI"), combat.NukeChance(rules, i+1, sdi)
			stage.Equal(t, what, math.Round(1000*chance)/10, percent)
			nuked := 0
			for range salvos {
				nuked += min(1, combat.Salvo(rules, &d, i+1, sdi).Detonated)
			}
			stage.Often(t, what, nuked, salvos, chance)
		}
	}
}

// mostOfFive is the chance of three or more successes in five tries.
func mostOfFive(p float64) float64 { return p * p * p * (10*(1-p)*(1-p) + 5*p*(1-p) + p*p) }

func TestBothSidesLaunchIndependently(t *testing.T) {
	trial := combat.NewTrial(rules, combat.Clash{Missiles: 1, HomeSDI: 2, Defence: force("2 nuke, 1 sdi"), Field: combat.Open, Rounds: 2})
	trial.Run(100_000)
	answers, answerHits := mostOfFive(0.36), 1-(1-0.144)*(1-0.144)
	stage.Often(t, "defender nuked", trial.DefenderNuked, trial.Trials, 0.36)
	stage.Often(t, "retaliation", trial.Retaliated, trial.Trials, answers)
	stage.Often(t, "attacker nuked", trial.AttackerNuked, trial.Trials, answers*answerHits)
	stage.Often(t, "both nuked", trial.BothNuked, trial.Trials, 0.36*answers*answerHits)
}

func TestADefenderAnswersAConventionalAttackOnlyBeforeItsFirstRound(t *testing.T) {
	// A heavy tank kills a lone nuke with 0.7 x 0.5 a round.
	clash := combat.Clash{Attack: force("1 heavy-tank"), Defence: force("1 nuke"), Field: combat.Open, Rounds: 2}
	loses := 1 - 0.65*0.65
	trial := combat.NewTrial(rules, clash)
	trial.Run(50_000)
	stage.Often(t, "retaliation", trial.Retaliated, trial.Trials, mostOfFive(loses))
	stage.Often(t, "captured", trial.Captured, trial.Trials, mostOfFive(loses)+(1-mostOfFive(loses))*loses)

	clash.Underway = true
	trial = combat.NewTrial(rules, clash)
	trial.Run(1000)
	stage.Equal(t, "retaliation once under way", trial.Retaliated, 0)
}
