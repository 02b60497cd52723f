package host

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"net"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/words"
)

// The limits on connections.
const (
	handshakeTime  = 10 * time.Second
	silenceTime    = 20 * time.Second
	mostHandshakes = 64
	// mostSockets also counts those that are being sent away. Beyond it they are closed without a word.
	mostSockets = 512
	// Beyond this rate, a connection's lines wait to be read.
	linesPerSecond, lineBurst = 200, 400
	// An address has so many wrong guesses at once, and then one at each interval.
	freeGuesses, guessInterval = 3, 2 * time.Second

	shortestToken, longestToken = 16, 128
)

// door keeps count of those who are not in yet.
type door struct {
	mu      sync.Mutex
	closed  bool
	sockets int
	waiting []*member // for their handshake, oldest first
	guesses map[string]*rate.Limiter
	logged  *rate.Limiter // refusals, so that a stranger cannot fill the disk
}

func newDoor() *door {
	return &door{guesses: map[string]*rate.Limiter{}, logged: rate.NewLimiter(1, mostHandshakes)}
}

// Serve admits a listener's connections until the Host is closed, and then closes it. Call it before Close.
func (h *Host) Serve(listener net.Listener) {
	h.running.Go(func() {
		<-h.stop
		_ = listener.Close()
	})
	h.running.Go(func() {
		for {
			switch socket, err := listener.Accept(); {
			case err == nil:
				h.Admit(socket, false)
			case errors.Is(err, net.ErrClosed):
				return
			default:
				// Running out of file descriptors passes.
				h.cfg.Log.Warn("cannot accept a connection", "error", err)
				time.Sleep(tick)
			}
		}
	})
}

// Admit takes a connection over. A local one needs no password, and has the host's powers.
func (h *Host) Admit(socket net.Conn, local bool) {
	d := h.door
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closed || d.sockets >= mostSockets && !local {
		_ = socket.Close()
		return
	}
	m := newMember(socket, local)
	d.sockets++
	if d.waiting = append(d.waiting, m); len(d.waiting) > mostHandshakes {
		d.makeRoom()
	}
	h.running.Go(func() {
		cause := h.attend(m)
		d.pass(m)
		parted := make(chan struct{})
		if h.call(func() { h.part(m, cause); close(parted) }) {
			<-parted
		}
		m.conn.Close()
		d.mu.Lock()
		defer d.mu.Unlock()
		d.sockets--
	})
}

// makeRoom sends away the oldest connection of the address that has the most
// waiting, so that one machine's silent connections keep nobody else out.
func (d *door) makeRoom() {
	counts := map[string]int{}
	for _, m := range d.waiting {
		counts[m.address]++
	}
	most := slices.Max(slices.Collect(maps.Values(counts)))
	i := slices.IndexFunc(d.waiting, func(m *member) bool { return counts[m.address] == most })
	d.waiting[i].bye(wire.Because(wire.Slow, words.T("More than {0} connections are waiting to join.", words.Int(mostHandshakes))))
	d.waiting = slices.Delete(d.waiting, i, i+1)
}

// pass ends a handshake, and reports whether it was still waited for.
func (d *door) pass(m *member) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	before := len(d.waiting)
	d.waiting = slices.DeleteFunc(d.waiting, func(other *member) bool { return other == m })
	return len(d.waiting) < before
}

func (d *door) shut() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, m := range d.waiting {
		m.conn.Finish()
	}
	d.closed, d.waiting = true, nil
}

// attend reads a connection to its end, and returns the cause.
func (h *Host) attend(m *member) error {
	greeting := h.greeting
	if greeting.Salt != "" {
		greeting.Challenge = rand.Text()
	}
	m.conn.Send(wire.Line(wire.Message{Greeting: &greeting}))
	first, err := wire.Read[wire.Request](m.conn, handshakeTime)
	if err != nil {
		return err
	}
	switch hello := first.Hello; {
	case !h.door.pass(m):
		return net.ErrClosed
	case hello == nil:
		return wire.Because(wire.Garbage, words.T("The first message must be a hello."))
	case hello.Protocol != wire.Protocol:
		return wire.Mismatch(greeting, *hello)
	case len(hello.Token) < shortestToken || len(hello.Token) > longestToken:
		return wire.Because(wire.Garbage, words.T("A token has {0} to {1} characters.", words.Int(shortestToken), words.Int(longestToken)))
	}
	h.call(func() { h.greet(m, *first.Hello, greeting.Challenge) })
	pace := rate.NewLimiter(linesPerSecond, lineBurst)
	for {
		request, err := wire.Read[wire.Request](m.conn, silenceTime)
		if err != nil {
			return err
		}
		if pace.Wait(h.ctx) != nil || !h.call(func() { h.handle(m, request) }) {
			return context.Canceled
		}
	}
}

// checkProof does not even look at a proof from an address that has guessed too often.
func (d *door) checkProof(lock wire.Lock, address, challenge, proof string) error {
	switch {
	case lock.Salt == "":
		return nil
	case proof == "":
		return wire.Because(wire.Password, words.T("This game needs a password."))
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	maps.DeleteFunc(d.guesses, func(_ string, left *rate.Limiter) bool { return left.Tokens() >= freeGuesses })
	left := d.guesses[address]
	switch {
	case left != nil && left.Tokens() < 1 || len(d.guesses) >= mostSockets:
		return wire.Because(wire.Slow, words.T("There have been too many wrong passwords. Wait a few seconds."))
	case lock.Accepts(challenge, proof):
		return nil
	case left == nil:
		left = rate.NewLimiter(rate.Every(guessInterval), freeGuesses)
		d.guesses[address] = left
	}
	left.Allow()
	return wire.Because(wire.Password, words.T("That is not the password."))
}
