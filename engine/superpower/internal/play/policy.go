package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
)

func (s *State) checkPolicy(seat engine.Seat, at board.ID) error {
	if at == Everywhere {
		return nil
	}
	if err := s.checkSpaces(at); err != nil {
		return err
	}
	return s.checkOwner(seat, at)
}

func (g *Game) setPolicy(seat engine.Seat, at board.ID, change func(*Policy)) {
	if at != Everywhere {
		change(&g.Spaces[at].Policy)
		return
	}
	change(&g.Players[seat].Policy)
	for _, id := range g.Held(seat) {
		change(&g.Spaces[id].Policy)
	}
}

func (o SetStatus) check(s *State, seat engine.Seat) error { return s.checkPolicy(seat, o.At) }

func (o SetStatus) apply(g *Game, seat engine.Seat) {
	g.setPolicy(seat, o.At, func(p *Policy) { p.Save = o.Save })
}

func (o SetPriority) check(s *State, seat engine.Seat) error { return s.checkPolicy(seat, o.At) }

func (o SetPriority) apply(g *Game, seat engine.Seat) {
	g.setPolicy(seat, o.At, func(p *Policy) { p.HeavyFirst = o.HeavyFirst })
}
