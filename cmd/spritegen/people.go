package main

import "math"

// person draws two legs, and over them a body whose origin is the hip. A crouch of 1 is a kneel.
func (p pen) person(legs, boots rgb, crouch float64, body func()) {
	if p.fallen {
		p.at(40, 10, 90, func() {
			p.leg(legs.lit(0.7), boots, 40, 26, -50)
			p.leg(legs, boots, 40, -3, 2)
			p.at(0, 40, 0, body)
		})
		return
	}
	hip, lean := 41.0, -4+7*p.kick
	thigh, knee := [2]float64{-17, 27}, [2]float64{-10, -24}
	switch {
	case p.moving:
		for i := range thigh {
			sin, cos := math.Sincos((p.stride + float64(i)/2) * 2 * math.Pi)
			thigh[i], knee[i] = 8+32*sin, -14-44*max(0, cos)
		}
		hip, lean = 41.5+1.5*math.Cos(p.stride*4*math.Pi), -9
	case crouch > 0:
		hip, thigh, knee = 26, [2]float64{-8, 84}, [2]float64{-84, -88}
	}
	p.leg(legs.lit(0.68), boots, hip, thigh[0], knee[0])
	p.leg(legs, boots, hip, thigh[1], knee[1])
	p.at(-2*p.kick, hip, lean, body)
}

func (p pen) leg(cloth, boots rgb, hip, thigh, knee float64) {
	p.at(0, hip, thigh, func() {
		p.line(cloth, 10.5, 0, 0, 0, -19)
		p.at(0, -19, knee, func() {
			p.line(cloth, 8.5, 0, 0, 0, -12)
			p.poly(boots, -4.5, -10, 4.5, -10, 4.5, -16, 11, -18.5, 11, -22, -4.5, -22)
		})
	})
}

func (p pen) torso(c rgb) {
	p.box(c, -9.5, -4, 20, 36, 6)
	p.box(rubber, -9.5, 2, 20, 3.6, 0)
	p.box(bronze, 6, 2, 3.5, 3.6, 0)
}

func (p pen) head() {
	p.line(skin.lit(0.8), 6, 1, 31, 2, 36)
	p.disc(skin, 3, 40, 7.8)
	p.poly(skin, 9.5, 41, 12.5, 37.5, 9, 36.5)
	p.disc(rubber, 7.4, 40.4, 1)
}

func (p pen) helmet() {
	p.dome(team, 2, 42.5, 10.5, 10.5)
	p.poly(team.lit(0.8), -9, 43.5, 14, 43.5, 14.5, 41.8, 0, 41.5, -3, 37.5, -10, 38)
}

// arm runs from the shoulder through an elbow to a hand.
func (p pen) arm(c rgb, elbowX, elbowY, handX, handY float64) {
	if p.fallen {
		elbowX, elbowY, handX, handY = 9, 15, 5, 2
	}
	p.line(c.lit(0.55), 8, 1, 26, elbowX, elbowY, handX, handY)
	p.line(c, 6.4, 1, 26, elbowX, elbowY, handX, handY)
	p.disc(skin, handX+1.5, handY+0.5, 3.3)
}

// held draws a weapon, which the fallen have let go of.
func (p pen) held(x, y, degrees float64, weapon func()) {
	if !p.fallen {
		p.at(x, y, degrees, weapon)
	}
}

// outfit is what tells one kind of rifleman from another.
type outfit struct {
	trousers rgb
	crouch   float64
	pack     bool
	headgear func(pen)
}

func (o outfit) draw(p pen) {
	p.person(o.trousers, rubber, o.crouch, func() {
		if o.pack {
			p.box(team.lit(0.55), -18, 8, 11, 21, 3)
			p.disc(hex(0x8B8468), -13, 31, 4.5)
		}
		p.arm(team.lit(0.7), 17, 18, 30, 24)
		p.torso(team)
		p.head()
		o.headgear(p)
		p.held(4-3*p.kick, 28, 4, func() {
			p.poly(wood, -2, 2, 14, 1, 36, 1.5, 36, -2.5, 12, -3, -2, -6)
			p.line(rubber, 2.6, 12, 1.5, 54, 1.5)
			p.poly(rubber, 19, -2, 24, -2, 27, -12, 22, -13)
			p.line(rubber, 1.6, 50, 1.5, 50, 5)
		})
		p.arm(team, 6, 15, 16, 23)
	})
}

