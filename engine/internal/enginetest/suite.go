// Package enginetest is the seeded random-play suite that every rule set is
// put through. It knows a rule set only by the engine's interfaces, and by one
// convention: a snapshot keeps what no view may show under its "secrets" key.
package enginetest

import (
	"fmt"
	"io/fs"
	"runtime/debug"

	"coldfront/engine"
	"coldfront/engine/dice"
	"coldfront/engine/save"
)

// Promise is something that holds for every rule set.
type Promise string

// The promises.
const (
	Offered    Promise = "what is offered is accepted"
	Agreed     Promise = "a view, Check and Apply agree"
	Refused    Promise = "a refusal changes nothing"
	Restored   Promise = "save and load change nothing"
	Cloned     Promise = "a clone is the same game, and apart from it"
	Encoded    Promise = "orders, events and views survive JSON"
	Immutable  Promise = "views and events never change"
	Undoable   Promise = "an undoable order leaves the dice and the turn alone"
	Repeatable Promise = "the same seed repeats"
	Told       Promise = "every text is complete"
	Usable     Promise = "every control does what it shows"
	Secret     Promise = "views and events keep secrets"
	Progress   Promise = "a game goes on until it is over"
	Calm       Promise = "nothing panics"
)

// Breach is a broken promise.
type Breach struct {
	Promise Promise
	Step    int
	Detail  string
}

func (b *Breach) Error() string {
	return fmt.Sprintf("step %d breaks %q: %s", b.Step, b.Promise, b.Detail)
}

// Suite plays one rule set.
type Suite struct {
	Rules engine.RuleSet
	Open  engine.Opener // reopens Rules from a save
	Dir   string        // for that save
	Art   fs.FS         // holds the icons that guides name; nil leaves them unchecked
	Steps int           // the most orders and clock steps in a game
	// Every says how often the costly checks run: on one step in so many, by chance.
	Every int
}

// Coverage counts the orders and events of a game by kind.
type Coverage struct{ Orders, Events map[string]int }

// run is one game under test. A broken promise unwinds it with a *Breach.
type run struct {
	Suite
	setup    engine.Setup
	dice     dice.Dice
	step     int
	lastSeat engine.Seat // to give an order

	game engine.Game
	// twin has the same seed and gets the same orders, but is never looked at or refused anything.
	twin engine.Game
	// stranger has the same set-up and another seed.
	stranger  engine.Game
	computers map[engine.Seat]engine.Computer

	history  save.History
	coverage Coverage
	kept     []keepsake

	drafts    map[engine.DeskID]engine.Draft // as they were left at the last look
	previewed map[string]bool                // kinds of order
	asked     map[string]bool                // kinds of default order
	icons     map[string]bool                // found so far

	searched       int // how many records were searched for secrets
	earlierSecrets [][]byte
}

// Play plays one game, at random in people's seats and with the rule set's own
// computers in the others. Its error is the first *Breach.
func (s Suite) Play(setup engine.Setup) (coverage Coverage, err error) {
	r := s.newRun(setup)
	defer r.catch(&err)
	r.start()
	for r.step = 1; r.step <= s.Steps && r.game.Status().Outcome == nil; r.step++ {
		r.advance(r.step == 1 || r.dice.Chance(1, s.Every) || r.novel())
	}
	r.inspect(r.lastSeat)
	r.retell()
	r.checkFile()
	return r.coverage, nil
}

func (s Suite) newRun(setup engine.Setup) *run {
	return &run{
		Suite: s, setup: setup, dice: dice.New(setup.Seed, suiteStream), coverage: Coverage{map[string]int{}, map[string]int{}},
		drafts: map[engine.DeskID]engine.Draft{}, previewed: map[string]bool{}, icons: map[string]bool{}, asked: map[string]bool{},
	}
}

// novel reports whether the game waits for a kind of decision for the first
// time. Chance alone would seldom look at a rare one, such as a defender's.
func (r *run) novel() bool {
	known := len(r.asked)
	for _, decision := range r.game.Pending() {
		r.require(decision.Default != nil, Progress, "the decision of seat %d has no default", decision.Seat)
		r.require(!decision.Reply || r.Rules.Info().Replies, Agreed, "seat %d is to reply, and Info.Replies is not set", decision.Seat)
		r.asked[decision.Default.OrderKind()] = true
	}
	return len(r.asked) > known
}

// catch is deferred, and turns a panic into a *Breach.
func (r *run) catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case *Breach:
		*err = cause
	default:
		*err = &Breach{Calm, r.step, fmt.Sprintf("%v\n%s", cause, debug.Stack())}
	}
}

// suiteStream keeps the suite's own dice apart from the game's.
const suiteStream = 0x7375697465

func (r *run) require(holds bool, promise Promise, format string, args ...any) {
	if !holds {
		panic(&Breach{promise, r.step, fmt.Sprintf(format, args...)})
	}
}

func (r *run) succeed(err error, promise Promise, what string) {
	r.require(err == nil, promise, "%s: %v", what, err)
}
