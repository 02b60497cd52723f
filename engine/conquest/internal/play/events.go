package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
)

var allEvents = []engine.Event{
	Settled{}, TurnBegan{}, TurnEnded{}, TechReached{}, Bought{}, FactoryBuilt{}, Moved{},
	NukesLaunched{}, RoundFought{}, BattleEnded{}, Poisoned{}, Restored{}, WeatherChanged{}, WentOut{}, GameEnded{},
	MarchBroken{},
}

// Settled gives a player a starting country.
type Settled struct {
	Seat    engine.Seat  `json:"seat"`
	Country board.ID     `json:"country"`
	Units   engine.Force `json:"units,omitempty"`
}

// TurnBegan reports a turn's research and income, in 24ths.
type TurnBegan struct {
	Seat     engine.Seat `json:"seat"`
	Hour     int         `json:"hour"`
	Hours    int         `json:"hours"` // that they were prorated by
	Income   int         `json:"income"`
	Research int         `json:"research"`
}

// TurnEnded closes a turn.
type TurnEnded struct {
	Seat engine.Seat `json:"seat"`
}

// TechReached reports a new tech level.
type TechReached struct {
	Seat     engine.Seat `json:"seat"`
	Tech     int         `json:"tech"`
	CaughtUp bool        `json:"caught_up,omitempty"` // raised by the floor, not by research
}

// Bought reports new units.
type Bought struct {
	Seat engine.Seat `json:"seat"`
	Buy
}

// FactoryBuilt reports a new factory.
type FactoryBuilt struct {
	Seat    engine.Seat `json:"seat"`
	Country board.ID    `json:"country"`
}

// Moved reports a move.
type Moved struct {
	Seat engine.Seat `json:"seat"`
	Move
}

// NukesLaunched reports a salvo. In a retaliation, the Front's attacker is the one who answers.
type NukesLaunched struct {
	Front
	Strike      engine.Strike `json:"strike"`
	Retaliation bool          `json:"retaliation,omitempty"`
	Killed      int           `json:"killed,omitempty"`
}

// RoundFought reports a battle round. Each pair holds the attacker's part, then the defender's.
type RoundFought struct {
	Front
	Round   int              `json:"round"`
	Weather engine.Weather   `json:"weather,omitempty"`
	Forces  [2]engine.Force  `json:"forces"` // as it began
	Fire    [2][]engine.Fire `json:"fire"`
}

// BattleEnded reports how an attack came out.
type BattleEnded struct {
	Battle
	Captured  bool         `json:"captured,omitempty"`
	Survivors engine.Force `json:"survivors,omitempty"` // of the attack
	Defenders int          `json:"defenders,omitempty"` // left standing
}

// Poisoned reports units that radiation killed.
type Poisoned struct {
	Seat    engine.Seat  `json:"seat"`
	Country board.ID     `json:"country"`
	Units   engine.Force `json:"units"`
}

// Restored reports the end of a country's radiation.
type Restored struct {
	Country board.ID    `json:"country"`
	Was     engine.Seat `json:"was"`
	Owner   engine.Seat `json:"owner"`
}

// WeatherChanged opens a weather period, or a season.
type WeatherChanged struct {
	Season    data.Season `json:"season"`
	NewSeason bool        `json:"new_season,omitempty"`
}

// WentOut reports that a player has left the game.
type WentOut struct {
	Seat     engine.Seat `json:"seat"`
	Resigned bool        `json:"resigned,omitempty"`
}

// GameEnded reports the outcome.
type GameEnded struct {
	engine.Outcome
}

// EventKind implements engine.Event.
func (Settled) EventKind() string { return "settled" }

// EventKind implements engine.Event.
func (TurnBegan) EventKind() string { return "turn_began" }

// EventKind implements engine.Event.
func (TurnEnded) EventKind() string { return "turn_ended" }

// EventKind implements engine.Event.
func (TechReached) EventKind() string { return "tech_reached" }

// EventKind implements engine.Event.
func (Bought) EventKind() string { return "bought" }

// EventKind implements engine.Event.
func (FactoryBuilt) EventKind() string { return "factory_built" }

// EventKind implements engine.Event.
func (Moved) EventKind() string { return "moved" }

// EventKind implements engine.Event.
func (NukesLaunched) EventKind() string { return "nukes_launched" }

// EventKind implements engine.Event.
func (RoundFought) EventKind() string { return "round_fought" }

// EventKind implements engine.Event.
func (BattleEnded) EventKind() string { return "battle_ended" }

// EventKind implements engine.Event.
func (Poisoned) EventKind() string { return "poisoned" }

// EventKind implements engine.Event.
func (Restored) EventKind() string { return "restored" }

// EventKind implements engine.Event.
func (WeatherChanged) EventKind() string { return "weather_changed" }

// EventKind implements engine.Event.
func (WentOut) EventKind() string { return "went_out" }

// EventKind implements engine.Event.
func (GameEnded) EventKind() string { return "game_ended" }
