package play

import (
	"errors"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

// survey keeps what Reach has worked out for each wing, by its first aircraft.
type survey map[UnitID]airRange

// airRange holds FlightCosts and LandingCosts before any declaration of war, which can only lower them.
type airRange struct{ flight, landing []int }

// Reach lists every space that a plain Move could take the units to, with a declaration of war if need be.
func (s *State) Reach(ids []UnitID) (reach []board.ID) {
	units, err := s.party(Move{Units: ids})
	if err != nil {
		return nil
	}
	from, far, known := units[0].Space, s.farthest(units), survey{}
	if !s.inWave() {
		for _, wing := range groups(only(units, isAir), wingOf) {
			known[wing[0].ID] = airRange{s.FlightCosts(wing[0]), s.LandingCosts(wing[0])}
		}
	}
	for id := range s.Rules.All {
		if id == from || s.Rules.Distance(from, id) > far {
			continue
		}
		if p := (planner{State: s, Move: Move{Units: ids, To: id}, from: from, survey: known}); p.plan(units) == nil {
			reach = append(reach, id)
		}
	}
	return reach
}

// errUnreached stands for any refusal in a survey, where nobody reads it.
var errUnreached = errors.New("out of reach")

// nearFoe reports whether land within a range belongs to a power that the move declares war on.
func (p *planner) nearFoe(costs []int) bool {
	return slices.ContainsFunc(p.Rules.Lands, func(id board.ID) bool {
		return costs[id] < board.Unreachable && slices.ContainsFunc(p.route.Wars, func(foe engine.Seat) bool { return data.Friendly(foe, p.Spaces[id].Owner) })
	})
}

// farthest bounds the distance that units could go together, by any means.
func (s *State) farthest(units []Unit) int {
	if s.inWave() {
		return 1
	}
	far := board.Unreachable
	for _, u := range units {
		switch left := s.MovesLeft(u); {
		case isShip(u):
			far = min(far, left+1)
		case isAir(u) && !fliesFree(u) && !holds(units, u.Carrier):
			far = min(far, left)
		case isLand(u) && !slices.ContainsFunc(units, isAir):
			shipped := s.Rules.Types[data.Transport].Move(u.Owner)
			for kind := data.Battleship; u.Kind == data.Seal && kind.Ship(); kind++ {
				shipped = max(shipped, s.Rules.Types[kind].Move(u.Owner))
			}
			// One step aboard, and one ashore.
			far = min(far, max(left, shipped+2))
		}
	}
	return far
}
