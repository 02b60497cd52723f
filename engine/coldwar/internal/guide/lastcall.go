package guide

import (
	"coldfront/engine"
	"coldfront/engine/words"
)

func (g *guide) LastCall() engine.Fact {
	if g.view.Round != g.view.Limit {
		return engine.Fact{}
	}
	return engine.Fact{Label: words.T("The last round"), Help: words.T("When round {0} ends, the power whose income has grown most wins.", words.Int(g.view.Round))}
}