func officer(p pen) {
	p.person(team.lit(0.55), rubber, 0, func() {
		p.arm(team.lit(0.65), -12, 17, -7, 7)
		p.poly(team.lit(0.9), -9, 4, 10, 4, 14, -15, -17, -14)
		p.torso(team)
		p.line(wood, 2.4, -6, 30, 8, 6)
		p.box(wood, -7, -8, 7, 11, 2)
		p.head()
		p.poly(team, -5, 45, 10, 45, 14, 55, -9, 51)
		p.line(rubber, 2.8, -4.5, 44.5, 10, 44.5, 15, 42.8)
		p.disc(bronze, 9, 50, 1.8)
		lift := 6 * p.kick
		p.held(31, 28+lift, 4+14*p.kick, func() {
			p.box(rubber, -1, 2, 16, 4.6, 1)
			p.poly(rubber, -1, 3, 5, 3, 3, -6, -3, -6)
			p.line(steel, 1, 1, 5.6, 13, 5.6)
		})
		p.arm(team, 15, 25+lift/2, 29, 27+lift)
	})
}

func rocketeer(p pen) {
	p.person(team.lit(0.72), rubber, 1, func() {
		p.box(team.lit(0.55), -17, 2, 10, 20, 3)
		p.torso(team)
		p.head()
		p.helmet()
		p.held(-3*p.kick, 31, 5, func() {
			p.poly(iron, -28, 3, -38, 7, -38, -7, -28, -3)
			p.box(olive, -30, -4, 66, 8, 1)
			p.box(wood, -14, -4.6, 18, 9.2, 1)
			p.box(rubber, 17, -13, 4, 10, 1)
			p.box(rubber, 14, 4, 5, 5, 1)
			if p.kick == 0 {
				p.poly(olive.lit(1.2), 35, 2.5, 44, 7, 49, 7, 62, 0, 49, -7, 44, -7, 35, -2.5)
				p.box(bronze, 45, -7, 2.5, 14, 0)
			}
		})
		p.arm(team, 9, 14, 17, 22)
	})
}

func (p pen) crestedHelmet() {
	p.DrawEllipticalArc(0, 47, 14, 16, 0.6, 3.9)
	p.LineTo(0, 46)
	p.shade(team, 0, 36, 63)
	p.dome(bronze, 2.5, 42, 9.5, 10)
	p.poly(bronze, -7, 43, 4.5, 43, 5, 38, 9, 32, 1, 34, -8, 32)
}

func (p pen) spear(length float64) {
	p.line(wood.lit(1.15), 2.6, -length*0.4, 0, length*0.6, 0)
	p.at(length*0.6, 0, 0, func() { p.poly(steel.lit(1.5), -2, 0, 2, 3.2, 14, 0, 2, -3.2) })
}

func phalanx(p pen) {
	thrust := 20 * p.kick
	p.kick *= -1.6 // he leans into the blow
	p.person(skin, bronze.lit(0.8), 0, func() {
		p.poly(team.lit(0.6), -4, 32, -22, -12, -8, -8)
		p.poly(team, -9, 4, 10, 4, 14, -11, -13, -11)
		p.torso(bronze)
		p.head()
		p.crestedHelmet()
		p.held(thrust-4, 31, 9-p.kick*7, func() { p.spear(108) })
		p.arm(skin, -11+thrust/2, 21, thrust-6, 31)
		p.oval(bronze, 12, 11, 16, 22)
		p.oval(team, 12.6, 11, 13, 19)
		p.line(white, 2.6, 6.5, 2, 13, 21, 19, 2)
	})
}

