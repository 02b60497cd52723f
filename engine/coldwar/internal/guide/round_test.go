package guide

import (
	"reflect"
	"testing"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/stage"
)

func TestADefenderIsShownTheDiceThatItAnswers(t *testing.T) {
	at := set(t, stage.Bare, 2, data.Warsaw, play.CombatMove)
	at.War(data.Warsaw, data.NATO, data.USA)
	at.Players[data.NATO].Standing.Ask = play.Topics(0).With(play.Losses)
	at.Add(data.Warsaw, "poland", "2 tank")
	at.Add(data.NATO, "germany", "1 infantry, 1 tank")
	at.send("poland", "germany")
	at.give(play.EndPhase{})
	// shown gives an order, and returns each side's faces in the last round told.
	shown := func(order engine.Order) (faces [2][]int) {
		for _, notice := range at.give(order).Notices {
			if round := at.guide().Tell(notice.Event).Round; round != nil {
				faces = [2][]int{}
				for side := range faces {
					for _, throw := range round.Sides[side].Throws {
						faces[side] = append(faces[side], throw.Faces...)
					}
				}
			}
		}
		return faces
	}
	at.Roll(6, 6, 6, 6, 1, 5, 4, 6)
	shown(at.find(play.Fight{}).Order)
	if got := shown(play.Press{}); !reflect.DeepEqual(got, [2][]int{{1, 5}, nil}) || at.Waiting() != data.NATO {
		t.Errorf("seat %d is asked with the dice %v", at.Waiting(), got)
	}
	if got := shown(at.Default()); !reflect.DeepEqual(got, [2][]int{{1, 5}, {4, 6}}) {
		t.Errorf("the round ends with the dice %v", got)
	}
}

func TestDoneBuysTheBasketAndDoubtsMuchUnspent(t *testing.T) {
	for cash, doubted := range map[int]bool{7: false, 500: true} {
		at := set(t, stage.Printed, 2, data.Warsaw, play.Purchase)
		at.Players[data.Warsaw].Cash = cash
		draft := engine.Draft{}.With(map[engine.Field]int{{Name: "buy", Index: int(data.Infantry)}: 2})
		done := at.guide().Sheet(buyDesk, draft).Buttons[0]
		if done.Label.Pattern != at.guide().Choices()[0].Label.Pattern || done.Doubt.IsZero() == doubted {
			t.Errorf("with %d, the button is %+v", cash, done)
		}
		if at.give(done.Order); at.Phase == play.Purchase || at.Turn.Stock[data.Infantry] != 2 {
			t.Errorf("with %d, the phase is %v and the stock %v", cash, at.Phase.Name(), at.Turn.Stock)
		}
	}
}

func TestResearchLeavesTheWaresInPlace(t *testing.T) {
	at := set(t, stage.Printed, 2, data.Warsaw, play.Purchase)
	lines := func() (n int) {
		for _, section := range at.guide().Sheet(buyDesk, engine.Draft{}).Sections {
			n += len(section.Lines)
		}
		return n
	}
	before := lines()
	at.Roll(1)
	if at.click(play.Research{}); lines() != before {
		t.Errorf("%d lines became %d", before, lines())
	}
}

func TestAnAircraftIsNotOfferedForATorpedo(t *testing.T) {
	at := atWar(t, data.Warsaw, play.CombatMove)
	at.Add(data.Warsaw, "sz-barents", "1 sub")
	at.Add(data.NATO, "sz-norwegian", "1 carrier, 1 cruiser, 1 fighter")
	at.send("sz-barents", "sz-norwegian")
	at.Roll(1)
	at.click(play.EndPhase{}, play.Fight{})
	var offered []string
	for _, section := range at.guide().Sheet(answerDesk, engine.Draft{}).Sections {
		for _, line := range section.Lines {
			offered = append(offered, line.Label.String())
		}
	}
	if !reflect.DeepEqual(offered, []string{"Cruiser", "Carrier"}) {
		t.Errorf("the choice is of %q", offered)
	}
}

func TestCruisersSeeTheirDiceBeforeTheyRun(t *testing.T) {
	at := atWar(t, data.China, play.CombatMove)
	at.War(data.China, data.NATO, data.USA)
	at.Add(data.China, "sz-south-china", "1 cruiser")
	at.Add(data.USA, "sz-philippine", "1 cruiser")
	at.send("sz-south-china", "sz-philippine")
	at.give(play.EndPhase{})
	at.Roll(5)
	var faces []int
	for _, notice := range at.give(at.find(play.Fight{}).Order).Notices {
		if round := at.guide().Tell(notice.Event).Round; round != nil {
			faces = round.Sides[play.Attacker].Throws[0].Faces
		}
	}
	if at.Question().Topic != play.HitAndRun || !reflect.DeepEqual(faces, []int{5}) {
		t.Errorf("asked %+v with the dice %v", at.Question(), faces)
	}
}

func TestMaxBuysWhatTheMoneyAndTheRoomAllow(t *testing.T) {
	for cash, want := range map[int]int{5: 2, 500: 3} {
		at := set(t, stage.Bare, 2, data.Warsaw, play.Purchase)
		for id := range at.Spaces {
			at.Spaces[id].Value = 0
		}
		at.Spaces[at.At("russia")].Value, at.Players[data.Warsaw].Cash = 3, cash
		sheet := at.guide().Sheet(buyDesk, engine.Draft{})
		infantry := sheet.Sections[len(sheet.Sections)-1].Lines[0].Controls
		if got := infantry[1].Sets[infantry[0].Field]; got != want {
			t.Errorf("with %d, Max takes %d infantry, want %d", cash, got, want)
		}
	}
}
