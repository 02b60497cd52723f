package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/data"
)

var allEvents = []engine.Event{
	Chosen{}, TurnBegan{}, Disbanded{}, Traded{}, Moved{}, Occupied{}, Scuttled{}, RoundFought{},
	BattleEnded{}, Built{}, Developed{}, TurnEnded{}, WentOut{}, GameEnded{},
}

// Front says who fights whom, and where.
type Front struct {
	Attacker engine.Seat `json:"attacker"`
	Defender engine.Seat `json:"defender"`
	From     board.ID    `json:"from"`
	To       board.ID    `json:"to"`
}

// Posting is some of a seat's units in one space.
type Posting struct {
	Seat  engine.Seat `json:"seat"`
	At    board.ID    `json:"at"`
	Units Troops      `json:"units"`
}

// The events. All are public, so a change of Policy has none.
type (
	// Chosen tells who plays a superpower.
	Chosen struct {
		Seat  engine.Seat  `json:"seat"`
		Power data.PowerID `json:"power"`
	}
	// TurnBegan gives a player's accounts. Wasted is the part of the income that the store had no room for.
	TurnBegan struct {
		Seat     engine.Seat `json:"seat"`
		Income   data.Goods  `json:"income"`
		Wasted   data.Goods  `json:"wasted,omitzero"`
		Salaries int         `json:"salaries"`
	}
	// Disbanded units were not paid.
	Disbanded struct{ Posting }
	// Traded is a Trade, and the money that changed hands.
	Traded struct {
		Seat   engine.Seat `json:"seat"`
		Good   data.Good   `json:"good"`
		Amount int         `json:"amount"`
		Money  int         `json:"money"`
	}
	// Moved units went to a space of their own.
	Moved struct {
		Posting
		From board.ID `json:"from"`
	}
	// Occupied is a space taken without a fight.
	Occupied struct {
		Front
		Units      Troops `json:"units"`
		Redeployed bool   `json:"redeployed,omitempty"`
	}
	// Scuttled tanks had no oil.
	Scuttled struct {
		Front
		Tanks int `json:"tanks"`
	}
	// RoundFought holds the parties as the round began.
	RoundFought struct {
		Front
		combat.Round
		Number  int             `json:"number"`
		Parties [2]combat.Party `json:"parties"`
	}
	// BattleEnded sums one up. Drowned is the cargo that was lost with its ships.
	BattleEnded struct {
		Front
		Result    combat.Result `json:"result"`
		Survivors Troops        `json:"survivors"` // of the attack
		Lost      [2]Troops     `json:"lost"`
		Drowned   [2]Troops     `json:"drowned,omitzero"`
	}
	// Built units are new.
	Built struct{ Posting }
	// Developed gives the level of a technology, or the number of L-Stars.
	Developed struct {
		Seat    engine.Seat `json:"seat"`
		Project Project     `json:"project"`
		Level   int         `json:"level"`
	}
	// TurnEnded closes one.
	TurnEnded struct {
		Seat engine.Seat `json:"seat"`
	}
	// WentOut tells of a player who lost its last home territory to another, or resigned if that is Neutral.
	WentOut struct {
		Seat  engine.Seat `json:"seat"`
		By    engine.Seat `json:"by"`
		Money int         `json:"money,omitempty"` // that the conqueror seized
	}
	// GameEnded is the last.
	GameEnded struct{ engine.Outcome }
)

func (Chosen) EventKind() string      { return "chosen" }
func (TurnBegan) EventKind() string   { return "turn_began" }
func (Disbanded) EventKind() string   { return "disbanded" }
func (Traded) EventKind() string      { return "traded" }
func (Moved) EventKind() string       { return "moved" }
func (Occupied) EventKind() string    { return "occupied" }
func (Scuttled) EventKind() string    { return "scuttled" }
func (RoundFought) EventKind() string { return "round_fought" }
func (BattleEnded) EventKind() string { return "battle_ended" }
func (Built) EventKind() string       { return "built" }
func (Developed) EventKind() string   { return "developed" }
func (TurnEnded) EventKind() string   { return "turn_ended" }
func (WentOut) EventKind() string     { return "went_out" }
func (GameEnded) EventKind() string   { return "game_ended" }

// Battle restores the fight as the round began.
func (e RoundFought) Battle(r *data.Rules) combat.Battle {
	b := combat.Battle{Parties: e.Parties, EdgeStep: r.Combat.EdgeStep}
	for side := range b.Parties {
		b.Parties[side].Arm = r.Arm(r.Sea(e.To))
	}
	return b
}
