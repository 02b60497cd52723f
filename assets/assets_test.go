package assets_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"testing"

	"golang.org/x/image/draw"

	"coldfront/assets"
)

func loadIcons(t *testing.T, pattern string) map[string]image.Image {
	t.Helper()
	names, err := fs.Glob(assets.BuiltIn(), "icons/"+pattern+".png")
	if err != nil || len(names) == 0 {
		t.Fatalf("no icons match %s: %v", pattern, err)
	}
	icons := map[string]image.Image{}
	for _, name := range names {
		data, err := fs.ReadFile(assets.BuiltIn(), name)
		if err != nil {
			t.Fatal(err)
		}
		if icons[name], err = png.Decode(bytes.NewReader(data)); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	return icons
}

func TestIconsAreWhiteShapesInsideAMargin(t *testing.T) {
	square := image.Rect(0, 0, 128, 128)
	for name, icon := range loadIcons(t, "*") {
		if icon.Bounds() != square {
			t.Errorf("%s covers %v, want %v", name, icon.Bounds(), square)
			continue
		}
		var ink image.Rectangle
		var solid, tinted int
		for y := range 128 {
			for x := range 128 {
				c := color.NRGBAModel.Convert(icon.At(x, y)).(color.NRGBA)
				if c.A == 0 {
					continue
				}
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
				if c.A == 255 {
					solid++
				}
				if c.R&c.G&c.B != 255 {
					tinted++
				}
			}
		}
		if solid < 128*128/20 {
			t.Errorf("%s is nearly blank: %d solid pixels", name, solid)
		}
		if tinted > 0 {
			t.Errorf("%s has %d pixels that are not white", name, tinted)
		}
		if !ink.In(square.Inset(2)) {
			t.Errorf("%s reaches the edge: its ink covers %v", name, ink)
		}
	}
}

func TestEmblemsDifferAtNinePixels(t *testing.T) {
	small := map[string]*image.Alpha{}
	for name, icon := range loadIcons(t, "emblem-*") {
		small[name] = image.NewAlpha(image.Rect(0, 0, 9, 9))
		draw.BiLinear.Scale(small[name], small[name].Rect, icon, icon.Bounds(), draw.Src, nil)
	}
	if len(small) != 8 {
		t.Fatalf("%d emblems, want one for each of 8 players", len(small))
	}
	for a := range small {
		for b := range small {
			gap := 0
			for i, alpha := range small[a].Pix {
				gap += int(max(alpha, small[b].Pix[i]) - min(alpha, small[b].Pix[i]))
			}
			if a < b && gap < 81*255/10 {
				t.Errorf("%s and %s differ by %d of 81 pixels, want a tenth", a, b, gap/255)
			}
		}
	}
}
