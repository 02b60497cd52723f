package guest

import (
	"bytes"
	"encoding/json"
	"errors"

	"coldfront/engine"
	"coldfront/engine/lan/internal/patch"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/match"
	"coldfront/engine/save"
)

// A history from a host has at most so many events and bytes, as a save has.
const mostEvents, mostBytes = 1_000_000, 256 << 20

var errMisfit = errors.New("a message does not fit the game so far")

// past is the history that a guest has.
type past struct {
	crcs    []uint32     // of the history up to and including each event
	sizes   []int        // likewise
	records save.History // one for each event, if rescue saves are kept

	coming      []engine.Tagged // before a sync
	comingBytes int
}

func last[T any](values []T) (value T) {
	if len(values) > 0 {
		value = values[len(values)-1]
	}
	return value
}

func (p *past) have() wire.Have { return wire.Have{Events: len(p.crcs), CRC: last(p.crcs)} }

func (p *past) expect(events []engine.Tagged) error {
	if len(p.coming) == 0 {
		p.comingBytes = 0
	}
	for _, event := range events {
		p.comingBytes += len(event.Kind) + len(event.Data)
	}
	if p.coming = append(p.coming, events...); len(p.coming) > mostEvents || p.comingBytes > mostBytes {
		return errMisfit
	}
	return nil
}

// sync turns a whole view, and the history before it, into a step from what the screen has.
func (g *Guest) sync(sync wire.Sync) error {
	p := &g.past
	var view bytes.Buffer
	if sync.From < 0 || sync.From > len(p.crcs) || json.Compact(&view, sync.View) != nil {
		return errMisfit
	}
	kept, events := sync.From, p.coming
	for len(events) > 0 && kept < len(p.crcs) && wire.Chain(last(p.crcs[:kept]), events[0]) == p.crcs[kept] {
		kept, events = kept+1, events[1:]
	}
	p.coming = nil
	return g.advance(wire.Step{Standing: sync.Standing, Undone: len(p.crcs) - kept, Events: events}, view.Bytes(), true)
}

func (g *Guest) step(step wire.Step) error {
	view := g.State().View
	if view == nil {
		return errMisfit
	}
	view, err := patch.Apply(view, step.Patch)
	if err != nil {
		return err
	}
	return g.advance(step, view, false)
}

func (g *Guest) advance(step wire.Step, view []byte, syncing bool) error {
	before := g.State()
	if step.Undone < 0 || step.Undone > len(g.past.crcs) || len(view) > wire.LongestMessage || !before.Room.Started {
		return errMisfit
	}
	update := match.Update{Seq: step.Seq, CanUndo: step.CanUndo, Undone: step.Undone}
	// A bot needs no history, and a view only when it is to act.
	if g.cfg.Bot == "" {
		if err := decode(&update, before, view, step.Events); err != nil {
			return err
		}
	}
	if err := g.record(step, before); err != nil {
		return err
	}
	if step.Outcome != nil {
		step.Outcome.Reason = wire.Tame(step.Outcome.Reason)
	}
	g.update(func(s *State) {
		s.View, s.Standing = view, step.Standing
		g.deliver(update, step.Answer, syncing)
	})
	switch {
	case step.Outcome != nil:
		g.keeper.forget()
	case syncing || step.Round != before.Round:
		g.keepRescue()
	}
	return nil
}

func decode(update *match.Update, state State, view []byte, events []engine.Tagged) (err error) {
	if update.View, err = state.Rules.DecodeView(view); err != nil {
		return err
	}
	if len(update.View.Status().Seats) != len(state.Room.Seats) {
		return errMisfit
	}
	for _, tagged := range events {
		event, err := state.Rules.DecodeEvent(tagged)
		if err != nil {
			return err
		}
		update.Events = append(update.Events, event)
	}
	return nil
}

func (g *Guest) record(step wire.Step, state State) error {
	p := &g.past
	kept := len(p.crcs) - step.Undone
	p.crcs, p.sizes, p.records = p.crcs[:kept], p.sizes[:kept], p.records.First(kept)
	rules, rescues := g.rescuer(state)
	for _, event := range step.Events {
		p.crcs, p.sizes = append(p.crcs, wire.Chain(last(p.crcs), event)), append(p.sizes, last(p.sizes)+len(event.Kind)+len(event.Data))
		if !rescues {
			continue
		}
		notice := engine.Notice{Event: encodedEvent(event), To: engine.Everyone}
		if rules.Private(event.Kind) {
			notice.To = engine.Only(state.Room.You.Seat)
		}
		p.records = p.records.With(save.Record{Seat: engine.Neutral, Round: step.Round, Notices: []engine.Notice{notice}})
	}
	if len(p.crcs) > mostEvents || last(p.sizes) > mostBytes {
		return errMisfit
	}
	return nil
}

// encodedEvent goes into a save as it came from the host.
type encodedEvent engine.Tagged

func (e encodedEvent) EventKind() string            { return e.Kind }
func (e encodedEvent) MarshalJSON() ([]byte, error) { return e.Data.MarshalJSON() }
