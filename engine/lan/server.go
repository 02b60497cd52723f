// Package lan plays a match over TCP. A Server holds the game, and everybody,
// the host's own window too, takes part through a Client. docs/protocol.md
// describes what passes between them.
package lan

import (
	"errors"
	"log/slog"
	"time"

	"coldfront/engine"
	"coldfront/engine/lan/discovery"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

// DefaultPort is the TCP port of an address that names none.
const DefaultPort = 5959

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
	// Saved opens the lobby of a saved game.
	Saved *save.Game
	// Resume is the Path of a Resumable. Play goes on at once, with the same id,
	// seats, password and timers. Any other save opens a lobby, as Saved does.
	Resume string
	Open   engine.Opener

	// These three replace a resumed game's own if they are set.
	Password  string
	Day       time.Duration
	TurnTimer time.Duration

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
type Server struct{}

// Host opens a port and a game on it.
func Host(cfg HostConfig) (*Server, error) { return nil, errors.ErrUnsupported }

// ID names the game to discovery and to its guests.
func (s *Server) ID() string { return "" }

// Port is the TCP port.
func (s *Server) Port() int { return 0 }

// Addresses lists what guests can type to join, the likeliest first.
func (s *Server) Addresses() []string { return nil }

// Announcement describes the game as it is now.
func (s *Server) Announcement() discovery.Game { return discovery.Game{} }

// Join connects the host's own window, which needs no password and has the
// host's powers. It takes the first open seat or, in a resumed game, the seat
// that was played on this machine. Close the Client before the Server.
func (s *Server) Join(name string) *Client { return nil }

// Capture returns the game for a named save. It fails in the lobby.
func (s *Server) Capture() (*save.Game, error) { return nil, errors.ErrUnsupported }

// Done is closed shortly after the game has ended, once the guests have been
// told, or when an internal error has stopped it.
func (s *Server) Done() <-chan struct{} { return nil }

// Close saves the game and lets the guests go. Those of an unfinished game keep trying to come back.
func (s *Server) Close() error { return nil }
