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

// budget pays for scientists, a factory, nukes and SDI where they are worth it, and puts the rest into the army.
func (h *hard) budget(all bool) []deed {
	if h.me.Resources() == 0 {
		return nil
	}
	if order := h.study(); order != nil {
		return []deed{{order: order, motive: toResearch}}
	}
	if order := h.found(); order != nil {
		return []deed{{order: order, motive: toBuild}}
	}
	if order := h.stockpile(); order != nil {
		return []deed{{order: order, motive: toArm}}
	}
	// From here on, defenders count only once they are bought.
	h.buying = true
	for _, id := range h.borders {
		h.touch(id, staleDanger)
	}
	h.reckon()
	h.keep()
	if h.basket {
		return firstBasket(h.enrol(true))
	}
	return h.enrol(all)
}

// firstBasket joins the purchases for the first one's country.
func firstBasket(deeds []deed) []deed {
	if len(deeds) == 0 {
		return nil
	}
	basket := deeds[0].order.(play.Buy)
	for _, d := range deeds[1:] {
		if buy := d.order.(play.Buy); buy.Country == basket.Country {
			basket.Units = basket.Units.Plus(buy.Units)
		}
	}
	return []deed{{basket, toRecruit, deeds[0].about}}
}

// hasTime reports whether the game lasts long enough for an investment to pay.
func (h *hard) hasTime() bool {
	const payback = 5 // days
	return h.Options.Victory != play.MostResources || h.Options.Goal-h.Hour/data.Day > payback
}

// atWork counts the scientists, and the advances that they make in a turn, out of one.
func (h *hard) atWork() (scientists, advances int64) {
	for _, id := range h.held {
		scientists += int64(h.garrisons[id].scientists)
	}
	return scientists, percent(one*scientists, int64(h.Rules.Research.AdvancePercent))
}

// study hires scientists while one more brings the top tech enough nearer.
// With n of them it is left/n days off, so the best n is a square root.
func (h *hard) study() engine.Order {
	research, unit := &h.Rules.Research, cheapest(h.Rules, data.Scientist, h.me.Tech)
	const lateEnough = 8 // turns, after which even the poorest hires
	if unit == noUnit || h.me.Tech == h.Rules.TopTech() || research.AdvancePercent == 0 || !h.hasTime() ||
		100*int64(h.income) < h.StudyFrom && h.me.Turns < lateEnough {
		return nil
	}
	left, cost, income := -int64(h.me.Advances()), int64(h.Rules.Units[unit].Cost), int64(h.income)
	for _, advances := range research.Advances[h.me.Tech-1:] {
		left += int64(advances)
	}
	worth := h.FirstStudy + (h.LastStudy-h.FirstStudy)*int64(h.me.Tech-1)/int64(max(1, h.Rules.TopTech()-2))
	hired, _ := h.atWork()
	wanted := estimate.Root(left*income*worth/(cost*int64(research.AdvancePercent))) - hired
	var danger int64
	for _, id := range h.borders {
		danger += h.spots[id].danger
	}
	share := min(100, h.StudyShare) * 100 / (100 + h.Alarm*danger/(one*max(1, income)))
	count := min(wanted, (int64(h.me.Resources())-percent(income, 100-share)+cost/2)/cost, int64(h.me.Resources())/cost)
	if count <= 0 {
		return nil
	}
	return h.lodge(unit, int(count), h.shelterOf, -one/4)
}

// shelterOf rates a held country as a place for what must not be lost.
func (h *hard) shelterOf(id board.ID) int64 {
	if g := &h.grounds[id]; g.post {
		return -min(one, h.spots[id].danger*one/max(1, g.stake))
	}
	return h.safety(id)
}

// found builds a factory where it shortens the road to the front by enough to pay.
func (h *hard) found() engine.Order {
	price := h.Rules.Economy.FactoryCost
	if h.me.Resources() < price || !h.hasTime() {
		return nil
	}
	var factories []board.ID
	for _, id := range h.held {
		if h.Countries[id].Factory {
			factories = append(factories, id)
		}
	}
	const far = 12 // borders
	supply := h.Rules.Board.Spread(factories, h.mine)
	best, most := board.None, one*int64(price)
	for _, id := range h.held {
		if h.Countries[id].Factory || h.Countries[id].Radioactive() || h.depth[id] > 2 {
			continue
		}
		var gain, need int64
		route := h.route(id)
		for _, post := range h.borders {
			need += h.grounds[post].need
			if before := min(far, supply[post]); route[post] < before {
				gain += h.grounds[post].need * (h.timely(route[post], 1) - h.timely(before, 1))
			}
		}
		value := percent(gain/max(1, need)*int64(h.income), h.Supply)
		if value = times(value, one+3*min(0, h.shelterOf(id))); value > most {
			best, most = id, value
		}
	}
	if best == board.None {
		return nil
	}
	return play.BuildFactory{Country: best}
}

// ware is a unit worth buying, and its merit for its price: one for the best.
type ware struct {
	unit  engine.UnitID
	merit int64
}

