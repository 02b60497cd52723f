package raster

import (
	"image"
	"image/color"
	"math"
	"slices"

	"coldfront/engine"

	"github.com/paulmach/orb"
)

// outlineReach is how far, in units, an outline's glow spreads.
const outlineReach = 9

// Style is how one territory's land is coloured. The amounts run from 0 to 1.
type Style struct {
	Colour  color.RGBA
	Muted   bool    // greyer, and without a rim
	Fallout float32 // hazard stripes
	Frost   float32
	Wet     float32
	Ice     float32
	Season  engine.Season
	Lift    float32    // towards white
	Target  color.RGBA // hatches it, unless zero
}

// Outline is a glowing line around a territory.
type Outline struct {
	Territory int
	Colour    color.RGBA
	Width     float32 // in units
	Glow      float32 // its opacity beside the line
	Casing    float32 // the opacity of an ink edge, which sets it off from land of its own colour
}

// Look is everything about the picture that the game decides.
type Look struct {
	Styles   []Style   // by territory
	Outlines []Outline // bottom first
	Sweeps   []Sweep
}

// Paint colours a box of the plate. It reuses old's memory if there is enough.
func (p *Plate) Paint(box image.Rectangle, look Look, old []uint8) *image.RGBA {
	out := &image.RGBA{Pix: sized(old, 4*box.Dx()*box.Dy()), Stride: 4 * box.Dx(), Rect: box}
	eachRow(box, func(y int) {
		row := out.Pix[out.PixOffset(box.Min.X, y):]
		for x := box.Min.X; x < box.Max.X; x, row = x+1, row[4:] {
			c := &p.cells[y*p.Box.Max.X+x]
			row[3], row[2], row[1], row[0] = 255, c.colour[2], c.colour[1], c.colour[0]
			if c.owner != 0 {
				p.colour(x, y, c, &look.Styles[c.owner-1]).store(row)
			}
		}
	})
	for _, sweep := range look.Sweeps {
		p.paintSweep(out, sweep, &look.Styles[sweep.Territory])
	}
	for _, outline := range look.Outlines {
		if p.Extent(outline.Territory).Overlaps(box) {
			p.paintOutline(out, outline)
		}
	}
	for _, s := range p.lanes {
		s.paint(out)
	}
	return out
}

func (p *Plate) land(x, y int, at *cell, s *Style) rgb {
	natural, owner := load(at.colour[:]), from(s.Colour)
	if at.cover < 255 {
		natural = p.world.colour.rgb(p.share(x, y))
	}
	var c rgb
	if s.Muted {
		c = dress(s.Season, natural, 0.7).plus(owner).times(0.305)
	} else { // an owner's hue must hold all year
		c = dress(s.Season, natural, 0.4).times(0.235).plus(owner.times(0.46))
	}
	if s.Fallout > 0 {
		c = c.mix(p.hazard(x, y, c), s.Fallout)
	}
	c = c.times(float32(at.shade) / flat)
	if s.Season == engine.Winter {
		c = c.mix(snow, 0.3*drifts(at.shade))
	}
	if s.Frost > 0 {
		c = c.mix(snow, 0.12*s.Frost)
	}
	if s.Wet > 0 {
		c = c.mix(rgb{0x14, 0x24, 0x36}, 0.18*s.Wet)
	}
	if depth := float32(p.edges.distance[y*p.Box.Max.X+x]) / perPixel; depth < 13*p.unit {
		fade, rim := 1-depth/(13*p.unit), ramp(2.3*p.unit+0.5-depth)
		if s.Muted {
			c = c.mix(rgb{0x96, 0x9B, 0x96}, 0.2*rim)
		} else {
			c = c.mix(owner, 0.55*fade*fade).mix(owner.mix(white, 0.14), 0.7*rim)
		}
	}
	if s.Ice > 0 {
		c = c.mix(rgb{0x8F, 0xB2, 0xD2}.mix(snow, drifts(at.shade)), s.Ice)
	}
	if s.Target.A > 0 {
		c = c.mix(from(s.Target), 0.1+0.3*p.stripes(x, y, 9, 0.35))
	}
	if s.Lift > 0 {
		c = c.mix(white, s.Lift)
	}
	if at.line > 0 {
		c = c.mix(ink, float32(at.line)/255)
	}
	if at.cover < 255 {
		c = load(at.colour[:]).mix(c, float32(at.cover)/255)
	}
	return c
}

// stripes is 1 on slanting lines that take a share of every period, and 0 between
// them. They are fixed to the map, so they hold still when it is panned.
func (p *Plate) stripes(x, y int, period, share float64) float32 {
	period *= float64(p.unit)
	phase := (float64(x+y) - p.Frame.X - p.Frame.Y) / period
	return ramp(float32((math.Abs(phase-math.Floor(phase)-0.5)-(1-share)/2)*period*0.7) + 0.5)
}

// hazard lays hazard stripes over c.
func (p *Plate) hazard(x, y int, c rgb) rgb {
	dark := c.mix(rgb{0x1B, 0x24, 0x10}, 0.8)
	return dark.mix(rgb{0xB6, 0xF2, 0x3A}, 0.08+0.27*p.stripes(x, y, 14, 0.5))
}

type bandPixel struct{ x, y, distance uint16 }

// band lists the pixels near a territory's edge. It is kept, since a
// territory that is outlined gets repainted whenever a neighbour is.
func (p *Plate) band(t int) []bandPixel {
	if band, ok := p.bands[t]; ok {
		return band
	}
	work := workspaces.Get().(*workspace)
	defer workspaces.Put(work)
	f := &work.field
	f.reset(p.Extent(t))
	shape := p.world.Shapes[t]
	for _, r := range shape.rings {
		if !r.minor || shape.Sea {
			r.trace(p.Frame, f.box, func(a, b orb.Point, across side) {
				if across != rim {
					f.line(a, b, float64(2.1*p.unit+0.6))
				}
			})
		}
	}
	if f.spread(); shape.Sea {
		p.seaward(t, f)
	}
	band := work.band[:0]
	reach := uint16(outlineReach * p.unit * perPixel)
	for i, d := range f.distance {
		if d < reach {
			band = append(band, bandPixel{uint16(f.box.Min.X + i%f.box.Dx()), uint16(f.box.Min.Y + i/f.box.Dx()), d})
		}
	}
	work.band, p.bands[t] = band, slices.Clone(band)
	return p.bands[t]
}

func (p *Plate) paintOutline(out *image.RGBA, o Outline) {
	colour, half := from(o.Colour), o.Width*p.unit/2
	sea := p.world.Shapes[o.Territory].Sea
	if sea { // its long lines would outshine the land
		half, o.Casing = 0.6*half, 0
	}
	for _, b := range p.band(o.Territory) {
		if x, y := int(b.x), int(b.y); image.Pt(x, y).In(out.Rect) {
			d := float32(b.distance) / perPixel
			fade := 1 - d/(outlineReach*p.unit)
			glow, line := o.Glow*fade*fade*fade, ramp(half+0.5-d)
			if sea {
				_, v := p.share(x, y)
				glow, line = glow*offshore(v), line*offshore(v)
			}
			blend(out, x, y, colour, glow)
			if casing := o.Casing * ramp(half+0.9*p.unit+0.5-d); casing+line > 0 {
				blend(out, x, y, ink, casing)
				blend(out, x, y, colour, line)
			}
		}
	}
}

func blend(out *image.RGBA, x, y int, c rgb, opacity float32) {
	pixel := out.Pix[out.PixOffset(x, y):]
	load(pixel).mix(c, opacity).store(pixel)
}
