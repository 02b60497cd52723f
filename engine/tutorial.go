package engine

import (
	"maps"

	"coldfront/engine/words"
)

// Tutorial is a rule set's guided first game.
type Tutorial struct {
	Setup   Setup // the learner has the first seat
	Lessons []Lesson
}

// Guides reports whether a game was set up as the tutorial, so that a saved one is still guided.
func (t *Tutorial) Guides(setup Setup) bool {
	return t != nil && setup.Seed == t.Setup.Seed && len(setup.Players) == len(t.Setup.Players) && maps.Equal(setup.Options, t.Setup.Options)
}

// Lesson explains one thing. The screen shows how to reach its goal.
type Lesson struct {
	Title, Text words.Text
	Goal        Goal
}

// Goal is what a learner does to finish a Lesson.
type Goal uint8

// The goals.
const (
	GoalAttack Goal = iota
	GoalBuy
	GoalEndTurn
	GoalForecast
	GoalMove
	GoalWin
)

// Sleeper is the Computer of the Passive level.
type Sleeper struct{}

// Decide implements Computer.
func (Sleeper) Decide(view View) Order {
	decision, _ := DecisionOf(view.Pending(), view.Seat())
	return decision.Default
}
