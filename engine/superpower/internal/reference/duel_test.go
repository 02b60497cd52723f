package reference_test

import (
	"math"
	"strings"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/superpower/internal/reference"
	"coldfront/engine/superpower/internal/stage"
)

var builtIn = stage.Open(assets.BuiltIn())

func TestEachConditionReachesTheBattle(t *testing.T) {
	// One unit each, which hit with the chances a and d.
	wins := func(a, d float64) float64 { return a * (1 - d) / (1 - (1-a)*(1-d)) }
	const one, two, three = 4. / 6, 35. / 36, 1
	r := reference.New(builtIn.Rules(t))
	for _, c := range []struct {
		attack, defend string
		options        engine.Options
		want           float64
	}{
		{"army", "1 Warlords", nil, wins(one, two)},
		{"1 navy", "pirate", engine.Options{"no-defend": "yes"}, wins(one, one)},
		{"army", "army", engine.Options{"attack-tech": "1"}, wins(two, two)},
		{"army", "army", engine.Options{"attack-tech": "3", "attack-lstars": "1"}, wins(three, two)},
		{"army", "army", engine.Options{"no-defend": "yes", "defend-tech": "1"}, wins(one, two)},
		{"army", "army", engine.Options{"defend-lstars": "1"}, wins(one, three)},
		{"boomer", "boomer", engine.Options{"attack-tech": "1"}, wins(6./36, 6./36)},
	} {
		verdict, err := r.Duel(t.Context(), engine.Duel{Attack: c.attack, Defend: c.defend, Options: c.options})
		if err != nil || math.Abs(verdict.Outcomes[0].Chance-c.want) > 1e-12 {
			t.Errorf("%+v: %+v, %v", c, verdict.Outcomes, err)
		}
	}
}

func TestAnAimMattersOnlyAgainstHeavyUnits(t *testing.T) {
	r := reference.New(builtIn.Rules(t))
	chance := func(options engine.Options) float64 {
		verdict, err := r.Duel(t.Context(), engine.Duel{Attack: "12 armies", Defend: "4 armies, 1 tank", Options: options})
		if err != nil {
			t.Fatal(err)
		}
		return verdict.Capture.Chance
	}
	plain := chance(nil)
	if a, d := chance(engine.Options{"attack-heavy-first": "yes"}), chance(engine.Options{"defend-heavy-first": "yes"}); math.Abs(a-plain) < 0.01 || math.Abs(d-plain) > 1e-12 {
		t.Errorf("%v, but %v with the attacker's aim and %v with the defender's", plain, a, d)
	}
}

func TestImpossibleDuels(t *testing.T) {
	for want, duel := range map[string]engine.Duel{
		"side by side":  {Attack: "2 armies, 1 navy", Defend: "army"},
		"mean Boomer":   {Attack: "2 bomer", Defend: "navy"},
		"cannot be “6”": {Attack: "army", Defend: "army", Options: engine.Options{"attack-tech": "6"}},
		"never attack":  {Attack: "2 pirates", Defend: "navy"},
		"trials":        {Attack: "army", Defend: "army", Trials: -1},
	} {
		if _, err := reference.New(builtIn.Rules(t)).Duel(t.Context(), duel); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
