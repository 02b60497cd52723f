package combat

import "coldfront/engine/dice"

// ledger follows the luck of a volley. Shots that are no threat are never looked
// at, so luck comes in two parts: that a shot is a threat or not, at the worth
// usual when the volley began; and what a threat then does. Measuring and
// weighing are separate loops, because together they run short of registers.
type ledger struct {
	// The enemy, as the volley has left it. Its weights are never quite zero.
	target target
	prize  prize
	mix    uint64 // as the volley began

	due  [mostInBurst]float64     // the usual worth of a burst up to each shot
	luck [mostInBurst + 1]float64 // up to each threat, and after the last

	lead, stretch          float64
	flat, byLead, bySquare float64
}

// volley fires, adds to the fortune, and returns the plain luck.
func (j *judge) volley(s *side, roster []byte, handful dice.Handful, fired int, enemy *side, small float64, f *fortune) float64 {
	l := &j.ledger
	l.open(s, enemy, j.lead)
	var growth float64
	if j.last && fired == 0 {
		growth = lastStretch / float64(len(roster)*len(roster))
	}
	for first := 0; first < len(roster) && enemy.totals > 0; first += mostInBurst {
		s.packedArmy.fire(roster[first:], handful.Skip(fired+first), l.mix, enemy.packedArmy)
		l.measure(s, roster[first:min(len(roster), first+mostInBurst)], enemy)
		l.weigh(&s.burst, first, growth)
	}
	f[bell] += l.flat
	f[bellByLead] += l.byLead
	f[bellByLeadSquared] += l.bySquare
	f[smallBell] += l.flat * small
	f[smallBellByLead] += l.byLead * small
	if fired == 0 {
		f[attackBell] += l.flat
		f[attackBellByLead] += l.byLead
	}
	luck := l.lead - j.lead
	j.lead = l.lead
	return luck
}

func (l *ledger) open(s, enemy *side, lead float64) {
	t := targetOf(enemy.totals)
	t.landWeight, t.airWeight = t.landWeight+tiny, t.airWeight+tiny
	l.target, l.prize, l.mix = t, enemy.prize, enemy.mix()
	l.lead, l.stretch, l.flat, l.byLead, l.bySquare = lead, 1, 0, 0, 0
	land, air := t.yield(enemy.prize)
	pieces := s.pieces[:s.rows]
	for place := range pieces {
		pieces[place].usual = pieces[place].mean(t, land, air)
	}
}

// yield is the mean worth of a hit on each class, times its numbers.
func (t target) yield(all prize) (land, air float64) {
	return t.landAlive * all.land / t.landWeight, t.airAlive * all.air / t.airWeight
}

// mean is the exact mean worth of what a shot kills, from the target's yields.
func (p *piece) mean(t target, land, air float64) float64 {
	return (land*p.aimed[Land] + air*p.aimed[Air]) / (t.landAlive*p.aim[Land] + t.airAlive*p.aim[Air] + tiny)
}

// measure lists the luck of the burst that was just fired.
func (l *ledger) measure(s *side, shooters []byte, enemy *side) {
	var due, paid float64
	for i, place := range shooters {
		due += s.pieces[place%places].usual
		l.due[uint(i)%mostInBurst] = due
	}
	b, t, all, mix := &s.burst, l.target, l.prize, l.mix%mixes
	for threat, i := range b.shots[:b.threats] {
		shooter, victim := &s.pieces[b.guns[threat]%places], &enemy.pieces[b.fallen[threat]%places]
		land, air := t.yield(all)
		upTo := l.due[i%mostInBurst]
		l.luck[threat] = victim.worth - (upTo - paid) + (shooter.usual-shooter.mean(t, land, air))*shooter.threat[mix]
		paid, all = upTo, prize{all.land - victim.prize.land, all.air - victim.prize.air}
		t = target{t.landAlive - victim.landAlive, t.airAlive - victim.airAlive, t.landWeight - victim.landWeight, t.airWeight - victim.airWeight}
	}
	if enemy.totals == 0 {
		due = paid // luck ends with the last death
	}
	l.luck[b.threats], l.target, l.prize = paid-due, t, all
}

// weigh sums that luck by how close the battle was before each part of it.
func (l *ledger) weigh(b *burst, first int, growth float64) {
	lead, stretch, flat, byLead, bySquare := l.lead, l.stretch, l.flat, l.byLead, l.bySquare
	for threat, luck := range l.luck[:b.threats+1] {
		z := lead * stretch
		w := 6 / (6 + z*z) // to the fourth power, it is much like the normal curve
		w *= w
		w = w * w * (luck * stretch)
		flat, byLead, bySquare, lead = flat+w, byLead+w*z, bySquare+w*z*z, lead+luck
		if growth > 0 && threat < b.threats {
			shot := float64(first + int(b.shots[threat]))
			stretch = 1 + growth*shot*shot
		}
	}
	l.lead, l.stretch, l.flat, l.byLead, l.bySquare = lead, stretch, flat, byLead, bySquare
}
