package lan

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"coldfront/engine"
	"coldfront/engine/internal/toy"
	"coldfront/engine/lan/internal/guest"
	"coldfront/engine/lan/internal/wire"
)

// peer speaks the protocol by hand.
type peer struct {
	net.Conn
	lines *bufio.Reader
}

func newPeer(t testing.TB, socket net.Conn) *peer {
	t.Cleanup(func() { _ = socket.Close() })
	_ = socket.SetDeadline(time.Now().Add(patience))
	return &peer{socket, bufio.NewReader(socket)}
}

func dialPeer(t testing.TB, server *Server) *peer {
	return newPeer(t, must(net.Dial("tcp", server.Addresses()[0])))
}

func (h *hall) peer() *peer { return newPeer(h.t, must(h.dial("peer")(h.t.Context(), ""))) }

// say ignores a broken connection, since the host may hang up before the end.
func (p *peer) say(lines string) { _, _ = io.WriteString(p, lines+"\n") }

func hello(token int, more string) string {
	return fmt.Sprintf(`{"hello":{"protocol":1,"token":"%016d"%s}}`, token, more)
}

// await reads on to the first message of a kind.
func (p *peer) await(kind string) wire.Message {
	for {
		line := must(p.lines.ReadBytes('\n'))
		if strings.HasPrefix(string(line), `{"`+kind+`"`) {
			return must(wire.Parse[wire.Message](line))
		}
	}
}

func TestABadPeerIsRefusedAndHarmsNobody(t *testing.T) {
	cfg := party(human, human)
	cfg.Version = "v1.2"
	server := serve(t, cfg)
	ann := connect(t, JoinConfig{Address: server.Addresses()[0]})
	ann.awaitPhase(Lobby)
	bob := dialPeer(t, server)
	bob.say(hello(1, ""))
	ann.awaitPhase(Playing)
	in := hello(2, "") + "\n"
	for name, c := range map[string]struct{ lines, kind, want string }{
		"a browser":        {"GET / HTTP/1.1\r\nHost: x\r\n\r", "bye", "not a message of Cold Front"},
		"binary":           {"\x16\x03\x01\x1b[2J\xff", "bye", "not a message of Cold Front"},
		"no hello":         {`{"chat":"hi"}`, "bye", "must be a hello"},
		"a short token":    {`{"hello":{"protocol":1,"token":"x"}}`, "bye", "16 to 128 characters"},
		"another protocol": {`{"hello":{"protocol":7,"version":"v9.0"}}`, "bye", "host has version v1.2 (protocol 1) and the guest has version v9.0 (protocol 7)"},
		"a long line":      {in + strings.Repeat("x", 100_000), "bye", "limit of 16384 bytes"},
		"a deep line":      {in + strings.Repeat("[", 65), "bye", "64 levels"},
		"a wrong type":     {in + `{"order":{"seq":"one"}}`, "bye", "not a message of Cold Front"},
		"a flood":          {in + strings.Repeat(`{"beat":{}}`+"\n", 5000), "bye", "50 messages a second"},
		"a new message":    {in + `{"dance":{}}`, "error", "does not know"},
		"the host's power": {in + `{"host":{"kick":"Cobalt"}}`, "error", "Only the host"},
		"a spectator":      {in + `{"order":{"seq":0,"seat":0,"kind":"resign"}}`, "refused", "Spectators cannot"},
		"an unknown order": {in + `{"order":{"seq":0,"kind":"win"}}`, "refused", `unknown kind "win"`},
		"BOM and CRLF":     {"\ufeff" + hello(2, "") + "\r\n\r\n" + `{"ready":true}` + "\r", "error", "Take a seat first"},
	} {
		p := dialPeer(t, server)
		p.say(c.lines)
		m := p.await(c.kind)
		contains(t, name, string(must(json.Marshal(m))), strings.ReplaceAll(c.want, `"`, `\"`))
		_ = p.Close()
		bob.say(`{"beat":{}}`)
	}
	bob.say(`{"order":{"seq":0,"seat":0,"kind":"end"}}`)
	equal(t, "an order for another's seat", bob.await("refused").Refused.Message, "It is not your turn.")
	equal(t, "Ann's order", ann.order(toy.End{}), nil)
	bob.say(strings.Repeat(`{"order":{"seq":0,"kind":"add","data":{"Points":3}}}`+"\n", 2))
	equal(t, "a repeated order", bob.await("refused").Refused.Code, wire.Stale)
	equal(t, "the records", must(server.Capture()).History.Len(), 3)
}

