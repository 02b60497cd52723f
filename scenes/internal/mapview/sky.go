package mapview

import (
	"image"
	"math"
	"slices"
	"sync"

	"coldfront/game/paint"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/paulmach/orb"
	"golang.org/x/image/draw"
)

const (
	turnTicks = 80 // that one weather takes to give way to another
	tintSteps = 4  // in which the land follows, as each repaints it

	cloudSide  = 64  // samples across the clouds' picture
	cloudSpan  = 380 // units across it
	shadeCell  = 20  // units between the points at which the shadow is worked out
	deepShadow = 0.38
)

// sky is how much of each Weather a territory has, from 0 to 1.
type sky [Snow + 1]float64

func (s sky) tint(w Weather) float32 { return float32(math.Round(s[w]*tintSteps) / tintSteps) }

func (s sky) overcast() float64 { return s[Rain] + 0.6*s[Snow] }

// turnSkies moves each sky up to a step towards its territory's weather. It reports whether a tint changed.
func (v *View) turnSkies(step float64) (tinted bool) {
	v.turning = false
	for t := range v.skies {
		was, now := v.skies[t], &v.skies[t]
		for _, w := range [...]Weather{Rain, Snow} {
			if v.territories[t].Weather == w {
				now[w] = min(1, now[w]+step)
			} else {
				now[w] = max(0, now[w]-step)
			}
			v.turning = v.turning || now[w] > 0 && now[w] < 1
			tinted = tinted || now.tint(w) != was.tint(w)
		}
	}
	return tinted
}

// cloudCover shrinks the clouds' picture to what the shadow needs. Without one there are no shadows.
func cloudCover(picture image.Image) *image.Alpha {
	cover := image.NewAlpha(image.Rect(0, 0, cloudSide, cloudSide))
	if picture != nil {
		draw.ApproxBiLinear.Scale(cover, cover.Rect, picture, picture.Bounds(), draw.Src, nil)
	}
	return cover
}

func (m *Map) cloudAt(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	at := func(dx, dy int) float64 {
		return float64(m.clouds.Pix[(int(top)+dy)&(cloudSide-1)*cloudSide+(int(left)+dx)&(cloudSide-1)])
	}
	x, y = x-left, y-top
	return ((at(0, 0)*(1-x)+at(1, 0)*x)*(1-y) + (at(0, 1)*(1-x)+at(1, 1)*x)*y) / 255
}

// shade is a mesh over the window whose corners carry the clouds' shadow and the
// glow of ruins. Without a graphics card a picture over the whole window would
// halve the frame rate; of the mesh, only the cells that show are drawn.
type shade struct {
	version  uint64
	covered  []image.Rectangle
	columns  int
	knots    []knot
	lit      []knot
	vertices []ebiten.Vertex
	indices  []uint32
	slots    []uint32 // by place in the mesh: the index of its vertex in this frame, plus one
}

// knot is a corner of the mesh on which something may fall.
type knot struct {
	place, territory int
	at               orb.Point
	open             float64 // less than 1 near the territory's edge
}

// layShade finds the knots anew when the map or the panels have changed.
func (v *View) layShade(covered []image.Rectangle) {
	s, frame, screen := &v.shade, v.camera.frame(), v.camera.screen
	if s.version == v.version && slices.Equal(s.covered, covered) {
		return
	}
	cell := v.shadeCell()
	s.version, s.covered, s.knots = v.version, append(s.covered[:0], covered...), s.knots[:0]
	s.columns = screen.Dx()/cell + 4
	rows := screen.Dy()/cell + 4
	s.slots = slices.Grow(s.slots[:0], s.columns*rows)[:s.columns*rows]
	labels := v.appendLabelBoxes(nil, screen)
	for row := 1; row < rows-1; row++ {
		for column := 1; column < s.columns-1; column++ {
			at := screen.Min.Add(image.Pt(column-1, row-1).Mul(cell))
			t, depth := v.ground.probe(frame, point(at))
			if t == None || v.territories[t].Weather == Clear && v.skies[t] == (sky{}) && !v.territories[t].Radioactive {
				continue
			}
			dot := image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}
			if !v.arrow.near(at, cell/2) && !slices.ContainsFunc(covered, dot.Inset(-cell).Overlaps) && !slices.ContainsFunc(labels, dot.Inset(-cell/3).Overlaps) {
				s.knots = append(s.knots, knot{row*s.columns + column, t, point(at), min(1, 0.25+depth/float64(cell))})
			}
		}
	}
}

