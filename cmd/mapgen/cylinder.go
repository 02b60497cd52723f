package main

import (
	"math"
	"sync"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// seam is the meridian at both sides of a map that wraps. It lies opposite
// the lens over Europe, so the two sides match.
const seam = centreLon - 180

const designWidth, designHeight = 1920, 1080

// spot is a small lens, which enlarges what lies at its middle 1+Gain times.
// It must be far from the seam, and a gain over 2 folds the map.
type spot struct {
	At           orb.Point
	Gain, Radius float64 // the radius is in design pixels
}

// band widens the map around a meridian, or narrows it if its gain is negative. The rest makes up for that.
type band struct{ Lon, Gain, Radius float64 }

// cylinder is the projection of a map that wraps: upright meridians, under the lens over Europe and some bands and spots.
func cylinder(bands []band, spots []spot) projection {
	even := func(p orb.Point) orb.Point {
		u, v := p[0]-centreLon, (p[1]-centreLat)*stretch
		m := lens(math.Hypot(u, v))
		return orb.Point{designWidth / 2 * (1 + u*m/(180*lens(math.Hypot(180, v)))), centreY - v*m*pixelsPerDegree}
	}
	middles := make([]float64, len(bands))
	for i, b := range bands {
		middles[i] = even(orb.Point{b.Lon, 0})[0]
	}
	widened := func(x float64) float64 {
		out := x
		for i, b := range bands {
			out += b.Gain * b.Radius * math.SqrtPi / 2 * math.Erf((x-middles[i])/b.Radius)
		}
		return out
	}
	left, right := widened(0), widened(designWidth)
	plain := func(p orb.Point) orb.Point {
		p = even(p)
		return orb.Point{designWidth * (widened(p[0]) - left) / (right - left), p[1]}
	}
	centres := make([]orb.Point, len(spots))
	for i, s := range spots {
		centres[i] = plain(s.At)
	}
	forward := func(p orb.Point) orb.Point {
		p = plain(p)
		out := p
		for i, s := range spots {
			push := s.Gain * math.Exp(-planar.DistanceSquared(p, centres[i])/(s.Radius*s.Radius))
			out[0], out[1] = out[0]+(p[0]-centres[i][0])*push, out[1]+(p[1]-centres[i][1])*push
		}
		return out
	}
	return projection{forward, inverse(forward)}
}

// inverse undoes a projection inside the design, by blending a table of solved points.
func inverse(forward func(orb.Point) orb.Point) func(orb.Point) orb.Point {
	const step, columns, rows = 4, designWidth/4 + 2, designHeight/4 + 2
	table := sync.OnceValue(func() []orb.Point {
		points, guess := make([]orb.Point, columns*rows), orb.Point{seam, 90}
		for i := range points {
			if i >= columns {
				guess = points[i-columns]
			}
			guess = solve(forward, orb.Point{float64(i % columns * step), float64(i / columns * step)}, guess)
			points[i] = guess
		}
		return points
	})
	return func(p orb.Point) orb.Point {
		x, fx := math.Modf(p[0] / step)
		y, fy := math.Modf(p[1] / step)
		near := table()[int(y)*columns+int(x):]
		return along(along(near[0], near[1], fx), along(near[columns], near[columns+1], fx), fy)
	}
}

// solve is Newton's method, from a guess nearby.
func solve(f func(orb.Point) orb.Point, want, guess orb.Point) orb.Point {
	const h = 1e-4
	for range 4 {
		at, east, north := f(guess), f(orb.Point{guess[0] + h, guess[1]}), f(orb.Point{guess[0], guess[1] + h})
		a, b, c, d := east[0]-at[0], north[0]-at[0], east[1]-at[1], north[1]-at[1]
		dx, dy, k := want[0]-at[0], want[1]-at[1], h/(a*d-b*c)
		guess = orb.Point{guess[0] + k*(d*dx-b*dy), guess[1] + k*(a*dy-c*dx)}
	}
	return guess
}

func along(a, b orb.Point, t float64) orb.Point {
	return orb.Point{a[0] + (b[0]-a[0])*t, a[1] + (b[1]-a[1])*t}
}
