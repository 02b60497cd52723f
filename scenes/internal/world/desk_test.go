package world

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/match"
	"coldfront/engine/words"
	"coldfront/game/ui"
)

// staged is a rule set whose guide has panels that the test can change.
type staged struct {
	engine.RuleSet
	clerk *stagedGuide
}

type stagedGuide struct {
	engine.Guide
	desks   []engine.Desk
	choices []engine.Action
}

type note int

func (note) OrderKind() string { return "note" }

var amount = engine.Field{Name: "amount"}

func (s staged) Guide(view engine.View, names []string) engine.Guide {
	s.clerk.Guide = s.RuleSet.Guide(view, names)
	return s.clerk
}

func (g *stagedGuide) Desks() []engine.Desk     { return g.desks }
func (g *stagedGuide) Choices() []engine.Action { return g.choices }
func (*stagedGuide) Idle() engine.Idle          { return engine.Idle{} }

func (*stagedGuide) Hints() []engine.Hint {
	return []engine.Hint{{Key: "a", Title: words.Raw("A")}, {Key: "ab", Title: words.Raw("B")}, {Key: "c", Title: words.Raw("C")}}
}

func (*stagedGuide) Sheet(_ engine.DeskID, draft engine.Draft) engine.Sheet {
	n := draft.Number(amount, 0)
	return engine.Sheet{
		Title: words.Raw("Pay"), Sites: []engine.Target{{ID: 4}, {ID: 5, Hostile: true}},
		Sections: []engine.Section{{Tools: []engine.Control{{Shape: engine.Counter, Field: amount, Value: n, High: 9}}}},
		Buttons:  []engine.Control{{Field: engine.Field{Name: "pay"}, Action: engine.Action{Label: words.Raw("Pay"), Order: note(n)}}},
	}
}

func stage(t *testing.T, choices ...engine.Action) *rig {
	t.Helper()
	r := newRig(t, "conquest")
	desks := []engine.Desk{{ID: "pay", Label: words.Raw("Pay"), Due: true}, {ID: "other", Label: words.Raw("Other")}}
	r.rules = staged{r.rules, &stagedGuide{desks: desks, choices: choices}}
	r.sit()
	return r
}

func TestADueDeskOpensOnceAndKeepsItsDraft(t *testing.T) {
	r := stage(t)
	r.press("sheet/amount/0/more")
	if r.press("sheet/close"); r.has("sheet/close") {
		t.Fatal("the desk opened again by itself")
	}
	r.press("turn")
	r.click(9)
	r.click(5)
	if h := r.highlights(); h.Selected != 5 || !slices.Equal(h.Moves, []int{4}) || !slices.Equal(h.Attacks, []int{5}) {
		t.Errorf("after a click beside the sites and one on a site, the map marks %+v", h)
	}
	if r.press("sheet/pay/0"); !slices.Equal(r.given, []engine.Order{note(1)}) {
		t.Errorf("the orders were %v, want the amount from before the desk was closed", r.given)
	}
	if r.tick(ui.Input{Keys: []ebiten.Key{ebiten.KeyF4}}); !r.office.shows("other") {
		t.Error("F4 did not open the second desk")
	}
}

func TestTheMainButtonDoesNotDropADraft(t *testing.T) {
	r := stage(t, engine.Action{Label: words.Raw("Pay"), Order: note(-1)}, engine.Action{Label: words.Raw("Pass"), Order: note(-2)})
	r.press("sheet/amount/0/more")
	r.press("turn")
	r.press("sheet/amount/0/more")
	r.press("sheet/close")
	if r.press("turn"); !r.doubting {
		t.Error("it did not ask about the draft of the closed desk")
	}
	r.press("turn")
	r.press("choice/1")
	if want := []engine.Order{note(1), note(-1), note(-2)}; !slices.Equal(r.given, want) {
		t.Errorf("the orders were %v, want %v", r.given, want)
	}
}

func TestAWarningHoldsAChoiceBack(t *testing.T) {
	war := engine.Action{Label: words.Raw("War"), Order: note(1), Warning: words.Raw("This starts a war.")}
	r := stage(t, war, war)
	r.press("turn")
	if r.press("choice/1"); len(r.given) > 0 {
		t.Errorf("%v were given without asking", r.given)
	}
}

