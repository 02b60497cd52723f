package guest

import (
	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/match"
	"coldfront/engine/words"
)

// longestQueue bounds the views held for a screen that doesn't poll.
const longestQueue = 512

// link is the guest's end of a match.Link. All that touches it holds the Guest's mu.
type link struct {
	queue  []match.Update
	last   match.Update // the View, Seq and CanUndo that were queued last
	polled bool
	// waiting holds the orders without an answer. Only the first is ever on its
	// way, so that after a break the seat's Seq tells what became of it.
	waiting []order
}

type order struct {
	seq  int
	line []byte
	sent bool
	err  error // why it cannot be sent
}

// Submit implements match.Link.
func (g *Guest) Submit(seq int, given engine.Order) {
	o := order{seq: seq, err: words.Errorf("That is not an order.")}
	if given != nil {
		if tagged, err := engine.TagOrder(given); err == nil {
			if o.line = wire.Line(wire.Request{Order: &wire.Order{Seq: seq, Tagged: tagged}}); len(o.line) < wire.LongestRequest {
				o.err = nil
			}
		}
	}
	g.give(o)
}

// Undo implements match.Link.
func (g *Guest) Undo(seq int) {
	g.give(order{seq: seq, line: wire.Line(wire.Request{Undo: &wire.Undo{Seq: seq}})})
}

// Poll implements match.Link.
func (g *Guest) Poll() []match.Update {
	g.mu.Lock()
	defer g.mu.Unlock()
	updates := g.link.queue
	g.link.queue, g.link.polled = nil, g.link.polled || len(updates) > 0
	return updates
}

func (g *Guest) give(o order) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.link.waiting = append(g.link.waiting, o); g.state.Phase == Ended {
		g.answer(match.ErrClosed)
	} else if len(g.link.waiting) == 1 {
		g.sendFirst()
	}
}

func (g *Guest) sendFirst() {
	if len(g.link.waiting) == 0 || !g.synced || g.state.Phase == Ended {
		return
	}
	switch first := &g.link.waiting[0]; {
	case first.err != nil:
		g.answer(first.err)
	case first.seq != g.state.Seq:
		g.answer(match.ErrStale)
	default:
		first.sent = true
		g.conn.Send(first.line)
	}
}

// answer refuses the first waiting order.
func (g *Guest) answer(refusal error) {
	if l := &g.link; len(l.waiting) > 0 {
		l.waiting = l.waiting[1:]
		g.tell(match.Update{Answer: true, Refusal: refusal})
		g.sendFirst()
	}
}

func (g *Guest) warn(warning error) {
	g.update(func(s *State) {
		if s.View != nil {
			g.tell(match.Update{Warning: warning})
		}
	})
}

// tell queues an Update in which the game stands still.
func (g *Guest) tell(u match.Update) {
	l := &g.link
	u.View, u.Seq, u.CanUndo = l.last.View, l.last.Seq, l.last.CanUndo
	if u.Answer || len(l.queue) < longestQueue {
		l.queue = append(l.queue, u)
	}
	wire.Signal(g.stirred)
}

// deliver queues an Update in which the game moves on.
func (g *Guest) deliver(u match.Update, answers, syncing bool) {
	l := &g.link
	inFlight := len(l.waiting) > 0 && l.waiting[0].sent
	// A spectator who sits down is synced over the same connection, where nothing was lost.
	resuming := syncing && !g.synced
	if resuming {
		g.synced, g.state.Phase, g.state.Reason = true, Playing, words.Text{}
		answers = inFlight && u.Seq == l.waiting[0].seq+1
	}
	if u.Answer = answers && inFlight; u.Answer {
		l.waiting = l.waiting[1:]
	}
	l.last = match.Update{View: u.View, Seq: u.Seq, CanUndo: u.CanUndo}
	longest := longestQueue
	if !l.polled {
		longest = 1
	}
	if l.queue = match.Enqueue(l.queue, u, longest); u.Answer || resuming {
		g.sendFirst()
	}
}
