package reference_test

import (
	"math"
	"strings"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/reference"
)

func TestDuels(t *testing.T) {
	rules, err := data.Load(assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		attack, defend, defender string
		on                       string // a condition
		wins                     float64
		refusal                  string
	}{
		// One unit against one, at a and d: a(6-d) of the 36-(6-a)(6-d) deciding rolls win.
		{attack: "tank", defend: "1 Tanks", defender: "nato", wins: 12. / 24},
		{attack: "tank", defend: "tank", defender: "USA", wins: 9. / 27},
		{attack: "bomber", defend: "infantry, AA", defender: "neutral", wins: 5. / 6 * 16 / 28},
		{attack: "cruiser", defend: "transport", defender: "nato", wins: 15. / 21},
		{attack: "tank", defend: "tank", defender: "nato", on: "attack-infra-red", wins: 16. / 28},
		{attack: "bomber", defend: "infantry, AA", defender: "neutral", on: "attack-stealth", wins: 16. / 28},
		{attack: "cruiser", defend: "transport", defender: "nato", on: "defend-phalanx", wins: 12. / 24},
		// Three dice at 4 hit 26 times in 27.
		{attack: "bomber", defend: "infantry", defender: "nato", on: "attack-heavy-bombing", wins: 26. / 27 * 4 / 6 / (1 - 1./27*4/6)},
		// The tank lives through round 1 two times in three. The shot at 4 and its own both miss one time in six.
		{attack: "tank, battleship", defend: "tank", defender: "nato", on: "landing", wins: 2. / 3 * (5./6 + 1./6*12/24)},
		{attack: "tank, cruiser", defend: "tank", defender: "nato", on: "landing", refusal: "no part in a landing"},
		{attack: "battleship", defend: "tank", defender: "nato", on: "landing", refusal: "needs attacking land units"},
		{attack: "guard", defend: "tank", defender: "nato", refusal: "cannot attack"},
		{attack: "tank", defend: "submarine", defender: "nato", refusal: "cannot fight at sea"},
		{attack: "spy", defend: "tank", defender: "nato", refusal: "takes no part"},
		{attack: "tank", defend: "tank", defender: "france", refusal: "cannot be “france”"},
	} {
		options := engine.Options{"defender": c.defender}
		if c.on != "" {
			options[c.on] = "yes"
		}
		verdict, err := reference.New(rules).Duel(t.Context(), engine.Duel{Attack: c.attack, Defend: c.defend, Options: options})
		if c.refusal != "" {
			if err == nil || !strings.Contains(err.Error(), c.refusal) {
				t.Errorf("%+v: got %v", c, err)
			}
		} else if err != nil || math.Abs(verdict.Outcomes[0].Chance-c.wins) > 1e-12 {
			t.Errorf("%+v: got %+v, %v", c, verdict.Outcomes, err)
		}
	}
}

func TestLossesAreCountedInMoney(t *testing.T) {
	rules, err := data.Load(assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	// Of the 24 deciding rolls of a tank at 3 against one at 2, 12 kill the attacker and 18 the defender.
	tank := &rules.Types[data.Tank]
	want := [2]float64{12. / 24 * float64(tank.Price(data.Warsaw)), 18. / 24 * float64(tank.Price(data.NATO))}
	for trials, slack := range map[int]float64{0: 1e-9, 20_000: 0.1} {
		verdict, err := reference.New(rules).Duel(t.Context(), engine.Duel{Attack: "tank", Defend: "tank", Trials: trials})
		if err != nil || math.Abs(verdict.Costs[0]-want[0]) > slack || math.Abs(verdict.Costs[1]-want[1]) > slack {
			t.Errorf("%d trials: got %v, %v; want %v", trials, verdict.Costs, err, want)
		}
	}
}
