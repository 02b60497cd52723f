// Package lan plays a match over TCP. A Server holds the game, and everybody,
// the host's own window too, takes part through a Client. docs/protocol.md
// describes what passes between them.
package lan

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/netip"
	"path/filepath"
	"strings"
	"time"

	"coldfront/engine"
	"coldfront/engine/lan/discovery"
	"coldfront/engine/lan/internal/guest"
	"coldfront/engine/lan/internal/host"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/match"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

// DefaultPort is the TCP port of an address that names none.
const DefaultPort = 5959

// defaultReplyTimer is how long a player has for a decision in another's turn.
const defaultReplyTimer = 30 * time.Second

// HostConfig describes a game to host. It needs Rules and Setup, or Saved, or Resume and Open.
type HostConfig struct {
	// Listen is HOST:PORT, and either may be left out. The default is every
	// interface, and DefaultPort or the port that a resumed game had.
	Listen  string
	Title   string // in the list of games; a resumed game keeps its own
	Version string // of the program

	// Rules and Setup open the lobby of a new game. Each Human seat is open to a guest.
	Rules engine.RuleSet
	Setup engine.Setup
	// Choose, if set, opens the other rule sets that the lobby can change to. It is called on any goroutine.
	Choose func(id string) (engine.RuleSet, error)
	// Saved opens the lobby of a saved game.
	Saved *save.Game
	// Resume is the Path of a Resumable. Play goes on at once, with the same id,
	// seats, password and timers. Any other save opens a lobby, as Saved does.
	Resume string
	Open   engine.Opener

	// These replace a resumed game's own if they are set.
	Password   string
	Day        time.Duration
	TurnTimer  time.Duration
	ReplyTimer time.Duration

	// Folder is where the game is kept, order by order; see Folder. File names the file instead.
	Folder, File string
	// StartWhenFull starts the game as soon as every person's seat is taken.
	StartWhenFull bool
	Log           *slog.Logger // nil for none
}

// PortError is the error of Host when the port is in use.
type PortError struct {
	Port int
	Free int // one that was free just now, or 0
}

func (e *PortError) Error() string { return e.Unwrap().Error() }

// Unwrap gives the message for words.Of.
func (e *PortError) Unwrap() error {
	if e.Free == 0 {
		return words.Errorf("Port {0} is in use by another program.", words.Int(e.Port))
	}
	return words.Errorf("Port {0} is in use by another program. Port {1} is free.", words.Int(e.Port), words.Int(e.Free))
}

// Server is a hosted game. Its methods are safe on any goroutine.
type Server struct {
	cfg     HostConfig
	hosting wire.Hosting
	host    *host.Host
	address netip.AddrPort // that it listens on
}

// Host opens a port and a game on it.
func Host(cfg HostConfig) (*Server, error) {
	game, err := cfg.game()
	if err != nil {
		return nil, err
	}
	rescued := game.Hosting.Rescue
	if cfg.File == "" && game.Underway && !rescued {
		cfg.File = cfg.Resume
	}
	if cfg.File == "" && cfg.Folder == "" {
		return nil, errors.New("lan: a game needs a Folder or a File")
	}
	cfg.File = cmp.Or(cfg.File, filepath.Join(cfg.Folder, "hosted-"+strings.ToLower(save.NewID())+save.Extension))
	listener, address, err := listen(cfg.Listen, cmp.Or(game.Hosting.Port, DefaultPort))
	if err != nil {
		return nil, err
	}
	game.Hosting.Port, game.Hosting.Rescue, cfg.Rules = int(address.Port()), false, game.Rules
	s := &Server{cfg: cfg, hosting: game.Hosting, address: address}
	if game.Journal, err = save.NewJournal(cfg.File); err == nil {
		s.host, err = host.New(game)
	}
	if err != nil {
		_ = listener.Close()
		return nil, err
	}
	if rescued && cfg.File != cfg.Resume {
		s.tidyAway(cfg.Resume)
	}
	s.host.Serve(listener)
	return s, nil
}

