package mapview

import (
	"image"
	"math"
	"slices"

	"coldfront/game/paint"
	"coldfront/scenes/internal/mapview/internal/raster"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/paulmach/orb"
)

// Weather is what falls on a territory.
type Weather uint8

// The kinds of weather.
const (
	Clear Weather = iota
	Rain
	Snow
)

// speck is a kind of particle, and its place on the sheet.
type speck int

const (
	smallDot speck = iota
	largeDot
	flake
	streak
	speckCount
)

// halfSize is how far each speck reaches from its centre, in design units.
var halfSize = [speckCount]orb.Point{{0.9, 0.9}, {1.4, 1.4}, {4.4, 4.4}, {2, 5.5}}

// veil is an endless lattice with one particle somewhere in each cell. It
// slides as a whole, so a particle's place follows from the tick alone.
type veil struct {
	speck   speck
	cell    float64   // design units
	speed   orb.Point // design units a tick
	sway    float64
	opacity float64
}

var veils = [...][]veil{
	Rain: {
		{streak, 14, orb.Point{-0.42, 1.4}, 0, 0.42},
		{streak, 17, orb.Point{-0.63, 2.1}, 0, 0.72},
	},
	Snow: {
		{smallDot, 16, orb.Point{0.03, 0.11}, 2, 0.8},
		{largeDot, 25, orb.Point{0.05, 0.18}, 3, 1},
		{flake, 46, orb.Point{0.07, 0.24}, 4, 1},
	},
}

// particles holds the specks' pictures and the buffers they are drawn from.
type particles struct {
	sheet    sprite
	unit     float64 // that the sheet was painted for
	vertices []ebiten.Vertex
	indices  []uint32
	keepOff  []image.Rectangle
}

// DrawWeather draws moving rain, snow, cloud shadow and the glow of ruins over the finished frame, except in
// the covered rectangles. It does nothing unless SetAnimated is on.
func (v *View) DrawWeather(dst *ebiten.Image, tick int, covered []image.Rectangle) {
	if v.animated {
		v.drawShade(dst, tick, covered)
		v.drawParticles(dst, tick, covered)
	}
}

func (v *View) drawParticles(dst *ebiten.Image, tick int, covered []image.Rectangle) {
	w := &v.weather
	v.scatter(dst.Bounds(), tick, covered)
	if len(w.indices) == 0 {
		return
	}
	if w.sheet.picture == nil {
		w.sheet.picture = ebiten.NewImageFromImage(speckSheet(w.unit))
	}
	dst.DrawTriangles32(w.vertices, w.indices, w.sheet.picture, &ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: ebiten.FilterLinear, DisableMipmaps: true,
	})
}

// scatter fills the buffers with the particles that show in area.
func (v *View) scatter(area image.Rectangle, tick int, covered []image.Rectangle) {
	w := &v.weather
	if unit := v.shot().unit; unit != w.unit {
		w.unit = unit
		w.sheet.drop()
	}
	w.vertices, w.indices = w.vertices[:0], w.indices[:0]
	margin := int(speckCell(w.unit))
	area = area.Inset(-margin).Intersect(v.camera.screen)
	for t := range v.territories {
		if v.skies[t] == (sky{}) {
			continue
		}
		box := v.camera.frame().Box(v.m.world.Shapes[t].Bound).Intersect(area)
		if box.Empty() {
			continue
		}
		w.keepOff = v.appendLabelBoxes(append(w.keepOff[:0], covered...), box.Inset(-margin))
		for weather, amount := range v.skies[t] {
			for _, veil := range veils[weather] {
				if veil.opacity *= amount; amount > 0 {
					v.scatterVeil(t, veil, box, float64(tick))
				}
			}
		}
	}
}

