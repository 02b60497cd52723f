package main

import (
	"image"
	"image/draw"

	"github.com/fogleman/gg"
)

// density is the number of pixels drawn for one of a 1920-pixel backdrop.
const density = 1.5

// pose is one frame of a figure.
type pose struct {
	moving bool
	stride float64 // from 0 to 1 through a step of both legs
	kick   float64 // 1 as it fires, less as it recovers
	fallen bool
}

var poses = [...]pose{
	{},
	{moving: true}, {moving: true, stride: 1. / 6}, {moving: true, stride: 2. / 6},
	{moving: true, stride: 3. / 6}, {moving: true, stride: 4. / 6}, {moving: true, stride: 5. / 6},
	{kick: 1}, {kick: 0.45},
	{fallen: true},
}

// figure's size is the one that its file in assets/battle/units gives.
type figure struct {
	width, height float64
	draw          func(pen)
}

var figures = map[string]figure{
	"scientist":         {128, 108, scientist},
	"chariot":           {232, 132, chariot},
	"phalanx":           {212, 120, phalanx},
	"rifle":             {140, 104, outfit{team.lit(0.72), 0, true, pen.helmet}.draw},
	"paratrooper":       {140, 104, outfit{olive, 0, true, pen.beret}.draw},
	"marine":            {140, 104, outfit{khaki, 1, true, pen.helmet}.draw},
	"guard":             {140, 104, outfit{iron, 0, false, pen.furCap}.draw},
	"commando":          {140, 104, outfit{iron, 1, false, pen.hood}.draw},
	"militia":           {140, 104, outfit{wood, 0, false, pen.clothCap}.draw},
	"partisan":          {140, 104, outfit{olive, 1, false, pen.bandana}.draw},
	"ranger":            {140, 104, outfit{olive, 0, true, pen.bushHat}.draw},
	"mortar":            {160, 100, mortar},
	"truck":             {168, 92, lorry},
	"gun-truck":         {168, 100, gunTruck},
	"helicopter":        {212, 88, helicopter},
	"battleship":        {360, 132, battleship},
	"cruiser":           {280, 112, cruiser},
	"carrier":           {380, 116, carrier},
	"transport":         {280, 100, transport},
	"submarine":         {240, 68, submarine},
	"boomer":            {320, 84, boomer},
	"gunboat":           {180, 88, gunboat},
	"pistol":            {128, 104, officer},
	"anti-tank":         {140, 100, rocketeer},
	"light-tank":        {180, 104, lightTank},
	"heavy-tank":        {272, 120, heavyTank},
	"artillery":         {200, 112, artillery},
	"anti-air":          {168, 124, flakGun},
	"advanced-anti-air": {180, 128, missileCarrier},
	"nuke":              {220, 140, nuke},
	"sdi":               {152, 132, sdi},
	"fighter":           {208, 72, fighter},
	"bomber":            {260, 92, bomber},
	"stealth-fighter":   {208, 68, stealthFighter},
	"stealth-bomber":    {240, 80, stealthBomber},
}

func (f figure) sheet() image.Image {
	w, h := int(f.width*density), int(f.height*density)
	sheet := image.NewRGBA(image.Rect(0, 0, w*len(poses), h))
	for i, pose := range poses {
		frame := image.NewRGBA(image.Rect(0, 0, w, h))
		p := pen{gg.NewContextForRGBA(frame), pose}
		p.Translate(float64(w)/2, float64(h)-2)
		p.Scale(density, -density)
		f.draw(p)
		place := frame.Rect.Add(image.Pt(i*w, 0))
		// A dark rim keeps a pale owner's figures clear of snow.
		rim := image.NewUniform(hex(0x080E16).alpha(0.42))
		for _, shift := range [...]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			draw.DrawMask(sheet, place, rim, image.Point{}, frame, shift, draw.Over)
		}
		draw.Draw(sheet, place, frame, image.Point{}, draw.Over)
	}
	return sheet
}
