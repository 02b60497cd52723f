package art

import (
	"image"
	"image/color"
	"io/fs"

	"golang.org/x/image/draw"

	"coldfront/engine/words"
)

// Pose is one of a figure's frames.
type Pose int

// The poses, in the order of a figure's picture.
const (
	Standing Pose = 0
	Moving   Pose = 1 // the first of Strides
	Firing   Pose = 7
	Recoiled Pose = 8
	Fallen   Pose = 9

	Strides = 6
	Poses   = 10
)

// Sheet is a figure's picture as it was drawn, with magenta for its owner's colour.
type Sheet struct {
	source image.Image
	halves []image.Image // each half the size of the one before, made as they are needed
	frames int
	box    image.Point
	blank  bool // it is an icon, all of which takes the owner's colour
}

// Figure reads a unit's picture. The unit's icon stands in for one that is missing.
func Figure(files fs.FS, unit Unit, icon string) (*Sheet, error) {
	name := "battle/figures/" + unit.Figure + ".png"
	source, err := picture(files, name)
	sheet := &Sheet{source: source, frames: unit.Frames, box: image.Pt(unit.Width, unit.Height)}
	switch {
	case source != nil && source.Bounds().Dx() >= unit.Frames:
		return sheet, err
	case source != nil:
		err = inFile(name, words.Errorf("it is too narrow for {0} frames", words.Int(unit.Frames)))
	case err == nil && unit.Figure != icon:
		err = inFile(name, words.Errorf("there is no such file"))
	}
	sheet.frames, sheet.blank = 1, true
	sheet.source, _ = picture(files, "icons/"+icon+".png", "icons/flag.png")
	return sheet, err
}

// Paint renders each pose in a colour, with so many pixels to one of a backdrop's.
// The pictures are trimmed, and their origin is the ground under the figure's middle.
func (s *Sheet) Paint(zoom float64, colour color.RGBA) (poses [Poses]*image.RGBA) {
	from := image.Pt(s.source.Bounds().Dx()/s.frames, s.source.Bounds().Dy())
	zoom *= min(float64(s.box.X)/float64(from.X), float64(s.box.Y)/float64(from.Y))
	w, h := max(1, int(float64(from.X)*zoom+0.5)), max(1, int(float64(from.Y)*zoom+0.5))
	source := s.shrunk(w)
	from = image.Pt(source.Bounds().Dx()/s.frames, source.Bounds().Dy())
	for pose := range poses {
		if pose >= s.frames {
			poses[pose] = poses[0]
			continue
		}
		frame := image.NewRGBA(image.Rect(-w/2, -h, w-w/2, 0))
		draw.ApproxBiLinear.Scale(frame, frame.Rect, source, image.Rectangle{Max: from}.Add(image.Pt(pose*from.X, 0)), draw.Src, nil)
		poses[pose] = s.dye(frame, colour)
	}
	if s.frames == 1 {
		poses[Fallen] = flattened(poses[Standing])
	}
	return poses
}

// shrunk halves the picture until its frames are less than twice some width.
// From there the quickest filter is smooth enough.
func (s *Sheet) shrunk(width int) image.Image {
	picture := s.source
	for level := 0; picture.Bounds().Dx()/s.frames*10 >= 18*width && picture.Bounds().Dx() >= 2*s.frames; level++ {
		if level == len(s.halves) {
			half := image.NewRGBA(image.Rect(0, 0, picture.Bounds().Dx()/s.frames/2*s.frames, max(1, picture.Bounds().Dy()/2)))
			draw.ApproxBiLinear.Scale(half, half.Rect, picture, picture.Bounds(), draw.Src, nil)
			s.halves = append(s.halves, half)
		}
		picture = s.halves[level]
	}
	return picture
}

// dye turns magenta into a colour, and trims the frame.
func (s *Sheet) dye(frame *image.RGBA, colour color.RGBA) *image.RGBA {
	var ink image.Rectangle
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		for x := frame.Rect.Min.X; x < frame.Rect.Max.X; x++ {
			c := frame.RGBAAt(x, y)
			if c.A == 0 {
				continue
			}
			if ink = ink.Union(image.Rect(x, y, x+1, y+1)); s.blank {
				c.G = 0
			}
			magenta := max(min(c.R, c.B), c.G) - c.G
			share := func(part uint8) uint8 { return uint8(int(magenta) * int(part) / 0xFF) }
			frame.SetRGBA(x, y, color.RGBA{R: c.R - magenta + share(colour.R), G: c.G + share(colour.G), B: c.B - magenta + share(colour.B), A: c.A})
		}
	}
	return frame.SubImage(ink).(*image.RGBA)
}

// flattened makes a dark wreck of a figure that has no picture of one.
func flattened(figure *image.RGBA) *image.RGBA {
	wreck := image.NewRGBA(image.Rect(figure.Rect.Min.X, -max(1, figure.Rect.Dy()/3), figure.Rect.Max.X, 0))
	draw.BiLinear.Scale(wreck, wreck.Rect, figure, figure.Rect, draw.Src, nil)
	for i := range wreck.Pix {
		if i%4 != 3 {
			wreck.Pix[i] /= 3
		}
	}
	return wreck
}
