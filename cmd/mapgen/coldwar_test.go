package main

import (
	"maps"
	"math"
	"os"
	"slices"
	"testing"

	"coldfront/assets"
	"coldfront/game/mapfile"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"pgregory.net/rapid"
)

// atlas finds shapes by a point, as the window does.
type atlas struct {
	rings []loop
	boxes []orb.Bound
}

func atlasOf(shapes []orb.MultiPolygon, keep func(int) bool) (a atlas) {
	for space, shape := range shapes {
		for _, ring := range slices.Concat(shape...) {
			if keep(space) {
				a.rings, a.boxes = append(a.rings, loop{ring, space}), append(a.boxes, ring.Bound())
			}
		}
	}
	return a
}

func (a atlas) at(p orb.Point) int {
	found := sea
	for i, l := range a.rings {
		if a.boxes[i].Contains(p) && planar.RingContains(l.ring, p) {
			if found == l.country { // a hole
				found = sea
			} else {
				found = l.country
			}
		}
	}
	return found
}

// contacts measures how far each two spaces are seen to touch, in design pixels.
func contacts(shapes []orb.MultiPolygon, water map[int]bool, land, zones atlas) map[pair]float64 {
	edges, lengths := edgesOf(shapes), map[pair]float64{}
	owner := ownersOf(edges)
	for _, e := range edges {
		other, length := owner.right(e.b, e.a), planar.Distance(e.a, e.b)
		switch {
		case other == sea && !water[e.country]:
			if zone := zones.at(along(e.a, e.b, 0.5)); zone != sea {
				lengths[pairOf(e.country, zone)] += length
			}
		case other < e.country:
		case !water[e.country]:
			lengths[pairOf(e.country, other)] += length
		default:
			steps := math.Ceil(length)
			for i := 0.5; i < steps; i++ {
				if land.at(along(e.a, e.b, i/steps)) == sea {
					lengths[pairOf(e.country, other)] += length / steps
				}
			}
		}
	}
	for y := 0.5; y < designHeight; y++ {
		if left, right := zones.at(orb.Point{0.2, y}), zones.at(orb.Point{designWidth - 0.2, y}); left != right && min(left, right) != sea {
			lengths[pairOf(left, right)]++
		}
	}
	return lengths
}

func TestTheShippedColdWarMapHasExactlyTheListedBorders(t *testing.T) {
	b, err := readBoard(os.DirFS("coldwar"), os.DirFS("../../assets/maps/coldwar"))
	if err != nil {
		t.Fatal(err)
	}
	if len(b.ids) != 171 || len(b.water) != 55 || len(b.land)+len(b.sea) != 441 {
		t.Fatalf("%d spaces, %d at sea, and %d borders, want 171, 55 and 441", len(b.ids), len(b.water), len(b.land)+len(b.sea))
	}
	m, err := mapfile.Read(assets.BuiltIn(), "maps/coldwar", b.ids)
	if err != nil {
		t.Fatal(err)
	}
	land, zones := atlasOf(m.Shapes, func(t int) bool { return !b.water[t] }), atlasOf(m.Shapes, func(t int) bool { return b.water[t] })
	lengths := contacts(m.Shapes, b.water, land, zones)
	// Spaces that meet at a corner are not neighbours. A corner is as wide as the lines that are drawn through it.
	const corner = 2.5
	if len(m.Layout.Lanes) != 3 {
		t.Errorf("%d lanes, want the 3 canals", len(m.Layout.Lanes))
	}
	for _, canal := range m.Layout.Lanes {
		from, to := slices.Index(b.ids, canal.From), slices.Index(b.ids, canal.To)
		if !canal.Canal || zones.at(canal.Route[0]) != from || zones.at(canal.Route[1]) != to {
			t.Errorf("no canal is drawn from %s to %s", canal.From, canal.To)
		}
		lengths[pairOf(from, to)] = math.Inf(1)
	}
	for between, length := range lengths {
		if !b.land[between] && !b.sea[between] && (length > corner || !b.water[between[0]] && !b.water[between[1]]) {
			t.Errorf("%s and %s touch for %.1f pixels, but are not listed", b.ids[between[0]], b.ids[between[1]], length)
		}
	}
	for _, between := range slices.Concat(slices.Collect(maps.Keys(b.land)), slices.Collect(maps.Keys(b.sea))) {
		if lengths[between] <= corner {
			t.Errorf("%s and %s are listed, but touch for %.1f pixels", b.ids[between[0]], b.ids[between[1]], lengths[between])
		}
	}

	if !maps.Equal(m.Layout.Badges, b.Layout.Badges) {
		t.Error("the badges differ from countries.tsv")
	}
	for space, id := range b.ids {
		// A badge would hide a small island, so it may stand on the water beside it.
		at := m.Layout.Badges[id]
		under := land.at(at)
		if under == sea && b.water[space] {
			under = zones.at(at)
		}
		if under != space && (under != sea || b.water[space] || planar.DistanceFrom(m.Shapes[space], at) > 24) {
			t.Errorf("the badge of %s is not on it or beside it", id)
		}
		if area := planar.Area(m.Shapes[space]); area < 60 {
			t.Errorf("%s has only %.0f square pixels", id, area)
		}
	}
}

func TestTheSidesOfAMapThatWrapsMatch(t *testing.T) {
	p := cylinder([]band{{Lon: 100, Gain: 0.4, Radius: 150}}, []spot{{At: orb.Point{127, 36}, Gain: 0.9, Radius: 60}})
	rapid.Check(t, func(t *rapid.T) {
		lat := rapid.Float64Range(-58, 83).Draw(t, "lat")
		left, right := p.project(orb.Point{-169, lat}), p.project(orb.Point{191, lat})
		if planar.Distance(left, orb.Point{0, right[1]}) > 0.01 || math.Abs(right[0]-1920) > 0.01 {
			t.Fatalf("latitude %v meets the sides at %v and %v", lat, left, right)
		}
		at := orb.Point{rapid.Float64Range(-168, 190).Draw(t, "lon"), rapid.Float64Range(-55, 70).Draw(t, "lat")}
		if back := p.unproject(p.project(at)); planar.Distance(at, back) > 0.02 {
			t.Fatalf("%v came back as %v", at, back)
		}
	})
}
