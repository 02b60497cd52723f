package raster

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// Arrow paints the part within limit of an arrow that swells along c, from
// white to colour, with an ink edge and a shadow. It reuses old's memory.
func Arrow(c Curve, unit float64, colour color.RGBA, limit image.Rectangle, old []uint8) *image.RGBA {
	outline := arrowOutline(c, unit)
	blur, drop := 5*unit, int(2*unit+0.5)
	box := pixels(outline.Bound().Pad(blur + float64(drop))).Intersect(limit)
	out := &image.RGBA{Pix: sized(old, 4*box.Dx()*box.Dy()), Stride: 4 * box.Dx(), Rect: box}
	clear(out.Pix)
	if out.Rect.Empty() {
		return out
	}
	work := workspaces.Get().(*workspace)
	defer workspaces.Put(work)
	mask := work.filler.fill([]ring{{points: outline, bound: outline.Bound()}}, Frame{Scale: 1}, out.Rect)
	f := &work.field
	f.reset(out.Rect)
	for i := 1; i < len(outline); i++ {
		f.line(outline[i-1], outline[i], blur)
	}
	outside := func(i int) float32 {
		if mask.Pix[i] > 127 {
			return 0
		}
		return float32(f.distance[i]) / perPixel
	}
	width, dx, dy := out.Rect.Dx(), c.B[0]-c.A[0], c.B[1]-c.A[1]
	for i, cover := range mask.Pix {
		shadow := ramp(1 - outside(max(i%width, i-drop*width))/float32(blur))
		opacity := max(0.5*shadow*shadow, ramp(float32(1.4*unit)+0.5-outside(i)))
		if opacity == 0 {
			continue
		}
		x, y := float64(out.Rect.Min.X+i%width)-c.A[0], float64(out.Rect.Min.Y+i/width)-c.A[1]
		body := white.mix(from(colour), ramp(float32(1.15*(x*dx+y*dy)/(dx*dx+dy*dy+1))))
		ink.mix(body, float32(cover)/255).times(opacity).store(out.Pix[4*i:])
		out.Pix[4*i+3] = level(255 * opacity)
	}
	return out
}

func arrowOutline(c Curve, unit float64) orb.Ring {
	const steps = 32
	length := planar.Distance(c.A, c.Via) + planar.Distance(c.Via, c.B) + 1e-6
	head := min(29*unit, 7*unit+0.14*length, 0.5*length)
	neck := 1 - head/length
	beside := func(at, towards orb.Point, offset float64) orb.Point {
		sin, cos := math.Sincos(math.Atan2(towards[1]-at[1], towards[0]-at[0]))
		return orb.Point{at[0] - sin*offset, at[1] + cos*offset}
	}
	var sides [2]orb.Ring
	for i, sign := range []float64{-1, 1} {
		for step := range steps {
			t := float64(step) / steps
			sides[i] = append(sides[i], beside(c.At(t*neck), c.At(t*neck+0.01), sign*head*(0.09+0.19*math.Sqrt(t))))
		}
		sides[i] = append(sides[i], beside(c.At(neck), c.B, sign*head*0.28), beside(c.At(neck), c.B, sign*head*0.66))
	}
	slices.Reverse(sides[1])
	return slices.Concat(sides[0], orb.Ring{c.B}, sides[1], sides[0][:1])
}

// Lines paints white lines with round ends around the point at, on a
// transparent picture.
func Lines(out *image.RGBA, at orb.Point, radius float64, lines ...[2]orb.Point) {
	place := Frame{1, at[0], at[1]}
	for _, line := range lines {
		near(place.Apply(line[0]), place.Apply(line[1]), radius+0.5, out.Rect, func(x, y int, d float32) {
			v := max(out.RGBAAt(x, y).A, level(255*ramp(float32(radius)+0.5-d)))
			out.SetRGBA(x, y, color.RGBA{R: v, G: v, B: v, A: v})
		})
	}
}
