package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

// Events holds a blank of every kind of event. All go to everyone, but with a
// hidden SEAL left out for all except the USA. Dice are faces from 1 to 6.
var Events = []engine.Event{
	TurnBegan{}, PhaseBegan{}, WarBegan{}, Courted{}, Joined{}, Researched{}, Bought{}, Refitted{}, Spied{}, Launched{},
	Moved{}, Cruised{}, Raided{}, BattleBegan{}, RoundBegan{}, Volley{}, Lost{}, RoundFought{}, Withdrew{}, BattleEnded{}, Captured{},
	Placed{}, Paid{}, Collected{}, Ruled{}, Answered{}, StandingSet{}, Surrendered{}, GameEnded{},
}

// TurnBegan opens a seat's turn.
type TurnBegan struct {
	Seat  engine.Seat `json:"seat"`
	Round int         `json:"round"`
}

// PhaseBegan is told for the phases that are not skipped.
type PhaseBegan struct {
	Seat  engine.Seat `json:"seat"`
	Phase Phase       `json:"phase"`
}

// WarBegan is told for each pair of powers.
type WarBegan struct {
	Seat engine.Seat `json:"seat"`
	On   engine.Seat `json:"on"`
	Rule Rule        `json:"rule"`
}

// Courted is an attempt at influence. It succeeds on Need or lower.
type Courted struct {
	Seat  engine.Seat `json:"seat"`
	Space board.ID    `json:"space"`
	Price int         `json:"price"`
	Die   int         `json:"die"`
	Need  int         `json:"need"`
}

// Joined is a space passing to a power, or to the neutrals, without being
// captured. For a sea zone only the ships do.
type Joined struct {
	Space board.ID    `json:"space"`
	Seat  engine.Seat `json:"seat"`
	Units []Piece     `json:"units,omitempty"`
	Rule  Rule        `json:"rule"`
}

// Researched is a roll of research dice, and what it gave.
type Researched struct {
	Seat  engine.Seat `json:"seat"`
	Price int         `json:"price"`
	Dice  []int       `json:"dice"`
	Techs []Tech      `json:"techs,omitempty"`
}

// Bought is a purchase. Negative counts were given back, or Refunded since they found no place.
type Bought struct {
	Seat     engine.Seat `json:"seat"`
	Lots     []Lot       `json:"lots"`
	Price    int         `json:"price"`
	Refunded bool        `json:"refunded,omitempty"`
}

// Refitted is a repair (RuleDamage) or a designation (RuleHeavyLift, RuleStealth).
type Refitted struct {
	Unit  Piece    `json:"unit"`
	Space board.ID `json:"space"`
	Price int      `json:"price,omitempty"`
	Rule  Rule     `json:"rule"`
}

// Spied is a mission of one of WARSAW's spies: RuleTheft, RuleSabotage or RuleDefection.
type Spied struct {
	Rule   Rule        `json:"rule"`
	Victim engine.Seat `json:"victim"`
	Tech   Tech        `json:"tech,omitempty"`
	Space  board.ID    `json:"space"` // or board.None for a theft
	Unit   Piece       `json:"unit,omitzero"`
	// Die is the spy's and Counter the victim's. One that was not rolled is 0.
	Die     int  `json:"die,omitempty"`
	Counter int  `json:"counter,omitempty"`
	Success bool `json:"success,omitempty"`
	Caught  bool `json:"caught,omitempty"`
	// Amount is what the sabotage cost the victim, or the defection WARSAW.
	Amount int `json:"amount,omitempty"`
}

// Blast is what a missile did.
type Blast int

// The blasts.
const (
	Dud Blast = iota
	HalfBlast
	Detonation
)

// Launched is a missile and its die. What it kills follows as Lost.
type Launched struct {
	Seat   engine.Seat `json:"seat"`
	From   board.ID    `json:"from"` // a territory of the launcher, to draw it from
	Space  board.ID    `json:"space"`
	Victim engine.Seat `json:"victim"`
	Die    int         `json:"die"`
	Blast  Blast       `json:"blast"`
	// Rule is that of a reply, and otherwise 0.
	Rule Rule `json:"rule,omitempty"`
}

// Way is how units travel.
type Way int

// The ways.
const (
	March    Way = iota
	Sail         // ships, with what they carry
	Fly          // aircraft, with what they carry
	Embark       // from a territory onto ships
	Unload       // from ships into a territory
	Assail       // cargo, or the SEAL at sea, is ordered to attack; it stays aboard until the battle
	Spirited     // a defector, to its new home
)

// Moved is units on their way.
type Moved struct {
	Seat  engine.Seat `json:"seat"`
	Way   Way         `json:"way"`
	Units []Piece     `json:"units"`
	Path  []board.ID  `json:"path"` // from the start to the end
	// Attack is set if a battle or raid awaits at the end.
	Attack bool `json:"attack,omitempty"`
	// Rule, if not 0, is one that moved them or let them.
	Rule Rule `json:"rule,omitempty"`
}

