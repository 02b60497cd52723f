package guide

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

func (g *guide) Date(round int) words.Text { return words.T("Day {0}", words.Int(round)) }

func (g *guide) Trends() []engine.Trend {
	seats := len(g.view.Players)
	return []engine.Trend{
		guidekit.Trend(seats, "flag", words.T("Countries"), words.T("The countries that each player held."),
			func(seat engine.Seat) int { return len(g.view.Held(seat)) }),
		guidekit.Trend(seats, "resources", words.T("Income"), words.T("The resources that each player's countries yielded in a day."), g.view.Income),
		guidekit.Trend(seats, "shield", words.T("Army"), words.T("The number of each player's units."),
			func(seat engine.Seat) int { return g.view.Army(seat).Size() }),
		guidekit.Trend(seats, "research", words.T("Tech"), words.T("Each player's tech level."),
			func(seat engine.Seat) int { return g.view.Players[seat].Tech }),
	}
}

func (g *guide) Expect(event engine.Event) [2]engine.Expectation {
	round, ok := event.(play.RoundFought)
	if !ok {
		return [2]engine.Expectation{}
	}
	return combat.Expect(g.rules, round.Forces[0], round.Forces[1], combat.FieldOf(g.rules, g.rules.Countries[round.To].Terrain, round.Weather))
}
