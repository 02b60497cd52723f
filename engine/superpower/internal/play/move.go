package play

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/words"
)

func (s *State) checkSpaces(ids ...board.ID) error {
	for _, id := range ids {
		if !s.Rules.Has(id) {
			return words.Errorf("There is no such place on the map.")
		}
	}
	return nil
}

func (s *State) checkOwner(seat engine.Seat, id board.ID) error {
	if s.Spaces[id].Owner != seat {
		return words.Errorf("{0} is not yours.", s.Rules.Name(id))
	}
	return nil
}

func checkTroops(units Troops) error {
	if !units.possible() || units.Empty() {
		return words.Errorf("Choose some units.")
	}
	return nil
}

// Open reports whether a seat's units can enter a space without a fight.
func (s *State) Open(seat engine.Seat, id board.ID) bool {
	space := &s.Spaces[id]
	return space.Owner == seat || space.Units.Empty() && !slices.Contains(s.Barred, id)
}

// Reach appends the spaces that a move from one can end in, the nearest first. Land units
// cross only their owner's land, and ships any sea that is Open. Going aboard or ashore ends a move.
func (s *State) Reach(into []board.ID, from board.ID) []board.ID {
	seat, sea, steps := s.Spaces[from].Owner, s.Rules.Sea(from), s.Rules.Movement.Land
	if sea {
		steps = s.Rules.Movement.Sea
	}
	var seen [16]uint64 // a bit for each space that a globe can have
	seen[from/64] |= 1 << (from % 64)
	spread := func(neighbours []board.ID) {
		for _, id := range neighbours {
			if bit := uint64(1) << (id % 64); seen[id/64]&bit == 0 {
				seen[id/64] |= bit
				if s.Open(seat, id) && (sea || !s.Rules.Sea(id) || !s.Spaces[id].Units.Empty()) {
					into = append(into, id)
				}
			}
		}
	}
	next := len(into)
	spread(s.Rules.Neighbours(from))
	for range steps - 1 {
		for end := len(into); next < end; next++ {
			switch id := into[next]; {
			case s.Rules.Sea(id) != sea:
			case sea:
				spread(s.Rules.SeasBy(id))
			case s.Spaces[id].Owner == seat:
				spread(s.Rules.Neighbours(id))
			}
		}
	}
	return into
}

// Movers is the units in a space that have a move left. Cargo always has, since its ships do the work.
func (s *State) Movers(id board.ID) Troops {
	space := &s.Spaces[id]
	if s.Rules.Sea(id) {
		return space.Fresh().Ships().Plus(space.Units.Land())
	}
	return space.Fresh()
}

// checkParty requires that the units are there, and can go between those kinds of space.
func (o Move) checkParty(s *State, seat engine.Seat) error {
	if err := cmp.Or(s.checkSpaces(o.From, o.To), checkTroops(o.Units)); err != nil {
		return err
	}
	if err := s.checkOwner(seat, o.From); err != nil {
		return err
	}
	there, ships := s.Spaces[o.From].Units, !o.Units.Ships().Empty()
	sailing := s.Rules.Sea(o.From) && s.Rules.Sea(o.To)
	switch {
	case o.Units.Within(there) != o.Units:
		return words.Errorf("{0} does not have those units.", s.Rules.Name(o.From))
	case ships && !sailing:
		return words.Errorf("Ships stay at sea. To take a coast, land armies or tanks from them.")
	case sailing && s.Room(o.Units) < 0:
		return words.Errorf("Those land units need more navies to carry them.")
	case sailing && s.Room(there.Minus(o.Units)) < 0:
		return words.Errorf("The land units left behind would have no navies to carry them.")
	}
	return nil
}

func (s *State) checkBarred(id board.ID) error {
	if slices.Contains(s.Barred, id) {
		return words.Errorf("Both sides were destroyed in {0}. It cannot be entered until your next turn.", s.Rules.Name(id))
	}
	return nil
}

func (o Move) check(s *State, seat engine.Seat) error {
	if err := cmp.Or(s.Until(Moving, seat), o.checkParty(s, seat), s.checkBarred(o.To)); err != nil {
		return err
	}
	var reach [64]board.ID
	switch to, boarding := &s.Spaces[o.To], s.Rules.Sea(o.To) && !s.Rules.Sea(o.From); {
	case o.Units.Within(s.Movers(o.From)) != o.Units:
		return words.Errorf("Those units have moved in this turn. They can still attack.")
	case boarding && (to.Owner != seat || s.Room(to.Units.Plus(o.Units)) < 0):
		return words.Errorf("You have too few navies in {0} to carry those units.", s.Rules.Name(o.To))
	case !s.Open(seat, o.To):
		return words.Errorf("{0} is defended, and must be attacked.", s.Rules.Name(o.To))
	case !slices.Contains(s.Reach(reach[:0], o.From), o.To):
		return words.Errorf("{0} is out of reach from {1}.", s.Rules.Name(o.To), s.Rules.Name(o.From))
	}
	return nil
}

func (o Move) apply(g *Game, seat engine.Seat) {
	g.Phase = Moving
	from := &g.Spaces[o.From]
	from.Units = from.Units.Minus(o.Units)
	from.Moved = from.Moved.Within(from.Units)
	if owner := g.Spaces[o.To].Owner; owner == seat {
		g.tell(Moved{Posting{seat, o.To, o.Units}, o.From})
	} else {
		g.tell(Occupied{Front: Front{seat, owner, o.From, o.To}, Units: o.Units})
	}
	g.arrive(seat, o.To, o.Units)
}

// detach takes units away for a fight. Those that have moved go first, so that the others still can.
func (s *Space) detach(units Troops) { s.Units, s.Moved = s.Units.Minus(units), s.Moved.Minus(units) }

// arrive puts units into a space that is the seat's or empty, and settles what follows from taking it.
func (g *Game) arrive(seat engine.Seat, id board.ID, units Troops) {
	space := &g.Spaces[id]
	loser := space.Owner
	if loser != seat {
		*space = Space{Owner: seat, Policy: g.Players[seat].Policy}
	}
	space.Units, space.Moved = space.Units.Plus(units), space.Moved.Plus(units)
	if loser != seat && loser != engine.Neutral && g.Rules.HomeOf[id] != data.NoPower && g.HomesHeld(loser) == 0 {
		g.retire(loser, seat)
	}
}
