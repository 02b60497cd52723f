package main

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// edges returns the outlines of every member province, in degrees.
func (b *board) edges(provinces []province) []edge {
	var edges []edge
	add := func(ring orb.Ring, p province, code string) {
		country, listed := b.members[code]
		if !listed {
			country, listed = b.members[p.nation]
		}
		if !listed {
			return
		}
		ring = b.placed(ring, b.ids[country])
		if !b.cleared(ring.Bound()) {
			edges = appendRing(edges, ring, country)
		}
	}
	for _, p := range provinces {
		if slices.Contains(b.Dropped, p.code) {
			continue
		}
		for _, ring := range p.rings {
			if ends, isSplit := b.Splits[p.code]; isSplit && ring.Bound().Pad(1).Contains(ends[0]) {
				rest, part := split(ring, ends)
				add(rest, p, p.code)
				add(part, p, p.code+":part")
				continue
			}
			lat, isCut := b.Cuts[p.code]
			if !isCut {
				add(ring, p, p.code)
				continue
			}
			for _, half := range cut(ring, lat) {
				if centre, _ := planar.CentroidArea(half); centre[1] > lat {
					add(half, p, p.code+":north")
				} else {
					add(half, p, p.code+":south")
				}
			}
		}
	}
	return edges
}

// placed moves a ring across the date line if its country needs that, and
// rounds away the source's noise so that shared points are equal.
func (b *board) placed(ring orb.Ring, id string) orb.Ring {
	east, west := slices.Contains(b.Eastern, id), slices.Contains(b.Western, id)
	east = east || b.Layout.Wrap && !west && ring.Bound().Max[0] < seam
	out := make(orb.Ring, len(ring))
	for i, p := range ring {
		if east && p[0] < 0 {
			p[0] += 360
		} else if west && p[0] > 0 {
			p[0] -= 360
		}
		out[i] = rounded(p, 1e5)
	}
	return out
}

func (b *board) cleared(ring orb.Bound) bool {
	return slices.ContainsFunc(b.Cleared, func(box [4]float64) bool {
		return ring.Min[0] >= box[0] && ring.Min[1] >= box[1] && ring.Max[0] <= box[2] && ring.Max[1] <= box[3]
	})
}

// cut divides a ring along a parallel, between its two easternmost crossings.
// It uses points the ring already has, so the neighbours still match.
func cut(ring orb.Ring, lat float64) []orb.Ring {
	var crossings []int
	for i := 1; i < len(ring); i++ {
		if a, b := ring[i-1][1]-lat, ring[i][1]-lat; (a > 0) != (b > 0) {
			if math.Abs(a) < math.Abs(b) {
				crossings = append(crossings, i-1)
			} else {
				crossings = append(crossings, i)
			}
		}
	}
	if len(crossings) < 2 {
		return []orb.Ring{ring}
	}
	slices.SortFunc(crossings, func(i, j int) int { return comparePoints(ring[j], ring[i]) })
	return halves(ring, crossings[0], crossings[1])
}

// split divides a ring between its points nearest to two ends. The smaller half is the part.
func split(ring orb.Ring, ends [2]orb.Point) (rest, part orb.Ring) {
	both := halves(ring, slices.Index(ring, closest(ring, ends[0])), slices.Index(ring, closest(ring, ends[1])))
	if math.Abs(planar.Area(both[0])) < math.Abs(planar.Area(both[1])) {
		return both[1], both[0]
	}
	return both[0], both[1]
}

func closest(points []orb.Point, to orb.Point) orb.Point {
	return slices.MinFunc(points, func(p, q orb.Point) int { return cmp.Compare(planar.Distance(p, to), planar.Distance(q, to)) })
}

func halves(ring orb.Ring, i, j int) []orb.Ring {
	i, j = min(i, j), max(i, j)
	return []orb.Ring{slices.Concat(ring[i:j+1], ring[i:i+1]), slices.Concat(ring[:i+1], ring[j:])}
}
