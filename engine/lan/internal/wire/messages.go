// Package wire holds what hosts and guests share: the messages of
// docs/protocol.md, the lines that carry them, and their limits.
package wire

import (
	"encoding/json"
	"hash/crc32"
	"time"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/lan/internal/patch"
)

// Protocol is the version of the messages, and of the orders, views and events in them.
const Protocol = 1

// Request is a line from a guest. One field is set.
type Request struct {
	Hello  *Hello    `json:"hello,omitempty"`
	Beat   *Empty    `json:"beat,omitempty"`
	Leave  *Empty    `json:"leave,omitempty"`
	Sit    *Sit      `json:"sit,omitempty"`
	Player *Restyle  `json:"player,omitempty"`
	Ready  *bool     `json:"ready,omitempty"`
	Chat   *string   `json:"chat,omitempty"`
	Ping   *board.ID `json:"ping,omitempty"`
	Order  *Order    `json:"order,omitempty"`
	Undo   *Undo     `json:"undo,omitempty"`
	// Host is taken only from the host's own window.
	Host *Command `json:"host,omitempty"`
}

// Command is a use of the host's powers. One field is set.
type Command struct {
	Rules      *string       `json:"rules,omitempty"`
	AddSeat    *engine.Level `json:"add_seat,omitempty"`
	RemoveSeat *engine.Seat  `json:"remove_seat,omitempty"`
	Level      *Assign       `json:"level,omitempty"`
	Settings   *Settings     `json:"settings,omitempty"`
	Kick       *string       `json:"kick,omitempty"`
	Readmit    *string       `json:"readmit,omitempty"`
	Start      *Empty        `json:"start,omitempty"`
	Pause      *bool         `json:"pause,omitempty"`
	HandOver   *HandOver     `json:"hand_over,omitempty"`
}

// Message is a line from the host. One field is set.
type Message struct {
	Greeting *Greeting       `json:"greeting,omitempty"`
	Welcome  *Welcome        `json:"welcome,omitempty"`
	Room     *Room           `json:"room,omitempty"`
	History  []engine.Tagged `json:"history,omitempty"`
	Sync     *Sync           `json:"sync,omitempty"`
	Step     *Step           `json:"step,omitempty"`
	Clock    *Clock          `json:"clock,omitempty"`
	Said     *Said           `json:"said,omitempty"`
	Refused  *Reason         `json:"refused,omitempty"` // an order or an undo
	Error    *Reason         `json:"error,omitempty"`   // any other request
	Warning  *Reason         `json:"warning,omitempty"`
	Beat     *Empty          `json:"beat,omitempty"`
	Bye      *Reason         `json:"bye,omitempty"`
}

// Empty is the body of a message that needs none.
type Empty struct{}

// Greeting opens every connection.
type Greeting struct {
	Protocol int    `json:"protocol"`
	Version  string `json:"version"`
	Game     string `json:"game"`
	// Salt and Challenge are set if the game has a password.
	Salt      string `json:"salt,omitempty"`
	Challenge string `json:"challenge,omitempty"`
}

// Hello answers the Greeting.
type Hello struct {
	Protocol int    `json:"protocol"`
	Version  string `json:"version,omitempty"`
	Name     string `json:"name,omitempty"`
	Token    string `json:"token"`
	Proof    string `json:"proof,omitempty"`
	Watch    bool   `json:"watch,omitempty"`
	Have     Have   `json:"have,omitzero"`
	// Splices asks for patches that also add and remove.
	Splices bool `json:"splices,omitempty"`
}

// Have is how much of the history a guest needs no more.
type Have struct {
	Events int    `json:"events"`
	CRC    uint32 `json:"crc32"`
}

// Chain extends the checksum of a history by an event.
func Chain(crc uint32, event engine.Tagged) uint32 {
	return crc32.Update(crc32.Update(crc, crc32.IEEETable, []byte(event.Kind)), crc32.IEEETable, event.Data)
}

// Welcome lets a guest in, and gives it the rule files by path.
type Welcome struct {
	Rules string            `json:"rules"`
	Data  map[string]string `json:"data"`
	// Map and Tables spare a bot in another language the reading of Data.
	Map    []Territory     `json:"map,omitempty"`
	Tables json.RawMessage `json:"tables,omitempty"`
}

// Territory is a space of the board, at the index of its ID.
type Territory struct {
	Key        string     `json:"key"`
	Neighbours []board.ID `json:"neighbors"`
}

// WelcomeTo describes a rule set.
func WelcomeTo(rules engine.RuleSet) *Welcome {
	w := &Welcome{Rules: rules.Info().ID, Data: rules.Data()}
	if b := rules.Board(); b != nil {
		for id := range b.All {
			w.Map = append(w.Map, Territory{b.Territory(id).Key, b.Neighbours(id)})
		}
		w.Tables, _ = rules.BookJSON() // the game's own guests do without them
	}
	return w
}

