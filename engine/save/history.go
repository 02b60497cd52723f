package save

import (
	"sync/atomic"

	"coldfront/engine"
)

// Record is one step of a game: an order, the start or a tick of the clock.
type Record struct {
	Seat        engine.Seat  // Neutral unless it is an order
	Round, Hour int          // as the step began
	Order       engine.Order // nil unless it is an order
	Notices     []engine.Notice
}

// Events returns those of the record's events that a seat may know.
func (r Record) Events(seat engine.Seat) []engine.Event {
	var events []engine.Event
	for _, notice := range r.Notices {
		if notice.To.Has(seat) {
			events = append(events, notice.Event)
		}
	}
	return events
}

// History is a list of records. It is never changed in place: With returns a
// longer one that shares the older records, and the work of encoding them.
// The zero History is empty.
type History struct{ last *step }

// blockLength is how many records are compressed together, once and for all.
const blockLength = 256

type step struct {
	Record
	before *step
	count  int // of the steps up to and including this one

	line  atomic.Pointer[[]byte] // its encoding, until its block is full
	block atomic.Pointer[part]   // set in the last step of a full block
}

// Len is the number of records.
func (h History) Len() int {
	if h.last == nil {
		return 0
	}
	return h.last.count
}

// With returns the history with one more record.
func (h History) With(record Record) History {
	return History{&step{Record: record, before: h.last, count: h.Len() + 1}}
}

// First returns the history of the first n records.
func (h History) First(n int) History {
	for h.Len() > max(n, 0) {
		h.last = h.last.before
	}
	return h
}

// shared counts the records that two histories have from a common ancestor.
func (h History) shared(other History) int {
	h, other = h.First(other.Len()), other.First(h.Len())
	for h.last != other.last {
		h.last, other.last = h.last.before, other.last.before
	}
	return h.Len()
}

// Records lists the records, oldest first.
func (h History) Records() []Record {
	records := make([]Record, h.Len())
	for s := h.last; s != nil; s = s.before {
		records[s.count-1] = s.Record
	}
	return records
}

// Events lists all that a seat may know of the game so far, oldest first.
func (h History) Events(seat engine.Seat) []engine.Event {
	var events []engine.Event
	for _, record := range h.Records() {
		events = append(events, record.Events(seat)...)
	}
	return events
}