// Cruised is a cruise missile. Against a factory Need is 0, and the dice are added up.
type Cruised struct {
	Shooter Piece    `json:"shooter"`
	From    board.ID `json:"from"`
	Target  Piece    `json:"target"`
	Space   board.ID `json:"space"`
	Dice    []int    `json:"dice"`
	Need    int      `json:"need,omitempty"`
	Amount  int      `json:"amount,omitempty"` // paid
}

// Raided is a strategic raid, after AA fire.
type Raided struct {
	Seat    engine.Seat `json:"seat"`
	Victim  engine.Seat `json:"victim"`
	Space   board.ID    `json:"space"`
	Bombers []Piece     `json:"bombers"`
	Dice    []int       `json:"dice"`
	Amount  int         `json:"amount"` // paid
}

// Clash says which battle an event belongs to.
type Clash struct {
	Front
	// From is where most attackers came from, or board.None.
	From     board.ID    `json:"from"`
	Attacker engine.Seat `json:"attacker"`
	Defender engine.Seat `json:"defender"` // who chooses the defenders' casualties
	// Round is that of the battle. It is 0 for what happens outside any, such as AA fire.
	Round int `json:"round,omitempty"`
}

// BattleBegan opens a battle. Exactly one BattleEnded closes it.
type BattleBegan struct {
	Clash
	Sides [2][]Piece `json:"sides"`
	Cargo []Piece    `json:"cargo,omitempty"`
	// Rules are the special ones that change a value in it.
	Rules []Rule `json:"rules,omitempty"`
}

// RoundBegan lists who stands as a round begins.
type RoundBegan struct {
	Clash
	Sides [2][]Piece `json:"sides"`
}

// Salvo is the reason for a volley.
type Salvo int

// The salvos.
const (
	Gunfire   Salvo = iota
	Torpedoes       // attacking subs, which fire first
	Bombardment
	Flak    // an AA gun, outside any battle
	RunDeep // a die for each defending sub, on which a "hit" hides it from aircraft
	Hunt    // helicopters after subs
)

// Volley is one side's dice. The losses follow as Lost.
type Volley struct {
	Clash
	Salvo Salvo  `json:"salvo"`
	Side  Side   `json:"side"` // that rolls
	Shots []Shot `json:"shots"`
	// Sides is who stands in the battle as the dice are rolled. For Flak it is the flight and the gun.
	Sides [2][]Piece `json:"sides"`
}

// Shot is one die. It hits on Need or lower.
type Shot struct {
	By    Piece `json:"by"`
	Need  int   `json:"need"`
	Die   int   `json:"die"`
	Kills int   `json:"kills,omitempty"` // how many hits it scored
	Rule  Rule  `json:"rule,omitempty"`  // that changed its value
}

// Lost is units destroyed, and battleships damaged. In a battle it is told when
// the casualties are chosen, although they may still fire back in that round.
type Lost struct {
	// Clash has the Space. The rest of it counts only for RuleBattle, RuleFlak and RuleChase.
	Clash
	Side    Side    `json:"side,omitempty"` // that lost them
	Units   []Piece `json:"units,omitempty"`
	Damaged []Piece `json:"damaged,omitempty"`
	Rule    Rule    `json:"rule"`
}

// Withdrew is units leaving a battle. To is board.None for aircraft that have yet to land.
// The Rule is RuleBattle for a retreat, RuleStalemate, RuleSubs, RuleHitAndRun, RuleChase, RuleIntercept or RuleRunDeep.
type Withdrew struct {
	Clash
	Side  Side     `json:"side"`
	Units []Piece  `json:"units"`
	To    board.ID `json:"to"`
	Rule  Rule     `json:"rule"`
}

// Result is how a battle ended.
type Result int

// The results.
const (
	Won       Result = iota // the attackers are left alone
	Held                    // the defenders are
	Destroyed               // nobody is
	Retreated
	Stalemate
)

// BattleEnded closes a battle. A land battle is Won without a Capture if only aircraft are left.
type BattleEnded struct {
	Clash
	Result  Result     `json:"result"`
	Capture bool       `json:"capture,omitempty"`
	Sides   [2][]Piece `json:"sides"` // the survivors still there
}

// Captured is a territory changing hands by force. Owner differs from Seat if it was liberated.
type Captured struct {
	Seat  engine.Seat `json:"seat"`
	Space board.ID    `json:"space"`
	From  engine.Seat `json:"from"`
	Owner engine.Seat `json:"owner"`
	Booty []Piece     `json:"booty,omitempty"`
	// Fought is set if a battle was fought for it.
	Fought bool `json:"fought,omitempty"`
	Rule   Rule `json:"rule"` // RuleCapture, RuleBlitz or RuleFreeIsland
}

// Placed is new units: bought (RulePlacement, RuleOutposts), or given by another rule.
type Placed struct {
	Seat  engine.Seat `json:"seat"`
	Space board.ID    `json:"space"`
	Units []Piece     `json:"units"`
	Rule  Rule        `json:"rule"`
}

