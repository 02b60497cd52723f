package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// opposes reports whether the seat fights a power, or must in order to win.
func (p *planner) opposes(other engine.Seat) bool {
	at := &p.Rules.At
	holds := func(seat engine.Seat, places ...board.ID) bool {
		return slices.ContainsFunc(places, func(id board.ID) bool { return p.Spaces[id].Owner == seat })
	}
	switch {
	case data.Friendly(p.me, other):
		return false
	case p.Enemy(p.me, other):
		return true
	case data.Western(p.me):
		return other == data.Warsaw || holds(other, p.FactorySites()...)
	case data.Western(other):
		return true
	case p.me == data.Warsaw:
		return holds(other, at.EasternUS, at.WesternUS) && p.Players[data.USA].Out
	default:
		// China needs Russia once it has a Western capital, and loses with the West if WARSAW wins.
		return holds(p.me, at.EasternUS, at.GreatBritain) || p.warsawLead() > 0
	}
}

// warsawLead is how much more WARSAW earns than the West.
func (p *planner) warsawLead() int {
	income := func(seat engine.Seat) int { total, _ := p.Income(seat); return total }
	return income(data.Warsaw) - income(data.NATO) - income(data.USA)
}

// decisive reports whether a territory is named in the victory or the surrender of the seat or its foes.
func (p *planner) decisive(id board.ID) bool {
	at, printed := &p.Rules.At, &p.Rules.Spaces[id]
	switch {
	case id == at.Hopeh:
		return p.me == data.China || p.foes[data.China]
	case id == at.EasternUS || id == at.WesternUS || id == at.GreatBritain || p.Rules.Tagged(id, data.FactorySite):
		return true
	default:
		return printed.Owner == data.Warsaw && p.Has(id, data.Factory)
	}
}

// major reports whether a territory is worth a campaign.
func (p *planner) major(id board.ID) bool {
	return p.Rules.Spaces[id].Value >= p.Rules.Defeat.MajorValue || p.decisive(id) ||
		p.me == data.China && p.Rules.Spaces[id].Owner == p.me
}

func (p *planner) prizeOf(id board.ID) int {
	const ground, factory, major, decisive, victory = 1, 10, 4, 25, 500
	space := &p.Spaces[id]
	prize := ground + space.Value*p.style.income
	if p.Neutral(id) {
		prize = space.Value * p.style.neutrals
		for _, other := range p.turnsAgainst(id) {
			prize -= p.dowry(other) / cents / 2
		}
	}
	if p.Has(id, data.Factory) {
		prize += factory
	}
	switch {
	case p.clinches(id):
		prize += victory
	case p.decisive(id):
		prize += decisive
	case p.major(id):
		prize += major
	}
	return prize * cents
}

// clinches reports whether a territory is all that China lacks to win, so that it need not even be held.
func (p *planner) clinches(id board.ID) bool {
	if p.me != data.China || !p.style.schemes || p.Phase != play.CombatMove || p.Spaces[id].Owner == p.me {
		return false
	}
	at, held := &p.Rules.At, func(other board.ID) bool { return other == id || p.Spaces[other].Owner == p.me }
	return count([]board.ID{at.Russia, at.EasternUS, at.GreatBritain}, held) >= p.Rules.Defeat.ChinaCapitals &&
		!slices.ContainsFunc(p.Rules.Lands, func(home board.ID) bool { return p.Rules.Spaces[home].Owner == p.me && !held(home) })
}

// turnsAgainst lists the neutrals that join NATO if the seat gains another.
func (p *planner) turnsAgainst(id board.ID) (others []board.ID) {
	switch at := &p.Rules.At; {
	case data.Western(p.me):
	case id == at.India:
		others = []board.ID{at.Pakistan}
	case id == at.Pakistan:
		others = []board.ID{at.India}
	case id == at.Iraq && p.Phase == play.Politics:
		others = []board.ID{at.SaudiArabia}
	case id == at.Iraq:
		others = []board.ID{at.SaudiArabia, at.Syria, at.TransJordan}
	case id == at.Libya:
		others = []board.ID{at.Algeria}
	case id == at.Egypt:
		others = []board.ID{at.TransJordan}
	}
	return slices.DeleteFunc(others, func(other board.ID) bool { return !p.Neutral(other) })
}

// dowry is what a neutral brings to the power that it joins.
func (p *planner) dowry(id board.ID) int {
	const turns = 6
	worth := p.Spaces[id].Value * turns * cents
	for _, u := range p.In(id) {
		worth += p.price(&u) * 3 / 4
	}
	return worth
}

// prey reports whether a territory is one that the seat would take, now or once it may.
func (p *planner) prey(id board.ID) bool {
	r := p.Rules
	switch {
	case r.Sea(id) || p.me == data.Warsaw && id == r.At.Afghanistan && p.Story.AfghanBarred:
		return false
	case !p.Neutral(id):
		return p.foe(p.Spaces[id].Owner)
	case data.Western(p.me):
		return !p.Guest(p.me, id) && id != r.At.WestIndies && !r.Tagged(id, data.SouthAmerica|data.PacificNeutral|data.JapanGroup)
	default:
		return true
	}
}

// These are lengths of the way to an objective.
const (
	stride    = 10 // a border over land
	seaStride = 6
	embarking = 14
	noShips   = 8 // more, where no transport is near
	nowhere   = 1000
)

