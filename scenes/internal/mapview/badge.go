package mapview

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"

	"coldfront/game/paint"

	"github.com/hajimehoshi/ebiten/v2"
)

// Sizes in design units.
const (
	badgeHeight   = 28
	neutralHeight = 22
	quietHeight   = 16
	iconRoom      = 30 // of a player's badge, left of the count
	factorySize   = 18
	emblemSize    = 15
	markSize      = 20
	groupHeight   = 18
	groupIcon     = 19
	boldHeight    = 23
	yieldSize     = 15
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
	quietText   = paint.Hex(0xB4BCC0)
	seaText     = paint.Hex(0x9FC4E2)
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
	fort, clash                                        paint.Rect
	others                                             [MostOthers]paint.Rect
	yields                                             [MostYields]paint.Rect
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
	case f.empty() && f.Neutral && f.Sea && f.role == plain:
	case f.empty() && f.Neutral:
		w, h = 14, 14
	case f.empty():
		w, h = 24, 24
	case f.quiet() && f.Unseen:
		w, h = digits+8, quietHeight
	case f.quiet():
		w, h = digits+quietHeight+4, quietHeight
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
	if f.Fortification > 0 {
		b.fort = disc(right+(factorySize/2-3)*s, 0, factorySize+1)
		right = b.fort.Right()
	}
	if f.Radioactive && !f.ruin() {
		b.hazard = disc(right+(markSize/2-2)*s, 0, markSize)
		right = b.hazard.Right()
	}
	switch {
	case f.Capital:
		b.emblem = disc(b.body.X-7*s, 0, markSize)
	case f.Emblem == "" || f.Neutral || f.empty():
	case f.quiet():
		b.emblem = disc(b.body.X-5*s, 0, emblemSize)
	default:
		b.emblem = disc(b.body.X-3*s, 0, emblemSize)
	}
	if f.Contested {
		b.clash = disc(right+(markSize/2-1)*s, 0, markSize+2)
	}
	if f.Reading.Icon == "" {
		b.layOthers(kit)
	}
	if f.Armed {
		b.missile = disc(b.body.X+5*s, b.body.Bottom()+4*s, markSize+1)
	}
	// A battle has its swords already.
	if f.role == attackTarget && !f.Contested || f.role == moveTarget {
		x := b.body.Right() - 2*s
		for _, other := range b.others {
			if other.W > 0 {
				x = max(x, other.Right()+(markSize/2-3)*s)
			}
		}
		b.mark = disc(x, b.body.Bottom()+2*s, markSize)
	}
	if f.Name != "" {
		width := min(kit.Width(f.Name, f.nameStyle())+2*s, maxNameWidth*s)
		b.name = paint.Around(0, b.body.Y-8*f.nameScale, width, 16*f.nameScale)
	}
	for _, r := range slices.Concat([]paint.Rect{b.body, b.emblem, b.factory, b.fort, b.hazard, b.missile, b.mark, b.clash}, b.others[:], b.yields[:]) {
		b.hits[0] = b.hits[0].Union(r.Pixels())
	}
	b.hits[1] = b.name.Pixels()
	return true
}

// layOthers centres the further groups and the yields in a row beneath the army.
func (b *badge) layOthers(kit *paint.Kit) {
	f, s, x := b.face, b.face.scale, 0.0
	var row []*paint.Rect
	add := func(r *paint.Rect, w, h float64) {
		*r = paint.Rect{X: x, Y: b.body.Bottom() - math.Round(s), W: math.Round(w), H: math.Round(h)}
		x, row = r.Right(), append(row, r)
	}
	for i, group := range f.Others {
		if group.Bold {
			add(&b.others[i], (boldHeight+9)*s+kit.Width(strconv.Itoa(group.Count), f.countStyle()), boldHeight*s)
		} else if group.Count > 0 {
			add(&b.others[i], (groupIcon+6)*s+kit.Width(strconv.Itoa(group.Count), f.groupStyle()), groupHeight*s)
		}
	}
	for i, icon := range f.Yields {
		if icon != "" {
			add(&b.yields[i], (yieldSize+2)*s, (yieldSize+2)*s)
		}
	}
	for _, r := range row {
		r.X -= math.Round(x / 2)
	}
}

func (b *badge) whole() image.Rectangle { return b.hits[0].Union(b.hits[1]) }

func (f badgeFace) empty() bool { return f.symbol() == "" && f.Count == 0 && f.Figure == "" }

func (f badgeFace) quiet() bool {
	return f.Quiet && f.role == plain && f.Reading == (Reading{}) && !f.empty()
}

func (f badgeFace) ruin() bool { return f.Territory.ruin() && f.Reading.Icon == "" }

func (f badgeFace) symbol() string { return cmp.Or(f.Reading.Icon, f.Icon) }

func (f badgeFace) figure() string { return cmp.Or(f.Reading.Text, f.Figure, strconv.Itoa(f.Count)) }

func (f badgeFace) nameStyle() paint.Style {
	style := paint.Style{Font: paint.Medium, Size: 15 * f.nameScale, Colour: paint.White, Align: paint.Centre, Halo: 1.5 * f.nameScale}
	switch {
	case f.ruin():
		style.Colour = paint.Mix(paint.Radiation, paint.White, 0.55)
	case f.Sea:
		style.Size, style.Colour = 13.5*f.nameScale, seaText
	case f.Neutral && f.Reading.Icon == "":
		style.Size, style.Colour = 14.5*f.nameScale, neutralText
	}
	return style
}

func (f badgeFace) countStyle() paint.Style {
	if f.quiet() {
		return paint.Style{Font: paint.TitleMedium, Size: 13 * f.nameScale, Colour: quietText, Align: paint.Centre}
	}
	if f.Neutral {
		return paint.Style{Font: paint.TitleMedium, Size: 15 * f.nameScale, Colour: neutralText, Align: paint.Centre}
	}
	return paint.Style{Font: paint.TitleMedium, Size: 17.5 * f.nameScale, Colour: paint.White, Align: paint.Centre}
}

func (f badgeFace) groupStyle() paint.Style {
	return paint.Style{Font: paint.TitleMedium, Size: 13 * f.nameScale, Colour: paint.White, Align: paint.Centre}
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
