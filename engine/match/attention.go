package match

import "time"

// How long a game of computers waits for a link to look before it plays on without it.
const (
	waitForFirstPoll = 5 * time.Second
	waitForNextPoll  = 2 * time.Minute
)

// attention is how far a link has read. A game left to computers stays about a
// round ahead of the slowest link, but not of one that has stopped polling.
type attention struct {
	round int
	until time.Time // it counts as gone from then on
}

func attend(round int, patience time.Duration) attention {
	return attention{round, time.Now().Add(patience)}
}

// wait is how long to wait for the link before playing in a round.
func (a attention) wait(round int) time.Duration {
	if round <= a.round {
		return 0
	}
	return max(time.Until(a.until), 0)
}

// waitForLinks is how long to wait for all of them.
func (m *Match) waitForLinks(round int) time.Duration {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.links) == 0 {
		return m.firstLink.wait(round)
	}
	var longest time.Duration
	for _, l := range m.links {
		l.mu.Lock()
		longest = max(longest, l.attention.wait(round))
		l.mu.Unlock()
	}
	return longest
}
