package match

import (
	"slices"
	"sync"

	"coldfront/engine"
)

// request is a Submit, an Undo or a ruling.
type request struct {
	from  *link
	seq   int
	order engine.Order
	undo  bool
	// ruling, if set, stands for all of the above, and has no answer.
	ruling func(*referee)
}

// inbox holds the requests that have no answer yet.
type inbox struct {
	mu      sync.Mutex
	waiting []request
	closed  error
}

func (in *inbox) put(r request) error {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.closed == nil {
		in.waiting = append(in.waiting, r)
	}
	return in.closed
}

// peek lists the waiting requests. Each stays until it is marked answered, so
// that a crash on the way leaves none without a reply.
func (in *inbox) peek() []request {
	in.mu.Lock()
	defer in.mu.Unlock()
	return slices.Clone(in.waiting)
}

func (in *inbox) answered() {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.waiting = in.waiting[1:]
}

// close refuses every waiting request, and all that follow.
func (in *inbox) close(reason error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	for _, r := range in.waiting {
		if r.from != nil {
			r.from.refuse(reason)
		}
	}
	in.waiting, in.closed = nil, reason
}
