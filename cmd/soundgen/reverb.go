package main

import (
	"math"
	"slices"
)

// room adds reverberation that dies away over the ring time.
func (w wave) room(ring, wet float64) wave { return w.add(0, wet, reverb(w, ring)[0]) }

// hall is room for both channels.
func (s stereo) hall(ring, wet float64) stereo {
	tail := reverb(slices.Clone(s[0]).add(0, 1, s[1]), ring)
	return stereo{s[0].add(0, wet, tail[0]), s[1].add(0, wet, tail[1])}
}

// reverb returns only the reflections, with half the energy of the dry sound in
// each channel. It is a network of eight delays that feed one another.
func reverb(dry wave, ring float64) stereo {
	in := slices.Clone(dry).add(0, 0, make(wave, len(dry)+frames(ring))).high(120)
	for _, delay := range []int{113, 271, 419, 661} {
		diffuse(in, delay)
	}
	lengths := [8]int{1123, 1361, 1637, 1901, 2281, 2657, 3083, 3571}
	var lines [8]wave
	var keep, damped [8]float64
	for k, n := range lengths {
		lines[k] = make(wave, int(float64(n)*min(0.3+ring/2, 2)))
		keep[k] = math.Pow(1000, -float64(len(lines[k]))/rate/ring) / math.Sqrt(8)
	}
	out := stereo{make(wave, len(in)), make(wave, len(in))}
	for i, v := range in {
		var x [8]float64
		for k, line := range lines {
			damped[k] += 0.55 * (line[i%len(line)] - damped[k])
			x[k] = damped[k] * keep[k]
			out[k%2][i] += x[k]
		}
		// A Hadamard matrix spreads each line over all the others.
		for span := 1; span < 8; span *= 2 {
			for k := range x {
				if k&span == 0 {
					x[k], x[k+span] = x[k]+x[k+span], x[k]-x[k+span]
				}
			}
		}
		for k, line := range lines {
			line[i%len(line)] = x[k] + v
		}
	}
	for _, w := range out {
		w.gain(math.Sqrt(energy(in) / energy(w) / 2))
	}
	return out
}

// diffuse is an all-pass filter: it smears attacks and leaves the spectrum alone.
func diffuse(w wave, delay int) {
	line := make(wave, delay)
	for i, v := range w {
		old := line[i%delay]
		line[i%delay] = v + 0.6*old
		w[i] = old - 0.6*line[i%delay]
	}
}

func energy(w wave) (sum float64) {
	for _, v := range w {
		sum += v * v
	}
	return sum
}
