package data

import (
	"errors"
	"io/fs"
	"reflect"
	"strings"
)

const (
	figuresFile = "rules/supply/rules.toml"
	unitsFile   = "rules/supply/units.toml"
	forcesFile  = "rules/supply/forces.toml"
)

type typeEntry struct {
	Name      string    `toml:"name"`
	Supply    float64   `toml:"supply"`
	Attack    []float64 `toml:"attack"`
	Defence   []float64 `toml:"defence"`
	Motorised bool      `toml:"motorised"`
	Irregular bool      `toml:"irregular"`
}

type forceEntry struct {
	Name    string   `toml:"name"`
	Roster  []string `toml:"roster"`
	Start   []string `toml:"start"`
	Forests bool     `toml:"forests"`
}

// Load reads the rule data, and lists the problems that it finds in it.
func Load(files fs.FS) (*Rules, error) {
	r := &Rules{Files: map[string]string{}}
	l := &loader{files: files, texts: r.Files}
	var types map[string]typeEntry
	var forces map[string]forceEntry
	inFigures, _ := read(l, figuresFile, &r.Figures)
	inUnits, _ := read(l, unitsFile, &types)
	inForces, _ := read(l, forcesFile, &forces)
	if len(l.problems) == 0 && inUnits.count(len(types), 1, mostTypes) && inForces.count(len(forces), 1, mostForces) {
		r.checkFigures(inFigures)
		r.checkTables(inFigures)
		units := r.setTypes(inUnits, types)
		militia, _ := units.find(inFigures.at("militia", "unit"), r.Militia.Unit)
		r.MilitiaType = TypeID(militia)
		r.setForces(inForces, forces, units)
		r.setMap(inFigures)
	}
	if err := errors.Join(l.problems...); err != nil {
		return nil, err
	}
	return r, nil
}

func (f *Figures) checkFigures(s spot) {
	s.ranges(reflect.ValueOf(*f))
	if f.Recruiting.BonusFaces+f.Recruiting.WeakFaces > 6 {
		s.at("recruiting", "weak_faces").report("and bonus_faces are more than a d6 has")
	}
	if f.Threshold.Lowest > f.Threshold.Highest {
		s.at("threshold", "lowest").report("is above highest")
	}
	levels := len(f.Fortification.Prices)
	s.at("fortification", "attacker").count(len(f.Fortification.Attacker), levels, levels)
	for i, band := range f.Intelligence.Bands {
		if i > 0 && band <= f.Intelligence.Bands[i-1] {
			s.at("intelligence", "bands").report("must rise")
		}
	}
}

func (f *Figures) checkTables(s spot) {
	const mostValue = 10_000
	previous := 0
	row := func(table string, i, from, damage int) spot {
		here := s.at(table).row(i)
		if here.at("damage").written() {
			here.at("damage").between(damage, 0, 100)
		}
		if i == 0 {
			previous = -mostValue
		} else if here.at("from").written() {
			here.at("from").between(from, previous+1, mostValue)
			previous = from
		}
		return here
	}
	if s.at("victory").count(len(f.Victory), 2, mostListed) {
		for i, r := range f.Victory {
			row("victory", i, r.From, r.Damage).at("loot").between(r.Loot, 0, 100)
		}
	}
	if s.at("defence").count(len(f.Defence), 2, mostListed) {
		for i, r := range f.Defence {
			row("defence", i, r.From, r.Damage)
		}
	}
}

func (r *Rules) setTypes(s spot, entries map[string]typeEntry) index {
	x := newIndex(s, entries)
	for _, key := range x.keys {
		entry, here := entries[key], s.at(key)
		t := Type{Key: strings.ToLower(key), Name: here.name(entry.Name), Motorised: entry.Motorised, Irregular: entry.Irregular}
		if here.at("supply").written() {
			t.Traits[Supply] = here.at("supply").trait(entry.Supply)
		}
		here.at("attack").byTerrain(entry.Attack, t.Traits[AttackForest:DefenceForest])
		here.at("defence").byTerrain(entry.Defence, t.Traits[DefenceForest:])
		r.Types = append(r.Types, t)
	}
	return x
}

func (s spot) byTerrain(values []float64, into []Points) {
	if s.count(len(values), len(into), len(into)) {
		for i, value := range values {
			into[i] = s.trait(value)
		}
	}
}

func (s spot) trait(value float64) Points {
	halves := value * float64(One)
	points := Points(max(0, min(halves, float64(MostTrait))))
	if float64(points) != halves || !points.IsTrait() {
		s.report("is %v, but must be 0.5 or a whole number from 1 to %d", value, MostTrait/One)
	}
	return points
}

func (r *Rules) setForces(s spot, entries map[string]forceEntry, units index) {
	for _, key := range newIndex(s, entries).keys {
		entry, here := entries[key], s.at(key)
		r.Forces = append(r.Forces, Force{
			Key: strings.ToLower(key), Name: here.name(entry.Name), Forests: entry.Forests,
			Roster: findAll[TypeID](units, here.at("roster"), entry.Roster, 1),
			Start:  findAll[TypeID](units, here.at("start"), entry.Start, 0),
		})
	}
}
