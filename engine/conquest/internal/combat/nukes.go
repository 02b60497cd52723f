package combat

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/dice"
)

// Salvo flies missiles at a country. Each rolls against each SDI in turn, and
// then to detonate.
func Salvo(r *data.Rules, d *dice.Dice, missiles, sdi int) engine.Strike {
	var strike engine.Strike
	for range missiles {
		stopped := false
		for i := 0; i < sdi && !stopped; i++ {
			stopped = d.Chance(r.Nukes.InterceptPercent, 100)
		}
		switch {
		case stopped:
			strike.Intercepted++
		case d.Chance(r.Nukes.DetonatePercent, 100):
			strike.Detonated++
		default:
			strike.Duds++
		}
	}
	return strike
}

// NukeChance is the chance that at least one missile of a salvo detonates.
func NukeChance(r *data.Rules, missiles, sdi int) float64 {
	through := power(float64(100-r.Nukes.InterceptPercent)/100, sdi)
	// The conversion keeps the product from being fused, which would round differently on some processors.
	one := float64(through * float64(r.Nukes.DetonatePercent) / 100)
	return 1 - power(1-one, missiles)
}

func power(x float64, n int) float64 {
	result := 1.0
	for range n {
		result *= x
	}
	return result
}

// Clash is an attack as it is declared, missiles included.
type Clash struct {
	Attack   engine.Force // the conventional force
	Missiles int          // launched by the attacker
	HomeSDI  int          // in the attacking country
	Defence  engine.Force // all that stands in the defending country
	Field    Field
	Rounds   int // the most that this attack lasts
	// Underway means that the launches are past, so the defender's nukes stay put.
	Underway bool
}

// silos counts the missiles that the defender could answer with.
func (c *Clash) silos(r *data.Rules) int {
	if c.Underway {
		return 0
	}
	return r.CountKind(c.Defence, data.Nuke)
}

// Retaliates decides whether the defender launches its nukes: it does if it
// loses most of a few trial battles without them.
func (c *Clash) Retaliates(r *data.Rules, d *dice.Dice) bool {
	if c.silos(r) == 0 {
		return false
	}
	var battle Battle
	battle.Set(r, c.Attack, c.Defence, c.Field)
	sdi, lost := r.CountKind(c.Defence, data.SDI), 0
	for range r.Nukes.RetaliationTrials {
		if Salvo(r, d, c.Missiles, sdi).Detonated > 0 {
			lost++
			continue
		}
		battle.Reset()
		battle.Fight(d, c.Rounds)
		if battle.Defenders() == 0 {
			lost++
		}
	}
	return 2*lost > r.Nukes.RetaliationTrials
}