func (v *View) scatterVeil(t int, veil veil, box image.Rectangle, tick float64) {
	w, frame := &v.weather, v.camera.frame()
	// Close up, one weather may fill the window, so it is spread thinner.
	cell, sway := veil.cell*w.unit*math.Pow(v.camera.zoom(), 0.3), veil.sway*w.unit
	left, top := frame.X+veil.speed[0]*w.unit*tick, frame.Y+veil.speed[1]*w.unit*tick
	half := orb.Point{halfSize[veil.speck][0] * w.unit, halfSize[veil.speck][1] * w.unit}
	index := func(at float64) int { return int(math.Floor(at / cell)) }
	for row := index(float64(box.Min.Y) - top); row <= index(float64(box.Max.Y)-top); row++ {
		for column := index(float64(box.Min.X) - sway - left); column <= index(float64(box.Max.X)+sway-left); column++ {
			a, b, c := chance(column, row, int(veil.cell))
			at := orb.Point{left + (float64(column)+a)*cell, top + (float64(row)+b)*cell}
			if sway > 0 {
				at[0] += sway * math.Sin(tick*(0.012+0.014*c)+40*a)
			}
			if opacity := v.clearance(t, frame, at, half); opacity > 0 {
				w.add(veil.speck, at, opacity*veil.opacity*(0.75+0.25*c))
			}
		}
	}
}

// clearance is the opacity of a particle of territory t. It fades towards the
// territory's edge, and is 0 over anything that must stay clear.
func (v *View) clearance(t int, frame raster.Frame, at, half orb.Point) float64 {
	owner, depth := v.ground.probe(frame, at)
	if owner != t || depth <= half[0] || v.arrow.covers(nearest(at)) {
		return 0
	}
	if depth < half[1]+1 {
		for _, sign := range [...]float64{-1, 1} {
			if end, _ := v.ground.probe(frame, orb.Point{at[0] - sign*half[0], at[1] + sign*half[1]}); end != t {
				return 0
			}
		}
	}
	reach := raster.Frame{Scale: 1, X: at[0], Y: at[1]}.Box(orb.Bound{Min: orb.Point{-half[0], -half[1]}, Max: half}).Inset(-1)
	if slices.ContainsFunc(v.weather.keepOff, reach.Overlaps) {
		return 0
	}
	return min(1, (depth-half[0])/(2*v.weather.unit))
}

func (w *particles) add(s speck, at orb.Point, opacity float64) {
	colour := paint.White
	if s == streak {
		colour = paint.Hex(0xD5E8F7)
	}
	colour = paint.Fade(colour, opacity)
	first, source := uint32(len(w.vertices)), speckCentre(s, w.unit)
	for _, corner := range [...]orb.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		dx, dy := corner[0]*(halfSize[s][0]*w.unit+1), corner[1]*(halfSize[s][1]*w.unit+1)
		w.vertices = append(w.vertices, paint.Vertex(float32(at[0]+dx), float32(at[1]+dy), float32(source[0]+dx), float32(source[1]+dy), colour))
	}
	w.indices = append(w.indices, first, first+1, first+2, first+1, first+3, first+2)
}

// chance returns three numbers from 0 to 1 that look random but are fixed for each cell.
func chance(column, row, seed int) (a, b, c float64) {
	h := uint64(column)*0x9E3779B97F4A7C15 + uint64(row)*0xC2B2AE3D27D4EB4F + uint64(seed)
	h = (h ^ h>>30) * 0xBF58476D1CE4E5B9
	h = (h ^ h>>27) * 0x94D049BB133111EB
	return float64(h>>48) / 65536, float64(h>>32&0xFFFF) / 65536, float64(h>>16&0xFFFF) / 65536
}

func speckCell(unit float64) float64 { return 2 * math.Ceil(6*unit+2) }

func speckCentre(s speck, unit float64) orb.Point {
	cell := speckCell(unit)
	return orb.Point{(float64(s)+0.5)*cell + 0.5, cell/2 + 0.5}
}

func speckSheet(unit float64) *image.RGBA {
	cell := int(speckCell(unit))
	sheet := image.NewRGBA(image.Rect(0, 0, cell*int(speckCount), cell))
	through := func(x, y float64) [2]orb.Point { return [2]orb.Point{{-x * unit, -y * unit}, {x * unit, y * unit}} }
	raster.Lines(sheet, speckCentre(smallDot, unit), 0.9*unit, through(0, 0))
	raster.Lines(sheet, speckCentre(largeDot, unit), 1.4*unit, through(0, 0))
	raster.Lines(sheet, speckCentre(flake, unit), 0.6*unit, through(0, 3.8), through(3.3, 1.9), through(3.3, -1.9))
	raster.Lines(sheet, speckCentre(streak, unit), 0.5*unit, through(-1.5, 5))
	return sheet
}
