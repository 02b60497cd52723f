package play_test

import (
	"fmt"
	"math"
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
)

func TestSeatsAreEvenlySpacedAndCollectAWholeDay(t *testing.T) {
	for seats, hours := range map[int][]int{2: {0, 12}, 3: {0, 8, 16}, 5: {0, 4, 9, 14, 19}, 8: {0, 3, 6, 9, 12, 15, 18, 21}} {
		s := seeded(t, seats, 1, nil)
		for turn := 1; turn < 3*seats; turn++ {
			began := stage.Events[play.TurnBegan](s.Do(s.Pending()[0].Seat, play.EndTurn{}))[0]
			seat := engine.Seat(turn % seats)
			stage.Equal(t, "turn", began, play.TurnBegan{Seat: seat, Hour: turn/seats*24 + hours[seat], Hours: 24, Income: 24 * s.Income(seat)})
			stage.Equal(t, "round", s.Status().Round, turn/seats+1)
		}
	}
}

func TestAGameOfRoundsKeepsItsOwnTime(t *testing.T) {
	s := rounds(t, 2)
	s.Refuses(red, play.EndTurn{}, "not your turn")
	s.Refuses(red, play.BeginTurn{}, "begins by itself")
	s.Refuses(engine.Neutral, play.EndTurn{}, "Spectators")
	s.Refuses(blue, nil, "not an order of Conquest")
	_, err := s.Advance(1)
	stage.Fails(t, err, "time follows the turns")
}

func TestIncomeFollowsTheResourcesOptionAndIsKept(t *testing.T) {
	// S.E. Aust. yields 4, 6 or 9, and Germany 5, 8 or 12.
	for level, want := range map[string]int{"low": 9, "medium": 14, "high": 21} {
		s := stage.Bare(t, rules, 2, engine.Rounds, engine.Options{"resources": level})
		s.Put(blue, "germany", "")
		pass(s)
		pass(s)
		stage.Equal(t, level, s.Players[blue].Resources(), 2*want)
	}
}

// secondTurn plays an idle first turn at the Live pace, and begins another after some hours.
func secondTurn(s stage.Stage, hours int, rolls ...stage.Rolls) engine.Result {
	s.Do(blue, play.EndTurn{})
	s.Wait(hours)
	return s.Do(blue, play.BeginTurn{}, rolls...)
}

func TestIncomeIsProratedUpToFiveDays(t *testing.T) {
	for hours, percent := range map[int]float64{24: 100, 28: 117, 23: 96, 120: 500, 121: 500, 400: 500} {
		s := live(t, 2)
		s.Do(blue, play.BeginTurn{})
		stage.Equal(t, "a first turn", s.Players[blue].Resources(), 6)
		income := float64(stage.Events[play.TurnBegan](secondTurn(s, hours))[0].Income) / 24
		stage.Equal(t, fmt.Sprint("percent after ", hours), math.Round(100*income/6), percent)
	}
}

func TestALateFirstTurnCountsAsOneDay(t *testing.T) {
	s := live(t, 2)
	s.Wait(100)
	s.Do(blue, play.BeginTurn{})
	stage.Equal(t, "resources", s.Players[blue].Resources(), 6)
}

func TestFractionsCarryOverExactly(t *testing.T) {
	s := live(t, 2)
	s.Do(blue, play.BeginTurn{})
	for _, want := range []int{11, 17, 23, 29} { // 6, and 5.75 each time
		secondTurn(s, 23)
		stage.Equal(t, "resources", s.Players[blue].Resources(), want)
	}
}

func TestALateGrabYieldsOnlyForTheHoursHeld(t *testing.T) {
	s := live(t, 2)
	s.Put(blue, "poland", "1 rifle")
	s.Do(blue, play.BeginTurn{})
	s.Wait(42)
	s.Do(blue, s.Attack("poland", "germany", "1 rifle"))
	s.Fund(blue, 0)
	secondTurn(s, 6)
	stage.Equal(t, "two days of 6 and 4, and a quarter of Germany's 8", s.Players[blue].Resources(), 22)
}

func TestALostCountryYieldsNothing(t *testing.T) {
	s := live(t, 2)
	s.Put(blue, "germany", "")
	s.Put(red, "poland", "1 rifle")
	s.Do(blue, play.BeginTurn{})
	s.Fund(blue, 0)
	s.Wait(20)
	s.Do(red, play.BeginTurn{})
	s.Do(red, s.Attack("poland", "germany", "1 rifle"))
	secondTurn(s, 4)
	stage.Equal(t, "resources", s.Players[blue].Resources(), 6)
}

func TestLiveTurnsKeepTheirDistance(t *testing.T) {
	s := live(t, 2)
	stage.Equal(t, "beginning is optional", s.Pending()[0].Optional, true)
	s.Do(blue, play.BeginTurn{})
	s.Do(red, play.BeginTurn{})
	stage.Equal(t, "seats in their turns", len(s.Pending()), 2)
	s.Refuses(blue, play.BeginTurn{}, "already begun")
	s.Do(blue, play.EndTurn{})
	s.Wait(19)
	s.Do(red, play.EndTurn{})
	s.Refuses(blue, play.BeginTurn{}, "in 1 game hour.")
	stage.Equal(t, "pending", len(s.Pending()), 0)
	s.Wait(1)
	s.Do(blue, play.BeginTurn{})
	s.Refuses(red, play.BeginTurn{}, "in 3 game hours.")
	s.Wait(3)
	s.Do(red, play.BeginTurn{})
	_, err := s.Advance(-1)
	stage.Fails(t, err, "clock moves on by 0 to")
}

