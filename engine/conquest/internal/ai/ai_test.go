package ai

import (
	"reflect"
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/dice"
)

// modded draws a map, a table of units and some figures, within what the data files allow.
func modded(t *testing.T, d *dice.Dice) *data.Rules {
	places := make([]place, d.Between(3, 16))
	var borders [][2]board.ID
	for id := range places {
		places[id] = place{yield: d.Between(1, 12), terrain: data.Terrains[d.Below(len(data.Terrains))]}
		for range min(id, d.Between(1, 2)) {
			borders = append(borders, [2]board.ID{board.ID(id), board.ID(d.Below(id))})
		}
	}
	r := mapped(t, places, borders)
	r.Units = slices.Clone(r.Units)
	kinds := []data.Kind{data.Land, data.Land, data.Land, data.Air, data.Scientist, data.Nuke, data.SDI}
	for id := range r.Units {
		r.Units[id] = data.Unit{
			Key: r.Units[id].Key, Name: r.Units[id].Name, Kind: kinds[d.Below(len(kinds))], Tech: d.Between(1, 5), Cost: d.Between(1, 9),
			AttackLand: d.Below(11), AttackAir: d.Below(11), DefendLand: d.Below(11), DefendAir: d.Below(11),
			Move: d.Between(1, 4), Armor: d.Below(10), Deployment: d.Between(1, 10),
		}
	}
	r.Economy.FactoryCost, r.Economy.UnitsWithoutFactory = d.Below(20), d.Below(3)
	r.Battle.Rounds, r.Research.AdvancePercent, r.Barbarians.Fewest = d.Between(1, 4), 50*d.Below(3), d.Below(4)
	return r
}

func TestAnyModIsPlayedByTheRulesAndFromTheViewAlone(t *testing.T) {
	const days, mostOrders = 12, 500
	makers := []func() engine.Computer{Easy, func() engine.Computer { return Normal(1) }, func() engine.Computer { return Hard(2) }}
	for seed := range uint64(40) {
		d := dice.New(seed)
		r := modded(t, &d)
		options := engine.Options{"tech": []string{"1", "3", "5"}[d.Below(3)], "starts": []string{"draw", "pick"}[d.Below(2)]}
		g, _, err := play.New(r, engine.Setup{Players: engine.Seated(engine.Easy, engine.Normal, engine.Hard), Seed: seed, Options: options})
		if err != nil {
			t.Fatal(err)
		}
		players := []engine.Computer{makers[0](), makers[1](), makers[2]()}
		for orders, hour := 0, 0; g.Outcome == nil && g.Hour < days*data.Day; orders++ {
			if g.Hour != hour {
				orders, hour = 0, g.Hour
			}
			seat := g.Pending()[0].Seat
			order := players[seat].Decide(g.View(seat))
			// Easy is slow without what it remembers, so it is asked less often.
			if seat > 0 || orders == 3 {
				if fresh := makers[seat]().Decide(g.View(seat)); !reflect.DeepEqual(order, fresh) {
					t.Fatalf("seed %d: a player orders %+v, but a new one in its place %+v", seed, order, fresh)
				}
			}
			if _, err := g.Apply(seat, order); err != nil || orders > mostOrders {
				t.Fatalf("seed %d: order %d of a turn, %+v: %v", seed, orders, order, err)
			}
		}
	}
}

func TestPlayersBeginTheirTurnsAtTheLivePace(t *testing.T) {
	p := row(t, place{}, place{owner: them})
	p.Options.Pace, p.me.InTurn, p.Hour = engine.Live, false, data.Day
	for _, player := range []engine.Computer{Easy(), Normal(1), Hard(1)} {
		if got := p.next(player); got != engine.Order(play.BeginTurn{}) {
			t.Errorf("got %#v", got)
		}
	}
}
