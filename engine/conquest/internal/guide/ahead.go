package guide

import "coldfront/engine"

// Ahead implements engine.Planner.
func (g *guide) Ahead() engine.Guide {
	if ahead := g.view.Ahead(); ahead != nil {
		return New(ahead, g.names)
	}
	return nil
}
