package ai

import (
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
	army data.Counts
	// drained is what the raids ordered so far should cost each power.
	drained [data.Powers]int
	plain   play.Field
	search  search
}

// spot is what a plan knows of a space.
type spot struct {
	// ours defends it for our side, and theirs against us. As units get their tasks, ours follows.
	ours, theirs force
	// sally is the attack of the foreign troops or ships in it, and threat all that could attack it.
	sally, threat [data.Powers]force
	threatened    bool
	// relief is what an ally can add to its defence before the enemy moves.
	relief force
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
	if p.me == data.NATO && p.style.allies {
		p.expectRelief()
	}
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
	if data.Eastern(p.me) && !p.Story.GuardCalled && p.Spaces[id].Owner == data.USA && (id == p.Rules.At.EasternUS || id == p.Rules.At.WesternUS) {
		s.theirs.add(new(p.defenceOf(play.Unit{Owner: data.USA, Kind: data.Infantry})), p.Rules.Defeat.NationalGuard)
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
