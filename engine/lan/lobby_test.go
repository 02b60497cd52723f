package lan

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"coldfront/engine"
	"coldfront/engine/internal/toy"
	"coldfront/engine/lan/discovery"
	"coldfront/engine/lan/internal/guest"
	"coldfront/engine/words"
)

func roll(state State) string {
	var seats []string
	for _, seat := range state.Seats {
		seats = append(seats, fmt.Sprint(seat.Name, ":", seat.Colour, ":", seat.Presence))
	}
	return strings.Join(append(seats, state.Spectators...), ", ")
}

func lobby(levels ...engine.Level) HostConfig {
	return HostConfig{Rules: endless, Setup: seated(levels...), Title: "Friday", Version: "v1"}
}

func TestFromLobbyToPlay(t *testing.T) {
	inHall(t, lobby(human, human, easy), func(t *testing.T, h *hall) {
		ann := h.sit(h.server.Join("Ann"))
		equal(t, "CheckStart with a seat to spare", ann.CheckStart(), nil)
		equal(t, "the announcement", h.server.Announcement(), discovery.Game{ID: h.server.ID(), Name: "Friday", Rules: "toy", Version: "v1", Taken: 2, Seats: 3})
		bob, late := h.join("Bob"), h.join("bob")
		equal(t, "the roll", roll(late.now()), "Ann:0:online, Bob:1:online, Saffron:2:computer, bob 2")
		equal(t, "who is host", []bool{ann.now().Host, bob.now().Host, bob.now().Seats[0].Host}, []bool{true, false, true})
		ann.Start()
		equal(t, "an early start", ann.refusal(), "Bob is not ready yet.")
		bob.SetReady(true)
		bob.Start()
		equal(t, "a guest's start", bob.refusal(), "Only the host can do that.")
		equal(t, "CheckStart", ann.CheckStart(), nil)
		ann.Start()
		equal(t, "the phases", []Phase{ann.now().Phase, bob.now().Phase, late.now().Phase}, []Phase{Playing, Playing, Playing})

		ann.give(toy.Roll{}, toy.End{})
		bob.give(toy.Add{Points: 2})
		equal(t, "the updates in a first Poll", len(late.read()), 1)
		for _, s := range []*screen{ann, bob, late} {
			s.read()
			s.agrees(must(h.server.Capture()))
		}
		equal(t, "a spectator's events", late.events, []engine.Event{toy.Began{Seat: 0}, toy.Scored{Seat: 0}, toy.Began{Seat: 1}, toy.Scored{Seat: 1}})
	})
}

func TestOpenSeatsAreLeftOutAtTheStart(t *testing.T) {
	inHall(t, lobby(human, human, human, human), func(t *testing.T, h *hall) {
		ann := h.sit(h.server.Join("Ann"))
		contains(t, "CheckStart alone", ann.CheckStart().Error(), "Crimson's seat is still open")
		bob := h.join("Bob")
		bob.Sit(2)
		ann.Start()
		equal(t, "an early start", ann.refusal() != "" && len(ann.now().Seats) == 4, true)
		bob.SetReady(true)
		bob.now()
		ann.Start()
		equal(t, "the roll", roll(bob.now()), "Ann:0:online, Bob:2:online")
		ann.give(toy.End{})
		bob.give(toy.End{})
	})
}

// trio is the toy under another name, with three fixed roles.
type trio struct{ toy.Rules }

func (r trio) Info() engine.Info {
	info := r.Rules.Info()
	info.ID, info.MinSeats, info.MaxSeats, info.Paces = "trio", 3, 3, []engine.Pace{engine.Rounds}
	info.Roles = []engine.Role{{Name: words.Raw("North"), Colour: 3}, {Name: words.Raw("East"), Colour: 0}, {Name: words.Raw("West"), Colour: 1}}
	return info
}

