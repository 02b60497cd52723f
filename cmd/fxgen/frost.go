package main

import (
	"image"
	"math"
)

const frostWidth, frostHeight = 960, 512

// pane holds how much ice lies on each pixel.
type pane [frostHeight][frostWidth]float64

// frost is ice that has grown in from the edges of a pane: a haze, and ferns of crystals.
func frost() image.Image {
	const ferns = 150
	ice := new(pane)
	for i := range ferns {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + chance(i, 20)) / ferns)
		edge := 1.02 / max(math.Abs(sin), math.Abs(cos))
		x, y := (1+cos*edge)*frostWidth/2, (1+sin*edge)*frostHeight/2
		ice.fern(x, y, math.Atan2(-sin, -cos)+1.5*(chance(i, 21)-0.5), (28+70*chance(i, 22)*chance(i, 23))*edge*edge, 2, i)
	}
	return shade(frostWidth, frostHeight, func(x, y float64) tone {
		edge := math.Pow(math.Pow(x, 4)+math.Pow(y, 4), 0.25)
		haze := ease(0.68, 1.16, edge+0.25*(billow(x, y*0.56, 7)-0.5))
		crystal := ice[int((y+1)/2*frostHeight)][int((x+1)/2*frostWidth)]
		// Few levels keep the file small.
		opacity := math.Round(48*(0.05+0.5*haze+0.42*unit(crystal))) / 48
		return tone{0.78, 0.91, 1, opacity}
	})
}

// fern grows a bent stem, with smaller ferns to both sides at the sixty degrees of ice.
func (p *pane) fern(x, y, heading, length float64, depth, seed int) {
	bend, spacing := 0.9*(chance(seed, 24)-0.5)/length, 2+2*depth
	for step := range int(length) {
		left := 1 - float64(step)/length
		sin, cos := math.Sincos(heading)
		x, y, heading = x+cos, y+sin, heading+bend
		p.dot(x, y, (0.3+0.25*float64(depth))*(0.4+0.6*left))
		if depth == 0 || step%spacing != spacing-1 {
			continue
		}
		for _, side := range [...]int{-1, 1} {
			twig := 131*seed + 2*step + side
			p.fern(x, y, heading+float64(side)*math.Pi/3, length*left*(0.16+0.2*chance(twig, 25)), depth-1, twig)
		}
	}
}

func (p *pane) dot(x, y, amount float64) {
	for row := max(0, int(y)); row <= min(frostHeight-1, int(y)+1); row++ {
		for column := max(0, int(x)); column <= min(frostWidth-1, int(x)+1); column++ {
			p[row][column] += amount * unit(1-math.Abs(x-float64(column))) * unit(1-math.Abs(y-float64(row)))
		}
	}
}
