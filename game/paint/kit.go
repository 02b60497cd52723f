// Package paint draws the game's basic shapes in physical pixels: text, icons
// and rounded boxes. It caches whatever it rasterises, so that a frame is only
// textured quads, which stay cheap on software rendering.
package paint

import (
	"bytes"
	"fmt"
	"image"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// cacheLimit bounds each cache. Resizing a window asks for ever new sizes, so
// a full cache is dropped and refilled with what is still in use.
const cacheLimit = 4096

// Kit holds the fonts and pictures that everything is drawn with. It belongs
// to the drawing goroutine.
type Kit struct {
	files   fs.FS
	edition int
	fonts   [fontCount]typeface
	spares  []*text.GoTextFaceSource // nil until they are needed
	faces   map[faceKey]text.Face
	widths  map[widthKey]float64
	icons   map[string]image.Image
	sized   map[iconKey]*ebiten.Image
	masks   map[maskKey]*ebiten.Image
	glyphs  []text.Glyph
}

// NewKit loads the fonts from files. Icons are loaded when first drawn.
func NewKit(files fs.FS) (*Kit, error) {
	k := &Kit{files: files, masks: map[maskKey]*ebiten.Image{}}
	if err := k.Reload(); err != nil {
		return nil, err
	}
	return k, nil
}

// Reload forgets all that was read from the kit's files. After an error the kit is as it was.
func (k *Kit) Reload() error {
	var fonts [fontCount]typeface
	for font, name := range fontFiles {
		data, err := fs.ReadFile(k.files, name)
		if err != nil {
			return fmt.Errorf("load font: %w", err)
		}
		source, err := text.NewGoTextFaceSource(bytes.NewReader(data))
		if err != nil {
			return fmt.Errorf("load font %s: %w", name, err)
		}
		fonts[font] = typeface{source, capHeight(source)}
	}
	*k = Kit{
		files: k.files, edition: k.edition + 1, fonts: fonts, masks: k.masks,
		faces: map[faceKey]text.Face{}, widths: map[widthKey]float64{},
		icons: map[string]image.Image{}, sized: map[iconKey]*ebiten.Image{},
	}
	return nil
}

// Edition changes with each Reload. Whatever keeps pictures made from the files or the theme must then drop them.
func (k *Kit) Edition() int { return k.edition }

// Files is where the kit finds its pictures, and others can find theirs.
func (k *Kit) Files() fs.FS { return k.files }

func cached[K comparable, V any](cache map[K]V, key K, build func() V) V {
	if v, ok := cache[key]; ok {
		return v
	}
	if len(cache) >= cacheLimit {
		clear(cache)
	}
	v := build()
	cache[key] = v
	return v
}