func (v *View) shadeCell() int {
	return max(8, int(shadeCell*v.shot().unit*math.Pow(v.camera.zoom(), 0.3)))
}

// flatShader paints the colours of the corners and reads no picture, which is most of the work in software.
var flatShader = sync.OnceValues(func() (*ebiten.Shader, error) {
	return ebiten.NewShader([]byte(`//kage:unit pixels
package main

func Fragment(_ vec4, _ vec2, colour vec4) vec4 { return colour }
`))
})

func (v *View) drawShade(dst *ebiten.Image, tick int, covered []image.Rectangle) {
	v.castShade(float64(tick), covered)
	if shader, err := flatShader(); err == nil && len(v.shade.indices) > 0 {
		dst.DrawTrianglesShader32(v.shade.vertices, v.shade.indices, shader, nil)
	}
}

// castShade fills the buffers with the cells that show.
func (v *View) castShade(tick float64, covered []image.Rectangle) {
	const faintest = 0.05
	v.layShade(covered)
	s, frame, cell := &v.shade, v.camera.frame(), float64(v.shadeCell())
	samples := cloudSide * shadeCell / (cloudSpan * cell)
	s.vertices, s.indices, s.lit = s.vertices[:0], s.indices[:0], s.lit[:0]
	clear(s.slots)
	vertex := func(place int, at orb.Point) uint32 {
		if s.slots[place] == 0 {
			s.vertices = append(s.vertices, ebiten.Vertex{DstX: float32(at[0]), DstY: float32(at[1])})
			s.slots[place] = uint32(len(s.vertices))
		}
		return s.slots[place] - 1
	}
	for _, k := range s.knots {
		cloud := v.m.cloudAt((k.at[0]-frame.X)*samples+0.03*tick, (k.at[1]-frame.Y)*samples-0.008*tick)
		dark, glow := deepShadow*k.open*v.skies[k.territory].overcast()*cloud, 0.0
		if land := &v.territories[k.territory]; land.Radioactive && !land.Frozen {
			glow = k.open * (0.5 + 0.5*cloud) * (0.17 + 0.11*math.Sin(tick/26+float64(k.territory)))
		}
		if dark+glow > faintest {
			c, i := paint.Fade(paint.Radiation, glow), vertex(k.place, k.at)
			corner := &s.vertices[i]
			corner.ColorR, corner.ColorG, corner.ColorB, corner.ColorA = float32(c.R)/255, float32(c.G)/255, float32(c.B)/255, float32(max(0, dark-faintest))
			s.lit = append(s.lit, k)
		}
	}
	// Each cell is added by the first of its corners that is lit.
	for i, k := range s.lit {
		for _, back := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			first := k.place - back.X - back.Y*s.columns
			places := [...]int{first, first + 1, first + s.columns, first + s.columns + 1}
			if slices.ContainsFunc(places[:], func(place int) bool { return s.slots[place] > 0 && int(s.slots[place]) <= i }) {
				continue
			}
			var quad [4]uint32
			for n, place := range places {
				quad[n] = vertex(place, orb.Point{k.at[0] + float64(n%2-back.X)*cell, k.at[1] + float64(n/2-back.Y)*cell})
			}
			s.indices = append(s.indices, quad[0], quad[1], quad[2], quad[1], quad[3], quad[2])
		}
	}
}
