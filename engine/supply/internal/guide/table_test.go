package guide_test

import (
	"cmp"
	"reflect"
	"slices"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/guide"
	"coldfront/engine/supply/internal/play"
)

// table is a game of two seats without units, in clear weather. Seat 1 holds
// front and rear, and seat 0 all else. Home and flank border on front.
type table struct {
	*play.Game
	t                        *testing.T
	front, rear, home, flank board.ID
	seat                     engine.Seat // that clicks
	draft                    engine.Draft
	stories                  []engine.Story
}

func newTable(t *testing.T, phase play.Phase) *table {
	t.Helper()
	rules, err := data.Load(assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	game, _, err := play.New(rules, engine.Setup{Players: make([]engine.Player, 2), Options: engine.Options{"forces": "pick"}})
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{Game: game, t: t}
	for len(rules.Board.Neighbours(tb.front)) < 3 {
		tb.front++
	}
	around := rules.Board.Neighbours(tb.front)
	tb.rear, tb.home, tb.flank = around[0], around[1], around[2]
	for id := range rules.Countries {
		rules.Countries[id].Terrain = data.Field
	}
	clear(game.Countries)
	game.Phase, game.Units = phase, nil
	game.Countries[tb.front].Owner = 1
	game.Countries[tb.rear], game.Countries[tb.home] = play.Country{Owner: 1, Capital: true}, play.Country{Capital: true}
	return tb
}

// put places a unit with one value for all terrains.
func (tb *table) put(at board.ID, cost, value int) engine.UnitID {
	owner := tb.Countries[at].Owner
	tb.Players[owner].Raised++
	u := play.Unit{ID: engine.UnitID(tb.Players[owner].Raised*(play.MaxSeats+1) + int(owner) + 1), Owner: owner, Country: at}
	for trait := range u.Traits {
		u.Traits[trait] = data.Whole(value)
	}
	u.Traits[data.Supply], u.Supplied = data.Whole(cost), tb.Phase == play.Fighting
	tb.Units = append(tb.Units, u)
	slices.SortFunc(tb.Units, func(a, b play.Unit) int { return cmp.Compare(a.ID, b.ID) })
	return u.ID
}

func (tb *table) guide() engine.Guide {
	return guide.New(tb.View(tb.seat).(*play.View), []string{"Cobalt", "Crimson"})
}

func (tb *table) give(action engine.Action) {
	tb.t.Helper()
	result, err := tb.Apply(tb.seat, action.Order)
	if err := cmp.Or(action.Refusal, err); err != nil {
		tb.t.Fatalf("%v: %v", action.Label, err)
	}
	for _, notice := range result.Notices {
		tb.stories = append(tb.stories, tb.guide().Tell(notice.Event))
	}
}

// press clicks a control as the screen would.
func (tb *table) press(sections []engine.Section, name string, index int) {
	tb.t.Helper()
	var controls []engine.Control
	for _, section := range sections {
		controls = append(controls, section.Tools...)
		for _, line := range section.Lines {
			controls = append(controls, line.Controls...)
		}
	}
	at := slices.IndexFunc(controls, func(c engine.Control) bool { return c.Field == engine.Field{Name: name, Index: index} })
	if at < 0 {
		tb.t.Fatalf("there is no control %s/%d", name, index)
	}
	control := controls[at]
	if tb.draft = tb.draft.With(control.Sets); control.Order != nil {
		tb.give(control.Action)
		if !control.Keeps {
			tb.draft = engine.Draft{}
		}
	}
}

func (tb *table) click(desk engine.DeskID, name string, index int) {
	tb.t.Helper()
	if !slices.ContainsFunc(tb.guide().Desks(), func(d engine.Desk) bool { return d.ID == desk }) {
		tb.t.Fatalf("there is no desk %s", desk)
	}
	sheet := tb.guide().Sheet(desk, tb.draft)
	tb.press(append(sheet.Sections, engine.Section{Tools: sheet.Buttons}), name, index)
}

func (tb *table) set(name string, index, value int) {
	tb.draft = tb.draft.With(map[engine.Field]int{{Name: name, Index: index}: value})
}

func (tb *table) attack() engine.Proposal {
	return tb.guide().Propose(engine.Plan{From: tb.home, To: tb.front, Force: tb.guide().Territory(tb.home).Ready, Draft: tb.draft})
}

func (tb *table) want(what string, got, want any) {
	tb.t.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}
