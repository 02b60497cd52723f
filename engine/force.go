package engine

import "slices"

// UnitID names a kind of unit or, where units are individuals, one of them.
type UnitID int

// Stack is a number of like units.
type Stack struct {
	Unit  UnitID `json:"unit"`
	Count int    `json:"count"`
}

// Force is a set of stacks, in rising order of unit and none of them empty.
// It is never changed in place, so games, views and events can share one.
type Force []Stack

// Size is the number of units.
func (f Force) Size() int {
	size := 0
	for _, stack := range f {
		size += stack.Count
	}
	return size
}

// Count is the number of units of one kind.
func (f Force) Count(unit UnitID) int {
	for _, stack := range f {
		if stack.Unit == unit {
			return stack.Count
		}
	}
	return 0
}

// With returns the force with the count of one unit replaced.
func (f Force) With(unit UnitID, count int) Force {
	changed := make(Force, 0, len(f)+1)
	i := 0
	for ; i < len(f) && f[i].Unit < unit; i++ {
		changed = append(changed, f[i])
	}
	if count > 0 {
		changed = append(changed, Stack{unit, count})
	}
	if i < len(f) && f[i].Unit == unit {
		i++
	}
	return append(changed, f[i:]...)
}

// Plus returns both forces together.
func (f Force) Plus(other Force) Force { return f.add(other, 1) }

// Minus returns what is left of f without other.
func (f Force) Minus(other Force) Force { return f.add(other, -1) }

func (f Force) add(other Force, sign int) Force {
	for _, stack := range other {
		f = f.With(stack.Unit, f.Count(stack.Unit)+sign*stack.Count)
	}
	return f
}

// Within returns the part of f that limit also has.
func (f Force) Within(limit Force) Force { return f.Minus(f.Minus(limit)) }

// Only returns the stacks whose unit passes the test.
func (f Force) Only(keep func(UnitID) bool) Force {
	return slices.DeleteFunc(slices.Clone(f), func(s Stack) bool { return !keep(s.Unit) })
}
