package main

func (p pen) beret() {
	p.at(1, 46, 12, func() { p.oval(hex(0x9C2436), 0, 1, 11, 5) })
	p.disc(bronze, 7.5, 47, 1.6)
}

func (p pen) furCap() {
	p.box(steel.lit(0.7), -7, 43, 19, 12, 4)
	p.box(steel.lit(0.55), -7, 34, 7, 12, 3)
	p.disc(hex(0xE5382E), 9, 49, 2.2)
}

func (p pen) hood() {
	p.disc(rubber, 3, 40.5, 8.8)
	p.box(skin, 4.5, 38.6, 7.4, 3.8, 1.6)
	p.disc(rubber, 8, 40.4, 1)
}

func (p pen) clothCap() {
	p.dome(wood.lit(0.8), 2, 44, 9.5, 6.5)
	p.line(wood.lit(0.6), 2.2, 4, 44.5, 15, 43.5)
}

func (p pen) bandana() {
	p.dome(rubber, 2.5, 43, 8.2, 6.5)
	p.line(team, 3.2, 10, 44.5, -5, 43.5, -13, 37)
}

func (p pen) bushHat() {
	p.box(olive.lit(1.15), -5, 44, 15, 8, 3)
	p.line(olive, 2.6, -11, 42.5, -4, 44.5, 9, 44.5, 16, 43)
}
