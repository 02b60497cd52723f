package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/words"
)

func (Resign) check(*State, engine.Seat) error { return nil }

func (Resign) apply(g *Game, seat engine.Seat) {
	g.retire(seat, engine.Neutral)
	switch {
	case g.Outcome != nil || g.Active != seat:
	case g.Phase == Choosing:
		g.nextChooser()
	default:
		g.nextTurn()
	}
}

// retire puts a player out. Its units turn into warlords and pirates, one for one, and its conqueror seizes its money.
func (g *Game) retire(seat, by engine.Seat) {
	player, out := &g.Players[seat], WentOut{Seat: seat, By: by}
	player.Last = g.Record(seat)
	if by != engine.Neutral {
		out.Money = player.Goods[data.Money]
		g.receive(&g.Players[by], data.Goods{data.Money: out.Money})
	}
	player.Out, player.Goods = true, data.Goods{}
	for _, id := range g.Held(seat) {
		g.Spaces[id] = Space{Owner: engine.Neutral, Units: g.irregulars(id)}
	}
	g.tell(out)
	if g.living() == 1 {
		for winner := range g.Living {
			g.end(engine.Outcome{Ending: engine.Victory, Winners: []engine.Seat{winner}, Reason: words.T("Only one superpower is left.")})
		}
	}
}

func (s *State) irregulars(id board.ID) (units Troops) {
	sea := s.Rules.Sea(id)
	light, _ := data.Pair(sea)
	units[light] = s.Spaces[id].Units.Force(sea).Count()
	return units
}

func (s *State) living() (n int) {
	for range s.Living {
		n++
	}
	return n
}

func (g *Game) endByWorth() {
	outcome, best := engine.Outcome{}, -1
	for seat := range g.Living {
		switch worth := g.Worth(seat); {
		case worth > best:
			best, outcome = worth, engine.Outcome{
				Ending: engine.Victory, Winners: []engine.Seat{seat},
				Reason: words.T("Time is up, and {0} has the highest net worth: {1}.", g.Rules.PowerName(g.Players[seat].Power), data.Money.Count(worth)),
			}
		case worth == best:
			outcome = engine.Outcome{Ending: engine.Draw, Reason: words.T("Time is up, and the leaders are level in net worth.")}
		}
	}
	g.end(outcome)
}

func (g *Game) end(outcome engine.Outcome) {
	g.Outcome = &outcome
	g.tell(GameEnded{outcome})
}
