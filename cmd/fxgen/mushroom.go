package main

import (
	"cmp"
	"image"
	"image/draw"
	"math"
	"slices"

	"coldfront/game/fxart"
)

const frameSide = 200

// puff is one lit ball of a cloud. Those with more depth are nearer.
type puff struct{ x, y, depth, radius, heat float64 }

func mushroom() image.Image {
	sheet := image.NewNRGBA(image.Rect(0, 0, fxart.SheetSide*frameSide, fxart.SheetSide*frameSide))
	for frame := range fxart.SheetFrames {
		age := float64(frame) / (fxart.SheetFrames - 1)
		puffs := cloudAt(age)
		picture := shade(frameSide, frameSide, func(x, y float64) tone {
			var c tone
			lumps := billow(x, y+0.5*age, 14) - 0.5
			for _, p := range puffs {
				c = p.at(x, y, lumps).over(c)
			}
			return c
		})
		corner := image.Pt(frame%fxart.SheetSide, frame/fxart.SheetSide).Mul(frameSide)
		draw.Draw(sheet, picture.Rect.Add(corner), picture, image.Point{}, draw.Src)
	}
	return sheet
}

// cloudAt builds the cloud at an age from 0 to 1: a skirt of dust, a stem, and a cap that rolls outwards as it climbs.
func cloudAt(age float64) []puff {
	const ground, tilt = 2*fxart.GroundZero - 1, 0.3
	grown, heat := 1-math.Pow(1-age, 2.4), 1.25-0.95*math.Pow(age, 0.7)
	top := ground - 0.1 - 1.02*grown
	var puffs []puff
	for i := range 34 {
		sin, cos := math.Sincos(float64(i) * 2.4)
		reach := (0.1 + 0.52*grown) * (0.35 + 0.65*chance(i, 1))
		puffs = append(puffs, puff{cos * reach, ground + tilt*sin*reach, sin*reach - 0.1, 0.05 + 0.06*grown*(0.5+chance(i, 2)), heat - 0.1 - 1.1*reach})
	}
	for i := range 44 {
		up := math.Mod(float64(i)/44+0.5*age, 1)
		width := 0.055 + 0.3*(up-0.55)*(up-0.55)
		puffs = append(puffs, puff{width * (2*chance(i, 3) - 1), ground + (top-ground)*up, 0.1 * chance(i, 4), 0.06 + 0.045*chance(i, 5), heat + 0.3*chance(i, 6)})
	}
	for i := range 130 {
		sin, cos := math.Sincos(float64(i) * 2.4)
		rise, out := math.Sincos(2*math.Pi*chance(i, 7) - 2.4*age)
		tube := 0.09 + 0.11*grown
		reach := 0.04 + 0.33*grown + tube*out
		puffs = append(puffs, puff{cos * reach, top + 0.6*tilt*sin*reach - 0.85*tube*rise, 0.3 + sin*reach + 0.1*rise, 0.08 + 0.06*chance(i, 8) + 0.02*grown, heat - 0.3*rise*grown + 0.2*(chance(i, 9)-0.6)})
	}
	for i := range 22 {
		across := 2*chance(i, 10) - 1
		puffs = append(puffs, puff{0.34 * grown * across, top - grown*(0.3-0.13*across*across-0.08*chance(i, 11)), 0.25, 0.09 + 0.06*grown, heat - 0.35*grown})
	}
	slices.SortStableFunc(puffs, func(a, b puff) int { return cmp.Compare(a.depth, b.depth) })
	return puffs
}

// at shades the puff: daylight from above, and the fire from below.
func (p puff) at(x, y, lumps float64) tone {
	dx, dy := (x-p.x)/p.radius, (y-p.y)/p.radius
	if dx*dx+dy*dy > 2 {
		return tone{}
	}
	light := 0.4 - 0.2*dy - 0.08*dx + 0.3*lumps
	heat := p.heat + 0.2*dy + 0.4*lumps
	c := tone{light * 1.08, light * 0.98, light * 0.92, 1}.mix(flame(heat-0.12), ease(0.12, 0.55, heat))
	c.a = ease(1.05, 0.72, math.Hypot(dx, dy)-0.8*lumps)
	return c
}
