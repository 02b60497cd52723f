package play_test

import (
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
)

func TestAFactoryTakesAnyNumberOfAnyKind(t *testing.T) {
	s := rounds(t, 2)
	s.Players[blue].Tech = 5
	s.Fund(blue, 60)
	s.Put(blue, "germany", "").Factory = true
	s.Do(blue, s.Buy("germany", "10 rifle, 1 bomber, 1 nuke"))
	s.Do(blue, s.Buy("germany", "1 sdi"))
	stage.Equal(t, "60 - 30 - 4 - 15 - 8", s.Players[blue].Resources(), 3)
	s.Refuses(blue, s.Buy("germany", "2 chariot"), "costs 4 resources, and you have 3")
	s.Holds(blue, "germany", "10 rifle, 1 bomber, 1 nuke, 1 sdi")

	s.Refuses(blue, s.Attack("germany", "poland", "1 rifle"), "only 0 can still act")
	s.Refuses(blue, s.Launch(1, "germany", "poland", ""), "0 nukes ready")
	pass(s)
	s.CanAct("germany", "10 rifle, 1 bomber, 1 nuke, 1 sdi")
}

func TestWithoutAFactoryOneLandUnitATurn(t *testing.T) {
	s := rounds(t, 2)
	s.Players[blue].Tech = 5
	s.Fund(blue, 100)
	s.Put(blue, "germany", "")
	for _, unit := range []string{"1 fighter", "1 nuke", "1 sdi"} {
		s.Refuses(blue, s.Buy("germany", unit), "needs a working factory")
	}
	s.Refuses(blue, s.Buy("germany", "2 rifle"), "only 1 land unit a turn")
	s.Do(blue, s.Buy("germany", "1 scientist"))
	s.Refuses(blue, s.Buy("germany", "1 rifle"), "only 1 land unit a turn")
	pass(s)
	s.Do(blue, s.Buy("germany", "1 heavy-tank"))
}

func TestAUnitNeedsItsTechLevel(t *testing.T) {
	s := rounds(t, 2)
	s.Fund(blue, 100)
	s.Put(blue, "germany", "").Factory = true
	for i, unit := range []string{"1 rifle", "1 artillery", "1 fighter", "1 nuke"} {
		s.Refuses(blue, s.Buy("germany", unit), "needs tech")
		s.Players[blue].Tech = i + 2
		s.Do(blue, s.Buy("germany", unit))
	}
}

func TestAFactoryCosts12AndWorksFromTheNextTurn(t *testing.T) {
	s := rounds(t, 2)
	s.Put(blue, "germany", "")
	build := play.BuildFactory{Country: s.ID("germany")}
	s.Fund(blue, 11)
	s.Refuses(blue, build, "costs 12")
	s.Fund(blue, 30)
	s.Do(blue, build)
	stage.Equal(t, "resources", s.Players[blue].Resources(), 18)
	s.Refuses(blue, build, "already has a factory")
	s.Refuses(blue, s.Buy("germany", "2 chariot"), "Without a working factory")
	pass(s)
	s.Do(blue, s.Buy("germany", "2 chariot"))
}

func TestACapturedCountryKeepsItsFactoryButTakesNoUnitsThisTurn(t *testing.T) {
	s := rounds(t, 2)
	s.Fund(blue, 30)
	s.Put(blue, "poland", "2 rifle")
	s.Put(red, "germany", "").Factory = true
	s.Do(blue, s.Attack("poland", "germany", "1 rifle"))
	s.Refuses(blue, s.Buy("germany", "1 chariot"), "captured this turn")
	s.Do(blue, s.Attack("poland", "ukraine", "1 rifle"))
	s.Do(blue, play.BuildFactory{Country: s.ID("ukraine")})
	pass(s)
	s.Do(blue, s.Buy("germany", "3 chariot"))
	s.Do(blue, s.Buy("ukraine", "3 chariot"))
}

func TestMalformedOrdersAreRefused(t *testing.T) {
	s := rounds(t, 2)
	s.Fund(blue, 30)
	s.Put(blue, "poland", "2 chariot").Factory = true
	s.Put(blue, "ukraine", "")
	poland, ukraine, germany := s.ID("poland"), s.ID("ukraine"), s.ID("germany")
	for _, c := range []struct {
		units  engine.Force
		reason string
	}{
		{nil, "Choose some units"},
		{engine.Force{{Unit: 17, Count: 1}}, "no such unit"},
		{engine.Force{{Unit: -1, Count: 1}}, "no such unit"},
		{engine.Force{{Unit: 1, Count: -1}}, "must be from 1"},
		{engine.Force{{Unit: 1, Count: 1 << 30}}, "must be from 1"},
		{engine.Force{{Unit: 1, Count: 2}, {Unit: 1, Count: 2}}, "each unit once"},
	} {
		s.Refuses(blue, play.Buy{Country: poland, Units: c.units}, c.reason)
		s.Refuses(blue, play.Move{From: poland, To: ukraine, Units: c.units}, c.reason)
		s.Refuses(blue, play.Attack{From: poland, To: germany, Units: c.units}, c.reason)
	}
	for _, order := range []engine.Order{
		play.Buy{Country: -1}, play.BuildFactory{Country: 59}, play.Move{From: poland, To: 59}, play.Attack{From: poland, To: -1}, play.Attack{From: 99},
	} {
		s.Refuses(blue, order, "no such country")
	}
	s.Refuses(blue, s.Buy("chile", "1 chariot"), "Chile is not yours")
	s.Refuses(red, s.Buy("chile", "1 chariot"), "not your turn")
	s.Refuses(blue, s.Launch(-1, "poland", "germany", "1 chariot"), "nukes ready")
}
