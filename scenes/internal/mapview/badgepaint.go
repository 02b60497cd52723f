package mapview

import (
	"image/color"
	"math"
	"strconv"

	"coldfront/game/paint"

	"github.com/hajimehoshi/ebiten/v2"
)

// badgePainter paints a badge whose anchor is at x, y.
type badgePainter struct {
	kit *paint.Kit
	dst *ebiten.Image
	*badge
	x, y, s float64
}

func (p badgePainter) paint() {
	f, radius := p.face, p.body.H/2
	if !f.Neutral && !f.empty() {
		radius = 6.5 * p.s
	}
	p.row()
	p.ring(radius)
	switch {
	case f.ruin():
		p.trefoil(p.body)
	case f.quiet():
		p.quiet()
	case f.Neutral:
		p.neutral()
	case f.empty():
		p.disc(p.body, f.Colour, paint.Ink, f.Emblem, 0.62, paint.On(f.Colour))
	default:
		p.army(radius)
	}
	if f.Capital {
		// It is square and dark, so that no player's emblem looks like it.
		p.box(p.emblem, paint.Box{Radius: 3 * p.s, Fill: paint.Ink, Border: paint.Action, Width: 1.6 * p.s})
		p.icon("capital", p.emblem, 0.72*p.emblem.W, paint.Action)
	} else {
		p.disc(p.emblem, paint.Ink, paint.Ink, f.Emblem, 0.66, paint.Mix(f.Colour, paint.White, 0.55))
	}
	p.fortification()
	p.disc(p.clash, MissileColour, paint.White, "attack", 0.7, paint.White)
	p.disc(p.factory, FactoryColour, paint.Ink, "factory", 0.62, paint.Ink)
	p.trefoil(p.hazard)
	p.disc(p.missile, MissileColour, paint.White, "nuke", 0.74, paint.White)
	if f.role == moveTarget {
		p.disc(p.mark, moveColour, paint.Ink, "move", 0.66, paint.Ink)
	} else {
		p.disc(p.mark, paint.Action, paint.Ink, "attack", 0.72, paint.Ink)
	}
	p.kit.Text(p.dst, f.Name, p.x, p.y+p.name.MidY(), f.nameStyle())
}

// row paints what lies beneath the army.
func (p badgePainter) row() {
	for i, r := range p.others {
		if r.W == 0 {
			continue
		}
		group := p.face.Others[i]
		if group.Bold {
			p.boldGroup(r, group)
			continue
		}
		p.box(r, paint.Box{Radius: 5 * p.s, Fill: paint.Hex(0x0B1220), Border: paint.Mix(group.Colour, paint.Ink, 0.15), Width: 1.3 * p.s})
		p.icon(group.Icon, r.CutLeft(groupIcon*p.s).Moved(2*p.s, 0), 15*p.s, paint.Mix(group.Colour, paint.White, 0.55))
		p.kit.Text(p.dst, strconv.Itoa(group.Count), p.x+r.MidX()-p.s, p.y+r.MidY(), p.face.groupStyle())
	}
	for i, r := range p.yields {
		if icon := p.face.Yields[i]; r.W > 0 {
			tint := FactoryColour
			if themed, ok := paint.Theme().Tints[icon]; ok {
				tint = themed.RGBA
			}
			p.disc(r, paint.Ink, paint.Ink, icon, 0.78, tint)
		}
	}
}

func (p badgePainter) boldGroup(r paint.Rect, group Group) {
	ink, count := paint.On(group.Colour), p.face.groupStyle()
	count.Size, count.Colour = 16*p.face.nameScale, ink
	p.box(r, paint.Box{Radius: 6 * p.s, Fill: paint.Mix(group.Colour, paint.White, 0.1), FillBottom: paint.Mix(group.Colour, paint.Ink, 0.2), Border: paint.Ink, Width: 1.5 * p.s})
	p.icon(group.Icon, r.CutLeft(boldHeight*p.s).Moved(2*p.s, 0), 18*p.s, ink)
	p.kit.Text(p.dst, strconv.Itoa(group.Count), p.x+r.MidX()-1.5*p.s, p.y+r.MidY(), count)
}

// fortification paints a tower that bears its level.
func (p badgePainter) fortification() {
	if p.fort.W == 0 {
		return
	}
	p.icon("fortification", p.fort, p.fort.W+5*p.s, paint.Ink)
	p.icon("fortification", p.fort, p.fort.W+p.s, FactoryColour)
	style := p.face.groupStyle()
	style.Colour = paint.Ink
	p.kit.Text(p.dst, strconv.Itoa(p.face.Fortification), p.x+p.fort.MidX(), p.y+p.fort.MidY()+2*p.s, style)
}

