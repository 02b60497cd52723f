package guide

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

func (g *guide) Scenery(id board.ID) (scenery engine.Scenery) {
	for _, good := range data.Resources {
		if g.rules.Yields[id][good] > 0 {
			scenery.Icons = append(scenery.Icons, good.Icon())
		}
	}
	return scenery
}

func (g *guide) Lenses() []engine.Lens {
	lenses := []engine.Lens{g.yieldLens(data.Money, 1, 4, 8)}
	for _, good := range data.Resources {
		lenses = append(lenses, g.yieldLens(good, 1, 2))
	}
	return lenses
}

// yieldLens has a grade that starts at each of some amounts.
func (g *guide) yieldLens(good data.Good, starts ...int) engine.Lens {
	lens := engine.Lens{Icon: good.Icon(), Label: good.Name(), Help: words.T("What each territory and sea yields in a turn.")}
	for i, start := range starts {
		label := words.T("{0} or more", words.Int(start))
		if next := i + 1; next < len(starts) && starts[next] == start+1 {
			label = words.Int(start)
		} else if next < len(starts) {
			label = words.T("{0}–{1}", words.Int(start), words.Int(starts[next]-1))
		}
		lens.Grades = append(lens.Grades, engine.Grade{Icon: good.Icon(), Label: label, Level: i + 1})
	}
	lens.Read = func(id board.ID) engine.Reading {
		reading, yield := engine.Reading{Grade: engine.Ungraded}, g.rules.Yields[id][good]
		for grade, start := range starts {
			if yield >= start {
				reading = engine.Reading{Grade: grade, Value: signed(yield)}
			}
		}
		return reading
	}
	return lens
}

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
