// Package guide puts a view of Supply Lines into the terms of the screen:
// figures, cards, desks, previews and the story of each event.
package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

type guide struct {
	guidekit.Bare
	view  *play.View
	rules *data.Rules
	names []string
	seat  engine.Seat
	me    *play.Player // nil for a spectator, or a seat that is out
	usual engine.Order // the default of the seat's decision, if it has one
}

// New returns the guide to one view.
func New(view *play.View, names []string) engine.Guide {
	g := &guide{view: view, rules: view.Rules, names: names, seat: view.Viewer}
	if view.Seated(g.seat) && !view.Players[g.seat].Out {
		decision, _ := engine.DecisionOf(view.Pending(), g.seat)
		g.me, g.usual = &view.Players[g.seat], decision.Default
	}
	return g
}

// asked reports whether the seat's decision is answered by an order of a kind.
func asked[O engine.Order](g *guide) bool {
	_, is := g.usual.(O)
	return is
}

func (g *guide) action(label words.Text, icon string, help words.Text, order engine.Order) engine.Action {
	return guidekit.Action(g.view, label, icon, help, order)
}

// Ahead implements engine.Planner.
func (g *guide) Ahead() engine.Guide {
	if ahead := g.view.Ahead(); ahead != nil {
		return New(ahead, g.names)
	}
	return nil
}

func (g *guide) SeatName(seat engine.Seat) words.Text {
	return guidekit.SeatName(g.names, seat, words.T("Militias"))
}

func (g *guide) Territory(id board.ID) engine.Territory {
	country := g.view.Countries[id]
	territory := engine.Territory{Owner: country.Owner, Weather: country.Weather, Marks: engine.Marks{
		Capital: country.Capital, Fortification: country.Fortification, Contested: g.view.Battle != nil && g.view.Battle.Country == id,
	}}
	if !g.view.Sees(g.seat, id) {
		territory.Unseen = true
		territory.Strength, territory.StrengthMost = g.band(id)
		return territory
	}
	garrison := g.view.Garrison(id)
	territory.Units, territory.Strength = force(garrison), roundUp(play.TotalCost(garrison))
	if country.Owner == g.seat && asked[play.EndTurn](g) {
		territory.Ready = force(slices.DeleteFunc(garrison, func(u *play.Unit) bool { return u.Reach(g.rules) <= 0 }))
	}
	return territory
}

// band bounds the total supply cost in an unseen country. The last band has no most.
func (g *guide) band(id board.ID) (least, most int) {
	limits, band := g.rules.Intelligence.Bands, int(g.view.Bands[id])
	if band > 0 {
		least = limits[band-1] + 1
	}
	if band < len(limits) {
		most = limits[band]
	}
	return least, most
}

func force(units []*play.Unit) (f engine.Force) {
	for _, id := range slices.Sorted(slices.Values(play.IDs(units))) {
		f = append(f, engine.Stack{Unit: id, Count: 1})
	}
	return f
}

func (g *guide) Choices() []engine.Action {
	switch usual := g.usual.(type) {
	case play.Muster:
		return []engine.Action{g.action(words.T("Muster"), "", words.T("Take the field without asking for bonuses."), usual)}
	case play.Supply:
		return []engine.Action{g.pay(play.Supply{Store: true})}
	case play.Defend:
		return []engine.Action{g.action(words.T("Defend"), "shield", words.T("Defend as your standing orders say."), usual)}
	case play.Share:
		return []engine.Action{g.action(words.T("Deal damage"), "damage", words.T("Destroy as much of the enemy as the damage can."), usual)}
	}
	if g.me == nil {
		return nil
	}
	return []engine.Action{g.action(words.T("End turn"), "", words.T("Finish your moves and attacks."), play.EndTurn{})}
}

func (g *guide) Resign() engine.Action {
	return g.action(words.T("Resign"), "flag", words.T("You leave the game, and militias take your countries over."), play.Resign{})
}

func (g *guide) Idle() (idle engine.Idle) {
	if !asked[play.EndTurn](g) {
		return idle
	}
	var inland []board.ID
	for _, id := range g.view.Holdings(g.seat) {
		switch targets := g.Targets(id, g.Territory(id).Ready); {
		case len(targets) == 0:
		case targets[0].Hostile:
			idle.Armies = append(idle.Armies, id)
		default:
			inland = append(inland, id)
		}
	}
	idle.Armies = append(idle.Armies, inland...)
	return idle
}

func (g *guide) Engagement() *engine.Engagement {
	b := g.view.Battle
	switch {
	case asked[play.Defend](g):
		return &engine.Engagement{From: b.From, To: b.Country, Note: words.T("{0} attacks", g.SeatName(b.Sides[combat.Attacker].Seat)), Next: g.usual}
	case asked[play.Share](g):
		return &engine.Engagement{From: b.From, To: b.Country, Note: words.T("{0} damage to share out", b.Sides[g.side()].Dealt.Text())}
	default:
		return nil
	}
}

// side is the seat's in the battle that it is asked about.
func (g *guide) side() combat.Side {
	if g.view.Battle.Sides[combat.Attacker].Seat == g.seat {
		return combat.Attacker
	}
	return combat.Defender
}
