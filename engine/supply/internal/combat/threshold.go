package combat

import (
	"coldfront/engine"
	"coldfront/engine/supply/internal/data"
)

// Plan is a side's secret tactics.
type Plan int

// Each plan beats the next, and the last beats the first.
const (
	AnyPlan    Plan = iota // not known, or left to the dice
	Storm                  // runs a flanking march down before it closes
	Outflank               // goes round an ambush
	Ambush                 // catches a storm in the open
	plansCount = 3
)

// Exists reports whether p is a plan, or AnyPlan.
func (p Plan) Exists() bool { return p >= AnyPlan && p <= Ambush }

// Beats reports whether p is the better of two plans.
func (p Plan) Beats(other Plan) bool { return p != AnyPlan && other == p%plansCount+1 }

// Bearing is what one side brings to the thresholds.
type Bearing struct {
	Plan   Plan
	Air    bool
	Morale int
}

// Conditions is all that the thresholds depend on.
type Conditions struct {
	Sides          [2]Bearing
	Fortification  int // its level
	Weather        engine.Weather
	FailedSurprise bool
}

// Factor is a reason for a threshold to change.
type Factor int

// The factors.
const (
	Tactics Factor = iota
	Fortification
	AirSupport
	AttackerMorale
	DefenderMorale
	Weather
	FailedSurprise
)

// Term is what one factor adds to each side's threshold.
type Term struct {
	Factor Factor `json:"factor"`
	Change [2]int `json:"change"`
}

// Terms lists the factors that change something.
func (c Conditions) Terms(f *data.Figures) []Term {
	var terms []Term
	add := func(factor Factor, side Side, own, enemy int) {
		if own != 0 || enemy != 0 {
			term := Term{Factor: factor}
			term.Change[side], term.Change[side.Other()] = own, enemy
			terms = append(terms, term)
		}
	}
	for side := range Defender + 1 {
		own, enemy := c.Sides[side], c.Sides[side.Other()]
		if own.Plan.Beats(enemy.Plan) {
			add(Tactics, side, -f.Threshold.Tactics, f.Threshold.Tactics)
		}
		if own.Air && !enemy.Air {
			add(AirSupport, side, f.Air.With, f.Air.Without)
		}
		if morale := AttackerMorale + Factor(side); own.Morale >= f.Morale.Marked {
			add(morale, side, f.Morale.HighOwn, f.Morale.HighEnemy)
		} else if own.Morale <= -f.Morale.Marked {
			add(morale, side, f.Morale.LowOwn, f.Morale.LowEnemy)
		}
	}
	if c.Fortification > 0 {
		change := f.Fortification.Attacker[c.Fortification-1]
		add(Fortification, Attacker, change, (change+1)/2)
	}
	add(Weather, Attacker, [...]int{engine.Rain: f.Threshold.Rain, engine.Snow: f.Threshold.Snow}[c.Weather], 0)
	if c.FailedSurprise {
		add(FailedSurprise, Attacker, f.Threshold.FailedSurprise, 0)
	}
	return terms
}

// Threshold is a side's victory threshold under some terms.
func Threshold(f *data.Figures, terms []Term, side Side) int {
	sum := f.Threshold.Base
	for _, term := range terms {
		sum += term.Change[side]
	}
	return max(f.Threshold.Lowest, min(sum, f.Threshold.Highest))
}

// SurpriseDie is the die that a surprise attack rolls.
const SurpriseDie = 10

// SurpriseFaces is on how many of its faces, from 1 up, the surprise succeeds.
func SurpriseFaces(f *data.Figures, terrain data.Terrain, irregular bool) int {
	faces := [...]int{data.Forest: f.Surprise.Forest, data.City: f.Surprise.City, data.Field: f.Surprise.Field}[terrain]
	if irregular {
		faces += f.Surprise.Irregular
	}
	return min(faces, SurpriseDie)
}
