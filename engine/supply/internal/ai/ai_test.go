package ai_test

import (
	"flag"
	"slices"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/supply/internal/ai"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

var games = flag.Int("games", 12, "games in each series")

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
	g, _, err := play.New(r, engine.Setup{Players: engine.Seated(levels...), Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	var computers []engine.Computer
	for seat, level := range levels {
		maker := map[engine.Level]func(uint64) engine.Computer{engine.Easy: ai.Easy, engine.Normal: ai.Normal}[level]
		computers = append(computers, maker(seed*engine.MaxSeats+uint64(seat)))
	}
	for g.Outcome == nil && g.Turn <= 300 {
		seat := g.Pending()[0].Seat
		order := computers[seat].Decide(g.View(seat))
		if _, err := g.Apply(seat, order); err != nil {
			t.Fatalf("seed %d, turn %d: %#v from seat %d: %v", seed, g.Turn, order, seat, err)
		}
	}
	return g
}

func TestNormalBeatsEasy(t *testing.T) {
	r, wins := rules(t), 0
	for game := range *games {
		levels := []engine.Level{engine.Easy, engine.Easy}
		levels[game%2] = engine.Normal
		if g := playOut(t, r, uint64(game/2), levels...); g.Outcome != nil && levels[g.Outcome.Winners[0]] == engine.Normal {
			wins++
		}
	}
	t.Logf("normal won %d of %d", wins, *games)
	if 100*wins < 65**games {
		t.Error("want 65%")
	}
}

func TestGamesOfFourNormalsEnd(t *testing.T) {
	r, wins := rules(t), map[string]int{}
	var turns []int
	for game := range *games / 2 {
		if g := playOut(t, r, uint64(game), slices.Repeat([]engine.Level{engine.Normal}, 4)...); g.Outcome != nil {
			wins[r.Forces[g.Players[g.Outcome.Winners[0]].Force].Key]++
			turns = append(turns, g.Turn)
		}
	}
	if 100*len(turns) < 95*(*games/2) {
		t.Fatalf("%d of %d games ended, want 95%%; wins %v", len(turns), *games/2, wins)
	}
	slices.Sort(turns)
	t.Logf("%d of %d games ended, the median in turn %d; wins %v", len(turns), *games/2, turns[len(turns)/2], wins)
}

func BenchmarkNormalTurn(b *testing.B) {
	r, turns := rules(b), 0
	for seed := uint64(0); b.Loop(); seed++ {
		for _, player := range playOut(b, r, seed, slices.Repeat([]engine.Level{engine.Normal}, 4)...).Players {
			turns += player.Turns
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(turns), "ms/turn")
}
