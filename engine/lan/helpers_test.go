package lan

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/internal/toy"
	"coldfront/engine/lan/internal/guest"
	"coldfront/engine/lan/internal/host"
	"coldfront/engine/match"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
)

// Tests of timers and of exact sequences run in a synctest bubble, over pipes.
// The others use loopback sockets.

func TestMain(m *testing.M) {
	if file := os.Getenv(hostedFile); file != "" {
		hostAsProcess(file)
		return
	}
	goleak.VerifyTestMain(m)
}

const (
	human = engine.Human
	easy  = engine.Easy
)

var (
	endless  = toy.Rules{Goal: 1 << 30}
	conquest = sync.OnceValue(func() engine.RuleSet { return must(rulesets.Open(rulesets.Default, assets.BuiltIn())) })
)

// open spares most guests the parsing of Conquest's data.
func open(id string, files fs.FS) (engine.RuleSet, error) {
	if id == rulesets.Default {
		return conquest(), nil
	}
	if id == "trio" {
		return trio{endless}, nil
	}
	return toy.Open(id, files)
}

func seated(levels ...engine.Level) engine.Setup {
	return engine.Setup{Players: engine.Seated(levels...), Seed: 7}
}

// party is a toy game that starts when its seats are taken.
func party(levels ...engine.Level) HostConfig {
	return HostConfig{Rules: endless, Setup: seated(levels...), StartWhenFull: true}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func contains(t testing.TB, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s: got %q, want it to contain %q", what, got, want)
	}
}

// hall is a host in a bubble, and the cables to it.
type hall struct {
	t       *testing.T
	cfg     HostConfig
	folder  string
	journal *save.Journal

	mu     sync.Mutex
	server *Server
	cables map[string]*cable
}

// cable is one guest's way to the hall.
type cable struct {
	socket, far net.Conn
	pulled      bool
	// deaf and mute lose what the host, or the guest, sends.
	deaf, mute bool
}

type faultySocket struct {
	net.Conn
	h *hall
	c *cable
}

func (s faultySocket) lost(way *bool) bool {
	s.h.mu.Lock()
	defer s.h.mu.Unlock()
	return *way
}

func (s faultySocket) Read(p []byte) (int, error) {
	for {
		if n, err := s.Conn.Read(p); err != nil || !s.lost(&s.c.deaf) {
			return n, err
		}
	}
}

func (s faultySocket) Write(p []byte) (int, error) {
	if s.lost(&s.c.mute) {
		return len(p), nil
	}
	return s.Conn.Write(p)
}

func inHall(t *testing.T, cfg HostConfig, test func(*testing.T, *hall)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		h := &hall{t: t, cfg: cfg, folder: t.TempDir(), cables: map[string]*cable{}}
		h.cfg.Open, h.cfg.File = open, filepath.Join(h.folder, "game"+save.Extension)
		h.start()
		t.Cleanup(func() { _ = h.server.Close() })
		test(t, h)
	})
}

func (h *hall) start() {
	game := must(h.cfg.game())
	h.journal = must(save.NewJournal(h.cfg.File))
	game.Journal = h.journal
	server := &Server{cfg: h.cfg, hosting: game.Hosting, host: must(host.New(game))}
	server.cfg.Rules = game.Rules
	h.mu.Lock()
	defer h.mu.Unlock()
	h.server = server
}

// restart hosts the game again from its files as they are at this moment, as after a kill.
func (h *hall) restart() {
	synctest.Wait()
	copied := h.t.TempDir()
	if err := os.CopyFS(copied, os.DirFS(filepath.Dir(h.cfg.File))); err != nil {
		h.t.Fatal(err)
	}
	equal(h.t, "Close", h.server.Close(), nil)
	path := filepath.Join(copied, filepath.Base(h.cfg.File))
	h.cfg = HostConfig{Resume: path, File: path, Open: open}
	h.start()
	pass(5 * time.Second)
}

func (h *hall) dial(name string) func(context.Context, string) (net.Conn, error) {
	return func(context.Context, string) (net.Conn, error) {
		h.mu.Lock()
		defer h.mu.Unlock()
		if old := h.cables[name]; old != nil && old.pulled {
			return nil, errors.New("the cable is pulled")
		}
		near, far := net.Pipe()
		h.cables[name] = &cable{socket: near, far: far}
		h.server.host.Admit(far, false)
		return faultySocket{near, h, h.cables[name]}, nil
	}
}

func (h *hall) tamper(name string, change func(*cable)) {
	synctest.Wait()
	h.mu.Lock()
	change(h.cables[name])
	h.mu.Unlock()
	synctest.Wait()
}

