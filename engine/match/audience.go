package match

import (
	"sync"
	"time"
)

// How long a game of computers waits for somebody to look before it plays on unwatched.
const (
	waitForFirstPoll = 5 * time.Second
	waitForNextPoll  = 2 * time.Minute
)

// audience follows the link that has seen the most, so that a game left to
// computers stays about a round ahead of its viewers, and no idle link stops it.
type audience struct {
	mu    sync.Mutex
	round int
	until time.Time // it counts as gone from then on
}

// expect notes that a link is about to poll for the first time.
func (a *audience) expect(round int) { a.attend(round, waitForFirstPoll) }

// saw notes a poll, and reports whether it was the first to reach the round.
func (a *audience) saw(round int) bool { return a.attend(round, waitForNextPoll) }

func (a *audience) attend(round int, patience time.Duration) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	further := round > a.round
	a.round = max(a.round, round)
	if until := time.Now().Add(patience); until.After(a.until) {
		a.until = until
	}
	return further
}

// wait is how long to wait for the audience before playing in a round.
func (a *audience) wait(round int) time.Duration {
	a.mu.Lock()
	defer a.mu.Unlock()
	if round <= a.round {
		return 0
	}
	return max(time.Until(a.until), 0)
}
