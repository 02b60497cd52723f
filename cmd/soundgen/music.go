package main

import "strings"

// A bar is one chord, as a bass note and three upper voices, and eight steps of melody.
type bar struct{ chord, melody string }

type score struct {
	barSeconds float64
	bright     float64 // where the pad's filter sits, in Hz
	lead       func(note string, ring float64) wave
	ripple     float64 // level of the broken chords that fill the melody's rests
	bars       []bar
}

// menuTheme is in D minor. Its second half climbs, then comes home through the flattened second.
var menuTheme = score{barSeconds: 5.6, bright: 1050, lead: bell, ripple: 0.2, bars: []bar{
	{"D2  F3  D4  F4", "A4  . . .  D5 . E5  ."},
	{"Bb1 A3  D4  F4", "F5  . . .  .  D5 .  ."},
	{"F2  A3  C4  F4", "C5  . . .  A4 . C5  ."},
	{"E2  G3  C4  G4", "G4  . . .  .  . .   ."},
	{"D2  A3  C4  F4", "A4  . . .  D5 . E5  ."},
	{"G2  Bb3 D4  F4", "F5  . . .  G5 . F5  ."},
	{"A2  A3  D4  E4", "E5  . . .  .  D5 .  ."},
	{"A2  A3  C4  E4", "C5  . . .  .  . .   ."},
	{"Bb2 F3  Bb3 D4", "D5  . . .  F5 . G5  ."},
	{"A2  F3  C4  F4", "A5  . . .  .  F5 .  ."},
	{"G2  F3  Bb3 D4", "G5  . . .  F5 . D5  ."},
	{"F2  F3  A3  D4", "A4  . . .  .  . .   ."},
	{"Eb2 G3  Bb3 D4", "Bb4 . . .  D5 . G5  ."},
	{"G2  G3  Bb3 E4", "E5  . . .  .  D5 .  ."},
	{"A2  G3  D4  E4", "D5  . . .  .  . A4  ."},
	{"A2  G3  C#4 E4", "E5  . . .  .  . .   ."},
}}

// gameTheme avoids the leading note, so that it never asks for attention.
var gameTheme = score{barSeconds: 8, bright: 720, lead: pluck, ripple: 0.13, bars: []bar{
	{"D2  F3 A3  C4", ".  . A4 .  .  D5 .  ."},
	{"Bb1 F3 A3  D4", ".  . F4 .  .  .  .  ."},
	{"G2  F3 Bb3 D4", ".  . G4 .  Bb4 . D5 ."},
	{"C2  E3 G3  D4", "C5 . .  .  .  .  .  ."},
	{"F2  E3 A3  C4", ".  . A4 .  .  C5 E5 ."},
	{"D2  E3 A3  F4", "D5 . .  .  .  .  .  ."},
	{"Bb1 F3 A3  D4", ".  . F5 .  D5 .  A4 ."},
	{"C2  F3 A3  C4", "C5 . .  .  .  .  .  ."},
	{"G2  F3 Bb3 D4", ".  . D5 .  .  Bb4 . ."},
	{"Bb1 F3 A3  D4", "A4 . .  .  .  .  .  ."},
	{"C2  F3 G3  C4", ".  . G4 .  .  F4 .  ."},
	{"A1  E3 G3  C4", "E4 . .  .  .  .  .  ."},
}}

func (b bar) voice(n int) string { return strings.Fields(b.chord)[n] }

func (sc score) play(s synth) stereo {
	var out stereo
	for voice := 1; voice <= 3; voice++ {
		sc.sustain(voice, func(note string, at, seconds float64) {
			// The string that is in tune is the loudest, so that the three never cancel out.
			const fade = 1.6
			out.add(at, 0.15, 0.3*float64(voice-2), s.bowed(note, 0, seconds+fade, fade, sc.bright))
			out.add(at, 0.06, -0.8, s.bowed(note, -s.between(4, 7), seconds+fade, fade, sc.bright))
			out.add(at, 0.06, 0.8, s.bowed(note, s.between(4, 7), seconds+fade, fade, sc.bright))
		})
	}
	var melody stereo
	for i, b := range sc.bars {
		sc.decorate(s, &melody, float64(i)*sc.barSeconds+downbeat, b)
	}
	// Held notes get less of the hall, whose resonances would favour some of them.
	out, melody = out.hall(4, 0.25), melody.hall(5.5, 0.6)
	out = stereo{out[0].add(0, 1, melody[0]), out[1].add(0, 1, melody[1])}
	// The bass stays dry, or it would blur the changes of chord.
	sc.sustain(0, func(note string, at, seconds float64) {
		end := seconds + 0.7
		out.add(at+0.4, 0.2, 0, tone(end, steady(pitch(note)), 1, 0.4, 0.12, 0.04).shape(swell(0.8, 1.2, end)).shape(glide(1, 0.6, 8)))
	})
	length := sc.barSeconds * float64(len(sc.bars))
	return stereo{out[0].fold(length), out[1].fold(length)}
}

// downbeat is how far the pad leads the melody, in seconds, as it is slow to speak.
const downbeat = 1.0

// sustain calls play for each note of one voice, tying notes that neighbouring bars share.
func (sc score) sustain(voice int, play func(note string, at, seconds float64)) {
	for start, end := 0, 0; start < len(sc.bars); start = end {
		note := sc.bars[start].voice(voice)
		for end < len(sc.bars) && sc.bars[end].voice(voice) == note {
			end++
		}
		play(note, float64(start)*sc.barSeconds, float64(end-start)*sc.barSeconds)
	}
}

// decorate plays a bar's melody, and answers with a broken chord if its second half is empty.
func (sc score) decorate(s synth, out *stereo, at float64, b bar) {
	steps := strings.Fields(b.melody)
	when := func(step int) float64 { return at + sc.barSeconds*float64(step)/8 + s.between(0, 0.025) }
	last := 0
	for i, note := range steps {
		if note != "." {
			last = i
			out.add(when(i), s.between(0.36, 0.46), float64(key(note)-72)/24, sc.lead(note, 4))
		}
	}
	if last < 3 {
		for voice := 1; voice <= 3; voice++ {
			out.add(when(3+voice), sc.ripple, 0.5*float64(2-voice), struck(harp, 2*pitch(b.voice(voice)), 0.008, 2.6))
		}
	}
}
