package play

import (
	"cmp"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
)

// Marches gives the borders from a country to each other, through its owner's land.
func (s *State) Marches(from board.ID) []int {
	return s.Rules.Board.Spread([]board.ID{from}, func(id board.ID) bool { return s.Countries[id].Owner == s.Countries[from].Owner })
}

func (o Move) check(s *State, seat engine.Seat) error {
	if err := cmp.Or(s.during(Fighting, seat), s.checkOwned(seat, o.From), s.checkOwned(seat, o.To)); err != nil {
		return err
	}
	distance := s.Marches(o.From)[o.To]
	switch {
	case len(o.Units) == 0:
		return words.Errorf("Choose at least one unit.")
	case distance == 0:
		return words.Errorf("The units are already there.")
	case distance == board.Unreachable:
		return words.Errorf("No way leads to {0} through your own countries.", s.Rules.CountryName(o.To))
	}
	return s.checkEach(seat, o.Units, func(u *Unit) error {
		switch {
		case u.Country != o.From:
			return words.Errorf("{0} is not in {1}.", u.Label(s.Rules), s.Rules.CountryName(o.From))
		case u.Fresh || u.Attacked:
			return s.whyIdle(u)
		case u.Reach(s.Rules) < distance:
			return words.Errorf("{0} cannot reach {1} in this turn.", u.Label(s.Rules), s.Rules.CountryName(o.To))
		}
		return nil
	})
}

// whyIdle explains a unit that cannot attack.
func (s *State) whyIdle(u *Unit) error {
	switch label := u.Label(s.Rules); {
	case u.Fresh:
		return words.Errorf("{0} was only just recruited.", label)
	case !u.Supplied:
		return words.Errorf("{0} is not supplied.", label)
	case u.Attacked:
		return words.Errorf("{0} has already attacked in this turn.", label)
	default:
		return words.Errorf("{0} has already moved in this turn.", label)
	}
}

func (o Move) apply(g *Game, _ engine.Seat) {
	units, distance := g.Listed(o.Units), g.Marches(o.From)[o.To]
	for _, u := range units {
		u.Country, u.Moved = o.To, u.Moved+distance
	}
	var watchers engine.Audience
	for seat := range g.Living {
		if g.Sees(seat, o.From) && g.Sees(seat, o.To) {
			watchers |= engine.Only(seat)
		}
	}
	g.tell(watchers, Moved{o.From, o.To, copies(units)})
}
