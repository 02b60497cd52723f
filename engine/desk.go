package engine

import (
	"maps"

	"coldfront/engine/board"
	"coldfront/engine/words"
)

// Clerk is the part of a Guide that fills a rule set's own panels, such as a
// market or a roster. It describes them, and the screen draws them.
type Clerk interface {
	// Desks lists the panels that the seat can open now.
	Desks() []Desk
	// Sheet lays a desk out, as the player has filled it in so far.
	Sheet(DeskID, Draft) Sheet
	// Phases are the parts of the turn in progress. There are none if it is free-form.
	Phases() []Phase
	// Hints explain the present moment to a newcomer, the most pressing first.
	Hints() []Hint
}

// DeskID names a Desk within its rule set.
type DeskID string

// Desk is the button that opens a panel.
type Desk struct {
	ID          DeskID
	Icon        string
	Label, Help words.Text
	Count       int // of things that want attention there
	// Due is set if the pending decision is answered there, so it opens by itself.
	Due bool
	// Key is its place among the desks' keys, from 1. With 0 its place in the list counts, which must then never change.
	Key int
}

// Field names something that a player fills in. Index tells like ones apart.
type Field struct {
	Name  string
	Index int
}

// Draft is what a player has filled in and not yet ordered. It is never
// changed in place. A field that is missing has the value that the guide proposes.
type Draft struct {
	Numbers map[Field]int
	Texts   map[Field]string
}

// Site is the field that holds the territory that was selected when a desk
// opened, or that has been clicked since.
var Site = Field{Name: "site"}

// Number is the value of a field, or the proposed one.
func (d Draft) Number(field Field, proposed int) int {
	if n, ok := d.Numbers[field]; ok {
		return n
	}
	return proposed
}

// Flag is the value of a field that holds 0 or 1, or the proposed one.
func (d Draft) Flag(field Field, proposed bool) bool {
	if n, ok := d.Numbers[field]; ok {
		return n != 0
	}
	return proposed
}

// Site is the territory that the draft is about, or board.None.
func (d Draft) Site() board.ID { return board.ID(d.Number(Site, int(board.None))) }

// With returns the draft with some numbers replaced.
func (d Draft) With(numbers map[Field]int) Draft {
	merged := make(map[Field]int, len(d.Numbers)+len(numbers))
	maps.Copy(merged, d.Numbers)
	maps.Copy(merged, numbers)
	return Draft{merged, d.Texts}
}

// WithText returns the draft with one text replaced.
func (d Draft) WithText(field Field, text string) Draft {
	merged := make(map[Field]string, len(d.Texts)+1)
	maps.Copy(merged, d.Texts)
	merged[field] = text
	return Draft{d.Numbers, merged}
}

// Sheet is an open Desk. It stands beside the map. Giving one of its orders
// empties the draft but for its Site, unless the Control says to keep it.
type Sheet struct {
	Title, Note words.Text
	Wide        bool   // it needs the room of a table, and not that of a card
	Summary     []Fact // stays in view above the sections
	Sections    []Section
	// Buttons stay in view below them. The first is the usual one.
	Buttons []Control
	// Sites are marked on the map. A click on one sets the draft's Site.
	Sites []Target
	// Site is the one that the sheet is about, if the draft does not say.
	Site *board.ID
	// Preview is an order whose Odds are shown, if there is one.
	Preview Order
}

// Section is a part of a Sheet, of a Card or of a Proposal. All of its parts may be empty.
type Section struct {
	Heading words.Text
	Tools   []Control  // beside the heading
	Text    words.Text // a paragraph
	Throws  []Throw
	Graph   *Graph
	Columns []Fact // the headings of each line's Cells
	Lines   []Line
}

// Line is a row of a Section.
type Line struct {
	Icon              string
	Label, Note, Help words.Text
	Details           []Fact // for its tooltip
	Tone              Tone
	Seat              *Seat     // whose colour it wears
	Place             *board.ID // lit on the map while the line is pointed at
	Cells             []Cell
	Controls          []Control
}

// Cell is a figure in a Line.
type Cell struct {
	Icon       string
	Text, Help words.Text
	Tone       Tone
	// Parts are the pieces of Text, where they differ in tone.
	Parts []Cell
}

// Tone says how a thing bears on the seat.
type Tone uint8

// The tones.
const (
	Even Tone = iota
	Good
	Bad
	Muted
)

// Shape is the look and the handling of a Control.
type Shape uint8

// The shapes.
const (
	Push    Shape = iota // a button
	Tick                 // a check box
	Segment              // one of a row of which one is On
	Counter              // sets Field to a number from Low to High
	Entry                // sets Field to a text of at most High characters
)

// Control is something to click or fill in. A click on a Push, a Tick or a
// Segment sets Sets in the draft, gives Order and opens Opens, each if it has one.
type Control struct {
	Shape Shape
	// Field names the control, and holds the value of a Counter or an Entry.
	// No two controls in a Sheet, a Card or a Proposal have the same.
	Field Field
	Action
	On     bool
	Sets   map[Field]int
	Opens  DeskID
	Keeps  bool // the draft outlasts the order
	Closes bool // the desk closes after the click

	Value, Low, High int
	AtHigh           error  // why a Counter goes no higher
	Text             string // in an Entry
}

// Graph follows a few figures over time.
type Graph struct {
	Curves []Curve
	High   int // the scale runs at least from 0 to this
}

// Curve is one figure of a Graph, the oldest value first.
type Curve struct {
	Icon   string // it gives the colour too
	Label  words.Text
	Values []int
}

// Phase is a part of a turn.
type Phase struct {
	Icon        string
	Label, Help words.Text
	Now         bool
	Empty       bool // it has nothing to do, and is skipped
}

// Hint is shown until the player has read it once, in any game.
type Hint struct {
	Key         string // unique in its rule set, and kept in the settings
	Title, Text words.Text
}
