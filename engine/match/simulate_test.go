package match_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/internal/toy"
	"coldfront/engine/match"
)

func simulate(t *testing.T, rules engine.RuleSet, series match.Series) match.Tally {
	t.Helper()
	calls := 0
	tally, err := match.Simulate(t.Context(), rules, series, func() { calls++ })
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "calls of progress", calls, series.Games)
	tally.SlowestTurn, tally.MedianTurn = 0, 0
	return tally
}

func TestASeriesDependsOnItsSeedAndNotOnTheCores(t *testing.T) {
	for _, pace := range []engine.Pace{engine.Rounds, engine.Live} {
		rules := toy.Rules{Goal: 30}
		series := match.Series{Players: []engine.Level{easy, easy, easy}, Games: 50, Seed: 1, Pace: pace, Workers: 1}
		alone := simulate(t, rules, series)
		series.Workers = 7
		equal(t, "the tally on seven cores", simulate(t, rules, series), alone)
		series.Seed++
		equal(t, "another seed gives the same digest", simulate(t, rules, series).Digest == alone.Digest, false)
	}
}

func TestEveryPlayerGetsEverySeatOfEachSeed(t *testing.T) {
	seats := map[uint64][]int{} // of the one normal player
	simulate(t, toy.Rules{Goal: 5}, match.Series{Players: []engine.Level{easy, engine.Normal, easy}, Games: 12, Each: func(p match.Played) {
		seat := slices.IndexFunc(p.Setup.Players, func(p engine.Player) bool { return p.Level == engine.Normal })
		seats[p.Setup.Seed] = append(seats[p.Setup.Seed], seat)
	}})
	equal(t, "seeds", len(seats), 4)
	for _, taken := range seats {
		equal(t, "seats", slices.Sorted(slices.Values(taken)), []int{0, 1, 2})
	}
}

// cast gives the toy's seats fixed roles.
type cast struct{ toy.Rules }

func (c cast) Info() engine.Info {
	info := c.Rules.Info()
	info.MinSeats, info.MaxSeats, info.Roles = 3, 3, []engine.Role{{Colour: 4}, {Colour: 0}, {Colour: 2}}
	return info
}

func TestPlayersKeepFixedRoles(t *testing.T) {
	seeds := map[uint64]bool{}
	tally := simulate(t, cast{toy.Rules{Goal: 1}}, match.Series{Players: []engine.Level{easy, engine.Normal, easy}, Games: 6, Each: func(p match.Played) {
		seeds[p.Setup.Seed] = true
		equal(t, "the second seat", p.Setup.Players[1], engine.Player{Name: "Cobalt", Colour: 0, Level: engine.Normal})
	}})
	equal(t, "seeds", len(seeds), 6)
	equal(t, "wins", tally.Wins, []int{6, 0, 0})
}

func TestTallies(t *testing.T) {
	always := func(order engine.Order) toy.Rules { return thinking(func(*toy.View) engine.Order { return order }) }
	for name, c := range map[string]struct {
		rules toy.Rules
		want  match.Tally
	}{
		"the first seat always wins": {toy.Rules{Goal: 1}, match.Tally{Wins: []int{2, 2, 2}, MedianRounds: 1}},
		"draws":                      {always(toy.Finish{Ending: engine.Draw}), match.Tally{Wins: []int{0, 0, 0}, Draws: 6, MedianRounds: 1}},
		"catastrophes":               {always(toy.Finish{Ending: engine.Catastrophe}), match.Tally{Wins: []int{0, 0, 0}, Catastrophes: 6, MedianRounds: 1}},
		"no end":                     {endless, match.Tally{Wins: []int{0, 0, 0}, Unfinished: 6, MedianRounds: 300}},
		"refused orders":             {always(toy.Add{}), match.Tally{Wins: []int{0, 0, 0}, Unfinished: 6, MedianRounds: 300, Fallbacks: 6 * 3 * 300}},
	} {
		got := simulate(t, c.rules, match.Series{Players: []engine.Level{easy, engine.Normal, easy}, Games: 6})
		c.want.Games, c.want.Digest = 6, got.Digest
		equal(t, name, got, c.want)
	}
}

func TestWinsFollowThePlayerAndTheMedianTheGames(t *testing.T) {
	var lengths []int
	// Two dice a turn against one cannot lose a race this long.
	tally := simulate(t, toy.Rules{Goal: 500}, match.Series{Players: []engine.Level{easy, engine.Normal, easy}, Games: 6, Each: func(p match.Played) {
		lengths = append(lengths, p.Final.Status().Round)
	}})
	slices.Sort(lengths)
	equal(t, "wins", tally.Wins, []int{0, 6, 0})
	equal(t, "the median", tally.MedianRounds, float64(lengths[2]+lengths[3])/2)
}

func TestSimulateFails(t *testing.T) {
	pair := []engine.Level{easy, easy}
	for want, series := range map[string]match.Series{
		"from 1 to 1000000":     {Players: pair},
		"Only computer players": {Players: []engine.Level{human, easy}, Games: 1},
		"2 to 8 players, not 0": {Games: 1},
		"the toy exploded":      {Players: pair, Games: 9},
	} {
		_, err := match.Simulate(t.Context(), thinking(func(*toy.View) engine.Order { return toy.Explode{} }), series, nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := match.Simulate(ctx, endless, match.Series{Players: pair, Games: 100_000}, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}
