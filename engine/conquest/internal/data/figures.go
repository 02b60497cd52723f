package data

import "coldfront/engine"

// Figures mirrors rules.toml, which explains each of them.
type Figures struct {
	Map   string `toml:"map"`
	Start struct {
		UnitsBase      int      `toml:"units_base" range:"1 1000"`
		UnitsPercent   []int    `toml:"units_percent"`
		Units          []string `toml:"units"`
		Spacing        int      `toml:"spacing" range:"1 20"`
		CrowdedSpacing int      `toml:"crowded_spacing" range:"1 20"`
		CrowdedFrom    int      `toml:"crowded_from"`
		Draws          int      `toml:"draws" range:"1 100 optional"`
		SeatBonus      int      `toml:"seat_bonus" range:"0 10000"`
		// Ratings go by map and country: in a game of two, and of more.
		Ratings map[string]map[string][]int `toml:"ratings"`
	} `toml:"start"`
	Economy struct {
		MostHours           int `toml:"most_hours" range:"24 10000"`
		FactoryCost         int `toml:"factory_cost" range:"0 10000"`
		UnitsWithoutFactory int `toml:"units_without_factory" range:"0 10000"`
	} `toml:"economy"`
	Research struct {
		AdvancePercent int   `toml:"advance_percent" range:"0 100"`
		Advances       []int `toml:"advances"`
		MostBehind     int   `toml:"most_behind" range:"0 20"`
	} `toml:"research"`
	Battle struct {
		Rounds  int `toml:"rounds" range:"1 10000"`
		Terrain struct {
			Plains    int `toml:"plains" range:"10 100"`
			Hills     int `toml:"hills" range:"10 100"`
			Forest    int `toml:"forest" range:"10 100"`
			Jungle    int `toml:"jungle" range:"10 100"`
			Mountains int `toml:"mountains" range:"10 100"`
		} `toml:"terrain"`
		Weather struct {
			Clear int `toml:"clear" range:"10 100"`
			Rain  int `toml:"rain" range:"10 100"`
			Snow  int `toml:"snow" range:"10 100"`
		} `toml:"weather"`
	} `toml:"battle"`
	Weather struct {
		PeriodHours     int   `toml:"period_hours" range:"1 10000"`
		SeasonHours     int   `toml:"season_hours" range:"1 10000"`
		ForecastPeriods int   `toml:"forecast_periods" range:"1 5"`
		ForecastPercent []int `toml:"forecast_percent"`
	} `toml:"weather"`
	Barbarians struct {
		Units         []string `toml:"units"`
		Fewest        int      `toml:"fewest" range:"0 1000"`
		Most          int      `toml:"most"`
		TruceHours    int      `toml:"truce_hours" range:"0 10000"`
		RestHours     int      `toml:"rest_hours" range:"1 10000"`
		RestlessHours int      `toml:"restless_hours" range:"1 10000"`
		Trials        int      `toml:"trials" range:"1 100"`
	} `toml:"barbarians"`
	Nukes struct {
		InterceptPercent  int   `toml:"intercept_percent" range:"0 100"`
		DetonatePercent   int   `toml:"detonate_percent" range:"0 100"`
		RetaliationTrials int   `toml:"retaliation_trials" range:"1 100"`
		RadiationHours    []int `toml:"radiation_hours"`
		RadiationPercent  int   `toml:"radiation_percent" range:"0 100"`
		WinterCountries   int   `toml:"winter_countries" range:"1 1000"`
		WinterPercent     int   `toml:"winter_percent" range:"0 100"`
		WinterStepPercent int   `toml:"winter_step_percent" range:"0 100"`
		WinterMostPercent int   `toml:"winter_most_percent" range:"0 100"`
	} `toml:"nukes"`
	Live struct {
		HoursSinceBegun  int `toml:"hours_since_begun" range:"1 10000"`
		HoursSinceEnded  int `toml:"hours_since_ended" range:"0 10000"`
		LongestTurnHours int `toml:"longest_turn_hours" range:"1 10000"`
	} `toml:"live"`
	Surrender struct {
		FromTurn int `toml:"from_turn" range:"1 10000"`
		Percent  int `toml:"percent" range:"1 100"`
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
