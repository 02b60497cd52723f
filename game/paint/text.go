package paint

import (
	"image/color"
	"math"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Font picks a typeface and weight.
type Font uint8

// The text fonts set names and sentences; the title fonts set headings and numbers.
const (
	Regular Font = iota
	Medium
	SemiBold
	TitleRegular
	TitleMedium
	TitleSemiBold
	fontCount
)

var fontFiles = [fontCount]string{
	"fonts/text-regular.ttf", "fonts/text-medium.ttf", "fonts/text-semibold.ttf",
	"fonts/title-regular.ttf", "fonts/title-medium.ttf", "fonts/title-semibold.ttf",
}

type typeface struct {
	source    *text.GoTextFaceSource
	capHeight float64
}

// capHeight is the height of a capital as a share of the font size.
func capHeight(source *text.GoTextFaceSource) float64 {
	const size, usual = 1000, 0.7
	if share := (&text.GoTextFace{Source: source, Size: size}).Metrics().CapHeight / size; share > 0.3 && share < 1.2 {
		return share
	}
	return usual
}

// Align says which point of a line of text its x names.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Style describes a line of text.
type Style struct {
	Font    Font
	Size    float64
	Colour  color.RGBA
	Align   Align
	Spacing float64 // added between letters
	Halo    float64 // width of an ink outline, for text on pictures
}

type faceKey struct {
	font   Font
	size   float64
	exotic bool
}

type widthKey struct {
	faceKey
	text string
}

// key rounds the size to half pixels, so that nearly equal sizes share glyphs.
func (s Style) key(line string) faceKey {
	return faceKey{s.Font, math.Round(s.Size*2) / 2, exotic(line)}
}

func (k *Kit) face(key faceKey) text.Face {
	return cached(k.faces, key, func() text.Face {
		face := &text.GoTextFace{Source: k.fonts[key.font].source, Size: key.size}
		if !key.exotic {
			return face
		}
		// The title font lacks arrows and Greek, which the text font has.
		chain := []text.Face{face, &text.GoTextFace{Source: k.fonts[Medium].source, Size: key.size}}
		for _, source := range k.fallbacks() {
			chain = append(chain, &text.GoTextFace{Source: source, Size: key.size})
		}
		chained, err := text.NewMultiFace(chain...)
		if err != nil {
			return face
		}
		return chained
	})
}

// Width measures one line of text.
func (k *Kit) Width(line string, s Style) float64 {
	if line == "" {
		return 0
	}
	key := s.key(line)
	width := cached(k.widths, widthKey{key, line}, func() float64 { return text.AdvanceAt(line, len(line), k.face(key)) })
	return width + s.Spacing*float64(utf8.RuneCountInString(line)-1)
}

// Text draws one line whose capitals are centred on y.
func (k *Kit) Text(dst *ebiten.Image, line string, x, y float64, s Style) {
	key := s.key(line)
	face := k.face(key)
	x = math.Round(x - k.Width(line, s)*float64(s.Align)/2)
	baseline := math.Round(y + key.size*k.fonts[s.Font].capHeight/2)
	var layout text.LayoutOptions
	k.glyphs = text.AppendGlyphs(k.glyphs[:0], line, face, &layout)
	top := baseline - math.Floor(face.Metrics().HAscent)

	if s.Halo > 0 {
		ink := Fade(Ink, 0.8*float64(s.Colour.A)/0xFF)
		for step := range 8 {
			sin, cos := math.Sincos(float64(step) * math.Pi / 4)
			k.stamp(dst, x+cos*s.Halo, top+sin*s.Halo, s.Spacing, ink, ebiten.FilterLinear)
		}
	}
	k.stamp(dst, x, top, s.Spacing, s.Colour, ebiten.FilterNearest)
}

func (k *Kit) stamp(dst *ebiten.Image, x, y, spacing float64, c color.RGBA, filter ebiten.Filter) {
	op := ebiten.DrawImageOptions{Filter: filter}
	op.ColorScale.ScaleWithColor(c)
	for i, glyph := range k.glyphs {
		if glyph.Image == nil {
			continue
		}
		op.GeoM.Reset()
		op.GeoM.Translate(x+glyph.X+math.Round(spacing*float64(i)), y+glyph.Y)
		dst.DrawImage(glyph.Image, &op)
	}
}
