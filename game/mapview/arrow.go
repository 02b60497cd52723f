package mapview

import (
	"image"
	"math"

	"coldfront/game/mapview/internal/raster"
	"coldfront/game/paint"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// arrowPlan is everything that the arrow's picture depends on.
type arrowPlan struct {
	legs   [2]raster.Curve
	count  int // 2 if the arrow wraps round the map
	attack bool
	scale  float64
	screen image.Rectangle
}

type arrow struct {
	plan    arrowPlan
	pixels  []*image.RGBA
	sprites [2]sprite
}

// ArrowApex returns the point just above the middle of the arrow, if there is one.
func (v *View) ArrowApex() (image.Point, bool) {
	plan := v.arrowPlan()
	if plan.count == 0 {
		return image.Point{}, false
	}
	apex := nearest(plan.legs[plan.count-1].Via)
	if plan.count == 2 && !apex.In(plan.screen) {
		apex = nearest(plan.legs[0].Via)
	}
	return apex.Sub(image.Pt(0, int(8*v.scale))), true
}

func (v *View) arrowPlan() arrowPlan {
	from, to := v.highlights.ArrowFrom, v.highlights.ArrowTo
	if from == None {
		return arrowPlan{}
	}
	plan := arrowPlan{count: 1, attack: v.highlights.ArrowAttack, scale: v.scale, screen: v.camera.screen}
	a, b := point(v.Anchor(from)), point(v.Anchor(to))
	if out, in, ok := v.m.wrap(from, to); ok {
		plan.count = 2
		plan.legs[0] = v.bow(a, point(v.onScreen(out)), from, None)
		plan.legs[1] = v.bow(point(v.onScreen(in)), b, None, to)
	} else {
		plan.legs[0] = v.bow(a, b, from, to)
	}
	return plan
}

// bow returns a curve from a to b that arches upwards, less the parts under
// the badges of from and to. Between close badges it arches further, until
// enough of it shows.
func (v *View) bow(a, b orb.Point, from, to int) raster.Curve {
	const steps = 100
	length := max(1, planar.Distance(a, b))
	up := orb.Point{(b[1] - a[1]) / length, (a[0] - b[0]) / length}
	if up[1] > 0 {
		up = orb.Point{-up[0], -up[1]}
	}
	middle := raster.Between(a, b, 0.5)
	var shown raster.Curve
	for rise := min(0.17*length, 90*v.scale); ; rise += 4 * v.scale {
		whole := raster.Curve{A: a, Via: orb.Point{middle[0] + up[0]*rise, middle[1] + up[1]*rise}, B: b}
		start, end := 0.45, 0.55
		for start > 0 && !v.underLabel(from, whole.At(start-1.0/steps), false) {
			start -= 1.0 / steps
		}
		for end < 1 && !v.underLabel(to, whole.At(end+1.0/steps), true) {
			end += 1.0 / steps
		}
		start, end = math.Max(0, start), math.Min(1, end)
		shown = raster.Curve{A: whole.At(start), Via: whole.At((start + end) / 2), B: whole.At(end)}
		if planar.Distance(shown.A, shown.Via)+planar.Distance(shown.Via, shown.B) >= 44*v.scale || rise > 80*v.scale {
			return shown
		}
	}
}

func (v *View) underLabel(t int, p orb.Point, nameToo bool) bool {
	if !v.has(t) || !v.labelled {
		return false
	}
	at, hits := nearest(p).Sub(v.Anchor(t)), v.badges[t].hits
	return at.In(hits[0].Inset(-int(4*v.scale))) || nameToo && at.In(hits[1])
}

func (a *arrow) set(plan arrowPlan) {
	if plan == a.plan {
		return
	}
	a.plan, a.pixels = plan, nil
	colour := moveColour
	if plan.attack {
		colour = paint.Hex(0xFFBE3C)
	}
	for i, leg := range plan.legs {
		a.sprites[i].drop()
		if i < plan.count {
			a.pixels = append(a.pixels, raster.Arrow(leg, plan.scale, colour, plan.screen))
		}
	}
}

func (a *arrow) draw(dst *ebiten.Image) {
	for i, pixels := range a.pixels {
		a.sprites[i].draw(dst, image.Point{}, pixels.Rect, func(onto *ebiten.Image, _, _ float64) { onto.WritePixels(pixels.Pix) })
	}
}

func (a *arrow) covers(p image.Point) bool {
	for _, pixels := range a.pixels {
		if pixels.RGBAAt(p.X, p.Y).A > 0 {
			return true
		}
	}
	return false
}
