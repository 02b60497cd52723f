package main

import "math"

// aloft draws an aircraft about its middle, or its wreck nose down in the ground.
func (p pen) aloft(middle float64, airframe func()) {
	p.at(0, p.either(middle, 13), p.either(0, -9), airframe)
}

// exhaust flickers behind a nozzle.
func (p pen) exhaust(x, y, r float64) {
	if p.fallen {
		return
	}
	length := r * (3.6 + math.Sin(p.stride*4*math.Pi) + p.kick)
	p.poly(hex(0xFF9A32), x, y+r, x-length, y, x, y-r)
	p.poly(hex(0xFFF3C4), x, y+r*0.6, x-length*0.55, y, x, y-r*0.6)
}

func (p pen) roundel(x, y float64) {
	p.disc(white, x, y, 4.6)
	p.disc(team.lit(0.6), x, y, 2.4)
}

func fighter(p pen) {
	p.aloft(30, func() {
		p.exhaust(-72, 0, 5.4)
		p.poly(team.lit(0.55), 10, 6, -24, 22, -36, 22, -28, 6)
		p.poly(team.lit(0.85), -36, 7, -64, 37, -76, 37, -66, 5)
		p.box(iron, -75, -6, 12, 12, 2)
		p.oval(glass, 36, 8, 18, 8)
		p.poly(team, -66, 7, 16, 11, 54, 7, 72, 2.5, 72, -3, 40, -8, -66, -7)
		p.poly(iron, 71, 2.8, 92, -1.5, 71, -3.2)
		p.poly(rubber, 22, -1, 26, -1, 22, -9, 18, -9)
		p.poly(team.lit(0.66), -48, -1, -70, -15, -80, -15, -68, -1)
		p.poly(team.lit(0.74), 18, -2, -28, -25, -44, -25, -32, -2)
		p.line(white, 2.6, -44, -26, -14, -26)
		p.roundel(-18, -11)
		p.line(white, 2.4, -61, 29, -72, 29)
	})
}

func bomber(p pen) {
	engine := func(x, y float64) {
		p.exhaust(x-12, y, 3)
		p.box(steel, x-13, y-4.5, 27, 9, 4)
		p.oval(rubber, x+13, y, 2, 4)
	}
	p.aloft(42, func() {
		p.poly(team.lit(0.52), 40, 8, -8, 32, -24, 32, -4, 8)
		p.poly(team.lit(0.85), -66, 8, -100, 46, -114, 46, -106, 6)
		p.poly(team, -116, 7, -60, 11, 76, 12, 92, 9, 102, 2, 114, -2, 110, -8, 90, -12, -50, -11, -116, 1)
		p.poly(glass, 80, 9.5, 91, 8, 98, 3, 80, 3)
		p.oval(glass, 108, -4, 6, 4)
		p.poly(team.lit(0.64), -82, 3, -108, -12, -121, -12, -106, 3)
		if p.kick > 0 {
			p.box(rubber, 34, -15, 32, 6, 1)
		}
		engine(22, -16)
		engine(-6, -30)
		p.poly(team.lit(0.72), 44, 5, -30, -38, -48, -38, -4, 5)
		p.roundel(-54, 0)
		p.line(white, 3, -96, 36, -109, 36)
	})
}

func stealthFighter(p pen) {
	p.aloft(29, func() {
		p.exhaust(-66, 0, 3.6)
		p.poly(team.lit(0.42), -36, 5, -56, 32, -68, 32, -56, 4)
		p.poly(iron.lit(0.8), 60, 2, -30, 21, -44, 21, -30, 2)
		p.poly(iron.lit(1.1), 94, -3, 34, 18, -14, 12, -68, 3, -68, -4, 10, -8)
		p.poly(team.lit(0.75), 94, -3, 34, 18, 16, -2)
		p.poly(team.lit(0.5), 34, 18, -14, 12, -40, 0, 16, -2)
		p.poly(bronze, 37, 15, 56, 8.6, 44, 6, 33, 9)
		p.poly(iron, 94, -3, -44, -26, -58, -26, -42, -12, -68, -3, 16, -1)
		p.line(team, 2.4, 90, -3.4, -44, -25.4, -56, -25.4)
		p.poly(team.lit(0.85), -46, 2, -74, 28, -87, 28, -66, 1)
	})
}

// stealthBomber banks toward the viewer, to show its flying wing.
func stealthBomber(p pen) {
	p.aloft(40, func() {
		p.poly(iron.lit(1.08), 106, 0, -74, 36, -94, 31, -48, 18, -72, 10, -52, 5, -80, 0)
		p.poly(iron.lit(0.86), 106, 0, -86, -37, -110, -31, -52, -19, -78, -11, -54, -6, -80, 0)
		p.poly(team.lit(0.7), 106, 0, -74, 36, -86, 33, 72, 2)
		p.poly(team, 106, 0, -86, -37, -102, -33, 68, -1)
		p.poly(team.lit(0.5), 16, 11, 8, 17, -38, 12, -38, 8)
		p.poly(team.lit(0.62), 16, -10, 8, -3, -42, -7, -42, -12)
		p.poly(team.lit(0.8), 96, 1, 62, 12, 30, 13, -66, 1, 30, -2)
		p.poly(glass, 80, 5, 64, 10.4, 54, 10, 58, 4.4)
		p.exhaust(-42, -9.5, 2.4)
		p.exhaust(-38, 10, 2)
	})
}

func helicopter(p pen) {
	p.aloft(32, func() {
		p.poly(team.lit(0.8), 0, 10, -84, 12, -92, 32, -100, 32, -96, 4, 0, -8)
		p.box(iron, -6, 12, 40, 11, 4)
		p.line(iron, 3.4, 16, 20, 16, 33)
		p.poly(team, -14, 14, 38, 15, 56, 10, 78, -4, 76, -13, 50, -17, -4, -15, -18, -4)
		p.poly(glass, 38, 12, 54, 8, 70, -3, 40, -2)
		p.box(iron, 6, -13, 32, 8, 3)
		p.line(rubber, 2, 64, -16, 64, -21, 86, -21)
		p.line(rubber, 2, 2, -26, 48, -26, 54, -23)
		p.line(rubber, 1.6, 10, -15, 8, -26, 38, -26, 38, -16)
		p.roundel(-4, 3)
		sweep := 0.45 + 0.55*math.Abs(math.Cos(p.stride*3*math.Pi))
		p.oval(steel.lit(0.7), 16, 33, 86*p.either(sweep, 0.4), 1.8)
		p.at(-94, 20, 180*p.stride+30, func() { p.line(steel, 1.8, -10, 0, 10, 0) })
	})
}
