package data

import (
	"io/fs"
	"slices"
	"strings"

	"coldfront/engine/board"
	"coldfront/engine/internal/globe"
	"coldfront/engine/internal/ruledata"
)

const (
	folder     = "rules/superpower/"
	mostPowers = 8
)

type unitsFile struct {
	Army   Unit `toml:"army"`
	Tank   Unit `toml:"tank"`
	Navy   Unit `toml:"navy"`
	Boomer Unit `toml:"boomer"`
}

type powerEntry struct {
	Name   string   `toml:"name"`
	Homes  []string `toml:"homes"`
	Waters string   `toml:"waters"`
}

type yieldsFile struct {
	Land   Amount            `toml:"land"`
	Sea    Amount            `toml:"sea"`
	Spaces map[string]Amount `toml:"spaces"`
}

// Load reads the rule data, and lists the problems that it finds in it.
func Load(files fs.FS) (*Rules, error) {
	l := ruledata.NewLoader(files)
	r := &Rules{Files: l.Texts, Globe: globe.Read(l)}
	var units unitsFile
	var powers map[string]powerEntry
	var yields yieldsFile
	inFigures, _ := ruledata.Read(l, folder+"rules.toml", &r.Figures)
	inUnits, _ := ruledata.Read(l, folder+"units.toml", &units)
	inPowers, _ := ruledata.Read(l, folder+"powers.toml", &powers)
	inYields, _ := ruledata.Read(l, folder+"yields.toml", &yields)
	if l.Sound() {
		r.check(inFigures)
		r.setUnits(inUnits, units)
		r.setPowers(inPowers, powers)
		r.setYields(inYields, yields)
	}
	if l.Sound() {
		r.setGuards(inFigures.At("neutrals", "buffers"))
	}
	if err := l.Err(); err != nil {
		return nil, err
	}
	return r, nil
}

func (f *Figures) check(s ruledata.Spot) {
	if ruledata.Ranges(s, f); !s.Sound() {
		return
	}
	s.At("start", "resources").Between(f.Start.Resources, 0, f.Store)
	s.At("start", "tech").Between(f.Start.Tech, 0, f.TopTech())
	if f.Market.Ceiling <= f.Market.Floor {
		s.At("market", "ceiling").Report("must be above the floor")
	} else {
		s.At("market", "usual").Between(f.Market.Usual, f.Market.Floor, f.Market.Ceiling)
	}
}

func (r *Rules) setUnits(s ruledata.Spot, file unitsFile) {
	ruledata.Ranges(s, file)
	r.Units = [Kinds]Unit{file.Army, file.Tank, file.Navy, file.Boomer}
	for kind := range Kinds {
		unit, here := &r.Units[kind], s.At(KindKeys[kind])
		unit.Name = here.Name(unit.Name)
		if unit.Tech > r.TopTech() {
			here.At("tech").Report("is %d, but technology ends at %d", unit.Tech, r.TopTech())
		}
		switch {
		case kind.Ship() && unit.Load != 0:
			here.At("load").Report("is only for land units")
		case !kind.Ship() && unit.Hold != 0:
			here.At("hold").Report("is only for ships")
		case !kind.Ship():
			here.At("load").Written()
		}
	}
}

func (r *Rules) setPowers(s ruledata.Spot, entries map[string]powerEntry) {
	r.HomeOf = slices.Repeat([]PowerID{NoPower}, r.Len())
	if !s.Count(len(entries), 2, mostPowers) {
		return
	}
	for _, key := range ruledata.NewIndex(s, entries).Keys {
		entry, here := entries[key], s.At(key)
		power := Power{Key: strings.ToLower(key), Name: here.Name(entry.Name), Homes: ruledata.FindAll[board.ID](r.Keys, here.At("homes"), entry.Homes, 1)}
		for _, home := range power.Homes {
			if r.Sea(home) || r.HomeOf[home] != NoPower {
				here.At("homes").Report("names %q, which is a sea or a home already", r.Keys.Keys[home])
			}
			r.HomeOf[home] = PowerID(len(r.Powers))
		}
		waters, found := r.Keys.Find(here.At("waters"), entry.Waters)
		power.Waters = board.ID(waters)
		if found && (!r.Sea(power.Waters) || slices.ContainsFunc(r.Powers, func(p Power) bool { return p.Waters == power.Waters })) {
			here.At("waters").Report("must be a sea that no other superpower starts in")
		}
		r.Powers, r.Homes = append(r.Powers, power), append(r.Homes, power.Homes...)
	}
}

func (r *Rules) setYields(s ruledata.Spot, file yieldsFile) {
	ruledata.Ranges(s, file)
	r.Yields = slices.Repeat([]Goods{file.Land.Goods()}, r.Len())
	for _, sea := range r.Seas {
		r.Yields[sea] = file.Sea.Goods()
	}
	for _, key := range ruledata.NewIndex(s.At("spaces"), file.Spaces).Keys {
		here := s.At("spaces", key)
		ruledata.Ranges(here, file.Spaces[key])
		if id, found := r.Keys.Find(here, key); found {
			r.Yields[id] = file.Spaces[key].Goods()
		}
	}
}

func (r *Rules) setGuards(s ruledata.Spot) {
	n := &r.Neutrals
	buffers := ruledata.FindAll[board.ID](r.Keys, s, n.Buffers, 0)
	for id := range r.All {
		guards := n.Fewest + r.Yields[id][Money]/n.PerMoney
		if r.HomeOf[id] != NoPower {
			guards += n.Home
		}
		if slices.Contains(buffers, id) {
			guards += n.Buffer
		}
		r.Guards = append(r.Guards, guards)
	}
}
