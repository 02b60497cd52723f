package shapes_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"pgregory.net/rapid"

	"coldfront/engine/board"
	"coldfront/engine/board/shapes"
)

type modded struct{ fstest.MapFS }

func (modded) Modded(string) bool { return true }

type pairs = [][2]board.ID

func box(left, top, right, bottom float64) orb.Ring {
	return orb.Bound{Min: orb.Point{left, top}, Max: orb.Point{right, bottom}}.ToRing()
}

func feature(properties string, ring orb.Ring) string {
	corners, _ := json.Marshal(ring)
	return fmt.Sprintf(`{"type": "Feature", "properties": %s, "geometry": {"type": "Polygon", "coordinates": [%s]}}`, properties, corners)
}

func collection(features ...string) modded {
	text := "{\"type\": \"FeatureCollection\", \"crs\": {\"a\": [1]}, \"features\": [\n" + strings.Join(features, ",\n") + "\n]}"
	return modded{fstest.MapFS{"m/shapes.geojson": {Data: []byte(text)}}}
}

func mapOf(rings ...orb.Ring) (modded, []board.Territory) {
	var features []string
	var territories []board.Territory
	for i, ring := range rings {
		features = append(features, feature(fmt.Sprintf(`{"id": %d}`, i), ring))
		territories = append(territories, board.Territory{Key: strconv.Itoa(i)})
	}
	return collection(features...), territories
}

type failer interface{ Fatal(...any) }

// surveyOf takes rings in the pixels of a map 1920 wide.
func surveyOf(t failer, rings ...orb.Ring) (*shapes.Survey, string) {
	files, territories := mapOf(rings...)
	height := 100.0
	for _, ring := range rings {
		height = max(height, ring.Bound().Max[1])
	}
	files.MapFS["m/layout.toml"] = &fstest.MapFile{Data: fmt.Appendf(nil, "size = [1920, %g]", height)}
	text, err := shapes.Take(files, "m", territories)
	if err != nil {
		t.Fatal(err)
	}
	survey, err := shapes.ParseSurvey(text, len(rings))
	if err != nil {
		t.Fatal(err)
	}
	return survey, text
}

func TestWhichShapesTouch(t *testing.T) {
	diamond := func(x float64) orb.Ring { return orb.Ring{{x, 200}, {x + 50, 150}, {x + 100, 200}, {x + 50, 250}} }
	square := box(100, 100, 200, 200)
	for name, c := range map[string]struct {
		a, b  orb.Ring
		touch bool
	}{
		"a shared edge":        {square, box(200, 100, 300, 200), true},
		"a tiny shared edge":   {box(100, 100, 101, 101), box(101, 100, 102, 101), true},
		"a part of an edge":    {square, box(200, 170, 300, 400), true},
		"an overlap":           {square, box(180, 130, 300, 170), true},
		"a gap of 3 pixels":    {square, box(110, 203, 190, 300), true},
		"one inside the other": {box(140, 140, 160, 160), square, true},
		"a strait of 8 pixels": {square, box(208, 100, 300, 200), false},
		"corners of squares":   {square, box(200, 200, 300, 300), false},
		"corners of diamonds":  {diamond(100), diamond(200), false},
	} {
		if survey, _ := surveyOf(t, c.a, c.b); (len(survey.Touching) == 1) != c.touch {
			t.Errorf("%s: touching = %v, want %v", name, survey.Touching, c.touch)
		}
	}
}

func TestCellsOfAGridTouchTheirFourNeighboursAndBridgesJoinTheRest(t *testing.T) {
	const side = 4
	rapid.Check(t, func(t *rapid.T) {
		cells := rapid.SliceOfNDistinct(rapid.IntRange(0, side*side-1), 2, 10, rapid.ID).Draw(t, "cells")
		var rings []orb.Ring
		var want pairs
		for i, cell := range cells {
			x, y := float64(cell%side), float64(cell/side)
			rings = append(rings, box(x*31.3, y*17.7, (x+1)*31.3, (y+1)*17.7))
			for j, other := range cells[i+1:] {
				if math.Abs(x-float64(other%side))+math.Abs(y-float64(other/side)) == 1 {
					want = append(want, [2]board.ID{board.ID(i), board.ID(i + 1 + j)})
				}
			}
		}
		survey, _ := surveyOf(t, rings...)
		if !slices.Equal(survey.Touching, want) {
			t.Fatalf("touching %v, want %v", survey.Touching, want)
		}
		bridges, territories := survey.Bridges(want), make([]board.Territory, len(cells))
		if _, err := board.New("", territories, slices.Concat(want, bridges)); err != nil {
			t.Fatalf("with the bridges %v: %v", bridges, err)
		}
		for i := range bridges {
			if _, err := board.New("", territories, slices.Concat(want, bridges[:i], bridges[i+1:])); err == nil {
				t.Fatalf("the bridge %v is not needed", bridges[i])
			}
		}
	})
}

