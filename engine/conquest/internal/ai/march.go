package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai/estimate"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// bringUp marches the units behind the front to where they add the most.
func (n *normal) bringUp() engine.Order {
	for _, from := range n.held {
		ready := n.garrisons[from].ready
		if ready == 0 || n.depth[from] == 1 {
			continue
		}
		line := n.column(from)
		force := line.might(n.table, ready)
		if to, _ := n.bestPost(from, &force, 0); to != board.None {
			return n.march(from, to, line.force(ready))
		}
		// Too few to help anywhere, they gather behind the post in most need.
		if to := n.hardestPressed(from); to != board.None && n.route(from)[to] > 1 {
			return play.Move{From: from, To: n.step(from, to), Units: line.force(ready)}
		}
	}
	return nil
}

// regroup shifts units that have not attacked along the front, if they are worth more elsewhere.
func (n *normal) regroup() engine.Order {
	for _, from := range n.borders {
		here := &n.garrisons[from]
		if here.ready == 0 {
			continue
		}
		line, p := n.column(from), n.post(from)
		best, sent, most, last := board.None, 0, int64(0), here.ready+1
		for _, count := range [...]int{here.ready, here.ready - 2, here.ready / 2} {
			if count < 1 || count >= last {
				continue
			}
			last = count
			force, rest := line.might(n.table, count), here.all
			rest.Add(&force, -1)
			loss := p.now - p.value(&rest)
			if to, gain := n.bestPost(from, &force, loss+most); to != board.None {
				best, sent, most = to, count, gain-loss
			}
		}
		if best != board.None {
			return n.march(from, best, line.force(sent))
		}
	}
	return nil
}

// bestPost finds the other post to which a force adds the most, if that is more than least.
func (n *normal) bestPost(from board.ID, force *estimate.Might, least int64) (board.ID, int64) {
	best, route := board.None, n.route(from)
	for _, id := range n.borders {
		if id == from || route[id] == board.Unreachable {
			continue
		}
		if gain := nearer(n.gain(id, force), route[id]); gain > least {
			best, least = id, gain
		}
	}
	return best, least
}

func (n *normal) hardestPressed(from board.ID) board.ID {
	best, most, route := board.None, int64(0), n.route(from)
	for _, id := range n.borders {
		p := n.post(id)
		if need := nearer(p.threat.Cost+p.horde.Cost, route[id]); need > most {
			best, most = id, need
		}
	}
	return best
}

// march takes a force toward a country. Units that can go further than the rest go first.
func (n *normal) march(from, to board.ID, force engine.Force) engine.Order {
	order := play.Move{From: from, To: n.step(from, to), Units: force}
	for moves := 2; order.To != to; moves++ {
		able := force.Minus(force.Minus(n.Countries[from].Troops.Ready(moves)))
		if len(able) == 0 {
			break
		}
		order.To, order.Units = n.step(order.To, to), able
	}
	return order
}

// escort moves the units that cannot fight: scientists out of harm's way,
// nukes toward their targets, and SDI to the armies that need it.
func (n *normal) escort() engine.Order { return n.escortFrom(n.held) }

func (n *normal) escortFrom(homes []board.ID) engine.Order {
	for _, from := range homes {
		g := &n.garrisons[from]
		for _, errand := range [...]struct {
			kind  data.Kind
			count int
			goal  func(*normal, board.ID, int) board.ID
		}{
			{data.Scientist, g.scientists, (*normal).refuge},
			{data.Nuke, g.nukes, (*normal).launchSite},
			{data.SDI, g.sdi, (*normal).shelter},
		} {
			if errand.count == 0 {
				continue
			}
			if units := n.readyOf(from, errand.kind); len(units) > 0 {
				if to := errand.goal(n, from, units.Size()); to != from {
					return play.Move{From: from, To: n.step(from, to), Units: units}
				}
			}
		}
	}
	return nil
}

// safety rates a held country as a home for scientists.
func (n *normal) safety(id board.ID) int64 {
	const farEnough = 3
	switch {
	case n.Countries[id].Radioactive():
		return -2 * one
	case n.depth[id] > 1:
		return int64(min(farEnough, n.depth[id])) * one
	}
	p := n.post(id)
	return -min(one, p.danger(&n.garrisons[id].all)*one/p.worth)
}

// refuge is the safest country within a step, while there is research left to do.
func (n *normal) refuge(from board.ID, _ int) board.ID {
	if n.me.Tech == n.Rules.TopTech() {
		return from
	}
	best, most := from, n.safety(from)+one/8
	for _, next := range n.Rules.Board.Neighbours(from) {
		if n.mine(next) && n.safety(next) > most {
			best, most = next, n.safety(next)
		}
	}
	return best
}
