package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai/estimate"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// winterLooms reports whether so many more ruins would risk nuclear winter.
func (s *survey) winterLooms(ruins int) bool { return s.Rules.WinterPercent(s.fallout+ruins) > 0 }

// stake is what a country's owner loses if it is nuked.
func (s *survey) stake(id board.ID) int64 {
	g := &s.garrisons[id]
	stake := g.fighters.Cost + s.worth(id)/2
	if owner := s.Countries[id].Owner; owner != play.Barbarians && s.Players[owner].Tech < s.Rules.TopTech() {
		stake += g.all.Cost - g.fighters.Cost
	}
	return stake
}

// salvo finds how many of the missiles to spend on a country, and the value of spending them.
func (n *normal) salvo(to board.ID, missiles int, price int64) (best int, most int64) {
	if !n.rival(to) {
		return 0, 0
	}
	stake := n.stake(to)
	for count := 1; count <= missiles && int64(count)*price < stake; count++ {
		if value := estimate.Strike(n.Rules, count, n.garrisons[to].sdi)*stake/one - int64(count)*price; value > most {
			best, most = count, value
		}
	}
	return best, most
}

// launch fires nukes at a rival army that is worth them and cannot be beaten
// without, but never if the strike or its answer could bring nuclear winter.
func (n *normal) launch() engine.Order {
	best, most := play.Attack{}, int64(0)
	for _, from := range n.borders {
		here := &n.garrisons[from]
		if here.nukes == 0 {
			continue
		}
		ready := n.readyOf(from, data.Nuke)
		if len(ready) == 0 {
			continue
		}
		force := n.column(from).might(n.table, here.ready)
		for _, to := range n.Rules.Board.Neighbours(from) {
			there := &n.garrisons[to]
			count, value := n.salvo(to, ready.Size(), n.table[ready[0].Unit].Cost)
			if count == 0 || n.winterLooms(1+min(1, there.nukes)) {
				continue
			}
			if estimate.Battle(&force, &there.all, n.Field(to), n.RoundLimit()).Capture > one*2/3 {
				continue
			}
			value -= estimate.Strike(n.Rules, count, there.sdi) * estimate.Strike(n.Rules, there.nukes, here.sdi) / one * n.stake(from) / one
			if value > most {
				best, most = play.Attack{From: from, To: to, Nukes: count}, value
			}
		}
	}
	if most == 0 {
		return nil
	}
	return best
}

// strikes lists the posts from which missiles would be worth firing, with the most that they would do there.
func (n *normal) strikes(missiles int, price int64) (posts []goal) {
	for _, id := range n.borders {
		var most int64
		for _, to := range n.Rules.Board.Neighbours(id) {
			_, value := n.salvo(to, missiles, price)
			most = max(most, value)
		}
		if most > 0 {
			posts = append(posts, goal{id, most})
		}
	}
	return posts
}

// loudest finds the post that calls most for its distance from a country, or else that country.
func (n *normal) loudest(from board.ID, posts []goal) (best board.ID, most int64) {
	best = from
	for _, g := range posts {
		if value := nearer(g.call, n.route(from)[g.post]); value > most {
			best, most = g.post, value
		}
	}
	return best, most
}

func (n *normal) launchSite(from board.ID, missiles int) board.ID {
	site, _ := n.loudest(from, n.strikes(missiles, one))
	return site
}

// incoming counts the rivals' missiles within a few turns of a country.
func (n *normal) incoming(id board.ID) int {
	const reach = 4
	missiles := 0
	for _, other := range n.silos {
		if n.Rules.Board.Distance(id, other) <= reach {
			missiles += n.garrisons[other].nukes
		}
	}
	return missiles
}

// cover is the loss that a change from one number of SDI to another would spare a border country.
func (n *normal) cover(id board.ID, from, to int) int64 {
	missiles := n.incoming(id)
	if missiles == 0 {
		return 0
	}
	return (estimate.Strike(n.Rules, missiles, from) - estimate.Strike(n.Rules, missiles, to)) * n.stake(id) / one
}

// covers lists the posts where so many more SDI would spare a loss. They may be among those that stand in from.
func (n *normal) covers(from board.ID, count int) (posts []goal) {
	for _, id := range n.borders {
		sdi := n.garrisons[id].sdi
		if id == from {
			sdi -= count
		}
		if value := n.cover(id, sdi, sdi+count); value > 0 {
			posts = append(posts, goal{id, value})
		}
	}
	return posts
}

func (n *normal) shelter(from board.ID, count int) board.ID {
	best, _ := n.loudest(from, n.covers(from, count))
	return best
}

// arm buys a nuke or an SDI as income allows.
func (n *normal) arm() engine.Order {
	return n.munition(func(kind data.Kind, stock, value int64) int64 {
		if kind == data.SDI && stock*nukeIncome < 2*int64(n.income) || stock*nukeIncome < int64(n.income) {
			return value
		}
		return 0
	})
}

// munition buys a nuke or an SDI at the factory where it is worth most, if that
// is more than its price. Its worth is what appraise makes of its value and the stock of its kind.
func (n *normal) munition(appraise func(kind data.Kind, stock, value int64) int64) engine.Order {
	nuke, sdi := cheapest(n.Rules, data.Nuke, n.me.Tech), cheapest(n.Rules, data.SDI, n.me.Tech)
	if nuke == noUnit && sdi == noUnit {
		return nil
	}
	var nukes, shields int64
	for _, id := range n.held {
		nukes, shields = nukes+int64(n.garrisons[id].nukes), shields+int64(n.garrisons[id].sdi)
	}
	var best engine.Order
	var most int64
	offer := func(id board.ID, unit engine.UnitID, value int64) {
		if value -= n.table[unit].Cost; value > most {
			best, most = purchase(n.View, id, unit, 1), value
		}
	}
	affords := func(unit engine.UnitID) bool { return unit != noUnit && n.Rules.Units[unit].Cost <= n.me.Resources() }
	var strikes, covers []goal
	if affords(nuke) && !n.winterLooms(1+int(nukes)) {
		strikes = n.strikes(1, 0)
	}
	if affords(sdi) {
		covers = n.covers(board.None, 1)
	}
	for _, id := range n.held {
		if !n.Countries[id].Producing() || n.Room(id) == 0 {
			continue
		}
		if len(strikes) > 0 {
			_, value := n.loudest(id, strikes)
			offer(id, nuke, appraise(data.Nuke, nukes, value))
		}
		if len(covers) > 0 {
			_, value := n.loudest(id, covers)
			offer(id, sdi, appraise(data.SDI, shields, value))
		}
	}
	return best
}
