package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// OpeningAttack reports whether WARSAW still owes the attack of round 1, and gives a move that would do.
func (s *State) OpeningAttack() (Move, bool) {
	if s.Round != 1 || s.Active != data.Warsaw || s.Phase != CombatMove || slices.ContainsFunc(s.Rules.Targets, s.invaded) {
		return Move{}, false
	}
	for _, target := range s.Rules.Targets {
		for id := range s.Rules.All {
			if m, ok := s.invasion(id, target); ok {
				return m, true
			}
		}
	}
	return Move{}, false
}

func (s *State) invaded(id board.ID) bool {
	if space := s.Spaces[id]; space.Owner == s.Active {
		return space.Held != s.Active
	}
	return slices.ContainsFunc(s.Attackers(Front{LandBattle, id}), isTroop)
}

// invasion looks for an attack by the troops of one space: all of them, or one with any aircraft that it needs.
func (s *State) invasion(from, to board.ID) (Move, bool) {
	ready := only(s.In(from), func(u Unit) bool { return u.Owner == s.Active && s.CanMove(u) == nil })
	troops := only(ready, isTroop)
	tries := [][]UnitID{IDs(troops)}
	for _, u := range troops {
		tries = append(tries, []UnitID{u.ID})
		for _, lifter := range only(ready, lifts) {
			tries = append(tries, []UnitID{u.ID, lifter.ID})
		}
	}
	for _, units := range tries {
		m := Move{Units: units, To: to}
		if route, err := s.Route(m); err == nil && route.Attack {
			m.Declare = len(route.Wars) > 0
			return m, true
		}
	}
	return Move{}, false
}

// canSurge says why a unit cannot join WARSAW's second attack.
func (s *State) canSurge(u Unit) error {
	space := &s.Spaces[u.Space]
	if !u.Is(Fought) || u.Is(Ferry|Raiding|Repulsed) || space.Owner != s.Active || space.Held == s.Active || s.Rules.Types[u.Kind].Attack == 0 {
		return words.Errorf("The second attack is made by the survivors in a territory captured this turn.")
	}
	return nil
}

func (s *State) canExploit() bool {
	return s.Round == 1 && s.Active == data.Warsaw && s.Turn.Wave == WaveUnrolled &&
		len(s.Select(func(u Unit) bool { return u.Owner == s.Active && isTroop(u) && s.canSurge(u) == nil })) > 0
}

func (Exploit) check(s *State, seat engine.Seat) error {
	switch err := s.during(Combat, seat); {
	case err != nil:
		return err
	case len(s.Turn.Fronts) > 0:
		return words.Errorf("There are still battles to fight.")
	case !s.canExploit():
		return words.Errorf("Only WARSAW rolls for a second attack: once, after a capture in round 1.")
	}
	return nil
}

func (Exploit) apply(g *Game, seat engine.Seat) {
	g.Turn.CruiseOver, g.Turn.Wave = true, WaveOver
	if g.rollFor(RuleSecondAttack, seat, board.None, g.Rules.Opening.SecondAttackFrom) {
		g.Turn.Wave = WaveOpen
	}
}

// surge plans the second attack.
func (p *planner) surge(units []Unit) error {
	if err := p.allCanMove(units); err != nil {
		return err
	}
	if !p.route.Attack || p.Raid || !p.Rules.Adjacent(p.from, p.To) || len(p.Path) > 1 {
		return words.Errorf("The second attack goes against an adjacent territory.")
	}
	p.Path = []board.ID{p.To}
	err := p.flights(only(units, isAir), nil, nil)
	p.add(March, only(units, isTroop), p.from, p.To)
	return err
}
