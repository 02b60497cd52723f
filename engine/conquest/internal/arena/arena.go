// Package arena plays computer players against each other, to measure and tune them and the rules.
package arena

import (
	"fmt"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/dice"
)

const (
	mostRounds = 300
	mostOrders = 3000 // in a turn
)

// Entrant makes a player for one game.
type Entrant func(seed uint64) engine.Computer

// Contest is a run of games at the Rounds pace.
type Contest struct {
	Rules    *data.Rules
	Options  engine.Options
	Entrants []Entrant
	Seed     uint64
	// Rotate plays each start once with the first entrant in every seat.
	Rotate bool
	// Prepare may change a game before its first order.
	Prepare func(*play.Game)
	// Settled may stop a game between turns.
	Settled func(*Game) bool
}

// Game is one game of a Contest.
type Game struct {
	*play.Game
	First  engine.Seat                      // of the first entrant
	Starts []board.ID                       // by seat
	Turns  [engine.MaxSeats][]time.Duration // that each seat thought for
}

// Winner is the seat that won, or engine.Neutral.
func (g *Game) Winner() engine.Seat {
	if g.Outcome == nil || len(g.Outcome.Winners) == 0 {
		return engine.Neutral
	}
	return g.Outcome.Winners[0]
}

// Run plays so many games, on every core. A refused order or an endless turn is an error.
func (c *Contest) Run(games int) ([]*Game, error) {
	played := make([]*Game, games)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for number := range games {
		workers.Go(func() (err error) {
			if played[number], err = c.Play(number); err != nil {
				return fmt.Errorf("game %d: %w", number, err)
			}
			return nil
		})
	}
	return played, workers.Wait()
}

// Wins counts the first entrant's victories.
func Wins(games []*Game) int {
	wins := 0
	for _, g := range games {
		if g.Winner() == g.First {
			wins++
		}
	}
	return wins
}

// Play plays one of the games, by its number from 0.
func (c *Contest) Play(number int) (*Game, error) {
	seats, g := len(c.Entrants), &Game{}
	if c.Rotate {
		g.First, number = engine.Seat(number%seats), number/seats
	}
	seeds := dice.New(c.Seed, uint64(number))
	setup := engine.Setup{Players: make([]engine.Player, seats), Seed: seeds.Uint64(), Options: c.Options}
	var err error
	if g.Game, _, err = play.New(c.Rules, setup); err != nil {
		return nil, err
	}
	if c.Prepare != nil {
		c.Prepare(g.Game)
	}
	players := make([]engine.Computer, seats)
	for seat := range g.Seats {
		players[seat] = c.Entrants[(int(seat-g.First)+seats)%seats](seeds.Uint64())
		if held := g.Held(seat); len(held) > 0 {
			g.Starts = append(g.Starts, held[0])
		}
	}
	for g.Outcome == nil && g.Hour < mostRounds*data.Day && (c.Settled == nil || !c.Settled(g)) {
		seat := g.Pending()[0].Seat
		if err := g.turn(seat, players[seat]); err != nil {
			return nil, fmt.Errorf("seat %d at hour %d: %w", seat, g.Hour, err)
		}
	}
	return g, nil
}

func (g *Game) turn(seat engine.Seat, player engine.Computer) error {
	// The clock may be the thread's.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var thought time.Duration
	for range mostOrders {
		view, began := g.View(seat), clock()
		order := player.Decide(view)
		thought += clock() - began
		if _, err := g.Apply(seat, order); err != nil {
			return fmt.Errorf("%#v: %w", order, err)
		}
		if view.(*play.View).Picking || order == engine.Order(play.EndTurn{}) || g.Outcome != nil || g.Players[seat].Out {
			g.Turns[seat] = append(g.Turns[seat], thought)
			return nil
		}
	}
	return fmt.Errorf("the turn takes more than %d orders", mostOrders)
}
