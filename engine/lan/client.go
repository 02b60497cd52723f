package lan

import (
	"context"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/match"
)

// MaxChatLength is the most characters in a line of chat.
const MaxChatLength = 200

// JoinConfig says which game to join, and as whom.
type JoinConfig struct {
	// Address is a name, an IPv4 or an IPv6 address, with or without a port, as typed or pasted.
	Address string
	// GameID, if it is known, lets Find look for the game from the first try on.
	GameID   string
	Name     string // empty for the seat's own
	Password string
	Watch    bool
	// Bot, if set, is the level of a computer that plays the seat. The Link then stays empty.
	Bot     engine.Level
	Version string // of the program
	// Folder keeps seat tokens and rescue saves; see Folder. With none, nothing is kept.
	Folder string
	Open   engine.Opener
	// Find returns the addresses at which a game is hosted now. It is called on
	// another goroutine each time that the last address fails, may take a
	// second or two, and must return when the context ends. It may be nil.
	Find func(ctx context.Context, gameID string) []string
}

// Client is one person's connection to a hosted game. It reconnects by itself.
// Its methods are safe on any goroutine, and none waits for the network. The
// effect of a command shows in a later State, or else in Refusals.
type Client struct{}

// Join starts connecting. It takes the seat that this name had in the game, or
// else an open one, or else watches.
func Join(cfg JoinConfig) *Client { return &Client{} }

// CheckAddress says what is wrong with an address, without looking it up.
func CheckAddress(address string) error { return nil }

// State returns what is known now. It is cheap enough for every frame.
func (c *Client) State() State { return State{} }

// Changed gets a value when State may have changed, for a caller that has no frames.
func (c *Client) Changed() <-chan struct{} { return nil }

// Refusals returns why commands were refused since the last call. Orders are answered through the Link.
func (c *Client) Refusals() []error { return nil }

// Link is the seat's connection to the match, and always the same one. Once
// State is Started, its first Poll gives one Update with the view and all of
// the history. It carries on across reconnections, and an order given meanwhile waits for the host.
func (c *Client) Link() match.Link { return nil }

// SetPassword tries again in the phase NeedsPassword.
func (c *Client) SetPassword(password string) {}

// Sit takes an open seat, also in a running game. In the lobby, Neutral gives one's seat up to watch.
func (c *Client) Sit(seat engine.Seat) {}

// SetPlayer names and colours one's own seat in the lobby; the host may do so
// for any. A colour that an open or a computer's seat has is swapped with it.
func (c *Client) SetPlayer(seat engine.Seat, name string, colour int) {}

// SetReady marks one's seat in the lobby.
func (c *Client) SetReady(ready bool) {}

// Say sends a line of chat to everybody.
func (c *Client) Say(text string) {}

// Ping points everybody at a territory.
func (c *Client) Ping(territory board.ID) {}

// AddSeat, for the host, adds a computer's seat to the lobby, or an open one for Human.
func (c *Client) AddSeat(level engine.Level) {}

// RemoveSeat, for the host, takes a seat out of the lobby. Whoever had it watches.
func (c *Client) RemoveSeat(seat engine.Seat) {}

// SetLevel, for the host, gives a seat of the lobby to a computer, or opens it with Human.
func (c *Client) SetLevel(seat engine.Seat, level engine.Level) {}

// SetSettings is for the host, in the lobby. The turn timer can also be changed during play.
func (c *Client) SetSettings(settings Settings) {}

// Kick, for the host, sends the player or spectator of that name away. Their seat is open again.
func (c *Client) Kick(name string) {}

// CheckStart says why the game cannot start yet. Guests may ask too.
func (c *Client) CheckStart() error { return nil }

// Start, for the host, begins the game.
func (c *Client) Start() {}

// SetPaused, for the host, stops or restarts the clock, the turn timer and the computers.
func (c *Client) SetPaused(paused bool) {}

// HandOver, for the host, gives a person's seat to the computer, or back. It
// works during play, and in the lobby of a saved game for those who have not come.
func (c *Client) HandOver(seat engine.Seat, toComputer bool) {}

// Close leaves. A seat in a running game is kept for the next Join. It waits only for a rescue save to be written.
func (c *Client) Close() {}
