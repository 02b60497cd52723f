package guide_test

import (
	"math"
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

func (tb *table) chances() (percents []float64) {
	for _, chance := range tb.guide().Odds(tb.t.Context(), tb.attack().Order).Chances {
		if !chance.Grave {
			percents = append(percents, math.Round(chance.P*1e4)/100)
		}
	}
	return percents
}

func TestOddsWeighReinforcementsAndSurprise(t *testing.T) {
	tb := newTable(t, play.Fighting)
	tb.put(tb.home, 5, 1)
	tb.put(tb.front, 5, 1)
	tb.want("one die against one", tb.chances(), []float64{50})
	tb.put(tb.rear, 5, 9)
	tb.want("with help", tb.chances(), []float64{0, 50})
	// It works twice in ten. If it fails, the threshold of 110 wins ties only half the time with the better plan.
	tb.Rules.Surprise.Field, tb.Rules.Surprise.Irregular = 2, 0
	tb.press(tb.attack().Sections, "surprise", 0)
	tb.want("by surprise", tb.chances(), []float64{10, math.Round((0.2*0.5+0.8*(0.25+0.5/6))*1e4) / 100})
}

func TestAForestHidesItsArmy(t *testing.T) {
	var told []engine.Odds
	for _, value := range []int{1, 40} {
		tb := newTable(t, play.Fighting)
		tb.Rules.Countries[tb.front].Terrain, tb.Rules.Intelligence.Bands = data.Forest, []int{10, 25}
		tb.put(tb.home, 20, 20)
		tb.put(tb.front, 20, value)
		territory := tb.guide().Territory(tb.front)
		tb.want("the badge", territory, engine.Territory{Owner: 1, Marks: engine.Marks{Unseen: true, Strength: 11, StrengthMost: 25}})
		told = append(told, tb.guide().Odds(t.Context(), tb.attack().Order))
		tb.want("the label", told[0].Chances[0].Label.String(), "to win (estimate)")
		tb.want("the odds, whatever is there", told[len(told)-1], told[0])
	}
}

// An army of up to 10 hides in the lowest band, which is as likely to be empty.
func TestUnseenNeighboursMayReinforce(t *testing.T) {
	tb := newTable(t, play.Fighting)
	tb.Rules.Countries[tb.rear].Terrain, tb.Rules.Intelligence.Bands = data.Forest, []int{10, 25}
	for id := range tb.Rules.Types {
		for trait := range tb.Rules.Types[id].Traits {
			tb.Rules.Types[id].Traits[trait] = data.One
		}
	}
	tb.put(tb.home, 5, 1)
	tb.put(tb.front, 5, 1)
	// Help of 0, 5 or 10 dice: only against the first is there a chance, of a half.
	tb.want("the chances", tb.chances(), []float64{16.67, 50})
	duel := tb.guide().Duel(engine.Plan{From: tb.home, To: tb.front, Force: tb.guide().Territory(tb.home).Ready})
	tb.want("the calculator's defence", duel.Defend, "6")
}

func TestAGuessIsNeverCertain(t *testing.T) {
	tb := newTable(t, play.Fighting)
	tb.Rules.Countries[tb.front].Terrain = data.Forest
	tb.put(tb.home, 20, 200)
	tb.want("the chance", tb.chances(), []float64{99.9})
}

// The source's battle: 36 against 22, at thresholds of 80 and 110.
func TestABattleIsPreviewedAnsweredAndTold(t *testing.T) {
	tb := newTable(t, play.Fighting)
	tb.Rules.Air.With, tb.Rules.Air.Without, tb.Players[0].Air = -20, 10, true
	tb.put(tb.home, 50, 10)
	tb.put(tb.flank, 50, 8)
	guard, help := tb.put(tb.front, 20, 20), tb.put(tb.rear, 20, 2)

	tb.press(tb.attack().Sections, "origin", int(tb.flank))
	tb.press(tb.attack().Sections, "plan/choice", int(combat.Storm))
	proposal := tb.attack()
	tb.want("the origins", proposal.Origins, []board.ID{tb.flank})
	var balance []string
	for _, line := range proposal.Sections[len(proposal.Sections)-1].Lines {
		balance = append(balance, line.Label.String()+" "+line.Cells[0].Text.String()+" "+line.Cells[1].Text.String())
	}
	tb.want("the balance", balance, []string{"Dice 18 20", "Could reinforce  +2", "Threshold 80% 110%", "Air support −20 +10", "Tactics ±5 ±5"})
	tb.give(proposal.Action)

	tb.seat, tb.draft = 1, engine.Draft{}
	tb.click("defend", "send-none", 0)
	tb.click("defend", "send", int(help))
	tb.click("defend", "plan/choice", int(combat.Storm))
	tb.Secrets.Dice.Script(slices.Concat(slices.Repeat([]int{1}, 18), make([]int, 22))...)
	tb.click("defend", "defend", 0)
	round := tb.stories[len(tb.stories)-1].Round
	tb.want("the results", [2]int{round.Sides[0].Throws[0].Score(), round.Sides[1].Throws[0].Score()}, [2]int{36, 22})
	for i, want := range [][3]string{{"36 ÷ 22 − threshold 80%", "84%", "75%"}, {"22 ÷ 36 − threshold 110%", "−49%", "20%"}} {
		lookup := round.Lookups[i]
		tb.want("a look-up", [3]string{lookup.Working.String(), lookup.Figure.String(), lookup.Rows[lookup.Found].Value.String()}, want)
	}

	tb.click("share", "share", 0)
	tb.seat = 0
	tb.click("share", "clear", 0)
	tb.set("hit", int(guard), 10)
	tb.want("a share that falls short", tb.guide().Sheet("share", tb.draft).Buttons[0].Refusal.Error(), "You must share out exactly 30 damage, not 10.")
	tb.set("hit", int(help), 20)
	told := len(tb.stories)
	tb.click("share", "share", 0)
	rows := tb.stories[told].Round.Sides[1].Rows
	tb.want("the losses", [4]int{rows[0].Lost, rows[0].Hurt, rows[1].Lost, rows[1].Hurt}, [4]int{0, 1, 1, 0})
	tb.want("the end", tb.stories[told+1].Text.String()[:12], "Cobalt takes")
}

func TestLuckIsCountedInUnits(t *testing.T) {
	tb := newTable(t, play.Fighting)
	tb.put(tb.home, 5, 1)
	tb.put(tb.front, 5, 1)
	event := play.Fought{Units: [2][]play.Unit{{tb.Units[0]}, {tb.Units[1]}}}
	army := combat.Army{Value: data.One, Supply: data.Whole(5), Threshold: 100}
	event.Report.Armies = [2]combat.Army{army, army}
	// Only 2 against 1, one throw in four, reaches the last row.
	tb.want("the expectation", tb.guide().Expect(event), [2]engine.Expectation{{Mean: 0.25, Variance: 0.1875}, {Mean: 0.25, Variance: 0.1875}})
}

// Ten dice against one leave the loser a margin from −100 to −75%, so the winner takes 10% of its cost of 21 or 25.
func TestThePreviewWarnsOfLosingAUnit(t *testing.T) {
	for cost, want := range map[int]float64{1: 100, 5: 0} {
		tb := newTable(t, play.Fighting)
		tb.put(tb.home, 20, 9)
		tb.put(tb.home, cost, 1)
		tb.put(tb.front, 20, 1)
		chances := tb.guide().Odds(t.Context(), tb.attack().Order).Chances
		tb.want("the risk", math.Round(100*chances[len(chances)-1].P), want)
	}
}
