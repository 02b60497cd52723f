package mapview

import (
	"image"
	"io/fs"
	"regexp"
	"slices"
	"sync"
	"testing"

	"coldfront/assets"
	"coldfront/engine/board/shapes"
	"coldfront/game/mapfile"
	"coldfront/game/paint"
	"coldfront/scenes/internal/mapview/internal/raster"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"pgregory.net/rapid"
)

var window = image.Rect(0, 0, 1280, 720)

// load reads a map that has no board.
func load(fsys fs.FS, dir string, ids []string) (*Map, error) {
	file, err := mapfile.Read(fsys, dir, ids)
	if err != nil {
		return nil, err
	}
	return build(fsys, file, ids), nil
}

func loadWorld() (*Map, error) {
	shapes, err := fs.ReadFile(assets.BuiltIn(), "maps/world/"+shapes.File)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, match := range regexp.MustCompile(`"id":"(.*?)"`).FindAllSubmatch(shapes, -1) {
		ids = append(ids, string(match[1]))
	}
	return load(assets.BuiltIn(), "maps/world", ids)
}

var (
	sharedWorld = sync.OnceValues(loadWorld)
	sharedKit   = sync.OnceValues(func() (*paint.Kit, error) { return paint.NewKit(assets.BuiltIn()) })
)

type fataler interface{ Fatalf(string, ...any) }

func newView(t fataler) (*View, []Territory) {
	m, errMap := sharedWorld()
	kit, errKit := sharedKit()
	if errMap != nil || errKit != nil {
		t.Fatalf("load: %v, %v", errMap, errKit)
	}
	v := New(m, kit)
	v.SetBounds(window, 0.72)
	territories := make([]Territory, len(m.ids))
	for i, id := range m.ids {
		territories[i] = Territory{Name: id, Colour: paint.Players[0], Emblem: "emblem-1", Icon: "rifle", Count: 5}
	}
	v.SetTerritories(territories)
	return v, territories
}

func (v *View) index(id string) int { return slices.Index(v.m.ids, id) }

func (v *View) rest() {
	for v.camera.easing() {
		v.Update()
	}
}

func (v *View) wander(t *rapid.T) {
	v.ZoomAt(anyPoint(t), rapid.Float64Range(0.5, 9).Draw(t, "factor"))
	v.Pan(rapid.Float64Range(-3000, 3000).Draw(t, "dx"), rapid.Float64Range(-3000, 3000).Draw(t, "dy"))
	v.rest()
}

func anyPoint(t *rapid.T) image.Point {
	return image.Pt(rapid.IntRange(0, 1279).Draw(t, "x"), rapid.IntRange(0, 719).Draw(t, "y"))
}

func TestAtFindsBadgesLandAndCaptions(t *testing.T) {
	v, _ := newView(t)
	for i, id := range v.m.ids {
		if got := v.At(v.Anchor(i)); got != i || !v.Anchor(i).In(v.Extent(i)) {
			t.Errorf("%s: its badge picks %d, in the extent %v", id, got, v.Extent(i))
		}
	}
	// Two thirds of design coordinates: Turkey, the Atlantic, and the caption at the left edge.
	for p, want := range map[image.Point]int{{800, 318}: v.index("greece"), {470, 400}: None, {23, 155}: v.index("e-russia")} {
		if got := v.At(p); got != want {
			t.Errorf("At(%v) = %d, want %d", p, got, want)
		}
	}
	v.SetLabels(false)
	if got := v.At(v.Anchor(v.index("japan"))); got != None {
		t.Errorf("Japan's hidden offshore badge picks %d", got)
	}
}

func TestVersionChangesOnlyWithThePicture(t *testing.T) {
	v, territories := newView(t)
	h := Highlights{Selected: 1, Hovered: None, Moves: []int{2}, ArrowFrom: None, ArrowTo: None}
	for _, step := range []struct {
		name    string
		do      func()
		changes bool
	}{
		{"idle tick", v.Update, false},
		{"same bounds", func() { v.SetBounds(window, 0.72) }, false},
		{"same territories", func() { v.SetTerritories(territories) }, false},
		{"animation without weather", func() { v.SetAnimated(true) }, false},
		{"count", func() { territories[3].Count++; v.SetTerritories(territories) }, true},
		{"weather", func() { territories[3].Weather = Snow; v.SetTerritories(territories) }, true},
		{"still weather", func() { v.SetAnimated(false) }, true},
		{"highlights", func() { v.SetHighlights(h) }, true},
		{"same highlights", func() { v.SetHighlights(h) }, false},
		{"moves edited in place", func() { h.Moves[0] = 4; v.SetHighlights(h) }, true},
		{"half an arrow", func() { h.ArrowFrom = 1; v.SetHighlights(h) }, false},
		{"arrow", func() { h.ArrowTo = 4; v.SetHighlights(h) }, true},
		{"same language", func() { v.SetTranslator(func(s string) string { return s }) }, false},
		{"other language", func() { v.SetTranslator(func(s string) string { return s + "!" }) }, true},
		{"pan", func() { v.Pan(9999, 0) }, true},
		{"pan past the limit", func() { v.Pan(5, 0) }, false},
		{"hidden labels", func() { v.SetLabels(false) }, true},
		{"hidden count", func() { territories[3].Count++; v.SetTerritories(territories) }, false},
		{"easing", func() { v.Reset(); v.Update() }, true},
	} {
		before := v.Version()
		if step.do(); (v.Version() != before) != step.changes {
			t.Errorf("%s: want a change of version to be %v", step.name, step.changes)
		}
	}
}