// The values of Seat.Presence.
const (
	Open     = "open"
	Online   = "online"
	Late     = "late"
	Away     = "away"
	Computer = "computer"
)

// Room is who is there, and what they will play or are playing.
type Room struct {
	You   You    `json:"you"`
	Title string `json:"title"`
	Settings
	Seats      []Seat   `json:"seats"`
	Spectators []string `json:"spectators,omitempty"`
	Barred     []string `json:"barred,omitempty"` // sent away, and kept out
	Resumed    bool     `json:"resumed,omitempty"`
	Started    bool     `json:"started,omitempty"`
	Paused     bool     `json:"paused,omitempty"`
	// Waiting is why the game cannot start yet.
	Waiting *Reason `json:"waiting,omitempty"`
}

// You is the guest that a Room is sent to.
type You struct {
	Name string      `json:"name"`
	Seat engine.Seat `json:"seat"`
	Host bool        `json:"host,omitempty"`
}

// Seat is one place in a Room.
type Seat struct {
	engine.Player
	Presence string `json:"presence"`
	Ready    bool   `json:"ready,omitempty"`
	Host     bool   `json:"host,omitempty"`
	StandIn  bool   `json:"stand_in,omitempty"`
	// Key is the hash of its token, by which a later host knows its owner.
	Key string `json:"key,omitempty"`
}

// Settings are the host's choices besides the seats.
type Settings struct {
	Pace       engine.Pace    `json:"pace"`
	Options    engine.Options `json:"options,omitempty"`
	Day        Millis         `json:"day_ms"`
	TurnTimer  Millis         `json:"turn_timer_ms,omitempty"`
	ReplyTimer Millis         `json:"reply_timer_ms,omitempty"`
}

// Millis is a length of time.
type Millis int64

// InMillis rounds a duration down.
func InMillis(d time.Duration) Millis { return Millis(d.Milliseconds()) }

// Duration is the same length of time.
func (m Millis) Duration() time.Duration { return time.Duration(m) * time.Millisecond }

// Standing is what a guest needs to know of a view in order to act, whatever the rules.
type Standing struct {
	Seq     int             `json:"seq"`
	CanUndo bool            `json:"can_undo,omitempty"`
	Round   int             `json:"round"`
	Pending []Decision      `json:"pending,omitempty"`
	Outcome *engine.Outcome `json:"outcome,omitempty"`
}

// Decision says that the game waits for a seat.
type Decision struct {
	Seat     engine.Seat    `json:"seat"`
	Default  *engine.Tagged `json:"default,omitempty"` // only for the guest's own seat
	Reply    bool           `json:"reply,omitempty"`
	Optional bool           `json:"optional,omitempty"`
}

// Sync gives a whole view. The History before it follows the first From events that the guest has.
type Sync struct {
	Standing
	From int             `json:"from"`
	View json.RawMessage `json:"view"`
}

// Step moves a view and a history on.
type Step struct {
	Standing
	Answer bool            `json:"answer,omitempty"`
	Undone int             `json:"undone,omitempty"`
	Events []engine.Tagged `json:"events,omitempty"`
	Patch  []patch.Op      `json:"patch,omitempty"`
}

// Clock is what is left on each seat's turn timer, or on its time to reply.
type Clock struct {
	Left    []Millis `json:"left_ms"`
	Running bool     `json:"running"`
}

// Said is a line of chat or a ping.
type Said struct {
	Name string      `json:"name"`
	Seat engine.Seat `json:"seat"`
	Chat string      `json:"chat,omitempty"`
	Ping *board.ID   `json:"ping,omitempty"`
	// Number counts the lines since the host's program began. Earlier marks one from before this connection.
	Number  int  `json:"number"`
	Earlier bool `json:"earlier,omitempty"`
}

// Sit asks for a seat.
type Sit struct {
	Seat engine.Seat `json:"seat"`
}

// Restyle names and colours a seat.
type Restyle struct {
	Seat   engine.Seat `json:"seat"`
	Name   string      `json:"name"`
	Colour int         `json:"colour"`
}

// Order is an order for the guest's own seat.
type Order struct {
	Seq int `json:"seq"`
	engine.Tagged
}

// Undo takes the seat's last order back.
type Undo struct {
	Seq int `json:"seq"`
}

// Assign says who is to play a seat.
type Assign struct {
	Seat  engine.Seat  `json:"seat"`
	Level engine.Level `json:"level"`
}

// HandOver gives a person's seat to the computer, or back.
type HandOver struct {
	Seat     engine.Seat `json:"seat"`
	Computer bool        `json:"computer"`
}
