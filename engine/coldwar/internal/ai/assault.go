package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// bestAssault weighs the attack on a space, without boats and from each of its beaches.
func (p *planner) bestAssault(id board.ID, eager bool) (best assault) {
	sea := p.Rules.Sea(id)
	if sea && !p.spots[id].hostile || !sea && (!p.prey(id) || p.Closed(id) || !p.mayFight(id)) {
		return best
	}
	direct := slices.DeleteFunc(p.comers(id), (*squad).boats)
	if !p.style.combines && !sea {
		direct = p.oneArmy(id, direct)
	}
	direct = p.allied(id, direct)
	best = p.weighAssault(assault{target: id, beach: board.None, squads: direct, eager: eager})
	for most, fighting := 1, direct; !sea && p.style.drops > 0; most *= 2 {
		squads, loaded := p.withDrops(fighting, most)
		if loaded <= most/2 {
			break
		}
		if a := p.weighAssault(assault{target: id, beach: board.None, squads: squads, eager: eager}); a.gain > best.gain {
			best, direct = a, squads
		}
	}
	for _, zone := range p.Rules.SeasBy(id) {
		if sea || len(p.spots[zone].comers) == 0 || !p.clearing(zone) {
			continue
		}
		boats := slices.DeleteFunc(p.comers(zone), func(q *squad) bool {
			return !q.boats() || slices.ContainsFunc(direct, func(d *squad) bool { return d.kind.Land() && d.from == q.from })
		})
		if len(boats) == 0 {
			continue
		}
		a := p.weighAssault(assault{target: id, beach: zone, squads: slices.Concat(boats, direct), escort: p.escorts(zone), eager: eager})
		if a.gain > best.gain {
			best = a
		}
	}
	return best
}

// oneArmy keeps the aircraft, and the troops of the one territory that attacks a target or has most to attack it with.
func (p *planner) oneArmy(target board.ID, squads []*squad) []*squad {
	from, most := board.None, 0
	for _, q := range squads {
		if n := p.spots[q.from].ours.troops; q.kind.Land() && n > most {
			from, most = q.from, n
		}
	}
	if sent := p.Attackers(p.front(target)); len(sent) > 0 {
		from = sent[0].Origin
	}
	return slices.DeleteFunc(squads, func(q *squad) bool { return q.kind.Land() && q.from != from })
}

// clearing reports whether a zone is free of enemy ships, or is sure to be after its battle.
func (p *planner) clearing(zone board.ID) bool {
	const sure = 85
	s := &p.spots[zone]
	return !s.hostile || clash(new(p.attackOf(p.Attackers(play.Front{Kind: play.SeaBattle, Space: zone})...)), &s.theirs).chance >= sure
}

// escorts is the defence of the ships in a zone, and of the warships that can still sail there.
func (p *planner) escorts(zone board.ID) force {
	escort := p.spots[zone].ours
	if !p.spots[zone].threatened {
		return escort
	}
	for _, w := range p.sails(p.me, zone, p.Rules.Types[data.Battleship].Move(p.me), p.calm)[1:] {
		units := p.In(w.space)
		for i := range units {
			if u := &units[i]; !u.Kind.Land() && u.Kind != data.Transport && p.ready(u) {
				p.station(&escort, &p.plain, u)
			}
		}
	}
	return escort
}

func (p *planner) front(id board.ID) play.Front {
	if p.Rules.Sea(id) {
		return play.Front{Kind: play.SeaBattle, Space: id}
	}
	return play.Front{Kind: play.LandBattle, Space: id}
}

func (p *planner) weighAssault(a assault) assault {
	if len(a.squads) == 0 {
		return a
	}
	for _, u := range p.Attackers(p.front(a.target)) {
		a.joint = a.joint || u.Owner != p.me
		if a.sent.enlist(&u, p.plain.Attack(u), p.price(&u)); !u.Kind.Air() {
			a.garrison.enlist(&u, p.plain.Defence(u), p.price(&u))
		}
	}
	all, before := a.sent, 0
	for _, q := range a.squads {
		all.add(&q.attack, len(q.members))
	}
	if a.sent.total().hits > 0 {
		before = p.score(&a, make([]int, len(a.squads)))
	} else if clash(&all, &p.spots[a.target].theirs).chance < min(p.style.odds, p.leastOdds(a.target)) {
		return a
	}
	a.counts, a.gain = pare(a.squads, func(counts []int) int { return p.score(&a, counts) })
	a.gain -= before
	return a
}

