package match

import (
	"errors"
	"sync"

	"coldfront/engine"
	"coldfront/engine/words"
)

// Link is one seat's connection to a match. None of its methods blocks.
type Link interface {
	// Submit gives an order. seq is the Seq of the latest Update.
	Submit(seq int, order engine.Order)
	// Undo takes back the seat's last order.
	Undo(seq int)
	// Poll returns the updates since the last call, oldest first.
	Poll() []Update
}

// Update is one step of a game as a seat sees it. A refusal or a warning comes
// as an Update with no events and the same View as before.
type Update struct {
	View   engine.View    // after the step
	Events []engine.Event // those that the seat may know
	// Seq is what the seat's next Submit or Undo must carry. It rises with each
	// one that is carried out, so a resend or a double click applies once.
	Seq int
	// Answer marks the one reply to each of this link's Submits and Undos.
	Answer  bool
	Refusal error
	CanUndo bool
	// Undone is how many events to drop from the end of the history, before adding Events.
	Undone int
	// Warning is a trouble such as a failed autosave. Play goes on, unless it is ErrCrashed.
	Warning error
}

// The refusals that a screen may want to tell from the others.
var (
	ErrStale   = words.Errorf("The game has moved on since that order was given.")
	ErrClosed  = words.Errorf("The game has been closed.")
	ErrCrashed = words.Errorf("The game has stopped because of an internal error.")
)

// longestQueue bounds the views held for a link that doesn't poll. Beyond it,
// steps are merged into one Update, which loses no event.
const longestQueue = 2048

type link struct {
	m    *Match
	seat engine.Seat

	mu        sync.Mutex
	queue     []Update
	last      Update // the View, Seq and CanUndo that were queued last
	round     int    // of that View
	attention attention
}

// Join connects a seat; Neutral watches. The link's first Poll begins with the
// current view and all of the history that the seat may know.
func (m *Match) Join(seat engine.Seat) Link {
	if !m.seated(seat) {
		seat = engine.Neutral
	}
	l := &link{m: m, seat: seat}
	if err := m.admit(l); err != nil {
		l.tell(Update{Warning: ErrCrashed})
		select {
		case m.faults <- err:
		default:
		}
	}
	return l
}

func (m *Match) admit(l *link) (err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	defer catch(&err)
	first, round := m.standing(l.seat), m.latest.game.Status().Round
	first.View, first.Events = m.latest.game.View(l.seat), m.latest.history.Events(l.seat)
	first.Warning = m.trouble
	l.step(first, round)
	l.attention = attend(round, waitForFirstPoll)
	m.links = append(m.links, l)
	m.nudge()
	return nil
}

// standing starts an Update for a seat. The caller holds mu.
func (m *Match) standing(seat engine.Seat) Update {
	if seat == engine.Neutral {
		return Update{}
	}
	return Update{Seq: m.seqs[seat], CanUndo: m.undoers.Has(seat)}
}

// warn tells every link of a trouble. With nil, the last one is over.
func (m *Match) warn(warning error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !errors.Is(m.trouble, ErrCrashed) {
		m.trouble = warning
	}
	if warning == nil {
		return
	}
	for _, l := range m.links {
		l.tell(Update{Warning: warning})
	}
}

func (l *link) Submit(seq int, order engine.Order) { l.send(request{from: l, seq: seq, order: order}) }

func (l *link) Undo(seq int) { l.send(request{from: l, seq: seq, undo: true}) }

func (l *link) send(r request) {
	if err := l.m.inbox.put(r); err != nil {
		l.refuse(err)
	}
	l.m.nudge()
}

func (l *link) Poll() []Update {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.round > l.attention.round {
		l.m.nudge()
	}
	updates := l.queue
	l.queue, l.attention = nil, attend(l.round, waitForNextPoll)
	return updates
}

func (l *link) refuse(reason error) { l.tell(Update{Answer: true, Refusal: reason}) }

// tell queues an Update in which the game stands still.
func (l *link) tell(u Update) {
	defer signal(l.m.cfg.Wake)
	l.mu.Lock()
	defer l.mu.Unlock()
	u.View, u.Seq, u.CanUndo = l.last.View, l.last.Seq, l.last.CanUndo
	l.queue = append(l.queue, u)
}

// step queues an Update in which the game moves on.
func (l *link) step(u Update, round int) {
	defer signal(l.m.cfg.Wake)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.last, l.round = Update{View: u.View, Seq: u.Seq, CanUndo: u.CanUndo}, round
	l.queue = Enqueue(l.queue, u, longestQueue)
}

// Enqueue adds an update to those that wait for a Poll. Beyond the longest
// queue it is merged into the last one, unless that is an answer or a warning.
func Enqueue(queue []Update, u Update, longest int) []Update {
	if end := len(queue) - 1; end+1 >= longest && !queue[end].Answer && queue[end].Warning == nil {
		queue[end] = merge(queue[end], u)
		return queue
	}
	return append(queue, u)
}

// merge returns one Update that has the effect of both. It reuses the first one's events.
func merge(first, second Update) Update {
	kept := max(len(first.Events)-second.Undone, 0)
	second.Undone += first.Undone - (len(first.Events) - kept)
	second.Events = append(first.Events[:kept], second.Events...)
	return second
}