// merit rates a unit for its price against the enemies' mix, by Lanchester's square law.
func (h *hard) merit(id engine.UnitID) int64 {
	const terrain = 78 // percent, of a usual country
	unit, m := &h.Rules.Units[id], &h.table[id]
	class := combat.ClassOf(unit)
	attack := m.Fire(combat.Field{Weather: 100, Terrain: terrain})
	air := h.foes.Health[combat.Air] * one / max(1, h.foes.Hits())
	against := func(fire [2]int64) int64 { return times(fire[combat.Land], one-air) + times(fire[combat.Air], air) }
	fire := (against(attack)*h.Offence + against(m.Defend)*100) / (h.Offence + 100)
	exposure := int64(one)
	if class == combat.Air {
		// The enemies' flak, as a share of their fire on the ground.
		flak, ground := h.foes.Defend[combat.Air], h.foes.Defend[combat.Land]
		exposure = (one/3 + min(2*one, one*flak/max(1, ground))) * 3 / 4 * 100 / h.Wings
	}
	merit := estimate.Root(fire*m.Hits()*one/max(1, exposure)) * one / int64(unit.Cost)
	return percent(merit, 100+h.Speed*int64(min(2, unit.Move-1)))
}

// catalogue lists the units of most merit that the funds allow.
func (h *hard) catalogue(funds int) []ware {
	const listed = 3
	var wares []ware
	grounded := h.own.Units[combat.Land] < percent(h.own.Units[combat.Air], h.Boots)
	for id := range h.Rules.Units {
		if unit := &h.Rules.Units[id]; unit.Fights() && unit.Tech <= h.me.Tech && (unit.Kind == data.Land || !grounded) {
			wares = append(wares, ware{engine.UnitID(id), h.merit(engine.UnitID(id))})
		}
	}
	slices.SortStableFunc(wares, func(a, b ware) int { return int(max(-1, min(1, b.merit-a.merit))) })
	var kept []ware
	land := false
	for _, w := range wares {
		if unit := &h.Rules.Units[w.unit]; unit.Cost <= funds && (len(kept) < listed || !land && unit.Kind == data.Land) {
			kept, land = append(kept, ware{w.unit, w.merit * one / max(1, wares[0].merit)}), land || unit.Kind == data.Land
		}
	}
	return kept
}

// onTheEve reports whether the next turn should bring a new tech level.
func (h *hard) onTheEve() bool {
	_, advances := h.atWork()
	return h.me.Tech < h.Rules.TopTech() && h.hasTime() && advances >= one*int64(h.Rules.Research.Advances[h.me.Tech-1]-h.me.Advances())
}

// enrol buys the units that add the most to the plan for their price.
func (h *hard) enrol(all bool) (deeds []deed) {
	room := make([]int, len(h.grounds))
	for _, id := range h.held {
		room[id] = h.Room(id)
	}
	least := int64(-1 << 62)
	if h.onTheEve() {
		least = percent(one, h.Patience)
	}
	for funds := h.me.Resources(); all || len(deeds) == 0; {
		best, found := h.bestOffer(funds, room, least)
		if !found {
			break
		}
		h.send(&h.table[best.unit], best.count, &best.errand)
		h.reckon()
		h.keep()
		funds -= best.count * h.Rules.Units[best.unit].Cost
		room[best.stop] -= best.count
		deeds = append(deeds, deed{purchase(h.View, best.stop, best.unit, best.count), toRecruit, best.goal})
	}
	return deeds
}

// offer is a purchase, and the post that it is for.
type offer struct {
	errand
	unit  engine.UnitID
	count int
}

// bestOffer weighs, for each post, the nearest factory and the nearest other country with room.
func (h *hard) bestOffer(funds int, room []int, least int64) (best offer, found bool) {
	wares, most := h.catalogue(funds), int64(0)
	for _, post := range h.borders {
		route, sites := h.route(post), [2]board.ID{board.None, board.None}
		for _, id := range h.held {
			site := &sites[0]
			if h.Countries[id].Producing() {
				site = &sites[1]
			}
			if room[id] > 0 && route[id] != board.Unreachable && (*site == board.None || route[id] < route[*site]) {
				*site = id
			}
		}
		for _, site := range sites {
			for _, w := range wares {
				unit := &h.Rules.Units[w.unit]
				if site == board.None || unit.NeedsFactory() && !h.Countries[site].Producing() {
					continue
				}
				// Batches keep a rich player's turn short.
				o := offer{unit: w.unit, count: min(room[site], funds/unit.Cost, max(1, max(h.income, funds)/4/unit.Cost))}
				o.errand = errand{stop: site, edge: -1, goal: post, timely: h.timely(route[site], unit.Move)}
				before := h.total
				h.send(&h.table[w.unit], o.count, &o.errand)
				gain := (h.reckon() - before) / int64(o.count*unit.Cost)
				h.revert()
				if value := gain + percent(w.merit, h.Quality); gain > least && (!found || value > most) {
					best, most, found = o, value, true
				}
			}
		}
	}
	return best, found
}
