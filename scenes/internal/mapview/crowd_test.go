package mapview

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheWorldIsNeverThinnedOut(t *testing.T) {
	v, _ := newView(t)
	if v.SetBounds(image.Rect(0, 0, 640, 360), 1); v.shown != everything || v.Approach(0) {
		t.Errorf("the world counts as crowded: %g", v.m.crowding)
	}
}

func TestACrowdedMapShowsMoreAsItIsApproached(t *testing.T) {
	const columns, rows, middle = 30, 20, 315
	var ids, features []string
	var territories []Territory
	for i := range columns * rows {
		ids, territories = append(ids, fmt.Sprint(i)), append(territories, Territory{Name: "Land", Neutral: i != middle, Icon: "rifle", Count: 5})
		features = append(features, fmt.Sprintf(`{"id":%d,"geometry":{"type":"Polygon","coordinates":[[[%d,%d],[%d,%[3]d],[%[4]d,%[5]d],[%[2]d,%[5]d]]]}}`,
			i, i%columns, i/columns, i%columns+1, i/columns+1))
	}
	m, err := load(fstest.MapFS{"m/shapes.geojson": {Data: []byte(`{"features":[` + strings.Join(features, ",") + `]}`)}}, "m", ids)
	if err != nil {
		t.Fatal(err)
	}
	world, _ := newView(t)
	v := New(m, world.kit)
	v.SetBounds(window, 0.72)
	v.SetTerritories(territories)
	shown := func() (armies, names int) {
		for _, b := range v.badges {
			armies, names = armies+min(1, b.hits[0].Dx()), names+min(1, b.hits[1].Dx())
		}
		return armies, names
	}
	if armies, names := shown(); armies != 1 || names != 0 {
		t.Errorf("from afar, %d armies and %d names show; want the player's army alone", armies, names)
	}
	v.Approach(middle)
	v.rest()
	before := v.Anchor(middle)
	v.Reload(m)
	if armies, names := shown(); armies != len(ids) || names != len(ids) || v.Anchor(middle) != before || before != window.Max.Div(2) {
		t.Errorf("from near, %d armies and %d names show around %v", armies, names, before)
	}
	if here, next := v.badges[middle].whole().Add(before), v.badges[middle+1].whole().Add(v.Anchor(middle+1)); here.Overlaps(next) {
		t.Errorf("the badges at %v and %v overlap", here, next)
	}
}
