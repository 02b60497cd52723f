package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// Notions are sparring partners that each follow one idea to its end, and otherwise play as Normal does.
var Notions = map[string]func(seed uint64) engine.Computer{
	"chariots":   notionOf((*notion).rush),
	"scientists": notionOf((*notion).study),
	"still":      notionOf((*notion).sit),
	"nukes":      notionOf((*notion).race),
}

type notion struct {
	normal
	idea func(*notion, *play.View) engine.Order
}

func notionOf(idea func(*notion, *play.View) engine.Order) func(uint64) engine.Computer {
	return func(seed uint64) engine.Computer { return computer{&notion{normal{seed: seed}, idea}} }
}

func (n *notion) act(v *play.View) engine.Order { return n.idea(n, v) }

// researching is the view in which Normal sets aside the given share of its income for scientists.
func researching(v *play.View, percent int) *play.View {
	changed := *v
	changed.Players = append([]play.Player(nil), v.Players...)
	ledger := &changed.Players[v.Viewer].Ledger
	ledger.Earned = ledger.Earned*percent/researchPercent + researchAfter*data.Day
	return &changed
}

// instead spends the price of a purchase of fighters on another unit.
func (n *notion) instead(order engine.Order, unit engine.UnitID) engine.Order {
	if buy, ok := order.(play.Buy); ok && unit != noUnit && len(n.Rules.Fighters(buy.Units)) > 0 {
		if count := n.Rules.Cost(buy.Units) / n.Rules.Units[unit].Cost; count > 0 {
			return purchase(n.View, buy.Country, unit, count)
		}
	}
	return order
}

// rush spends everything on the first attacker.
func (n *notion) rush(v *play.View) engine.Order {
	return n.instead(n.normal.act(researching(v, 0)), easyUnit(v.Rules, 1))
}

// study spends on scientists and, until the top tech, on nothing but a wall of defenders.
func (n *notion) study(v *play.View) engine.Order {
	order := n.normal.act(researching(v, 80))
	if n.me.Tech == n.Rules.TopTech() {
		return order
	}
	return n.instead(order, n.bestBuy(data.Land, n.me.Resources(), false, 0))
}

// sit never leaves home, and heaps defenders up there.
func (n *notion) sit(v *play.View) engine.Order {
	n.update(v)
	unit := n.bestBuy(data.Land, n.me.Resources(), false, 0)
	for _, id := range n.held {
		if unit != noUnit && n.Room(id) > 0 {
			return purchase(v, id, unit, n.me.Resources()/n.Rules.Units[unit].Cost)
		}
	}
	return nil
}

// race hurries to the top tech, and then keeps as many nukes as the world can bear.
func (n *notion) race(v *play.View) engine.Order {
	order := n.normal.act(researching(v, 55))
	nuke := cheapest(n.Rules, data.Nuke, n.me.Tech)
	if _, buying := order.(play.Buy); !buying || nuke == noUnit || n.me.Resources() < n.Rules.Units[nuke].Cost ||
		n.Rules.CountKind(n.Army(n.Viewer), data.Nuke) >= n.Rules.Nukes.WinterCountries {
		return order
	}
	site := board.None
	for _, id := range n.held {
		if n.Countries[id].Producing() && n.Room(id) > 0 && (site == board.None || n.depth[id] < n.depth[site]) {
			site = id
		}
	}
	if site == board.None {
		return order
	}
	return purchase(v, site, nuke, 1)
}
