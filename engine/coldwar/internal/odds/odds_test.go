package odds_test

import (
	"context"
	"math"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/odds"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/dice"
)

var rules = func() *data.Rules {
	rules, err := data.Load(assets.BuiltIn())
	if err != nil {
		panic(err)
	}
	return rules
}()

func battle(kind play.BattleKind, attack, defence data.Counts) odds.Battle {
	b, id := odds.Battle{Field: play.Field{Rules: rules, Kind: kind}}, play.SealID
	for side, counts := range [...]data.Counts{attack, defence} {
		for kind, n := range counts {
			for range n {
				id++
				b.Sides[side] = append(b.Sides[side], b.Field.Victim(play.Unit{ID: id, Owner: engine.Seat(side), Kind: data.Kind(kind)}))
			}
		}
	}
	return b
}

func solve(t testing.TB, b odds.Battle) odds.Result {
	t.Helper()
	result, err := odds.Of(t.Context(), b)
	if err != nil || result.Sampled {
		t.Fatalf("%+v, %v", result, err)
	}
	return result
}

func TestSmallBattlesWorkedOutByHand(t *testing.T) {
	land, sea := play.LandBattle, play.SeaBattle
	flak := battle(land, data.Counts{data.Fighter: 1}, data.Counts{data.Infantry: 1})
	flak.Flak = true
	shelled := battle(land, data.Counts{data.Infantry: 1}, data.Counts{data.Infantry: 1})
	shelled.Bombards = 1
	deep := battle(sea, data.Counts{data.Fighter: 1}, data.Counts{data.Sub: 1})
	deep.Dive = true
	for name, c := range map[string]struct {
		battle               odds.Battle
		wins, both, captures float64
	}{
		// Of 36 rolls, 4 kill only the defender, 10 only the attacker and 2 both.
		"infantry": {battle(land, data.Counts{data.Infantry: 1}, data.Counts{data.Infantry: 1}), 4. / 16, 2. / 16, 4. / 16},
		// Five in six get through, and then 12, 6 and 6 of 36 rolls decide.
		"AA fire": {flak, 5. / 6 * 12 / 24, 5. / 6 * 6 / 24, 0},
		// Four in six shots kill, and the dead man still hits on two in six.
		"bombardment": {shelled, 4./6*4/6 + 2./6*4/16, 4./6*2/6 + 2./6*2/16, 4./6*4/6 + 2./6*4/16},
		// The sub sinks it first on 1 in 3; else it is sunk on 1 in 2.
		"first strike": {battle(sea, data.Counts{data.Sub: 1}, data.Counts{data.Cruiser: 1}), 0.5, 0, 0},
		// A sub cannot hit aircraft, and is out of reach on half the rolls.
		"run deep": {deep, 0.5, 0, 0},
		"nobody":   {battle(land, data.Counts{data.Tank: 1}, data.Counts{}), 1, 0, 1},
	} {
		got := solve(t, c.battle)
		if off := math.Abs(got.Wins-c.wins) + math.Abs(got.BothDestroyed-c.both) + math.Abs(got.Captures-c.captures) + math.Abs(got.Holds+c.wins+c.both-1); off > 1e-12 {
			t.Errorf("%s: %+v, want %v wins, %v both destroyed and %v captures", name, got, c.wins, c.both, c.captures)
		}
	}
}

func TestExactOddsAgreeWithBattlesFought(t *testing.T) {
	const trials = 1500
	d := dice.New(1, 1)
	for i := range 24 {
		kind, kinds := play.LandBattle, []data.Kind{data.Infantry, data.Tank, data.Fighter, data.Bomber}
		if i%2 == 1 {
			kind, kinds = play.SeaBattle, []data.Kind{data.Sub, data.Battleship, data.Transport, data.Cruiser, data.Fighter}
		}
		var sides [2]data.Counts
		for side := range sides {
			for range d.Between(1, 6) {
				sides[side][kinds[d.Below(len(kinds))]]++
			}
		}
		b := battle(kind, sides[0], sides[1])
		if b.Dive = kind == play.SeaBattle; !b.Dive {
			b.Flak, b.Bombards, b.Field.Finland = d.Chance(1, 2), d.Below(3), d.Chance(1, 4)
		}
		exact := solve(t, b)
		fought, err := odds.Trials(t.Context(), b, trials)
		near := func(p, q float64) bool { return math.Abs(p-q) <= 4*math.Sqrt(max(0, p*(1-p))/trials)+2./trials }
		if err != nil || !near(exact.Wins, fought.Wins) || !near(exact.Holds, fought.Holds) || !near(exact.Captures, fought.Captures) ||
			math.Abs(exact.Losses[0]-fought.Losses[0]) > 0.2 || math.Abs(exact.Wins+exact.Holds+exact.BothDestroyed-1) > 1e-9 {
			t.Errorf("%v against %v: exact %+v, fought %+v, %v", sides[0], sides[1], exact, fought, err)
		}
	}
}

func largeLandBattle() odds.Battle {
	return battle(play.LandBattle,
		data.Counts{data.Infantry: 20, data.Tank: 8, data.Fighter: 4, data.Bomber: 2}, data.Counts{data.Infantry: 24, data.Tank: 5, data.Fighter: 3})
}

func TestWorkStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result, err := odds.Of(ctx, largeLandBattle()); err == nil {
		t.Errorf("got %+v", result)
	}
}

func BenchmarkOdds(b *testing.B) {
	flak := largeLandBattle()
	flak.Flak = true
	fleet := data.Counts{data.Sub: 3, data.Battleship: 2, data.Transport: 4, data.Cruiser: 3, data.Carrier: 1, data.Fighter: 2}
	sea := battle(play.SeaBattle, fleet, fleet)
	sea.Dive = true
	for name, fight := range map[string]odds.Battle{"land34v32": largeLandBattle(), "land34v32flak": flak, "sea15v15": sea} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				solve(b, fight)
			}
		})
	}
}
