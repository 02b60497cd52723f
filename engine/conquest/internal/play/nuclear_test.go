package play_test

import (
	"fmt"
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
)

// The rolls for the time that a country stays radioactive.
var shortest, longest = stage.Rolls{0}, stage.Rolls{96}

// farAway are countries that no case fights over.
var farAway = []string{"alaska", "bc", "yukon", "sask", "ontario", "quebec", "mexico", "nw-us", "sw-us", "east-us", "nw-terr", "greenland", "india", "iran"}

func TestANukeLaysACountryWasteAndTheForceStaysHome(t *testing.T) {
	s := front(rounds(t, 2), "2 rifle, 3 nuke", "9 heavy-tank, 1 scientist")
	s.At("germany").Factory = true
	result := s.Do(blue, s.Launch(2, "poland", "germany", "2 rifle"), stage.Rolls{90, 89}, shortest)
	salvo := stage.Events[play.NukesLaunched](result)[0]
	stage.Equal(t, "strike", salvo.Strike, engine.Strike{Duds: 1, Detonated: 1})
	stage.Equal(t, "killed", salvo.Killed, 10)
	s.Holds(barbarians, "germany", "")
	stage.Equal(t, "factory", s.At("germany").Factory, false)
	stage.Equal(t, "radioactive until", s.At("germany").CleanAt, 144)
	s.CanAct("poland", "2 rifle, 1 nuke")
}

func TestAfterAFailedStrikeTheForceFightsAndTheMissilesAreSpent(t *testing.T) {
	s := front(rounds(t, 2), "1 rifle, 2 nuke", "2 sdi")
	// The second SDI stops the first missile. The other passes both, and is a dud.
	result := s.Do(blue, s.Launch(2, "poland", "germany", "1 rifle"), stage.Rolls{60, 59}, stage.Rolls{60, 60, 90}, kill)
	stage.Equal(t, "strike", stage.Events[play.NukesLaunched](result)[0].Strike, engine.Strike{Intercepted: 1, Duds: 1})
	s.Holds(red, "germany", "1 sdi")
	s.Holds(blue, "poland", "1 rifle")
}

func TestTheDefenderLaunchesOnlyIfItLosesMostOfFiveTrials(t *testing.T) {
	s := front(rounds(t, 2), "1 nuke", "2 nuke")
	s.Do(blue, s.Launch(1, "poland", "germany", ""), yes, yes, no, no, no, no)
	s.Holds(red, "germany", "2 nuke")

	s = front(rounds(t, 2), "1 nuke, 1 sdi", "2 nuke")
	result := s.Do(blue, s.Launch(1, "poland", "germany", ""), yes, yes, yes, no, no, no, yes, yes)
	answer := stage.Events[play.NukesLaunched](result)[1]
	stage.Equal(t, "answer", answer, play.NukesLaunched{
		Front:  play.Front{Attacker: red, Defender: blue, From: s.ID("germany"), To: s.ID("poland")},
		Strike: engine.Strike{Intercepted: 2}, Retaliation: true,
	})
	s.Holds(red, "germany", "")
}

func TestTheDefendersTrialsKeepToTheRoundLimit(t *testing.T) {
	s := front(rounds(t, 2), "1 rifle", "3 nuke")
	s.Do(blue, s.Attack("poland", "germany", "1 rifle"), stage.Times(5*2, kill), kill)
	s.Do(blue, play.FightOn{}, kill) // with no second launch
	s.Holds(red, "germany", "1 nuke")
}

func TestIfBothAreNukedTheForceDiesAtHome(t *testing.T) {
	s := front(rounds(t, 2), "5 rifle, 1 nuke", "5 pistol, 1 nuke")
	s.Do(blue, s.Launch(1, "poland", "germany", "5 rifle"), stage.Times(5, yes), yes, yes, shortest, longest)
	s.Holds(barbarians, "germany", "")
	s.Holds(barbarians, "poland", "")
	stage.Equal(t, "Poland is radioactive until", s.At("poland").CleanAt, 240)
}

// burned has red answer a conventional attack by nuking blue's only country,
// and fights a first round in which everybody misses.
func burned(t *testing.T, fightOut bool, then ...stage.Rolls) stage.Stage {
	s := front(rounds(t, 3), "2 rifle, 4 scientist", "1 pistol, 1 nuke")
	s.Put(barbarians, stage.Homes[blue], "")
	attack := s.Attack("poland", "germany", "2 rifle")
	attack.FightOut = fightOut
	rolls := []stage.Rolls{kill, kill, miss, kill, kill, miss, kill, kill, miss, kill, kill, miss, kill, kill, miss, yes, shortest, miss, miss, miss}
	if fightOut {
		s.Do(blue, attack, append(rolls, then...)...)
		return s
	}
	s.Do(blue, attack, rolls...)
	stage.Equal(t, "out in mid-battle", s.Players[blue].Out, false)
	s.Do(blue, play.FightOn{}, then...)
	return s
}

func TestAForceWhoseHomeIsNukedStillFights(t *testing.T) {
	for _, fightOut := range []bool{true, false} {
		t.Run(fmt.Sprint("fought out: ", fightOut), func(t *testing.T) {
			s := burned(t, fightOut, kill, miss)
			s.Holds(blue, "germany", "2 rifle")
			s.Holds(barbarians, "poland", "")

			s = burned(t, fightOut, miss, miss, kill)
			s.Holds(blue, "poland", "1 rifle")
			stage.Equal(t, "the ruin is radioactive", s.At("poland").Radioactive(), true)
		})
	}
}

