package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/internal/countries"
)

// Period is the number of the weather period that the game is in.
func (s *State) Period() int { return s.Hour / s.Rules.Weather.PeriodHours }

func (s *State) weatherChances(id board.ID, period int) []int {
	return s.Rules.Countries[id].Zone.Chances(s.Rules.Season(period * s.Rules.Weather.PeriodHours))
}

// weather is a country's true weather in any period.
func (g *Game) weather(id board.ID, period int) engine.Weather {
	return countries.Weather(g.weatherChances(id, period), g.Secrets.Weather, streamWeather, uint64(id), uint64(period))
}

func (g *Game) turnWeather() {
	newPeriod, newSeason := g.Hour%g.Rules.Weather.PeriodHours == 0, g.Hour%g.Rules.Weather.SeasonHours == 0
	if newPeriod {
		for id := range g.Rules.Board.All {
			g.Countries[id].Weather = g.weather(id, g.Period())
		}
	}
	if newPeriod || newSeason {
		g.emit(WeatherChanged{Season: g.Rules.Season(g.Hour), NewSeason: newSeason})
	}
}

// forecastKey holds all that a seat's forecasts depend on.
type forecastKey struct {
	secret       uint64
	period, tech int
}

// outlook remembers a seat's forecasts, which every one of its views needs.
type outlook struct {
	key       forecastKey
	forecasts []engine.Weather
}

func (g *Game) forecasts(seat engine.Seat) []engine.Weather {
	key, known := forecastKey{g.Secrets.Weather, g.Period(), g.Players[seat].Tech}, &g.outlooks[seat]
	if known.key != key {
		*known = outlook{key: key}
		for id := range g.Rules.Board.All {
			for ahead := range g.Rules.Weather.ForecastPeriods {
				known.forecasts = append(known.forecasts, g.forecast(seat, id, key.period+1+ahead))
			}
		}
	}
	return known.forecasts
}

// forecast is the truth with the seat's accuracy, or else another weather that could occur.
func (g *Game) forecast(seat engine.Seat, id board.ID, period int) engine.Weather {
	truth, tech := g.weather(id, period), g.Players[seat].Tech
	others := make([]engine.Weather, 0, engine.Snow)
	for weather, chance := range g.weatherChances(id, period) {
		if chance > 0 && engine.Weather(weather) != truth {
			others = append(others, engine.Weather(weather))
		}
	}
	d := dice.New(g.Secrets.Weather, streamForecast, uint64(id), uint64(period), uint64(seat), uint64(tech))
	if len(others) == 0 || d.Chance(g.Rules.Weather.ForecastPercent[tech-1], 100) {
		return truth
	}
	return others[d.Below(len(others))]
}
