package host

import (
	"slices"
	"time"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
)

const (
	// patience is how long a quick game waits for an absent player before the computer stands in.
	patience = time.Minute
	// From this length of a turn timer or a Live day on, a game is slow: being offline is normal.
	slowFrom = time.Hour
	// At the Live pace, a decision that stops the clock is taken by default after so many days' time.
	stuckDays = 2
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

	awaited  time.Duration // in its absence
	missed   bool          // for too long, so the computer stands in
	computer bool          // as the match has it
}

func (h *Host) isSlow() bool {
	return h.hosting.TurnTimer.Duration() >= slowFrom || h.setup.Pace == engine.Live && h.hosting.Day.Duration() >= slowFrom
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
	decision, pending := engine.DecisionOf(g.pending, seat)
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

	due, turn := pending && !decision.Optional && !c.computer, g.status.Seats[seat].Turns
	c.spent, c.stuck = c.spent+elapsed, c.stuck+elapsed
	if !due || !c.due || turn != c.turn {
		c.spent, c.stuck = 0, 0
	}
	if g.status.Hour != c.hour || h.setup.Pace != engine.Live {
		c.stuck = 0
	}
	c.due, c.turn, c.hour = due, turn, g.status.Hour
	timer := h.hosting.TurnTimer.Duration()
	if timer > 0 && c.spent >= timer || timer == 0 && c.stuck >= stuckDays*h.hosting.Day.Duration() {
		h.cfg.Log.Info("out of time", "name", h.setup.Players[seat].Name, "seat", seat)
		c.spent, c.stuck = 0, 0
		_ = g.match.Expire(seat, turn) // it fails only once the match has stopped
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
	timer   wire.Millis
	running bool
	turns   [engine.MaxSeats]int // one more than the turn of each seat that is due
}

func (h *Host) showClock() {
	var key clockKey
	if timer := h.hosting.TurnTimer; timer != 0 {
		key = clockKey{timer: timer, running: h.game.running}
		for seat, chair := range h.chairs {
			if chair.due {
				key.turns[seat] = chair.turn + 1
			}
		}
	}
	if key != h.game.clock {
		h.game.clock = key
		h.broadcast(h.clockLine())
	}
}

func (h *Host) clockLine() []byte {
	clock := wire.Clock{Left: make([]wire.Millis, len(h.chairs)), Running: h.game.running}
	for seat, chair := range h.chairs {
		if timer := h.hosting.TurnTimer; chair.due && timer != 0 {
			clock.Left[seat] = max(timer-wire.InMillis(chair.spent), 1)
		}
	}
	return wire.Line(wire.Message{Clock: &clock})
}
