package ai_test

import (
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

var deedNames = []string{"crossings", "landings", "courtships", "research", "spies", "missiles"}

// deeds counts what the computers of a game have done.
type deeds struct {
	counts map[string]int
	// american holds the troops that have gone aboard in North America.
	american map[play.UnitID]bool
}

// note takes in some events. A crossing is a unit from North America that lands
// on the mainland of the Old World, and a landing one that storms a coast.
func (d *deeds) note(r *data.Rules, events []engine.Event) {
	for _, event := range events {
		switch e := event.(type) {
		case play.Moved:
			from, to := e.Path[0], e.Path[len(e.Path)-1]
			for _, u := range e.Units {
				if e.Way == play.Embark {
					d.american[u.ID] = r.Tagged(from, data.NorthAmerica)
				}
				if e.Way == play.Unload && e.Attack {
					d.counts["landings"]++
				}
				if e.Way == play.Unload && d.american[u.ID] && !r.Tagged(to, data.WesternHemisphere) && len(r.LandsBy(to)) > 0 {
					d.counts["crossings"]++
				}
			}
		case play.Courted:
			d.counts["courtships"]++
		case play.Researched:
			d.counts["research"]++
		case play.Spied:
			d.counts["spies"]++
		case play.Launched:
			if e.Rule == 0 {
				d.counts["missiles"]++
			}
		}
	}
}

func TestEveryLevelUsesTheWholeGame(t *testing.T) {
	const games, rounds = 5, 40
	// Missiles are rare. These games have one early, which keeps the test quick.
	first := map[engine.Level]uint64{engine.Easy: 37, engine.Normal: 3, engine.Hard: 1}
	r := rules(t)
	for _, level := range levels {
		d := deeds{counts: map[string]int{}}
		undone := func() bool {
			return slices.ContainsFunc(deedNames, func(name string) bool { return d.counts[name] == 0 })
		}
		for seed := range uint64(games) {
			d.american = map[play.UnitID]bool{}
			for tb := start(t, r, level, first[level]+seed); undone() && tb.Outcome == nil && tb.Round <= rounds; {
				d.note(r, tb.turn(t))
			}
		}
		if undone() {
			t.Errorf("in %d games %s did only %v of %v", games, level, d.counts, deedNames)
		}
	}
}
