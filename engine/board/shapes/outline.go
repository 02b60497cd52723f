package shapes

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"github.com/paulmach/orb/simplify"
)

// outlinePoints keeps a survey near 200 KB, as every save and every guest gets one.
const outlinePoints = 40_000

// outlines simplifies the shapes until they fit a survey. Each territory's largest part comes first.
func (l *Land) outlines() ([]orb.MultiPolygon, error) {
	joints := l.joints()
	for tolerance := 0.25; tolerance <= 32; tolerance *= 2 {
		outlines, points := make([]orb.MultiPolygon, len(l.Shapes)), 0
		for t, shape := range l.Shapes {
			outlines[t] = simpler(shape, joints, tolerance*max(l.Size[0], l.Size[1])/pictureSide)
			for range corners(outlines[t]) {
				points++
			}
		}
		if points <= outlinePoints {
			return outlines, nil
		}
	}
	return nil, errors.New("the shapes are too intricate to go into a save; simplify them")
}

// joints finds the points where outlines meet or part. Simplifying only
// between them keeps a border the same from both sides.
func (l *Land) joints() map[orb.Point]bool {
	joints, between := map[orb.Point]bool{}, map[orb.Point][2]orb.Point{}
	for _, polygon := range slices.Concat(l.Shapes...) {
		for _, ring := range polygon {
			n := len(ring) - 1
			for i, p := range ring[:n] {
				a, b := ring[(i+n-1)%n], ring[i+1]
				if known, seen := between[p]; seen && known != [2]orb.Point{a, b} && known != [2]orb.Point{b, a} {
					joints[p] = true
				}
				between[p] = [2]orb.Point{a, b}
			}
		}
	}
	return joints
}

func simpler(shape orb.MultiPolygon, joints map[orb.Point]bool, tolerance float64) orb.MultiPolygon {
	var kept orb.MultiPolygon
	parts := byArea(shape)
	for _, polygon := range parts {
		var rings orb.Polygon
		for _, ring := range polygon {
			rings = append(rings, simplerRing(ring, joints, tolerance))
		}
		if !sliver(rings[0]) {
			kept = append(kept, slices.DeleteFunc(rings, sliver))
		}
	}
	if kept == nil {
		return orb.MultiPolygon{{parts[0].Bound().Pad(tolerance).ToRing()}}
	}
	return kept
}

func byArea(shape orb.MultiPolygon) orb.MultiPolygon {
	type part struct {
		polygon orb.Polygon
		area    float64
	}
	parts := make([]part, len(shape))
	for i, polygon := range shape {
		parts[i] = part{polygon, math.Abs(planar.Area(polygon))}
	}
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(b.area, a.area) })
	sorted := make(orb.MultiPolygon, len(parts))
	for i := range parts {
		sorted[i] = parts[i].polygon
	}
	return sorted
}

func simplerRing(ring orb.Ring, joints map[orb.Point]bool, tolerance float64) orb.Ring {
	open := ring[:len(ring)-1]
	start := slices.IndexFunc(open, func(p orb.Point) bool { return joints[p] })
	if start < 0 {
		start = slices.Index(open, slices.MinFunc(open, func(a, b orb.Point) int { return slices.Compare(a[:], b[:]) }))
	}
	turned := slices.Concat(open[start:], open[:start+1])
	out, from := orb.Ring{turned[0]}, 0
	for i := 1; i < len(turned); i++ {
		if i < len(turned)-1 && !joints[turned[i]] {
			continue
		}
		arc := orb.LineString(slices.Clone(turned[from : i+1]))
		// Both sides of a border must simplify it in the same direction.
		backwards := before(arc[len(arc)-1], arc[0]) || arc[len(arc)-1] == arc[0] && before(arc[len(arc)-2], arc[1])
		if backwards {
			arc.Reverse()
		}
		if arc = simplerArc(arc, tolerance); backwards {
			arc.Reverse()
		}
		out, from = append(out, arc[1:]...), i
	}
	return out
}

// simplerArc works in pieces, since Douglas-Peucker's time can grow with the square of a line's length.
func simplerArc(arc orb.LineString, tolerance float64) orb.LineString {
	const piece = 256
	out := orb.LineString{arc[0]}
	for from := 0; from < len(arc)-1; from += piece {
		part := slices.Clone(arc[from:min(from+piece+1, len(arc))])
		out = append(out, simplify.DouglasPeucker(tolerance).LineString(part)[1:]...)
	}
	return out
}
