package guide

import (
	"slices"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/stage"
)

func linesOf(proposal engine.Proposal) (text string) {
	for _, section := range proposal.Sections {
		for _, line := range section.Lines {
			text += line.Label.String() + " / " + line.Note.String() + "\n"
		}
	}
	return text
}

func TestTheLastLandUnitIsNotLostUnasked(t *testing.T) {
	for name, c := range map[string]struct {
		fight     play.Fight
		auto      bool
		defenders string
		dice      []int
		asked     bool
		falls     data.Kind
	}{
		"fighting it out":       {play.Fight{ToEnd: true, Wary: true}, false, "1 infantry", []int{1, 1, 1, 1}, true, data.Fighter},
		"by standing orders":    {play.Fight{}, true, "1 infantry", []int{1, 1, 1, 1}, true, data.Fighter},
		"round by round":        {play.Fight{}, false, "1 infantry", []int{1, 1, 1, 1}, true, data.Fighter},
		"while defenders stand": {play.Fight{ToEnd: true, Wary: true}, false, "2 infantry", []int{1, 6, 6, 1, 6}, true, data.Tank},
		"as the odds assume":    {play.Fight{ToEnd: true}, false, "1 infantry", []int{1, 1, 1, 1}, false, data.Tank},
	} {
		t.Run(name, func(t *testing.T) {
			at := atWar(t, data.Warsaw, play.CombatMove)
			at.Players[data.Warsaw].Standing.AutoLosses = c.auto
			at.Add(data.Warsaw, "poland", "1 tank, 1 fighter, 1 bomber")
			at.Add(data.NATO, "germany", c.defenders)
			at.send("poland", "germany")
			at.give(play.EndPhase{})
			at.Roll(c.dice...)
			c.fight.Front = at.Turn.Fronts[0]
			if at.give(c.fight); (at.Question() != nil) != c.asked {
				t.Fatalf("the question is %+v", at.Question())
			}
			if c.asked {
				order := at.find(play.Casualties{}).Order.(play.Casualties)
				if lost := at.Find(order.Units); len(lost) != 1 || lost[0].Kind != c.falls {
					t.Fatalf("proposed: %+v", lost)
				}
				if c.falls == data.Tank {
					return
				}
				at.give(order)
			}
			if taken := at.Spaces[at.At("germany")].Owner == data.Warsaw; taken != c.asked {
				t.Errorf("taken: %v", taken)
			}
		})
	}
}

func TestAnOrderSaysWhoStaysBehindAndWhy(t *testing.T) {
	at := atWar(t, data.USA, play.NonCombat)
	at.Add(data.USA, "eastern-us", "4 infantry, 2 tank, 1 fighter")
	text := linesOf(at.propose("eastern-us", "france", nil))
	if !strings.Contains(text, "6 units stay behind / No transport") || strings.Contains(text, "left to land") {
		t.Errorf("without a transport:\n%s", text)
	}
	at.Add(data.USA, "sz-us-east", "1 transport")
	tank := stack{owner: data.USA, kind: data.Tank}.id()
	plan := engine.Plan{From: at.At("eastern-us"), To: at.At("france")}
	for tanks := range 3 {
		plan.Force = at.guide().Territory(plan.From).Ready.With(tank, tanks)
		proposal := at.guide().Propose(plan)
		if text := linesOf(proposal); !strings.Contains(text, "4 units stay behind / The transports are full.") || !slices.Contains(proposal.Full, tank) {
			t.Errorf("with %d tanks picked, %v are full:\n%s", tanks, proposal.Full, text)
		}
	}
	plan.Force = engine.Force{{Unit: stack{owner: data.USA, kind: data.Fighter}.id(), Count: 1}}
	if full := at.guide().Propose(plan).Full; len(full) > 0 {
		t.Errorf("an empty transport has no room for %v", full)
	}
}

func TestARouteNamesItsCanal(t *testing.T) {
	at := atWar(t, data.USA, play.NonCombat)
	for _, canal := range at.Rules.Canals {
		at.Spaces[canal.Control].Owner, at.Spaces[canal.Control].Held = data.USA, data.USA
	}
	guide, named := at.guide().(*guide), 0
	for _, from := range at.Rules.Seas {
		for _, to := range at.Rules.Neighbours(from) {
			named += len(guide.canalLines(play.Route{Legs: []play.Leg{{Way: play.Sail, Path: []board.ID{from, to}}}}))
		}
	}
	if want := 2 * len(at.Rules.Canals); named != want || want == 0 {
		t.Errorf("%d crossings name a canal, want %d", named, want)
	}
}

func TestALossOutsideABattleIsItsOwnersSetback(t *testing.T) {
	at := atWar(t, data.Warsaw, play.Combat)
	for _, rule := range []play.Rule{play.RuleCruise, play.RuleChase, play.RuleHalfStrike, play.RuleDeck} {
		story := at.guideOf(data.USA).Tell(play.Lost{Units: []play.Piece{{Owner: data.USA, Kind: data.Battleship}}, Rule: rule})
		if !story.Setback || story.Actor != data.USA || story.Weight == engine.Routine {
			t.Errorf("%v: %+v", rule, story)
		}
	}
}

func TestThePlaceDeskGoesWhenAllIsPlaced(t *testing.T) {
	at := set(t, stage.Printed, 2, data.USA, play.Placement)
	shown := func() bool {
		return slices.ContainsFunc(at.guide().Desks(), func(d engine.Desk) bool { return d.ID == placeDesk })
	}
	if at.Turn.Stock[data.Infantry] = 1; !shown() {
		t.Fatal("no desk for a unit that waits")
	}
	if at.click(play.Place{}); shown() {
		t.Error("the desk stays")
	}
}

func TestARoundNamesTheAllyThatLostUnits(t *testing.T) {
	round := play.RoundFought{Clash: play.Clash{Front: play.Front{Kind: play.LandBattle}, Attacker: data.Warsaw, Defender: data.NATO}}
	round.Lost[play.Defender] = []play.Piece{{Owner: data.NATO, Kind: data.Infantry}, {Owner: data.USA, Kind: data.Fighter}}
	story := atWar(t, data.Warsaw, play.Combat).guide().Tell(round)
	if text := strings.Join(strings.Fields(story.Text.String()), " "); !strings.HasSuffix(text, "NATO loses 1 × Infantry. USA loses 1 × Fighter.") || !story.Involved.Has(data.USA) {
		t.Errorf("%q involves %b", text, story.Involved)
	}
}
