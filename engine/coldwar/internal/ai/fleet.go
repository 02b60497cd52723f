package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// duty is what ships are at sea for.
type duty int

const (
	carrying duty = iota
	fetching
	guarding
	duties
)

// flotilla is the ready ships of one zone with one duty.
type flotilla struct {
	ships   []play.Unit
	defence force
}

// navigate loads the troops that wait in port, moves the fleets, and loads again where they arrive.
func (p *planner) navigate() {
	var zones []board.ID
	for _, zone := range p.Rules.Seas {
		if slices.ContainsFunc(p.In(zone), func(u play.Unit) bool { return u.Owner == p.me && u.Kind.Ship() }) {
			zones = append(zones, zone)
			p.load(zone)
		}
	}
	fleets := make([][duties]flotilla, len(p.Spaces))
	for _, zone := range zones {
		fleets[zone] = p.flotillas(zone)
	}
	slices.SortStableFunc(zones, func(a, b board.ID) int { return p.spots[b].ours.total().price - p.spots[a].ours.total().price })
	courses, crossings := [duties][]int{carrying: make([]int, len(p.Spaces))}, p.crossings()
	for id := range p.spots {
		courses[carrying][id] = p.spots[id].away
	}
	// Convoys sail first, so that lone warships know where to join them.
	for _, convoy := range []bool{true, false} {
		courses[guarding] = p.towardsConvoys()
		for _, zone := range zones {
			if f := &fleets[zone]; convoy == (len(f[carrying].ships)+len(f[fetching].ships) > 0) {
				courses[fetching] = p.towardsPort(zone, len(f[fetching].ships), crossings)
				p.steer(zone, f, &courses)
			}
		}
	}
	for _, zone := range p.Rules.Seas {
		p.load(zone)
	}
}

// load puts aboard the troops on a zone's coasts whose way leads over the sea.
func (p *planner) load(zone board.ID) {
	var ships []play.UnitID
	var holds []int
	for _, ship := range p.unitsOf(p.me, zone, data.Transport) {
		if room := p.Hold(ship); room > 0 && ship.Target == board.None && !ship.Is(play.Fought) {
			ships, holds = append(ships, ship.ID), append(holds, room)
		}
	}
	for _, id := range p.Rules.LandsBy(zone) {
		if s := &p.spots[id]; len(ships) == 0 || s.next == board.None || !p.Rules.Sea(s.next) && p.spots[zone].away+embarking+stride > s.away {
			continue
		}
		move := play.Move{To: zone, By: ships, Path: []board.ID{zone}}
		var cargo force
		troops := slices.DeleteFunc(slices.Clone(p.In(id)), func(u play.Unit) bool { return !u.Kind.Troop() || !p.ready(&u) || p.standsBy(&u) })
		slices.SortStableFunc(troops, func(a, b play.Unit) int { return int(b.Kind - a.Kind) })
		// Tanks take a whole ship each, and get their share of them.
		foot := count(troops, func(u play.Unit) bool { return u.Kind.Foot() })
		tanks := len(ships) - len(ships)*foot/max(1, foot+(len(troops)-foot)*p.Rules.Room.Transport)
		for _, u := range troops {
			bulk := play.Bulk(p.Rules, u.Kind)
			if i := slices.IndexFunc(holds, func(room int) bool { return room >= bulk }); i >= 0 && (u.Kind != data.Tank || len(move.Units) < tanks) {
				holds[i], move.Units = holds[i]-bulk, append(move.Units, u.ID)
				cargo.ranks[rankOf[data.Transport]].price += p.price(&u)
			}
		}
		if len(move.Units) > 0 && p.give(move, p.whyLoad(id).between(id, zone)) {
			for _, u := range move.Units {
				p.used[u] = true
			}
			p.spots[zone].ours.ranks[rankOf[data.Transport]].price += cargo.total().price
		}
	}
}

func count[T any](list []T, test func(T) bool) (n int) {
	for _, item := range list {
		if test(item) {
			n++
		}
	}
	return n
}

