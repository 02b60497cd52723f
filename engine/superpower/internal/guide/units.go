package guide

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

// The screen tells these from the four kinds of unit, whose UnitIDs come first.
const (
	warlord = engine.UnitID(data.Kinds) + iota
	pirate
	armyAboard
	tankAboard
)

var kindOf = [play.ShownKinds]data.Kind{data.Army, data.Tank, data.Navy, data.Boomer, data.Army, data.Navy, data.Army, data.Tank}

// unitID says how a kind shows when it is a seat's, in some space.
func (g *guide) unitID(kind data.Kind, at board.ID, owner engine.Seat) engine.UnitID {
	switch {
	case owner == engine.Neutral && kind == data.Army:
		return warlord
	case owner == engine.Neutral && kind == data.Navy:
		return pirate
	case g.rules.Sea(at) && !kind.Ship():
		return armyAboard + engine.UnitID(kind)
	default:
		return engine.UnitID(kind)
	}
}

func (g *guide) force(units play.Troops, at board.ID, owner engine.Seat) (force engine.Force) {
	for kind := range data.Kinds {
		if units[kind] > 0 {
			force = force.With(g.unitID(kind, at, owner), units[kind])
		}
	}
	return force
}

// Troops counts a force by kind.
func Troops(force engine.Force) (units play.Troops) {
	for _, stack := range force {
		if stack.Unit >= 0 && stack.Unit < play.ShownKinds {
			units[kindOf[stack.Unit]] += stack.Count
		}
	}
	return units
}

// TroopsName lists some units.
func TroopsName(r *data.Rules, units play.Troops) words.Text {
	var stacks []words.Text
	for kind := range data.Kinds {
		if units[kind] > 0 {
			stacks = append(stacks, words.T("{0} × {1}", words.Int(units[kind]), r.UnitName(kind)))
		}
	}
	return words.Join(", ", stacks...)
}

func (g *guide) Unit(id engine.UnitID) engine.Unit { return shown(g.rules, id) }

// Neutrals describes the warlord and the pirate, whose UnitIDs follow those of the kinds.
func Neutrals(r *data.Rules) []engine.Unit { return []engine.Unit{shown(r, warlord), shown(r, pirate)} }

func shown(r *data.Rules, id engine.UnitID) engine.Unit {
	unit := Describe(r, kindOf[id])
	switch id {
	case warlord:
		unit.Name, unit.Icon, unit.Role = words.T("Warlord"), "warlord", words.T("Holds neutral land. It never attacks, and always has its second die.")
		unit.Details = unit.Details[:2]
	case pirate:
		unit.Name, unit.Icon, unit.Role = words.T("Pirate"), "pirate", words.T("Holds a neutral sea. It never attacks, and always has its second die.")
		unit.Details = unit.Details[:2]
	case armyAboard, tankAboard:
		unit.Aboard = true
		unit.Role = words.T("It can land on any coast of this sea. It takes no part in naval battles, and sinks with its navies.")
	default:
		unit.Resting = words.T("It has moved, and you cannot attack any more in this turn.")
	}
	return unit
}

// Describe tells of a kind of unit. It needs no view.
func Describe(r *data.Rules, kind data.Kind) engine.Unit {
	figures := &r.Units[kind]
	unit := engine.Unit{
		Name: r.UnitName(kind), Icon: data.KindKeys[kind],
		Role: [...]words.Text{
			words.T("Cheap, and soaks up the enemy's dice."),
			words.T("Hard to destroy, and brings edge points. It is scuttled if you are attacked with no oil."),
			words.T("Fights at sea, and carries land units."),
			words.T("Rules the sea: hard to destroy, and brings edge points."),
		}[kind],
		Details: []engine.Fact{
			{Icon: "attack", Label: words.T("Fire power"), Value: words.Int(figures.Fire), Help: words.T("Its part in the size of a force. The larger force gets a die.")},
			{Icon: "shield", Label: words.T("Points to destroy"), Value: words.Int(figures.Toughness), Help: words.T("The dice points that remove it, within one round.")},
			{Icon: "money", Label: words.T("Salary"), Value: money(figures.Salary), Help: words.T("Paid at the start of each turn.")},
		},
	}
	if kind.Ship() {
		unit.Domain = engine.Sea
		unit.Details = append(unit.Details, engine.Fact{Icon: "cargo", Label: words.T("Hold"), Value: words.Int(figures.Hold), Help: words.T("The load of land units that it can carry.")})
	} else {
		unit.Details = append(unit.Details, engine.Fact{Icon: "cargo", Label: words.T("Load"), Value: words.Int(figures.Load), Help: words.T("The room that it takes in a navy's hold.")})
	}
	return unit
}
