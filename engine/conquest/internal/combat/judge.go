package combat

import (
	"math"

	"coldfront/engine/dice"
)

// A shot's luck is the worth of what it killed, less the exact mean of that
// worth. It averages zero however the worth is guessed, and so does its product
// with anything known before the shot. So the guesses in this file and the ledger decide how
// fast an estimate settles, but not where.

// fortune sums a battle's luck, weighted in several ways.
type fortune [controls]float64

const (
	// Luck counts most while the battle is close. These follow a bell around an
	// even lead; the powers of the lead let the fit shift and widen it.
	bell = iota
	bellByLead
	bellByLeadSquared
	// The bell again, for small armies.
	smallBell
	smallBellByLead
	// And again for the first volley of a round.
	attackBell
	attackBellByLead
	// The plain luck of each side, for the losses.
	attackLuck
	defenceLuck
	controls
)

const (
	// A lead is counted in standard deviations of the rest of the battle, which go by the root of the numbers.
	leadPerRoot        = 0.7
	limitedLeadPerRoot = 1.4
	// In the last volley little is left to chance, so the lead is stretched, by up to this much more.
	lastStretch = 1.6
	// Beyond decidedLead, luck is not worth measuring.
	decidedLead = 4
	mostWorth   = 1.5
	// lag is the rounds by which a death is late in weakening an army's fire.
	lag = 2
	// tiny keeps a divisor from zero. Added to a weight, it is not rounded away.
	tiny = 1.0 / (1 << 36)
)

// piece is a row in the judge's terms.
type piece struct {
	hits     [2]float64     // the chance of a shot at each class
	aim      [2]float64     // the strengths
	aimed    [2]float64     // their products
	threat   [mixes]float64 // shots to a threat, by the enemy's mix
	health   [2]float64     // hits to a death, under its own class
	exposure [2]float64     // weight over health, likewise
	target                  // one unit
	// For the round at hand:
	alive        float64
	worth, usual float64 // of its death, and of its shot's kill on average
	prize        prize
}

// target is what decides whom a shot at an army hits, by class.
type target struct {
	landAlive, airAlive, landWeight, airWeight float64
}

// prize is weight times worth over health, by class.
type prize struct{ land, air float64 }

type side struct {
	*packedArmy
	pieces       [places]piece
	prize        prize // of all the living
	fire, health [2]float64
	exposure     float64 // health times the enemy's fire, summed over the classes
	lasts        float64 // rounds under that fire
}

// judge fights battles by the packed code, and measures their luck.
type judge struct {
	battle *packedBattle
	sides  [2]side
	lead   float64 // the attacker's
	last   bool    // the round limit ends the attack after this round
	ledger ledger
}

func newJudge(b *Battle) *judge {
	j := &judge{battle: &b.packed}
	j.sides[0].set(&b.attack, &b.packed.attack)
	j.sides[1].set(&b.defence, &b.packed.defence)
	return j
}

func (s *side) set(a *army, packed *packedArmy) {
	s.packedArmy = packed
	for i := range a.rows {
		row, place := &a.rows[i], packed.place[i]
		p := &s.pieces[place]
		p.health[row.class], p.target = fullArmor/float64(fullArmor-row.armor), targetOf(packed.unit.totals[place])
		p.exposure[row.class] = float64(row.deployment) / p.health[row.class]
		for class := range p.hits {
			p.hits[class], p.aim[class] = float64(row.chance[class])/Certain, float64(row.strength[class])
			p.aimed[class] = p.hits[class] * p.aim[class]
		}
		for mix := range p.threat {
			if deadly := packed.deadly[mix][place]; deadly > 0 {
				p.threat[mix] = (1 << 64) / float64(deadly)
			}
		}
	}
}

func targetOf(totals uint64) target {
	lane := func(i int) float64 { return float64(uint16(totals >> (i * laneBits))) }
	return target{lane(0), lane(1), lane(2), lane(3)}
}

