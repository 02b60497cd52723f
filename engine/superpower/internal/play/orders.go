package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
)

type order interface {
	engine.Order
	check(*State, engine.Seat) error
	apply(*Game, engine.Seat)
}

var allOrders = []engine.Order{
	Choose{}, Trade{}, Proceed{}, Move{}, Attack{}, Redeploy{}, Build{}, Develop{}, SetStatus{}, SetPriority{}, EndTurn{}, Resign{},
}

// Everywhere stands for all of a player's spaces, and those that it will win.
const Everywhere = board.None

// The orders. One that belongs to a later phase of the turn ends the earlier ones.
type (
	// Choose takes a superpower.
	Choose struct {
		Power data.PowerID `json:"power"`
	}
	// Trade buys a resource or, with an amount below 0, sells it.
	Trade struct {
		Good   data.Good `json:"good"`
		Amount int       `json:"amount"`
	}
	// Proceed ends a phase, or declines to redeploy.
	Proceed struct{}
	// Move takes units to a space of their own or to one that nobody defends, by land or by sea.
	Move struct {
		From  board.ID `json:"from"`
		To    board.ID `json:"to"`
		Units Troops   `json:"units"`
	}
	// Attack fights for an adjacent space, to the end. Ships may bring their cargo.
	Attack struct {
		Move
		HeavyFirst bool `json:"heavy_first,omitempty"`
	}
	// Redeploy claims the space where both sides were destroyed.
	Redeploy struct {
		From  board.ID `json:"from"`
		Units Troops   `json:"units"`
	}
	// Build raises units.
	Build struct {
		At    board.ID `json:"at"`
		Units Troops   `json:"units"`
	}
	// Develop buys the next level of a technology, or an L-Star.
	Develop struct {
		Project Project `json:"project"`
	}
	// SetStatus says whether a space pays for its second die. It is taken at any time.
	SetStatus struct {
		At   board.ID `json:"at"`
		Save bool     `json:"save"`
	}
	// SetPriority says what a space's defenders aim at. It is taken at any time.
	SetPriority struct {
		At         board.ID `json:"at"`
		HeavyFirst bool     `json:"heavy_first"`
	}
	// EndTurn lets the next player begin.
	EndTurn struct{}
	// Resign leaves the game.
	Resign struct{}
)

func (Choose) OrderKind() string      { return "choose" }
func (Trade) OrderKind() string       { return "trade" }
func (Proceed) OrderKind() string     { return "proceed" }
func (Move) OrderKind() string        { return "move" }
func (Attack) OrderKind() string      { return "attack" }
func (Redeploy) OrderKind() string    { return "redeploy" }
func (Build) OrderKind() string       { return "build" }
func (Develop) OrderKind() string     { return "develop" }
func (SetStatus) OrderKind() string   { return "set_status" }
func (SetPriority) OrderKind() string { return "set_priority" }
func (EndTurn) OrderKind() string     { return "end_turn" }
func (Resign) OrderKind() string      { return "resign" }