func TestAnOpenTurnEndsAfter48HoursAndItsBattleWithIt(t *testing.T) {
	s := live(t, 2)
	s.Put(blue, "poland", "1 rifle")
	s.Put(red, "germany", "1 pistol")
	s.Do(blue, play.BeginTurn{})
	s.Do(blue, s.Attack("poland", "germany", "1 rifle"), stage.Miss, stage.Miss)
	s.Wait(47)
	stage.Equal(t, "in turn after 47 hours", s.Players[blue].InTurn, true)
	stage.Equal(t, "battles ended", len(stage.Events[play.BattleEnded](s.Wait(1))), 1)
	stage.Equal(t, "in turn after 48", s.Players[blue].InTurn, false)
}

func TestEachScientistHasAnEvenChance(t *testing.T) {
	s := live(t, 2)
	s.Put(blue, "poland", "2 scientist")
	s.Do(blue, play.BeginTurn{}, stage.Rolls{49, 50})
	stage.Equal(t, "advances", s.Players[blue].Advances(), 1)

	s.Put(red, "spain", "20000 scientist")
	began := stage.Events[play.TurnBegan](s.Do(red, play.BeginTurn{}))[0]
	stage.Often(t, "advances", began.Research/24, 20000, 0.5)
}

func TestResearchIsProratedUpToFiveDays(t *testing.T) {
	for hours, want := range map[int]int{24: 2, 36: 3, 120: 10, 300: 10} {
		s := live(t, 2)
		s.Put(blue, "poland", "2 scientist")
		s.Do(blue, play.BeginTurn{}, stage.No, stage.No)
		secondTurn(s, hours, stage.Yes, stage.Yes)
		stage.Equal(t, fmt.Sprint("advances after ", hours), s.Players[blue].Advances(), want)
	}
}

func TestAScientistHiredLateWorksOnlyTheHoursSince(t *testing.T) {
	s := live(t, 2)
	s.Put(blue, "poland", "1 scientist")
	s.Do(blue, play.BeginTurn{}, stage.No)
	s.Wait(24)
	s.Do(blue, s.Buy("poland", "1 scientist"))
	secondTurn(s, 24, stage.Yes, stage.Yes)
	stage.Equal(t, "two days of one and a day of the other", s.Players[blue].Advances(), 3)
}

func TestTechLevelsTake15Then30Then60Then120(t *testing.T) {
	for _, c := range []struct{ advances, tech, left int }{
		{14, 1, 14}, {15, 2, 0}, {44, 2, 29}, {45, 3, 0}, {104, 3, 59}, {105, 4, 0}, {224, 4, 119}, {225, 5, 0},
	} {
		s := live(t, 2)
		s.Put(blue, "poland", fmt.Sprint(c.advances, " scientist"))
		s.Do(blue, play.BeginTurn{}, stage.Times(c.advances, stage.Yes))
		stage.Equal(t, fmt.Sprint("tech and surplus of ", c.advances), [2]int{s.Players[blue].Tech, s.Players[blue].Advances()}, [2]int{c.tech, c.left})
		stage.Equal(t, "the rival's tech", s.Players[red].Tech, max(1, c.tech-2))
	}
}

func TestOneWhoIsRaisedKeepsTheirAdvances(t *testing.T) {
	s := live(t, 2)
	s.Put(red, "spain", "7 scientist")
	s.Do(red, play.BeginTurn{}, stage.Times(7, stage.Yes))
	s.Put(blue, "poland", "105 scientist")
	reached := stage.Events[play.TechReached](s.Do(blue, play.BeginTurn{}, stage.Times(105, stage.Yes)))
	stage.Equal(t, "last news", reached[len(reached)-1], play.TechReached{Seat: red, Tech: 2, CaughtUp: true})
	stage.Equal(t, "advances", s.Players[red].Advances(), 7)
}

func TestOnlyWhatRolledNoDiceCanBeUndone(t *testing.T) {
	s := rounds(t, 2)
	s.Fund(blue, 20)
	s.Put(blue, "poland", "3 rifle")
	s.Put(red, "germany", "1 pistol")
	for _, order := range []engine.Order{
		s.Buy("poland", "1 chariot"), play.BuildFactory{Country: s.ID("poland")},
		s.Attack("poland", "ukraine", "1 rifle"), s.Move("poland", "ukraine", "1 rifle"),
	} {
		stage.Equal(t, order.OrderKind(), s.Do(blue, order).Undoable, true)
	}
	stage.Equal(t, "a round", s.Do(blue, s.Attack("poland", "germany", "1 rifle"), stage.Kill, stage.Miss).Undoable, false)
	stage.Equal(t, "the end of a turn", s.Do(blue, play.EndTurn{}).Undoable, false)
}
