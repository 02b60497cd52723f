// Package lore puts the units, technologies and special rules of NATO vs.
// Warsaw into words, for the guide and the rule book alike.
package lore

import (
	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/words"
)

// Unit describes a kind of unit as a power has it. Its figures are attack, defence and move.
func Unit(r *data.Rules, kind data.Kind, power engine.Seat) engine.Unit {
	t := &r.Types[kind]
	unit := engine.Unit{Name: r.KindName(kind), Icon: t.Icon, Role: role(r, kind), Reserve: kind.Fixture()}
	unit.Figures = []words.Text{Figure(t.Attack), Figure(t.Defence(power)), Figure(t.Move(power))}
	if kind.OnBoard() && kind != data.Factory {
		for i, label := range [...]words.Text{words.T("Attack"), words.T("Defence"), words.T("Move")} {
			unit.Details = append(unit.Details, engine.Fact{Label: label, Value: unit.Figures[i]})
		}
	}
	switch {
	case kind.Air():
		unit.Domain = engine.Air
	case kind.Ship():
		unit.Domain = engine.Sea
	}
	return unit
}

// Figure writes a value, or a dash where there is none.
func Figure(n int) words.Text {
	if n == 0 {
		return words.Raw("–")
	}
	return words.Int(n)
}

func role(r *data.Rules, kind data.Kind) words.Text {
	t, n := &r.Types[kind], words.Int
	switch kind {
	case data.Infantry:
		return words.T("Cheap, and best in defence.")
	case data.Paratrooper:
		return words.T("Attacks at {0} when a bomber or a helicopter brings it in.", n(t.Airlifted))
	case data.Marine:
		return words.T("At most {0} exist, and at most {1} share a territory.", n(t.Most), n(r.Room.Marines))
	case data.Seal:
		return words.T("Hidden from the other powers. Rides any US ship, and attacks at {0} from sea or air.", n(t.Landed))
	case data.Guard:
		return words.T("Defends Russia, and never moves. At most {0} exist.", n(t.Most))
	case data.Spetsnaz:
		return words.T("Attacks at {0} when airlifted. At most {1} exist.", n(t.Airlifted), n(t.Most))
	case data.Tank:
		return words.T("Can take an undefended enemy territory and drive on.")
	case data.AA:
		return words.T("Fires at each attacking aircraft that comes over, and hits on {0}.", n(r.Battle.AANeed))
	case data.Factory:
		return words.T("Places tanks, aircraft and ships, up to the territory's value.")
	case data.Fighter:
		return words.T("Intercepts enemy flights, and lands on carriers.")
	case data.Bomber:
		return words.T("Fights, raids a factory, or carries one airborne unit.")
	case data.Helicopter:
		return words.T("Fights or carries a foot unit, and chases subs.")
	case data.Battleship:
		return words.T("Takes two hits, and shells the shore before a landing.")
	case data.Cruiser:
		return words.T("A fighting ship at a fair price.")
	case data.Carrier:
		return words.T("A landing place for fighters and helicopters.")
	case data.Transport:
		return words.T("Carries {0} foot units, or one tank or AA gun.", n(r.Room.Transport))
	case data.Sub:
		return words.T("Fires first when it attacks, and can withdraw. Never hits aircraft.")
	case data.Spy:
		return words.T("Steals technology, sabotages a factory or turns a unit, once a turn.")
	default:
		return words.T("Destroys everything in one territory. The victim may answer in kind.")
	}
}

// Tech describes a technology by its Label, Icon and Help.
func Tech(r *data.Rules, tech play.Tech) engine.Fact {
	f, n := r.Research, words.Int
	fact := func(icon string, label, help words.Text) engine.Fact {
		return engine.Fact{Icon: icon, Label: label, Help: help}
	}
	switch tech {
	case play.HeavyBombing:
		return fact("bomber", words.T("Heavy Bombing"), words.T("Each bomber rolls {0} dice when it attacks or raids.", n(f.HeavyDice)))
	case play.CruiseMissiles:
		return fact("missile", words.T("Cruise Missiles"), words.T(
			"One free shot a turn from an idle cruiser (range {0}) or bomber (range {1}). It costs a factory's owner money, or destroys one unit on {2} or less.",
			n(f.CruiserRange), n(f.BomberRange), n(f.CruiseNeed)))
	case play.StealthTech:
		return fact("stealth", words.T("Stealth"), words.T(
			"Mark {0} fighters, bombers or subs each turn. Such aircraft pass AA guns and interceptors, and such subs attack at {1}.", n(f.StealthMarks), n(f.StealthAttack)))
	case play.Industry:
		return fact("factory", words.T("Industrial Production"), words.T("All but foot units, spies and missiles cost {0} less.", n(f.Discount)))
	case play.InfraRed:
		return fact("tank", words.T("Infra-Red Targeting"), words.T("Tanks attack at {0}.", n(f.InfraRed)))
	default:
		return fact("cruiser", words.T("Phalanx"), words.T("Surface ships defend {0} better.", n(f.Phalanx)))
	}
}
