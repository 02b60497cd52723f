package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

// order is checked against what its seat knows, and then applied to the whole game.
type order interface {
	engine.Order
	check(s *State, seat engine.Seat) error
	apply(g *Game, seat engine.Seat)
}

// Orders holds a blank of every kind of order.
var Orders = []engine.Order{
	EndPhase{}, Declare{}, Influence{}, Research{}, Buy{}, Repair{}, Designate{}, Steal{}, Sabotage{}, Defect{}, Launch{},
	Move{}, Cruise{}, Fight{}, Exploit{}, Place{}, Commission{},
	Casualties{}, Press{}, Retreat{}, Withdraw{}, Chase{}, Divert{}, Retaliate{}, Consent{}, Stand{}, Resign{},
}

// EndPhase goes on to the next phase that has something to do. It confirms the combat move.
type EndPhase struct{}

// Declare declares war, at any time up to the end of the combat move.
type Declare struct {
	On engine.Seat `json:"on"`
}

// Influence pays for an attempt to win a neutral.
type Influence struct {
	Space board.ID `json:"space"`
}

// Research buys dice and rolls them, once a turn and before any purchase.
type Research struct {
	Dice int `json:"dice"`
}

// Lot is some units of one kind.
type Lot struct {
	Kind  data.Kind `json:"kind"`
	Count int       `json:"count"`
}

// Buy adds to the turn's Stock. A negative count gives units back.
type Buy struct {
	Lots []Lot `json:"lots"`
	// Done ends the phase as well.
	Done bool `json:"done,omitempty"`
}

// Repair mends a damaged battleship.
type Repair struct {
	Unit UnitID `json:"unit"`
}

// Designate marks a helicopter as Heavy, or a fighter, bomber or sub as Stealth.
type Designate struct {
	Unit UnitID `json:"unit"`
}

// Steal sends a spy after a technology.
type Steal struct {
	From engine.Seat `json:"from"`
	Tech Tech        `json:"tech"`
}

// Sabotage sends a spy against an enemy factory.
type Sabotage struct {
	Space board.ID `json:"space"`
}

// Defect sends a spy to win over an enemy unit.
type Defect struct {
	Unit UnitID `json:"unit"`
	// To breaks a tie among State.Havens. If it is none of them, the first is used.
	To board.ID `json:"to"`
}

// Launch fires a nuclear missile. Aiming at a power declares war on it.
type Launch struct {
	Space board.ID `json:"space"`
}

// Move takes units of one space to another, by the best legal route.
//
// Land units walk if they can. Otherwise they go aboard any bombers and
// helicopters among Units, or else aboard ships that come to fetch them, sail
// and land them. Sent to a sea zone, they stay aboard. Cargo that is sent to a
// territory has its ships sail there and unload. Ships that are sent to a
// territory land the cargo among Units, or all of theirs if none is named.
// The SEAL, sent from its ship to a hostile zone, attacks there.
type Move struct {
	Units []UnitID `json:"units"`
	To    board.ID `json:"to"`
	// Path, if given, lists the spaces that the units enter, and ends with To.
	Path []board.ID `json:"path,omitempty"`
	// By, if given, names the ships or aircraft that carry the land units.
	By []UnitID `json:"by,omitempty"`
	// Raid sends bombers against the factory, with any other aircraft as escorts.
	Raid bool `json:"raid,omitempty"`
	// Declare declares the wars that the move needs. Without it, such a move is refused.
	Declare bool `json:"declare,omitempty"`
	// Pay buys the attack on South Korea without war, in round 1.
	Pay bool `json:"pay,omitempty"`
	// Engage attacks those who would otherwise be left alone: ships of neutrals or of
	// powers at peace, or a neutral host. To may then be where the units are.
	Engage bool `json:"engage,omitempty"`
}

// Cruise fires the turn's cruise missile, before any raid or battle.
type Cruise struct {
	From UnitID `json:"from"`
	// At is a unit to destroy, or a factory whose owner is to pay.
	At UnitID `json:"at"`
}

