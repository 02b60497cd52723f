package data

import (
	"cmp"
	"errors"
	"io/fs"
	"math"
	"reflect"
	"slices"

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
	r.Start.Draws = 1 // for files that leave it out
	c := &checker{texts: r.Files, tables: map[string]*datafile.Table{}, unread: map[datafile.Place]bool{}}
	var units map[string]Unit
	if figuresRead, unitsRead := read(c, files, figuresFile, &r.Figures), read(c, files, unitsFile, &units); !figuresRead || !unitsRead {
		return nil, errors.Join(c.problems...)
	}
	r.Zones = foldKeys(c, figuresFile, r.Zones)
	r.setUnits(foldKeys(c, unitsFile, units))
	c.units(r)
	c.figures(r)
	c.board(r, files)
	if err := errors.Join(c.problems...); err != nil {
		return nil, err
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

// read reports whether enough of a file was read to check the rest of it.
func read[T any](c *checker, files fs.FS, name string, into *T) bool {
	text, err := datafile.Read(files, name)
	if err != nil {
		c.problems = append(c.problems, err)
		return false
	}
	c.texts[name] = string(text)
	if err = datafile.Decode(name, text, into); err == nil {
		return true
	}
	c.problems = append(c.problems, err)
	for _, fault := range datafile.Faults(name, err) {
		c.unread[fault.Place] = true
	}
	_, err = datafile.Parse(name, text)
	return err == nil && !reflect.ValueOf(into).Elem().IsZero()
}

func (r *Rules) setUnits(units map[string]Unit) {
	for key, unit := range units {
		unit.Key = key
		r.Units = append(r.Units, unit)
	}
	slices.SortFunc(r.Units, func(a, b Unit) int { return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.Key, b.Key)) })
}
