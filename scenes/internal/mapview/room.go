package mapview

import (
	"image"
	"slices"
)

// A map with sea zones is crowded in places and empty in others, so there each
// space shows as much as it has room for.

// room is how much each badge shows, and what that was worked out for.
type room struct {
	shown       []detail
	scale, size float64
	territories []Territory
	near        []int
}

// fit leaves out of a badge what there is no room for.
func (v *View) fit(t int, f badgeFace) badgeFace {
	switch {
	case !v.m.zoned:
		return v.shown.thin(f)
	case t == v.highlights.Hovered:
		return f
	}
	return v.room.shown[t].thin(f)
}

// ranks are the kinds of space in order of importance, with the design units of
// air that a badge and a name need around them when the whole map is in view.
var ranks = [...]struct {
	neutral, sea bool
	air          [2]float64
}{
	{false, false, [2]float64{1, 1}},
	{true, false, [2]float64{1, 9}},
	{false, true, [2]float64{1, 12}},
	{true, true, [2]float64{22, 16}},
}

// shareRoom hands out the window by rank, after the players' armies, which always
// show. It reports whether anything changed.
func (v *View) shareRoom() bool {
	r, scale := &v.room, v.camera.goal.Scale
	if !v.m.zoned || r.scale == scale && r.size == v.Scale() && slices.Equal(r.territories, v.territories) && slices.Equal(r.near, v.highlights.Near) {
		return false
	}
	was := r.shown
	*r = room{slices.Repeat([]detail{armiesOnly}, len(v.territories)), scale, v.Scale(), slices.Clone(v.territories), v.highlights.Near}
	boxes := make([][2]image.Rectangle, len(v.territories))
	for t, territory := range v.territories {
		var b badge
		b.set(v.kit, badgeFace{territory, plain, v.Scale(), v.scale * max(v.growth, smallestName)})
		at := image.Pt(int(v.m.badges[t][0]*scale), int(v.m.badges[t][1]*scale))
		boxes[t] = [2]image.Rectangle{b.hits[0].Add(at), b.hits[1].Add(at)}
	}
	taken := make([][2]image.Rectangle, len(boxes))
	air := v.scale * max(0, 2-v.camera.zoom())
	claim := func(t, part int, margin float64) bool {
		box := boxes[t][part].Inset(int(2*v.scale - margin*air))
		for other, parts := range taken {
			if other != t && (box.Overlaps(parts[0]) || box.Overlaps(parts[1])) && v.camera.zoom() < maxZoom-0.01 {
				return false
			}
		}
		taken[t][part] = boxes[t][part]
		return true
	}
	for t, territory := range v.territories {
		if !territory.Neutral && (territory.Count > 0 || territory.Figure != "" || territory.Factory || territory.Capital) || territory.Contested || slices.Contains(r.near, t) {
			r.shown[t], taken[t][0] = noNames, boxes[t][0]
		}
	}
	if t := v.highlights.Selected; len(r.near) > 0 && v.has(t) {
		taken[t] = boxes[t]
	}
	for _, t := range r.near {
		if v.has(t) && claim(t, 1, 0) {
			r.shown[t] = everything
		}
	}
	for _, rank := range ranks {
		for part, shown := range [...]detail{noNames, everything} {
			for t, territory := range v.territories {
				if territory.Neutral == rank.neutral && territory.Sea == rank.sea && r.shown[t] == shown+1 && claim(t, part, rank.air[part]) {
					r.shown[t] = shown
				}
			}
		}
	}
	return !slices.Equal(was, r.shown)
}
