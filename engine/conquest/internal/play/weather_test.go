package play_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
)

// climates holds the rule book's percentages of clear, rain and snow in
// northern spring, summer, fall and winter, for one country of each zone.
var climates = map[string][4][3]float64{
	"alaska":   {{30, 10, 60}, {40, 20, 40}, {30, 10, 60}, {10, 10, 80}}, // Arctic
	"germany":  {{40, 35, 25}, {65, 35, 0}, {40, 35, 25}, {20, 20, 60}},  // Northern Temperate
	"spain":    {{55, 40, 5}, {70, 30, 0}, {55, 40, 5}, {50, 25, 25}},    // Northern Mediterranean
	"brazil":   {{60, 40, 0}, {80, 20, 0}, {60, 40, 0}, {25, 75, 0}},     // Tropical
	"s-africa": {{55, 40, 5}, {50, 25, 25}, {55, 40, 5}, {70, 30, 0}},    // Southern Mediterranean
	"chile":    {{40, 35, 25}, {20, 20, 60}, {40, 35, 25}, {65, 35, 0}},  // Southern Temperate
	"egypt":    {{95, 5, 0}, {95, 5, 0}, {95, 5, 0}, {95, 5, 0}},         // Desert
}

// nextPeriod skips to the start of the next weather period, and returns its season.
func nextPeriod(t *testing.T, s stage.Stage) int {
	s.Hour += 19
	if _, err := s.Advance(1); err != nil {
		t.Fatal(err)
	}
	return s.Hour / 100 % 4
}

func view(s stage.Stage, seat engine.Seat) *play.View { return s.View(seat).(*play.View) }

func TestTheWeatherFollowsTheTable(t *testing.T) {
	const perSeason = 4000
	type cell struct {
		country string
		season  int
		weather engine.Weather
	}
	s, seen, alike := live(t, 2), map[cell]int{}, 0
	for range 4 * perSeason {
		season := nextPeriod(t, s)
		for key := range climates {
			seen[cell{key, season, s.At(key).Weather}]++
		}
		if season == 0 && s.At("germany").Weather == s.At("poland").Weather {
			alike++
		}
	}
	for key, seasons := range climates {
		for season, percents := range seasons {
			for weather, percent := range percents {
				at := cell{key, season, engine.Weather(weather)}
				stage.Often(t, fmt.Sprint(at), seen[at], perSeason, percent/100)
				stage.Equal(t, fmt.Sprint(at), float64(rules.Countries[s.ID(key)].Zone.Chances(rules.Season(100 * season))[weather]), percent)
			}
		}
	}
	stage.Often(t, "neighbours draw by themselves", alike, perSeason, 0.4*0.4+0.35*0.35+0.25*0.25)
}

func TestTheWeatherTurnsEvery20HoursAndTheSeasonEvery100(t *testing.T) {
	s := stage.New(t, rules, stage.Setup(2, engine.Live, engine.Options{"units": "high"}))
	sky := func() (all []engine.Weather) {
		for _, country := range s.Countries {
			all = append(all, country.Weather)
		}
		return all
	}
	var seasons []string
	for hour := 1; hour <= 400; hour++ {
		before := sky()
		result, _ := s.Advance(1)
		stage.Equal(t, fmt.Sprint("a change at hour ", hour), !slices.Equal(before, sky()), hour%20 == 0)
		for _, change := range stage.Events[play.WeatherChanged](result) {
			if change.NewSeason {
				seasons = append(seasons, fmt.Sprint(hour, ":", change.Season))
			}
		}
	}
	stage.Equal(t, "seasons", strings.Join(seasons, " "), "100:1 200:2 300:3 400:0")
}

func TestForecastsAreAsAccurateAsTheTechAndNeverImpossible(t *testing.T) {
	for tech, accuracy := range []float64{0.75, 0.80, 0.85, 0.90, 0.95} {
		s := live(t, 2)
		s.Players[blue].Tech = tech + 1
		right, made := 0, 0
		for range 300 {
			before := view(s, blue)
			for ahead := range 3 {
				season := nextPeriod(t, s)
				for id := range rules.Board.All {
					if made++; before.Forecast(id)[ahead] == s.Countries[id].Weather {
						right++
					}
				}
				for key, seasons := range climates {
					if forecast := before.Forecast(s.ID(key))[ahead]; seasons[season][forecast] == 0 {
						t.Fatalf("%s is forecast weather %d in season %d", key, forecast, season)
					}
				}
			}
		}
		stage.Often(t, fmt.Sprint("tech ", tech+1), right, made, accuracy)
	}
}

func TestLookingAgainChangesNoForecast(t *testing.T) {
	s := live(t, 2)
	first := view(s, blue)
	s.Put(blue, "poland", "9 scientist")
	s.Do(blue, play.BeginTurn{})
	s.Wait(20)
	s.Game = s.Clone().(*play.Game)
	for id := range rules.Board.All {
		if was, now := first.Forecast(id), view(s, blue).Forecast(id); len(now) != 3 || !slices.Equal(was[1:], now[:2]) {
			t.Errorf("country %d: forecast %v became %v", id, was, now)
		}
	}
	stage.Equal(t, "seats share their forecasts", slices.Equal(view(s, blue).Forecasts, view(s, red).Forecasts), false)
}

func TestViewsHoldNoSecretsAndSpectatorsNoForecasts(t *testing.T) {
	s := live(t, 2)
	dice, _ := s.Secrets.Dice.MarshalText()
	encoded, err := json.Marshal(s.View(blue))
	for _, secret := range []string{string(dice), fmt.Sprint(s.Secrets.Weather)} {
		if err != nil || strings.Contains(string(encoded), secret) {
			t.Errorf("the view holds %s (%v)", secret, err)
		}
	}
	stage.Equal(t, "a spectator's forecast", len(view(s, engine.Neutral).Forecast(0)), 0)
}
