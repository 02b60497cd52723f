package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai/estimate"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// spend pays for scientists first, then a factory, then nukes and SDI, and puts the rest into the army.
func (n *normal) spend() engine.Order {
	for _, stage := range [...]func(*normal) engine.Order{(*normal).hire, (*normal).build, (*normal).arm, (*normal).recruit} {
		if order := stage(n); order != nil {
			return order
		}
	}
	return nil
}

// invests reports whether there is time for scientists and factories to pay.
func (n *normal) invests() bool {
	const payback = 5 // days
	if n.Options.Victory == play.MostResources && n.Options.Goal-n.Hour/data.Day <= payback {
		return false
	}
	// Not if half of the realm is about to fall.
	var worth, danger int64
	for _, id := range n.held {
		worth += n.worth(id)
	}
	for _, id := range n.borders {
		if p := n.post(id); p.threat.Cost > 0 {
			danger += min(p.worth, p.danger(&n.garrisons[id].all))
		}
	}
	return 2*danger < worth
}

// scientist is the unit to hire for research, or noUnit if those at work will soon reach the top tech.
func (n *normal) scientist() engine.UnitID {
	research, left := &n.Rules.Research, -n.me.Advances()
	for _, advances := range research.Advances[n.me.Tech-1:] {
		left += advances
	}
	for _, id := range n.held {
		left -= n.garrisons[id].scientists * researchTurns * research.AdvancePercent / 100
	}
	if left <= 0 || research.AdvancePercent == 0 {
		return noUnit
	}
	return cheapest(n.Rules, data.Scientist, n.me.Tech)
}

// fund is the resources set aside for scientists.
func (n *normal) fund() int {
	return researchFund(n.Rules, n.me, (n.me.Ledger.Earned-researchAfter*data.Day)*researchPercent/100) / data.Day
}

// hire spends the research fund, in the safest country with room.
func (n *normal) hire() engine.Order {
	unit := n.scientist()
	if unit == noUnit {
		return nil
	}
	count := n.fund() / n.Rules.Units[unit].Cost
	if count == 0 || !n.invests() {
		return nil
	}
	return n.lodge(unit, count, n.safety, -one/2)
}

// lodge buys units in the safest country with room, if that is safer than least.
func (s *survey) lodge(unit engine.UnitID, count int, safety func(board.ID) int64, least int64) engine.Order {
	best := board.None
	for _, id := range s.held {
		if s.Room(id) > 0 && safety(id) > least {
			best, least = id, safety(id)
		}
	}
	if best == board.None {
		return nil
	}
	return purchase(s.View, best, unit, count)
}

// build puts a factory near a front that is far from the others, as income allows.
func (n *normal) build() engine.Order {
	if n.me.Resources() < n.Rules.Economy.FactoryCost {
		return nil
	}
	var factories []board.ID
	for _, id := range n.held {
		if n.Countries[id].NewFactory && !n.Countries[id].Captured {
			return nil
		}
		if n.Countries[id].Factory {
			factories = append(factories, id)
		}
	}
	// A factory left far behind the front no longer counts.
	working := len(slices.DeleteFunc(slices.Clone(factories), func(id board.ID) bool { return n.depth[id] > 2 }))
	if len(factories) > 0 && int64(working+1)*factoryIncome > int64(n.income) || !n.invests() {
		return nil
	}
	const far = 5
	supply := n.Rules.Board.Spread(factories, n.mine)
	best, most := board.None, int64(0)
	for _, id := range n.held {
		if n.Countries[id].Factory || n.depth[id] > 2 || n.safety(id) < -one/8 {
			continue
		}
		var value int64
		for _, border := range n.borders {
			if saved := min(far, supply[border]) - n.route(border)[id]; saved > 1 {
				p := n.post(border)
				value += int64(saved) * (p.threat.Cost + p.horde.Cost + one)
			}
		}
		if value > most {
			best, most = id, value
		}
	}
	if best == board.None {
		return nil
	}
	return play.BuildFactory{Country: best}
}

