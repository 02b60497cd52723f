package data

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"coldfront/engine"
	"coldfront/engine/datafile"
)

const (
	// mostFigure bounds costs, yields and hours, so that no sum of them overflows.
	mostFigure = 10_000
	mostTrials = 100
	mostTech   = 20
	mostName   = 40 // characters
	// mostNeighbours bounds the work of matching their names.
	mostNeighbours = 50
	// mostProblems keeps the report on a hopeless file short and quick.
	mostProblems = 100
)

// checker collects the problems in the data, each under its file, line and entry.
type checker struct {
	texts       map[string]string
	tables      map[string]*datafile.Table // parsed when a line is first asked for
	file, entry string
	problems    []error
	// unread holds the lines that could not be decoded, of which nothing more need be said.
	unread map[datafile.Place]bool
}

func (c *checker) at(file, entry string) { c.file, c.entry = file, entry }

func (c *checker) table(file string) *datafile.Table {
	if c.tables[file] == nil {
		c.tables[file], _ = datafile.Parse(file, []byte(c.texts[file]))
	}
	return c.tables[file]
}

// find looks for a dotted key of the present entry.
func (c *checker) find(key string) (datafile.Place, bool) {
	var keys []string
	if c.file == figuresFile && c.entry != "" {
		keys = strings.SplitN(c.entry, ".", 2)
	} else if c.entry != "" {
		keys = []string{c.entry}
	}
	return c.table(c.file).Find(append(keys, strings.Split(key, ".")...)...)
}

// report lays a problem to the line of a key, or to its entry's if the key is absent.
func (c *checker) report(key, problem string) {
	if len(c.problems) >= mostProblems {
		return
	}
	if c.entry != "" {
		problem = "[" + c.entry + "] " + problem
	}
	if place, _ := c.find(key); !c.unread[place] {
		c.problems = append(c.problems, datafile.Fault{Place: place, Cause: problem})
	}
}

// misspelt reports a nameless entry that was most likely meant to change another.
func (c *checker) misspelt(name string, keys []string) bool {
	if name != "" || len(c.problems) >= mostProblems {
		return false
	}
	others := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return key == c.entry })
	hint := datafile.Hint(c.entry, others)
	if hint != "" {
		c.report("", "is a new entry, but has no name"+hint)
	}
	return hint != ""
}

func (c *checker) between(key string, value, low, high int) {
	if value == unset {
		c.report(key, key+" is missing")
	} else if value < low || value > high {
		c.report(key, fmt.Sprintf("%s is %d, but must be from %d to %d", key, value, low, high))
	}
}

func (c *checker) percent(key string, value int) { c.between(key, value, 0, 100) }

func (c *checker) length(key string, have, want int) bool {
	if have == 0 && want > 0 {
		c.report(key, fmt.Sprintf("%s is missing; it needs %d values", key, want))
	} else if have != want {
		c.report(key, fmt.Sprintf("%s lists %d values, but needs %d", key, have, want))
	}
	return have == want
}

func (c *checker) list(key string, values []int, length, low, high int) bool {
	for _, value := range values {
		c.between(key, value, low, high)
	}
	return c.length(key, len(values), length)
}

// text checks words that players will see. It rewrites them with plain spaces
// and composed accents, so that names that look alike are alike.
func (c *checker) text(key string, text *string) {
	value := strings.Join(strings.FieldsFunc(norm.NFC.String(*text), func(r rune) bool { return unicode.Is(unicode.Zs, r) }), " ")
	*text = value
	switch {
	case value == "":
		c.report(key, key+" is missing")
	case utf8.RuneCountInString(value) > mostName || strings.ContainsFunc(value, unicode.IsControl):
		c.report(key, fmt.Sprintf("%s must be one line of at most %d characters", key, mostName))
	}
}

// named checks an entry's name. Players tell entries apart by it, so taken
// holds the keys of those before it, by name.
func (c *checker) named(key string, name *string, taken map[string]string) {
	c.text("name", name)
	folded := datafile.Fold(*name)
	if other, twice := taken[folded]; twice && folded != "" {
		c.report("name", fmt.Sprintf("has the same name as [%s]", other))
	}
	taken[folded] = key
}

