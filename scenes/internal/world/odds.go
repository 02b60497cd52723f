package world

import (
	"context"
	"reflect"
	"slices"
	"time"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/scenes/internal/table"
)

// unwatched is how long work goes on for odds that nobody asks about any more.
const unwatched = 500 * time.Millisecond

// sketcher is a Guide that can give a first answer quickly. Unless that is final, Odds improves on it.
type sketcher interface {
	SketchOdds(context.Context, engine.Order) (odds engine.Odds, final bool)
}

// preview works out the odds of one order at a time, off the drawing goroutine.
type preview struct {
	view  engine.View
	guide engine.Guide
	order engine.Order
	asked time.Time

	sketching, refining *reckoning
	sketch              engine.Odds // the first answer behind odds
	odds                engine.Odds
	fresh               bool
}

// of returns the odds of an order. Until they are fresh, it returns those of the order before.
func (p *preview) of(t *table.Table, order engine.Order) (odds engine.Odds, fresh bool) {
	return p.ask(t.View(), t.Planner(), order)
}

func (p *preview) ask(view engine.View, guide engine.Guide, order engine.Order) (odds engine.Odds, fresh bool) {
	if !reflect.DeepEqual(order, p.order) {
		p.sketching.stop()
		p.refining.stop()
		*p = preview{order: order, odds: p.odds}
	}
	p.collect()
	// At the Live pace the view changes all the time, and the armies seldom. So
	// odds that are being watched stay up, and work on them goes on.
	if view != p.view && p.sketching == nil {
		p.view, p.guide, p.fresh = view, guide, p.fresh && time.Since(p.asked) < unwatched
		p.sketching = reckon(func(ctx context.Context) (engine.Odds, bool) {
			if quick, ok := guide.(sketcher); ok {
				return quick.SketchOdds(ctx, order)
			}
			return guide.Odds(ctx, order), true
		})
	}
	p.asked = time.Now()
	return p.odds, p.fresh
}

// ofGiven returns the odds of the seat's last order as it was given, if those are the ones that were worked out.
func (p *preview) ofGiven(t *table.Table) engine.Odds {
	// At the Live pace, the odds may be of a view or two before.
	if order, view := t.Given(); p.fresh && reflect.DeepEqual(order, p.order) && p.view != t.View() && (p.view == view || t.Setup.Pace == engine.Live) {
		return p.odds
	}
	return engine.Odds{}
}

// collect takes the answers that have come in.
func (p *preview) collect() {
	if answer, ok := p.refining.poll(); ok {
		if p.refining = nil; answer.abandoned {
			p.view, p.sketch = nil, engine.Odds{}
		} else {
			p.odds = answer.odds
		}
	}
	answer, ok := p.sketching.poll()
	if !ok {
		return
	}
	if p.sketching = nil; answer.abandoned {
		p.view = nil
		return
	}
	if p.fresh = true; !answer.final && reflect.DeepEqual(answer.odds, p.sketch) {
		return
	}
	p.refining.stop()
	p.refining, p.sketch, p.odds = nil, answer.odds, answer.odds
	if guide, order := p.guide, p.order; !answer.final {
		p.odds = provisional(answer.odds)
		p.refining = reckon(func(ctx context.Context) (engine.Odds, bool) { return guide.Odds(ctx, order), true })
	}
}

// provisional shows that the chances are still being worked on.
func provisional(odds engine.Odds) engine.Odds {
	odds.Chances = slices.Clone(odds.Chances)
	for i := range odds.Chances {
		odds.Chances[i].Label = words.Join("", odds.Chances[i].Label, words.Raw("…"))
	}
	return odds
}

// reckoning is work in the background, which stops by itself unless it is polled. It may be nil.
type reckoning struct {
	cancel context.CancelFunc
	timer  *time.Timer
	result chan reckoned
}

type reckoned struct {
	odds             engine.Odds
	final, abandoned bool
}

func reckon(work func(context.Context) (odds engine.Odds, final bool)) *reckoning {
	ctx, cancel := context.WithCancel(context.Background())
	r := &reckoning{cancel: cancel, timer: time.AfterFunc(unwatched, cancel), result: make(chan reckoned, 1)}
	go func() {
		odds, final := work(ctx)
		r.result <- reckoned{odds: odds, final: final, abandoned: ctx.Err() != nil}
	}()
	return r
}

func (r *reckoning) poll() (answer reckoned, ok bool) {
	if r == nil {
		return answer, false
	}
	select {
	case answer = <-r.result:
		r.stop()
		return answer, true
	default:
		r.timer.Reset(unwatched)
		return answer, false
	}
}

func (r *reckoning) stop() {
	if r != nil {
		r.timer.Stop()
		r.cancel()
	}
}
