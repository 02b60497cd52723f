package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

// worth is supply, in hundredths of a half.
type worth int64

func worthOf(p data.Points) worth { return worth(p) * sure }

// spot is a country as hard pictures it.
type spot struct {
	owner engine.Seat
	force force
	// chance is the best attack on it in the turn to come: the seat's own, or a rival's if the seat holds it.
	chance opening
}

// opening is an attack that could be made.
type opening struct {
	gain  worth    // to the seat; a loss if a rival makes it
	from  board.ID // the largest army that would take part
	share int      // the percentage of its armies that it would take
}

// position is the map as hard pictures it, which it changes to try orders out.
type position struct {
	*survey
	spots  []spot
	prizes []worth
	// draw is what it is worth, by country, for a half point of supply cost to stand there.
	draw     []worth
	goals    []board.ID // by country, the one that its draw comes from
	capitals []board.ID
	// approaches holds a country's neighbours, and for a capital theirs too.
	approaches [][]board.ID
	// tempo is how often each seat moves before this one does again.
	tempo []int
	// thresholds are by country and attacker, and zero until they are needed.
	thresholds [][play.MaxSeats][2]int
	saved      []spot
	stale      []bool
	armies     []prospects
}

func (s *survey) position() *position {
	n := len(s.Countries)
	p := &position{
		survey: s, spots: make([]spot, n), prizes: make([]worth, n), tempo: make([]int, len(s.Players)),
		thresholds: make([][play.MaxSeats][2]int, n), saved: make([]spot, n), stale: make([]bool, n), armies: make([]prospects, n),
	}
	for id := range s.Rules.Board.All {
		p.spots[id] = spot{owner: s.Countries[id].Owner, force: s.forceIn(id)}
		p.approaches = append(p.approaches, s.neighbours(id))
		if s.Countries[id].Capital {
			p.capitals = append(p.capitals, id)
			for other := range s.Rules.Board.All {
				if s.Rules.Board.Distance(id, other) == 2 {
					p.approaches[id] = append(slices.Clip(p.approaches[id]), other)
				}
			}
		}
	}
	for seat := range s.Living {
		p.tempo[seat] = 1
		if s.place(seat, s.Turn) > s.place(s.Viewer, s.Turn) {
			p.tempo[seat]++
		}
		if s.place(seat, s.Turn+1) > s.place(s.Viewer, s.Turn+1) {
			p.tempo[seat]--
		}
	}
	for id := range s.Rules.Board.All {
		p.prizes[id] = p.prize(id)
	}
	p.draw, p.goals = make([]worth, n), make([]board.ID, n)
	p.attract()
	for id := range s.Rules.Board.All {
		p.spots[id].chance = p.opening(id)
	}
	return p
}

// place is a seat's in the order of a turn.
func (s *survey) place(seat engine.Seat, turn int) int {
	n := len(s.Players)
	return (int(seat) + n - (turn-1)%n) % n
}

func (s *survey) forceIn(id board.ID) (f force) {
	switch militia := s.Rules.Militia; {
	case s.Sees(s.Viewer, id):
		return s.forceOf(s.garrisons[id])
	case s.Countries[id].Owner == play.Militia:
		for range militia.Fewest + s.Rules.Countries[id].Resources/militia.PerResources + (militia.Extra+1)/2 {
			f = f.plus(force(s.Rules.Types[s.Rules.MilitiaType].Traits))
		}
		return f
	}
	guess := s.guess(id)
	if s.Bands[id] == 0 {
		guess /= 2 // it is often empty
	}
	for trait := range f {
		f[trait] = guess
	}
	return f
}

// forceOf takes all units to be supplied in the next turn. The seat's own may
// have to defend before that.
func (s *survey) forceOf(units []*play.Unit) (f force) {
	for _, u := range units {
		traits := force(u.Traits)
		if u.Owner == s.Viewer && (u.Fresh || s.Phase == play.Fighting) {
			for trait := data.DefenceForest; trait <= data.DefenceField; trait++ {
				traits[trait] = (traits[trait] + u.Value(trait)) / 2
			}
		}
		f = f.plus(traits)
	}
	return f
}

// decisive reports whether a capital is the last that some seat lacks, and which.
func (p *position) decisive(id board.ID) (seat engine.Seat, ok bool) {
	seat = play.Militia
	for _, other := range p.capitals {
		if owner := p.Countries[other].Owner; other != id {
			if owner == play.Militia || seat != play.Militia && owner != seat {
				return seat, false
			}
			seat = owner
		}
	}
	return seat, p.Countries[id].Capital && seat != play.Militia
}

