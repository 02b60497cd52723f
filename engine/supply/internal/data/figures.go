package data

import "coldfront/engine/internal/countries"

// Figures mirrors rules.toml, which explains each of them. A number must be
// written there, and lie within its field's range.
type Figures struct {
	Map  string `toml:"map"`
	Land struct {
		CityResources int      `toml:"city_resources" range:"0 10000"`
		Forest        []string `toml:"forest"`
	} `toml:"land"`
	Start struct {
		Spacing int `toml:"spacing" range:"1 20"`
		Draws   int `toml:"draws" range:"1 100"`
	} `toml:"start"`
	Militia struct {
		Unit         string `toml:"unit"`
		Fewest       int    `toml:"fewest" range:"0 10"`
		PerResources int    `toml:"per_resources" range:"1 10000"`
		Extra        int    `toml:"extra" range:"0 10"`
	} `toml:"militia"`
	Income struct {
		PerResource int `toml:"per_resource" range:"0 100"`
		PerCapital  int `toml:"per_capital" range:"0 10000"`
	} `toml:"income"`
	Recruiting struct {
		Price         int `toml:"price" range:"1 100"`
		Requests      int `toml:"requests" range:"0 7"`
		BonusFaces    int `toml:"bonus_faces" range:"0 6"`
		WeakFaces     int `toml:"weak_faces" range:"0 6"`
		SupplyPercent int `toml:"supply_percent" range:"1 100"`
		CombatPercent int `toml:"combat_percent" range:"1 100"`
	} `toml:"recruiting"`
	Experience struct {
		Promotion int `toml:"promotion" range:"1 100"`
		MostUsed  int `toml:"most_used" range:"0 6"`
		Founding  int `toml:"founding" range:"1 100"`
	} `toml:"experience"`
	Movement struct {
		Foot       int `toml:"foot" range:"1 9"`
		Motorised  int `toml:"motorised" range:"1 9"`
		Unsupplied int `toml:"unsupplied" range:"0 9"`
	} `toml:"movement"`
	Surprise struct {
		Forest    int `toml:"forest" range:"0 10"`
		City      int `toml:"city" range:"0 10"`
		Field     int `toml:"field" range:"0 10"`
		Irregular int `toml:"irregular" range:"0 10"`
	} `toml:"surprise"`
	Threshold struct {
		Base           int `toml:"base" range:"0 1000"`
		Lowest         int `toml:"lowest" range:"0 1000"`
		Highest        int `toml:"highest" range:"0 1000"`
		Tactics        int `toml:"tactics" range:"0 100"`
		FailedSurprise int `toml:"failed_surprise" range:"-100 100"`
		Rain           int `toml:"rain" range:"-100 100"`
		Snow           int `toml:"snow" range:"-100 100"`
	} `toml:"threshold"`
	Fortification struct {
		Prices   []int `toml:"prices" range:"1 10000"`
		Attacker []int `toml:"attacker" range:"0 100"`
	} `toml:"fortification"`
	Air struct {
		Price   int `toml:"price" range:"1 10000"`
		With    int `toml:"with" range:"-100 100"`
		Without int `toml:"without" range:"-100 100"`
	} `toml:"air"`
	Morale struct {
		Most      int `toml:"most" range:"0 100"`
		Marked    int `toml:"marked" range:"1 100"`
		HighOwn   int `toml:"high_own" range:"-100 100"`
		HighEnemy int `toml:"high_enemy" range:"-100 100"`
		LowOwn    int `toml:"low_own" range:"-100 100"`
		LowEnemy  int `toml:"low_enemy" range:"-100 100"`
	} `toml:"morale"`
	Intelligence struct {
		Bands []int `toml:"bands" range:"1 100000"`
	} `toml:"intelligence"`
	Weather struct {
		SeasonTurns int `toml:"season_turns" range:"1 1000"`
	} `toml:"weather"`
	Victory []VictoryRow               `toml:"victory"`
	Defence []DefenceRow               `toml:"defence"`
	Zones   map[string]*countries.Zone `toml:"zones"`
}

// VictoryRow is what befalls a loser. The first row's From plays no part.
type VictoryRow struct {
	From     int  `toml:"from"`
	Damage   int  `toml:"damage"`
	Recruits bool `toml:"recruits"`
	Loot     int  `toml:"loot"`
}

// DefenceRow is what a win costs. The first row's From plays no part.
type DefenceRow struct {
	From   int `toml:"from"`
	Damage int `toml:"damage"`
}
