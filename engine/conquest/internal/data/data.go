// Package data reads and checks Conquest's units, countries and figures.
package data

import (
	"strings"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/countries"
)

// MaxUnits is the most kinds of unit that the data files may hold.
const MaxUnits = 48

// Day is the number of hours in a game day.
const Day = 24

// Rules is all of Conquest's data. It is immutable.
type Rules struct {
	Figures
	Units     []Unit // by engine.UnitID, in firing order
	Countries []Country
	Board     *board.Board
	Files     map[string]string // as read, by path
}

// Kind says what a unit is for.
type Kind string

// The kinds of unit. Nukes and SDI are the strategic units.
const (
	Land      Kind = "land"
	Air       Kind = "air"
	Scientist Kind = "scientist"
	Nuke      Kind = "nuke"
	SDI       Kind = "sdi"
)

// Unit is a row of the unit table.
type Unit struct {
	Key        string `toml:"-"`
	Name       string `toml:"name"`
	Order      int    `toml:"order" range:"-10000 10000"`
	Kind       Kind   `toml:"kind"`
	Tech       int    `toml:"tech"`
	Cost       int    `toml:"cost" range:"1 10000"`
	AttackLand int    `toml:"attack_land" range:"0 10"`
	AttackAir  int    `toml:"attack_air" range:"0 10"`
	DefendLand int    `toml:"defend_land" range:"0 10"`
	DefendAir  int    `toml:"defend_air" range:"0 10"`
	Move       int    `toml:"move" range:"1 9"`
	Armor      int    `toml:"armor" range:"0 9"` // with 10 it could never die, and a battle never end
	Deployment int    `toml:"deployment" range:"1 10"`
}

// Fights reports whether the unit can join an attack.
func (u *Unit) Fights() bool { return u.Kind == Land || u.Kind == Air }

// NeedsFactory reports whether only a country with a factory takes the unit.
func (u *Unit) NeedsFactory() bool { return u.Kind != Land && u.Kind != Scientist }

// These are the same in every rule set that plays on a map of countries.
type (
	Country = countries.Country
	Terrain = countries.Terrain
	Season  = countries.Season
	Zone    = countries.Zone
)

// The terrains and the seasons.
const (
	Plains    = countries.Plains
	Hills     = countries.Hills
	Forest    = countries.Forest
	Jungle    = countries.Jungle
	Mountains = countries.Mountains

	Spring  = countries.Spring
	Summer  = countries.Summer
	Fall    = countries.Fall
	Winter  = countries.Winter
	Seasons = countries.Seasons
)

// Terrains lists them from the easiest to attack to the hardest.
var Terrains = countries.Terrains

// WeatherKeys holds each engine.Weather's name in data files and options.
var WeatherKeys = []string{"clear", "rain", "snow"}

// Amount is a custom game's setting for resources or starting units.
type Amount int

// The amounts.
const (
	Low Amount = iota
	Medium
	High
)

// Season returns the northern season at an hour of the game.
func (r *Rules) Season(hour int) Season { return Season(hour/r.Weather.SeasonHours) % Seasons }

// TopTech is the highest tech level.
func (r *Rules) TopTech() int { return len(r.Research.Advances) + 1 }

// Rating says how good a start a country is among so many players, or 0 if nobody has rated it.
func (r *Rules) Rating(id board.ID, players int) int {
	ratings := r.Start.Ratings[strings.ToLower(r.Map)][r.Board.Territory(id).Key]
	switch {
	case ratings == nil:
		return 0
	case players == 2:
		return ratings[0]
	default:
		return ratings[1]
	}
}

// UnitByKey finds a unit by its key in the data file.
func (r *Rules) UnitByKey(key string) (engine.UnitID, bool) {
	for id := range r.Units {
		if r.Units[id].Key == key {
			return engine.UnitID(id), true
		}
	}
	return 0, false
}

// HasUnit reports whether id names a unit.
func (r *Rules) HasUnit(id engine.UnitID) bool { return id >= 0 && int(id) < len(r.Units) }

// OfKind returns the part of a force that is of one kind.
func (r *Rules) OfKind(force engine.Force, kind Kind) engine.Force {
	return force.Only(func(id engine.UnitID) bool { return r.Units[id].Kind == kind })
}

// CountKind counts the units of one kind in a force.
func (r *Rules) CountKind(force engine.Force, kind Kind) int {
	count := 0
	for _, stack := range force {
		if r.Units[stack.Unit].Kind == kind {
			count += stack.Count
		}
	}
	return count
}

// Fighters returns the part of a force that can join an attack.
func (r *Rules) Fighters(force engine.Force) engine.Force {
	return force.Only(func(id engine.UnitID) bool { return r.Units[id].Fights() })
}

// Cost is the price of a force.
func (r *Rules) Cost(force engine.Force) int {
	cost := 0
	for _, stack := range force {
		cost += stack.Count * r.Units[stack.Unit].Cost
	}
	return cost
}
