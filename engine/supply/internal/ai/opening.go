package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

// opening finds the seat's attack on a foreign country, or the worst that a rival could make on its own.
func (p *position) opening(id board.ID) (worst opening) {
	owner := p.spots[id].owner
	if owner != p.Viewer {
		o := p.attack(p.Viewer, id)
		switch {
		case owner == play.Militia:
			o.gain = o.gain * hopeOfLand / sure
		case p.tempo[owner] == 0:
			o.gain = o.gain * hopeAtOnce / sure
		default:
			o.gain = o.gain * hope / sure
		}
		return o
	}
	var seen engine.Audience
	for _, next := range p.approaches[id] {
		if rival := p.spots[next].owner; rival != owner && rival != play.Militia && !seen.Has(rival) {
			seen |= engine.Only(rival)
			o := p.attack(rival, id)
			if o.gain = -o.gain * [...]worth{fearLater, fear, fearTwice}[p.tempo[rival]] / sure; o.gain < worst.gain {
				worst = o
			}
		}
	}
	return worst
}

// attack is what a seat would gain by attacking a country with as much as it needs.
func (p *position) attack(seat engine.Seat, id board.ID) (o opening) {
	terrain, at := p.Terrain(id), &p.spots[id]
	var c clash
	var largest data.Points
	join(&c.alone, &at.force, terrain.Defence())
	c.helped = c.alone
	for _, next := range p.neighbours(id) {
		switch near := &p.spots[next]; {
		case near.owner == seat:
			join(&c.attacker, &near.force, terrain.Attack())
			if near.force.cost() > largest {
				o.from, largest = next, near.force.cost()
			}
		case near.owner == at.owner && at.owner != play.Militia:
			join(&c.helped, &near.force, terrain.Defence())
		}
	}
	if seat != p.Viewer {
		// A rival that moves twice can storm a capital from afar.
		part := data.Points([...]worth{afarLater, afar, afarTwice}[p.tempo[seat]])
		for _, next := range p.approaches[id][len(p.neighbours(id)):] {
			if near := &p.spots[next]; near.owner == seat {
				c.attacker.Value += near.force[terrain.Attack()] * part / sure
				c.attacker.Supply += near.force.cost() * part / sure
				if near.force.cost() > largest {
					o.from, largest = next, near.force.cost()
				}
			}
		}
	}
	if c.attacker.Value <= 0 {
		return opening{}
	}
	// Twice the defence destroys it, and no attack is made with less than a unit.
	const unit = 4 * data.One
	o.share = int(min(sure, sure*max(unit, 2*c.helped.Value)/c.attacker.Value))
	if enough := unit + 5*c.helped.Value/2; c.attacker.Value > enough {
		c.attacker.Value, c.attacker.Supply = enough, c.attacker.Supply*enough/c.attacker.Value
	}
	c.thresholds, c.doubt = p.thresholdsOf(seat, id), c.helped.Value*data.Points(futureDoubt)/sure
	if at.owner == play.Militia {
		c.doubt = 0
	} else if p.Countries[id].Capital {
		// Armies still gather for it, so that every unit more or less counts.
		c.doubt += (c.attacker.Value + c.helped.Value) * data.Points(capitalDoubt) / sure
	}
	f := c.forecast(&p.Rules.Figures, 0)
	o.gain = p.gain(&f, seat, at.owner, id)
	if c.helped != c.alone && f[combat.Attacker].chance < sure && c.attacker.Value > c.alone.Value {
		f = c.forecast(&p.Rules.Figures, combat.SurpriseFaces(&p.Rules.Figures, terrain, false))
		o.gain = max(o.gain, p.gain(&f, seat, at.owner, id))
	}
	o.gain = max(0, o.gain)
	return o
}

func (p *position) thresholdsOf(attacker engine.Seat, id board.ID) [2]int {
	known := &p.thresholds[id][attacker]
	if *known == [2]int{} {
		*known = p.survey.thresholds(p.Conditions(attacker, id))
	}
	return *known
}

// gain is the worth of a battle to its attacker, as the seat values land and lives.
func (p *position) gain(f *forecast, attacker, defender engine.Seat, id board.ID) worth {
	return (p.prizes[id]*worth(f[combat.Attacker].chance) +
		worth(f.damage(combat.Defender))*p.life(defender, attacker) - worth(f.damage(combat.Attacker))*p.life(attacker, defender)) / sure
}

// life is what the damage that a seat takes from an enemy counts for, in percent.
func (p *position) life(seat, enemy engine.Seat) worth {
	switch {
	case seat == play.Militia:
		return 0
	case enemy == play.Militia:
		return scratch
	case seat == p.Viewer:
		return ownLife
	default:
		return rivalLife
	}
}
