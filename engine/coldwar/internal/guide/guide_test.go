package guide

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/stage"
)

func atWar(t *testing.T, active engine.Seat, phase play.Phase) table {
	at := set(t, stage.Bare, 5, active, phase)
	at.War(data.Warsaw, data.NATO, data.USA)
	for seat := range at.Players {
		at.Players[seat].Standing.Ask = play.Switches
	}
	return at
}

func misses(at table) { at.Roll(slices.Repeat([]int{6}, 40)...) }

func TestEveryOrderHasAButton(t *testing.T) {
	// A Move comes from the map, and Resign from the menu.
	given := []engine.Order{play.Move{}, play.Resign{}}
	click := func(at table, kinds ...engine.Order) {
		t.Helper()
		at.click(kinds...)
		given = append(given, kinds...)
	}

	at := set(t, stage.Printed, 1, data.Warsaw, play.Opening)
	click(at, play.Stand{}, play.Place{}, play.Influence{}, play.Declare{}, play.EndPhase{}, play.Research{}, play.Buy{})

	at = atWar(t, data.Warsaw, play.Purchase)
	at.Mark(play.Damaged, at.Add(data.Warsaw, "sz-barents", "1 battleship")...)
	at.Add(data.Warsaw, "russia", "1 helicopter")
	at.Add(data.NATO, "germany", "1 factory, 1 tank")
	at.Players[data.NATO].Techs, at.Players[data.Warsaw].Spies = play.Techs(0).With(play.Phalanx), 3
	at.Roll(6, 6, 6, 1, 1)
	click(at, play.Repair{}, play.Designate{}, play.EndPhase{}, play.Steal{}, play.Sabotage{}, play.Defect{})
	at.give(play.Launch{Space: at.At("germany")})
	click(at, play.Retaliate{})
	click(atWar(t, data.USA, play.Strikes), play.Launch{})

	at = atWar(t, data.Warsaw, play.CombatMove)
	at.Players[data.Warsaw].Techs = play.Techs(0).With(play.CruiseMissiles)
	at.Add(data.Warsaw, "poland", "2 infantry, 1 tank")
	at.Add(data.Warsaw, "sz-baltic", "1 cruiser")
	at.Add(data.NATO, "germany", "3 infantry")
	at.send("poland", "germany")
	at.Roll(6, 6, 6, 6, 1, 6, 6, 6, 6, 6, 6, 6, 6, 6)
	click(at, play.EndPhase{}, play.Cruise{}, play.Fight{}, play.Casualties{}, play.Press{}, play.Retreat{})

	at = set(t, stage.Bare, 1, data.Warsaw, play.CombatMove)
	at.Add(data.Warsaw, "poland", "1 tank")
	at.Add(data.NATO, "germany", "1 infantry")
	at.send("poland", "germany")
	at.Roll(1, 6)
	click(at, play.EndPhase{}, play.Fight{}, play.Exploit{})

	at = atWar(t, data.Warsaw, play.CombatMove)
	at.Give(data.Warsaw, "norway")
	at.Add(data.Warsaw, "poland", "1 helicopter")
	at.Add(data.NATO, "sz-baltic", "1 sub, 1 transport")
	at.send("poland", "sz-baltic")
	misses(at)
	click(at, play.EndPhase{}, play.Fight{}, play.Press{})
	sub := at.Question().Pool
	at.find(play.Withdraw{})
	at.give(play.Withdraw{Units: sub, To: at.Refuges(sub)[0]})
	given = append(given, play.Withdraw{})
	click(at, play.Chase{})

	at = atWar(t, data.Warsaw, play.CombatMove)
	at.Add(data.Warsaw, "sz-barents", "1 sub")
	at.Add(data.NATO, "sz-norwegian", "1 carrier, 1 fighter")
	at.send("sz-barents", "sz-norwegian")
	at.Roll(1, 1)
	click(at, play.EndPhase{}, play.Fight{}, play.Divert{})

	at = atWar(t, data.Warsaw, play.CombatMove)
	at.Add(data.Warsaw, "poland", "1 bomber")
	at.Add(data.NATO, "germany", "1 factory, 1 fighter")
	at.give(at.propose("poland", "germany", map[engine.Field]int{{Name: missionField}: int(raiding)}).Order)
	click(at, play.EndPhase{}, play.Consent{})

	at = atWar(t, data.Warsaw, play.Placement)
	at.Give(data.Warsaw, "west-indies")
	at.Story.CubaJoined = 4
	click(at, play.Commission{})

	for _, kind := range play.Orders {
		if !slices.ContainsFunc(given, func(o engine.Order) bool { return o.OrderKind() == kind.OrderKind() }) {
			t.Errorf("%s was never given", kind.OrderKind())
		}
	}
}

