package lan

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"coldfront/engine"
	"coldfront/engine/internal/toy"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

// endTurn gives the default order of Conquest, once it is the screen's turn.
func (s *screen) endTurn() {
	s.t.Helper()
	var decision engine.Decision
	s.await("a turn", func(state State) (due bool) {
		if s.poll(); state.Phase == Playing {
			decision, due = engine.DecisionOf(s.last.View.Pending(), state.Seat)
		}
		return due
	})
	equal(s.t, "ending a turn", s.order(decision.Default), nil)
}

// secrets returns the dice and the weather's seed, as they are stored.
func secrets(saved *save.Game) []string {
	var snapshot struct {
		Secrets struct{ Dice, Weather string }
	}
	_ = json.Unmarshal(saved.Snapshot, &snapshot)
	return []string{snapshot.Secrets.Dice, snapshot.Secrets.Weather, strconv.FormatUint(saved.Setup.Seed, 10)}
}

func secretive(levels ...engine.Level) HostConfig {
	cfg := HostConfig{Rules: conquest(), Setup: seated(levels...), StartWhenFull: true, Password: "sesame"}
	cfg.Setup.Seed = 8234567890123456789
	return cfg
}

func TestAGuestHostsOnFromItsRescueSave(t *testing.T) {
	first := serve(t, secretive(human, human, human))
	var second atomic.Pointer[Server]
	var guests []*screen
	folder := t.TempDir()
	for seat, folder := range []string{"", folder, ""} {
		s := connect(t, JoinConfig{Address: first.Addresses()[0], Password: "sesame", Folder: folder, Open: rulesets.Open, Find: func(_ context.Context, id string) []string {
			if found := second.Load(); found != nil && found.ID() == id {
				return found.Addresses()
			}
			return nil
		}})
		s.await("a seat", func(state State) bool { return state.Seat == engine.Seat(seat) })
		guests = append(guests, s)
	}
	for _, s := range append(guests, guests[0]) {
		s.endTurn()
	}
	lost := must(first.Capture())
	equal(t, "Close", first.Close(), nil)
	guests[1].awaitPhase(Reconnecting)
	guests[1].Close()

	listed := Resumables(folder)
	equal(t, "the list", fmt.Sprint(len(listed), listed[0].Rescue, listed[0].GameID == first.ID(), listed[0].Round, listed[0].Seat), "1 true true 2 1")
	rescued := must(save.Open(listed[0].Path, open))
	equal(t, "the public state", viewOf(rescued, engine.Neutral), viewOf(lost, engine.Neutral))
	for i, secret := range secrets(lost) {
		equal(t, "a secret is drawn anew", secrets(rescued)[i] != secret, true)
	}

	server := serve(t, HostConfig{Resume: listed[0].Path, Folder: folder})
	second.Store(server)
	guests[1] = &screen{Client: server.Join(""), t: t}
	defer guests[1].Close()
	guests[1].endTurn()
	guests[2].endTurn()
	guests[0].endTurn()
	for _, s := range guests {
		s.await("the last step", func(State) bool { s.poll(); return s.last.View.Status().Seats[1].Turns == 3 })
		s.agrees(must(server.Capture()))
	}
	equal(t, "the password stays", server.Announcement().Password, true)
	listed = Resumables(folder)
	equal(t, "the list now", fmt.Sprint(len(listed), listed[0].Rescue, listed[0].Round), "1 false 3")
}

func TestNoSecretCrossesTheWire(t *testing.T) {
	server := serve(t, secretive(human, easy))
	tap := must(net.Listen("tcp", "127.0.0.1:0"))
	defer func() { _ = tap.Close() }()
	ann := connect(t, JoinConfig{Address: tap.Addr().String(), Password: "sesame"})
	near, far := must(tap.Accept()), must(net.Dial("tcp", server.Addresses()[0]))
	heard := make(chan string)
	relay := func(to, from net.Conn) {
		var copied bytes.Buffer
		_, _ = io.Copy(to, io.TeeReader(from, &copied))
		_ = to.Close()
		heard <- copied.String()
	}
	go relay(near, far)
	go relay(far, near)
	hidden := []string{"sesame"}
	for range 3 {
		ann.endTurn()
		hidden = append(hidden, secrets(must(server.Capture()))...)
	}
	ann.Close()
	traffic := <-heard + <-heard
	contains(t, "the traffic", traffic, "turn_ended")
	for _, secret := range hidden {
		if strings.Contains(traffic, secret) {
			t.Errorf("%q was sent", secret)
		}
	}
}

