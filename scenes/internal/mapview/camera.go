package mapview

import (
	"image"
	"math"

	"coldfront/scenes/internal/mapview/internal/raster"

	"github.com/paulmach/orb"
)

const (
	maxZoom    = 6
	overscroll = 0.36 // how far into the window an edge of the map may come
	easeRate   = 0.26 // share of the remaining way covered each tick
)

type camera struct {
	size      orb.Point // of the map
	screen    image.Rectangle
	home      raster.Frame
	now, goal raster.Frame
}

// ZoomAt eases the zoom by factor, keeping the place at p where it is. Zooming
// all the way out centres the map again.
func (v *View) ZoomAt(p image.Point, factor float64) {
	c := &v.camera
	if !(factor > 0) || factor == 1 {
		return
	}
	zoom := min(maxZoom, c.zoom()*factor)
	if zoom < 1.001 && factor < 1 {
		c.goal = c.home
		return
	}
	c.goal = c.limit(zoomed(c.goal, point(p), zoom*c.home.Scale))
}

// Pan moves the map by so many pixels, at once.
func (v *View) Pan(dx, dy float64) {
	c := &v.camera
	if math.IsNaN(dx + dy) {
		return
	}
	before := c.frame()
	c.now, c.goal = c.limit(moved(c.now, dx, dy)), c.limit(moved(c.goal, dx, dy))
	v.changed(c.frame() != before)
}

// Reset eases back to the whole map.
func (v *View) Reset() { v.camera.goal = v.camera.home }

// Whole reports whether the camera is zoomed all the way out, or on its way there.
func (v *View) Whole() bool { return v.camera.zoom() < 1.001 }

// Resting returns where a territory's badge and main landmass will be once the camera is at rest.
func (v *View) Resting(t int) (anchor image.Point, land image.Rectangle) {
	if !v.has(t) {
		return anchor, land
	}
	goal := snap(v.camera.goal)
	return nearest(goal.Apply(v.m.badges[t])), goal.Box(v.m.mainland[t])
}

// Reveal eases the camera the least that brings the territories' badges and
// names inside free, zooming out if it must. If they cannot all fit, the
// earlier ones win.
func (v *View) Reveal(free image.Rectangle, territories ...int) {
	c := &v.camera
	around := func(f raster.Frame, territories []int) (box image.Rectangle) {
		for _, t := range territories {
			if v.has(t) {
				box = box.Union(v.badges[t].whole().Add(nearest(snap(f).Apply(v.m.badges[t]))))
			}
		}
		return box
	}
	goal, box := c.goal, around(c.goal, territories)
	if box.In(free) || free.Empty() {
		return
	}
	for box.Dx() > free.Dx() || box.Dy() > free.Dy() {
		switch {
		case goal.Scale > c.home.Scale:
			goal = zoomed(goal, point(free.Min.Add(free.Max).Div(2)), max(c.home.Scale, goal.Scale*0.95))
		case len(territories) > 1:
			goal, territories = c.goal, territories[:len(territories)-1]
		default:
			return
		}
		box = around(goal, territories)
	}
	dx := max(0, free.Min.X-box.Min.X) + min(0, free.Max.X-box.Max.X)
	dy := max(0, free.Min.Y-box.Min.Y) + min(0, free.Max.Y-box.Max.Y)
	c.goal = c.limit(moved(snap(goal), float64(dx), float64(dy)))
}

// resize keeps the zoom, and the place at the middle of the window.
func (c *camera) resize(screen image.Rectangle) {
	if screen == c.screen && c.home.Scale > 0 {
		return
	}
	middle := func(r image.Rectangle) orb.Point { return raster.Between(point(r.Min), point(r.Max), 0.5) }
	centred := func(at orb.Point, scale float64) raster.Frame {
		return raster.Frame{Scale: scale, X: middle(screen)[0] - at[0]*scale, Y: middle(screen)[1] - at[1]*scale}
	}
	atHome, zoom, focus := c.goal == c.home, c.zoom(), c.goal.Invert(middle(c.screen))
	c.screen = screen
	fit := min(float64(max(1, screen.Dx()))/c.size[0], float64(max(1, screen.Dy()))/c.size[1])
	c.home = centred(orb.Point{c.size[0] / 2, c.size[1] / 2}, fit)
	c.goal = c.home
	if !atHome {
		c.goal = c.limit(centred(focus, fit*zoom))
	}
	c.now = c.goal
}

// step moves scale and position by the same share, which holds still the
// point being zoomed at.
func (c *camera) step() {
	scale, x, y := c.goal.Scale-c.now.Scale, c.goal.X-c.now.X, c.goal.Y-c.now.Y
	c.now = raster.Frame{Scale: c.now.Scale + scale*easeRate, X: c.now.X + x*easeRate, Y: c.now.Y + y*easeRate}
	for _, corner := range []image.Point{c.screen.Min, c.screen.Max} {
		at := c.now.Apply(c.goal.Invert(point(corner)))
		if math.Hypot(at[0]-float64(corner.X), at[1]-float64(corner.Y)) > 1 {
			return
		}
	}
	c.now = c.goal
}

func (c *camera) limit(f raster.Frame) raster.Frame {
	within := func(at, size float64, low, high int, home float64) float64 {
		slack := max(overscroll*float64(high-low), home-float64(low)+0.15*float64(high-low))
		return min(float64(low)+slack, max(float64(high)-size-slack, at))
	}
	f.X = within(f.X, c.size[0]*f.Scale, c.screen.Min.X, c.screen.Max.X, c.home.X)
	f.Y = within(f.Y, c.size[1]*f.Scale, c.screen.Min.Y, c.screen.Max.Y, c.home.Y)
	return f
}

func (c *camera) zoom() float64 { return c.goal.Scale / c.home.Scale }

func (c *camera) easing() bool { return c.now != c.goal }

func (c *camera) frame() raster.Frame { return snap(c.now) }

// snap puts the map on whole pixels, so that a panned picture stays sharp.
func snap(f raster.Frame) raster.Frame {
	return raster.Frame{Scale: f.Scale, X: math.Round(f.X), Y: math.Round(f.Y)}
}

func moved(f raster.Frame, dx, dy float64) raster.Frame {
	return raster.Frame{Scale: f.Scale, X: f.X + dx, Y: f.Y + dy}
}

func zoomed(f raster.Frame, about orb.Point, scale float64) raster.Frame {
	if scale == f.Scale {
		return f
	}
	at := f.Invert(about)
	return raster.Frame{Scale: scale, X: about[0] - at[0]*scale, Y: about[1] - at[1]*scale}
}

func point(p image.Point) orb.Point { return orb.Point{float64(p.X), float64(p.Y)} }
