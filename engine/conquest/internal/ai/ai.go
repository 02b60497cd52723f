// Package ai holds Conquest's computer players, which docs/computer-players.md
// describes.
//
// A player keeps no plan. Each order follows from its seed and the view alone,
// in whole numbers, so a reloaded game plays on the same on every platform.
// Within a turn every order spends resources or move points, so turns end.
package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// style is what sets one level of player apart from another.
type style interface {
	pick(*play.View) board.ID
	fightsOn(*play.View, *play.Battle) engine.Order
	// act returns the next order of a turn, or nil to end it.
	act(*play.View) engine.Order
}

type computer struct{ style }

// Decide implements engine.Computer.
func (c computer) Decide(view engine.View) engine.Order {
	v := view.(*play.View)
	switch player := &v.Players[v.Viewer]; {
	case v.Picking:
		return play.Pick{Country: c.pick(v)}
	case player.Battle != nil:
		return c.fightsOn(v, player.Battle)
	case !player.InTurn:
		return play.BeginTurn{}
	}
	if order := c.act(v); order != nil {
		return order
	}
	return play.EndTurn{}
}

// noUnit stands where the rules offer no unit for a job.
const noUnit engine.UnitID = -1

// cheapest finds the cheapest unit of a kind at a tech level.
func cheapest(r *data.Rules, kind data.Kind, tech int) engine.UnitID {
	best := noUnit
	for id := range r.Units {
		if unit := &r.Units[id]; unit.Kind == kind && unit.Tech <= tech && (best == noUnit || unit.Cost < r.Units[best].Cost) {
			best = engine.UnitID(id)
		}
	}
	return best
}

// researchFund is all that a player has ever set aside for scientists, less
// what they have cost. It counts in 24ths, like the treasury.
func researchFund(r *data.Rules, player *play.Player, setAside int) int {
	spent := r.Cost(r.OfKind(player.Ledger.Bought, data.Scientist)) * data.Day
	return max(0, min(player.Treasury, setAside-spent))
}

// depths gives each country's distance from the nearest one that is not the viewer's.
func depths(v *play.View) []int {
	foreign := make([]board.ID, 0, len(v.Countries))
	for id := range v.Rules.Board.All {
		if v.Countries[id].Owner != v.Viewer {
			foreign = append(foreign, id)
		}
	}
	return v.Rules.Board.Spread(foreign, nil)
}

// purchase orders as many of a unit as the country has room for, up to count.
func purchase(v *play.View, id board.ID, unit engine.UnitID, count int) engine.Order {
	return play.Buy{Country: id, Units: engine.Force{{Unit: unit, Count: min(count, v.Room(id))}}}
}
