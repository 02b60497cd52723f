package main

import "math"

// tracks runs from -half to half.
func (p pen) tracks(half, height float64, wheels int) {
	r := height / 2
	p.box(rubber, -half, 0, 2*half, height, r)
	for x := -half + r - 4; x < half-r; x += 8 {
		p.box(iron.lit(1.15), x+8-8*p.stride, 0, 3.5, 2, 0)
	}
	for i := range wheels {
		if !p.fallen || i%3 != 1 {
			p.wheel(iron, steel.lit(0.8), -half+r+float64(i)*2*(half-r)/float64(wheels-1), r+0.5, r-2.6)
		}
	}
}

// barrel points along x, and slides back as it fires.
func (p pen) barrel(length, bore float64) {
	back := p.kick * length * 0.17
	p.box(team.lit(0.66), -back, -bore/2, length, bore, 1)
	p.box(iron, length-back-bore*1.8, -bore*0.78, bore*1.8, bore*1.56, 1.5)
	p.box(team.lit(0.85), -4, -bore*0.85, length*0.3, bore*1.7, 2)
}

// sprung draws what rocks on the wheels or tracks.
func (p pen) sprung(body func()) {
	bounce := 0.0
	if p.moving {
		bounce = 0.7 * math.Sin(p.stride*2*math.Pi)
	}
	p.at(-3*p.kick, p.either(bounce, -3), p.either(1.8*p.kick, -3), body)
}

func (p pen) aerial(x, y float64) {
	if !p.fallen {
		p.line(rubber, 1.1, x, y, x-2+3*p.kick, y+20, x-7+9*p.kick, y+38)
	}
}

func lightTank(p pen) {
	p.tracks(56, 23, 5)
	p.sprung(func() {
		p.at(p.either(0, -9), p.either(41, 43), p.either(0, 13), func() {
			p.aerial(-18, 16)
			p.at(20, 10, p.either(2, -26), func() { p.barrel(54, 4.4) })
			p.box(team.lit(0.62), -12, 18, 16, 6, 2)
			p.poly(team, -26, 0, -21, 20, 12, 20, 26, 9, 24, 0)
			p.box(glass, 6, 13, 6, 2.6, 1)
			p.disc(white, -7, 10, 4)
			p.disc(team.lit(0.6), -7, 10, 2)
		})
		p.poly(team.lit(0.88), -58, 21, -54, 38, -40, 42, 32, 42, 62, 26, 57, 21)
		p.box(team.lit(0.55), -60, 20, 120, 4, 2)
		p.box(iron, -50, 29, 20, 6, 3)
		p.line(team.lit(1.35), 1.2, -39, 41.4, 32, 41.4, 58, 27.6)
		p.disc(hex(0xFFE9A8), 49, 30, 2.4)
	})
}

func heavyTank(p pen) {
	p.tracks(80, 27, 7)
	p.sprung(func() {
		p.at(p.either(0, -14), p.either(50, 54), p.either(0, 11), func() {
			p.aerial(-40, 22)
			p.at(34, 13, p.either(1.5, -22), func() { p.barrel(94, 7) })
			p.box(team.lit(0.6), -24, 24, 24, 8, 2)
			p.line(rubber, 2.2, -10, 32, -10, 37, -15, 37, 12, 38)
			p.box(iron, -60, 8, 14, 13, 2)
			p.poly(team, -42, 0, -50, 8, -48, 26, 18, 26, 42, 15, 36, 0)
			p.line(team.lit(1.4), 1.3, -47, 25.4, 18, 25.4, 40, 15.4)
			p.poly(team.lit(0.72), 14, 5, 14, 19, 33, 12, 31, 5)
			p.line(white, 2.6, -24, 8, -18, 18, -12, 8)
		})
		p.poly(team.lit(0.9), -84, 28, -80, 51, 48, 51, 88, 33, 82, 26)
		p.line(team.lit(1.35), 1.3, -79, 50.4, 48, 50.4, 85, 34)
		for i := range 6 {
			if x := -80 + 26.5*float64(i); !p.fallen || i%2 == 0 {
				p.box(team.lit(0.68), x, 18, 25.3, 16, 2)
			}
		}
		for i := range 5 {
			p.box(rubber, -73+5*float64(i), 39, 2.4, 8, 0)
		}
		p.disc(hex(0xFFE9A8), 70, 37, 2.6)
	})
}

