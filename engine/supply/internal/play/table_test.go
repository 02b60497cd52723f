package play

import (
	"bytes"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
)

// The test map, where it never rains. Seat 0 holds home, west and wood; seat 1
// east, keep and town; seat 2 isle; and the militia moor.
//
//	home - west - east - keep - isle
//	   \   /      / \    /
//	   wood -----'   town
//	     |
//	   moor
const (
	east board.ID = iota
	home
	isle
	keep
	moor
	town
	west
	wood
)

func testRules(t testing.TB) *data.Rules {
	t.Helper()
	var countries []byte
	for _, c := range [][4]string{
		{"east", "plains", "1", `"keep", "town"`}, {"home", "plains", "2", `"west", "wood"`}, {"isle", "plains", "1", `"keep"`},
		{"keep", "plains", "2", `"town"`}, {"moor", "forest", "1", `"wood"`}, {"town", "plains", "5", ``},
		{"west", "plains", "1", `"east", "wood"`}, {"wood", "forest", "3", `"east"`},
	} {
		countries = fmt.Appendf(countries, "[%s]\nname = %[1]q\ncontinent = \"Land\"\nterrain = %q\nzone = \"dry\"\nresources = [0, %s, 0]\nborders = [%s]\n", c[0], c[1], c[2], c[3])
	}
	files := fstest.MapFS{"maps/world/countries.toml": {Data: countries}}
	for _, name := range []string{"rules/supply/rules.toml", "rules/supply/units.toml", "rules/supply/forces.toml"} {
		text, err := fs.ReadFile(assets.BuiltIn(), name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: text}
	}
	figures := files["rules/supply/rules.toml"]
	figures.Data = append(figures.Data, "\n[zones.dry]\nspring = [100, 0, 0]\nsummer = [100, 0, 0]\nfall = [100, 0, 0]\nwinter = [100, 0, 0]\n"...)
	r, err := data.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// table is a game on the test map, in its first turn and without units.
type table struct {
	*Game
	t    *testing.T
	last engine.Result
}

func newTable(t *testing.T, phase Phase) *table {
	t.Helper()
	g, _, err := New(testRules(t), engine.Setup{Players: make([]engine.Player, 3)})
	if err != nil {
		t.Fatal(err)
	}
	g.Phase, g.Units = phase, nil
	g.Countries = []Country{
		home: {Owner: 0, Capital: true}, west: {Owner: 0}, wood: {Owner: 0}, moor: {Owner: Militia},
		keep: {Owner: 1, Capital: true}, east: {Owner: 1}, town: {Owner: 1}, isle: {Owner: 2, Capital: true},
	}
	tb := &table{Game: g, t: t}
	for _, player := range g.Living {
		player.Force = tb.force("regular-army")
	}
	return tb
}

func (tb *table) force(key string) data.ForceID {
	return data.ForceID(slices.IndexFunc(tb.Rules.Forces, func(f data.Force) bool { return f.Key == key }))
}

func (tb *table) kind(key string) data.TypeID {
	return data.TypeID(slices.IndexFunc(tb.Rules.Types, func(t data.Type) bool { return t.Key == key }))
}

// put places infantry with one value for all terrains. While Fighting, it is supplied.
func (tb *table) put(at board.ID, cost, value int) engine.UnitID {
	u := Unit{Owner: tb.Countries[at].Owner, Country: at, Design: Design{Type: tb.kind("infantry")}, Duty: Duty{Supplied: tb.Phase == Fighting}}
	for trait := range u.Traits {
		u.Traits[trait] = data.Whole(value)
	}
	u.Traits[data.Supply] = data.Whole(cost)
	raised := &tb.Militias
	if u.Owner != Militia {
		raised = &tb.Players[u.Owner].Raised
	}
	*raised++
	u.ID = unitID(u.Owner, *raised)
	tb.enlist(u)
	return u.ID
}

func (tb *table) snapshot() []byte {
	tb.t.Helper()
	snapshot, err := tb.Snapshot()
	if err != nil {
		tb.t.Fatal(err)
	}
	return snapshot
}

// do gives an order with exactly these faces on its dice, and goes on from a save of the outcome.
func (tb *table) do(seat engine.Seat, o engine.Order, faces ...int) {
	tb.t.Helper()
	before, script := tb.Secrets.Dice, slices.Clone(faces)
	for i := range script {
		script[i]--
	}
	tb.Secrets.Dice.Script(script...)
	var err error
	if tb.last, err = tb.Apply(seat, o); err != nil {
		tb.t.Fatalf("%#v: %v", o, err)
	}
	if _, resigns := o.(Resign); !resigns && !tb.Secrets.Dice.Same(before) {
		tb.t.Fatalf("%#v did not take exactly the dice %v", o, faces)
	}
	if tb.Game, err = Load(tb.Rules, tb.snapshot()); err != nil {
		tb.t.Fatalf("after %#v: %v", o, err)
	}
}

func (tb *table) refuse(seat engine.Seat, o engine.Order, reason string) {
	tb.t.Helper()
	before := tb.snapshot()
	_, err := tb.Apply(seat, o)
	if err == nil || !strings.Contains(err.Error(), reason) {
		tb.t.Fatalf("%#v: got %v, want %q", o, err, reason)
	}
	tb.want("the view's refusal", fmt.Sprint(tb.View(seat).Check(o)), err.Error())
	tb.want("an unchanged game", bytes.Equal(before, tb.snapshot()), true)
}

func (tb *table) want(what string, got, want any) {
	tb.t.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// finishPhase gives defaults until the phase changes.
func (tb *table) finishPhase() {
	tb.t.Helper()
	for phase := tb.Phase; tb.Phase == phase && tb.Outcome == nil; {
		decision := tb.Pending()[0]
		tb.do(decision.Seat, decision.Default)
	}
}

func (tb *table) view(seat engine.Seat) *View { return tb.View(seat).(*View) }

// told finds the first event of a kind that the last order brought.
func told[E engine.Event](tb *table) (event E, to engine.Audience) {
	tb.t.Helper()
	for _, notice := range tb.last.Notices {
		if event, ok := notice.Event.(E); ok {
			return event, notice.To
		}
	}
	tb.t.Fatalf("no %T in %+v", event, tb.last.Notices)
	return event, 0
}

func ids(units ...engine.UnitID) []engine.UnitID { return units }

func ones(n int) []int { return slices.Repeat([]int{1}, n) }

// storm and stand have the same plan, so that neither has the better.
func storm(at board.ID, units ...engine.UnitID) Attack {
	return Attack{Country: at, Units: units, Plan: combat.Storm}
}

func stand(reinforcements ...engine.UnitID) Defend { return Defend{reinforcements, combat.Storm} }