// prize is what it is worth to hold a country rather than leave it to its owner, or lose it to a rival.
func (p *position) prize(id board.ID) worth {
	prize := worthOf(p.Yield(id)) * yieldTurns / sure
	if p.Recruits(p.Viewer, id) || p.Terrain(id) == data.City {
		prize += worthOf(data.One) * siteWorth
	}
	if p.Countries[id].Owner != play.Militia {
		prize = prize * contested / sure
	}
	if p.Countries[id].Capital {
		prize += worthOf(data.One) * capitalWorth
		if _, ok := p.decisive(id); ok {
			prize += worthOf(data.One) * gameWorth
		}
	}
	return prize
}

// attract draws units toward rich land, rivals' capitals, and those of the seat's own that are in danger.
func (p *position) attract() {
	far := p.Rules.Board.Spread(slices.DeleteFunc(slices.Clone(p.capitals), p.mine), nil)
	for id := range p.goals {
		p.goals[id] = board.None
	}
	for goal := range p.Rules.Board.All {
		pull := worth(p.Yield(goal))*yieldDraw/10 - capitalDraw*worth(min(far[goal], len(far)))
		if p.mine(goal) {
			if !p.Countries[goal].Capital || !p.outnumbered(goal) {
				continue
			}
			pull = homeDraw
		}
		for id := range p.Rules.Board.All {
			if draw := pull - marchDraw*worth(p.Rules.Board.Distance(id, goal)); p.goals[id] == board.None || draw > p.draw[id] {
				p.draw[id], p.goals[id] = draw, goal
			}
		}
	}
}

// outnumbered reports whether rivals have more near a country than the seat has nearer still.
func (p *position) outnumbered(id board.ID) bool {
	const near = 3
	var lead data.Points
	for other := range p.Rules.Board.All {
		if distance := p.Rules.Board.Distance(id, other); p.mine(other) && distance < near {
			lead += p.spots[other].force.cost()
		} else if p.rivals(other) && distance <= near && p.Bands[other] > 0 {
			lead -= p.spots[other].force.cost()
		}
	}
	return lead < 0
}

// try is the value of the position after a change to some countries, which it then takes back.
func (p *position) try(change func(touch func(board.ID) *spot)) worth {
	copy(p.saved, p.spots)
	change(func(id board.ID) *spot {
		p.stale[id] = true
		for _, next := range p.neighbours(id) {
			p.stale[next] = true
		}
		return &p.spots[id]
	})
	for _, id := range p.capitals {
		p.stale[id] = p.stale[id] || p.spots[id].owner == p.Viewer
	}
	for id, stale := range p.stale {
		if stale {
			p.spots[id].chance, p.stale[id] = p.opening(board.ID(id)), false
		}
	}
	value := p.value()
	p.spots, p.saved = p.saved, p.spots
	return value
}

// prospects are the openings of one army.
type prospects struct {
	best        opening
	rest        worth
	restsShares int
}

// value counts where the seat's units stand, and the openings of every army:
// its best, and as many of the others as it has units left for.
func (p *position) value() (value worth) {
	clear(p.armies)
	for id := range p.spots {
		at := &p.spots[id]
		if at.owner == p.Viewer {
			value += worth(at.force.cost()) * p.draw[id]
		}
		if o := at.chance; o.gain != 0 {
			army := &p.armies[o.from]
			if max(o.gain, -o.gain) > max(army.best.gain, -army.best.gain) {
				army.best, o = o, army.best
			}
			army.rest, army.restsShares = army.rest+o.gain, army.restsShares+o.share
		}
	}
	for i := range p.armies {
		army := &p.armies[i]
		if value += army.best.gain; army.restsShares > 0 {
			value += army.rest * worth(min(army.restsShares, sure-army.best.share+int(spareShare))) / worth(army.restsShares)
		}
	}
	return value
}