// score is what an assault gains with so many of each squad: the spoils, less
// the losses, the likely counterattack, and what it leaves open behind it.
func (p *planner) score(a *assault, counts []int) int {
	s, sea := &p.spots[a.target], p.Rules.Sea(a.target)
	if !a.mayCombine(counts) {
		return hopeless
	}
	attack, garrison, fleet, gain, advance, downed := a.sent, a.garrison, a.escort, 0, 0, 0
	for i, q := range a.squads {
		n := counts[i]
		if n == 0 {
			continue
		}
		if attack.add(&q.attack, n); !a.eager {
			gain -= n * (q.price*p.style.thrift/100 + q.spare)
		}
		if q.lent {
			gain -= n * q.price * borrowing / 100
		}
		if q.drops() {
			garrison.add(&q.defence, n)
		}
		if q.kind.Air() {
			if gain -= n * q.price * p.style.sortie / 100; s.gun && !q.members[0].Is(play.Stealth) {
				gain -= n * q.price * p.Rules.Battle.AANeed / 6
				r := &attack.ranks[rankOf[q.kind]]
				if q.drops() {
					// A passenger dies with its bomber.
					r = &attack.ranks[rankOf[data.Paratrooper]]
					r.hits -= min(n, (n+2)*p.Rules.Battle.AANeed/6)
					downed = n
				}
				r.fire -= n * q.attack.total().fire * p.Rules.Battle.AANeed / 6
			}
			continue
		}
		if garrison.add(&q.defence, n); !sea {
			advance += p.progress(n*q.price, q.from, a.target)
		}
		if !q.boats() {
			continue
		}
		if gain -= n * p.detour(q, a); q.members[0].Space != a.beach {
			fleet.add(&q.hull, n)
		}
	}
	f, fresh := clash(&attack, &s.theirs), a.sent.total().hits == 0
	if fresh && (f.chance < p.leastOdds(a.target) || !sea && attack.troops == 0 && s.theirs.total().hits == 0) {
		return hopeless
	}
	a.forecast, a.survivors = f, garrison.after(f.hits)
	if gain -= f.lost; !p.Neutral(a.target) {
		gain += f.killed * p.boldness / 100
	}
	switch {
	case sea:
		gain += f.chance * (p.seaPrize(a.target) - p.risk(a.target, &a.survivors)) / 100
	case attack.troops > 0:
		if !a.eager && advance > 0 {
			advance /= 4
		}
		taken := f.chance * min(100, 100*whole*attack.troops/(f.hits+whole)) / 100
		if attack.troops == 1 && downed == 1 {
			taken -= taken * p.Rules.Battle.AANeed / 6
		}
		if p.style.schemes && p.provokes(a.target) && p.risk(a.target, &a.survivors) > 0 {
			return hopeless
		}
		gain += taken * (s.prize + advance - p.risk(a.target, &a.survivors)) / 100
	}
	if a.beach != board.None {
		gain -= max(0, p.risk(a.beach, &fleet)-p.risk(a.beach, &a.escort))
	}
	return gain - p.exposed(a, counts)
}

// detour is what a boatload loses by a landing that takes it out of its way.
func (p *planner) detour(q *squad, a *assault) int {
	price := q.price + q.hull.total().price
	switch {
	case p.major(a.target):
		return 0
	case len(p.Rules.LandsBy(a.target)) == 0:
		return price / 5
	case p.spots[a.target].away >= p.spots[q.members[0].Space].away:
		return price / 8
	default:
		return 0
	}
}

func (p *planner) leastOdds(id board.ID) int {
	// A neutral can wait, and one that holds out may join the enemy.
	const neutral, gamble = 85, 25
	if p.clinches(id) {
		return gamble
	}
	if p.Neutral(id) {
		return max(neutral, p.style.odds)
	}
	return p.style.odds
}

// seaPrize is what it is worth to open a zone to the boats in reach of it.
func (p *planner) seaPrize(zone board.ID) (prize int) {
	for _, q := range p.spots[zone].comers {
		if q.kind == data.Transport && p.spots[zone].away < p.spots[q.from].away {
			prize += len(q.members) * q.price / 4
		}
	}
	return prize
}

// exposed is how much more the places that an assault starts from stand to lose.
func (p *planner) exposed(a *assault, counts []int) (more int) {
	const exposure = 40 // per cent
	leaves := func(q *squad, from board.ID) bool {
		return q.from == from && !q.kind.Air() && (q.kind != data.Transport || !p.Rules.Sea(from))
	}
	for i, q := range a.squads {
		s := &p.spots[q.from]
		if !s.threatened || slices.IndexFunc(a.squads, func(o *squad) bool { return leaves(o, q.from) }) != i {
			continue
		}
		left, gone := s.ours, 0
		for j, other := range a.squads {
			if leaves(other, q.from) && counts[j] > 0 {
				left.add(&other.defence, -counts[j])
				gone++
			}
		}
		if gone > 0 {
			more += p.riskWithout(q.from, &left, a.target) - p.riskWithout(q.from, &s.ours, a.target)
		}
	}
	return more * exposure / 100
}
