package shapes

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// cutEnclaves makes a hole for each territory that is drawn on top of another,
// as it must be in an editor that cannot draw holes.
func (l *Land) cutEnclaves() {
	type part struct {
		territory int
		polygon   *orb.Polygon
		bound     orb.Bound
		area      float64
	}
	byArea := func(a, b part) int { return cmp.Compare(b.area, a.area) }
	var parts, mainlands []part
	for t, shape := range l.Shapes {
		for i, polygon := range shape {
			parts = append(parts, part{t, &shape[i], polygon.Bound(), math.Abs(planar.Area(polygon[0]))})
		}
		mainlands = append(mainlands, slices.MinFunc(parts[len(parts)-len(shape):], byArea))
	}
	// An enclave's own enclave then lies in a hole already.
	slices.SortStableFunc(mainlands, byArea)
	for _, inner := range mainlands {
		ring := (*inner.polygon)[0]
		for _, outer := range parts {
			if outer.area > inner.area && outer.territory != inner.territory && outer.bound.Union(inner.bound) == outer.bound && surrounds(*outer.polygon, ring) {
				*outer.polygon = append(*outer.polygon, ring.Clone())
				break
			}
		}
	}
}

func surrounds(polygon orb.Polygon, ring orb.Ring) bool {
	const samples = 16
	// All the corners of a neighbour in a bay may lie on the outline, but not its middle.
	if middle, _ := planar.CentroidArea(ring); !planar.PolygonContains(polygon, middle) {
		return false
	}
	for i := range samples {
		if !planar.PolygonContains(polygon, ring[i*len(ring)/samples]) {
			return false
		}
	}
	return true
}
