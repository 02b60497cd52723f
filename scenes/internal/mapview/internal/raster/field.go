package raster

import (
	"image"
	"math"
	"runtime"
	"sync"

	"github.com/paulmach/orb"
	"golang.org/x/image/vector"
)

// Distances are kept in 64ths of a pixel.
const (
	perPixel = 64
	diagonal = 91
	far      = math.MaxUint16 - diagonal
)

// workspace is memory for the steps of a rendering, which would otherwise be
// megabytes of garbage each time.
type workspace struct {
	filler filler
	field  field
	band   []bandPixel
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// field holds each pixel's distance from the nearest of some lines.
type field struct {
	box      image.Rectangle
	distance []uint16
}

func (f *field) reset(box image.Rectangle) {
	f.box, f.distance = box, sized(f.distance, box.Dx()*box.Dy())
	for i := range f.distance {
		f.distance[i] = far
	}
}

// line measures exactly within radius of a line; spread does the rest.
func (f *field) line(a, b orb.Point, radius float64) {
	width := f.box.Dx()
	near(a, b, radius, f.box, func(x, y int, d float32) {
		i := (y-f.box.Min.Y)*width + x - f.box.Min.X
		f.distance[i] = min(f.distance[i], uint16(d*perPixel))
	})
}

// spread carries distances to every pixel in two sweeps. It is up to 8% out,
// which a soft glow hides.
func (f *field) spread() {
	w, h := f.box.Dx(), f.box.Dy()
	for y := 1; y < h; y++ {
		above, row := f.distance[(y-1)*w:y*w], f.distance[y*w:(y+1)*w]
		for x := 1; x < w-1; x++ {
			row[x] = min(row[x], min(row[x-1], above[x])+perPixel, min(above[x-1], above[x+1])+diagonal)
		}
	}
	for y := h - 2; y >= 0; y-- {
		row, below := f.distance[y*w:(y+1)*w], f.distance[(y+1)*w:(y+2)*w]
		for x := w - 2; x > 0; x-- {
			row[x] = min(row[x], min(row[x+1], below[x])+perPixel, min(below[x-1], below[x+1])+diagonal)
		}
	}
}

// near visits the pixels of box whose centres lie within radius of a line.
func near(a, b orb.Point, radius float64, box image.Rectangle, visit func(x, y int, distance float32)) {
	box = box.Intersect(pixels(orb.Bound{Min: a, Max: a}.Extend(b).Pad(radius)))
	dx, dy := b[0]-a[0], b[1]-a[1]
	inverse := 1 / (dx*dx + dy*dy + 1e-9)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		py := float64(y) + 0.5 - a[1]
		left, right := box.Min.X, box.Max.X
		if math.Abs(dy) > 2*radius { // a long slant crosses little of its box
			middle, half := a[0]+py*dx/dy, radius*(1+math.Abs(dx/dy))
			left, right = max(left, int(middle-half)-1), min(right, int(middle+half)+2)
		}
		for x := left; x < right; x++ {
			px := float64(x) + 0.5 - a[0]
			t := (px*dx + py*dy) * inverse
			if t < 0 {
				t = 0
			} else if t > 1 {
				t = 1
			}
			if ex, ey := px-t*dx, py-t*dy; ex*ex+ey*ey < radius*radius {
				visit(x, y, float32(math.Sqrt(ex*ex+ey*ey)))
			}
		}
	}
}

// filler works out how much of each pixel some rings cover.
type filler struct {
	rasteriser vector.Rasterizer
	mask       image.Alpha
}

// fill returns a mask of box, valid until the next call.
func (f *filler) fill(rings []ring, frame Frame, box image.Rectangle) *image.Alpha {
	f.rasteriser.Reset(box.Dx(), box.Dy())
	local := Frame{frame.Scale, frame.X - float64(box.Min.X), frame.Y - float64(box.Min.Y)}
	for _, r := range rings {
		if !frame.Box(r.bound).Overlaps(box) {
			continue
		}
		from := local.Apply(r.points[0])
		for _, p := range r.points[1:] {
			to := local.Apply(p)
			f.edge(from, to, float64(box.Dx()), float64(box.Dy()))
			from = to
		}
		f.edge(from, local.Apply(r.points[0]), float64(box.Dx()), float64(box.Dy()))
	}
	f.mask = image.Alpha{Pix: sized(f.mask.Pix, box.Dx()*box.Dy()), Stride: box.Dx(), Rect: f.rasteriser.Bounds()}
	clear(f.mask.Pix)
	f.rasteriser.Draw(&f.mask, f.mask.Rect, image.Opaque, image.Point{})
	f.mask.Rect = box
	return &f.mask
}

// edge adds a line to the rasteriser. Each row is summed by itself from the left, so a
// line above or below the mask counts for nothing, and one beside it by its height alone.
func (f *filler) edge(a, b orb.Point, width, height float64) {
	switch {
	case a[1] <= 0 && b[1] <= 0, a[1] >= height && b[1] >= height:
		return
	case a[0] <= 0 && b[0] <= 0:
		a[0], b[0] = 0, 0
	case a[0] >= width && b[0] >= width:
		a[0], b[0] = width, width
	}
	f.rasteriser.MoveTo(float32(a[0]), float32(a[1]))
	f.rasteriser.LineTo(float32(b[0]), float32(b[1]))
}

// sized returns n elements of any content, in old's memory if that suits.
func sized[T any](old []T, n int) []T {
	if cap(old) < n {
		return make([]T, n)
	}
	return old[:n]
}

// eachRow shares the rows of a large box among the processors.
func eachRow(box image.Rectangle, row func(y int)) {
	workers := min(runtime.GOMAXPROCS(0), 1+box.Dx()*box.Dy()/100_000)
	var group sync.WaitGroup
	rows := func(first int) {
		for y := box.Min.Y + first; y < box.Max.Y; y += workers {
			row(y)
		}
	}
	for first := 1; first < workers; first++ {
		group.Go(func() { rows(first) })
	}
	rows(0)
	group.Wait()
}
