package engine

import (
	"coldfront/engine/board"
	"coldfront/engine/words"
)

// Surveyor is the part of a Guide that tells more of the map than who stands where.
type Surveyor interface {
	Scenery(board.ID) Scenery
	// Lenses are the ways to colour the map besides by owner. All views of a game have the same number.
	Lenses() []Lens
}

// Season is the time of year where a territory lies.
type Season uint8

// The seasons. Where it never snows, the land looks the same all year.
const (
	Seasonless Season = iota
	Spring
	Summer
	Fall
	Winter
)

// Scenery is what the map shows of a territory beyond its Territory.
type Scenery struct {
	Season   Season
	Missiles int
	Icons    []string // of what it yields or holds, such as oil
}

// Lens sorts the territories into grades.
type Lens struct {
	Icon        string
	Label, Help words.Text
	Grades      []Grade
	Read        func(board.ID) Reading
}

// Grade is an entry in a Lens's legend.
type Grade struct {
	Icon        string
	Label, Note words.Text
	// Level ranks it from 1 up, among grades that share an icon.
	Level int
	// Sky is the weather to show over its territories.
	Sky Weather
}

// Reading is a territory as a Lens sees it.
type Reading struct {
	Grade int        // an index into Grades, or Ungraded
	Value words.Text // if the grade alone does not say it all
}

// Ungraded is the grade of a territory that a Lens has nothing to say about.
const Ungraded = -1