// oneOf matches a value in any letter case, rewrites it as known spells it,
// and returns its index or -1. A message calls the value a noun.
func oneOf[S ~string](c *checker, key, noun string, value *S, known []S) int {
	index := slices.Index(known, *value)
	if index < 0 && len(c.problems) < mostProblems {
		folded := datafile.Fold(string(*value))
		index = slices.IndexFunc(known, func(name S) bool { return datafile.Fold(string(name)) == folded })
	}
	if index >= 0 {
		*value = known[index]
	} else if len(c.problems) < mostProblems {
		c.report(key, unknown(noun, *value, known))
	}
	return index
}

func unknown[S ~string](noun string, value S, known []S) string {
	const listed = 8
	names := make([]string, len(known))
	for i, name := range known {
		names[i] = string(name)
	}
	hint := datafile.Hint(string(value), names)
	if hint == "" && len(names) <= listed {
		hint = "; it can be " + strings.Join(names, ", ")
	}
	if value == "" {
		return noun + " is missing" + hint
	}
	return fmt.Sprintf("unknown %s %q%s", noun, value, hint)
}

// foldKeys lowers the case of the entries' keys.
func foldKeys[V any](c *checker, file string, entries map[string]V) map[string]V {
	folded := make(map[string]V, len(entries))
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		if _, twice := folded[strings.ToLower(key)]; twice {
			c.at(file, key)
			c.report("", "stands twice, in different letter case")
		}
		folded[strings.ToLower(key)] = entries[key]
	}
	return folded
}

func (c *checker) units(r *Rules) {
	c.at(unitsFile, "")
	c.between("the number of units", len(r.Units), 1, MaxUnits)
	names := map[string]string{}
	for i := range min(len(r.Units), MaxUnits) {
		unit := &r.Units[i]
		c.at(unitsFile, unit.Key)
		if c.misspelt(unit.Name, r.unitKeys()) {
			continue
		}
		c.named(unit.Key, &unit.Name, names)
		c.unsetAbsent(unit)
		c.between("order", unit.Order, -mostFigure, mostFigure)
		oneOf(c, "kind", "kind", &unit.Kind, []Kind{Land, Air, Scientist, Nuke, SDI})
		c.between("tech", unit.Tech, 1, r.TopTech())
		c.between("cost", unit.Cost, 1, mostFigure)
		c.between("attack_land", unit.AttackLand, 0, 10)
		c.between("attack_air", unit.AttackAir, 0, 10)
		c.between("defend_land", unit.DefendLand, 0, 10)
		c.between("defend_air", unit.DefendAir, 0, 10)
		c.between("move", unit.Move, 1, MaxMove)
		// With armor 10 a unit could never die, and a battle never end.
		c.between("armor", unit.Armor, 0, 9)
		c.between("deployment", unit.Deployment, 1, 10)
	}
}

// unsetAbsent marks the figures that a unit's entry leaves out.
func (c *checker) unsetAbsent(unit *Unit) {
	for field, value := range reflect.ValueOf(unit).Elem().Fields() {
		if _, written := c.find(field.Tag.Get("toml")); !written && value.Kind() == reflect.Int {
			value.SetInt(unset)
		}
	}
}

func (r *Rules) unitKeys() []string {
	keys := make([]string, len(r.Units))
	for i := range r.Units {
		keys[i] = r.Units[i].Key
	}
	return keys
}

func (c *checker) unitsByTech(r *Rules, keys []string) {
	known := r.unitKeys()
	c.length("units", len(keys), r.TopTech())
	for i := range keys {
		oneOf(c, "units", "unit", &keys[i], known)
	}
}