func (p *planner) flotillas(zone board.ID) (fleet [duties]flotilla) {
	for _, ship := range p.In(zone) {
		if !ship.Kind.Ship() || !p.ready(&ship) {
			continue
		}
		aboard, f := p.Aboard(ship), &fleet[guarding]
		if ship.Kind == data.Transport {
			if f = &fleet[fetching]; len(aboard) > 0 {
				f = &fleet[carrying]
			}
		}
		f.ships = append(f.ships, ship)
		f.defence.merge(p.defenceOf(append(aboard, ship)...))
	}
	return fleet
}

func (f *force) merge(other force) { f.add(&other, 1) }

// course gives, by zone, the length of the way to the nearest of some others.
func (p *planner) course(ends []way) []int {
	step := p.seaStep(p.me)
	return p.costs(p.explore(ends, nowhere, func(to, from board.ID) int {
		if step(to, from) == barred {
			return barred
		}
		return seaStride
	}, anywhere))
}

// towardsPort is the course of some empty transports: to the crossing that
// fills them best for the way. They then count as serving it.
func (p *planner) towardsPort(zone board.ID, ships int, crossings []crossing) []int {
	if ships == 0 || len(crossings) == 0 {
		return make([]int, len(p.Spaces))
	}
	room, distance := ships*p.Rules.Room.Transport, p.course([]way{{space: zone}})
	yield := func(c crossing) int {
		return 100 * (4*min(room, c.waiting+c.recruits) + c.waiting) / (distance[c.zone] + 5*seaStride)
	}
	best := &crossings[0]
	for i := range crossings {
		if yield(crossings[i]) > yield(*best) {
			best = &crossings[i]
		}
	}
	best.waiting = max(0, best.waiting-room)
	return p.course([]way{{space: best.zone}})
}

// towardsConvoys is the course of warships: to the transports, and of those the most and the foremost.
func (p *planner) towardsConvoys() []int {
	const many = 10
	var ends []way
	for _, zone := range p.Rules.Seas {
		n := count(p.In(zone), func(u play.Unit) bool { return u.Kind == data.Transport && data.Friendly(p.me, u.Owner) })
		if s := &p.spots[zone]; n > 0 && s.threatened {
			ends = append(ends, way{space: zone, cost: 3*max(0, many-n) + s.away/4})
		} else if n > 0 {
			ends = append(ends, way{space: zone, cost: 3*max(0, many-n) + s.away/4 + 2*seaStride})
		}
	}
	return p.course(ends)
}

// steer moves the ships of a zone. The warships go with the larger convoy, and
// the other convoy goes its own way if that is worth the risk.
func (p *planner) steer(zone board.ID, fleet *[duties]flotilla, courses *[duties][]int) {
	lead, other := carrying, fetching
	// Troops that lie off a coast and cannot storm it need more of their kind.
	next := p.spots[zone].next
	if len(fleet[fetching].ships) > 0 && next != board.None && p.prey(next) ||
		fleet[fetching].defence.total().price > fleet[carrying].defence.total().price {
		lead, other = other, lead
	}
	if len(fleet[lead].ships) == 0 {
		lead = guarding
	}
	var all force
	for d := range fleet {
		all.add(&fleet[d].defence, 1)
	}
	if all.total().hits == 0 {
		return
	}
	p.spots[zone].ours.add(&all, -1)
	ways := slices.DeleteFunc(slices.Clone(p.sails(p.me, zone, p.Rules.Types[data.Transport].Move(p.me), p.calm)), func(w way) bool {
		return w.space != zone && !p.calm(w.space)
	})
	best := func(defence *force, d duty, stake int) (to board.ID) {
		bestGain := hopeless
		for _, w := range ways {
			gained := min(max(courses[d][zone]-courses[d][w.space], -3*stride), 3*stride)
			if gain := stake*gained*p.style.tempo/(100*stride) - p.added(w.space, defence, 1) - w.cost; gain > bestGain {
				to, bestGain = w.space, gain
			}
		}
		return to
	}
	to := best(&all, lead, fleet[lead].defence.total().price*p.boldness/100)
	p.spots[to].ours.add(&all, 1)
	ships := fleet[guarding].ships
	if lead != guarding {
		ships = append(ships, fleet[lead].ships...)
	}
	if rest := &fleet[other]; len(rest.ships) > 0 {
		p.spots[to].ours.add(&rest.defence, -1)
		own := best(&rest.defence, other, rest.defence.total().price*p.boldness/100)
		p.spots[own].ours.add(&rest.defence, 1)
		p.sail(rest.ships, own, other)
	}
	p.sail(ships, to, lead)
}

