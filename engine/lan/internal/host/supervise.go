package host

import (
	"slices"
	"time"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/words"
)

const (
	// patience is how long a quick game waits for an absent player before the computer stands in.
	patience = time.Minute
	// From this length of a turn timer or a Live day on, a game is slow: being offline is normal.
	slowFrom = time.Hour
	// At the Live pace, a decision that stops the clock is taken by default after so many days' time.
	stuckDays = 2
	// grace is how long a reply waits for a player whose connection has broken.
	grace = 5 * time.Second
	// linger is how long a finished game waits for its players to see the end.
	linger = 5 * time.Second
)

// watch times one seat.
type watch struct {
	seen time.Time // when its connection ended

	due   bool          // the game cannot go on without it
	turn  int           // that spent belongs to
	spent time.Duration // since it became due
	hour  int           // that stuck belongs to
	stuck time.Duration // since the Live clock last moved while it was due

	asked    bool          // for a reply
	seq      int           // of the seat, when it was asked
	pondered time.Duration // since then

	awaited  time.Duration // in its absence
	missed   bool          // for too long, so the computer stands in
	computer bool          // as the match has it
}

// IsSlow reports whether being offline is normal in a game, so that nobody stands in.
func IsSlow(pace engine.Pace, day, turnTimer time.Duration) bool {
	return turnTimer >= slowFrom || pace == engine.Live && day >= slowFrom
}

func (h *Host) isSlow() bool {
	return IsSlow(h.setup.Pace, h.hosting.Day.Duration(), h.hosting.TurnTimer.Duration())
}

// supervise sees to it that nobody holds the others up, and that a quick game does not run off while everybody is away.
func (h *Host) supervise() {
	g, now := h.game, time.Now()
	var elapsed time.Duration
	if g.running {
		elapsed = now.Sub(g.supervised)
	}
	g.supervised = now
	attended, needed := false, false
	for i, chair := range h.chairs {
		if seat := engine.Seat(i); h.isPerson(seat) {
			h.time(seat, elapsed)
			attended = attended || h.memberAt(seat) != nil
			needed = needed || !h.isOut(seat) && !chair.handed
		}
	}
	if running := !h.hosting.Paused && (attended || !needed || h.isSlow()); running != g.running {
		g.running = running
		g.match.SetPaused(!running)
	}
	if g.status.Round != g.round {
		g.round = g.status.Round
		h.cfg.Log.Info("round", "round", g.round)
	}
	if g.status.Outcome != nil {
		h.conclude()
	}
}

func (h *Host) time(seat engine.Seat, elapsed time.Duration) {
	g, c := h.game, &h.chairs[seat]
	decision, pending := engine.DecisionOf(g.feedOf(seat).pending, seat)
	if h.memberAt(seat) != nil || h.isSlow() {
		c.awaited = 0
	} else if pending {
		c.awaited += elapsed
	}
	c.missed = c.awaited >= patience
	if computer := c.handed || c.missed; computer != c.computer {
		c.computer = computer
		h.standIn(seat, computer)
	}

	needed, turn := pending && !decision.Optional && !c.computer, g.status.Seats[seat].Turns
	h.timeReply(seat, needed && decision.Reply, elapsed)
	due := needed && !decision.Reply
	if c.due {
		c.spent, c.stuck = c.spent+elapsed, c.stuck+elapsed
	}
	// A turn's timer stands still while the turn waits for a reply.
	if !due && !g.replying || turn != c.turn {
		c.spent, c.stuck = 0, 0
	}
	if g.status.Hour != c.hour || h.setup.Pace != engine.Live {
		c.stuck = 0
	}
	c.due, c.turn, c.hour = due, turn, g.status.Hour
	timer := h.hosting.TurnTimer.Duration()
	if due && (timer > 0 && c.spent >= timer || timer == 0 && c.stuck >= stuckDays*h.hosting.Day.Duration()) {
		h.sayTimeIsUp(seat, words.T("Your time has run out, and your turn has ended."))
		c.spent, c.stuck = 0, 0
		_ = g.match.Expire(seat, turn) // it fails only once the match has stopped
	}
}

