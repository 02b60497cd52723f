package lan

import (
	"time"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/lan/internal/guest"
	"coldfront/engine/lan/internal/host"
	"coldfront/engine/words"
)

// Phase is how far a Client has come.
type Phase int

// The phases.
const (
	Connecting    Phase = iota
	NeedsPassword       // until Client.SetPassword; Reason is set if the last one was wrong
	Lobby
	Playing      // the Link has a view; a game that is over stays in this phase while the host is there
	Reconnecting // from Lobby or Playing, for as long as it takes; Reason says what happened
	Ended        // for good; Reason says why
)

// Presence says whether somebody is behind a seat.
type Presence string

// The presences.
const (
	Open     Presence = "open" // a person's seat that nobody has taken
	Online   Presence = "online"
	Late     Presence = "late" // connected, but silent for some seconds
	Away     Presence = "away"
	Computer Presence = "computer" // a seat that was set up for a computer player
)

// Seat is one place at the table.
type Seat struct {
	engine.Player
	Presence Presence
	Ready    bool
	Host     bool // the host's own
	// StandIn is set while the computer plays a person's seat: because the host
	// handed it over, or until an absent player is back.
	StandIn bool
	// TimeLeft is what remains on the turn timer or for a reply, and 0 unless that runs for this seat.
	TimeLeft time.Duration
}

// Settings are what the host chooses besides the seats.
type Settings struct {
	Pace      engine.Pace
	Options   engine.Options
	Day       time.Duration // the real length of a game day at the Live pace
	TurnTimer time.Duration // 0 for none
	// ReplyTimer limits each decision in another seat's turn. In SetSettings, 0 leaves it as it is.
	ReplyTimer time.Duration
}

// IsSlow reports whether being offline is normal. In any other game the computer stands in after a minute's wait.
func (s Settings) IsSlow() bool { return host.IsSlow(s.Pace, s.Day, s.TurnTimer) }

// Line is something that was said, or a territory that was pointed at.
type Line struct {
	// Number rises by one with each line that this Client hears, from 1.
	Number int
	Heard  time.Time // zero if it was said while this Client was not there
	Name   string
	Seat   engine.Seat // Neutral for a spectator
	Text   string      // plain; empty for a ping
	// Ping marks a line that points at Territory.
	Ping      bool
	Territory board.ID
}

// State is what a Client knows at one moment. Nothing in it changes later, and
// the caller must not change it. Before the Lobby, little but Phase, Reason and Address is set.
type State struct {
	Phase   Phase
	Reason  words.Text
	Address string // that is being tried, or in use

	GameID, Title string
	Rules         engine.RuleSet // the host's
	Settings
	Seats      []Seat
	Spectators []string
	Barred     []string // sent away, until Client.Readmit

	Name string      // one's own, as the host has it
	Seat engine.Seat // one's own, or Neutral
	Host bool

	// Resumed marks the lobby of a saved game: its players, pace and options are fixed.
	Resumed bool
	// Started is set once the Link has a view, and stays so while Reconnecting or Ended.
	Started bool
	Paused  bool
	Outcome *engine.Outcome // nil until the game is over

	Chat []Line // the latest 200, oldest first
}

// Setup returns the players, pace and options. The seed stays with the host.
func (s State) Setup() engine.Setup {
	setup := engine.Setup{Pace: s.Pace, Options: s.Options}
	for _, seat := range s.Seats {
		setup.Players = append(setup.Players, seat.Player)
	}
	return setup
}

// SeatName is the player's name or, for a fixed power that has been given none, the power's.
func (s State) SeatName(seat engine.Seat) words.Text {
	if s.Rules == nil {
		return words.Raw(s.Seats[seat].Name)
	}
	return s.Rules.Info().SeatName(seat, s.Seats[seat].Player)
}

func stateOf(known guest.State) State {
	room := known.Room
	s := State{
		Phase: Phase(known.Phase), Reason: known.Reason, Address: known.Address, GameID: known.GameID, Title: room.Title, Rules: known.Rules,
		Settings:   Settings{room.Pace, room.Options, room.Day.Duration(), room.TurnTimer.Duration(), room.ReplyTimer.Duration()},
		Spectators: room.Spectators, Barred: room.Barred, Name: room.You.Name, Seat: room.You.Seat, Host: room.You.Host,
		Resumed: room.Resumed, Started: known.View != nil, Paused: room.Paused, Outcome: known.Outcome,
		Seats: make([]Seat, len(room.Seats)), Chat: make([]Line, len(known.Chat)),
	}
	for i, seat := range room.Seats {
		s.Seats[i] = Seat{Player: seat.Player, Presence: Presence(seat.Presence), Ready: seat.Ready, Host: seat.Host, StandIn: seat.StandIn}
		if i < len(known.Clock.Left) && known.Clock.Left[i] > 0 && s.Phase == Playing {
			left := known.Clock.Left[i].Duration()
			if known.Clock.Running {
				left -= time.Since(known.ClockSet)
			}
			s.Seats[i].TimeLeft = max(left, time.Millisecond)
		}
	}
	for i, heard := range known.Chat {
		s.Chat[i] = Line{Number: heard.Number, Heard: heard.At, Name: heard.Name, Seat: heard.Seat, Text: heard.Chat}
		if heard.Ping != nil {
			s.Chat[i].Ping, s.Chat[i].Territory = true, *heard.Ping
		}
	}
	return s
}
