package history

import (
	"math"
	"time"

	"coldfront/engine"
)

// losses compares the units that died with those that were expected to.
type losses struct {
	engine.Expectation
	actual int
}

func (l losses) plus(other losses) losses {
	return losses{engine.Expectation{Mean: l.Mean + other.Mean, Variance: l.Variance + other.Variance}, l.actual + other.actual}
}

// fortune is how the dice have treated one seat. Each round is measured against
// the armies as it began, so rounds add up even though one leads to the next.
type fortune struct {
	rounds          int
	lost, destroyed losses
}

// gain is the number of units by which the seat is better off than it had to expect.
func (f fortune) gain() float64 {
	return float64(f.destroyed.actual) - f.destroyed.Mean + f.lost.Mean - float64(f.lost.actual)
}

// spread is the standard deviation of gain.
func (f fortune) spread() float64 { return math.Sqrt(f.lost.Variance + f.destroyed.Variance) }

// telling reports whether there have been enough dice for the bell curve to fit.
func (f fortune) telling() bool { return f.spread() >= 1.5 }

// rarity is the chance of a gain at least as far out on its side. Losses are
// whole numbers, so the bell curve is read half a unit further in.
func (f fortune) rarity() float64 {
	return math.Erfc(max(0, math.Abs(f.gain())-0.5)/f.spread()/math.Sqrt2) / 2
}

// ledger sums luck up. A long game takes a moment, so it reads a little at a time.
type ledger struct {
	read int // events
	last int // the latest round among them
	// open is set if the latest dice had losses to expect.
	open     bool
	fortunes [engine.MaxSeats + 1]fortune
}

func (l *ledger) of(seat engine.Seat) *fortune { return &l.fortunes[seat-engine.Neutral] }

// cut forgets all but the first events.
func (l *ledger) cut(kept int) {
	if l.read = min(l.read, kept); l.last >= kept {
		*l = ledger{}
	}
}

// readOn works for about so long, and reports whether it has reached the end.
func (l *ledger) readOn(c *chronicle, budget time.Duration) bool {
	for start := time.Now(); l.read < len(c.entries); l.read++ {
		if c.entries[l.read].cue != engine.CueRound {
			continue
		}
		if time.Since(start) > budget {
			return false
		}
		l.last = l.read
		l.enter(c.table.Story(l.read).Round, c.table.Guide().Expect(c.table.History()[l.read]))
	}
	return true
}

// enter counts a round that had losses to expect, or one that tells the losses of such a round's dice.
func (l *ledger) enter(round *engine.Round, expected [2]engine.Expectation) {
	if expected != [2]engine.Expectation{} || round.Title.IsZero() || len(round.Sides[0].Throws)+len(round.Sides[1].Throws) > 0 {
		if l.open = expected != [2]engine.Expectation{}; l.open {
			l.of(round.Sides[0].Seat).rounds++
			l.of(round.Sides[1].Seat).rounds++
		}
	}
	if l.open {
		l.add(round, expected)
	}
}

func (l *ledger) add(round *engine.Round, expected [2]engine.Expectation) {
	for side, army := range round.Sides {
		suffered := losses{Expectation: expected[side]}
		for _, row := range army.Rows {
			suffered.actual += row.Lost
		}
		own, enemy := l.of(army.Seat), l.of(round.Sides[1-side].Seat)
		own.lost, enemy.destroyed = own.lost.plus(suffered), enemy.destroyed.plus(suffered)
	}
}
