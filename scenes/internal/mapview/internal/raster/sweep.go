package raster

import (
	"image"
	"math"

	"github.com/paulmach/orb"
)

// Sweep is a territory's style on its way outwards from a point, over an older one.
type Sweep struct {
	Territory int
	Was       Style
	Origin    orb.Point
	Radius    float64 // on the map
}

// Crest is the width, in units, of the bright band behind a sweep's front.
const Crest = 22

func (p *Plate) paintSweep(out *image.RGBA, s Sweep, now *Style) {
	box, origin := p.Extent(s.Territory).Intersect(out.Rect), p.Frame.Apply(s.Origin)
	radius, light := s.Radius*p.Frame.Scale, from(now.Colour).mix(white, 0.6)
	eachRow(box, func(y int) {
		for x := box.Min.X; x < box.Max.X; x++ {
			c := &p.cells[y*p.Box.Max.X+x]
			if int(c.owner) != s.Territory+1 {
				continue
			}
			dx, dy := float64(x)-origin[0], float64(y)-origin[1]
			// The relief ruffles the front.
			behind := float32(radius-math.Sqrt(dx*dx+dy*dy))/p.unit + (float32(c.shade)-flat)/8
			if crest := 1 - behind/Crest; crest > 0 {
				blend(out, x, y, light, 0.85*ramp(crest*crest)*float32(c.cover)/255)
			}
			if behind < 0 {
				blend(out, x, y, p.colour(x, y, c, &s.Was), ramp(-behind/2))
			}
		}
	})
}
