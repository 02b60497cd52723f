package main

import (
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
)

// A recipe makes one file. It has either an effect, which is mono, or a loop.
type recipe struct {
	name     string
	loudness float64 // LUFS: of an effect's loudest 200 ms, or of a whole loop
	effect   func(synth) wave
	loop     func(synth) stereo
}

var recipes = []recipe{
	{name: "interface/click", loudness: -30, effect: click},
	{name: "interface/select", loudness: -27, effect: selection},
	{name: "interface/refuse", loudness: -25, effect: refuse},
	{name: "interface/buy", loudness: -26, effect: buy},
	{name: "interface/turn", loudness: -22, effect: turn},
	{name: "interface/research", loudness: -22, effect: research},
	{name: "interface/victory", loudness: -18, effect: victory},
	{name: "interface/defeat", loudness: -18, effect: defeat},

	{name: "map/march", loudness: -24, effect: march},
	{name: "map/clash", loudness: -22, effect: clash},
	{name: "map/capture", loudness: -22, effect: capture},

	{name: "battle/armor", loudness: -23, effect: armor},
	{name: "battle/fall", loudness: -23, effect: fall},
	{name: "battle/explosion", loudness: -19, effect: explosion},

	{name: "weapons/chariot", loudness: -22, effect: chariot},
	{name: "weapons/blade", loudness: -22, effect: blade},
	{name: "weapons/pistol", loudness: -22, effect: pistol},
	{name: "weapons/rifle", loudness: -21, effect: rifle},
	{name: "weapons/flak", loudness: -21, effect: flak},
	{name: "weapons/rocket", loudness: -21, effect: rocket},
	{name: "weapons/jet", loudness: -21, effect: jet},
	{name: "weapons/cannon", loudness: -20, effect: cannon},
	{name: "weapons/artillery", loudness: -20, effect: artillery},
	{name: "weapons/bomb", loudness: -20, effect: bomb},

	{name: "nukes/launch", loudness: -18, effect: launch},
	{name: "nukes/intercept", loudness: -18, effect: intercept},
	{name: "nukes/blast", loudness: -15, effect: blast},
	{name: "nukes/winter", loudness: -18, effect: winter},

	{name: "weather/rain", loudness: -25, loop: rain},
	{name: "weather/snow", loudness: -25, loop: snow},

	{name: "music/menu", loudness: -18, loop: menuTheme.play},
	{name: "music/game", loudness: -22, loop: gameTheme.play},
}

// ceiling leaves room for the overshoot that lossy encoding adds.
const ceiling = 0.85

// render returns the sound's channels at their final level.
func (r recipe) render() ([]wave, error) {
	// Seeding by name keeps a change to one sound out of the others.
	s := synth{rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(r.name))), 0))}
	var channels []wave
	var measured float64
	if r.loop != nil {
		both := r.loop(s)
		channels = both[:]
		measured = loudness(channels, len(both[0]))
	} else {
		channels = []wave{r.effect(s).high(30).trim()}
		measured = loudness(channels, frames(0.2))
	}
	for _, w := range channels {
		if peak := w.gain(math.Pow(10, (r.loudness-measured)/20)).peak(); peak > ceiling {
			return nil, fmt.Errorf("it peaks at %.2f, above %.2f: lower its loudness", peak, ceiling)
		}
	}
	return channels, nil
}

// loudness measures the loudest stretch of the given length, weighted as in ITU-R BS.1770.
func loudness(channels []wave, window int) float64 {
	power := make([]float64, len(channels[0]))
	for _, w := range channels {
		weighted := slices.Clone(w).
			biquad(1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585).
			biquad(1, -2, 1, -1.99004745483398, 0.99007225036621)
		for i, v := range weighted {
			power[i] += v * v
		}
	}
	var sum, most float64
	for i, p := range power {
		sum += p
		if i >= window {
			sum -= power[i-window]
		}
		most = max(most, sum)
	}
	return -0.691 + 10*math.Log10(most/float64(window))
}
