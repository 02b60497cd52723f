package rulesets_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"regexp"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/internal/enginetest"
	"coldfront/engine/rulesets"
	"coldfront/engine/words"
)

// fault is one deliberate mistake in an otherwise sound rule set.
type fault string

const (
	none            fault = "none"
	offersTooMuch   fault = "offers an order out of turn"
	enablesTooMuch  fault = "enables a refused button"
	targetsTooMuch  fault = "lists a target out of reach"
	sellsTooMuch    fault = "overstates what the shop sells"
	viewAcceptsAll  fault = "has a view that accepts anything"
	refusalRolls    fault = "rolls a die on a refusal"
	panicsOnWild    fault = "panics on a huge number"
	loadRolls       fault = "loads other dice"
	cloneShares     fault = "has a clone that follows the original"
	viewFollows     fault = "has a view that follows the game"
	dropsOrderField fault = "loses a field of an order"
	dropsEventField fault = "loses a field of an event"
	undoesRolls     fault = "lets a roll be undone"
	ignoresSeed     fault = "seeds each game anew"
	leavesBlank     fault = "leaves a placeholder in a story"
	showsSecrets    fault = "shows a player the secrets"
	hintsAtSecrets  fault = "shows spectators a digit of the dice"
	holdsSecrets    fault = "keeps the secrets in a view's unexported field"
	waitsForNobody  fault = "waits for nobody"
	deskOffersJunk  fault = "offers a refused order after a click at a desk"
	repeatsField    fault = "gives two controls one field"
	counterSticks   fault = "has a counter that ignores its draft"
	deskIsDeadEnd   fault = "has a due desk without an answer"
	hintIsBlank     fault = "leaves a placeholder in a hint"
	namesNoIcon     fault = "names an icon that does not exist"
	forgetsRuleData fault = "saves without its rule data"
)

func TestTheSuiteFindsFaults(t *testing.T) {
	sound := open(t, rulesets.Default)
	for mistake, want := range map[fault]enginetest.Promise{
		none:            "",
		offersTooMuch:   enginetest.Offered,
		enablesTooMuch:  enginetest.Offered,
		targetsTooMuch:  enginetest.Offered,
		sellsTooMuch:    enginetest.Offered,
		viewAcceptsAll:  enginetest.Agreed,
		refusalRolls:    enginetest.Refused,
		panicsOnWild:    enginetest.Calm,
		loadRolls:       enginetest.Restored,
		cloneShares:     enginetest.Cloned,
		viewFollows:     enginetest.Immutable,
		dropsOrderField: enginetest.Encoded,
		dropsEventField: enginetest.Encoded,
		undoesRolls:     enginetest.Undoable,
		ignoresSeed:     enginetest.Repeatable,
		leavesBlank:     enginetest.Told,
		showsSecrets:    enginetest.Secret,
		hintsAtSecrets:  enginetest.Secret,
		holdsSecrets:    enginetest.Secret,
		waitsForNobody:  enginetest.Progress,
		deskOffersJunk:  enginetest.Offered,
		repeatsField:    enginetest.Usable,
		counterSticks:   enginetest.Usable,
		deskIsDeadEnd:   enginetest.Offered,
		hintIsBlank:     enginetest.Told,
		namesNoIcon:     enginetest.Told,
		forgetsRuleData: enginetest.Restored,
	} {
		t.Run(string(mistake), func(t *testing.T) {
			t.Parallel()
			rules := &faultyRules{RuleSet: sound, fault: mistake}
			reopen := func(id string, files fs.FS) (engine.RuleSet, error) {
				inner, err := rulesets.Open(id, files)
				return &faultyRules{RuleSet: inner, fault: mistake}, err
			}
			suite := enginetest.Suite{Rules: rules, Open: reopen, Dir: t.TempDir(), Art: assets.BuiltIn(), Steps: 60, Every: 2}
			_, err := suite.Play(engine.Setup{Players: engine.Seated(engine.Human, engine.Human, engine.Human), Seed: 1})
			var got enginetest.Promise
			if breach, ok := errors.AsType[*enginetest.Breach](err); ok {
				got = breach.Promise
			}
			if got != want {
				t.Errorf("want a breach of %q, got: %v", want, err)
			}
		})
	}
}

