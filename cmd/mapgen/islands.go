package main

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// island is one that would be too small to see or click.
type island struct {
	Of   string    // its territory
	At   orb.Point // where it lies
	Area float64   // as it is drawn, in design pixels
	With float64   // the islands within so many degrees grow with it, as one group
	To   orb.Point // where it is drawn, if it has to move
}

// enlarge takes the plan's islands out of their provinces, and adds them again at their new size.
func (b *board) enlarge(provinces []province) []province {
	var grown []province
	for _, isle := range b.Islands {
		main := chiefRing(provinces, isle.At)
		centre := main.Bound().Center()
		group := province{code: "island:" + isle.Of}
		b.members[group.code] = slices.Index(b.ids, isle.Of)
		var edges []edge // an island may be several provinces
		for i := range provinces {
			provinces[i].rings = slices.DeleteFunc(provinces[i].rings, func(ring orb.Ring) bool {
				taken := planar.Distance(ring.Bound().Center(), centre) <= isle.With
				if taken {
					edges = appendRing(edges, ring, 0)
				}
				return taken
			})
		}
		largest := 0.0
		for _, l := range chain(dissolve(edges)) {
			if isle.With == 0 {
				l.ring = plump(l.ring)
			}
			group.rings, largest = append(group.rings, l.ring), max(largest, b.designArea(b.placed(l.ring, isle.Of)))
		}
		to := centre
		if isle.To != (orb.Point{}) {
			to = isle.To
		}
		times := math.Sqrt(isle.Area / largest)
		for _, ring := range group.rings {
			for i, p := range ring {
				ring[i] = orb.Point{to[0] + (p[0]-centre[0])*times, to[1] + (p[1]-centre[1])*times}
			}
		}
		grown = append(grown, group)
	}
	return append(provinces, grown...)
}

// chiefRing returns the largest ring around a place, or the nearest if none is close.
func chiefRing(provinces []province, at orb.Point) (chief orb.Ring) {
	const around = 0.4 // degrees
	best := math.Inf(-1)
	for _, p := range provinces {
		for _, ring := range p.rings {
			score := -planar.Distance(ring.Bound().Center(), at)
			if score > -around {
				score = math.Abs(planar.Area(ring))
			}
			if score > best {
				chief, best = ring, score
			}
		}
	}
	return chief
}

// plump redraws an atoll, which the source has as a sliver of a few points,
// as a rounded island that leans the same way.
func plump(ring orb.Ring) orb.Ring {
	const corners = 11
	centre, reach := ring.Bound().Center(), make([]float64, corners)
	for i := range reach {
		sin, cos := math.Sincos(-2 * math.Pi * float64(i) / corners)
		for _, p := range ring {
			reach[i] = max(reach[i], (p[0]-centre[0])*cos+(p[1]-centre[1])*sin)
		}
	}
	longest := slices.Max(reach)
	var outline []orb.Point
	for i := range corners {
		sin, cos := math.Sincos(-2 * math.Pi * float64(i) / corners)
		bay := 0.22 * math.Sin(float64(i*i)*1.7+centre[0]) // differs from one atoll to the next
		share := reach[i] / longest
		r := 0.1 * (0.4 + 0.6*share*share*share) * (1 + bay)
		outline = append(outline, orb.Point{centre[0] + r*cos, centre[1] + r*sin})
	}
	start := along(outline[corners-1], outline[0], 0.5)
	return curved(slices.Concat([]orb.Point{start}, outline, []orb.Point{start}))
}

// curved rounds off a line's corners, and keeps its ends.
func curved(line []orb.Point) []orb.Point {
	for range 3 {
		cut := []orb.Point{line[0]}
		for i := 1; i+1 < len(line); i++ {
			cut = append(cut, along(line[i], line[i-1], 0.25), along(line[i], line[i+1], 0.25))
		}
		line = slices.Concat(cut, line[len(line)-1:])
	}
	return line
}