// fight plays a battle from its start, and returns the work done in shots.
func (j *judge) fight(d *dice.Dice, rounds int, f *fortune) (shots int) {
	attack, defence := &j.sides[0], &j.sides[1]
	attack.ranks, defence.ranks = attack.whole, defence.whole
	for ; rounds > 0 && !j.battle.over(); rounds-- {
		j.appraise(rounds)
		if shots > 0 && math.Abs(j.lead) > decidedLead {
			return shots + j.battle.fight(d, rounds)
		}
		out, back, handful := attack.muster(), defence.muster(), d.Handful()
		small := 1 / math.Sqrt(float64(len(out)+len(back)))
		f[attackLuck] += j.volley(attack, out, handful, 0, defence, small, f)
		f[defenceLuck] += j.volley(defence, back, handful, len(out), attack, small, f)
		shots += len(out) + len(back) + roundShots
	}
	return shots
}

// appraise guesses the lead from how long each side would last, and what each death does to it.
func (j *judge) appraise(rounds int) {
	attack, defence := &j.sides[0], &j.sides[1]
	attack.sum()
	defence.sum()
	attack.face(defence)
	defence.face(attack)

	left := float64(rounds)
	j.last = false
	time, scale := attack.lasts, leadPerRoot*math.Sqrt(float64(attack.size()+defence.size()))
	attackFire, survival := attack.lasts/(attack.lasts+lag), 1.0
	if limit := left * attack.lasts / (attack.lasts + (left-1)/2); limit < time {
		// The attack runs out of rounds before it runs out of units.
		j.last = rounds == 1
		time, scale = limit, limitedLeadPerRoot*math.Sqrt(float64(defence.size()))
		attackFire, survival = (left-1)/left, (left-1)/(2*attack.lasts+left-1)
	}
	j.lead = 2 * scale * (time - defence.lasts) / (time + defence.lasts)
	attack.price(defence, -scale, survival, attackFire)
	defence.price(attack, scale, 1, survival*defence.lasts/(defence.lasts+lag))
}

func (s *side) sum() {
	// Fire that is never nil keeps the time that an army lasts finite.
	atLand, atAir := 0.02, 0.02
	var land, air float64
	pieces, alive := s.pieces[:s.rows], &s.alive
	for place := range pieces {
		p, n := &pieces[place], float64(alive[place])
		p.alive = n
		atLand, atAir = atLand+n*p.hits[Land], atAir+n*p.hits[Air]
		land, air = land+n*p.health[Land], air+n*p.health[Air]
	}
	s.fire[Land], s.fire[Air], s.health[Land], s.health[Air] = atLand, atAir, land, air
}

func (s *side) face(enemy *side) {
	health := s.health[Land] + s.health[Air]
	s.exposure = s.health[Land]*enemy.fire[Land] + s.health[Air]*enemy.fire[Air]
	s.lasts = health * health / s.exposure
}

// price sets the worth of each death: the share by which the side lasts less long, and the enemy longer.
func (s *side) price(enemy *side, scale, ofHealth, ofFire float64) {
	own, exposed := 2*ofHealth/(s.health[Land]+s.health[Air]), ofHealth/s.exposure
	land, air := own-exposed*enemy.fire[Land], own-exposed*enemy.fire[Air]
	ofFire /= enemy.exposure
	atLand, atAir := ofFire*enemy.health[Land], ofFire*enemy.health[Air]
	most, pieces := mostWorth/math.Abs(scale), s.pieces[:s.rows]
	var all prize
	for place := range pieces {
		p := &pieces[place]
		worth := p.health[Land]*land + p.health[Air]*air + (p.hits[Land]*atLand + p.hits[Air]*atAir)
		if worth > most {
			worth = most
		} else if worth < 0 {
			worth = 0
		}
		p.worth = scale * worth
		p.prize = prize{p.exposure[Land] * p.worth, p.exposure[Air] * p.worth}
		all = prize{all.land + p.alive*p.prize.land, all.air + p.alive*p.prize.air}
	}
	s.prize = all
}