type faultyRules struct {
	engine.RuleSet
	fault fault
	games uint64
}

func (r *faultyRules) Data() map[string]string {
	if r.fault == forgetsRuleData {
		return nil
	}
	return r.RuleSet.Data()
}

func (r *faultyRules) New(setup engine.Setup) (engine.Game, engine.Result, error) {
	if r.games++; r.fault == ignoresSeed {
		setup.Seed += r.games
	}
	game, result, err := r.RuleSet.New(setup)
	return &faultyGame{game, r}, result, err
}

var diceState = regexp.MustCompile(`"dice":"\w+"`)

// rerolled returns a snapshot with dice in another state.
func rerolled(snapshot []byte) []byte {
	state, _ := dice.New(uint64(len(snapshot))).MarshalText()
	return diceState.ReplaceAll(snapshot, []byte(`"dice":"`+string(state)+`"`))
}

func (r *faultyRules) Load(snapshot []byte) (engine.Game, error) {
	if r.fault == loadRolls {
		snapshot = rerolled(snapshot)
	}
	game, err := r.RuleSet.Load(snapshot)
	return &faultyGame{game, r}, err
}

func (r *faultyRules) DecodeOrder(tagged engine.Tagged) (engine.Order, error) {
	if r.fault == dropsOrderField {
		tagged.Data = bytes.ReplaceAll(tagged.Data, []byte(`"fight_out"`), []byte(`"lost"`))
	}
	return r.RuleSet.DecodeOrder(tagged)
}

func (r *faultyRules) DecodeEvent(tagged engine.Tagged) (engine.Event, error) {
	if r.fault == dropsEventField {
		tagged.Data = bytes.ReplaceAll(tagged.Data, []byte(`"income"`), []byte(`"lost"`))
	}
	return r.RuleSet.DecodeEvent(tagged)
}

func (r *faultyRules) DecodeView(encoded []byte) (engine.View, error) {
	var outer struct {
		Inner json.RawMessage
		Shown string
	}
	if err := json.Unmarshal(encoded, &outer); err != nil {
		return nil, err
	}
	view, err := r.RuleSet.DecodeView(outer.Inner)
	return &faultyView{View: view, fault: r.fault, shown: outer.Shown}, err
}

func (r *faultyRules) Guide(view engine.View, names []string) engine.Guide {
	return faultyGuide{r.RuleSet.Guide(view.(*faultyView).View, names), r}
}

type faultyGame struct {
	engine.Game
	rules *faultyRules
}

func (g *faultyGame) Pending() []engine.Decision {
	if g.rules.fault == waitsForNobody && g.Status().Round > 1 {
		return nil
	}
	return g.Game.Pending()
}

func (g *faultyGame) Apply(seat engine.Seat, order engine.Order) (engine.Result, error) {
	before := g.Status()
	result, err := g.Game.Apply(seat, order)
	switch g.rules.fault {
	case refusalRolls:
		if err != nil {
			snapshot, _ := g.Snapshot()
			g.Game, _ = g.rules.RuleSet.Load(rerolled(snapshot))
		}
	case panicsOnWild:
		if encoded, _ := json.Marshal(order); regexp.MustCompile(`\d{19}`).Match(encoded) {
			panic("index out of range")
		}
	case undoesRolls:
		result.Undoable = err == nil && g.Status().Hour == before.Hour
	}
	return result, err
}

func (g *faultyGame) Clone() engine.Game {
	if g.rules.fault == cloneShares && g.Status().Round == 1 {
		return &echo{faultyGame{g.Game.Clone(), g.rules}, g}
	}
	return &faultyGame{g.Game.Clone(), g.rules}
}

// echo is a clone that shows what happens to its original, until it is played on.
type echo struct {
	faultyGame
	original *faultyGame
}

func (e *echo) Apply(seat engine.Seat, order engine.Order) (engine.Result, error) {
	e.original = &e.faultyGame
	return e.faultyGame.Apply(seat, order)
}

func (e *echo) Snapshot() ([]byte, error) { return e.original.Snapshot() }

