package mapview

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"strconv"

	"coldfront/game/paint"

	"github.com/hajimehoshi/ebiten/v2"
)

// Sizes in design units.
const (
	badgeHeight   = 28
	neutralHeight = 22
	iconRoom      = 30 // of a player's badge, left of the count
	factorySize   = 18
	emblemSize    = 15
	markSize      = 20
	maxNameWidth  = 240

	// smallestName is how far names follow when badges shrink.
	smallestName = 0.96
)

// The colours of the discs on a badge, for a legend.
var (
	FactoryColour = paint.Hex(0xF3E7C6)
	MissileColour = paint.Hex(0xB3160E)
)

var (
	neutralText = paint.Hex(0xCDD3D6)
	shadow      = paint.Fade(paint.Hex(0), 0.55)
)

// badgeFace is everything that a badge's picture depends on.
type badgeFace struct {
	Territory
	role             role
	scale, nameScale float64
}

// badge is a territory's name and army. Its rectangles are in pixels from the
// anchor; those of absent parts are zero.
type badge struct {
	face                                               badgeFace
	body, name, emblem, factory, hazard, missile, mark paint.Rect
	hits                                               [2]image.Rectangle // the army with its discs, and the name
	sprite                                             sprite
}

// set lays the badge out anew if its face has changed, and reports whether it had.
func (b *badge) set(kit *paint.Kit, f badgeFace) bool {
	if f == b.face {
		return false
	}
	b.sprite.drop()
	if *b = (badge{face: f}); f == (badgeFace{}) {
		return true
	}
	s := f.scale
	digits := kit.Width(f.figure(), f.countStyle()) / s
	var w, h float64
	switch {
	case f.ruin():
		w, h = 29, 29
	case f.empty() && f.Neutral:
		w, h = 14, 14
	case f.empty():
		w, h = 24, 24
	case f.Neutral:
		w, h = max(42, 32+digits), neutralHeight
	default:
		w, h = max(52, iconRoom+8+digits), badgeHeight
	}
	w, h = math.Round(w*s), math.Round(h*s)
	b.body = paint.Rect{X: -math.Round(w / 2), Y: -math.Round(h / 2), W: w, H: h}
	disc := func(x, y, size float64) paint.Rect {
		size = math.Round(size * s)
		return paint.Rect{X: math.Round(x - size/2), Y: math.Round(y - size/2), W: size, H: size}
	}
	right := b.body.Right()
	if f.Factory && f.Reading.Text == "" {
		b.factory = disc(right+(factorySize/2-3.5)*s, 0, factorySize)
		right = b.factory.Right()
	}
	if f.Radioactive && !f.ruin() {
		b.hazard = disc(right+(markSize/2-2)*s, 0, markSize)
	}
	if f.Emblem != "" && !f.Neutral && !f.empty() {
		b.emblem = disc(b.body.X-3*s, 0, emblemSize)
	}
	if f.Armed {
		b.missile = disc(b.body.X+5*s, b.body.Bottom()+4*s, markSize+1)
	}
	if f.role == attackTarget || f.role == moveTarget {
		b.mark = disc(b.body.Right()-2*s, b.body.Bottom()+2*s, markSize)
	}
	if f.Name != "" {
		width := min(kit.Width(f.Name, f.nameStyle())+2*s, maxNameWidth*s)
		b.name = paint.Around(0, b.body.Y-8*f.nameScale, width, 16*f.nameScale)
	}
	for _, r := range []paint.Rect{b.body, b.emblem, b.factory, b.hazard, b.missile, b.mark} {
		b.hits[0] = b.hits[0].Union(r.Pixels())
	}
	b.hits[1] = b.name.Pixels()
	return true
}

func (b *badge) whole() image.Rectangle { return b.hits[0].Union(b.hits[1]) }

func (f badgeFace) empty() bool { return f.symbol() == "" && f.Count == 0 }

func (f badgeFace) ruin() bool { return f.Territory.ruin() && f.Reading.Icon == "" }

func (f badgeFace) symbol() string { return cmp.Or(f.Reading.Icon, f.Icon) }

func (f badgeFace) figure() string { return cmp.Or(f.Reading.Text, strconv.Itoa(f.Count)) }

func (f badgeFace) nameStyle() paint.Style {
	style := paint.Style{Font: paint.Medium, Size: 15 * f.nameScale, Colour: paint.White, Align: paint.Centre, Halo: 1.5 * f.nameScale}
	switch {
	case f.ruin():
		style.Colour = paint.Mix(paint.Radiation, paint.White, 0.55)
	case f.Neutral && f.Reading.Icon == "":
		style.Size, style.Colour = 14.5*f.nameScale, neutralText
	}
	return style
}

func (f badgeFace) countStyle() paint.Style {
	if f.Neutral {
		return paint.Style{Font: paint.TitleMedium, Size: 15 * f.nameScale, Colour: neutralText, Align: paint.Centre}
	}
	return paint.Style{Font: paint.TitleMedium, Size: 17.5 * f.nameScale, Colour: paint.White, Align: paint.Centre}
}

func (v *View) drawBadge(dst *ebiten.Image, t int) {
	if !v.labelled || !v.has(t) || v.badges[t].face == (badgeFace{}) {
		return
	}
	b := &v.badges[t]
	b.sprite.draw(dst, v.Anchor(t), b.whole().Inset(-int(10*v.Scale())), func(onto *ebiten.Image, x, y float64) {
		badgePainter{v.kit, onto, b, x, y, v.Scale()}.paint()
	})
}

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
	p.ring(radius)
	switch {
	case f.ruin():
		p.trefoil(p.body)
	case f.Neutral:
		p.neutral()
	case f.empty():
		p.disc(p.body, f.Colour, paint.Ink, f.Emblem, 0.62, paint.On(f.Colour))
	default:
		p.army(radius)
	}
	p.disc(p.emblem, paint.Ink, paint.Ink, f.Emblem, 0.66, paint.Mix(f.Colour, paint.White, 0.55))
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
