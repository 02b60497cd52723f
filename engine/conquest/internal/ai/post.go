package ai

import (
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai/estimate"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// post is a country as a place to stand: what threatens it, and what can be won from it.
type post struct {
	known   bool
	worth   int64
	field   combat.Field
	rounds  int
	dose    int64          // the share of an army that radiation kills in a day
	threat  estimate.Might // what rivals could bring against it in their next turn
	horde   estimate.Might // the largest band of barbarians next to it
	hordes  int64
	targets []target
	now     int64 // its value as it is manned, if it is held
}

// target is a foreign neighbour of a post.
type target struct {
	prize      int64
	resistance int64 // the punch that has an even prospect of the prize
}

// worth is the value of holding a country.
func (s *survey) worth(id board.ID) int64 {
	worth := one * (landWorth + yieldDays*int64(s.Yield(id)))
	if s.Options.Victory == play.HoldCountries {
		worth += one * goalWorth
	}
	if s.Countries[id].Factory {
		worth += one * int64(s.Rules.Economy.FactoryCost)
	}
	return worth
}

// prize is the value of taking a country, which counts for more if a rival loses it.
func (s *survey) prize(id board.ID) int64 {
	if s.rival(id) {
		return s.worth(id) * rivalPercent / 100
	}
	return s.worth(id)
}

// post returns a held country's post.
func (s *survey) post(id board.ID) *post {
	p := &s.posts[id]
	if !p.known {
		s.scout(p, id, board.None)
		p.known, p.now = true, p.value(&s.garrisons[id].all)
	}
	return p
}

// scout fills a post in, as it would be if the country taken were already held.
func (s *survey) scout(p *post, id, taken board.ID) {
	*p = post{worth: s.worth(id), field: s.usualField(id), rounds: s.RoundLimit(), dose: s.dose(id), targets: p.targets[:0]}
	var largest estimate.Might
	for _, next := range s.Rules.Board.Neighbours(id) {
		if next == taken || s.mine(next) {
			continue
		}
		g := &s.garrisons[next]
		t := target{prize: s.prize(next), resistance: s.resistance(next)}
		if s.rival(next) {
			t.prize += g.all.Cost * huntPercent / 100
			army := s.reach(next, id, taken)
			p.threat.Add(&army, 1)
			if army.Cost > largest.Cost {
				largest = army
			}
		} else if g.fighters.Size() > one {
			p.hordes++
			if g.fighters.Cost > p.horde.Cost {
				p.horde = g.fighters
			}
		}
		p.targets = append(p.targets, t)
	}
	// Armies in different countries attack one after another, so the lesser count for half.
	if p.threat.Cost > largest.Cost {
		p.threat.Add(&largest, 1)
		p.threat.Scale(one / 2)
	}
	if size := p.horde.Size(); size > 0 {
		p.horde.Scale(one * (size - one) / size)
	}
}

// dose is the share of an army in a country that radiation kills in a day.
func (s *survey) dose(id board.ID) int64 {
	country := &s.Countries[id]
	if !country.Radioactive() {
		return 0
	}
	// An army's armor saves about half of it.
	return one * int64(s.Rules.Nukes.RadiationPercent*max(0, country.CleanAt-s.Hour-data.Day/2)) / int64(200*(country.CleanAt-country.StruckAt))
}

// reach is the army that a rival could attack a country with from next door.
func (s *survey) reach(from, to, taken board.ID) estimate.Might {
	army := s.garrisons[from].fighters
	for _, behind := range s.Rules.Board.Neighbours(from) {
		fast := &s.garrisons[behind].fast
		if fast.Cost > 0 && behind != taken && s.Countries[behind].Owner == s.Countries[from].Owner && s.Rules.Board.Distance(behind, to) > 1 {
			army.Add(fast, 1)
		}
	}
	return army
}

// punch rates a force as an attacker. By Lanchester's square law, forces of equal punch are a match.
func punch(m *estimate.Might) int64 {
	land, air := &m.Attack[combat.Land], &m.Attack[combat.Air]
	return estimate.Root((3*(land[combat.Land]+air[combat.Land]) + land[combat.Air] + air[combat.Air]) / 3 * m.Hits())
}

func (s *survey) resistance(id board.ID) int64 {
	m := &s.garrisons[id].all
	terrain := int64(s.Rules.TerrainPercent(s.Rules.Countries[id].Terrain))
	return one/2 + estimate.Root(m.Defend[combat.Land]*m.Hits())*resistPercent/terrain
}

// value is what it is worth to have a force at the post.
func (p *post) value(force *estimate.Might) int64 {
	return p.prospect(force) - p.danger(force) - force.Cost*p.dose/one
}

// prospect rises slowly with a force too small for its targets, and so rewards concentration.
func (p *post) prospect(force *estimate.Might) int64 {
	var best, sum int64
	strength := punch(force)
	for _, t := range p.targets {
		ratio := min(64*one, strength*one/t.resistance)
		gain := t.prize * (ratio * ratio / one) / (ratio*ratio/one + one)
		best, sum = max(best, gain), sum+gain
	}
	return (best*bestPercent + (sum-best)*otherPercent) / 100
}

// danger is what a force at the post stands to lose before the next turn, the country included.
func (p *post) danger(force *estimate.Might) int64 {
	var danger int64
	if p.threat.Cost > 0 {
		o := estimate.Battle(&p.threat, force, p.field, p.rounds)
		danger = max(0, o.Capture*p.worth*rivalPercent/100+o.Killed*force.Cost-o.Lost*p.threat.Cost) / one * fearPercent / 100
	}
	if p.hordes > 0 && force.Cost < 2*p.horde.Cost {
		// Barbarians attack only after winning their trial battles.
		chance := estimate.Battle(&p.horde, force, p.field, combat.Unlimited).Capture
		danger += chance * chance / one * p.worth / one * min(3, p.hordes) * raidPercent / 100
	}
	return danger
}

// gain is what reinforcements would add to a held country's post.
func (s *survey) gain(id board.ID, extra *estimate.Might) int64 {
	p, force := s.post(id), s.garrisons[id].all
	force.Add(extra, 1)
	return p.value(&force) - p.now
}
