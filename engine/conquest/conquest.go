// Package conquest is Cold Front's main rule set: 2 to 8 players conquer a
// world of barbarians and each other, from chariots to nuclear war.
package conquest

import (
	"io/fs"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/ai"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/guide"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/reference"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/words"
)

// ID names the rule set on the command line and in saves.
const ID = "conquest"

// Open reads the rule set's data from files laid out as in assets.
func Open(files fs.FS) (engine.RuleSet, error) {
	rules, err := data.Load(files)
	if err != nil {
		return nil, err
	}
	return rulekit.Assemble(rulekit.Parts[*data.Rules, *play.Game, *play.View]{
		Rules: rules, Board: rules.Board, Files: rules.Files,
		Info: info, Reference: reference.New(rules), Guide: guide.New,
		New: play.New, Load: play.Load, Rescue: play.Rescue,
		DecodeOrder: play.DecodeOrder, DecodeEvent: play.DecodeEvent, DecodeView: play.DecodeView,
		Easy:   func(uint64) engine.Computer { return ai.Easy() },
		Normal: ai.Normal, Hard: ai.Hard,
		Private: func(kind string) bool { return kind == play.MarchBroken{}.EventKind() },
	}), nil
}

func info(rules *data.Rules) engine.Info {
	return engine.Info{
		ID:       ID,
		Name:     words.T("Conquest"),
		Icon:     "conquest",
		Summary:  words.T("Take the world, from chariots to nuclear winter."),
		MinSeats: 2, MaxSeats: engine.MaxSeats,
		Paces:    []engine.Pace{engine.Rounds, engine.Live},
		Options:  play.OptionList(rules),
		Tutorial: guide.Tutorial(rules),
	}
}
