package engine

import (
	"context"

	"coldfront/engine/words"
)

// Reference answers questions about a rule set that need no game.
type Reference interface {
	// Primer explains the game to a newcomer, with the figures of the live rule data.
	Primer() []Article
	// Book lays the live rule data out for reading.
	Book() []Table
	// BookJSON gives the same data for programs.
	BookJSON() ([]byte, error)
	// DuelForm lists all that a Duel can be made of.
	DuelForm() DuelForm
	// Duel works out a battle between two armies. It may take a while.
	Duel(context.Context, Duel) (Verdict, error)
}

// Article is one page of a primer.
type Article struct {
	Title    words.Text
	Icon     string
	Lead     words.Text
	Figures  []Fact // the few worth remembering
	Passages []Passage
}

// Passage is a paragraph of an Article, and the arithmetic that goes with it.
type Passage struct {
	Icon    string
	Heading words.Text
	Text    words.Text
	Sums    []Sum
}

// Table is one page of a rule book.
type Table struct {
	Title   words.Text
	Icon    string
	Note    words.Text
	Columns []words.Text
	Help    []words.Text // one for each column, or none
	Rows    [][]words.Text
	Icons   []string // one for each row, or none
}

// Duel asks for the odds of a battle.
type Duel struct {
	Attack, Defend string   // armies as a person writes them: "10 rifles, 2 heavy tanks"
	Forces         [2]Force // the attacker's and the defender's, besides what is written
	// Captions say what is written, where that needs explaining.
	Captions [2]words.Text
	Options  Options
	Trials   int // battles to fight; 0 means as many as accuracy needs
}

// DuelForm is what a calculator offers.
type DuelForm struct {
	Recruits   []Recruit
	Conditions []Condition
	Most       int  // units in one army
	Example    Duel // to start from
}

// Recruit is a unit that can stand in a Duel.
type Recruit struct {
	Unit
	ID    UnitID
	Price int
	// Barred says why the attacker or the defender cannot have it.
	Barred [2]error
}

// Condition is an option of a Duel. Its key is a flag of the odds command, which is bare if the choices
// are "no" and "yes". A key with "attack" or "defend" in it belongs to that side.
type Condition struct {
	Option
	Facts []Fact // one for each choice, or none
}

// Verdict is the answer to a Duel.
type Verdict struct {
	// Outcomes add up to 1: the attacker wins, the defender does, and any others.
	Outcomes []Figure
	// Risks may come about whatever the outcome.
	Risks []Figure
	// Capture is the chance that the attacker takes the territory.
	Capture Figure
	// Losses are the units that the attacker and the defender can expect to lose.
	Losses [2]float64
	// Costs are what those losses are worth, if the rule set tells.
	Costs [2]float64
}

// Figure is one chance in a Verdict.
type Figure struct {
	Key    string // its name in JSON
	Icon   string // of a risk
	Label  words.Text
	Help   words.Text
	Chance float64
}
