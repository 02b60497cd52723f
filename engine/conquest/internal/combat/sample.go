package combat

import (
	"slices"

	"coldfront/engine/dice"
)

const (
	// chunkShots is the work between two looks at a sample.
	chunkShots = 25_000
	// roundShots is what a round costs besides its shots, in shots.
	roundShots = 16
	// fewestFitted trials are needed before a fit is better than a plain mean.
	fewestFitted = 100
	// surprises are made up, to keep a short run of equal results from looking certain.
	surprises = 6
)

// sample estimates a mean outcome from real battles. Each also measures how lucky
// its dice were, in terms that are zero on average. What those terms explain
// of the outcomes is taken out by least squares: they are control variates.
type sample struct {
	trials, shots int
	// The sums of the terms and figures, and of their products:
	sum      [controls + figures]float64
	products [controls][controls + figures]float64
	squares  outcome
}

func (s *sample) merge(other *sample) {
	s.trials, s.shots = s.trials+other.trials, s.shots+other.shots
	s.squares.add(other.squares, 1)
	for j := range s.sum {
		s.sum[j] += other.sum[j]
		for i := range s.products {
			s.products[i][j] += other.products[i][j]
		}
	}
}

// batch is the terms and figures of a few trials. Summing them together spares
// most of the reading and writing of the sums.
type batch [controls + figures][4]float64

func (s *sample) add(x *batch) {
	for i := range x {
		a, b, c, d := x[i][0], x[i][1], x[i][2], x[i][3]
		s.sum[i] += a + b + c + d
		if i >= controls {
			s.squares[i-controls] += a*a + b*b + c*c + d*d
			continue
		}
		row := &s.products[i]
		for j := i; j < len(x); j++ {
			y := &x[j]
			row[j] += a*y[0] + b*y[1] + c*y[2] + d*y[3]
		}
	}
}

// sampler fights a battle of its own, so that several can work at once.
type sampler struct {
	battle Battle
	judge  *judge // nil if the armies are too large to pack
	dice   dice.Dice
	rounds int
	shots  int
}

func newSampler(b *Battle, rounds int) *sampler {
	s := &sampler{rounds: rounds}
	s.battle.attack, s.battle.defence = b.attack, b.defence
	s.battle.attack.rows, s.battle.defence.rows = slices.Clone(b.attack.rows), slices.Clone(b.defence.rows)
	if s.battle.pack() {
		s.judge = newJudge(&s.battle)
	}
	return s
}

// chunk samples a fixed amount of work. The result depends on the dice alone.
func (s *sampler) chunk(d dice.Dice) *sample {
	chunk := new(sample)
	for s.dice, s.shots = d, 0; s.shots < chunkShots; {
		var x batch
		for n := 0; n < len(x[0]) && s.shots < chunkShots; n++ {
			var f fortune
			o := s.trial(&f)
			for i, term := range &f {
				x[i][n] = term
			}
			for i, figure := range &o {
				x[controls+i][n] = figure
			}
			chunk.trials++
		}
		chunk.add(&x)
	}
	chunk.shots = s.shots
	return chunk
}

func (s *sampler) trial(f *fortune) outcome {
	b := &s.battle
	s.shots += roundShots
	if s.judge != nil {
		s.shots += s.judge.fight(&s.dice, s.rounds, f)
		p := &b.packed
		return outcomeOf([2]int{p.attack.count(Land), p.attack.count(Air)}, p.defence.size())
	}
	// The plain code is so much slower that its shots count thrice.
	const cost = 3
	b.Reset()
	for rounds := s.rounds; rounds > 0 && !b.Over(); rounds-- {
		s.shots += cost * (b.Attackers() + b.Defenders())
		b.round(&s.dice, nil, nil)
	}
	return outcomeOf(b.attack.alive, b.Defenders())
}

// mean returns the estimate, and whether the wanted figures have reached the
// standard error. That of the survivors is taken as a share of their army.
func (s *sample) mean(sizes [2]int, standardError float64, wanted int) (mean outcome, settled bool) {
	n := float64(s.trials)
	means, scatter := s.fit()
	whole := outcome{won: 1, captured: 1, bothDestroyed: 1, cleared: 1, attackersLeft: float64(sizes[0]), defendersLeft: float64(sizes[1])}
	settled = true
	for i := range mean {
		// What has been seen is not impossible, whatever the fit says.
		seen := s.sum[controls+i] / n
		mean[i] = min(max(means[i], seen/2), (whole[i]+seen)/2)
		if i < wanted && scatter[i]/(whole[i]*whole[i])+surprises > n*(n-controls-1)*standardError*standardError {
			settled = false
		}
	}
	mean[captured] = min(mean[captured], mean[won])
	return mean, settled
}

// fit returns each figure's mean at average luck, and the sum of the squares that luck doesn't explain.
func (s *sample) fit() (mean, scatter outcome) {
	n, centred := float64(s.trials), s.products
	var means [controls + figures]float64
	for j, sum := range s.sum {
		means[j] = sum / n
		for i := range centred {
			centred[i][j] -= s.sum[i] * means[j]
		}
	}
	for i := range scatter {
		scatter[i] = s.squares[i] - s.sum[controls+i]*means[controls+i]
	}
	// Each term in turn is taken out of the later ones and of the figures.
	for i := 0; i < controls && s.trials >= fewestFitted; i++ {
		// A term that few trials touch would be fitted to their noise; this holds it back.
		const ridge = 0.01
		row := &centred[i]
		for j := i + 1; j < len(means); j++ {
			slope := row[j] / (row[i] + ridge)
			means[j] -= slope * means[i]
			if j >= controls {
				scatter[j-controls] -= slope * row[j]
				continue
			}
			for k := j; k < len(means); k++ {
				centred[j][k] -= slope * row[k]
			}
		}
	}
	return outcome(means[controls:]), scatter
}
