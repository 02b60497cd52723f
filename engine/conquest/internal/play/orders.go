package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
)

// order is what every order of Conquest can do. apply follows a check that passed.
type order interface {
	engine.Order
	check(*State, engine.Seat) error
	apply(*Game, engine.Seat)
}

var allOrders = []engine.Order{
	Pick{}, BeginTurn{}, Buy{}, BuildFactory{}, Move{}, Attack{}, FightOn{}, Stop{}, EndTurn{}, Resign{},
	March{}, Halt{}, AcceptSurrender{},
}

// Pick claims a starting country.
type Pick struct {
	Country board.ID `json:"country"`
}

// BeginTurn starts a turn at the Live pace.
type BeginTurn struct{}

// Buy places new units.
type Buy struct {
	Country board.ID     `json:"country"`
	Units   engine.Force `json:"units"`
}

// BuildFactory builds a factory.
type BuildFactory struct {
	Country board.ID `json:"country"`
}

// Move takes units to another of their owner's countries by the shortest way.
type Move struct {
	From  board.ID     `json:"from"`
	To    board.ID     `json:"to"`
	Units engine.Force `json:"units"`
}

// Attack launches nukes, fights a first round, or both.
type Attack struct {
	From     board.ID     `json:"from"`
	To       board.ID     `json:"to"`
	Units    engine.Force `json:"units,omitempty"`
	Nukes    int          `json:"nukes,omitempty"`
	FightOut bool         `json:"fight_out,omitempty"` // every round that the attack may last
}

// FightOn fights the next round of the open battle.
type FightOn struct {
	FightOut bool `json:"fight_out,omitempty"`
}

// Stop breaks the open battle off.
type Stop struct{}

// EndTurn ends the seat's turn.
type EndTurn struct{}

// Resign leaves the game, and the seat's countries to the barbarians.
type Resign struct{}

// OrderKind implements engine.Order.
func (Pick) OrderKind() string { return "pick" }

// OrderKind implements engine.Order.
func (BeginTurn) OrderKind() string { return "begin_turn" }

// OrderKind implements engine.Order.
func (Buy) OrderKind() string { return "buy" }

// OrderKind implements engine.Order.
func (BuildFactory) OrderKind() string { return "build_factory" }

// OrderKind implements engine.Order.
func (Move) OrderKind() string { return "move" }

// OrderKind implements engine.Order.
func (Attack) OrderKind() string { return "attack" }

// OrderKind implements engine.Order.
func (FightOn) OrderKind() string { return "fight_on" }

// OrderKind implements engine.Order.
func (Stop) OrderKind() string { return "stop" }

// OrderKind implements engine.Order.
func (EndTurn) OrderKind() string { return "end_turn" }

// OrderKind implements engine.Order.
func (Resign) OrderKind() string { return "resign" }
