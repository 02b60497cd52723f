package rulesets_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/conquest"
	"coldfront/engine/internal/enginetest"
	"coldfront/engine/rulesets"
)

var (
	suiteSeed  = flag.Uint64("suite.seed", 1, "seed of the random-play suite")
	suiteSteps = flag.Int("suite.steps", 400, "most steps in each of its games")
)

func open(t testing.TB, id string) engine.RuleSet {
	t.Helper()
	rules, err := rulesets.Open(id, assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestRandomPlay(t *testing.T) {
	for _, id := range rulesets.IDs() {
		rules := open(t, id)
		setups, err := enginetest.Setups(rules, *suiteSeed)
		if err != nil {
			t.Fatal(err)
		}
		for i, setup := range setups {
			t.Run(fmt.Sprintf("%s/%d", id, i), func(t *testing.T) {
				t.Parallel()
				suite := enginetest.Suite{Rules: rules, Open: rulesets.Open, Dir: t.TempDir(), Art: assets.BuiltIn(), Steps: *suiteSteps, Every: 25}
				// A step costs more where units are many, so only the standard game is played at length there.
				if id != rulesets.Default && i > 0 {
					suite.Steps, suite.Every = *suiteSteps/3, 50
				}
				coverage, err := suite.Play(setup)
				t.Logf("%+v\n%+v", setup, coverage)
				if err != nil {
					t.Error(err)
				}
			})
		}
	}
}

func TestReferences(t *testing.T) {
	for _, id := range rulesets.IDs() {
		if err := (enginetest.Suite{Rules: open(t, id), Art: assets.BuiltIn()}).Read(); err != nil {
			t.Errorf("%s: %v", id, err)
		}
	}
}

// Random players seldom afford a nuke, so these games start rich, among computers that use them.
func TestRandomPlayReachesAllOfConquest(t *testing.T) {
	t.Parallel()
	suite := enginetest.Suite{Rules: open(t, conquest.ID), Open: rulesets.Open, Dir: t.TempDir(), Steps: 4 * *suiteSteps, Every: 50}
	missing := map[string]bool{}
	for kind := range strings.FieldsSeq(`pick begin_turn buy build_factory move attack fight_on stop end_turn march halt
		settled turn_began turn_ended bought factory_built moved nukes_launched round_fought battle_ended
		poisoned restored weather_changed went_out game_ended`) {
		missing[kind] = true
	}
	const mostGames = 30
	for game := uint64(0); game < mostGames && len(missing) > 0; game++ {
		setup := engine.Setup{
			Players: engine.Seated(engine.Human, engine.Normal, engine.Human, engine.Normal), Seed: *suiteSeed*mostGames + game,
			Pace:    []engine.Pace{engine.Rounds, engine.Live}[game%2],
			Options: engine.Options{"tech": "5", "resources": "high", "countries": "8", "starts": "pick"},
		}
		coverage, err := suite.Play(setup)
		if err != nil {
			t.Fatalf("%+v: %v", setup, err)
		}
		maps.DeleteFunc(missing, func(kind string, _ bool) bool { return coverage.Orders[kind]+coverage.Events[kind] > 0 })
	}
	if len(missing) > 0 {
		t.Errorf("%d games never saw %v", mostGames, slices.Sorted(maps.Keys(missing)))
	}
}

// These games end in the winner's own turn, when nothing may be on offer any more.
func TestRandomPlayToASuddenVictory(t *testing.T) {
	t.Parallel()
	suite := enginetest.Suite{Rules: open(t, conquest.ID), Open: rulesets.Open, Dir: t.TempDir(), Steps: *suiteSteps, Every: 50}
	for seed := range uint64(10) {
		options := engine.Options{"victory": "countries", "hold": "2", "attacks": "blitz", "units": "high"}
		coverage, err := suite.Play(engine.Setup{Players: engine.Seated(engine.Human, engine.Human), Seed: seed, Options: options})
		if err != nil || coverage.Events["game_ended"] != 1 {
			t.Errorf("seed %d: %v, after %v", seed, err, coverage.Events)
		}
	}
}
