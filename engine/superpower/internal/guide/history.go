package guide

import (
	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

func (g *guide) Date(round int) words.Text { return words.T("Turn {0}", words.Int(round)) }

func (g *guide) Trends() []engine.Trend {
	seats := len(g.view.Players)
	return []engine.Trend{
		guidekit.Trend(seats, "money", words.T("Net worth"), words.T("Each player's goods, units and technology, and some turns of its income."), g.view.Worth),
		guidekit.Trend(seats, "flag", words.T("Territories"), words.T("The territories and seas that each player held."),
			func(seat engine.Seat) int { return g.view.Estate(seat).Spaces }),
		guidekit.Trend(seats, "market", words.T("Income"), words.T("What each player's territories yielded in a turn, with resources at their usual price."),
			func(seat engine.Seat) int { return g.view.Value(g.view.Estate(seat).Yield) }),
		guidekit.Trend(seats, "shield", words.T("Force size"), words.T("The fire power of all of each player's units."), func(seat engine.Seat) (size int) {
			for kind, n := range g.view.Estate(seat).Units {
				size += n * g.rules.Units[kind].Fire
			}
			return size
		}),
	}
}

func (g *guide) Expect(event engine.Event) [2]engine.Expectation {
	round, ok := event.(play.RoundFought)
	if !ok {
		return [2]engine.Expectation{}
	}
	battle := round.Battle(g.rules)
	return battle.Expect()
}
