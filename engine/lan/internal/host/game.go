package host

import (
	"encoding/json"
	"slices"
	"time"

	"coldfront/engine"
	"coldfront/engine/lan/internal/patch"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/match"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

// eventsInLine keeps the lines of a history short.
const eventsInLine = 200

// game is the match, and what the hub has taken from it.
type game struct {
	match    *match.Match
	feeds    []*feed // the spectators', and then one for each person's seat
	status   engine.Status
	replying bool // the game waits for some seat's reply

	asker   *member // whose order waits for its answer
	refusal error   // of the last order

	unsaved    []byte // the warning, while saving fails
	supervised time.Time
	running    bool // the clock, the timers and the computers
	round      int  // that was logged last
	ended      time.Time
	clock      clockKey // as last sent
}

// feed follows one seat, whether or not anybody is connected to it.
type feed struct {
	seat   engine.Seat
	link   match.Link
	unsent []match.Update
	last   match.Update // that was sent
	view   []byte       // of last; nil if nobody has needed it
	events []engine.Event

	// These are of the newest update, sent or not.
	seq     int
	pending []engine.Decision
}

func (h *Host) start() error {
	cfg := match.Config{Day: h.hosting.Day.Duration(), Wake: h.wake, Paused: true, Crashed: h.crashed}
	g := &game{supervised: time.Now()}
	var err error
	if h.cfg.Saved != nil {
		g.match, err = match.Resume(h.cfg.Saved, cfg)
	} else {
		g.match, err = match.Start(h.cfg.Rules, h.setup, cfg)
	}
	if err != nil {
		return err
	}
	for seat := engine.Neutral; int(seat) < len(h.chairs); seat++ {
		if seat == engine.Neutral || h.isPerson(seat) {
			g.feeds = append(g.feeds, &feed{seat: seat, link: g.match.Join(seat)})
		}
	}
	h.game = g
	if g.poll(); slices.ContainsFunc(g.feeds, func(f *feed) bool { return len(f.unsent) == 0 }) {
		err = match.ErrCrashed
	} else {
		err = h.commit(h.currentHosting())
	}
	if err != nil {
		h.game = nil
		_ = g.match.Close() // it has no autosave to fail
		return err
	}
	h.playing.Store(g.match)
	h.cfg.Log.Info("playing", "players", h.setup.Names(), "pace", h.setup.Pace, "round", g.status.Round)
	return nil
}

func (h *Host) crashed(cause error, stack []byte, _ *save.Game) {
	h.cfg.Log.Error("internal error", "error", cause, "stack", string(stack))
	h.crash.Store(new(words.Errorf("The game has stopped because of an internal error: {0}", words.Of(cause))))
	h.finish()
}

// poll takes in what the match has to tell, and reports whether the game has moved on.
func (g *game) poll() (moved bool) {
	for _, f := range g.feeds {
		for _, u := range f.link.Poll() {
			if u.Refusal != nil {
				g.asker, g.refusal = nil, u.Refusal
			} else if u.View != nil {
				moved, f.unsent = true, append(f.unsent, u)
			}
		}
		if last := len(f.unsent) - 1; last >= 0 {
			f.seq, f.pending = f.unsent[last].Seq, f.unsent[last].View.Pending()
		}
	}
	if public := g.feeds[0].unsent; len(public) > 0 {
		g.status = public[len(public)-1].View.Status()
		g.replying = slices.ContainsFunc(g.feeds[0].pending, func(d engine.Decision) bool { return d.Reply })
	}
	return moved
}

func (g *game) feedOf(seat engine.Seat) *feed {
	return g.feeds[slices.IndexFunc(g.feeds, func(f *feed) bool { return f.seat == seat })]
}

// play returns once an order is answered, so no order is ever in doubt while
// its seat's next connection is being told where it stands.
func (h *Host) play(m *member, request wire.Request) error {
	g := h.game
	if g == nil {
		return errNotStarted
	}
	if h.hosting.Paused {
		return words.Errorf("The host has paused the game.")
	}
	if link := g.feedOf(m.seat).link; request.Order == nil {
		link.Undo(request.Undo.Seq)
	} else if order, err := h.cfg.Rules.DecodeOrder(request.Order.Tagged); err == nil {
		link.Submit(request.Order.Seq, order)
	} else {
		return words.Errorf("That order cannot be read: {0}", words.Raw(wire.Plain(err.Error(), wire.LongestChat)))
	}
	for g.asker, g.refusal = m, nil; g.asker != nil; h.settle() {
		<-h.wake
	}
	return g.refusal
}

// showGame sends each member its seat's steps, or all that it lacks if it has just come.
func (h *Host) showGame() {
	for _, f := range h.game.feeds {
		var following []*member
		for _, m := range h.members {
			if m.seat == f.seat && m.synced {
				following = append(following, m)
			}
		}
		for _, u := range f.unsent {
			if u.Answer {
				h.game.asker = nil
			}
			f.advance(u, following)
		}
		f.unsent = nil
	}
	for _, m := range h.members {
		if !m.synced {
			h.sync(m)
		}
	}
}

// advance moves the feed on, and tells those who follow it.
func (f *feed) advance(u match.Update, following []*member) {
	before := f.view
	f.events = append(f.events[:len(f.events)-u.Undone], u.Events...)
	f.last, f.view = match.Update{View: u.View, Seq: u.Seq, CanUndo: u.CanUndo}, nil
	if u.Warning != nil {
		f.view = before
	}
	lines := map[bool][]byte{} // without splices, and with them
	for _, m := range following {
		if lines[m.splices] == nil {
			lines[m.splices] = f.line(u, before, m.splices)
		}
		m.conn.Send(lines[m.splices])
	}
}

func (f *feed) line(u match.Update, before []byte, splices bool) []byte {
	if u.Warning != nil {
		return wire.Line(wire.Message{Warning: wire.ReasonOf(u.Warning)})
	}
	step := wire.Step{Standing: f.standing(), Answer: u.Answer, Undone: u.Undone, Patch: patch.Diff(before, f.encodedView(), splices)}
	for _, event := range u.Events {
		step.Events = append(step.Events, must(engine.TagEvent(event)))
	}
	return wire.Line(wire.Message{Step: &step})
}

func (f *feed) encodedView() []byte {
	if f.view == nil {
		f.view = must(json.Marshal(f.last.View))
	}
	return f.view
}

func (f *feed) standing() wire.Standing {
	status := f.last.View.Status()
	standing := wire.Standing{Seq: f.last.Seq, CanUndo: f.last.CanUndo, Round: status.Round, Outcome: status.Outcome}
	for _, decision := range f.last.View.Pending() {
		told := wire.Decision{Seat: decision.Seat, Optional: decision.Optional, Reply: decision.Reply}
		// A default may give a seat's standing orders away.
		if decision.Seat == f.seat {
			told.Default = new(must(engine.TagOrder(decision.Default)))
		}
		standing.Pending = append(standing.Pending, told)
	}
	return standing
}

func (h *Host) sync(m *member) {
	f := h.game.feedOf(m.seat)
	events, have, sync := slices.Clone(f.events), m.have, wire.Sync{Standing: f.standing(), View: f.encodedView()}
	// A long history is encoded on the connection's own goroutine, where it holds nobody up.
	m.conn.Stream(func(write func([]byte) error) error {
		if holds(events, have) {
			sync.From = have.Events
		}
		for chunk := range slices.Chunk(events[sync.From:], eventsInLine) {
			history := make([]engine.Tagged, len(chunk))
			for i, event := range chunk {
				history[i] = must(engine.TagEvent(event))
			}
			if err := write(wire.Line(wire.Message{History: history})); err != nil {
				return err
			}
		}
		return write(wire.Line(wire.Message{Sync: &sync}))
	})
	m.synced = true
	if h.game.clock != (clockKey{}) {
		m.conn.Send(h.clockLine())
	}
	if h.game.unsaved != nil {
		m.conn.Send(h.game.unsaved)
	}
}

// holds reports whether a history begins with what a guest has.
func holds(events []engine.Event, have wire.Have) bool {
	if have.Events < 0 || have.Events > len(events) {
		return false
	}
	var crc uint32
	for _, event := range events[:have.Events] {
		crc = wire.Chain(crc, must(engine.TagEvent(event)))
	}
	return crc == have.CRC
}

// must is for encoding what the rules have made, which fails only if they are at fault.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
