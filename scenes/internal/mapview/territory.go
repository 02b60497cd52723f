package mapview

import (
	"image/color"

	"coldfront/engine"
)

// The most that a badge has room for.
const MostOthers, MostYields = 3, 3

// Group is a part of a mixed stack.
type Group struct {
	Colour color.RGBA
	Icon   string
	Count  int
	Bold   bool // it is an army of its own, such as an attacker's
}

// Territory is what the map shows of one territory.
type Territory struct {
	Name    string
	Colour  color.RGBA
	Neutral bool   // nobody's: grey, whatever its Colour
	Emblem  string // the owner's icon, so that ownership never rests on colour alone
	Icon    string // the army's icon; "" with Count 0 is an empty territory
	Count   int
	Spent   bool // its units have no moves left
	Factory bool
	// Radioactive stripes the land. With Neutral and Count 0 it is a ruin.
	Radioactive bool
	Weather     Weather
	Season      engine.Season
	Armed       bool // with missiles
	Frozen      bool
	Sea         bool
	// Figure, if set, stands on the badge in place of Count.
	Figure        string
	Unseen        bool // the army is an estimate
	Quiet         bool // the army is unremarkable, and gets a faint figure unless it is picked out
	Capital       bool
	Fortification int
	Contested     bool // a battle is to be fought here
	// Others are the further groups of a mixed stack: aircraft, cargo, or another power's units.
	Others [MostOthers]Group
	// Yields are the icons of what the territory produces.
	Yields [MostYields]string
	// Reading, if it has a Colour, takes the owner's place on the land.
	Reading Reading
}

// Reading is what a map mode says of a territory. Its Icon and Text, where set, take the place of the army's on the badge.
type Reading struct {
	Colour     color.RGBA
	Icon, Text string
}

func (t Territory) ruin() bool { return t.Neutral && t.Radioactive && t.Count == 0 }

// Highlights marks the territories that a player is working with. Unused
// indexes must be None.
type Highlights struct {
	Selected, Hovered  int
	Moves, Attacks     []int
	ArrowFrom, ArrowTo int
	ArrowAttack        bool
	// Route, if set, lists the territories that the arrow passes, both ends included.
	Route []int
	// Origins each have an arrow of their own to ArrowTo.
	Origins []int
	// Near get their badges on a crowded map, and the first room for names.
	Near []int
}
