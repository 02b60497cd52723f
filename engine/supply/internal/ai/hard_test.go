package ai_test

import (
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
	"coldfront/engine/supply/internal/ai"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

func TestAdviceIsHardsOrderInOneSentence(t *testing.T) {
	kinds := map[string]bool{}
	levels := []engine.Level{engine.Hard, engine.Hard, engine.Hard, engine.Normal}
	watch(t, rules(t), 1, levels, func(view engine.View, computer engine.Computer, order engine.Order) {
		// A new player with another seed must agree with the one that has played all along.
		advice := ai.Hard(0).(engine.Adviser).Advise(view)
		if _, hard := computer.(engine.Adviser); hard && !reflect.DeepEqual(advice.Order, order) {
			t.Fatalf("advised %#v, but played %#v", advice.Order, order)
		}
		if err := view.Check(advice.Order); err != nil {
			t.Fatalf("%#v: %v", advice.Order, err)
		}
		if text := advice.Text.String(); !strings.HasSuffix(text, ".") || strings.ContainsAny(text, "{}") {
			t.Fatalf("%#v: %q", advice.Order, text)
		}
		kinds[advice.Order.OrderKind()] = true
	})
	for _, kind := range []string{"muster", "recruit", "buy_air", "promote", "supply", "move", "attack", "defend", "share", "end_turn"} {
		if !kinds[kind] {
			t.Errorf("never advised to %s", kind)
		}
	}
}

// The staged map is a road through fields, with a capital at each end. Seat 0 holds a to d.
const (
	a board.ID = iota
	b
	c
	d
	e
	f
	g
	roadLength
)

type stage struct {
	*play.Game
	t *testing.T
}

func newStage(t *testing.T, phase play.Phase) stage {
	t.Helper()
	var road []byte
	for id := range roadLength {
		road = fmt.Appendf(road, "[%c]\nname = \"Land %[1]c\"\ncontinent = \"Land\"\nterrain = \"plains\"\nzone = \"desert\"\nresources = [0, 3, 0]\n", 'a'+rune(id))
		if id < g {
			road = fmt.Appendf(road, "borders = [\"%c\"]\n", 'b'+rune(id))
		}
	}
	files := fstest.MapFS{"maps/world/countries.toml": {Data: road}}
	for _, name := range []string{"rules/supply/rules.toml", "rules/supply/units.toml", "rules/supply/forces.toml"} {
		text, err := fs.ReadFile(assets.BuiltIn(), name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: text}
	}
	r, err := data.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	game, _, err := play.New(r, engine.Setup{Players: make([]engine.Player, 2)})
	if err != nil {
		t.Fatal(err)
	}
	game.Phase, game.Units = phase, nil
	game.Countries = []play.Country{a: {Capital: true}, e: {Owner: 1}, f: {Owner: 1}, g: {Owner: 1, Capital: true}}
	return stage{game, t}
}

// put places n units of infantry whose every trait is 10.
func (s stage) put(at board.ID, n int) (ids []engine.UnitID) {
	for range n {
		u := play.Unit{ID: engine.UnitID(1000 + len(s.Units)), Owner: s.Countries[at].Owner, Country: at}
		u.Type = data.TypeID(slices.IndexFunc(s.Rules.Types, func(t data.Type) bool { return t.Key == "infantry" }))
		u.Supplied = s.Phase == play.Fighting
		for trait := range u.Traits {
			u.Traits[trait] = data.Whole(10)
		}
		s.Units, ids = append(s.Units, u), append(ids, u.ID)
	}
	return ids
}

// advised checks that the seat is told something, and returns the order, which must be an O.
func advised[O engine.Order](s stage, seat engine.Seat, told string) O {
	s.t.Helper()
	advice := ai.Hard(0).(engine.Adviser).Advise(s.View(seat))
	order, ok := advice.Order.(O)
	if !ok || !strings.Contains(advice.Text.String(), told) || s.Check(seat, order) != nil {
		s.t.Fatalf("%#v, %q; want a legal %T with %q", advice.Order, advice.Text, order, told)
	}
	return order
}

func TestHardTakesTheLastCapital(t *testing.T) {
	s := newStage(t, play.Fighting)
	s.Countries[e].Owner, s.Countries[f].Owner = 0, 0
	s.put(f, 3)
	s.put(g, 2)
	if order := advised[play.Attack](s, 0, "last capital"); order.Country != g || len(order.Units) != 3 {
		t.Errorf("%+v, want all three against the capital", order)
	}
}

func TestHardShunsALargerArmy(t *testing.T) {
	s := newStage(t, play.Fighting)
	s.put(d, 2)
	s.put(e, 8)
	if order := advised[play.Move](s, 0, "Land c"); order.To != c {
		t.Errorf("%+v, want a retreat", order)
	}
}

func TestHardSurprisesWhenHelpIsNear(t *testing.T) {
	s := newStage(t, play.Fighting)
	s.Rules.Surprise.Field = 8
	s.Countries[e].Owner, s.Countries[g].Capital, s.Countries[f].Capital = 0, false, true
	s.put(e, 3)
	s.put(f, 1)
	s.put(g, 5)
	if order := advised[play.Attack](s, 0, "surprise"); !order.Surprise {
		t.Errorf("%+v, want a surprise", order)
	}
}

func TestHardReinforcesOnlyWhereItHelps(t *testing.T) {
	for _, battle := range []struct {
		attackers, least, most int
		told                   string
	}{{2, 2, 4, "should hold"}, {10, 0, 0, "no help"}} {
		s := newStage(t, play.Fighting)
		attackers := s.put(d, battle.attackers)
		s.put(e, 1)
		s.put(f, 4)
		if _, err := s.Apply(0, play.Attack{Country: e, Units: attackers}); err != nil {
			t.Fatal(err)
		}
		if sent := len(advised[play.Defend](s, 1, battle.told).Reinforcements); sent < battle.least || sent > battle.most {
			t.Errorf("sent %d against %d", sent, battle.attackers)
		}
	}
}

func TestHardPaysTheFrontAndStoresTheRest(t *testing.T) {
	s := newStage(t, play.Supplying)
	rear := s.put(a, 1)
	s.put(d, 1)
	s.Players[0].Pool = data.Whole(11)
	if order := advised[play.Supply](s, 0, "behind the front"); !order.Store || !slices.Equal(order.Withhold, rear) {
		t.Errorf("%+v, want %v unpaid and the rest stored", order, rear)
	}
}

func TestHardBuysAirForALargeFront(t *testing.T) {
	s := newStage(t, play.Supplying)
	s.put(d, 12)
	s.put(e, 10)
	s.Players[0].Pool = data.Whole(140)
	advised[play.BuyAir](s, 0, "air support")
}

func TestHardFortifiesAgainstALargeArmy(t *testing.T) {
	s := newStage(t, play.Supplying)
	s.put(d, 30)
	s.put(e, 50)
	s.Players[0].Pool, s.Players[0].Air, s.Players[1].Air = data.Whole(340), true, true
	if order := advised[play.Fortify](s, 0, "Land e"); order.Country != d {
		t.Errorf("%+v, want the front", order)
	}
}

func TestHardFoundsATypeAndRecruitsIt(t *testing.T) {
	s := newStage(t, play.Supplying)
	veteran := s.Unit(s.put(d, 1)[0])
	veteran.Promotions, veteran.Traits[data.Supply] = s.Rules.Experience.Founding, data.Whole(5)
	s.Players[0].Pool = data.Whole(30)
	if _, err := s.Apply(0, advised[play.Found](s, 0, "new type")); err != nil {
		t.Fatal(err)
	}
	if order := advised[play.Recruit](s, 0, "Infantry A"); order.Design != len(s.Roster(0))-1 || len(order.Requests) == 0 {
		t.Errorf("%+v, want the new type with bonus requests", order)
	}
}
