package data

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/datafile"
)

const (
	figuresFile = "rules/conquest/rules.toml"
	unitsFile   = "rules/conquest/units.toml"
)

// Load reads the rule data, and lists every problem that it finds in it.
func Load(files fs.FS) (*Rules, error) {
	r := &Rules{Files: map[string]string{}}
	var units map[string]Unit
	if err := errors.Join(read(r, files, figuresFile, &r.Figures), read(r, files, unitsFile, &units)); err != nil {
		return nil, err
	}
	folder := "maps/" + r.Map
	countriesFile := folder + "/countries.toml"
	var countries map[string]Country
	if err := read(r, files, countriesFile, &countries); err != nil {
		return nil, err
	}

	var c checker
	r.Zones = foldKeys(&c, figuresFile, r.Zones)
	r.setUnits(foldKeys(&c, unitsFile, units))
	c.units(r)
	c.figures(r)
	territories, borders := c.countries(r, countriesFile, foldKeys(&c, countriesFile, countries))
	if err := errors.Join(c.problems...); err != nil {
		return nil, err
	}
	var err error
	if r.Board, err = board.New(folder, territories, borders); err != nil {
		return nil, fmt.Errorf("%s: %w", countriesFile, err)
	}
	return r, nil
}

func read[T any](r *Rules, files fs.FS, name string, into *T) error {
	text, err := datafile.Read(files, name)
	if err != nil {
		return err
	}
	r.Files[name] = string(text)
	return datafile.Decode(name, text, into)
}

func (r *Rules) setUnits(units map[string]Unit) {
	for key, unit := range units {
		unit.Key = key
		r.Units = append(r.Units, unit)
	}
	slices.SortFunc(r.Units, func(a, b Unit) int { return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.Key, b.Key)) })
}

func (c *checker) countries(r *Rules, file string, countries map[string]Country) (territories []board.Territory, borders [][2]board.ID) {
	c.at(file, "")
	c.between("the number of countries", len(countries), 2, MaxCountries)
	keys := slices.Sorted(maps.Keys(countries))
	zones := slices.Sorted(maps.Keys(r.Zones))
	for id, key := range keys {
		country := countries[key]
		c.at(file, key)
		c.named(country.Name)
		oneOf(c, "terrain", &country.Terrain, Terrains)
		oneOf(c, "zone", &country.ZoneKey, zones)
		country.Zone = r.Zones[country.ZoneKey]
		c.list("resources", country.Resources, int(High)+1, 0, mostFigure)
		for _, neighbour := range slices.Concat(country.Borders, country.Lanes) {
			if other := oneOf(c, "neighbour", &neighbour, keys); other >= 0 {
				borders = append(borders, [2]board.ID{board.ID(id), board.ID(other)})
			}
		}
		r.Countries = append(r.Countries, country)
		territories = append(territories, board.Territory{Key: key, Name: country.Name})
	}
	return territories, borders
}
