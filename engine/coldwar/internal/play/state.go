// Package play holds the state of a game of NATO vs. Warsaw, and the orders that change it.
//
// A turn runs through the phases, and passes over those with nothing to do.
// Moves of the combat phase only put units in place. Ending that phase sends
// the Flights through AA fire and interceptors, and lists the Fronts, which the
// attacker then fights one by one. Whenever a choice falls due, a Question
// waits in the state, unless the seat's standing orders settle it.
//
// The queries are methods of State, so they work on a View too.
package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

// State is a game without its dice. Copies of it share their lists, so a list
// is replaced and never written to. Only Spaces and where are a copy's own.
type State struct {
	Rules *data.Rules `json:"-"`
	// Limit is the last round, or 0 for no limit.
	Limit   int                 `json:"limit,omitempty"`
	Round   int                 `json:"round"`
	Active  engine.Seat         `json:"active"`
	Phase   Phase               `json:"phase"`
	Players [data.Powers]Player `json:"players"`
	Spaces  []Space             `json:"spaces"` // by board.ID
	NextID  UnitID              `json:"next_id"`
	Story   Story               `json:"story"`
	Turn    Turn                `json:"turn"`
	Battle  *Battle             `json:"battle,omitempty"`
	// Tally is the battle round so far.
	Tally RoundFought `json:"tally,omitzero"`
	// Questions wait in order. The game waits for the answer to the first.
	Questions []Question      `json:"questions,omitempty"`
	Outcome   *engine.Outcome `json:"outcome,omitempty"`

	where []int16 // by UnitID: its space plus one, or 0
}

// Phase is a part of a turn.
type Phase int

// The phases, in order. Income follows Placement by itself.
const (
	Opening    Phase = iota // WARSAW places its free units, in round 1 only
	Politics                // Influence
	Purchase                // Research, then Buy, Repair and Designate
	Strikes                 // Steal, Sabotage and Defect, then Launch
	CombatMove              // Move
	Combat                  // Cruise, then Fight; in round 1 Exploit and one more Move
	NonCombat               // Move
	Placement               // Place and Commission
)

// Player is one power.
type Player struct {
	Turns int `json:"turns"` // begun so far
	Cash  int `json:"cash"`
	// Out is set by surrender. One who has Resigned surrenders when the current turn ends.
	Out      bool `json:"out,omitempty"`
	Resigned bool `json:"resigned,omitempty"`
	// War says with whom it is at war, and WarSince in which round it first was, or 0.
	War      [data.Powers]bool `json:"war"`
	WarSince int               `json:"war_since,omitempty"`
	Techs    Techs             `json:"techs,omitempty"`
	Spies    int               `json:"spies,omitempty"`
	Missiles int               `json:"missiles,omitempty"`
	Standing Standing          `json:"standing"`
}

// Standing is a seat's standing orders.
type Standing struct {
	// Ask holds the "ask me" switches, of the topics up to Boarding.
	Ask Topics `json:"ask,omitempty"`
	// AutoLosses lets the game choose the casualties of the seat's own attacks.
	AutoLosses bool `json:"auto_losses,omitempty"`
	// Lend is the USA's standing consent to joint attacks. Computers start with it.
	Lend bool `json:"lend,omitempty"`
}

// Tech is a technology.
type Tech int

// The technologies, in the order of the die that picks one.
const (
	HeavyBombing Tech = iota
	CruiseMissiles
	StealthTech
	Industry
	InfraRed
	Phalanx
	TechCount
)

// Techs is a set of technologies.
type Techs int

// Has reports whether the set holds a technology.
func (t Techs) Has(tech Tech) bool { return t>>tech&1 != 0 }

// With adds one.
func (t Techs) With(tech Tech) Techs { return t | 1<<tech }

// Space is a territory or a sea zone. Nobody owns a sea zone.
type Space struct {
	Owner engine.Seat `json:"owner"`
	Held  engine.Seat `json:"held"` // the owner when this turn began
	Value int         `json:"value,omitempty"`
	// Reopens is the Tick at which a territory hit by a missile opens again, or 0 if none has hit it.
	Reopens int    `json:"reopens,omitempty"`
	Units   []Unit `json:"units,omitempty"` // by ID, with everything aboard
}

// Story is what the rules that fire only once have to remember. Numbers are rounds, and 0 is never.
type Story struct {
	CubaTried    int  `json:"cuba_tried,omitempty"`    // WARSAW's last attempt on the West Indies
	CubaInvaded  bool `json:"cuba_invaded,omitempty"`  // the USA has used its attack without war
	CubaJoined   int  `json:"cuba_joined,omitempty"`   // the West Indies joined WARSAW
	CubaArmed    bool `json:"cuba_armed,omitempty"`    // the free fleet has come
	IraqClosed   bool `json:"iraq_closed,omitempty"`   // to influence and Roll-In
	JordanIraqi  bool `json:"jordan_iraqi,omitempty"`  // neutral Trans-Jordan goes with Iraq
	AfghanBarred bool `json:"afghan_barred,omitempty"` // WARSAW failed there
	BritainFell  bool `json:"britain_fell,omitempty"`
	AmericaFell  bool `json:"america_fell,omitempty"`
	GuardCalled  bool `json:"guard_called,omitempty"`
	Satellites   int  `json:"satellites,omitempty"` // last used
}

