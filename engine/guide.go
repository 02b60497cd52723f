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
	// LastCall warns of the last round of a game with a limit: its Label names that, and its Help says who will win.
	// It is zero in any other round.
	LastCall() Fact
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
	Tone  Tone // of the Value, among a side's Terms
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
