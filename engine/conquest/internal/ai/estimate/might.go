// Package estimate judges battles without dice, in whole numbers and in a time
// that does not grow with the armies. Computer players weigh thousands of
// battles a turn by it; the odds that people see come from package combat.
package estimate

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
)

// One is the fixed-point scale: a whole unit, hit or resource, or a certainty.
const One = 1 << Bits

// Bits is the number of binary places in One.
const Bits = 10

// Might sums a force up, so that forces can be added and split cheaply. All of
// it is scaled by One, and its arrays go by combat.Class.
type Might struct {
	Units  [2]int64
	Health [2]int64    // the hits that it takes to kill them
	Attack [2][2]int64 // hits in a round, by shooter and then target
	Defend [2]int64    // hits in a round, by target
	Cost   int64
}

// Add adds so many times another Might, or takes it away if times is negative.
func (m *Might) Add(other *Might, times int64) {
	for class := range 2 {
		m.Units[class] += other.Units[class] * times
		m.Health[class] += other.Health[class] * times
		m.Attack[class][combat.Land] += other.Attack[class][combat.Land] * times
		m.Attack[class][combat.Air] += other.Attack[class][combat.Air] * times
		m.Defend[class] += other.Defend[class] * times
	}
	m.Cost += other.Cost * times
}

// Scale keeps a share of the force, out of One.
func (m *Might) Scale(share int64) {
	for class := range 2 {
		m.Units[class] = m.Units[class] * share / One
		m.Health[class] = m.Health[class] * share / One
		m.Attack[class][combat.Land] = m.Attack[class][combat.Land] * share / One
		m.Attack[class][combat.Air] = m.Attack[class][combat.Air] * share / One
		m.Defend[class] = m.Defend[class] * share / One
	}
	m.Cost = m.Cost * share / One
}

// Size is the number of units, scaled by One.
func (m *Might) Size() int64 { return m.Units[combat.Land] + m.Units[combat.Air] }

// Hits is the number of hits that it takes to kill the whole force, scaled by One.
func (m *Might) Hits() int64 { return m.Health[combat.Land] + m.Health[combat.Air] }

// Table holds the Might of one of each unit, by engine.UnitID.
type Table []Might

// NewTable reads the unit data.
func NewTable(r *data.Rules) Table {
	table := make(Table, len(r.Units))
	for id := range r.Units {
		unit, might := &r.Units[id], &table[id]
		class, attack, defend := combat.ClassOf(unit), combat.Strengths(unit, true), combat.Strengths(unit, false)
		might.Units[class], might.Health[class] = One, One*10/int64(10-unit.Armor)
		might.Cost = One * int64(unit.Cost)
		for target := range 2 {
			might.Attack[class][target] = One * int64(attack[target]) / 10
			might.Defend[target] = One * int64(defend[target]) / 10
		}
	}
	return table
}

// Of sums a force up.
func (t Table) Of(force engine.Force) Might {
	var might Might
	for _, stack := range force {
		might.Add(&t[stack.Unit], int64(stack.Count))
	}
	return might
}

// AddShare adds a share of another Might, out of One. The share must not be negative.
func (m *Might) AddShare(other *Might, share int64) {
	m.Units[0] += other.Units[0] * share >> Bits
	m.Units[1] += other.Units[1] * share >> Bits
	m.Health[0] += other.Health[0] * share >> Bits
	m.Health[1] += other.Health[1] * share >> Bits
	m.Attack[0][0] += other.Attack[0][0] * share >> Bits
	m.Attack[0][1] += other.Attack[0][1] * share >> Bits
	m.Attack[1][0] += other.Attack[1][0] * share >> Bits
	m.Attack[1][1] += other.Attack[1][1] * share >> Bits
	m.Defend[0] += other.Defend[0] * share >> Bits
	m.Defend[1] += other.Defend[1] * share >> Bits
	m.Cost += other.Cost * share >> Bits
}
