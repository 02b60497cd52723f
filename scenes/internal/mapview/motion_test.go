package mapview

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"coldfront/game/paint"
	"coldfront/scenes/internal/mapview/internal/raster"

	"pgregory.net/rapid"
)

func TestWeatherFadesOnlyWhenAnimated(t *testing.T) {
	v, territories := newView(t)
	territories[0].Weather = Rain
	if v.SetTerritories(territories); v.skies[0] != (sky{Rain: 1}) {
		t.Fatalf("still weather begins as %v", v.skies[0])
	}
	v.SetAnimated(true)
	territories[0].Weather = Snow
	v.SetTerritories(territories)
	for range turnTicks / 2 {
		v.Update()
	}
	if half := v.skies[0]; half.tint(Rain) != 0.5 || half.tint(Snow) != 0.5 {
		t.Errorf("halfway the sky is %v", half)
	}
	for range turnTicks {
		v.Update()
	}
	if style := v.look.Styles[0]; v.turning || style.Wet != 0 || style.Frost != 1 {
		t.Errorf("in the end the land is %+v", style)
	}
}

func TestSweepSpreadsFromTheBadgeAndLeavesTheNewColour(t *testing.T) {
	v, territories := newView(t)
	var plate raster.Plate
	v.shot().render(&plate, v.m.world)
	taken := v.index("c-russia")
	picture := func() *image.RGBA { return plate.Paint(plate.Extent(taken), v.look, nil) }
	red := func(offset image.Point) bool {
		at := nearest(plate.Frame.Apply(v.m.badges[taken])).Add(offset)
		return picture().RGBAAt(at.X, at.Y).R > picture().RGBAAt(at.X, at.Y).B
	}
	v.Sweep(taken, 30)
	territories[taken].Colour = paint.Players[1]
	v.SetTerritories(territories)
	version := v.Version()
	for range 9 {
		v.Update()
	}
	if area, _ := v.Stirring(); !red(image.Point{}) || red(image.Pt(0, -50)) || !v.Anchor(taken).In(area) {
		t.Errorf("early on, only the middle should be red, and stirring; %v is", area)
	}
	for range 22 {
		v.Update()
	}
	swept := picture()
	if area, _ := v.Stirring(); !area.Empty() || v.Version() != version {
		t.Errorf("%v still stirs, or the whole map was painted again", area)
	}
	v, _ = newView(t)
	if v.SetTerritories(territories); !bytes.Equal(swept.Pix, picture().Pix) {
		t.Error("the sweep leaves something behind")
	}
}

func TestCloudShadowMovesAndKeepsOffPanels(t *testing.T) {
	v, territories := newView(t)
	for i := range territories {
		territories[i].Weather = Rain
	}
	v.SetTerritories(territories)
	panel := image.Rect(800, 100, 960, 250)
	rapid.Check(t, func(t *rapid.T) {
		tick := rapid.IntRange(0, 1<<24).Draw(t, "tick")
		v.castShade(float64(tick+60), []image.Rectangle{panel})
		later := slices.Clone(v.shade.vertices)
		if v.castShade(float64(tick), []image.Rectangle{panel}); slices.Equal(later, v.shade.vertices) {
			t.Fatal("the shadow stands still")
		}
		cells := map[image.Rectangle]bool{}
		for quad := range slices.Chunk(v.shade.indices, 6) {
			a, b := v.shade.vertices[quad[0]], v.shade.vertices[quad[4]]
			cell := image.Rect(int(a.DstX), int(a.DstY), int(b.DstX), int(b.DstY))
			if cell.Overlaps(panel) || cells[cell] {
				t.Fatalf("the cell %v is on the panel, or is drawn twice", cell)
			}
			cells[cell] = true
		}
	})
}

func TestBadgesKeepApartInASmallWindowAndGrowWithTheZoom(t *testing.T) {
	v, territories := newView(t)
	for i := range territories {
		territories[i].Count, territories[i].Factory = 88, true
	}
	v.SetTerritories(territories)
	body := func(t int) image.Rectangle { return v.badges[t].body.Pixels().Add(v.Anchor(t)) }
	for a := range territories {
		for b := range territories {
			if a != b && body(a).Overlaps(v.badges[b].hits[0].Add(v.Anchor(b))) {
				t.Errorf("the badge of %s is under that of %s, in %v", v.m.ids[a], v.m.ids[b], body(a).Intersect(v.badges[b].hits[0].Add(v.Anchor(b))))
			}
		}
	}
	small := body(0).Dy()
	v.ZoomAt(window.Max.Div(2), maxZoom)
	if v.rest(); body(0).Dy() < small*5/4 || body(0).Dy() > 2*small {
		t.Errorf("a badge grows from %d pixels to %d", small, body(0).Dy())
	}
}

func TestWayTakesAWrappingLane(t *testing.T) {
	v, _ := newView(t)
	from, to := v.index("alaska"), v.index("e-russia")
	if nearest(v.Way(from, to, 0)) != v.Anchor(from) || nearest(v.Way(from, to, 1)) != v.Anchor(to) {
		t.Error("the way does not join the badges")
	}
	for share := 0.05; share < 1; share += 0.1 {
		if x := nearest(v.Way(from, to, share)).X; x > v.Anchor(from).X && x < v.Anchor(to).X {
			t.Errorf("at %.2f the way crosses the map, at x = %d", share, x)
		}
	}
}
