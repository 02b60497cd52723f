package ai

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/dice"
)

// The owners in a position. It is always our turn.
const (
	us         engine.Seat = 0
	them       engine.Seat = 1
	barbarians             = play.Barbarians
)

var builtIn = sync.OnceValues(func() (*data.Rules, error) { return data.Load(assets.BuiltIn()) })

// place is a country of a position. Unless it says otherwise, it is a plain that yields 3.
type place struct {
	owner   engine.Seat
	units   string // as in "3 chariot, 1 scientist"
	factory bool
	yield   int
	terrain data.Terrain
	ruin    bool
}

type position struct {
	*play.Game
	t  testing.TB
	me *play.Player
}

// mapped returns the built-in rules on another map, where the sky is always clear.
func mapped(t testing.TB, places []place, borders [][2]board.ID) *data.Rules {
	t.Helper()
	loaded, err := builtIn()
	if err != nil {
		t.Fatal(err)
	}
	r, sunny := *loaded, []int{100, 0, 0}
	r.Countries = nil
	var territories []board.Territory
	for id, p := range places {
		name, yield := fmt.Sprint("Country ", id), p.yield
		if yield == 0 {
			yield = 3
		}
		territories = append(territories, board.Territory{Key: name, Name: name})
		r.Countries = append(r.Countries, data.Country{
			Name: name, Terrain: p.terrain, Resources: []int{yield, yield, yield},
			Zone: &data.Zone{Spring: sunny, Summer: sunny, Fall: sunny, Winter: sunny},
		})
	}
	if r.Board, err = board.New("", territories, borders); err != nil {
		t.Fatal(err)
	}
	return &r
}

// row sets up countries that each border the next. If the rival has none of
// them, it gets one at the far end, behind a wall.
func row(t testing.TB, places ...place) *position {
	t.Helper()
	rivalled := false
	for _, p := range places {
		rivalled = rivalled || p.owner == them
	}
	if !rivalled {
		places = append(places, wall, place{owner: them})
	}
	var borders [][2]board.ID
	for id := range board.ID(len(places) - 1) {
		borders = append(borders, [2]board.ID{id, id + 1})
	}
	g := &play.Game{Secrets: play.Secrets{Dice: dice.New(1)}, State: play.State{
		Rules:   mapped(t, places, borders),
		Options: play.Options{Pace: engine.Rounds, Tech: 1, Countries: 1, Victory: play.LastStanding},
		Players: []play.Player{{Tech: 1, Turns: 1, InTurn: true}, {Tech: 1}},
	}}
	p := &position{Game: g, t: t, me: &g.Players[us]}
	for _, c := range places {
		country := play.Country{Owner: c.owner, Factory: c.factory}
		for _, stack := range p.force(c.units) {
			country.Troops = append(country.Troops, play.Troop{Unit: stack.Unit, Count: stack.Count, Moves: g.Rules.Units[stack.Unit].Move})
		}
		if c.ruin {
			country.CleanAt = 200
		}
		g.Countries = append(g.Countries, country)
	}
	return p
}

func (p *position) force(units string) engine.Force {
	p.t.Helper()
	var force engine.Force
	for item := range strings.SplitSeq(units, ", ") {
		if item == "" {
			continue
		}
		number, key, _ := strings.Cut(item, " ")
		count, err := strconv.Atoi(number)
		unit, known := p.Rules.UnitByKey(key)
		if err != nil || !known {
			p.t.Fatalf("cannot read %q", item)
		}
		force = force.With(unit, count)
	}
	return force
}

// with gives us a tech level, and resources that are all we have ever earned.
func (p *position) with(tech, resources int) *position {
	p.me.Tech, p.me.Treasury, p.me.Ledger.Earned = tech, resources*data.Day, resources*data.Day
	return p
}

func (p *position) next(c engine.Computer) engine.Order { return c.Decide(p.View(us)) }

// turn plays our turn up to its end, and returns the orders given before that.
func (p *position) turn(c engine.Computer) []engine.Order {
	p.t.Helper()
	var orders []engine.Order
	for p.Outcome == nil {
		order := p.next(c)
		if order == engine.Order(play.EndTurn{}) {
			break
		}
		if _, err := p.Apply(us, order); err != nil {
			p.t.Fatalf("%+v was refused: %v", order, err)
		}
		orders = append(orders, order)
	}
	return orders
}

func only[T engine.Order](orders []engine.Order) []T {
	var kept []T
	for _, order := range orders {
		if o, ok := order.(T); ok {
			kept = append(kept, o)
		}
	}
	return kept
}

// holds checks the units in a country.
func (p *position) holds(id board.ID, units string) {
	p.t.Helper()
	if got, want := p.Countries[id].Troops.Force(), p.force(units); fmt.Sprint(got) != fmt.Sprint(want) {
		p.t.Errorf("country %d holds %v, want %v (%s)", id, got, want, units)
	}
}

func (p *position) count(id board.ID, kind data.Kind) int {
	return p.Rules.CountKind(p.Countries[id].Troops.Force(), kind)
}

func (p *position) bought(kind data.Kind) int { return p.Rules.CountKind(p.me.Ledger.Bought, kind) }

var (
	wall  = place{owner: barbarians, units: "500 pistol"} // too strong to attack
	ruins = place{owner: barbarians, ruin: true}
)
