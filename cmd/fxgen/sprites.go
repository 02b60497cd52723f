package main

import (
	"image"
	"math"
)

func glow() image.Image {
	return shade(64, 64, func(x, y float64) tone { return white(math.Pow(ease(1, 0, math.Hypot(x, y)), 1.6)) })
}

// ring is a wave: sharp in front, and fading behind.
func ring() image.Image {
	return shade(192, 192, func(x, y float64) tone {
		r := math.Hypot(x, y)
		return white(ease(0.99, 0.95, r) * (0.4*math.Pow(ease(0.55, 0.95, r), 2) + 0.6*ease(0.88, 0.94, r)))
	})
}

func spark() image.Image {
	return shade(48, 12, func(x, y float64) tone {
		return white(ease(0.25+0.35*(x+1), 0.1, math.Abs(y)) * ease(-1, 0.5, x) * ease(1, 0.75, x))
	})
}

func chevron() image.Image {
	return shade(24, 24, func(x, y float64) tone {
		inside := min(0.36-math.Abs(x+0.7*math.Abs(y)-0.3), 0.78-math.Abs(y))
		return white(ease(-0.04, 0.06, inside)).over(tone{0.03, 0.07, 0.11, 0.85 * ease(-0.22, -0.1, inside)})
	})
}

func smoke() image.Image {
	return shade(48, 48, func(x, y float64) tone {
		lumps := billow(x, y, 4)
		light := 0.72 + 0.4*(lumps-0.5) - 0.16*(x+y)
		return tone{light, light, light, ease(0.95, 0.3, math.Hypot(x, y)+0.5*(0.6-lumps)) * ease(1, 0.85, math.Hypot(x, y))}
	})
}

func fire() image.Image {
	return shade(64, 64, func(x, y float64) tone {
		r := math.Hypot(x, y) + 0.7*(0.55-billow(x, y, 5))
		c := flame(1.25 - 1.3*r)
		c.a = ease(0.85, 0.62, r) * ease(1, 0.9, math.Hypot(x, y))
		return c
	})
}

// missile points to the right.
func missile() image.Image {
	return shade(72, 28, func(x, y float64) tone {
		across := math.Abs(y)
		body := min(0.36*math.Sqrt(unit((0.94-x)/0.55))-across, 2.5*(x+0.86), 2.5*(0.94-x))
		fins := min(0.85-across, 2.5*(x+0.92), 2.5*(-0.3-0.5*across-x))
		paint := tone{0.93, 0.95, 0.97, 1}
		if x > 0.48 || body < 0 {
			paint = tone{0.9, 0.22, 0.16, 1}
		} else if math.Abs(x-0.2) < 0.06 {
			paint = tone{0.15, 0.17, 0.2, 1}
		}
		paint = paint.mix(tone{0.2, 0.24, 0.3, 1}, 1.3*y)
		paint.a = ease(-0.03, 0.04, max(body, fins))
		return paint.over(tone{0.03, 0.07, 0.11, ease(-0.15, -0.07, max(body, fins))})
	})
}

// clouds is the shadow of an overcast sky. It tiles.
func clouds() image.Image {
	return shade(256, 256, func(x, y float64) tone { return white(ease(0.4, 0.62, billow(x, y, 5))) })
}
