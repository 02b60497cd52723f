package guide

import (
	"strconv"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/words"
)

const (
	// tutorialSeed starts the learner in the open, with weak neighbours and the rival far away.
	tutorialSeed = 3
	tutorialGoal = 5
)

// Tutorial is a short real game, won by taking a few countries from the barbarians.
func Tutorial(r *data.Rules) *engine.Tutorial {
	return &engine.Tutorial{
		Setup: engine.Setup{
			Players: engine.Seated(engine.Human, engine.Passive), Seed: tutorialSeed,
			Options: engine.Options{"tech": "2", "resources": "high", "units": "high", "victory": "countries", "hold": strconv.Itoa(tutorialGoal)},
		},
		Lessons: []engine.Lesson{{
			Goal: engine.GoalAttack, Title: words.T("Your first battle"),
			Text: words.T("The blue country is yours, and barbarians hold the uncoloured ones. Point at a neighbour to see your chances."),
		}, {
			Goal: engine.GoalBuy, Title: words.T("Raise an army"),
			Text: words.T("Countries yield resources, which buy units. A factory takes any number of them. Rifles attack well, pistols defend, and scientists research better units."),
		}, {
			Goal: engine.GoalEndTurn, Title: words.T("End your turn"),
			Text: words.T("Most units act once a turn, and new ones wait for the next. Then the others play, though in this game your rival sleeps, and you collect your income."),
		}, {
			Goal: engine.GoalForecast, Title: words.T("Mind the weather"),
			Text: words.T("Rain cuts an attack to {0}%, and snow to {1}%. Hills, forests and mountains cut it further. A forecast tells you when to strike.",
				words.Int(r.Battle.Weather.Rain), words.Int(r.Battle.Weather.Snow)),
		}, {
			Goal: engine.GoalMove, Title: words.T("Bring up reserves"),
			Text: words.T("Units move through your own countries, one border a turn. A move can be undone."),
		}, {
			Goal: engine.GoalWin, Title: words.T("Take the lead"),
			Text: words.T("Hold {0} countries to win this game. An attack lasts {1} rounds at most, so strike with plenty. In any game, the light bulb gives advice.", words.Int(tutorialGoal), words.Int(r.Battle.Rounds)),
		}},
	}
}
