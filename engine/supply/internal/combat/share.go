package combat

import (
	"cmp"
	"slices"

	"coldfront/engine/supply/internal/data"
)

// Target is a unit that damage can be laid on.
type Target struct {
	Worth data.Points // its supply cost
	Left  data.Points // the damage that would destroy it
}

// Share proposes the damage for each target. It destroys the most worth that it
// can, and lays the rest on the dearest survivor. The damage must not be more
// than all of them can take.
func Share(targets []Target, damage data.Points) []data.Points {
	// A knapsack: best holds the most worth that each amount of damage destroys.
	width := int(damage) + 1
	best, taken := make([]data.Points, width), make([]bool, len(targets)*width)
	for i, target := range targets {
		for spent := damage; spent >= target.Left; spent-- {
			if worth := best[spent-target.Left] + target.Worth; worth > best[spent] {
				best[spent], taken[i*width+int(spent)] = worth, true
			}
		}
	}
	shares := make([]data.Points, len(targets))
	var spared []int
	for i, target := range slices.Backward(targets) {
		if taken[i*width+int(damage)] {
			shares[i] = target.Left
			damage -= target.Left
		} else {
			spared = append(spared, i)
		}
	}
	// What is left destroys no survivor, or the knapsack would have taken it.
	if len(spared) > 0 {
		shares[slices.MaxFunc(spared, func(a, b int) int { return cmp.Compare(targets[a].Worth, targets[b].Worth) })] = damage
	}
	return shares
}