func TestAHomelessForceThatDiesLeavesNoCountry(t *testing.T) {
	s := front(rounds(t, 2), "1 rifle", "1 pistol, 1 nuke")
	s.Put(barbarians, stage.Homes[blue], "")
	lostTrial := stage.Rolls{0, 0, 9, miss[0], 0, 0, 9}
	s.Do(blue, s.Attack("poland", "germany", "1 rifle"), stage.Times(5, lostTrial), yes, shortest, miss, miss)
	s.Do(blue, play.FightOn{}, miss, kill)
	s.Holds(barbarians, "poland", "")
	s.Ends(engine.Victory, red)
}

func TestARuinCanBeTakenButYieldsAndTakesNothing(t *testing.T) {
	s := front(rounds(t, 2), "9 heavy-tank, 1 nuke", "")
	s.Do(blue, s.Launch(1, "poland", "germany", ""), yes, longest)
	s.Do(blue, s.Attack("poland", "germany", "9 heavy-tank"))
	pass(s)
	stage.Equal(t, "S.E. Aust. and Poland", s.Players[blue].Resources(), 10)
	s.Fund(blue, 20)
	s.Refuses(blue, s.Buy("germany", "1 chariot"), "radioactive")
	s.Refuses(blue, play.BuildFactory{Country: s.ID("germany")}, "radioactive")
}

func TestAfterASecondStrikeTheLaterEndStands(t *testing.T) {
	for want, rolls := range map[int][2]stage.Rolls{240: {longest, shortest}, 24 + 144: {shortest, shortest}} {
		s := front(rounds(t, 2), "2 nuke", "")
		s.Do(blue, s.Launch(1, "poland", "germany", ""), yes, rolls[0])
		pass(s)
		s.Do(blue, s.Launch(1, "poland", "germany", ""), yes, rolls[1])
		stage.Equal(t, "radioactive until", s.At("germany").CleanAt, want)
	}
}

func TestRadiationLastsSixToTenDaysEvenly(t *testing.T) {
	const trials = 10_000
	s := front(rounds(t, 2), "", "")
	least, most, short := 1000, 0, 0
	for range trials {
		*s.At("germany") = play.Country{Owner: red}
		s.Put(blue, "poland", "9 nuke")
		if _, err := s.Apply(blue, s.Launch(9, "poland", "germany", "")); err != nil {
			t.Fatal(err)
		}
		hours := s.At("germany").CleanAt
		least, most = min(least, hours), max(most, hours)
		if hours < 168 {
			short++
		}
	}
	stage.Equal(t, "range", [2]int{least, most}, [2]int{144, 240})
	stage.Often(t, "under seven days", short, trials, 24.0/97)
}

func TestRadiationKillsFewerAsItFadesAndFewerInArmor(t *testing.T) {
	s := live(t, 2)
	s.Put(blue, "germany", "50000 chariot, 50000 heavy-tank")
	s.Irradiate(240, "germany")
	for day := 1; day < 10; day++ {
		before := s.At("germany").Troops.Force()
		stage.Equal(t, "deaths between doses", len(stage.Events[play.Poisoned](s.Wait(23))), 0)
		dead := stage.Events[play.Poisoned](s.Wait(1))[0].Units
		for i, armor := range []float64{2, 7} {
			stage.Often(t, fmt.Sprint("day ", day, ", armor ", armor), dead[i].Count, before[i].Count, 0.6*(1-float64(day)/10)*(1-armor/10))
			stage.Equal(t, "survivors", s.At("germany").Troops[i].Count, before[i].Count-dead[i].Count)
		}
	}
}

func TestARecoveredCountryWithoutAPlayersUnitsTurnsBarbarian(t *testing.T) {
	s := stage.Bare(t, rules, 2, engine.Live, engine.Options{"tech": "2"})
	s.Players[blue].Tech = 5
	s.Put(blue, "spain", "")
	s.Put(blue, "india", "1 rifle")
	s.Irradiate(10, "alaska", "india", "spain")
	s.Wait(9)
	s.Holds(blue, "spain", "")
	s.Wait(1, stage.Rolls{0, 3})
	s.Holds(barbarians, "alaska", "3 pistol")
	s.Holds(barbarians, "spain", "6 pistol")
	s.Holds(blue, "india", "1 rifle")
	stage.Equal(t, "radioactive countries", s.Radioactive(), 0)
}

func TestNuclearWinterThreatensFromTheSixthCountry(t *testing.T) {
	s := front(rounds(t, 2), "1 nuke", "")
	s.Irradiate(200, farAway[:4]...)
	s.Do(blue, s.Launch(1, "poland", "germany", ""), yes, shortest)

	for radioactive, percent := range map[int]int{6: 10, 7: 15, 8: 20, 13: 45, 14: 50, 15: 50} {
		for _, roll := range []int{percent - 1, percent} {
			s := front(rounds(t, 2), "1 nuke", "")
			s.Irradiate(200, farAway[:radioactive-1]...)
			result := s.Do(blue, s.Launch(1, "poland", "germany", ""), yes, shortest, stage.Rolls{roll})
			stage.Equal(t, fmt.Sprint("winter at ", radioactive, " on a roll of ", roll), len(stage.Events[play.GameEnded](result)) == 1, roll < percent)
			if roll < percent {
				s.Ends(engine.Catastrophe)
			}
		}
	}
}

func TestEachCountryNukedRollsForWinterAndWinterBeatsAVictory(t *testing.T) {
	s := front(rounds(t, 2), "1 nuke", "1 nuke")
	s.Put(barbarians, stage.Homes[red], "")
	s.Irradiate(200, farAway[:5]...)
	s.Do(blue, s.Launch(1, "poland", "germany", ""), stage.Times(5, yes), yes, yes, shortest, stage.Rolls{10}, shortest, stage.Rolls{14})
	s.Ends(engine.Catastrophe)
}
