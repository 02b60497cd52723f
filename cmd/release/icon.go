package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"
)

// The share of an icon's side that stays clear on each edge. Apple's grid sets its own.
const (
	narrowMargin = 1.0 / 32
	macMargin    = 100.0 / 1024
)

// Below this many pixels an icon keeps only its boldest shapes.
const detailFrom = 48

func rgba(rgb uint32, alpha float64) color.NRGBA {
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: uint8(alpha * 255)}
}

func iconPNG(size int, margin float64) ([]byte, error) {
	var out bytes.Buffer
	err := png.Encode(&out, drawIcon(size, margin))
	return out.Bytes(), err
}

// drawIcon draws the logo's snowflake over a globe, and a weather map's cold
// front advancing on red land. assets/icons/logo.png is too small to enlarge.
func drawIcon(size int, margin float64) image.Image {
	// Small icons are drawn large and reduced, which smooths their edges.
	zoom := max(1, 256/size)
	inset := math.Round(float64(size)*margin) * float64(zoom) // whole pixels keep the sides sharp
	t := tile{gg.NewContext(size*zoom, size*zoom), (float64(size*zoom) - 2*inset) / 100}
	t.Translate(inset, inset)
	t.Scale(t.unit, t.unit)

	t.DrawRoundedRectangle(0, 0, 100, 100, 22.5)
	t.Clip()
	t.DrawRectangle(0, 0, 100, 100)
	t.fade(10, 0, 75, 95, rgba(0x2F7FD0, 1), rgba(0x081A33, 1))
	t.Fill()
	if size >= detailFrom {
		t.globe()
		t.front(true)
		t.flake(42, 42, 0.64, 6.5)
	} else {
		t.front(false)
		t.flake(45, 45, 0.74, 9.5)
	}
	t.DrawRoundedRectangle(0, 0, 100, 100, 22.5)
	t.fade(0, 0, 0, 100, rgba(0xFFFFFF, 0.4), rgba(0xFFFFFF, 0.06))
	t.stroke(1.6)

	icon := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.BiLinear.Scale(icon, icon.Rect, t.Image(), t.Image().Bounds(), draw.Src, nil)
	return icon
}

// A tile is a canvas 100 units square. gg measures lines and gradients in pixels only.
type tile struct {
	*gg.Context
	unit float64
}

func (t tile) stroke(width float64) {
	t.SetLineWidth(width * t.unit)
	t.Stroke()
}

func (t tile) fade(x0, y0, x1, y1 float64, from, to color.Color) {
	x0, y0 = t.TransformPoint(x0, y0)
	x1, y1 = t.TransformPoint(x1, y1)
	gradient := gg.NewLinearGradient(x0, y0, x1, y1)
	gradient.AddColorStop(0, from)
	gradient.AddColorStop(1, to)
	t.SetFillStyle(gradient)
	t.SetStrokeStyle(gradient)
}

// globe draws the world from above the pole, where the snowflake lies.
func (t tile) globe() {
	for radius := 20.0; radius < 70; radius += 16 {
		t.DrawCircle(42, 42, radius)
	}
	for degrees := 0.0; degrees < 360; degrees += 60 {
		sin, cos := math.Sincos(gg.Radians(degrees))
		t.DrawLine(42+20*cos, 42+20*sin, 42+80*cos, 42+80*sin)
	}
	t.SetColor(rgba(0xA9DDF7, 0.16))
	t.stroke(0.6)
}

// front draws an arc across the lower right corner, and the red side beyond it.
func (t tile) front(toothed bool) {
	const centre = -15.0
	radius := 130.0
	if toothed {
		radius = 121
	}
	at := func(degrees, distance float64) (x, y float64) {
		sin, cos := math.Sincos(gg.Radians(degrees))
		return centre + distance*cos, centre + distance*sin
	}
	t.DrawArc(centre, centre, radius, 0, gg.Radians(90))
	t.LineTo(120, 120)
	t.fade(65, 55, 95, 100, rgba(0xF2603E, 1), rgba(0x9E2020, 1))
	t.Fill()
	if !toothed {
		return
	}
	t.SetColor(rgba(0xCDEEFF, 1))
	for degrees := 30.0; degrees <= 60; degrees += 10 {
		t.MoveTo(at(degrees-3.2, radius))
		t.LineTo(at(degrees, radius+10))
		t.LineTo(at(degrees+3.2, radius))
		t.Fill()
	}
	t.DrawArc(centre, centre, radius, 0, gg.Radians(90))
	t.stroke(2.6)
}

// flake draws the logo of cmd/icongen/icons.toml around a point, over its shadow.
func (t tile) flake(x, y, scale, width float64) {
	shape := func(drop float64) {
		t.Push()
		defer t.Pop()
		t.Translate(x, y+drop)
		t.Scale(scale, scale)
		t.DrawRegularPolygon(6, 0, 0, 11.5, gg.Radians(30))
		for range 6 {
			t.DrawLine(0, -11.5, 0, -48)
			t.MoveTo(-12, -39)
			t.LineTo(0, -27)
			t.LineTo(12, -39)
			t.Rotate(gg.Radians(60))
		}
	}
	shape(1.6)
	t.SetColor(rgba(0x050E1B, 0.4))
	t.stroke(width * scale)
	shape(0)
	t.fade(0, y-30, 0, y+40, rgba(0xFFFFFF, 1), rgba(0xCDEEFF, 1))
	t.stroke(width * scale)
}
