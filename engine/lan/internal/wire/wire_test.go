package wire

import (
	"net"
	"strings"
	"testing"
	"time"

	"coldfront/engine/words"
)

func TestATextThatSwellsIsTamed(t *testing.T) {
	for _, wrap := range []func(words.Text) words.Text{
		func(inner words.Text) words.Text {
			return words.Text{Pattern: strings.Repeat("{0}", 9), Args: []words.Text{inner}}
		},
		func(inner words.Text) words.Text { return words.N(2, "", strings.Repeat("{1}", 9), inner) },
	} {
		bomb := words.Raw("boom")
		for range 30 {
			bomb = wrap(bomb)
		}
		if size := len(Tame(bomb).String()); size > 3*longestText {
			t.Errorf("it takes %d bytes", size)
		}
	}
	honest := words.T("{0} and {1}", words.Join(", ", words.Raw("a"), words.Raw("b")), words.N(2, "{0} tank", "{0} tanks"))
	if got := Tame(honest).String(); got != "a, b and 2 tanks" {
		t.Errorf("an honest text became %q", got)
	}
}

func TestTheBacklogOfAPeerThatNeverReadsIsBounded(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	socket, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	conn, line := NewConn(socket, LongestRequest), make([]byte, 1<<20)
	defer conn.Close()
	for range 200 {
		conn.Send(line)
	}
	if _, err := Read[Request](conn, time.Minute); err == nil || !strings.Contains(err.Error(), "does not read") {
		t.Errorf("Read gave %v", err)
	}
}
