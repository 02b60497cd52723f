package main

import (
	"math"

	"github.com/paulmach/orb"
)

// The projection is a smooth lens over Europe, which has the smallest countries.
const (
	centreLon, centreLat = 11, 48
	centreX, centreY     = 966, 366
	pixelsPerDegree      = 5.62
	stretch              = 1.12 // of latitude
	taper                = 0.45 // how far the meridians lean towards the poles
	lensGain, lensRadius = 1.5, 25
)

func lens(radius float64) float64 { return 1 + lensGain/(1+radius*radius/(lensRadius*lensRadius)) }

func narrowing(lat float64) float64 { return math.Cos(taper * lat * math.Pi / 180) }

// projection turns longitude and latitude into 1920x1080 design coordinates, and back.
type projection struct{ project, unproject func(orb.Point) orb.Point }

// leaning is the projection of a map that does not wrap.
var leaning = projection{project, unproject}

func project(p orb.Point) orb.Point {
	u, v := (p[0]-centreLon)*narrowing(p[1]), (p[1]-centreLat)*stretch
	m := pixelsPerDegree * lens(math.Hypot(u, v))
	return orb.Point{centreX + u*m, centreY - v*m}
}

func unproject(p orb.Point) orb.Point {
	u, v := (p[0]-centreX)/pixelsPerDegree, (centreY-p[1])/pixelsPerDegree
	// radius*lens(radius) only rises, so halving finds the radius.
	seen := math.Hypot(u, v)
	low, high := seen/(1+lensGain), seen
	for range 24 {
		if middle := (low + high) / 2; middle*lens(middle) < seen {
			low = middle
		} else {
			high = middle
		}
	}
	lat := centreLat + v/lens(low)/stretch
	return orb.Point{centreLon + u/lens(low)/narrowing(lat), lat}
}

// projectLine first splits long edges, which bend. It splits them the same
// way from either end, so that neighbours keep identical points.
func (p projection) projectLine(line []orb.Point) []orb.Point {
	const longest = 0.5 // degrees
	out := []orb.Point{p.project(line[0])}
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		pieces := math.Ceil(math.Hypot(b[0]-a[0], b[1]-a[1]) / longest)
		for k := 1.0; k < pieces; k++ {
			// The conversions forbid fused multiply-add, which is not symmetric.
			mix := func(a, b float64) float64 { return (float64(a*(pieces-k)) + float64(b*k)) / pieces }
			out = append(out, p.project(orb.Point{mix(a[0], b[0]), mix(a[1], b[1])}))
		}
		out = append(out, p.project(b))
	}
	return out
}

func rounded(p orb.Point, steps float64) orb.Point {
	return orb.Point{math.Round(p[0]*steps) / steps, math.Round(p[1]*steps) / steps}
}
