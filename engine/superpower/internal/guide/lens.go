package guide

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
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
