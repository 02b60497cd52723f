package play

import (
	"coldfront/engine"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
)

// Toll averages the units that two armies lose over many verdicts, with the
// damage shared out as proposed. It uses floating point, so no rule may.
type Toll struct {
	Rules *data.Rules
	Units [2][]Unit

	known         map[blow]float64
	weight        float64
	sums, squares [2]float64
}

type blow struct {
	side    combat.Side
	damage  data.Points
	overrun bool
}

// Add counts a verdict in.
func (t *Toll) Add(v combat.Verdict, weight float64) {
	if t.known == nil {
		t.known = map[blow]float64{}
	}
	t.weight += weight
	for side := range combat.Defender + 1 {
		b := blow{side, v.Damage[side], side != v.Winner && t.Rules.Victory[v.VictoryRow].Recruits}
		lost, found := t.known[b]
		if !found {
			lost = float64(t.casualties(b))
			t.known[b] = lost
		}
		t.sums[side] += weight * lost
		t.squares[side] += weight * lost * lost
	}
}

// Expected gives each side's losses.
func (t *Toll) Expected() (expected [2]engine.Expectation) {
	for side := range expected {
		if t.weight > 0 {
			mean := t.sums[side] / t.weight
			expected[side] = engine.Expectation{Mean: mean, Variance: max(0, t.squares[side]/t.weight-mean*mean)}
		}
	}
	return expected
}

func (t *Toll) casualties(b blow) (lost int) {
	var targets []combat.Target
	var capacity data.Points
	for _, u := range t.Units[b.side] {
		if b.overrun && u.Fresh {
			lost++
		} else {
			targets, capacity = append(targets, combat.Target{Worth: u.Cost(), Left: u.Left()}), capacity+u.Left()
		}
	}
	for i, share := range combat.Share(targets, min(b.damage, capacity)) {
		if share == targets[i].Left {
			lost++
		}
	}
	return lost
}
