// Package coldwar is the rule set NATO vs. Warsaw: four powers fight the Cold
// War by land, sea and air, with influence, spies and nuclear missiles.
package coldwar

import (
	"io/fs"
	"maps"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/ai"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/guide"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/reference"
	"coldfront/engine/words"
)

// ID names the rule set on the command line and in saves.
const ID = "coldwar"

type ruleSet struct {
	engine.Reference
	rules *data.Rules
}

// Open reads the rule set's data from files laid out as in assets.
func Open(files fs.FS) (engine.RuleSet, error) {
	rules, err := data.Load(files)
	if err != nil {
		return nil, err
	}
	return ruleSet{reference.New(rules), rules}, nil
}

func (r ruleSet) Info() engine.Info {
	const blue, red, yellow, green = 0, 1, 2, 3
	return engine.Info{
		ID:       ID,
		Name:     words.T("NATO vs. Warsaw"),
		Summary:  words.T("Four powers fight the Cold War by land, sea and air."),
		Icon:     "coldwar",
		MinSeats: data.Powers, MaxSeats: data.Powers,
		Levels:  []engine.Level{engine.Easy, engine.Normal, engine.Hard},
		Paces:   []engine.Pace{engine.Rounds},
		Options: play.OptionList(),
		Replies: true,
		Roles: []engine.Role{
			{Name: data.PowerName(data.Warsaw), Colour: red, Note: words.T("no allies; makes the first attack")},
			{Name: data.PowerName(data.NATO), Colour: blue, Note: words.T("allied with the USA")},
			{Name: data.PowerName(data.China), Colour: yellow, Note: words.T("no allies; has a pact with WARSAW at first")},
			{Name: data.PowerName(data.USA), Colour: green, Note: words.T("allied with NATO")},
		},
	}
}

func (r ruleSet) Board() *board.Board { return r.rules.Board }

func (r ruleSet) Data() map[string]string { return maps.Clone(r.rules.Files) }

func (r ruleSet) New(setup engine.Setup) (engine.Game, engine.Result, error) {
	if err := r.Info().Check(setup); err != nil {
		return nil, engine.Result{}, err
	}
	game, result, err := play.New(r.rules, setup)
	if err != nil {
		return nil, engine.Result{}, err
	}
	return game, result, nil
}

func (r ruleSet) Load(snapshot []byte) (engine.Game, error) {
	game, err := play.Load(r.rules, snapshot)
	if err != nil {
		return nil, err
	}
	return game, nil
}

func (r ruleSet) DecodeOrder(tagged engine.Tagged) (engine.Order, error) {
	return play.DecodeOrder(tagged)
}

func (r ruleSet) DecodeEvent(tagged engine.Tagged) (engine.Event, error) {
	return play.DecodeEvent(r.rules, tagged)
}

func (r ruleSet) DecodeView(encoded []byte) (engine.View, error) {
	view, err := play.DecodeView(r.rules, encoded)
	if err != nil {
		return nil, err
	}
	return view, nil
}

func (ruleSet) Guide(view engine.View, names []string) engine.Guide {
	return guide.New(view.(*play.View), names)
}

func (ruleSet) Computer(level engine.Level, seed uint64) (engine.Computer, error) {
	switch level {
	case engine.Passive:
		return engine.Sleeper{}, nil
	case engine.Easy:
		return ai.Easy(seed), nil
	case engine.Normal:
		return ai.Normal(seed), nil
	case engine.Hard:
		return ai.Hard(seed), nil
	default:
		return nil, words.Errorf("NATO vs. Warsaw has no computer player “{0}”.", words.Raw(string(level)))
	}
}

// Rescue builds a game from a view, with new dice. A SEAL that the view does not show is lost.
func (ruleSet) Rescue(view engine.View, seed uint64) engine.Game {
	return play.Rescue(view.(*play.View), seed)
}

// Private reports whether events of a kind may be kept from some seats: standing orders, and all that can tell of the SEAL.
func (ruleSet) Private(kind string) bool { return play.Private(kind) }
