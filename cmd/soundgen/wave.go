package main

import (
	"math"
	"slices"
)

const rate = 48000

// A wave is one channel of sound. Its methods work in place and return it, so that they chain.
type wave []float64

// A curve gives a level or a frequency for each time, in seconds.
type curve func(t float64) float64

func frames(seconds float64) int { return int(math.Round(seconds * rate)) }

func steady(v float64) curve { return func(float64) float64 { return v } }

// glide moves from one value towards another, most of the way within the given time.
func glide(from, to, seconds float64) curve {
	return func(t float64) float64 { return to + (from-to)*math.Exp(-3*t/seconds) }
}

// ease rises smoothly from 0 to 1 as x does.
func ease(x float64) float64 {
	x = min(max(x, 0), 1)
	return x * x * (3 - 2*x)
}

// strike rises quickly, then dies away by 60 dB over the ring time.
func strike(attack, ring float64) curve {
	return func(t float64) float64 { return ease(t/attack) * math.Pow(1000, -t/ring) }
}

// swell rises, holds, and is back at zero at the end.
func swell(attack, release, end float64) curve {
	return func(t float64) float64 { return ease(t/attack) * ease((end-t)/release) }
}

func (w wave) shape(level curve) wave {
	for i := range w {
		w[i] *= level(float64(i) / rate)
	}
	return w
}

func (w wave) gain(g float64) wave { return w.shape(steady(g)) }

func (w wave) peak() float64 { return max(slices.Max(w), -slices.Min(w)) }

// level scales the wave to the given peak.
func (w wave) level(peak float64) wave { return w.gain(peak / w.peak()) }

// add mixes in another wave from the given time on, and grows to hold it.
func (w wave) add(at, gain float64, other wave) wave {
	start := frames(at)
	w = append(w, make(wave, max(0, start+len(other)-len(w)))...)
	for i, v := range other {
		w[start+i] += gain * v
	}
	return w
}

// drive rounds off the peaks, which thickens a bang and lets small speakers hint at its bass.
func (w wave) drive(amount float64) wave {
	for i, v := range w.level(amount) {
		w[i] = math.Tanh(v)
	}
	return w.level(1)
}

// trim drops the tail below -54 dB and brings both ends to zero.
func (w wave) trim() wave {
	floor := w.peak() / 500
	for math.Abs(w[len(w)-1]) < floor {
		w = w[:len(w)-1]
	}
	end := float64(len(w)) / rate
	// The encoder smears an attack backwards, so it needs some silence to smear into.
	return wave{}.add(0.008, 1, w.shape(swell(0.0005, end/5, end)))
}

// fold wraps everything past the given length onto the start, which makes a seamless loop.
func (w wave) fold(seconds float64) wave {
	loop := make(wave, frames(seconds))
	for i, v := range w {
		loop[i%len(loop)] += v
	}
	return loop
}

type response int

const (
	lowPass response = iota
	bandPass
	highPass
)

// filter is a two-pole state-variable filter, which stays stable while its frequency moves.
func (w wave) filter(kind response, hz curve, q float64) wave {
	var s1, s2, g float64
	for i, v := range w {
		if i%16 == 0 {
			g = math.Tan(math.Pi * hz(float64(i)/rate) / rate)
		}
		high := (v - (1/q+g)*s1 - s2) / (1 + g/q + g*g)
		band := g*high + s1
		low := g*band + s2
		s1, s2 = g*high+band, g*band+low
		w[i] = [...]float64{lowPass: low, bandPass: band / q, highPass: high}[kind]
	}
	return w
}

func (w wave) low(hz float64) wave     { return w.filter(lowPass, steady(hz), 0.7) }
func (w wave) high(hz float64) wave    { return w.filter(highPass, steady(hz), 0.7) }
func (w wave) band(hz, q float64) wave { return w.filter(bandPass, steady(hz), q) }

func (w wave) biquad(b0, b1, b2, a1, a2 float64) wave {
	var s1, s2 float64
	for i, v := range w {
		w[i] = b0*v + s1
		s1, s2 = b1*v-a1*w[i]+s2, b2*v-a2*w[i]
	}
	return w
}

// stereo holds the left and right channels.
type stereo [2]wave

// add mixes in a wave, panned from -1 (left) to 1 (right).
func (s *stereo) add(at, gain, pan float64, w wave) {
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	s[0], s[1] = s[0].add(at, gain*left, w), s[1].add(at, gain*right, w)
}