// Fight begins one of the Fronts, and fights its first round.
type Fight struct {
	Front
	// ToEnd fights on with the usual casualties, and without asking after each round.
	ToEnd bool `json:"to_end,omitempty"`
	// Wary still asks before the last land unit falls while others survive.
	Wary bool `json:"wary,omitempty"`
	// Satellites uses the USA's, on its own turn.
	Satellites bool `json:"satellites,omitempty"`
}

// Exploit rolls for WARSAW's second attack, after the battles of round 1.
type Exploit struct{}

// Place puts units of the Stock on the board. Ships go to a sea zone.
type Place struct {
	Space board.ID `json:"space"`
	Lots  []Lot    `json:"lots"`
	// Yards may name the territories whose allowance ships use. Otherwise any next to the zone do.
	Yards []board.ID `json:"yards,omitempty"`
}

// Commission places the free fleet of the West Indies. Ending the phase does so too.
type Commission struct {
	Zone board.ID `json:"zone"`
}

// Casualties names a unit for each hit: a sound battleship twice to sink it.
type Casualties struct {
	Units []UnitID `json:"units"`
}

// Press fights another round, or to the end.
type Press struct {
	ToEnd bool `json:"to_end,omitempty"`
	Wary  bool `json:"wary,omitempty"` // as in Fight
}

// Retreat leaves the battle for one of State.Retreats. For aircraft alone that is board.None.
type Retreat struct {
	To board.ID `json:"to"`
}

// Withdraw takes subs or Chinese cruisers out of the battle, to one of
// State.Refuges. With no units it declines to.
type Withdraw struct {
	Units []UnitID `json:"units,omitempty"`
	To    board.ID `json:"to"`
}

// Chase sends helicopters after subs that withdrew. With no units it declines to.
type Chase struct {
	Units []UnitID `json:"units,omitempty"`
}

// Divert lands the first aircraft of the question's Pool in one of State.Diversions.
type Divert struct {
	To board.ID `json:"to"`
}

// Retaliate names the targets of a nuclear reply. With none it holds fire.
type Retaliate struct {
	Targets []board.ID `json:"targets,omitempty"`
}

// Consent answers a question with yes or no.
type Consent struct {
	Yes bool `json:"yes"`
}

// Stand replaces the seat's standing orders, at any time.
type Stand struct {
	Standing
}

// Resign gives the game up, at any time.
type Resign struct{}

func (EndPhase) OrderKind() string   { return "end_phase" }
func (Declare) OrderKind() string    { return "declare" }
func (Influence) OrderKind() string  { return "influence" }
func (Research) OrderKind() string   { return "research" }
func (Buy) OrderKind() string        { return "buy" }
func (Repair) OrderKind() string     { return "repair" }
func (Designate) OrderKind() string  { return "designate" }
func (Steal) OrderKind() string      { return "steal" }
func (Sabotage) OrderKind() string   { return "sabotage" }
func (Defect) OrderKind() string     { return "defect" }
func (Launch) OrderKind() string     { return "launch" }
func (Move) OrderKind() string       { return "move" }
func (Cruise) OrderKind() string     { return "cruise" }
func (Fight) OrderKind() string      { return "fight" }
func (Exploit) OrderKind() string    { return "exploit" }
func (Place) OrderKind() string      { return "place" }
func (Commission) OrderKind() string { return "commission" }
func (Casualties) OrderKind() string { return "casualties" }
func (Press) OrderKind() string      { return "press" }
func (Retreat) OrderKind() string    { return "retreat" }
func (Withdraw) OrderKind() string   { return "withdraw" }
func (Chase) OrderKind() string      { return "chase" }
func (Divert) OrderKind() string     { return "divert" }
func (Retaliate) OrderKind() string  { return "retaliate" }
func (Consent) OrderKind() string    { return "consent" }
func (Stand) OrderKind() string      { return "stand" }
func (Resign) OrderKind() string     { return "resign" }
