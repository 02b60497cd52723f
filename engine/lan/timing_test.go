package lan

import (
	"testing"
	"time"

	"coldfront/engine"
	"coldfront/engine/internal/toy"
	"coldfront/engine/lan/internal/guest"
)

func timed(timer time.Duration, levels ...engine.Level) HostConfig {
	cfg := party(levels...)
	cfg.TurnTimer = timer
	return cfg
}

func TestTheTurnTimerEndsATurn(t *testing.T) {
	inHall(t, timed(30*time.Second, human, human), func(t *testing.T, h *hall) {
		ann, bob := h.sit(h.server.Join("Ann")), h.join("Bob")
		left := func() []time.Duration {
			return []time.Duration{bob.now().Seats[0].TimeLeft, bob.now().Seats[1].TimeLeft}
		}
		pass(10 * time.Second)
		ann.give(toy.Roll{})
		equal(t, "after an order", left(), []time.Duration{20 * time.Second, 0})
		ann.SetPaused(true)
		pass(5 * time.Minute)
		equal(t, "in a pause", left(), []time.Duration{20 * time.Second, 0})
		ann.submit(toy.Roll{})
		equal(t, "an order in a pause", ann.answered()[0].Error(), "The host has paused the game.")
		ann.SetPaused(false)
		pass(19 * time.Second)
		equal(t, "Bob's turn, just before", bob.player(1).InTurn, false)
		pass(time.Second)
		equal(t, "Bob's turn", bob.player(1).InTurn, true)
		equal(t, "what Ann is told", ann.warnings(), []string{"Your time has run out, and your turn has ended."})
		equal(t, "in his turn", left(), []time.Duration{0, 30 * time.Second})
	})
}

func (s *screen) warnings() (told []string) {
	for _, u := range s.read() {
		if u.Warning != nil {
			told = append(told, u.Warning.Error())
		}
	}
	return told
}

func TestEachReplyHasItsOwnTime(t *testing.T) {
	inHall(t, timed(time.Minute, human, human), func(t *testing.T, h *hall) {
		ann, bob := h.sit(h.server.Join("Ann")), h.join("Bob")
		left := func() []time.Duration {
			return []time.Duration{ann.now().Seats[0].TimeLeft, ann.now().Seats[1].TimeLeft}
		}
		pass(10 * time.Second)
		ann.give(toy.Ask{Times: 3})
		equal(t, "Bob's default, to Ann", ann.guest.State().Pending[0].Default, nil)
		equal(t, "Bob's default, to himself", bob.guest.State().Pending[0].Default.Kind, "reply")
		pass(20 * time.Second)
		equal(t, "during the first reply", left(), []time.Duration{0, 10 * time.Second})
		bob.give(toy.Reply{})
		pass(29 * time.Second)
		equal(t, "replies owed, just before", ann.player(1).Asked, 2)
		pass(time.Second)
		equal(t, "replies owed", ann.player(1).Asked, 1)
		equal(t, "what Bob is told", bob.warnings(), []string{"Your time to answer has run out, so the usual choice was made."})
		equal(t, "during the last reply", left(), []time.Duration{0, 30 * time.Second})
		bob.give(toy.Reply{})
		equal(t, "back in her turn", left(), []time.Duration{50 * time.Second, 0})

		ann.SetSettings(Settings{TurnTimer: time.Minute, ReplyTimer: 2 * time.Minute})
		ann.give(toy.Ask{Times: 4})
		equal(t, "with more time", left(), []time.Duration{0, 2 * time.Minute})
		h.pull("Bob")
		pass(4 * time.Second)
		equal(t, "replies owed after a short break", ann.player(1).Asked, 4)
		pass(time.Second)
		equal(t, "replies owed by one who is gone", ann.player(1).Asked, 0)
	})
}

func TestTheComputerStandsInForAnAbsentPlayer(t *testing.T) {
	inHall(t, party(human, human), func(t *testing.T, h *hall) {
		ann, bob := h.join("Ann"), h.join("Bob")
		h.pull("Bob")
		pass(5 * time.Minute) // nobody waits for him yet
		ann.give(toy.End{})
		pass(59 * time.Second)
		equal(t, "his seat, just before", ann.now().Seats[1].StandIn, false)
		pass(time.Second)
		equal(t, "his seat", ann.now().Seats[1].StandIn, true)
		ann.give(toy.End{})
		equal(t, "his turns", ann.player(1).Turns, 2)
		h.plug("Bob")
		ann.give(toy.End{})
		equal(t, "his seat, once he is back", ann.now().Seats[1].StandIn, false)
		bob.give(toy.End{})
	})
}

