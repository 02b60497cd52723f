package paint

import "image/color"

// The palette. Colours are premultiplied, as color.RGBA requires.
var (
	Ink         = Hex(0x08111C)
	White       = Hex(0xFFFFFF)
	Bright      = Hex(0xF1F5F8)
	Dim         = Hex(0x93A7BA)
	Faint       = Hex(0x5F7388)
	Accent      = Hex(0xA9DDF7)
	Action      = Hex(0xFFC857)
	Danger      = Hex(0xFF8577)
	Good        = Hex(0x8FE0A0)
	Radiation   = Hex(0xB6F23A)
	PanelTop    = Hex(0x14253A)
	PanelBottom = Hex(0x0B1624)
	PanelEdge   = Hex(0x32475F)
	Ocean       = Hex(0x0F2D48)
	DeepOcean   = Hex(0x050E1B)
	Neutral     = Hex(0x666B66)
)

// Players lists the owner colours, which stay distinct under the common kinds
// of colour blindness.
var Players = [...]color.RGBA{
	Hex(0x3D8BFF), Hex(0xD9412F), Hex(0xF6E446), Hex(0x1EB992),
	Hex(0xF2912E), Hex(0x8046BF), Hex(0xE082C6), Hex(0xA8EDF5),
}

// Hex turns 0xRRGGBB into an opaque colour.
func Hex(rgb uint32) color.RGBA {
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xFF}
}

// Fade scales a colour's opacity by alpha, from 0 to 1.
func Fade(c color.RGBA, alpha float64) color.RGBA { return Mix(color.RGBA{}, c, alpha) }

// Mix blends from a (at 0) to b (at 1).
func Mix(a, b color.RGBA, t float64) color.RGBA {
	t = min(1, max(0, t))
	blend := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*t + 0.5) }
	return color.RGBA{R: blend(a.R, b.R), G: blend(a.G, b.G), B: blend(a.B, b.B), A: blend(a.A, b.A)}
}

// On returns white or ink, whichever reads better on background.
func On(background color.RGBA) color.RGBA {
	if 299*int(background.R)+587*int(background.G)+114*int(background.B) > 132_000 {
		return Ink
	}
	return White
}