func TestBridgesTakeTheShortestWay(t *testing.T) {
	survey, _ := surveyOf(t, box(0, 0, 50, 50), box(900, 0, 950, 50), box(50, 0, 100, 50), box(700, 0, 750, 50))
	if got, want := survey.Bridges(survey.Touching), (pairs{{2, 3}, {1, 3}}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDegreesAndMetresAreLaidFlatWithNorthUp(t *testing.T) {
	for name, c := range map[string]struct {
		southWest, northEast orb.Ring
		shape                float64 // of the first: its width over its height
	}{
		"the equator":   {box(0, -1, 1, 0), box(1, 0, 2, 1), 1},
		"60° north":     {box(10, 59, 11, 60), box(11, 60, 12, 61), 0.5},
		"the date line": {box(179, -1, 180, 0), box(-180, 0, -179, 1), 1},
		"metres":        {box(2e7, 5e6, 2.02e7, 5.1e6), box(2.02e7, 5.1e6, 2.04e7, 5.2e6), 2},
	} {
		files, territories := mapOf(c.southWest, c.northEast)
		land, err := shapes.Read(files, "m", territories, orb.Point{})
		if err != nil {
			t.Fatal(err)
		}
		a, b := land.Shapes[0].Bound(), land.Shapes[1].Bound()
		meet := planar.Distance(orb.Point{a.Max[0], a.Min[1]}, orb.Point{b.Min[0], b.Max[1]}) < 0.01
		if shape := (a.Max[0] - a.Min[0]) / (a.Max[1] - a.Min[1]); !meet || math.Abs(shape-c.shape) > 0.02 {
			t.Errorf("%s: %v and %v", name, a, b)
		}
	}
}

func TestFeaturesAreFoundByIDOrName(t *testing.T) {
	ring := box(0, 0, 1, 1)
	territories := []board.Territory{{Key: "north", Name: "Łódź"}, {Key: "south-end", Name: "South"}}
	land, err := shapes.Read(collection(
		feature(`{"id": 7, "NAME": "łódź"}`, ring), feature(`{"Id": "South End"}`, ring),
		feature(`{"id": null, "name": "South"}`, ring), feature(`{"name": "Lake [[[[[[[[[[[[[[[["}`, ring), feature(`null`, ring),
	), "m", territories, orb.Point{})
	if err != nil || len(land.Shapes[0]) != 1 || len(land.Shapes[1]) != 2 || len(land.Unused) != 2 || land.Unused[0].Line != 5 {
		t.Fatalf("got %+v, %v", land, err)
	}

	_, err = shapes.Read(collection(`{"properties": {"id": "south-end"}, "geometry": null}`, feature(`{"name": "Nroth"}`, ring)), "m", territories, orb.Point{})
	const want = `m/shapes.geojson:2: territory "south-end": the geometry is "", not a Polygon or MultiPolygon
m/shapes.geojson:3: no feature has the id or name "north" or "Łódź"; is "Nroth" meant to be it?`
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestASurveyIsSmallAndKeepsABorderTheSameFromBothSides(t *testing.T) {
	const corners = 60_000
	var border orb.Ring
	for i := range corners + 1 {
		y := 100 + 800*float64(i)/corners
		border = append(border, orb.Point{900 + 40*math.Sin(y/9) + 3*math.Sin(y*2), y})
	}
	west, east := append(slices.Clone(border), orb.Point{100, 900}, orb.Point{100, 100}), append(slices.Clone(border), orb.Point{1700, 900}, orb.Point{1700, 100})
	east.Reverse()
	survey, text := surveyOf(t, west, east)
	land := survey.Land()
	inner := func(shape orb.MultiPolygon) map[orb.Point]bool {
		points := map[orb.Point]bool{}
		for _, p := range shape[0][0] {
			if p[0] > 100 && p[0] < 1700 {
				points[p] = true
			}
		}
		return points
	}
	if got := inner(land.Shapes[0]); len(text) > 30_000 || len(got) < 100 || !reflect.DeepEqual(got, inner(land.Shapes[1])) {
		t.Errorf("%d bytes, with %d and %d points on the border", len(text), len(got), len(inner(land.Shapes[1])))
	}
	if got, want := math.Abs(planar.Area(land.Shapes[0])), math.Abs(planar.Area(append(west, west[0]))); math.Abs(got/want-1) > 0.001 {
		t.Errorf("the area is %g, want %g", got, want)
	}
}

func TestAForgedSurveyIsRefused(t *testing.T) {
	_, text := surveyOf(t, box(0, 0, 100, 100), box(100, 0, 200, 100))
	for _, forged := range [][2]string{
		{`[[0,1]]`, `[[0,2]]`}, {`[[0,1]]`, `[[-1,1]]`}, {`[[0,1]]`, `[[1,1]]`}, {`15360,800`, `15360,0`}, {`15360,`, `99999,`},
		{`[[[[800,0,`, `[[[[-1,0,`}, {`[[[[800,0,`, `[[[[0,`}, {`[[[[800,0,`, `[[[],[[0,0,`}, {`[[[[800,0,`, `[[[[1,1],[0,0,`}, {`[[[[800,0,`, `[[],[[[0,0,`}, {`}`, ``},
	} {
		if _, err := shapes.ParseSurvey(strings.Replace(text, forged[0], forged[1], 1), 2); err == nil {
			t.Errorf("%s for %s is accepted in %s", forged[1], forged[0], text)
		}
	}
}

func TestATerritoryDrawnOnAnotherCutsAHoleInIt(t *testing.T) {
	bay := orb.Ring{{20, 0}, {23, 0}, {23, 3}, {22, 3}, {22, 1}, {21, 1}, {21, 3}, {20, 3}}
	files, territories := mapOf(box(4, 4, 5, 5), box(0, 0, 9, 9), box(2, 2, 7, 7), box(8, 8, 12, 12), bay, box(21, 1, 22, 3))
	land, err := shapes.Read(files, "m", territories, orb.Point{})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []int{0, 1, 1, 0, 0, 0} {
		if holes := len(land.Shapes[i][0]) - 1; holes != want {
			t.Errorf("territory %d has %d holes, want %d", i, holes, want)
		}
	}
}
