package combat

import (
	"context"
	"math"

	"coldfront/engine/dice"
)

// Sampled estimates the chances to win and to capture by other dice than Estimate's, and never exactly.
func Sampled(b *Battle, rounds int, seed uint64, standardError float64) [2]float64 {
	o := Surveyed(b, rounds, seed, standardError, math.MaxInt, mostWorkers())
	return [2]float64{o[won], o[captured]}
}

// Surveyed returns every figure of a sample, unrounded.
func Surveyed(b *Battle, rounds int, seed uint64, standardError float64, mostShots, workers int) [figures]float64 {
	s := survey{battle: b, rounds: rounds, keys: []uint64{seed}, standardError: standardError, wanted: figures, mostShots: mostShots}
	o, _ := s.run(context.Background(), workers)
	return o
}

// Working counts the workers of all surveys.
func Working() int { return int(working.Load()) }

// Fortunes returns the measured luck of each of n battles.
func Fortunes(b *Battle, rounds, n int) [][controls]float64 {
	s, all := newSampler(b, rounds), make([][controls]float64, n)
	s.dice = dice.New(1)
	for i := range all {
		s.trial((*fortune)(&all[i]))
	}
	return all
}