func TestTheHostChangesTheRuleSet(t *testing.T) {
	cfg := lobby(human, human, human, easy, human)
	cfg.Setup.Pace = engine.Live
	cfg.Choose = func(id string) (engine.RuleSet, error) { return open(id, nil) }
	inHall(t, cfg, func(t *testing.T, h *hall) {
		ann, bob := h.sit(h.server.Join("Ann")), h.join("Bob")
		bob.Sit(4)
		bob.SetReady(true)
		bob.SetRules("trio")
		equal(t, "a guest's choice", bob.refusal(), "Only the host can do that.")
		ann.SetRules("chess")
		contains(t, "an unknown one", ann.refusal(), "no rule set")
		equal(t, "ready, before", bob.now().Seats[4].Ready, true)

		ann.SetRules("trio")
		equal(t, "the roll", roll(bob.now()), "Ann:3:online, Cobalt:0:computer, Bob:1:online")
		equal(t, "the rules", []string{ann.now().Rules.Info().ID, bob.now().Rules.Info().ID, h.server.Announcement().Rules}, []string{"trio", "trio", "trio"})
		equal(t, "the pace", bob.now().Pace, engine.Rounds)
		equal(t, "CheckStart", ann.CheckStart().Error(), "Bob is not ready yet.")
		bob.SetPlayer(2, "Bob", 5)
		equal(t, "another colour", bob.refusal(), "Each power keeps its own colour.")
		bob.SetReady(true)
		bob.now()
		ann.Start()
		ann.give(toy.End{})
		bob.give(toy.End{})
		equal(t, "the saved rules", must(h.server.Capture()).Rules.Info().ID, "trio")
	})
}

func TestAnUnnamedPowerGoesByItsOwnName(t *testing.T) {
	cfg := lobby(human, human, human)
	cfg.Choose = func(id string) (engine.RuleSet, error) { return open(id, nil) }
	inHall(t, cfg, func(t *testing.T, h *hall) {
		ann := h.sit(h.server.Join("Ann"))
		ann.SetRules("trio")
		state := ann.now()
		equal(t, "the names", []string{state.SeatName(0).String(), state.SeatName(2).String()}, []string{"Ann", "West"})
		contains(t, "CheckStart", ann.CheckStart().Error(), "East's seat is still open")
	})
}

func TestTheHostArrangesTheSeats(t *testing.T) {
	inHall(t, lobby(human, easy, human), func(t *testing.T, h *hall) {
		ann, bob := h.sit(h.server.Join("Ann")), h.join("Bob")
		for _, step := range []struct {
			by            *screen
			do            func()
			roll, refusal string
		}{
			{bob, func() { bob.SetPlayer(2, " Rob\x1b[2J\n", 1) }, "Ann:0:online, Saffron:2:computer, Rob[2J:1:online", ""},
			{bob, func() { bob.SetPlayer(2, "Bob", 0) }, "", "Ann and Bob have the same colour."},
			{bob, func() { bob.SetPlayer(2, "ann", 1) }, "", "Two players are called ann."},
			{bob, func() { bob.SetPlayer(0, "Fool", 0) }, "", "Only the host can do that."},
			{bob, func() { bob.SetPlayer(2, "Bob", 1) }, "Ann:0:online, Saffron:2:computer, Bob:1:online", ""},
			{ann, func() { ann.RemoveSeat(1) }, "Ann:0:online, Bob:1:online", ""},
			{ann, func() { ann.RemoveSeat(1) }, "", "Toy takes 2 to 8 players, not 1."},
			{ann, func() { ann.AddSeat(human) }, "Ann:0:online, Bob:1:online, Saffron:2:open", ""},
			{ann, func() { ann.AddSeat("genius") }, "", "Toy has no computer player “genius”."},
			{bob, func() { bob.Sit(0) }, "", "That seat is taken."},
			{bob, func() { bob.Sit(9) }, "", "There is no such seat."},
			{bob, func() { bob.Sit(2) }, "Ann:0:online, Crimson:1:open, Bob:2:online", ""},
			{ann, func() { ann.SetLevel(2, easy) }, "Ann:0:online, Crimson:1:open, Saffron:2:computer, Bob", ""},
			{bob, func() { bob.Sit(1) }, "Ann:0:online, Bob:1:online, Saffron:2:computer", ""},
			{ann, func() { ann.SetSettings(Settings{Day: time.Second}) }, "", "A game day lasts from 24 seconds to 24 hours, not 1s."},
			{ann, func() { ann.SetSettings(Settings{Options: engine.Options{"fog": "on"}}) }, "", "These rules have no option “fog”."},
			{ann, func() { ann.Kick("Ann") }, "", "The host cannot be sent away."},
			{ann, func() { ann.Kick("Bob") }, "Ann:0:online, Crimson:1:open, Saffron:2:computer", ""},
		} {
			want := step.roll
			if want == "" {
				want = roll(ann.now())
			}
			step.do()
			equal(t, "the refusal", step.by.refusal(), step.refusal)
			equal(t, "the roll", roll(ann.now()), want)
		}
		pass(time.Minute)
		equal(t, "the kicked guest", bob.now().Reason.String(), "The host has sent you away.")
		equal(t, "its phase", bob.now().Phase, Ended)
	})
}

