package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// basket is a turn's purchase as it is put together.
type basket struct {
	units data.Counts
	cash  int
	// foot and other are how many more can be placed where they are of use.
	foot, other int
	// troops is the room that the army would take on ships, and seabound that of those at sea or waiting for it.
	troops, seabound int
	// urgent is a territory that needs defenders, and port a zone that needs ships.
	urgent, port board.ID
}

// glut is the room on ships of an army that is large for one shore.
const glut = 40

// take adds up to so many of a kind, for at most some of the cash, and returns how many.
func (p *planner) take(b *basket, kind data.Kind, most, budget int) int {
	price := p.Price(p.me, kind)
	if price == 0 {
		return 0
	}
	n := min(most, min(budget, b.cash)/price, p.MostToBuy(kind)-b.units[kind])
	room := &b.other
	if kind.Foot() {
		room = &b.foot
	} else if kind == data.Factory || !kind.OnBoard() {
		room = new(n)
	}
	n = max(0, min(n, *room))
	b.units[kind], b.cash, *room = b.units[kind]+n, b.cash-n*price, *room-n
	return n
}

func (p *planner) purchase() {
	p.declare()
	if p.Turn.Stock.Total() > 0 {
		return
	}
	if dice := p.cash() / p.style.research; dice > 0 && p.conclude(play.Research{Dice: dice}, p.whyResearch()) {
		return
	}
	p.refit()
	p.scout()
	crossings := p.crossings()
	b := p.capacity(crossings)
	p.buyDefence(&b)
	p.buyAgents(&b)
	p.buyNavy(&b, crossings)
	p.buyArmy(&b)
	if b.units.Total() > 0 {
		p.give(play.Buy{Lots: play.Lots(b.units)}, p.whyBuy(b))
	}
}

// capacity starts a basket. It leaves out the foot units that would only lengthen the queue at a port.
func (p *planner) capacity(crossings []crossing) basket {
	b := basket{cash: p.cash(), urgent: board.None, port: board.None}
	outposts := 0
	for _, id := range p.Holdings(p.me) {
		room := p.Allowance(p.me, id)
		if p.queue(id, crossings) == 0 {
			b.foot += room.Foot
		}
		if p.Has(id, data.Factory) {
			b.other += room.Other
		} else {
			outposts = max(outposts, room.Other)
		}
	}
	b.other += outposts
	for kind := range data.AA {
		b.troops += p.army[kind] * play.Bulk(p.Rules, kind)
	}
	for _, c := range crossings {
		b.seabound += c.waiting + c.afloat
	}
	if b.troops++; 3*b.seabound > 2*b.troops && b.seabound > glut+2*p.army[data.Transport]*p.Rules.Room.Transport {
		b.foot = 0
	}
	return b
}

// queue is how many more troops wait at the port that a territory's recruits would go to than
// its ships can soon take. Only the busiest crossing can count on more ships.
func (p *planner) queue(id board.ID, crossings []crossing) int {
	const spare = 6
	if p.spots[id].away == nowhere {
		return nowhere
	}
	port, _ := p.port(id)
	i := slices.IndexFunc(crossings, func(c crossing) bool { return port != board.None && c.zone == p.spots[port].next })
	if i < 0 {
		return 0
	}
	if i > 0 {
		return max(0, crossings[i].waiting-crossings[i].lift)
	}
	return max(0, crossings[i].waiting-spare-max(crossings[i].lift, p.army[data.Transport]))
}

// lift is the room of the transports near a zone. Loaded ones count half, since they must come back first.
func (p *planner) lift(zone board.ID) (room int) {
	const near = 3
	for _, w := range p.sails(p.me, zone, near, anywhere) {
		units := p.In(w.space)
		for i := range units {
			if u := &units[i]; u.Owner == p.me && u.Kind == data.Transport {
				room += 2 * p.Rules.Room.Transport
			} else if u.Owner == p.me && u.Kind.Land() {
				room -= play.Bulk(p.Rules, u.Kind) * 3 / 2
			}
		}
	}
	return max(0, room/2)
}

// buyDefence buys infantry for the territories that it would save.
func (p *planner) buyDefence(b *basket) {
	foot, worst := p.recruit(data.Infantry), 0
	for _, id := range p.Holdings(p.me) {
		n := p.Allowance(p.me, id).Foot
		saved := -p.added(id, &foot, n)
		if n == 0 || saved*2 < n*foot.total().price {
			continue
		}
		if saved > worst {
			b.urgent, worst = id, saved
		}
		b.foot = max(b.foot, n)
		p.take(b, data.Infantry, n, b.cash)
	}
}

