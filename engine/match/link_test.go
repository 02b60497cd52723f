package match_test

import (
	"errors"
	"testing"
	"testing/synctest"

	"pgregory.net/rapid"

	"coldfront/engine"
	"coldfront/engine/internal/toy"
	"coldfront/engine/match"
)

func TestEachSeatLearnsWhatItMayKnow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, endless, rounds(human, human), match.Config{})
		first, second := join(t, m, 0), join(t, m, 1)
		first.give(toy.Add{Points: 2}, toy.End{})

		updates := second.read()
		equal(t, "updates for the other seat", len(updates), 2)
		equal(t, "its first view", updates[0].View.(*toy.View).Players[0].InTurn, true)
		equal(t, "its second view", updates[1].View.(*toy.View).Players[1].InTurn, true)
		equal(t, "answers to it", updates[0].Answer || updates[1].Answer, false)

		public := []engine.Event{toy.Began{Seat: 0}, toy.Scored{Seat: 0}, toy.Began{Seat: 1}}
		private := []engine.Event{toy.Began{Seat: 0}, toy.Scored{Seat: 0}, toy.Whispered{Points: 2}, toy.Began{Seat: 1}}
		equal(t, "the player's events", first.events, private)
		equal(t, "the other's events", second.events, public)

		for seat, want := range map[engine.Seat][]engine.Event{0: private, 1: public, engine.Neutral: public, 99: public} {
			late := m.Join(seat).Poll()
			equal(t, "updates after a late join", len(late), 1)
			equal(t, "the history after a late join", late[0].Events, want)
		}
	})
}

func TestADoubleClickAppliesOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := join(t, start(t, endless, rounds(human, human), match.Config{}), 0)
		s.Submit(s.last.Seq, toy.Add{Points: 1})
		s.Submit(s.last.Seq, toy.Add{Points: 1})
		s.Undo(s.last.Seq)
		var refusals []error
		for _, u := range s.read() {
			equal(t, "Answer", u.Answer, true)
			refusals = append(refusals, u.Refusal)
		}
		equal(t, "refusals", refusals, []error{nil, match.ErrStale, match.ErrStale})
		equal(t, "points", s.player(0).Points, 1)
		s.give(toy.Add{Points: 1})
	})
}

func TestARefusalChangesNothingAndTellsNobodyElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, endless, rounds(human, human, easy), match.Config{})
		bystander, before := join(t, m, 0), capture(t, m)
		for _, c := range []struct {
			seat  engine.Seat
			order engine.Order
			want  string
		}{
			{0, toy.Add{Points: 9}, "Add 1 to 3 points."},
			{0, nil, "That is not an order."},
			{1, toy.Roll{}, "It is not your turn."},
			{2, toy.Resign{}, "The computer plays this seat."},
			{engine.Neutral, toy.Resign{}, "Spectators cannot give orders."},
		} {
			s := join(t, m, c.seat)
			view := s.last.View
			if err := s.try(c.order); err == nil || err.Error() != c.want {
				t.Errorf("%#v from seat %d: got %v, want %q", c.order, c.seat, err, c.want)
			}
			equal(t, "the view", s.last.View, view)
			equal(t, "Seq", s.last.Seq, 0)
		}
		equal(t, "the game", capture(t, m), before)
		equal(t, "updates for a bystander", len(bystander.read()), 0)
	})
}

func TestUndoTakesBackARunOfOrders(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, endless, rounds(human, human), match.Config{})
		s, other := join(t, m, 0), join(t, m, 1)
		s.give(toy.Add{Points: 3}, toy.Roll{})
		equal(t, "CanUndo after a roll", s.last.CanUndo, false)
		afterRoll := capture(t, m)

		s.give(toy.Add{Points: 1}, toy.Add{Points: 2})
		other.read()
		equal(t, "CanUndo", []bool{s.last.CanUndo, other.last.CanUndo}, []bool{true, false})
		equal(t, "the other seat's undo is refused", other.undo() != nil, true)
		for _, more := range []bool{true, false} {
			equal(t, "undo", s.undo(), nil)
			other.read()
			equal(t, "Undone", []int{s.last.Undone, other.last.Undone}, []int{2, 1})
			equal(t, "CanUndo", s.last.CanUndo, more)
		}
		equal(t, "an undo of the roll is refused", s.undo() != nil, true)
		afterRoll.Seqs[0] += 4 // two orders and two undos
		equal(t, "the game", capture(t, m), afterRoll)
	})
}

func TestUndoStopsAtAnotherSeatAndAtTheClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		clock := newClock()
		m := start(t, endless, live(human, human), match.Config{Hours: clock})
		s, other := join(t, m, 0), join(t, m, 1)
		other.give(toy.Begin{})
		s.give(toy.Begin{}, toy.Add{Points: 1})
		other.give(toy.Add{Points: 1})
		equal(t, "the other's undo", other.undo(), nil)
		equal(t, "its second undo is refused", other.undo() != nil, true)
		equal(t, "an undo past another seat is refused", s.undo() != nil, true)

		s.give(toy.Add{Points: 1})
		clock.pass(1)
		equal(t, "an undo past the clock is refused", s.undo() != nil, true)
		equal(t, "points", s.player(0).Points, 2)
	})
}

func TestSecretOrdersAreUndonePastEachOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, endless, live(human, human), match.Config{Hours: newClock()})
		s, other := join(t, m, 0), join(t, m, 1)
		other.give(toy.Begin{})
		s.give(toy.Begin{}, toy.Stash{}, toy.Stash{})
		other.give(toy.Stash{}, toy.Stash{})
		equal(t, "the undos", []error{s.undo(), other.undo(), s.undo()}, make([]error, 3))
		equal(t, "points", []int{s.player(0).Points, s.player(1).Points}, []int{0, 1})
		other.read()
		equal(t, "CanUndo", []bool{s.last.CanUndo, other.last.CanUndo}, []bool{false, true})
		history := capture(t, m).History
		equal(t, "the histories", [][]engine.Event{s.events, other.events}, [][]engine.Event{history.Events(0), history.Events(1)})

		s.give(toy.Stash{})
		other.give(toy.Stash{Peeking: true})
		equal(t, "an undo that would change the other's order is refused", s.undo() != nil, true)
		equal(t, "the undos in order", []error{other.undo(), s.undo()}, make([]error, 2))
		s.give(toy.Stash{})
		other.give(toy.Add{Points: 1})
		equal(t, "an undo after news is refused", s.undo() != nil, true)
	})
}

func TestAPersonsReplyIsAutosaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var folder disk
		rules := thinking(func(*toy.View) engine.Order { return toy.Ask{Times: 1} })
		start(t, rules, rounds(easy, human), match.Config{Autosave: folder.autosave})
		saves := folder.take()
		game, err := rules.Load(saves[len(saves)-1].Snapshot)
		equal(t, "Load", err, nil)
		equal(t, "the decision", game.Pending(), []engine.Decision{{Seat: 1, Default: toy.Reply{}, Reply: true}})
	})
}

func TestScreensAgreeWithTheHistory(t *testing.T) {
	orders := []engine.Order{toy.Add{Points: 1}, toy.Add{Points: 2}, toy.Add{}, toy.Roll{}, toy.End{}, toy.Begin{}, toy.Stash{}, toy.Stash{}, toy.Stash{}}
	rapid.Check(t, func(rt *rapid.T) {
		setup := rapid.SampledFrom([]engine.Setup{rounds(human, human, easy), live(human, human, easy)}).Draw(rt, "setup")
		moves := rapid.SliceOfN(rapid.IntRange(0, 2*(len(orders)+3)-1), 20, 80).Draw(rt, "moves")
		synctest.Test(t, func(t *testing.T) {
			m := start(t, toy.Rules{Goal: 40}, setup, match.Config{})
			screens := []*screen{join(t, m, 0), join(t, m, 1), join(t, m, engine.Neutral)}
			for _, move := range moves {
				if s := screens[move%2]; move/2 < len(orders) {
					_ = s.try(orders[move/2])
				} else {
					s.read()
					foretold := s.last.CanUndo
					equal(t, "the undo is carried out", s.undo() == nil, foretold)
				}
			}
			// The orders that are left in the history must lead to the same game.
			saved := capture(t, m)
			replay, _, _ := saved.Rules.New(setup)
			for _, record := range saved.History.Records()[1:] {
				result, err := replay.Apply(record.Seat, record.Order)
				equal(t, "a replayed order", err, nil)
				equal(t, "its notices", result.Notices, record.Notices)
			}
			snapshot, _ := replay.Snapshot()
			equal(t, "the replayed game", string(snapshot), string(saved.Snapshot))
			for _, s := range screens {
				s.read()
				seat := s.last.View.Seat()
				equal(t, "events", append([]engine.Event(nil), s.events...), saved.History.Events(seat))
				equal(t, "the view", s.last.View, replay.View(seat))
			}
		})
	})
}

func TestALinkThatNeverPollsHoldsFewViewsAndLosesNoEvent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, endless, rounds(human, human), match.Config{})
		s, idle := join(t, m, 0), join(t, m, 0)
		for range 1500 {
			s.give(toy.Add{Points: 1}, toy.Add{Points: 2})
			equal(t, "undo", s.undo(), nil)
		}
		// These reach back to before the merging began.
		for range 1000 {
			equal(t, "undo", s.undo(), nil)
		}
		if held := len(idle.read()); held > 2048 {
			t.Errorf("the link held %d updates", held)
		}
		equal(t, "events", idle.events, s.events)
		equal(t, "points", idle.player(0).Points, 500)
	})
}

func TestCloseSettlesEveryOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var d disk
		m := start(t, endless, rounds(human, human), match.Config{Autosave: d.autosave})
		s := join(t, m, 0)
		s.Submit(0, toy.Add{Points: 3})
		equal(t, "Close", m.Close(), nil)
		equal(t, "the last order", s.answer().Refusal, nil)
		saves := d.take()
		equal(t, "the last autosave", saves[len(saves)-1], capture(t, m))
		equal(t, "its records", saves[len(saves)-1].History.Len(), 2)

		equal(t, "an order after Close", errors.Is(s.try(toy.End{}), match.ErrClosed), true)
		equal(t, "a second Close", m.Close(), nil)
		equal(t, "autosaves after it", len(d.take()), 0)
		equal(t, "points seen on joining now", join(t, m, 1).player(0).Points, 3)
	})
}
