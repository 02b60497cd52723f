package engine

import (
	"coldfront/engine/board"
	"coldfront/engine/words"
)

// Adviser is a Computer that can explain itself. A rule set's strongest level should be one.
type Adviser interface {
	Computer
	// Advise tells what Decide would order, for a view whose seat has a
	// Decision pending, and may join like orders into one. The answer depends on no earlier call.
	Advise(View) Advice
}

// Advice is an order, and the reason for it.
type Advice struct {
	Order Order
	// From and To are the territories that it is about, or board.None. An order for one territory has only To.
	From, To board.ID
	Text     words.Text // in brief: what to do, and why
}

// Warner is a Guide some of whose actions have a Warning.
type Warner interface {
	// Warning is that of the action which gives an order.
	Warning(Order) words.Text
}
