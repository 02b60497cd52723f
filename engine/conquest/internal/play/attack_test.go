package play_test

import (
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
)

var (
	miss, kill, saved = stage.Miss, stage.Kill, stage.Saved
	yes, no           = stage.Yes, stage.No
)

// front puts blue in Poland and red in Germany, which is a plain.
func front(s stage.Stage, attackers, defenders string) stage.Stage {
	s.Put(blue, "poland", attackers)
	s.Put(red, "germany", defenders)
	return s
}

func TestWhoCanAttack(t *testing.T) {
	s := front(rounds(t, 2), "1 scientist, 2 chariot, 1 bomber, 1 nuke, 1 sdi", "1 fighter")
	s.Put(blue, "austria", "")
	for _, unit := range []string{"1 scientist", "1 nuke", "1 sdi"} {
		s.Refuses(blue, s.Attack("poland", "germany", "1 bomber, "+unit), "cannot join an attack")
	}
	s.Refuses(blue, s.Attack("poland", "france", "1 chariot"), "does not border")
	s.Refuses(blue, s.Attack("poland", "austria", "1 chariot"), "your own country")
	s.Refuses(blue, s.Launch(1, "poland", "austria", ""), "your own country")
	s.Refuses(blue, s.Launch(2, "poland", "germany", ""), "1 nuke ready")
	s.Refuses(blue, s.Attack("poland", "germany", "2 chariot"), "None of these units can hit")
	s.Refuses(blue, s.Attack("poland", "ukraine", "1 bomber"), "Aircraft alone")
	s.Refuses(blue, play.FightOn{}, "no battle")
	s.Refuses(blue, play.Stop{}, "no battle")
}

func TestAnAttackLastsTwoRoundsAndEndsItsUnitsTurn(t *testing.T) {
	s := front(rounds(t, 2), "3 light-tank", "2 pistol")
	s.Do(blue, s.Attack("poland", "germany", "2 light-tank"), kill, miss, miss, saved)
	s.Refuses(blue, play.EndTurn{}, "Finish the battle for Germany")
	s.Refuses(blue, s.Attack("poland", "ukraine", "1 light-tank"), "Finish the battle")
	ended := stage.Events[play.BattleEnded](s.Do(blue, play.FightOn{}, miss, miss, kill))[0]
	stage.Equal(t, "rounds", ended.Rounds, 2)
	stage.Equal(t, "losses", ended.Losses, [2]int{1, 1})
	s.Holds(red, "germany", "1 pistol")
	s.Holds(blue, "poland", "2 light-tank")
	s.CanAct("poland", "1 light-tank") // the one that stayed home
	stage.Equal(t, "blue's ledger", [2]int{s.Players[blue].Ledger.Killed, s.Players[blue].Ledger.Lost}, [2]int{1, 1})
}

func TestTheAttackerMayStop(t *testing.T) {
	s := front(rounds(t, 2), "1 light-tank", "1 pistol")
	s.Do(blue, s.Attack("poland", "germany", "1 light-tank"), miss, miss)
	s.Do(blue, play.Stop{})
	s.Holds(blue, "poland", "1 light-tank")
	s.CanAct("poland", "")
}

func TestFightingOutKeepsToTheLimitUnlessTheGameIsBlitz(t *testing.T) {
	s := front(rounds(t, 2), "1 rifle", "1 pistol")
	attack := s.Attack("poland", "germany", "1 rifle")
	attack.FightOut = true
	s.Do(blue, attack, stage.Times(4, miss))
	s.Holds(red, "germany", "1 pistol")

	s = front(stage.Bare(t, rules, 2, engine.Rounds, engine.Options{"attacks": "blitz"}), "1 rifle", "1 pistol")
	s.Do(blue, attack, stage.Times(20, miss), kill, miss)
	s.Holds(blue, "germany", "1 rifle")
}

func TestSurvivorsMoveInAndThoseWithAPointGoOn(t *testing.T) {
	s := front(rounds(t, 2), "1 rifle, 1 light-tank, 1 bomber", "1 phalanx")
	s.Do(blue, s.Attack("poland", "germany", "1 rifle, 1 light-tank, 1 bomber"), kill, stage.Rolls{0}, miss)
	s.Holds(blue, "germany", "1 rifle, 1 light-tank, 1 bomber")
	s.Holds(blue, "poland", "")
	s.CanAct("germany", "1 light-tank, 1 bomber")
	s.Do(blue, s.Attack("germany", "france", "1 light-tank"), nil)
	s.Holds(blue, "france", "1 light-tank")
	s.CanAct("france", "")
}