func (p *planner) sail(ships []play.Unit, to board.ID, d duty) {
	if from := ships[0].Space; to != from {
		p.give(play.Move{Units: play.IDs(ships), To: to}, p.whySail(to, d).between(from, to))
	}
}

// unload lands a zone's cargo on the friendly coast that serves it best, unless it is better off aboard.
func (p *planner) unload(zone board.ID) {
	const marooned = 15 // per cent of their price, that troops lose on an island
	var cargo []play.Unit
	var defence force
	for _, u := range p.In(zone) {
		if !u.Kind.Troop() || u.Owner != p.me || u.Is(play.Spent) {
			continue
		}
		if ship, _ := p.Unit(u.Carrier); !ship.Is(play.Spent) {
			cargo = append(cargo, u)
			defence.enlist(&u, p.plain.Defence(u), p.price(&u))
		}
	}
	if len(cargo) == 0 {
		return
	}
	best, bestGain, price := board.None, 0, defence.total().price
	for _, id := range p.Rules.LandsBy(zone) {
		if !p.Welcome(p.me, id) {
			continue
		}
		// Landing also frees the ships.
		gain := p.progress(price, zone, id) + price*p.style.tempo/100 - p.added(id, &defence, 1)
		if len(p.Rules.LandsBy(id)) == 0 && !p.decisive(id) {
			gain -= price * marooned / 100
		}
		if gain > bestGain {
			best, bestGain = id, gain
		}
	}
	if best == board.None {
		return
	}
	why := p.whyUnload(best).between(zone, best)
	land := func(units []play.Unit) bool {
		return p.give(play.Move{Units: play.IDs(units), To: best, Path: []board.ID{best}}, why)
	}
	// Marines are refused if too many come together.
	if land(cargo) || land(slices.DeleteFunc(cargo, func(u play.Unit) bool { return u.Kind == data.Marine })) {
		p.spots[best].ours.add(&defence, 1)
	}
}

// crossing is a zone that troops put to sea from.
type crossing struct {
	zone board.ID
	// waiting is the room that the troops in and near its ports need, and afloat that of those aboard there.
	waiting, afloat int
	// recruits is roughly how many more join the queue in a turn.
	recruits int
	lift     int // the room of the transports nearby
}

// crossings lists where the seat's troops put to sea, the busiest first.
func (p *planner) crossings() (all []crossing) {
	const near = 2
	for id := range p.Rules.All {
		bulk, units := 0, p.In(id)
		for i := range units {
			if u := &units[i]; u.Owner == p.me && u.Kind.Troop() && u.Kind != data.Guard {
				bulk += play.Bulk(p.Rules, u.Kind)
			}
		}
		if bulk == 0 && p.Spaces[id].Owner != p.me {
			continue
		}
		c := crossing{zone: id, afloat: bulk}
		if !p.Rules.Sea(id) {
			port, steps := p.port(id)
			if port == board.None || steps > near {
				continue
			}
			c = crossing{zone: p.spots[port].next, waiting: bulk}
			if p.Spaces[id].Owner == p.me {
				c.recruits = p.Spaces[id].Value / 3
			}
		}
		if i := slices.IndexFunc(all, func(o crossing) bool { return o.zone == c.zone }); i >= 0 {
			all[i] = crossing{c.zone, all[i].waiting + c.waiting, all[i].afloat + c.afloat, all[i].recruits + c.recruits, 0}
		} else {
			all = append(all, c)
		}
	}
	for i := range all {
		all[i].lift = p.lift(all[i].zone)
	}
	slices.SortStableFunc(all, func(a, b crossing) int { return b.waiting + b.afloat - a.waiting - a.afloat })
	return all
}
