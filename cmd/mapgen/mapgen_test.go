package main

import (
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"coldfront/assets"
	"coldfront/game/mapfile"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"pgregory.net/rapid"
)

func sharedBorders(shapes []orb.MultiPolygon) map[pair]bool {
	var edges []edge
	for country, shape := range shapes {
		for _, ring := range slices.Concat(shape...) {
			edges = appendRing(edges, ring, country)
		}
	}
	owner, borders := ownersOf(edges), map[pair]bool{}
	for _, e := range edges {
		if other := owner.right(e.b, e.a); other != sea {
			borders[pairOf(e.country, other)] = true
		}
	}
	return borders
}

func TestTheShippedWorldHasExactlyTheListedBorders(t *testing.T) {
	b, err := readBoard(os.DirFS("world"), nil)
	if err != nil {
		t.Fatal(err)
	}
	if len(b.ids) != 59 || len(b.land) != 96 || len(b.sea) != 20 {
		t.Fatalf("%d countries, %d land and %d sea borders, want 59, 96 and 20", len(b.ids), len(b.land), len(b.sea))
	}
	m, err := mapfile.Read(assets.BuiltIn(), "maps/world", b.ids)
	if err != nil {
		t.Fatal(err)
	}
	lanes := map[pair]bool{}
	for _, lane := range m.Layout.Lanes {
		from, to := slices.Index(b.ids, lane.From), slices.Index(b.ids, lane.To)
		lanes[pairOf(from, to)] = true
		if planar.DistanceFrom(m.Shapes[from], lane.Route[0])+planar.DistanceFrom(m.Shapes[to], lane.Route[len(lane.Route)-1]) > 0.01 {
			t.Errorf("the lane from %s to %s does not end on their coasts", lane.From, lane.To)
		}
	}
	missing := func(what string, want, got map[pair]bool) {
		for between := range want {
			if !got[between] {
				t.Errorf("%s and %s: %s", b.ids[between[0]], b.ids[between[1]], what)
			}
		}
	}
	missing("listed, but their shapes share no edge", b.land, sharedBorders(m.Shapes))
	missing("share an edge, but are not listed", sharedBorders(m.Shapes), b.land)
	missing("listed, but have no lane", b.sea, lanes)
	missing("have a lane, but are not listed", lanes, b.sea)
	if !maps.Equal(m.Layout.Badges, b.Layout.Badges) {
		t.Error("the badges differ from countries.tsv")
	}
}

func TestProjection(t *testing.T) {
	for at, want := range map[orb.Point]orb.Point{{0, 0}: {888.2, 746}, {-100, 40}: {325.8, 420.3}, {151, -34}: {1751, 899.9}} {
		if got := project(at); planar.Distance(got, want) > 0.08 {
			t.Errorf("project(%v) = %v, want %v", at, got, want)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		at := orb.Point{rapid.Float64Range(-170, 192).Draw(t, "lon"), rapid.Float64Range(-60, 85).Draw(t, "lat")}
		if back := unproject(project(at)); planar.Distance(at, back) > 1e-3 {
			t.Fatalf("%v came back as %v", at, back)
		}
	})
}

func TestProvincesMergeIntoCountries(t *testing.T) {
	field := func(nation string, west, south, east, north float64) province {
		return province{nation: nation, rings: []orb.Ring{{{west, south}, {west, north}, {east, north}, {east, south}, {west, south}}}}
	}
	// A's two provinces meet half way along an edge of B that has no point there.
	provinces := []province{field("A", 0, 0, 5, 5), field("A", 0, 5, 5, 10), field("B", 5, 0, 10, 10), field("B", 12, 0, 12.1, 0.1)}
	b := &board{projection: leaning, ids: []string{"a", "b"}, members: map[string]int{"A": 0, "B": 1}, land: map[pair]bool{{0, 1}: true}}
	shapes, err := b.shapes(provinces)
	if err != nil {
		t.Fatal(err)
	}
	if len(shapes[0]) != 1 || len(shapes[1]) != 1 || !maps.Equal(sharedBorders(shapes), b.land) {
		t.Errorf("got %v, want two single polygons with a border", shapes)
	}
	b.land = nil
	if _, err := b.shapes(provinces); err == nil || !strings.Contains(err.Error(), "a and b touch") {
		t.Errorf("an unlisted border gave %v", err)
	}
}

func TestDamagedShapefilesAreRefused(t *testing.T) {
	claimsAPoint := make([]byte, 44)
	claimsAPoint[0], claimsAPoint[40] = 5, 1
	for _, record := range [][]byte{nil, make([]byte, 44), claimsAPoint} {
		if _, err := polygonRecord(record); !errors.Is(err, errDamaged) {
			t.Errorf("the record %v gave %v", record, err)
		}
	}
}
