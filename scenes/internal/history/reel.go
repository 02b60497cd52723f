package history

import (
	"slices"
	"sort"

	"coldfront/engine"
	"coldfront/engine/board"
)

// reel is a place in a chronicle, and the events that a filter leaves of it.
type reel struct {
	*chronicle
	filter filter
	rows   []int // the events that pass
	at     int   // the event that is shown
	// version changes with the rows.
	version uint64
}

// follow keeps the reel at the newest event, if that is where it was. It returns how many events are as they were.
func (r *reel) follow() int {
	atEnd := r.at >= len(r.entries)-1
	kept, changed := r.chronicle.follow()
	if !changed {
		return kept
	}
	r.list(kept)
	if r.at = r.within(r.at); atEnd {
		r.at = r.within(len(r.entries))
	}
	return kept
}

// list works the rows out anew from an event on.
func (r *reel) list(from int) {
	r.version++
	r.rows = r.rows[:sort.SearchInts(r.rows, from)]
	for index := from; index < len(r.entries); index++ {
		if r.filter.passes(r.entries[index]) {
			r.rows = append(r.rows, index)
		}
	}
}

// sift changes the filter, and goes to the nearest event that passes it.
func (r *reel) sift(f filter) {
	if f == r.filter {
		return
	}
	r.filter = f
	if r.list(0); len(r.rows) > 0 {
		r.at = r.rows[r.row()]
	}
}

// row is the last at or before the shown event, or else the first.
func (r *reel) row() int { return max(0, sort.SearchInts(r.rows, r.at+1)-1) }

func (r *reel) listed() bool {
	_, found := slices.BinarySearch(r.rows, r.at)
	return found
}

func (r *reel) entry() entry {
	if len(r.entries) == 0 {
		return entry{actor: engine.Neutral, subject: engine.Neutral, from: board.None, to: board.None}
	}
	return r.entries[r.at]
}

func (r *reel) atStart() bool { return len(r.rows) == 0 || r.at <= r.rows[0] }

func (r *reel) atEnd() bool { return len(r.rows) == 0 || r.at >= r.rows[len(r.rows)-1] }

// move goes on by so many rows, or back.
func (r *reel) move(rows int) {
	switch {
	case rows > 0 && !r.atEnd():
		r.at = r.rows[min(len(r.rows)-1, sort.SearchInts(r.rows, r.at+1)+rows-1)]
	case rows < 0 && !r.atStart():
		r.at = r.rows[max(0, sort.SearchInts(r.rows, r.at)+rows)]
	}
}

// nextDay goes to the first row of a later day, or else to the last row.
func (r *reel) nextDay() {
	if _, end := r.span(r.dayOf(r.at)); !r.atEnd() {
		r.at = r.rows[min(len(r.rows)-1, sort.SearchInts(r.rows, end))]
	}
}

// dayBefore goes back to the nearest row that is the first of its day.
func (r *reel) dayBefore() {
	if r.atStart() {
		return
	}
	r.move(-1)
	first, _ := r.span(r.dayOf(r.at))
	r.at = r.rows[sort.SearchInts(r.rows, first)]
}
