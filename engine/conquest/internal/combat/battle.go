// Package combat resolves Conquest's battle rounds and missile salvos, and
// works out their odds with the same code. It knows nothing of the map.
package combat

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/dice"
)

// Class is what a shooter aims at. Strategic units and scientists are land targets.
type Class uint8

// The classes.
const (
	Land Class = iota
	Air
)

// Certain is the HitChance of a shot that cannot miss: strength 10 at 100% and 100%.
const Certain = 10 * 100 * 100

// Unlimited is the number of rounds in a fight to the end.
const Unlimited = 1 << 30

// ClassOf returns the class that a unit is hit as.
func ClassOf(unit *data.Unit) Class {
	if unit.Kind == data.Air {
		return Air
	}
	return Land
}

// Field holds the multipliers of the defending country, in percent.
type Field struct{ Weather, Terrain int }

// Open is a field without penalties, as defenders always have.
var Open = Field{100, 100}

// FieldOf looks the multipliers up.
func FieldOf(r *data.Rules, terrain data.Terrain, weather engine.Weather) Field {
	return Field{Weather: r.WeatherPercent(weather), Terrain: r.TerrainPercent(terrain)}
}

// Strengths returns a unit's unmodified strengths, by the class it fires at.
func Strengths(unit *data.Unit, attacking bool) [2]int {
	switch {
	case unit.Kind == data.Nuke:
		return [2]int{}
	case attacking:
		return [2]int{unit.AttackLand, unit.AttackAir}
	default:
		return [2]int{unit.DefendLand, unit.DefendAir}
	}
}

// HitChance is the chance of a shot to hit, out of Certain.
func (f Field) HitChance(strength int, shooter, target Class) int {
	if shooter == Land && target == Land {
		return strength * f.Weather * f.Terrain
	}
	return strength * f.Weather * 100
}

// row is one stack in a battle.
type row struct {
	unit       engine.UnitID
	class      Class
	start      int
	alive      int
	firing     int // alive as the round began
	armor      int
	deployment int
	strength   [2]int
	chance     [2]int
}

type army struct {
	rows   []row
	alive  [2]int                         // by class
	weight [2]int                         // deployment of the living, by class
	whole  struct{ alive, weight [2]int } // before any death
}

// Battle is a conventional fight in progress. Its zero value is ready for Set,
// and reusing one spares allocations.
type Battle struct {
	attack, defence army
	packed          packedBattle
}

// Set lines two forces up.
func (b *Battle) Set(r *data.Rules, attack, defence engine.Force, field Field) {
	b.attack.set(r, attack, field, true)
	b.defence.set(r, defence, Open, false)
	b.packed.ready, b.packed.loaded = false, false
}

func (a *army) set(r *data.Rules, force engine.Force, field Field, attacking bool) {
	*a = army{rows: slices.Grow(a.rows[:0], len(force))}
	for _, stack := range force {
		unit := &r.Units[stack.Unit]
		class, strength := ClassOf(unit), Strengths(unit, attacking)
		a.rows = append(a.rows, row{
			unit: stack.Unit, class: class, start: stack.Count,
			armor: unit.Armor, deployment: unit.Deployment, strength: strength,
			chance: [2]int{field.HitChance(strength[Land], class, Land), field.HitChance(strength[Air], class, Air)},
		})
		a.whole.alive[class] += stack.Count
		a.whole.weight[class] += stack.Count * unit.Deployment
	}
	a.reset()
}

// Reset brings the dead back, for another trial.
func (b *Battle) Reset() {
	b.attack.reset()
	b.defence.reset()
	b.packed.loaded = false
}

func (a *army) reset() {
	rows := a.rows
	for i := range rows {
		rows[i].alive = rows[i].start
	}
	a.alive, a.weight = a.whole.alive, a.whole.weight
}

// Over reports whether a side is gone, or no attacker can hit any defender left.
func (b *Battle) Over() bool {
	for i := range b.attack.rows {
		row := &b.attack.rows[i]
		if row.alive > 0 && row.strength[Land]*b.defence.alive[Land]+row.strength[Air]*b.defence.alive[Air] > 0 {
			return false
		}
	}
	return true
}

// Attackers counts the living attackers.
func (b *Battle) Attackers() int { return b.attack.alive[Land] + b.attack.alive[Air] }

// Defenders counts the living defenders.
func (b *Battle) Defenders() int { return b.defence.alive[Land] + b.defence.alive[Air] }

// Won reports whether the attacker has survivors of any kind, and the defender none.
func (b *Battle) Won() bool { return b.Defenders() == 0 && b.Attackers() > 0 }

// Captured reports whether the defenders are gone and a land attacker can move in.
func (b *Battle) Captured() bool { return b.Defenders() == 0 && b.attack.alive[Land] > 0 }

// Dead returns what each side has lost.
func (b *Battle) Dead() (attack, defence engine.Force) { return b.attack.dead(), b.defence.dead() }

func (a *army) dead() engine.Force {
	var dead engine.Force
	for i := range a.rows {
		if row := &a.rows[i]; row.alive < row.start {
			dead = append(dead, engine.Stack{Unit: row.unit, Count: row.start - row.alive})
		}
	}
	return dead
}

// Fight plays rounds until the battle is over, but no more than the given
// number. The same dice kill the same units as in Round.
func (b *Battle) Fight(d *dice.Dice, rounds int) {
	if d.Scripted() == 0 && b.pack() {
		b.fightPacked(d, rounds)
		return
	}
	for ; rounds > 0 && !b.Over(); rounds-- {
		b.round(d, nil, nil)
	}
}

// Round plays one round, and reports the fire of each stack on each side.
func (b *Battle) Round(d *dice.Dice) (attack, defence []engine.Fire) {
	attack, defence = b.attack.blankFire(), b.defence.blankFire()
	b.round(d, attack, defence)
	return attack, defence
}

func (a *army) blankFire() []engine.Fire {
	fire := make([]engine.Fire, len(a.rows))
	for i := range a.rows {
		fire[i].Unit = a.rows[i].unit
	}
	return fire
}

func (b *Battle) round(d *dice.Dice, attackFire, defenceFire []engine.Fire) {
	b.attack.muster()
	b.defence.muster()
	b.packed.loaded = false
	luck := drawLuck(d)
	b.attack.fire(&luck, &b.defence, attackFire)
	b.defence.fire(&luck, &b.attack, defenceFire)
}

func (a *army) muster() {
	for i := range a.rows {
		a.rows[i].firing = a.rows[i].alive
	}
}

// CanHit reports whether any of the attackers can hit any of the defenders.
func CanHit(r *data.Rules, attack, defence engine.Force) bool {
	for _, shooter := range attack {
		strength := Strengths(&r.Units[shooter.Unit], true)
		for _, target := range defence {
			if strength[ClassOf(&r.Units[target.Unit])] > 0 {
				return true
			}
		}
	}
	return false
}