func (c *checker) figures(r *Rules) {
	c.at(figuresFile, "start")
	c.between("units_base", r.Start.UnitsBase, 1, 1000)
	c.list("units_percent", r.Start.UnitsPercent, int(High)+1, 1, 1000)
	c.unitsByTech(r, r.Start.Units)
	c.between("spacing", r.Start.Spacing, 1, 20)
	c.between("crowded_spacing", r.Start.CrowdedSpacing, 1, 20)
	c.between("crowded_from", r.Start.CrowdedFrom, 2, engine.MaxSeats+1)
	c.between("draws", r.Start.Draws, 1, mostTrials)
	c.between("seat_bonus", r.Start.SeatBonus, 0, mostFigure)
	r.Start.Ratings = foldKeys(c, figuresFile, r.Start.Ratings)
	for _, name := range slices.Sorted(maps.Keys(r.Start.Ratings)) {
		ratings := foldKeys(c, figuresFile, r.Start.Ratings[name])
		r.Start.Ratings[name] = ratings
		c.at(figuresFile, "start.ratings."+name)
		for _, key := range slices.Sorted(maps.Keys(ratings)) {
			c.list(key, ratings[key], 2, -mostFigure, mostFigure)
		}
	}

	c.at(figuresFile, "economy")
	c.between("most_hours", r.Economy.MostHours, Day, mostFigure)
	c.between("factory_cost", r.Economy.FactoryCost, 0, mostFigure)
	c.between("units_without_factory", r.Economy.UnitsWithoutFactory, 0, mostFigure)

	c.at(figuresFile, "research")
	c.percent("advance_percent", r.Research.AdvancePercent)
	c.list("advances", r.Research.Advances, min(len(r.Research.Advances), mostTech-1), 1, mostFigure)
	c.between("most_behind", r.Research.MostBehind, 0, mostTech)

	c.at(figuresFile, "battle")
	c.between("rounds", r.Battle.Rounds, 1, mostFigure)
	for _, terrain := range Terrains {
		c.between("terrain."+string(terrain), r.TerrainPercent(terrain), 10, 100)
	}
	for weather, key := range WeatherKeys {
		c.between("weather."+key, r.WeatherPercent(engine.Weather(weather)), 10, 100)
	}

	c.at(figuresFile, "barbarians")
	c.unitsByTech(r, r.Barbarians.Units)
	c.between("fewest", r.Barbarians.Fewest, 0, 1000)
	c.between("most", r.Barbarians.Most, max(0, r.Barbarians.Fewest), 1000)
	c.between("truce_hours", r.Barbarians.TruceHours, 0, mostFigure)
	c.between("rest_hours", r.Barbarians.RestHours, 1, mostFigure)
	c.between("restless_hours", r.Barbarians.RestlessHours, 1, mostFigure)
	c.between("trials", r.Barbarians.Trials, 1, mostTrials)

	c.at(figuresFile, "surrender")
	c.between("from_turn", r.Surrender.FromTurn, 1, mostFigure)
	c.between("percent", r.Surrender.Percent, 1, 100)

	c.at(figuresFile, "live")
	c.between("hours_since_begun", r.Live.HoursSinceBegun, 1, mostFigure)
	c.between("hours_since_ended", r.Live.HoursSinceEnded, 0, mostFigure)
	c.between("longest_turn_hours", r.Live.LongestTurnHours, 1, mostFigure)

	c.weather(r)
	c.nukes(r)
}

func (c *checker) weather(r *Rules) {
	c.at(figuresFile, "weather")
	c.between("period_hours", r.Weather.PeriodHours, 1, mostFigure)
	c.between("season_hours", r.Weather.SeasonHours, 1, mostFigure)
	c.between("forecast_periods", r.Weather.ForecastPeriods, 1, 5)
	c.list("forecast_percent", r.Weather.ForecastPercent, r.TopTech(), 0, 100)
	for _, key := range slices.Sorted(maps.Keys(r.Zones)) {
		zone := r.Zones[key]
		c.at(figuresFile, "zones."+key)
		c.text("name", &zone.Name)
		for season, name := range []string{"spring", "summer", "fall", "winter"} {
			chances := zone.Chances(Season(season))
			if c.list(name, chances, int(engine.Snow)+1, 0, 100) && chances[0]+chances[1]+chances[2] != 100 {
				c.report(name, name+" must add up to 100")
			}
		}
	}
}

func (c *checker) nukes(r *Rules) {
	c.at(figuresFile, "nukes")
	c.percent("intercept_percent", r.Nukes.InterceptPercent)
	c.percent("detonate_percent", r.Nukes.DetonatePercent)
	c.between("retaliation_trials", r.Nukes.RetaliationTrials, 1, mostTrials)
	if hours := r.Nukes.RadiationHours; c.list("radiation_hours", hours, 2, 1, mostFigure) && hours[0] > hours[1] {
		c.report("radiation_hours", "radiation_hours must list the shorter time first")
	}
	c.percent("radiation_percent", r.Nukes.RadiationPercent)
	c.between("winter_countries", r.Nukes.WinterCountries, 1, MaxCountries)
	c.percent("winter_percent", r.Nukes.WinterPercent)
	c.percent("winter_step_percent", r.Nukes.WinterStepPercent)
	c.percent("winter_most_percent", r.Nukes.WinterMostPercent)
}
