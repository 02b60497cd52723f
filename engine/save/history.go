package save

import (
	"encoding/json"
	"slices"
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

// parts returns the history compressed, oldest block first.
func (h History) parts() ([]part, error) {
	var parts []part
	for s := h.last; s != nil; s = s.before {
		if s != h.last && s.count%blockLength != 0 {
			continue
		}
		block, err := s.packBlock()
		if err != nil {
			return nil, err
		}
		parts = append(parts, block)
	}
	slices.Reverse(parts)
	return parts, nil
}

// packBlock compresses the steps from the start of the block up to s.
func (s *step) packBlock() (part, error) {
	if block := s.block.Load(); block != nil {
		return *block, nil
	}
	lines := make([][]byte, (s.count-1)%blockLength+1)
	for i, at := len(lines)-1, s; i >= 0; i, at = i-1, at.before {
		var err error
		if lines[i], err = at.encoded(); err != nil {
			return part{}, err
		}
	}
	block, err := pack(lines...)
	if err == nil && len(lines) == blockLength {
		s.block.Store(&block)
		for i, at := 0, s; i < blockLength; i, at = i+1, at.before {
			at.line.Store(nil)
		}
	}
	return block, err
}

// storedRecord is a Record as a line of a file.
type storedRecord struct {
	Seat    engine.Seat    `json:"seat"`
	Round   int            `json:"round"`
	Hour    int            `json:"hour"`
	Order   *engine.Tagged `json:"order,omitempty"`
	Notices []storedNotice `json:"notices,omitempty"`
}

type storedNotice struct {
	engine.Tagged
	To engine.Audience `json:"to"`
}

func (s *step) encoded() ([]byte, error) {
	if line := s.line.Load(); line != nil {
		return *line, nil
	}
	stored := storedRecord{Seat: s.Seat, Round: s.Round, Hour: s.Hour}
	if s.Order != nil {
		order, err := engine.TagOrder(s.Order)
		if err != nil {
			return nil, err
		}
		stored.Order = &order
	}
	for _, notice := range s.Notices {
		event, err := engine.TagEvent(notice.Event)
		if err != nil {
			return nil, err
		}
		stored.Notices = append(stored.Notices, storedNotice{event, notice.To})
	}
	line, err := json.Marshal(stored)
	if err == nil {
		s.line.Store(&line)
	}
	return line, err
}

func (stored storedRecord) decode(rules engine.RuleSet) (Record, error) {
	record := Record{Seat: stored.Seat, Round: stored.Round, Hour: stored.Hour}
	if stored.Order != nil {
		var err error
		if record.Order, err = rules.DecodeOrder(*stored.Order); err != nil {
			return Record{}, err
		}
	}
	for _, notice := range stored.Notices {
		event, err := rules.DecodeEvent(notice.Tagged)
		if err != nil {
			return Record{}, err
		}
		record.Notices = append(record.Notices, engine.Notice{Event: event, To: notice.To})
	}
	return record, nil
}
