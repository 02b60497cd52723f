package play

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/words"
)

func (Resign) check(*State, engine.Seat) error { return nil }

func (Resign) apply(g *Game, seat engine.Seat) {
	g.retire(WentOut{Seat: seat, Resigned: true})
	for _, id := range g.Held(seat) {
		g.handOver(id, Barbarians)
	}
}

func (g *Game) retire(out WentOut) {
	g.endTurn(out.Seat)
	g.Players[out.Seat].Out = true
	g.emit(out)
}

// judge ends the battles that cannot go on, puts the landless out, and sees whether the game is over.
func (g *Game) judge() {
	var held [engine.MaxSeats]int
	for id := range g.Countries {
		if owner := g.Countries[id].Owner; owner != Barbarians {
			held[owner]++
		}
	}
	for seat, player := range g.Seats {
		if player.Battle != nil && !g.stands(player.Battle) {
			g.closeBattle(seat)
		}
		if held[seat] == 0 && !g.Picking && g.Outcome == nil {
			g.retire(WentOut{Seat: seat})
		}
	}
	if g.Outcome == nil {
		g.Outcome = g.verdict(held)
	}
	if g.Outcome != nil {
		for seat := range g.Seats {
			g.closeBattle(seat)
		}
		g.emit(GameEnded{*g.Outcome})
	}
}

func (s *State) verdict(held [engine.MaxSeats]int) *engine.Outcome {
	left := make([]engine.Seat, 0, engine.MaxSeats)
	for seat := range s.Seats {
		left = append(left, seat)
	}
	switch {
	case len(left) == 0:
		return &engine.Outcome{Ending: engine.Draw, Reason: words.T("The last players went out together.")}
	case len(left) == 1:
		return won(left[0], words.T("No rival is left."))
	case s.Options.Victory == HoldCountries:
		for _, seat := range left {
			if held[seat] >= s.Options.Goal {
				return won(seat, words.T("The first to hold {0} countries.", words.Int(s.Options.Goal)))
			}
		}
	case s.Options.Victory == MostResources && s.Hour >= s.Options.Goal*data.Day:
		return s.richest()
	}
	return nil
}

func won(seat engine.Seat, reason words.Text) *engine.Outcome {
	return &engine.Outcome{Ending: engine.Victory, Winners: []engine.Seat{seat}, Reason: reason}
}

func (s *State) richest() *engine.Outcome {
	var richest []engine.Seat
	most := -1
	for seat := range s.Seats {
		switch income := s.Income(seat); {
		case income > most:
			richest, most = []engine.Seat{seat}, income
		case income == most:
			richest = append(richest, seat)
		}
	}
	if len(richest) > 1 {
		return &engine.Outcome{Ending: engine.Draw, Reason: words.T("Time is up, and the leaders are level on {0} resources a day.", words.Int(most))}
	}
	return won(richest[0], words.T("The most resources when time ran out: {0} a day.", words.Int(most)))
}