// Turn is what the active seat has done and has yet to do.
type Turn struct {
	// Headless is set if China began it without Hopeh, or WARSAW without a factory site.
	Headless   bool        `json:"headless,omitempty"`
	Courted    []board.ID  `json:"courted,omitempty"` // by influence
	Researched bool        `json:"researched,omitempty"`
	Shopped    bool        `json:"shopped,omitempty"`  // which ends research
	Stock      data.Counts `json:"stock"`              // bought, and not yet placed
	Outposts   int         `json:"outposts,omitempty"` // units that NATO has placed without a factory
	Stealthed  int         `json:"stealthed,omitempty"`
	SpiesUsed  int         `json:"spies_used,omitempty"` // of those still alive
	Launched   bool        `json:"launched,omitempty"`
	// Truce is the territory that may be attacked without war, or board.None.
	Truce board.ID `json:"truce"`
	// Engaged lists the neutral hosts and fleets that Move.Engage has attacked.
	Engaged []board.ID `json:"engaged,omitempty"`
	// Agreed and Refused hold the ally's answers on Lend and Boarding.
	Agreed  Topics   `json:"agreed,omitempty"`
	Refused Topics   `json:"refused,omitempty"`
	Flights []Flight `json:"flights,omitempty"`
	// Fronts are the raids and battles still to fight, once the combat move is confirmed.
	Fronts []Front `json:"fronts,omitempty"`
	// CruiseOver is set by the shot, and by the first raid or battle.
	CruiseOver bool      `json:"cruise_over,omitempty"`
	Assaults   []Assault `json:"assaults,omitempty"`
	Wave       Wave      `json:"wave,omitempty"`
}

// Wave is how far WARSAW's second attack of round 1 has come.
type Wave int

// The stages of the second attack.
const (
	WaveUnrolled Wave = iota
	WaveOpen          // one Move may be given
	WaveOver
)

// Flight is aircraft that share a path.
type Flight struct {
	Units []UnitID   `json:"units"`
	Path  []board.ID `json:"path"` // from the start to the end
	Raid  bool       `json:"raid,omitempty"`
	// Step is the place in Path that it has come to, and len(Path) once it is through.
	Step int `json:"step"`
	// Flak is set once the gun at that place has fired.
	Flak bool `json:"flak,omitempty"`
}

// Front is a raid or battle to be fought.
type Front struct {
	Kind  BattleKind `json:"kind"`
	Space board.ID   `json:"space"`
}

// Assault is how an attack on a neutral went. Its consequences come when the combat phase ends.
type Assault struct {
	Space  board.ID `json:"space"`
	Taken  bool     `json:"taken,omitempty"`
	RollIn bool     `json:"roll_in,omitempty"`
}

// BattleKind says where and how a fight is fought.
type BattleKind int

// The kinds of battle. Fronts are fought in the order of the first three.
const (
	Raid BattleKind = iota
	SeaBattle
	LandBattle
	AirBattle // an interception
	ArabIsraeli
)

// Battle is the one being fought. The active seat attacks.
type Battle struct {
	Clash
	Step Step `json:"step"` // what comes next
	// Sides holds the units still in it, the attackers first.
	Sides [2][]UnitID `json:"sides"`
	// Marked has an entry for each hit that is taken when the round ends.
	Marked     []UnitID `json:"marked,omitempty"`
	Deep       []UnitID `json:"deep,omitempty"` // subs that aircraft cannot hit
	Satellites bool     `json:"satellites,omitempty"`
	Sonar      bool     `json:"sonar,omitempty"`
	NoRetreat  bool     `json:"no_retreat,omitempty"`
	ToEnd      bool     `json:"to_end,omitempty"`
	Wary       bool     `json:"wary,omitempty"`
	// Fled is set for a side that has had units leave.
	Fled [2]bool `json:"fled"`
}

// Side is a side of a battle.
type Side int

// The sides.
const (
	Attacker Side = iota
	Defender
)

// Step is a part of a battle round.
type Step int

// The steps, in order.
const (
	Bombarding Step = iota // before round 1 only
	SubsFire
	AttackersFire
	CruisersLeave
	DefendersFire
	Clearing
	Deciding
	Diving
	Regrouping
)

// Tick counts the turns of all seats, surrendered or not.
func (s *State) Tick() int { return s.Round*data.Powers + int(s.Active) }

// Status implements engine.View and engine.Game.
func (s *State) Status() engine.Status {
	status := engine.Status{Round: s.Round, Outcome: s.Outcome, Seats: make([]engine.SeatStatus, data.Powers)}
	for seat, p := range s.Players {
		status.Seats[seat] = engine.SeatStatus{Turns: p.Turns, Out: p.Out || p.Resigned, Side: data.PowerKeys[seat]}
	}
	return status
}

func (s *State) clone() State {
	c := *s
	c.Spaces, c.where = slices.Clone(s.Spaces), slices.Clone(s.where)
	if s.Battle != nil {
		c.Battle = new(*s.Battle)
	}
	return c
}
