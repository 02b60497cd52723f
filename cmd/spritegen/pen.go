package main

import (
	"image/color"
	"math"

	"github.com/fogleman/gg"
)

// rgb is a colour with parts from 0 to 1.
type rgb struct{ r, g, b float64 }

func hex(v uint32) rgb {
	return rgb{float64(v>>16) / 255, float64(v>>8&255) / 255, float64(v&255) / 255}
}

func (c rgb) mix(o rgb, t float64) rgb {
	t = unit(t)
	return rgb{c.r + (o.r-c.r)*t, c.g + (o.g-c.g)*t, c.b + (o.b-c.b)*t}
}

// lit darkens a colour below 1, and whitens it above.
func (c rgb) lit(k float64) rgb {
	if k > 1 {
		return c.mix(white, k-1)
	}
	return rgb{}.mix(c, k)
}

func (c rgb) alpha(a float64) color.NRGBA {
	level := func(v float64) uint8 { return uint8(255*unit(v) + 0.5) }
	return color.NRGBA{R: level(c.r), G: level(c.g), B: level(c.b), A: level(a)}
}

func unit(v float64) float64 { return min(1, max(0, v)) }

var (
	white  = rgb{1, 1, 1}
	team   = rgb{1, 0, 1} // the game paints magenta in the owner's colour
	skin   = hex(0xEDC29B)
	steel  = hex(0x9AA7B4)
	iron   = hex(0x39434F)
	rubber = hex(0x1A2028)
	wood   = hex(0x8A5A30)
	bronze = hex(0xDDAE4C)
	olive  = hex(0x56623F)
	khaki  = hex(0xA89868)
	glass  = hex(0xA6E4F7)
)

// pen draws a figure that faces right, with its feet at the origin and y upward.
type pen struct {
	*gg.Context
	pose
}

// ink is a colour as the pose shows it: the fallen lose most of theirs.
func (p pen) ink(c rgb) color.Color {
	if p.fallen {
		grey := 0.13 + 0.13*(c.r+c.g+c.b)
		c = rgb{grey, grey, grey}.mix(c, 0.2)
	}
	return c.alpha(1)
}

// shade fills the path, lit from above.
func (p pen) shade(c rgb, x, low, high float64) {
	x0, y0 := p.TransformPoint(x, high)
	x1, y1 := p.TransformPoint(x, low)
	light := gg.NewLinearGradient(x0, y0, x1+0.01, y1)
	light.AddColorStop(0, p.ink(c.lit(1.12)))
	light.AddColorStop(0.35, p.ink(c))
	light.AddColorStop(1, p.ink(c.lit(0.76)))
	p.SetFillStyle(light)
	p.Fill()
}

func (p pen) poly(c rgb, xy ...float64) {
	low, high := xy[1], xy[1]
	for i := 0; i < len(xy); i += 2 {
		p.LineTo(xy[i], xy[i+1])
		low, high = min(low, xy[i+1]), max(high, xy[i+1])
	}
	p.ClosePath()
	p.shade(c, xy[0], low, high)
}

func (p pen) box(c rgb, x, y, w, h, radius float64) {
	p.DrawRoundedRectangle(x, y, w, h, radius)
	p.shade(c, x, y, y+h)
}

func (p pen) oval(c rgb, x, y, rx, ry float64) {
	p.DrawEllipse(x, y, rx, ry)
	p.shade(c, x, y-ry, y+ry)
}

func (p pen) disc(c rgb, x, y, r float64) { p.oval(c, x, y, r, r) }

// dome is the upper half of an oval.
func (p pen) dome(c rgb, x, y, rx, ry float64) {
	p.DrawEllipticalArc(x, y, rx, ry, 0, math.Pi)
	p.ClosePath()
	p.shade(c, x, y, y+ry)
}

func (p pen) line(c rgb, width float64, xy ...float64) {
	for i := 0; i < len(xy); i += 2 {
		p.LineTo(xy[i], xy[i+1])
	}
	p.SetColor(p.ink(c))
	p.SetLineWidth(width * density)
	p.Stroke()
}

// at draws a part about its own origin, raised by an angle in degrees.
func (p pen) at(x, y, degrees float64, part func()) {
	p.Push()
	p.Translate(x, y)
	p.Rotate(gg.Radians(degrees))
	part()
	p.Pop()
}

// wheel turns by one spoke in a cycle of the stride.
func (p pen) wheel(tyre, hub rgb, x, y, r float64) {
	const spokes = 3
	p.disc(tyre, x, y, r)
	p.disc(hub, x, y, r*0.64)
	for i := range spokes {
		sin, cos := math.Sincos((float64(i) - p.stride) * 2 * math.Pi / spokes)
		p.disc(tyre, x+cos*r*0.38, y+sin*r*0.38, r*0.14)
	}
}

// either picks by whether the figure still stands.
func (p pen) either(standing, fallen float64) float64 {
	if p.fallen {
		return fallen
	}
	return standing
}
