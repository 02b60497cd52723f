package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// threats works out what each foe could bring against each space in its next turn.
func (p *planner) threats() {
	for seat := range engine.Seat(data.Powers) {
		if !p.foes[seat] || p.Players[seat].Out {
			continue
		}
		var homeward [data.Kinds][]int
		for id := range p.Rules.All {
			if p.spots[id].theirs.total().hits == 0 {
				continue
			}
			if p.Rules.Sea(id) {
				p.threatBySea(seat, id)
			} else {
				p.threatByLand(seat, id)
			}
			p.threatByAir(seat, id, &homeward)
		}
	}
	for id := range p.spots {
		s := &p.spots[id]
		for seat := range s.threat {
			if t := &s.threat[seat]; t.troops > 0 || p.Rules.Sea(board.ID(id)) && t.total().hits > 0 {
				s.threatened = true
			}
		}
	}
}

// unitsOf lists a seat's units of a kind in a space.
func (p *planner) unitsOf(seat engine.Seat, id board.ID, kind data.Kind) (units []play.Unit) {
	stack := p.In(id)
	for i := range stack {
		if stack[i].Kind == kind && stack[i].Owner == seat {
			units = append(units, stack[i])
		}
	}
	return units
}

func (p *planner) threatByLand(seat engine.Seat, from board.ID) {
	sally := &p.spots[from].sally[seat]
	if sally.troops == 0 {
		return
	}
	for _, id := range p.Rules.LandsBy(from) {
		p.spots[id].threat[seat].add(sally, 1)
	}
	if tanks := p.unitsOf(seat, from, data.Tank); len(tanks) > 0 {
		attack := p.attackOf(tanks...)
		for _, w := range p.drives(tanks[0], func(id board.ID) bool {
			return p.Welcome(seat, id) || data.Friendly(p.me, p.Spaces[id].Owner) && p.spots[id].ours.total().hits == 0
		}) {
			if w.cost > 1 {
				p.spots[w.space].threat[seat].add(&attack, 1)
			}
		}
	}
}

func (p *planner) threatBySea(seat engine.Seat, from board.ID) {
	var landing force
	room := 0
	for _, u := range p.In(from) {
		switch {
		case u.Owner != seat:
		case u.Kind == data.Transport:
			room += p.Rules.Room.Transport
		case u.Kind.Troop():
			landing.enlist(&u, p.plain.Attack(u), p.price(&u))
			room -= play.Bulk(p.Rules, u.Kind)
		}
	}
	ashore := 0
	for _, id := range p.Rules.LandsBy(from) {
		ashore += p.spots[id].sally[seat].troops
	}
	foot := p.attackOf(play.Unit{Owner: seat, Kind: data.Infantry})
	landing.add(&foot, max(0, min(room, ashore)))
	sally := &p.spots[from].sally[seat]
	if landing.troops == 0 && sally.total().hits == 0 {
		return
	}
	var coasts []board.ID
	for _, w := range p.sails(seat, from, p.Rules.Types[data.Transport].Move(seat), func(board.ID) bool { return true }) {
		if w.space != from {
			p.spots[w.space].threat[seat].add(sally, 1)
		}
		for _, id := range p.Rules.LandsBy(w.space) {
			if landing.troops > 0 && !slices.Contains(coasts, id) {
				coasts = append(coasts, id)
				p.spots[id].threat[seat].add(&landing, 1)
			}
		}
	}
}

func (p *planner) threatByAir(seat engine.Seat, from board.ID, homeward *[data.Kinds][]int) {
	for kind := data.Fighter; kind <= data.Helicopter; kind++ {
		wing := p.unitsOf(seat, from, kind)
		if len(wing) == 0 {
			continue
		}
		if homeward[kind] == nil {
			homeward[kind] = p.LandingCosts(wing[0])
		}
		attack, reach := p.attackOf(wing...), p.Rules.Types[kind].Move(seat)
		spread := attack
		spread.ranks[rankOf[kind]].fire = attack.total().fire * p.style.air / 100
		for _, w := range p.flies(wing[0], reach, func(id board.ID) bool { return !p.Neutral(id) && !p.Closed(id) })[1:] {
			switch threat := &p.spots[w.space].threat[seat]; {
			case w.cost+homeward[kind][w.space] > reach && (!p.Rules.Sea(from) || w.cost > reach/2+1):
			case p.Rules.Sea(w.space):
				threat.add(&attack, 1)
			default:
				threat.add(&spread, 1)
			}
		}
	}
}

// risk is what a space stands to lose before our next turn, with a defence.
func (p *planner) risk(id board.ID, defence *force) int {
	return p.riskWithout(id, defence, board.None)
}

// riskWithout is risk once the enemy in another space is beaten.
func (p *planner) riskWithout(id board.ID, defence *force, beaten board.ID) (worst int) {
	const deterred = 35 // the enemy's chance, below which an ally will come to help
	s, sea := &p.spots[id], p.Rules.Sea(id)
	blast, caution := 0, p.style.caution
	if sea {
		caution = p.style.seaCaution * 100 / p.boldness
	} else if s.tempting > 0 {
		blast = max(0, defence.total().price-s.tempting) * p.style.fallout / 100
	}
	if !s.threatened || sea && defence.total().hits == 0 {
		return blast
	}
	for seat := range s.threat {
		threat := &s.threat[seat]
		if !p.foes[seat] || !sea && threat.troops == 0 {
			continue
		}
		if beaten != board.None && p.Rules.Sea(beaten) == sea && p.Rules.Adjacent(id, beaten) {
			if threat = new(threat.with(&p.spots[beaten].sally[seat], -1)); !sea && threat.troops == 0 {
				continue
			}
		}
		f := clash(threat, defence)
		if s.relief.troops > 0 && engine.Seat(seat) == data.Warsaw {
			if helped := clash(threat, new(defence.with(&s.relief, 1))); helped.chance < deterred {
				f = helped
			}
		}
		// Aircraft take no land, so a few troops may all be lost on the way to it.
		taken := f.chance * min(100, 100*whole*threat.troops/max(1, f.hits)) / 100
		worst = max(worst, s.prize*taken/100*p.style.holding/100+f.killed-f.lost)
	}
	return max(blast, worst*caution/100)
}

// parked is how much more a territory stands to lose to an attack by aircraft alone, with a force in it.
func (p *planner) parked(id board.ID, f *force, times int) (worst int) {
	s := &p.spots[id]
	for seat := range s.threat {
		if threat := &s.threat[seat]; threat.troops == 0 && threat.total().hits > 0 && !p.Rules.Sea(id) {
			before, after := clash(threat, &s.ours), clash(threat, new(s.ours.with(f, times)))
			worst = max(worst, after.killed-after.lost-max(0, before.killed-before.lost))
		}
	}
	return worst
}

// added is how much more a space stands to lose with a force in it, which may be less than nothing.
func (p *planner) added(id board.ID, f *force, times int) int {
	s := &p.spots[id]
	if !s.threatened && s.tempting == 0 {
		return 0
	}
	return p.risk(id, new(s.ours.with(f, times))) - p.risk(id, &s.ours)
}
