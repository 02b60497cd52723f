// Package supply is the rule set Supply Lines: 2 to 6 players fight with named
// units that must be paid and repaired, and that grow into veterans.
package supply

import (
	"io/fs"
	"maps"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/ai"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/guide"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/supply/internal/reference"
	"coldfront/engine/words"
)

// ID names the rule set on the command line and in saves.
const ID = "supply"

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

func (ruleSet) Info() engine.Info {
	return engine.Info{
		ID: ID, Icon: "supply",
		Name:    words.T("Supply Lines"),
		Replies: true, CountsTurns: true,
		Summary:  words.T("Pay your units, repair them, and make them veterans."),
		MinSeats: play.MinSeats, MaxSeats: play.MaxSeats,
		Levels:  []engine.Level{engine.Easy, engine.Normal, engine.Hard},
		Paces:   []engine.Pace{engine.Rounds},
		Options: play.OptionList(),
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

func (ruleSet) DecodeOrder(tagged engine.Tagged) (engine.Order, error) {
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
		return nil, words.Errorf("Supply Lines has no computer player “{0}”.", words.Raw(string(level)))
	}
}

// Rescue implements engine.Rescuer.
func (ruleSet) Rescue(view engine.View, seed uint64) engine.Game {
	return play.Rescue(view.(*play.View), seed)
}

// Private implements engine.Rescuer.
func (ruleSet) Private(kind string) bool { return !play.Public(kind) }
