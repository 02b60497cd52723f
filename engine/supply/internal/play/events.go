package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
)

var allEvents = []engine.Event{
	Mustered{}, Raised{}, TurnBegan{}, Received{}, Fortified{}, AirBought{}, Promoted{}, Founded{}, Paid{},
	MovesBegan{}, MovesEnded{}, Moved{}, Attacked{}, Fought{}, Damaged{}, FellBack{}, BattleEnded{},
	Renamed{}, StandingSet{}, WentOut{}, GameEnded{},
}

// Mustered tells everyone which force a seat commands.
type Mustered struct {
	Seat  engine.Seat  `json:"seat"`
	Force data.ForceID `json:"force"`
}

// Raised tells its owner of a new unit.
type Raised struct {
	Unit     Unit        `json:"unit"`
	Price    data.Points `json:"price,omitempty"`
	Requests []Request   `json:"requests,omitempty"`
}

// Request is what came of asking for a bonus.
type Request struct {
	Trait data.Trait  `json:"trait"`
	Face  int         `json:"face"` // of the d6
	Was   data.Points `json:"was"`
}

// TurnBegan tells everyone of a new turn, with new weather.
type TurnBegan struct {
	Turn int `json:"turn"`
}

// Received tells a seat of its income.
type Received struct {
	Seat   engine.Seat `json:"seat"`
	Income data.Points `json:"income"`
}

// Fortified tells everyone of a country's new level.
type Fortified struct {
	Seat    engine.Seat `json:"seat"`
	Country board.ID    `json:"country"`
	Level   int         `json:"level"`
}

// AirBought tells a seat of its air support.
type AirBought struct {
	Seat engine.Seat `json:"seat"`
}

// Promoted tells its owner of a unit's sure bonus.
type Promoted struct {
	Unit  Unit        `json:"unit"`
	Trait data.Trait  `json:"trait"`
	Was   data.Points `json:"was"`
}

// Founded tells a seat of its new type.
type Founded struct {
	Seat   engine.Seat `json:"seat"`
	Design Design      `json:"design"`
}

// Paid tells a seat where its pool went.
type Paid struct {
	Seat   engine.Seat     `json:"seat"`
	Cost   data.Points     `json:"cost"`
	Unpaid []engine.UnitID `json:"unpaid,omitempty"`
	Stored data.Points     `json:"stored,omitempty"`
	Wasted data.Points     `json:"wasted,omitempty"`
}

// MovesBegan tells everyone whose turn it is to move and attack.
type MovesBegan struct {
	Seat engine.Seat `json:"seat"`
}

// MovesEnded tells everyone that a seat has finished them.
type MovesEnded struct {
	Seat engine.Seat `json:"seat"`
}

// Moved tells of a move, to those who see both of its ends.
type Moved struct {
	From  board.ID `json:"from"`
	To    board.ID `json:"to"`
	Units []Unit   `json:"units"`
}

// Surprise is what came of trying for one.
type Surprise int

// The outcomes.
const (
	NotTried Surprise = iota
	Achieved
	Failed
)

// Front is where a battle is fought, and by whom.
type Front struct {
	From    board.ID       `json:"from"`
	Country board.ID       `json:"country"`
	Seats   [2]engine.Seat `json:"seats"` // by combat.Side
}

// Attacked tells everyone that an attack is declared.
type Attacked struct {
	Front
	Surprise Surprise `json:"surprise,omitempty"`
	Face     int      `json:"face,omitempty"` // of the d10
	Need     int      `json:"need,omitempty"` // the highest that succeeds
}

// Fought tells both sides how the dice fell.
type Fought struct {
	Front
	Weather engine.Weather `json:"weather,omitempty"`
	Units   [2][]Unit      `json:"units"` // as the battle began
	Plans   [2]combat.Plan `json:"plans"`
	Terms   []combat.Term  `json:"terms,omitempty"`
	Report  combat.Report  `json:"report"`
	// Overrun are the loser's recruits that the victory table destroys.
	Overrun []engine.UnitID `json:"overrun,omitempty"`
	Loot    data.Points     `json:"loot,omitempty"`
	// Hits are those on either side that nobody is asked to share out.
	Hits []Hit `json:"hits,omitempty"`
}

// Damaged tells both sides how one of them shared its damage out, when it was asked.
type Damaged struct {
	Front
	Weather engine.Weather `json:"weather,omitempty"`
	By      combat.Side    `json:"by"`
	Units   [2][]Unit      `json:"units"` // before the hits
	Hits    []Hit          `json:"hits"`
}

// FellBack tells both sides where a beaten defender's survivors went.
type FellBack struct {
	From  board.ID `json:"from"`
	To    board.ID `json:"to"` // From, if they are Lost
	Units []Unit   `json:"units"`
	Lost  bool     `json:"lost,omitempty"`
}

// BattleEnded tells everyone whether a country fell.
type BattleEnded struct {
	Front
	Captured bool `json:"captured,omitempty"`
}

// Renamed tells its owner of a unit's new name.
type Renamed struct {
	Unit Unit `json:"unit"`
}

// StandingSet tells a seat of its new standing orders.
type StandingSet struct {
	Seat     engine.Seat `json:"seat"`
	Standing Standing    `json:"standing"`
}

// WentOut tells everyone that a seat has left the game.
type WentOut struct {
	Seat     engine.Seat `json:"seat"`
	Resigned bool        `json:"resigned,omitempty"`
}

// GameEnded tells everyone the outcome.
type GameEnded struct {
	Outcome engine.Outcome `json:"outcome"`
}

// EventKind implements engine.Event.
func (Mustered) EventKind() string { return "mustered" }

// EventKind implements engine.Event.
func (Raised) EventKind() string { return "raised" }

// EventKind implements engine.Event.
func (TurnBegan) EventKind() string { return "turn_began" }

// EventKind implements engine.Event.
func (Received) EventKind() string { return "received" }

// EventKind implements engine.Event.
func (Fortified) EventKind() string { return "fortified" }

// EventKind implements engine.Event.
func (AirBought) EventKind() string { return "air_bought" }

// EventKind implements engine.Event.
func (Promoted) EventKind() string { return "promoted" }

// EventKind implements engine.Event.
func (Founded) EventKind() string { return "founded" }

// EventKind implements engine.Event.
func (Paid) EventKind() string { return "paid" }

// EventKind implements engine.Event.
func (MovesBegan) EventKind() string { return "moves_began" }

// EventKind implements engine.Event.
func (MovesEnded) EventKind() string { return "moves_ended" }

// EventKind implements engine.Event.
func (Moved) EventKind() string { return "moved" }

// EventKind implements engine.Event.
func (Attacked) EventKind() string { return "attacked" }

// EventKind implements engine.Event.
func (Fought) EventKind() string { return "fought" }

// EventKind implements engine.Event.
func (Damaged) EventKind() string { return "damaged" }

// EventKind implements engine.Event.
func (FellBack) EventKind() string { return "fell_back" }

// EventKind implements engine.Event.
func (BattleEnded) EventKind() string { return "battle_ended" }

// EventKind implements engine.Event.
func (Renamed) EventKind() string { return "renamed" }

// EventKind implements engine.Event.
func (StandingSet) EventKind() string { return "standing_set" }

// EventKind implements engine.Event.
func (WentOut) EventKind() string { return "went_out" }

// EventKind implements engine.Event.
func (GameEnded) EventKind() string { return "game_ended" }
