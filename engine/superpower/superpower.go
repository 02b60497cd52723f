// Package superpower is the rule set Superpower: 2 to 6 players trade resources
// and fight with dice, among warlords and pirates.
package superpower

import (
	"io/fs"

	"coldfront/engine"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/superpower/internal/ai"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/guide"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/superpower/internal/reference"
	"coldfront/engine/words"
)

// ID names the rule set on the command line and in saves.
const ID = "superpower"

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
		Easy: ai.Easy, Normal: ai.Normal,
		Hard:    func(seed uint64) engine.Computer { return ai.Hard(seed) },
		Private: func(string) bool { return false },
	}), nil
}

func info(rules *data.Rules) engine.Info {
	return engine.Info{
		ID: ID, Icon: "superpower",
		Name:        words.T("Superpower"),
		Summary:     words.T("Trade oil, grain and minerals, and roll for the world."),
		CountsTurns: true, MinSeats: play.MinSeats, MaxSeats: len(rules.Powers),
		Paces:   []engine.Pace{engine.Rounds},
		Options: play.OptionList(),
	}
}
