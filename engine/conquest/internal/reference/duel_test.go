package reference_test

import (
	"context"
	"math"
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/stage"
)

var figureKeys = [...]string{"attacker_wins", "defender_holds", "both_destroyed", "defender_nuked", "attacker_nuked"}

func duel(t *testing.T, d engine.Duel) (chances [len(figureKeys)]float64) {
	t.Helper()
	verdict, err := book.Duel(t.Context(), d)
	figures := slices.Concat(verdict.Outcomes, verdict.Risks)
	if err != nil || len(figures) != len(chances) {
		t.Fatalf("%+v: %v, %v", d, figures, err)
	}
	for i, figure := range figures {
		stage.Equal(t, "key", figure.Key, figureKeys[i])
		chances[i] = figure.Chance
	}
	if sum := chances[0] + chances[1] + chances[2]; math.Abs(sum-1) > 1e-12 {
		t.Errorf("%+v: the outcomes add up to %v", d, sum)
	}
	return chances
}

// single gives the outcomes of a fight to the end between two units that kill with chances a and d.
func single(a, d float64) [5]float64 {
	decided := 1 - (1-a)*(1-d)
	return [5]float64{a * (1 - d) / decided, d * (1 - a) / decided, a * d / decided}
}

func TestDuelsAreWithinHalfAPercent(t *testing.T) {
	even := single(0.3, 0.3) // a rifle against a pistol: 0.5 x 0.6 each way
	for _, c := range []struct {
		duel engine.Duel
		want [5]float64
	}{
		{engine.Duel{Attack: "rifle", Defend: "pistol"}, even},
		{engine.Duel{Attack: "rifle", Defend: "pistol", Options: engine.Options{"terrain": "Hills", "weather": "SNOW"}}, single(0.268*0.6, 0.3)},
		{engine.Duel{Attack: "bomber", Defend: "anti-air", Options: engine.Options{"terrain": "mountains", "weather": "rain"}}, single(0.56*0.6, 0.7*0.3)},
		{engine.Duel{Attack: "rifle", Defend: "pistol", Options: engine.Options{"rounds": "1"}}, [5]float64{0.21, 0.7, 0.09}},
		{engine.Duel{Attack: "bomber"}, [5]float64{1}},
		{engine.Duel{Attack: "50 chariots", Defend: "fighter"}, [5]float64{0, 1}},
		{engine.Duel{Attack: "rifle, nuke", Defend: "pistol"}, [5]float64{0.9 + 0.1*even[0], 0.1 * even[1], 0.1 * even[2], 0.9}},
		// Missiles alone leave no survivor on either side.
		{engine.Duel{Attack: "2 nukes", Defend: "sdi"}, [5]float64{0, 0.4096, 0.5904, 0.5904}},
		// The defender is sure to lose, and its nuke meets the SDI in the attacker's home.
		{engine.Duel{Attack: "rifle, sdi", Defend: "nuke"}, [5]float64{1, 0, 0, 0, 0.36}},
	} {
		got := duel(t, c.duel)
		for i, want := range c.want {
			if math.Abs(got[i]-want) > 0.005 {
				t.Errorf("%+v: %s is %.4f, want %.4f", c.duel, figureKeys[i], got[i], want)
			}
		}
	}
}

func TestTrialsAreReallyFought(t *testing.T) {
	// With a prime number of trials, no other number gives the same fractions.
	for _, trials := range []int{1, 7, 1009} {
		for i, chance := range duel(t, engine.Duel{Attack: "2 rifle, nuke", Defend: "2 pistol, sdi", Trials: trials}) {
			if battles := chance * float64(trials); math.Abs(battles-math.Round(battles)) > 1e-9 {
				t.Errorf("%s in %v of %d battles", figureKeys[i], battles, trials)
			}
		}
	}
}

func TestImpossibleDuelsAreRefused(t *testing.T) {
	for reason, d := range map[string]engine.Duel{
		"The attack has no units":          {Attack: "0 rifles", Defend: "pistol"},
		"Scientist cannot join an attack":  {Attack: "rifle, scientist"},
		"SDI only guards":                  {Attack: "2 sdi"},
		"In the attack: There is no unit":  {Attack: "rifel"},
		"In the defence: There is no unit": {Attack: "rifle", Defend: "pistle"},
		"It can be plains, hills":          {Attack: "rifle", Options: engine.Options{"terrain": "swamp"}},
		"It can be 0 to 1000":              {Attack: "rifle", Options: engine.Options{"rounds": "-1"}},
		"no option “attack-tech”":          {Attack: "rifle", Options: engine.Options{"attack-tech": "1"}},
		"trials must be":                   {Attack: "rifle", Trials: -1},
		"from 1 to 10000000":               {Attack: "rifle", Trials: 10_000_001},
	} {
		_, err := book.Duel(t.Context(), d)
		stage.Fails(t, err, reason)
	}
}

func TestADuelCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, trials := range []int{0, 1000} {
		_, err := book.Duel(ctx, engine.Duel{Attack: "rifle", Defend: "pistol", Trials: trials})
		stage.Equal(t, "error", err, context.Canceled)
	}
}
