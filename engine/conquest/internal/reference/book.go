// Package reference answers questions about Conquest that need no game: the
// tables of its rule book, and the odds of a battle between two typed armies.
package reference

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/guide"
	"coldfront/engine/words"
)

// The extent of the table of nuke probabilities.
const (
	tabledMissiles = 5
	tabledSDI      = 4
)

var weathers = []engine.Weather{engine.Clear, engine.Rain, engine.Snow}

type reference struct{ rules *data.Rules }

// New returns the reference to one set of rule data.
func New(rules *data.Rules) engine.Reference { return reference{rules} }

func (r reference) Book() []engine.Table {
	return []engine.Table{r.units(), r.countries(), r.terrain(), r.weather(), r.zones(), r.tech(), r.nukes()}
}

// group is the type that the rule book files a unit under.
func group(unit *data.Unit) (key string, name words.Text) {
	switch unit.Kind {
	case data.Air:
		return "air", words.T("Air")
	case data.Scientist:
		return "scientist", words.T("Scientist")
	case data.Nuke, data.SDI:
		return "strategic", words.T("Strategic")
	default:
		return "land", words.T("Land")
	}
}

func slashed(numbers ...int) words.Text {
	parts := make([]words.Text, len(numbers))
	for i, n := range numbers {
		parts[i] = words.Int(n)
	}
	return words.Join(" / ", parts...)
}

func multiplier(percent int) words.Text {
	return words.Raw(strconv.FormatFloat(float64(percent)/100, 'f', 2, 64))
}

func (r reference) units() engine.Table {
	table := engine.Table{
		Title: words.T("Units"), Icon: "shield",
		Help: []words.Text{
			words.T("Units fire in this order."),
			words.T("Land units capture countries. Aircraft and strategic units need a factory."),
			words.T("The tech level from which it can be bought."),
			words.T("Its price in resources."),
			words.T("Attack against land / air. Each point is a 10% chance to hit, before terrain and weather."),
			words.T("Firing back against land / air. Each point is a 10% chance to hit."),
			words.T("Borders crossed in a turn. An attack takes one."),
			words.T("Each point is a 10% chance to survive a hit."),
			words.T("Deployment: the higher it is, the likelier this unit is the one that gets hit."),
		},
		Note: words.T("Attack and defence are against land / air; each point is a 10% chance to hit, and each point of armor a 10% chance to survive a hit."),
		Columns: []words.Text{
			words.T("Unit"), words.T("Type"), words.T("Tech"), words.T("Cost"), words.T("Attack"),
			words.T("Defence"), words.T("Move"), words.T("Armor"), words.T("Deployment"),
		},
	}
	for i := range r.rules.Units {
		unit := &r.rules.Units[i]
		_, kind := group(unit)
		table.Icons = append(table.Icons, unit.Key)
		table.Rows = append(table.Rows, []words.Text{
			words.Name(unit.Name), kind, words.Int(unit.Tech), words.Int(unit.Cost), slashed(unit.AttackLand, unit.AttackAir),
			slashed(unit.DefendLand, unit.DefendAir), words.Int(unit.Move), words.Int(unit.Armor), words.Int(unit.Deployment),
		})
	}
	return table
}

// atlas lists the countries by continent, and then by name.
func (r reference) atlas() []board.ID {
	return slices.SortedStableFunc(r.rules.Board.All, func(a, b board.ID) int {
		first, second := &r.rules.Countries[a], &r.rules.Countries[b]
		return cmp.Or(cmp.Compare(first.Continent, second.Continent), cmp.Compare(first.Name, second.Name))
	})
}

func (r reference) neighbours(id board.ID) []string {
	var names []string
	for _, neighbour := range r.rules.Board.Neighbours(id) {
		names = append(names, r.rules.Countries[neighbour].Name)
	}
	slices.Sort(names)
	return names
}

func (r reference) countries() engine.Table {
	table := engine.Table{
		Title: words.T("Countries"), Icon: "map",
		Help: []words.Text{
			{},
			words.T("It only groups the countries: holding all of one earns nothing extra."),
			words.T("Rough terrain weakens land units that attack this country."),
			words.T("The zone and the season set the chances of its weather."),
			words.T("A day's yield at Low / Medium / High."),
			words.T("By border or sea lane."),
		},
		Note: words.T("Resources are a day's yield at Low / Medium / High; the standard game uses Medium."),
		Columns: []words.Text{
			words.T("Country"), words.T("Continent"), words.T("Terrain"), words.T("Weather zone"), words.T("Resources"), words.T("Neighbours"),
		},
	}
	for _, id := range r.atlas() {
		country := &r.rules.Countries[id]
		var neighbours []words.Text
		for _, name := range r.neighbours(id) {
			neighbours = append(neighbours, words.Name(name))
		}
		table.Icons = append(table.Icons, string(country.Terrain))
		table.Rows = append(table.Rows, []words.Text{
			words.Name(country.Name), words.Name(country.Continent), guide.TerrainName(country.Terrain),
			words.Name(country.Zone.Name), slashed(country.Resources...), words.Join(", ", neighbours...),
		})
	}
	return table
}

