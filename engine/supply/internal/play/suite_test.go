package play_test

import (
	"flag"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/enginetest"
	"coldfront/engine/supply/internal/ai"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

var (
	suiteSeed  = flag.Uint64("suite.seed", 1, "seed of the random-play suite")
	suiteSteps = flag.Int("suite.steps", 250, "most steps in each of its games")
)

// adapter lets the shared suite play the rules without a screen's guide or a reference.
type adapter struct {
	engine.Reference
	rules *data.Rules
}

func open(_ string, files fs.FS) (engine.RuleSet, error) {
	rules, err := data.Load(files)
	return adapter{rules: rules}, err
}

func (adapter) Info() engine.Info {
	return engine.Info{
		ID: "supply", MinSeats: play.MinSeats, MaxSeats: play.MaxSeats, Options: play.OptionList(),
		Levels: []engine.Level{engine.Easy, engine.Normal}, Paces: []engine.Pace{engine.Rounds},
	}
}

func (a adapter) Board() *board.Board     { return a.rules.Board }
func (a adapter) Data() map[string]string { return a.rules.Files }

func (a adapter) New(s engine.Setup) (engine.Game, engine.Result, error) { return play.New(a.rules, s) }
func (a adapter) Load(b []byte) (engine.Game, error)                     { return play.Load(a.rules, b) }
func (a adapter) DecodeView(b []byte) (engine.View, error)               { return play.DecodeView(a.rules, b) }
func (adapter) DecodeOrder(t engine.Tagged) (engine.Order, error)        { return play.DecodeOrder(t) }
func (a adapter) DecodeEvent(t engine.Tagged) (engine.Event, error) {
	return play.DecodeEvent(a.rules, t)
}

func (adapter) Computer(level engine.Level, seed uint64) (engine.Computer, error) {
	if level == engine.Easy {
		return ai.Easy(seed), nil
	}
	return ai.Normal(seed), nil
}

func (adapter) Guide(view engine.View, _ []string) engine.Guide { return mute{view: view} }

// mute offers nothing but resigning, so the suite's checks of a guide have nothing to look at.
type mute struct {
	engine.Guide
	view engine.View
}

func (m mute) Resign() engine.Action {
	return engine.Action{Order: play.Resign{}, Refusal: m.view.Check(play.Resign{})}
}

func (mute) Clock() (_, _ words.Text)                       { return }
func (mute) Desks() []engine.Desk                           { return nil }
func (mute) Phases() []engine.Phase                         { return nil }
func (mute) Hints() []engine.Hint                           { return nil }
func (mute) Gauges() []engine.Gauge                         { return nil }
func (mute) Idle() (_ engine.Idle)                          { return }
func (mute) Engagement() *engine.Engagement                 { return nil }
func (mute) Standing(engine.Seat) (_ engine.Standing)       { return }
func (mute) Choices() []engine.Action                       { return nil }
func (mute) Petitions() []engine.Petition                   { return nil }
func (mute) Territory(board.ID) (_ engine.Territory)        { return }
func (mute) Card(board.ID) (_ engine.Card)                  { return }
func (mute) Forecast(board.ID) (_ engine.Forecast)          { return }
func (mute) Targets(board.ID, engine.Force) []engine.Target { return nil }
func (mute) Tell(engine.Event) engine.Story                 { return engine.Story{Text: words.Raw("-")} }
func (m mute) Shop(board.ID, engine.Force) engine.Shop      { return engine.Shop{Buy: m.Resign()} }

func TestRandomPlay(t *testing.T) {
	rules, err := open("", assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	setups, err := enginetest.Setups(rules, *suiteSeed)
	if err != nil {
		t.Fatal(err)
	}
	missing := map[string]bool{}
	for kind := range strings.FieldsSeq(`muster recruit fortify buy_air promote found supply move attack defend share end_turn rename stand resign
		mustered raised turn_began received fortified air_bought promoted founded paid moves_began moved attacked fought damaged
		fell_back battle_ended renamed standing_set went_out game_ended`) {
		missing[kind] = true
	}
	run := func(setup engine.Setup, steps int) {
		suite := enginetest.Suite{Rules: rules, Open: open, Dir: t.TempDir(), Steps: steps, Every: 50}
		coverage, err := suite.Play(setup)
		if err != nil {
			t.Fatalf("%+v: %v", setup, err)
		}
		maps.DeleteFunc(missing, func(kind string, _ bool) bool { return coverage.Orders[kind]+coverage.Events[kind] > 0 })
	}
	for _, setup := range setups {
		run(setup, *suiteSteps)
	}
	// Random players seldom meet or live to be veterans, so these games have computers and quick promotions.
	experience := &rules.(adapter).rules.Experience
	experience.Promotion, experience.Founding = 1, 1
	for game := uint64(0); game < 20 && (game < 2 || len(missing) > 0); game++ {
		run(engine.Setup{Players: engine.Seated(engine.Human, engine.Normal, engine.Human, engine.Easy, engine.Normal), Seed: *suiteSeed*20 + game}, 3**suiteSteps)
	}
	if len(missing) > 0 {
		t.Errorf("no game saw %v", slices.Sorted(maps.Keys(missing)))
	}
}
