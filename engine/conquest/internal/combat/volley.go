package combat

import (
	"math/bits"
	"slices"

	"coldfront/engine"
	"coldfront/engine/dice"
)

// luck is the dice of one round: a word for each shot, or a test's script.
type luck struct {
	handful dice.Handful
	fired   int
	script  *dice.Dice
}

func drawLuck(d *dice.Dice) luck {
	if d.Scripted() > 0 {
		return luck{script: d}
	}
	return luck{handful: d.Handful()}
}

func (l *luck) next() shot {
	l.fired++
	return shot{word: l.handful.Word(l.fired - 1), script: l.script}
}

// volley fires one half of a round by itself.
func (a *army) volley(d *dice.Dice, enemy *army, report []engine.Fire) {
	luck := drawLuck(d)
	a.fire(&luck, enemy, report)
}

// fire has every unit shoot once, as the rule book tells it. A shot rolls for its class
// if there is a choice, then to hit, then for the victim, then for the victim's armor.
func (a *army) fire(luck *luck, enemy *army, report []engine.Fire) {
	for i := range a.rows {
		shooter := &a.rows[i]
		for range shooter.firing {
			roll := luck.next()
			atLand, atAir := enemy.alive[Land]*shooter.strength[Land], enemy.alive[Air]*shooter.strength[Air]
			if atLand+atAir == 0 {
				continue
			}
			class := Land
			if atLand == 0 || atAir > 0 && roll.below(aimFactor, atLand+atAir) >= atLand {
				class = Air
			}
			if roll.below(1, Certain) >= shooter.chance[class] {
				if report != nil {
					report[i].Misses++
				}
				continue
			}
			victim := enemy.victim(class, roll.below(victimFactor, enemy.weight[class]))
			saved := roll.saves(shooter.chance[class], victim.armor)
			if !saved {
				victim.alive--
				enemy.alive[class]--
				enemy.weight[class] -= victim.deployment
			}
			if report != nil {
				noteHit(&report[i], victim.unit, saved)
			}
		}
	}
}

// A word and its products with these factors are three steps of a congruential
// generator, which fill the cube evenly, so they serve as three independent dice.
const (
	aimFactor    = 0xD1342543DE82EF95
	victimFactor = aimFactor * aimFactor % (1 << 64)
)

// rollBits of each product are read, so a chance is off by less than 2^-40.
const (
	rollBits  = 40
	spareBits = 64 - rollBits
)

// fullArmor is the armor that would save every time.
const fullArmor = 10

// shot is the luck of one shot: a word, or a test's script.
type shot struct {
	word   uint64
	script *dice.Dice
}

func (s shot) below(factor uint64, faces int) int {
	if s.script != nil {
		return s.script.Below(faces)
	}
	roll, _ := bits.Mul64(s.word*factor&^(1<<spareBits-1), uint64(faces))
	return int(roll)
}

// saves reads the roll that hit more finely. It lies evenly below the chance to
// hit, and the top tenths of that range are the armor's. So a high word never kills.
func (s shot) saves(chance, armor int) bool {
	if s.script != nil {
		return s.script.Chance(armor, fullArmor)
	}
	return s.below(1, Certain*fullArmor) >= chance*(fullArmor-armor)
}

func (a *army) victim(class Class, roll int) *row {
	for i := 0; ; i++ {
		if row := &a.rows[i]; row.class == class {
			if roll -= row.alive * row.deployment; roll < 0 {
				return row
			}
		}
	}
}

func noteHit(fire *engine.Fire, victim engine.UnitID, saved bool) {
	i := slices.IndexFunc(fire.Hits, func(hit engine.Hit) bool { return hit.Unit == victim })
	if i < 0 {
		i = len(fire.Hits)
		fire.Hits = append(fire.Hits, engine.Hit{Unit: victim})
	}
	if saved {
		fire.Hits[i].Saved++
	} else {
		fire.Hits[i].Killed++
	}
}