func TestASilentPeerIsSentAway(t *testing.T) {
	inHall(t, party(human, easy), func(t *testing.T, h *hall) {
		began, p := time.Now(), h.peer()
		_, _ = io.WriteString(p, `{"hello":`)
		equal(t, "the reason", p.await("bye").Bye.Code, wire.Timeout)
		equal(t, "the wait", time.Since(began), 10*time.Second)
	})
}

func TestSilentPeersKeepNobodyOut(t *testing.T) {
	server := serve(t, party(human, easy))
	oldest := dialPeer(t, server)
	oldest.await("greeting")
	for range 64 {
		dialPeer(t, server).await("greeting")
	}
	contains(t, "the oldest", oldest.await("bye").Bye.Message, "More than 64 connections")
	connect(t, JoinConfig{Address: server.Addresses()[0]}).awaitPhase(Playing)
}

func TestSpectatorsCannotFillTheSeats(t *testing.T) {
	inHall(t, party(human, easy), func(t *testing.T, h *hall) {
		for token := range 64 {
			p := h.peer()
			go func() { _, _ = io.Copy(io.Discard, p) }()
			p.say(hello(token, `,"watch":true`))
			synctest.Wait()
		}
		contains(t, "one more", h.joinAs(guest.Config{Watch: true}).now().Reason.String(), "no more than 64 spectators")
		equal(t, "a player", h.join("Ann").now().Phase, Playing)
	})
}

func TestAPeerThatNeverReadsIsDropped(t *testing.T) {
	inHall(t, party(human, easy), func(t *testing.T, h *hall) {
		ann, p := h.join("Ann"), h.peer()
		p.say(hello(1, ""))
		equal(t, "the spectators", ann.now().Spectators, []string{"Guest"})
		for range 11 {
			p.say(`{"beat":{}}`)
			ann.give(toy.Roll{})
			pass(2 * time.Second)
		}
		equal(t, "the spectators", ann.now().Spectators, nil)
	})
}

func TestGuessesAreSlowed(t *testing.T) {
	cfg := party(human, easy)
	cfg.Password = "sesame"
	inHall(t, cfg, func(t *testing.T, h *hall) {
		var lock wire.Lock
		var overheard string
		try := func(proof func(challenge string) string, answer string) wire.Message {
			p := h.peer()
			greeting := p.await("greeting").Greeting
			if lock.Salt == "" {
				lock = wire.Derive("sesame", greeting.Salt)
				overheard = lock.Proof(greeting.Challenge)
			}
			p.say(hello(1, `,"proof":"`+proof(greeting.Challenge)+`"`))
			return p.await(answer)
		}
		codes := []wire.Code{try(func(string) string { return "00" }, "bye").Bye.Code}
		right, replayed := lock.Proof, func(string) string { return overheard }
		for _, proof := range []func(string) string{replayed, replayed, replayed, right} {
			codes = append(codes, try(proof, "bye").Bye.Code)
		}
		equal(t, "the answers", codes, []wire.Code{wire.Password, wire.Password, wire.Password, wire.Slow, wire.Slow})
		pass(2 * time.Second)
		equal(t, "the seat, after the wait", try(right, "room").Room.You.Seat, engine.Seat(0))
	})
}

func TestAHostOfAnotherProtocolIsNamed(t *testing.T) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer func() { _ = listener.Close() }()
	ann := connect(t, JoinConfig{Address: listener.Addr().String(), Version: "v1.2"})
	newPeer(t, must(listener.Accept())).say(`{"greeting":{"protocol":2,"version":"v2.0\u001b","game":"x"}}`)
	contains(t, "the reason", ann.awaitPhase(Ended).Reason.String(), "host has version v2.0 (protocol 2) and the guest has version v1.2 (protocol 1)")
}
