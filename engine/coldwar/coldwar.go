// Package coldwar is the rule set NATO vs. Warsaw: four powers fight the Cold
// War by land, sea and air, with influence, spies and nuclear missiles.
package coldwar

import (
	"io/fs"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/ai"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/guide"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/reference"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/words"
)

// ID names the rule set on the command line and in saves.
const ID = "coldwar"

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
		Private: play.Private,
	}), nil
}

func info(*data.Rules) engine.Info {
	const blue, red, yellow, green = 0, 1, 2, 3
	return engine.Info{
		ID:       ID,
		Name:     words.T("NATO vs. Warsaw"),
		Summary:  words.T("Four powers fight the Cold War by land, sea and air."),
		Icon:     "coldwar",
		MinSeats: data.Powers, MaxSeats: data.Powers,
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
