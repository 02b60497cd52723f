package lan

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"coldfront/engine"
	"coldfront/engine/internal/toy"
	"coldfront/engine/lan/internal/guest"
	"coldfront/engine/match"
)

func TestAnOrderAppliesOnceWhateverIsLost(t *testing.T) {
	for name, lose := range map[string]func(*cable){
		"the order":  func(c *cable) { c.mute = true },
		"the answer": func(c *cable) { c.deaf = true },
	} {
		for mend, restart := range map[string]bool{"reconnecting": false, "a restart": true} {
			t.Run(name+" before "+mend, func(t *testing.T) {
				inHall(t, party(human, easy), func(t *testing.T, h *hall) {
					ann := h.join("Ann")
					ann.give(toy.Add{Points: 1})
					h.tamper("Ann", lose)
					ann.submit(toy.Add{Points: 2})
					ann.submit(toy.Add{Points: 2}) // a double click
					if restart {
						h.restart()
					}
					pass(25 * time.Second)
					equal(t, "the answers", ann.answered(), []error{nil, match.ErrStale})
					equal(t, "the points", ann.player(0).Points, 3)
					ann.give(toy.Roll{})
					ann.agrees(must(h.server.Capture()))
				})
			})
		}
	}
}

func TestHistoryIsMendedAfterABreak(t *testing.T) {
	inHall(t, party(human, human), func(t *testing.T, h *hall) {
		ann, bob := h.join("Ann"), h.join("Bob")
		ann.give(toy.Roll{}, toy.Add{Points: 1}, toy.Add{Points: 1})
		bob.read()
		h.pull("Bob")
		equal(t, "the phase", bob.now().Phase, Reconnecting)
		for range 2 {
			ann.Link().Undo(ann.last.Seq)
			equal(t, "undo", ann.answered(), []error{nil})
		}
		ann.give(toy.End{})
		bob.submit(toy.Add{Points: 3}) // it waits for the host
		h.plug("Bob")
		updates := bob.read()
		equal(t, "what is undone", updates[0].Undone, 2)
		equal(t, "what is new", updates[0].Events, []engine.Event{toy.Began{Seat: 1}})
		equal(t, "the answers", bob.answered(), []error{nil})
		bob.agrees(must(h.server.Capture()))
	})
}

func TestEveryOrderIsAnsweredWhenTheClientEnds(t *testing.T) {
	inHall(t, party(human, easy), func(t *testing.T, h *hall) {
		ann := h.join("Ann")
		ann.submit(nil)
		equal(t, "no order", len(ann.answered()), 1)
		h.pull("Ann")
		ann.submit(toy.Roll{})
		ann.Close()
		ann.submit(toy.Roll{})
		equal(t, "the answers", ann.answered(), []error{match.ErrClosed, match.ErrClosed})
	})
}

func TestATokenTakesItsSeatBack(t *testing.T) {
	cfg := party(human, human)
	cfg.Password = "sesame"
	inHall(t, cfg, func(t *testing.T, h *hall) {
		folder := t.TempDir()
		ann := h.joinAs(guest.Config{Name: "Ann", Folder: folder, Address: "hall"})
		equal(t, "without a password", []any{ann.now().Phase, ann.now().Reason.String()}, []any{NeedsPassword, ""})
		ann.SetPassword("Sesame")
		equal(t, "with a wrong one", []any{ann.now().Phase, ann.now().Reason.String()}, []any{NeedsPassword, "That is not the password."})
		ann.SetPassword(" sesame ")
		ann.now()
		_, found := LastVisit(folder)
		equal(t, "a visit to a lobby is listed", found, false)
		h.joinAs(guest.Config{Name: "Bob", Password: "sesame"})
		ann.give(toy.Add{Points: 2})
		h.restart()
		equal(t, "a stranger after the restart", h.join("Eve").now().Phase, NeedsPassword)

		visit, _ := LastVisit(folder)
		equal(t, "the visit", []string{visit.Address, visit.GameID, visit.Name}, []string{"hall", h.server.ID(), "Ann"})
		again := h.joinAs(guest.Config{Name: "ANN", Folder: folder})
		equal(t, "the old connection", ann.now().Reason.String(), "You have joined this game again from somewhere else.")
		again.give(toy.Finish{Ending: engine.Draw})
		equal(t, "the points", again.player(0).Points, 2)
		pass(time.Second)
		equal(t, "the files after the end", len(must(os.ReadDir(folder))), 0)
	})
}