func (h *hall) pull(name string) {
	h.tamper(name, func(c *cable) { c.pulled, _ = true, c.socket.Close() })
}

func (h *hall) plug(name string) {
	h.tamper(name, func(c *cable) { c.pulled = false })
	pass(2 * time.Second)
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (h *hall) join(name string) *screen { return h.joinAs(guest.Config{Name: name}) }

func (h *hall) joinAs(cfg guest.Config) *screen {
	cfg.Open, cfg.Dial = open, h.dial(cfg.Name)
	return h.sit(&Client{guest.Join(cfg)})
}

func (h *hall) sit(c *Client) *screen {
	h.t.Cleanup(c.Close)
	synctest.Wait()
	return &screen{Client: c, t: h.t}
}

// screen keeps what a link has told it, as a real one would.
type screen struct {
	*Client
	t       testing.TB
	last    match.Update
	events  []engine.Event
	answers []error
}

func (s *screen) poll() []match.Update {
	updates := s.Link().Poll()
	for _, s.last = range updates {
		if s.events = append(s.events[:len(s.events)-s.last.Undone], s.last.Events...); s.last.Answer {
			s.answers = append(s.answers, s.last.Refusal)
		}
	}
	return updates
}

func (s *screen) read() []match.Update {
	synctest.Wait()
	return s.poll()
}

func (s *screen) now() State {
	synctest.Wait()
	return s.State()
}

// answered returns the answers since the last call.
func (s *screen) answered() []error {
	s.read()
	answers := s.answers
	s.answers = nil
	return answers
}

func (s *screen) submit(order engine.Order) {
	s.read()
	s.Link().Submit(s.last.Seq, order)
	synctest.Wait()
}

func (s *screen) give(orders ...engine.Order) {
	s.t.Helper()
	for _, order := range orders {
		s.submit(order)
		equal(s.t, "the answers to "+order.OrderKind(), s.answered(), []error{nil})
	}
}

func (s *screen) refusal() string {
	synctest.Wait()
	if err := errors.Join(s.Refusals()...); err != nil {
		return err.Error()
	}
	return ""
}

func (s *screen) player(seat engine.Seat) toy.Player {
	s.read()
	return s.last.View.(*toy.View).Players[seat]
}

// agrees holds the screen against a saved game.
func (s *screen) agrees(saved *save.Game) {
	s.t.Helper()
	seat := s.State().Seat
	equal(s.t, "the view", string(must(json.Marshal(s.last.View))), viewOf(saved, seat))
	equal(s.t, "the history", string(must(json.Marshal(s.events))), string(must(json.Marshal(saved.History.Events(seat)))))
}

func viewOf(saved *save.Game, seat engine.Seat) string {
	return string(must(json.Marshal(must(saved.Rules.Load(saved.Snapshot)).View(seat))))
}

// serve hosts on a loopback port.
func serve(t testing.TB, cfg HostConfig) *Server {
	t.Helper()
	if cfg.Listen, cfg.Open = "127.0.0.1:0", open; cfg.Folder == "" {
		cfg.Folder = t.TempDir()
	}
	if testing.Verbose() {
		cfg.Log = slog.New(slog.NewTextHandler(t.Output(), nil))
	}
	server, err := Host(cfg)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Close() })
	return server
}

func connect(t testing.TB, cfg JoinConfig) *screen {
	if cfg.Open == nil {
		cfg.Open = open
	}
	s := &screen{Client: Join(cfg), t: t}
	t.Cleanup(s.Close)
	return s
}

// patience is far beyond what any wait needs, even on a loaded machine.
const patience = 2 * time.Minute

func (s *screen) await(what string, reached func(State) bool) State {
	s.t.Helper()
	for timeout := time.After(patience); ; {
		if state := s.State(); reached(state) {
			return state
		} else if state.Phase == Ended {
			s.t.Fatalf("ended before %s: %s", what, state.Reason)
		}
		select {
		case <-s.Changed():
		case <-timeout:
			s.t.Fatalf("still waiting for %s: phase %d, %s", what, s.State().Phase, s.State().Reason)
		}
	}
}

func (s *screen) awaitPhase(phase Phase) State {
	s.t.Helper()
	return s.await("a phase", func(state State) bool { return state.Phase == phase })
}

// order gives an order over a real socket, and returns its refusal.
func (s *screen) order(order engine.Order) error {
	s.t.Helper()
	s.poll()
	s.answers = nil
	s.Link().Submit(s.last.Seq, order)
	s.await("an answer", func(State) bool { s.poll(); return len(s.answers) > 0 })
	return s.answers[0]
}
