package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/fogleman/gg"
	"github.com/paulmach/orb"
)

const (
	shadeScale  = 2.5 // pixels per design pixel; the source has little more over Europe
	colourScale = 0.5
	shadeGain   = 3.6
	shadeBlur   = 4.5 // design pixels: what is broader than this is colour, not slope
)

// plane is one channel of a picture.
type plane struct {
	width, height int
	values        []float32
}

func newPlane(width, height int) plane { return plane{width, height, make([]float32, width*height)} }

// blurred comes close to a Gaussian blur with three box blurs each way.
func (p plane) blurred(radius int) plane {
	for range 6 { // each pass blurs the rows and turns them into columns
		turned := newPlane(p.height, p.width)
		sums := make([]float64, p.width+1)
		for y := range p.height {
			for x, v := range p.values[y*p.width : (y+1)*p.width] {
				sums[x+1] = sums[x] + float64(v)
			}
			for x := range p.width {
				turned.values[x*p.height+y] = float32((sums[min(p.width, x+radius+1)] - sums[max(0, x-radius)]) / float64(2*radius+1))
			}
		}
		p = turned
	}
	return p
}

// survey is the source relief in the map's projection. Each channel is
// multiplied by land, so that blurring lets no sea colour onto the shore.
type survey struct {
	land     plane
	channels [3]plane
}

// silhouette paints the land white.
func silhouette(shapes []orb.MultiPolygon, width, height int, scale float64) *gg.Context {
	canvas := gg.NewContext(width, height)
	for _, ring := range slices.Concat(slices.Concat(shapes...)...) {
		canvas.NewSubPath()
		for _, p := range ring {
			canvas.LineTo(p[0]*scale, p[1]*scale)
		}
	}
	canvas.SetRGB(1, 1, 1)
	canvas.Fill()
	return canvas
}

func (b *board) survey(source image.Image, shapes []orb.MultiPolygon, scale float64) survey {
	width, height := int(b.Layout.Size[0]*scale), int(b.Layout.Size[1]*scale)
	canvas := silhouette(shapes, width, height, scale)
	s := survey{newPlane(width, height), [3]plane{newPlane(width, height), newPlane(width, height), newPlane(width, height)}}
	for i, cover := range canvas.AsMask().Pix {
		if cover < 255 {
			continue
		}
		var c [3]float32
		for _, offset := range [...]orb.Point{{0.25, 0.25}, {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}} {
			at := orb.Point{(float64(i%width) + offset[0]) / scale, (float64(i/width) + offset[1]) / scale}
			for channel, v := range sample(source, b.unproject(at)) {
				c[channel] += v / 4
			}
		}
		// The source paints its own water, which is bluer than any land or ice.
		if c[2]-c[0] > 0.13 {
			continue
		}
		s.land.values[i] = 1
		for channel, v := range c {
			s.channels[channel].values[i] = v
		}
	}
	return s
}

// sample blends the four source pixels around a longitude and latitude.
func sample(source image.Image, at orb.Point) (c [3]float32) {
	width, height := source.Bounds().Dx(), source.Bounds().Dy()
	x, fx := math.Modf((at[0]+540)/360*float64(width) - 0.5)
	y, fy := math.Modf((90-at[1])/180*float64(height) - 0.5)
	for i, weight := range [...]float64{(1 - fx) * (1 - fy), fx * (1 - fy), (1 - fx) * fy, fx * fy} {
		r, g, b, _ := source.At((int(x)+i%2)%width, min(height-1, int(y)+i/2)).RGBA()
		for channel, v := range [...]uint32{r, g, b} {
			c[channel] += float32(weight * float64(v) / 0xFFFF)
		}
	}
	return c
}

func level(v float32) uint8 { return uint8(min(255, max(0, v+0.5))) }

func (s survey) shade() image.Image {
	light := newPlane(s.land.width, s.land.height)
	for i := range light.values {
		light.values[i] = 0.299*s.channels[0].values[i] + 0.587*s.channels[1].values[i] + 0.114*s.channels[2].values[i]
	}
	radius := int(math.Round(shadeBlur * shadeScale))
	broad, land := light.blurred(radius), s.land.blurred(radius)
	out := image.NewGray(image.Rect(0, 0, light.width, light.height))
	for i, v := range light.values {
		out.Pix[i] = 128
		if s.land.values[i] > 0 {
			out.Pix[i] = level(128 * max(0.3, 1+shadeGain*(v-broad.values[i]/land.values[i])))
		}
	}
	return out
}

// colour is the land's own where there is land, and spreads from there over
// the shore and islands too small to have any.
func (s survey) colour() image.Image {
	const radius, fallback, trace = 2, 0.75, 1e-4
	land := s.land.blurred(radius)
	spread := [3]plane{s.channels[0].blurred(radius), s.channels[1].blurred(radius), s.channels[2].blurred(radius)}
	out := image.NewRGBA(image.Rect(0, 0, land.width, land.height))
	for i, weight := range land.values {
		channel := func(c int) uint8 {
			return level(255 * (s.channels[c].values[i] + spread[c].values[i] + fallback*trace) / (s.land.values[i] + weight + trace))
		}
		out.SetRGBA(i%land.width, i/land.width, color.RGBA{R: channel(0), G: channel(1), B: channel(2), A: 255})
	}
	return out
}

func (b *board) writeRelief(path string, shapes []orb.MultiPolygon, dir string) error {
	source, err := gg.LoadImage(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	write := func(name string, picture image.Image) error {
		var data bytes.Buffer
		if err := jpeg.Encode(&data, picture, &jpeg.Options{Quality: cmp.Or(b.Quality, 85)}); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, name), data.Bytes(), 0o644)
	}
	return errors.Join(
		write(b.Layout.Relief.Shade, b.survey(source, shapes, shadeScale).shade()),
		write(b.Layout.Relief.Colour, b.survey(source, shapes, colourScale).colour()),
	)
}
