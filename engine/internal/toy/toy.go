// Package toy is a tiny rule set for tests of the match and of saves: a race
// to a goal, in which players add points or roll for them.
package toy

import (
	"encoding/json"
	"errors"
	"io/fs"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/words"
)

// Rules is the rule set. It has no board, guide or reference.
type Rules struct {
	engine.RuleSet
	Goal int
	// Think, if set, stands in for the computer players. By themselves, Easy
	// ones roll once a turn and Normal ones twice.
	Think func(*View) engine.Order
}

const (
	id       = "toy"
	goalFile = "rules/toy/goal.txt"
)

// Open is an engine.Opener.
func Open(wanted string, files fs.FS) (engine.RuleSet, error) {
	if wanted != id {
		return nil, words.Errorf("There is no rule set “{0}”.", words.Raw(wanted))
	}
	text, err := fs.ReadFile(files, goalFile)
	if err != nil {
		return nil, err
	}
	goal, err := strconv.Atoi(string(text))
	return Rules{Goal: goal}, err
}

func (Rules) Info() engine.Info {
	return engine.Info{
		ID: id, Name: words.T("Toy"), MinSeats: 2, MaxSeats: engine.MaxSeats,
		Levels: []engine.Level{engine.Easy, engine.Normal}, Paces: []engine.Pace{engine.Rounds, engine.Live},
	}
}

func (Rules) Board() *board.Board { return nil }

func (r Rules) Data() map[string]string { return map[string]string{goalFile: strconv.Itoa(r.Goal)} }

func (r Rules) Load(snapshot []byte) (engine.Game, error) {
	g := &Game{}
	if err := json.Unmarshal(snapshot, g); err != nil {
		return nil, err
	}
	if g.Goal = r.Goal; len(g.Players) < 2 {
		return nil, errors.New("too few players")
	}
	return g, nil
}

func (r Rules) DecodeView(encoded []byte) (engine.View, error) {
	v := &View{State: State{Goal: r.Goal}}
	return v, json.Unmarshal(encoded, v)
}

func (Rules) DecodeOrder(tagged engine.Tagged) (engine.Order, error) {
	return rulekit.Untag(tagged, []engine.Order{Begin{}, Add{}, Roll{}, End{}, Resign{}, Finish{}, Stash{}, Ask{}, Reply{}}, engine.Order.OrderKind)
}

func (Rules) DecodeEvent(tagged engine.Tagged) (engine.Event, error) {
	return rulekit.Untag(tagged, []engine.Event{Began{}, Scored{}, Whispered{}}, engine.Event.EventKind)
}

func (r Rules) Computer(level engine.Level, _ uint64) (engine.Computer, error) {
	if r.Think != nil {
		return computer(r.Think), nil
	}
	rolls := map[engine.Level]int{engine.Easy: 1, engine.Normal: 2}[level]
	return computer(func(v *View) engine.Order {
		if player := v.Players[v.Viewer]; player.InTurn && player.Rolls < rolls {
			return Roll{}
		}
		decision, _ := engine.DecisionOf(v.Pending(), v.Viewer)
		return decision.Default
	}), nil
}

type computer func(*View) engine.Order

func (c computer) Decide(view engine.View) engine.Order { return c(view.(*View)) }

type (
	// Begin starts a turn at the Live pace, at least an hour after the last began.
	Begin struct{}
	// Add scores 1 to 3 points, and can be undone.
	Add struct{ Points int }
	// Roll scores 1 to 6 points.
	Roll struct{}
	// End ends a turn.
	End struct{}
	// Resign leaves the game, in or out of turn.
	Resign struct{}
	// Stash scores a point in secret, and can be undone. It tells the seat its own points, or with Peeking the first seat's.
	Stash struct{ Peeking bool }
	// Ask holds the turn up until the next seat has replied so many times.
	Ask struct{ Times int }
	// Reply answers.
	Reply struct{}
	// Finish ends the game without a winner.
	Finish struct{ Ending engine.Ending }
	// Explode makes the rules panic, after they have spoilt the game.
	Explode struct{}
)

func (Begin) OrderKind() string   { return "begin" }
func (Add) OrderKind() string     { return "add" }
func (Roll) OrderKind() string    { return "roll" }
func (End) OrderKind() string     { return "end" }
func (Resign) OrderKind() string  { return "resign" }
func (Stash) OrderKind() string   { return "stash" }
func (Ask) OrderKind() string     { return "ask" }
func (Reply) OrderKind() string   { return "reply" }
func (Finish) OrderKind() string  { return "finish" }
func (Explode) OrderKind() string { return "explode" }

type (
	// Began tells everyone of a turn.
	Began struct{ Seat engine.Seat }
	// Scored tells everyone that a seat has scored.
	Scored struct{ Seat engine.Seat }
	// Whispered tells that seat alone how much.
	Whispered struct{ Points int }
)

func (Began) EventKind() string     { return "began" }
func (Scored) EventKind() string    { return "scored" }
func (Whispered) EventKind() string { return "whispered" }
