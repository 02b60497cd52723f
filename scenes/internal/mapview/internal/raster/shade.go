package raster

import (
	"image"
	"image/draw"
	"slices"
)

const (
	flat       = 128 // the shade of level ground
	tileSide   = 32
	tileStride = tileSide + 1 // a tile repeats its neighbours' first pixels, for blending
)

type tile [tileStride * tileStride]uint8

var flatTile = tile(slices.Repeat([]uint8{flat}, len(tile{})))

// shading is the relief at one resolution. Most of a map is sea, so all the
// tiles that are flat share their memory.
type shading struct {
	width, height, columns int
	tiles                  []*tile
}

// shadings returns the picture at its own size, then ever smaller by half.
func shadings(picture image.Image) []shading {
	if picture == nil {
		return []shading{{2, 2, 1, []*tile{&flatTile}}}
	}
	grey, ok := picture.(*image.Gray)
	if !ok {
		grey = image.NewGray(picture.Bounds())
		draw.Draw(grey, grey.Rect, picture, grey.Rect.Min, draw.Src)
	}
	l := layer{grey.Rect.Dx(), grey.Rect.Dy(), 1, grey.Stride, grey.Pix}
	levels := []shading{tiled(l)}
	for min(l.width, l.height) >= 256 {
		l.halve()
		levels = append(levels, tiled(l))
	}
	return levels
}

func tiled(l layer) shading {
	s := shading{width: l.width, height: l.height, columns: (l.width + tileSide - 1) / tileSide}
	for top := 0; top < l.height; top += tileSide {
		for left := 0; left < l.width; left += tileSide {
			t := flatTile
			for y := range min(tileStride, l.height-top) {
				copy(t[y*tileStride:(y+1)*tileStride], l.pix[(top+y)*l.stride:][left:l.width])
			}
			kept := &flatTile
			if t != flatTile {
				kept = new(t)
			}
			s.tiles = append(s.tiles, kept)
		}
	}
	return s
}

func (s *shading) at(u, v float32) float32 {
	x, fx := between(u, s.width)
	y, fy := between(v, s.height)
	t := s.tiles[y/tileSide*s.columns+x/tileSide]
	return blendGrey(t[y%tileSide*tileStride+x%tileSide:], tileStride, fx, fy)
}
