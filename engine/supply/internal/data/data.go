// Package data reads and checks the unit types, forces, countries and figures
// of Supply Lines.
//
// Rulings: a supply cost may be 0.5, so supply and damage are counted in halves
// like combat values. No trait rises above MostTrait. The seasons and the
// climates are Conquest's, with one weather for each country and turn.
package data

import (
	"coldfront/engine/board"
	"coldfront/engine/internal/countries"
	"coldfront/engine/words"
)

// Rules is all of the rule set's data. It is immutable.
type Rules struct {
	Figures
	Types       []Type  // by TypeID
	Forces      []Force // by ForceID
	MilitiaType TypeID
	Countries   []Country
	Board       *board.Board
	Files       map[string]string // as read, by path
}

// TypeID is a row of the unit table.
type TypeID int

// Type is a kind of unit that the data defines.
type Type struct {
	Key, Name            string
	Icon                 string // it may be empty
	Traits               Traits
	Motorised, Irregular bool
}

// ForceID is a kind of force.
type ForceID int

// Force is what a player commands.
type Force struct {
	Key, Name     string
	Roster, Start []TypeID
	Forests       bool // it recruits in them
}

// Terrain picks the combat values that count in a country.
type Terrain int

// The terrains.
const (
	Forest Terrain = iota
	City
	Field
)

// Country is what never changes about one.
type Country struct {
	Terrain   Terrain
	Resources int
	Zone      *countries.Zone
}

// WeatherChances are those of a country in a turn, counted from 1.
func (r *Rules) WeatherChances(id board.ID, turn int) []int {
	return r.Countries[id].Zone.Chances(countries.Season((turn-1)/r.Weather.SeasonTurns) % countries.Seasons)
}

// CountryName is what a country is called on screen.
func (r *Rules) CountryName(id board.ID) words.Text { return words.Name(r.Board.Territory(id).Name) }
