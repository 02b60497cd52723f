package engine

// Planner is a Guide that lets a seat size orders up while it waits for its turn.
type Planner interface {
	// Ahead guides through the map as it stands, with the seat's units fresh
	// for a turn. It is nil unless the seat is waiting for one.
	Ahead() Guide
}
