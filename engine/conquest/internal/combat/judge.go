package combat

import (
	"math"

	"coldfront/engine/dice"
)

// A shot's luck is the worth of what it killed, less the exact mean of that
// worth. It averages zero however the worth is guessed, and so does its product
// with anything known before the shot. So the guesses in this file decide how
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
	// tiny keeps a divisor from zero.
	tiny = 1e-12
)

// piece is a row in the judge's terms.
type piece struct {
	class  Class
	hits   [2]float64 // the chance of a shot at each class
	aim    [2]float64 // the strengths
	aimed  [2]float64 // their products
	threat float64    // shots to a threat
	health float64    // hits to a death
	target            // one unit
	// For the volley at hand:
	worth, usual float64 // of its death, and of its shot's kill on average
}

// target is what decides the mean worth of a shot at an army, by class.
type target struct {
	landAlive, airAlive, landWeight, airWeight float64
}

type side struct {
	*packedArmy
	pieces       [places]piece
	prizes       [places][2]float64 // weight times worth over health, by class
	fire, health [2]float64
	exposure     float64 // health times the enemy's fire, summed over the classes
	lasts        float64 // rounds under that fire
}

// judge fights battles by the packed code, and measures their luck.
type judge struct {
	battle *packedBattle
	sides  [2]side
	lead   float64              // the attacker's
	last   bool                 // the round limit ends the attack after this round
	due    [mostInBurst]float64 // the usual worth of a burst up to each shot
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
		p.class, p.health, p.target = row.class, fullArmor/float64(fullArmor-row.armor), targetOf(packed.unit.totals[place])
		for class := range p.hits {
			p.hits[class], p.aim[class] = float64(row.chance[class])/Certain, float64(row.strength[class])
			p.aimed[class] = p.hits[class] * p.aim[class]
		}
		if deadly := packed.deadly[place]; deadly > 0 {
			p.threat = (1 << 64) / float64(deadly)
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
	s.health = [2]float64{}
	for place := range s.pieces[:s.rows] {
		p, alive := &s.pieces[place], float64(s.alive[place])
		atLand, atAir = atLand+alive*p.hits[Land], atAir+alive*p.hits[Air]
		s.health[p.class&1] += alive * p.health
	}
	s.fire = [2]float64{atLand, atAir}
}

func (s *side) face(enemy *side) {
	health := s.health[Land] + s.health[Air]
	s.exposure = s.health[Land]*enemy.fire[Land] + s.health[Air]*enemy.fire[Air]
	s.lasts = health * health / s.exposure
}

// price sets the worth of each death: the share by which the side lasts less long, and the enemy longer.
func (s *side) price(enemy *side, scale, ofHealth, ofFire float64) {
	own, exposed := 2*ofHealth/(s.health[Land]+s.health[Air]), ofHealth/s.exposure
	health := [2]float64{own - exposed*enemy.fire[Land], own - exposed*enemy.fire[Air]}
	ofFire /= enemy.exposure
	atLand, atAir := ofFire*enemy.health[Land], ofFire*enemy.health[Air]
	most := mostWorth / math.Abs(scale)
	for place := range s.pieces[:s.rows] {
		p := &s.pieces[place]
		worth := p.health*health[p.class&1] + p.hits[Land]*atLand + p.hits[Air]*atAir
		if worth > most {
			worth = most
		} else if worth < 0 {
			worth = 0
		}
		p.worth = scale * worth
		s.prizes[place][p.class&1] = (p.landWeight + p.airWeight) * p.worth / p.health
	}
}

// mean is the exact mean worth of what a shot kills.
func (p *piece) mean(t target, landPrize, airPrize float64) float64 {
	land, air := t.landWeight+tiny, t.airWeight+tiny
	return (t.landAlive*p.aimed[Land]*landPrize*air + t.airAlive*p.aimed[Air]*airPrize*land) /
		((t.landAlive*p.aim[Land] + t.airAlive*p.aim[Air] + tiny) * land * air)
}

// volley fires, adds to the fortune, and returns the plain luck. Shots that are
// no threat are never looked at, so luck comes in two parts: that a shot is a threat
// or not, at the worth usual when the volley began; and what a threat then does.
func (j *judge) volley(s *side, roster []byte, handful dice.Handful, fired int, enemy *side, small float64, f *fortune) float64 {
	t := targetOf(enemy.totals)
	var landPrize, airPrize float64
	for place := range enemy.prizes[:enemy.rows] {
		alive := float64(enemy.alive[place])
		landPrize, airPrize = landPrize+alive*enemy.prizes[place][Land], airPrize+alive*enemy.prizes[place][Air]
	}
	for place := range s.pieces[:s.rows] {
		s.pieces[place].usual = s.pieces[place].mean(t, landPrize, airPrize)
	}
	lead, stretch, growth := j.lead, 1.0, 0.0
	if j.last && fired == 0 {
		growth = lastStretch / float64(len(roster)*len(roster))
	}
	var flat, byLead, bySquare float64
	weigh := func(luck float64) {
		z := lead * stretch
		w := 6 / (6 + z*z) // to the fourth power, it is much like the normal curve
		w *= w
		w *= w * luck * stretch
		flat, byLead, bySquare, lead = flat+w, byLead+w*z, bySquare+w*z*z, lead+luck
	}
	for first := 0; first < len(roster); first += mostInBurst {
		s.packedArmy.fire(roster[first:], handful, fired+first, enemy.packedArmy)
		shooters := roster[first:min(len(roster), first+mostInBurst)]
		var due, paid float64
		for i, place := range shooters {
			due += s.pieces[place%places].usual
			j.due[i%mostInBurst] = due
		}
		for threat, i := range s.burst.shots[:s.burst.threats] {
			shooter, fallen := &s.pieces[shooters[i]%places], s.burst.fallen[threat]%places
			victim := &enemy.pieces[fallen]
			weigh(victim.worth + (shooter.usual-shooter.mean(t, landPrize, airPrize))*shooter.threat - (j.due[i] - paid))
			paid, stretch = j.due[i], 1+growth*float64((first+int(i))*(first+int(i)))
			t = target{t.landAlive - victim.landAlive, t.airAlive - victim.airAlive, t.landWeight - victim.landWeight, t.airWeight - victim.airWeight}
			landPrize, airPrize = landPrize-enemy.prizes[fallen][Land], airPrize-enemy.prizes[fallen][Air]
		}
		weigh(paid - due)
	}
	f[bell] += flat
	f[bellByLead] += byLead
	f[bellByLeadSquared] += bySquare
	f[smallBell] += flat * small
	f[smallBellByLead] += byLead * small
	if fired == 0 {
		f[attackBell] += flat
		f[attackBellByLead] += byLead
	}
	luck := lead - j.lead
	j.lead = lead
	return luck
}