func TestAircraftAloneCaptureNothingAndReturn(t *testing.T) {
	s := front(rounds(t, 2), "1 rifle, 1 bomber", "1 pistol")
	s.Do(blue, s.Attack("poland", "germany", "1 rifle, 1 bomber"), miss, kill, stage.Rolls{0}, kill)
	s.Holds(red, "germany", "")
	s.Holds(blue, "poland", "1 bomber")
	s.CanAct("poland", "")
}

func TestIfBothSidesDieTheCountryStaysWithItsOwner(t *testing.T) {
	s := front(rounds(t, 2), "1 rifle", "1 pistol")
	s.Do(blue, s.Attack("poland", "germany", "1 rifle"), kill, kill)
	s.Holds(red, "germany", "")
	s.Holds(blue, "poland", "")
}

func TestAnAttackEndsWhenNoAttackerCanHitADefender(t *testing.T) {
	s := front(rounds(t, 2), "2 chariot", "1 phalanx, 1 fighter")
	result := s.Do(blue, s.Attack("poland", "germany", "2 chariot"), kill, miss, miss)
	stage.Equal(t, "battles ended", len(stage.Events[play.BattleEnded](result)), 1)
	s.Holds(red, "germany", "1 fighter")
}

func TestTheDefendingCountrysWeatherAndTerrainCount(t *testing.T) {
	// Rifle 5 x snow 0.67 x Austria's hills 0.8 is 26.8%, whatever the sky at home.
	for roll, left := range map[int]string{26_799: "", 26_800: "1 scientist"} {
		s := rounds(t, 2)
		s.Put(blue, "poland", "1 rifle").Weather = engine.Rain
		s.Put(red, "austria", "1 scientist").Weather = engine.Snow
		if left == "" {
			s.Do(blue, s.Attack("poland", "austria", "1 rifle"), stage.Rolls{roll, 0, 9})
			s.Holds(blue, "austria", "1 rifle")
		} else {
			s.Do(blue, s.Attack("poland", "austria", "1 rifle"), stage.Rolls{roll})
			s.Holds(red, "austria", left)
		}
	}
}

func TestABattleGoesOnAfterASave(t *testing.T) {
	s := front(rounds(t, 2), "3 rifle", "2 pistol")
	s.Do(blue, s.Attack("poland", "germany", "2 rifle"), stage.Times(4, miss))
	loaded, err := play.Load(rules, s.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	s.Game = loaded
	s.Do(blue, play.FightOn{}, kill, kill, miss, miss)
	s.Holds(blue, "germany", "2 rifle")
	s.CanAct("poland", "1 rifle")
}

// crossfire is a Live game with everybody in a turn, and blue one round into an attack on Germany.
func crossfire(t *testing.T, defender engine.Seat) stage.Stage {
	s := live(t, 3)
	s.Put(blue, "poland", "1 rifle")
	s.Put(defender, "germany", "1 pistol")
	s.Put(yellow, "austria", "1 rifle, 1 nuke")
	for seat := range s.Seats {
		s.Do(seat, play.BeginTurn{})
	}
	s.Do(blue, s.Attack("poland", "germany", "1 rifle"), miss, miss)
	return s
}

func TestALiveBattleEndsIfEitherCountryChangesHands(t *testing.T) {
	for _, taken := range []string{"germany", "poland"} {
		s := crossfire(t, red)
		s.Do(yellow, s.Attack("austria", taken, "1 rifle"), kill, miss)
		s.Holds(yellow, taken, "1 rifle")
		s.Refuses(blue, play.FightOn{}, "no battle")
	}
}

func TestALiveBattleEndsIfItsTargetIsNuked(t *testing.T) {
	for _, defender := range []engine.Seat{red, barbarians} {
		s := crossfire(t, defender)
		s.Do(yellow, s.Launch(1, "austria", "germany", ""), yes, shortest)
		s.Refuses(blue, play.FightOn{}, "no battle")
		s.CanAct("poland", "")
	}
}

func TestALiveRoundMeetsTheDefendersWhoAreThereNow(t *testing.T) {
	s := crossfire(t, red)
	s.Put(red, "france", "1 heavy-tank")
	s.Do(red, s.Move("france", "germany", "1 heavy-tank"))
	s.Do(blue, play.FightOn{}, miss, miss, kill)
	s.Holds(blue, "poland", "")

	s = crossfire(t, red)
	s.Put(red, "france", "")
	s.Do(red, s.Move("germany", "france", "1 pistol"))
	s.Do(blue, play.FightOn{}, nil)
	s.Holds(blue, "germany", "1 rifle")
}
