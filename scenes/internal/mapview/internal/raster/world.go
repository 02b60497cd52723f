// Package raster paints a map on the processor. A World holds the vectors; a
// Plate holds, for one camera position, everything about each pixel that does
// not depend on the game; Paint colours any box of a plate. Recolouring
// therefore never touches geometry, and nothing here needs a display.
package raster

import (
	"image"
	"math"
	"slices"

	"coldfront/game/mapfile"
	"coldfront/game/paint/theme"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"github.com/paulmach/orb/simplify"
)

// None stands for no territory.
const None = -1

// Frame places map coordinates on pixels.
type Frame struct{ Scale, X, Y float64 }

// Apply returns the pixel position of a map point.
func (f Frame) Apply(p orb.Point) orb.Point {
	return orb.Point{p[0]*f.Scale + f.X, p[1]*f.Scale + f.Y}
}

// Invert returns the map point at a pixel position.
func (f Frame) Invert(p orb.Point) orb.Point {
	return orb.Point{(p[0] - f.X) / f.Scale, (p[1] - f.Y) / f.Scale}
}

// Box returns the pixels that a part of the map touches.
func (f Frame) Box(b orb.Bound) image.Rectangle {
	return pixels(orb.Bound{Min: f.Apply(b.Min), Max: f.Apply(b.Max)})
}

func pixels(b orb.Bound) image.Rectangle {
	return image.Rect(int(math.Floor(b.Min[0])), int(math.Floor(b.Min[1])), int(math.Ceil(b.Max[0])), int(math.Ceil(b.Max[1])))
}

// side says what lies across an edge.
type side uint8

const (
	coast  side = iota
	border      // a neighbour
	twin        // a neighbour that has the same edge as its border
	rim         // nothing: it is a sea zone's, along the edge of the map
)

type ring struct {
	points orb.Ring
	sides  []side // of the edge that starts at each point
	bound  orb.Bound
	minor  bool // a lake or islet too small to outline
}

// Shape is the land of one territory, or the water of a sea zone.
type Shape struct {
	Bound    orb.Bound
	Mainland orb.Polygon // the part with the largest area
	Sea      bool
	small    bool // enough to be picked from the water around it
	rings    []ring
}

// World is a map ready to be rendered. It never changes, so goroutines may share it.
type World struct {
	Size      orb.Point
	Shapes    []Shape
	zoned     bool // some shapes are sea
	lanes     []mapfile.Lane
	tethers   [][2]orb.Point
	graticule orb.MultiLineString
	shade     []shading // each half the size of the one before
	colour    layer
	nearLand  layer // the share of land around each point

	openSea, deepSea, shallows, surf, laneColour rgb
}

// Wear sets the colours of the sea, before anything is rendered.
func (w *World) Wear(t *theme.Theme) {
	w.openSea, w.deepSea, w.shallows = from(t.Map.Ocean.RGBA), from(t.Map.DeepOcean.RGBA), from(t.Map.Shallows.RGBA)
	w.surf, w.laneColour = from(t.Map.Surf.RGBA), from(t.Map.Lanes.RGBA)
}

// NewWorld prepares m, which it takes over.
func NewWorld(m *mapfile.Map) *World {
	w := &World{Size: m.Layout.Size, lanes: m.Layout.Lanes, graticule: m.Graticule}
	for t, polygons := range m.Shapes {
		shape := newShape(polygons)
		shape.Sea, shape.small = t < len(m.Seas) && m.Seas[t], planar.Area(shape.Mainland) < w.Size[0]*w.Size[1]/8000
		w.Shapes, w.zoned = append(w.Shapes, shape), w.zoned || shape.Sea
	}
	w.Wear(theme.BuiltIn())
	w.findBorders(false)
	w.findBorders(true)
	w.markRim()
	w.shade = shadings(m.Shade)
	w.colour = colourLayer(m.Colour)
	w.nearLand = w.blurredLand()
	return w
}

