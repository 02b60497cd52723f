package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/words"
)

func (g *guide) Scenery(id board.ID) (scenery engine.Scenery) {
	if g.view.Terrain(id) == data.City {
		scenery.Icons = []string{"city"}
	}
	// The far south has its winter while the north has summer.
	if zone := g.rules.Countries[id].Zone; zone.Winter[engine.Snow] > zone.Summer[engine.Snow] {
		scenery.Season = engine.Spring + engine.Season(g.season())
	} else if zone.Summer[engine.Snow] > 0 {
		scenery.Season = engine.Spring + engine.Season((g.season()+len(guidekit.SeasonNames)/2)%len(guidekit.SeasonNames))
	}
	return scenery
}

func (g *guide) Lenses() []engine.Lens {
	terrain := engine.Lens{
		Icon: "forest", Label: words.T("Terrain"), Help: words.T("It picks the combat values that count."),
		Read: func(id board.ID) engine.Reading { return engine.Reading{Grade: int(g.view.Terrain(id))} },
	}
	for i, name := range TerrainNames {
		terrain.Grades = append(terrain.Grades, engine.Grade{Icon: TerrainKeys[i], Label: name})
	}
	weather := engine.Lens{
		Icon: "rain", Label: words.T("Weather"), Help: words.T("It raises the attacker's threshold."),
		Read: func(id board.ID) engine.Reading { return engine.Reading{Grade: int(g.view.Countries[id].Weather)} },
	}
	for sky := range engine.Snow + 1 {
		fact := g.weatherFact(sky)
		weather.Grades = append(weather.Grades, engine.Grade{Icon: fact.Icon, Label: fact.Value, Note: fact.Note, Sky: sky})
	}
	sight := engine.Lens{
		Icon: "fog", Label: words.T("Intelligence"), Help: words.T("You see into neighbours that are not forest."),
		Grades: []engine.Grade{{Icon: "fog", Label: words.T("Estimated")}, {Icon: "eye", Label: words.T("Seen")}},
		Read:   func(id board.ID) engine.Reading { return engine.Reading{Grade: guidekit.Bit(g.view.Sees(g.seat, id))} },
	}
	return []engine.Lens{terrain, weather, g.yieldLens(), sight}
}

func (g *guide) yieldLens() engine.Lens {
	const grades = 4
	yields := make([]int, g.rules.Board.Len())
	for id := range g.rules.Board.All {
		yields[id] = roundUp(g.view.Yield(id))
	}
	width := slices.Max(yields)/grades + 1
	lens := engine.Lens{Icon: "supply", Label: words.T("Income"), Help: words.T("The supply that each country gives in a turn.")}
	for grade := range grades {
		lens.Grades = append(lens.Grades, engine.Grade{Icon: "supply", Level: grade + 1, Label: words.T("{0}–{1}", words.Int(grade*width), words.Int((grade+1)*width-1))})
	}
	lens.Read = func(id board.ID) engine.Reading {
		return engine.Reading{Grade: yields[id] / width, Value: Signed(yields[id])}
	}
	return lens
}
