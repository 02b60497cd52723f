package data

import (
	"io/fs"
	"reflect"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/globe"
	"coldfront/engine/internal/ruledata"
)

const (
	figuresFile = "rules/coldwar/rules.toml"
	unitsFile   = "rules/coldwar/units.toml"
	startFile   = "rules/coldwar/start.toml"
)

// Limits on what the data files may hold.
const (
	MostMove    = 20
	mostPrice   = 1000
	mostValue   = 100
	mostOfAKind = 50 // in one space or force
)

type typeEntry struct {
	Name      string         `toml:"name"`
	Icon      string         `toml:"icon"`
	Attack    int            `toml:"attack" range:"0 6"`
	Defence   int            `toml:"defence" range:"0 6"`
	Move      int            `toml:"move" range:"0 20"`
	Airlifted int            `toml:"airlifted" range:"0 6 optional"`
	Landed    int            `toml:"landed" range:"0 6 optional"`
	Most      int            `toml:"most" range:"0 1000 optional"`
	Price     map[string]int `toml:"price"`
	DefenceOf map[string]int `toml:"defence_of"`
	MoveOf    map[string]int `toml:"move_of"`
}

type spaceEntry struct {
	Owner *string        `toml:"owner"`
	Value int            `toml:"value"`
	Tags  []string       `toml:"tags"`
	Units map[string]int `toml:"units"`
}

// reader fills in Rules, and knows the keys that the files may use.
type reader struct {
	*Rules
	kinds, powers, tags ruledata.Index
}

// Load reads the rule data, and lists the problems that it finds in it.
func Load(files fs.FS) (*Rules, error) {
	l := ruledata.NewLoader(files)
	r := reader{Rules: &Rules{Files: l.Texts, Globe: globe.Read(l)}}
	var types map[string]typeEntry
	var spaces map[string]spaceEntry
	inFigures, _ := ruledata.Read(l, figuresFile, &r.Figures)
	inUnits, _ := ruledata.Read(l, unitsFile, &types)
	inStart, _ := ruledata.Read(l, startFile, &spaces)
	if l.Sound() {
		r.kinds, r.powers = ruledata.IndexOf(inUnits, KindKeys[:]...), ruledata.IndexOf(inUnits, PowerKeys[:]...)
		r.tags = ruledata.IndexOf(inStart, "africa", "middle-east", "south-america", "north-america", "western-hemisphere",
			"mainland-china", "pacific-neutral", "pacific-free", "japan-group", "factory-site", "capital")
		ruledata.Ranges(inFigures, r.Figures)
		inFigures.At("missiles", "start").Count(len(r.Missiles.Start), Powers, Powers)
		r.setTypes(inUnits, types)
		r.setSpaces(inStart, spaces)
		r.setPlaces(inStart)
		r.setForces(inFigures)
	}
	if err := l.Err(); err != nil {
		return nil, err
	}
	return r.Rules, nil
}

// each visits the entries of a table whose keys are in an index.
func each[T any](s ruledata.Spot, x ruledata.Index, table map[string]T, visit func(here ruledata.Spot, place int, entry T)) {
	for _, key := range ruledata.NewIndex(s, table).Keys {
		if place, found := x.Find(s.At(key), key); found {
			visit(s.At(key), place, table[key])
		}
	}
}

func (r reader) setTypes(s ruledata.Spot, entries map[string]typeEntry) {
	each(s, r.kinds, entries, func(here ruledata.Spot, place int, e typeEntry) {
		ruledata.Ranges(here, e)
		kind, fewest := Kind(place), 1
		if kind.Fixture() || !kind.OnBoard() {
			fewest = 0
		}
		here.At("defence").Between(e.Defence, fewest, 6)
		t := Type{
			Key: KindKeys[kind], Name: here.Name(e.Name), Icon: here.At("icon").Text(e.Icon),
			Attack: e.Attack, Airlifted: max(e.Attack, e.Airlifted), Landed: max(e.Attack, e.Landed), Most: e.Most,
			defence: r.byPower(here.At("defence_of"), e.DefenceOf, e.Defence, fewest, 6),
			move:    r.byPower(here.At("move_of"), e.MoveOf, e.Move, 0, MostMove),
			price:   r.byPower(here.At("price"), e.Price, 0, 1, mostPrice),
		}
		t.price[0] = t.Price(NATO)
		if kind == Seal {
			if t.Most = 1; len(e.Price) > 1 || len(e.Price) == 1 && t.Price(USA) == 0 {
				here.At("price").Report("can only be the USA's")
			}
		}
		r.Types[kind] = t
	})
	for kind, key := range KindKeys {
		if r.Types[kind].Key == "" {
			s.At(key).Report("is missing")
		}
	}
}

