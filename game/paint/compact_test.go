package paint

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"golang.org/x/image/draw"

	"coldfront/assets"
)

func TestACompactIconScalesToTheSamePixels(t *testing.T) {
	white, err := readIcon(assets.BuiltIn(), standInIcon)
	if err != nil {
		t.Fatal(err)
	}
	if _, ok := compact(white).(*image.Alpha); !ok {
		t.Error("a white icon keeps its colours")
	}
	coloured := image.NewNRGBA(image.Rect(0, 0, 2, 2))
	coloured.SetNRGBA(1, 1, color.NRGBA{R: 255, G: 127, B: 255, A: 200})
	scaled := func(source image.Image) []uint8 {
		to := image.NewRGBA(image.Rect(0, 0, 22, 22))
		draw.CatmullRom.Scale(to, to.Rect, source, source.Bounds(), draw.Src, nil)
		return to.Pix
	}
	for name, icon := range map[string]image.Image{"white": white, "coloured": coloured} {
		if !bytes.Equal(scaled(icon), scaled(compact(icon))) {
			t.Errorf("the %s icon has changed", name)
		}
	}
}
