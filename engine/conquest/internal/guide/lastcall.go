package guide

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/words"
)

func (g *guide) LastCall() engine.Fact {
	if g.view.Options.Victory != play.MostResources || g.view.Status().Round != g.view.Options.Goal {
		return engine.Fact{}
	}
	return engine.Fact{Label: words.T("The last day"), Help: words.T("When day {0} ends, the player whose countries yield the most wins.", words.Int(g.view.Options.Goal))}
}
