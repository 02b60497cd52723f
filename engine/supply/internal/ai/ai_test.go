package ai_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/ai"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

var games = flag.Int("games", 12, "games in each series")

var makers = map[engine.Level]func(uint64) engine.Computer{engine.Easy: ai.Easy, engine.Normal: ai.Normal, engine.Hard: ai.Hard}

func rules(t testing.TB) *data.Rules {
	t.Helper()
	r, err := data.Load(assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// playOut plays up to 300 turns, and fails on any order that is refused.
func playOut(t testing.TB, r *data.Rules, seed uint64, levels ...engine.Level) *play.Game {
	t.Helper()
	return watch(t, r, seed, levels, func(engine.View, engine.Computer, engine.Order) {})
}

// watch is playOut with a look at each order before it is given.
func watch(t testing.TB, r *data.Rules, seed uint64, levels []engine.Level, see func(engine.View, engine.Computer, engine.Order)) *play.Game {
	t.Helper()
	g, _, err := play.New(r, engine.Setup{Players: engine.Seated(levels...), Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	var computers []engine.Computer
	for seat, level := range levels {
		computers = append(computers, makers[level](seed*engine.MaxSeats+uint64(seat)))
	}
	for g.Outcome == nil && g.Turn <= 300 {
		seat := g.Pending()[0].Seat
		view := g.View(seat)
		order := computers[seat].Decide(view)
		see(view, computers[seat], order)
		if _, err := g.Apply(seat, order); err != nil {
			t.Fatalf("seed %d, turn %d: %#v from seat %d: %v", seed, g.Turn, order, seat, err)
		}
	}
	return g
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	r := rules(t)
	for _, series := range []struct {
		strong, weak engine.Level
		games        int
	}{{engine.Normal, engine.Easy, *games}, {engine.Hard, engine.Normal, 3 * *games}} {
		wins := 0
		for game := range series.games {
			levels := []engine.Level{series.weak, series.weak}
			levels[game%2] = series.strong
			if g := playOut(t, r, uint64(game/2), levels...); g.Outcome != nil && levels[g.Outcome.Winners[0]] == series.strong {
				wins++
			}
		}
		t.Logf("%v won %d of %d", series.strong, wins, series.games)
		if 100*wins < 65*series.games {
			t.Error("want 65%")
		}
	}
}

// The first capital to be drawn tends to lie in the middle of the map, among the others.
func TestNoSeatStartsNearerToItsRivals(t *testing.T) {
	const draws = 150
	r := rules(t)
	var far [play.MaxSeats]int
	for seed := range uint64(draws) {
		g, _, err := play.New(r, engine.Setup{Players: make([]engine.Player, len(far)), Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		capitals := slices.DeleteFunc(slices.Collect(r.Board.All), func(id board.ID) bool { return !g.Countries[id].Capital })
		for _, id := range capitals {
			for _, other := range capitals {
				far[g.Countries[id].Owner] += r.Board.Distance(id, other)
			}
		}
	}
	t.Log(far)
	if least, most := slices.Min(far[:]), slices.Max(far[:]); 100*least < 95*most {
		t.Errorf("borders to the rivals' capitals, by seat: %v", far)
	}
}

func TestGamesOfNormalsEnd(t *testing.T) {
	r, series := rules(t), *games/3
	for _, seats := range []int{2, 4, 6} {
		wins, ended := make([]int, seats), 0
		for game := range series {
			if g := playOut(t, r, uint64(game), slices.Repeat([]engine.Level{engine.Normal}, seats)...); g.Outcome != nil {
				wins[g.Outcome.Winners[0]]++
				ended++
			}
		}
		t.Logf("%d of %d games ended; wins by seat %v", ended, series, wins)
		if 100*ended < 95*series {
			t.Error("want 95%")
		}
	}
}

// BenchmarkTurn times whole games of four, the rules included.
func BenchmarkTurn(b *testing.B) {
	r := rules(b)
	for _, level := range []engine.Level{engine.Normal, engine.Hard} {
		b.Run(fmt.Sprint(level), func(b *testing.B) {
			turns := 0
			for seed := uint64(0); b.Loop(); seed++ {
				for _, player := range playOut(b, r, seed, slices.Repeat([]engine.Level{level}, 4)...).Players {
					turns += player.Turns
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(turns), "ms/turn")
		})
	}
}
