package engine

import (
	"coldfront/engine/board"
	"coldfront/engine/words"
)

// Cue says what kind of thing a Story tells of, so that the screen can stage it.
type Cue uint8

// The cues.
const (
	CueNone    Cue = iota
	CueTurn        // Actor's turn begins
	CueTurnEnd     // and ends
	CueBuild       // units or works appear in To
	CueMove        // Force goes From one territory To another
	CueRound       // a battle round, told in Round
	CueHeld        // a battle ends and To stays with its owner
	CueCapture     // Force takes To
	CueStrike      // missiles fly, told in Strike
	CueResearch
	CueWeather
	CueOut // Actor leaves the game
	CueEnd
	CueRule // a special rule takes effect, perhaps in To
)

// Weight says whom a Story is news to.
type Weight uint8

// The weights.
const (
	Routine  Weight = iota // for the history alone
	Personal               // news to the seats it names
	Headline               // news to everybody
)

// Story is an event as the screen tells it.
type Story struct {
	Cue            Cue
	Weight         Weight
	Text           words.Text
	Brief          words.Text // the gist of a long Text
	Lesson         words.Text // the rule that Text explains after its Brief
	Detail         bool       // another story sums it up, so the history leaves it out
	Icon           string
	Actor, Subject Seat
	Involved       Audience // whose units take part, such as a defender's allies
	From, To       board.ID
	Reply          bool // the defender's answer within another seat's attack
	Setback        bool // it tells of a loss that its Actor suffered outside a battle's rounds
	Force          Force
	Round          *Round
	Strike         *Strike
	Throws         []Throw // rolled outside a battle
}

// Round reports one round of a battle. The screen gathers a battle from its stories:
//   - They all have the same To, with the attacker as Actor and the defender as Subject. From
//     stays the same too, and is board.None or To if the attack has no one origin.
//   - Each is a CueRound, until one CueHeld or CueCapture ends the battle, however it ends.
//     Any other stories may come between. A CueRule with the same To is shown in the battle.
//   - Rows list those who stand as the round begins, and each loss is told once.
//   - Number never falls. If losses are chosen after the roll, the dice are one Round, and the
//     losses a further one with the same Number, a Title and no Throws.
type Round struct {
	Number     int
	Terrain    string // the backdrop's name
	Weather    Weather
	Conditions []Fact
	Sides      [2]Side // attacker, defender
	// Battle names a fight that is not for its place, such as an interception.
	Battle words.Text
	// Title names a round that its number does not, such as a bombardment.
	Title words.Text
	// Notes explain the special rules that took effect in it.
	Notes   []words.Text
	Lookups []Lookup
	// Cast describes units that a Guide may no longer know.
	Cast map[UnitID]Unit
}

// Unit describes one of the round's units.
func (r *Round) Unit(guide Guide, id UnitID) Unit {
	if unit, ok := r.Cast[id]; ok {
		return unit
	}
	return guide.Unit(id)
}

// Side is one army's part in a Round.
type Side struct {
	Seat    Seat
	Heading words.Text
	Rows    []Row
	// Throws are its dice, in a rule set that shows them in place of each row's Sums and Fire.
	Throws  []Throw
	Waiting bool   // it has yet to roll in this round
	Total   Fact   // of the throws
	Terms   []Fact // that bear on the result besides the dice
	// Forfeit is what it lost besides units, such as supply that was captured.
	Forfeit words.Text
}

// Row is one stack's part in a Round.
type Row struct {
	Stack // as the round began
	Lost  int
	Hurt  int        // damaged and not destroyed
	Note  words.Text // beside its name, such as its value or its damage
	Sums  []Sum
	Fire  Fire
}

// Sum is the arithmetic behind a chance to hit.
type Sum struct {
	Terms  []Fact // multiplied together
	Result Fact
}

// Fire is what became of one stack's shots.
type Fire struct {
	Unit   UnitID `json:"unit"`
	Misses int    `json:"misses,omitempty"`
	Hits   []Hit  `json:"hits,omitempty"`
}

// Hit counts the shots that struck one enemy stack.
type Hit struct {
	Unit   UnitID `json:"unit"`
	Saved  int    `json:"saved,omitempty"` // its armor held
	Killed int    `json:"killed,omitempty"`
}

// Total adds up the hits on all stacks.
func (f Fire) Total() (saved, killed int) {
	for _, hit := range f.Hits {
		saved += hit.Saved
		killed += hit.Killed
	}
	return saved, killed
}

// Strike is what became of a salvo of missiles.
type Strike struct {
	Intercepted int `json:"intercepted,omitempty"`
	Duds        int `json:"duds,omitempty"`
	Detonated   int `json:"detonated,omitempty"`
}

// Launched is the number of missiles in the salvo.
func (s Strike) Launched() int { return s.Intercepted + s.Duds + s.Detonated }