func scientist(p pen) {
	coat, cowering := hex(0xF1F5F8), p.kick > 0
	crouch := p.kick
	p.kick = -2.6*math.Ceil(p.kick) - p.kick/3
	p.person(team.lit(0.7), rubber, crouch, func() {
		p.poly(coat, -9, 6, 10, 6, 13, -16, -15, -16)
		p.box(coat, -9.5, -2, 20, 34, 6)
		p.poly(team, 3, 32, 11, 30, 11, 6, 7, 6)
		for _, tuft := range [...][2]float64{{-5, 39}, {-6, 45}, {-1, 49}, {5, 49}} {
			p.disc(hex(0xD5DBE0), tuft[0], tuft[1], 4.6)
		}
		p.head()
		p.disc(rubber, 8, 41, 3.4)
		p.disc(glass, 8, 41, 2.3)
		if cowering {
			p.box(team, -10, 52, 27, 4.5, 1)
			p.arm(coat, 15, 36, 9, 51)
			return
		}
		p.held(22, 21, 4, func() {
			p.poly(glass, -2, 14, 2, 14, 2, 6, 8, -5, -8, -5, -2, 6)
			p.poly(hex(0x7BE04A), 4.4, 1, 7.4, -4.4, -7.4, -4.4, -4.4, 1)
		})
		p.arm(coat, 6, 14, 16, 20)
	})
}

func horse(p pen, coat rgb, lag float64) {
	limb := func(c rgb, x, phase, bend float64) {
		swing, fold := 10*math.Sin(phase*9), 0.0
		if p.moving || p.kick > 0 {
			sin, cos := math.Sincos((p.stride + phase + lag + p.kick/4) * 2 * math.Pi)
			swing, fold = 44*sin, bend*max(0, cos+0.3)
		}
		p.at(x, 42, p.either(swing, 80), func() {
			p.poly(c, -7, 6, 7, 6, 3, -20, -3, -20)
			p.at(0, -19, fold, func() {
				p.line(c, 4.4, 0, 0, 0, -18)
				p.box(rubber, -3, -23, 7, 4.5, 1)
			})
		})
	}
	limb(coat.lit(0.65), -20, 0.12, 36)
	limb(coat.lit(0.65), 20, 0.62, -62)
	p.poly(rubber, -28, 60, -42, 58, -52, 40+6*math.Sin(p.stride*2*math.Pi), -39, 47, -29, 53)
	limb(coat, -20, 0, 36)
	limb(coat, 20, 0.5, -62)
	p.box(coat, -31, 36, 62, 27, 13)
	p.at(22, 52, p.either(8*p.kick, -60), func() {
		p.poly(rubber, -11, 10, 0, 29, 12, 38, 14, 30, -2, 8)
		p.poly(coat, -8, 8, 9, 32, 12, 41, 16, 33, 34, 17, 32, 11, 26, 11, 16, 18, 9, -6)
		p.disc(rubber, 19, 26, 1.3)
		p.line(team, 2, 13, 31, 17, 19, 27, 21)
		p.line(team, 4, -4, 12, 9, 2)
	})
	p.box(team, -14, 43, 25, 21, 3)
	p.box(bronze, -14, 43, 25, 3, 0)
}

func chariot(p pen) {
	if p.fallen {
		p.at(36, -33, 0, func() { horse(p, hex(0xA06A3C), 0) })
	} else {
		p.at(52, 2, 0, func() { horse(p, hex(0x5A3A24), 0.2) })
		p.at(42, 0, 0, func() { horse(p, hex(0xC89058), 0) })
		p.line(wood, 3.5, -40, 24, -10, 30, 40, 50)
		p.line(rubber, 1.2, -36, 72, 20, 68, 88, 71)
		p.at(-56, 56, -6-10*p.kick, func() {
			p.poly(team.lit(0.7), -2, 32, -34, 12+4*math.Sin(p.stride*4*math.Pi), -24, 2, -6, 4)
			p.torso(bronze)
			p.head()
			p.crestedHelmet()
			p.at(20*p.kick-8, 38, 4, func() { p.spear(76) })
			p.arm(skin, 16*p.kick-12, 26, 20*p.kick-9, 38)
		})
	}
	p.at(-56, p.either(21, 12), p.either(0, -24), func() {
		p.poly(team, -24, 0, 22, 0, 28, 20, 24, 41, 2, 39, -10, 24, -24, 19)
		p.line(bronze, 2.6, 22, 1, 28, 20, 24, 41, 2, 39, -10, 24, -24, 19)
		for i := range 6 {
			p.at(-3, 0, 60*(float64(i)-p.stride), func() { p.line(bronze, 2.2, 0, 0, 18, 0) })
		}
		p.DrawCircle(-3, 0, 19)
		p.line(wood.lit(0.7), 4.2)
		p.disc(bronze, -3, 0, 4.5)
	})
}
