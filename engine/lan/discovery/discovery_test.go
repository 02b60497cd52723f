package discovery

import (
	"fmt"
	"net"
	"net/netip"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var party = Game{ID: "g1", Name: "Żaneta's game", Rules: "conquest", Version: "1.0", Taken: 2, Seats: 8, Password: true, Port: 6000}

// await gives a slow machine all the time it may need.
func await(s *Search, enough func([]Found) bool) []Found {
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		if games, _ := s.Games(); enough(games) || time.Now().After(deadline) {
			return games
		}
	}
}

func TestAHostIsFoundAfterGarbage(t *testing.T) {
	host, err := respond("127.0.0.1:0", func() Game { return party })
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = host.Close() }()
	address := netip.MustParseAddrPort(host.conn.LocalAddr().String())
	noise, err := net.DialUDP("udp4", nil, net.UDPAddrFromAddrPort(address))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = noise.Close() }()
	for _, junk := range []string{"", "\xff", strings.Repeat("[", datagramSize), strings.Repeat("x", 9000)} {
		if _, err := noise.Write([]byte(junk)); err != nil {
			t.Fatal(err)
		}
	}

	search, err := Start(func() []netip.AddrPort { return []netip.AddrPort{address} })
	if err != nil {
		t.Fatal(err)
	}
	defer search.Close()
	got := await(search, func(games []Found) bool { return len(games) > 0 })
	if want := []Found{{party, []netip.AddrPort{netip.MustParseAddrPort("127.0.0.1:6000")}}}; !reflect.DeepEqual(got, want) {
		t.Errorf("found %+v, want %+v", got, want)
	}
}

func TestNoAnswerIsLongerThanItsQuery(t *testing.T) {
	if isQuery([]byte(`{"coldfront":"query"}`)) || !isQuery(query()) {
		t.Error("only a padded query counts")
	}
	for _, letter := range []string{"😀", "<", `"`, "[", "\u2028x"} {
		long := strings.Repeat(letter, 500)
		data := answer(Game{long, long, long, long, mostSeats, mostSeats, true, true, mostPort})
		if _, ok := parseAnswer(data); !ok || len(data) > len(query()) {
			t.Errorf("an answer full of %q has %d bytes; read back: %v", letter, len(data), ok)
		}
	}
}

func TestBroadcastAddresses(t *testing.T) {
	for network, want := range map[string]string{
		"192.168.1.17/24": "192.168.1.255", "10.1.2.3/8": "10.255.255.255",
		"172.16.5.4/20": "172.16.15.255", "169.254.9.9/16": "169.254.255.255", "10.0.0.5/30": "10.0.0.7",
	} {
		if got := broadcast(netip.MustParsePrefix(network)).String(); got != want {
			t.Errorf("%s: %s, want %s", network, got, want)
		}
	}
}

func TestAnswersAreMergedByGameAndForgotten(t *testing.T) {
	var heard register
	start, wired, wireless := time.Now(), netip.MustParseAddr("10.0.0.1"), netip.MustParseAddr("10.0.1.1")
	other, fuller := party, party
	other.ID, fuller.Taken = "g2", 3
	heard.note(party, wired, start)
	heard.note(other, wired, start)
	heard.note(fuller, wireless, start.Add(3*time.Second))

	at := func(a netip.Addr) netip.AddrPort { return netip.AddrPortFrom(a, 6000) }
	want := []Found{{fuller, []netip.AddrPort{at(wired), at(wireless)}}, {other, []netip.AddrPort{at(wired)}}}
	if got := heard.list(start.Add(3 * time.Second)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	want = []Found{{fuller, []netip.AddrPort{at(wireless)}}}
	if got := heard.list(start.Add(5 * time.Second)); !reflect.DeepEqual(got, want) {
		t.Errorf("later got %+v, want %+v", got, want)
	}
}

func TestTheListIsBounded(t *testing.T) {
	var heard register
	now := time.Now()
	for n := range 250 {
		from, stranger := netip.AddrFrom4([4]byte{10, 0, 0, byte(n)}), party
		stranger.ID = fmt.Sprint(n)
		heard.note(party, from, now)
		heard.note(stranger, from, now)
	}
	if games := heard.list(now); len(games) != 100 || len(games[0].Addresses) != 8 {
		t.Errorf("%d games, the first with %d addresses", len(games), len(games[0].Addresses))
	}
}

func FuzzAnswer(f *testing.F) {
	f.Add(answer(party))
	f.Add(query())
	f.Add([]byte(`{"coldfront":"answer"}`))
	f.Add([]byte(`{"coldfront":"answer","game":{"id":"a","name":"\u001b[2J\u202e","port":1}}`))
	f.Add([]byte(`{"coldfront":"answer","game":{"id":"a","port":70000}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		game, ok := parseAnswer(data)
		if !ok {
			return
		}
		if game.Port < 1 || game.Port > 65535 || strings.ContainsFunc(game.Name+game.Version, func(r rune) bool { return unicode.In(r, unicode.C) }) {
			t.Errorf("accepted %+v", game)
		}
		if again, _ := parseAnswer(answer(game)); again != game {
			t.Errorf("%+v came back as %+v", game, again)
		}
	})
}
