package history

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/game/paint"
)

var whitePixel = sync.OnceValue(func() *ebiten.Image {
	white := ebiten.NewImage(3, 3)
	white.Fill(color.White)
	return white.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
})

type point struct{ x, y float64 }

func (p point) toward(q point, share float64) point {
	return point{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}

// mesh gathers coloured quads, in pixels. Its lines are smoothed by edges that
// fade, as Ebitengine's smooth paths keep offscreen pictures of their own.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

// quad fills the space between two edges, each of one colour.
func (m *mesh) quad(first, second [2]point, from, to color.RGBA) {
	n := uint32(len(m.vertices))
	m.indices = append(m.indices, n, n+1, n+2, n+1, n+3, n+2)
	for _, p := range first {
		m.vertices = append(m.vertices, paint.Vertex(float32(p.x), float32(p.y), 1.5, 1.5, from))
	}
	for _, p := range second {
		m.vertices = append(m.vertices, paint.Vertex(float32(p.x), float32(p.y), 1.5, 1.5, to))
	}
}

func (m *mesh) block(r paint.Rect, top, bottom color.RGBA) {
	m.quad([2]point{{r.X, r.Y}, {r.Right(), r.Y}}, [2]point{{r.X, r.Bottom()}, {r.Right(), r.Bottom()}}, top, bottom)
}

func (m *mesh) segment(a, b point, width float64, c color.RGBA) {
	length := math.Hypot(b.x-a.x, b.y-a.y)
	if length == 0 {
		return
	}
	// Running a little past each end closes the corners.
	a, b = a.toward(b, -width/4/length), b.toward(a, -width/4/length)
	length += width / 2
	edge := func(offset float64) [2]point {
		dx, dy := (a.y-b.y)/length*offset, (b.x-a.x)/length*offset
		return [2]point{{a.x + dx, a.y + dy}, {b.x + dx, b.y + dy}}
	}
	core := max(0, width-1) / 2
	m.quad(edge(-core-1), edge(-core), color.RGBA{}, c)
	m.quad(edge(-core), edge(core), c, c)
	m.quad(edge(core), edge(core+1), c, color.RGBA{})
}

// line joins points. dashes alternates the lengths of ink and gap, in widths; without any it is solid.
func (m *mesh) line(points []point, width float64, dashes []float64, c color.RGBA) {
	dash, left := 0, math.Inf(1)
	if len(dashes) > 0 {
		left = dashes[0] * width
	}
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		for length := math.Hypot(to.x-from.x, to.y-from.y); length > 0; {
			run := min(length, left)
			next := from.toward(to, run/length)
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

func (m *mesh) draw(dst *ebiten.Image) {
	dst.DrawTriangles32(m.vertices, m.indices, whitePixel(), &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha})
}
