package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/words"
)

// Routes holds the move points that it takes to reach each country from one.
// Countries of other owners are board.Unreachable.
type Routes struct {
	From      board.ID
	Land, Air []int
}

// RoutesFrom works out the routes through the countries of from's owner.
func (s *State) RoutesFrom(from board.ID) Routes {
	b, owner := s.Rules.Board, s.Countries[from].Owner
	own := func(id board.ID) bool { return s.Countries[id].Owner == owner }

	// Aircraft may cross a foreign country, but never two in a row.
	air := slices.Repeat([]int{board.Unreachable}, b.Len())
	air[from] = 0
	queue := append(make([]board.ID, 0, b.Len()), from)
	for i := 0; i < len(queue); i++ {
		for _, next := range b.Neighbours(queue[i]) {
			if air[next] == board.Unreachable && (own(queue[i]) || own(next)) {
				air[next] = air[queue[i]] + 1
				queue = append(queue, next)
			}
		}
	}
	for _, id := range queue {
		if !own(id) {
			air[id] = board.Unreachable
		}
	}
	return Routes{From: from, Land: b.Spread([]board.ID{from}, own), Air: air}
}

// Cost is the move points that a unit needs to get to a country.
func (r Routes) Cost(unit *data.Unit, to board.ID) int {
	if unit.Kind == data.Air {
		return r.Air[to]
	}
	return r.Land[to]
}

// Movers returns the units that can follow the routes to a country in this turn.
func (s *State) Movers(routes Routes, to board.ID) engine.Force {
	if to == routes.From {
		return nil
	}
	return s.Countries[routes.From].Troops.where(func(troop Troop) bool {
		return !troop.Attacking && troop.Moves >= routes.Cost(&s.Rules.Units[troop.Unit], to)
	})
}

// checkEnds says what is wrong with a move or a march, whatever the way between.
func (o Move) checkEnds(s *State, seat engine.Seat) error {
	for _, err := range [...]error{s.checkCommands(seat, o.From), s.checkCommands(seat, o.To), s.checkForce(o.Units)} {
		if err != nil {
			return err
		}
	}
	if o.From == o.To {
		return words.Errorf("Choose another country to move to.")
	}
	if len(o.Units) == 0 {
		return words.Errorf("Choose some units to move.")
	}
	return nil
}

func (o Move) check(s *State, seat engine.Seat) error {
	if err := o.checkEnds(s, seat); err != nil {
		return err
	}
	able := s.Movers(s.RoutesFrom(o.From), o.To)
	for _, stack := range o.Units {
		if able.Count(stack.Unit) >= stack.Count {
			continue
		}
		if err := s.checkReady(o.From, stack); err != nil {
			return err
		}
		return words.Errorf("{0}: {1} is out of reach this turn.", s.UnitName(stack.Unit), s.Name(o.To))
	}
	return nil
}

func (o Move) apply(g *Game, seat engine.Seat) {
	routes, from, to := g.RoutesFrom(o.From), &g.Countries[o.From], &g.Countries[o.To]
	rest, moving := from.Troops.take(o.Units)
	from.Troops = rest
	to.Troops = to.Troops.plus(moving.each(func(t *Troop) { t.Moves -= routes.Cost(&g.Rules.Units[t.Unit], o.To) }))
	g.emit(Moved{seat, o})
}
