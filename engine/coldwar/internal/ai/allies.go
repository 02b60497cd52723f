package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// borrowing is how much of a US unit's price, in per cent, it costs to have it idle in its own turn.
const borrowing = 3

// borrows reports whether NATO may give a US unit a task: to join an attack on land, or to fly home from one.
// It borrows only with standing consent, so that a human ally is never pestered.
func (p *planner) borrows(u *play.Unit) bool {
	switch {
	case u.Owner != data.USA || p.me != data.NATO || !p.rested(u):
		return false
	case p.Phase == play.NonCombat:
		return u.Is(play.Airborne)
	default:
		return p.Phase == play.CombatMove && p.style.allies && p.Players[data.USA].Standing.Lend && !p.Rules.Sea(u.Space) && u.Kind != data.Seal
	}
}

// leads reports whether a squad is US troops that set out with NATO's, which is what makes an attack joint.
func leads(q *squad, squads []*squad, goes func(i int) bool) bool {
	for i, own := range squads {
		if q.lent && q.kind.Troop() && !own.lent && own.kind.Troop() && own.from == q.from && goes(i) {
			return true
		}
	}
	return false
}

// allied leaves the US squads out unless the attack on a space can be a joint one.
func (p *planner) allied(id board.ID, squads []*squad) []*squad {
	lent := func(q *squad) bool { return q.lent }
	if !slices.ContainsFunc(squads, lent) {
		return squads
	}
	if !p.Rules.Sea(id) && (slices.ContainsFunc(p.Attackers(p.front(id)), func(u play.Unit) bool { return u.Owner != p.me }) ||
		slices.ContainsFunc(squads, func(q *squad) bool { return leads(q, squads, func(int) bool { return true }) })) {
		return squads
	}
	return slices.DeleteFunc(squads, lent)
}

// mayCombine reports whether the US units among so many of each squad, if there are any, may join.
func (a *assault) mayCombine(counts []int) bool {
	lends := false
	for i, q := range a.squads {
		if q.lent && counts[i] > 0 {
			if lends = true; a.joint || leads(q, a.squads, func(j int) bool { return counts[j] > 0 }) {
				return true
			}
		}
	}
	return !lends
}

// marchingOrder lists the squads as they must set out: the cheapest first, and the US troops that make an attack joint before other US units.
func (a *assault) marchingOrder() []int {
	var own, first, rest []int
	for i, q := range slices.Backward(a.squads) {
		switch {
		case !q.lent:
			own = append(own, i)
		case leads(q, a.squads, func(j int) bool { return a.counts[j] > 0 }):
			first = append(first, i)
		default:
			rest = append(rest, i)
		}
	}
	return slices.Concat(own, first, rest)
}

// expectRelief notes what the USA, which moves before WARSAW, could add to the defence of each territory.
func (p *planner) expectRelief() {
	const expected = 70 // per cent, since its troops cannot be everywhere
	for from := range p.Rules.All {
		var troops force
		units := p.In(from)
		for i := range units {
			if u := &units[i]; u.Owner == data.USA && u.Kind.Troop() && !u.Is(play.Lent) {
				troops.enlist(u, p.plain.Defence(*u), p.price(u))
			}
		}
		if troops.troops == 0 {
			continue
		}
		for _, id := range p.Rules.LandsBy(from) {
			p.spots[id].relief.merge(troops.share(expected))
		}
	}
}

// share is some per cent of a force.
func (f force) share(percent int) force {
	for i, r := range &f.ranks {
		if n := r.hits * percent / 100; r.hits > 0 {
			f.ranks[i] = rank{n, r.fire * n / r.hits, r.price * n / r.hits}
		}
	}
	f.troops = f.troops * percent / 100
	return f
}
