package guide

import (
	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/combat"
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
	// Weighing hordes beyond any seat's force would take too long.
	if !ok || max(len(e.Units[0]), len(e.Units[1])) > play.MostUnits {
		return expected
	}
	toll := play.Toll{Rules: g.rules, Units: e.Units}
	combat.Verdicts(&g.rules.Figures, e.Report.Armies, toll.Add)
	return toll.Expected()
}
