package save

import (
	"encoding/json"
	"slices"

	"coldfront/engine"
)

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
