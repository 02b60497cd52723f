package play

import (
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

// Preview is the state after a move of the active seat, with the ally's consent
// taken for granted. Nothing follows from it: no gun fires, and no battle begins.
func (v *View) Preview(m Move) *State {
	g := Rescue(v, 0)
	g.Turn.Agreed = g.Turn.Agreed.With(Lend).With(Boarding)
	m.apply(g, g.Active)
	return &g.State
}

// Ahead is the map as it stands, in the combat move of the viewer's next turn.
// It is nil unless the viewer is waiting for that turn.
func (v *View) Ahead() *View {
	if !data.IsPower(v.Viewer) || v.Viewer == v.Active || v.Viewer == v.Waiting() || v.Outcome != nil || v.Status().Seats[v.Viewer].Out {
		return nil
	}
	g := Rescue(v, 0)
	g.Battle, g.Questions = nil, nil
	g.rest()
	if v.Viewer < v.Active {
		g.Round++
	}
	g.Active, g.Phase, g.Turn = v.Viewer, CombatMove, Turn{Truce: board.None}
	for i := range g.Spaces {
		g.Spaces[i].Held = g.Spaces[i].Owner
	}
	return &View{State: g.State, Viewer: v.Viewer}
}
