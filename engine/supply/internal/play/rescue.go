package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/supply/internal/data"
)

// Rescue builds a game from a view. Unseen armies are raised anew to fit their
// bands, the other seats spend this turn's supply again if they are still at
// it, and a battle between others is called off.
func Rescue(v *View, seed uint64) *Game {
	d := dice.New(seed)
	g := &Game{State: v.clone(), Secrets: Secrets{Weather: d.Uint64(), Dice: d}}
	if g.Battle != nil && !g.Battle.parties().Has(v.Viewer) {
		g.Battle = nil
	}
	for _, u := range g.Units {
		*g.raised(u.Owner) = max(*g.raised(u.Owner), u.Number())
	}
	for seat, player := range g.Living {
		if seat != v.Viewer && g.Phase != Fighting {
			player.Done = false
			if g.Phase == Supplying {
				player.Pool = g.Income(seat)
			}
		}
	}
	for id := range g.Rules.Board.All {
		if !g.Sees(v.Viewer, id) {
			g.regarrison(v, id)
		}
	}
	return g
}

// raised counts the units that an owner has had.
func (g *Game) raised(owner engine.Seat) *int {
	if owner == Militia {
		return &g.Militias
	}
	return &g.Players[owner].Raised
}

func (g *Game) regarrison(v *View, id board.ID) {
	owner := g.Countries[id].Owner
	switch {
	case g.Battle != nil && g.Battle.Rolled && g.Battle.Country == id: // all of its defenders are in view
		return
	case owner == Militia:
		g.raiseMilitia(id)
		return
	case v.Bands[id] == 0 || g.Phase == Mustering:
		return
	}
	low, high := v.Estimate(id)
	for cost := TotalCost(g.Garrison(id)); len(g.Army(owner)) < MostUnits; {
		fitting := slices.DeleteFunc(g.Roster(owner), func(d Design) bool { return cost+d.Traits[data.Supply] > high })
		if len(fitting) == 0 || 2*cost >= low+high {
			return
		}
		*g.raised(owner)++
		u := Unit{ID: unitID(owner, *g.raised(owner)), Owner: owner, Country: id, Design: one(&g.Secrets.Dice, fitting), Duty: Duty{Supplied: g.Phase == Fighting}}
		g.enlist(u)
		cost += u.Cost()
	}
}

// Public reports whether everyone is told of each event of a kind.
func Public(kind string) bool {
	return slices.ContainsFunc([]engine.Event{
		engine.Frame{}, Mustered{}, TurnBegan{}, Fortified{}, MovesBegan{}, MovesEnded{}, Attacked{}, BattleEnded{}, WentOut{}, GameEnded{},
	}, func(e engine.Event) bool { return e.EventKind() == kind })
}
