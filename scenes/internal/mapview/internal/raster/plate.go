package raster

import (
	"image"
	"math"

	"github.com/paulmach/orb"
)

// Reach is how far, in units, a coast or border affects the picture. A plate
// needs that much margin around what is shown of it.
const Reach = 20

var (
	ink   = rgb{0x08, 0x11, 0x1C}
	white = rgb{0xFF, 0xFF, 0xFF}
)

type cell struct {
	owner  uint16 // territory + 1; 0 at sea, unless that is a zone
	cover  uint8  // by land
	line   uint8  // cover by a border's ink, or a sea zone's boundary
	shade  uint8
	colour [3]uint8 // of the land where it covers the whole pixel, else of the sea
}

// Plate is the map as one camera position sees it, before it is coloured.
type Plate struct {
	Frame Frame
	Box   image.Rectangle // starts at 0, 0

	world *World
	unit  float32 // pixels in a line of nominal width 1
	cells []cell
	edges field
	lanes []stroke
	bands map[int][]bandPixel
}

// Render fills the plate anew, reusing its memory. Lines are unit pixels wide
// for each pixel they have in the 1920x1080 design.
func (p *Plate) Render(w *World, size image.Point, frame Frame, unit float64) {
	p.world, p.Frame, p.Box, p.unit = w, frame, image.Rectangle{Max: size}, float32(unit)
	if cap(p.cells) > size.X*size.Y*5/4 { // the window has shrunk
		p.cells, p.edges = nil, field{}
	}
	p.cells, p.bands = sized(p.cells, size.X*size.Y), map[int][]bandPixel{}
	clear(p.cells)
	p.edges.reset(p.Box)
	p.drawGraticule()
	work := workspaces.Get().(*workspace)
	defer workspaces.Put(work)
	for t, shape := range w.Shapes {
		if shape.Sea {
			continue
		}
		p.eachStrip(shape, func(box image.Rectangle) { p.drawStrip(t, shape, &work.filler, box) })
		for _, r := range shape.rings {
			p.drawEdges(r)
		}
	}
	p.drawSeas(&work.filler)
	p.edges.spread()
	p.drawGround()
	p.layLanes()
}

// Probe returns the territory whose land fills the pixel at a map point, and how many
// pixels of the plate the point surely lies from an edge. It fails for a point that is off the plate.
func (p *Plate) Probe(at orb.Point) (t int, depth float64, ok bool) {
	at = p.Frame.Apply(at)
	x, y := int(math.Floor(at[0])), int(math.Floor(at[1]))
	if !image.Pt(x, y).In(p.Box) {
		return None, 0, false
	}
	i := y*p.Box.Max.X + x
	if t = None; p.cells[i].cover == 255 {
		t = int(p.cells[i].owner) - 1
	}
	// The distance is that of the pixel's centre, and the point may be nearer.
	dx, dy := at[0]-float64(x)-0.5, at[1]-float64(y)-0.5
	return t, max(0, float64(p.edges.distance[i])/perPixel-math.Sqrt(dx*dx+dy*dy)), true
}

// Extent returns the pixels that a territory's style and outline can change.
func (p *Plate) Extent(t int) image.Rectangle {
	return p.Frame.Box(p.world.Shapes[t].Bound).Inset(-int(outlineReach*p.unit) - 2).Intersect(p.Box)
}

// drawGraticule leaves its lines in the cells' shade, for drawGround to pick up.
func (p *Plate) drawGraticule() {
	for _, line := range p.world.graticule {
		for i := 1; i < len(line); i++ {
			near(p.Frame.Apply(line[i-1]), p.Frame.Apply(line[i]), 1, p.Box, func(x, y int, d float32) {
				c := &p.cells[y*p.Box.Max.X+x]
				c.shade = max(c.shade, level(255*(1-d)))
			})
		}
	}
}

// eachStrip divides a shape's box, because the rasteriser needs five bytes for each pixel.
func (p *Plate) eachStrip(shape Shape, draw func(image.Rectangle)) {
	const stripPixels = 64 << 10
	for rest := p.Frame.Box(shape.Bound).Intersect(p.Box); !rest.Empty(); {
		strip := rest
		strip.Max.Y = min(rest.Max.Y, rest.Min.Y+1+stripPixels/rest.Dx())
		rest.Min.Y = strip.Max.Y
		draw(strip)
	}
}

func (p *Plate) drawStrip(t int, shape Shape, f *filler, box image.Rectangle) {
	mask := f.fill(shape.rings, p.Frame, box)
	for y := range box.Dy() {
		row := p.cells[(box.Min.Y+y)*p.Box.Max.X+box.Min.X:]
		for x, cover := range mask.Pix[y*mask.Stride : (y+1)*mask.Stride] {
			if cover < 4 { // the rasteriser's rounding, not land
				continue
			}
			c := &row[x]
			if cover > c.cover {
				c.owner = uint16(t + 1)
			}
			if c.cover = uint8(min(255, int(c.cover)+int(cover))); c.cover > 250 {
				c.cover = 255
			}
		}
	}
}

