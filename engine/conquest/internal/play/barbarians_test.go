package play_test

import (
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
)

// eyes are the rolls with which a barbarian country considers its only target.
var eyes = stage.Rolls{0, 0}

func TestBarbariansWaitADayLeaveOneHomeFightToTheEndAndRest(t *testing.T) {
	s := live(t, 2)
	s.Put(barbarians, "poland", "2 phalanx")
	s.Put(blue, "germany", "1 scientist").Factory = true
	s.Put(blue, "ukraine", "")
	s.Wait(23, nil)
	s.Wait(1, eyes, kill, kill, stage.Times(5, miss), kill)
	s.Holds(barbarians, "germany", "1 phalanx")
	s.Holds(barbarians, "poland", "1 phalanx")
	stage.Equal(t, "factory", s.At("germany").Factory, true)

	s.Put(barbarians, "poland", "4 phalanx")
	s.Wait(23, nil)
	s.Wait(1, eyes)
	s.Holds(barbarians, "ukraine", "3 phalanx")
}

func TestRaidersRestInTheCountryTheyTook(t *testing.T) {
	s := live(t, 2)
	s.Put(barbarians, "algeria", "6 phalanx")
	s.Put(blue, "spain", "")
	s.Put(blue, "france", "")
	s.Wait(24, eyes)
	s.Wait(23, nil)
	s.Holds(blue, "france", "")
}

func TestBarbariansLeaveEachOtherAloneAndNeverGrow(t *testing.T) {
	s := live(t, 2)
	s.Put(barbarians, "poland", "6 heavy-tank, 3 scientist").Factory = true
	s.Put(barbarians, "germany", "1 phalanx")
	s.Wait(500, nil)
	s.Holds(barbarians, "poland", "6 heavy-tank, 3 scientist")
	s.Holds(barbarians, "germany", "1 phalanx")
}

func TestBarbariansCanPutAPlayerOut(t *testing.T) {
	s := live(t, 2)
	s.Put(barbarians, "peru", "3 phalanx")
	s.Wait(100, eyes)
	s.Ends(engine.Victory, blue)
	stage.Equal(t, "hour", s.Hour, 24)
}

func TestBarbariansAreLikelierToAttackTheWeak(t *testing.T) {
	const hours = 60_000
	raids := func(defenders string) (count int) {
		s := live(t, 2)
		s.Wait(24)
		horde, target := *s.Put(barbarians, "poland", "5 light-tank"), *s.Put(blue, "germany", defenders)
		poland, germany := s.At("poland"), s.At("germany")
		for range hours {
			*poland, *germany, s.Hour = horde, target, 24
			result, _ := s.Advance(1)
			count += len(stage.Events[play.BattleEnded](result))
		}
		return count
	}
	stage.Often(t, "an empty country", raids(""), hours, 1.0/84)
	// Four raiders with 6 against four defenders with 5 and a bystander is about even.
	stage.Often(t, "even odds, once in two weeks", raids("4 light-tank, 1 scientist"), hours, 1.0/336)
	stage.Equal(t, "hopeless odds", raids("20 heavy-tank"), 0)
}