func TestAHostedGameIsListedUntilItIsOver(t *testing.T) {
	cfg := party(human, easy)
	cfg.Folder, cfg.Title, cfg.TurnTimer = t.TempDir(), "Friday", time.Hour
	first := serve(t, cfg)
	equal(t, "a lobby is listed", Resumables(cfg.Folder), nil)
	ann := connect(t, JoinConfig{Address: first.Addresses()[0]})
	ann.awaitPhase(Playing)
	equal(t, "an order", ann.order(toy.Roll{}), nil)

	listed := Resumables(cfg.Folder)[0]
	equal(t, "the entry", []string{listed.Title, listed.GameID, listed.Path}, []string{"Friday", first.ID(), first.File()})
	again := HostConfig{Listen: "127.0.0.1", Resume: listed.Path, Folder: cfg.Folder, Open: open}
	_, err := Host(again)
	taken, _ := errors.AsType[*PortError](err)
	if taken == nil || taken.Port != first.Port() || taken.Free <= taken.Port {
		t.Fatalf("hosting on its own port gave %v", err)
	}
	contains(t, "the words", words.Of(err).Pattern, "Port {1} is free")
	again.Listen = "127.0.0.1:0"
	_, err = Host(again)
	contains(t, "hosting it twice", err.Error(), "is being hosted already")

	equal(t, "Close", first.Close(), nil)
	second := serve(t, again)
	host := &screen{Client: second.Join(""), t: t}
	defer host.Close()
	equal(t, "the timer", host.awaitPhase(Playing).TurnTimer, time.Hour)
	host.Kick("Cobalt")
	host.Sit(0)
	host.await("the seat", func(State) bool { host.poll(); return host.last.View.Seat() == 0 })
	equal(t, "the end", host.order(toy.Finish{Ending: engine.Draw}), nil)
	equal(t, "a finished game is listed", Resumables(cfg.Folder), nil)
	host.Close()
	equal(t, "Close", second.Close(), nil)
	equal(t, "the files left", must(os.ReadDir(cfg.Folder)), []os.DirEntry{})
}

func TestAddressesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"192.168.1.20":                  "192.168.1.20:5959",
		"\t192.168.1.20 : 6000 \r\n":    "192.168.1.20:6000",
		"\u200b\u00a0Anna-PC.local:":    "Anna-PC.local:5959",
		`"tcp://10.0.0.7:80/"`:          "10.0.0.7:80",
		"::1":                           "[::1]:5959",
		"[2001:db8::1]":                 "[2001:db8::1]:5959",
		"[fe80::1%eth0]:6000":           "[fe80::1%eth0]:6000",
		"2001:db8::1:6000":              "[2001:db8::1:6000]:5959",
		"":                              "Type the host's address.",
		"192.168.1":                     "is not an address",
		"192.168.1.256":                 "is not an address",
		"a/b\x1b":                       "“a/b” is not an address",
		"host:http":                     "from 1 to 65535",
		"host:0":                        "from 1 to 65535",
		"host:65536":                    "from 1 to 65535",
		strings.Repeat("long.", 10_000): "is not an address",
	} {
		got, err := dialable(typed)
		if err != nil {
			got = err.Error()
		}
		contains(t, typed, got, want)
	}
	contains(t, "joining", connect(t, JoinConfig{Address: "1.2.3"}).awaitPhase(Ended).Reason.String(), "is not an address")
}

func TestJoiningOverIPv6(t *testing.T) {
	cfg := party(human, easy)
	cfg.Listen, cfg.Folder = "[::1]:0", t.TempDir()
	server, err := Host(cfg)
	if err != nil {
		t.Skip(err)
	}
	defer func() { _ = server.Close() }()
	connect(t, JoinConfig{Address: server.Addresses()[0]}).awaitPhase(Playing)
}
