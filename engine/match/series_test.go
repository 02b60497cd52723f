package match_test

import (
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/match"
	"coldfront/engine/rulesets"
)

func TestASeedIsReplayedOnlyWithAnotherSeating(t *testing.T) {
	rules, err := rulesets.Open(rulesets.Default, assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	const a, b = engine.Easy, engine.Normal
	for want, players := range map[int][]engine.Level{8: {a, a, a, a}, 4: {a, b, a, b}, 2: {a, b, b, b}} {
		seeds := map[uint64]bool{}
		series := match.Series{Players: players, Games: 8, MaxRounds: 1, Each: func(p match.Played) { seeds[p.Setup.Seed] = true }}
		if _, err := match.Simulate(t.Context(), rules, series, nil); err != nil || len(seeds) != want {
			t.Errorf("%v: %d seeds in 8 games, want %d (%v)", players, len(seeds), want, err)
		}
	}
}
