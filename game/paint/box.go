package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Box describes a rounded rectangle. Zero parts are left out.
type Box struct {
	Radius     float64
	Fill       color.RGBA
	FillBottom color.RGBA // makes the fill a vertical gradient
	Border     color.RGBA
	Width      float64 // of the border, which lies inside the rectangle; at least a pixel
	Shadow     color.RGBA
	Blur       float64 // how far the shadow or glow reaches
	Drop       float64 // how far the shadow lies below the box
}

// Box draws b with its edges on whole pixels.
func (k *Kit) Box(dst *ebiten.Image, r Rect, b Box) {
	area := r.Pixels()
	if area.Empty() {
		return
	}
	radius := min(int(math.Round(b.Radius)), area.Dx()/2, area.Dy()/2)
	if blur := int(math.Round(b.Blur)); b.Shadow.A > 0 && blur > 0 {
		below := area.Add(image.Pt(0, int(math.Round(b.Drop))))
		k.stretch(dst, below.Inset(-blur), maskKey{radius: radius, blur: blur}, b.Shadow, b.Shadow, b.Fill.A == 0xFF && b.Drop <= float64(radius))
	}
	if b.Fill.A > 0 || b.FillBottom.A > 0 {
		bottom := b.FillBottom
		if bottom == (color.RGBA{}) {
			bottom = b.Fill
		}
		k.stretch(dst, area, maskKey{radius: radius}, b.Fill, bottom, false)
	}
	if b.Border.A > 0 {
		k.stretch(dst, area, maskKey{radius: radius, quarters: max(4, int(b.Width*4))}, b.Border, b.Border, true)
	}
}

// maskKey names a small white picture of a box, whose middle row and column
// are stretched to any size.
type maskKey struct {
	radius   int
	blur     int
	quarters int // border width in quarter pixels; 0 fills the box
}

func (m maskKey) corner() int { return max(m.radius, (m.quarters+3)/4) + m.blur }

func (m maskKey) render() *ebiten.Image {
	const stretchable = 3
	size := 2*m.corner() + stretchable
	straight := float64(size)/2 - float64(m.radius+m.blur)
	mask := image.NewAlpha(image.Rect(0, 0, size, size))
	for y := range size {
		for x := range size {
			dx := math.Abs(float64(x)+0.5-float64(size)/2) - straight
			dy := math.Abs(float64(y)+0.5-float64(size)/2) - straight
			outside := math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - float64(m.radius)
			mask.Pix[y*size+x] = uint8(0xFF*m.coverage(outside) + 0.5)
		}
	}
	return ebiten.NewImageFromImage(mask)
}

// coverage is the mask's opacity at a signed distance outside the box's edge.
func (m maskKey) coverage(outside float64) float64 {
	unit := func(v float64) float64 { return min(1, max(0, v)) }
	switch {
	case m.blur > 0:
		t := unit(1 - outside/float64(m.blur))
		return t * t * t
	case m.quarters > 0:
		return unit(0.5-outside) - unit(0.5-outside-float64(m.quarters)/4)
	default:
		return unit(0.5 - outside)
	}
}

// stretch draws a mask in nine slices. A hollow one leaves the middle slice
// out, which saves most of the pixels of a border or a hidden shadow.
func (k *Kit) stretch(dst *ebiten.Image, area image.Rectangle, key maskKey, top, bottom color.RGBA, hollow bool) {
	mask := cached(k.masks, key, key.render)
	corner, size := float32(key.corner()), float32(mask.Bounds().Dx())
	left, right := float32(area.Min.X), float32(area.Max.X)
	upper, lower := float32(area.Min.Y), float32(area.Max.Y)
	xs := [4]float32{left, left + corner, right - corner, right}
	ys := [4]float32{upper, upper + corner, lower - corner, lower}
	from := [4]float32{0, corner, size - corner, size}

	var vertices [16]ebiten.Vertex
	for row, y := range ys {
		c := Mix(top, bottom, float64((y-upper)/(lower-upper)))
		for column, x := range xs {
			vertices[row*4+column] = Vertex(x, y, from[column], from[row], c)
		}
	}
	indices := make([]uint16, 0, 54)
	for _, i := range [...]uint16{0, 1, 2, 4, 5, 6, 8, 9, 10} {
		if i != 5 || !hollow {
			indices = append(indices, i, i+1, i+4, i+1, i+5, i+4)
		}
	}
	dst.DrawTriangles(vertices[:], indices, mask, &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha})
}

// Vertex builds a vertex for drawing with premultiplied colours.
func Vertex(x, y, srcX, srcY float32, c color.RGBA) ebiten.Vertex {
	return ebiten.Vertex{
		DstX: x, DstY: y, SrcX: srcX, SrcY: srcY,
		ColorR: float32(c.R) / 0xFF, ColorG: float32(c.G) / 0xFF, ColorB: float32(c.B) / 0xFF, ColorA: float32(c.A) / 0xFF,
	}
}
