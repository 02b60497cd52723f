package guide

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

func (g *guide) Card(id board.ID) engine.Card {
	country, fixed := &g.view.Countries[id], &g.rules.Countries[id]
	card := engine.Card{
		Owner: g.SeatName(country.Owner), Errand: g.errand(id),
		Region: words.T("{0} · {1}", words.Name(fixed.Continent), words.Name(fixed.Zone.Name)),
		Yield: engine.Fact{
			Icon: "resources", Value: words.T("+{0}", words.Int(g.view.Yield(id))),
			Help: words.T("The resources that this country yields in a day."),
		},
		Conditions: []engine.Fact{g.terrainFact(fixed.Terrain), g.weatherFact(words.T("Now"), country.Weather)},
	}
	if periods := g.Forecast(id).Periods; len(periods) > 1 {
		next := periods[1]
		next.Note = words.T("{0}% sure", g.accuracy())
		next.Help = words.T("The forecast. Double-click a country to see further ahead.")
		card.Outlook = []engine.Fact{next}
	}
	if country.Radioactive() {
		card.Warning = engine.Fact{
			Icon: "radioactive", Value: words.T("Radioactive for {0} more hours", words.Int(country.CleanAt-g.view.Hour)),
			Help: words.T("It yields nothing and takes no new units or factory. Every day, units here may die; armor helps. Unless a player's units hold it when it recovers, it turns barbarian."),
		}
		if country.Owner == play.Barbarians && len(country.Troops) == 0 {
			card.Owner = words.T("Nobody")
		}
	}
	if g.view.Picking && country.Owner == play.Barbarians {
		help := words.T("You would start here with {0}.", g.view.ForceName(g.view.StartingUnits(id)))
		card.Actions = append(card.Actions, g.action(words.T("Start here"), "flag", help, play.Pick{Country: id}))
	}
	return card
}

func (g *guide) terrainFact(terrain data.Terrain) engine.Fact {
	return engine.Fact{
		Icon: string(terrain), Label: words.T("Terrain"), Value: terrainNames[terrain], Note: times(g.rules.TerrainPercent(terrain)),
		Help: words.T("Land units that attack land units here have their strength multiplied by this."),
	}
}

func (g *guide) weatherFact(label words.Text, weather engine.Weather) engine.Fact {
	return engine.Fact{
		Icon: guidekit.WeatherIcons[weather], Label: label, Value: guidekit.WeatherNames[weather], Note: times(g.rules.WeatherPercent(weather)),
		Help: words.T("Every unit that attacks this country has its strength multiplied by this."),
	}
}

func (g *guide) accuracy() words.Text {
	return words.Int(g.rules.Weather.ForecastPercent[g.player().Tech-1])
}

func (g *guide) Forecast(id board.ID) engine.Forecast {
	zone, season := g.rules.Countries[id].Zone, g.season(id)
	forecast := engine.Forecast{
		Title:   words.T("{0} · {1}", words.Name(zone.Name), guidekit.SeasonNames[season]),
		Periods: []engine.Fact{g.weatherFact(words.T("Now"), g.view.Countries[id].Weather)},
	}
	for ahead, weather := range g.view.Forecast(id) {
		hours := (g.view.Period()+1+ahead)*g.rules.Weather.PeriodHours - g.view.Hour
		forecast.Periods = append(forecast.Periods, g.weatherFact(words.T("In {0} h", words.Int(hours)), weather))
	}
	if player := g.player(); player != nil {
		forecast.Note = words.T("At tech {0}, each forecast is right {1}% of the time.", words.Int(player.Tech), g.accuracy())
	}
	return forecast
}
