package main

import "math"

func lattice(x, y int) float64 {
	h := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float64(h^h>>15) / (1 << 32)
}

// ease rises smoothly from 0 at from to 1 at to.
func ease(from, to, v float64) float64 {
	t := unit((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// noise is smooth, from 0 to 1, with about one bump to a unit.
func noise(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	i, j, u, v := int(left), int(top), ease(0, 1, x-left), ease(0, 1, y-top)
	return (lattice(i, j)*(1-u)+lattice(i+1, j)*u)*(1-v) + (lattice(i, j+1)*(1-u)+lattice(i+1, j+1)*u)*v
}

// billow is noise with finer noise on it.
func billow(x, y float64) float64 {
	return 0.56*noise(x, y) + 0.29*noise(2.1*x+7, 2.1*y+3) + 0.15*noise(4.3*x+1, 4.3*y+9)
}
