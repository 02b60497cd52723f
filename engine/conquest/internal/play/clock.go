package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/words"
)

// mostHoursAtOnce keeps one step of the clock short.
const mostHoursAtOnce = 1000 * data.Day

// Advance implements engine.Game. The clock stands still while starts are being picked.
func (g *Game) Advance(hours int) (engine.Result, error) {
	switch {
	case g.Options.Pace != engine.Live:
		return engine.Result{}, words.Errorf("In a game of rounds, time follows the turns.")
	case hours < 0 || hours > mostHoursAtOnce:
		return engine.Result{}, words.Errorf("The clock moves on by 0 to {0} hours at a time.", words.Int(mostHoursAtOnce))
	}
	for ; hours > 0 && g.Outcome == nil && !g.Picking; hours-- {
		g.tick()
	}
	return g.result(false), nil
}

// settle draws the consequences of an order and, in a game of rounds, lets
// time pass until it is somebody's turn.
func (g *Game) settle() {
	if g.Picking {
		g.passPicks()
	}
	g.judge()
	if g.Options.Pace != engine.Rounds || g.Picking {
		return
	}
	for g.Outcome == nil && !slices.ContainsFunc(g.Players, func(p Player) bool { return p.InTurn }) {
		if seat, ok := g.due(); ok {
			g.beginTurn(seat)
		} else {
			g.tick()
		}
	}
}

// due finds the seat whose hour it is, if it has not played today. Seats are
// evenly spaced through the day, so each turn collects for exactly 24 hours.
func (g *Game) due() (engine.Seat, bool) {
	for seat, player := range g.Seats {
		if g.Hour%data.Day == int(seat)*data.Day/len(g.Players) && player.Turns <= g.Hour/data.Day {
			return seat, true
		}
	}
	return 0, false
}

// tick lets one hour pass.
func (g *Game) tick() {
	g.Hour++
	g.turnWeather()
	before := len(g.notices)
	for seat, player := range g.Seats {
		if player.InTurn && g.Hour >= player.BegunAt+g.Rules.Live.LongestTurnHours {
			g.endTurn(seat)
		}
	}
	for id := range g.Rules.Board.All {
		country := &g.Countries[id]
		if country.Radioactive() {
			g.decay(id)
		}
		if country.Owner == Barbarians && g.Outcome == nil {
			g.stir(id)
		}
	}
	// In an hour without events, only a time limit can end the game.
	if len(g.notices) > before || g.Hour%data.Day == 0 {
		g.judge()
	}
}
