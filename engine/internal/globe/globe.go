// Package globe reads the board of territories and sea zones that several
// rule sets share. Owners, values and units are the rule sets' own.
package globe

import (
	"cmp"
	"slices"
	"strings"

	"coldfront/engine/board"
	"coldfront/engine/datafile"
	"coldfront/engine/internal/ruledata"
	"coldfront/engine/words"
)

const (
	folder     = "maps/coldwar"
	file       = folder + "/spaces.toml"
	mostSpaces = 1000
)

// terrains are the backdrops of land battles, the usual one first.
var terrains = []string{"plains", "forest", "hills", "jungle", "mountains", "desert", "city"}

// Globe is immutable. Its spaces are numbered in the order of their keys.
type Globe struct {
	*board.Board
	Keys        ruledata.Index // finds the spaces that other files name; a place is a board.ID
	Lands, Seas []board.ID
	Canals      []Canal
	regions     []string
	terrains    []string
	// ashore and afloat hold each space's neighbours, split by kind.
	ashore, afloat [][]board.ID
}

// Canal is a border between two sea zones that passes through a territory.
type Canal struct {
	Name    string
	Seas    [2]board.ID
	Control board.ID
}

type entry struct {
	Name    string   `toml:"name"`
	Sea     bool     `toml:"sea"`
	Region  string   `toml:"region"`
	Terrain string   `toml:"terrain"`
	Borders []string `toml:"borders"`
	Canal   string   `toml:"canal"`
	Joins   []string `toml:"joins"`
}

// Read returns nil if the file has problems, which it leaves with the loader.
func Read(l *ruledata.Loader) *Globe {
	var entries map[string]entry
	s, ok := ruledata.Read(l, file, &entries)
	if !ok || !s.Count(len(entries), 2, mostSpaces) {
		return nil
	}
	g := &Globe{Keys: ruledata.NewIndex(s, entries)}
	var spaces []board.Territory
	var borders [][2]board.ID
	for _, key := range g.Keys.Keys {
		e, here, id := entries[key], s.At(key), board.ID(len(spaces))
		spaces = append(spaces, board.Territory{Key: strings.ToLower(key), Name: here.Name(e.Name), Sea: e.Sea})
		g.regions = append(g.regions, here.At("region").Text(e.Region))
		if g.terrains = append(g.terrains, cmp.Or(e.Terrain, terrains[0])); e.Terrain != "" {
			ruledata.IndexOf(s, terrains...).Find(here.At("terrain"), e.Terrain)
		}
		for _, other := range ruledata.FindAll[board.ID](g.Keys, here.At("borders"), e.Borders, 0) {
			borders = append(borders, [2]board.ID{id, other})
		}
		if e.Canal != "" || e.Joins != nil {
			g.addCanal(here, id, entries)
		}
	}
	if !l.Sound() {
		return nil
	}
	var look board.Look
	for _, canal := range g.Canals {
		look.Canals = append(look.Canals, canal.Seas)
	}
	b, err := board.New(folder, spaces, slices.Concat(borders, look.Canals))
	if err != nil {
		l.Fail(datafile.Fault{Place: datafile.Place{File: file}, Cause: err.Error()})
		return nil
	}
	g.setBoard(b.WithLook(look))
	return g
}

func (g *Globe) addCanal(here ruledata.Spot, id board.ID, entries map[string]entry) {
	sea := func(id board.ID) bool { return entries[g.Keys.Keys[id]].Sea }
	e := entries[g.Keys.Keys[id]]
	name := here.At("canal").Text(e.Canal)
	seas := ruledata.FindAll[board.ID](g.Keys, here.At("joins"), e.Joins, 0)
	if e.Sea || len(seas) != 2 || !sea(seas[0]) || !sea(seas[1]) {
		here.At("joins").Report("must name two sea zones, in the entry of a territory")
		return
	}
	g.Canals = append(g.Canals, Canal{Name: name, Seas: [2]board.ID(seas), Control: id})
}

func (g *Globe) setBoard(b *board.Board) {
	g.Board = b
	g.ashore, g.afloat = make([][]board.ID, b.Len()), make([][]board.ID, b.Len())
	for id := range b.All {
		all, beside := &g.Lands, g.ashore
		if g.Sea(id) {
			all, beside = &g.Seas, g.afloat
		}
		*all = append(*all, id)
		for _, next := range b.Neighbours(id) {
			beside[next] = append(beside[next], id)
		}
	}
}

// Sea reports whether a space is a sea zone.
func (g *Globe) Sea(id board.ID) bool { return g.Territory(id).Sea }

// Name is what a space is called on screen.
func (g *Globe) Name(id board.ID) words.Text { return words.Name(g.Territory(id).Name) }

// Region names the continent or ocean of a space. No rule depends on it.
func (g *Globe) Region(id board.ID) words.Text { return words.Name(g.regions[id]) }

// Terrain names the backdrop of a battle in a territory. No rule depends on it.
func (g *Globe) Terrain(id board.ID) string { return strings.ToLower(g.terrains[id]) }

// LandsBy lists the territories next to a space. The caller must not change it.
func (g *Globe) LandsBy(id board.ID) []board.ID { return g.ashore[id] }

// SeasBy lists the sea zones next to a space, through canals too. The caller must not change it.
func (g *Globe) SeasBy(id board.ID) []board.ID { return g.afloat[id] }

// Canal returns the territory that controls the way between two sea zones, or
// board.None if no canal lies between them.
func (g *Globe) Canal(a, b board.ID) board.ID {
	for i := range g.Canals {
		if c := &g.Canals[i]; c.Seas == [2]board.ID{a, b} || c.Seas == [2]board.ID{b, a} {
			return c.Control
		}
	}
	return board.None
}
