package match

import (
	"reflect"
	"slices"

	"coldfront/engine"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

// longestTrail bounds the steps that other seats can take on top of an order that can still be undone.
const longestTrail = 200

// footstep is a step, and the game before it.
type footstep struct {
	before moment
	record save.Record
	open   bool // its seat can take it back
}

// trail holds the steps since the oldest order that can be undone. An order
// outlasts another seat's only if each is hidden from the other seat, as when all spend at once in secret.
type trail []footstep

// with adds a step, after which the game waits for those pending.
func (t trail) with(next footstep, pending []engine.Decision) trail {
	for i := range t {
		step, seat := &t[i], t[i].record.Seat
		if seat == next.record.Seat {
			step.open = step.open && next.open
			continue
		}
		_, goesOn := engine.DecisionOf(pending, seat)
		step.open = step.open && goesOn && next.record.Order != nil && len(t)-i < longestTrail && secret(step.record) && !tells(next.record, engine.Only(seat))
	}
	t = append(t, next)
	if first := slices.IndexFunc(t, func(step footstep) bool { return step.open }); first >= 0 {
		return t[first:]
	}
	return nil
}

func isFrame(notice engine.Notice) bool {
	_, is := notice.Event.(engine.Frame)
	return is
}

// tells reports whether a step tells any of the audience anything.
func tells(record save.Record, audience engine.Audience) bool {
	return slices.ContainsFunc(record.Notices, func(notice engine.Notice) bool {
		frame, is := notice.Event.(engine.Frame)
		return notice.To&audience != 0 && (!is || !frame.IsZero())
	})
}

// secret reports whether a step is told to its own seat, and to no other.
func secret(record save.Record) bool {
	own := engine.Only(record.Seat)
	return tells(record, own) && !tells(record, engine.Everyone&^own)
}

// undoers are the seats that have an order to take back.
func (t trail) undoers() (seats engine.Audience) {
	for _, step := range t {
		if step.open {
			seats |= engine.Only(step.record.Seat)
		}
	}
	return seats
}

func (r *referee) undo(from *link) error {
	at := len(r.trail) - 1
	for at >= 0 && (!r.trail[at].open || r.trail[at].record.Seat != from.seat) {
		at--
	}
	if at < 0 {
		return words.Errorf("There is nothing to undo.")
	}
	undone := r.trail[at:]
	now, kept, ok := undone.withoutFirst()
	if !ok {
		return words.Errorf("Another player's order depends on that one.")
	}
	r.trail, r.moment = slices.Concat(r.trail[:at], kept), now
	saved := r.copied()
	r.publish(from, func(seat engine.Seat, u *Update) {
		if len(undone) == 1 || seat == from.seat {
			u.Undone, u.Events = len(undone.events(seat)), kept.events(seat)
		}
	})
	r.m.autosave(saved)
	return nil
}

func (t trail) events(seat engine.Seat) (events []engine.Event) {
	for _, step := range t {
		events = append(events, step.record.Events(seat)...)
	}
	return events
}

// withoutFirst plays the other steps again, and fails unless each turns out as it did.
func (t trail) withoutFirst() (now moment, kept trail, ok bool) {
	if now = t[0].before.copied(); len(t) == 1 {
		return now, nil, true
	}
	// The first step's empty frame stays, so that the other seats' histories do not change.
	stub := t[0].record
	stub.Seat, stub.Order = engine.Neutral, nil
	stub.Notices = slices.DeleteFunc(slices.Clone(stub.Notices), func(notice engine.Notice) bool { return !isFrame(notice) })
	again := t[1:]
	if len(stub.Notices) > 0 {
		again = append(trail{{record: stub}}, again...)
	}
	for _, step := range again {
		step.before = now.copied()
		if order := step.record.Order; order != nil {
			result, err := now.game.Apply(step.record.Seat, order)
			then := slices.DeleteFunc(slices.Clone(step.record.Notices), isFrame)
			if err != nil || !slices.EqualFunc(result.Notices, then, func(a, b engine.Notice) bool { return reflect.DeepEqual(a, b) }) {
				return now, nil, false
			}
		}
		now.history, kept = now.history.With(step.record), append(kept, step)
	}
	return now, kept, true
}