func (r reference) terrain() engine.Table {
	table := engine.Table{
		Title: words.T("Terrain"), Icon: "hills",
		Help: []words.Text{
			{},
			words.T("Land units that attack land units here have their strength multiplied by this."),
		},
		Note:    words.T("The defending country's terrain multiplies the attack of land units against land units."),
		Columns: []words.Text{words.T("Terrain"), words.T("Multiplier")},
	}
	for _, terrain := range data.Terrains {
		table.Icons = append(table.Icons, string(terrain))
		table.Rows = append(table.Rows, []words.Text{guide.TerrainName(terrain), multiplier(r.rules.TerrainPercent(terrain))})
	}
	return table
}

func (r reference) weather() engine.Table {
	table := engine.Table{
		Title: words.T("Weather"), Icon: "snow",
		Help: []words.Text{
			{},
			words.T("Every unit that attacks this country has its strength multiplied by this."),
		},
		Note:    words.T("The defending country's weather multiplies every attack, but no counterattack."),
		Columns: []words.Text{words.T("Weather"), words.T("Multiplier")},
	}
	for _, weather := range weathers {
		table.Icons = append(table.Icons, data.WeatherKeys[weather])
		table.Rows = append(table.Rows, []words.Text{guide.WeatherName(weather), multiplier(r.rules.WeatherPercent(weather))})
	}
	return table
}

func (r reference) zones() engine.Table {
	table := engine.Table{
		Title: words.T("Weather zones"), Icon: "summer",
		Note: words.T("The chances in percent of clear / rain / snow, drawn every {0} hours, in each {1}-hour season of the north.",
			words.Int(r.rules.Weather.PeriodHours), words.Int(r.rules.Weather.SeasonHours)),
		Columns: []words.Text{words.T("Zone")},
	}
	for season := range data.Seasons {
		table.Columns = append(table.Columns, guide.SeasonName(season))
	}
	for _, key := range slices.Sorted(maps.Keys(r.rules.Zones)) {
		zone := r.rules.Zones[key]
		row := []words.Text{words.Name(zone.Name)}
		for season := range data.Seasons {
			row = append(row, slashed(zone.Chances(season)...))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (r reference) tech() engine.Table {
	table := engine.Table{
		Title: words.T("Tech levels"), Icon: "up",
		Help: []words.Text{
			{},
			words.T("The advances that it takes to leave this level."),
			words.T("How often a forecast is right."),
			words.T("What players get in a game that starts at this level."),
			words.T("What barbarians get in a game that starts at this level."),
		},
		Note: words.T("Each scientist has a {0}% chance of an advance each turn; the last two columns are for a game that starts at that level.",
			words.Int(r.rules.Research.AdvancePercent)),
		Columns: []words.Text{
			words.T("Tech"), words.T("Advances to the next"), words.T("Forecast accuracy"), words.T("Starting units"), words.T("Barbarians"),
		},
	}
	name := func(key string) words.Text {
		id, _ := r.rules.UnitByKey(key)
		return words.Name(r.rules.Units[id].Name)
	}
	for i := range r.rules.TopTech() {
		advances := words.Raw("–")
		if i < len(r.rules.Research.Advances) {
			advances = words.Int(r.rules.Research.Advances[i])
		}
		table.Rows = append(table.Rows, []words.Text{
			words.Int(i + 1), advances, words.T("{0}%", words.Int(r.rules.Weather.ForecastPercent[i])),
			name(r.rules.Start.Units[i]), name(r.rules.Barbarians.Units[i]),
		})
	}
	return table
}

func (r reference) nukes() engine.Table {
	table := engine.Table{
		Title: words.T("Nuke probabilities"), Icon: "radioactive",
		Note: words.T("The chance that a country is nuked: each SDI stops each missile with {0}%, and one that gets through detonates with {1}%.",
			words.Int(r.rules.Nukes.InterceptPercent), words.Int(r.rules.Nukes.DetonatePercent)),
		Columns: []words.Text{words.T("SDI")},
	}
	for missiles := 1; missiles <= tabledMissiles; missiles++ {
		table.Columns = append(table.Columns, words.N(missiles, "{0} nuke", "{0} nukes"))
	}
	for sdi := range tabledSDI + 1 {
		row := []words.Text{words.Int(sdi)}
		for missiles := 1; missiles <= tabledMissiles; missiles++ {
			percent := strconv.FormatFloat(100*combat.NukeChance(r.rules, missiles, sdi), 'f', 1, 64)
			row = append(row, words.T("{0}%", words.Raw(percent)))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