func artillery(p pen) {
	p.at(-4*p.kick, 0, 0, func() {
		p.poly(team.lit(0.62), 0, 30, 4, 18, -78, 1, -80, 8)
		p.poly(iron, -76, 12, -86, 0, -74, 0)
		p.at(0, p.either(37, 22), p.either(36, -7), func() {
			p.box(iron, -26-12*p.kick, -7, 26, 14, 2)
			p.barrel(92, 7.4)
			p.box(team, -12, 5, 48, 6, 3)
			p.box(team.lit(0.8), -16, -12, 50, 7, 2)
		})
		p.at(0, 0, p.either(0, -22), func() { p.poly(team, 14, 16, 22, 16, 19, 44, 6, 68, 0, 66, 11, 43) })
		p.wheel(rubber, team.lit(0.9), p.either(0, -22), p.either(21, 15), p.either(21, 17))
	})
}

func flakGun(p pen) {
	p.sprung(func() {
		p.at(-24, 50, p.either(54, 4), func() {
			p.at(0, 6, 0, func() { p.barrel(74, 3.6) })
			p.at(0, -5, 0, func() { p.barrel(74, 3.6) })
			p.box(iron, -16, -9, 26, 19, 3)
		})
		p.poly(team, -44, 32, -40, 52, -16, 58, -4, 48, -4, 32)
		p.disc(steel, -24, 45, 4)
		p.box(team.lit(0.7), -64, 20, 88, 14, 2)
		p.cab(18)
	})
	p.roadWheels(-46, -19, 44)
}

// cab is a lorry's front, from x forward.
func (p pen) cab(x float64) {
	p.at(x, 16, 0, func() {
		p.poly(team, 0, 0, 0, 40, 22, 40, 30, 23, 46, 20, 48, 0)
		p.poly(glass, 6, 24, 6, 35, 19, 35, 24, 24)
		p.box(iron, 42, -1, 9, 6, 1)
		p.disc(hex(0xFFE9A8), 44, 14, 2.4)
	})
}

func (p pen) roadWheels(xs ...float64) {
	for i, x := range xs {
		if !p.fallen || i != 1 {
			p.wheel(rubber, steel.lit(0.8), x, 12, 12)
		}
	}
}

// missile points along x from the origin.
func (p pen) missile(length, r float64) {
	p.poly(team.lit(0.8), -2, 2.1*r, 2.6*r, r*0.8, 2.6*r, -r*0.8, -2, -2.1*r)
	p.box(hex(0xEDF1F4), 0, -r, length-3*r, 2*r, 1)
	p.poly(team, length-3.1*r, r, length-1.4*r, r*0.7, length, 0, length-1.4*r, -r*0.7, length-3.1*r, -r)
}

func missileCarrier(p pen) {
	p.tracks(62, 22, 6)
	p.sprung(func() {
		p.line(iron, 6, -18, 38, -14, p.either(62, 44))
		p.at(-48, 48, p.either(38, 3), func() {
			p.box(team.lit(0.6), 0, -4, 66, 6, 1)
			p.at(0, 8, 0, func() { p.missile(86, 4.2) })
			if p.kick == 0 && !p.fallen {
				p.at(0, 22, 0, func() { p.missile(86, 4.2) })
			}
		})
		p.line(iron, 3, 38, 42, 38, 58)
		p.at(38, 62, p.either(18, -60), func() { p.oval(steel, 0, 0, 4+5*math.Abs(math.Sin(p.stride*math.Pi)), 12) })
		p.poly(team, -64, 20, -62, 40, 14, 40, 20, 48, 50, 48, 68, 30, 63, 20)
		p.poly(glass, 40, 44, 49, 44, 57, 35, 40, 35)
		p.box(team.lit(0.55), -65, 19, 130, 4, 2)
	})
}

