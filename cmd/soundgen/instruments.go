package main

import (
	"math"
	"math/rand/v2"
	"strings"
)

// A synth is the source of everything random in one sound.
type synth struct{ *rand.Rand }

func (s synth) between(low, high float64) float64 { return low + (high-low)*s.Float64() }

// key returns the MIDI number of a note such as A4, Bb1 or C#4.
func key(note string) int {
	octave := int(note[len(note)-1] - '0')
	return 12*(octave+1) + strings.IndexByte("C D EF G A B", note[0]) + strings.Count(note, "#") - strings.Count(note, "b")
}

func pitch(note string) float64 { return 440 * math.Exp2(float64(key(note)-69)/12) }

// tone is an oscillator with the given strength for each harmonic.
func tone(seconds float64, hz curve, harmonics ...float64) wave {
	w := make(wave, frames(seconds))
	var phase float64
	for i := range w {
		sin, cos := math.Sincos(phase)
		this, last := sin, 0.0
		for _, strength := range harmonics {
			w[i] += strength * this
			this, last = 2*cos*this-last, this
		}
		phase = math.Mod(phase+2*math.Pi*hz(float64(i)/rate)/rate, 2*math.Pi)
	}
	return w
}

// A mode is one way in which a struck thing rings, relative to its lowest.
type mode struct{ ratio, strength, ring float64 }

var (
	wood  = []mode{{1, 1, 1}, {2, 0.12, 0.5}, {4, 0.25, 0.3}, {9.2, 0.04, 0.12}}
	glass = []mode{{1, 1, 1}, {1.0012, 0.25, 0.9}, {2, 0.3, 0.6}, {3, 0.09, 0.35}, {4.16, 0.06, 0.16}, {5.43, 0.025, 0.09}}
	harp  = []mode{{1, 1, 1}, {2, 0.5, 0.65}, {3, 0.25, 0.42}, {4.002, 0.1, 0.3}, {5.005, 0.04, 0.2}, {6.01, 0.03, 0.14}}
	steel = []mode{{1, 0.8, 1}, {1.47, 1, 0.8}, {1.49, 0.4, 0.7}, {2.09, 0.7, 0.6}, {2.56, 0.55, 0.5}, {3.39, 0.4, 0.4}, {4.17, 0.25, 0.3}, {5.63, 0.12, 0.2}}
	skin  = []mode{{1, 1, 1}, {1.5, 0.5, 0.7}, {1.98, 0.35, 0.5}, {2.44, 0.2, 0.35}, {2.9, 0.1, 0.25}}
)

func struck(modes []mode, hz, attack, ring float64) wave {
	var w wave
	for _, m := range modes {
		w = w.add(0, m.strength, tone(1.4*ring*m.ring, steady(hz*m.ratio), 1).shape(strike(attack, ring*m.ring)))
	}
	return w.level(1)
}

func bell(note string, ring float64) wave  { return struck(glass, pitch(note), 0.005, ring) }
func pluck(note string, ring float64) wave { return struck(harp, pitch(note), 0.006, ring) }

// horn grows brighter as it grows louder, as brass does.
func (s synth) horn(note string, seconds float64) wave {
	hz, level := pitch(note), swell(min(0.07, seconds/3), seconds/2, seconds)
	var w wave
	for _, detune := range []float64{0.998, 1, 1.002} {
		player := tone(seconds, func(t float64) float64 { return hz * detune * (1 - 0.015*math.Exp(-t/0.025)) },
			1, 0.7, 0.5, 0.35, 0.25, 0.17, 0.11, 0.07, 0.04)
		player.filter(lowPass, func(t float64) float64 { return hz + 1100*level(t) }, 0.7)
		w = w.add(s.between(0, 0.012), 1-300*math.Abs(detune-1), player.shape(level))
	}
	return w.level(1)
}

// bowed is one slow, dark string of a pad, a few cents off the note.
func (s synth) bowed(note string, cents, seconds, fade, bright float64) wave {
	hz, drift, phase := pitch(note)*math.Exp2(cents/1200), s.between(0.5, 1.3), s.between(0, 2*math.Pi)
	w := tone(seconds, func(t float64) float64 { return hz * (1 + 0.0008*math.Sin(drift*t+phase)) },
		1, 0.45, 0.33, 0.18, 0.15, 0.09, 0.06, 0.04)
	w.filter(lowPass, func(t float64) float64 { return bright * (1 + 0.3*math.Sin(0.6*drift*t+phase)) }, 0.7)
	return w.shape(swell(fade, fade, seconds))
}

func (s synth) noise(seconds float64) wave {
	w := make(wave, frames(seconds))
	for i := range w {
		w[i] = s.NormFloat64()
	}
	return w
}

// wander drifts at random between low and 1, changing course hz times a second.
func (s synth) wander(low, hz float64) curve {
	var points [256]float64
	for i := range points {
		points[i] = s.between(low, 1)
	}
	return func(t float64) float64 {
		whole, part := math.Modf(t * hz)
		from, to := points[int(whole)%len(points)], points[int(whole+1)%len(points)]
		return from + (to-from)*ease(part)
	}
}

// tap is a short burst of noise around one frequency.
func (s synth) tap(hz, q, ring float64) wave {
	return s.noise(1.4*ring).band(hz, q).shape(strike(0.001, ring)).level(1)
}

// thump is the falling bass note under a blow.
func thump(from, to, ring float64) wave {
	return tone(1.4*ring, glide(from, to, ring/4), 1, 0.2).shape(strike(0.002, ring)).level(1)
}

// roar is rough noise that darkens from one frequency to another as it dies.
func (s synth) roar(from, to, ring float64) wave {
	w := s.noise(1.4*ring).filter(lowPass, glide(from, to, ring/4), 0.7).low(from)
	return w.shape(s.wander(0.5, 22)).shape(strike(0.002, ring)).level(1)
}

// rush is noise around a moving frequency, which swells and fades.
func (s synth) rush(hz curve, q, attack, seconds float64) wave {
	w := s.noise(seconds).filter(bandPass, hz, q).low(5000)
	return w.shape(swell(attack, seconds-attack, seconds)).level(1)
}

// debris is a scatter of taps around one frequency that thins out.
func (s synth) debris(count int, hz, seconds float64) wave {
	var w wave
	for range count {
		x := s.Float64() * s.Float64()
		w = w.add(x*seconds, (1-x)*s.between(0.2, 1), s.tap(hz*s.between(0.5, 1.6), 4, s.between(0.02, 0.08)))
	}
	return w.low(2.5 * hz).level(1)
}

// echo repeats the sound, duller, as if from distant hills.
func (w wave) echo(delay, gain float64) wave {
	far := wave{}.add(0, 1, w).low(900)
	return w.add(delay, gain, far).add(2.3*delay, gain/2.5, far.low(500))
}
