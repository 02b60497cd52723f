package guide

import (
	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

func (g *guide) Hints() []engine.Hint {
	if !g.free() {
		return nil
	}
	var hints guidekit.Hints
	turns := g.player().Turns
	hints.Add(true, "attack", words.T("Take your neighbours"),
		words.T("Barbarians hold the uncoloured countries. Click one of yours, point at a neighbour to see your chances, and click it to attack."))
	hints.Add(true, "buy", words.T("Raise an army"),
		words.T("Select a country of yours and click Buy units. A factory takes any number of them. New units wait for your next turn."))
	hints.Add(turns > 1, "weather", words.T("Mind the weather"),
		words.T("Rain cuts an attack to {0}%, and snow to {1}%. Double-click a country for its forecast.",
			words.Int(g.rules.Battle.Weather.Rain), words.Int(g.rules.Battle.Weather.Snow)))
	hints.Add(turns > 2 && g.player().Tech < g.rules.TopTech(), "research", words.T("Research wins long games"),
		words.T("Buy scientists, and keep them behind the front. Their advances raise your tech level, which brings better units."))
	hints.Add(turns > 3, "advice", words.T("Ask for advice"),
		words.T("The light bulb says what the hard computer player would do in your place, and why."))
	return hints
}
