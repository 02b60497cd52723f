package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fogleman/gg"
	"github.com/paulmach/orb"
)

// drawFences paints the lines that divide the sea onto a silhouette of the land.
func (b *board) drawFences(canvas *gg.Context, shapes []orb.MultiPolygon) error {
	shore, corners := shoreline(shapes)
	snaps := map[byte][]orb.Point{'~': shore, '!': corners}
	canvas.SetLineWidth(1.5)
	for _, fence := range b.Fences {
		var line []orb.Point
		for word := range strings.FieldsSeq(fence) {
			at, named := b.Junctions[word]
			if !named {
				if _, err := fmt.Sscanf(strings.TrimLeft(word, "~!"), "%g,%g", &at[0], &at[1]); err != nil {
					return fmt.Errorf("plan.toml: in the fence %q, %q is neither a junction nor a longitude and latitude", fence, word)
				}
			}
			if points := snaps[word[0]]; len(points) > 0 {
				end := closest(points, b.project(at))
				canvas.DrawCircle(end[0]*gridScale, end[1]*gridScale, 2) // so that no water seeps round it
				canvas.Fill()
				at = b.unproject(end)
			}
			if n := len(line); n > 0 && at[0] < line[n-1][0]-180 { // it crosses the seam
				at[0] += 360
			}
			line = append(line, at)
		}
		if len(line) < 2 {
			return fmt.Errorf("plan.toml: the fence %q needs two points", fence)
		}
		for _, turn := range []float64{0, -360} {
			turned := curved(line)
			for i := range turned {
				turned[i][0] += turn
			}
			for _, p := range b.projectLine(turned) {
				canvas.LineTo(p[0]*gridScale, p[1]*gridScale)
			}
			canvas.Stroke()
		}
	}
	return nil
}

// shoreline returns the points of all coasts, and those at which a border meets one.
func shoreline(shapes []orb.MultiPolygon) (shore, corners []orb.Point) {
	edges := edgesOf(shapes)
	owner, bordering := ownersOf(edges), map[orb.Point]bool{}
	for _, e := range edges {
		if owner.right(e.b, e.a) == sea {
			shore = append(shore, e.a)
		} else {
			bordering[e.a] = true
		}
	}
	return shore, slices.DeleteFunc(slices.Clone(shore), func(p orb.Point) bool { return !bordering[p] })
}

func edgesOf(shapes []orb.MultiPolygon) (edges []edge) {
	for country, shape := range shapes {
		for _, ring := range slices.Concat(shape...) {
			edges = appendRing(edges, ring, country)
		}
	}
	return edges
}