// opening finds the seat's attack on a foreign country, or the worst that a rival could make on its own.
func (p *position) opening(id board.ID) (worst opening) {
	owner := p.spots[id].owner
	if owner != p.Viewer {
		o := p.attack(p.Viewer, id)
		switch {
		case owner == play.Militia:
			o.gain = o.gain * hopeOfLand / sure
		case p.tempo[owner] == 0:
			o.gain = o.gain * hopeAtOnce / sure
		default:
			o.gain = o.gain * hope / sure
		}
		return o
	}
	var seen engine.Audience
	for _, next := range p.approaches[id] {
		if rival := p.spots[next].owner; rival != owner && rival != play.Militia && !seen.Has(rival) {
			seen |= engine.Only(rival)
			o := p.attack(rival, id)
			if o.gain = -o.gain * [...]worth{fearLater, fear, fearTwice}[p.tempo[rival]] / sure; o.gain < worst.gain {
				worst = o
			}
		}
	}
	return worst
}

// attack is what a seat would gain by attacking a country with as much as it needs.
func (p *position) attack(seat engine.Seat, id board.ID) (o opening) {
	terrain, at := p.Terrain(id), &p.spots[id]
	var c clash
	var largest data.Points
	join(&c.alone, &at.force, terrain.Defence())
	c.helped = c.alone
	for _, next := range p.neighbours(id) {
		switch near := &p.spots[next]; {
		case near.owner == seat:
			join(&c.attacker, &near.force, terrain.Attack())
			if near.force.cost() > largest {
				o.from, largest = next, near.force.cost()
			}
		case near.owner == at.owner && at.owner != play.Militia:
			join(&c.helped, &near.force, terrain.Defence())
		}
	}
	if seat != p.Viewer {
		// A rival that moves twice can storm a capital from afar.
		part := data.Points([...]worth{afarLater, afar, afarTwice}[p.tempo[seat]])
		for _, next := range p.approaches[id][len(p.neighbours(id)):] {
			if near := &p.spots[next]; near.owner == seat {
				c.attacker.Value += near.force[terrain.Attack()] * part / sure
				c.attacker.Supply += near.force.cost() * part / sure
				if near.force.cost() > largest {
					o.from, largest = next, near.force.cost()
				}
			}
		}
	}
	if c.attacker.Value <= 0 {
		return opening{}
	}
	// Twice the defence destroys it, and no attack is made with less than a unit.
	const unit = 4 * data.One
	o.share = int(min(sure, sure*max(unit, 2*c.helped.Value)/c.attacker.Value))
	if enough := unit + 5*c.helped.Value/2; c.attacker.Value > enough {
		c.attacker.Value, c.attacker.Supply = enough, c.attacker.Supply*enough/c.attacker.Value
	}
	c.thresholds, c.doubt = p.thresholdsOf(seat, id), c.helped.Value*data.Points(futureDoubt)/sure
	if at.owner == play.Militia {
		c.doubt = 0
	} else if p.Countries[id].Capital {
		// Armies still gather for it, so that every unit more or less counts.
		c.doubt += (c.attacker.Value + c.helped.Value) * data.Points(capitalDoubt) / sure
	}
	f := c.forecast(&p.Rules.Figures, 0)
	o.gain = p.gain(&f, seat, at.owner, id)
	if c.helped != c.alone && f[combat.Attacker].chance < sure && c.attacker.Value > c.alone.Value {
		f = c.forecast(&p.Rules.Figures, combat.SurpriseFaces(&p.Rules.Figures, terrain, false))
		o.gain = max(o.gain, p.gain(&f, seat, at.owner, id))
	}
	o.gain = max(0, o.gain)
	return o
}

func (p *position) thresholdsOf(attacker engine.Seat, id board.ID) [2]int {
	known := &p.thresholds[id][attacker]
	if *known == [2]int{} {
		*known = p.survey.thresholds(p.Conditions(attacker, id))
	}
	return *known
}

// gain is the worth of a battle to its attacker, as the seat values land and lives.
func (p *position) gain(f *forecast, attacker, defender engine.Seat, id board.ID) worth {
	return (p.prizes[id]*worth(f[combat.Attacker].chance) +
		worth(f.damage(combat.Defender))*p.life(defender, attacker) - worth(f.damage(combat.Attacker))*p.life(attacker, defender)) / sure
}

// life is what the damage that a seat takes from an enemy counts for, in percent.
func (p *position) life(seat, enemy engine.Seat) worth {
	switch {
	case seat == play.Militia:
		return 0
	case enemy == play.Militia:
		return scratch
	case seat == p.Viewer:
		return ownLife
	default:
		return rivalLife
	}
}