func TestZoomKeepsThePlaceUnderTheCursor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v, _ := newView(t)
		cursor, factor := anyPoint(t), rapid.Float64Range(1.01, 20).Draw(t, "factor")
		place := v.camera.frame().Invert(point(cursor))
		for v.ZoomAt(cursor, factor); v.camera.easing(); v.Update() {
			if drift := planar.Distance(v.camera.frame().Apply(place), point(cursor)); drift > 1 {
				t.Fatalf("the place drifted %.1f pixels", drift)
			}
		}
		if got, want := v.camera.frame().Scale*1.5, min(factor, 6); got < want-1e-6 || got > want+1e-6 {
			t.Fatalf("the zoom is %v, want %v", got, want)
		}
	})
}

func TestRevealBringsBadgesOutFromUnderPanels(t *testing.T) {
	free := image.Rect(280, 40, 1100, 560)
	rapid.Check(t, func(t *rapid.T) {
		v, _ := newView(t)
		v.wander(t)
		pair := rapid.SliceOfN(rapid.IntRange(0, 58), 2, 2).Draw(t, "territories")
		v.Reveal(free, pair...)
		v.rest()
		apart := orb.MultiPoint{v.m.badges[pair[0]], v.m.badges[pair[1]]}.Bound()
		fits := (apart.Max[0]-apart.Min[0])/1.5 < 820-80 && (apart.Max[1]-apart.Min[1])/1.5 < 520-50
		if !v.Anchor(pair[0]).In(free) || fits && !v.Anchor(pair[1]).In(free) {
			t.Fatalf("the badges are at %v and %v", v.Anchor(pair[0]), v.Anchor(pair[1]))
		}
		if v.Reveal(free, pair[0]); v.camera.easing() {
			t.Fatalf("revealing a visible badge moved the camera")
		}
	})
}

func TestArrowWrapsOnlyAlongAWrappingLane(t *testing.T) {
	v, _ := newView(t)
	if _, ok := v.ArrowApex(); ok {
		t.Error("there is an apex without an arrow")
	}
	aim := func(from, to string) image.Point {
		v.SetHighlights(Highlights{Selected: None, Hovered: None, ArrowFrom: v.index(from), ArrowTo: v.index(to)})
		apex, _ := v.ArrowApex()
		return apex
	}
	alaska, east, central := v.Anchor(v.index("alaska")), v.Anchor(v.index("e-russia")), v.Anchor(v.index("c-russia"))
	if apex := aim("c-russia", "e-russia"); apex.X <= central.X || apex.X >= east.X || apex.Y >= east.Y {
		t.Errorf("the apex %v is not above and between %v and %v", apex, central, east)
	}
	if apex := aim("alaska", "e-russia"); apex.X <= east.X {
		t.Errorf("the arrow from Alaska arrives by %v, not from the right edge", apex)
	}
	if apex := aim("e-russia", "alaska"); apex.X >= alaska.X {
		t.Errorf("the arrow to Alaska arrives by %v, not from the left edge", apex)
	}
}

func TestWeatherStaysOnItsLandAndOffLabelsAndPanels(t *testing.T) {
	v, territories := newView(t)
	wet, cold := v.index("w-russia"), v.index("c-russia")
	territories[wet].Weather, territories[cold].Weather = Rain, Snow
	v.SetTerritories(territories)
	v.ground.sharp.plate = &raster.Plate{}
	v.shot().render(v.ground.sharp.plate, v.m.world)
	panel := image.Rect(900, 100, 960, 150)
	check := func(t fataler, tick int) {
		v.scatter(window, tick, []image.Rectangle{panel})
		if len(v.weather.vertices) < 4*50 {
			t.Fatalf("only %d particles fall", len(v.weather.vertices)/4)
		}
		for quad := range slices.Chunk(v.weather.vertices, 4) {
			at := orb.Point{float64(quad[0].DstX+quad[3].DstX) / 2, float64(quad[0].DstY+quad[3].DstY) / 2}
			under := v.m.world.At(v.camera.frame().Invert(at), 1)
			if under != wet && under != cold || nearest(at).In(panel) || v.labelAt(nearest(at)) != None {
				t.Fatalf("a particle falls at %v, on territory %d", at, under)
			}
		}
	}
	check(t, 8397)    // a flake in a pixel that the land only grazes
	check(t, 4082837) // one in the corner of a pixel, across a border
	rapid.Check(t, func(t *rapid.T) { check(t, rapid.IntRange(0, 1<<24).Draw(t, "tick")) })
}

func BenchmarkLoad(b *testing.B) {
	v, _ := newView(b)
	for b.Loop() {
		if _, err := load(assets.BuiltIn(), "maps/world", v.m.ids); err != nil {
			b.Fatal(err)
		}
	}
}

func paintSharply(b *testing.B, v *View) {
	b.Helper()
	var plate raster.Plate
	var pix []uint8
	for b.Loop() {
		v.shot().render(&plate, v.m.world)
		pix = plate.Paint(plate.Box, v.look, pix).Pix
	}
}

func BenchmarkSharpPicture(b *testing.B) {
	for name, k := range map[string]int{"720p": 1, "4K": 3} {
		b.Run(name, func(b *testing.B) {
			v, _ := newView(b)
			v.SetBounds(image.Rectangle{Max: window.Max.Mul(k)}, 0.7*float64(k))
			paintSharply(b, v)
		})
	}
}

func BenchmarkRepaintOneTerritory(b *testing.B) {
	v, _ := newView(b)
	var plate raster.Plate
	v.shot().render(&plate, v.m.world)
	var pix []uint8
	for i := 0; b.Loop(); i++ {
		t := i % len(v.m.ids)
		v.SetHighlights(Highlights{Selected: t, Hovered: None})
		pix = plate.Paint(plate.Extent(t), v.look, pix).Pix
	}
}
