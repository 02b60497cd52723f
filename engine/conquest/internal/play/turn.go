package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/words"
)

// NextTurnAt is the hour from which a seat may begin a turn at the Live pace.
func (s *State) NextTurnAt(seat engine.Seat) int {
	player := &s.Players[seat]
	if player.Turns == 0 {
		return 0
	}
	return max(player.BegunAt+s.Rules.Live.HoursSinceBegun, player.EndedAt+s.Rules.Live.HoursSinceEnded)
}

func (BeginTurn) check(s *State, seat engine.Seat) error {
	switch wait := s.NextTurnAt(seat) - s.Hour; {
	case s.Options.Pace != engine.Live:
		return words.Errorf("In a game of rounds, your turn begins by itself.")
	case s.Picking:
		return s.CheckFree(seat)
	case s.Players[seat].InTurn:
		return words.Errorf("Your turn has already begun.")
	case wait > 0:
		return &words.Error{Text: words.N(wait, "Your next turn can begin in {0} game hour.", "Your next turn can begin in {0} game hours.")}
	}
	return nil
}

func (BeginTurn) apply(g *Game, seat engine.Seat) { g.beginTurn(seat) }

func (g *Game) beginTurn(seat engine.Seat) {
	player := &g.Players[seat]
	hours := data.Day
	if player.Turns > 0 {
		hours = min(g.Hour-player.BegunAt, g.Rules.Economy.MostHours)
	}
	began := TurnBegan{Seat: seat, Hour: g.Hour, Hours: hours, Research: g.research(seat, hours)}
	for _, id := range g.Held(seat) {
		country := &g.Countries[id]
		began.Income += g.Yield(id) * g.hoursHeld(player, country.HeldSince, hours)
		g.rest(country)
	}
	player.Research += began.Research
	player.Treasury += began.Income
	player.Ledger.Earned += began.Income
	player.Turns, player.InTurn, player.BegunAt, player.Hires = player.Turns+1, true, g.Hour, nil
	g.emit(began)
	g.advanceTech(seat)
	g.marchOn(seat)
}

// hoursHeld is how many of a turn's hours count for something gained at an
// earlier hour. Only the Live pace needs the limit: it stops a late grab from
// collecting for days.
func (s *State) hoursHeld(player *Player, since, hours int) int {
	if s.Options.Pace != engine.Live || player.Turns == 0 {
		return hours
	}
	return min(hours, s.Hour-since)
}

// research rolls for each scientist, and returns their advances in 24ths.
func (g *Game) research(seat engine.Seat, hours int) int {
	player := &g.Players[seat]
	if player.Tech == g.Rules.TopTech() {
		return 0
	}
	scientists, found := g.Rules.CountKind(g.Army(seat), data.Scientist), 0
	work := func(count, hours int) {
		count = min(count, scientists)
		scientists -= count
		for range count {
			if g.Secrets.Dice.Chance(g.Rules.Research.AdvancePercent, 100) {
				found += hours
			}
		}
	}
	// Where some have died, the survivors count as the newest, so none is credited with too many hours.
	for _, hire := range slices.Backward(player.Hires) {
		work(hire.Count, g.hoursHeld(player, hire.Hour, hours))
	}
	work(scientists, hours)
	return found
}

// advanceTech spends a seat's advances, and raises those who would fall too far behind.
func (g *Game) advanceTech(seat engine.Seat) {
	player, needs := &g.Players[seat], g.Rules.Research.Advances
	for player.Tech < g.Rules.TopTech() && player.Advances() >= needs[player.Tech-1] {
		player.Research -= needs[player.Tech-1] * data.Day
		player.Tech++
		g.emit(TechReached{Seat: seat, Tech: player.Tech})
	}
	floor := player.Tech - g.Rules.Research.MostBehind
	for other, laggard := range g.Seats {
		if laggard.Tech < floor {
			laggard.Tech = floor
			g.emit(TechReached{Seat: other, Tech: floor, CaughtUp: true})
		}
	}
}

func (EndTurn) check(s *State, seat engine.Seat) error { return s.CheckFree(seat) }

func (EndTurn) apply(g *Game, seat engine.Seat) { g.endTurn(seat) }

func (g *Game) endTurn(seat engine.Seat) {
	g.closeBattle(seat)
	if player := &g.Players[seat]; player.InTurn {
		player.InTurn, player.EndedAt = false, g.Hour
		g.emit(TurnEnded{seat})
	}
}
