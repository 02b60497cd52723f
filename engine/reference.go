package engine

import (
	"context"

	"coldfront/engine/words"
)

// Reference answers questions about a rule set that need no game.
type Reference interface {
	// Book lays the live rule data out for reading.
	Book() []Table
	// BookJSON gives the same data for programs.
	BookJSON() ([]byte, error)
	// DuelOptions lists the conditions that a Duel can set.
	DuelOptions() []Option
	// Duel works out a battle between two armies.
	Duel(context.Context, Duel) ([]Figure, error)
}

// Table is one page of a rule book.
type Table struct {
	Title   words.Text
	Note    words.Text
	Columns []words.Text
	Rows    [][]words.Text
	Icons   []string // one for each row, or none
}

// Duel asks for the odds of a battle.
type Duel struct {
	Attack, Defend string // armies as a person writes them: "10 rifles, 2 heavy tanks"
	Options        Options
	Trials         int // battles to fight; 0 means as many as accuracy needs
}

// Figure is one chance in the answer to a Duel.
type Figure struct {
	Key    string // its name in JSON
	Label  words.Text
	Chance float64
}
