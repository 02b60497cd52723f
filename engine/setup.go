package engine

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"coldfront/engine/words"
)

// Level says who plays a seat: a person, or a computer of some strength.
type Level string

// The levels.
const (
	Human  Level = "human"
	Easy   Level = "easy"
	Normal Level = "normal"
	Hard   Level = "hard"
	// Passive only ever gives the default order. Every rule set has it, for tutorials, but no menu offers it.
	Passive Level = "passive"
)

// Name is what a level is called on screen.
func (l Level) Name() words.Text {
	switch l {
	case Human:
		return words.T("Human")
	case Easy:
		return words.T("Easy")
	case Normal:
		return words.T("Normal")
	case Hard:
		return words.T("Hard")
	case Passive:
		return words.T("Passive")
	default:
		return words.Name(string(l))
	}
}

// Pace says how game time passes.
type Pace string

// The paces.
const (
	Rounds Pace = "rounds" // seats play in order, and time follows the turns
	Live   Pace = "live"   // time is an input, and seats play at once
)

// MaxNameLength is the most characters in a player's name.
const MaxNameLength = 16

// Player is who sits in a seat.
type Player struct {
	Name   string `json:"name"`
	Colour int    `json:"colour"` // 0 to MaxSeats-1; it picks the emblem too
	Level  Level  `json:"level"`
}

// Setup is all that a new game depends on besides its rule data.
type Setup struct {
	Players []Player `json:"players"`
	Seed    uint64   `json:"seed,string"`
	Pace    Pace     `json:"pace,omitempty"` // Rounds if empty
	Options Options  `json:"options,omitempty"`
}

// Names lists the players' names by seat.
func (s Setup) Names() []string {
	names := make([]string, len(s.Players))
	for seat, player := range s.Players {
		names[seat] = player.Name
	}
	return names
}

var computerNames = [MaxSeats]string{"Cobalt", "Crimson", "Saffron", "Jade", "Amber", "Violet", "Rose", "Frost"}

// DefaultName is the name that goes with a colour until a player types another.
func DefaultName(colour int) string { return computerNames[colour] }

// Seated returns players of the given levels, with default names and colours.
func Seated(levels ...Level) []Player {
	players := make([]Player, len(levels))
	for seat, level := range levels {
		players[seat] = Player{Name: DefaultName(seat % MaxSeats), Colour: seat % MaxSeats, Level: level}
	}
	return players
}

// Info describes a rule set to those who set a game up.
type Info struct {
	ID                 string
	Name, Summary      words.Text
	MinSeats, MaxSeats int
	Levels             []Level // of its computer players, weakest first
	Paces              []Pace
	Options            []Option
	Tutorial           *Tutorial // nil if it has none
	Icon               string
	// Roles, if there are any, are the powers that the seats play, in their fixed order.
	Roles []Role
	// Replies is set if a Decision can be a Reply.
	Replies bool
	// CountsTurns is set if the rules call a round a turn.
	CountsTurns bool
}

// Role is the power that goes with a seat.
type Role struct {
	Name   words.Text
	Colour int
	Note   words.Text // such as its allies
}

// SeatName is the player's name or, where a colour's name stands for a fixed power, the power's.
func (info Info) SeatName(seat Seat, player Player) words.Text {
	if int(seat) < len(info.Roles) && player.Name == DefaultName(player.Colour) {
		return info.Roles[seat].Name
	}
	return words.Raw(player.Name)
}

// Seated is the function of that name, with the colours of the Roles.
func (info Info) Seated(levels ...Level) []Player {
	players := Seated(levels...)
	for seat, role := range info.Roles[:min(len(info.Roles), len(players))] {
		players[seat].Name, players[seat].Colour = DefaultName(role.Colour), role.Colour
	}
	return players
}

// Fit returns as many of the levels as the rule set can seat, and adds computers up to the fewest.
func (info Info) Fit(levels ...Level) []Level {
	levels = slices.Clone(levels[:min(len(levels), info.MaxSeats)])
	for len(levels) < info.MinSeats {
		levels = append(levels, Normal)
	}
	return levels
}

// Check says what is wrong with a set-up's seats or pace.
func (info Info) Check(setup Setup) error {
	if n := len(setup.Players); n != info.MinSeats && info.MinSeats == info.MaxSeats {
		return words.Errorf("{0} takes {1} players, not {2}.", info.Name, words.Int(info.MinSeats), words.Int(n))
	} else if n < info.MinSeats || n > info.MaxSeats {
		return words.Errorf("{0} takes {1} to {2} players, not {3}.", info.Name, words.Int(info.MinSeats), words.Int(info.MaxSeats), words.Int(n))
	}
	if setup.Pace != "" && !slices.Contains(info.Paces, setup.Pace) {
		return words.Errorf("{0} has no pace “{1}”.", info.Name, words.Raw(string(setup.Pace)))
	}
	for seat, player := range setup.Players {
		if err := info.checkPlayer(player, setup.Players[:seat]); err != nil {
			return err
		}
	}
	return nil
}

func (info Info) checkPlayer(player Player, earlier []Player) error {
	switch {
	case player.Level != Human && player.Level != Passive && !slices.Contains(info.Levels, player.Level):
		return words.Errorf("{0} has no computer player “{1}”.", info.Name, words.Raw(string(player.Level)))
	case strings.TrimSpace(player.Name) == "":
		return words.Errorf("Every player needs a name.")
	case utf8.RuneCountInString(player.Name) > MaxNameLength:
		return words.Errorf("A name has at most {0} characters.", words.Int(MaxNameLength))
	case !utf8.ValidString(player.Name) || strings.ContainsFunc(player.Name, unicode.IsControl):
		return words.Errorf("A name must be plain text.")
	case player.Colour < 0 || player.Colour >= MaxSeats:
		return words.Errorf("There is no colour number {0}.", words.Int(player.Colour))
	}
	for _, other := range earlier {
		if other.Colour == player.Colour {
			return words.Errorf("{0} and {1} have the same colour.", words.Raw(other.Name), words.Raw(player.Name))
		}
		if strings.EqualFold(other.Name, player.Name) {
			return words.Errorf("Two players are called {0}.", words.Raw(player.Name))
		}
	}
	return nil
}
