package engine

import (
	"context"

	"coldfront/engine/board"
	"coldfront/engine/words"
)

// Guide puts one View into the terms of the screen. Every highlight, button
// and preview comes from here, so the screen needs no rules of its own. Icons
// are named as in the assets' icons folder.
type Guide interface {
	Territory(board.ID) Territory
	Unit(UnitID) Unit
	// SeatName names a seat, or those who hold what no seat does.
	SeatName(Seat) words.Text
	// Clock names the moment of the game, as a day and a time.
	Clock() (day, time words.Text)
	// Gauges are the figures that stay in view, such as the seat's resources.
	Gauges() []Gauge
	// Standing sums a seat up for the list of players and the end screen.
	Standing(Seat) Standing
	Card(board.ID) Card
	// Forecast is the closer look that a double click gives. It has no periods where there is none.
	Forecast(board.ID) Forecast

	// Choices answer the seat's pending decision. The first is the usual one.
	Choices() []Action
	// Resign gives up the game.
	Resign() Action
	// Petitions lists what other seats ask of this one. None needs an answer.
	Petitions() []Petition
	// Idle reminds the seat of what it could still do in this turn.
	Idle() Idle
	// Targets lists where any part of a force can go, or strike, from a territory.
	Targets(from board.ID, force Force) []Target
	// Propose turns a plan into an order, or says why there is none.
	Propose(Plan) Proposal
	// Odds previews an order that fights. It may take a while, and is safe on any goroutine.
	Odds(context.Context, Order) Odds
	// Duel sets an attack up for the calculator. It is nil if the plan is no attack.
	Duel(Plan) *Duel
	// Shop lists what can be bought in a territory on top of a basket.
	// It has no wares in a rule set that sells at a Desk.
	Shop(at board.ID, basket Force) Shop
	// Engagement is the seat's battle that waits for a decision, or nil.
	Engagement() *Engagement

	// Tell narrates an event of this game.
	Tell(Event) Story
	Historian
	Surveyor
	Clerk
}

// Weather is the sky over a territory.
type Weather uint8

// The kinds of weather.
const (
	Clear Weather = iota
	Rain
	Snow
)

// Territory is what the map shows of one space.
type Territory struct {
	Owner       Seat
	Units       Force
	Ready       Force // those that the seat can give orders to now
	Factory     bool
	Radioactive bool
	Weather     Weather
	Marks
}

// Marks is what a badge shows of a territory besides its units.
type Marks struct {
	Capital       bool `json:"capital,omitempty"`
	Fortification int  `json:"fortification,omitempty"` // its level
	// Strength is the army's supply cost. If above 0, it stands on the badge in place of the number of units.
	Strength int `json:"strength,omitempty"`
	// Unseen is set if the army is only known to lie from Strength to StrengthMost, which is 0 if there is no bound.
	Unseen       bool `json:"unseen,omitempty"`
	StrengthMost int  `json:"strength_most,omitempty"`
	Contested    bool `json:"contested,omitempty"` // a battle is to be fought here
}

// Domain is where a unit moves.
type Domain uint8

// The domains.
const (
	Land Domain = iota
	Air
	Sea
)

// Unit describes a kind of unit.
type Unit struct {
	Name    words.Text
	Icon    string
	Role    words.Text
	Figures []words.Text // under the headings of Shop.Columns
	Details []Fact
	// Reserve units stay behind unless the player picks them, like scientists.
	Reserve bool
	// Owner is set where units of several seats can share a space, or one that no seat owns.
	Owner  *Seat
	Domain Domain
	Aboard bool       // it is a ship's cargo
	State  words.Text // in a word or two, such as "damaged"
	Tone   Tone       // of that state
	// Resting says why it is not ready, if it is not.
	Resting words.Text
}

// Fact is a labelled figure.
type Fact struct {
	Icon  string
	Label words.Text
	Value words.Text
	Note  words.Text
	Help  words.Text
}

// Gauge is a Fact that may show progress toward a goal.
type Gauge struct {
	Fact
	Done, Goal int
}

// Standing is a seat's place in the game.
type Standing struct {
	Score int // the one figure beside its name
	Facts []Fact
}

// Card describes a territory.
type Card struct {
	Owner  words.Text
	Region words.Text
	Yield  Fact
	// Conditions bear on an attack now; Outlook is what comes next.
	Conditions, Outlook []Fact
	Warning             Fact
	Errand              *Errand
	Actions             []Action
	// Sections hold the rule set's own settings and buttons. They have no Draft.
	Sections []Section
}

// Forecast is the weather to come in a territory.
type Forecast struct {
	Title, Note words.Text
	Periods     []Fact
}

// Action is a button.
type Action struct {
	Label   words.Text
	Icon    string
	Help    words.Text
	Order   Order
	Refusal error // why it is disabled
	// Warning names a grave consequence, such as a war. The screen asks before it gives the order.
	Warning words.Text
	// Doubt is a lesser one. The screen asks about it too, but does not show it beforehand.
	Doubt words.Text
}

// Errand is a standing order that units in a territory are carrying out.
type Errand struct {
	To     board.ID
	Text   words.Text
	Cancel Action
}

// Petition is an offer from another seat.
type Petition struct {
	From   Seat
	Text   words.Text
	Accept Action
}

// Idle is what a seat has not used yet.
type Idle struct {
	Armies  []board.ID // that can still act, the most pressing first
	Unspent words.Text // set while it could still buy something
	Next    words.Text // what to do now, if the decision's prompt does not say it well
}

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
