package main

import "math"

var lands = map[string]land{
	"plains":    {hex(0x97914C), hex(0x35512F), plains},
	"hills":     {hex(0x6C8C4A), hex(0x1F402F), hills},
	"forest":    {hex(0x547340), hex(0x14352A), forest},
	"jungle":    {hex(0x477A45), hex(0x0E3F2E), jungle},
	"mountains": {hex(0x7F7F6C), hex(0x1D3733), mountains},
	"city":      {hex(0x74746E), hex(0x2A3A34), city},
}

// tree draws one of a height, standing on x, y.
type tree func(x, y, tall float64, c rgb)

// grove plants trees along a crest, in clumps that cover about a share of it.
func (v *view) grove(crest skyline, plant tree, count int, tall, share, distance float64) {
	for range count {
		x := v.between(-20, width+20)
		if noise(x/210+tall, tall) < share {
			// The middle stays low, for the sun and the title.
			size := tall * v.between(0.6, 1.15) * (0.55 + 0.45*ease(100, 800, math.Abs(x-sunX)))
			plant(x, crest(x)+v.between(2, 10), size, v.far(v.leaves.lit(v.between(0.85, 1.04)), distance))
		}
	}
}

func (v *view) fir(x, y, tall float64, c rgb) {
	v.fill(c.lit(0.7), x-tall*0.025, y, x-tall*0.02, y-tall/2, x+tall*0.02, y-tall/2, x+tall*0.025, y)
	for tier := range 5 {
		share := float64(tier) / 5
		base, half := y-tall*(0.12+0.8*share), tall*0.23*(1-0.9*share)
		tip := max(y-tall, base-tall*0.34)
		v.fill(c, x-half, base, x, tip, x+half, base, x, base-tall*0.03)
		if v.snowy && tall > 45 {
			v.fill(c.mix(v.ground, 0.5), x-half*0.9, base-tall*0.015, x, tip, x-half*0.1, base-tall*0.09)
		}
	}
}

func (v *view) oak(x, y, tall float64, c rgb) {
	v.fill(c.lit(0.65), x-tall*0.05, y, x-tall*0.02, y-tall*0.6, x+tall*0.02, y-tall*0.6, x+tall*0.05, y)
	v.bush(x, y-tall*0.36, tall*0.66, c)
}

func (v *view) bush(x, y, tall float64, c rgb) {
	crown := c.mix(v.sun, 0.1)
	if v.snowy {
		crown = c.mix(v.ground, 0.55)
	}
	for i := range 11 {
		rise := 0.72 - 0.055*float64(i)
		cx, cy, r := x+tall*v.between(-1, 1)*(0.75-0.75*rise), y-tall*rise, tall*v.between(0.2, 0.3)
		for layer, shade := range [...]rgb{crown, c} {
			v.DrawCircle(cx, cy+float64(layer)*r*0.2, r)
			v.SetColor(shade.alpha(1))
			v.Fill()
		}
	}
}

func (v *view) palm(x, y, tall float64, c rgb) {
	topX, topY := x+tall*v.between(-0.22, 0.22), y-tall*0.85
	v.MoveTo(x, y)
	v.QuadraticTo(x, y-tall/2, topX, topY)
	v.SetColor(c.lit(0.8).alpha(1))
	v.SetLineWidth(tall * 0.035)
	v.Stroke()
	for frond := range 9 {
		sin, cos := math.Sincos(-0.35 + float64(frond)*0.48 + v.between(-0.1, 0.1))
		reach := tall * v.between(0.34, 0.44)
		midX, midY := topX+cos*reach*0.6, topY-sin*reach*0.6-reach*0.22
		v.MoveTo(topX, topY)
		v.QuadraticTo(midX, midY-reach*0.14, topX+cos*reach, topY-sin*reach*0.7+reach*0.25)
		v.QuadraticTo(midX, midY+reach*0.18, topX, topY)
		v.SetColor(c.alpha(1))
		v.Fill()
	}
}

func (v *view) farm(x, y float64) {
	wall, roof := v.far(hex(0x4A3A36), 0.3), v.far(hex(0x6A3328), 0.3)
	if v.snowy {
		roof = v.ground.lit(1.2)
	}
	v.fill(wall, x, y, x, y-22, x+58, y-22, x+58, y)
	v.fill(roof, x-5, y-21, x+8, y-38, x+50, y-38, x+63, y-21)
	v.fill(hex(0xFFD27A), x+12, y-9, x+12, y-16, x+19, y-16, x+19, y-9)
	x += 130
	v.fill(wall, x-15, y, x-8, y-62, x, y-72, x+8, y-62, x+15, y)
	for sail := range 4 {
		sin, cos := math.Sincos(0.5 + float64(sail)*math.Pi/2)
		v.fill(wall.lit(0.8), x, y-60, x+cos*48, y-60+sin*48, x+cos*48-sin*11, y-60+sin*48+cos*11)
	}
}

func plains(v *view) {
	v.ridge(rolling(462, 44, 520, 2), v.ground.lit(0.7), 0.8)
	back := rolling(482, 26, 600, 5)
	v.grove(back, v.bush, 260, 15, 0.5, 0.6)
	v.ridge(back, v.ground, 0.45)
	near := rolling(512, 26, 700, 9)
	v.grove(near, v.oak, 46, 76, 0.42, 0.2)
	v.farm(620, near(690)+5)
	v.ridge(near, v.ground.lit(0.85), 0.15)
}

