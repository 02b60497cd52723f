package guide

import (
	"coldfront/engine"
	"coldfront/engine/words"
)

func (g *guide) LastCall() engine.Fact {
	if g.view.Turn != g.view.Options.TurnLimit {
		return engine.Fact{}
	}
	return engine.Fact{Label: words.T("The last turn"), Help: words.T("When turn {0} ends, the player with the most income wins.", words.Int(g.view.Turn))}
}
