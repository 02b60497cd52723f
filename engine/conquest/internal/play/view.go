package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/dice"
)

// View is the public State and one seat's forecasts.
type View struct {
	State
	Viewer engine.Seat `json:"seat"`
	// Forecasts holds the coming periods of each country in turn. Spectators have none.
	Forecasts []engine.Weather `json:"forecasts,omitempty"`
}

// View implements engine.Game.
func (g *Game) View(seat engine.Seat) engine.View {
	view := &View{State: g.clone(), Viewer: engine.Neutral}
	if g.Seated(seat) {
		view.Viewer, view.Forecasts = seat, g.forecasts(seat)
	}
	for other := range view.Players {
		if engine.Seat(other) != seat {
			view.Players[other].Marches = nil
		}
	}
	return view
}

// Seat implements engine.View.
func (v *View) Seat() engine.Seat { return v.Viewer }

// Check implements engine.View.
func (v *View) Check(o engine.Order) error { return v.check(v.Viewer, o) }

// Forecast returns what the seat expects in a country in the coming periods.
func (v *View) Forecast(id board.ID) []engine.Weather {
	if len(v.Forecasts) == 0 {
		return nil
	}
	periods := v.Rules.Weather.ForecastPeriods
	return v.Forecasts[int(id)*periods:][:periods]
}

// Offers implements engine.View. It builds its orders from what the rules say
// is possible, not by trying them, so that a test can hold the two together.
func (v *View) Offers(d *dice.Dice) []engine.Order {
	decision, ok := engine.DecisionOf(v.Pending(), v.Viewer)
	if !ok {
		return nil
	}
	offers := []engine.Order{decision.Default}
	switch player := &v.Players[v.Viewer]; {
	case v.Picking:
		for _, id := range v.Held(Barbarians) {
			offers = append(offers, Pick{id})
		}
	case player.Battle != nil:
		offers = append(offers, FightOn{}, FightOn{FightOut: true})
	case player.InTurn:
		for _, id := range v.Held(v.Viewer) {
			offers = v.offerPurchases(offers, d, id)
			offers = v.offerMoves(offers, d, id)
		}
		for _, march := range player.Marches {
			if v.Countries[march.From].Owner == v.Viewer {
				offers = append(offers, Halt{march.From})
			}
		}
		for seat := range v.Seats {
			if v.Yields(seat, v.Viewer) {
				offers = append(offers, AcceptSurrender{seat})
			}
		}
	}
	return offers
}

func (v *View) offerPurchases(offers []engine.Order, d *dice.Dice, id board.ID) []engine.Order {
	country, player := &v.Countries[id], &v.Players[v.Viewer]
	if !country.Factory && !country.Radioactive() && player.Resources() >= v.Rules.Economy.FactoryCost {
		offers = append(offers, BuildFactory{id})
	}
	kind := engine.UnitID(d.Below(len(v.Rules.Units)))
	unit := &v.Rules.Units[kind]
	most := min(v.Room(id), player.Resources()/unit.Cost)
	if most > 0 && unit.Tech <= player.Tech && (country.Producing() || !unit.NeedsFactory()) {
		offers = append(offers, Buy{id, engine.Force{{Unit: kind, Count: d.Between(1, most)}}})
	}
	return offers
}

func (v *View) offerMoves(offers []engine.Order, d *dice.Dice, from board.ID) []engine.Order {
	ready := v.Countries[from].Troops.Ready(1)
	if len(ready) == 0 {
		return offers
	}
	routes := v.RoutesFrom(from)
	for to := range v.Rules.Board.All {
		if able := v.Movers(routes, to); len(able) > 0 {
			offers = append(offers, Move{from, to, somePart(d, able)})
		} else if to != from && routes.Land[to] != board.Unreachable && d.Chance(1, 8) {
			offers = append(offers, March{from, to, somePart(d, ready)})
		}
	}
	for _, to := range v.Rules.Board.Neighbours(from) {
		if v.Countries[to].Owner == v.Viewer {
			continue
		}
		force := somePart(d, v.Rules.Fighters(ready))
		if !v.CanAssault(force, to) {
			force = nil
		}
		if nukes := d.Between(0, v.Rules.CountKind(ready, data.Nuke)); nukes > 0 || len(force) > 0 {
			offers = append(offers, Attack{From: from, To: to, Units: force, Nukes: nukes, FightOut: d.Chance(1, 3)})
		}
	}
	return offers
}

// somePart returns all of a force or, half of the time, at least one unit of it.
func somePart(d *dice.Dice, force engine.Force) engine.Force {
	if len(force) == 0 || d.Chance(1, 2) {
		return force
	}
	part := engine.Force{}.With(force[d.Below(len(force))].Unit, 1)
	for _, stack := range force {
		part = part.With(stack.Unit, d.Between(part.Count(stack.Unit), stack.Count))
	}
	return part
}