func hills(v *view) {
	v.ridge(rolling(440, 210, 300, 12), v.ground, 0.8)
	back := rolling(476, 170, 380, 5)
	v.ridge(back, v.ground.mix(v.middle, 0.55), 0.4)
	v.grove(back, v.fir, 520, 22, 0.42, 0.5)
	middle := rolling(510, 130, 460, 21)
	v.ridge(middle, v.ground.mix(v.middle, 0.35), 0.15)
	v.grove(middle, v.fir, 380, 44, 0.4, 0.22)
	v.grove(rolling(512, 20, 500, 3), v.fir, 190, 84, 0.36, 0.02)
}

func forest(v *view) {
	v.ridge(rolling(440, 120, 420, 8), v.leaves, 0.82)
	for layer, tall := range [...]float64{44, 84, 140} {
		crest, distance := rolling(452+30*float64(layer), 50-16*float64(layer), 400, tall), 0.64-0.22*float64(layer)
		v.grove(crest, v.fir, 520-170*layer, tall, 1, distance)
		v.ridge(crest, v.leaves, distance)
	}
	edge := rolling(516, 8, 400, 1)
	v.grove(edge, v.fir, 70, 250, 0.55, 0.02)
	v.grove(edge, v.bush, 60, 36, 0.6, 0.06)
}

func jungle(v *view) {
	v.ridge(rolling(470, 270, 130, 6), v.leaves, 0.78)
	for layer, tall := range [...]float64{36, 58} {
		crest, distance := rolling(470+36*float64(layer), 80-30*float64(layer), 260, tall), 0.55-0.24*float64(layer)
		v.grove(crest, v.palm, 50, tall*2.4, 0.7, distance)
		v.grove(crest, v.bush, 170, tall, 1, distance)
		v.ridge(crest, v.leaves, distance)
	}
	edge := rolling(516, 8, 400, 1)
	v.grove(edge, v.palm, 40, 250, 0.62, 0.02)
	v.grove(edge, v.bush, 80, 52, 0.75, 0.06)
}

func mountains(v *view) {
	for layer, rise := range [...]float64{300, 200} {
		distance := 0.55 - 0.3*float64(layer)
		for i := range 9 {
			x := float64(i*5%9)*240 - 110*float64(layer) + v.between(-50, 50)
			v.peak(x, rise*v.between(0.8, 1.15)*(0.5+0.5*ease(60, 480, math.Abs(x-sunX))), distance)
		}
		v.repaint(330, fieldTop+40, func(_, y float64, c rgb) rgb { return c.mix(v.haze, 0.6*ease(330, fieldTop+20, y)) })
	}
	near := rolling(520, 70, 300, 4)
	v.ridge(near, v.ground.mix(v.middle, 0.4).lit(0.8), 0.1)
	v.grove(near, v.fir, 220, 52, 0.4, 0.1)
}

// peak has a face toward the sun and one in shadow, both capped with snow.
func (v *view) peak(middle, rise, distance float64) {
	const foot = fieldTop + 10
	snowline := 0.62
	if v.snowy {
		snowline = 0.3
	}
	v.repaint(int(foot-rise-24), foot, func(x, y float64, behind rgb) rgb {
		off := x - middle
		if math.Abs(off) > rise*1.6 {
			return behind
		}
		crest := foot - rise + math.Abs(off)*0.78 + (billow(x/70, middle)-0.5)*min(70, math.Abs(off))
		if y < crest {
			return behind
		}
		drop := y - foot + rise
		spine := (billow(y/46, middle) - 0.5) * drop * 0.9
		light := unit((off-spine)*math.Copysign(1, sunX-middle) + 0.5)
		gullies := billow(off/(drop+30)*5, y/150+middle)
		snow := unit((1 - drop/rise - snowline + (gullies-0.5)*0.5) * 140)
		rock := hex(0x2B374D).mix(hex(0x667083).mix(v.sun, 0.15), light)
		ice := hex(0x8A9FC2).mix(hex(0xEEF2F8).mix(v.sun, 0.3), light)
		if v.wet {
			rock, ice = rock.lit(0.7), ice.lit(0.65)
		}
		return behind.mix(v.far(rock.mix(ice, snow), distance), y-crest)
	})
}

func city(v *view) {
	for layer, tall := range [...]float64{250, 170, 96} {
		distance, foot := 0.72-0.28*float64(layer), 496+14*float64(layer)
		for x := -30.0; x < width; {
			w := v.between(44, 96) + 16*float64(layer)
			v.block(x, foot, w, tall*v.between(0.45, 1.1)*(0.4+0.6*ease(60, 620, math.Abs(x+w/2-sunX))), distance)
			x += w + v.between(-6, 16)
		}
	}
	v.grove(rolling(520, 4, 400, 1), v.oak, 50, 54, 0.5, 0.08)
}

// block is a building with a few lit windows.
func (v *view) block(x, foot, w, tall, distance float64) {
	wall, top := v.far(hex(0x2B3140).mix(hex(0x4A3A36), v.between(0, 0.8)), distance), foot-tall
	v.fill(wall, x, foot+40, x, top, x+w, top, x+w, foot+40)
	roof := wall.lit(0.8)
	if v.snowy {
		roof = v.far(v.ground, distance)
	}
	if v.chance.IntN(3) == 0 {
		v.fill(roof, x-3, top+1, x+w*0.2, top-w*0.18, x+w*0.8, top-w*0.18, x+w+3, top+1)
	} else {
		v.fill(roof, x+w*0.3, top+1, x+w*0.3, top-9, x+w*0.55, top-9, x+w*0.55, top+1)
	}
	for y := top + 9; y < foot-10; y += 15 {
		for left := x + 7; left < x+w-11; left += 12 {
			pane := wall.lit(0.78)
			if v.chance.IntN(7) == 0 {
				pane = wall.mix(hex(0xFFD27A), 0.9-distance)
			}
			v.fill(pane, left, y, left+5, y, left+5, y+8, left, y+8)
		}
	}
}
