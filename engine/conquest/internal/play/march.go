package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
)

// March sends units to a distant country of their owner's. They go together,
// as far as they can now, and go on by themselves as each of their owner's
// turns begins. Only their owner knows where they are bound.
type March Move

// Halt calls off the marches that have got as far as a country.
type Halt struct {
	Country board.ID `json:"country"`
}

// MarchBroken tells a seat that one of its marches has no way on.
type MarchBroken struct {
	Seat engine.Seat `json:"seat"`
	From board.ID    `json:"from"`
	To   board.ID    `json:"to"`
}

// OrderKind implements engine.Order.
func (March) OrderKind() string { return "march" }

// OrderKind implements engine.Order.
func (Halt) OrderKind() string { return "halt" }

// EventKind implements engine.Event.
func (MarchBroken) EventKind() string { return "march_broken" }

// Way lists the countries that a march passes through, its goal last, or none if it has no way.
func (s *State) Way(seat engine.Seat, from, to board.ID) []board.ID {
	if s.Countries[from].Owner != seat || s.Countries[to].Owner != seat {
		return nil
	}
	left := s.RoutesFrom(to).Land
	var way []board.ID
	for at := from; left[at] > 0 && left[at] != board.Unreachable; way = append(way, at) {
		neighbours := s.Rules.Board.Neighbours(at)
		at = neighbours[slices.IndexFunc(neighbours, func(id board.ID) bool { return left[id] == left[at]-1 })]
	}
	return way
}

// Pace returns how many borders a force in a country can cross together: now, and in a fresh turn.
func (s *State) Pace(from board.ID, force engine.Force) (now, fresh int) {
	_, troops := s.Countries[from].Troops.take(force)
	now, fresh = board.Unreachable, board.Unreachable
	for _, troop := range troops {
		now, fresh = min(now, troop.Moves), min(fresh, s.Rules.Units[troop.Unit].Move)
	}
	return now, fresh
}

func (o March) check(s *State, seat engine.Seat) error {
	if err := Move(o).checkEnds(s, seat); err != nil {
		return err
	}
	for _, stack := range o.Units {
		if err := s.checkReady(o.From, stack); err != nil {
			return err
		}
	}
	if len(s.Way(seat, o.From, o.To)) == 0 {
		return words.Errorf("No way through your own countries leads to {0}.", s.Name(o.To))
	}
	return nil
}

func (o March) apply(g *Game, seat engine.Seat) { g.march(seat, o) }

// march moves a force on, and notes what is left of its way.
func (g *Game) march(seat engine.Seat, march March) {
	way := g.Way(seat, march.From, march.To)
	if len(way) == 0 {
		g.notices = append(g.notices, engine.Notice{Event: MarchBroken{seat, march.From, march.To}, To: engine.Only(seat)})
		return
	}
	steps, _ := g.Pace(march.From, march.Units)
	reached := way[min(steps, len(way))-1]
	Move{From: march.From, To: reached, Units: march.Units}.apply(g, seat)
	if player := &g.Players[seat]; reached != march.To {
		player.Marches = append(slices.Clip(player.Marches), March{From: reached, To: march.To, Units: march.Units})
	}
}

// marchOn resumes a seat's marches, with whoever is left of each.
func (g *Game) marchOn(seat engine.Seat) {
	marches := g.Players[seat].Marches
	g.Players[seat].Marches = nil
	// One march may arrive where the next sets out, so each gets its units before any moves.
	claimed := map[board.ID]engine.Force{}
	var going []March
	for _, march := range marches {
		if country := &g.Countries[march.From]; country.Owner == seat {
			march.Units = march.Units.Within(country.Troops.Force().Minus(claimed[march.From]))
			if claimed[march.From] = claimed[march.From].Plus(march.Units); len(march.Units) > 0 {
				going = append(going, march)
			}
		}
	}
	for _, march := range going {
		// Like units are interchangeable, but an earlier march may have taken the fresh ones.
		if march.Units = march.Units.Within(g.Countries[march.From].Troops.Ready(1)); len(march.Units) > 0 {
			g.march(seat, march)
		}
	}
}

func (o Halt) concerns(march March) bool { return march.From == o.Country }

func (o Halt) check(s *State, seat engine.Seat) error {
	if err := s.checkCommands(seat, o.Country); err != nil {
		return err
	}
	if !slices.ContainsFunc(s.Players[seat].Marches, o.concerns) {
		return words.Errorf("Nobody in {0} is on the march.", s.Name(o.Country))
	}
	return nil
}

func (o Halt) apply(g *Game, seat engine.Seat) {
	g.Players[seat].Marches = slices.DeleteFunc(slices.Clone(g.Players[seat].Marches), o.concerns)
}
