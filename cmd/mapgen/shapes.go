package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"github.com/paulmach/orb/simplify"
)

// In design pixels.
const (
	smallestIsland = 16   // area; also the smallest lake
	tolerance      = 0.09 // about half a pixel at the closest zoom
	longestContact = 8    // a border this short that the board does not list shrinks to a point
)

// shapes merges the provinces into the board's countries.
func (b *board) shapes(provinces []province) ([]orb.MultiPolygon, error) {
	edges := dissolve(weld(dissolve(b.edges(b.enlarge(provinces)))))
	edges, err := b.pinch(b.dropSpecks(edges))
	if err != nil {
		return nil, err
	}
	shapes := assemble(chain(thin(edges, b.thinShore)), len(b.ids))
	for country, shape := range shapes {
		if len(shape) == 0 && !b.water[country] {
			err = errors.Join(err, fmt.Errorf("%s has no land", b.ids[country]))
		}
	}
	return shapes, err
}

func (p projection) designArea(ring orb.Ring) float64 {
	return math.Abs(planar.Area(orb.Ring(p.projectLine(ring))))
}

// dropSpecks sinks small islands, and fills small lakes and the hairline gaps
// between provinces with the country that has most of their shore.
func (b *board) dropSpecks(edges []edge) []edge {
	owner := ownersOf(edges)
	sunk := map[orb.Point]bool{}
	for _, coast := range chain(coasts(edges)) {
		ring := coast.ring
		if b.designArea(ring) >= smallestIsland {
			continue
		}
		shore, heir := map[int]float64{}, owner.right(ring[0], ring[1])
		for i := 1; i < len(ring); i++ {
			country := owner.right(ring[i-1], ring[i])
			if shore[country] += planar.Distance(ring[i-1], ring[i]); shore[country] > shore[heir] {
				heir = country
			}
		}
		if ring.Orientation() == orb.CW && len(shore) > 1 && b.designArea(ring) > tolerance {
			for _, p := range ring { // a shared island: its border must go too
				sunk[p] = true
			}
			continue
		}
		ring.Reverse()
		edges = appendRing(edges, ring, heir)
	}
	var kept []edge
	for _, l := range chain(dissolve(edges)) {
		if b.designArea(l.ring) >= smallestIsland || !slices.ContainsFunc(l.ring, func(p orb.Point) bool { return sunk[p] }) {
			kept = appendRing(kept, l.ring, l.country)
		}
	}
	return kept
}

// pinch shrinks to a point each border that the board does not list.
func (b *board) pinch(edges []edge) ([]edge, error) {
	owner := ownersOf(edges)
	contacts := map[pair]orb.MultiPoint{}
	for _, e := range edges {
		if other := owner.right(e.b, e.a); other != sea && !b.land[pairOf(e.country, other)] {
			contacts[pairOf(e.country, other)] = append(contacts[pairOf(e.country, other)], e.a)
		}
	}
	moved := map[orb.Point]orb.Point{}
	var faults []error
	for between, points := range contacts {
		box := points.Bound()
		if planar.Distance(b.project(box.Min), b.project(box.Max)) > longestContact {
			faults = append(faults, fmt.Errorf("%s and %s touch around %v, but no land border is listed between them",
				b.ids[between[0]], b.ids[between[1]], box.Center()))
		}
		for _, p := range points {
			moved[p] = box.Center()
		}
	}
	var pinched []edge
	for _, e := range edges {
		ends := orb.Ring{e.a, e.b}
		for i, p := range ends {
			if to, ok := moved[p]; ok {
				ends[i] = to
			}
		}
		pinched = appendRing(pinched, ends, e.country)
	}
	return dissolve(pinched), errors.Join(faults...)
}

// thin simplifies the edges one stretch at a time, from junction
// to junction, so that both sides of a border keep the same points.
func thin(edges []edge, simple func(orb.LineString) orb.LineString) []edge {
	linked := map[orb.Point][]orb.Point{}
	for _, e := range edges {
		for _, way := range []edge{e, e.reversed()} {
			if !slices.Contains(linked[way.a], way.b) {
				linked[way.a] = append(linked[way.a], way.b)
			}
		}
	}
	junction := func(p orb.Point) bool { return len(linked[p]) > 2 }
	var thinned []edge
	for _, l := range chain(edges) {
		first := slices.IndexFunc(l.ring, junction)
		if first < 0 {
			first = slices.Index(l.ring, slices.MinFunc(l.ring, comparePoints))
		}
		ring := slices.Concat(l.ring[first:], l.ring[1:first+1])
		for start, end := 0, 1; end < len(ring); end++ {
			if junction(ring[end]) || end == len(ring)-1 {
				thinned = appendRing(thinned, thinStretch(ring[start:end+1], simple), l.country)
				start = end
			}
		}
	}
	return dissolve(thinned)
}

func (b *board) thinShore(line orb.LineString) orb.LineString {
	return simplify.DouglasPeucker(cmp.Or(b.Tolerance, tolerance)).LineString(b.projectLine(line))
}

func thinStretch(stretch []orb.Point, simple func(orb.LineString) orb.LineString) orb.Ring {
	line, last := orb.LineString(slices.Clone(stretch)), len(stretch)-1
	order := comparePoints(stretch[0], stretch[last])
	backwards := order > 0 || order == 0 && comparePoints(stretch[1], stretch[last-1]) > 0
	if backwards {
		line.Reverse()
	}
	line = simple(line)
	if backwards {
		line.Reverse()
	}
	for i, p := range line {
		line[i] = rounded(p, 100)
	}
	return orb.Ring(line)
}

// assemble sorts loops into outlines and their holes. Projecting turned the y
// axis over, so outlines now run anticlockwise by the numbers, as GeoJSON asks.
func assemble(loops []loop, countries int) []orb.MultiPolygon {
	const crumb = 0.02 // what rounding leaves of a pinched-off spit
	shapes := make([]orb.MultiPolygon, countries)
	loops = slices.DeleteFunc(loops, func(l loop) bool { return math.Abs(planar.Area(l.ring)) < crumb })
	for _, l := range loops {
		if l.ring.Orientation() == orb.CCW {
			shapes[l.country] = append(shapes[l.country], orb.Polygon{l.ring})
		}
	}
	for _, l := range loops {
		if l.ring.Orientation() == orb.CCW {
			continue
		}
		inside := orb.LineString(l.ring[:2]).Bound().Center()
		for i, polygon := range shapes[l.country] {
			if planar.RingContains(polygon[0], inside) {
				shapes[l.country][i] = append(polygon, l.ring)
				break
			}
		}
	}
	return shapes
}
