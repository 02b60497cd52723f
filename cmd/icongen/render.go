package main

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"strings"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

const (
	iconSize = 128
	margin   = 4
	// Icons are sketched large and then reduced, which smooths their edges.
	sketchSize = 1600
	// A lopsided shape looks centred between the middle of its box and its
	// centre of mass. This is how far towards the latter.
	massPull = 0.5
)

func render(icon icon, set iconSet) (*image.NRGBA, error) {
	doc, err := icon.svg(set)
	if err != nil {
		return nil, err
	}
	picture, err := oksvg.ReadIconStream(strings.NewReader(doc), oksvg.StrictErrorMode)
	if err != nil {
		return nil, err
	}
	sketch := image.NewRGBA(image.Rect(0, 0, sketchSize, sketchSize))
	scanner := rasterx.NewScannerGV(sketchSize, sketchSize, sketch, sketch.Bounds())
	picture.Draw(rasterx.NewDasher(sketchSize, sketchSize, scanner), 1)

	box, massX, massY := measure(sketch)
	if box.Empty() {
		return nil, errors.New("nothing is drawn")
	}
	scale := cmp.Or(icon.Size, 1) * (iconSize - 2*margin) / float64(max(box.Dx(), box.Dy()))
	small := image.NewRGBA(image.Rect(0, 0, iconSize, iconSize))
	draw.CatmullRom.Transform(small, f64.Aff3{
		scale, 0, place(box.Min.X, box.Max.X, massX, scale),
		0, scale, place(box.Min.Y, box.Max.Y, massY, scale),
	}, sketch, sketch.Bounds(), draw.Src, nil)

	// Clear pixels are white too, so that filtering leaves no dark fringe.
	out := image.NewNRGBA(small.Bounds())
	for y := range iconSize {
		for x := range iconSize {
			out.SetNRGBA(x, y, color.NRGBA{R: 255, G: 255, B: 255, A: small.RGBAAt(x, y).R})
		}
	}
	return out, nil
}

// measure returns the box around the white ink, and its centre of mass.
func measure(sketch *image.RGBA) (box image.Rectangle, massX, massY float64) {
	var mass, sumX, sumY int64
	for y := range sketchSize {
		for x := range sketchSize {
			if ink := int64(sketch.RGBAAt(x, y).R); ink > 127 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
				mass, sumX, sumY = mass+ink, sumX+ink*int64(x), sumY+ink*int64(y)
			}
		}
	}
	return box, float64(sumX)/float64(mass) + 0.5, float64(sumY)/float64(mass) + 0.5
}

// place returns the shift along one axis that centres the ink to the eye
// without pushing it into the margin.
func place(from, to int, mass, scale float64) float64 {
	middle := float64(from+to) / 2
	slack := max(iconSize/2-margin-float64(to-from)*scale/2, 0)
	nudge := min(max((middle-mass)*scale*massPull, -slack), slack)
	return iconSize/2 - middle*scale + nudge
}
