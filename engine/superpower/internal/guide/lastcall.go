package guide

import (
	"coldfront/engine"
	"coldfront/engine/words"
)

func (g *guide) LastCall() engine.Fact {
	if g.view.Round != g.view.Limit {
		return engine.Fact{}
	}
	return engine.Fact{Label: words.T("The last turn"), Help: words.T("When turn {0} ends, the player with the highest net worth wins.", words.Int(g.view.Round))}
}