// game gathers the game from wherever the config has it.
func (cfg HostConfig) game() (game host.Config, err error) {
	game = host.Config{
		Version: cfg.Version, Rules: cfg.Rules, Choose: cfg.Choose, Setup: cfg.Setup, Saved: cfg.Saved,
		StartWhenFull: cfg.StartWhenFull, Log: cmp.Or(cfg.Log, slog.New(slog.DiscardHandler)),
	}
	if cfg.Resume != "" {
		if game.Saved, err = save.Open(cfg.Resume, cfg.Open); err != nil {
			return game, err
		}
		game.Hosting, game.Underway = wire.ParseHosting(game.Saved.Hosting)
	}
	if game.Saved != nil {
		game.Rules, game.Setup = game.Saved.Rules, game.Saved.Setup
	}
	hosting := &game.Hosting
	if !game.Underway {
		*hosting = wire.Hosting{ID: save.NewID(), Title: cmp.Or(wire.Plain(cfg.Title, wire.LongestTitle), "Cold Front"), Own: engine.Neutral}
	}
	if lock := wire.NewLock(cfg.Password); lock.Salt != "" {
		hosting.Lock = lock
	}
	hosting.Day = cmp.Or(wire.InMillis(cfg.Day), hosting.Day, wire.InMillis(match.DefaultDay))
	hosting.TurnTimer = cmp.Or(wire.InMillis(cfg.TurnTimer), hosting.TurnTimer)
	hosting.ReplyTimer = cmp.Or(wire.InMillis(cfg.ReplyTimer), hosting.ReplyTimer, wire.InMillis(defaultReplyTimer))
	// A pause could never be lifted where there is no window.
	hosting.Paused = hosting.Paused && !cfg.StartWhenFull
	return game, nil
}

// tidyAway deletes a file that has served, unless it lies outside the Folder and so is somebody's own.
func (s *Server) tidyAway(path string) {
	if s.cfg.Folder != "" {
		_ = save.NewStore(s.cfg.Folder).Delete(path)
	}
}

// ID names the game to discovery and to its guests.
func (s *Server) ID() string { return s.hosting.ID }

// Port is the TCP port.
func (s *Server) Port() int { return int(s.address.Port()) }

// Interface is the address that the game listens on, which is unspecified for all of them.
func (s *Server) Interface() netip.Addr { return s.address.Addr() }

// File is where the game is kept, once it has started.
func (s *Server) File() string { return s.cfg.File }

// Addresses lists what guests can type to join, the likeliest first.
func (s *Server) Addresses() []string { return addresses(s.address) }

// Announcement describes the game as it is now.
func (s *Server) Announcement() discovery.Game {
	room := s.host.Room()
	game := discovery.Game{
		ID: s.ID(), Name: room.Title, Rules: s.host.RulesID(), Version: s.cfg.Version,
		Seats: len(room.Seats), Started: room.Started, Password: s.hosting.Lock.Salt != "", Port: s.Port(),
	}
	for _, seat := range room.Seats {
		if seat.Presence != wire.Open {
			game.Taken++
		}
	}
	return game
}

// Join connects the host's own window, which needs no password and has the
// host's powers. It takes the first open seat or, in a resumed game, the seat
// that was played on this machine. Close the Client before the Server.
func (s *Server) Join(name string) *Client {
	return &Client{guest.Join(guest.Config{
		Name: wire.Plain(name, engine.MaxNameLength), Version: s.cfg.Version, Folder: s.cfg.Folder, Local: true,
		Open: func(id string, _ fs.FS) (engine.RuleSet, error) {
			if id == s.cfg.Rules.Info().ID {
				return s.cfg.Rules, nil
			}
			return s.cfg.Choose(id)
		},
		Dial: func(context.Context, string) (net.Conn, error) {
			near, far := net.Pipe()
			s.host.Admit(far, true)
			return near, nil
		},
	})}
}

// Capture returns the game for a named save. It fails in the lobby.
func (s *Server) Capture() (*save.Game, error) { return s.host.Capture() }

// Done is closed shortly after the game has ended, once the guests have been
// told, or when an internal error has stopped it.
func (s *Server) Done() <-chan struct{} { return s.host.Done() }

// Close saves the game and lets the guests go. Those of an unfinished game keep trying to come back.
func (s *Server) Close() error {
	err := s.host.Close()
	if last, _ := s.Capture(); err == nil && last != nil && last.Status.Outcome != nil {
		s.tidyAway(s.cfg.File)
	}
	return err
}
