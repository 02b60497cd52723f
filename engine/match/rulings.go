package match

import (
	"fmt"

	"coldfront/engine"
	"coldfront/engine/words"
)

// StandIn gives a person's seat to a computer of that level, or back with
// Human. The Setup, and so a save, still has it as the person's.
func (m *Match) StandIn(seat engine.Seat, level engine.Level) (err error) {
	if !m.seated(seat) || m.setup.Players[seat].Level != engine.Human {
		return words.Errorf("The computer plays this seat.")
	}
	var standIn *pilot
	if level != engine.Human {
		if standIn, err = newPilot(m.rules, level, m.setup.Seed, seat); err != nil {
			return err
		}
	}
	return m.rule(func(r *referee) { r.crew[seat] = standIn })
}

// Expire gives a seat's default orders until the game no longer waits for its turn.
// turn is the seat's count of Turns: if that has moved on, nothing is done.
func (m *Match) Expire(seat engine.Seat, turn int) error {
	return m.rule(func(r *referee) {
		for range longestTurn {
			before := r.game.Status()
			decision, due := engine.DecisionOf(r.game.Pending(), seat)
			if !due || decision.Optional || decision.Reply || before.Seats[seat].Turns != turn {
				return
			}
			r.record(before, seat, decision.Default, applyDefault(r.game, decision), nil)
		}
		panic(fmt.Errorf("the default orders of seat %d never end its turn", seat))
	})
}

// ExpireReply gives the default of a seat's pending reply. If the seat's Seq is no longer seq, it has answered, and nothing is done.
func (m *Match) ExpireReply(seat engine.Seat, seq int) error {
	return m.rule(func(r *referee) {
		if decision, _ := engine.DecisionOf(r.game.Pending(), seat); decision.Reply && m.seqs[seat] == seq {
			before := r.game.Status()
			r.record(before, seat, decision.Default, applyDefault(r.game, decision), nil)
		}
	})
}

// rule has the referee act, in its turn among the links' requests.
func (m *Match) rule(ruling func(*referee)) error {
	defer m.nudge()
	return m.inbox.put(request{ruling: ruling})
}