// chart finds from every space the way to the nearest objective, over land and sea.
// A lesser objective counts as farther off, and so does a way through strong defences.
func (p *planner) chart() {
	var objectives []way
	toll := make([]int, len(p.Spaces))
	for id := range p.Rules.All {
		s := &p.spots[id]
		s.away, s.next = nowhere, board.None
		switch defenders := s.theirs.total().hits; {
		case p.Rules.Sea(id):
			toll[id] = seaStride + min(defenders, stride)
		case p.prey(id):
			toll[id] = stride + stride/3 + min(defenders, 2*stride)
		case data.Friendly(p.me, p.Spaces[id].Owner) || p.Guest(p.me, id):
			toll[id] = stride
		default:
			toll[id] = barred
		}
		if handicap, ok := p.objective(id); ok {
			objectives = append(objectives, way{id, -1, handicap})
		}
	}
	served, embarking := p.served(), embarking
	if p.me == data.Warsaw {
		// Its main war is on land.
		embarking += p.style.theatre
	}
	ways := p.explore(objectives, nowhere, func(to, from board.ID) int {
		switch fromSea, toSea := p.Rules.Sea(from), p.Rules.Sea(to); {
		case toll[from] == barred, fromSea && toSea && !p.Navigable(p.me, from, to):
			return barred
		case toSea && !fromSea && p.offRoute(from, to):
			return toll[to] + embarking + 8*stride
		case toSea && !fromSea && served[to]:
			return toll[to] + embarking
		case toSea && !fromSea:
			return toll[to] + embarking + noShips
		default:
			return toll[to]
		}
	}, anywhere)
	for _, w := range ways {
		if p.spots[w.space].away = w.cost; w.parent >= 0 {
			p.spots[w.space].next = ways[w.parent].space
		}
	}
}

// objective reports whether the army should make for a territory, and how much farther off it counts than it is.
func (p *planner) objective(id board.ID) (handicap int, ok bool) {
	switch {
	case p.Rules.Sea(id) || !p.major(id):
		return 0, false
	case data.Friendly(p.me, p.Spaces[id].Owner):
		return stride, p.decisive(id) && p.besieged(id)
	case !p.prey(id) || p.Neutral(id) && p.me != data.China:
		return 0, false
	case p.decisive(id):
		return p.sideshow(id), true
	default:
		return p.sideshow(id) + p.style.focus*3/max(3, p.Rules.Spaces[id].Value), true
	}
}

// sideshow is how much farther off an objective counts for drawing the army away
// from its main task. For the West that is to beat WARSAW in Europe.
func (p *planner) sideshow(id board.ID) (handicap int) {
	const europe = 5 // borders from Britain
	at := &p.Rules.At
	if len(p.Rules.LandsBy(id)) == 0 && !p.decisive(id) && p.me != data.China {
		handicap += p.style.theatre
	}
	if data.Western(p.me) && !p.Players[data.Warsaw].Out && !p.Rules.Tagged(id, data.NorthAmerica) &&
		(p.Spaces[id].Owner == data.China || p.Rules.Distance(id, at.GreatBritain) > europe && id != at.Russia) {
		handicap += p.style.theatre
	}
	return handicap
}

// offRoute reports whether a zone is not the one that the USA ships its army from while WARSAW holds Russia.
// Both oceans lead there, and an army that wavers between them never arrives. Its largest shipyard is on the east coast.
func (p *planner) offRoute(port, zone board.ID) bool {
	const atlantic = 3 // borders from Britain
	at := &p.Rules.At
	astray := p.Rules.Distance(zone, at.GreatBritain) > atlantic || p.Spaces[at.EasternUS].Owner == p.me && !p.Rules.Adjacent(zone, at.EasternUS)
	return p.me == data.USA && p.Spaces[at.Russia].Owner == data.Warsaw && p.Rules.Tagged(port, data.WesternHemisphere) &&
		len(p.Rules.LandsBy(port)) > 0 && astray
}

// besieged reports whether an army threatens a territory that its garrison and a turn's recruits could not hold.
func (p *planner) besieged(id board.ID) bool {
	const army = 6
	s := &p.spots[id]
	defence := s.ours.with(new(p.recruit(data.Infantry)), p.Spaces[id].Value/2)
	return slices.ContainsFunc(s.threat[:], func(threat force) bool { return threat.troops >= army && clash(&threat, &defence).chance > 40 })
}

// served says which zones the seat's transports are near.
func (p *planner) served() []bool {
	const near = 2
	var fleets []way
	for _, zone := range p.Rules.Seas {
		if len(p.unitsOf(p.me, zone, data.Transport)) > 1 {
			fleets = append(fleets, way{space: zone})
		}
	}
	served := make([]bool, len(p.Spaces))
	for _, w := range p.explore(fleets, near, p.seaStep(p.me), anywhere) {
		served[w.space] = true
	}
	return served
}

// goal is the objective that the way from a space leads to.
func (p *planner) goal(id board.ID) board.ID {
	for p.spots[id].next != board.None {
		id = p.spots[id].next
	}
	return id
}

// port finds where the way from a territory takes to the sea, if it does so before it meets a foe.
func (p *planner) port(id board.ID) (port board.ID, steps int) {
	for ; p.spots[id].next != board.None && !p.prey(id); steps++ {
		if p.Rules.Sea(p.spots[id].next) {
			return id, steps
		}
		id = p.spots[id].next
	}
	return board.None, steps
}

// progress is what it is worth to bring units of some price from one space to another.
func (p *planner) progress(price int, from, to board.ID) int {
	gained := min(max(p.spots[from].away-p.spots[to].away, -2*stride), 2*stride)
	return price * gained * p.style.tempo / (100 * stride)
}

// provokes reports whether taking a territory would make WARSAW so rich that China turns on it.
func (p *planner) provokes(id board.ID) bool {
	const rich, margin = 10, 5
	if p.me != data.Warsaw || !p.Pact() || p.Spaces[id].Value < rich {
		return false
	}
	lead := p.warsawLead()
	return lead <= 0 && lead+2*p.Spaces[id].Value > -margin
}
