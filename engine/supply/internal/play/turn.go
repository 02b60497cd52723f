package play

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/internal/countries"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/words"
)

// proceed moves the game on to its next decision.
func (g *Game) proceed() {
	if g.Outcome != nil || g.Battle != nil {
		return
	}
	next, waiting := g.next()
	switch {
	case waiting && g.Phase == Fighting && next != g.Active:
		g.beginMoves()
	case waiting:
	case g.Phase == Mustering:
		g.beginTurn()
	case g.Phase == Supplying:
		for seat := range g.Living {
			g.pay(seat)
		}
		g.beginPhase(Fighting)
		g.beginMoves()
	case g.Turn == g.Options.TurnLimit:
		g.endByIncome()
	default:
		g.Turn++
		g.turnWeather()
		g.beginTurn()
	}
}

// next finds the first seat in this turn's order that is not done with the phase.
func (s *State) next() (engine.Seat, bool) {
	for i := range s.Players {
		seat := (s.Turn - 1 + i) % len(s.Players)
		if player := &s.Players[seat]; !player.Out && !player.Done {
			return engine.Seat(seat), true
		}
	}
	return 0, false
}

func (g *Game) beginPhase(phase Phase) {
	g.Phase, g.Active = phase, 0
	for _, player := range g.Living {
		player.Done = false
	}
}

func (g *Game) beginMoves() {
	g.Active, _ = g.next()
	g.tell(engine.Everyone, MovesBegan{g.Active})
}

func (g *Game) beginTurn() {
	g.beginPhase(Supplying)
	g.tell(engine.Everyone, TurnBegan{g.Turn})
	for i := range g.Units {
		u := &g.Units[i]
		if u.Duty = (Duty{}); u.Owner == Militia {
			u.Supplied, u.Damage = true, 0
		}
	}
	for seat, player := range g.Living {
		income := g.Income(seat)
		player.Turns++
		player.Pool = min(mostPool, player.Pool+income)
		player.Morale -= cmp.Compare(player.Morale, 0)
		player.Air, player.Attacked = false, nil
		g.tell(engine.Only(seat), Received{seat, income})
	}
}

// turnWeather has dice of its own, so nothing that players do can change it.
func (g *Game) turnWeather() {
	for id := range g.Rules.Board.All {
		g.Countries[id].Weather = countries.Weather(g.Rules.WeatherChances(id, g.Turn), g.Secrets.Weather, uint64(id), uint64(g.Turn))
	}
}

func (EndTurn) check(s *State, seat engine.Seat) error { return s.during(Fighting, seat) }

func (EndTurn) apply(g *Game, seat engine.Seat) {
	g.Players[seat].Done = true
	g.tell(engine.Everyone, MovesEnded{seat})
}

func (Resign) check(*State, engine.Seat) error { return nil }

func (Resign) apply(g *Game, seat engine.Seat) {
	if g.Battle != nil && g.Battle.parties().Has(seat) {
		g.finishByDefault()
	}
	if g.Outcome != nil || g.Players[seat].Out {
		return
	}
	g.remove(IDs(g.Army(seat)))
	for _, id := range g.Holdings(seat) {
		g.Countries[id].Owner = Militia
		g.raiseMilitia(id)
	}
	g.putOut(seat, true)
	g.findWinner()
}

func (g *Game) putOut(seat engine.Seat, resigned bool) {
	player := &g.Players[seat]
	*player = Player{Force: player.Force, Turns: player.Turns, Out: true}
	g.tell(engine.Everyone, WentOut{seat, resigned})
}

func (g *Game) findWinner() {
	var left []engine.Seat
	for seat := range g.Living {
		left = append(left, seat)
		if !slices.ContainsFunc(g.Countries, func(c Country) bool { return c.Capital && c.Owner != seat }) {
			g.end(engine.Outcome{Ending: engine.Victory, Winners: []engine.Seat{seat}, Reason: words.T("The winner holds every capital.")})
			return
		}
	}
	if len(left) == 1 {
		g.end(engine.Outcome{Ending: engine.Victory, Winners: left, Reason: words.T("No other player is left.")})
	}
}

func (g *Game) endByIncome() {
	var richest []engine.Seat
	most := data.Points(-1)
	for seat := range g.Living {
		if income := g.Income(seat); income > most {
			richest, most = []engine.Seat{seat}, income
		} else if income == most {
			richest = append(richest, seat)
		}
	}
	if len(richest) > 1 {
		g.end(engine.Outcome{Ending: engine.Draw, Reason: words.T("The turns ran out with the highest incomes level.")})
		return
	}
	g.end(engine.Outcome{Ending: engine.Victory, Winners: richest, Reason: words.T("The winner had the most income when the turns ran out.")})
}

func (g *Game) end(outcome engine.Outcome) {
	g.Outcome = &outcome
	g.tell(engine.Everyone, GameEnded{outcome})
}
