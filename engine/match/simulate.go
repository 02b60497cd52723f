package match

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"coldfront/engine"
	"coldfront/engine/dice"
	"coldfront/engine/words"
)

// The limits of a Series.
const (
	maxGames         = 1_000_000
	defaultMaxRounds = 300
)

// Series is a run of games between computers. Each game seed is played once
// for each rotation of the players, so that all get the same seats and starts.
// Where seats have fixed roles, the players keep their order.
type Series struct {
	Players []engine.Level
	Games   int
	Seed    uint64
	Pace    engine.Pace
	Options engine.Options

	MaxRounds int // 300 if 0
	Workers   int // one for each core if 0
	// Each is shown every game as it stops, in no fixed order but one at a time.
	Each func(Played)

	info engine.Info
}

// Played is one game of a Series.
type Played struct {
	Setup engine.Setup
	Final engine.Game
}

// Tally sums a Series up. All but the turns' times depends on the Series alone.
type Tally struct {
	Games        int
	Wins         []int // in the order of Series.Players
	Draws        int
	Catastrophes int
	Unfinished   int
	MedianRounds float64 // an unfinished game counts with all its rounds
	// Fallbacks counts the times that a default order stood in for a computer's.
	Fallbacks   int
	SlowestTurn time.Duration
	MedianTurn  time.Duration // to three digits
	Digest      string        // of the final states
}

// Simulate plays a Series without history or saves. It calls progress, if that
// is not nil, after each game and one call at a time.
func Simulate(ctx context.Context, rules engine.RuleSet, s Series, progress func()) (Tally, error) {
	s.info = rules.Info()
	if err := s.check(); err != nil {
		return Tally{}, err
	}
	scores := make([]score, s.Games)
	all := timings{}
	var reporting sync.Mutex
	workers, running := errgroup.WithContext(ctx)
	workers.SetLimit(cmp.Or(s.Workers, runtime.GOMAXPROCS(0)))
	for number := 0; number < s.Games && running.Err() == nil; number++ {
		workers.Go(func() error {
			setup, turns := s.setup(number), timings{}
			final, err := scores[number].play(running, rules, setup, turns, cmp.Or(s.MaxRounds, defaultMaxRounds))
			if caught, ok := errors.AsType[*fault](err); ok {
				return fmt.Errorf("game %d, seed %d: %w\n%s", number+1, setup.Seed, caught, caught.stack)
			} else if err != nil {
				return err
			}
			reporting.Lock()
			defer reporting.Unlock()
			for length, count := range turns {
				all[length] += count
			}
			if s.Each != nil {
				s.Each(Played{setup, final})
			}
			if progress != nil {
				progress()
			}
			return nil
		})
	}
	if err := cmp.Or(workers.Wait(), ctx.Err()); err != nil {
		return Tally{}, err
	}
	tally := s.tally(scores)
	tally.MedianTurn = all.median()
	return tally, nil
}

func (s Series) check() error {
	switch {
	case s.Games < 1 || s.Games > maxGames:
		return words.Errorf("The number of games must be from 1 to {0}.", words.Int(maxGames))
	case slices.Contains(s.Players, engine.Human):
		return words.Errorf("Only computer players can be simulated.")
	}
	return s.info.Check(engine.Setup{Players: engine.Seated(s.Players...), Pace: s.Pace})
}

// player says which of the Players has a seat in a game.
func (s Series) player(number int, seat engine.Seat) int {
	if len(s.info.Roles) > 0 {
		return int(seat)
	}
	return (number + int(seat)) % len(s.Players)
}

// seatings counts the rotations that seat the levels differently. Any further one would only repeat a game.
func (s Series) seatings() int {
	n := 1
	for len(s.info.Roles) == 0 && !slices.Equal(s.Players, slices.Concat(s.Players[n:], s.Players[:n])) {
		n++
	}
	return n
}

func (s Series) setup(number int) engine.Setup {
	levels := make([]engine.Level, len(s.Players))
	for seat := range levels {
		levels[seat] = s.Players[s.player(number, engine.Seat(seat))]
	}
	seeds := dice.New(s.Seed, seriesStream, uint64(number/s.seatings()))
	return engine.Setup{Players: s.info.Seated(levels...), Seed: seeds.Uint64(), Pace: s.Pace, Options: s.Options}
}

// score is what a Tally needs of one game.
type score struct {
	outcome   *engine.Outcome
	rounds    int
	fallbacks int
	slowest   time.Duration
	digest    [sha256.Size]byte
}

func (sc *score) play(ctx context.Context, rules engine.RuleSet, setup engine.Setup, turns timings, maxRounds int) (game engine.Game, err error) {
	defer catch(&err)
	crew, err := newCrew(rules, setup)
	if err != nil {
		return nil, err
	}
	if game, _, err = rules.New(setup); err != nil {
		return nil, err
	}
	var spent [engine.MaxSeats]time.Duration // in each seat's current turn, with its replies until the next
	var turn [engine.MaxSeats]int
	status := game.Status()
	for ; status.Outcome == nil && status.Round <= maxRounds; status = game.Status() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		decision, ok := crew.next(status, game.Pending())
		if !ok {
			if _, err := game.Advance(1); err != nil {
				return nil, err
			}
			continue
		}
		began, computer := time.Now(), crew[decision.Seat]
		if !computer.trusted(status, decision.Seat) || !obeyed(game, decision.Seat, computer) {
			applyDefault(game, decision)
			sc.fallbacks++
		}
		if now := status.Seats[decision.Seat].Turns; now != turn[decision.Seat] {
			turns.add(spent[decision.Seat])
			spent[decision.Seat], turn[decision.Seat] = 0, now
		}
		spent[decision.Seat] += time.Since(began)
		sc.slowest = max(sc.slowest, spent[decision.Seat])
	}
	for _, last := range spent {
		turns.add(last)
	}
	snapshot, err := game.Snapshot()
	sc.outcome, sc.rounds, sc.digest = status.Outcome, min(status.Round, maxRounds), sha256.Sum256(snapshot)
	return game, err
}

// obeyed asks a computer for an order, and reports whether it was carried out.
func obeyed(game engine.Game, seat engine.Seat, computer engine.Computer) bool {
	order := computer.Decide(game.View(seat))
	if order == nil {
		return false
	}
	_, err := game.Apply(seat, order)
	return err == nil
}

func (s Series) tally(scores []score) Tally {
	tally := Tally{Games: len(scores), Wins: make([]int, len(s.Players))}
	rounds, digest := make([]int, len(scores)), sha256.New()
	for number, sc := range scores {
		switch {
		case sc.outcome == nil:
			tally.Unfinished++
		case sc.outcome.Ending == engine.Draw:
			tally.Draws++
		case sc.outcome.Ending == engine.Catastrophe:
			tally.Catastrophes++
		default:
			for _, seat := range sc.outcome.Winners {
				tally.Wins[s.player(number, seat)]++
			}
		}
		rounds[number] = sc.rounds
		tally.Fallbacks += sc.fallbacks
		tally.SlowestTurn = max(tally.SlowestTurn, sc.slowest)
		digest.Write(sc.digest[:])
	}
	slices.Sort(rounds)
	tally.MedianRounds = float64(rounds[(len(rounds)-1)/2]+rounds[len(rounds)/2]) / 2
	tally.Digest = hex.EncodeToString(digest.Sum(nil))
	return tally
}