func (g *faultyGame) View(seat engine.Seat) engine.View {
	view := &faultyView{View: g.Game.View(seat), fault: g.rules.fault}
	secret := func() string {
		snapshot, _ := g.Snapshot()
		return string(diceState.Find(snapshot))
	}
	switch {
	case view.fault == viewFollows && seat != engine.Neutral:
		view.follows = g.Game
	case view.fault == showsSecrets && seat != engine.Neutral:
		view.shown = secret()
	case view.fault == hintsAtSecrets:
		view.shown = secret()[30:31]
	case view.fault == holdsSecrets:
		view.held = secret()
	}
	return view
}

type faultyView struct {
	engine.View
	fault       fault
	shown, held string
	follows     engine.Game
}

func (v *faultyView) MarshalJSON() ([]byte, error) {
	inner := v.View
	if v.follows != nil {
		inner = v.follows.View(v.Seat())
	}
	return json.Marshal(struct {
		Inner engine.View
		Shown string
	}{inner, v.shown})
}

func (v *faultyView) Check(order engine.Order) error {
	if v.fault == viewAcceptsAll {
		return nil
	}
	return v.View.Check(order)
}

func (v *faultyView) Offers(d *dice.Dice) []engine.Order {
	offers := v.View.Offers(d)
	if v.fault == offersTooMuch && len(offers) == 0 {
		return []engine.Order{v.Pending()[0].Default}
	}
	return offers
}

type faultyGuide struct {
	engine.Guide
	rules *faultyRules
}

func (g faultyGuide) Choices() []engine.Action {
	choices := g.Guide.Choices()
	if g.rules.fault == enablesTooMuch && len(choices) > 0 {
		choices[0].Refusal = nil
	}
	return choices
}

func (g faultyGuide) Targets(from board.ID, force engine.Force) []engine.Target {
	targets := g.Guide.Targets(from, force)
	if g.rules.fault == targetsTooMuch && len(targets) > 0 {
		targets[0].ID = (from + 30) % board.ID(g.rules.Board().Len())
	}
	return targets
}

func (g faultyGuide) Shop(at board.ID, basket engine.Force) engine.Shop {
	shop := g.Guide.Shop(at, basket)
	if g.rules.fault == sellsTooMuch && len(shop.Wares) > 0 {
		shop.Wares[0].Most++
	}
	return shop
}

func (g faultyGuide) Tell(event engine.Event) engine.Story {
	story := g.Guide.Tell(event)
	if g.rules.fault == leavesBlank && story.Cue == engine.CueMove {
		story.Text = words.Join(" ", story.Text, words.N(1, "It takes {0} day.", "It takes {0} days to reach {1}."))
	}
	return story
}

func (g faultyGuide) Desks() []engine.Desk {
	desk := engine.Desk{ID: "desk", Icon: "factory", Label: words.Raw("Desk")}
	desk.Due = g.rules.fault == deskIsDeadEnd && len(g.Guide.Choices()) > 0
	if g.rules.fault == namesNoIcon {
		desk.Icon = "facotry"
	}
	return []engine.Desk{desk}
}

func (g faultyGuide) Sheet(_ engine.DeskID, draft engine.Draft) engine.Sheet {
	count := engine.Field{Name: "count"}
	counter := engine.Control{Shape: engine.Counter, Field: count, Value: draft.Number(count, 0), High: 9}
	closer := engine.Control{Field: engine.Field{Name: "close"}, Action: engine.Action{Label: words.Raw("Close")}, Closes: true}
	switch {
	case g.rules.fault == counterSticks:
		counter.Value = 0
	case g.rules.fault == repeatsField:
		closer.Field = count
	case g.rules.fault == deskOffersJunk && counter.Value > 0:
		closer.Order = junk{}
	}
	return engine.Sheet{Title: words.Raw("Desk"), Sections: []engine.Section{{Tools: []engine.Control{counter}}}, Buttons: []engine.Control{closer}}
}

type junk struct{}

func (junk) OrderKind() string { return "junk" }

func (g faultyGuide) Hints() []engine.Hint {
	if g.rules.fault == hintIsBlank {
		return []engine.Hint{{Key: "hint", Title: words.Raw("Hint"), Text: words.T("It takes {0} days.")}}
	}
	return nil
}
