package guide

import (
	"coldfront/engine"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

// warned is the action for an order that may skip a part of the turn.
func (g *guide) warned(label, help words.Text, order engine.Order) engine.Action {
	action := g.action(label, "", help, order)
	action.Warning = g.Warning(order)
	return action
}

// Warning implements engine.Warner. An order warns if it would waste the turn's attacks, or its building.
func (g *guide) Warning(order engine.Order) words.Text {
	if g.view.Until(play.Moving, g.seat) != nil {
		return words.Text{}
	}
	switch order.(type) {
	case play.Build, play.Develop:
		if g.view.Attacks == 0 {
			return words.T("Building comes last in a turn. You have not attacked yet, and cannot move or attack after this.")
		}
	case play.EndTurn:
		if g.canBuy() {
			return words.T("You have built nothing in this turn, and have {0} to spend.", money(g.player().Goods[data.Money]))
		}
	}
	return words.Text{}
}

// canBuy reports whether the viewer can pay for any unit or project.
func (g *guide) canBuy() bool {
	for project := range play.Projects {
		if g.view.Check(play.Develop{Project: project}) == nil {
			return true
		}
	}
	for _, site := range g.yards() {
		for kind := range data.Kinds {
			order := play.Build{At: site}
			if order.Units[kind] = 1; g.view.Check(order) == nil {
				return true
			}
		}
	}
	return false
}
