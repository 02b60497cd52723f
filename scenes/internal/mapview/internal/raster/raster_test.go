package raster

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"coldfront/game/mapfile"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"pgregory.net/rapid"
)

func box(left, top, right, bottom float64) orb.Ring {
	return orb.Bound{Min: orb.Point{left, top}, Max: orb.Point{right, bottom}}.ToRing()
}

// twoSquares has a border at x = 100, and a lake wound the same way as its shore.
func twoSquares() *World {
	return NewWorld(&mapfile.Map{
		Layout: mapfile.Layout{Size: orb.Point{200, 120}, Lanes: []mapfile.Lane{{Route: []orb.Point{{40, 20}, {100, 5}, {160, 20}}}}},
		Shapes: []orb.MultiPolygon{{{box(20, 20, 100, 100), box(50, 50, 70, 70)}}, {{box(100, 20, 180, 100)}}},
	})
}

var red, blue = color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}

func TestOnlySharedEdgesAreInked(t *testing.T) {
	var p Plate
	p.Render(twoSquares(), image.Pt(200, 120), Frame{Scale: 1, X: 0.5}, 1)
	out := p.Paint(p.Box, Look{Styles: []Style{{Colour: red}, {Colour: blue}}}, nil)
	if c := out.RGBAAt(100, 60); c != (color.RGBA{R: 0x08, G: 0x11, B: 0x1C, A: 255}) {
		t.Errorf("the border is %v, want ink", c)
	}
	if coast, inland := out.RGBAAt(21, 35), out.RGBAAt(36, 35); coast.R < 220 || inland.R >= coast.R || inland.R < 2*inland.B {
		t.Errorf("the coast is %v and the land %v, want a bright red rim on darker red", coast, inland)
	}
	if lake := out.RGBAAt(60, 60); lake.R > lake.B {
		t.Errorf("the lake is %v, want sea", lake)
	}
}

func TestLandCoversItsAreaAtAnyZoom(t *testing.T) {
	w := twoSquares()
	var p Plate
	rapid.Check(t, func(t *rapid.T) {
		f := Frame{rapid.Float64Range(0.3, 12).Draw(t, "scale"), 0, 0}
		f.X, f.Y = -rapid.Float64Range(0, 150).Draw(t, "x")*f.Scale, -rapid.Float64Range(0, 90).Draw(t, "y")*f.Scale
		p.Render(w, image.Pt(90, 70), f, 1)
		seen := func(left, top, right, bottom float64) float64 {
			a, b := f.Apply(orb.Point{left, top}), f.Apply(orb.Point{right, bottom})
			return max(0, min(90, b[0])-max(0, a[0])) * max(0, min(70, b[1])-max(0, a[1]))
		}
		got, want := 0.0, seen(20, 20, 180, 100)-seen(50, 50, 70, 70)
		for _, c := range p.cells {
			got += float64(c.cover) / 255
		}
		if math.Abs(got-want) > 5 {
			t.Fatalf("land covers %.1f pixels, want %.1f", got, want)
		}
	})
}

func TestRepaintingAnExtentEqualsRepaintingEverything(t *testing.T) {
	var p Plate
	p.Render(twoSquares(), image.Pt(200, 120), Frame{Scale: 1}, 1)
	before := Look{Styles: []Style{{Colour: red}, {Colour: blue}}}
	rapid.Check(t, func(t *rapid.T) {
		changed, amount := rapid.IntRange(0, 1).Draw(t, "territory"), rapid.Float32Range(0, 1)
		after := Look{Styles: slices.Clone(before.Styles), Outlines: []Outline{{changed, red, 2.3, amount.Draw(t, "glow"), 0.7}}}
		after.Styles[changed] = Style{Colour: color.RGBA{G: 255, A: 255}, Fallout: amount.Draw(t, "fallout"), Frost: amount.Draw(t, "frost")}
		got, patch := p.Paint(p.Box, before, nil), p.Paint(p.Extent(changed), after, nil)
		for y := patch.Rect.Min.Y; y < patch.Rect.Max.Y; y++ {
			copy(got.Pix[got.PixOffset(patch.Rect.Min.X, y):], patch.Pix[patch.PixOffset(patch.Rect.Min.X, y):][:patch.Stride])
		}
		if !slices.Equal(got.Pix, p.Paint(p.Box, after, nil).Pix) {
			t.Fatal("the patched picture differs from a fresh one")
		}
	})
}

func TestAtPrefersLandThenTheNearestCoast(t *testing.T) {
	w := twoSquares()
	for p, want := range map[orb.Point]int{{99, 60}: 0, {101, 60}: 1, {60, 60}: None, {52, 60}: 0, {101, 103}: 1, {101, 105}: None} {
		if got := w.At(p, 4); got != want {
			t.Errorf("At(%v) = %d, want %d", p, got, want)
		}
	}
	if heart := w.Shapes[0].Heart(); w.At(heart, 0) != 0 {
		t.Errorf("the heart %v of a ring of land is not on land", heart)
	}
}

func TestShadingBlendsAcrossTiles(t *testing.T) {
	slope := image.NewGray(image.Rect(0, 0, 70, 70))
	for i := range slope.Pix {
		slope.Pix[i] = uint8(i%70 + 2*(i/70))
	}
	s := shadings(slope)[0]
	rapid.Check(t, func(t *rapid.T) {
		x, y := rapid.Float32Range(0, 69).Draw(t, "x"), rapid.Float32Range(0, 69).Draw(t, "y")
		if got := s.at((x+0.5)/70, (y+0.5)/70); math.Abs(float64(got-x-2*y)) > 0.01 {
			t.Fatalf("got %v, want %v", got, x+2*y)
		}
	})
}

// The plate is large enough to be filled in several strips, and the slanted coasts leave it on every side.
func TestLandIsWhereItsShapeIsOnALargePlate(t *testing.T) {
	kite := orb.Ring{{100, 5}, {195, 50}, {90, 115}, {5, 70}, {100, 5}}
	w := NewWorld(&mapfile.Map{Layout: mapfile.Layout{Size: orb.Point{200, 120}}, Shapes: []orb.MultiPolygon{{{kite}}}})
	var p Plate
	for _, f := range []Frame{{3, 0, 0}, {5, -150, -60}, {9, -100, -500}, {30, -5300, -1300}} {
		p.Render(w, image.Pt(640, 480), f, 1)
		for i, c := range p.cells {
			at := f.Invert(orb.Point{float64(i%640) + 0.5, float64(i/640) + 0.5})
			want := uint8(0)
			if planar.RingContains(kite, at) {
				want = 255
			}
			if c.cover != want && planar.DistanceFrom(kite, at)*f.Scale > 1.5 {
				t.Fatalf("in frame %v, pixel %d, %d has cover %d, want %d", f, i%640, i/640, c.cover, want)
			}
		}
	}
}
