package ai

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/dice"
)

func advise(view engine.View) engine.Advice { return Hard(1).(engine.Adviser).Advise(view) }

func TestAdviceGivesItsReason(t *testing.T) {
	for want, p := range map[string]*position{
		"Take Country 1 from Country 0 with 1 × Rifle: nobody defends it.": row(t, place{units: "1 rifle"}, place{owner: them}, place{owner: them}),
		"and its factory":                   row(t, place{units: "20 rifle"}, place{owner: them, units: "1 phalanx", factory: true}),
		"barbarians never replace":          row(t, place{units: "14 chariot"}, place{owner: barbarians, units: "7 phalanx", yield: 8}),
		"to attack Country 2 from there":    row(t, place{units: "12 heavy-tank"}, place{}, place{owner: them, units: "1 pistol"}),
		"on the way to the front":           row(t, place{units: "5 rifle"}, place{}, place{}, place{owner: them, units: "1 pistol"}),
		"to face the army in Country 2":     row(t, place{units: "9 pistol"}, place{units: "2 pistol"}, place{owner: them, units: "9 rifle"}),
		"where scientists are safer":        row(t, place{}, place{units: "5 scientist"}, place{owner: them, units: "9 rifle"}),
		"to reach tech 2":                   row(t, place{factory: true, yield: 30}, place{}, place{owner: them}).with(1, 40),
		"Launch 1 nuke from Country 0":      row(t, place{units: "1 nuke"}, place{owner: them, units: "40 heavy-tank"}),
		"End your turn: no attack, move or": row(t, place{}, place{owner: them}),
	} {
		if got := advise(p.View(us)).Text.String(); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}

// A person takes some advice and ignores the rest, in any order.
func TestAdviceHoldsInAnyPosition(t *testing.T) {
	r, err := builtIn()
	if err != nil {
		t.Fatal(err)
	}
	promises := 0
	for seed, tech := range []string{"1", "3", "5"} {
		options := engine.Options{"tech": tech, "countries": "5", "starts": "pick", "resources": "high"}
		g, _, err := play.New(r, engine.Setup{Players: engine.Seated(engine.Human, engine.Human, engine.Human), Seed: uint64(seed), Options: options})
		if err != nil {
			t.Fatal(err)
		}
		d, veteran := dice.New(uint64(seed)), Hard(1).(engine.Adviser)
		for step := 0; step < 400 && g.Outcome == nil; step++ {
			v := g.View(g.Pending()[0].Seat).(*play.View)
			advice := advise(v)
			if again := veteran.Advise(v); !reflect.DeepEqual(advice, again) || !includes(advice.Order, veteran.Decide(v)) {
				t.Fatalf("got %+v afresh, and %+v after other calls", advice, again)
			}
			text := advice.Text.String()
			if err := v.Check(advice.Order); err != nil || !strings.HasSuffix(text, ".") || strings.Contains(text, "{") {
				t.Fatalf("%q, %+v: %v", text, advice.Order, err)
			}
			if advice.To != board.None && !strings.Contains(text, strings.TrimSuffix(v.Name(advice.To).String(), ".")) {
				t.Errorf("%q does not name %s", text, v.Name(advice.To))
			}
			if attack, ok := advice.Order.(play.Attack); ok && strings.Contains(text, "good chance") {
				trial := combat.NewTrial(r, v.ClashOf(attack))
				trial.Run(400)
				if promises++; trial.Captured < 200 {
					t.Errorf("%q, but %d of 400 battles take it", text, trial.Captured)
				}
			}
			if offers := v.Offers(&d); d.Chance(1, 3) {
				advice.Order = offers[d.Below(len(offers))]
			}
			if _, err := g.Apply(v.Viewer, advice.Order); err != nil {
				t.Fatal(err)
			}
		}
	}
	if promises == 0 {
		t.Error("no attack was ever called a good chance")
	}
}

// includes reports whether the advised order is the decided one, or a purchase of that and more.
func includes(advised, decided engine.Order) bool {
	basket, buys := advised.(play.Buy)
	first, bought := decided.(play.Buy)
	if !buys || !bought {
		return reflect.DeepEqual(advised, decided)
	}
	return basket.Country == first.Country && basket.Units.Count(first.Units[0].Unit) >= first.Units[0].Count
}

func TestAdviceFillsTheWholeBasket(t *testing.T) {
	v := row(t, place{factory: true}, place{owner: them, units: "2 rifle"}).with(5, 60).View(us).(*play.View)
	basket, step := advise(v).Order.(play.Buy), Hard(1).Decide(v).(play.Buy)
	if left := 60 - v.Rules.Cost(basket.Units); basket.Units.Size() <= step.Units.Size() || left < 0 || left > 5 {
		t.Errorf("the advice is %v, which leaves %d; one step is %v", basket, left, step)
	}
}

func TestAdviceGivesTheChanceOfAnAttack(t *testing.T) {
	v := row(t, place{units: "14 chariot"}, place{owner: barbarians, units: "5 phalanx", yield: 8}).View(us).(*play.View)
	advice := advise(v)
	trial := combat.NewTrial(v.Rules, v.ClashOf(advice.Order.(play.Attack)))
	trial.Run(10000)
	_, figure, _ := strings.Cut(advice.Text.String(), "The chance to take it now is ")
	var percent int
	if _, err := fmt.Sscanf(strings.TrimLeft(figure, "<>"), "%d", &percent); err != nil || math.Abs(float64(percent)-float64(trial.Captured)/100) > 2.5 {
		t.Errorf("%q, but %v of 10,000 battles take it", advice.Text, trial.Captured)
	}
}
