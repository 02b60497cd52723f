// Package fxart names and reads the pictures in the assets' effects folder. It needs no display.
package fxart

import (
	"bytes"
	"errors"
	"image"
	"io/fs"

	"golang.org/x/image/draw"

	"coldfront/assets"
	"coldfront/engine/words"
)

// Name is a picture's file name, without its extension.
type Name string

// The pictures. docs/map.md says what each is for.
const (
	Glow     Name = "glow"
	Ring     Name = "ring"
	Spark    Name = "spark"
	Chevron  Name = "chevron"
	Smoke    Name = "smoke"
	Fire     Name = "fire"
	Missile  Name = "missile"
	Mushroom Name = "mushroom"
	Clouds   Name = "clouds"
	Frost    Name = "frost"
)

// Names lists every picture.
var Names = []Name{Glow, Ring, Spark, Chevron, Smoke, Fire, Missile, Mushroom, Clouds, Frost}

// The mushroom cloud is a square sheet of frames, read in rows.
const (
	SheetSide   = 5
	SheetFrames = SheetSide * SheetSide
	// GroundZero is how far down a frame the cloud stands on the ground.
	GroundZero = 0.83
)

// mostSide bounds a texture. A larger picture is scaled down.
const mostSide = 2048

// Read decodes a picture.
func Read(files fs.FS, name Name) (image.Image, error) {
	picture, err := assets.ReadPicture(files, name.path())
	if err != nil {
		return nil, words.Errorf("The picture {0} cannot be shown: {1}", words.Raw(name.path()), words.Of(err))
	}
	size := picture.Bounds().Size()
	if max(size.X, size.Y) <= mostSide {
		return picture, nil
	}
	smaller := image.NewRGBA(image.Rect(0, 0, min(size.X, mostSide), min(size.Y, mostSide)))
	draw.BiLinear.Scale(smaller, smaller.Rect, picture, picture.Bounds(), draw.Src, nil)
	return smaller, nil
}

// Check says which pictures are missing, damaged or too large.
func Check(files fs.FS) error {
	var faults []error
	for _, name := range Names {
		if !name.builtIn(files) {
			_, err := Read(files, name)
			faults = append(faults, err)
		}
	}
	return errors.Join(faults...)
}

// builtIn reports whether a picture is the game's own, which is known to be sound.
// Comparing it takes a fraction of the time and memory of decoding it.
func (n Name) builtIn(files fs.FS) bool {
	own, err := fs.ReadFile(assets.BuiltIn(), n.path())
	if info, missing := fs.Stat(files, n.path()); err != nil || missing != nil || info.Size() != int64(len(own)) {
		return false
	}
	content, err := fs.ReadFile(files, n.path())
	return err == nil && bytes.Equal(content, own)
}

func (n Name) path() string { return "effects/" + string(n) + ".png" }