// wares lists the units worth buying: the best attacker and defender for their
// price on land and, while the army has enough land units to capture with, in the air.
func (n *normal) wares(funds int) []engine.UnitID {
	var own, foes estimate.Might
	for id := range n.Rules.Board.All {
		if n.mine(id) {
			own.Add(&n.garrisons[id].fighters, 1)
		} else {
			foes.Add(&n.garrisons[id].fighters, 1)
		}
	}
	airShare := foes.Health[combat.Air] * one / max(1, foes.Hits())
	kinds := []data.Kind{data.Land, data.Air}
	if own.Units[combat.Land]*100 < own.Size()*landPercent {
		kinds = kinds[:1]
	}
	var wares []engine.UnitID
	for _, kind := range kinds {
		for _, attacking := range [...]bool{true, false} {
			if best := n.bestBuy(kind, funds, attacking, airShare); best != noUnit && !slices.Contains(wares, best) {
				wares = append(wares, best)
			}
		}
	}
	return wares
}

func (n *normal) bestBuy(kind data.Kind, funds int, attacking bool, airShare int64) engine.UnitID {
	best, most := noUnit, int64(0)
	for id := range n.Rules.Units {
		unit := &n.Rules.Units[id]
		if unit.Kind != kind || unit.Tech > n.me.Tech || unit.Cost > funds {
			continue
		}
		if q := quality(unit, attacking, airShare); q > most {
			best, most = engine.UnitID(id), q
		}
	}
	return best
}

// quality rates a unit for its price by Lanchester's square law, against foes with a share in the air.
func quality(unit *data.Unit, attacking bool, airShare int64) int64 {
	strength := combat.Strengths(unit, attacking)
	fire := int64(strength[combat.Land])*(one-airShare) + int64(strength[combat.Air])*airShare
	cost := int64(unit.Cost)
	return fire * one * one * int64(3+unit.Move) / (int64(10-unit.Armor) * cost * cost)
}

// recruit buys the units that add the most for their price, where they are soonest of use.
func (n *normal) recruit() engine.Order {
	funds := n.me.Resources()
	if unit := n.scientist(); unit != noUnit {
		// It saves up for the next scientist.
		if fund := n.fund(); fund < n.Rules.Units[unit].Cost {
			funds -= fund
		}
	}
	var best engine.Order
	var most int64
	sites := slices.DeleteFunc(slices.Clone(n.held), func(id board.ID) bool { return n.Room(id) == 0 })
	near := make([][]board.ID, len(n.borders))
	for _, unit := range n.wares(funds) {
		cost := n.Rules.Units[unit].Cost
		// Batches keep a rich player's turn short.
		batch := min(funds/cost, max(1, max(n.income, funds)/3/cost))
		var force estimate.Might
		force.Add(&n.table[unit], int64(batch))
		for i, border := range n.borders {
			// Where nothing seems to help, units still go to the front.
			single, bulk := max(one/16, n.gain(border, &n.table[unit])), max(one/16, n.gain(border, &force)/int64(batch))
			if max(single, bulk)*one/int64(cost) <= most {
				continue
			}
			route := n.route(border)
			if near[i] == nil {
				near[i] = n.everNearer(sites, route)
			}
			for _, id := range near[i] {
				gain, count := single, 1
				if n.Countries[id].Producing() {
					gain, count = bulk, batch
				} else if n.Rules.Units[unit].NeedsFactory() {
					continue
				}
				if value := nearer(gain*one, route[id]) / int64(cost); value > most {
					best, most = purchase(n.View, id, unit, count), value
				}
			}
		}
	}
	return best
}

// everNearer keeps the sites that are nearer than all of their kind before them, for no other can be the first best.
func (s *survey) everNearer(sites []board.ID, route []int) []board.ID {
	var kept []board.ID
	factory, other := board.Unreachable, board.Unreachable
	for _, id := range sites {
		nearest := &other
		if s.Countries[id].Producing() {
			nearest = &factory
		}
		if route[id] < *nearest {
			kept, *nearest = append(kept, id), route[id]
		}
	}
	return kept
}
