package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

// Signatures of the queries whose rules are being written.

type Game struct{ State }

type View struct {
	State
	Viewer engine.Seat `json:"viewer"`
}

// Leg is a part of a Route.
type Leg struct {
	Way   Way
	Units []Unit     // as they are now; for Sail and Fly, without what they carry
	Path  []board.ID // from the start to the end
	// By holds the carrier of each unit that Embarks, or of each passenger of a flight.
	By         []UnitID
	Passengers []Unit
}

// Route is how a Move would be carried out.
type Route struct {
	Legs               []Leg
	Attack             bool          // it ends in a battle, a raid or a capture
	Wars               []engine.Seat // that it must declare
	Flak, Interceptors []board.ID    // that its aircraft meet
}

// Consequence is something to warn of before an order is given.
type Consequence struct {
	Rule   Rule
	When   When
	Effect Effect
	Seat   engine.Seat
	Space  board.ID
}

type When int

const (
	Surely When = iota
	OnSuccess
	OnFailure
)

type Effect int

const (
	StartsWar      Effect = iota // with Seat
	TurnsNeutral                 // Space joins Seat
	CallsGuard                   // the National Guard
	EndsPact                     // China's extra income
	InvitesReply                 // Seat may answer with missiles
	BarsAttack                   // Space can never be attacked again
	LosesAircraft                // those in Space find no landing place
	LeavesUnplaced               // units in stock are refunded
)

// Lineup is a battle as it would begin now.
type Lineup struct {
	Field
	Sides      [2][]Victim
	Bombarding []Unit
	Flak       bool // an AA gun has yet to fire at the attacking aircraft
	NoRetreat  bool
}

// Allowance is what a territory can still take this turn.
type Allowance struct{ Foot, Other int }

// Courtship is the terms of an attempt at influence.
type Courtship struct {
	Space       board.ID
	Price, Need int
}

// Queries lists what State will have. All are for the active seat unless they take one.
type Queries interface {
	Route(Move) (Route, error)       // as if Declare were set; Route.Wars says whether it must be
	Reach(units []UnitID) []board.ID // every To for which Route succeeds
	CanMove(Unit) error
	FlightCosts(Unit) []int                  // by space, board.Unreachable beyond its range; landing is not considered
	LandingCosts(Unit) []int                 // by space: the movement from there to the nearest airfield
	Stranded() []Unit                        // airborne aircraft
	Homing(Unit) (Move, bool)                // a move that lands one
	Consequences(engine.Order) []Consequence // EndPhase{} too
	Fronts() []Front                         // during the combat move: those that confirming would give
	Lineup(Front, ...Unit) Lineup            // with more attackers, if any are given
	Price(engine.Seat, data.Kind) int        // 0 if not for sale
	MostToBuy(data.Kind) int
	Allowance(engine.Seat, board.ID) Allowance // for a seat that is not active: as in its next turn
	MostToPlace(board.ID, data.Kind) int
	Courtships(engine.Seat) []Courtship // all that are open to the seat; Check says why one cannot be tried now
	MissileTargets() []board.ID
	ReplyTargets() []board.ID
	DefectionPrice(Unit) int
	Havens(Unit) []board.ID
	CruiseShooters() []Unit
	CruiseTargets(Unit) []Unit
	Options() []engine.Order // every legal order of the phase but Move, Buy, Place and Research
	Skips(Phase) bool
	Default() engine.Order // for whoever the game waits for
	Victims() []Victim     // of a question that Casualties answers
	Retreats() []board.ID
	Refuges([]UnitID) []board.ID
	Diversions() []board.ID
	CubanZones() []board.ID
}
