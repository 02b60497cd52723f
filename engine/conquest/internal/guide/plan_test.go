package guide_test

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
)

func TestTargetsAreWhereTheForceCanGoOrStrike(t *testing.T) {
	s := front(t, "1 scientist, 1 chariot, 1 light-tank, 1 bomber, 1 nuke", "1 fighter")
	for _, key := range []string{"austria", "italy", "w-russia"} {
		s.Put(blue, key, "")
	}
	g := guideOf(s, blue)
	for units, want := range map[string]string{
		"1 scientist":  "austria ~italy",
		"1 chariot":    "!ukraine austria ~italy",
		"1 light-tank": "!germany !ukraine austria italy",
		"1 bomber":     "!germany austria italy w-russia",
		"1 nuke":       "!germany !ukraine austria ~italy",
		"1 rifle":      "",
	} {
		var got []string
		for _, target := range g.Targets(s.ID("poland"), s.Force(units)) {
			proposal := g.Propose(engine.Plan{From: s.ID("poland"), To: target.ID, Force: s.Force(units), Dial: strings.Count(units, "nuke"), Distant: target.Distant})
			stage.Equal(t, "refusal", proposal.Refusal, nil)
			stage.Equal(t, "hostile", proposal.Hostile, target.Hostile)
			got = append(got, map[bool]string{true: "!"}[target.Hostile]+map[bool]string{true: "~"}[target.Distant]+rules.Board.Territory(target.ID).Key)
		}
		slices.Sort(got)
		stage.Equal(t, units, strings.Join(got, " "), want)
	}
	stage.Equal(t, "targets out of turn", len(guideOf(s, red).Targets(s.ID("germany"), s.Force("1 fighter"))), 0)
}

func TestAProposalTakesThePartOfAForceThatCanGo(t *testing.T) {
	s := front(t, "1 scientist, 2 rifle, 2 light-tank, 2 nuke", "1 pistol")
	s.Put(blue, "austria", "")
	s.Put(blue, "italy", "")
	g, all := guideOf(s, blue), s.At("poland").Troops.Force()
	propose := func(to string, force engine.Force, dial int) engine.Proposal {
		return g.Propose(engine.Plan{From: s.ID("poland"), To: s.ID(to), Force: force, Dial: dial})
	}
	for _, c := range []struct {
		proposal     engine.Proposal
		label, force string
	}{
		{propose("italy", all, 0), "Move", "2 light-tank"},
		{propose("germany", all, 0), "Attack", "2 rifle, 2 light-tank"},
		{propose("ukraine", s.Force("1 rifle"), 0), "Occupy", "1 rifle"},
		{propose("germany", nil, 9), "Launch", ""},
	} {
		if p := c.proposal; p.Label.String() != c.label || !slices.Equal(p.Force, s.Force(c.force)) || p.Refusal != nil {
			t.Errorf("got %+v, want %s with %s", p, c.label, c.force)
		}
	}
	stage.Equal(t, "the slider's top", propose("germany", all, 0).Dial.Max, 2)
	stage.Fails(t, propose("italy", s.Force("2 rifle"), 0).Refusal, "Italy is out of reach")
	stage.Fails(t, propose("spain", all, 0).Refusal, "does not border")
}

// near checks chances within 0.012, which is four times the error that the screen allows itself.
func near(t *testing.T, chances []engine.Chance, want ...float64) {
	t.Helper()
	if len(chances) != len(want) {
		t.Fatalf("%d chances, want %d", len(chances), len(want))
	}
	for i, chance := range chances {
		if math.Abs(chance.P-want[i]) > 0.012 {
			t.Errorf("%s: %.3f, want %.3f", chance.Label, chance.P, want[i])
		}
	}
}

func TestAPreviewGivesBothChancesAndTheLosses(t *testing.T) {
	// A rifle and a pistol each kill the other with 0.3 a round.
	s := front(t, "1 rifle", "1 pistol")
	attack := s.Attack("poland", "germany", "1 rifle")
	odds := guideOf(s, blue).Odds(t.Context(), attack)
	near(t, odds.Chances, 0.21*1.49, 0.21/0.51)
	near(t, []engine.Chance{{P: odds.Losses[0]}, {P: odds.Losses[1]}}, 0.3*1.49, 0.3*1.49)
	near(t, odds.Risks)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	near(t, guideOf(s, blue).Odds(ctx, attack).Chances)
	near(t, guideOf(s, red).Odds(t.Context(), attack).Chances)

	s.Do(blue, attack, stage.Miss, stage.Miss)
	near(t, guideOf(s, blue).Odds(t.Context(), play.FightOn{}).Chances, 0.21, 0.21/0.51)
}

func TestAPreviewGivesTheRisksOfALaunch(t *testing.T) {
	s := front(t, "1 nuke, 1 sdi", "1 nuke, 1 sdi")
	s.Irradiate(200, "alaska", "bc", "yukon", "sask", "ontario")
	// Either missile hits with 0.36, and the defender answers if three of its five trials are hit.
	const hit = 0.36
	answers := hit * hit * hit * (10*(1-hit)*(1-hit) + 5*hit*(1-hit) + hit*hit)
	struck := answers * hit
	winter := (hit*(1-struck)+struck*(1-hit))*0.10 + hit*struck*(1-0.90*0.85)
	odds := guideOf(s, blue).Odds(t.Context(), s.Launch(1, "poland", "germany", ""))
	near(t, odds.Chances[:2], hit, 0)
	near(t, odds.Risks, hit, answers, winter)
	if got := odds.Risks[2].P; math.Abs(got-winter) > 0.002 {
		t.Errorf("winter: %.4f, want %.4f", got, winter)
	}
}

func TestNukingARuinAddsNoRadioactiveCountry(t *testing.T) {
	s := front(t, "1 nuke", "")
	s.Irradiate(200, "alaska", "bc", "yukon", "sask", "germany")
	near(t, guideOf(s, blue).Odds(t.Context(), s.Launch(1, "poland", "germany", "")).Risks, 0.9, 0, 0)
	near(t, guideOf(s, blue).Odds(t.Context(), s.Launch(1, "poland", "ukraine", "")).Risks, 0.9, 0, 0.09)
}

func TestAConventionalAttackWarnsOfRetaliation(t *testing.T) {
	s := front(t, "30 heavy-tank", "1 nuke")
	s.Irradiate(200, "alaska", "bc", "yukon", "sask", "ontario", "quebec")
	near(t, guideOf(s, blue).Odds(t.Context(), s.Attack("poland", "germany", "30 heavy-tank")).Risks, 0, 1, 0.9*0.15)
}
