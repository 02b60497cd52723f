package conquest

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
)

// Rescue builds a game from a view, with the secrets drawn anew from a seed.
// All else in Conquest is public, but for the other seats' marches, which halt.
func (ruleSet) Rescue(view engine.View, seed uint64) engine.Game {
	return play.Rescue(view.(*play.View), seed)
}

// Private reports whether events of a kind are for one seat alone.
func (ruleSet) Private(kind string) bool { return kind == play.MarchBroken{}.EventKind() }
