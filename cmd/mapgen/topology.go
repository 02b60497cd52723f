package main

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// sea is the owner of whatever is not a country.
const sea = -1

// edge has its country on its right.
type edge struct {
	a, b    orb.Point
	country int
}

func (e edge) reversed() edge { return edge{e.b, e.a, e.country} }

func comparePoints(a, b orb.Point) int {
	return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1]))
}

func appendRing(edges []edge, ring orb.Ring, country int) []edge {
	for i := 1; i < len(ring); i++ {
		if ring[i-1] != ring[i] {
			edges = append(edges, edge{ring[i-1], ring[i], country})
		}
	}
	return edges
}

// dissolve removes the edges that have the same country on both sides.
func dissolve(edges []edge) []edge {
	count := make(map[edge]int, len(edges))
	for _, e := range edges {
		if count[e.reversed()] > 0 {
			count[e.reversed()]--
		} else {
			count[e]++
		}
	}
	var left []edge
	for _, e := range edges {
		if count[e] > 0 {
			count[e]--
			left = append(left, e)
		}
	}
	return left
}

// coasts returns the edges that no other country shares, as if one country had them all.
func coasts(edges []edge) []edge {
	all := slices.Clone(edges)
	for i := range all {
		all[i].country = 0
	}
	return dissolve(all)
}

// weld splits each coast edge at the points of other coast edges that lie on
// it. The source has such places where only one of two neighbours has a point.
func weld(edges []edge) []edge {
	const tolerance, cellSize = 2e-4, 0.25 // degrees
	cellOf := func(v float64) int { return int(math.Floor(v / cellSize)) }
	grid, open := map[[2]int][]orb.Point{}, map[edge]bool{}
	for _, e := range coasts(edges) {
		cell := [2]int{cellOf(e.a[0]), cellOf(e.a[1])}
		grid[cell], open[e] = append(grid[cell], e.a), true
	}
	var welded []edge
	for _, e := range edges {
		line := orb.Ring{e.a, e.b}
		box := line.Bound().Pad(tolerance)
		for x := cellOf(box.Min[0]); x <= cellOf(box.Max[0]) && open[edge{a: e.a, b: e.b}]; x++ {
			for y := cellOf(box.Min[1]); y <= cellOf(box.Max[1]); y++ {
				for _, p := range grid[[2]int{x, y}] {
					if box.Contains(p) && planar.DistanceFromSegment(e.a, e.b, p) < tolerance &&
						min(planar.Distance(p, e.a), planar.Distance(p, e.b)) > tolerance {
						line = append(line, p)
					}
				}
			}
		}
		slices.SortFunc(line, func(p, q orb.Point) int { return cmp.Compare(planar.Distance(e.a, p), planar.Distance(e.a, q)) })
		welded = appendRing(welded, line, e.country)
	}
	return welded
}

// loop is a closed ring of one country's edges.
type loop struct {
	ring    orb.Ring
	country int
}

// chain joins edges into rings that never pass a point twice.
func chain(edges []edge) []loop {
	type start struct {
		at      orb.Point
		country int
	}
	onward := make(map[start][]orb.Point, len(edges))
	for _, e := range edges {
		onward[start{e.a, e.country}] = append(onward[start{e.a, e.country}], e.b)
	}
	var loops []loop
	for _, e := range edges {
		if len(onward[start{e.a, e.country}]) == 0 {
			continue
		}
		path, passed := orb.Ring{e.a}, map[orb.Point]int{e.a: 0}
		for here := (start{e.a, e.country}); len(onward[here]) > 0; {
			choices := onward[here]
			onward[here] = choices[1:]
			here.at = choices[0]
			i, again := passed[here.at]
			if !again {
				passed[here.at], path = len(path), append(path, here.at)
				continue
			}
			loops = append(loops, loop{append(slices.Clone(path[i:]), here.at), e.country})
			for _, p := range path[i+1:] {
				delete(passed, p)
			}
			path = path[:i+1]
		}
	}
	return loops
}

// owners finds the country on the right of an edge.
type owners map[[2]orb.Point]int

func ownersOf(edges []edge) owners {
	o := make(owners, len(edges))
	for _, e := range edges {
		o[[2]orb.Point{e.a, e.b}] = e.country
	}
	return o
}

func (o owners) right(a, b orb.Point) int {
	if country, ok := o[[2]orb.Point{a, b}]; ok {
		return country
	}
	return sea
}