// timeReply gives each reply its own time, and then its default.
func (h *Host) timeReply(seat engine.Seat, asked bool, elapsed time.Duration) {
	c, seq := &h.chairs[seat], h.game.feedOf(seat).seq
	if c.pondered += elapsed; !asked || !c.asked || seq != c.seq {
		c.pondered = 0
	}
	c.asked, c.seq = asked, seq
	// One who has yet to come back to a resumed game gets the full time.
	gone := h.memberAt(seat) == nil && !c.seen.IsZero() && time.Since(c.seen) >= grace && !h.isSlow()
	if asked && h.game.running && (gone || c.pondered >= h.hosting.ReplyTimer.Duration()) {
		h.sayTimeIsUp(seat, words.T("Your time to answer has run out, so the usual choice was made."))
		c.asked = false
		_ = h.game.match.ExpireReply(seat, seq) // it fails only once the match has stopped
	}
}

func (h *Host) sayTimeIsUp(seat engine.Seat, text words.Text) {
	h.cfg.Log.Info("out of time", "name", h.setup.Players[seat].Name, "seat", seat)
	if m := h.memberAt(seat); m != nil {
		m.conn.Send(wire.Line(wire.Message{Warning: wire.Because(wire.Timeout, text)}))
	}
}

func (h *Host) standIn(seat engine.Seat, computer bool) {
	level := engine.Human
	if computer {
		level = engine.Passive
		for _, offered := range h.cfg.Rules.Info().Levels {
			if level != engine.Normal {
				level = offered
			}
		}
	}
	h.cfg.Log.Info("seat changes hands", "name", h.setup.Players[seat].Name, "seat", seat, "to", level)
	if err := h.game.match.StandIn(seat, level); err != nil {
		h.cfg.Log.Warn("the seat stays as it was", "seat", seat, "error", err)
	}
}

func (h *Host) conclude() {
	g := h.game
	if g.ended.IsZero() {
		g.ended = time.Now()
		outcome := g.status.Outcome
		h.cfg.Log.Info("game over", "ending", outcome.Ending, "winners", outcome.Winners, "reason", outcome.Reason.String(), "round", g.status.Round)
	}
	awaited := slices.ContainsFunc(h.chairs, func(c chair) bool { return c.key != "" && !c.left })
	if !awaited || time.Since(g.ended) >= linger {
		h.finish()
	}
}

// clockKey holds all that makes guests set their turn timers anew.
type clockKey struct {
	timer, replyTimer wire.Millis
	running           bool
	turns             [engine.MaxSeats]int // one more than the turn of each seat that is due
	replies           [engine.MaxSeats]int // one more than the seq of each that is asked
}

func (h *Host) showClock() {
	key := clockKey{timer: h.hosting.TurnTimer}
	for seat, chair := range h.chairs {
		if chair.asked {
			key.replies[seat], key.replyTimer = chair.seq+1, h.hosting.ReplyTimer
		} else if chair.due && key.timer != 0 {
			key.turns[seat] = chair.turn + 1
		}
	}
	key.running = h.game.running && key != clockKey{}
	if key != h.game.clock {
		h.game.clock = key
		h.broadcast(h.clockLine())
	}
}

func (h *Host) clockLine() []byte {
	clock := wire.Clock{Left: make([]wire.Millis, len(h.chairs)), Running: h.game.running}
	for seat, chair := range h.chairs {
		if timer := h.hosting.TurnTimer; chair.asked {
			clock.Left[seat] = max(h.hosting.ReplyTimer-wire.InMillis(chair.pondered), 1)
		} else if chair.due && timer != 0 {
			clock.Left[seat] = max(timer-wire.InMillis(chair.spent), 1)
		}
	}
	return wire.Line(wire.Message{Clock: &clock})
}

func (h *Host) handOver(c wire.HandOver) error {
	switch {
	case h.checkDraft() == nil:
		return errNotStarted
	case !h.isPerson(c.Seat):
		return words.Errorf("That is not a person's seat.")
	}
	chair := &h.chairs[c.Seat]
	chair.handed, chair.missed, chair.awaited = c.Computer, false, 0
	return nil
}
