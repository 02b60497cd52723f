package mapview

import (
	"image"
	"math"
	"slices"

	"coldfront/scenes/internal/mapview/internal/raster"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// sweep is a change of a territory's colour that spreads from its badge.
type sweep struct {
	raster.Sweep
	reach      float64 // the radius at which it is over
	done, step float64 // shares of its time
}

// Sweep makes the next SetTerritories spread a territory's new look from its
// badge, over so many ticks. Whoever uses it must repaint what Stirring names.
func (v *View) Sweep(t int, ticks float64) {
	if !v.has(t) || !(ticks >= 1) {
		return
	}
	s := sweep{Sweep: raster.Sweep{Territory: t, Was: v.look.Styles[t], Origin: v.m.badges[t]}, step: 1 / ticks}
	for _, corner := range v.m.world.Shapes[t].Bound.ToRing() {
		s.reach = max(s.reach, planar.Distance(s.Origin, corner))
	}
	v.sweeps = append(slices.DeleteFunc(v.sweeps, func(old sweep) bool { return old.Territory == t }), s)
}

// Stirring returns the part of the window in which sweeps are under way, and a
// version of it. They leave Version alone, so that the rest need not be painted again.
func (v *View) Stirring() (area image.Rectangle, version uint64) {
	for _, s := range v.sweeps {
		area = area.Union(v.camera.frame().Box(v.m.world.Shapes[s.Territory].Bound).Inset(-2))
	}
	return area, v.stirs
}

func (v *View) stepSweeps() {
	if len(v.sweeps) == 0 {
		return
	}
	for i := range v.sweeps {
		s := &v.sweeps[i]
		s.done += s.step
		s.Radius = (s.reach + raster.Crest) * math.Pow(s.done, 1.3)
	}
	v.sweeps = slices.DeleteFunc(v.sweeps, func(s sweep) bool { return s.done >= 1 })
	v.look.Sweeps = v.fronts()
	v.stirs++
}

func (v *View) fronts() (fronts []raster.Sweep) {
	for _, s := range v.sweeps {
		fronts = append(fronts, s.Sweep)
	}
	return fronts
}

// KeepBusy keeps the view from counting as Settled in this tick, for effects that play over it.
func (v *View) KeepBusy() { v.busy = 2 }

// Scale is the number of pixels in a design unit of a badge, which grows with the zoom.
func (v *View) Scale() float64 { return v.scale * v.growth }

// Way returns the point at a share of the straight way between two badges.
// Along a wrapping lane, it leaves by one side of the map and returns by the other.
func (v *View) Way(from, to int, share float64) orb.Point {
	if !v.has(from) || !v.has(to) {
		return orb.Point{}
	}
	a, b := v.m.badges[from], v.m.badges[to]
	if out, in, ok := v.m.wrap(from, to); ok {
		if first := planar.Distance(a, out) / (planar.Distance(a, out) + planar.Distance(in, b)); share < first {
			b, share = out, share/first
		} else {
			a, share = in, (share-first)/(1-first)
		}
	}
	return v.camera.frame().Apply(raster.Between(a, b, share))
}
