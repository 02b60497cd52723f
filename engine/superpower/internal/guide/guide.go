// Package guide puts a view of Superpower into the terms of the screen:
// figures, cards, desks, previews and the story of each event.
package guide

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

type guide struct {
	guidekit.Bare
	view  *play.View
	rules *data.Rules
	seat  engine.Seat
	names []string
}

// New returns the guide to one view.
func New(view *play.View, names []string) engine.Guide {
	return &guide{view: view, rules: view.Rules, seat: view.Viewer, names: names}
}

// playing reports whether the viewer has a superpower in a game that goes on.
func (g *guide) playing() bool {
	return g.view.Seated(g.seat) && g.view.Outcome == nil && !g.player().Out && g.player().Power != data.NoPower
}

func (g *guide) player() *play.Player { return &g.view.Players[g.seat] }

// in reports whether the game waits for the viewer in a phase.
func (g *guide) in(phase play.Phase) bool {
	return g.view.Outcome == nil && g.view.Active == g.seat && g.view.Phase == phase
}

func (g *guide) action(label words.Text, icon string, help words.Text, order engine.Order) engine.Action {
	return guidekit.Action(g.view, label, icon, help, order)
}

func (g *guide) Territory(id board.ID) engine.Territory {
	space := &g.view.Spaces[id]
	territory := engine.Territory{Owner: space.Owner, Units: g.force(space.Units, id, space.Owner), Ready: g.force(g.ready(id), id, space.Owner)}
	if power := g.rules.HomeOf[id]; power != data.NoPower {
		territory.Capital = g.view.Phase == play.Choosing || g.view.Ruler(power) != engine.Neutral
		territory.Factory = !territory.Capital
	}
	return territory
}

// ready is the units in a space that could still move or attack.
func (g *guide) ready(id board.ID) play.Troops {
	switch space := &g.view.Spaces[id]; {
	case space.Owner != g.seat || g.view.Until(play.Moving, g.seat) != nil:
		return play.Troops{}
	case g.view.Armed(g.seat) == nil:
		return space.Units
	default:
		return g.view.Movers(id)
	}
}

func (g *guide) SeatName(seat engine.Seat) words.Text {
	return guidekit.SeatName(g.names, seat, words.T("Warlords and pirates"))
}

// holder names a seat, or the neutrals of one space.
func (g *guide) holder(seat engine.Seat, id board.ID) words.Text {
	switch {
	case seat != engine.Neutral:
		return g.SeatName(seat)
	case g.rules.Sea(id):
		return words.T("Pirates")
	default:
		return words.T("Warlords")
	}
}

func (g *guide) Choices() []engine.Action {
	switch {
	case !g.playing():
		return nil
	case g.in(play.Trading):
		return []engine.Action{g.closeMarket()}
	case g.in(play.Moving):
		return []engine.Action{g.action(words.T("Go on to build"), "", words.T("End your moves and attacks."), play.Proceed{}), g.endTurn()}
	case g.in(play.Redeploying):
		return g.redeployChoices()
	default:
		return []engine.Action{g.endTurn()}
	}
}

func (g *guide) endTurn() engine.Action {
	return g.warned(words.T("End turn"), words.T("Let the others play. You keep your money and resources."), play.EndTurn{})
}

func (g *guide) Resign() engine.Action {
	return g.action(words.T("Resign"), "flag", words.T("You leave the game, and your units turn into warlords and pirates."), play.Resign{})
}

func (g *guide) Idle() (idle engine.Idle) {
	if !g.in(play.Moving) || g.view.Armed(g.seat) != nil {
		return idle
	}
	for _, id := range g.view.Held(g.seat) {
		if slices.ContainsFunc(g.rules.Neighbours(id), func(to board.ID) bool {
			return g.view.Check(play.Attack{Move: play.Move{From: id, To: to, Units: g.view.Able(id, to)}}) == nil
		}) {
			idle.Armies = append(idle.Armies, id)
		}
	}
	slices.SortStableFunc(idle.Armies, func(a, b board.ID) int { return cmp.Compare(g.size(b), g.size(a)) })
	idle.Next = words.N(g.attacksLeft(), "Move, and make {0} attack", "Move, and make up to {0} attacks")
	return idle
}

// size is the force size of those who would defend a space.
func (g *guide) size(id board.ID) int {
	units := g.view.Spaces[id].Units
	light, heavy := data.Pair(g.rules.Sea(id))
	return units[light]*g.rules.Units[light].Fire + units[heavy]*g.rules.Units[heavy].Fire
}

// Ahead implements engine.Planner.
func (g *guide) Ahead() engine.Guide {
	if ahead := g.view.Ahead(); ahead != nil {
		return New(ahead, g.names)
	}
	return nil
}

func money(n int) words.Text { return data.Money.Count(n) }

func outOf(n, most int) words.Text { return words.T("{0} / {1}", words.Int(n), words.Int(most)) }

func signed(n int) words.Text {
	if n < 0 {
		return words.T("−{0}", words.Int(-n))
	}
	return words.T("+{0}", words.Int(n))
}
