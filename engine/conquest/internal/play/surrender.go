package play

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/words"
)

// AcceptSurrender takes up the offer of a beaten computer player, which then resigns.
type AcceptSurrender struct {
	Seat engine.Seat `json:"seat"`
}

// OrderKind implements engine.Order.
func (AcceptSurrender) OrderKind() string { return "accept_surrender" }

// Yields reports whether a computer player offers its surrender to a seat: it
// has no nuke left, and is far behind in both income and army.
func (s *State) Yields(loser, victor engine.Seat) bool {
	figures := &s.Rules.Surrender
	if !s.Seated(loser) || loser == victor || !s.Players[loser].Computer || s.Players[loser].Out || s.Players[loser].Turns < figures.FromTurn {
		return false
	}
	army := s.Army(loser)
	return s.Rules.CountKind(army, data.Nuke) == 0 &&
		100*s.Income(loser) <= figures.Percent*s.Income(victor) &&
		100*s.Rules.Cost(army) <= figures.Percent*s.Rules.Cost(s.Army(victor))
}

func (o AcceptSurrender) check(s *State, seat engine.Seat) error {
	if err := s.CheckFree(seat); err != nil {
		return err
	}
	if !s.Yields(o.Seat, seat) {
		return words.Errorf("That player does not offer to surrender.")
	}
	return nil
}

func (o AcceptSurrender) apply(g *Game, _ engine.Seat) { Resign{}.apply(g, o.Seat) }
