package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai/estimate"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/words"
)

var ungraded = engine.Reading{Grade: engine.Ungraded}

// season is the one in a country's own half of the world.
func (g *guide) season(id board.ID) data.Season {
	season := g.rules.Season(g.view.Hour)
	if g.rules.Countries[id].Southern {
		return (season + data.Seasons/2) % data.Seasons
	}
	return season
}

func (g *guide) Scenery(id board.ID) engine.Scenery {
	scenery := engine.Scenery{Missiles: g.rules.CountKind(g.view.Countries[id].Troops.Force(), data.Nuke)}
	for season := range data.Seasons {
		if g.rules.Countries[id].Zone.Chances(season)[engine.Snow] > 0 {
			scenery.Season = engine.Spring + engine.Season(g.season(id))
		}
	}
	return scenery
}

func (g *guide) Lenses() []engine.Lens {
	return []engine.Lens{g.terrainLens(), g.skyLens(), g.forecastLens(), g.yieldLens(), g.threatLens()}
}

func (g *guide) terrainLens() engine.Lens {
	lens := engine.Lens{Icon: "mountains", Label: words.T("Terrain"), Help: words.T("It weakens attacks by land on land.")}
	for _, terrain := range data.Terrains {
		fact := g.terrainFact(terrain)
		lens.Grades = append(lens.Grades, engine.Grade{Icon: fact.Icon, Label: fact.Value, Note: fact.Note})
	}
	lens.Read = func(id board.ID) engine.Reading {
		return engine.Reading{Grade: slices.Index(data.Terrains, g.rules.Countries[id].Terrain)}
	}
	return lens
}

// weatherLens grades countries by the first weather that periods gives for them.
func (g *guide) weatherLens(icon string, label, help words.Text, periods func(board.ID) []engine.Weather) engine.Lens {
	lens := engine.Lens{Icon: icon, Label: label, Help: help}
	for weather := range engine.Snow + 1 {
		fact := g.weatherFact(label, weather)
		lens.Grades = append(lens.Grades, engine.Grade{Icon: fact.Icon, Label: fact.Value, Note: fact.Note, Sky: weather})
	}
	lens.Read = func(id board.ID) engine.Reading {
		if known := periods(id); len(known) > 0 {
			return engine.Reading{Grade: int(known[0])}
		}
		return ungraded
	}
	return lens
}

func (g *guide) skyLens() engine.Lens {
	return g.weatherLens("rain", words.T("Weather now"), words.T("It affects the strength of every attack."),
		func(id board.ID) []engine.Weather { return []engine.Weather{g.view.Countries[id].Weather} })
}

func (g *guide) forecastLens() engine.Lens {
	help := words.T("Only players get a forecast.")
	if g.player() != nil {
		period := g.rules.Weather.PeriodHours
		help = words.T("In {0} h, and {1}% sure.", words.Int(period-g.view.Hour%period), g.accuracy())
	}
	return g.weatherLens("clock", words.T("Weather next"), help, g.view.Forecast)
}

// yieldLens parts the range up to the richest country's yield into equal bands.
func (g *guide) yieldLens() engine.Lens {
	const bands = 4
	richest := 1
	for _, country := range g.rules.Countries {
		richest = max(richest, country.Resources[g.view.Options.Resources])
	}
	width := (richest + bands - 1) / bands
	lens := engine.Lens{Icon: "resources", Label: words.T("Resources"), Help: words.T("What each country yields in a day.")}
	for low := 1; low <= richest; low += width {
		label := words.Int(low)
		if high := min(richest, low+width-1); high > low {
			label = words.T("{0}–{1}", label, words.Int(high))
		}
		lens.Grades = append(lens.Grades, engine.Grade{Icon: "resources", Label: label, Level: len(lens.Grades) + 1})
	}
	lens.Read = func(id board.ID) engine.Reading {
		if yield := g.view.Yield(id); yield > 0 {
			return engine.Reading{Grade: (yield - 1) / width, Value: words.T("+{0}", words.Int(yield))}
		}
		return ungraded
	}
	return lens
}

// The grades of threat, and the percentages at which two of them begin.
const (
	safe = iota
	exposed
	endangered
	underNukes

	exposedFrom, endangeredFrom = 10, 50
)

func (g *guide) threatLens() engine.Lens {
	lens := engine.Lens{
		Icon: "warning", Label: words.T("Threat"), Help: words.T("A neighbour's rough chance to take it now."),
		Grades: []engine.Grade{
			safe:       {Icon: "shield", Label: words.T("Safe"), Note: words.T("under {0}%", words.Int(exposedFrom))},
			exposed:    {Icon: "warning", Label: words.T("At risk"), Note: words.T("from {0}%", words.Int(exposedFrom))},
			endangered: {Icon: "skull", Label: words.T("In danger"), Note: words.T("from {0}%", words.Int(endangeredFrom))},
			underNukes: {Icon: "nuke", Label: words.T("Nukes"), Note: words.T("next door")},
		},
	}
	table := estimate.NewTable(g.rules)
	lens.Read = func(id board.ID) engine.Reading {
		if owner := g.view.Countries[id].Owner; owner == play.Barbarians || g.player() != nil && owner != g.view.Viewer {
			return ungraded
		}
		percent, nukes := g.threat(table, id)
		reading := engine.Reading{Value: words.T("{0}%", words.Int(percent))}
		switch {
		case nukes:
			reading.Grade = underNukes
		case percent >= endangeredFrom:
			reading.Grade = endangered
		case percent >= exposedFrom:
			reading.Grade = exposed
		}
		return reading
	}
	return lens
}

// threat estimates, because true odds for every border would take seconds once
// armies are large. It is rounded to tens, so as to promise no more than it knows.
func (g *guide) threat(table estimate.Table, id board.ID) (percent int, nukes bool) {
	home := &g.view.Countries[id]
	defence, worst := table.Of(home.Troops.Force()), int64(0)
	for _, next := range g.rules.Board.Neighbours(id) {
		rival := &g.view.Countries[next]
		if rival.Owner == home.Owner {
			continue
		}
		force, rounds := rival.Troops.Force(), g.view.RoundLimit()
		if rival.Owner == play.Barbarians {
			rounds = combat.Unlimited
		}
		attack := table.Of(g.rules.Fighters(force))
		worst = max(worst, estimate.Battle(&attack, &defence, g.view.Field(id), rounds).Capture)
		nukes = nukes || g.rules.CountKind(force, data.Nuke) > 0
	}
	return 10 * int((10*worst+estimate.One/2)/estimate.One), nukes
}
