package art

import (
	"cmp"
	"errors"
	"image"
	"io/fs"

	"golang.org/x/image/draw"

	"coldfront/assets"
	"coldfront/engine"
)

// The size that a backdrop is taken to have, whatever its pixels.
const (
	BackdropWidth  = 1920
	BackdropHeight = 900
)

// picture reads the first of some files that exists. It is nil if none is of use.
func picture(files fs.FS, names ...string) (image.Image, error) {
	found, _, err := orBuiltIn(files, func(files fs.FS) (image.Image, error) {
		for _, name := range names {
			decoded, err := assets.ReadPicture(files, name)
			if err == nil {
				return decoded, nil
			}
			if !errors.Is(err, fs.ErrNotExist) {
				return nil, inFile(name, err)
			}
		}
		return nil, fs.ErrNotExist
	})
	return found, err
}

var weathers = map[engine.Weather]string{engine.Clear: "clear", engine.Rain: "rain", engine.Snow: "snow"}

// Backdrop paints a part of a terrain's picture at a size. A terrain without one looks like the plains.
func Backdrop(files fs.FS, terrain string, weather engine.Weather, part image.Rectangle, size image.Point) (*image.RGBA, error) {
	var source image.Image
	var fault error
	sky := cmp.Or(weathers[weather], "clear")
	for _, name := range []string{terrain + "-" + sky, terrain + "-clear", "plains-" + sky} {
		var err error
		source, err = picture(files, "battle/backdrops/"+name+".png", "battle/backdrops/"+name+".jpg")
		if fault = cmp.Or(fault, err); source != nil {
			break
		}
	}
	// A picture of another shape is cropped about its middle.
	whole := source.Bounds().Size()
	zoom := min(float64(whole.X)/BackdropWidth, float64(whole.Y)/BackdropHeight)
	place := func(p image.Point) image.Point {
		return whole.Div(2).Add(image.Pt(int(float64(p.X-BackdropWidth/2)*zoom), int(float64(p.Y-BackdropHeight/2)*zoom)))
	}
	from := image.Rectangle{Min: place(part.Min), Max: place(part.Max)}
	from.Max = image.Pt(max(from.Max.X, from.Min.X+1), max(from.Max.Y, from.Min.Y+1))
	scaled := image.NewRGBA(image.Rectangle{Max: size})
	draw.ApproxBiLinear.Scale(scaled, scaled.Rect, source, from, draw.Src, nil)
	return scaled, fault
}

// Effect reads one of the game's effects, and fits it to a size.
func Effect(files fs.FS, name string, size image.Point) (*image.RGBA, error) {
	source, err := picture(files, "battle/effects/"+name+".png")
	fitted := image.NewRGBA(image.Rectangle{Max: size})
	if source != nil {
		draw.ApproxBiLinear.Scale(fitted, fitted.Rect, source, source.Bounds(), draw.Src, nil)
	}
	return fitted, err
}
