package play

import (
	"coldfront/engine"
	"coldfront/engine/words"
)

// Picker is the seat that picks next.
func (s *State) Picker() engine.Seat { return s.pickerAt(s.Picks) }

func (s *State) pickPrompt() words.Text {
	if held := len(s.Held(s.Picker())); held > 0 {
		return words.T("Pick country {0} of {1}", words.Int(held+1), words.Int(s.Options.Countries))
	}
	return words.T("Pick your first country, which gets a factory")
}

// pickerAt runs down the seats and back up, so that picking first is not always an edge.
func (s *State) pickerAt(pick int) engine.Seat {
	seats := len(s.Players)
	if pick/seats%2 == 1 {
		return engine.Seat(seats - 1 - pick%seats)
	}
	return engine.Seat(pick % seats)
}

// passPicks skips the picks of those who resigned, and ends the picking after the last.
func (g *Game) passPicks() {
	total := len(g.Players) * g.Options.Countries
	for g.Picks < total && g.Players[g.Picker()].Out {
		g.Picks++
	}
	g.Picking = g.Picks < total
}

func (o Pick) check(s *State, seat engine.Seat) error {
	switch {
	case !s.Picking:
		return words.Errorf("The starting countries are already chosen.")
	case s.Picker() != seat:
		return words.Errorf("It is not your turn to pick.")
	case !s.Rules.Board.Has(o.Country):
		return errNoCountry
	case s.Countries[o.Country].Owner != Barbarians:
		return words.Errorf("{0} is already taken.", s.Name(o.Country))
	}
	return nil
}

func (o Pick) apply(g *Game, seat engine.Seat) {
	g.settleIn(seat, o.Country)
	g.Picks++
}
