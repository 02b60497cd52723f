package data

import (
	"io/fs"
	"strings"

	"coldfront/engine/internal/ruledata"
)

const (
	figuresFile = "rules/supply/rules.toml"
	unitsFile   = "rules/supply/units.toml"
	forcesFile  = "rules/supply/forces.toml"
)

// Limits on what the data files may hold.
const (
	MostName   = ruledata.MostName
	mostTypes  = 100
	mostForces = 16
)

// IsName reports whether a text will do as the name of a unit or a type.
func IsName(name string) bool { return ruledata.IsName(name) }

type typeEntry struct {
	Name      string    `toml:"name"`
	Icon      string    `toml:"icon"`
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
	l := ruledata.NewLoader(files)
	r := &Rules{Files: l.Texts}
	var types map[string]typeEntry
	var forces map[string]forceEntry
	inFigures, _ := ruledata.Read(l, figuresFile, &r.Figures)
	inUnits, _ := ruledata.Read(l, unitsFile, &types)
	inForces, _ := ruledata.Read(l, forcesFile, &forces)
	if l.Sound() && inUnits.Count(len(types), 1, mostTypes) && inForces.Count(len(forces), 1, mostForces) {
		r.checkFigures(inFigures)
		r.checkTables(inFigures)
		units := r.setTypes(inUnits, types)
		militia, _ := units.Find(inFigures.At("militia", "unit"), r.Militia.Unit)
		r.MilitiaType = TypeID(militia)
		r.setForces(inForces, forces, units)
		r.setMap(inFigures)
	}
	if err := l.Err(); err != nil {
		return nil, err
	}
	return r, nil
}

func (f *Figures) checkFigures(s ruledata.Spot) {
	ruledata.Ranges(s, f)
	if f.Recruiting.BonusFaces+f.Recruiting.WeakFaces > 6 {
		s.At("recruiting", "weak_faces").Report("and bonus_faces are more than a d6 has")
	}
	if f.Threshold.Lowest > f.Threshold.Highest {
		s.At("threshold", "lowest").Report("is above highest")
	}
	levels := len(f.Fortification.Prices)
	s.At("fortification", "attacker").Count(len(f.Fortification.Attacker), levels, levels)
	for i, band := range f.Intelligence.Bands {
		if i > 0 && band <= f.Intelligence.Bands[i-1] {
			s.At("intelligence", "bands").Report("must rise")
		}
	}
}

func (f *Figures) checkTables(s ruledata.Spot) {
	const mostValue = 10_000
	previous := 0
	row := func(table string, i, from, damage int) ruledata.Spot {
		here := s.At(table).Row(i)
		if here.At("damage").Written() {
			here.At("damage").Between(damage, 0, 100)
		}
		if i == 0 {
			previous = -mostValue
		} else if here.At("from").Written() {
			here.At("from").Between(from, previous+1, mostValue)
			previous = from
		}
		return here
	}
	if s.At("victory").Count(len(f.Victory), 2, ruledata.MostListed) {
		for i, r := range f.Victory {
			row("victory", i, r.From, r.Damage).At("loot").Between(r.Loot, 0, 100)
		}
	}
	if s.At("defence").Count(len(f.Defence), 2, ruledata.MostListed) {
		for i, r := range f.Defence {
			row("defence", i, r.From, r.Damage)
		}
	}
}

func (r *Rules) setTypes(s ruledata.Spot, entries map[string]typeEntry) ruledata.Index {
	x := ruledata.NewIndex(s, entries)
	for _, key := range x.Keys {
		entry, here := entries[key], s.At(key)
		t := Type{Key: strings.ToLower(key), Name: here.Name(entry.Name), Icon: entry.Icon, Motorised: entry.Motorised, Irregular: entry.Irregular}
		if here.At("supply").Written() {
			t.Traits[Supply] = trait(here.At("supply"), entry.Supply)
		}
		byTerrain(here.At("attack"), entry.Attack, t.Traits[AttackForest:DefenceForest])
		byTerrain(here.At("defence"), entry.Defence, t.Traits[DefenceForest:])
		r.Types = append(r.Types, t)
	}
	return x
}

func byTerrain(s ruledata.Spot, values []float64, into []Points) {
	if s.Count(len(values), len(into), len(into)) {
		for i, value := range values {
			into[i] = trait(s, value)
		}
	}
}

func trait(s ruledata.Spot, value float64) Points {
	halves := value * float64(One)
	points := Points(max(0, min(halves, float64(MostTrait))))
	if float64(points) != halves || !points.IsTrait() {
		s.Report("is %v, but must be 0.5 or a whole number from 1 to %d", value, MostTrait/One)
	}
	return points
}

func (r *Rules) setForces(s ruledata.Spot, entries map[string]forceEntry, units ruledata.Index) {
	for _, key := range ruledata.NewIndex(s, entries).Keys {
		entry, here := entries[key], s.At(key)
		r.Forces = append(r.Forces, Force{
			Key: strings.ToLower(key), Name: here.Name(entry.Name), Forests: entry.Forests,
			Roster: ruledata.FindAll[TypeID](units, here.At("roster"), entry.Roster, 1),
			Start:  ruledata.FindAll[TypeID](units, here.At("start"), entry.Start, 0),
		})
	}
}
