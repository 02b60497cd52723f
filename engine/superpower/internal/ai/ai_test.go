package ai_test

import (
	"flag"
	"reflect"
	"slices"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/superpower/internal/ai"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/superpower/internal/stage"
)

var builtIn = stage.Open(assets.BuiltIn())

var games = flag.Int("games", 160, "games of hard against normal; the other series are in proportion")

type maker func(seed uint64) engine.Computer

func hard(seed uint64) engine.Computer { return ai.Hard(seed) }

// playOut plays up to 300 rounds, shows each order first, and fails on any that is refused.
func playOut(t testing.TB, seed uint64, makers []maker, see func(*play.View, engine.Order)) *play.Game {
	t.Helper()
	g, _, err := play.New(builtIn.Rules(t), engine.Setup{Players: make([]engine.Player, len(makers)), Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	var computers []engine.Computer
	for seat, build := range makers {
		computers = append(computers, build(seed*engine.MaxSeats+uint64(seat)))
	}
	for g.Outcome == nil && g.Round <= 300 {
		view := g.View(g.Active)
		order := computers[g.Active].Decide(view)
		if see != nil {
			see(view.(*play.View), order)
		}
		if _, err := g.Apply(g.Active, order); err != nil {
			t.Fatalf("seed %d, round %d: %#v: %v", seed, g.Round, order, err)
		}
	}
	return g
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for name, series := range map[string]struct {
		pair  [2]maker
		games int
	}{"normal": {[2]maker{ai.Normal, ai.Easy}, *games / 8}, "hard": {[2]maker{hard, ai.Normal}, *games}} {
		wins := 0
		for game := range series.games {
			seats := []maker{series.pair[game%2], series.pair[1-game%2]}
			if g := playOut(t, uint64(game/2), seats, nil); g.Outcome != nil && int(g.Outcome.Winners[0]) == game%2 {
				wins++
			}
		}
		if 100*wins < 65*series.games {
			t.Errorf("%s won %d of %d, want 65%%", name, wins, series.games)
		}
	}
}

func TestGamesOfNormalsEndAndUseTheSeaAndTheMarket(t *testing.T) {
	var landings, purchases, sales int
	count := func(v *play.View, order engine.Order) {
		if attack, ok := order.(play.Attack); ok && v.Rules.Sea(attack.From) && !v.Rules.Sea(attack.To) {
			landings++
		}
		if trade, ok := order.(play.Trade); ok {
			purchases, sales = purchases+max(0, trade.Amount), sales+max(0, -trade.Amount)
		}
	}
	series := *games / 25
	for _, seats := range []int{2, 4, 6} {
		ended := 0
		for game := range series {
			if playOut(t, uint64(game), slices.Repeat([]maker{ai.Normal}, seats), count).Outcome != nil {
				ended++
			}
		}
		if 100*ended < 90*series {
			t.Errorf("%d of %d games of %d ended, want 90%%", ended, series, seats)
		}
	}
	if min(landings, purchases, sales) < series {
		t.Errorf("%d landings, %d resources bought and %d sold", landings, purchases, sales)
	}
}

func TestAdviceIsWhatHardDoesWhateverCameBefore(t *testing.T) {
	playOut(t, 1, []maker{hard, hard}, func(v *play.View, order engine.Order) {
		advice := ai.Hard(engine.MaxSeats + uint64(v.Viewer)).Advise(v)
		if !reflect.DeepEqual(advice.Order, order) || advice.Text.IsZero() {
			t.Fatalf("it orders %+v, and advises %+v", order, advice)
		}
	})
}

// playTurn lets a computer finish Europe's turn.
func playTurn(b stage.Table, computer engine.Computer) {
	for b.Outcome == nil && b.Active == stage.Europe {
		b.Do(computer.Decide(b.View(stage.Europe)))
	}
}

func TestTheLastHomeIsHeldInStrength(t *testing.T) {
	for _, build := range []maker{ai.Normal, hard} {
		b := builtIn.New(t)
		for _, key := range []string{"germany", "italy", "france", "great-britain"} {
			b.Put(key, stage.Russia, play.Troops{20})
		}
		b.Put("portugal", stage.Europe, play.Troops{9})
		playTurn(b, build(1))
		if units := b.At("spain").Units; units.Count() < 10 {
			t.Errorf("Spain is left with %v", units)
		}
	}
}

func TestARivalsLastHomeIsStormed(t *testing.T) {
	for _, build := range []maker{ai.Easy, ai.Normal, hard} {
		b := builtIn.New(t)
		for _, key := range []string{"russia", "karelia", "komi", "ural"} {
			b.Put(key, stage.Europe, play.Troops{})
		}
		b.Put("russia", stage.Europe, play.Troops{15, 3})
		b.Players[stage.Europe].Goods[data.Oil] = 0
		playTurn(b, build(1))
		stage.Equal(t, "Russia is out", b.Players[stage.Russia].Out, true)
	}
}

// BenchmarkTurn times whole games of six, the rules included.
func BenchmarkTurn(b *testing.B) {
	turns := 0
	for seed := uint64(0); b.Loop(); seed++ {
		for _, player := range playOut(b, seed, slices.Repeat([]maker{hard}, 6), nil).Players {
			turns += player.Turns
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(turns), "ms/turn")
}
