// Package combat fights the battles of Superpower, and works out their odds
// with the same code.
package combat

import "coldfront/engine/dice"

// Sides is the number of faces of every die.
const Sides = 6

// The two parties to a battle.
const (
	Attacker = iota
	Defender
)

// Profile is what one unit is worth in battle.
type Profile struct {
	Fire      int // its part in the size of a force
	Toughness int // the dice points that remove it
}

// Arm is the pair of units that fight together: armies and tanks, or navies and boomers.
type Arm struct{ Light, Heavy Profile }

// Force counts the units of one Arm.
type Force struct {
	Light int `json:"light"`
	Heavy int `json:"heavy"`
}

// Count is the number of units.
func (f Force) Count() int { return f.Light + f.Heavy }

// Minus returns what is left after some losses.
func (f Force) Minus(lost Force) Force { return Force{f.Light - lost.Light, f.Heavy - lost.Heavy} }

// Party is one side of a battle.
type Party struct {
	Force
	Arm    Arm `json:"-"`
	Tech   int `json:"tech"`
	LStars int `json:"lstars"`
	// Supplied is set for a defender that has its second die.
	Supplied   bool `json:"supplied,omitempty"`
	HeavyFirst bool `json:"heavy_first,omitempty"`
}

// Size is the sum of the party's fire power.
func (p *Party) Size() int { return p.Light*p.Arm.Light.Fire + p.Heavy*p.Arm.Heavy.Fire }

// Battle is a fight as a round begins.
type Battle struct {
	Parties [2]Party `json:"parties"`
	// EdgeStep is the lead in force size that earns one edge point.
	EdgeStep int `json:"-"`
}

// Reason says why a die was given.
type Reason uint8

// The reasons, in the order that dice are rolled.
const (
	Basic Reason = iota
	Defence
	Technology
	LStars
	LargerForce
	Stalemate
	Reasons // their number
)

// Hand is what a party rolls in one round.
type Hand struct {
	given [Reasons]bool
	Dice  int
	Edge  int
}

func (h *Hand) give(reason Reason, earned bool) {
	if earned {
		h.given[reason] = true
		h.Dice++
	}
}

// Reasons lists the reason for each die.
func (h Hand) Reasons() (reasons []Reason) {
	for reason := range Reasons {
		if h.given[reason] {
			reasons = append(reasons, reason)
		}
	}
	return reasons
}

// Over reports whether a side is destroyed.
func (b *Battle) Over() bool {
	return b.Parties[Attacker].Count() == 0 || b.Parties[Defender].Count() == 0
}

// Hands deals the dice and edge points of the next round.
func (b *Battle) Hands() (hands [2]Hand) {
	heavies, harmless := b.Parties[Attacker].Heavy+b.Parties[Defender].Heavy > 0, true
	lead := b.Parties[Attacker].Size() - b.Parties[Defender].Size()
	for side := range hands {
		hand, own, enemy := &hands[side], &b.Parties[side], &b.Parties[1-side]
		hand.give(Basic, true)
		hand.give(Defence, own.Supplied)
		hand.give(Technology, own.Tech > enemy.Tech)
		hand.give(LStars, own.LStars > enemy.LStars)
		hand.give(LargerForce, lead > 0)
		if heavies && lead > 0 {
			hand.Edge = lead / b.EdgeStep
		}
		harmless = harmless && b.Removes(side, hand.Dice, hand.Dice*Sides+hand.Edge).Count() == 0
		lead = -lead
	}
	hands[Attacker].give(Stalemate, harmless)
	hands[Defender].give(Stalemate, harmless)
	return hands
}

// Removes is what the enemy loses when a side scores points with so many dice.
func (b *Battle) Removes(side, dice, points int) (lost Force) {
	enemy := &b.Parties[1-side]
	light, heavy := enemy.Arm.Light.Toughness, enemy.Arm.Heavy.Toughness
	if dice > 1 && b.Parties[side].HeavyFirst {
		lost.Heavy = min(enemy.Heavy, points/heavy)
		lost.Light = min(enemy.Light, (points-lost.Heavy*heavy)/light)
		return lost
	}
	lost.Light = min(enemy.Light, points/light)
	if dice > 1 && lost.Light == enemy.Light {
		lost.Heavy = min(enemy.Heavy, (points-lost.Light*light)/heavy)
	}
	return lost
}

// Roll holds the face of a party's die for each Reason, or 0 if it has no such die.
type Roll [Reasons]uint8

// Sum adds the faces up.
func (r Roll) Sum() (sum int) {
	for _, face := range r {
		sum += int(face)
	}
	return sum
}

// Round is what happened in one.
type Round struct {
	Rolls [2]Roll  `json:"rolls"`
	Lost  [2]Force `json:"lost"`
}

// Round fights one. The attacker's dice are rolled first, but both sides fire at once.
func (b *Battle) Round(d *dice.Dice) (round Round) {
	for side, hand := range b.Hands() {
		for reason, given := range hand.given {
			if given {
				round.Rolls[side][reason] = uint8(d.Between(1, Sides))
			}
		}
		round.Lost[1-side] = b.Removes(side, hand.Dice, round.Rolls[side].Sum()+hand.Edge)
	}
	for side, lost := range round.Lost {
		b.Parties[side].Force = b.Parties[side].Minus(lost)
	}
	return round
}

// Result is how a battle ended.
type Result uint8

// The results.
const (
	Won Result = iota // by the attacker
	Held
	BothDestroyed
	results
)

// Result judges a battle that is Over.
func (b *Battle) Result() Result {
	switch {
	case b.Parties[Defender].Count() > 0:
		return Held
	case b.Parties[Attacker].Count() > 0:
		return Won
	default:
		return BothDestroyed
	}
}
