package fx

import (
	"image/color"
	"math"
	"strconv"

	"coldfront/game/fxart"
	"coldfront/game/paint"
	"coldfront/game/sound"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

const (
	marchTicks   = 34
	chargeTicks  = 14
	volleyTicks  = 24
	mostVolleys  = 3
	labelTicks   = 64
	frontLine    = 0.42 // how far towards the defender an attacker comes
	marchingRise = 26
)

var (
	gunfire = paint.Hex(0xFFD27A)
	soot    = paint.Hex(0x8C8C90)
)

// Army is a force as its token shows it.
type Army struct {
	Icon   string
	Count  int
	Colour color.RGBA
}

// arc is the point at a share of the way between two territories, lifted by so many units at the middle.
func (s *Stage) arc(from, to int, share, rise float64) orb.Point {
	return s.offset(s.m.Way(from, to, share), 0, -4*rise*share*(1-share))
}

// heading is the direction of an arc. It looks only a little ahead, and not across the edge of the map.
func (s *Stage) heading(from, to int, share, rise float64) float64 {
	const step = 0.002
	a, b, c := s.arc(from, to, share-step, rise), s.arc(from, to, share, rise), s.arc(from, to, share+step, rise)
	if planar.Distance(a, b) > planar.Distance(b, c) {
		a, b = b, c
	}
	return math.Atan2(b[1]-a[1], b[0]-a[0])
}

// March sends an army along a trail, and returns when it arrives.
func (s *Stage) March(delay float64, from, to int, army Army) (arrival float64) {
	s.Play(delay, sound.March, from)
	s.add(delay, marchTicks+22, 0.5, func(share float64) {
		count := int(min(24, 2+planar.Distance(s.place(from), s.place(to))/s.m.Scale()/17))
		for i := 1; i < count; i++ {
			at, head := float64(i)/float64(count), ease(0, marchTicks, share*(marchTicks+22))
			tint := paint.Fade(paint.Mix(army.Colour, paint.White, 0.55), ease(at, at+0.1, head)*ease(1, 0.7, share))
			s.sprite(fxart.Chevron, s.arc(from, to, at, marchingRise), 19, 19, s.heading(from, to, at, marchingRise), tint)
		}
	})
	s.add(delay, marchTicks, 0.5, func(share float64) {
		step := -2.5 * math.Abs(math.Sin(5*math.Pi*share))
		s.token(s.offset(s.arc(from, to, ease(0, 1, share), marchingRise), 0, step), army, ease(0, 0.1, share))
	})
	s.ripple(delay+marchTicks, to, 100, 24, army.Colour)
	return delay + marchTicks
}

func (s *Stage) token(at orb.Point, army Army, opacity float64) {
	if army.Count > 0 {
		s.plate(tokenMark, at, army.Icon, strconv.Itoa(army.Count), paint.Fade(army.Colour, opacity))
	}
}

// Battle is some rounds of an attack.
type Battle struct {
	From, To int
	Attacker Army
	Losses   [][2]int // of the attacker and the defender, by round
	Taken    bool
}

// Clash plays a battle, and returns when the attacker has moved in or drawn back.
// A long one is shown as a few volleys, whose losses add up to its own.
func (s *Stage) Clash(delay float64, b Battle) (end float64) {
	volleys := make([][2]int, min(len(b.Losses), mostVolleys))
	for round, lost := range b.Losses {
		volley := &volleys[round*len(volleys)/len(b.Losses)]
		volley[0], volley[1] = volley[0]+lost[0], volley[1]+lost[1]
	}
	front := func() orb.Point { return s.arc(b.From, b.To, frontLine, marchingRise) }
	goes := func(start, from, to float64, army Army) {
		s.add(start, chargeTicks, hidden, func(share float64) {
			s.token(s.arc(b.From, b.To, from+(to-from)*ease(0, 1, share), marchingRise), army, 1)
		})
	}
	goes(delay, 0, frontLine, b.Attacker)
	at, army := delay+chargeTicks, b.Attacker
	for i, lost := range volleys {
		before := army
		army.Count -= lost[0]
		s.Play(at, sound.Clash, b.To)
		s.add(at, volleyTicks, 0, func(share float64) {
			s.token(s.offset(front(), 1.5*math.Sin(6*math.Pi*share), 0), before, 1)
		})
		s.fire(at, front, func() orb.Point { return s.place(b.To) }, lost[1])
		s.fire(at+3, func() orb.Point { return s.place(b.To) }, front, lost[0])
		for side, t := range [...]int{b.From, b.To} {
			if lost[side] > 0 {
				s.float(at+10, t, float64(i), "", "−"+strconv.Itoa(lost[side]), paint.Danger)
			}
		}
		at += volleyTicks
	}
	if b.Taken {
		goes(at, frontLine, 1, army)
	} else {
		goes(at, frontLine, 0, army)
	}
	return at + chargeTicks
}

// fire sends tracers at a side, which burst as often as it has dead, up to a few.
func (s *Stage) fire(delay float64, from, at func() orb.Point, dead int) {
	const shots, flight = 5, 7
	for shot := range shots {
		start, dx, dy := delay+float64(3*shot), 30*s.spread(), 20*s.spread()
		aim := func() orb.Point { return s.offset(at(), dx, dy) }
		s.add(start, flight, hidden, func(share float64) {
			// No shot crosses the whole map for a lane that wraps.
			if planar.Distance(from(), aim()) < float64(s.manner.Window.Dx())/2 {
				s.streak(between(from(), aim(), max(0, share-0.45)), between(from(), aim(), share), 7, gunfire)
			}
		})
		if shot < dead {
			s.explode(start+flight, aim, 58)
		} else {
			s.puff(start+flight, aim, 26)
		}
	}
}

func (s *Stage) explode(delay float64, at func() orb.Point, size float64) {
	s.puff(delay+5, at, size)
	s.sparks(delay, at, 6, 0.8*size, gunfire)
	turn := math.Pi * s.spread()
	s.add(delay, 20, hidden, func(share float64) {
		strength, grown := ease(1, 0.45, share), size*(0.4+0.6*burst(share))
		if s.manner.NoFlashes {
			strength *= 0.7 * ease(0, 0.5, share)
		} else {
			s.sprite(fxart.Glow, at(), 2.2*size, 2.2*size, 0, light(gunfire, 0.6*ease(0.6, 0, share)))
		}
		s.sprite(fxart.Fire, at(), grown, grown, turn, paint.Fade(paint.White, strength))
	})
}

func (s *Stage) puff(delay float64, at func() orb.Point, size float64) {
	turn := math.Pi * s.spread()
	s.add(delay, 44, hidden, func(share float64) {
		grown := size * (0.5 + 0.8*burst(share))
		s.sprite(fxart.Smoke, s.offset(at(), 8*share, -22*share), grown, grown, turn, paint.Fade(soot, 0.8*ease(0, 0.1, share)*(1-share)))
	})
}

func (s *Stage) sparks(delay float64, at func() orb.Point, count int, reach float64, colour color.RGBA) {
	flights := make([]orb.Point, count)
	for i := range flights {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + s.random.Float64()) / float64(count))
		far := reach * (0.8 + 0.3*s.spread())
		flights[i] = orb.Point{cos * far, sin * far}
	}
	s.add(delay, 26, hidden, func(share float64) {
		head := burst(share)
		tail := max(0, head-0.35*(1-share))
		for _, f := range flights {
			s.streak(s.offset(at(), f[0]*tail, f[1]*tail), s.offset(at(), f[0]*head, f[1]*head), 5, paint.Fade(colour, ease(1, 0.5, share)))
		}
	})
}