func (r reader) byPower(s ruledata.Spot, table map[string]int, usual, low, high int) (all [Powers + 1]int) {
	for i := range all {
		all[i] = usual
	}
	each(s, r.powers, table, func(here ruledata.Spot, seat, n int) {
		here.Between(n, low, high)
		all[seat+1] = n
	})
	return all
}

// counts reads a force, of the kinds that fit where it is used.
func (r reader) counts(s ruledata.Spot, table map[string]int, fits func(Kind) bool) (counts Counts) {
	each(s, r.kinds, table, func(here ruledata.Spot, place, n int) {
		kind, most := Kind(place), mostOfAKind
		if kind.Fixture() {
			most = 1
		}
		if here.Between(n, 0, most); kind == Seal || !fits(kind) {
			here.Report("cannot be used here")
		}
		counts[kind] = n
	})
	return counts
}

func fights(k Kind) bool { return k.Troop() || k.Air() }

func (r reader) setSpaces(s ruledata.Spot, entries map[string]spaceEntry) {
	r.Spaces = make([]Space, r.Len())
	for id := range r.Spaces {
		r.Spaces[id] = Space{Owner: engine.Neutral, WarsawRate: r.Influence.Rate}
	}
	each(s, r.Keys, entries, func(here ruledata.Spot, id int, e spaceEntry) {
		space, sea := &r.Spaces[id], r.Sea(board.ID(id))
		if e.Owner != nil {
			seat, _ := r.powers.Find(here.At("owner"), *e.Owner)
			space.Owner = engine.Seat(seat)
		}
		if here.At("value").Between(e.Value, 0, mostValue); sea && (e.Value > 0 || len(e.Tags) > 0) {
			here.Report("is a sea zone, and can have no value or tags")
		}
		space.Value = e.Value
		for _, tag := range ruledata.FindAll[int](r.tags, here.At("tags"), e.Tags, 0) {
			space.Tags |= 1 << tag
		}
		space.Units = r.counts(here.At("units"), e.Units, func(k Kind) bool {
			return k == Fighter || k == Helicopter || k.OnBoard() && k.Ship() == sea
		})
		if u := space.Units; sea && u[Fighter]*r.Room.Fighter+u[Helicopter]*r.Room.Helicopter > u[Carrier]*r.Room.Deck {
			here.At("units").Report("has more aircraft than its carriers hold")
		}
	})
}

func (r reader) territory(s ruledata.Spot, key string) board.ID {
	id, found := r.Keys.Find(s, key)
	if found && r.Sea(board.ID(id)) {
		s.Report("names %.40q, which must be a territory", key)
	}
	return board.ID(id)
}

func (r reader) setPlaces(s ruledata.Spot) {
	for field, value := range reflect.ValueOf(&r.At).Elem().Fields() {
		key := field.Tag.Get("key")
		value.SetInt(int64(r.territory(s.At(key), key)))
	}
}

func (r reader) setForces(s ruledata.Spot) {
	israel := func(key string, table map[string]int) Counts { return r.counts(s.At("israel", key), table, fights) }
	r.Forces = Forces{
		Opening:       r.counts(s.At("opening", "units"), r.Opening.Units, func(k Kind) bool { return fights(k) && r.Types[k].Most == 0 }),
		CubanGarrison: r.counts(s.At("west_indies", "garrison"), r.WestIndies.Garrison, fights),
		CubanFleet:    r.counts(s.At("west_indies", "fleet"), r.WestIndies.Fleet, Kind.Ship),
		BritainLoses:  r.counts(s.At("defeat", "britain_units"), r.Defeat.BritainUnits, Kind.Troop),
		Iraq:          israel("iraq", r.Israel.Iraq),
		Syria:         israel("syria", r.Israel.Syria),
		SyriaInNATO:   israel("syria_in_nato", r.Israel.SyriaInNATO),
		SaudiArabia:   israel("saudi_arabia", r.Israel.SaudiArabia),
		Israel:        israel("defenders", r.Israel.Defenders),
	}
	if here := s.At("opening", "targets"); here.Count(len(r.Opening.Targets), 0, ruledata.MostListed) {
		for _, key := range r.Opening.Targets {
			r.Targets = append(r.Targets, r.territory(here, key))
		}
	}
	each(s.At("influence", "warsaw_rates"), r.Keys, r.Influence.WarsawRates, func(here ruledata.Spot, id, rate int) {
		here.Between(rate, 0, mostValue)
		r.Spaces[id].WarsawRate = rate
	})
}
