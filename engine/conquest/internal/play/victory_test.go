package play_test

import (
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
)

func TestTheLastPlayerWinsThoughBarbariansRemain(t *testing.T) {
	s := front(rounds(t, 2), "1 rifle", "1 pistol")
	s.Put(barbarians, stage.Homes[red], "5 phalanx")
	result := s.Do(blue, s.Attack("poland", "germany", "1 rifle"), kill, miss)
	s.Ends(engine.Victory, blue)
	stage.Equal(t, "endings", len(stage.Events[play.GameEnded](result)), 1)
	stage.Equal(t, "undoable", result.Undoable, false)
	s.Refuses(blue, play.EndTurn{}, "game is over")
}

func TestAPlayerWithoutACountryIsOutAndSkipped(t *testing.T) {
	s := front(rounds(t, 3), "1 rifle", "")
	s.Put(barbarians, stage.Homes[red], "")
	s.Do(blue, s.Attack("poland", "germany", "1 rifle"))
	s.Refuses(red, play.Resign{}, "out of the game")
	s.Do(blue, play.EndTurn{})
	stage.Equal(t, "to play", s.Pending()[0].Seat, yellow)
	stage.Equal(t, "hour", s.Hour, 16)
}

func TestTheLastGoingOutTogetherIsADraw(t *testing.T) {
	s := front(rounds(t, 2), "1 nuke", "1 nuke")
	s.Put(barbarians, stage.Homes[blue], "")
	s.Put(barbarians, stage.Homes[red], "")
	s.Do(blue, s.Launch(1, "poland", "germany", ""), stage.Times(7, yes), shortest, shortest)
	s.Ends(engine.Draw)
}

func TestHoldingCountries(t *testing.T) {
	s := stage.Bare(t, rules, 2, engine.Rounds, engine.Options{"victory": "countries", "hold": "4"})
	s.Put(blue, "poland", "2 rifle")
	s.Do(blue, s.Attack("poland", "germany", "1 rifle"))
	stage.Equal(t, "outcome with three", s.Outcome, nil)
	s.Do(blue, s.Attack("poland", "ukraine", "1 rifle"))
	s.Ends(engine.Victory, blue)
}

func TestMostResourcesAfterSomeDays(t *testing.T) {
	options := engine.Options{"victory": "resources", "days": "2"}
	// The homes yield 6 and 3. What counts is the yield, not what is saved up.
	s := stage.Bare(t, rules, 2, engine.Rounds, options)
	s.Fund(blue, 1000)
	s.Put(red, "poland", "")
	for _, seat := range []engine.Seat{blue, red, blue, red} {
		s.Do(seat, play.EndTurn{})
	}
	s.Ends(engine.Victory, red)

	s = stage.Bare(t, rules, 2, engine.Live, options)
	s.Put(red, "spain", "")
	s.Wait(47)
	stage.Equal(t, "outcome after 47 hours", s.Outcome, nil)
	s.Wait(100)
	s.Ends(engine.Draw)
	stage.Equal(t, "the clock stops at", s.Hour, 48)
}

func TestResigningLeavesTheCountriesToTheBarbarians(t *testing.T) {
	s := front(rounds(t, 3), "1 rifle", "1 pistol")
	s.Do(blue, s.Attack("poland", "germany", "1 rifle"), miss, miss)
	s.Do(blue, play.Resign{})
	s.Holds(barbarians, "poland", "1 rifle")
	stage.Equal(t, "to play", s.Pending()[0].Seat, red)
	s.Do(yellow, play.Resign{})
	s.Ends(engine.Victory, red)
}
