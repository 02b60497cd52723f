package engine

import (
	"coldfront/engine/board"
	"coldfront/engine/words"
)

// Target is a territory that an order can be aimed at.
type Target struct {
	ID      board.ID
	Hostile bool
	Distant bool // it takes more than this turn to get there
}

// Plan is an order in the making.
type Plan struct {
	From, To board.ID
	Force    Force
	Dial     int // the setting of Proposal.Dial
	// Distant takes all of the force along, over several turns if need be.
	Distant bool
	Draft   Draft // of Proposal.Sections
}

// Proposal is what the rules make of a Plan.
type Proposal struct {
	Action
	Note words.Text // such as how long it takes
	// Other is a second way to carry the plan out, if there is one.
	Other   *Action
	Hostile bool
	// Able is the most that could take part; Force is the part of the plan's force that does.
	Able, Force Force
	// Full lists the stacks of Able of which no more can go, unless others stay.
	Full []UnitID
	// Bystanders are others' units in the target that do not defend it, such as allies and cargo.
	Bystanders Force
	// Dial is a slider that the order has besides its units, if its Max is above 0.
	Dial Dial
	// Title heads the order, unless it is a plain move or attack.
	Title words.Text
	// Route lists the spaces on the way, both ends included, if it is not straight.
	Route []board.ID
	// Origins are further territories that units set out from.
	Origins []board.ID
	// Notes say in a figure or two what a unit of either side is worth in this order.
	Notes map[UnitID]words.Text
	// Sections hold the order's other settings, and what is known of it beforehand.
	Sections []Section
}

// Dial is a whole number from 0 to Max.
type Dial struct {
	Label words.Text
	Icon  string
	Max   int
}

// Odds previews a fight. Chances holds the headline first.
type Odds struct {
	Chances []Chance
	// The expected losses of the attacker and the defender.
	Losses [2]float64
	// LossNote takes their place in words, where losses are not counted in units.
	LossNote words.Text
	// Risks go with the Dial, or with what the enemy may do in return.
	Risks []Chance
	// Warnings must be in view wherever the order can be given.
	Warnings []words.Text
}

// Chance is a labelled probability.
type Chance struct {
	Label words.Text
	Help  words.Text
	P     float64
	Grave bool // a danger to the seat itself
}

// Shop is what a territory offers, given a basket.
type Shop struct {
	Closed  error      // why nothing can be placed here
	Note    words.Text // how much can
	Columns []Fact
	Wares   []Ware
	Funds   int
	Cost    int // of the basket
	Buy     Action
	Works   []Action // what can be built besides units
}

// Ware is a unit for sale.
type Ware struct {
	Unit   UnitID
	Price  int
	Most   int        // that the basket can hold, with the rest of it as it is
	Limit  error      // why it can't hold more
	Locked bool       // out of reach whatever the funds
	Needs  words.Text // in a word or two, if it is Locked
}

// Engagement is a battle that waits for the seat, as attacker or as defender.
// It is answered at the Desk that is Due or, if none is, by one of the Choices.
type Engagement struct {
	From, To board.ID
	Note     words.Text // such as the rounds left
	Next     Order      // fights on, and Odds previews it; it may be nil
}
