// Package countries reads a map of countries, with their terrain, resources
// and climate, for the rule sets that play on one.
package countries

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

// Most is the largest number of countries on a map.
const Most = 1000

const (
	tableName     = "/countries.toml"
	mostResources = 10_000
)

// Terrain is the lie of a country's land.
type Terrain string

// The terrains.
const (
	Plains    Terrain = "plains"
	Hills     Terrain = "hills"
	Forest    Terrain = "forest"
	Jungle    Terrain = "jungle"
	Mountains Terrain = "mountains"
)

// Terrains lists them from the easiest to attack to the hardest.
var Terrains = []Terrain{Plains, Hills, Forest, Jungle, Mountains}

// TerrainKeys finds a terrain's place in Terrains.
func TerrainKeys(s ruledata.Spot) ruledata.Index { return ruledata.IndexOf(s, Terrains...) }

// Country is a row of the table of countries.
type Country struct {
	Name      string   `toml:"name"`
	Continent string   `toml:"continent"`
	Terrain   Terrain  `toml:"terrain"`
	ZoneKey   string   `toml:"zone"`
	Resources []int    `toml:"resources"` // low, medium and high
	Borders   []string `toml:"borders"`
	Lanes     []string `toml:"lanes"`
	Southern  bool     `toml:"southern"` // its seasons go by the opposite names
	Zone      *Zone    `toml:"-"`
}

// Read reads the map that a file of figures names under "map", with the
// weather table that it has under "zones". The board is nil if the loader has any problem.
func Read(figures ruledata.Spot, name string, zones map[string]*Zone) (*board.Board, []Country) {
	zoneKeys := checkZones(figures.At("zones"), zones)
	folder, ok := findFolder(figures.At("map"), name)
	if !ok {
		return nil, nil
	}
	var entries map[string]Country
	s, ok := ruledata.Glean(figures.Loader, folder+tableName, &entries)
	if !ok || !s.Count(len(entries), 2, Most) {
		return nil, nil
	}
	g := graph{folder: folder}
	keys, terrains, names := ruledata.NewIndex(s, entries), TerrainKeys(s), ruledata.Names{}
	for id, key := range keys.Keys {
		c, here := entries[key], s.At(key)
		if keys.Misspelt(s, key, c.Name) {
			continue
		}
		c.Name, c.Continent = names.Take(here, c.Name), here.At("continent").Text(c.Continent)
		terrain, _ := terrains.Find(here.At("terrain"), string(c.Terrain))
		c.Terrain = Terrains[terrain]
		if zone, found := zoneKeys.Find(here.At("zone"), c.ZoneKey); found {
			c.ZoneKey, c.Zone = strings.ToLower(zoneKeys.Keys[zone]), zones[zoneKeys.Keys[zone]]
		}
		here.At("resources").List(c.Resources, 3, 0, mostResources)
		g.borders = append(g.borders, neighbours(keys, here.At("borders"), board.ID(id), c.Borders)...)
		g.lanes = append(g.lanes, neighbours(keys, here.At("lanes"), board.ID(id), c.Lanes)...)
		g.countries, g.territories = append(g.countries, c), append(g.territories, board.Territory{Key: strings.ToLower(key), Name: c.Name})
	}
	return g.board(s.Loader), g.countries
}

// findFolder finds a map's folder by its name, as written or in lower case.
func findFolder(s ruledata.Spot, name string) (string, bool) {
	if !s.Written() {
		return "", false
	}
	if !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, `/\`) {
		s.Report("is %.40q, but must be the name of a folder under maps/", name)
		return "", false
	}
	// Lower case goes first, so that systems that ignore case choose the same.
	for _, folder := range [...]string{"maps/" + strings.ToLower(name), "maps/" + name} {
		if _, err := fs.Stat(s.Files, folder+tableName); err == nil {
			return folder, true
		}
	}
	var others []string
	found, _ := fs.Glob(s.Files, "maps/*"+tableName)
	for _, file := range found {
		others = append(others, path.Base(path.Dir(file)))
	}
	s.Report("is %.40q, but there is no maps/%.40s%s%s", name, name, tableName, datafile.Hint(name, others))
	return "", false
}

// neighbours also rewrites the listed keys as the board spells them.
func neighbours(keys ruledata.Index, s ruledata.Spot, id board.ID, listed []string) (pairs [][2]board.ID) {
	for i, other := range ruledata.FindAll[board.ID](keys, s, listed, 0) {
		if listed[i] = strings.ToLower(keys.Keys[other]); other == id {
			s.Report("says that %s borders itself", listed[i])
		}
		pairs = append(pairs, [2]board.ID{id, other})
	}
	return pairs
}

// graph is a map as its file lists it.
type graph struct {
	folder         string
	countries      []Country
	territories    []board.Territory
	borders, lanes [][2]board.ID
}

func (g *graph) board(l *ruledata.Loader) *board.Board {
	text, err := shapes.Take(l.Files, g.folder, g.territories)
	if err != nil {
		l.Fail(err)
	}
	if !l.Sound() {
		return nil
	}
	if text != "" {
		name := path.Join(g.folder, shapes.SurveyFile)
		survey, err := shapes.ParseSurvey(text, len(g.territories))
		if err != nil {
			l.Fail(fmt.Errorf("%s: %w", name, err))
			return nil
		}
		l.Texts[name] = text
		g.complete(survey)
	}
	b, err := board.New(g.folder, g.territories, slices.Concat(g.borders, g.lanes))
	if err != nil {
		l.Fail(datafile.Fault{Place: datafile.Place{File: g.folder + tableName}, Cause: err.Error()})
		return nil
	}
	return b.WithLook(board.Look{Lanes: g.lanes, Survey: text})
}

// complete adds the borders of a modded map's shapes, between countries that
// list none, and then the sea lanes that it takes to reach every country.
func (g *graph) complete(survey *shapes.Survey) {
	touching := slices.DeleteFunc(survey.Touching, func(p [2]board.ID) bool {
		return g.countries[p[0]].Borders != nil || g.countries[p[1]].Borders != nil
	})
	g.borders = append(g.borders, touching...)
	for _, p := range touching {
		g.countries[p[0]].Borders = append(g.countries[p[0]].Borders, g.territories[p[1]].Key)
	}
	for _, p := range survey.Bridges(slices.Concat(g.borders, g.lanes)) {
		g.lanes, g.countries[p[0]].Lanes = append(g.lanes, p), append(g.countries[p[0]].Lanes, g.territories[p[1]].Key)
	}
}
