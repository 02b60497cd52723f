package engine_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"coldfront/engine"
)

// counts is a force written the plain way: how many there are of each unit.
type counts [5]int

func (c counts) force() (force engine.Force) {
	for unit, count := range c {
		if count > 0 {
			force = append(force, engine.Stack{Unit: engine.UnitID(unit), Count: count})
		}
	}
	return force
}

func TestForcesAgreeWithPlainCounting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var a, b, sum, difference, even counts
		size := 0
		for i := range a {
			a[i], b[i] = rapid.IntRange(0, 3).Draw(t, "a"), rapid.IntRange(0, 3).Draw(t, "b")
			sum[i], difference[i], even[i] = a[i]+b[i], a[i]-b[i], a[i]*(1-i%2)
			size += a[i]
		}
		force, replaced := a.force(), a
		replaced[2] = b[2]
		for name, pair := range map[string][2]engine.Force{
			"Plus":         {force.Plus(b.force()), sum.force()},
			"Minus":        {force.Minus(b.force()), difference.force()},
			"With":         {force.With(2, b[2]), replaced.force()},
			"Only":         {force.Only(func(unit engine.UnitID) bool { return unit%2 == 0 }), even.force()},
			"the original": {force, a.force()},
		} {
			if !slices.Equal(pair[0], pair[1]) {
				t.Fatalf("%s: got %v, want %v", name, pair[0], pair[1])
			}
		}
		if force.Size() != size || force.Count(3) != a[3] {
			t.Fatalf("%v has size %d", force, force.Size())
		}
	})
}
