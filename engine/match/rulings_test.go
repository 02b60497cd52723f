package match_test

import (
	"testing"
	"testing/synctest"

	"coldfront/engine/internal/toy"
	"coldfront/engine/match"
)

func TestAStandInPlaysUntilTheSeatIsGivenBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, endless, rounds(human, human, easy), match.Config{})
		first, second := join(t, m, 0), join(t, m, 1)
		equal(t, "a computer's seat is refused", m.StandIn(2, human) != nil, true)
		equal(t, "StandIn", m.StandIn(1, easy), nil)
		first.give(toy.End{})
		equal(t, "its rolls", first.player(1).Rolls, 1)
		equal(t, "its owner's order is refused", second.try(toy.Resign{}) != nil, true)
		equal(t, "the level in a save", capture(t, m).Setup.Players[1].Level, human)
		equal(t, "giving it back", m.StandIn(1, human), nil)
		first.give(toy.End{})
		second.give(toy.End{})
	})
}

func TestExpireEndsOnlyTheTurnThatItNames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, endless, rounds(human, easy), match.Config{})
		s := join(t, m, 0)
		for range 2 {
			equal(t, "Expire", m.Expire(0, 1), nil)
			s.read()
			equal(t, "the turn", s.player(0).Turns, 2)
		}
		equal(t, "Close", m.Close(), nil)
		equal(t, "Expire after Close", m.Expire(0, 2), match.ErrClosed)
	})
}

func TestAnOrderSentAgainAfterAResumeAppliesOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, endless, rounds(human, easy), match.Config{})
		join(t, m, 0).give(toy.Roll{})
		wake := make(chan struct{}, 1)
		resumed, err := match.Resume(capture(t, m), match.Config{Wake: wake})
		equal(t, "Resume", err, nil)
		s := join(t, resumed, 0)
		<-wake
		s.Submit(0, toy.Roll{})
		<-wake
		equal(t, "the answer", s.answer().Refusal, match.ErrStale)
		equal(t, "Close", resumed.Close(), nil)
	})
}
