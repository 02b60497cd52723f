package data

import "coldfront/engine"

// Figures mirrors rules.toml, which explains each of them.
type Figures struct {
	Map   string `toml:"map"`
	Start struct {
		UnitsBase      int      `toml:"units_base"`
		UnitsPercent   []int    `toml:"units_percent"`
		Units          []string `toml:"units"`
		Spacing        int      `toml:"spacing"`
		CrowdedSpacing int      `toml:"crowded_spacing"`
		CrowdedFrom    int      `toml:"crowded_from"`
		Draws          int      `toml:"draws"`
		SeatBonus      int      `toml:"seat_bonus"`
		// Ratings go by map and country: in a game of two, and of more.
		Ratings map[string]map[string][]int `toml:"ratings"`
	} `toml:"start"`
	Economy struct {
		MostHours           int `toml:"most_hours"`
		FactoryCost         int `toml:"factory_cost"`
		UnitsWithoutFactory int `toml:"units_without_factory"`
	} `toml:"economy"`
	Research struct {
		AdvancePercent int   `toml:"advance_percent"`
		Advances       []int `toml:"advances"`
		MostBehind     int   `toml:"most_behind"`
	} `toml:"research"`
	Battle struct {
		Rounds  int `toml:"rounds"`
		Terrain struct {
			Plains    int `toml:"plains"`
			Hills     int `toml:"hills"`
			Forest    int `toml:"forest"`
			Jungle    int `toml:"jungle"`
			Mountains int `toml:"mountains"`
		} `toml:"terrain"`
		Weather struct {
			Clear int `toml:"clear"`
			Rain  int `toml:"rain"`
			Snow  int `toml:"snow"`
		} `toml:"weather"`
	} `toml:"battle"`
	Weather struct {
		PeriodHours     int   `toml:"period_hours"`
		SeasonHours     int   `toml:"season_hours"`
		ForecastPeriods int   `toml:"forecast_periods"`
		ForecastPercent []int `toml:"forecast_percent"`
	} `toml:"weather"`
	Barbarians struct {
		Units         []string `toml:"units"`
		Fewest        int      `toml:"fewest"`
		Most          int      `toml:"most"`
		TruceHours    int      `toml:"truce_hours"`
		RestHours     int      `toml:"rest_hours"`
		RestlessHours int      `toml:"restless_hours"`
		Trials        int      `toml:"trials"`
	} `toml:"barbarians"`
	Nukes struct {
		InterceptPercent  int   `toml:"intercept_percent"`
		DetonatePercent   int   `toml:"detonate_percent"`
		RetaliationTrials int   `toml:"retaliation_trials"`
		RadiationHours    []int `toml:"radiation_hours"`
		RadiationPercent  int   `toml:"radiation_percent"`
		WinterCountries   int   `toml:"winter_countries"`
		WinterPercent     int   `toml:"winter_percent"`
		WinterStepPercent int   `toml:"winter_step_percent"`
		WinterMostPercent int   `toml:"winter_most_percent"`
	} `toml:"nukes"`
	Live struct {
		HoursSinceBegun  int `toml:"hours_since_begun"`
		HoursSinceEnded  int `toml:"hours_since_ended"`
		LongestTurnHours int `toml:"longest_turn_hours"`
	} `toml:"live"`
	Surrender struct {
		FromTurn int `toml:"from_turn"`
		Percent  int `toml:"percent"`
	} `toml:"surrender"`
	Zones map[string]*Zone `toml:"zones"`
}

// TerrainPercent is the multiplier of attacks by land units on land units.
func (f *Figures) TerrainPercent(terrain Terrain) int {
	switch terrain {
	case Hills:
		return f.Battle.Terrain.Hills
	case Forest:
		return f.Battle.Terrain.Forest
	case Jungle:
		return f.Battle.Terrain.Jungle
	case Mountains:
		return f.Battle.Terrain.Mountains
	default:
		return f.Battle.Terrain.Plains
	}
}

// WeatherPercent is the multiplier of every attack.
func (f *Figures) WeatherPercent(weather engine.Weather) int {
	return [...]int{f.Battle.Weather.Clear, f.Battle.Weather.Rain, f.Battle.Weather.Snow}[weather]
}

// WinterPercent is the chance of nuclear winter after a strike that leaves so many countries radioactive.
func (f *Figures) WinterPercent(radioactive int) int {
	beyond := radioactive - f.Nukes.WinterCountries
	if beyond < 0 {
		return 0
	}
	return min(f.Nukes.WinterMostPercent, f.Nukes.WinterPercent+beyond*f.Nukes.WinterStepPercent)
}
