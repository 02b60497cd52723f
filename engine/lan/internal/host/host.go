// Package host is the host's side of the protocol. One goroutine, the hub, owns
// the lobby and the guests, and stands between them and the match.
package host

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/match"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

// tick is how closely timers and silences are followed.
const tick = 250 * time.Millisecond

// Config is a game to host.
type Config struct {
	Version string
	Rules   engine.RuleSet
	// Choose opens another rule set for the lobby. It is nil if there is no choice.
	Choose  func(id string) (engine.RuleSet, error)
	Setup   engine.Setup
	Saved   *save.Game // nil for a new game
	Hosting wire.Hosting
	// Underway skips the lobby: Hosting says whose the seats of Saved are.
	Underway      bool
	StartWhenFull bool
	Journal       *save.Journal // the Host closes it
	Log           *slog.Logger
}

// Host runs one game.
type Host struct {
	cfg      Config
	greeting wire.Greeting
	welcome  []byte
	door     *door

	ctx     context.Context // ends when the hub has
	stop    chan struct{}
	calls   chan func()
	wake    chan struct{}
	done    chan struct{}
	finish  func() // closes done
	close   func() error
	running sync.WaitGroup

	shown   atomic.Pointer[wire.Room] // as last sent, but for You
	rules   atomic.Pointer[string]    // the ID of cfg.Rules
	playing atomic.Pointer[match.Match]
	crash   atomic.Pointer[error]

	// The rest belongs to the hub.
	hosting  wire.Hosting // but for what the chairs know
	setup    engine.Setup
	chairs   []chair
	members  []*member
	barred   []outcast
	talk     []wire.Said // the latest lines, oldest first
	flaw     error       // of the setup
	reviewed int         // the seats that flaw is about
	game     *game       // nil in the lobby
	stored   []byte      // the Hosting that is on disk
}

// chair is who sits in a seat, and for how long they have kept the others waiting.
type chair struct {
	key    string // of its owner's token; empty while it is open
	ready  bool
	handed bool // to the computer, by the host
	left   bool // its owner has said goodbye
	watch
}

// New opens the game. Guests come in through Serve and Admit.
func New(cfg Config) (*Host, error) {
	ctx, cancel := context.WithCancel(context.Background())
	h := &Host{
		cfg: cfg, ctx: ctx, door: newDoor(), hosting: cfg.Hosting, setup: cfg.Setup, chairs: make([]chair, len(cfg.Setup.Players)),
		stop: make(chan struct{}), calls: make(chan func()), wake: make(chan struct{}, 1), done: make(chan struct{}),
		greeting: wire.Greeting{Protocol: wire.Protocol, Version: cfg.Version, Game: cfg.Hosting.ID, Salt: cfg.Hosting.Lock.Salt},
	}
	h.adopt(cfg.Rules)
	h.setup.Pace, h.setup.Players = cmp.Or(h.setup.Pace, engine.Rounds), slices.Clone(h.setup.Players)
	h.finish, h.close = sync.OnceFunc(func() { close(h.done) }), sync.OnceValue(h.shutDown)
	if err := h.open(); err != nil {
		cancel()
		return nil, errors.Join(err, cfg.Journal.Close())
	}
	h.running.Go(func() {
		defer cancel()
		h.run()
	})
	return h, nil
}

func (h *Host) open() error {
	if err := cmp.Or(h.cfg.Rules.Info().Check(h.setup), checkTimes(h.settings())); err != nil {
		return err
	}
	if h.cfg.Underway {
		for seat := range h.chairs {
			h.chairs[seat] = chair{key: h.hosting.Keys[seat], handed: h.hosting.Handed[seat]}
		}
		if err := h.start(); err != nil {
			return err
		}
	}
	h.review()
	h.settle()
	return nil
}

func (h *Host) run() {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	beat, beaten := wire.Line(wire.Message{Beat: &wire.Empty{}}), time.Now()
	for {
		select {
		case <-h.stop:
			h.dismissAll()
			return
		case call := <-h.calls:
			call()
		case <-h.wake:
		case now := <-ticker.C:
			if now.Sub(beaten) >= wire.BeatEvery {
				beaten = now
				h.broadcast(beat)
			}
		}
		h.settle()
	}
}

// call runs a function on the hub, unless that has stopped.
func (h *Host) call(f func()) bool {
	select {
	case h.calls <- f:
		return true
	case <-h.ctx.Done():
		return false
	}
}

// settle draws the consequences of whatever has happened. Nobody learns of a change before it is on disk.
func (h *Host) settle() {
	if h.game == nil {
		h.tendLobby()
	}
	if h.game == nil {
		h.showRoom()
		return
	}
	moved := h.game.poll()
	h.supervise()
	if hosting := h.currentHosting(); moved || !bytes.Equal(hosting, h.stored) {
		h.report(h.commit(hosting))
	}
	h.showRoom()
	h.showGame()
	h.showClock()
}

func (h *Host) currentHosting() []byte {
	hosting := h.hosting
	for seat, chair := range h.chairs {
		hosting.Keys[seat], hosting.Handed[seat] = chair.key, chair.handed
	}
	return bytes.TrimSpace(wire.Line(hosting))
}

func (h *Host) commit(hosting []byte) error {
	h.stored = hosting
	saved, err := h.game.match.Capture()
	if err != nil {
		return err
	}
	saved.Hosting = hosting
	return h.cfg.Journal.Commit(saved)
}

// report warns everybody when saving begins to fail. Play goes on, and each step tries again.
func (h *Host) report(failure error) {
	switch was := h.game.unsaved; {
	case failure != nil && was == nil:
		h.cfg.Log.Error("the game is not being saved", "error", failure)
		h.game.unsaved = wire.Line(wire.Message{Warning: wire.ReasonOf(words.Errorf("The host cannot save the game. {0}", words.Of(failure)))})
		h.broadcast(h.game.unsaved)
	case failure == nil && was != nil:
		h.cfg.Log.Info("the game is being saved again")
		h.game.unsaved = nil
	}
}

func (h *Host) broadcast(line []byte) {
	for _, m := range h.members {
		m.conn.Send(line)
	}
}

func (h *Host) dismissAll() {
	reason := wire.Because(wire.Closed, words.T("The host has closed the game."))
	if h.game != nil {
		_ = h.game.match.Close() // its only errors are those of autosaves, and it has none
		h.settle()
		if h.game.status.Outcome == nil {
			reason = wire.Because(wire.Stopped, words.T("The host has stopped the game. It goes on when somebody hosts it again."))
		}
	}
	for len(h.members) > 0 {
		h.dismiss(h.members[0], reason)
	}
}

// RulesID names the rule set that is played, or chosen so far.
func (h *Host) RulesID() string { return *h.rules.Load() }

// Capture returns the game, without the seats' keys or the password.
func (h *Host) Capture() (*save.Game, error) {
	m := h.playing.Load()
	if m == nil {
		return nil, errNotStarted
	}
	return m.Capture()
}

// Done is closed shortly after the game has ended or crashed.
func (h *Host) Done() <-chan struct{} { return h.done }

// Close returns once every connection has ended and the game is saved. Its error tells of a crash too.
func (h *Host) Close() error { return h.close() }

func (h *Host) shutDown() error {
	h.door.shut()
	close(h.stop)
	h.running.Wait()
	var failure error
	if h.game != nil && h.game.unsaved != nil {
		failure = h.commit(h.stored)
	}
	if crash := h.crash.Load(); crash != nil {
		failure = errors.Join(*crash, failure)
	}
	return errors.Join(failure, h.cfg.Journal.Close())
}
