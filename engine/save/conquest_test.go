package save_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
)

const fixture = "testdata/format1.cfsave"

// table is a game in which normal computers play every seat.
type table struct {
	testing.TB
	saved save.Game
	game  engine.Game
}

func (t *table) check(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func builtIn(tb testing.TB, id string) engine.RuleSet {
	rules, err := rulesets.Open(id, assets.BuiltIn())
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}

func newTable(tb testing.TB, rules engine.RuleSet, setup engine.Setup) *table {
	t := &table{TB: tb}
	game, opening, err := rules.New(setup)
	t.check(err)
	t.saved = save.Game{ID: save.NewID(), Rules: rules, Setup: setup, History: save.History{}.With(save.Record{Seat: engine.Neutral, Round: 1, Notices: opening.Notices})}
	t.game = game
	return t
}

func (t *table) apply(order engine.Order) engine.Result {
	status, seat := t.game.Status(), t.game.Pending()[0].Seat
	result, err := t.game.Apply(seat, order)
	t.check(err)
	t.saved.History = t.saved.History.With(save.Record{Seat: seat, Round: status.Round, Hour: status.Hour, Order: order, Notices: result.Notices})
	return result
}

func (t *table) view() engine.View { return t.game.View(t.game.Pending()[0].Seat) }

func (t *table) engagement() *engine.Engagement {
	return t.saved.Rules.Guide(t.view(), t.saved.Setup.Names()).Engagement()
}

func (t *table) playUntil(done func() bool) {
	computers := map[engine.Seat]engine.Computer{}
	for t.game.Status().Outcome == nil && !done() {
		view := t.view()
		if computers[view.Seat()] == nil {
			computer, err := t.saved.Rules.Computer(engine.Normal, 1)
			t.check(err)
			computers[view.Seat()] = computer
		}
		t.apply(computers[view.Seat()].Decide(view))
	}
}

func (t *table) playToRound(round int) {
	t.playUntil(func() bool { return t.game.Status().Round >= round })
}

func (t *table) capture() *save.Game {
	saved := t.saved
	snapshot, err := t.game.Snapshot()
	t.check(err)
	saved.Snapshot, saved.Status = snapshot, t.game.Status()
	return &saved
}

func (t *table) write(dir string) string {
	path, err := save.NewStore(dir).Save("Mid-battle", t.capture())
	t.check(err)
	return path
}

func reopen(tb testing.TB, path string) *table {
	t := &table{TB: tb}
	saved, err := save.Open(path, rulesets.Open)
	t.check(err)
	t.saved = *saved
	t.game, err = saved.Rules.Load(saved.Snapshot)
	t.check(err)
	return t
}

// inMidBattle returns a game in round 8 or later, between two rounds of a battle.
func inMidBattle(tb testing.TB) *table {
	t := newTable(tb, builtIn(tb, "conquest"), engine.Setup{
		Players: engine.Seated(engine.Human, engine.Normal, engine.Easy), Seed: 1,
		Options: engine.Options{"tech": "5", "countries": "6", "resources": "high"},
	})
	t.playUntil(func() bool { return t.game.Status().Round >= 8 && t.engagement() != nil })
	if t.game.Status().Outcome != nil {
		t.Fatal("the game ended without pausing in a battle")
	}
	return t
}

func TestSavingInMidBattle(t *testing.T) {
	original := inMidBattle(t)
	loaded := reopen(t, original.write(t.TempDir()))
	next := original.engagement().Next
	if want, got := original.apply(next), loaded.apply(next); !reflect.DeepEqual(want, got) {
		t.Errorf("the next round differs:\n%+v\n%+v", want, got)
	}
}

func TestFormat1StillOpensAndPlaysOn(t *testing.T) {
	game := reopen(t, fixture)
	if game.engagement() == nil {
		t.Fatal("the battle is gone")
	}
	guide := game.saved.Rules.Guide(game.view(), game.saved.Setup.Names())
	events := game.saved.History.Events(0)
	if first := guide.Tell(events[0]); len(events) < 100 || first.Cue != engine.CueBuild || first.Actor != 0 {
		t.Errorf("the history has %d events, and begins with %+v", len(events), first)
	}
	round := game.game.Status().Round
	game.apply(game.engagement().Next)
	game.playToRound(round + 2)
	if again := reopen(t, game.write(t.TempDir())); again.saved.Status.Round <= round && again.saved.Status.Outcome == nil {
		t.Errorf("the game stands still in round %d", round)
	}
}

// BenchmarkLongGame times a whole game of eight players, or its first 100 rounds.
func BenchmarkLongGame(b *testing.B) {
	game := newTable(b, builtIn(b, "conquest"), engine.Setup{Players: engine.Seated(engine.Normal, engine.Normal, engine.Normal, engine.Normal,
		engine.Normal, engine.Normal, engine.Normal, engine.Normal), Seed: 1})
	game.playToRound(100)
	path := game.write(b.TempDir())
	store := save.NewStore(filepath.Dir(path))
	info, err := os.Stat(path)
	game.check(err)
	b.Logf("%d rounds, %d records, %d KiB", game.game.Status().Round, game.saved.History.Len(), info.Size()>>10)
	b.Run("Autosave", func(b *testing.B) {
		for b.Loop() {
			game.check(store.Autosave(game.capture()))
		}
	})
	b.Run("Open", func(b *testing.B) {
		for b.Loop() {
			reopen(b, path)
		}
	})
	b.Run("List", func(b *testing.B) {
		for b.Loop() {
			_, err := store.List()
			game.check(err)
		}
	})
}
