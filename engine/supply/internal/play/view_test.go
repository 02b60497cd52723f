package play

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
)

// shown is all that a seat gets, with what JSON would leave out.
func (tb *table) shown(seat engine.Seat) string {
	v := tb.view(seat)
	state, battle := v.State, v.Battle
	state.Rules, state.Battle = nil, nil
	return fmt.Sprintf("%+v %+v %v %+v", state, battle, v.Bands, v.Pending())
}

func TestWhatIsSeenExactly(t *testing.T) {
	tb := newTable(t, Fighting)
	inHome, inWest, inWood, inEast := tb.put(home, 10, 1), tb.put(west, 1, 1), tb.put(wood, 11, 1), tb.put(east, 401, 1)
	tb.want("seat 0 sees", IDs(tb.view(0).Select(func(*Unit) bool { return true })), ids(inHome, inEast, inWest, inWood))
	tb.want("seat 1 sees, next door and outside forest", IDs(tb.view(1).Army(0)), ids(inWest))
	tb.want("others see", len(tb.view(2).Units)+len(tb.view(engine.Neutral).Units), 0)
	estimate := func(low, high data.Points) [2]data.Points { return [2]data.Points{low / data.One, high / data.One} }
	v := tb.view(2)
	tb.want("estimates", [][2]data.Points{estimate(v.Estimate(town)), estimate(v.Estimate(home)), estimate(v.Estimate(wood)), estimate(v.Estimate(east))},
		[][2]data.Points{{0, 10}, {0, 10}, {10, 25}, {400, 800}})

	tb.do(0, Move{west, wood, ids(inWest)})
	_, to := told[Moved](tb)
	tb.want("who sees a move into forest", to, engine.Only(0))
	tb.do(0, storm(east, inWood))
	tb.want("the defender sees the attackers", IDs(tb.view(1).Army(0)), ids(inWood))
	tb.want("a third seat sees", len(tb.view(2).Units), 0)
}

// Two games that differ only in seat 0's secrets must look the same to all others.
func TestSecretsMakeNoDifference(t *testing.T) {
	var shown [2]string
	for variant := range shown {
		tb := newTable(t, Supplying)
		look := func() {
			for _, seat := range []engine.Seat{engine.Neutral, 1, 2} {
				shown[variant] += tb.shown(seat)
				for _, notice := range tb.last.Notices {
					if notice.To.Has(seat) {
						shown[variant] += fmt.Sprintf("%+v", notice.Event)
					}
				}
			}
		}
		attacker, hidden := tb.put(west, 5, 5), tb.put(wood, 15+variant, 1+variant)
		tb.put(east, 5, 5)
		tb.Players[0].Pool = data.Whole(100 + variant)
		tb.Unit(hidden).Career = Career{Experience: 5, Promotions: 3}
		if variant == 1 {
			tb.Countries[west].Capital = true // for a moment, to recruit in plain sight
			tb.do(0, Recruit{Country: west, Design: 4})
			tb.Countries[west].Capital = false
			tb.do(0, BuyAir{})
		}
		tb.last = engine.Result{}
		look()
		tb.Players[0].Air, tb.Units = false, copies(tb.Select(func(u *Unit) bool { return !u.Fresh }))
		name := strings.Repeat("x", 1+variant)
		for _, order := range []engine.Order{
			Promote{hidden, data.Supply}, Found{hidden, name}, Rename{hidden, name},
			Stand{Standing{Policy(variant), combat.Plan(variant), variant == 1, variant == 1, variant == 1}},
			Supply{ids(hidden)[:variant], variant == 1},
		} {
			tb.do(0, order)
			look()
		}
		tb.finishPhase()
		look()
		tb.do(0, Attack{Country: east, Units: ids(attacker), Plan: combat.Plan(1 + variant)})
		look()
	}
	if shown[0] != shown[1] {
		t.Errorf("the others can tell:\n%s\n%s", shown[0], shown[1])
	}
}

