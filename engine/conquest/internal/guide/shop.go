package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/words"
)

var unitColumns = []engine.Fact{
	{Icon: "attack", Label: words.T("Attack"), Note: words.T("land / air"), Help: words.T("Attack against land / air. Each point is a 10% chance to hit, before terrain and weather.")},
	{Icon: "shield", Label: words.T("Defence"), Note: words.T("land / air"), Help: words.T("Firing back against land / air. Each point is a 10% chance to hit.")},
	{Label: words.T("Armor"), Help: words.T("Each point is a 10% chance to survive a hit.")},
	{Icon: "move", Label: words.T("Move"), Help: words.T("Borders crossed in a turn. An attack takes one.")},
	{Label: words.T("Exposure"), Help: words.T("Deployment: the higher it is, the likelier this unit is the one that gets hit.")},
}

func (g *guide) Unit(id engine.UnitID) engine.Unit {
	unit := &g.rules.Units[id]
	pair := func(attacking bool) words.Text {
		strengths := combat.Strengths(unit, attacking)
		return words.T("{0} / {1}", words.Int(strengths[combat.Land]), words.Int(strengths[combat.Air]))
	}
	described := engine.Unit{
		Name: words.Name(unit.Name), Icon: unit.Key, Role: g.role(unit), Reserve: !unit.Fights(),
		Figures: []words.Text{pair(true), pair(false), words.Int(unit.Armor), words.Int(unit.Move), words.Int(unit.Deployment)},
	}
	if unit.Kind == data.Nuke {
		described.Figures[0] = words.T("{0}%", words.Int(g.rules.Nukes.DetonatePercent))
	}
	labels := []words.Text{words.T("Attack, land / air"), words.T("Defence, land / air"), words.T("Armor"), words.T("Move"), words.T("Deployment")}
	for i, label := range labels {
		described.Details = append(described.Details, engine.Fact{Label: label, Value: described.Figures[i]})
	}
	return described
}

func (g *guide) role(unit *data.Unit) words.Text {
	switch unit.Kind {
	case data.Scientist:
		return words.T("Has a {0}% chance of an advance each turn. Cannot attack.", words.Int(g.rules.Research.AdvancePercent))
	case data.Nuke:
		return words.T("Launched at a neighbour, it destroys all that stands there. It also strikes back at an attacker.")
	case data.SDI:
		return words.T("Stops each missile aimed at its country with a chance of {0}%.", words.Int(g.rules.Nukes.InterceptPercent))
	case data.Air:
		return words.T("Aircraft. Ignores terrain and flies over one foreign country, but captures nothing alone.")
	default:
		return words.T("Land unit. Captures countries.")
	}
}

func (g *guide) Shop(at board.ID, basket engine.Force) engine.Shop {
	player := g.player()
	buy := g.action(words.T("Buy"), "", words.T("New units are placed at once, and act from your next turn."), play.Buy{Country: at, Units: basket})
	if player == nil {
		return engine.Shop{Closed: buy.Refusal, Buy: buy}
	}
	shop := engine.Shop{
		Closed: g.view.CheckPlacing(g.view.Viewer, at), Columns: unitColumns,
		Funds: player.Resources(), Cost: g.rules.Cost(basket), Buy: buy,
		Note: words.T("The factory here takes any number of units."),
	}
	if country := &g.view.Countries[at]; shop.Closed != nil {
		shop.Note = words.Text{}
	} else if !country.Producing() {
		shop.Note = words.N(g.view.Room(at), "No working factory: room for {0} land unit this turn.", "No working factory: room for {0} land units this turn.")
	}
	if !g.view.Countries[at].Factory {
		shop.Works = append(shop.Works, g.action(
			words.T("Factory · {0}", words.Int(g.rules.Economy.FactoryCost)), "factory",
			words.T("Build a factory. From your next turn, this country takes any number of units of any kind."), play.BuildFactory{Country: at}))
	}
	for unit := range engine.UnitID(len(g.rules.Units)) {
		// The next level's units are listed too, to show what research brings.
		if g.rules.Units[unit].Tech <= player.Tech+1 {
			shop.Wares = append(shop.Wares, g.ware(at, unit, basket, shop))
		}
	}
	// Scientists while they are of use, then the newest first, and last what is out of reach.
	rank := func(ware engine.Ware) int {
		switch unit := &g.rules.Units[ware.Unit]; {
		case ware.Locked:
			return 1
		case unit.Kind == data.Scientist && player.Tech < g.rules.TopTech():
			return -player.Tech - 1
		default:
			return -unit.Tech
		}
	}
	slices.SortStableFunc(shop.Wares, func(a, b engine.Ware) int { return rank(a) - rank(b) })
	return shop
}

func (g *guide) ware(at board.ID, unit engine.UnitID, basket engine.Force, shop engine.Shop) engine.Ware {
	ware := engine.Ware{Unit: unit, Price: g.rules.Units[unit].Cost, Limit: g.view.CheckWare(g.view.Viewer, at, unit)}
	if ware.Locked = ware.Limit != nil; ware.Locked {
		ware.Needs = words.T("Factory")
		if tech := g.rules.Units[unit].Tech; tech > g.player().Tech {
			ware.Needs = words.T("Tech {0}", words.Int(tech))
		}
		return ware
	}
	if shop.Closed == nil {
		others := basket.With(unit, 0)
		ware.Most = max(0, min((shop.Funds-g.rules.Cost(others))/ware.Price, g.view.Room(at)-others.Size()))
	}
	ware.Limit = g.view.Check(play.Buy{Country: at, Units: basket.With(unit, ware.Most+1)})
	return ware
}
