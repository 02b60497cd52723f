package pips

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/game/paint"
)

type tone uint8

const (
	plain tone = iota
	lit        // a hit, or the better side of a coin
	dull
)

func toneOf(t engine.Throw, face int) tone {
	switch {
	case face == toCome, face == anyFace:
		return plain
	case face == anyMiss:
		return dull
	case t.Need > 0 && face <= t.Need, t.Need == 0 && t.Sides == 2 && face == 2:
		return lit
	case t.Need > 0, t.Sides == 2:
		return dull
	}
	return plain
}

// What a die shows in place of a face. The last two are blank.
const (
	toCome = -iota
	anyFace
	anyMiss
)

// die is one picture of a die.
type die struct {
	sides, face, size int
	tone              tone
	colour            color.RGBA
}

// pictures belong to the drawing goroutine.
var pictures = map[die]*ebiten.Image{}

func (d die) picture() *ebiten.Image {
	const most = 600
	if pictures[d] == nil {
		if len(pictures) >= most {
			clear(pictures)
		}
		pictures[d] = ebiten.NewImageFromImage(d.render())
	}
	return pictures[d]
}

// draw centres the die on x, y. Each of a throw's dice has its own salt, and comes to rest in its own time.
func (d die) draw(kit *paint.Kit, dst *ebiten.Image, x, y, rolling float64, salt int) {
	_, chance := math.Modf(math.Abs(math.Sin(float64(salt))) * 9973)
	left := max(0, (rolling-0.35*chance)/(1-0.35*chance))
	size, op := float64(d.size), ebiten.DrawImageOptions{}
	if left == 0 {
		x, y = math.Round(x-size/2), math.Round(y-size/2)
		op.GeoM.Translate(x, y)
		x, y = x+size/2, y+size/2
	} else {
		turns := left * left * (7 + 4*chance)
		d.face, d.tone = 1+(int(chance*60)+int(turns*2)*7)%max(1, d.sides), plain
		op.GeoM.Translate(-size/2, -size/2)
		if d.sides == 2 {
			d.tone = toneOf(engine.Throw{Sides: 2}, d.face)
			op.GeoM.Scale(max(0.12, math.Abs(math.Cos(turns*2))), 1)
		} else {
			op.GeoM.Rotate(math.Copysign(turns, chance-0.5))
		}
		y -= size * 0.45 * left * math.Abs(math.Sin(turns*1.3))
		op.GeoM.Translate(x, y)
		op.Filter = ebiten.FilterLinear
	}
	dst.DrawImage(d.picture(), &op)
	if numeral := d.face > 0 && d.sides != 6 || d.face == toCome; numeral && d.size >= 13 && (left == 0 || d.sides != 2) {
		text := "?"
		if d.face > 0 {
			text = strconv.Itoa(d.face)
		}
		_, ink := d.colours()
		kit.Text(dst, text, x, y, paint.Style{Font: paint.TitleSemiBold, Size: math.Round(size * 0.56), Colour: ink, Align: paint.Centre})
	}
}

func (d die) colours() (body, ink color.RGBA) {
	body, ink = paint.Hex(0xF3F1EA), paint.Hex(0x131A26)
	switch {
	case d.tone == lit:
		body = paint.Hex(0xFFCB4E)
	case d.tone == dull:
		body, ink = paint.Hex(0x4C5A6E), paint.Hex(0xC3CDDA)
	case d.face == toCome:
		body = paint.Hex(0xC4CDD9)
	}
	if d.colour.A > 0 && d.tone != lit {
		body = paint.Mix(body, d.colour, 0.2)
	}
	return body, ink
}

// outside is how far a point lies beyond the die's outline. The die reaches from -1 to 1.
func (d die) outside(x, y float64) float64 {
	x = math.Abs(x)
	switch d.sides {
	case 2:
		return math.Hypot(x, y) - 1
	case 6:
		const radius = 0.36
		x, y = x-1+radius, math.Abs(y)-1+radius
		return math.Hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - radius
	}
	return max(x-0.98, 0.57*x+0.82*math.Abs(y)-0.84)
}

// spots are where each face has its pips, by the place in a grid of three by three.
var spots = [...][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

func (d die) render() *image.RGBA {
	picture, half := image.NewRGBA(image.Rect(0, 0, d.size, d.size)), float64(d.size)/2
	body, ink := d.colours()
	black, white := paint.Hex(0), paint.Hex(0xFFFFFF)
	cover := func(outside float64) float64 { return min(1, max(0, 0.5-outside*half)) }
	for i := range d.size * d.size {
		x, y := (float64(i%d.size)+0.5)/half-1, (float64(i/d.size)+0.5)/half-1
		c := paint.Mix(body, black, 0.09*(y+1))
		// The edge catches the light from above.
		c = paint.Mix(c, white, 0.45*(1-cover(d.outside(x, y-0.09))))
		c = paint.Mix(c, black, 0.35*(1-cover(d.outside(x, y+0.13))))
		switch {
		case d.sides == 2:
			c = paint.Mix(c, black, 0.2*cover(math.Abs(math.Hypot(x, y)-0.76)-0.03))
		case d.sides != 6:
			// The faces beside the one on top lie in shade.
			c = paint.Mix(c, black, 0.2*(1-cover(max(0.88*math.Abs(x)-0.47*y-0.5, 0.4*math.Abs(x)+0.92*y-0.68))))
		case d.face > 0 && d.face < len(spots):
			for _, spot := range spots[d.face] {
				c = paint.Mix(c, ink, cover(math.Hypot(x-float64(spot%3-1)*0.47, y+0.03-float64(spot/3-1)*0.47)-0.185))
			}
		}
		picture.SetRGBA(i%d.size, i/d.size, paint.Fade(c, cover(d.outside(x, y))))
	}
	return picture
}
