package main

import (
	"image"
	"math"

	"github.com/fogleman/gg"
)

// Whatever flies points right. White effects take their colour in the game.
var effects = map[string]func() image.Image{
	"glow":      field(64, 64, func(x, y float64) (rgb, float64) { return white, math.Pow(unit(1-math.Hypot(x, y)), 1.8) }),
	"shadow":    field(64, 16, func(x, y float64) (rgb, float64) { return hex(0x050A12), ease(1, 0.2, math.Hypot(x, y)) }),
	"snow":      field(16, 16, func(x, y float64) (rgb, float64) { return white, ease(1, 0.3, math.Hypot(x, y)) }),
	"rain":      field(48, 4, func(x, y float64) (rgb, float64) { return hex(0xCFE2F5), (x + 1) / 2 * ease(1.2, 0, math.Abs(y)) }),
	"smoke":     field(64, 64, puff(white, 3)),
	"dust":      field(64, 64, puff(white, 11)),
	"flak":      field(64, 64, puff(hex(0x2B2C30), 23)),
	"tracer":    field(128, 12, tracer),
	"flash":     field(96, 48, flash),
	"spark":     field(96, 96, spark),
	"explosion": explosion,
	"shell": object(32, 12, func(p pen) {
		p.oval(hex(0xFFC857), 0, 0, 10, 3.6)
		p.oval(white, 2, 0, 6.5, 2.2)
	}),
	"rocket": object(64, 20, func(p pen) {
		p.poly(iron, -20, 6, -11, 0, -20, -6)
		p.poly(hex(0xE8ECEF), -19, 2.4, 12, 2.4, 20, 0, 12, -2.4, -19, -2.4)
	}),
	"bomb": object(48, 20, func(p pen) {
		p.poly(iron, -15, 5.5, -4, 0, -15, -5.5)
		p.oval(iron, 3, 0, 12, 5)
		p.box(bronze, 7, -4.4, 2, 8.8, 0)
	}),
	"spear": object(96, 12, func(p pen) { p.at(-11, 0, 0, func() { p.spear(47) }) }),
}

// field paints each pixel from its place, which runs from -1 to 1 both ways.
func field(w, h int, at func(x, y float64) (rgb, float64)) func() image.Image {
	return func() image.Image {
		picture := image.NewNRGBA(image.Rect(0, 0, w, h))
		for y := range h {
			for x := range w {
				c, alpha := at(float64(2*x+1)/float64(w)-1, float64(2*y+1)/float64(h)-1)
				picture.SetNRGBA(x, y, c.alpha(alpha))
			}
		}
		return picture
	}
}

func object(w, h int, draw func(pen)) func() image.Image {
	return func() image.Image {
		p := pen{Context: gg.NewContext(w, h)}
		p.Translate(float64(w)/2, float64(h)/2)
		p.Scale(density, -density)
		draw(p)
		return p.Image()
	}
}

func puff(c rgb, seed float64) func(x, y float64) (rgb, float64) {
	return func(x, y float64) (rgb, float64) {
		lumps := billow(2.2*x+seed, 2.2*y+seed)
		return c.lit(0.72 + 0.36*lumps - 0.12*y), ease(0.98, 0.35, math.Hypot(x, y)*(1+0.6*(1-lumps)))
	}
}

func tracer(x, y float64) (rgb, float64) {
	return white, math.Pow((x+1)/2, 1.4) * ease(1, 0.93, x) * ease(1, 0.1, math.Abs(y))
}

// fire is the colour of flame, from 0 for embers to 1 for white heat.
func fire(heat float64) rgb {
	return hex(0x2C2624).mix(hex(0xD23C12), heat*4).mix(hex(0xFF9A22), heat*4-1).mix(hex(0xFFDE6A), heat*4-2).mix(hex(0xFFFCEA), heat*4-3)
}

func flash(x, y float64) (rgb, float64) {
	along := (x + 1) / 2
	tongue := 0.42 * min(along*4, (1-along)*1.33)
	barbs := 0.8 * unit(1-math.Abs(along-0.2-0.16*math.Abs(y))*9)
	heat := unit(1 - math.Abs(y)/(max(tongue, barbs)+0.001))
	return fire(0.55 + heat), ease(0, 0.3, heat)
}

func spark(x, y float64) (rgb, float64) {
	const rays = 13
	turn, r := (math.Atan2(y, x)/(2*math.Pi)+0.5)*rays, math.Hypot(x, y)
	reach := 0.55 + 0.43*lattice(int(turn), 5)
	off := math.Abs(turn-math.Floor(turn)-0.5) * r
	return white, ease(0.075, 0.02, off) * ease(reach*0.35, reach*0.8, r) * ease(reach, reach*0.9, r)
}

// explosion is a row of frames in which a fireball swells, rises and turns to smoke.
func explosion() image.Image {
	const frames, size = 12, 128
	return field(frames*size, size, func(across, y float64) (rgb, float64) {
		frame, x := math.Modf((across + 1) / 2 * frames)
		x, age := 2*x-1, (frame+0.5)/frames
		y += 0.22*age - 0.12
		lumps := billow(3*x+5, 3*y+2.2*age+5)
		r := math.Hypot(x, y) / (0.42 + 0.56*math.Pow(age, 0.4)) * (1.05 + 0.6*(1-lumps))
		heat := 1.42 - 0.85*r - 1.25*age + 0.7*(lumps-0.5)
		return fire(heat), ease(1.1, 0.85-0.5*age, r) * ease(1.1, 0.6, age)
	})()
}
