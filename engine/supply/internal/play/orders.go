package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
)

// order is what every order of Supply Lines can do. check reads only what the
// seat may know, and apply follows a check that passed.
type order interface {
	engine.Order
	check(*State, engine.Seat) error
	apply(*Game, engine.Seat)
}

var allOrders = []engine.Order{
	Muster{}, Recruit{}, Fortify{}, BuyAir{}, Promote{}, Found{}, Supply{},
	Move{}, Attack{}, Defend{}, Share{}, EndTurn{}, Rename{}, Stand{}, Resign{},
	RecruitMany{}, PromoteMany{},
}

// Muster raises a seat's first units.
type Muster struct {
	Force data.ForceID `json:"force"`
	// Requests holds the traits for which each of the force's starting units asks a bonus.
	Requests [][]data.Trait `json:"requests,omitempty"`
}

// Recruit raises a unit.
type Recruit struct {
	Country  board.ID     `json:"country"`
	Design   int          `json:"design"` // its place in the seat's Roster
	Requests []data.Trait `json:"requests,omitempty"`
}

// Fortify adds a level to a country's fortifications.
type Fortify struct {
	Country board.ID `json:"country"`
}

// BuyAir buys air support for the turn.
type BuyAir struct{}

// Promote spends experience on a sure bonus.
type Promote struct {
	Unit  engine.UnitID `json:"unit"`
	Trait data.Trait    `json:"trait"`
}

// Found adds a type with a veteran's traits to the seat's roster.
type Found struct {
	Unit engine.UnitID `json:"unit"`
	Name string        `json:"name"`
}

// Supply pays the seat's units, and ends its spending.
type Supply struct {
	Withhold []engine.UnitID `json:"withhold,omitempty"` // these go unpaid
	Store    bool            `json:"store,omitempty"`    // what is left over
}

// Move takes units from one of their owner's countries to another.
type Move struct {
	From  board.ID        `json:"from"`
	To    board.ID        `json:"to"`
	Units []engine.UnitID `json:"units"`
}

// Attack sends units from any of a country's neighbours against all that is in it.
type Attack struct {
	Country  board.ID        `json:"country"`
	Units    []engine.UnitID `json:"units"`
	Plan     combat.Plan     `json:"plan,omitempty"`
	Surprise bool            `json:"surprise,omitempty"`
}

// Defend answers an attack.
type Defend struct {
	Reinforcements []engine.UnitID `json:"reinforcements,omitempty"`
	Plan           combat.Plan     `json:"plan,omitempty"`
}

// Share lays the damage that a side dealt on the enemy's units.
type Share struct {
	Hits []Hit `json:"hits"`
}

// Hit is the damage to one unit.
type Hit struct {
	Unit   engine.UnitID `json:"unit"`
	Damage data.Points   `json:"damage"`
}

// EndTurn ends the seat's moves and attacks.
type EndTurn struct{}

// Rename names a unit. An empty name gives it back its number.
type Rename struct {
	Unit engine.UnitID `json:"unit"`
	Name string        `json:"name"`
}

// Stand replaces the seat's standing orders, at any time.
type Stand struct {
	Standing
}

// Resign leaves the game.
type Resign struct{}

// OrderKind implements engine.Order.
func (Muster) OrderKind() string { return "muster" }

// OrderKind implements engine.Order.
func (Recruit) OrderKind() string { return "recruit" }

// OrderKind implements engine.Order.
func (Fortify) OrderKind() string { return "fortify" }

// OrderKind implements engine.Order.
func (BuyAir) OrderKind() string { return "buy_air" }

// OrderKind implements engine.Order.
func (Promote) OrderKind() string { return "promote" }

// OrderKind implements engine.Order.
func (Found) OrderKind() string { return "found" }

// OrderKind implements engine.Order.
func (Supply) OrderKind() string { return "supply" }

// OrderKind implements engine.Order.
func (Move) OrderKind() string { return "move" }

// OrderKind implements engine.Order.
func (Attack) OrderKind() string { return "attack" }

// OrderKind implements engine.Order.
func (Defend) OrderKind() string { return "defend" }

// OrderKind implements engine.Order.
func (Share) OrderKind() string { return "share" }

// OrderKind implements engine.Order.
func (EndTurn) OrderKind() string { return "end_turn" }

// OrderKind implements engine.Order.
func (Rename) OrderKind() string { return "rename" }

// OrderKind implements engine.Order.
func (Stand) OrderKind() string { return "stand" }

// OrderKind implements engine.Order.
func (Resign) OrderKind() string { return "resign" }
