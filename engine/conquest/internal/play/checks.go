package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
)

// mostInStack bounds every count in an order or a snapshot, far above what a
// game reaches, so that no sum overflows and no battle takes for ever.
const mostInStack = 100_000

var errNoCountry = words.Errorf("There is no such country.")

// Name is a country's name.
func (s *State) Name(id board.ID) words.Text { return words.Name(s.Rules.Countries[id].Name) }

// UnitName is a unit's name.
func (s *State) UnitName(id engine.UnitID) words.Text { return words.Name(s.Rules.Units[id].Name) }

// ForceName lists the stacks of a force.
func (s *State) ForceName(force engine.Force) words.Text {
	stacks := make([]words.Text, len(force))
	for i, stack := range force {
		stacks[i] = words.T("{0} × {1}", words.Int(stack.Count), s.UnitName(stack.Unit))
	}
	return words.Join(", ", stacks...)
}

// CheckFree says why a seat cannot buy, build, move, attack or end its turn now.
func (s *State) CheckFree(seat engine.Seat) error {
	switch player := &s.Players[seat]; {
	case s.Outcome != nil:
		return words.Errorf("The game is over.")
	case s.Picking:
		return words.Errorf("The starting countries are still being picked.")
	case !player.InTurn:
		return words.Errorf("It is not your turn.")
	case player.Battle != nil:
		return words.Errorf("Finish the battle for {0} first.", s.Name(player.Battle.To))
	}
	return nil
}

// checkCommands says why a seat cannot give orders in a country now.
func (s *State) checkCommands(seat engine.Seat, id board.ID) error {
	if !s.Rules.Board.Has(id) {
		return errNoCountry
	}
	if s.Countries[id].Owner != seat {
		return words.Errorf("{0} is not yours.", s.Name(id))
	}
	return s.CheckFree(seat)
}

// checkForce refuses a list of units that is not a proper engine.Force.
func (s *State) checkForce(force engine.Force) error {
	for i, stack := range force {
		switch {
		case !s.Rules.HasUnit(stack.Unit):
			return words.Errorf("There is no such unit.")
		case stack.Count < 1 || stack.Count > mostInStack:
			return words.Errorf("A number of units must be from 1 to {0}.", words.Int(mostInStack))
		case i > 0 && stack.Unit <= force[i-1].Unit:
			return words.Errorf("List each unit once, in the order of the unit table.")
		}
	}
	return nil
}

// checkReady says why a stack cannot spend a move point.
func (s *State) checkReady(from board.ID, stack engine.Stack) error {
	troops, name := s.Countries[from].Troops, s.UnitName(stack.Unit)
	if present := troops.Force().Count(stack.Unit); present < stack.Count {
		return words.Errorf("{0}: {1} has only {2}.", name, s.Name(from), words.Int(present))
	}
	if ready := troops.Ready(1).Count(stack.Unit); ready < stack.Count {
		return words.Errorf("{0}: only {1} can still act this turn.", name, words.Int(ready))
	}
	return nil
}

func (s *State) checkFunds(seat engine.Seat, cost int) error {
	if funds := s.Players[seat].Resources(); cost > funds {
		return words.Errorf("That costs {0} resources, and you have {1}.", words.Int(cost), words.Int(funds))
	}
	return nil
}
