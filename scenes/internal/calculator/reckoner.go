package calculator

import (
	"context"
	"maps"
	"slices"

	"coldfront/engine"
)

// roughTrials give a first answer at once, even for the largest armies.
const roughTrials = 500

type answer struct {
	engine.Verdict
	err   error
	final bool
}

// reckoner works duels out in the background: first roughly, then to full accuracy.
type reckoner struct {
	rules   engine.Reference
	asked   engine.Duel
	cancel  context.CancelFunc
	answers chan answer
	// latest stays on screen while the next is worked out, so that nothing flickers.
	latest answer
}

// ask never waits. It returns the best answer so far, which is final only if it is to this duel.
func (r *reckoner) ask(duel engine.Duel) answer {
	if r.cancel == nil || !same(duel, r.asked) {
		r.stop()
		duel.Options = maps.Clone(duel.Options)
		ctx, cancel := context.WithCancel(context.Background())
		r.asked, r.cancel, r.answers, r.latest.final = duel, cancel, make(chan answer, 2), false
		go reckon(ctx, r.rules, duel, r.answers)
	}
	select {
	case r.latest = <-r.answers:
	default:
	}
	return r.latest
}

func reckon(ctx context.Context, rules engine.Reference, duel engine.Duel, answers chan<- answer) {
	for _, duel.Trials = range [...]int{roughTrials, 0} {
		verdict, err := rules.Duel(ctx, duel)
		answers <- answer{verdict, err, err != nil || duel.Trials == 0}
		if err != nil {
			return
		}
	}
}

func (r *reckoner) stop() {
	if r.cancel != nil {
		r.cancel()
	}
}

func same(a, b engine.Duel) bool {
	return a.Attack == b.Attack && a.Defend == b.Defend &&
		slices.Equal(a.Forces[0], b.Forces[0]) && slices.Equal(a.Forces[1], b.Forces[1]) && maps.Equal(a.Options, b.Options)
}
