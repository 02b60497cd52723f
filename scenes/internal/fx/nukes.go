package fx

import (
	"image/color"
	"math"
	"slices"

	"coldfront/game/fxart"
	"coldfront/game/paint"
	"coldfront/game/sound"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

const (
	flightTicks  = 76
	launchTicks  = 6 // between two missiles
	cloudTicks   = 170
	cloudSize    = 270
	mostMissiles = 3 // that are shown of each fate
)

var laser = paint.Hex(0x7FE9FF)

// Salvo is what becomes of some missiles.
type Salvo struct {
	From, To                     int
	Intercepted, Duds, Detonated int
}

type fate uint8

const (
	intercepted fate = iota
	dud
	detonated
)

// Strike plays a salvo, and returns when its outcome is plain: at the first detonation, if there is one.
func (s *Stage) Strike(delay float64, salvo Salvo) (outcome float64) {
	var fates []fate
	for f, count := range [...]int{intercepted: salvo.Intercepted, dud: salvo.Duds, detonated: salvo.Detonated} {
		fates = append(fates, slices.Repeat([]fate{fate(f)}, min(max(0, count), mostMissiles))...)
	}
	s.Play(delay, sound.Launch, salvo.From)
	outcome = delay
	blasted := false
	for i, f := range fates {
		end := s.launch(delay+float64(i*launchTicks), salvo, f)
		if !blasted {
			outcome = max(outcome, end)
		}
		if f == detonated && !blasted {
			blasted = true
			s.blast(end, salvo.To)
		}
	}
	return outcome
}

// launch flies one missile to its fate, and returns when it meets it.
func (s *Stage) launch(delay float64, salvo Salvo, f fate) (end float64) {
	const puffs, smokeTicks = 26, 40
	reach, height, drift := 1.0, 1+0.25*s.spread(), 46*s.spread()
	if f == intercepted {
		reach = 0.64 + 0.08*s.spread()
	}
	path := func(share float64) orb.Point {
		// It climbs as high as the window allows, even to reach the country next door.
		ground := s.m.Way(salvo.From, salvo.To, 0.5)
		rise := height * min(190, max(60, (ground[1]-float64(s.manner.Window.Min.Y))/s.m.Scale()*0.8-60))
		return s.offset(s.arc(salvo.From, salvo.To, share, rise), drift*math.Sin(math.Pi*share), 0)
	}
	flown := reach * flightTicks
	s.puff(delay, func() orb.Point { return s.place(salvo.From) }, 70)
	s.add(delay, flown+smokeTicks, 0.45, func(share float64) {
		now := share * (flown + smokeTicks)
		for i := range int(puffs * reach) {
			at := float64(i) / puffs
			if age := (now - at*flightTicks) / smokeTicks; age > 0 && age < 1 {
				s.sprite(fxart.Smoke, path(at), 20+26*age, 20+26*age, float64(i), paint.Fade(paint.White, 0.7*(1-age)*ease(0, 0.08, age)))
			}
		}
	})
	s.add(delay, flown, 0.7, func(share float64) {
		at, behind := path(share*reach), path(share*reach-0.002)
		if ahead := path(share*reach + 0.002); planar.Distance(at, ahead) < planar.Distance(at, behind) {
			behind = between(ahead, at, 2)
		}
		turn := math.Atan2(at[1]-behind[1], at[0]-behind[0])
		sin, cos := math.Sincos(turn)
		s.sprite(fxart.Glow, s.offset(at, -24*cos, -24*sin), 56, 56, 0, light(paint.Hex(0xFF9A3C), 0.9))
		s.sprite(fxart.Fire, s.offset(at, -29*cos, -29*sin), 38, 17, turn, paint.White)
		s.sprite(fxart.Missile, at, 44, 17, turn, paint.White)
	})
	end = delay + flown
	last := func() orb.Point { return path(reach) }
	switch f {
	case intercepted:
		s.intercept(end, salvo.To, last)
	case dud:
		s.Play(end, sound.Armor, salvo.To)
		s.puff(end, last, 64)
		s.sparks(end, last, 5, 36, soot)
	}
	return end
}

func (s *Stage) intercept(at float64, t int, missile func() orb.Point) {
	const warning = 8
	s.Play(at-warning, sound.Intercept, t)
	s.ripple(at-warning, t, 170, 36, laser)
	s.add(at-warning, 30, 0.4, func(share float64) {
		strength := ease(0, 0.2, share) * ease(1, 0.4, share)
		s.streak(s.place(t), between(s.place(t), missile(), 1.1), 20, light(laser, strength))
		s.streak(s.place(t), between(s.place(t), missile(), 1.1), 6, paint.Fade(paint.White, strength))
	})
	s.explode(at, missile, 76)
	s.sparks(at, missile, 10, 70, laser)
}

func (s *Stage) blast(delay float64, t int) {
	s.Play(delay, sound.Blast, t)
	s.add(delay, cloudTicks, 0.5, func(share float64) {
		glow := light(paint.Hex(0xFF7A28), 0.7*ease(0.6, 0, share))
		if s.manner.NoFlashes {
			glow = paint.Fade(glow, 0.5*ease(0, 0.3, share))
		}
		s.sprite(fxart.Glow, s.offset(s.place(t), 0, -30), 520, 440, 0, paint.Fade(paint.Ink, 0.9*ease(0, 0.2, share)*ease(1, 0.6, share)))
		s.sprite(fxart.Glow, s.place(t), 420, 220, 0, glow)
	})
	for wave, size := range [...]float64{620, 380} {
		s.add(delay+float64(9*wave), 60, hidden, func(share float64) {
			grown := size * burst(share)
			s.sprite(fxart.Ring, s.place(t), grown, 0.55*grown, 0, paint.Fade(paint.Hex(0xFFE9C4), 0.9*(1-share)))
		})
	}
	s.add(delay, cloudTicks, 0.65, func(share float64) { s.cloud(t, share) })
	s.add(delay, 22, hidden, func(share float64) {
		if w := s.manner.Window; !s.manner.NoFlashes {
			wash := color.RGBA{R: 0xFF, G: 0xF6, B: 0xE0, A: 0xFF}
			middle := orb.Point{float64(w.Min.X+w.Max.X) / 2, float64(w.Min.Y+w.Max.Y) / 2}
			s.marks = append(s.marks, mark{kind: washMark, at: middle, w: float64(w.Dx()), h: float64(w.Dy()), tint: paint.Fade(wash, 0.75*(1-burst(share)))})
		}
	})
}

// cloud blends two frames of the sheet, and keeps under the top of the window.
func (s *Stage) cloud(t int, share float64) {
	ground, opacity := s.place(t), ease(1, 0.72, share)
	if s.manner.NoFlashes {
		opacity *= ease(0, 0.35, share)
	}
	size := min(cloudSize*s.m.Scale(), max(140*s.m.Scale(), ground[1]-float64(s.manner.Window.Min.Y))) * (0.85 + 0.15*share)
	frame, blend := math.Modf(min(1, share/0.85) * (fxart.SheetFrames - 1))
	for i, strength := range [...]float64{min(1, 2-2*blend), min(1, 2*blend)} {
		s.marks = append(s.marks, mark{
			picture: fxart.Mushroom, frame: min(fxart.SheetFrames-1, int(frame)+i), w: size, h: size,
			at: orb.Point{ground[0], ground[1] - (fxart.GroundZero-0.5)*size}, tint: paint.Fade(paint.White, opacity*strength),
		})
	}
}
