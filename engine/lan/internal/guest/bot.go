package guest

import (
	"bytes"
	"math/rand/v2"
	"slices"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/words"
)

// longestTurn is how many orders a bot gives in a turn before defaults end it.
const longestTurn = 3000

// bot plays the guest's seat.
type bot struct {
	g        *Guest
	computer engine.Computer

	asked    []byte // the view that the last order was for
	waiting  bool   // for its answer
	refusals int    // of orders for that view
	turn     int
	orders   int // in that turn
}

// playAsBot returns when the game is over, or the bot cannot go on.
func (g *Guest) playAsBot() error {
	b := &bot{g: g}
	for {
		select {
		case <-g.ctx.Done():
			return g.ctx.Err()
		case <-g.stirred:
		}
		if err := b.act(); err != nil {
			return err
		}
	}
}

func (b *bot) act() (err error) {
	for _, u := range b.g.Poll() {
		if b.waiting = b.waiting && !u.Answer; u.Refusal != nil {
			b.refusals++
		} else if u.Answer {
			b.refusals = 0
		}
	}
	s := b.g.State()
	seat := s.Room.You.Seat
	switch {
	case s.Outcome != nil:
		return &words.Error{Text: s.Outcome.Reason}
	case s.Phase != Lobby && s.Phase != Playing:
		return nil
	case seat == engine.Neutral && !b.g.cfg.Watch:
		return words.Errorf("The game has no seat free.")
	case seat == engine.Neutral:
		return nil
	case b.computer == nil:
		if b.computer, err = s.Rules.Computer(b.g.cfg.Bot, rand.Uint64()); err != nil {
			return err
		}
	}
	if !s.Room.Started {
		if !s.Room.Seats[seat].Ready {
			b.g.Ask(wire.Request{Ready: new(true)})
		}
		return nil
	}
	due := slices.ContainsFunc(s.Pending, func(d wire.Decision) bool { return d.Seat == seat })
	if s.Room.Seats[seat].StandIn || s.Room.Paused {
		b.refusals = 0 // they were for that alone
		return nil
	}
	if !due || b.waiting {
		return nil
	}
	return b.decide(s)
}

// decide gives the computer's order, then the default if that is refused, and then waits for the game to move on.
func (b *bot) decide(s State) error {
	if !bytes.Equal(s.View, b.asked) {
		b.asked, b.refusals = s.View, 0
	}
	view, err := s.Rules.DecodeView(s.View)
	if err != nil {
		return err
	}
	decision, due := engine.DecisionOf(view.Pending(), view.Seat())
	if !due || b.refusals > 1 {
		return nil
	}
	if turn := view.Status().Seats[view.Seat()].Turns; turn != b.turn {
		b.turn, b.orders = turn, 0
	}
	order := decision.Default
	if b.orders++; b.refusals == 0 && b.orders <= longestTurn {
		order = b.computer.Decide(view)
	}
	b.waiting = true
	b.g.Submit(s.Seq, order)
	return nil
}
