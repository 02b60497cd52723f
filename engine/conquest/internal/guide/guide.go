// Package guide puts a view of Conquest into the terms of the screen: figures,
// cards, buttons, previews and the story of each event.
package guide

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

type guide struct {
	guidekit.Bare
	view  *play.View
	rules *data.Rules
	names []string
}

// New returns the guide to one view.
func New(view *play.View, names []string) engine.Guide {
	return &guide{view: view, rules: view.Rules, names: names}
}

// player returns the viewer's own state, or nil for a spectator.
func (g *guide) player() *play.Player {
	if !g.view.Seated(g.view.Viewer) {
		return nil
	}
	return &g.view.Players[g.view.Viewer]
}

// free reports whether the viewer can buy, build, move and attack now.
func (g *guide) free() bool { return g.view.Check(play.EndTurn{}) == nil }

func (g *guide) action(label words.Text, icon string, help words.Text, order engine.Order) engine.Action {
	return guidekit.Action(g.view, label, icon, help, order)
}

func (g *guide) Territory(id board.ID) engine.Territory {
	country := &g.view.Countries[id]
	territory := engine.Territory{
		Owner: country.Owner, Units: country.Troops.Force(),
		Factory: country.Factory, Radioactive: country.Radioactive(), Weather: country.Weather,
	}
	if country.Owner == g.view.Viewer && g.player() != nil && g.player().InTurn {
		territory.Ready = country.Troops.Ready(1)
	}
	return territory
}

func (g *guide) Choices() []engine.Action {
	player := g.player()
	switch {
	case player == nil || player.Out || g.view.Picking:
		return nil
	case player.Battle != nil:
		return g.battleChoices(player.Battle)
	case !player.InTurn && g.view.Options.Pace == engine.Live:
		return []engine.Action{g.action(words.T("Begin turn"), "", words.T("Collect your income and research, and give orders."), play.BeginTurn{})}
	default:
		return []engine.Action{g.action(words.T("End turn"), "", words.T("Let the others play. Resources that you have not spent are kept."), play.EndTurn{})}
	}
}

func (g *guide) battleChoices(battle *play.Battle) []engine.Action {
	choices := []engine.Action{g.action(words.T("Attack again"), "", words.T("Fight one more round."), play.FightOn{})}
	if g.view.RoundLimit()-battle.Rounds > 1 {
		choices = append(choices, g.action(words.T("Fight it out"), "", words.T("Fight every round that is left."), play.FightOn{FightOut: true}))
	}
	return append(choices, g.action(words.T("Stop"), "", words.T("Break the attack off. Its units are done for this turn."), play.Stop{}))
}

func (g *guide) Resign() engine.Action {
	return g.action(words.T("Resign"), "flag", words.T("You leave the game, and your countries turn barbarian."), play.Resign{})
}

func (g *guide) Idle() engine.Idle {
	var idle engine.Idle
	if !g.free() {
		return idle
	}
	var inland []board.ID
	canBuy := false
	for _, id := range g.view.Held(g.view.Viewer) {
		canBuy = canBuy || g.affordsAny(id)
		switch ready := g.rules.Fighters(g.view.Countries[id].Troops.Ready(1)); {
		case len(ready) == 0:
		case len(g.hostileTargets(id, ready)) > 0:
			idle.Armies = append(idle.Armies, id)
		default:
			inland = append(inland, id)
		}
	}
	idle.Armies = append(idle.Armies, inland...)
	if canBuy {
		idle.Unspent = words.N(g.player().Resources(), "You still have {0} resource to spend.", "You still have {0} resources to spend.")
	}
	return idle
}

func (g *guide) affordsAny(id board.ID) bool {
	for unit := range engine.UnitID(len(g.rules.Units)) {
		if g.view.Check(play.Buy{Country: id, Units: engine.Force{{Unit: unit, Count: 1}}}) == nil {
			return true
		}
	}
	return false
}
