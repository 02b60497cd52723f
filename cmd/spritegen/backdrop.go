package main

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/fogleman/gg"
)

const (
	width, height = 1920, 900
	fieldTop      = 520 // where the ground that armies stand on begins
	sunX, sunY    = 1010, 360
)

// sky is a weather's light. Each is dusky, so that gunfire and white lettering stand out.
type sky struct {
	top, middle, horizon, sun, cloud, haze rgb
	glare, overcast                        float64
	wet, snowy                             bool
}

var skies = map[string]sky{
	"clear": {top: hex(0x0E2748), middle: hex(0x35699A), horizon: hex(0xF0BE88), sun: hex(0xFFE2A6), cloud: hex(0xF2C3A2), haze: hex(0x8E9DB4), glare: 0.95, overcast: 0.3},
	"rain":  {top: hex(0x0D1620), middle: hex(0x2B3B4B), horizon: hex(0x748691), sun: hex(0xB7C2BE), cloud: hex(0x18232F), haze: hex(0x5C707E), glare: 0.4, overcast: 0.8, wet: true},
	"snow":  {top: hex(0x101F34), middle: hex(0x2C4868), horizon: hex(0x8490A6), sun: hex(0xE6C19A), cloud: hex(0x56688A), haze: hex(0x7A89A8), glare: 0.72, overcast: 0.45, snowy: true},
}

// land is a terrain: its colours, and what stands behind the field.
type land struct {
	ground, leaves rgb
	scenery        func(*view)
}

// view is a backdrop in the making.
type view struct {
	*gg.Context
	sky
	land
	pixels *image.RGBA
	chance *rand.Rand
}

func backdrop(l land, s sky) image.Image {
	switch {
	case s.snowy:
		l.ground, l.leaves = hex(0xA9C4EC), l.leaves.mix(hex(0x1A2F4A), 0.75)
	case s.wet:
		l.ground, l.leaves = l.ground.mix(hex(0x33454A), 0.5), l.leaves.mix(hex(0x14242C), 0.5)
	}
	v := newView(l, s)
	l.scenery(v)
	v.field()
	return v.framed()
}

// newView begins with the sky.
func newView(l land, s sky) *view {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	v := &view{gg.NewContextForRGBA(pixels), s, l, pixels, rand.New(rand.NewPCG(1, 2))}
	v.repaint(0, fieldTop+40, v.air)
	return v
}

// framed darkens the sides, and fades the foot into the screen.
func (v *view) framed() image.Image {
	v.repaint(0, height, func(x, y float64, c rgb) rgb {
		c = c.mix(v.top, 0.42*ease(0.45, 1.15, math.Abs(x/width*2-1)))
		return c.mix(hex(0x050E1B), ease(765, height-36, y))
	})
	return v.pixels
}

func (v *view) repaint(top, bottom int, at func(x, y float64, was rgb) rgb) {
	for y := top; y < bottom; y++ {
		for x := range width {
			p := v.pixels.Pix[v.pixels.PixOffset(x, y):]
			c := at(float64(x), float64(y), rgb{float64(p[0]) / 255, float64(p[1]) / 255, float64(p[2]) / 255}).alpha(1)
			p[0], p[1], p[2], p[3] = c.R, c.G, c.B, c.A
		}
	}
}

func (v *view) air(x, y float64, _ rgb) rgb {
	c := v.top.mix(v.middle, y/270).mix(v.horizon, ease(190, 490, y))
	fromSun := math.Hypot((x-sunX)/1.35, y-sunY)
	c = c.mix(v.sun, v.glare*math.Exp(-fromSun/150))
	if !v.wet && !v.snowy {
		c = c.mix(hex(0xFFF6DC), ease(36, 30, math.Hypot(x-sunX, y-sunY)))
	}
	cover := ease(0.72-0.4*v.overcast, 0.85, billow(x/430+3, y/58)) * ease(20, 220, y) * ease(470, 330, y)
	return c.mix(v.cloud, cover*(0.35+v.overcast/2))
}

