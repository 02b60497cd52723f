package mapview

import (
	"math"
	"slices"

	"coldfront/scenes/internal/mapview/internal/raster"

	"github.com/paulmach/orb"
)

// detail is how much of the badges there is room for.
type detail uint8

const (
	everything detail = iota
	noNames
	armiesOnly // of the players
)

// The design units between neighbouring badges that neutral armies and names need.
const roomForArmies, roomForNames = 48, 84

// crowding returns the usual distance between badges if they stand too close for
// the whole map to be read, or else 0.
func crowding(badges []orb.Point, size orb.Point) float64 {
	const samples = 64
	var gaps []float64
	for i := 0; i < len(badges); i += 1 + len(badges)/samples {
		gap := math.Inf(1)
		for j, other := range badges {
			if j != i {
				gap = min(gap, math.Hypot(other[0]-badges[i][0], other[1]-badges[i][1]))
			}
		}
		gaps = append(gaps, gap)
	}
	slices.Sort(gaps)
	// The scale is that of the whole map in the window of the design.
	if usual := gaps[len(gaps)/2]; usual*min(1920/size[0], 1080/size[1]) < 1.25*roomForArmies {
		return usual
	}
	return 0
}

func (v *View) detail() detail {
	switch room := v.m.crowding * v.camera.goal.Scale / v.scale; {
	case v.m.crowding == 0 || room >= roomForNames || v.camera.zoom() > maxZoom-0.01:
		return everything
	case room >= roomForArmies:
		return noNames
	}
	return armiesOnly
}

// thin leaves out of a badge what there is no room for. A zero face shows nothing.
func (d detail) thin(f badgeFace) badgeFace {
	if d == armiesOnly && f.role == plain && (f.Neutral || f.Count == 0 && !f.Factory || f.Reading.Icon != "") {
		return badgeFace{}
	}
	if d != everything && f.role != selected {
		f.Name = ""
	}
	return f
}

// Approach zooms in on a territory of a crowded map until its neighbours can be read, and reports whether it had to.
func (v *View) Approach(t int) bool {
	c := &v.camera
	if !v.has(t) || v.detail() != armiesOnly || c.screen.Empty() {
		return false
	}
	scale := min(maxZoom*c.home.Scale, 1.05*roomForNames*v.scale/v.m.crowding)
	middle := raster.Between(point(c.screen.Min), point(c.screen.Max), 0.5)
	c.goal = c.limit(raster.Frame{Scale: scale, X: middle[0] - v.m.badges[t][0]*scale, Y: middle[1] - v.m.badges[t][1]*scale})
	return true
}
