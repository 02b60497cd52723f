package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// regroup plans the non-combat move. Troops and aircraft are lifted off the
// survey, and put back as they get a task: to hold, to run an errand, to sail, or to advance.
func (p *planner) regroup() {
	squads := p.squads(func(u *play.Unit) bool { return !u.Kind.Ship() && u.Carrier == 0 && !p.standsBy(u) })
	for _, q := range squads {
		p.spots[q.from].ours.add(&q.defence, -len(q.members))
		if u := q.members[0].Unit; q.kind.Land() {
			welcome := func(id board.ID) bool { return p.Welcome(p.me, id) }
			p.offer(q, p.drives(u, welcome), func(w way) bool { return welcome(w.space) })
		} else {
			p.offer(q, p.flies(u, p.MovesLeft(u), p.clearSky(u, false)), func(w way) bool { return p.Airfield(p.me, w.space) })
		}
	}
	p.expectRecruits()
	posts := slices.DeleteFunc(slices.Clone(p.Rules.Lands), func(id board.ID) bool {
		return !p.spots[id].threatened || !p.Welcome(p.me, id)
	})
	slices.SortStableFunc(posts, func(a, b board.ID) int { return p.spots[b].prize - p.spots[a].prize })
	for _, id := range posts {
		p.hold(id, false)
	}
	p.errands(squads)
	p.navigate()
	slices.SortStableFunc(posts, func(a, b board.ID) int { return p.spots[a].away - p.spots[b].away })
	for _, id := range posts {
		p.hold(id, true)
	}
	slices.SortStableFunc(squads, func(a, b *squad) int { return p.spots[a.from].away - p.spots[b.from].away })
	for _, q := range squads {
		if q.kind.Land() && p.free(q) {
			p.advance(q)
		}
	}
	// Cargo and aircraft go last, to where the troops now stand.
	for _, zone := range p.Rules.Seas {
		p.unload(zone)
	}
	for _, q := range squads {
		if q.kind.Air() && p.free(q) {
			p.advance(q)
		}
	}
}

// expectRecruits counts on the foot units in stock for the places that need them most.
func (p *planner) expectRecruits() {
	foot, left := p.recruit(data.Infantry), p.Turn.Stock[data.Infantry]
	homes := p.Holdings(p.me)
	slices.SortStableFunc(homes, func(a, b board.ID) int { return p.spots[b].prize - p.spots[a].prize })
	for _, id := range homes {
		if s := &p.spots[id]; s.threatened {
			n := min(left, p.Allowance(p.me, id).Foot)
			s.ours.add(&foot, n)
			left -= n
		}
	}
}

// hold finds the garrison that serves a threatened territory best. If eager, it
// also takes all who come nearer their objective there, and are safe together.
func (p *planner) hold(id board.ID, eager bool) {
	s := &p.spots[id]
	before := p.risk(id, &s.ours)
	if before == 0 && !eager {
		return
	}
	squads := slices.DeleteFunc(p.comers(id), func(q *squad) bool {
		return q.kind == data.Bomber || q.kind.Air() && !p.style.combines || eager && (q.kind.Air() || p.nearest(q) != id)
	})
	counts, gain := pare(squads, func(counts []int) int {
		defence, gain := s.ours, before
		for i, q := range squads {
			price := counts[i] * q.price
			if defence.add(&q.defence, counts[i]); eager {
				gain += price * p.style.tempo / 100
			} else if gain -= price * p.style.thrift / 100; q.kind.Land() {
				gain += min(0, p.progress(price, p.nearest(q), id)) / 2
			}
		}
		return gain - p.risk(id, &defence)
	})
	for i, q := range slices.Backward(squads) {
		if gain > 0 && counts[i] > 0 {
			why := p.whyHold(id)
			if eager {
				why = p.whyAdvance(q, id)
			}
			p.post(q, counts[i], id, why)
		}
	}
}

// nearest is the friendly territory in a squad's reach that is nearest an objective.
func (p *planner) nearest(q *squad) board.ID {
	best := q.from
	for _, w := range q.ways {
		if p.spots[w.space].away < p.spots[best].away && p.Welcome(p.me, w.space) {
			best = w.space
		}
	}
	return best
}

// post sends some of a squad to a space, where they then count.
func (p *planner) post(q *squad, n int, to board.ID, why reason) {
	p.spots[to].ours.add(&q.defence, p.send(q, n, play.Move{To: to}, why))
}

