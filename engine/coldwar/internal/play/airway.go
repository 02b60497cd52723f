package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

// fliesFree reports whether an aircraft pays nothing over the West's land.
func fliesFree(u Unit) bool { return u.Kind == data.Fighter && data.Western(u.Owner) }

func (s *State) entryCost(u Unit, id board.ID) int {
	if fliesFree(u) && data.Western(s.Spaces[id].Held) {
		return 0
	}
	return 1
}

// PathCost is the movement that an aircraft spends on a path, given from its start.
func (s *State) PathCost(u Unit, path []board.ID) (cost int) {
	for _, id := range path[1:] {
		cost += s.entryCost(u, id)
	}
	return cost
}

// gun finds the AA gun that fires at the active seat's aircraft in a space.
func (s *State) gun(id board.ID) (Unit, bool) {
	if s.Phase == NonCombat || s.Rules.Sea(id) || s.Welcome(s.Active, id) {
		return Unit{}, false
	}
	i := slices.IndexFunc(s.In(id), func(u Unit) bool { return u.Kind == data.AA && !data.Friendly(s.Active, u.Owner) })
	if i < 0 {
		return Unit{}, false
	}
	return s.In(id)[i], true
}

func (s *State) intercepts(u Unit) bool { return u.Kind == data.Fighter && s.Enemy(s.Active, u.Owner) }

// hazard weighs what a flight meets over a space.
func (s *State) hazard(id board.ID) (weight int) {
	const perFighter = 3
	stack := s.In(id)
	for i := range stack {
		switch u := &stack[i]; {
		case u.Kind == data.Fighter && s.intercepts(*u):
			weight += perFighter
		case u.Kind == data.AA:
			if _, fires := s.gun(id); fires {
				weight++
			}
		}
	}
	return weight
}

// airway is a way to a space. Of those to one space, each costs more than the last and is safer.
type airway struct {
	space                board.ID
	parent, cost, hazard int
}

// airways searches from a space within a budget, cheapest first. With a
// destination it leaves out what cannot lead there. It stops when done says so.
func (s *State) airways(u Unit, from, to board.ID, budget int, safest bool, done func(airway) bool) []airway {
	ways := append(make([]airway, 0, 64), airway{space: from})
	best := make([]int16, len(s.Spaces)) // the least hazard so far, plus one
	best[from] = 1
	safest = safest && !u.Is(Stealth)
	free := fliesFree(u)
	// The cost of a step depends only on the space entered, so a layer's free steps are taken before its paid ones.
	extend := func(i, price int) bool {
		here := ways[i]
		if i > 0 && (here.space == to || !s.Overflies(u.Owner, here.space)) {
			return false
		}
		hazard := here.hazard
		if safest && i > 0 {
			hazard = min(hazard+s.hazard(here.space), mostInOrder)
		}
		for _, next := range s.Rules.Neighbours(here.space) {
			if best[next] != 0 && int(best[next]) <= hazard+1 || s.entryCost(u, next) != price || s.Closed(next) ||
				to != board.None && !free && here.cost+price+s.Rules.Distance(next, to) > budget {
				continue
			}
			best[next] = int16(hazard + 1)
			if ways = append(ways, airway{next, i, here.cost + price, hazard}); done != nil && done(ways[len(ways)-1]) {
				return true
			}
		}
		return false
	}
	for start, cost := 0, 0; start < len(ways); cost++ {
		for i := start; free && i < len(ways); i++ {
			if extend(i, 0) {
				return ways
			}
		}
		end := len(ways)
		for i := start; cost < budget && i < end; i++ {
			if extend(i, 1) {
				return ways
			}
		}
		start = end
	}
	return ways
}

func pathOf(ways []airway, i int) (path []board.ID) {
	for ; i > 0; i = ways[i].parent {
		path = append(path, ways[i].space)
	}
	path = append(path, ways[0].space)
	slices.Reverse(path)
	return path
}

// flightPath finds the safest way within a budget, and of those the shortest. With hasty any way will do.
func (s *State) flightPath(u Unit, to board.ID, budget int, hasty bool) []board.ID {
	search := func(budget int) (path []board.ID, safe bool) {
		ways := s.airways(u, u.Space, to, budget, !hasty, func(w airway) bool { return w.space == to && w.hazard == 0 })
		for i, w := range slices.Backward(ways) {
			if w.space == to {
				return pathOf(ways, i), w.hazard == 0
			}
		}
		return nil, false
	}
	if distance := s.Rules.Distance(u.Space, to); !fliesFree(u) && distance < budget {
		if path, safe := search(distance); safe {
			return path
		}
	}
	if budget < 0 {
		return nil
	}
	path, _ := search(budget)
	return path
}

func (s *State) costsFrom(u Unit, from board.ID, budget int) []int {
	costs := slices.Repeat([]int{board.Unreachable}, len(s.Spaces))
	for _, w := range s.airways(u, from, board.None, budget, false, nil) {
		costs[w.space] = w.cost
	}
	return costs
}

// FlightCosts gives, by space, the movement that an aircraft needs to get there,
// or board.Unreachable beyond its range. It does not ask where it would land.
func (s *State) FlightCosts(u Unit) []int { return s.costsFrom(u, u.Space, s.MovesLeft(u)) }

// LandingCosts gives, by space, the movement that an aircraft needs from there
// to the nearest airfield, or board.Unreachable. It leaves carriers out.
func (s *State) LandingCosts(u Unit) []int {
	costs := slices.Repeat([]int{board.Unreachable}, len(s.Spaces))
	queue := only(s.Rules.Lands, func(id board.ID) bool { return s.airfieldOf(u.Owner, id) })
	for _, id := range queue {
		costs[id] = 0
	}
	for i := 0; i < len(queue); i++ {
		id := queue[i]
		if !s.Overflies(u.Owner, id) {
			continue
		}
		for _, before := range s.Rules.Neighbours(id) {
			if cost := costs[id] + s.entryCost(u, id); cost < costs[before] {
				costs[before], queue = cost, append(queue, before)
			}
		}
	}
	return costs
}

// airfieldOf is Airfield, but for a seat that is not active as in its next turn.
func (s *State) airfieldOf(seat engine.Seat, id board.ID) bool {
	return s.Airfield(seat, id) || !data.Friendly(seat, s.Active) && s.Welcome(seat, id)
}

// landingCost is the movement from a space to the nearest airfield, if one is within a budget.
func (s *State) landingCost(u Unit, from board.ID, budget int) (int, bool) {
	lands := func(w airway) bool { return s.Airfield(u.Owner, w.space) }
	if lands(airway{space: from}) {
		return 0, true
	}
	if budget < 0 {
		return 0, false
	}
	ways := s.airways(u, from, board.None, budget, false, lands)
	last := ways[len(ways)-1]
	return last.cost, lands(last)
}
