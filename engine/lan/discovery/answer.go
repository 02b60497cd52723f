package discovery

import (
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"strconv"
	"sync"

	"golang.org/x/time/rate"

	"coldfront/engine/words"
)

// answersPerSecond is ample for a hall full of guests, who each ask once a second.
const answersPerSecond = 200

type responder struct {
	conn    *net.UDPConn
	running sync.WaitGroup
}

// Answer tells those who ask about a game, until it is closed. With a host in
// the address, only the network of that address is answered.
func Answer(listen string, describe func() Game) (io.Closer, error) {
	r, err := respond(listen, describe)
	if err != nil {
		return nil, words.Errorf("The game cannot be announced on the LAN, so guests must type its address: {0}", words.Of(err))
	}
	return r, nil
}

func respond(listen string, describe func() Game) (*responder, error) {
	address, err := net.ResolveUDPAddr("udp4", listen)
	if err != nil {
		return nil, err
	}
	audience := netip.PrefixFrom(netip.IPv4Unspecified(), 0)
	if own := address.AddrPort().Addr().Unmap(); own.IsValid() && !own.IsUnspecified() && !own.IsLoopback() {
		// A socket that is bound to one address hears no broadcasts.
		listen, audience = ":"+strconv.Itoa(address.Port), networkOf(own)
	}
	config := net.ListenConfig{Control: sharePort}
	conn, err := config.ListenPacket(context.Background(), "udp4", listen)
	if err != nil {
		return nil, err
	}
	r := &responder{}
	r.conn, _ = conn.(*net.UDPConn)
	limit := rate.NewLimiter(answersPerSecond, answersPerSecond)
	r.running.Go(func() {
		receive(r.conn, func(data []byte, from netip.AddrPort) {
			if audience.Contains(from.Addr()) && isQuery(data) && limit.Allow() {
				_, _ = r.conn.WriteToUDPAddrPort(answer(describe()), from) // the guest asks again
			}
		})
	})
	return r, nil
}

func (r *responder) Close() error {
	defer r.running.Wait()
	return r.conn.Close()
}

// receive hands each datagram on until the socket is closed.
func receive(conn *net.UDPConn, handle func([]byte, netip.AddrPort)) {
	buffer := make([]byte, datagramSize+1)
	for {
		// Other errors pass: Windows reports a long datagram, or an unreachable port, as one.
		switch n, from, err := conn.ReadFromUDPAddrPort(buffer); {
		case errors.Is(err, net.ErrClosed):
			return
		case err == nil:
			handle(buffer[:n], netip.AddrPortFrom(from.Addr().Unmap(), from.Port()))
		}
	}
}
