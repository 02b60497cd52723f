package play

import (
	"coldfront/engine"
	"coldfront/engine/dice"
)

// View is what one seat knows. It is immutable.
type View struct {
	State
	Viewer engine.Seat `json:"viewer"`
}

var _ engine.View = (*View)(nil)

// View implements engine.Game. It starts empty, and adds what the seat may know.
func (g *Game) View(seat engine.Seat) engine.View {
	if !g.Seated(seat) {
		seat = engine.Neutral
	}
	v := &View{Viewer: seat, State: State{
		Rules: g.Rules, Limit: g.Limit, Round: g.Round, Phase: g.Phase, Active: g.Active, Prices: g.Prices, Quotes: g.Quotes,
		Attacks: g.Attacks, Barred: g.Barred, Outcome: g.Outcome,
		Players: make([]Player, len(g.Players)), Spaces: make([]Space, len(g.Spaces)),
	}}
	for other, p := range g.Players {
		if engine.Seat(other) != seat {
			p = Player{Power: p.Power, Goods: p.Goods, Levels: p.Levels, Turns: p.Turns, Out: p.Out, Killed: p.Killed, Lost: p.Lost, Last: p.Last}
		}
		v.Players[other] = p
	}
	for id := range g.Spaces {
		space, seen := &g.Spaces[id], &v.Spaces[id]
		seen.Owner, seen.Units, seen.Moved = space.Owner, space.Units, space.Moved
		if space.Owner == seat {
			seen.Policy = space.Policy
		}
	}
	return v
}

// Seat implements engine.View.
func (v *View) Seat() engine.Seat { return v.Viewer }

// Check implements engine.View.
func (v *View) Check(o engine.Order) error { return v.check(v.Viewer, o) }

// Ahead returns the view with the viewer's turn begun and its income collected.
// It is nil unless the viewer waits for a turn.
func (v *View) Ahead() *View {
	if !v.Seated(v.Viewer) || v.Phase == Choosing || v.Outcome != nil || v.Active == v.Viewer || v.Players[v.Viewer].Out {
		return nil
	}
	g := &Game{State: v.clone()}
	g.beginTurn(v.Viewer)
	return &View{State: g.State, Viewer: v.Viewer}
}

// Rescue builds a game from a view, with new dice. The other seats' policies start afresh.
func Rescue(v *View, seed uint64) *Game {
	return &Game{State: v.clone(), Secrets: Secrets{dice.New(seed)}}
}
