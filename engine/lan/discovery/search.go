package discovery

import (
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"coldfront/engine/words"
)

const (
	askEvery = time.Second
	// forgetAfter lets a few datagrams get lost before a game leaves the list.
	forgetAfter = 4 * askEvery

	mostGames     = 100
	mostAddresses = 8
)

// Found is a game that has answered lately.
type Found struct {
	Game
	// Addresses are those of its TCP port, in the order that they first answered. There is at least one.
	Addresses []netip.AddrPort
}

// Search keeps asking for games. Its methods are safe on any goroutine.
type Search struct {
	conn    *net.UDPConn
	stop    chan struct{}
	running sync.WaitGroup

	mu      sync.Mutex
	heard   register
	trouble error
}

// Start asks at once, and then every second. It calls targets each time, since cables come and go.
func Start(targets func() []netip.AddrPort) (*Search, error) {
	conn, err := net.ListenUDP("udp4", nil)
	if err != nil {
		return nil, cannotAsk(err)
	}
	s := &Search{conn: conn, stop: make(chan struct{})}
	s.running.Go(func() { receive(conn, s.hear) })
	s.running.Go(func() {
		for {
			s.ask(targets())
			select {
			case <-s.stop:
				return
			case <-time.After(askEvery):
			}
		}
	})
	return s, nil
}

func cannotAsk(err error) error {
	return words.Errorf("The LAN cannot be searched: {0}", words.Of(err))
}

// ask counts as failed if it reached no network that it tried: one adapter that refuses is usual.
func (s *Search) ask(targets []netip.AddrPort) {
	var trouble error
	reached := false
	for _, target := range targets {
		if _, err := s.conn.WriteToUDPAddrPort(query(), target); err != nil {
			trouble = cannotAsk(err)
		} else if !target.Addr().IsLoopback() {
			reached = true
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.trouble = trouble; reached {
		s.trouble = nil
	}
}

func (s *Search) hear(data []byte, from netip.AddrPort) {
	if game, ok := parseAnswer(data); ok {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.heard.note(game, from.Addr(), time.Now())
	}
}

// Games lists the games in the order that they were found, so that none moves
// under the pointer. The error says why the last query went nowhere.
func (s *Search) Games() ([]Found, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.heard.list(time.Now()), s.trouble
}

// Close ends the search. It must be called once.
func (s *Search) Close() {
	close(s.stop)
	_ = s.conn.Close()
	s.running.Wait()
}

// register holds each address that a game has answered from.
type register []sighting

type sighting struct {
	game    Game
	address netip.AddrPort
	last    time.Time
}

func (r *register) forget(now time.Time) {
	*r = slices.DeleteFunc(*r, func(s sighting) bool { return now.Sub(s.last) > forgetAfter })
}

func (r *register) note(game Game, from netip.Addr, now time.Time) {
	r.forget(now)
	address, known, addresses := netip.AddrPortFrom(from, uint16(game.Port)), false, 0
	games := map[string]bool{game.ID: true}
	for i := range *r {
		s := &(*r)[i]
		if games[s.game.ID] = true; s.game.ID != game.ID {
			continue
		}
		s.game, addresses = game, addresses+1
		if s.address == address {
			s.last, known = now, true
		}
	}
	if !known && addresses < mostAddresses && len(games) <= mostGames {
		*r = append(*r, sighting{game, address, now})
	}
}

func (r *register) list(now time.Time) []Found {
	r.forget(now)
	var found []Found
	for _, s := range *r {
		i := slices.IndexFunc(found, func(f Found) bool { return f.ID == s.game.ID })
		if i < 0 {
			i, found = len(found), append(found, Found{Game: s.game})
		}
		found[i].Addresses = append(found[i].Addresses, s.address)
	}
	return found
}