// errands sends just enough troops towards each small conquest nearby, and notes where they are too few.
func (p *planner) errands(squads []*squad) {
	const small = 8 // defenders
	targets := slices.DeleteFunc(slices.Clone(p.Rules.Lands), func(id board.ID) bool {
		s := &p.spots[id]
		return !p.prey(id) || p.Closed(id) || s.theirs.total().hits > small || s.prize < s.theirs.total().fire*cents/pip ||
			!slices.ContainsFunc(p.Rules.LandsBy(id), func(home board.ID) bool { return p.Welcome(p.me, home) })
	})
	slices.SortStableFunc(targets, func(a, b board.ID) int { return p.spots[b].prize - p.spots[a].prize })
	for _, target := range targets {
		steps := p.costs(p.explore([]way{{space: target}}, p.style.errands+1, func(_, to board.ID) int {
			if p.Rules.Sea(to) || !p.Welcome(p.me, to) {
				return barred
			}
			return 1
		}, anywhere))
		near := slices.DeleteFunc(slices.Clone(squads), func(q *squad) bool {
			return steps[q.from] == board.Unreachable || !q.kind.Land() || !p.free(q)
		})
		slices.SortStableFunc(near, func(a, b *squad) int { return steps[a.from] - steps[b.from] })
		p.errand(target, near, steps)
	}
}

func (p *planner) errand(target board.ID, near []*squad, steps []int) {
	const enough = 92
	var party force
	theirs, counts := &p.spots[target].theirs, make([]int, len(near))
	lacking := func() bool { return clash(&party, theirs).chance < enough }
	for i, q := range near {
		for ; counts[i] < len(q.members) && lacking(); counts[i]++ {
			party.add(&q.attack, 1)
		}
	}
	short := lacking()
	for _, id := range p.Rules.LandsBy(target) {
		if short && !p.spots[id].threatened {
			p.spots[id].wanted = theirs.total().fire/pip + 1 - party.troops
		}
	}
	for i, q := range near {
		if counts[i] == 0 || p.Phase != play.NonCombat || short && steps[q.from] > 1 {
			continue
		}
		best := q.from
		for _, w := range q.ways {
			if w.space != target && steps[w.space] < steps[best] {
				best = w.space
			}
		}
		if p.added(best, &q.defence, counts[i]) <= 0 {
			p.post(q, counts[i], best, p.whyErrand(target))
		}
	}
}

// advance sends the rest of a squad as far towards its objective as is safe. Aircraft may land on a carrier.
func (p *planner) advance(q *squad) {
	n, best, bestGain := len(q.members), board.None, hopeless
	for _, w := range q.ways {
		id, room := w.space, n
		if p.Rules.Sea(id) && q.kind != data.Bomber {
			room = min(n, p.decks(id))
		} else if q.kind.Air() && !p.Airfield(p.me, id) || !p.Welcome(p.me, id) {
			continue
		}
		if room == 0 {
			continue
		}
		gain := -p.added(id, &q.defence, room) - w.cost
		if q.kind.Land() {
			gain += p.progress(n*q.price, q.from, id)
		} else {
			// Aircraft are dear, and can as well wait a little farther back.
			gain = min(gain, gain*100/p.style.caution) - p.parked(id, &q.defence, room)
			gain -= n * q.price * p.spots[id].away * p.style.tempo / (400 * stride)
		}
		if q.kind == data.Bomber && p.style.drops > 0 {
			gain += min(n, p.passengers(id)) * readiness
		}
		if gain > bestGain {
			best, bestGain = id, gain
		}
	}
	if best == board.None {
		return
	}
	if p.Rules.Sea(best) {
		n = min(n, p.decks(best))
	}
	before := len(q.members)
	if p.post(q, n, best, p.whyAdvance(q, best)); p.free(q) && len(q.members) < before {
		p.advance(q)
	}
}

// decks is how many more fighters the seat's carriers in a zone can take.
func (p *planner) decks(zone board.ID) (room int) {
	units := p.In(zone)
	for i := range units {
		if u := &units[i]; u.Kind == data.Carrier && u.Owner == p.me {
			room += p.Deck(*u) / p.Rules.Room.Fighter
		}
	}
	return room
}
