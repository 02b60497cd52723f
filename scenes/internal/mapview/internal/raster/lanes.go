package raster

import (
	"image"

	"coldfront/game/mapfile"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// stroke is a line with round ends, in pixels.
type stroke struct {
	a, b    orb.Point
	radius  float32
	colour  rgb
	opacity float32
}

func (s stroke) paint(out *image.RGBA) {
	near(s.a, s.b, float64(s.radius+0.5), out.Rect, func(x, y int, d float32) {
		blend(out, x, y, s.colour, s.opacity*ramp(s.radius+0.5-d))
	})
}

// Curve is a parabola from A to B that passes through Via half way.
type Curve struct{ A, Via, B orb.Point }

// At returns the point at t, from 0 to 1.
func (c Curve) At(t float64) orb.Point {
	a, via, b := (1-t)*(1-2*t), 4*t*(1-t), t*(2*t-1)
	return orb.Point{a*c.A[0] + via*c.Via[0] + b*c.B[0], a*c.A[1] + via*c.Via[1] + b*c.B[1]}
}

// Between returns the point at t on the straight line from a to b.
func Between(a, b orb.Point, t float64) orb.Point {
	return orb.Point{a[0] + (b[0]-a[0])*t, a[1] + (b[1]-a[1])*t}
}

// Exits returns where a wrapping lane meets the sides of the map: beside its
// first point, and beside its last.
func (w *World) Exits(lane mapfile.Lane) [2]orb.Point {
	margin := w.Size[0] / 280
	a, b := lane.Route[0], lane.Route[1]
	if a[0] < b[0] {
		return [2]orb.Point{{margin, a[1]}, {w.Size[0] - margin, b[1]}}
	}
	return [2]orb.Point{{w.Size[0] - margin, a[1]}, {margin, b[1]}}
}

func (p *Plate) layLanes() {
	p.lanes = p.lanes[:0]
	for _, tether := range p.world.tethers {
		p.lay(stroke{p.Frame.Apply(tether[0]), p.Frame.Apply(tether[1]), 0.6 * p.unit, p.world.laneColour, 0.6})
	}
	for _, lane := range p.world.lanes {
		ends := [2]orb.Point{p.Frame.Apply(lane.Route[0]), p.Frame.Apply(lane.Route[len(lane.Route)-1])}
		switch {
		case lane.Canal:
			p.layCanal(ends[0], ends[1])
			continue
		case lane.Wrap:
			for i, exit := range p.world.Exits(lane) {
				p.layExit(ends[i], p.Frame.Apply(exit))
			}
		case len(lane.Route) == 3:
			p.layDashes(Curve{ends[0], p.Frame.Apply(lane.Route[1]), ends[1]})
		default:
			p.layDashes(Curve{ends[0], Between(ends[0], ends[1], 0.5), ends[1]})
		}
		for _, end := range ends {
			p.lay(stroke{end, end, 4.2 * p.unit, ink, 0.85})
			p.lay(stroke{end, end, 2.9 * p.unit, p.world.laneColour, 1})
		}
	}
}

func (p *Plate) layDashes(c Curve) {
	length := planar.Distance(c.A, c.Via) + planar.Distance(c.Via, c.B)
	dashes := max(1, int(length/float64(10.5*p.unit)+0.5))
	for i := range dashes {
		a, b := c.At((float64(i)+0.3)/float64(dashes)), c.At((float64(i)+0.7)/float64(dashes))
		p.lay(stroke{a, b, 0.8 * p.unit, p.world.laneColour, 0.85})
	}
}

func (p *Plate) layExit(coast, tip orb.Point) {
	p.layDashes(Curve{coast, Between(coast, tip, 0.5), tip})
	barb := float64(7 * p.unit)
	if tip[0] > coast[0] {
		barb = -barb
	}
	for _, slope := range []float64{-0.75, 0.75} {
		p.lay(stroke{tip, orb.Point{tip[0] + barb, tip[1] + slope*barb}, 0.9 * p.unit, p.world.laneColour, 0.9})
	}
}

func (p *Plate) lay(s stroke) {
	if pixels(orb.Bound{Min: s.a, Max: s.a}.Extend(s.b).Pad(float64(s.radius) + 1)).Overlaps(p.Box) {
		p.lanes = append(p.lanes, s)
	}
}