func TestTroopsCrossTheSeaInOneMoveAsFarAsThereIsRoom(t *testing.T) {
	at := atWar(t, data.USA, play.CombatMove)
	at.Add(data.USA, "great-britain", "5 infantry")
	at.Add(data.USA, "sz-north-sea", "2 transport")
	at.Give(data.Warsaw, "poland")
	at.Add(data.Warsaw, "poland", "1 infantry")
	proposal := at.propose("great-britain", "poland", nil)
	route := []board.ID{at.At("great-britain"), at.At("sz-north-sea"), at.At("sz-baltic"), at.At("poland")}
	if proposal.Force.Size() != 4 || !slices.Equal(proposal.Route, route) || proposal.Title.String() != "Land in Poland" {
		t.Fatalf("%q takes %v by %v", proposal.Title, proposal.Force, proposal.Route)
	}
	at.give(proposal.Order)
	if got := len(at.Attackers(play.Front{Kind: play.LandBattle, Space: at.At("poland")})); got != 4 {
		t.Errorf("%d attack, want 4", got)
	}
}

func TestAnAirliftIsFoundForTroopsAlone(t *testing.T) {
	at := atWar(t, data.Warsaw, play.CombatMove)
	at.Add(data.Warsaw, "russia", "2 paratrooper, 1 bomber")
	guide, from := at.guide(), at.At("russia")
	troops := guide.Territory(from).Ready.Only(func(id engine.UnitID) bool { return guide.Unit(id).Domain == engine.Land })
	proposal := guide.Propose(engine.Plan{From: from, To: at.At("germany"), Force: troops})
	if proposal.Refusal != nil || proposal.Force.Size() != 1 || proposal.Title.String() != "Airlift to Germany" {
		t.Errorf("%q takes %v: %v", proposal.Title, proposal.Force, proposal.Refusal)
	}
}

func TestGraveOrdersCarryAWarning(t *testing.T) {
	warns := func(action engine.Action, want string) {
		t.Helper()
		if got := action.Warning.String(); !strings.Contains(got, want) {
			t.Errorf("%q warns %q, want %q", action.Label, got, want)
		}
	}
	at := set(t, stage.Printed, 1, data.Warsaw, play.CombatMove)
	warns(at.propose("poland", "germany", nil).Action, "This means war with NATO and USA.")
	warns(at.propose("persia", "iraq", nil).Action, "Saudi Arabia joins NATO.")
	warns(at.propose("persia", "pakistan", nil).Action, "If it fails: Pakistan joins NATO.")
	if paid := at.propose("soviet-far-east", "south-korea", map[engine.Field]int{payField: 1}); paid.Refusal != nil || !paid.Warning.IsZero() {
		t.Errorf("the attack that is paid for warns %q: %v", paid.Warning, paid.Refusal)
	}

	at = atWar(t, data.Warsaw, play.CombatMove)
	at.Add(data.Warsaw, "poland", "1 fighter")
	at.Add(data.NATO, "germany", "1 infantry")
	at.send("poland", "germany")
	at.Roll(1, 6)
	at.click(play.EndPhase{}, play.Fight{})
	warns(at.find(play.EndPhase{}), "will be lost")
	if at.give(at.guide().Choices()[0].Order); len(at.Stranded()) > 0 {
		t.Error("the usual choice does not land the fighter")
	}
}

func TestOneClickMovesAHitFromTheCheapestUnit(t *testing.T) {
	at := atWar(t, data.Warsaw, play.CombatMove)
	ids := at.Add(data.Warsaw, "poland", "3 infantry, 1 tank")
	at.Add(data.NATO, "germany", "2 infantry")
	at.send("poland", "germany")
	at.Roll(6, 6, 6, 6, 1, 1)
	at.click(play.EndPhase{}, play.Fight{})
	for tanks, want := range [][]play.UnitID{{ids[0], ids[1]}, {ids[0], ids[3]}} {
		sheet := at.guide().Sheet(answerDesk, engine.Draft{}.With(map[engine.Field]int{{Name: "lose", Index: int(ids[3])}: tanks}))
		if got := sheet.Buttons[0]; got.Refusal != nil || !slices.Equal(got.Order.(play.Casualties).Units, want) {
			t.Errorf("with %d tanks: %v (%v), want %v", tanks, got.Order, got.Refusal, want)
		}
	}
}

func TestNoFigureOfTheGuideBetraysTheSeal(t *testing.T) {
	look := func(at table) []any {
		guide, id := at.guideOf(data.Warsaw), at.At("south-korea")
		return []any{guide.Territory(id), guide.Card(id), guide.Standing(data.USA), at.guideOf(data.USA).Trends(), guide.Odds(t.Context(), at.propose("soviet-far-east", "south-korea", nil).Order)}
	}
	at := set(t, stage.Printed, 1, data.Warsaw, play.CombatMove)
	without := look(at)
	at.Add(data.USA, "south-korea", "1 seal")
	if with := look(at); !reflect.DeepEqual(with, without) {
		t.Errorf("with the SEAL:\n%v\nwithout:\n%v", with, without)
	}
}

func TestAStackIsKnownByItsIDAlone(t *testing.T) {
	for _, want := range []stack{
		{owner: engine.Neutral},
		{owner: data.USA, aboard: true, kind: data.Missile, marks: shownMarks, duty: flying, left: leftValues - 1},
		{owner: data.China, kind: data.Battleship, marks: play.Damaged, duty: laden},
	} {
		if got := stackOf(want.id()); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func BenchmarkTargets(b *testing.B) {
	at := set(b, stage.Printed, 1, data.Warsaw, play.CombatMove)
	guide, from := at.guide(), at.At("soviet-far-east")
	for b.Loop() {
		guide.Targets(from, guide.Territory(from).Ready)
	}
}