func TestHintsAreReadOnce(t *testing.T) {
	r := stage(t)
	r.press("hint/close")
	r.press("hint/close")
	r.press("hint/off")
	if s := r.shell.Settings; s.HintsRead != "conquest/a,conquest/ab" || s.HasRead("supply", "a") || r.has("hint/close") {
		t.Errorf("the settings hold %q, and a hint shows: %v", s.HintsRead, r.has("hint/close"))
	}
}

func TestWhichRulesConcernASeat(t *testing.T) {
	for _, c := range []struct {
		story engine.Story
		want  bool
	}{
		{engine.Story{Cue: engine.CueRule, Actor: 1, Subject: 2}, true},
		{engine.Story{Cue: engine.CueRule, Actor: 2, Subject: 1}, false},
		{engine.Story{Cue: engine.CueRule, Actor: 2, Subject: 1, Weight: engine.Personal}, true},
		{engine.Story{Cue: engine.CueRule, Actor: 2, Subject: 3, Weight: engine.Personal}, false},
		{engine.Story{Cue: engine.CueRule, Actor: 2, Subject: 3, Weight: engine.Headline}, true},
		{engine.Story{Cue: engine.CueBuild, Actor: 1, Throws: make([]engine.Throw, 1)}, true},
		{engine.Story{Cue: engine.CueMove, Actor: 1, To: board.None, Weight: engine.Headline}, false},
	} {
		if got := concerns(c.story, 1); got != c.want {
			t.Errorf("%+v concerns seat 1: %v", c.story, got)
		}
	}
}

// In Supply Lines others attack between a seat's paying and its own moves.
func TestLossesAreToldOverAnOpenDesk(t *testing.T) {
	r := newRig(t, "supply")
	r.sit()
	computers, lost := map[engine.Seat]engine.Computer{}, false
	for step := 0; step < 2000 && len(r.game.Pending()) > 0; step++ {
		seat := r.game.Pending()[0].Seat
		if computers[seat] == nil {
			computers[seat] = must(r.rules.Computer(engine.Normal, 1))
		}
		order := computers[seat].Decide(r.game.View(seat))
		if seat == r.seat {
			order = r.game.Pending()[0].Default
		}
		update := match.Update{}
		for _, notice := range must(r.game.Apply(seat, order)).Notices {
			if notice.To.Has(r.seat) {
				update.Events = append(update.Events, notice.Event)
			}
		}
		update.View = r.game.View(r.seat)
		r.updates, r.playback.skipping = []match.Update{update}, true
		r.openDesk("standing")
		r.play()
		r.report, r.staging.battles.queue = nil, nil
		for _, event := range update.Events {
			switch story := r.table.Guide().Tell(event); {
			case story.Cue == engine.CueCapture && story.Subject == r.seat:
				lost = true
			case story.Cue == engine.CueTurnEnd && story.Actor == r.seat, story.Cue == engine.CueWeather:
				lost = false
			case story.Cue == engine.CueTurn && story.Actor == r.seat && lost:
				if r.tick(ui.Input{}); !r.has("news/close") || len(r.news.Losses) == 0 {
					t.Fatal("the seat's moves begin without a word of what it has lost")
				}
				return
			}
		}
	}
	t.Fatal("the seat lost nothing between paying and moving")
}

func TestOnlyTheGivenOrdersOddsOpenItsBattle(t *testing.T) {
	r := newRig(t, "supply")
	r.sit()
	order, view := r.game.Pending()[0].Default, r.table.View()
	r.table.Submit(order)
	r.tick(ui.Input{})
	odds := engine.Odds{Chances: []engine.Chance{{P: 0.5}}}
	for _, c := range []struct {
		name    string
		preview preview
		want    int
	}{
		{"the order that was given", preview{view: view, order: order, odds: odds, fresh: true}, 1},
		{"another order", preview{view: view, order: r.table.Guide().Resign().Order, odds: odds, fresh: true}, 0},
		{"the same order at another time", preview{view: r.game.View(r.seat), order: order, odds: odds, fresh: true}, 0},
	} {
		if got := len(c.preview.ofGiven(r.table).Chances); got != c.want {
			t.Errorf("%s gives %d chances, want %d", c.name, got, c.want)
		}
	}
}

func TestADueDeskOpensBesideAdvice(t *testing.T) {
	r := newRig(t, "supply")
	r.sit()
	r.toggleAdvice()
	r.office.called = call{}
	if r.tick(ui.Input{}); !r.office.shows("muster") || r.counsel == nil {
		t.Error("the desk and the advice are not both open")
	}
}