func TestASeatOfTheLobbyIsKeptOnlyForAWhile(t *testing.T) {
	inHall(t, lobby(human, human), func(t *testing.T, h *hall) {
		ann, bob := h.join("Ann"), h.join("Bob")
		h.pull("Bob")
		pass(19 * time.Second)
		equal(t, "after a break", roll(ann.now()), "Ann:0:online, Bob:1:away")
		pass(2 * time.Second)
		equal(t, "later", roll(ann.now()), "Ann:0:online, Crimson:1:open")
		h.plug("Bob")
		equal(t, "once back", roll(ann.now()), "Ann:0:online, Bob:1:online")
		bob.Close()
		equal(t, "after leaving", roll(ann.now()), "Ann:0:online, Crimson:1:open")
		equal(t, "Close", h.server.Close(), nil)
		equal(t, "the end", ann.now().Reason.String(), "The host has closed the game.")
	})
}

func TestASavedGameFindsItsPlayersByName(t *testing.T) {
	inHall(t, party(human, human, human), func(t *testing.T, h *hall) {
		ann, _, _ := h.join("Ann"), h.join("Bob"), h.join("Cy")
		ann.give(toy.Add{Points: 3}, toy.End{})
		saved := must(h.server.Capture())
		equal(t, "the keys and the password in a named save", saved.Hosting, nil)

		next := &hall{t: t, cfg: HostConfig{Saved: saved, File: h.cfg.File + "2"}, cables: map[string]*cable{}}
		next.start()
		defer func() { _ = next.server.Close() }()
		cy, other := next.sit(next.server.Join("cy")), next.join("Dee")
		equal(t, "the roll", roll(cy.now()), "Ann:0:online, Bob:1:open, Cy:2:online")
		cy.AddSeat(easy)
		equal(t, "a new seat", cy.refusal(), "A saved game keeps its players, pace and options.")
		other.SetReady(true)
		cy.HandOver(1, true)
		cy.now()
		cy.Start()
		equal(t, "Ann's points", other.player(0).Points, 3)
		equal(t, "the computer has played Bob's turn", cy.player(2).InTurn, true)
	})
}

func TestAKickedSeatCanBeTakenDuringPlay(t *testing.T) {
	inHall(t, party(human, human), func(t *testing.T, h *hall) {
		ann, bob, cy := h.sit(h.server.Join("Ann")), h.join("Bob"), h.join("Cy")
		ann.give(toy.End{})
		bob.give(toy.Roll{})
		cy.read()
		ann.Kick("Bob")
		cy.now()
		cy.Sit(1)
		cy.give(toy.Add{Points: 1})
		cy.agrees(must(h.server.Capture()))
		equal(t, "the roll", roll(ann.now()), "Ann:0:online, Bob:1:online")
	})
}

func TestChatAndPings(t *testing.T) {
	inHall(t, HostConfig{Rules: conquest(), Setup: seated(human, human)}, func(t *testing.T, h *hall) {
		ann, eve := h.join("Ann"), h.joinAs(guest.Config{Name: "../\u202eEve%s{0}", Watch: true})
		ann.Say(" \x1b]0;hello\a\r\nżółw {0} ")
		ann.now()
		eve.Ping(58)
		equal(t, "the lines", ann.now().Chat, []Line{
			{Number: 1, Heard: time.Now(), Name: "Ann", Seat: 0, Text: "]0;hello  żółw {0}"},
			{Number: 2, Heard: time.Now(), Name: "../Eve%s{0}", Seat: engine.Neutral, Ping: true, Territory: 58},
		})
		eve.Ping(59)
		equal(t, "a ping off the map", eve.refusal(), "There is no such place on the map.")
		eve.Say(strings.Repeat("ż", MaxChatLength+1))
		equal(t, "a long line", eve.refusal(), "A line of chat has at most 200 characters.")
		for range 20 {
			eve.Say("spam")
		}
		contains(t, "spam", eve.refusal(), "too fast")
		equal(t, "the lines that got through", len(ann.now().Chat), 1+10)
	})
}
