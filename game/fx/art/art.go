// Package art names and reads the pictures in the assets' effects folder. It needs no display.
package art

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"io/fs"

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

const (
	mostBytes = 8 << 20
	mostSide  = 2048
)

// Read decodes a picture.
func Read(files fs.FS, name Name) (image.Image, error) {
	data, err := open(files, name)
	if err != nil {
		return nil, blame(name, err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	return picture, blame(name, err)
}

// Check says which pictures are missing, damaged or too large.
func Check(files fs.FS) error {
	var faults []error
	for _, name := range Names {
		_, err := Read(files, name)
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

func (n Name) path() string { return "effects/" + string(n) + ".png" }

func open(files fs.FS, name Name) ([]byte, error) {
	file, err := files.Open(name.path())
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if err != nil {
		return nil, err
	}
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && (len(data) > mostBytes || max(config.Width, config.Height) > mostSide) {
		err = words.Errorf("it may have at most {0} MB and {1} pixels a side", words.Int(mostBytes>>20), words.Int(mostSide))
	}
	return data, err
}

func blame(name Name, err error) error {
	if err == nil {
		return nil
	}
	return words.Errorf("The picture {0} cannot be shown: {1}", words.Raw(name.path()), words.Of(err))
}
