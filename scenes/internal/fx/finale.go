package fx

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

	"coldfront/game/fxart"
	"coldfront/game/paint"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/paulmach/orb"
)

// Finale is an endless animation that fills the window when a game is over.
type Finale uint8

// The finales.
const (
	Embers Finale = iota
	Fireworks
	Blizzard
)

// DrawFinale paints a finale as it stands at a tick, except in the covered rectangles.
func (s *Stage) DrawFinale(dst *ebiten.Image, finale Finale, tick int, colour color.RGBA, covered []image.Rectangle) {
	staged := s.marks
	s.marks = s.last[:0]
	switch finale {
	case Embers:
		s.drift(float64(tick), 130, orb.Point{0.25, -0.9}, colour)
	case Blizzard:
		s.drift(float64(tick), 420, orb.Point{-1.3, 1.7}, paint.White)
	case Fireworks:
		s.fireworks(float64(tick), colour)
	}
	for _, m := range s.marks {
		if !slices.ContainsFunc(covered, m.bounds().Inset(3).Overlaps) {
			s.paintSprite(dst, m)
		}
	}
	s.marks, s.last = staged, s.marks
}

// drift fills the window with specks. The same seed gives the same specks in each frame.
func (s *Stage) drift(tick float64, count int, wind orb.Point, colour color.RGBA) {
	random, size := rand.New(rand.NewPCG(3, 4)), s.manner.Window.Size()
	wrap := func(v float64, side int) float64 { return v - float64(side)*math.Floor(v/float64(side)) }
	for range count {
		x, y, near := random.Float64(), random.Float64(), random.Float64()
		travel := tick * (0.5 + near*near)
		at := s.offset(orb.Point{x * float64(size.X), y * float64(size.Y)}, wind[0]*travel+14*math.Sin(tick/40+60*x), wind[1]*travel)
		width := 7 + 11*near*near
		s.sprite(fxart.Glow, orb.Point{wrap(at[0], size.X), wrap(at[1], size.Y)}, width, width, 0, paint.Fade(colour, 0.55+0.45*near))
	}
}

func (s *Stage) fireworks(tick float64, colour color.RGBA) {
	const apart, life, stars = 16, 110, 44
	size := s.manner.Window.Size()
	for n := int(max(0, tick-life)/apart) + 1; n <= int(tick/apart); n++ {
		random, share := rand.New(rand.NewPCG(uint64(n), 5)), (tick-float64(n*apart))/life
		// They burst at the sides in turn, clear of the panel in the middle.
		heart := orb.Point{float64(size.X) * (0.04 + 0.74*float64(n%2) + 0.18*random.Float64()), float64(size.Y) * (0.14 + 0.6*random.Float64())}
		tint, reach := [...]color.RGBA{paint.Mix(colour, paint.White, 0.3), paint.Action, paint.White}[n%3], 130+90*random.Float64()
		tint = paint.Fade(tint, ease(1, 0.5, share))
		if s.manner.NoFlashes {
			tint = paint.Fade(tint, ease(0, 0.3, share))
		}
		for star := range stars {
			sin, cos := math.Sincos(2 * math.Pi * float64(star) / stars)
			far := reach * (0.5 + 0.45*float64(star%2) + 0.15*random.Float64())
			at := func(t float64) orb.Point { return s.offset(heart, cos*far*burst(t), sin*far*burst(t)+60*t*t) }
			s.streak(at(max(0, share-0.26)), at(share), 9, tint)
		}
	}
}

// DrawFrost paints ice that has grown in from the edges of the window, by a share from 0 to 1.
func (s *Stage) DrawFrost(dst *ebiten.Image, share float64) {
	w, closing := s.manner.Window, 1.3-0.3*burst(share)
	middle := orb.Point{float64(w.Min.X+w.Max.X) / 2, float64(w.Min.Y+w.Max.Y) / 2}
	s.paintSprite(dst, mark{picture: fxart.Frost, at: middle, w: closing * float64(w.Dx()+8), h: closing * float64(w.Dy()+8), tint: paint.Fade(paint.White, share)})
}