func nuke(p pen) {
	p.sprung(func() {
		p.line(steel, 4, -10, 30, -22, p.either(66, 36))
		p.at(-84, 42, p.either(30, 5), func() {
			p.box(iron, 0, -16, 110, 6, 1)
			p.missile(166, 11)
			p.box(team, 104, -11, 7, 22, 0)
			p.disc(hex(0xFFD23C), 70, 0, 9.5)
			for i := range 3 {
				p.at(70, 0, 30+120*float64(i), func() { p.poly(rubber, 0, 0, 7.4, 4.2, 8.4, 0, 7.4, -4.2) })
			}
		})
		p.box(team.lit(0.7), -94, 17, 146, 14, 2)
		p.cab(46)
	})
	p.roadWheels(-74, -48, -4, 22, 72)
}

func sdi(p pen) {
	p.line(iron, 4, -22, 24, 0, p.either(70, 36), 22, 24)
	p.line(steel, 7, 0, 24, 0, p.either(72, 36))
	p.at(p.either(0, 22), p.either(78, 44), p.either(48+26*math.Sin(p.stride*2*math.Pi), -30), func() {
		p.at(14, 0, 90, func() { p.dome(hex(0xC3CED8), 0, 0, 42, 21) })
		p.oval(team, 14, 0, 9, 42)
		p.oval(hex(0xEDF1F4), 15, 0, 6.5, 37)
		p.line(steel, 1.6, 15, 32, 44, 0, 15, -32)
		p.line(iron, 2.4, 15, 0, 44, 0)
		p.disc(glass, 45, 0, 4.2)
	})
	p.poly(team, -46, 10, -40, 33, 40, 33, 46, 10)
	for i := range 4 {
		p.box(glass, -28+15*float64(i), 23, 10, 4, 1)
	}
	p.roadWheels(-30, 30)
}

func mortar(p pen) {
	p.at(-26, 0, 0, func() {
		p.person(team.lit(0.72), rubber, 1, func() {
			p.torso(team)
			p.head()
			p.helmet()
			p.arm(team, 14, 20, 26-18*p.kick, 28+10*p.kick)
		})
	})
	p.box(iron, 6, 0, 26, 4, 2)
	p.line(steel.lit(0.7), 2.6, 42, p.either(36, 8), 58, 1)
	p.at(20, 4, p.either(56, 6), func() { p.barrel(62, 7) })
}

func lorry(p pen) {
	p.sprung(func() {
		p.box(team.lit(0.7), -70, 19, 94, 16, 2)
		p.box(olive.lit(1.1), -69, 35, 84, p.either(36, 18), 7)
		for i := range 3 {
			p.box(olive.lit(0.7), -50+22*float64(i), 35, 2, p.either(35, 17), 0)
		}
		p.box(team, -69, 42, 84, 5, 0)
		p.held(26, 62, 3, func() { p.barrel(32, 2.6) })
		p.cab(18)
	})
	p.roadWheels(-50, -23, 44)
}

func gunTruck(p pen) {
	p.sprung(func() {
		p.held(-50, 38, 0, func() {
			p.torso(team)
			p.head()
			p.bandana()
			p.arm(team, 10, 20, 20, 28)
		})
		p.line(iron, 4, -20, 34, -20, p.either(68, 46))
		p.at(-24, p.either(68, 46), p.either(3, -24), func() { p.barrel(54, 4) })
		p.poly(team.lit(0.85), -68, 15, -68, 39, 2, 39, 2, 57, 24, 57, 38, 39, 66, 35, 70, 15)
		p.poly(glass, 7, 40, 7, 52, 22, 52, 31, 40)
		p.disc(hex(0xFFE9A8), 64, 29, 2.4)
	})
	p.roadWheels(-40, 44)
}
