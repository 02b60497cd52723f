package match

import (
	"fmt"

	"coldfront/engine"
	"coldfront/engine/dice"
)

// longestTurn is how many orders a computer gives in a turn before defaults end it.
const longestTurn = 3000

// The streams of dice that this package draws from a seed.
const (
	computerStream = iota + 0x6d61746368
	seriesStream
)

// crew holds the computer players by seat, and nil for people.
type crew []*pilot

// pilot keeps one computer player from hanging a game.
type pilot struct {
	engine.Computer
	round, turn int
	orders      int // asked for in that turn
}

func newCrew(rules engine.RuleSet, setup engine.Setup) (crew, error) {
	pilots := make(crew, len(setup.Players))
	for seat, player := range setup.Players {
		if player.Level == engine.Human {
			continue
		}
		var err error
		if pilots[seat], err = newPilot(rules, player.Level, setup.Seed, engine.Seat(seat)); err != nil {
			return nil, err
		}
	}
	return pilots, nil
}

func newPilot(rules engine.RuleSet, level engine.Level, seed uint64, seat engine.Seat) (*pilot, error) {
	seeds := dice.New(seed, computerStream, uint64(seat))
	computer, err := rules.Computer(level, seeds.Uint64())
	if err != nil {
		return nil, err
	}
	return &pilot{Computer: computer}, nil
}

// next finds the decision that a computer takes next.
func (c crew) next(status engine.Status, pending []engine.Decision) (engine.Decision, bool) {
	for _, decision := range pending {
		if c.takes(status, decision) {
			return decision, true
		}
	}
	return engine.Decision{}, false
}

// takes reports whether a computer answers the decision now. Computers begin
// no more turns than the most active person does.
func (c crew) takes(status engine.Status, decision engine.Decision) bool {
	if c[decision.Seat] == nil {
		return false
	}
	most, people := c.mostActive(status)
	return !decision.Optional || !people || status.Seats[decision.Seat].Turns < most
}

// mostActive returns the most turns begun by a person who is still in, if any is.
func (c crew) mostActive(status engine.Status) (turns int, people bool) {
	for seat, standing := range status.Seats {
		if c[seat] == nil && !standing.Out {
			turns, people = max(turns, standing.Turns), true
		}
	}
	return turns, people
}

// trusted counts one more order, and reports whether the computer may still choose it.
func (p *pilot) trusted(status engine.Status, seat engine.Seat) bool {
	if turn := status.Seats[seat].Turns; turn != p.turn || status.Round != p.round {
		p.round, p.turn, p.orders = status.Round, turn, 0
	}
	if p.orders++; p.orders > 2*longestTurn {
		panic(fmt.Errorf("the default orders of seat %d never end its turn", seat))
	}
	return p.orders <= longestTurn
}

// applyDefault stands in for a computer that gave no usable order.
func applyDefault(game engine.Game, decision engine.Decision) engine.Result {
	result, err := game.Apply(decision.Seat, decision.Default)
	if err != nil {
		panic(fmt.Errorf("the default order of seat %d was refused: %w", decision.Seat, err))
	}
	return result
}
