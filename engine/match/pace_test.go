package match_test

import (
	"testing"
	"testing/synctest"
	"time"

	"coldfront/engine"
	"coldfront/engine/internal/toy"
	"coldfront/engine/match"
)

type clock chan time.Time

func newClock() clock { return make(clock) }

func (c clock) pass(hours int) {
	for range hours {
		c <- time.Time{}
		synctest.Wait()
	}
}

func TestTheLiveClockFollowsTheRealOne(t *testing.T) {
	for day, want := range map[time.Duration]int{0: 48, 24 * time.Second: 180, time.Hour: 1} {
		synctest.Test(t, func(t *testing.T) {
			m := start(t, endless, live(human, human), match.Config{Day: day})
			s := join(t, m, 0)
			time.Sleep(3 * time.Minute)
			equal(t, "updates", len(s.read()), want)
			equal(t, "the hour", s.last.View.Status().Hour, want)
			equal(t, "records of hours in which nothing happened", capture(t, m).History.Len(), 1)
		})
	}
}

func TestTheClockStandsInAGameOfRounds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := join(t, start(t, endless, rounds(human, easy), match.Config{}), 0)
		time.Sleep(time.Hour)
		equal(t, "updates", len(s.read()), 0)
	})
}

func TestStartRefusesBadSettings(t *testing.T) {
	for _, c := range []struct {
		setup engine.Setup
		day   time.Duration
		want  string
	}{
		{live(human, human), 23 * time.Second, "A game day lasts from 24 seconds to 24 hours, not 23s."},
		{live(human, human), 25 * time.Hour, "A game day lasts from 24 seconds to 24 hours, not 25h0m0s."},
		{rounds(human), 0, "Toy takes 2 to 8 players, not 1."},
		{rounds(human, "hard"), 0, "Toy has no computer player “hard”."},
	} {
		if _, err := match.Start(endless, c.setup, match.Config{Day: c.day}); err == nil || err.Error() != c.want {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestPauseStopsTheClockAndTheComputers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, endless, live(human, easy), match.Config{})
		s := join(t, m, 0)
		m.SetPaused(true)
		s.give(toy.Begin{})
		time.Sleep(time.Hour)
		s.read()
		equal(t, "the hour and the computer's turns", []int{s.last.View.Status().Hour, s.player(1).Turns}, []int{0, 0})

		m.SetPaused(false)
		time.Sleep(match.DefaultDay)
		s.read()
		equal(t, "the hour and the computer's turns", []int{s.last.View.Status().Hour, s.player(1).Turns}, []int{24, 1})
	})
}

func TestLiveComputersPlayNoMoreOftenThanPeople(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		clock := newClock()
		m := start(t, endless, live(human, human, easy), match.Config{Hours: clock})
		keen, slow := join(t, m, 0), join(t, m, 1)
		turnsAfterAWhile := func() int {
			clock.pass(5)
			keen.read()
			slow.read()
			return slow.player(2).Turns
		}
		equal(t, "turns before anybody plays", turnsAfterAWhile(), 0)
		for turn := 1; turn <= 3; turn++ {
			keen.give(toy.Begin{}, toy.End{})
			equal(t, "turns", turnsAfterAWhile(), turn)
		}
		keen.give(toy.Resign{})
		slow.give(toy.Begin{})
		equal(t, "turns when the keen player has left", turnsAfterAWhile(), 3)
		slow.give(toy.Resign{})
		equal(t, "turns, one at once and one an hour, when all have left", turnsAfterAWhile(), 3+1+5)
	})
}

func TestComputersAloneStayARoundAheadOfTheSlowestLink(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, endless, rounds(easy, easy), match.Config{})
		equal(t, "the round before anybody joins", capture(t, m).Status.Round, 2)
		// The first link lets a round be played, and the others join after it.
		slow := m.Join(engine.Neutral)
		synctest.Wait()
		m.Join(0) // This one never polls.
		quick := m.Join(engine.Neutral)
		for round := 3; round < 11; round++ {
			equal(t, "the round", capture(t, m).Status.Round, round)
			slow.Poll()
			for range 60 {
				quick.Poll()
				time.Sleep(time.Second)
			}
		}
	})
}

func TestComputersAlonePlayOnUnwatched(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, toy.Rules{Goal: 100}, rounds(easy, easy), match.Config{})
		m.Join(engine.Neutral)
		time.Sleep(6 * time.Second)
		equal(t, "over with a link that never polls", capture(t, m).Status.Outcome != nil, true)

		m = start(t, toy.Rules{Goal: 100}, rounds(human, easy, easy), match.Config{})
		join(t, m, 0).give(toy.Resign{})
		equal(t, "over at once when the last person resigns", capture(t, m).Status.Outcome != nil, false)
		time.Sleep(3 * time.Minute)
		equal(t, "over with a link that stopped polling", capture(t, m).Status.Outcome != nil, true)
	})
}
