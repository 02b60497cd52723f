package raster

import (
	"image"
	"image/color"
	"image/draw"
)

// rgb is a colour from 0 to 255 that may stray beyond while it is worked on.
type rgb struct{ r, g, b float32 }

func from(c color.RGBA) rgb { return rgb{float32(c.R), float32(c.G), float32(c.B)} }

func (c rgb) times(k float32) rgb { return rgb{c.r * k, c.g * k, c.b * k} }

func (c rgb) plus(o rgb) rgb { return rgb{c.r + o.r, c.g + o.g, c.b + o.b} }

func (c rgb) mix(o rgb, t float32) rgb {
	return rgb{c.r + (o.r-c.r)*t, c.g + (o.g-c.g)*t, c.b + (o.b-c.b)*t}
}

func (c rgb) store(p []uint8) { p[2], p[1], p[0] = level(c.b), level(c.g), level(c.r) }

func load(p []uint8) rgb { return rgb{float32(p[0]), float32(p[1]), float32(p[2])} }

func level(v float32) uint8 { return uint8(min(255, int32(v+0.5))) }

// ramp limits v to the range 0 to 1.
func ramp(v float32) float32 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

// layer is a picture stretched over the map, of at least 2x2 pixels.
type layer struct {
	width, height int
	depth         int // bytes in a pixel
	stride        int
	pix           []uint8
}

// between returns the first of the two pixels around a share of some size, and
// how far the share lies towards the second.
func between(share float32, size int) (int, float32) {
	at := share*float32(size) - 0.5
	first := max(0, min(int(at), size-2))
	return first, ramp(at - float32(first))
}

func (l *layer) place(u, v float32) (i int, fx, fy float32) {
	x, fx := between(u, l.width)
	y, fy := between(v, l.height)
	return y*l.stride + x*l.depth, fx, fy
}

func (l *layer) grey(u, v float32) float32 {
	i, fx, fy := l.place(u, v)
	return blendGrey(l.pix[i:], l.stride, fx, fy)
}

func blendGrey(pix []uint8, stride int, fx, fy float32) float32 {
	a, b, c, d := float32(pix[0]), float32(pix[1]), float32(pix[stride]), float32(pix[stride+1])
	upper := a + (b-a)*fx
	return upper + (c+(d-c)*fx-upper)*fy
}

func (l *layer) rgb(u, v float32) rgb {
	i, fx, fy := l.place(u, v)
	upper, lower := l.pix[i:i+8], l.pix[i+l.stride:i+l.stride+8]
	return load(upper).mix(load(upper[4:]), fx).mix(load(lower).mix(load(lower[4:]), fx), fy)
}

func greyLayer(width, height int) layer {
	return layer{width, height, 1, width, make([]uint8, width*height)}
}

// halve shrinks a grey layer in place.
func (l *layer) halve() {
	l.width, l.height = l.width/2, l.height/2
	for y := range l.height {
		upper, lower, row := l.pix[2*y*l.stride:], l.pix[(2*y+1)*l.stride:], l.pix[y*l.stride:]
		for x := range l.width {
			row[x] = uint8((int(upper[2*x]) + int(upper[2*x+1]) + int(lower[2*x]) + int(lower[2*x+1]) + 2) / 4)
		}
	}
}

func colourLayer(picture image.Image) layer {
	box := image.Rect(0, 0, 2, 2)
	if picture == nil {
		picture = image.NewUniform(color.RGBA{R: 190, G: 198, B: 180, A: 255})
	} else {
		box = picture.Bounds()
	}
	rgba := image.NewRGBA(box)
	draw.Draw(rgba, box, picture, box.Min, draw.Src)
	return layer{box.Dx(), box.Dy(), 4, rgba.Stride, rgba.Pix}
}

// blurredLand draws the land small and blurs it, for the glow of the shallows.
func (w *World) blurredLand() layer {
	const side, radius = 480, 4
	frame := Frame{Scale: side / max(w.Size[0], w.Size[1])}
	l := greyLayer(max(2, int(w.Size[0]*frame.Scale)), max(2, int(w.Size[1]*frame.Scale)))
	var rings []ring
	for _, shape := range w.Shapes {
		if !shape.Sea {
			rings = append(rings, shape.rings...)
		}
	}
	copy(l.pix, new(filler).fill(rings, frame, image.Rect(0, 0, l.width, l.height)).Pix)
	for range 4 { // each pass blurs the rows and turns them into columns
		turned := greyLayer(l.height, l.width)
		for i := range l.pix {
			x, y, sum := i%l.width, i/l.width, 0
			for _, v := range l.pix[i-min(x, radius) : i+min(l.width-x, radius+1)] {
				sum += int(v)
			}
			turned.pix[x*turned.stride+y] = uint8(sum / (2*radius + 1))
		}
		l = turned
	}
	return l
}
