package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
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
