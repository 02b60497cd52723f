package combat

import "coldfront/engine/dice"

// Sampled estimates the chances to win and to capture by other dice than Estimate's, and never exactly.
func Sampled(b *Battle, rounds int, seed uint64, standardError float64) [2]float64 {
	for s := newSample(b, dice.New(seed), rounds); ; {
		s.grow()
		if o, settled := s.mean(standardError, figures); settled {
			return [2]float64{o[won], o[captured]}
		}
	}
}

// Fortunes returns the measured luck of each of n battles.
func Fortunes(b *Battle, rounds, n int) [][controls]float64 {
	s, all := newSample(b, dice.New(1), rounds), make([][controls]float64, n)
	for i := range all {
		s.trial((*fortune)(&all[i]))
	}
	return all
}
