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
	if dice := p.researchDice(); dice > 0 && p.conclude(play.Research{Dice: dice}, p.whyResearch()) {
		return
	}
	p.refit()
	p.scout()
	crossings := p.crossings()
	b := p.capacity(crossings)
	p.buyParatroopers(&b)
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
		if n == 0 || saved*100 < n*foot.total().price*p.style.garrisons {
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
	secrets := p.secrets()
	if me.Spies == 0 && len(secrets) > 1 || me.Spies < p.style.spies && len(secrets) > 0 && secrets[0].Tech == play.HeavyBombing {
		p.take(b, data.Spy, 1, b.cash/3)
	}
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
	if p.Players[p.me].Techs.Has(play.HeavyBombing) || p.army[data.Bomber] < p.army[data.Fighter] || p.style.bombs {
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
	if p.Players[p.me].Techs.Has(play.HeavyBombing) && p.style.heavies > 0 {
		p.take(b, wing, b.other, b.cash*p.style.heavies/100)
	} else if air*100 < (air+ground)*p.style.aircraft {
		p.take(b, wing, b.other, b.cash/2)
	}
	p.take(b, data.Spetsnaz, b.foot, b.cash)
	p.take(b, data.Marine, min(b.foot, p.style.marines-p.army[data.Marine]), b.cash)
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

// researchDice is how many dice to buy. Heavy bombers, and stealth for them, are worth a crash programme.
func (p *planner) researchDice() int {
	share := 0
	switch techs := p.Players[p.me].Techs; {
	case !techs.Has(play.HeavyBombing):
		share = p.style.forHeavies
	case !techs.Has(play.StealthTech):
		share = p.style.forStealth
	}
	return max(p.cash()/p.style.research, p.cash()*share/100/p.Rules.Research.Price)
}
