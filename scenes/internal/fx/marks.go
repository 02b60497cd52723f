package fx

import (
	"image"
	"image/color"
	"math"

	"coldfront/game/fxart"
	"coldfront/game/paint"
	"coldfront/scenes/internal/lean"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/paulmach/orb"
)

// kind is what a mark is. Later kinds lie on top.
type kind uint8

const (
	spriteMark kind = iota
	tokenMark
	labelMark
	washMark
)

// mark is one thing to paint, in pixels.
type mark struct {
	kind       kind
	at         orb.Point // its middle
	w, h, turn float64
	tint       color.RGBA
	picture    fxart.Name
	frame      int // of the mushroom cloud
	icon, text string
}

func (m mark) bounds() image.Rectangle {
	w, h := m.w, m.h
	switch {
	case m.turn != 0:
		w, h = math.Hypot(w, h), math.Hypot(w, h)
	case m.kind == tokenMark: // with its glow
		w, h = w+h, 2*h
	}
	return paint.Around(m.at[0], m.at[1], w, h).Pixels().Inset(-2)
}

// light makes a tint that adds to what lies under it.
func light(c color.RGBA, strength float64) color.RGBA {
	c = paint.Fade(c, strength)
	c.A = 0
	return c
}

// sprite adds a picture of a size in design units.
func (s *Stage) sprite(name fxart.Name, at orb.Point, w, h, turn float64, tint color.RGBA) {
	if tint != (color.RGBA{}) {
		s.marks = append(s.marks, mark{picture: name, at: at, w: w * s.m.Scale(), h: h * s.m.Scale(), turn: turn, tint: tint})
	}
}

// streak adds a spark that reaches from one point to another.
func (s *Stage) streak(a, b orb.Point, width float64, tint color.RGBA) {
	dx, dy := b[0]-a[0], b[1]-a[1]
	s.sprite(fxart.Spark, between(a, b, 0.5), math.Hypot(dx, dy)/s.m.Scale(), width, math.Atan2(dy, dx), tint)
}

func between(a, b orb.Point, t float64) orb.Point {
	return orb.Point{a[0] + (b[0]-a[0])*t, a[1] + (b[1]-a[1])*t}
}

// plate adds an icon and a text, on a token or bare.
func (s *Stage) plate(k kind, at orb.Point, icon, text string, tint color.RGBA) {
	m := mark{kind: k, at: at, h: math.Round(32 * s.m.Scale()), icon: icon, text: text, tint: tint}
	m.w = s.kit.Width(text, m.style()) + m.h/2
	if icon != "" {
		m.w += 0.85 * m.h
	}
	s.marks = append(s.marks, m)
}

func (m mark) style() paint.Style {
	return paint.Style{Font: paint.TitleSemiBold, Size: 0.66 * m.h, Colour: m.tint, Halo: m.h / 16}
}

// Draw paints the effects.
func (s *Stage) Draw(dst *ebiten.Image) {
	for _, m := range s.marks {
		if m.bounds().Overlaps(dst.Bounds()) {
			s.paint(dst, m)
		}
	}
}

func (s *Stage) paint(dst *ebiten.Image, m mark) {
	r, style := paint.Around(m.at[0], m.at[1], m.w, m.h), m.style()
	switch opacity := float64(m.tint.A) / 0xFF; m.kind {
	case spriteMark:
		s.paintSprite(dst, m)
		return
	case washMark:
		s.kit.Box(dst, r, paint.Box{Fill: m.tint})
		return
	case tokenMark:
		style.Colour, style.Halo = paint.Fade(paint.On(m.tint), opacity), 0
		s.kit.Box(dst, r, paint.Box{
			Radius: m.h / 2, Fill: m.tint, Border: paint.Fade(paint.White, opacity), Width: m.h / 15,
			Shadow: paint.Fade(paint.Ink, 0.8*opacity), Blur: m.h / 3, Drop: m.h / 10,
		})
	case labelMark:
		s.kit.Box(dst, r, paint.Box{Radius: m.h / 2, Fill: paint.Fade(paint.Ink, 0.78*opacity)})
		style.Halo = 0
	}
	r = r.Inset(m.h/4, 0)
	if m.icon != "" {
		s.kit.Icon(dst, m.icon, r.CutLeft(0.85*m.h).MidX(), r.MidY(), 0.72*m.h, style.Colour)
	}
	s.kit.Text(dst, m.text, r.X, r.MidY(), style)
}

func (s *Stage) paintSprite(dst *ebiten.Image, m mark) {
	picture := s.picture(m.picture)
	if picture == nil {
		return
	}
	size := picture.Bounds().Size()
	if m.picture == fxart.Mushroom {
		size = size.Div(fxart.SheetSide)
		corner := image.Pt(m.frame%fxart.SheetSide*size.X, m.frame/fxart.SheetSide*size.Y)
		picture = picture.SubImage(image.Rectangle{Min: corner, Max: corner.Add(size)}).(*ebiten.Image)
	}
	if size.X == 0 || size.Y == 0 {
		return
	}
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
	op.GeoM.Scale(m.w/float64(size.X), m.h/float64(size.Y))
	op.GeoM.Translate(-m.w/2, -m.h/2)
	op.GeoM.Rotate(m.turn)
	op.GeoM.Translate(m.at[0], m.at[1])
	op.ColorScale.Scale(float32(m.tint.R)/0xFF, float32(m.tint.G)/0xFF, float32(m.tint.B)/0xFF, float32(m.tint.A)/0xFF)
	dst.DrawImage(picture, &op)
}

// pictures holds those that have been asked for; one that cannot be read is nil.
type pictures map[fxart.Name]*ebiten.Image

func (s *Stage) picture(name fxart.Name) *ebiten.Image {
	if s.edition != s.kit.Edition() {
		s.pictures, s.edition = pictures{}, s.kit.Edition()
	}
	picture, tried := s.pictures[name]
	if !tried {
		if decoded, err := fxart.Read(s.kit.Files(), name); err == nil {
			picture = lean.Texture(decoded)
		}
		s.pictures[name] = picture
	}
	return picture
}

// dropCloud frees the one picture that is both large and seldom seen.
func (p pictures) dropCloud() {
	if cloud := p[fxart.Mushroom]; cloud != nil {
		cloud.Deallocate()
		delete(p, fxart.Mushroom)
	}
}
