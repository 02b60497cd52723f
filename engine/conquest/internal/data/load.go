package data

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"path"
	"reflect"
	"slices"
	"strings"

	"coldfront/engine/board"
	"coldfront/engine/datafile"
)

const (
	figuresFile   = "rules/conquest/rules.toml"
	unitsFile     = "rules/conquest/units.toml"
	countriesName = "/countries.toml"
)

// Load reads the rule data, and lists every problem that it finds in it.
func Load(files fs.FS) (*Rules, error) {
	r := &Rules{Files: map[string]string{}}
	unsetNumbers(reflect.ValueOf(&r.Figures).Elem())
	var units map[string]Unit
	if err := errors.Join(read(r, files, figuresFile, &r.Figures), read(r, files, unitsFile, &units)); err != nil {
		return nil, err
	}
	folder, err := mapFolder(files, r.Map)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", figuresFile, err)
	}
	r.Map = path.Base(folder)
	countriesFile := folder + countriesName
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
	if r.Board, err = board.New(folder, territories, borders); err != nil {
		return nil, fmt.Errorf("%s: %w", countriesFile, err)
	}
	return r, nil
}

// unset marks a figure that its file leaves out, which must not pass for 0.
const unset = math.MinInt

func unsetNumbers(v reflect.Value) {
	if v.Kind() == reflect.Int {
		v.SetInt(unset)
	} else if v.Kind() == reflect.Struct {
		for i := range v.NumField() {
			unsetNumbers(v.Field(i))
		}
	}
}

// mapFolder finds a map's folder by its name, as written or in lower case.
func mapFolder(files fs.FS, name string) (string, error) {
	if name == "" {
		return "", errors.New("map is missing")
	}
	if !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, `/\`) {
		return "", fmt.Errorf("map is %.40q, but must be the name of a folder under maps/", name)
	}
	// Lower case goes first, so that systems that ignore case choose the same.
	for _, folder := range [...]string{"maps/" + strings.ToLower(name), "maps/" + name} {
		if _, err := fs.Stat(files, folder+countriesName); err == nil {
			return folder, nil
		}
	}
	return "maps/" + name, nil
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
	if len(countries) > MaxCountries {
		return nil, nil
	}
	names := map[string]string{}
	keys := slices.Sorted(maps.Keys(countries))
	zones := slices.Sorted(maps.Keys(r.Zones))
	for id, key := range keys {
		country := countries[key]
		c.at(file, key)
		c.named(key, &country.Name, names)
		c.text("continent", &country.Continent)
		oneOf(c, "terrain", &country.Terrain, Terrains)
		oneOf(c, "zone", &country.ZoneKey, zones)
		country.Zone = r.Zones[country.ZoneKey]
		c.list("resources", country.Resources, int(High)+1, 0, mostFigure)
		c.between("the number of neighbours", len(country.Borders)+len(country.Lanes), 0, mostNeighbours)
		for _, neighbours := range [...][]string{country.Borders, country.Lanes} {
			for i := range min(len(neighbours), mostNeighbours) {
				if other := oneOf(c, "neighbour", &neighbours[i], keys); other >= 0 {
					borders = append(borders, [2]board.ID{board.ID(id), board.ID(other)})
				}
			}
		}
		r.Countries = append(r.Countries, country)
		territories = append(territories, board.Territory{Key: key, Name: country.Name})
	}
	return territories, borders
}
