package combat

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"coldfront/engine/dice"
)

// working counts the workers of all surveys, so that those side by side don't crowd the cores.
var working atomic.Int64

// mostWorkers leaves a core for the drawing, unless that would leave fewer than two.
func mostWorkers() int {
	// More would mostly fight chunks that turn out not to be needed.
	const plenty = 8
	return min(plenty, max(2, runtime.GOMAXPROCS(0)-1))
}

// survey grows a sample on several cores. Each chunk has dice of its own, and they
// are merged in order up to the first that settles it. So it doesn't matter who fights which.
type survey struct {
	battle        *Battle // only read
	rounds        int
	keys          []uint64 // of the dice
	standardError float64
	wanted        int // figures
	mostShots     int

	mutex         sync.Mutex
	begun, merged int             // chunks
	early         map[int]*sample // those that wait for an earlier one
	mostEarly     int
	total         sample
	mean          outcome
	settled       bool
}

// run returns the mean outcome, and whether it has reached the standard error.
func (s *survey) run(ctx context.Context, workers int) (mean outcome, settled bool) {
	s.early, s.mostEarly = map[int]*sample{}, 2*workers
	var helpers sync.WaitGroup
	crowded := func() bool { return working.Load() > int64(workers) }
	for range workers - int(working.Add(1)) {
		working.Add(1)
		helpers.Go(func() { s.work(ctx, crowded) })
	}
	s.work(ctx, func() bool { return false })
	helpers.Wait()
	return s.mean, s.settled
}

// work fights chunks until there are enough, or it has to give way.
func (s *survey) work(ctx context.Context, giveWay func() bool) {
	defer working.Add(-1)
	sampler, keys := newSampler(s.battle, s.rounds), slices.Concat(s.keys, []uint64{0})
	for ctx.Err() == nil && !giveWay() {
		number, needed := s.begin()
		if !needed {
			return
		}
		keys[len(s.keys)] = uint64(number)
		s.finish(number, sampler.chunk(dice.New(keys...)))
	}
}

func (s *survey) enough() bool { return s.settled || s.total.shots >= s.mostShots }

func (s *survey) begin() (number int, needed bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.enough() || s.begun > s.mostShots/chunkShots {
		return 0, false
	}
	if len(s.early) >= s.mostEarly {
		// Its worker has lost its core. Fighting it again wastes less than running far ahead.
		return s.merged, true
	}
	s.begun++
	return s.begun - 1, true
}

func (s *survey) finish(number int, chunk *sample) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if number >= s.merged {
		s.early[number] = chunk
	}
	for ; !s.enough() && s.early[s.merged] != nil; s.merged++ {
		s.total.merge(s.early[s.merged])
		delete(s.early, s.merged)
		s.mean, s.settled = s.total.mean([2]int{s.battle.Attackers(), s.battle.Defenders()}, s.standardError, s.wanted)
	}
}
