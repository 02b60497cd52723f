package guide

import (
	"slices"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/stage"
)

func onMission(m mission) map[engine.Field]int {
	return map[engine.Field]int{{Name: missionField}: int(m)}
}

func (at table) wantForce(what string, force engine.Force, list string) {
	at.t.Helper()
	var counts data.Counts
	for _, s := range force {
		counts[stackOf(s.Unit).kind] += s.Count
	}
	if counts != stage.Counts(list) {
		at.t.Errorf("%s: %v, want %s", what, play.Lots(counts), list)
	}
}

func TestTroopsSailIntoASeaBattleOnlyOnPurpose(t *testing.T) {
	at := atWar(t, data.Warsaw, play.CombatMove)
	at.Add(data.Warsaw, "karelia", "2 infantry, 1 fighter")
	at.Add(data.Warsaw, "sz-barents", "1 transport")
	at.Add(data.NATO, "sz-norwegian", "1 transport, 1 tank")
	at.Add(data.China, "sz-norwegian", "1 cruiser")
	usual := at.propose("karelia", "sz-norwegian", nil)
	at.wantForce("unasked", usual.Force, "1 fighter")
	at.wantForce("on offer", usual.Able, "1 fighter")
	at.wantForce("bystanders", usual.Bystanders, "1 tank, 1 cruiser")
	at.wantForce("embarking", at.propose("karelia", "sz-norwegian", onMission(bySea)).Force, "2 infantry, 1 fighter")
}

func TestAnAirliftTakesTheBestTroopsInTheAircraftThatReach(t *testing.T) {
	at := atWar(t, data.Warsaw, play.CombatMove)
	at.Add(data.Warsaw, "karelia", "2 infantry, 1 spetsnaz, 1 helicopter")
	at.Add(data.NATO, "finland", "1 infantry")
	at.wantForce("by helicopter", at.propose("karelia", "finland", onMission(byAir)).Force, "1 spetsnaz")

	at.Add(data.Warsaw, "karelia", "1 bomber")
	troops := at.guide().Territory(at.At("karelia")).Ready.Only(func(id engine.UnitID) bool { return stackOf(id).kind.Land() })
	far := at.guide().Propose(engine.Plan{From: at.At("karelia"), To: at.At("spain"), Force: troops})
	at.wantForce("beyond the helicopter's range", far.Force, "1 spetsnaz")
}

func TestCargoThatSinksIsToldInItsRound(t *testing.T) {
	at := atWar(t, data.Warsaw, play.CombatMove)
	at.Add(data.Warsaw, "sz-barents", "1 cruiser")
	at.Add(data.NATO, "sz-norwegian", "1 transport, 2 infantry")
	at.send("sz-barents", "sz-norwegian")
	at.give(play.EndPhase{})
	at.Roll(1, 6)
	if !slices.ContainsFunc(at.give(at.find(play.Fight{}).Order).Notices, func(n engine.Notice) bool {
		round := at.guide().Tell(n.Event).Round
		return round != nil && len(round.Notes) == 1 && round.Sides[play.Defender].Forfeit.String() == "2 × Infantry"
	}) {
		t.Error("no round tells of the cargo")
	}
}

func TestALaunchWarnsOfTheReplyWhateverItsDie(t *testing.T) {
	at := atWar(t, data.Warsaw, play.Strikes)
	warning := at.guide().(*guide).Warning(play.Launch{Space: at.At("germany")}).String()
	if !strings.HasPrefix(warning, "USA may answer") {
		t.Errorf("the warning is %q", warning)
	}
}

func TestSurrenderIsWarnedOfWhileAnAttackCanAvertIt(t *testing.T) {
	at := atWar(t, data.China, play.CombatMove)
	at.War(data.China, data.NATO, data.USA)
	at.Give(data.USA, "hopeh")
	at.Turn.Headless = true
	at.Add(data.USA, "hopeh", "1 infantry")
	at.Add(data.China, "manchuria", "1 tank")
	if warning := at.guide().Choices()[0].Warning.String(); !strings.Contains(warning, "surrender") {
		t.Errorf("without an attack, the warning is %q", warning)
	}
	at.send("manchuria", "hopeh")
	if warning := at.guide().Choices()[0].Warning; !warning.IsZero() {
		t.Errorf("with one, it is %q", warning)
	}
}
