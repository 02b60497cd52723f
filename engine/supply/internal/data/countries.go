package data

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"coldfront/engine/board"
	"coldfront/engine/board/shapes"
	"coldfront/engine/datafile"
	"coldfront/engine/internal/ruledata"
)

// countryEntry is a country as every rule set's map gives it.
type countryEntry struct {
	Name      string   `toml:"name"`
	Continent string   `toml:"continent"`
	Terrain   string   `toml:"terrain"`
	Zone      string   `toml:"zone"`
	Southern  bool     `toml:"southern"`
	Resources []int    `toml:"resources"` // Low, Medium and High
	Borders   []string `toml:"borders"`
	Lanes     []string `toml:"lanes"`
}

// landscapes are a map's terrains, and whether each counts as forest.
func (f *Figures) landscapes(s ruledata.Spot) (ruledata.Index, []int) {
	x := ruledata.NewIndex(s, map[string]bool{"plains": true, "hills": true, "forest": true, "jungle": true, "mountains": true})
	return x, ruledata.FindAll[int](x, s.At("land", "forest"), f.Land.Forest, 0)
}

func (f *Figures) zones(s ruledata.Spot) ruledata.Index {
	x := ruledata.NewIndex(s, f.Zones)
	for _, key := range x.Keys {
		for season, chances := range f.Zones[key].seasons() {
			here := s.At(key, [...]string{"spring", "summer", "fall", "winter"}[season])
			if here.Count(len(chances), 3, 3) && (slices.Min(chances) < 0 || slices.Max(chances) > 100 || chances[0]+chances[1]+chances[2] != 100) {
				here.Report("must be three chances that add up to 100")
			}
		}
	}
	return x
}

// setMap reads the map that the figures name.
func (r *Rules) setMap(inFigures ruledata.Spot) {
	if !fs.ValidPath(r.Map) || r.Map == "." || strings.ContainsAny(r.Map, `/\`) {
		inFigures.At("map").Report("is %.40q, but must be the name of a folder under maps/", r.Map)
		return
	}
	folder := "maps/" + strings.ToLower(r.Map)
	if _, err := fs.Stat(inFigures.Files, folder+"/countries.toml"); err != nil {
		folder = "maps/" + r.Map
	}
	var entries map[string]countryEntry
	s, ok := ruledata.Read(inFigures.Loader, folder+"/countries.toml", &entries)
	if !ok || !s.Count(len(entries), 2, mostCountries) {
		return
	}
	landscapes, wooded := r.landscapes(inFigures)
	zones, countries := r.zones(inFigures.At("zones")), ruledata.NewIndex(s, entries)
	g := graph{folder: folder}
	for id, key := range countries.Keys {
		entry, here := entries[key], s.At(key)
		country := Country{Terrain: Field}
		if here.At("resources").Count(len(entry.Resources), 3, 3) {
			country.Resources = entry.Resources[1]
			here.At("resources").Between(country.Resources, 0, mostResources)
		}
		if landscape, _ := landscapes.Find(here.At("terrain"), entry.Terrain); country.Resources >= r.Land.CityResources {
			country.Terrain = City
		} else if slices.Contains(wooded, landscape) {
			country.Terrain = Forest
		}
		if zone, found := zones.Find(here.At("zone"), entry.Zone); found {
			country.Zone = r.Zones[zones.Keys[zone]]
		}
		r.Countries = append(r.Countries, country)
		g.territories = append(g.territories, board.Territory{Key: strings.ToLower(key), Name: here.Name(entry.Name)})
		g.listed = append(g.listed, entry.Borders != nil)
		for _, other := range ruledata.FindAll[board.ID](countries, here.At("borders"), entry.Borders, 0) {
			g.borders = append(g.borders, [2]board.ID{board.ID(id), other})
		}
		for _, other := range ruledata.FindAll[board.ID](countries, here.At("lanes"), entry.Lanes, 0) {
			g.lanes = append(g.lanes, [2]board.ID{board.ID(id), other})
		}
	}
	if s.Sound() {
		var err error
		if r.Board, err = g.board(s.Loader); err != nil {
			s.Fail(err)
		}
	}
}

// graph is a map as its file lists it.
type graph struct {
	folder         string
	territories    []board.Territory
	listed         []bool // the country names its borders itself
	borders, lanes [][2]board.ID
}

// board completes the graph from a modded map's shapes, if there are any.
func (g graph) board(l *ruledata.Loader) (*board.Board, error) {
	text, err := shapes.Take(l.Files, g.folder, g.territories)
	if err != nil {
		return nil, err
	}
	if text != "" {
		name := path.Join(g.folder, shapes.SurveyFile)
		survey, err := shapes.ParseSurvey(text, len(g.territories))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		l.Texts[name] = text
		for _, pair := range survey.Touching {
			if !g.listed[pair[0]] && !g.listed[pair[1]] {
				g.borders = append(g.borders, pair)
			}
		}
		g.lanes = append(g.lanes, survey.Bridges(slices.Concat(g.borders, g.lanes))...)
	}
	b, err := board.New(g.folder, g.territories, slices.Concat(g.borders, g.lanes))
	if err != nil {
		return nil, datafile.Fault{Place: datafile.Place{File: g.folder + "/countries.toml"}, Cause: err.Error()}
	}
	return b.WithLook(board.Look{Lanes: g.lanes, Survey: text}), nil
}
