package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// survey is the board, summed up for one plan.
type survey struct {
	spots []spot // by board.ID
	// foes are the powers that it fights, or means to.
	foes [data.Powers]bool
	// boldness is what an enemy's loss is worth, in per cent of its price.
	boldness int
	// army is the seat's own units.
	army   data.Counts
	plain  play.Field
	search search
}

// spot is what a plan knows of a space.
type spot struct {
	// ours defends it for our side, and theirs against us. As units get their tasks, ours follows.
	ours, theirs force
	// sally is the attack of the foreign troops or ships in it, and threat all that could attack it.
	sally, threat [data.Powers]force
	threatened    bool
	// tempting is the price of a garrison from which a missile would pay, or 0 if none threatens.
	tempting int
	// prize is what holding it is worth.
	prize int
	// gun and fighters are the enemy's, and hostile is set by its ships.
	gun, fighters, hostile bool
	// away is how far it is from an objective, and next the way there.
	away int
	next board.ID
	// comers can reach it in this phase.
	comers []*squad
	// wanted is how many more troops a conquest next door needs.
	wanted int
}

func (p *planner) look() {
	p.survey = &survey{spots: make([]spot, len(p.Spaces)), plain: play.Field{Rules: p.Rules, Kind: play.LandBattle}}
	p.used = make([]bool, p.NextID+1)
	for seat := range engine.Seat(data.Powers) {
		p.plain.Techs[seat], p.foes[seat] = p.Players[seat].Techs, p.opposes(seat)
	}
	var might [data.Powers]int
	for id := range p.Rules.All {
		p.count(id, &might)
	}
	p.weigh(might)
	if p.Phase != play.Politics && p.Phase != play.Strikes && p.Phase != play.Purchase {
		p.scout()
	}
}

// scout adds the threats and the ways to the objectives, which take longer to find.
func (p *planner) scout() {
	p.threats()
	p.chart()
}

func (p *planner) price(u *play.Unit) int { return p.Rules.Types[u.Kind].Price(u.Owner) * cents }

func (p *planner) attackOf(units ...play.Unit) (f force) {
	for i := range units {
		f.enlist(&units[i], p.plain.Attack(units[i]), p.price(&units[i]))
	}
	return f
}

func (p *planner) defenceOf(units ...play.Unit) (f force) {
	for i := range units {
		p.station(&f, &p.plain, &units[i])
	}
	return f
}

// station adds a unit to a defence. Cargo only adds to what sinks.
func (p *planner) station(f *force, field *play.Field, u *play.Unit) {
	switch {
	case u.Kind.Land() && u.Carrier != 0:
		f.ranks[rankOf[data.Transport]].price += p.price(u)
	case !u.Kind.Fixture():
		f.enlist(u, field.Defence(*u), p.price(u))
	}
}

// recruit is the defence of a new unit.
func (p *planner) recruit(kind data.Kind) force {
	return p.defenceOf(play.Unit{Owner: p.me, Kind: kind})
}

func (p *planner) count(id board.ID, might *[data.Powers]int) {
	s, sea, field, units := &p.spots[id], p.Rules.Sea(id), p.plain, p.In(id)
	field.Finland, field.Afghanistan = id == p.Rules.At.Finland && p.Round == 1, id == p.Rules.At.Afghanistan
	for i := range units {
		u := &units[i]
		if u.Owner == p.me {
			p.army[u.Kind]++
		}
		if u.Owner != engine.Neutral {
			might[u.Owner] += p.price(u)
		}
		switch foe := p.foe(u.Owner); {
		case data.Friendly(p.me, u.Owner):
			p.station(&s.ours, &field, u)
		case foe || !sea:
			p.station(&s.theirs, &field, u)
			s.gun = s.gun || u.Kind == data.AA
			s.fighters = s.fighters || foe && u.Kind == data.Fighter
			s.hostile = s.hostile || u.Kind.Ship() && p.Enemy(p.me, u.Owner)
			if foe && (u.Kind.Ship() && u.Kind != data.Transport || !sea && u.Kind.Troop() && u.Kind != data.Guard) {
				s.sally[u.Owner].enlist(u, p.plain.Attack(*u), p.price(u))
			}
		}
	}
	if !sea {
		s.prize, s.tempting = p.prizeOf(id), p.tempting(id)
	}
}

func (p *planner) foe(seat engine.Seat) bool { return seat != engine.Neutral && p.foes[seat] }

// weigh makes the stronger side bolder, since it can afford an even trade.
func (p *planner) weigh(might [data.Powers]int) {
	const turns = 4 // of income, that count with the army
	ours, theirs := 1, 1
	for seat := range engine.Seat(data.Powers) {
		income, _ := p.Income(seat)
		switch worth := might[seat] + income*turns*cents; {
		case p.Players[seat].Out:
		case p.foes[seat]:
			theirs += worth
		case seat == p.me || data.Western(seat) == data.Western(p.me):
			ours += worth
		}
	}
	p.boldness = min(max(100*ours/theirs, 100), 250)
}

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
	s, sea := &p.spots[id], p.Rules.Sea(id)
	blast, caution := 0, p.style.caution
	if sea {
		caution = p.style.seaCaution * 100 / p.boldness
	} else if s.tempting > 0 {
		blast = max(0, defence.total().price-s.tempting) * fallout / 100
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