func TestTheAttackerCannotReadTheDefendersDefault(t *testing.T) {
	tb := newTable(t, Fighting)
	help := tb.put(keep, 5, 5)
	tb.do(1, Stand{Standing{Plan: combat.Ambush}})
	tb.do(0, storm(east, tb.put(west, 1, 1)))
	tb.want("the defender's default", tb.view(1).Pending()[0].Default, Defend{ids(help), combat.Ambush})
	tb.want("as the attacker sees it", tb.view(0).Pending()[0].Default, Defend{})
}

func TestDamagedSavesAreRefused(t *testing.T) {
	tb := newTable(t, Fighting)
	tb.put(moor, 1, 1)
	tb.put(east, 10, 2)
	tb.put(east, 10, 2)
	tb.do(0, storm(east, tb.put(west, 10, 3), tb.put(west, 10, 2)))
	tb.do(1, stand(), ones(9)...)
	for _, c := range []struct {
		want   string
		damage func(*Game)
	}{
		{"dice is missing", func(g *Game) { g.Secrets = Secrets{} }},
		{"do not fit the map", func(g *Game) { g.Countries = g.Countries[1:] }},
		{"turn 0", func(g *Game) { g.Turn = 0 }},
		{"phase 3", func(g *Game) { g.Phase = 3 }},
		{"seat 3 is out of range", func(g *Game) { g.Countries[0].Owner = 3 }},
		{"fortification", func(g *Game) { g.Countries[0].Fortification = 4 }},
		{"weather 3", func(g *Game) { g.Countries[0].Weather = 3 }},
		{"country 8", func(g *Game) { g.Units[0].Country = 8 }},
		{"unit type 99", func(g *Game) { g.Units[0].Type = 99 }},
		{"foreign country", func(g *Game) { g.Units[0].Country = isle }},
		{"another owner's number", func(g *Game) { g.Units[0].Owner = 2 }},
		{"out of order", func(g *Game) { g.Units[1] = g.Units[0] }},
		{"impossible trait", func(g *Game) { g.Units[0].Traits[1] = 3 }},
		{"is destroyed", func(g *Game) { g.Units[0].Damage = 1000 }},
		{"impossible record", func(g *Game) { g.Units[0].Moved = -5 }},
		{"was never raised", func(g *Game) { g.Militias = 0 }},
		{"it never raised", func(g *Game) { g.Players[0].Raised = 1 }},
		{"amount -1", func(g *Game) { g.Players[0].Pool = -1 }},
		{"figure out of range", func(g *Game) { g.Players[0].Morale = -4 }},
		{"impossible roster", func(g *Game) { g.Players[0].Designs = []Design{{}} }},
		{"if, and only if", func(g *Game) { g.Players[2].Out = true }},
		{"wrong seat is moving", func(g *Game) { g.Active = 1 }},
		{"cannot go on", func(g *Game) { g.Players[0].Done, g.Players[1].Done, g.Players[2].Done = true, true, true }},
		{"outcome is impossible", func(g *Game) { g.Battle, g.Outcome = nil, &engine.Outcome{Ending: engine.Victory} }},
		{"wrong sides", func(g *Game) { g.Battle.Country = isle }},
		{"waits for the wrong side", func(g *Game) { g.Battle.Rolled = false }},
		{"cannot be in the battle", func(g *Game) { g.Battle.Sides[0].Units = ids(999) }},
		{"more damage to share", func(g *Game) { g.Battle.Sides[0].Dealt = 1000 }},
	} {
		g := tb.Clone().(*Game)
		c.damage(g)
		snapshot, _ := g.Snapshot()
		if _, err := Load(tb.Rules, snapshot); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	for _, text := range []string{"", "null", "{}", "[]", strings.Repeat(" ", mostBytes) + string(tb.snapshot())} {
		if _, err := Load(tb.Rules, []byte(text)); err == nil {
			t.Errorf("%.20q loads", text)
		}
	}
	v := tb.view(0)
	v.Bands = nil
	encoded, _ := json.Marshal(v)
	if _, err := DecodeView(tb.Rules, encoded); err == nil {
		t.Error("a view without estimates decodes")
	}
	if _, err := DecodeEvent(tb.Rules, engine.Tagged{Kind: "fought", Data: []byte(`{"report":{"victory_row":7}}`)}); err == nil {
		t.Error("a battle beyond the victory table decodes")
	}
}
