package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// assault is an attack that is weighed, or more units for one that is ordered.
type assault struct {
	target board.ID
	beach  board.ID // the zone that boats land from, or board.None
	squads []*squad
	counts []int
	gain   int
	// sent is the attack of those already there, and garrison their defence if they stay.
	sent, garrison force
	// escort is what could guard the boats afterwards.
	escort force
	// eager counts no cost for using a unit, since all other attacks have theirs.
	eager bool
	// joint is set if US units are in NATO's attack already.
	joint bool
	// These are of the counts last scored.
	forecast  forecast
	survivors force
}

const hopeless = -1 << 40

// attacks plans the combat move: first each attack with as little as will do, then the rest where it helps.
func (p *planner) attacks() {
	p.declare()
	p.muster()
	if p.style.bombs {
		p.weighRaids()
	}
	for _, eager := range []bool{false, true} {
		if eager && p.style.standsOff {
			p.standOff()
		}
		if eager && p.style.bombs {
			p.raids()
		}
		var assaults []assault
		for id := range p.Rules.All {
			if a := p.bestAssault(id, eager); a.gain > 0 {
				assaults = append(assaults, a)
			}
		}
		slices.SortStableFunc(assaults, func(a, b assault) int { return b.gain - a.gain })
		for i, a := range assaults {
			if i > 0 {
				a = p.bestAssault(a.target, eager)
			}
			if a.gain > 0 {
				p.launch(&a)
			}
		}
	}
	p.raids()
}

// muster lists at each target the squads that can attack it.
func (p *planner) muster() {
	target := func(w way) bool {
		return p.spots[w.space].hostile || p.prey(w.space) && !p.Closed(w.space) && p.mayFight(w.space)
	}
	var homeward [data.Kinds][]int
	for _, q := range p.squads(func(u *play.Unit) bool { return u.Kind != data.Transport && !u.Is(play.Damaged) }) {
		switch u := q.members[0].Unit; {
		case p.Round < p.Rules.Influence.AmericaRound && p.Rules.Tagged(q.from, data.SouthAmerica), p.spots[q.from].hostile:
		case q.kind.Ship():
			p.offer(q, p.sails(p.me, q.from, p.MovesLeft(u), p.calm), target)
		case q.kind.Land():
			p.offer(q, p.drives(u, func(id board.ID) bool {
				return p.Welcome(p.me, id) || p.Enemy(p.me, p.Spaces[id].Owner) && p.spots[id].theirs.total().hits == 0
			}), target)
		default:
			if homeward[q.kind] == nil {
				homeward[q.kind] = p.homeward(play.Unit{Owner: p.me, Kind: q.kind})
			}
			p.offer(q, p.flies(u, p.MovesLeft(u), p.clearSky(u, true)), func(w way) bool {
				return target(w) && w.cost+homeward[q.kind][w.space] <= p.MovesLeft(u)
			})
		}
	}
	for _, q := range p.boatloads() {
		p.offer(q, p.sails(p.me, q.members[0].Space, p.MovesLeft(q.members[0].Unit), p.calm), func(way) bool { return true })
	}
}

// mayFight reports whether the war that an attack on a territory needs is on, or can be declared.
func (p *planner) mayFight(id board.ID) bool {
	owner := p.Spaces[id].Owner
	return p.Neutral(id) || p.Enemy(p.me, owner) || p.MayDeclare(p.me, owner) == nil
}

// boatloads sorts the transports by the troops that they carry, or can take from a coast of their zone.
func (p *planner) boatloads() (all []*squad) {
	promised := make([]bool, len(p.used))
	for _, zone := range p.Rules.Seas {
		first := len(all)
		for _, ship := range p.unitsOf(p.me, zone, data.Transport) {
			if !p.ready(&ship) || p.spots[zone].hostile {
				continue
			}
			troops := p.Aboard(ship)
			if len(troops) == 0 {
				troops = p.fetch(zone, promised)
			}
			if len(troops) == 0 || slices.ContainsFunc(troops, func(u play.Unit) bool { return !p.ready(&u) }) {
				continue
			}
			attack, from := p.attackOf(troops...), troops[0].Space
			j := first + slices.IndexFunc(all[first:], func(q *squad) bool { return q.from == from && q.attack == attack })
			if j < first {
				q := &squad{kind: data.Transport, from: from, attack: attack, hull: p.defenceOf(ship), price: attack.total().price}
				for _, u := range troops {
					q.defence.enlist(&u, p.plain.Defence(u), p.price(&u))
				}
				j, all = len(all), append(all, q)
			}
			all[j].members = append(all[j].members, member{ship, troops})
		}
	}
	return all
}

// fetch picks one transport's load from the coasts of a zone, those far from the front first.
func (p *planner) fetch(zone board.ID, promised []bool) (troops []play.Unit) {
	coasts := slices.Clone(p.Rules.LandsBy(zone))
	slices.SortStableFunc(coasts, func(a, b board.ID) int { return p.spots[b].away - p.spots[a].away })
	for _, id := range coasts {
		room, units := p.Rules.Room.Transport, p.In(id)
		for i := 0; i < len(units) && room > 0; i++ {
			if u := &units[i]; u.Kind.Troop() && p.ready(u) && !p.standsBy(u) && !promised[u.ID] && play.Bulk(p.Rules, u.Kind) <= room {
				troops, room, promised[u.ID] = append(troops, *u), room-play.Bulk(p.Rules, u.Kind), true
			}
		}
		if len(troops) > 0 {
			break
		}
	}
	return troops
}

// launch orders an assault, troops first, and notes what it changes.
func (p *planner) launch(a *assault) {
	p.score(a, a.counts)
	why, move := p.whyAttack(a), play.Move{To: a.target, Declare: true}
	for _, i := range a.marchingOrder() {
		q, n := a.squads[i], a.counts[i]
		switch {
		case n == 0:
			continue
		case q.drops():
			n = p.drop(q, n, a.target, why)
		case q.boats():
			n = p.storm(q, n, a, why)
		default:
			n = p.send(q, n, move, why)
		}
		if !q.kind.Air() && (q.kind != data.Transport || !p.Rules.Sea(q.from)) {
			p.spots[q.from].ours.add(&q.defence, -n)
		}
	}
	s := &p.spots[a.target]
	if s.ours = a.survivors; a.forecast.chance < p.style.odds {
		return
	}
	for _, id := range p.Rules.Neighbours(a.target) {
		for seat := range s.sally {
			if p.Rules.Sea(id) == p.Rules.Sea(a.target) {
				p.spots[id].threat[seat].add(&s.sally[seat], -1)
			}
		}
	}
	s.sally = [data.Powers]force{}
}

// storm lands boatloads, and returns how many.
func (p *planner) storm(q *squad, n int, a *assault, why reason) int {
	zone := q.members[0].Space
	for ; n > 0; n /= 2 {
		move := play.Move{To: a.target, Declare: true, Path: append(pathTo(q.ways, a.beach), a.target)}
		var ships []play.UnitID
		for _, m := range q.members[:n] {
			move.Units, ships = append(move.Units, play.IDs(m.troops)...), append(ships, m.ID)
		}
		if q.from != zone {
			move.Path, move.By = slices.Insert(move.Path, 0, zone), ships
		}
		if p.give(move, why.between(q.from, a.target)) {
			for _, id := range append(ships, move.Units...) {
				p.used[id] = true
			}
			p.spots[zone].ours.add(&q.hull, -n)
			p.spots[a.beach].ours.add(&q.hull, n)
			break
		}
	}
	return n
}
