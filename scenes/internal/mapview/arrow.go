package mapview

import (
	"image"
	"math"

	"coldfront/game/paint"
	"coldfront/scenes/internal/lean"
	"coldfront/scenes/internal/mapview/internal/raster"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// mostLegs bounds the pictures of a long route, or of an attack from all sides.
const mostLegs = 16

// arrowPlan is everything that the arrow's picture depends on.
type arrowPlan struct {
	legs   [mostLegs]raster.Curve // the one that arrives comes first
	count  int
	attack bool
	scale  float64
	screen image.Rectangle
}

type arrow struct {
	plan    arrowPlan
	pixels  [mostLegs]image.RGBA
	sprites [mostLegs]sprite
}

// ArrowApex returns the point just above the middle of the arrow, if there is one.
func (v *View) ArrowApex() (image.Point, bool) {
	plan := v.arrowPlan()
	if plan.count == 0 {
		return image.Point{}, false
	}
	apex := nearest(plan.legs[0].Via)
	if plan.count > 1 && !apex.In(plan.screen) {
		apex = nearest(plan.legs[1].Via)
	}
	return apex.Sub(image.Pt(0, int(8*v.scale))), true
}

func (v *View) arrowPlan() arrowPlan {
	h := v.highlights
	if h.ArrowFrom == None {
		return arrowPlan{}
	}
	plan, route := arrowPlan{attack: h.ArrowAttack, scale: v.scale, screen: v.camera.screen}, h.Route
	if len(route) < 2 {
		route = []int{h.ArrowFrom, h.ArrowTo}
	}
	for i := len(route) - 1; i > 0; i-- {
		v.addStep(&plan, route[i-1], route[i])
	}
	for _, origin := range h.Origins {
		v.addStep(&plan, origin, h.ArrowTo)
	}
	return plan
}

// addStep adds the arrow between two territories, in two legs if it wraps round the map.
func (v *View) addStep(plan *arrowPlan, from, to int) {
	if from == to || !v.has(from) || !v.has(to) || plan.count > mostLegs-2 {
		return
	}
	a, b := point(v.Anchor(from)), point(v.Anchor(to))
	if out, in, ok := v.m.wrap(from, to); ok {
		plan.legs[plan.count] = v.bow(point(v.onScreen(in)), b, None, to)
		plan.count++
		b, to = point(v.onScreen(out)), None
	}
	plan.legs[plan.count] = v.bow(a, b, from, to)
	plan.count++
}

// bow returns a curve that arches upwards from the edge of the labels at a to
// the edge of those at b. Where they stand too close for an arrow to fit
// between them, it runs from side to side instead.
func (v *View) bow(a, b orb.Point, from, to int) raster.Curve {
	heading := math.Atan2(b[1]-a[1], b[0]-a[0])
	up := -1.0 // the way to turn from the heading
	if b[0] < a[0] {
		up = 1
	}
	var start, end orb.Point
	for turn := 0.1; turn < math.Pi/2; turn += 0.1 {
		start, end = v.leave(from, a, heading+up*turn), v.leave(to, b, heading+math.Pi-up*turn)
		if (end[0]-start[0])*math.Cos(heading)+(end[1]-start[1])*math.Sin(heading) >= 40*v.scale {
			break
		}
	}
	rise := min(0.19*planar.Distance(start, end), 90*v.scale)
	sin, cos := math.Sincos(heading + up*math.Pi/2)
	middle := raster.Between(start, end, 0.5)
	return raster.Curve{A: start, Via: orb.Point{middle[0] + cos*rise, middle[1] + sin*rise}, B: end}
}

// leave walks from the anchor of t until it is clear of t's badge and name.
func (v *View) leave(t int, anchor orb.Point, heading float64) orb.Point {
	if !v.has(t) || !v.labelled {
		return anchor
	}
	sin, cos := math.Sincos(heading)
	army, name := v.badges[t].hits[0].Inset(-int(3*v.scale)), v.badges[t].hits[1]
	var step orb.Point
	for nearest(step).In(army) || nearest(step).In(name) {
		step = orb.Point{step[0] + cos, step[1] + sin}
	}
	return orb.Point{anchor[0] + step[0], anchor[1] + step[1]}
}

func (a *arrow) set(plan arrowPlan) {
	if plan == a.plan {
		return
	}
	a.plan = plan
	colour := moveColour
	if plan.attack {
		colour = paint.Hex(0xFFBE3C)
	}
	for i, leg := range plan.legs {
		a.sprites[i].drop()
		a.pixels[i].Rect = image.Rectangle{}
		if i < plan.count {
			a.pixels[i] = *raster.Arrow(leg, plan.scale, colour, plan.screen, a.pixels[i].Pix)
		}
	}
}

func (a *arrow) dispose() {
	a.set(arrowPlan{})
	*a = arrow{}
}

func (a *arrow) draw(dst *ebiten.Image) {
	for i, pixels := range a.pixels[:a.plan.count] {
		a.sprites[i].draw(dst, image.Point{}, pixels.Rect, func(onto *ebiten.Image, _, _ float64) {
			lean.Upload(onto, onto.Bounds(), pixels.Pix)
		})
	}
}

// near reports whether the arrow passes within about reach of p.
func (a *arrow) near(p image.Point, reach int) bool {
	return a.covers(p) || a.covers(p.Add(image.Pt(0, reach))) || a.covers(p.Sub(image.Pt(0, reach)))
}

func (a *arrow) covers(p image.Point) bool {
	for i := range a.plan.count {
		if a.pixels[i].RGBAAt(p.X, p.Y).A > 0 {
			return true
		}
	}
	return false
}

// uncoverCounts paints the armies that the arrow crosses once more, so that it passes over names but under counts.
func (v *View) uncoverCounts(dst *ebiten.Image) {
	if v.arrow.plan.count == 0 {
		return
	}
	for t := range v.badges {
		b := &v.badges[t]
		body := b.body.Pixels().Add(v.Anchor(t))
		count := image.Pt(body.Max.X-body.Dx()/4, body.Min.Y+body.Dy()/2)
		if b.face.Count == 0 || !body.Overlaps(dst.Bounds()) || !v.arrow.near(count, body.Dy()/4) {
			continue
		}
		if part, ok := dst.SubImage(body).(*ebiten.Image); ok {
			v.drawBadge(part, t)
		}
	}
}
