// Package data reads and checks Conquest's units, countries and figures.
package data

import (
	"strings"

	"coldfront/engine"
	"coldfront/engine/board"
)

// Limits on what the data files may hold.
const (
	MaxUnits     = 48
	MaxCountries = 1000
	MaxMove      = 9
)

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
	Order      int    `toml:"order"`
	Kind       Kind   `toml:"kind"`
	Tech       int    `toml:"tech"`
	Cost       int    `toml:"cost"`
	AttackLand int    `toml:"attack_land"`
	AttackAir  int    `toml:"attack_air"`
	DefendLand int    `toml:"defend_land"`
	DefendAir  int    `toml:"defend_air"`
	Move       int    `toml:"move"`
	Armor      int    `toml:"armor"`
	Deployment int    `toml:"deployment"`
}

// Fights reports whether the unit can join an attack.
func (u *Unit) Fights() bool { return u.Kind == Land || u.Kind == Air }

// NeedsFactory reports whether only a country with a factory takes the unit.
func (u *Unit) NeedsFactory() bool { return u.Kind != Land && u.Kind != Scientist }

// Terrain is the lie of a country's land.
type Terrain string

// The terrains.
const (
	Plains    Terrain = "plains"
	Hills     Terrain = "hills"
	Forest    Terrain = "forest"
	Jungle    Terrain = "jungle"
	Mountains Terrain = "mountains"
)

// Terrains lists them from the easiest to attack to the hardest.
var Terrains = []Terrain{Plains, Hills, Forest, Jungle, Mountains}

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

// Country is a row of the table of countries.
type Country struct {
	Name      string   `toml:"name"`
	Continent string   `toml:"continent"`
	Terrain   Terrain  `toml:"terrain"`
	ZoneKey   string   `toml:"zone"`
	Resources []int    `toml:"resources"` // by Amount
	Borders   []string `toml:"borders"`
	Lanes     []string `toml:"lanes"`
	Southern  bool     `toml:"southern"` // its seasons go by the opposite names
	Zone      *Zone    `toml:"-"`
}

// Season is a quarter of the year, in the north unless said otherwise.
type Season int

// The seasons.
const (
	Spring Season = iota
	Summer
	Fall
	Winter
	Seasons
)

// Zone is a row of the weather table. Each season holds percentages by engine.Weather.
type Zone struct {
	Name   string `toml:"name"`
	Spring []int  `toml:"spring"`
	Summer []int  `toml:"summer"`
	Fall   []int  `toml:"fall"`
	Winter []int  `toml:"winter"`
}

// Chances returns the percentages of each weather in a season of the north.
func (z *Zone) Chances(season Season) []int {
	return [...][]int{z.Spring, z.Summer, z.Fall, z.Winter}[season]
}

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
