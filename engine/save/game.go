// Package save keeps games on disk: the file format, the folder of named saves
// and autosaves, and where that folder is. docs/saves.md describes all three.
package save

import (
	"crypto/rand"

	"coldfront/engine"
)

// Game is all that is needed to play on from one moment. Nothing in it changes
// once it is made, so any number of goroutines may share it.
type Game struct {
	// ID is the same in every save of one game, and groups its autosaves.
	ID       string
	Rules    engine.RuleSet
	Setup    engine.Setup
	Snapshot []byte
	Status   engine.Status // of the snapshot
	History  History
	// Seqs counts each seat's orders, so that one sent again after a restart applies once.
	Seqs [engine.MaxSeats]int
	// Hosting is what LAN play adds: who has which seat, and how to find the game. It is JSON.
	Hosting []byte
}

// NewID names a new game. It owes nothing to the seed, which may be played twice.
func NewID() string { return rand.Text() }

// turn counts the turns that people have begun, or the rounds if only computers play.
func (g *Game) turn() int {
	turns, people := 0, false
	for seat, player := range g.Setup.Players {
		if player.Level == engine.Human {
			turns, people = turns+g.Status.Seats[seat].Turns, true
		}
	}
	if !people {
		return g.Status.Round
	}
	return turns
}
