// Package supply is the rule set Supply Lines: 2 to 6 players fight with named
// units that must be paid and repaired, and that grow into veterans.
package supply

import (
	"io/fs"

	"coldfront/engine"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/supply/internal/ai"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/guide"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/supply/internal/reference"
	"coldfront/engine/words"
)

// ID names the rule set on the command line and in saves.
const ID = "supply"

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
		Easy: ai.Easy, Normal: ai.Normal, Hard: ai.Hard,
		Private: func(kind string) bool { return !play.Public(kind) },
	}), nil
}

func info(*data.Rules) engine.Info {
	return engine.Info{
		ID: ID, Icon: "supply",
		Name:    words.T("Supply Lines"),
		Replies: true, CountsTurns: true,
		Summary:  words.T("Pay your units, repair them, and make them veterans."),
		MinSeats: play.MinSeats, MaxSeats: play.MaxSeats,
		Paces:   []engine.Pace{engine.Rounds},
		Options: play.OptionList(),
	}
}
