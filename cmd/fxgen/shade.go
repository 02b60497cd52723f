package main

import (
	"image"
	"image/color"
	"math"
)

// tone is a colour and its opacity, from 0 to 1 and not premultiplied.
type tone struct{ r, g, b, a float64 }

func white(opacity float64) tone { return tone{1, 1, 1, opacity} }

func (c tone) mix(o tone, t float64) tone {
	t = unit(t)
	return tone{c.r + (o.r-c.r)*t, c.g + (o.g-c.g)*t, c.b + (o.b-c.b)*t, c.a + (o.a-c.a)*t}
}

func (c tone) over(under tone) tone {
	opacity := c.a + under.a*(1-c.a)
	if opacity == 0 {
		return tone{}
	}
	mixed := under.mix(c, c.a/opacity)
	mixed.a = opacity
	return mixed
}

// shade colours each pixel by its place, from -1 to 1 across and down.
func shade(width, height int, at func(x, y float64) tone) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	level := func(v float64) uint8 { return uint8(255*unit(v) + 0.5) }
	for y := range height {
		for x := range width {
			if c := at(float64(2*x+1)/float64(width)-1, float64(2*y+1)/float64(height)-1); level(c.a) > 0 {
				picture.SetNRGBA(x, y, color.NRGBA{R: level(c.r), G: level(c.g), B: level(c.b), A: level(c.a)})
			}
		}
	}
	return picture
}

func unit(v float64) float64 { return min(1, max(0, v)) }

// ease rises smoothly from 0 at from to 1 at to.
func ease(from, to, v float64) float64 {
	t := unit((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

func chance(x, y int) float64 {
	h := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float64(h^h>>15) / (1 << 32)
}

// billow is smooth noise from 0 to 1, with so many bumps from -1 to 1, after which it repeats.
func billow(x, y float64, bumps int) float64 {
	sum := 0.0
	for _, weight := range []float64{0.54, 0.27, 0.13, 0.06} {
		u, v := (x+1)/2*float64(bumps), (y+1)/2*float64(bumps)
		left, top := math.Floor(u), math.Floor(v)
		corner := func(dx, dy int) float64 {
			return chance((int(left)+dx+8*bumps)%bumps+bumps, (int(top)+dy+8*bumps)%bumps+7)
		}
		u, v = ease(0, 1, u-left), ease(0, 1, v-top)
		sum += weight * ((corner(0, 0)*(1-u)+corner(1, 0)*u)*(1-v) + (corner(0, 1)*(1-u)+corner(1, 1)*u)*v)
		bumps *= 2
	}
	return sum
}

// flame is the colour of fire, from dull red at a heat of 0 to white at 1.
func flame(heat float64) tone {
	return tone{0.55, 0.1, 0.04, 1}.mix(tone{1, 0.42, 0.07, 1}, heat/0.4).mix(tone{1, 0.82, 0.3, 1}, (heat-0.4)/0.35).mix(tone{1, 1, 0.92, 1}, (heat-0.75)/0.25)
}