func (s *Stage) ripple(delay float64, t int, size, length float64, colour color.RGBA) {
	s.add(delay, length, hidden, func(share float64) {
		grown := size * (0.3 + 0.7*burst(share))
		s.sprite(fxart.Ring, s.place(t), grown, grown, 0, paint.Fade(paint.Mix(colour, paint.White, 0.4), 1-share))
	})
}

// float lets a label rise from above a territory's name. Those of a higher row follow earlier ones.
func (s *Stage) float(delay float64, t int, row float64, icon, text string, colour color.RGBA) {
	s.add(delay, labelTicks, 0.4, func(share float64) {
		rise := 80 * share
		if s.manner.Still {
			rise = 34 * row
		}
		s.plate(labelMark, s.offset(s.place(t), 0, -46-rise), icon, text, paint.Fade(colour, ease(0, 0.08, share)*ease(1, 0.7, share)))
	})
}

// Announce floats an icon and a text over a territory, with a ripple in a colour.
func (s *Stage) Announce(delay float64, t int, icon, text string, colour color.RGBA) {
	s.ripple(delay, t, 110, 30, colour)
	s.float(delay, t, mostVolleys, icon, text, paint.Mix(colour, paint.White, 0.6))
}

// Conquer marks a territory's fall to a new colour.
func (s *Stage) Conquer(delay float64, t int, colour color.RGBA) {
	s.ripple(delay, t, 230, 44, colour)
	s.sparks(delay, func() orb.Point { return s.place(t) }, 14, 85, paint.Mix(colour, paint.White, 0.6))
	s.Announce(delay, t, "flag", "", colour)
}

// Ping draws the eye to a territory with rings that spread from an emblem.
func (s *Stage) Ping(t int, emblem string, colour color.RGBA) {
	const rings, apart, length = 3, 30, 70
	for ring := range rings {
		s.add(float64(ring*apart), length, 0.3, func(share float64) {
			grown := 40 + 220*share
			s.sprite(fxart.Ring, s.place(t), grown, grown, 0, paint.Fade(colour, ease(1, 0.4, share)))
		})
	}
	s.add(0, (rings-1)*apart+length, 0.5, func(share float64) {
		s.plate(tokenMark, s.offset(s.place(t), 0, -50), emblem, "", paint.Fade(colour, ease(1, 0.85, share)))
	})
}
