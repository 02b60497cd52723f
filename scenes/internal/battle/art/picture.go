package art

import (
	"cmp"
	"errors"
	"image"
	_ "image/jpeg" // backdrops
	_ "image/png"  // figures and effects
	"io"
	"io/fs"

	"golang.org/x/image/draw"

	"coldfront/engine"
	"coldfront/engine/words"
)

// The limits on a picture, which are checked before it is decoded.
const (
	mostBytes  = 32 << 20
	mostAcross = 8192
	mostPixels = 9 << 20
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
			decoded, err := decode(files, name)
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

func decode(files fs.FS, name string) (image.Image, error) {
	var size image.Config
	var decoded image.Image
	err := withFile(files, name, func(file io.Reader) (err error) {
		size, _, err = image.DecodeConfig(file)
		return err
	})
	if err != nil {
		return nil, err
	}
	if min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > mostAcross || size.Width*size.Height > mostPixels {
		return nil, words.Errorf("it is {0} by {1} pixels, but may be at most {2} either way and {3} in all",
			words.Int(size.Width), words.Int(size.Height), words.Int(mostAcross), words.Int(mostPixels))
	}
	err = withFile(files, name, func(file io.Reader) (err error) {
		decoded, _, err = image.Decode(file)
		return err
	})
	return decoded, err
}

func withFile(files fs.FS, name string, read func(io.Reader) error) error {
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.Size() > mostBytes {
		return words.Errorf("it is larger than {0} MiB", words.Int(mostBytes>>20))
	}
	return read(io.LimitReader(file, mostBytes))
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
