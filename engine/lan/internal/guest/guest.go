// Package guest is the guest's side of the protocol: it keeps a connection up,
// follows the game through it, and keeps what is needed to come back or to host on.
package guest

import (
	"context"
	"errors"
	"net"
	"slices"
	"sync"
	"time"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/match"
	"coldfront/engine/words"
)

const (
	keptLines, keptRefusals = 200, 20
	// goodbye is how long Close gives the host to take the last lines.
	goodbye = 200 * time.Millisecond
)

// Config is as lan.JoinConfig.
type Config struct {
	Address, GameID, Name, Password string
	Watch                           bool
	Bot                             engine.Level
	Version, Folder                 string
	Open                            engine.Opener
	Find                            func(ctx context.Context, gameID string) []string
	Dial                            func(ctx context.Context, address string) (net.Conn, error)
	// Local marks the host's own window, which has no need to come back.
	Local bool
}

// Phase is as lan.Phase.
type Phase int

// The phases.
const (
	Connecting Phase = iota
	NeedsPassword
	Lobby
	Playing
	Reconnecting
	Ended
)

// Heard is a line of chat or a ping.
type Heard struct {
	wire.Said
	Number int
	At     time.Time
}

// State is what a guest knows. What it refers to is replaced, and never changed in place.
type State struct {
	Phase           Phase
	Reason          words.Text
	Address, GameID string
	Rules           engine.RuleSet
	Room            wire.Room
	Chat            []Heard
	Clock           wire.Clock
	ClockSet        time.Time

	// View is JSON, and nil until the game has started.
	View []byte
	wire.Standing
}

// Guest is one connection to a host, over any number of sockets.
type Guest struct {
	cfg       Config
	ctx       context.Context
	cancel    func()
	running   sync.WaitGroup
	changed   chan struct{}
	stirred   chan struct{} // as changed, for the bot
	passwords chan string
	keeper    *keeper

	// These belong to the goroutine that connects.
	ticket Ticket
	// From its first hello on, the guest may have a seat, whether or not it has heard of it.
	greeted, admitted bool
	past              past

	mu       sync.Mutex
	state    State
	conn     *wire.Conn // nil unless the host has let it in
	synced   bool       // over that connection
	refusals []error
	link     link
}

// Join starts connecting.
func Join(cfg Config) *Guest {
	ctx, cancel := context.WithCancel(context.Background())
	g := &Guest{
		cfg: cfg, ctx: ctx, cancel: cancel, keeper: newKeeper(cfg.Folder),
		changed: make(chan struct{}, 1), stirred: make(chan struct{}, 1), passwords: make(chan string, 1),
		state: State{Address: cfg.Address, GameID: cfg.GameID, Room: wire.Room{You: wire.You{Name: cfg.Name, Seat: engine.Neutral}}},
	}
	g.running.Go(func() {
		g.end(g.stayConnected())
		g.keeper.close()
	})
	if cfg.Bot != "" {
		g.running.Go(func() { g.end(g.playAsBot()) })
	}
	return g
}

// State returns what is known now.
func (g *Guest) State() State {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.state
}

// Changed gets a value when State may have changed.
func (g *Guest) Changed() <-chan struct{} { return g.changed }

func (g *Guest) update(change func(*State)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.state.Phase != Ended {
		change(&g.state)
	}
	wire.Signal(g.changed)
	wire.Signal(g.stirred)
}

// end stops for good. The first reason stands.
func (g *Guest) end(reason error) {
	g.update(func(s *State) {
		s.Phase, s.Reason = Ended, words.Of(reason)
		for len(g.link.waiting) > 0 {
			g.answer(match.ErrClosed)
		}
		if g.conn != nil {
			g.conn.Send(wire.Line(wire.Request{Leave: &wire.Empty{}}))
			g.conn.FinishWithin(goodbye)
		}
	})
	g.cancel()
}

// Close leaves, and returns when all has been kept.
func (g *Guest) Close() {
	g.end(words.Errorf("You have left the game."))
	g.running.Wait()
}

// SetPassword gives the password that the host has asked for.
func (g *Guest) SetPassword(password string) {
	g.update(func(s *State) {
		if s.Phase == NeedsPassword {
			s.Phase, s.Reason = Connecting, words.Text{}
			g.passwords <- password // it has room for the one that each asking gets
		}
	})
}

// Ask sends a request. Without a connection it is refused, and not kept for later.
func (g *Guest) Ask(request wire.Request) {
	line := wire.Line(request)
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.conn == nil || g.state.Phase == Ended:
		g.refuse(words.Errorf("There is no connection to the host."))
	case len(line) >= wire.LongestRequest:
		g.refuse(words.Errorf("That is too long to send."))
	default:
		g.conn.Send(line)
	}
}

// refuse notes why a request came to nothing. The caller holds mu.
func (g *Guest) refuse(reason error) {
	g.refusals = append(g.refusals[max(len(g.refusals)+1-keptRefusals, 0):], reason)
	wire.Signal(g.changed)
}

// Refusals returns those since the last call.
func (g *Guest) Refusals() []error {
	g.mu.Lock()
	defer g.mu.Unlock()
	refusals := g.refusals
	g.refusals = nil
	return refusals
}

func (g *Guest) hear(said wire.Said) {
	said.Name, said.Chat = wire.Plain(said.Name, engine.MaxNameLength), wire.Plain(said.Chat, wire.LongestChat)
	g.update(func(s *State) {
		if b := s.Rules.Board(); said.Ping != nil && (b == nil || !b.Has(*said.Ping)) {
			return
		}
		if said.Seat < 0 || int(said.Seat) >= len(s.Room.Seats) {
			said.Seat = engine.Neutral
		}
		heard := Heard{Said: said, Number: 1, At: time.Now()}
		if said.Earlier {
			if slices.ContainsFunc(s.Chat, func(h Heard) bool { return h.Said.Number == said.Number && h.Name == said.Name && h.Chat == said.Chat }) {
				return
			}
			heard.At = time.Time{}
		}
		if last := len(s.Chat) - 1; last >= 0 {
			heard.Number = s.Chat[last].Number + 1
		}
		s.Chat = append(slices.Clip(s.Chat[max(len(s.Chat)+1-keptLines, 0):]), heard)
	})
}

// enter takes in a room, unless the screens could not show it.
func (g *Guest) enter(room wire.Room) error {
	before := g.State()
	room.Title, room.You.Name = wire.Plain(room.Title, wire.LongestTitle), wire.Plain(room.You.Name, engine.MaxNameLength)
	for _, names := range [][]string{room.Spectators, room.Barred} {
		for i, name := range names {
			names[i] = wire.Plain(name, engine.MaxNameLength)
		}
	}
	if err := before.Rules.Info().Check(setupOf(room)); err != nil {
		return &words.Error{Text: wire.Tame(words.Of(err))}
	}
	if room.You.Seat < engine.Neutral || int(room.You.Seat) >= len(room.Seats) || before.View != nil && len(room.Seats) != len(before.Room.Seats) {
		return errors.New("the seats do not fit the game")
	}
	g.update(func(s *State) {
		if s.Room = room; !room.Started {
			s.Phase, s.Reason = Lobby, words.Text{}
		}
	})
	if was := before.Room; room.You != was.You || room.Started != was.Started {
		g.keepTicket()
	}
	return nil
}

func setupOf(room wire.Room) engine.Setup {
	setup := engine.Setup{Pace: room.Pace, Options: room.Options}
	for _, seat := range room.Seats {
		setup.Players = append(setup.Players, seat.Player)
	}
	return setup
}
