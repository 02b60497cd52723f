package lan

import (
	"context"
	"fmt"
	"net"
	"testing"
	"time"

	"coldfront/engine"
	"coldfront/engine/lan/internal/guest"
)

// fromMachine is a pipe that seems to come from an address.
type fromMachine struct {
	net.Conn
	number byte
}

func (c fromMachine) RemoteAddr() net.Addr {
	return &net.TCPAddr{IP: net.IPv4(127, 0, 0, c.number), Port: 4000}
}

func (h *hall) joinFrom(machine byte, name string) *screen {
	return h.sit(&Client{guest.Join(guest.Config{Name: name, Open: open, Dial: func(context.Context, string) (net.Conn, error) {
		near, far := net.Pipe()
		h.server.host.Admit(fromMachine{far, machine}, false)
		return near, nil
	}})})
}

func TestAKickedGuestStaysOutUntilTheHostRelents(t *testing.T) {
	inHall(t, lobby(human, human, human), func(t *testing.T, h *hall) {
		ann := h.sit(h.server.Join("Ann"))
		h.joinFrom(2, "Bob")
		ann.Kick("bob")
		equal(t, "who is barred", ann.now().Barred, []string{"Bob"})
		for _, name := range []string{"Bob", "Rob"} {
			again := h.joinFrom(2, name).now()
			equal(t, "the phase of "+name, again.Phase, Ended)
			contains(t, "the reason", again.Reason.String(), "has to let you back in")
		}
		cy := h.joinFrom(3, "Cy")
		equal(t, "another machine", cy.now().Phase, Lobby)
		cy.Readmit("Bob")
		equal(t, "a guest's pardon", cy.refusal(), "Only the host can do that.")
		ann.Readmit("Cy")
		equal(t, "a needless pardon", ann.refusal(), "Nobody called Cy is being kept out.")
		ann.Readmit("Bob")
		equal(t, "who is still barred", ann.now().Barred, nil)
		equal(t, "the roll", roll(h.joinFrom(2, "Bob").now()), "Ann:0:online, Cy:1:online, Bob:2:online")
	})
}

func TestOpeningAnAbsentPlayersSeatBarsNobody(t *testing.T) {
	inHall(t, party(human, human), func(t *testing.T, h *hall) {
		ann := h.sit(h.server.Join("Ann"))
		h.joinFrom(2, "Bob").Close()
		ann.now()
		ann.Kick("Bob")
		equal(t, "who is barred", ann.now().Barred, nil)
		equal(t, "the seat", h.joinFrom(2, "Bob").now().Seat, 1)
	})
}

func TestAChangeOfTermsClearsTheReadyMarks(t *testing.T) {
	inHall(t, HostConfig{Rules: conquest(), Setup: seated(human, human)}, func(t *testing.T, h *hall) {
		ann, bob := h.sit(h.server.Join("Ann")), h.join("Bob")
		for i, step := range []struct {
			change func(*Settings)
			ready  bool
		}{
			{func(*Settings) {}, true},
			{func(s *Settings) { s.Options = engine.Options{"tech": "99"} }, true}, // refused
			{func(s *Settings) { s.Options = engine.Options{"tech": "3"} }, false},
			{func(s *Settings) { s.TurnTimer = time.Minute }, false},
			{func(s *Settings) { s.ReplyTimer = time.Minute }, false},
			{func(s *Settings) { s.Pace = engine.Live }, false},
			{func(s *Settings) { s.Day = time.Hour }, false},
		} {
			bob.SetReady(true)
			settings := bob.now().Settings
			step.change(&settings)
			ann.SetSettings(settings)
			seats := bob.now().Seats
			equal(t, fmt.Sprint("the marks after change ", i), []bool{seats[0].Ready, seats[1].Ready}, []bool{true, step.ready})
		}
	})
}

func TestAGuestHearsEachEarlierLineOnce(t *testing.T) {
	inHall(t, party(human, human), func(t *testing.T, h *hall) {
		heard := func(s *screen) (lines []string) {
			for _, line := range s.now().Chat {
				lines = append(lines, fmt.Sprint(line.Number, " ", line.Seat, " ", line.Text, " ", line.Heard.IsZero()))
			}
			return lines
		}
		ann, dee := h.join("Ann"), h.join("Dee")
		ann.Say("hello?")
		h.pull("Dee")
		ann.Say("hello?")
		h.plug("Dee")
		equal(t, "after a break", heard(dee), []string{"1 0 hello? false", "2 0 hello? true"})
		for i := range 60 {
			ann.Say(fmt.Sprint("line", i))
			pass(time.Second)
		}
		late := heard(h.join("Cy"))
		equal(t, "a newcomer's first and last", []string{late[0], late[len(late)-1]}, []string{"1 0 line10 true", "50 0 line59 true"})
	})
}