// Paid is a payment between powers.
type Paid struct {
	Seat   engine.Seat `json:"seat"`
	To     engine.Seat `json:"to"` // or engine.Neutral for the bank
	Amount int         `json:"amount"`
	Rule   Rule        `json:"rule"`
}

// Collected is a turn's income. Amount includes the Bonus of a Rule: RulePact or RuleAfghanIncome.
type Collected struct {
	Seat   engine.Seat `json:"seat"`
	Amount int         `json:"amount"`
	Bonus  int         `json:"bonus,omitempty"`
	Rule   Rule        `json:"rule,omitempty"`
}

// Ruled is a special rule firing, where no other event tells of it:
//
//   - RuleSecondAttack, RuleLaunchRoll, RuleNeutralReply: Seat rolled Die, with Success.
//   - RuleCubaInvasion: the USA attacks Space without war.
//   - RuleAfghanistan: WARSAW failed, and may never attack Space again.
//   - RuleIsraelHeld: neutral Iraq is closed to influence and Roll-In.
//   - RuleAmphibious: nobody lands in Space, since the sea was not cleared.
//   - RuleSealFound: Seat has found the SEAL in Space.
//   - RuleSatellites: the USA uses them in Space.
//   - RuleStealth: marked aircraft of Seat slip past the defences of Space.
//   - RuleRecovery: Space is open again, and worth Amount.
//   - RuleNATOWaits: NATO is at war, and may attack from round Amount.
//   - RulePact: China's extra income has ended.
//   - RuleBound: the units of Space cannot move before round Amount.
//   - RuleExile: the USA plays on in exile.
//   - RuleChinaFalls, RuleWarsawFalls: Seat surrenders at the end of this turn, unless it retakes what it lost.
type Ruled struct {
	Rule    Rule        `json:"rule"`
	Seat    engine.Seat `json:"seat"`
	Space   board.ID    `json:"space"` // or board.None
	Die     int         `json:"die,omitempty"`
	Success bool        `json:"success,omitempty"`
	Amount  int         `json:"amount,omitempty"`
}

// Answered is a seat's own answer to a question that has no other effect to
// tell of: its consent, or its refusal to withdraw, chase, intercept or reply.
type Answered struct {
	Seat  engine.Seat `json:"seat"`
	Topic Topic       `json:"topic"`
	Space board.ID    `json:"space"`
	Yes   bool        `json:"yes,omitempty"`
}

// StandingSet goes only to the seat that changed its standing orders.
type StandingSet struct {
	Seat     engine.Seat `json:"seat"`
	Standing Standing    `json:"standing"`
}

// Surrendered is a power leaving the game. Its Rule is 0 if it resigned.
type Surrendered struct {
	Seat engine.Seat `json:"seat"`
	Rule Rule        `json:"rule,omitempty"`
}

// GameEnded is the last event.
type GameEnded struct {
	Outcome engine.Outcome `json:"outcome"`
	Rule    Rule           `json:"rule"`
}

// Lots lists the kinds of which there are any.
func Lots(counts data.Counts) (lots []Lot) {
	for kind, n := range counts {
		if n != 0 {
			lots = append(lots, Lot{data.Kind(kind), n})
		}
	}
	return lots
}

func (TurnBegan) EventKind() string   { return "turn_began" }
func (PhaseBegan) EventKind() string  { return "phase_began" }
func (WarBegan) EventKind() string    { return "war_began" }
func (Courted) EventKind() string     { return "courted" }
func (Joined) EventKind() string      { return "joined" }
func (Researched) EventKind() string  { return "researched" }
func (Bought) EventKind() string      { return "bought" }
func (Refitted) EventKind() string    { return "refitted" }
func (Spied) EventKind() string       { return "spied" }
func (Launched) EventKind() string    { return "launched" }
func (Moved) EventKind() string       { return "moved" }
func (Cruised) EventKind() string     { return "cruised" }
func (Raided) EventKind() string      { return "raided" }
func (BattleBegan) EventKind() string { return "battle_began" }
func (RoundBegan) EventKind() string  { return "round_began" }
func (Volley) EventKind() string      { return "volley" }
func (Lost) EventKind() string        { return "lost" }
func (Withdrew) EventKind() string    { return "withdrew" }
func (BattleEnded) EventKind() string { return "battle_ended" }
func (Captured) EventKind() string    { return "captured" }
func (Placed) EventKind() string      { return "placed" }
func (Paid) EventKind() string        { return "paid" }
func (Collected) EventKind() string   { return "collected" }
func (Ruled) EventKind() string       { return "ruled" }
func (Answered) EventKind() string    { return "answered" }
func (StandingSet) EventKind() string { return "standing_set" }
func (Surrendered) EventKind() string { return "surrendered" }
func (GameEnded) EventKind() string   { return "game_ended" }
