package table

import (
	"sync/atomic"

	"coldfront/engine"
	"coldfront/engine/match"
)

// Frame is a change of the map, and its place among the events.
type Frame struct {
	engine.Frame
	// After is the number of events in the History that came before it.
	After int
	// Serial is never used again. While a frame with it stands, so does all that came before.
	Serial int64
}

var serials atomic.Int64

// Frames lists the changes of the map that the seat has been shown. The caller must not keep it.
func (t *Table) Frames() []Frame { return t.active.frames }

// file adds an update to the history. Frames tell no story, so they are kept
// apart, and the update is returned as if it had none.
func (f *feed) file(update match.Update) match.Update {
	before := len(f.history)
	for range min(update.Undone, before+len(f.frames)) {
		if last := len(f.frames) - 1; last >= 0 && f.frames[last].After == len(f.history) {
			f.frames = f.frames[:last]
		} else {
			f.history = f.history[:len(f.history)-1]
		}
	}
	events := update.Events
	update.Undone, update.Events = before-len(f.history), nil
	for _, event := range events {
		if frame, ok := event.(engine.Frame); ok {
			f.frames = append(f.frames, Frame{frame, len(f.history), serials.Add(1)})
		} else {
			f.history, update.Events = append(f.history, event), append(update.Events, event)
		}
	}
	return update
}
