package ai

import (
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

// buyNavy buys transports for the troops that wait, and warships while the crossing is unsafe.
func (p *planner) buyNavy(b *basket, crossings []crossing) {
	const few, far = 3, 3 * seaStride
	budget := b.cash * min(p.style.navy, 150*b.seabound/b.troops) / 100
	if b.foot*p.Price(p.me, data.Infantry) < b.cash-budget {
		budget = b.cash - b.foot*p.Price(p.me, data.Infantry)
	}
	for i, c := range crossings[:min(2, len(crossings))] {
		if c.waiting+c.afloat < few*(1+2*i) {
			continue
		}
		yard, room, distance := p.shipyard(c.zone, budget)
		if distance > far || room < few && c.waiting > few*few {
			p.buyFactory(b, p.Rules.LandsBy(c.zone))
		}
		if yard == board.None {
			continue
		}
		order := *b
		order.other = min(room, b.other)
		fleet := p.stock(&order, c, budget, few+b.seabound*2/3)
		spent := b.cash - order.cash
		if spent == 0 {
			continue
		}
		// Ships that would be sunk at the quay wait until there is money for more at once.
		if p.added(yard, &fleet, 1) > spent*cents*p.boldness/800 {
			if income, _ := p.Income(p.me); i == 0 && 2*b.seabound > b.troops && b.seabound > glut/2 && p.cash() < 3*income && order.other > 0 {
				b.cash -= spent
			}
			continue
		}
		order.other = b.other - (order.units.Total() - b.units.Total())
		*b, budget = order, budget-spent
		if b.port == board.None {
			b.port = c.zone
		}
	}
}

// stock adds the ships that a crossing lacks, and returns their defence. No more transports are wanted than so many in all.
func (p *planner) stock(b *basket, c crossing, budget, wanted int) (bought force) {
	const near = 3
	var fleet force
	for _, w := range p.sails(p.me, c.zone, near, anywhere) {
		for _, u := range p.In(w.space) {
			if u.Owner == p.me {
				fleet.merge(p.defenceOf(u))
			}
		}
	}
	lacking := min((c.waiting-c.lift+1)/p.Rules.Room.Transport, wanted-p.army[data.Transport]-b.units[data.Transport])
	for floor := b.cash - budget; ; {
		kind := data.Transport
		if unsafe, byShips := p.unsafe(c.zone, &fleet); unsafe && byShips && b.units[data.Sub] < b.units[data.Cruiser] {
			kind = data.Sub
		} else if unsafe && b.cash-floor > b.other*p.Price(p.me, data.Battleship)*3/4 && b.cash-floor >= p.Price(p.me, data.Battleship) {
			kind = data.Battleship
		} else if unsafe && (fleet.total().hits > 0 || lacking > 0) {
			kind = data.Cruiser
		} else if lacking--; lacking < 0 {
			return bought
		}
		if p.take(b, kind, 1, b.cash-floor) == 0 {
			return bought
		}
		fleet.merge(p.recruit(kind))
		bought.merge(p.recruit(kind))
	}
}

// unsafe reports whether a fleet could be beaten on its way from a zone, and whether ships would do most of that.
func (p *planner) unsafe(zone board.ID, fleet *force) (unsafe, byShips bool) {
	tolerable := min(p.boldness/3, 60)
	for ; zone != board.None && p.Rules.Sea(zone); zone = p.spots[zone].next {
		s := &p.spots[zone]
		for seat := range s.threat {
			threat := s.threat[seat].with(&s.sally[seat], 1)
			if clash(&threat, fleet).chance > tolerable {
				return true, 2*(threat.ranks[rankOf[data.Sub]].hits+threat.ranks[rankOf[data.Cruiser]].hits) > threat.total().hits
			}
		}
	}
	return false, false
}

// shipyard finds the best zone to launch ships of some price for a crossing, how many it takes, and how far off it is.
func (p *planner) shipyard(crossing board.ID, budget int) (best board.ID, room, distance int) {
	course, cruiser := p.course([]way{{space: crossing}}), p.recruit(data.Cruiser)
	best, distance = board.None, nowhere
	bestGain := hopeless
	for _, zone := range p.Rules.Seas {
		if course[zone] == board.Unreachable || !p.calm(zone) {
			continue
		}
		slips, outposts := 0, 0
		for _, id := range p.Rules.LandsBy(zone) {
			if p.Spaces[id].Owner != p.me {
				continue
			}
			if other := p.Allowance(p.me, id).Other; p.Has(id, data.Factory) {
				slips += other
			} else {
				outposts = max(outposts, other)
			}
		}
		if slips += outposts; slips == 0 {
			continue
		}
		n := max(1, min(slips, budget*cents/max(1, cruiser.total().price)))
		if gain := (n-course[zone])*cents - p.added(zone, &cruiser, n); gain > bestGain {
			best, room, distance, bestGain = zone, slips, course[zone], gain
		}
	}
	return best, room, distance
}