// refit repairs battleships, and marks units for stealth.
func (p *planner) refit() {
	for _, kind := range []data.Kind{data.Battleship, data.Bomber, data.Fighter, data.Sub} {
		if kind != data.Battleship && !p.Players[p.me].Techs.Has(play.StealthTech) {
			return
		}
		for _, u := range p.Select(func(u play.Unit) bool { return u.Owner == p.me && u.Kind == kind }) {
			if u.Is(play.Damaged) {
				p.give(play.Repair{Unit: u.ID}, p.whyRepair().at(u.Space))
			} else if kind != data.Battleship && !u.Is(play.Stealth) {
				p.give(play.Designate{Unit: u.ID}, p.whyStealth().at(u.Space))
			}
		}
	}
}

// buyAgents keeps a missile in stock while there is a target for it, and a spy while there are secrets to steal.
func (p *planner) buyAgents(b *basket) {
	me := &p.Players[p.me]
	if _, gain := p.bestStrike(); gain > p.style.launch*cents && (me.Missiles == 0 || me.Missiles == 1 && p.me != data.USA) {
		p.take(b, data.Missile, 1, b.cash)
	}
	if me.Spies == 0 && len(p.secrets()) > 1 {
		p.take(b, data.Spy, 1, b.cash/3)
	}
}

// buyNavy buys transports for the troops that wait, and warships while the crossing is unsafe.
func (p *planner) buyNavy(b *basket, crossings []crossing) {
	const few, far = 3, 3 * seaStride
	budget := b.cash * min(navy, 150*b.seabound/b.troops) / 100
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

// factorySite picks the best of some territories for a new factory, or board.None.
func (p *planner) factorySite(places []board.ID, least int) board.ID {
	best, bestGain := board.None, hopeless
	for _, id := range places {
		s, space := &p.spots[id], &p.Spaces[id]
		if space.Owner != p.me || space.Held != p.me || space.Value < least || p.Closed(id) || p.Has(id, data.Factory) || p.risk(id, &s.ours) > 0 {
			continue
		}
		if gain := space.Value*stride - s.away; gain > bestGain {
			best, bestGain = id, gain
		}
	}
	return best
}

func (p *planner) buyFactory(b *basket, places []board.ID) {
	const least = 2
	if b.units[data.Factory] == 0 && p.factorySite(places, least) != board.None {
		p.take(b, data.Factory, 1, b.cash/2)
	}
}

// buyArmy spends the rest: on aircraft and tanks by their shares, and on foot units as far as they can be placed.
func (p *planner) buyArmy(b *basket) {
	const rich = 30
	wing, queued := data.Fighter, b.foot == 0
	if p.Players[p.me].Techs.Has(play.HeavyBombing) || p.army[data.Bomber] < p.army[data.Fighter] {
		wing = data.Bomber
	}
	air, ground := 0, 1
	for kind, n := range p.army {
		if price := n * p.Price(p.me, data.Kind(kind)); data.Kind(kind).Air() {
			air += price
		} else if data.Kind(kind).Troop() {
			ground += price
		}
	}
	if p.Players[p.me].Techs.Has(play.HeavyBombing) && p.style.raids || air*100 < (air+ground)*p.style.aircraft {
		p.take(b, wing, b.other, b.cash/2)
	}
	p.take(b, data.Spetsnaz, b.foot, b.cash)
	if !queued {
		p.take(b, data.Tank, b.other, b.cash*p.style.tanks/100)
	}
	p.take(b, data.Infantry, b.foot, b.cash)
	if b.cash >= rich && b.other*p.Price(p.me, wing) < b.cash {
		p.buyFactory(b, p.Rules.Lands)
	}
	if queued || b.cash >= rich || 2*b.seabound >= b.troops {
		p.take(b, wing, b.other, b.cash)
	}
	if !queued && 2*b.seabound < b.troops {
		p.take(b, data.Tank, b.other, b.cash)
	}
}

// declare starts the West's wars, so that NATO may attack the sooner. The East declares with its first attack.
func (p *planner) declare() {
	for seat := range engine.Seat(data.Powers) {
		if data.Western(p.me) && p.foes[seat] && p.MayDeclare(p.me, seat) == nil {
			p.give(play.Declare{On: seat}, p.whyWar(seat))
		}
	}
}