func (p *Plate) drawEdges(r ring) {
	half := max(0.95*p.unit, min(0.7, 1.2*p.unit))
	r.trace(p.Frame, p.Box, func(a, b orb.Point, across side) {
		if across == twin {
			return
		}
		p.edges.line(a, b, float64(max(1.2, 2.6*p.unit)))
		if across == border {
			near(a, b, float64(half+0.5), p.Box, func(x, y int, d float32) {
				c := &p.cells[y*p.Box.Max.X+x]
				c.line = max(c.line, level(255*ramp(half+0.5-d)))
			})
		}
	})
}

// share returns a pixel's centre as shares of the map's size.
func (p *Plate) share(x, y int) (u, v float32) {
	at := p.Frame.Invert(orb.Point{float64(x) + 0.5, float64(y) + 0.5})
	return float32(at[0] / p.world.Size[0]), float32(at[1] / p.world.Size[1])
}

func (p *Plate) drawGround() {
	w, width := p.world, p.Box.Max.X
	shade := &w.shade[0]
	for i := range w.shade {
		if float64(w.shade[i].width) >= 0.9*w.Size[0]*p.Frame.Scale {
			shade = &w.shade[i]
		}
	}
	// A magnified relief is soft, and at full strength would look smeared.
	strength := 0.92 - 0.32*ramp(float32(w.Size[0]*p.Frame.Scale/float64(shade.width)-1))
	step := float32(1 / (p.Frame.Scale * w.Size[0]))
	drop := max(1, int(1.8*p.unit+0.5))
	eachRow(p.Box, func(y int) {
		left, v := p.share(0, y)
		above := max(0, y-drop) * width
		for x := range width {
			i, u := y*width+x, left+float32(x)*step
			c := &p.cells[i]
			if c.cover == 255 {
				w.colour.rgb(u, v).store(c.colour[:])
			} else {
				sea := p.sea(u, v, float32(c.shade)/255)
				if d := float32(p.edges.distance[i]) / perPixel / p.unit; d < Reach {
					sea = p.shore(sea, u, v, d, above+x)
				}
				if c.line > 0 && c.cover == 0 && w.zoned {
					sea = sea.mix(w.surf, 0.3*offshore(v)*float32(c.line)/255)
				}
				grain := dither[y&3][x&3]
				sea.plus(rgb{grain, grain, grain}).store(c.colour[:])
			}
			if c.cover > 0 {
				c.shade = level(flat + strength*(shade.at(u, v)-flat))
			}
		}
	})
}

// dither hides the steps of the sea's slow, dark gradient.
var dither = [4][4]float32{
	{-0.47, 0.03, -0.34, 0.16}, {0.28, -0.22, 0.41, -0.09},
	{-0.28, 0.22, -0.41, 0.09}, {0.47, -0.03, 0.34, -0.16},
}

// sea darkens away from the middle of the map and lightens towards land.
func (p *Plate) sea(u, v, graticule float32) rgb {
	dx, dy := (u-0.5)*1.37, (v-0.463)*1.135
	t := ramp(float32(math.Sqrt(float64(dx*dx + dy*dy))))
	t = t * t * (3 - 2*t)
	c := p.world.openSea.mix(p.world.deepSea, t)
	if graticule > 0 {
		c = c.mix(p.world.surf, graticule*0.06*ramp(3*(1-t))*min(1, p.unit+0.2))
	}
	if u > 0 && u < 1 && v > 0 && v < 1 {
		land := p.world.nearLand.grey(u, v) / 255
		c = c.mix(p.world.shallows, 0.56*land*(1-land)*(1-land)*ramp(40*min(u, v, 1-u, 1-v)))
	}
	return c
}

// shore adds what lies d units off a coast: a glow, two depth lines and the
// shadow of the cell above. The glow is weaker where land is all around.
func (p *Plate) shore(c rgb, u, v, d float32, above int) rgb {
	open := ramp(1.25 - 1.6*p.world.nearLand.grey(u, v)/255)
	fade := ramp(1 - d/13)
	c = c.mix(p.world.shallows, 0.42*fade*fade*open)
	contour := func(at float32) float32 { return ramp(1 - float32(math.Abs(float64(d-at)))*max(1, p.unit*0.8)) }
	c = c.mix(p.world.surf, (0.085*contour(7.5)+0.045*contour(16))*open)
	shadow := float32(1)
	if p.cells[above].cover < 128 {
		shadow = ramp(1 - float32(p.edges.distance[above])/perPixel/(3.2*p.unit))
	}
	return c.mix(p.world.deepSea, 0.72*shadow)
}
