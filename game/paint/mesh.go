package paint

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

var whitePixel = sync.OnceValue(func() *ebiten.Image {
	white := ebiten.NewImage(3, 3)
	white.Fill(color.White)
	return white.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
})

// Point is a place.
type Point struct{ X, Y float64 }

// Toward returns the point that lies a share of the way to q.
func (p Point) Toward(q Point, share float64) Point {
	return Point{p.X + (q.X-p.X)*share, p.Y + (q.Y-p.Y)*share}
}

// Mesh gathers coloured quads, in pixels. Its lines are smoothed by edges that
// fade, as Ebitengine's smooth paths keep offscreen pictures of their own.
type Mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

// quad fills the space between two edges, each of one colour.
func (m *Mesh) quad(first, second [2]Point, from, to color.RGBA) {
	n := uint32(len(m.vertices))
	m.indices = append(m.indices, n, n+1, n+2, n+1, n+3, n+2)
	for _, p := range first {
		m.vertices = append(m.vertices, Vertex(float32(p.X), float32(p.Y), 1.5, 1.5, from))
	}
	for _, p := range second {
		m.vertices = append(m.vertices, Vertex(float32(p.X), float32(p.Y), 1.5, 1.5, to))
	}
}

// Block adds a rectangle with a vertical gradient.
func (m *Mesh) Block(r Rect, top, bottom color.RGBA) {
	m.quad([2]Point{{r.X, r.Y}, {r.Right(), r.Y}}, [2]Point{{r.X, r.Bottom()}, {r.Right(), r.Bottom()}}, top, bottom)
}

func (m *Mesh) segment(a, b Point, width float64, c color.RGBA) {
	length := math.Hypot(b.X-a.X, b.Y-a.Y)
	if length == 0 {
		return
	}
	// Running a little past each end closes the corners.
	a, b = a.Toward(b, -width/4/length), b.Toward(a, -width/4/length)
	length += width / 2
	edge := func(offset float64) [2]Point {
		dx, dy := (a.Y-b.Y)/length*offset, (b.X-a.X)/length*offset
		return [2]Point{{a.X + dx, a.Y + dy}, {b.X + dx, b.Y + dy}}
	}
	core := max(0, width-1) / 2
	m.quad(edge(-core-1), edge(-core), color.RGBA{}, c)
	m.quad(edge(-core), edge(core), c, c)
	m.quad(edge(core), edge(core+1), c, color.RGBA{})
}

// Line joins points. dashes alternates the lengths of ink and gap, in widths; without any it is solid.
func (m *Mesh) Line(points []Point, width float64, dashes []float64, c color.RGBA) {
	dash, left := 0, math.Inf(1)
	if len(dashes) > 0 {
		left = dashes[0] * width
	}
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		for length := math.Hypot(to.X-from.X, to.Y-from.Y); length > 0; {
			run := min(length, left)
			next := from.Toward(to, run/length)
			if dash%2 == 0 {
				m.segment(from, next, width, c)
			}
			if from, length, left = next, length-run, left-run; left <= 0 {
				dash++
				left = dashes[dash%len(dashes)] * width
			}
		}
	}
}

// Draw paints all that was added.
func (m *Mesh) Draw(dst *ebiten.Image) {
	dst.DrawTriangles32(m.vertices, m.indices, whitePixel(), &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha})
}

// SpacedOut returns the least of 1, 2, 5, 10, 20 and so on that is at least n.
func SpacedOut(n float64) int {
	for power := 1; ; power *= 10 {
		for _, factor := range [...]int{1, 2, 5} {
			if !(float64(factor*power) < n) {
				return factor * power
			}
		}
	}
}
