package ai

import (
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

// force is the sum of some units' traits.
type force data.Traits

func (f force) cost() data.Points { return f[data.Supply] }

func (f force) plus(other force) force {
	for trait := range f {
		f[trait] += other[trait]
	}
	return f
}

func (f force) minus(other force) force {
	for trait := range f {
		f[trait] -= other[trait]
	}
	return f
}

// less is what damage leaves of a force.
func (f force) less(damage data.Points) force {
	cost := f.cost()
	for trait := range f {
		f[trait] = f[trait] * max(0, cost-damage) / max(1, cost)
	}
	return f
}

// join adds a force to one side of a battle.
func join(army *combat.Army, f *force, trait data.Trait) {
	army.Value, army.Supply = army.Value+f[trait], army.Supply+f[data.Supply]
}

// enlisted is a side of a battle with one more unit.
func enlisted(army combat.Army, u *play.Unit, trait data.Trait) combat.Army {
	army.Value, army.Supply = army.Value+u.Value(trait), army.Supply+u.Cost()
	return army
}

// sure is a chance of 100%.
const sure = 100

// result is one way for a battle to end, with its chance. Its damage is by
// side, and multiplied by that chance, so that results can be added up.
type result struct {
	chance int
	damage [2]data.Points
}

// forecast holds the results of a battle by its winner.
type forecast [2]result

// weigh adds a battle that takes place with some chance. doubt is by how much
// the defender's value may be misjudged.
func (f *forecast) weigh(figures *data.Figures, armies [2]combat.Army, doubt data.Points, chance int) {
	if armies[combat.Defender].Supply == 0 {
		f[combat.Attacker].chance += chance
		return
	}
	// The luck of both sides is laid on the defender, in the middle of each fifth of its range.
	tenths := [...]data.Points{-13, -5, 0, 5, 13}
	value := armies[combat.Defender].Value
	spread := max(data.One, deviation(value+armies[combat.Attacker].Value)) + doubt
	for _, luck := range tenths {
		armies[combat.Defender].Value = max(0, value+spread*luck/10)
		verdict := combat.Typical(figures, armies)
		r := &f[verdict.Winner]
		r.chance += chance / len(tenths)
		for side, damage := range verdict.Damage {
			r.damage[side] += damage * data.Points(chance/len(tenths))
		}
	}
}

// damage is what a side can expect to take, in hundredths.
func (f *forecast) damage(side combat.Side) data.Points {
	return f[combat.Attacker].damage[side] + f[combat.Defender].damage[side]
}

// clash is an attack before it is known whether the defender is reinforced.
type clash struct {
	attacker, alone, helped combat.Army
	thresholds              [2]int
	doubt                   data.Points
}

// reinforced reports whether help is to be expected: nobody throws it into a battle that it cannot turn.
func (c *clash) reinforced() bool { return c.helped.Value+c.doubt >= c.attacker.Value }

// forecast judges the clash with a surprise that succeeds on some faces of the die, or with none.
func (c *clash) forecast(figures *data.Figures, faces int) (f forecast) {
	armies := [...]combat.Army{c.attacker, c.alone}
	armies[combat.Attacker].Threshold, armies[combat.Defender].Threshold = c.thresholds[combat.Attacker], c.thresholds[combat.Defender]
	surprised := faces * sure / combat.SurpriseDie
	if surprised > 0 {
		f.weigh(figures, armies, c.doubt, surprised)
		armies[combat.Attacker].Threshold = min(figures.Threshold.Highest, c.thresholds[combat.Attacker]+figures.Threshold.FailedSurprise)
	}
	if c.reinforced() {
		armies[combat.Defender].Value, armies[combat.Defender].Supply = c.helped.Value, c.helped.Supply
	}
	f.weigh(figures, armies, c.doubt, sure-surprised)
	return f
}
