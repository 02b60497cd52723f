package main

import "math"

// overlap is how long the end of a bed of noise is blended into its start, in seconds.
const overlap = 2

// bed fades noise at both ends, so that folding it at the given length keeps its power even.
func (w wave) bed(seconds float64) wave {
	return w.shape(func(t float64) float64 {
		return math.Sin(math.Pi / 2 * min(t/overlap, 1, (seconds+overlap-t)/overlap))
	})
}

func rain(s synth) stereo {
	const seconds = 18
	var out stereo
	for side := range out {
		hiss := s.noise(seconds+overlap).band(2300, 0.5).low(5500).shape(s.wander(0.8, 0.5))
		body := s.noise(seconds+overlap).band(420, 0.6).low(2000).shape(s.wander(0.7, 0.3))
		out[side] = hiss.gain(0.1).add(0, 0.17, body).bed(seconds)
	}
	for range 130 * seconds {
		drop := s.tap(s.between(900, 4200), 3, s.between(0.012, 0.04)).low(6000)
		out.add(s.between(0, seconds), 0.45*math.Pow(s.Float64(), 3), s.between(-1, 1), drop)
	}
	for range 3 * seconds {
		hz := s.between(700, 1500)
		drip := tone(0.08, glide(hz, 1.4*hz, 0.08), 1).shape(strike(0.001, 0.055))
		out.add(s.between(0, seconds), s.between(0.02, 0.1), s.between(-1, 1), drip)
	}
	out = out.hall(0.6, 0.25)
	return stereo{out[0].fold(seconds), out[1].fold(seconds)}
}

func snow(s synth) stereo {
	const seconds = 28
	// Whole numbers of cycles bring the gusts back to where they began.
	gust := func(t float64) float64 {
		x := 2 * math.Pi * t / seconds
		return 0.6 + 0.2*math.Sin(3*x) + 0.12*math.Sin(5*x+1) + 0.06*math.Sin(11*x+2)
	}
	var out stereo
	for side := range out {
		strength := func(t float64) float64 { return gust(t + 0.45*float64(side)) }
		howl := func(hz, q float64) wave {
			w := s.noise(seconds+overlap).filter(bandPass, func(t float64) float64 { return hz * (0.45 + strength(t)) }, q)
			return w.low(3 * hz).shape(strength).level(1)
		}
		w := howl(300, 1).add(0, 0.5, howl(520, 11).shape(strength)).add(0, 0.2, howl(870, 16).shape(strength)).
			add(0, 0.1, howl(2600, 0.8).shape(strength)).add(0, 0.4, howl(110, 0.8))
		out[side] = w.high(45).bed(seconds).fold(seconds)
	}
	return out
}