func TestASlowGameWaitsForThoseWhoAreOffline(t *testing.T) {
	inHall(t, timed(time.Hour, human, human), func(t *testing.T, h *hall) {
		ann, _ := h.join("Ann"), h.join("Bob")
		h.pull("Bob")
		ann.give(toy.End{})
		pass(2 * time.Minute)
		ann.Close()
		turns := func() int { return must(h.server.Capture()).Status.Seats[0].Turns }
		pass(57 * time.Minute)
		equal(t, "Ann's turns, just before", turns(), 1)
		pass(time.Minute + time.Second)
		equal(t, "Ann's turns", turns(), 2)
		equal(t, "Bob's points", must(endless.Load(must(h.server.Capture()).Snapshot)).(*toy.Game).Players[1].Points, 0)
	})
}

func TestTheLiveClockStopsForAPauseOrAnEmptyRoom(t *testing.T) {
	cfg := party(human, easy)
	cfg.Setup.Pace, cfg.Day = engine.Live, 24*time.Second
	inHall(t, cfg, func(t *testing.T, h *hall) {
		ann := h.sit(h.server.Join("Ann"))
		hourAfter := func(d time.Duration) int {
			pass(d)
			return must(h.server.Capture()).Status.Hour
		}
		equal(t, "running", hourAfter(5*time.Second), 5)
		ann.SetPaused(true)
		equal(t, "paused", hourAfter(time.Minute), 5)
		h.restart()
		ann = h.sit(h.server.Join("Somebody"))
		equal(t, "paused, after a restart", hourAfter(time.Minute), 5)
		equal(t, "the host's seat", ann.now().Name, "Ann")
		ann.SetPaused(false)
		equal(t, "running again", hourAfter(3*time.Second), 8)
		ann.Close()
		equal(t, "with nobody there", hourAfter(time.Minute), 8)
	})
}

func TestNobodyStopsTheLiveClockByNotPicking(t *testing.T) {
	cfg := HostConfig{Rules: conquest(), Setup: seated(human, engine.Passive), StartWhenFull: true}
	cfg.Setup.Pace, cfg.Setup.Options = engine.Live, engine.Options{"starts": "pick"}
	inHall(t, cfg, func(t *testing.T, h *hall) {
		h.join("Ann")
		pass(179 * time.Second)
		equal(t, "the hour before two days' time", must(h.server.Capture()).Status.Hour, 0)
		pass(6 * time.Second)
		equal(t, "the clock runs", must(h.server.Capture()).Status.Hour > 0, true)
	})
}

func TestTheHostHandsASeatOverAndBack(t *testing.T) {
	inHall(t, party(human, human), func(t *testing.T, h *hall) {
		ann, bob := h.sit(h.server.Join("Ann")), h.join("Bob")
		ann.HandOver(1, true)
		ann.give(toy.End{})
		equal(t, "the computer's rolls", ann.player(1).Rolls, 2)
		h.restart()
		bob.submit(toy.Resign{})
		equal(t, "Bob's own order", bob.answered()[0].Error(), "The computer plays this seat.")
		ann = h.sit(h.server.Join("Ann"))
		ann.HandOver(1, false)
		ann.give(toy.End{})
		bob.give(toy.Add{Points: 1})
	})
}

func TestHeartbeatsShowASeatsState(t *testing.T) {
	inHall(t, party(human, human), func(t *testing.T, h *hall) {
		ann, bob := h.join("Ann"), h.join("Bob")
		pass(time.Minute)
		h.tamper("Bob", func(c *cable) { c.mute, c.pulled = true, true })
		for _, stage := range []struct {
			after time.Duration
			want  Presence
		}{{4 * time.Second, Online}, {2 * time.Second, Late}, {16 * time.Second, Away}} {
			pass(stage.after)
			equal(t, "Bob", ann.now().Seats[1].Presence, stage.want)
		}
		equal(t, "his reason", bob.now().Reason.String(), "Nothing was heard for 20 seconds.")
	})
}

func TestBotsPlayALiveGameToItsEnd(t *testing.T) {
	cfg := HostConfig{Rules: conquest(), Setup: seated(human, human, easy), StartWhenFull: true, Day: 24 * time.Second}
	cfg.Setup.Pace, cfg.Setup.Options = engine.Live, engine.Options{"victory": "resources", "days": "3"}
	inHall(t, cfg, func(t *testing.T, h *hall) {
		bots := []*screen{h.joinAs(guest.Config{Name: "Ann", Bot: easy}), h.joinAs(guest.Config{Name: "Bob", Bot: easy})}
		equal(t, "a third bot", h.joinAs(guest.Config{Name: "Cy", Bot: easy}).now().Reason.String(), "The game has no seat free.")
		pass(30 * time.Second)
		h.restart()
		<-h.server.Done()
		saved := must(h.server.Capture())
		for seat, bot := range bots {
			equal(t, "the phase", bot.now().Phase, Ended)
			equal(t, "the view", string(bot.guest.State().View), viewOf(saved, engine.Seat(seat)))
			equal(t, "turns, at one in 20 hours", saved.Status.Seats[seat].Turns, 4)
		}
	})
}
