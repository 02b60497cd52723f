package play

import (
	"cmp"
	"slices"

	"coldfront/engine"
)

// Troop is a number of like units with the same move points left.
type Troop struct {
	Unit      engine.UnitID `json:"unit"`
	Count     int           `json:"count"`
	Moves     int           `json:"moves,omitempty"`
	Attacking bool          `json:"attacking,omitempty"` // in their owner's open Battle
}

// Troops are the units in a country, ordered by unit and then freshest first.
// No method changes its receiver.
type Troops []Troop

// TroopsOf gives every unit of a force the same move points.
func TroopsOf(force engine.Force, moves int) Troops {
	troops := make(Troops, len(force))
	for i, stack := range force {
		troops[i] = Troop{Unit: stack.Unit, Count: stack.Count, Moves: moves}
	}
	return troops
}

func compareTroops(a, b Troop) int {
	rank := func(t Troop) int {
		if t.Attacking {
			return 1
		}
		return 0
	}
	return cmp.Or(cmp.Compare(a.Unit, b.Unit), rank(a)-rank(b), b.Moves-a.Moves)
}

// tidy sorts and merges a slice that nothing else refers to.
func tidy(troops Troops) Troops {
	slices.SortFunc(troops, compareTroops)
	merged := troops[:0]
	for _, troop := range troops {
		if last := len(merged) - 1; last >= 0 && compareTroops(merged[last], troop) == 0 {
			merged[last].Count += troop.Count
		} else if troop.Count > 0 {
			merged = append(merged, troop)
		}
	}
	if len(merged) == 0 {
		return nil
	}
	return merged
}

// Size is the number of units.
func (t Troops) Size() int {
	size := 0
	for _, troop := range t {
		size += troop.Count
	}
	return size
}

// Force returns all the units.
func (t Troops) Force() engine.Force { return t.where(func(Troop) bool { return true }) }

// Ready returns the units that have at least so many move points.
func (t Troops) Ready(moves int) engine.Force {
	return t.where(func(troop Troop) bool { return troop.Moves >= moves && !troop.Attacking })
}

// Attacking returns the units in their owner's open battle.
func (t Troops) Attacking() engine.Force {
	return t.where(func(troop Troop) bool { return troop.Attacking })
}

func (t Troops) where(keep func(Troop) bool) engine.Force {
	var force engine.Force
	for _, troop := range t {
		switch last := len(force) - 1; {
		case !keep(troop):
		case last >= 0 && force[last].Unit == troop.Unit:
			force[last].Count += troop.Count
		default:
			force = append(slices.Grow(force, len(t)-len(force)), engine.Stack{Unit: troop.Unit, Count: troop.Count})
		}
	}
	return force
}

func (t Troops) plus(other Troops) Troops { return tidy(slices.Concat(t, other)) }

// take splits a force off, the freshest units first.
func (t Troops) take(force engine.Force) (rest, taken Troops) {
	rest = slices.Clone(t)
	for _, stack := range force {
		for i := range rest {
			if rest[i].Unit == stack.Unit && stack.Count > 0 {
				part := rest[i]
				part.Count = min(part.Count, stack.Count)
				rest[i].Count -= part.Count
				stack.Count -= part.Count
				taken = append(taken, part)
			}
		}
	}
	return tidy(rest), taken
}

// bury removes the dead. The most tired units fall first, so survivors keep
// what move points they can.
func (t Troops) bury(dead engine.Force) Troops {
	_, survivors := t.take(t.Force().Minus(dead))
	return survivors
}

// each returns the troops after a change to every one of them.
func (t Troops) each(change func(*Troop)) Troops {
	changed := slices.Clone(t)
	for i := range changed {
		change(&changed[i])
	}
	return tidy(changed)
}

// detach splits off the units that are attacking.
func (t Troops) detach() (home, attacking Troops) {
	for _, troop := range t {
		if troop.Attacking {
			attacking = append(attacking, troop)
		} else {
			home = append(home, troop)
		}
	}
	return home, attacking
}
