package match

import (
	"errors"
	"slices"
	"time"

	"coldfront/engine"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

// referee is the goroutine that owns the game.
type referee struct {
	m *Match
	moment
	crew crew

	steps int // taken so far, undos included
	trail trail

	thinking bool
	thoughts chan thought
}

// thought is a computer's order for the game as it was after a number of steps.
type thought struct {
	seat  engine.Seat
	steps int
	order engine.Order
	err   error
}

func (r *referee) run() {
	err := r.play()
	if err == nil {
		r.m.inbox.close(ErrClosed)
		return
	}
	r.m.inbox.close(ErrCrashed)
	r.m.warn(ErrCrashed)
	if r.m.cfg.Crashed != nil {
		var stack []byte
		if caught, ok := errors.AsType[*fault](err); ok {
			err, stack = caught.cause, caught.stack
		}
		last, _ := r.m.Capture()
		r.m.cfg.Crashed(err, stack, last)
	}
}

// play returns nil when the match is closed, and anything else for a crash.
func (r *referee) play() (err error) {
	defer catch(&err)
	hours, stopClock := r.clock()
	defer stopClock()
	for {
		r.serve()
		var thoughts <-chan thought
		var impatient <-chan time.Time
		held, wait := r.held()
		if wait > 0 {
			impatient = time.After(wait)
		}
		if !held {
			r.consult()
			thoughts = r.thoughts
		}
		select {
		case <-r.m.stop:
			r.serve()
			return nil
		case err := <-r.m.faults:
			return err
		case <-r.m.wake:
		case <-impatient:
		case <-hours:
			r.tick()
		case t := <-thoughts:
			if t.err != nil {
				return t.err
			}
			r.act(t)
		}
	}
}

func (r *referee) clock() (hours <-chan time.Time, stop func()) {
	switch {
	case r.m.setup.Pace != engine.Live:
		return nil, func() {}
	case r.m.cfg.Hours != nil:
		return r.m.cfg.Hours, func() {}
	}
	ticker := time.NewTicker(r.m.cfg.Day / hoursInDay)
	return ticker.C, ticker.Stop
}

// held reports whether the clock and the computers must stand still and, if
// that is for a slow link's sake, for how long at most.
func (r *referee) held() (held bool, wait time.Duration) {
	status := r.game.Status()
	if status.Outcome != nil || r.m.paused.Load() {
		return true, 0
	}
	if _, people := r.crew.mostActive(status); !people {
		wait = r.m.waitForLinks(status.Round)
	}
	return wait > 0, wait
}

func (r *referee) tick() {
	if held, _ := r.held(); held {
		return
	}
	before := r.game.Status()
	result, err := r.game.Advance(1)
	if err != nil {
		panic(err)
	}
	r.record(before, engine.Neutral, nil, result, nil)
}

// serve answers the requests that have come in.
func (r *referee) serve() {
	for _, req := range r.m.inbox.peek() {
		if req.ruling != nil {
			req.ruling(r)
		} else if err := r.grant(req); err != nil {
			req.from.refuse(err)
		}
		r.m.inbox.answered()
	}
}

func (r *referee) grant(req request) error {
	seat := req.from.seat
	switch {
	case seat == engine.Neutral:
		return words.Errorf("Spectators cannot give orders.")
	case r.crew[seat] != nil:
		return words.Errorf("The computer plays this seat.")
	case req.seq != r.m.seqs[seat]: // only this goroutine writes them
		return ErrStale
	case req.undo:
		return r.undo(req.from)
	case req.order == nil:
		return words.Errorf("That is not an order.")
	}
	before := r.game.Status()
	result, err := r.game.Apply(seat, req.order)
	if err == nil {
		r.record(before, seat, req.order, result, req.from)
	}
	return err
}

// consult sets a computer thinking, if one has a decision to take. They think
// one at a time, which leaves the other cores to the screen.
func (r *referee) consult() {
	if r.thinking {
		return
	}
	status := r.game.Status()
	decision, ok := r.crew.next(status, r.game.Pending())
	if !ok {
		return
	}
	r.thinking = true
	t, computer := thought{seat: decision.Seat, steps: r.steps}, r.crew[decision.Seat]
	if !computer.trusted(status, t.seat) {
		r.thoughts <- t
		return
	}
	view, thoughts := r.game.View(t.seat), r.thoughts
	go func() {
		defer func() { thoughts <- t }()
		defer catch(&t.err)
		t.order = computer.Decide(view)
	}()
}

// act carries a computer's order out.
func (r *referee) act(t thought) {
	r.thinking = false
	before := r.game.Status()
	decision, ok := engine.DecisionOf(r.game.Pending(), t.seat)
	if !ok || !r.crew.takes(before, decision) {
		return
	}
	if t.order != nil {
		if result, err := r.game.Apply(t.seat, t.order); err == nil {
			r.record(before, t.seat, t.order, result, nil)
			return
		}
		if t.steps != r.steps {
			return // The game moved on while it thought, so it thinks again.
		}
	}
	r.record(before, t.seat, decision.Default, applyDefault(r.game, decision), nil)
}

// record makes a step part of the game. from is the link that asked for it, if any did.
func (r *referee) record(before engine.Status, seat engine.Seat, order engine.Order, result engine.Result, from *link) {
	record := save.Record{Seat: seat, Round: before.Round, Hour: before.Hour, Order: order, Notices: r.framed(r.m.rules, r.m.setup, result.Notices)}
	// An hour in which nothing happened would only lengthen the saves.
	if order != nil || len(record.Notices) > 0 {
		r.history = r.history.With(record)
	}
	tell := func(seat engine.Seat, u *Update) { u.Events = record.Events(seat) }
	if undoable := from != nil && result.Undoable; undoable || len(r.trail) > 0 {
		r.trail = r.trail.with(footstep{r.m.latest, record, undoable}, r.game.Pending()) // only this goroutine writes latest
	}
	if from != nil || r.milestone(before) {
		// The copy is made first, and handed over only if the step can be published.
		now := r.copied()
		r.publish(from, tell)
		r.m.autosave(now)
		return
	}
	r.publish(from, tell)
}

// milestone reports whether the game has just ended, a person's turn begun, or a person is to reply.
func (r *referee) milestone(before engine.Status) bool {
	now := r.game.Status()
	for seat, standing := range now.Seats {
		if r.crew[seat] == nil && standing.Turns > before.Seats[seat].Turns {
			return true
		}
	}
	return now.Outcome != nil || slices.ContainsFunc(r.game.Pending(), func(d engine.Decision) bool { return d.Reply && r.crew[d.Seat] == nil })
}

// publish makes the referee's game the latest, and tells every link.
func (r *referee) publish(from *link, describe func(engine.Seat, *Update)) {
	m := r.m
	m.mu.Lock()
	defer m.mu.Unlock()
	// Whatever might panic comes first, so that a step is told to all or to none.
	latest, round := r.copied(), r.game.Status().Round
	views := make([]engine.View, len(m.links))
	for i, l := range m.links {
		if twin := slices.IndexFunc(m.links[:i], func(other *link) bool { return other.seat == l.seat }); twin >= 0 {
			views[i] = views[twin]
		} else {
			views[i] = r.game.View(l.seat)
		}
	}

	r.steps++
	m.latest, m.undoers = latest, r.trail.undoers()
	if from != nil {
		m.seqs[from.seat]++
	}
	for i, l := range m.links {
		u := m.standing(l.seat)
		u.View, u.Answer = views[i], l == from
		describe(l.seat, &u)
		l.step(u, round)
	}
}
