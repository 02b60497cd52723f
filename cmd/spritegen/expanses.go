package main

import (
	"image"
	"math"
)

// expanses are the backdrops of water, air and sand. No rule set has weather there.
var expanses = map[string]func() image.Image{"sea": openSea, "coast": coast, "sky": aboveClouds, "desert": desert}

const seaLine = 468

// water is the colour of the sea, with the sun's glitter on it.
func (v *view) water(x, y float64) rgb {
	depth := unit((y - seaLine) / (height - seaLine))
	span := 26 + 210*depth
	waves := billow((x-sunX)/span, 62*math.Sqrt(depth+0.004))
	c := hex(0x4F7FA3).mix(hex(0x123F66), math.Sqrt(depth)*1.25).lit(0.8 + 0.28*waves)
	c = c.mix(v.horizon, 0.4*ease(26, 0, y-seaLine))
	path := ease(150+520*depth, 0, math.Abs(x-sunX))
	c = c.mix(v.sun, path*(0.12+0.62*ease(0.56, 0.74, waves))*(1-depth))
	return c.mix(hex(0xCFE6F2), 0.22*ease(0.72, 0.8, waves))
}

func openSea() image.Image {
	v := newView(land{}, skies["clear"])
	v.repaint(seaLine, height, func(x, y float64, _ rgb) rgb { return v.water(x, y) })
	return v.framed()
}

// coast has a bay at the back on the left, where the fleet lies.
func coast() image.Image {
	v := newView(land{ground: hex(0xBFA574), leaves: hex(0x5E6B3C)}, skies["clear"])
	v.repaint(seaLine, height, func(x, y float64, _ rgb) rgb { return v.water(x, y) })
	shore := func(x float64) float64 { return 566 - 62*ease(760, 1300, x) + 9*noise(x/130, 3) }
	for layer, rise := range [...]float64{190, 110} {
		bluff := rolling(505, rise, 260, rise)
		crest := func(x float64) float64 { return 580 - (580-bluff(x))*ease(1080+90*float64(layer), 1520, x) }
		v.ridge(crest, v.leaves.lit(0.8), 0.5-0.3*float64(layer))
	}
	v.repaint(seaLine, 600, func(x, y float64, c rgb) rgb { return c.mix(v.water(x, y), ease(1190, 1150, x+(y-500)*1.2)) })
	v.repaint(490, height, func(x, y float64, behind rgb) rgb {
		inland, depth := y-shore(x), unit((y-fieldTop)/(height-fieldTop))
		sand := v.ground.lit((1 - 0.34*depth) * (0.88 + 0.14*billow(x/(120+200*depth), 30*math.Sqrt(depth+0.05))))
		sand = sand.mix(hex(0x5E6468), 0.55*ease(22, 0, inland))
		surf := ease(-9, -1, inland) * ease(0.3, 0.6, billow(x/34, y/3)) * ease(1250, 1100, x)
		return behind.mix(white, 0.75*surf).mix(sand, inland)
	})
	return v.framed()
}

func aboveClouds() image.Image {
	v := newView(land{}, skies["clear"])
	v.repaint(440, height, func(x, y float64, behind rgb) rgb {
		depth := unit((y - 440) / (height - 440))
		at := func(y float64) float64 {
			far := unit((y - 440) / (height - 440))
			return billow((x-sunX)/(110+330*far), 13*math.Sqrt(far+0.02))
		}
		cloud := hex(0x7F8FB2).mix(hex(0xF6D2B4), 0.45+3.2*(at(y+7)-at(y))).lit(1 - 0.4*depth)
		c := hex(0x27486E).mix(cloud, ease(0.3, 0.55, at(y)))
		return behind.mix(c, ease(440, 555, y))
	})
	return v.framed()
}

func desert() image.Image {
	dusty := skies["clear"]
	dusty.haze, dusty.overcast = hex(0xC9A588), 0.05
	return backdrop(land{hex(0xD2A662), hex(0x8A6E3C), dunes}, dusty)
}

func dunes(v *view) {
	v.ridge(rolling(462, 130, 210, 14), hex(0x8F5F48), 0.6)
	v.ridge(rolling(492, 84, 330, 3), v.ground.lit(0.86), 0.3)
	near := rolling(520, 56, 430, 17)
	for _, x := range [...]float64{180, 232, 300, 338, 1560, 1625, 1668} {
		v.palm(x, near(x)+8, v.between(90, 160), v.far(hex(0x2F4A2C), 0.12))
	}
	v.ridge(near, v.ground.lit(0.94), 0.08)
}
