package main

import "strings"

// The tuned effects centre on D, as the music does, so that they can sound over it.

func click(s synth) wave {
	return s.tap(1500, 2, 0.025).low(3500).
		add(0, 0.8, struck(wood, pitch("D5"), 0.001, 0.04)).
		add(0, 0.5, thump(260, 190, 0.05)).room(0.18, 0.15)
}

func selection(s synth) wave {
	return struck(wood, pitch("A4"), 0.002, 0.2).
		add(0, 0.3, struck(wood, pitch("D4"), 0.002, 0.12)).
		add(0, 0.3, s.tap(1200, 2, 0.03).low(3000)).room(0.35, 0.2)
}

func refuse(s synth) wave {
	var w wave
	for i, note := range []string{"F3", "D3"} {
		at := 0.11 * float64(i)
		w = w.add(at, 1, struck(wood, pitch(note), 0.003, 0.22)).add(at, 0.4, s.tap(520, 2, 0.06).low(1500))
	}
	return w.room(0.3, 0.2)
}

func buy(s synth) wave {
	w := thump(240, 170, 0.08).gain(0.6)
	for i, at := range []float64{0, 0.055, 0.125} {
		coin := struck(steel, s.between(1500, 1900), 0.001, 0.12+0.08*float64(i))
		w = w.add(at, 0.6, coin.add(0, 0.5, s.tap(2400, 2, 0.02)))
	}
	return w.low(3800).room(0.35, 0.2)
}

func turn(synth) wave {
	return bell("A4", 1.2).add(0.16, 1, bell("D5", 1.6)).
		add(0.16, 0.5, pluck("D3", 1.2)).room(1.3, 0.4)
}

func research(s synth) wave {
	w := s.rush(glide(900, 3000, 1), 3, 0.3, 0.9).gain(0.08)
	for i, note := range strings.Fields("D4 A4 D5 E5 A5") {
		w = w.add(0.085*float64(i), 1-0.1*float64(i), bell(note, 1.3))
	}
	return w.room(1.6, 0.5)
}

func (s synth) drum(note string, ring float64) wave {
	return struck(skin, pitch(note), 0.003, ring).add(0, 0.5, s.roar(1200, 200, 0.2))
}

func (s synth) brass(notes string, seconds float64) wave {
	var w wave
	for note := range strings.FieldsSeq(notes) {
		w = w.add(0, 0.4, s.horn(note, seconds))
	}
	return w
}

func victory(s synth) wave {
	return s.brass("Bb2 F3 D4 F4", 0.55).add(0.5, 1, s.brass("C3 E3 C4 G4", 0.55)).
		add(1, 1.1, s.brass("D2 D3 F#3 D4 A4", 2.2)).
		add(0, 0.5, s.drum("Bb2", 0.7)).add(0.75, 0.4, s.drum("A2", 0.4)).add(1, 0.9, s.drum("D2", 1.6)).
		add(1, 0.25, bell("D5", 2.4)).add(1.2, 0.2, bell("F#5", 2.2)).add(1.4, 0.18, bell("A5", 2.2)).
		room(2, 0.55)
}

func defeat(s synth) wave {
	return s.brass("G2 D3 Bb3 G4", 0.95).add(0.8, 0.9, s.brass("A2 C#3 A3 E4", 0.95)).
		add(1.6, 0.9, s.brass("D2 D3 F3 D4", 2.3)).low(1000).
		add(1.6, 0.7, s.drum("D2", 1.8)).add(1.6, 0.25, bell("D3", 3)).room(2.2, 0.55)
}

func march(s synth) wave {
	var w wave
	for step, weight := range []float64{0.8, 1, 0.8, 0.55} {
		at := 0.19 * float64(step)
		w = w.add(at+0.01, 0.5*weight, thump(150, 85, 0.11))
		for range 6 {
			w = w.add(at+s.between(0, 0.04), 0.4*weight, s.tap(s.between(300, 1300), 1.2, 0.11))
		}
	}
	return w.low(3000).room(0.4, 0.2)
}

func clash(s synth) wave {
	return s.drum("D2", 0.6).gain(0.35).add(0, 0.6, s.clang(820, 0.45)).add(0.12, 0.45, s.clang(1090, 0.5)).
		add(0.03, 0.3, s.debris(14, 1200, 0.35)).room(0.7, 0.3)
}

func capture(s synth) wave {
	return s.brass("A3", 0.2).gain(1.4).add(0.16, 1, s.brass("D3 A3 D4", 0.75)).
		add(0.16, 0.5, s.drum("D2", 0.7)).add(0.1, 0.12, s.rush(glide(500, 1800, 0.5), 1, 0.1, 0.5)).room(1.1, 0.4)
}