func TestASeatIsNotLostWithTheWelcome(t *testing.T) {
	inHall(t, party(human, easy), func(t *testing.T, h *hall) {
		cfg, tries := guest.Config{Name: "Ann", Folder: t.TempDir(), Open: open}, 0
		cfg.Dial = func(ctx context.Context, address string) (net.Conn, error) {
			if tries++; tries > 1 {
				return nil, net.ErrClosed
			}
			socket, err := h.dial("first")(ctx, address)
			return &frail{socket, 100, 1000, new(atomic.Int64)}, err // enough for the greeting alone
		}
		first := h.sit(&Client{guest.Join(cfg)})
		pass(time.Minute)
		equal(t, "it keeps trying", first.now().Phase, Connecting)
		first.Close()
		equal(t, "the seat, after restarting the program", h.joinAs(cfg).now().Seat, 0)
	})
}

func TestAnAddressWithoutAGameIsGivenUp(t *testing.T) {
	inHall(t, party(human, easy), func(t *testing.T, h *hall) {
		h.cables["Ann"] = &cable{pulled: true}
		ann := h.joinAs(guest.Config{Name: "Ann", Address: "hall"})
		pass(6 * time.Second)
		equal(t, "the phase", ann.now().Phase, Ended)
		contains(t, "the reason", ann.now().Reason.String(), "No game answers at hall.")
	})
}

func TestGuestsWithoutNamesShareAFolder(t *testing.T) {
	inHall(t, party(human, human), func(t *testing.T, h *hall) {
		cfg := guest.Config{Folder: t.TempDir()}
		first, second := h.joinAs(cfg), h.joinAs(cfg)
		second.Close()
		equal(t, "the seats", []engine.Seat{first.now().Seat, h.joinAs(cfg).now().Seat}, []engine.Seat{0, 1})
		equal(t, "the first", first.now().Phase, Playing)
	})
}

func TestAGuestWaitsForItsOwnGame(t *testing.T) {
	inHall(t, party(human, easy), func(t *testing.T, h *hall) {
		ann := h.join("Ann")
		equal(t, "Close", h.server.Close(), nil)
		resumed := HostConfig{Resume: h.cfg.File, File: h.cfg.File, Open: open}
		h.cfg.File = filepath.Join(h.folder, "other")
		h.start()
		pass(time.Hour)
		equal(t, "beside another game", ann.now().Phase, Reconnecting)
		contains(t, "the reason", ann.now().Reason.String(), "The host has stopped the game")
		equal(t, "Close", h.server.Close(), nil)
		h.cfg = resumed
		h.start()
		pass(2 * time.Second)
		ann.give(toy.Roll{})
	})
}

func TestAFailingDiskWarnsEverybodyAndPlayGoesOn(t *testing.T) {
	inHall(t, party(human, easy), func(t *testing.T, h *hall) {
		ann := h.join("Ann")
		equal(t, "closing the journal under the host", h.journal.Close(), nil)
		ann.submit(toy.Roll{})
		updates := ann.read()
		contains(t, "the warning, before the answer", updates[0].Warning.Error(), "The host cannot save the game.")
		equal(t, "the answers", ann.answered(), []error{nil})
		late := h.join("Bob")
		late.read()
		equal(t, "a later guest's warning", late.last.Warning, updates[0].Warning)
		contains(t, "Close", h.server.Close().Error(), "could not be saved")
	})
}

func TestACrashOfTheRulesIsToldAndLosesNothing(t *testing.T) {
	cfg := party(human, easy)
	cfg.Rules = toy.Rules{Goal: 100, Think: func(*toy.View) engine.Order { panic("out of ideas") }}
	inHall(t, cfg, func(t *testing.T, h *hall) {
		ann := h.join("Ann")
		ann.give(toy.Add{Points: 2}, toy.End{})
		equal(t, "the warning", ann.last.Warning, match.ErrCrashed)
		ann.submit(toy.Resign{})
		equal(t, "a later order", ann.answered(), []error{match.ErrCrashed})
		<-h.server.Done()
		contains(t, "Close", h.server.Close().Error(), "out of ideas")
		h.cfg = HostConfig{Resume: h.cfg.File, File: h.cfg.File, Open: open}
		h.start()
		pass(2 * time.Second)
		ann.give(toy.Add{Points: 1})
		equal(t, "the points", ann.player(0).Points, 3)
	})
}