// ring surrounds the badge of the selected territory closely, and that of a
// move's target at a distance.
func (p badgePainter) ring(radius float64) {
	var gap float64
	switch p.face.role {
	case selected:
		gap = math.Round(2 * p.s)
	case moveTarget:
		gap = math.Round(3 * p.s)
	default:
		return
	}
	colour := outlines[p.face.role].Colour
	p.box(p.body.Inset(-gap, -gap), paint.Box{
		Radius: radius + gap, Fill: paint.Ink, Border: colour, Width: 2.2 * p.s,
		Shadow: paint.Fade(colour, 0.45), Blur: 5 * p.s,
	})
}

func (p badgePainter) army(radius float64) {
	f, count := p.face, p.face.countStyle()
	colour, icon := f.Colour, paint.On(f.Colour)
	if f.Spent {
		colour = paint.Mix(colour, paint.Hex(0x2A3440), 0.42)
		icon, count.Colour = paint.Mix(icon, colour, 0.3), paint.Dim
	}
	if f.Unseen {
		count.Colour = paint.Dim
	}
	edge := max(1, math.Round(1.2*p.s))
	frame := paint.Box{Radius: radius, Fill: paint.Ink}
	if f.role != selected && f.role != moveTarget {
		frame.Shadow, frame.Blur, frame.Drop = shadow, 5*p.s, 1.5*p.s
	}
	p.box(p.body, frame)
	inner := p.body.Inset(edge, edge)
	p.box(inner, paint.Box{Radius: radius - edge, Fill: paint.Mix(colour, paint.White, 0.2), FillBottom: paint.Mix(colour, paint.Ink, 0.1)})
	left := inner.CutLeft(math.Round((iconRoom - 3) * p.s))
	p.icon(f.symbol(), left.Moved(1.5*p.s, 0), 22*p.s, icon)
	inset := max(1, math.Round(1.8*p.s))
	well := inner.Inset(inset, inset)
	p.box(well, paint.Box{Radius: 4 * p.s, Fill: paint.Hex(0x0B1220)})
	p.kit.Text(p.dst, f.figure(), p.x+well.MidX(), p.y+well.MidY(), count)
}

func (p badgePainter) neutral() {
	if p.body.W == 0 {
		return
	}
	p.box(p.body, paint.Box{Radius: p.body.H / 2, Fill: paint.Fade(paint.Hex(0x20262A), 0.92), Border: paint.Hex(0x70777A), Width: p.s})
	if p.face.empty() {
		return
	}
	inner := p.body.Inset(5*p.s, 0)
	tint := neutralText
	if reading := p.face.Reading; reading.Icon != "" {
		tint = paint.Mix(reading.Colour, paint.White, 0.5)
	}
	p.icon(p.face.symbol(), inner.CutLeft(17*p.s), 16*p.s, tint)
	p.kit.Text(p.dst, p.face.figure(), p.x+inner.MidX(), p.y+inner.MidY(), p.face.countStyle())
}

func (p badgePainter) quiet() {
	inner, shade := p.body, 0.25
	if !p.face.Neutral {
		shade = 0.7 // on a bright land
	}
	p.box(inner, paint.Box{Radius: inner.H / 2, Fill: paint.Fade(paint.Ink, shade)})
	if !p.face.Unseen {
		p.icon(p.face.symbol(), inner.CutLeft(inner.H).Moved(2*p.s, 0), 12*p.s, paint.Fade(quietText, 0.8))
	}
	p.kit.Text(p.dst, p.face.figure(), p.x+inner.MidX(), p.y+inner.MidY(), p.face.countStyle())
}

func (p badgePainter) trefoil(r paint.Rect) {
	p.disc(r, paint.Ink, paint.Ink, "radioactive", 0.8, paint.Radiation)
	edge := math.Round(r.W / 20)
	p.box(r.Inset(edge, edge), paint.Box{Radius: r.W, Border: paint.Radiation, Width: p.s})
}

// disc draws a round plate with an icon that takes a share of its width.
func (p badgePainter) disc(r paint.Rect, fill, border color.RGBA, icon string, share float64, tint color.RGBA) {
	if r.W > 0 {
		p.box(r, paint.Box{Radius: r.W / 2, Fill: fill, Border: border, Width: 1.3 * p.s})
		p.icon(icon, r, r.W-2*math.Round(r.W*(1-share)/2), tint)
	}
}

func (p badgePainter) box(r paint.Rect, box paint.Box) { p.kit.Box(p.dst, r.Moved(p.x, p.y), box) }

func (p badgePainter) icon(name string, in paint.Rect, size float64, tint color.RGBA) {
	if name != "" {
		p.kit.Icon(p.dst, name, p.x+in.MidX(), p.y+in.MidY(), size, tint)
	}
}
