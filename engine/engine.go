// Package engine is the vocabulary that rule sets, the match and the screen
// share. A rule set turns Orders into Events and gives each seat a View; it
// never reads a clock, calls a player or blocks.
package engine

import (
	"io/fs"

	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/words"
)

// Seat is a player's place in the order of play, from 0.
type Seat int

// Neutral owns what no player does. Its view is a spectator's.
const Neutral Seat = -1

// MaxSeats is the most players that any rule set takes.
const MaxSeats = 8

// Opener builds the rule set with the given ID from data files laid out as in assets.
type Opener func(id string, files fs.FS) (RuleSet, error)

// RuleSet is one game's rules together with the data they were opened with.
// It is immutable, and safe for any number of goroutines.
type RuleSet interface {
	// Info is shared: the caller must not change its lists or its Tutorial.
	Info() Info
	Board() *board.Board
	// Data returns the files it was opened from, by path, for saves and guests.
	Data() map[string]string

	// New starts a game. The Result tells what happened up to the first decision.
	New(Setup) (Game, Result, error)
	// Load restores a Snapshot, and refuses one that the rules could not play on from.
	Load(snapshot []byte) (Game, error)
	DecodeOrder(Tagged) (Order, error)
	DecodeEvent(Tagged) (Event, error)
	// DecodeView restores a View from its JSON.
	DecodeView([]byte) (View, error)

	// Computer returns a player of one of Info's levels, for one seat of one game.
	Computer(level Level, seed uint64) (Computer, error)
	// Guide explains a view, calling the seats by the given names.
	Guide(view View, names []string) Guide
	Reference
}

// Rescuer is a RuleSet whose games can be played on from one seat's view, when a LAN game has lost its host.
type Rescuer interface {
	// Rescue makes a game of a view. What the view hides is made up, plausibly, from the seed.
	Rescue(view View, seed uint64) Game
	// Private reports whether events of a kind may be kept from some seats.
	Private(eventKind string) bool
}

// Game is the whole state of a game, secrets included. One goroutine owns it.
type Game interface {
	Status() Status
	// Pending lists who must or may act. It is empty once the game is over.
	Pending() []Decision
	// Check says why an order would be refused, in words for a player.
	Check(Seat, Order) error
	// Apply carries out an order. A refused one changes nothing, dice included.
	Apply(Seat, Order) (Result, error)
	// Advance moves a Live game's clock on. At other paces it is refused.
	Advance(hours int) (Result, error)
	View(Seat) View
	// Snapshot returns the state as JSON. Equal games give equal bytes.
	Snapshot() ([]byte, error)
	Clone() Game
}

// View is what one seat may know at one moment. It is immutable, and it
// marshals to JSON.
type View interface {
	Seat() Seat
	Status() Status
	Pending() []Decision
	// Check agrees with Game.Check for this seat.
	Check(Order) error
	// Offers samples the orders that the seat may give now, of every kind but resigning.
	Offers(*dice.Dice) []Order
}

// Computer plays a seat from its views alone.
type Computer interface {
	// Decide returns the next order for a view whose seat has a Decision pending.
	Decide(View) Order
}

// Status is the progress of a game.
type Status struct {
	Round   int
	Hour    int
	Seats   []SeatStatus
	Outcome *Outcome // nil until the game is over
}

// SeatStatus is one seat's progress.
type SeatStatus struct {
	Turns int // begun so far
	Out   bool
	// Side is the key of the power or the kind of force that it plays, if there are any.
	Side string `json:",omitempty"`
}

// Decision says that the game waits for a seat. It follows from the game's
// state, so it is saved with it.
type Decision struct {
	Seat   Seat
	Prompt words.Text
	// Default is always accepted, and brings the decision nearer to its end.
	Default Order
	// Optional decisions hold nobody up, like beginning a turn at the Live pace.
	Optional bool
	// Reply is set if it is asked within another seat's turn, as a defender's is. LAN play gives it little time.
	Reply bool
}

// DecisionOf finds the decision that waits for a seat.
func DecisionOf(pending []Decision, seat Seat) (Decision, bool) {
	for _, decision := range pending {
		if decision.Seat == seat {
			return decision, true
		}
	}
	return Decision{}, false
}

// Ending is the kind of end that a game came to.
type Ending string

// The endings.
const (
	Victory     Ending = "victory"
	Draw        Ending = "draw"
	Catastrophe Ending = "catastrophe" // everybody loses
)

// Outcome is how a game ended.
type Outcome struct {
	Ending  Ending     `json:"ending"`
	Winners []Seat     `json:"winners,omitempty"`
	Reason  words.Text `json:"reason"`
}

// Result is what an order, or the passing of time, brought about.
type Result struct {
	Notices []Notice
	// Undoable is set if no die was rolled, nothing came to light and the turn goes on.
	Undoable bool
}

// Notice is an event and those who may learn of it.
type Notice struct {
	Event Event
	To    Audience
}

// Audience is a set of seats. It starts empty, so nothing leaks by default.
type Audience uint16

// Everyone holds all seats, and spectators.
const Everyone Audience = 1<<(MaxSeats+1) - 1

// Only is the audience of one seat.
func Only(seat Seat) Audience { return 1 << (seat - Neutral) }

// Has reports whether the seat belongs to the audience.
func (a Audience) Has(seat Seat) bool { return a&Only(seat) != 0 }
