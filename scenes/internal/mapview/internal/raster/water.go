package raster

import (
	"image"
	"math"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// A sea zone's shape may reach under the land. It owns only the cells that no
// land covers, and its outline shows only there.

// drawSeas follows the land.
func (p *Plate) drawSeas(f *filler) {
	half := max(0.45, 0.6*p.unit)
	for t, shape := range p.world.Shapes {
		if !shape.Sea {
			continue
		}
		p.eachStrip(shape, func(box image.Rectangle) { p.floodStrip(t, f.fill(shape.rings, p.Frame, box)) })
		for _, r := range shape.rings {
			r.trace(p.Frame, p.Box, func(a, b orb.Point, across side) {
				if across != twin && across != rim {
					near(a, b, float64(half+0.5), p.Box, func(x, y int, d float32) {
						if c := &p.cells[y*p.Box.Max.X+x]; c.cover == 0 {
							c.line = max(c.line, level(255*ramp(half+0.5-d)))
						}
					})
				}
			})
		}
	}
}

func (p *Plate) floodStrip(t int, mask *image.Alpha) {
	for y := range mask.Rect.Dy() {
		row := p.cells[(mask.Rect.Min.Y+y)*p.Box.Max.X+mask.Rect.Min.X:]
		for x, cover := range mask.Pix[y*mask.Stride : (y+1)*mask.Stride] {
			if c := &row[x]; cover > 100 && c.cover == 0 {
				c.owner = uint16(t + 1)
			}
		}
	}
}

// offshore fades to 0 at the map's top and bottom, where the zones end in no line.
func offshore(v float32) float32 { return ramp(22 * min(v, 1-v)) }

// colour is that of a cell that has an owner.
func (p *Plate) colour(x, y int, at *cell, s *Style) rgb {
	if at.cover == 0 {
		return p.water(x, y, at, s)
	}
	return p.land(x, y, at, s)
}

func (p *Plate) water(x, y int, at *cell, s *Style) rgb {
	c := load(at.colour[:])
	if s.Muted && s.Lift == 0 && s.Target.A == 0 && s.Fallout == 0 {
		return c
	}
	_, v := p.share(x, y)
	fade := offshore(v)
	if !s.Muted {
		c = c.mix(from(s.Colour), 0.13*fade)
	}
	if s.Fallout > 0 {
		c = c.mix(p.hazard(x, y, c), 0.5*s.Fallout*fade)
	}
	if s.Target.A > 0 {
		c = c.mix(from(s.Target), (0.05+0.09*p.stripes(x, y, 9, 0.35))*fade)
	}
	return c.mix(p.world.surf, 0.45*float32(math.Sqrt(float64(s.Lift)))*fade)
}

// seaward turns the distances from a sea zone's shape into those from what shows of its edge:
// its boundaries on the water, and its coasts.
func (p *Plate) seaward(t int, f *field) {
	// A coast gets the glow but not the line, which belongs to the land.
	line, shore := uint16(2.4*p.unit*perPixel), uint16(1.3*p.unit*perPixel)
	owns := func(i int) bool { return i >= 0 && i < len(p.cells) && int(p.cells[i].owner) == t+1 }
	for y := f.box.Min.Y; y < f.box.Max.Y; y++ {
		row := f.distance[(y-f.box.Min.Y)*f.box.Dx():][:f.box.Dx()]
		for x, d := range row {
			switch i := y*p.Box.Max.X + f.box.Min.X + x; {
			case owns(i), p.cells[i].cover > 0 && p.cells[i].cover < 255 && (owns(i-1) || owns(i+1) || owns(i-p.Box.Max.X) || owns(i+p.Box.Max.X)):
				row[x] = min(d, min(p.edges.distance[i], far-shore)+shore)
			case p.cells[i].cover > 0 || d > line:
				row[x] = far
			}
		}
	}
}

// markRim finds the edges of sea zones that lie along the map's own.
func (w *World) markRim() {
	for _, shape := range w.Shapes {
		for _, r := range shape.rings {
			for i := 0; shape.Sea && i < len(r.sides); i++ {
				a, b := r.points[i], r.points[i+1]
				for axis, size := range w.Size {
					if max(a[axis], b[axis]) < 0.5 || min(a[axis], b[axis]) > size-0.5 {
						r.sides[i] = rim
					}
				}
			}
		}
	}
}

// Tether ties a badge that stands in a sea zone to its territory's nearest coast, before anything is rendered.
func (w *World) Tether(t int, badge orb.Point) {
	if !w.zoned || w.Shapes[t].Sea || w.At(badge, 0) == t {
		return
	}
	coast := w.Shapes[t].Mainland[0][0]
	for _, r := range w.Shapes[t].rings {
		for _, p := range r.points {
			if planar.DistanceSquared(p, badge) < planar.DistanceSquared(coast, badge) {
				coast = p
			}
		}
	}
	w.tethers = append(w.tethers, [2]orb.Point{badge, coast})
}

// layCanal draws a channel of water with a lock gate across each end.
func (p *Plate) layCanal(a, b orb.Point) {
	sin, cos := math.Sincos(math.Atan2(b[1]-a[1], b[0]-a[0]))
	dx, dy := -sin*float64(3.4*p.unit), cos*float64(3.4*p.unit)
	gate := func(at orb.Point) [2]orb.Point {
		return [2]orb.Point{{at[0] - dx, at[1] - dy}, {at[0] + dx, at[1] + dy}}
	}
	lines := [...][2]orb.Point{{a, b}, gate(a), gate(b)}
	for _, line := range lines {
		p.lay(stroke{line[0], line[1], 2.3 * p.unit, ink, 0.9})
	}
	for _, line := range lines {
		p.lay(stroke{line[0], line[1], 1.05 * p.unit, p.world.laneColour, 0.85})
	}
}
