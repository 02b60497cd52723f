package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai/estimate"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// one scales chances, shares and values. A value of one is a resource.
const one = estimate.One

// garrison sums up the units in a country.
type garrison struct {
	troops play.Troops // that it was summed from

	all        estimate.Might
	fighters   estimate.Might // those that can attack
	fast       estimate.Might // those of them that can cross a border first
	ready      int            // fighters with a move point
	scientists int
	nukes, sdi int
}

// survey is what a player works out from a view before it weighs any order.
// It keeps, from one view to the next, only what it finds unchanged.
type survey struct {
	*play.View
	table     estimate.Table
	me        *play.Player
	held      []board.ID
	borders   []board.ID // those of held with a foreign neighbour
	silos     []board.ID // of rivals, with nukes
	garrisons []garrison
	income    int
	fallout   int // radioactive countries

	depth  []int   // borders to the nearest foreign country
	routes [][]int // borders between held countries, filled in on demand
	posts  []post  // likewise
}

func (s *survey) update(v *play.View) {
	if s.View == nil || s.Rules != v.Rules {
		n := len(v.Countries)
		*s = survey{table: estimate.NewTable(v.Rules), garrisons: make([]garrison, n), routes: make([][]int, n), posts: make([]post, n)}
	}
	s.View, s.me, s.income, s.fallout = v, &v.Players[v.Viewer], 0, v.Radioactive()
	s.silos = s.silos[:0]
	for id := range v.Countries {
		if troops := v.Countries[id].Troops; !slices.Equal(troops, s.garrisons[id].troops) {
			s.garrisons[id] = s.muster(troops)
		}
		if s.garrisons[id].nukes > 0 && s.rival(board.ID(id)) {
			s.silos = append(s.silos, board.ID(id))
		}
		s.posts[id].known = false
	}
	if held := v.Held(v.Viewer); !slices.Equal(held, s.held) {
		s.held, s.depth = held, depths(v)
		s.borders = slices.DeleteFunc(slices.Clone(held), func(id board.ID) bool { return s.depth[id] != 1 })
		clear(s.routes)
	}
	for _, id := range s.held {
		s.income += v.Yield(id)
	}
}

func (s *survey) muster(troops play.Troops) garrison {
	g := garrison{troops: troops}
	for _, troop := range troops {
		unit, might, count := &s.Rules.Units[troop.Unit], &s.table[troop.Unit], int64(troop.Count)
		g.all.Add(might, count)
		switch unit.Kind {
		case data.Scientist:
			g.scientists += troop.Count
		case data.Nuke:
			g.nukes += troop.Count
		case data.SDI:
			g.sdi += troop.Count
		case data.Land, data.Air:
			g.fighters.Add(might, count)
			if unit.Move > 1 {
				g.fast.Add(might, count)
			}
			if troop.Moves > 0 {
				g.ready += troop.Count
			}
		}
	}
	return g
}

func (s *survey) mine(id board.ID) bool { return s.Countries[id].Owner == s.Viewer }

func (s *survey) rival(id board.ID) bool {
	return !s.mine(id) && s.Countries[id].Owner != play.Barbarians
}

// route gives every held country's distance from one of them, through held countries.
func (s *survey) route(from board.ID) []int {
	if s.routes[from] == nil {
		s.routes[from] = s.Rules.Board.Spread([]board.ID{from}, s.mine)
	}
	return s.routes[from]
}

// step is the next country on the way to another, by the least exposed of the shortest ways.
func (s *survey) step(from, to board.ID) board.ID {
	route, best := s.route(to), board.None
	for _, next := range s.Rules.Board.Neighbours(from) {
		if route[next] < route[from] && (best == board.None || s.depth[next] > s.depth[best]) {
			best = next
		}
	}
	return best
}

// usualField is what an attack on a country meets in a later turn.
func (s *survey) usualField(id board.ID) combat.Field {
	weather := s.Countries[id].Weather
	if forecast := s.Forecast(id); len(forecast) > 0 {
		weather = forecast[0]
	}
	return combat.FieldOf(s.Rules, s.Rules.Countries[id].Terrain, weather)
}

// readyOf returns a country's units of one kind that have a move point.
func (s *survey) readyOf(id board.ID, kind data.Kind) engine.Force {
	return s.Rules.OfKind(s.Countries[id].Troops.Ready(1), kind)
}

// nearer discounts a value that lies so many borders away.
func nearer(value int64, distance int) int64 {
	if distance == board.Unreachable {
		return 0
	}
	return value * haste / (haste + int64(distance*(distance+3)))
}
