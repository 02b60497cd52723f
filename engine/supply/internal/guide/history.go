package guide

import (
	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

func (g *guide) Date(round int) words.Text { return words.T("Turn {0}", words.Int(round)) }

func (g *guide) Trends() []engine.Trend {
	seats := len(g.view.Players)
	return []engine.Trend{
		guidekit.Trend(seats, "flag", words.T("Countries"), words.T("The countries that each player held."),
			func(seat engine.Seat) int { return len(g.view.Holdings(seat)) }),
		guidekit.Trend(seats, "supply", words.T("Income"), words.T("The supply that each player received in a turn."),
			func(seat engine.Seat) int { return roundUp(g.view.Income(seat)) }),
		guidekit.Trend(seats, "capital", words.T("Capitals"), words.T("The capitals that each player held."), g.capitals),
	}
}

// Expect counts the units that each side stood to lose, with the damage shared out as proposed.
func (g *guide) Expect(event engine.Event) (expected [2]engine.Expectation) {
	e, ok := event.(play.Fought)
	if !ok || max(e.Report.Armies[0].Value, e.Report.Armies[1].Value) > mostDice {
		return expected
	}
	type blow struct {
		side    combat.Side
		damage  data.Points
		overrun bool
	}
	known := map[blow]float64{}
	combat.Verdicts(&g.rules.Figures, e.Report.Armies, func(v combat.Verdict, chance float64) {
		for side := range combat.Defender + 1 {
			b := blow{side, v.Damage[side], side != v.Winner && g.rules.Victory[v.VictoryRow].Recruits}
			lost, found := known[b]
			if !found {
				lost = float64(play.Casualties(e.Units[side], b.damage, b.overrun))
				known[b] = lost
			}
			expected[side].Mean += chance * lost
			expected[side].Variance += chance * lost * lost
		}
	})
	for side, sums := range expected {
		expected[side].Variance = max(0, sums.Variance-sums.Mean*sums.Mean)
	}
	return expected
}
