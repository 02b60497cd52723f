package data

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"coldfront/engine"
	"coldfront/engine/internal/countries"
	"coldfront/engine/internal/ruledata"
)

const (
	figuresFile = "rules/conquest/rules.toml"
	unitsFile   = "rules/conquest/units.toml"
	// mostFigure bounds costs, yields and hours, so that no sum of them overflows.
	mostFigure = 10_000
	mostTech   = 20
)

// Load reads the rule data, and lists every problem that it finds in it.
func Load(files fs.FS) (*Rules, error) {
	l := ruledata.NewLoader(files)
	r := &Rules{Files: l.Texts}
	r.Start.Draws = 1 // for files that leave it out
	var units map[string]Unit
	inFigures, figuresRead := ruledata.Glean(l, figuresFile, &r.Figures)
	inUnits, unitsRead := ruledata.Glean(l, unitsFile, &units)
	if !figuresRead || !unitsRead {
		return nil, l.Err()
	}
	r.checkFigures(inFigures, r.setUnits(inUnits, units))
	if r.Board, r.Countries = countries.Read(inFigures, r.Map, r.Zones); r.Board == nil {
		return nil, l.Err()
	}
	r.Map, r.Zones = path.Base(r.Board.Folder()), lowerKeys(r.Zones)
	return r, nil
}

func lowerKeys[V any](entries map[string]V) map[string]V {
	lowered := make(map[string]V, len(entries))
	for key, value := range entries {
		lowered[strings.ToLower(key)] = value
	}
	return lowered
}

func (r *Rules) setUnits(s ruledata.Spot, entries map[string]Unit) ruledata.Index {
	keys, names := ruledata.NewIndex(s, entries), ruledata.Names{}
	if !s.Count(len(entries), 1, MaxUnits) {
		return keys
	}
	kinds := []Kind{Land, Air, Scientist, Nuke, SDI}
	for _, key := range keys.Keys {
		unit, here := entries[key], s.At(key)
		if keys.Misspelt(s, key, unit.Name) {
			continue
		}
		kind, _ := ruledata.IndexOf(s, kinds...).Find(here.At("kind"), string(unit.Kind))
		unit.Key, unit.Name, unit.Kind = strings.ToLower(key), names.Take(here, unit.Name), kinds[kind]
		ruledata.Ranges(here, unit)
		if here.At("tech").Written() {
			here.At("tech").Between(unit.Tech, 1, r.TopTech())
		}
		r.Units = append(r.Units, unit)
	}
	slices.SortFunc(r.Units, func(a, b Unit) int { return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.Key, b.Key)) })
	return keys
}

// checkFigures sees to all that their tags cannot say.
func (r *Rules) checkFigures(s ruledata.Spot, units ruledata.Index) {
	ruledata.Ranges(s, r.Figures)
	s.At("start", "units_percent").List(r.Start.UnitsPercent, int(High)+1, 1, 1000)
	if here := s.At("start", "crowded_from"); here.Written() {
		here.Between(r.Start.CrowdedFrom, 2, engine.MaxSeats+1)
	}
	r.unitsByTech(s.At("start", "units"), r.Start.Units, units)
	r.checkRatings(s.At("start", "ratings"))
	s.At("research", "advances").List(r.Research.Advances, min(len(r.Research.Advances), mostTech-1), 1, mostFigure)
	r.unitsByTech(s.At("barbarians", "units"), r.Barbarians.Units, units)
	if here := s.At("barbarians", "most"); here.Written() {
		here.Between(r.Barbarians.Most, max(0, r.Barbarians.Fewest), 1000)
	}
	s.At("weather", "forecast_percent").List(r.Weather.ForecastPercent, r.TopTech(), 0, 100)
	for _, key := range ruledata.NewIndex(s.At("zones"), r.Zones).Keys {
		r.Zones[key].Name = s.At("zones", key).Name(r.Zones[key].Name)
	}
	if here, hours := s.At("nukes", "radiation_hours"), r.Nukes.RadiationHours; here.List(hours, 2, 1, mostFigure) && hours[0] > hours[1] {
		here.Report("must list the shorter time first")
	}
}

// unitsByTech also rewrites the keys as the units spell them.
func (r *Rules) unitsByTech(s ruledata.Spot, keys []string, units ruledata.Index) {
	if !s.Count(len(keys), r.TopTech(), r.TopTech()) {
		return
	}
	for i, key := range keys {
		if place, found := units.Find(s, key); found {
			keys[i] = strings.ToLower(units.Keys[place])
		}
	}
}

func (r *Rules) checkRatings(s ruledata.Spot) {
	for _, name := range ruledata.NewIndex(s, r.Start.Ratings).Keys {
		ratings := r.Start.Ratings[name]
		for _, key := range ruledata.NewIndex(s.At(name), ratings).Keys {
			s.At(name, key).List(ratings[key], 2, -mostFigure, mostFigure)
		}
		r.Start.Ratings[name] = lowerKeys(ratings)
	}
	r.Start.Ratings = lowerKeys(r.Start.Ratings)
}
