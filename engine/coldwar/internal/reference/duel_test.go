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
		wins                     float64
		refusal                  string
	}{
		// One unit against one, at a and d: a(6-d) of the 36-(6-a)(6-d) deciding rolls win.
		{attack: "tank", defend: "1 Tanks", defender: "nato", wins: 12. / 24},
		{attack: "tank", defend: "tank", defender: "USA", wins: 9. / 27},
		{attack: "bomber", defend: "infantry, AA", defender: "neutral", wins: 5. / 6 * 16 / 28},
		{attack: "cruiser", defend: "transport", defender: "nato", wins: 15. / 21},
		{attack: "guard", defend: "tank", defender: "nato", refusal: "cannot attack"},
		{attack: "tank", defend: "submarine", defender: "nato", refusal: "cannot fight at sea"},
		{attack: "spy", defend: "tank", defender: "nato", refusal: "takes no part"},
		{attack: "tank", defend: "tank", defender: "france", refusal: "cannot be “france”"},
	} {
		verdict, err := reference.New(rules).Duel(t.Context(), engine.Duel{Attack: c.attack, Defend: c.defend, Options: engine.Options{"defender": c.defender}})
		if c.refusal != "" {
			if err == nil || !strings.Contains(err.Error(), c.refusal) {
				t.Errorf("%+v: got %v", c, err)
			}
		} else if err != nil || math.Abs(verdict.Outcomes[0].Chance-c.wins) > 1e-12 {
			t.Errorf("%+v: got %+v, %v", c, verdict.Outcomes, err)
		}
	}
}
