// Package data reads and checks the units, prices, starting forces and figures
// of NATO vs. Warsaw.
package data

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/globe"
	"coldfront/engine/words"
)

// The powers are the seats, in their order of play. Neutrals are engine.Neutral.
const (
	Warsaw engine.Seat = iota
	NATO
	China
	USA
	Powers = 4
)

// PowerKeys name the powers in data files and on the command line.
var PowerKeys = [Powers]string{"warsaw", "nato", "china", "usa"}

// IsPower reports whether a seat is one of the four.
func IsPower(seat engine.Seat) bool { return seat >= 0 && seat < Powers }

// Western reports whether a seat is NATO or the USA.
func Western(seat engine.Seat) bool { return seat == NATO || seat == USA }

// Eastern reports whether a seat is WARSAW or China.
func Eastern(seat engine.Seat) bool { return seat == Warsaw || seat == China }

// Friendly reports whether two seats are the same or allies.
func Friendly(a, b engine.Seat) bool { return a == b || Western(a) && Western(b) }

// PowerName is what a power is called on screen.
func PowerName(seat engine.Seat) words.Text {
	switch seat {
	case Warsaw:
		return words.T("WARSAW")
	case NATO:
		return words.T("NATO")
	case China:
		return words.T("China")
	case USA:
		return words.T("USA")
	default:
		return words.T("Neutral")
	}
}

// Rules is all of the rule set's data. It is immutable.
type Rules struct {
	Figures
	*globe.Globe
	Types  [Kinds]Type
	Spaces []Space // by board.ID
	At     Places
	Forces Forces
	// Targets are the territories of which WARSAW must attack one in round 1.
	Targets []board.ID
	Files   map[string]string // as read, by path
}

// Space is what is printed on the board, and what starts there.
type Space struct {
	Owner engine.Seat // the original one; at sea, whose fleet starts there
	Value int
	Tags  Tag
	Units Counts
	// WarsawRate is how many times the value WARSAW pays for influence.
	WarsawRate int
}

// Tag is a set of the groups that rules name.
type Tag int

// The tags.
const (
	Africa Tag = 1 << iota
	MiddleEast
	SouthAmerica
	NorthAmerica
	WesternHemisphere
	MainlandChina
	PacificNeutral
	PacificFree
	JapanGroup
	FactorySite
	Capital
)

// Tagged reports whether a space has any of the tags.
func (r *Rules) Tagged(id board.ID, tags Tag) bool { return r.Spaces[id].Tags&tags != 0 }

// Places are the territories that rules name.
type Places struct {
	Russia       board.ID `key:"russia"`
	Hopeh        board.ID `key:"hopeh"`
	GreatBritain board.ID `key:"great-britain"`
	EasternUS    board.ID `key:"eastern-us"`
	WesternUS    board.ID `key:"western-us"`
	SouthKorea   board.ID `key:"south-korea"`
	Finland      board.ID `key:"finland"`
	Afghanistan  board.ID `key:"afghanistan"`
	Pakistan     board.ID `key:"pakistan"`
	India        board.ID `key:"india"`
	WestIndies   board.ID `key:"west-indies"`
	Iraq         board.ID `key:"iraq"`
	Syria        board.ID `key:"syria"`
	TransJordan  board.ID `key:"trans-jordan"`
	SaudiArabia  board.ID `key:"saudi-arabia"`
	Egypt        board.ID `key:"egypt"`
	Libya        board.ID `key:"libya"`
	Algeria      board.ID `key:"algeria"`
	Japan        board.ID `key:"japan"`
}

// Forces are the groups of units that rules name.
type Forces struct {
	Opening, CubanGarrison, CubanFleet, BritainLoses Counts
	Iraq, Syria, SyriaInNATO, SaudiArabia, Israel    Counts
}
