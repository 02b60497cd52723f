package script

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"coldfront/engine"
	"coldfront/scenes/internal/battle/art"
)

// RoundLength is how long a round lasts. Every shot lands well within it.
const RoundLength = 2.0

// Outcome is what became of a shot.
type Outcome uint8

// The outcomes.
const (
	Missed Outcome = iota
	Saved          // it hit, but the armor held
	Killed
	Damaged // it hit, and the target fights on
)

// Act is one round.
type Act struct {
	Round  *engine.Round
	Cast   *Cast
	Parts  []*Part // of those who stand as it begins, from far to near
	Wrecks []*Part // the last parts of those who fell before, oldest first
	Shots  []*Shot
	Labels []*Label
	// Improvised is set if the dice do not say who fired at whom.
	Improvised bool
}

// Part is what a figure does in a round.
type Part struct {
	*Figure
	Units, Lost int
	// Fires and Dies are 0 if it does not.
	Fires, Dies float64
	// Smokes is when it is damaged: 0 if it is not, and below that if it was before this round.
	Smokes float64

	goal   Point // where it fights hand to hand
	shots  []*Shot
	calm   bool
	struck bool // it is damaged in this round
}

// Shot stands for Count dice that came out alike: one, unless the armies are large.
type Shot struct {
	From, To      *Part
	Outcome       Outcome
	Count         int
	Leaves, Lands float64
	Start, End    Point
	Blow          bool // struck by hand, so that nothing flies
}

// Director stages the rounds of one battle, in order.
type Director struct {
	Look func(engine.UnitID) *art.Unit
	// Describe may be nil, if all units fight on land and for their side's own seat.
	Describe func(engine.UnitID) engine.Unit
	// Calm keeps every figure in its place.
	Calm bool
	Acts []*Act

	chance *rand.Rand
}

// NewDirector returns a director who always stages the same battle alike, given the same seed.
func NewDirector(seed uint64, look func(engine.UnitID) *art.Unit) *Director {
	return &Director{Look: look, chance: rand.New(rand.NewPCG(seed, 1))}
}

func (d *Director) between(low, high float64) float64 { return low + (high-low)*d.chance.Float64() }

// Stage adds the next round to the Acts.
func (d *Director) Stage(round *engine.Round) {
	act := d.carryOn(round)
	if act == nil {
		act = &Act{Round: round, Cast: d.muster(round)}
		for _, f := range act.Cast.Figures {
			act.Parts = append(act.Parts, &Part{Figure: f, Units: f.full, calm: d.Calm})
		}
		slices.SortStableFunc(act.Parts, func(a, b *Part) int { return cmp.Compare(a.Home.Y, b.Home.Y) })
	}
	act.Improvised = Thrown(round)
	for side, army := range round.Sides {
		if act.Improvised {
			d.improvise(act, side)
			continue
		}
		for _, row := range army.Rows {
			d.deal(act, side, row)
		}
	}
	act.closeIn()
	d.time(act)
	act.label()
	d.Acts = append(d.Acts, act)
}

// carryOn brings the survivors of the last round on, but for stacks that have left. It returns
// nil if the armies are other than they, as can happen between two rounds at the Live pace.
func (d *Director) carryOn(round *engine.Round) *Act {
	if len(d.Acts) == 0 || d.Acts[len(d.Acts)-1].Round.Terrain != round.Terrain {
		return nil
	}
	type stack struct {
		side int
		unit engine.UnitID
	}
	last, left, wanted := d.Acts[len(d.Acts)-1], map[stack]int{}, map[stack]int{}
	act := &Act{Round: round, Cast: last.Cast, Wrecks: slices.Clip(last.Wrecks)}
	for side, army := range round.Sides {
		for _, row := range d.fielded(army) {
			wanted[stack{side, row.Unit}] += row.Count
		}
	}
	for _, p := range last.Parts {
		switch {
		case p.Dies > 0:
			act.Wrecks = append(act.Wrecks, p)
		case wanted[stack{p.Side, p.Unit}] > 0:
			act.Parts = append(act.Parts, &Part{Figure: p.Figure, Units: p.Units - p.Lost, Smokes: -math.Abs(p.Smokes), calm: d.Calm})
			left[stack{p.Side, p.Unit}] += p.Units - p.Lost
		}
	}
	if !maps.Equal(left, wanted) {
		return nil
	}
	return act
}

// deal shares a stack's dice out among its figures, a die to each unit.
func (d *Director) deal(act *Act, side int, row engine.Row) {
	shooters := slices.DeleteFunc(slices.Clone(act.Parts), func(p *Part) bool { return p.Side != side || p.Unit != row.Unit })
	d.chance.Shuffle(len(shooters), func(i, j int) { shooters[i], shooters[j] = shooters[j], shooters[i] })
	used := 0
	fire := func(dice int, outcome Outcome, struck engine.UnitID) {
		for dice > 0 && len(shooters) > 0 {
			shot := &Shot{From: shooters[0], Outcome: outcome, Count: min(dice, shooters[0].Units-used)}
			if shot.To = d.aim(act, shot, struck); shot.To == nil {
				return
			}
			if outcome == Killed {
				shot.Count = min(shot.Count, shot.To.Units-shot.To.Lost)
				shot.To.Lost += shot.Count
			}
			act.Shots, shot.From.shots = append(act.Shots, shot), append(shot.From.shots, shot)
			if dice, used = dice-shot.Count, used+shot.Count; used == shot.From.Units {
				shooters, used = shooters[1:], 0
			}
		}
	}
	for _, hit := range row.Fire.Hits {
		fire(hit.Killed, Killed, hit.Unit)
		fire(hit.Saved, Saved, hit.Unit)
	}
	fire(row.Fire.Misses, Missed, 0)
}

// aim picks a figure of the stack that was struck or, for a miss, any likely one.
func (d *Director) aim(act *Act, shot *Shot, struck engine.UnitID) (target *Part) {
	const ratherNot = 1e5
	from, best := shot.From, math.Inf(1)
	antiAir := from.Look.Projectile == art.Flak || from.Look.Projectile == art.Missile
	for _, p := range act.Parts {
		if p.Side == from.Side || shot.Outcome != Missed && p.Unit != struck || shot.Outcome == Killed && p.doomed() {
			continue
		}
		cost := math.Abs(p.Home.X-from.Home.X) + 3*math.Abs(p.Home.Y-from.Home.Y)
		if !from.Look.Style.Closes() {
			cost += d.between(0, 900)
		}
		switch shot.Outcome {
		case Killed:
			// One figure is worn down before the next, so that the share that stands is true.
			if p.Units-p.Lost == p.full {
				cost += ratherNot
			}
		case Saved, Damaged:
			if p.doomed() || p.struck {
				cost += ratherNot
			}
		case Missed:
			if p.Look.Style.Flies() != antiAir {
				cost += ratherNot
			}
		}
		if cost < best {
			target, best = p, cost
		}
	}
	return target
}

func (p *Part) doomed() bool { return p.Lost == p.Units }

// Losses counts the units of a stack that have been seen to die by some time.
func (a *Act) Losses(side int, unit engine.UnitID, time float64) (lost int) {
	for _, shot := range a.Shots {
		if shot.Outcome == Killed && shot.Lands <= time && shot.To.Side == side && shot.To.Unit == unit {
			lost += shot.Count
		}
	}
	return lost
}
