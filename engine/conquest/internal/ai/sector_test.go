package ai

import (
	"reflect"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// vastGame starts a duel on a grid that is planned for by sector.
func vastGame(t *testing.T, seed uint64, options engine.Options) *play.Game {
	const width, size = 13, vastMap + 10
	var borders [][2]board.ID
	for id := range board.ID(size) {
		for _, gap := range []board.ID{1, width, width + 1} {
			if id+gap < size {
				borders = append(borders, [2]board.ID{id, id + gap})
			}
		}
	}
	setup := engine.Setup{Players: engine.Seated(engine.Hard, engine.Normal), Seed: seed, Options: options}
	g, _, err := play.New(mapped(t, make([]place, size), borders), setup)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAVastMapIsPlayedFromTheViewAlone(t *testing.T) {
	g := vastGame(t, 1, engine.Options{"tech": "4"})
	makers := []func(uint64) engine.Computer{Hard, Normal}
	players := []engine.Computer{Hard(1), Normal(1)}
	for g.Outcome == nil && g.Hour < 16*data.Day {
		seat := g.Pending()[0].Seat
		order := players[seat].Decide(g.View(seat))
		if fresh := makers[seat](1).Decide(g.View(seat)); !reflect.DeepEqual(order, fresh) {
			t.Fatalf("hour %d: a player orders %+v, but a new one in its place %+v", g.Hour, order, fresh)
		}
		if _, err := g.Apply(seat, order); err != nil {
			t.Fatalf("hour %d, %+v: %v", g.Hour, order, err)
		}
	}
}

func TestHardOutgrowsNormalOnAVastMap(t *testing.T) {
	var held [2]int
	for game := range 4 {
		g, first := vastGame(t, uint64(game/2), nil), engine.Seat(game%2)
		players := map[engine.Seat]engine.Computer{first: Hard(1), 1 - first: Normal(1)}
		for g.Outcome == nil && g.Hour < 22*data.Day {
			seat := g.Pending()[0].Seat
			if _, err := g.Apply(seat, players[seat].Decide(g.View(seat))); err != nil {
				t.Fatal(err)
			}
		}
		held[0], held[1] = held[0]+len(g.Held(first)), held[1]+len(g.Held(1-first))
	}
	if 2*held[0] < 3*held[1] {
		t.Errorf("hard holds %d countries in all and normal %d, want half as many again", held[0], held[1])
	}
}

func TestNoSectorIsOverlooked(t *testing.T) {
	for _, c := range [][2]int{{1, 0}, {vastMap - 1, vastMap}} {
		// Every country has a unit to ask, and only those at one end can attack.
		places := make([]place, vastMap+1)
		for id := range places {
			places[id] = place{units: "1 scientist"}
		}
		front, target := c[0], c[1]
		places[front].units, places[target] = "9 chariot", place{owner: them}
		p := row(t, places...)
		p.me.Treasury = 0
		attack, ok := p.next(Hard(1)).(play.Attack)
		if !ok || attack.To != board.ID(target) {
			t.Errorf("got %+v, want an attack on %d", attack, target)
		}
	}
}
