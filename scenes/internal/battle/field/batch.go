package field

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/game/paint"
	"coldfront/scenes/internal/battle/script"
)

// batch gathers quads from the atlas, so that a whole army is one draw call.
type batch struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

func (b *batch) reset() { b.vertices, b.indices = b.vertices[:0], b.indices[:0] }

// add maps a picture onto a rectangle that is turned about x, y and measured from there.
func (b *batch) add(source image.Rectangle, x, y float64, r paint.Rect, angle float64, tint color.RGBA) {
	if tint == (color.RGBA{}) {
		return
	}
	sin, cos := math.Sincos(angle)
	for corner := range 4 {
		right, low := corner&1, corner>>1
		dx, dy := r.X+r.W*float64(right), r.Y+r.H*float64(low)
		b.vertices = append(b.vertices, paint.Vertex(float32(x+dx*cos-dy*sin), float32(y+dx*sin+dy*cos),
			float32(source.Min.X+source.Dx()*right), float32(source.Min.Y+source.Dy()*low), tint))
	}
}

// draw paints the quads that reach into dst, which it sorts out in shown.
func (b *batch) draw(dst, atlas *ebiten.Image, filter ebiten.Filter, shown *batch) {
	shown.reset()
	bounds := dst.Bounds()
	for quads := b.vertices; len(quads) > 0; quads = quads[4:] {
		q := quads[:4]
		if max(q[0].DstX, q[1].DstX, q[2].DstX, q[3].DstX) > float32(bounds.Min.X) && min(q[0].DstX, q[1].DstX, q[2].DstX, q[3].DstX) < float32(bounds.Max.X) &&
			max(q[0].DstY, q[1].DstY, q[2].DstY, q[3].DstY) > float32(bounds.Min.Y) && min(q[0].DstY, q[1].DstY, q[2].DstY, q[3].DstY) < float32(bounds.Max.Y) {
			i := uint32(len(shown.vertices))
			shown.vertices, shown.indices = append(shown.vertices, q...), append(shown.indices, i, i+1, i+2, i+1, i+3, i+2)
		}
	}
	if len(shown.indices) > 0 {
		dst.DrawTriangles32(shown.vertices, shown.indices, atlas, &ebiten.DrawTrianglesOptions{
			Filter: filter, DisableMipmaps: true, ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
		})
	}
}

// painter fills a field's batches for one moment.
type painter struct {
	*Field
	Moment
}

// stamp draws an effect about a place, at a size on the backdrop.
func (p painter) stamp(e effect, at script.Point, width, height, angle float64, tint color.RGBA) {
	x, y := p.view.pixel(at)
	p.soft.add(p.textures.effects[e].source, x, y, paint.Around(0, 0, width, height).Scaled(p.view.zoom()), angle, tint)
}

// streak draws a part of the tracer, between two shares of its length, from one place to another.
func (p painter) streak(from, to script.Point, tail, head, thickness float64, tint color.RGBA) {
	x, y := p.view.pixel(from)
	toX, toY := p.view.pixel(to)
	source := p.textures.effects[tracer].source
	left, length := source.Min.X, float64(source.Dx())
	source.Min.X, source.Max.X = left+int(tail*length), left+int(head*length)
	thickness *= p.view.zoom()
	p.soft.add(source, x, y, paint.Rect{Y: -thickness / 2, W: math.Hypot(toX-x, toY-y), H: thickness}, math.Atan2(toY-y, toX-x), tint)
}

// light is a tint that mostly adds to what lies under it. Some of it covers, or it would not show on snow.
func light(c color.RGBA, strength float64) color.RGBA {
	c = paint.Fade(c, strength)
	c.A /= 2
	return c
}
