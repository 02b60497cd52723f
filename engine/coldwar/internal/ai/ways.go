package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// way is how a search came to a space. The first of a list is its start.
type way struct {
	space        board.ID
	parent, cost int
}

// search is room that searches reuse, so the result of one lasts until the next.
type search struct {
	ways  []way
	index []int // by board.ID: its place in ways, plus one
	queue []int
}

const barred = -1

// explore finds the cheapest ways from some starts. It goes on from a space only if that is passable.
func (p *planner) explore(starts []way, budget int, cost func(from, to board.ID) int, passable func(board.ID) bool) []way {
	s := &p.search
	if s.index == nil {
		s.index = make([]int, len(p.Spaces))
	}
	clear(s.index)
	s.ways, s.queue = append(s.ways[:0], starts...), s.queue[:0]
	for i, w := range starts {
		s.index[w.space], s.queue = i+1, append(s.queue, i)
	}
	for head := 0; head < len(s.queue); head++ {
		i := s.queue[head]
		here := s.ways[i]
		if i >= len(starts) && !passable(here.space) {
			continue
		}
		for _, next := range p.Rules.Neighbours(here.space) {
			j := s.index[next] - 1
			if j >= 0 && s.ways[j].cost <= here.cost {
				continue
			}
			price := cost(here.space, next)
			switch w := (way{next, i, here.cost + price}); {
			case price == barred || w.cost > budget:
			case j < 0:
				s.ways, s.queue = append(s.ways, w), append(s.queue, len(s.ways))
				s.index[next] = len(s.ways)
			case w.cost < s.ways[j].cost:
				s.ways[j], s.queue = w, append(s.queue, j)
			}
		}
	}
	return s.ways
}

// costs lists what some ways cost, by space.
func (p *planner) costs(ways []way) []int {
	costs := slices.Repeat([]int{board.Unreachable}, len(p.Spaces))
	for _, w := range ways {
		costs[w.space] = w.cost
	}
	return costs
}

// pathTo lists the spaces entered on the way to one.
func pathTo(ways []way, to board.ID) (path []board.ID) {
	for i := slices.IndexFunc(ways, func(w way) bool { return w.space == to }); i > 0; i = ways[i].parent {
		path = append(path, ways[i].space)
	}
	slices.Reverse(path)
	return path
}

func anywhere(board.ID) bool { return true }

// drives lists where a land unit can get to.
func (p *planner) drives(u play.Unit, passable func(board.ID) bool) []way {
	rough := func(id board.ID) bool { return p.Rules.Tagged(id, data.MainlandChina) }
	return p.explore([]way{{space: u.Space}}, p.Rules.Types[u.Kind].Move(u.Owner), func(from, to board.ID) int {
		if p.Rules.Sea(to) || p.Closed(to) || from != u.Space && (rough(u.Space) || rough(from) || rough(to)) {
			return barred
		}
		return 1
	}, passable)
}

func (p *planner) seaStep(seat engine.Seat) func(from, to board.ID) int {
	return func(from, to board.ID) int {
		if !p.Rules.Sea(to) || !p.Navigable(seat, from, to) {
			return barred
		}
		return 1
	}
}

// sails lists where a seat's ships can get to.
func (p *planner) sails(seat engine.Seat, from board.ID, moves int, passable func(board.ID) bool) []way {
	return p.explore([]way{{space: from}}, moves, p.seaStep(seat), passable)
}

func (p *planner) calm(zone board.ID) bool { return !p.spots[zone].hostile }

// fuel is the movement that an aircraft spends to enter a space.
func (p *planner) fuel(u *play.Unit, id board.ID) int {
	switch {
	case p.Closed(id):
		return barred
	case u.Kind == data.Fighter && data.Western(u.Owner) && data.Western(p.Spaces[id].Held):
		return 0
	default:
		return 1
	}
}

// flies lists where an aircraft can get to.
func (p *planner) flies(u play.Unit, moves int, passable func(board.ID) bool) []way {
	return p.explore([]way{{space: u.Space}}, moves, func(_, to board.ID) int { return p.fuel(&u, to) }, passable)
}

// clearSky says which spaces an aircraft of ours crosses unharmed.
func (p *planner) clearSky(u play.Unit, flak bool) func(board.ID) bool {
	return func(id board.ID) bool {
		s := &p.spots[id]
		return (u.Is(play.Stealth) || !s.fighters && (!flak || !s.gun)) && p.Overflies(p.me, id)
	}
}

// homeward gives, by space, the movement that an aircraft of ours needs to land unharmed.
func (p *planner) homeward(u play.Unit) []int {
	var fields []way
	for _, id := range p.Rules.Lands {
		if p.Airfield(p.me, id) {
			fields = append(fields, way{space: id})
		}
	}
	return p.costs(p.explore(fields, p.MovesLeft(u), func(from, _ board.ID) int { return p.fuel(&u, from) }, p.clearSky(u, false)))
}
