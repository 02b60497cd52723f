package main

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"coldfront/game/mapfile"

	"github.com/paulmach/orb"
	"github.com/pelletier/go-toml/v2"
)

// pair is two countries, the lower index first.
type pair [2]int

func pairOf(a, b int) pair { return pair{min(a, b), max(a, b)} }

// board is the recipe for one map. Its exported fields come from plan.toml.
type board struct {
	Dropped          []string
	Cleared          [][4]float64
	Eastern, Western []string
	Cuts             map[string]float64
	Splits           map[string][2]orb.Point
	Tolerance        float64
	Quality          int
	Bands            []band
	Lenses           []spot
	Islands          []island
	Junctions        map[string]orb.Point
	Fences           []string
	Layout           mapfile.Layout

	projection `toml:"-"`
	ids        []string
	members    map[string]int // country by province or nation code
	water      map[int]bool   // the sea zones
	land, sea  map[pair]bool
}

// readBoard reads a recipe. A map with sea zones has its borders in its own folder, out.
func readBoard(fsys, out fs.FS) (*board, error) {
	b := &board{projection: leaning, members: map[string]int{}, water: map[int]bool{}, land: map[pair]bool{}, sea: map[pair]bool{}}
	plan, err := fs.ReadFile(fsys, "plan.toml")
	if err != nil {
		return nil, err
	}
	if err := toml.NewDecoder(bytes.NewReader(plan)).DisallowUnknownFields().Decode(b); err != nil {
		return nil, fmt.Errorf("plan.toml: %w", err)
	}
	if b.Layout.Wrap {
		b.projection = cylinder(b.Bands, b.Lenses)
	}
	b.Layout.Badges = map[string]orb.Point{}
	if err := eachRow(fsys, "countries.tsv", 4, b.addCountry); err != nil {
		return nil, err
	}
	if len(b.water) > 0 {
		err = b.readSpaces(out)
	} else {
		err = eachRow(fsys, "borders.tsv", 3, b.addBorder)
	}
	if err != nil {
		return nil, err
	}
	for _, lane := range b.Layout.Lanes {
		if !b.sea[pairOf(slices.Index(b.ids, lane.From), slices.Index(b.ids, lane.To))] || len(lane.Route) < 2 {
			return nil, fmt.Errorf("plan.toml: the lane from %q to %q needs a route and a sea border", lane.From, lane.To)
		}
	}
	return b, nil
}

func (b *board) addCountry(row []string) error {
	lon, errLon := strconv.ParseFloat(row[2], 64)
	lat, errLat := strconv.ParseFloat(row[3], 64)
	for _, code := range strings.Fields(row[1]) {
		b.members[code] = len(b.ids)
	}
	if row[1] == "sea" {
		b.water[len(b.ids)] = true
	}
	b.ids = append(b.ids, row[0])
	b.Layout.Badges[row[0]] = rounded(b.project(orb.Point{lon, lat}), 10)
	return errors.Join(errLon, errLat)
}

func (b *board) addBorder(row []string) error {
	between := pairOf(slices.Index(b.ids, row[0]), slices.Index(b.ids, row[1]))
	switch {
	case between[0] < 0:
		return fmt.Errorf("%q or %q is not a country", row[0], row[1])
	case row[2] == "land":
		b.land[between] = true
	case row[2] == "sea":
		b.sea[between] = true
	default:
		return fmt.Errorf("the kind is %q, not land or sea", row[2])
	}
	return nil
}

// readSpaces takes the borders from the game's own table. Those of a sea zone count as sea borders.
func (b *board) readSpaces(fsys fs.FS) error {
	const name = "spaces.toml"
	text, err := fs.ReadFile(fsys, name)
	if err != nil {
		return err
	}
	var spaces map[string]struct{ Borders, Joins []string }
	if err := toml.Unmarshal(text, &spaces); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	add := func(from, to string) {
		kind := "land"
		if b.water[slices.Index(b.ids, from)] || b.water[slices.Index(b.ids, to)] {
			kind = "sea"
		}
		err = cmp.Or(err, b.addBorder([]string{from, to, kind}))
	}
	for id, space := range spaces {
		for _, other := range space.Borders {
			add(id, other)
		}
		if len(space.Joins) == 2 {
			add(space.Joins[0], space.Joins[1])
		}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// eachRow visits the rows of a table after its header.
func eachRow(fsys fs.FS, name string, columns int, visit func([]string) error) error {
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return err
	}
	table := csv.NewReader(bytes.NewReader(data))
	table.Comma, table.FieldsPerRecord = '\t', columns
	rows, err := table.ReadAll()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	for i := 1; i < len(rows); i++ {
		if err := visit(rows[i]); err != nil {
			return fmt.Errorf("%s line %d: %w", name, i+1, err)
		}
	}
	return nil
}
