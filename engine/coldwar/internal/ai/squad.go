package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// squad is members that are alike, stand together, and have yet to get a task.
type squad struct {
	kind    data.Kind
	from    board.ID
	members []member
	// lent is set for US units in NATO's turn.
	lent bool
	// These are of one member. Hull is the transport of a boatload.
	attack, defence, hull force
	price                 int
	ways                  []way
	// spare is what a bomber would gain by a raid.
	spare int
}

// member is one unit, or a boatload: a transport and the troops that it has or can fetch.
type member struct {
	play.Unit
	troops []play.Unit
}

func (q *squad) boats() bool { return q.kind == data.Transport && len(q.members[0].troops) > 0 }

// drops reports whether the squad is bombers with a passenger each.
func (q *squad) drops() bool { return q.kind == data.Bomber && len(q.members[0].troops) > 0 }

// free drops the members that have a task by now, and reports whether any are left.
func (p *planner) free(q *squad) bool {
	used := func(u play.Unit) bool { return p.used[u.ID] }
	q.members = slices.DeleteFunc(q.members, func(m member) bool { return p.used[m.ID] || slices.ContainsFunc(m.troops, used) })
	return len(q.members) > 0
}

// ready reports whether a unit is the seat's, and has yet to move in this phase.
func (p *planner) ready(u *play.Unit) bool {
	return u.Owner == p.me && !u.Is(play.Lent) && p.rested(u)
}

// rested reports whether a unit, whoever owns it, has yet to move in this phase.
func (p *planner) rested(u *play.Unit) bool {
	switch {
	case p.used[u.ID] || u.Kind.Fixture() || u.Kind == data.Guard || u.Is(play.Spent):
		return false
	case u.Is(play.Bound) && p.Round < p.Rules.Influence.AmericaRound:
		return false
	case u.Is(play.Airborne):
		return p.Phase == play.NonCombat
	default:
		return u.From == board.None && u.Target == board.None && !u.Is(play.Rode|play.Fought)
	}
}

// squads sorts the seat's ready units that pass a test. Cargo is left to its ships.
func (p *planner) squads(keep func(*play.Unit) bool) (all []*squad) {
	for id := range p.Rules.All {
		first, units := len(all), p.In(id)
		for i := range units {
			u := &units[i]
			if !p.ready(u) && !p.borrows(u) || u.Kind.Land() && u.Carrier != 0 || !keep(u) {
				continue
			}
			j := first + slices.IndexFunc(all[first:], func(q *squad) bool {
				like := &q.members[0]
				return like.Kind == u.Kind && like.Owner == u.Owner && like.Moved == u.Moved && (like.Marks^u.Marks)&(play.Stealth|play.Damaged|play.Airborne) == 0
			})
			if j < first {
				j, all = len(all), append(all, &squad{kind: u.Kind, lent: u.Owner != p.me, from: id, attack: p.attackOf(*u), defence: p.defenceOf(*u), price: p.price(u)})
			}
			all[j].members = append(all[j].members, member{Unit: *u})
		}
	}
	return all
}

// offer notes a squad's ways, and lists it at each space that it may go to.
func (p *planner) offer(q *squad, ways []way, may func(way) bool) {
	q.ways = slices.Clone(ways)
	for _, w := range q.ways {
		if may(w) {
			p.spots[w.space].comers = append(p.spots[w.space].comers, q)
		}
	}
}

// comers lists the squads that can still reach a space, the dearest first.
func (p *planner) comers(id board.ID) (squads []*squad) {
	for _, q := range p.spots[id].comers {
		if p.free(q) {
			squads = append(squads, q)
		}
	}
	slices.SortStableFunc(squads, func(a, b *squad) int { return b.price - a.price })
	return squads
}

// pare finds how many of each squad to use. It starts with all, since a few
// often fail where many succeed, and sends home those that add nothing.
func pare(squads []*squad, score func(counts []int) int) (counts []int, best int) {
	counts = make([]int, len(squads))
	for i, q := range squads {
		counts[i] = len(q.members)
	}
	best = score(counts)
	for i := range squads {
		for fewer := counts[i]; fewer > 0; fewer = min(fewer, counts[i]) {
			counts[i] -= fewer
			if now := score(counts); now > best {
				best = now
			} else {
				counts[i] += fewer
				fewer /= 2
			}
		}
	}
	return counts, best
}

// send gives some of a squad the task of being in a space, and returns how many took it.
func (p *planner) send(q *squad, n int, move play.Move, why reason) int {
	if move.To == q.from {
		for _, m := range q.members[:n] {
			p.used[m.ID] = true
		}
		return n
	}
	if q.kind.Air() {
		move.Path = pathTo(q.ways, move.To)
	}
	for ; n > 0; n-- {
		move.Units = make([]play.UnitID, n)
		for i, m := range q.members[:n] {
			move.Units[i] = m.ID
		}
		if p.give(move, why.between(q.from, move.To)) {
			for _, id := range move.Units {
				p.used[id] = true
			}
			return n
		}
		// Only marines are refused for their number.
		if q.kind != data.Marine {
			break
		}
	}
	return 0
}