func newShape(polygons orb.MultiPolygon) Shape {
	s := Shape{Bound: polygons.Bound()}
	largest := -1.0
	for _, polygon := range polygons {
		for i, points := range polygon {
			// The rasteriser cuts a hole only where it winds against its outline.
			if (points.Orientation() == orb.CCW) != (i == 0) {
				points.Reverse()
			}
			s.rings = append(s.rings, ring{points: points, sides: make([]side, len(points)-1), bound: points.Bound()})
		}
		if area := planar.Area(polygon); area > largest {
			largest, s.Mainland = area, polygon
		}
	}
	for i, r := range s.rings {
		s.rings[i].minor = math.Abs(planar.Area(r.points)) < 0.03*largest
	}
	return s
}

// findBorders pairs each edge with the one that runs the other way between the same points,
// among the seas or among the land.
func (w *World) findBorders(sea bool) {
	shapes := slices.DeleteFunc(slices.Clone(w.Shapes), func(s Shape) bool { return s.Sea != sea })
	type edge [4]uint32                                                        // hashes several times faster than floats do
	bits := func(v float64) uint32 { return math.Float32bits(float32(v) + 0) } // the sum turns -0 into 0
	key := func(a, b orb.Point) edge { return edge{bits(a[0]), bits(a[1]), bits(b[0]), bits(b[1])} }
	count := 0
	for _, shape := range shapes {
		for _, r := range shape.rings {
			count += len(r.sides)
		}
	}
	seen := make(map[edge]*side, count)
	for _, shape := range shapes {
		for _, r := range shape.rings {
			for i := range r.sides {
				if other := seen[key(r.points[i+1], r.points[i])]; other != nil {
					*other, r.sides[i] = border, twin
				} else {
					seen[key(r.points[i], r.points[i+1])] = &r.sides[i]
				}
			}
		}
	}
}

// At returns the territory that holds p, else the nearest within slack, else None.
// Land lies over a sea zone, and only small islands reach out into one, twice as far.
func (w *World) At(p orb.Point, slack float64) int {
	zone := None
	for t, shape := range w.Shapes {
		inside := false
		for _, r := range shape.rings {
			inside = inside != (r.bound.Contains(p) && planar.RingContains(r.points, p))
		}
		if inside && !shape.Sea {
			return t
		}
		if inside {
			zone = t
		}
	}
	if zone != None {
		slack *= 2
	}
	nearest, least := zone, slack*slack
	for t, shape := range w.Shapes {
		if shape.Sea || zone != None && !shape.small {
			continue
		}
		for _, r := range shape.rings {
			if !r.bound.Pad(slack).Contains(p) {
				continue
			}
			for i := range r.sides {
				if d := planar.DistanceFromSegmentSquared(r.points[i], r.points[i+1], p); d < least {
					nearest, least = t, d
				}
			}
		}
	}
	return nearest
}

// Heart returns a point deep inside the mainland, which the centroid of a
// crescent is not.
func (s Shape) Heart() orb.Point {
	const steps = 24
	b := s.Mainland.Bound()
	centre := b.Center()
	rough := simplify.DouglasPeucker(min(b.Max[0]-b.Min[0], b.Max[1]-b.Min[1]) / 60).Polygon(s.Mainland.Clone())
	best, most := s.Mainland[0][0], math.Inf(-1)
	for i := range (steps - 1) * (steps - 1) {
		p := orb.Point{
			b.Min[0] + (b.Max[0]-b.Min[0])*float64(1+i%(steps-1))/steps,
			b.Min[1] + (b.Max[1]-b.Min[1])*float64(1+i/(steps-1))/steps,
		}
		if !planar.PolygonContains(rough, p) {
			continue
		}
		if depth := planar.DistanceFrom(rough, p) - 0.05*planar.Distance(p, centre); depth > most {
			best, most = p, depth
		}
	}
	return best
}

// trace visits the ring's edges, in pixels, if it comes near box. It joins those
// shorter than a pixel, which are most of them when the whole map is in view.
func (r ring) trace(f Frame, box image.Rectangle, visit func(a, b orb.Point, across side)) {
	if !f.Box(r.bound).Inset(-2).Overlaps(box) {
		return
	}
	from := f.Apply(r.points[0])
	for i, across := range r.sides {
		to := f.Apply(r.points[i+1])
		if i+1 == len(r.sides) || r.sides[i+1] != across || planar.DistanceSquared(from, to) >= 1 {
			visit(from, to, across)
			from = to
		}
	}
}
