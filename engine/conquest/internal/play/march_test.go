package play_test

import (
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
)

// road gives blue the way from Spain to W. Russia, three borders long.
func road(t *testing.T, units string) stage.Stage {
	s := rounds(t, 2)
	s.Put(blue, "spain", units)
	for _, key := range []string{"france", "germany", "w-russia"} {
		s.Put(blue, key, "")
	}
	return s
}

func TestAMarchGoesOnEachTurnAtItsSlowestPace(t *testing.T) {
	s := road(t, "20 rifle, 20 light-tank")
	result := s.Do(blue, play.March(s.Move("spain", "w-russia", "20 rifle, 10 light-tank")))
	stage.Equal(t, "undoable", result.Undoable, true)
	s.Holds(blue, "france", "20 rifle, 10 light-tank")
	pass(s)
	s.Holds(blue, "germany", "20 rifle, 10 light-tank")
	pass(s)
	s.Holds(blue, "w-russia", "20 rifle, 10 light-tank")
	s.CanAct("w-russia", "10 light-tank")
	s.Holds(blue, "spain", "10 light-tank")
	stage.Equal(t, "marches left", len(s.Players[blue].Marches), 0)
}

func TestMarchesInFileKeepTheirOwnUnits(t *testing.T) {
	s := road(t, "20 rifle")
	s.Put(blue, "italy", "")
	s.Put(blue, "greece", "30 rifle")
	s.Do(blue, play.March(s.Move("spain", "greece", "20 rifle")))
	s.Do(blue, play.March(s.Move("greece", "spain", "30 rifle")))
	pass(s)
	s.Holds(blue, "italy", "20 rifle")
	s.Holds(blue, "france", "30 rifle")
	pass(s)
	s.Holds(blue, "greece", "20 rifle")
	s.Holds(blue, "spain", "30 rifle")
}

func TestAMarchIsSecretAndCanBeHalted(t *testing.T) {
	s := road(t, "20 rifle")
	s.Refuses(blue, play.March(s.Move("spain", "se-aust", "1 rifle")), "No way")
	s.Refuses(blue, play.Halt{Country: s.ID("france")}, "on the march")
	s.Do(blue, play.March(s.Move("spain", "w-russia", "20 rifle")))
	for seat, want := range map[engine.Seat]int{blue: 1, red: 0, engine.Neutral: 0} {
		stage.Equal(t, "marches in view", len(s.View(seat).(*play.View).Players[blue].Marches), want)
	}
	s.Do(blue, play.Halt{Country: s.ID("france")})
	pass(s)
	s.CanAct("france", "20 rifle")
}

func TestAMarchThatIsCutOffTellsOnlyItsOwner(t *testing.T) {
	s := road(t, "20 rifle")
	s.Do(blue, play.March(s.Move("spain", "w-russia", "20 rifle")))
	s.Do(blue, play.EndTurn{})
	s.Put(red, "germany", "1 rifle")
	notices := s.Do(red, play.EndTurn{}).Notices
	broken := engine.Notice{Event: play.MarchBroken{Seat: blue, From: s.ID("france"), To: s.ID("w-russia")}, To: engine.Only(blue)}
	stage.Equal(t, "last notice", notices[len(notices)-1], broken)
	s.CanAct("france", "20 rifle")
}

func TestABeatenComputerSurrenders(t *testing.T) {
	s := rounds(t, 2)
	accept := play.AcceptSurrender{Seat: red}
	// Chile yields 3, and S.E. Australia 6: with Brazil's 6, red has exactly a quarter.
	s.Put(blue, "se-aust", "40 rifle")
	s.Put(blue, "brazil", "30 rifle")
	s.Players[red].Computer = true
	for range 7 {
		pass(s)
	}
	s.Put(red, "chile", "1 rifle")
	s.Refuses(blue, accept, "does not offer")
	pass(s)
	for _, stronger := range []string{"18 rifle", "1 nuke"} {
		s.Put(red, "chile", stronger)
		s.Refuses(blue, accept, "does not offer")
	}
	s.Put(red, "chile", "17 rifle")
	s.Players[red].Computer = false
	s.Refuses(blue, accept, "does not offer")
	s.Players[red].Computer = true
	s.Do(blue, accept)
	s.Ends(engine.Victory, blue)
}
