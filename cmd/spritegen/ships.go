package main

var warpaint = hex(0x8C99A6)

// afloat draws a ship on its waterline, or going down by the stern.
func (p pen) afloat(ship func()) { p.at(0, p.either(0, -8), p.either(0.8*p.kick, 7), ship) }

// hull runs from -half to half, and bears the owner's stripe.
func (p pen) hull(c rgb, half, deck float64) {
	p.poly(c, -half+8, -6, -half, deck, half*0.5, deck, half, deck+7, half-20, -6)
	p.poly(team, -half+2.4, deck*0.72, half-6, deck*0.72+3, half-11, deck*0.3, -half+5, deck*0.3)
	p.box(rubber, -half+7, -6, 2*half-25, 9, 0)
	p.disc(rubber, half-22, deck, 2)
}

// deckhouse has a row of windows.
func (p pen) deckhouse(c rgb, x, y, w, h float64) {
	p.poly(c, x, y, x+2, y+h, x+w-3, y+h, x+w, y)
	for at := x + 5; at < x+w-8; at += 7 {
		p.box(glass.lit(0.8), at, y+h-6, 4, 2.6, 0)
	}
}

func (p pen) mast(x, y, tall float64) {
	p.line(iron, 2.2, x, y, x, y+tall)
	p.line(iron, 1.6, x-9, y+tall*0.6, x+9, y+tall*0.6)
	p.poly(team, x, y+tall, x-16, y+tall-2, x-16, y+tall-11, x, y+tall-9)
}

func (p pen) funnel(x, y, w, h float64) {
	p.poly(team.lit(0.85), x, y, x-3, y+h, x+w-4, y+h, x+w, y)
	p.box(rubber, x-3.4, y+h-3, w, 4, 1)
}

// turret turns by 180 to face aft.
func (p pen) turret(x, y, size, degrees float64) {
	p.at(x, y+size*0.35, degrees, func() { p.barrel(size*2.5, size*0.2) })
	p.poly(warpaint.lit(1.1), x-size, y, x-size*0.8, y+size*0.7, x+size*0.6, y+size*0.7, x+size, y)
}

func battleship(p pen) {
	p.afloat(func() {
		p.mast(14, 84, 38)
		p.funnel(-44, 48, 20, 30)
		p.funnel(-18, 48, 18, 34)
		p.deckhouse(warpaint.lit(1.15), 4, 66, 28, 20)
		p.deckhouse(warpaint.lit(1.05), 0, 46, 42, 21)
		p.deckhouse(warpaint, -68, 26, 140, 22)
		p.turret(62, 46, 17, p.either(16, -4))
		p.turret(104, 29, 18, p.either(18, -4))
		p.turret(-102, 26, 18, 170)
		p.hull(warpaint.lit(0.82), 172, 27)
	})
}

func cruiser(p pen) {
	p.afloat(func() {
		p.mast(12, 58, 42)
		p.oval(white, -48, 48, 8, 8)
		p.funnel(-26, 38, 18, 22)
		p.deckhouse(warpaint.lit(1.12), 0, 38, 36, 21)
		p.deckhouse(warpaint, -64, 21, 112, 19)
		p.turret(76, 23, 14, p.either(22, -4))
		p.at(-104, 27, 30, func() { p.missile(34, 2.6) })
		p.hull(warpaint.lit(0.82), 132, 22)
	})
}

func carrier(p pen) {
	p.afloat(func() {
		p.mast(-22, 72, 34)
		p.deckhouse(warpaint.lit(1.12), -40, 57, 40, 16)
		p.deckhouse(warpaint, -52, 38, 60, 20)
		for _, x := range [...]float64{-138, -88, 52, 112} {
			p.held(x, 46, 0, func() {
				p.poly(team, -20, -2, -22, 12, -17, 12, -11, 3, 8, 4, 22, -1)
				p.oval(glass, 8, 3.6, 5, 2)
				p.line(rubber, 1.4, -8, -2, -8, -6, 10, -6, 10, -2)
			})
		}
		p.hull(warpaint.lit(0.82), 166, 27)
		p.poly(iron.lit(1.15), -182, 40, 182, 40, 180, 34, 150, 28, -160, 28, -180, 34)
		p.line(white, 1, -178, 39.6, 178, 39.6)
	})
}

func transport(p pen) {
	p.afloat(func() {
		p.mast(96, 26, 40)
		p.funnel(-108, 56, 18, 24)
		p.deckhouse(white.lit(0.9), -112, 42, 46, 18)
		p.deckhouse(white.lit(0.8), -118, 23, 58, 20)
		for i, c := range [...]rgb{olive, team.lit(0.7), khaki, olive.lit(1.2), wood, team, olive} {
			p.box(c, -52+34*float64(i%4)+17*float64(i/4), 24+15*float64(i/4), 32, 14, 1)
		}
		p.hull(iron.lit(1.2), 132, 24)
	})
}

// surfaced draws a submarine with its sail at x.
func (p pen) surfaced(half, deck, x float64) {
	p.line(steel, 1.8, x+4, deck+22, x+4, deck+42, x+10, deck+42)
	p.poly(team.lit(0.8), x-20, deck-3, x-14, deck+26, x+16, deck+26, x+19, deck-3)
	p.line(white, 2.4, x-6, deck+15, x+12, deck+15)
	p.poly(team.lit(0.6), -half+2, 0, -half, deck+12, -half+9, deck+12, -half+20, 0)
	p.poly(iron, -half, -6, -half*0.6, deck, half*0.78, deck, half*0.93, deck*0.65, half, 0, half, -6)
	p.line(team, 2.6, -half*0.6, deck*0.5, half*0.9, deck*0.5)
}

func submarine(p pen) { p.afloat(func() { p.surfaced(112, 14, 24) }) }

func boomer(p pen) {
	p.afloat(func() {
		p.poly(iron.lit(1.15), -84, 18, -68, 29, 44, 29, 44, 18)
		for i := range 6 {
			p.at(-62+17*float64(i), 29, 70*p.kick, func() { p.box(steel, 0, 0, 12, 2.6, 1) })
		}
		p.surfaced(152, 20, 62)
	})
}

func gunboat(p pen) {
	p.afloat(func() {
		p.line(iron, 2, -22, 38, -22, 76)
		p.box(rubber, -48, 58, 26, 17, 1)
		p.disc(white, -35, 67, 4)
		p.deckhouse(wood.lit(1.2), -44, 17, 50, 23)
		p.line(iron, 3, 36, 18, 36, 36)
		p.at(32, 36, p.either(8, -20), func() { p.barrel(36, 3) })
		p.hull(wood.lit(0.8), 82, 18)
	})
}
