package match_test

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"coldfront/engine"
	"coldfront/engine/internal/toy"
	"coldfront/engine/match"
	"coldfront/engine/save"
)

func TestWhenAutosavesAreMade(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var d disk
		answers := make(chan engine.Order)
		m := start(t, thinking(func(*toy.View) engine.Order { return <-answers }), rounds(human, easy), match.Config{Autosave: d.autosave})
		s := join(t, m, 0)
		expect := func(when string, saved bool) {
			t.Helper()
			var want []*save.Game
			if saved {
				want = append(want, capture(t, m))
			}
			equal(t, "autosaves "+when, states(d.take()...), states(want...))
		}
		expect("at the start", true)
		s.give(toy.Add{Points: 1})
		expect("after an order that can be undone", true)
		equal(t, "Undo", s.undo(), nil)
		expect("after an undo", true)
		s.give(toy.Roll{})
		expect("after a roll", true)
		s.give(toy.End{})
		expect("at the end of a turn", true)
		answers <- toy.Roll{}
		expect("after a computer's roll", false)
		answers <- toy.End{}
		expect("as the person's turn begins", true)
		s.give(toy.End{})
		d.take()
		answers <- toy.Finish{Ending: engine.Draw}
		expect("at the end of the game", true)
		equal(t, "Close", m.Close(), nil)
		expect("on Close", true)
	})
}

func TestASlowDiskHoldsNothingUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var d disk
		spinning := make(chan struct{})
		m := start(t, endless, rounds(human, human), match.Config{Autosave: func(g *save.Game) error {
			<-spinning
			return d.autosave(g)
		}})
		s := join(t, m, 0)
		for range 10 {
			s.give(toy.Roll{})
		}
		close(spinning)
		var records []int
		for _, saved := range d.take() {
			records = append(records, saved.History.Len())
		}
		equal(t, "the records in each autosave", records, []int{1, 11})
	})
}

func TestAFailedAutosaveWarnsAndPlayGoesOn(t *testing.T) {
	full := errors.New("the disk is full")
	for _, fail := range []func(*save.Game) error{func(*save.Game) error { return full }, func(*save.Game) error { panic(full) }} {
		synctest.Test(t, func(t *testing.T) {
			m := start(t, endless, rounds(human, human), match.Config{Autosave: fail})
			synctest.Wait() // The first autosave fails before anybody has joined.
			s := join(t, m, 0)
			equal(t, "warned of the first", errors.Is(s.last.Warning, full), true)
			s.give(toy.Roll{})
			equal(t, "warned of the second", errors.Is(s.last.Warning, full), true)
			s.give(toy.Add{Points: 1})
			equal(t, "Close reports the last", errors.Is(m.Close(), full), true)
		})
	}
}

func TestAResumedGameGoesOnAsIfNeverStopped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := save.NewStore(t.TempDir())
		play := func(s *screen) { s.give(toy.Roll{}, toy.Add{Points: 2}, toy.End{}, toy.Add{Points: 1}) }
		unbroken := join(t, start(t, endless, rounds(human, easy), match.Config{}), 0)
		play(unbroken)
		play(unbroken)

		first := start(t, endless, rounds(human, easy), match.Config{Autosave: store.Autosave})
		play(join(t, first, 0))
		equal(t, "Close", first.Close(), nil)
		saved, _, err := store.Continue(toy.Open)
		if err != nil {
			t.Fatal(err)
		}
		second, err := match.Resume(saved, match.Config{})
		if err != nil {
			t.Fatal(err)
		}
		resumed := join(t, second, 0)
		equal(t, "CanUndo", resumed.last.CanUndo, false)
		play(resumed)
		equal(t, "events", resumed.events, unbroken.events)
		equal(t, "the view", resumed.last.View, unbroken.last.View)
		equal(t, "the game's ID", capture(t, second).ID, capture(t, first).ID)
		equal(t, "Close", second.Close(), nil)
	})
}

func TestAPanicIsReportedWithTheStateBeforeIt(t *testing.T) {
	for name, c := range map[string]struct {
		order        engine.Order
		cause, frame string
		records      int
	}{
		"in the rules":  {toy.Explode{}, "the toy exploded", "toy.(*Game).Apply", 2},
		"in a computer": {toy.End{}, "out of ideas", "toy.computer.Decide", 3},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var reported disk
				rules := thinking(func(*toy.View) engine.Order { panic("out of ideas") })
				m := start(t, rules, rounds(human, easy), match.Config{Crashed: func(cause error, stack []byte, last *save.Game) {
					equal(t, "the cause", cause.Error(), c.cause)
					equal(t, "the stack shows "+c.frame, strings.Contains(string(stack), c.frame), true)
					_ = reported.autosave(last)
				}})
				s := join(t, m, 0)
				s.give(toy.Add{Points: 2})
				_ = s.try(c.order)
				equal(t, "the warning", s.last.Warning, match.ErrCrashed)
				equal(t, "a later order", s.try(toy.Roll{}), match.ErrCrashed)
				equal(t, "the warning on a later join", join(t, m, 1).last.Warning, match.ErrCrashed)
				equal(t, "Close", m.Close(), nil)

				last := capture(t, m)
				equal(t, "reports", states(reported.take()...), states(last))
				equal(t, "records", last.History.Len(), c.records)
				game, err := rules.Load(last.Snapshot)
				equal(t, "Load", err, nil)
				equal(t, "points", game.(*toy.Game).Players[0].Points, 2)
			})
		})
	}
}