// skyline gives the height on the picture of a ridge's crest.
type skyline func(x float64) float64

// rolling is a smooth crest that dips toward the sun.
func rolling(base, rise, span, seed float64) skyline {
	return func(x float64) float64 {
		bumps := 0.85*noise(x/span+seed, seed) + 0.15*noise(x/span*2.7, seed+4)
		return base - rise*bumps*(0.45+0.55*ease(0, 520, math.Abs(x-sunX)))
	}
}

// far gives a colour the haze of a distance from 0 to 1.
func (v *view) far(c rgb, distance float64) rgb { return c.mix(v.haze, distance) }

// ridge fills the land below a crest, with mist at its foot.
func (v *view) ridge(crest skyline, c rgb, distance float64) {
	top := float64(height)
	for x := 0.0; x <= width; x += 3 {
		v.LineTo(x, crest(x))
		top = min(top, crest(x))
	}
	v.LineTo(width, fieldTop+60)
	v.LineTo(0, fieldTop+60)
	mist := gg.NewLinearGradient(0, top, 0, fieldTop+40)
	mist.AddColorStop(0, v.far(c, distance).alpha(1))
	mist.AddColorStop(1, v.far(c, distance+0.3).mix(v.horizon, 0.25*distance).alpha(1))
	v.SetFillStyle(mist)
	v.Fill()
}

func (v *view) between(low, high float64) float64 { return low + (high-low)*v.chance.Float64() }

func (v *view) fill(c rgb, xy ...float64) {
	for i := 0; i < len(xy); i += 2 {
		v.LineTo(xy[i], xy[i+1])
	}
	v.SetColor(c.alpha(1))
	v.Fill()
}

// field lays the near ground in gentle swells, with puddles in rain.
func (v *view) field() {
	var swells [width][4]float64
	for x := range swells {
		for i := range swells[x] {
			swells[x][i] = fieldTop + 14 + 72*float64(i) - 34*noise(float64(x)/520+3*float64(i), float64(7*i))
		}
	}
	v.repaint(fieldTop-24, height, func(x, y float64, behind rgb) rgb {
		depth, crests := unit((y-fieldTop)/(height-fieldTop)), swells[int(x)]
		c := v.far(v.ground, 0.22*(1-depth)).lit(1 - 0.34*depth)
		for _, crest := range crests {
			c = c.mix(v.ground.mix(v.sun, 0.4), 0.24*unit(y-crest)*ease(56, 0, y-crest))
		}
		patches := billow(x/(170+260*depth)-960/(170+260*depth), 26*math.Sqrt(depth+0.05))
		c = c.lit(0.9 + 0.1*ease(0.3, 0.7, patches))
		c = c.mix(v.sun, 0.2*v.glare*ease(620, 0, math.Abs(x-sunX))*(1-depth))
		if v.wet {
			c = c.mix(v.horizon, 0.55*ease(0.72, 0.75, patches))
		}
		return behind.mix(c, y-crests[0])
	})
	for range 190 {
		x, y := v.between(0, width), v.between(fieldTop+24, 830)
		size := v.between(0.5, 1.1) * (y - 440) / 26
		if v.chance.IntN(7) == 0 {
			v.fill(v.ground.mix(iron, 0.6), x-size, y, x-size*0.5, y-size*0.6, x+size*0.4, y-size*0.7, x+size, y)
			v.fill(v.ground.lit(1.12), x-size*0.7, y-size*0.35, x-size*0.5, y-size*0.62, x+size*0.4, y-size*0.72, x+size*0.6, y-size*0.45)
		} else if !v.snowy || v.chance.IntN(5) == 0 {
			for blade := -2.0; blade <= 2; blade++ {
				v.fill(v.ground.mix(v.leaves, 0.55), x+blade*2-1, y, x+blade*size*0.3, y-size*v.between(0.5, 1.1), x+blade*2+1, y)
			}
		}
	}
}
