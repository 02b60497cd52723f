package combat

import (
	"context"
	"math"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
)

const (
	// parts stands for the number of trials in a Tally that is worked out.
	parts = 1 << 20
	// sketchShots, for each battle that is sampled, is about a frame's work.
	sketchShots = 1_000_000
)

// Estimate works out the shares that endless trials would come to: exactly for
// small armies, and else to the given standard error. The same question always
// gets the same answer on any number of cores, but its last digits depend on the
// kind of processor. So it is for people to read, and no game may depend on it.
func Estimate(ctx context.Context, r *data.Rules, c Clash, standardError float64) (Tally, error) {
	e := estimator{rules: r, clash: c, mostShots: math.MaxInt}
	return e.tally(ctx, standardError), ctx.Err()
}

// ShownError puts the odds on screen within half a point, 99 times in 100.
const ShownError = 0.005 / 2.576

// Sketch is Estimate with a limit on the work. If that was enough, it is the
// same answer, and final.
func Sketch(ctx context.Context, r *data.Rules, c Clash, standardError float64) (tally Tally, final bool, err error) {
	e := estimator{rules: r, clash: c, mostShots: sketchShots}
	tally = e.tally(ctx, standardError)
	return tally, !e.rough, ctx.Err()
}

// outcome is how a conventional battle ends, or the mean of many.
type outcome [figures]float64

// The figures of an outcome.
const (
	won = iota
	captured
	bothDestroyed
	cleared // of defenders
	attackersLeft
	defendersLeft
	figures
)

func outcomeOf(attackers [2]int, defenders int) outcome {
	left := attackers[Land] + attackers[Air]
	o := outcome{attackersLeft: float64(left), defendersLeft: float64(defenders)}
	if defenders == 0 {
		o[cleared], o[won], o[captured], o[bothDestroyed] = 1, float64(min(1, left)), float64(min(1, attackers[Land])), float64(1-min(1, left))
	}
	return o
}

func (o *outcome) add(other outcome, weight float64) {
	for i := range o {
		o[i] += other[i] * weight
	}
}

type estimator struct {
	rules     *data.Rules
	clash     Clash
	mostShots int  // for each sample
	rough     bool // a sample ran out of them
}

// tally joins the launches, whose chances are exact, to the battles that may follow.
func (e *estimator) tally(ctx context.Context, standardError float64) Tally {
	r, c := e.rules, &e.clash
	nuked, silos := NukeChance(r, c.Missiles, r.CountKind(c.Defence, data.SDI)), c.silos(r)
	var armed outcome
	var answers float64
	if silos == 0 {
		armed = e.fight(ctx, c.Defence, c.Rounds, standardError, figures)
	} else {
		// The defender's vote magnifies an error, by less than the root of its trials.
		armed = e.fight(ctx, c.Defence, c.Rounds, standardError/math.Sqrt(float64(r.Nukes.RetaliationTrials)), figures)
		answers = mostOf(r.Nukes.RetaliationTrials, nuked+(1-nuked)*armed[cleared])
	}
	homeNuked := answers * NukeChance(r, silos, c.HomeSDI)

	var now outcome
	var inTheEnd, defendersLost float64
	for i, defence := range [...]engine.Force{c.Defence, c.Defence.Minus(r.OfKind(c.Defence, data.Nuke))} {
		chance := [...]float64{1 - answers, answers}[i]
		if chance == 0 {
			continue
		}
		// A battle that is less likely to be fought may be known less well.
		o, allowed := armed, standardError/math.Sqrt(chance*(1-nuked))
		if i > 0 {
			o = e.fight(ctx, defence, c.Rounds, allowed, figures)
		}
		now.add(o, chance*(1-nuked))
		defendersLost += chance * (float64(defence.Size()) - (1-nuked)*o[defendersLeft])
		if c.Rounds < Unlimited {
			o[won] = max(o[won], e.fight(ctx, defence, Unlimited, allowed, won+1)[won])
		}
		inTheEnd += chance * (1 - nuked) * o[won]
	}

	// When the defender is nuked the force stays home, and shares its fate.
	spared, doomed := nuked*(1-homeNuked), nuked*homeNuked
	wins := inParts(now[won] + spared)
	return Tally{
		Trials: parts, Captured: inParts(now[captured]), Won: wins, WonToTheEnd: inParts(inTheEnd + spared),
		BothDestroyed: min(parts-wins, inParts(now[bothDestroyed]+doomed)),
		Lost:          [2]int{inParts(float64(c.Attack.Size())*(1-spared) - now[attackersLeft]), inParts(defendersLost)},
		Retaliated:    inParts(answers), DefenderNuked: inParts(nuked), AttackerNuked: inParts(homeNuked), BothNuked: inParts(doomed),
	}
}

func inParts(share float64) int { return max(0, int(math.Round(share*parts))) }

// mostOf is the chance that more than half of n tries succeed.
func mostOf(n int, p float64) float64 {
	sum, ways := 0.0, 1.0
	for failures := 0; 2*failures < n; failures++ {
		sum += ways * power(p, n-failures) * power(1-p, failures)
		ways = ways * float64(n-failures) / float64(failures+1)
	}
	return min(1, sum)
}

// fight returns the mean outcome of a conventional battle, of which the first few figures are wanted.
func (e *estimator) fight(ctx context.Context, defence engine.Force, rounds int, standardError float64, wanted int) outcome {
	var b Battle
	b.Set(e.rules, e.clash.Attack, defence, e.clash.Field)
	if o, ok := b.exactly(rounds); ok {
		return o
	}
	s := survey{
		battle: &b, rounds: rounds, keys: keysOf(e.clash.Attack, defence, e.clash.Field),
		standardError: standardError, wanted: wanted, mostShots: e.mostShots,
	}
	o, settled := s.run(ctx, mostWorkers())
	e.rough = e.rough || !settled
	return o
}
