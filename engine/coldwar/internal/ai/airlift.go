package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// readiness is what it is worth that a bomber starts its turn beside a passenger.
const readiness = 3 * cents

// jumpers are the kinds that it drops from bombers, the best first.
var jumpers = []data.Kind{data.Spetsnaz, data.Paratrooper}

// standsBy reports whether a unit waits for a bomber, and so neither marches nor sails off.
func (p *planner) standsBy(u *play.Unit) bool {
	return p.style.drops > 0 && slices.Contains(jumpers, u.Kind)
}

// withDrops gives up to so many of the bombers among some squads a passenger, and reports how many got one.
func (p *planner) withDrops(squads []*squad, most int) (all []*squad, loaded int) {
	var taken []play.UnitID
	for _, q := range squads {
		walks := func(other *squad) bool { return other.from == q.from && slices.Contains(jumpers, other.kind) }
		if q.kind != data.Bomber || q.lent || slices.ContainsFunc(squads, walks) {
			all = append(all, q)
			continue
		}
		rest := *q
		for _, kind := range jumpers {
			load := *q
			load.members = nil
			for _, u := range p.unitsOf(p.me, q.from, kind) {
				if loaded < most && len(rest.members) > 0 && p.ready(&u) && !slices.Contains(taken, u.ID) {
					load.members = append(load.members, member{rest.members[0].Unit, []play.Unit{u}})
					rest.members, taken, loaded = rest.members[1:], append(taken, u.ID), loaded+1
				}
			}
			if len(load.members) > 0 {
				passenger := play.Unit{Owner: p.me, Kind: kind, Marks: play.Airlifted}
				load.attack, load.defence, load.price = p.attackOf(passenger), p.defenceOf(passenger), q.price+p.price(&passenger)
				all = append(all, &load)
			}
		}
		if len(rest.members) > 0 {
			all = append(all, &rest)
		}
	}
	return all, loaded
}

// drop flies some of a squad's passengers to a target, and returns how many.
func (p *planner) drop(q *squad, n int, target board.ID, why reason) int {
	move := play.Move{To: target, Declare: true, Path: pathTo(q.ways, target)}
	for _, m := range q.members[:n] {
		move.Units, move.By = append(move.Units, m.troops[0].ID), append(move.By, m.ID)
	}
	if !p.give(move, why.between(q.from, target)) {
		return 0
	}
	for _, id := range slices.Concat(move.Units, move.By) {
		p.used[id] = true
	}
	p.spots[q.from].ours.add(&q.defence, -n)
	return n
}

// airbase counts the seat's bombers in a territory, and the units that they could drop.
func (p *planner) airbase(id board.ID) (bombers, passengers int) {
	units := p.In(id)
	for i := range units {
		switch u := &units[i]; {
		case u.Owner != p.me:
		case u.Kind == data.Bomber:
			bombers++
		case slices.Contains(jumpers, u.Kind):
			passengers++
		}
	}
	return bombers, passengers
}

// passengers is how many bombers would find one in a territory next turn, with the recruits in stock.
func (p *planner) passengers(id board.ID) int {
	_, waiting := p.airbase(id)
	return waiting + min(p.Turn.Stock[data.Paratrooper]+p.Turn.Stock[data.Spetsnaz], p.Allowance(p.me, id).Foot)
}

// buyParatroopers buys a passenger for each bomber that lacks one, and for those that drop theirs this turn.
func (p *planner) buyParatroopers(b *basket) {
	const dropped = 2
	wanted := min(p.style.drops, p.army[data.Bomber])
	if wanted == 0 {
		return
	}
	ready := 0
	for _, id := range p.Rules.Lands {
		bombers, passengers := p.airbase(id)
		ready += min(bombers, passengers)
	}
	wanted -= max(0, ready-dropped)
	for _, kind := range jumpers {
		wanted -= p.take(b, kind, wanted, b.cash/2)
	}
}

// placeParatroopers puts them where bombers lack passengers.
func (p *planner) placeParatroopers() {
	if p.style.drops == 0 {
		return
	}
	for _, kind := range jumpers {
		for _, id := range p.Holdings(p.me) {
			bombers, passengers := p.airbase(id)
			if n := min(bombers-passengers, p.MostToPlace(id, kind)); n > 0 &&
				p.give(play.Place{Space: id, Lots: []play.Lot{{Kind: kind, Count: n}}}, p.whyParatroopers(id)) {
				p.spots[id].ours.add(new(p.recruit(kind)), n)
			}
		}
	}
}
