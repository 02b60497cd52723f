package play

import (
	"strconv"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/words"
)

// Victory is the way a game is won, besides being the last player left.
type Victory string

// The victory conditions.
const (
	LastStanding  Victory = "last"
	HoldCountries Victory = "countries"
	MostResources Victory = "resources"
)

// Options are a game's settings. Their defaults make the standard game.
type Options struct {
	Pace      engine.Pace `json:"pace"`
	Countries int         `json:"countries"` // for each player
	Resources data.Amount `json:"resources"`
	Units     data.Amount `json:"units"`
	Tech      int         `json:"tech"`
	Pick      bool        `json:"pick,omitempty"`
	Blitz     bool        `json:"blitz,omitempty"`
	Victory   Victory     `json:"victory"`
	Goal      int         `json:"goal,omitempty"` // countries or days
}

const mostDays = 200

// OptionList describes the options for the New game screen.
func OptionList(r *data.Rules) []engine.Option {
	amounts := []engine.Choice{{Value: "low", Label: words.T("Low")}, {Value: "medium", Label: words.T("Medium")}, {Value: "high", Label: words.T("High")}}
	countries := r.Board.Len()
	return []engine.Option{
		{
			Key: "countries", Label: words.T("Countries each"), Default: "1", Choices: rulekit.Numbers(1, countries/2),
			Help: words.T("How many countries every player starts with. The first has a factory."),
		},
		{
			Key: "starts", Label: words.T("Starting countries"), Default: "draw",
			Choices: []engine.Choice{{Value: "draw", Label: words.T("Drawn")}, {Value: "pick", Label: words.T("Picked")}},
			Help:    words.T("Drawn starts lie well apart. Otherwise players take turns to pick theirs."),
		},
		{
			Key: "resources", Label: words.T("Resources"), Default: "medium", Choices: amounts,
			Help: words.T("How much every country yields."),
		},
		{
			Key: "units", Label: words.T("Starting units"), Default: "medium", Choices: amounts,
			Help: words.T("The size of the army in each starting country. Poorer countries get more."),
		},
		{
			Key: "tech", Label: words.T("Starting tech"), Default: "1", Choices: rulekit.Numbers(1, r.TopTech()),
			Help: words.T("It also sets what the first armies and the barbarians are made of."),
		},
		{
			Key: "attacks", Label: words.T("Attacks"), Default: "siege",
			Choices: []engine.Choice{{Value: "siege", Label: words.T("Siege")}, {Value: "blitz", Label: words.T("Blitz")}},
			Help:    words.T("A siege attack lasts at most {0} rounds. Blitz lifts the limit, for shorter games.", words.Int(r.Battle.Rounds)),
		},
		{
			Key: "victory", Label: words.T("Victory"), Default: string(LastStanding),
			Choices: []engine.Choice{
				{Value: string(LastStanding), Label: words.T("Last player")},
				{Value: string(HoldCountries), Label: words.T("Hold countries")},
				{Value: string(MostResources), Label: words.T("Most resources")},
			},
			Help: words.T("The last player left always wins. The other conditions can end the game sooner."),
		},
		{
			Key: "hold", Label: words.T("Countries to hold"), Default: strconv.Itoa(countries/2 + 1), Choices: rulekit.Numbers(2, countries),
			Help:    words.T("The first player to hold this many countries wins."),
			WhenKey: "victory", WhenValue: string(HoldCountries),
		},
		{
			Key: "days", Label: words.T("Days to play"), Default: "30", Choices: rulekit.Numbers(1, mostDays),
			Help:    words.T("After this many days, the player whose countries yield the most wins."),
			WhenKey: "victory", WhenValue: string(MostResources),
		},
	}
}

func parseOptions(r *data.Rules, setup engine.Setup) (Options, error) {
	chosen, err := setup.Options.Resolve(OptionList(r))
	if err != nil {
		return Options{}, err
	}
	// Resolve has matched every value to one of the choices.
	number := func(key string) int {
		n, _ := strconv.Atoi(chosen[key])
		return n
	}
	amounts := map[string]data.Amount{"low": data.Low, "medium": data.Medium, "high": data.High}
	o := Options{
		Pace: engine.Rounds, Countries: number("countries"), Tech: number("tech"),
		Resources: amounts[chosen["resources"]], Units: amounts[chosen["units"]],
		Pick: chosen["starts"] == "pick", Blitz: chosen["attacks"] == "blitz", Victory: Victory(chosen["victory"]),
	}
	if setup.Pace == engine.Live {
		o.Pace = engine.Live
	}
	if players := len(setup.Players); players > r.Board.Len() {
		return Options{}, words.Errorf("The map has only {0} countries, which is too few for {1} players.", words.Int(r.Board.Len()), words.Int(players))
	} else if o.Countries*players > r.Board.Len() {
		return Options{}, words.Errorf("The map has {0} countries, so {1} players can start with at most {2} each.",
			words.Int(r.Board.Len()), words.Int(players), words.Int(r.Board.Len()/players))
	}
	switch o.Victory {
	case HoldCountries:
		if o.Goal = number("hold"); o.Goal <= o.Countries {
			return Options{}, words.Errorf("Countries to hold must be more than the {0} that each player starts with.", words.Int(o.Countries))
		}
	case MostResources:
		o.Goal = number("days")
	case LastStanding:
	}
	return o, nil
}
