package lan

import (
	"context"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/lan/internal/guest"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/match"
	"coldfront/engine/words"
)

// MaxChatLength is the most characters in a line of chat.
const MaxChatLength = wire.LongestChat

// JoinConfig says which game to join, and as whom.
type JoinConfig struct {
	// Address is a name, an IPv4 or an IPv6 address, with or without a port, as typed or pasted.
	Address string
	// GameID, if it is known, lets Find look for the game from the first try on.
	GameID   string
	Name     string // empty for the seat's own
	Password string
	Watch    bool
	// Bot, if set, is the level of a computer that plays the seat. It has the Link to itself, and leaves when the game is over.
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
type Client struct{ guest *guest.Guest }

// Join starts connecting. It takes the seat that this name had in the game, or
// else an open one, or else watches.
func Join(cfg JoinConfig) *Client {
	return &Client{guest.Join(guest.Config{
		Address: tidy(cfg.Address), GameID: cfg.GameID, Name: wire.Plain(cfg.Name, engine.MaxNameLength), Password: cfg.Password,
		Watch: cfg.Watch, Bot: cfg.Bot, Version: cfg.Version, Folder: cfg.Folder, Open: cfg.Open, Find: cfg.Find, Dial: dial,
	})}
}

// State returns what is known now. It is cheap enough for every frame.
func (c *Client) State() State { return stateOf(c.guest.State()) }

// Changed gets a value when State may have changed, for a caller that has no frames.
func (c *Client) Changed() <-chan struct{} { return c.guest.Changed() }

// Refusals returns why commands were refused since the last call. Orders are answered through the Link.
func (c *Client) Refusals() []error { return c.guest.Refusals() }

// Link is the seat's connection to the match, and always the same one. Once
// State is Started, its first Poll gives one Update with the view and all of
// the history. It carries on across reconnections, and an order given meanwhile waits for the host.
func (c *Client) Link() match.Link { return c.guest }

// SetPassword tries again in the phase NeedsPassword.
func (c *Client) SetPassword(password string) { c.guest.SetPassword(password) }

// Sit takes an open seat, also in a running game. In the lobby, Neutral gives one's seat up to watch.
func (c *Client) Sit(seat engine.Seat) { c.guest.Ask(wire.Request{Sit: &wire.Sit{Seat: seat}}) }

// SetPlayer names and colours one's own seat in the lobby; the host may do so
// for any. A colour that an open or a computer's seat has is swapped with it.
func (c *Client) SetPlayer(seat engine.Seat, name string, colour int) {
	c.guest.Ask(wire.Request{Player: &wire.Restyle{Seat: seat, Name: name, Colour: colour}})
}

// SetReady marks one's seat in the lobby.
func (c *Client) SetReady(ready bool) { c.guest.Ask(wire.Request{Ready: &ready}) }

// Say sends a line of chat to everybody.
func (c *Client) Say(text string) { c.guest.Ask(wire.Request{Chat: &text}) }

// Ping points everybody at a territory.
func (c *Client) Ping(territory board.ID) { c.guest.Ask(wire.Request{Ping: &territory}) }

// AddSeat, for the host, adds a computer's seat to the lobby, or an open one for Human.
func (c *Client) AddSeat(level engine.Level) { c.command(wire.Command{AddSeat: &level}) }

// RemoveSeat, for the host, takes a seat out of the lobby. Whoever had it watches.
func (c *Client) RemoveSeat(seat engine.Seat) { c.command(wire.Command{RemoveSeat: &seat}) }

// SetLevel, for the host, gives a seat of the lobby to a computer, or opens it with Human.
func (c *Client) SetLevel(seat engine.Seat, level engine.Level) {
	c.command(wire.Command{Level: &wire.Assign{Seat: seat, Level: level}})
}

// SetRules, for the host, changes the lobby's rule set. The options and the ready marks are cleared.
func (c *Client) SetRules(id string) { c.command(wire.Command{Rules: &id}) }

// SetSettings is for the host, in the lobby, where a change clears the ready marks. The timers can also be changed during play.
func (c *Client) SetSettings(settings Settings) {
	c.command(wire.Command{Settings: &wire.Settings{
		Pace: settings.Pace, Options: settings.Options, Day: wire.InMillis(settings.Day), TurnTimer: wire.InMillis(settings.TurnTimer),
		ReplyTimer: wire.InMillis(settings.ReplyTimer),
	}})
}

// Kick, for the host, sends the player or spectator of that name away. Their seat is open again.
// If they were connected, no newcomer from their machine is let in while this Server lasts.
func (c *Client) Kick(name string) { c.command(wire.Command{Kick: &name}) }

// Readmit, for the host, lets one of State's Barred join again.
func (c *Client) Readmit(name string) { c.command(wire.Command{Readmit: &name}) }

// CheckStart says why the game cannot start yet. Guests may ask too.
func (c *Client) CheckStart() error {
	switch state := c.guest.State(); {
	case state.Room.Started:
		return words.Errorf("The game has already started.")
	case state.Phase != guest.Lobby:
		return words.Errorf("There is no connection to the host.")
	case state.Room.Waiting != nil:
		return state.Room.Waiting.Unwrap()
	}
	return nil
}

// Start, for the host, begins the game, without the open seats if the rule set can spare them.
func (c *Client) Start() { c.command(wire.Command{Start: &wire.Empty{}}) }

// SetPaused, for the host, stops or restarts the clock, the turn timer and the computers.
func (c *Client) SetPaused(paused bool) { c.command(wire.Command{Pause: &paused}) }

// HandOver, for the host, gives a person's seat to the computer, or back. It
// works during play, and in the lobby of a saved game for those who have not come.
func (c *Client) HandOver(seat engine.Seat, toComputer bool) {
	c.command(wire.Command{HandOver: &wire.HandOver{Seat: seat, Computer: toComputer}})
}

// Close leaves. A seat in a running game is kept for the next Join. It
// waits for a rescue save to be written, and a fifth of a second at most for the host.
func (c *Client) Close() { c.guest.Close() }

func (c *Client) command(command wire.Command) { c.guest.Ask(wire.Request{Host: &command}) }
