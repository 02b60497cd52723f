package match_test

import (
	"testing"
	"testing/synctest"

	"coldfront/engine"
	"coldfront/engine/internal/toy"
	"coldfront/engine/match"
)

func thinking(think func(*toy.View) engine.Order) toy.Rules {
	return toy.Rules{Goal: endless.Goal, Think: think}
}

func TestAComputerCannotHangTheGame(t *testing.T) {
	for name, c := range map[string]struct {
		order  engine.Order
		points int
	}{
		"a refused order": {toy.Add{Points: 9}, 0},
		"no order":        {nil, 0},
		"an endless turn": {toy.Add{Points: 1}, 3000},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := join(t, start(t, thinking(func(*toy.View) engine.Order { return c.order }), rounds(human, easy), match.Config{}), 0)
				for turn := 1; turn <= 2; turn++ {
					s.give(toy.End{})
					equal(t, "the person's turns", s.player(0).Turns, turn+1)
					equal(t, "the computer's points", s.player(1).Points, turn*c.points)
					equal(t, "CanUndo", s.last.CanUndo, false)
				}
			})
		})
	}
}

func TestNothingWaitsForAComputer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		answers := make(chan engine.Order)
		defer close(answers)
		m := start(t, thinking(func(*toy.View) engine.Order { return <-answers }), rounds(easy, human), match.Config{})
		join(t, m, 1).give(toy.Resign{})
		equal(t, "records", capture(t, m).History.Len(), 2)
		equal(t, "Close", m.Close(), nil)
	})
}

func TestAComputerThinksAgainIfTheGameMovedOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		answers := make(chan engine.Order)
		defer close(answers)
		m := start(t, thinking(func(*toy.View) engine.Order { return <-answers }), live(human, easy), match.Config{})
		s := join(t, m, 0)
		s.give(toy.Begin{})
		answers <- toy.Begin{}
		synctest.Wait()
		s.give(toy.Roll{})

		answers <- toy.Add{Points: 9}
		s.read()
		equal(t, "in its turn after a refusal on an old view", s.player(1).InTurn, true)
		answers <- toy.Add{Points: 9}
		s.read()
		equal(t, "in its turn after a refusal on the latest view", s.player(1).InTurn, false)
	})
}

func TestAThoughtWaitsOutAPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		answers := make(chan engine.Order)
		defer close(answers)
		m := start(t, thinking(func(*toy.View) engine.Order { return <-answers }), rounds(easy, human), match.Config{})
		s := join(t, m, 1)
		m.SetPaused(true)
		answers <- toy.Add{Points: 2}
		equal(t, "updates in the pause", len(s.read()), 0)
		m.SetPaused(false)
		s.read()
		equal(t, "points after it", s.player(0).Points, 2)
	})
}
