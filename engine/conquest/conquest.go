// Package conquest is Cold Front's main rule set: 2 to 8 players conquer a
// world of barbarians and each other, from chariots to nuclear war.
package conquest

import (
	"io/fs"
	"maps"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/guide"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/words"
)

// ID names the rule set on the command line and in saves.
const ID = "conquest"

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
	return ruleSet{Reference: newReference(rules), rules: rules}, nil
}

func (r ruleSet) Info() engine.Info {
	return engine.Info{
		ID:       ID,
		Name:     words.T("Conquest"),
		Icon:     "conquest",
		Summary:  words.T("Take the world, from chariots to nuclear winter."),
		MinSeats: 2, MaxSeats: engine.MaxSeats,
		Levels:   levels,
		Paces:    []engine.Pace{engine.Rounds, engine.Live},
		Options:  play.OptionList(r.rules),
		Tutorial: guide.Tutorial(r.rules),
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

func (r ruleSet) Guide(view engine.View, names []string) engine.Guide {
	return guide.New(view.(*play.View), names)
}
