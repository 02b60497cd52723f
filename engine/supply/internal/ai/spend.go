package ai

import (
	"cmp"
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

// spend gives hard's next order of the supply phase.
func (s *survey) spend() choice {
	if order := s.promote(); order != nil {
		return choice{order: order}
	}
	closing := play.Supply{Store: true}
	spare, facing := s.spare(), data.Points(0)
	for _, u := range s.army {
		switch {
		case u.Fresh:
		case s.resting(u):
			closing.Withhold, spare = append(closing.Withhold, u.ID), spare+u.Bill()
		case s.threatened(u.Country):
			facing += u.Cost()
		}
	}
	// Air support is worth more to a large army than the few units that go unpaid for it.
	if price := data.Whole(s.Rules.Air.Price); !s.me.Air && s.me.Pool >= price && facing >= data.Points(airFrom)*price {
		return choice{order: play.BuyAir{}}
	}
	if spare <= 0 {
		return choice{order: closing}
	}
	p := s.position()
	if c := p.entrench(spare); c.order != nil {
		return c
	}
	if c := p.reinforce(spare); c.order != nil {
		return c
	}
	if len(s.army) >= play.MostUnits {
		closing.Withhold = nil // there is nothing to save for
	}
	return choice{order: closing}
}

// resting reports whether a unit loses nothing by going unpaid: it has no battle
// within reach, and marches as fast without supply.
func (s *survey) resting(u *play.Unit) bool {
	reach := s.Rules.Movement.Foot
	if s.Rules.Types[u.Type].Motorised {
		reach = s.Rules.Movement.Motorised
	}
	return reach <= s.Rules.Movement.Unsupplied && s.ForeignBorders(u.Country) == 0 &&
		!slices.ContainsFunc(s.neighbours(u.Country), s.threatened)
}

// entrench fortifies where that takes more from a rival's attack than the price would as units.
func (p *position) entrench(spare data.Points) (best choice) {
	prices := p.Rules.Fortification.Prices
	for _, id := range p.Holdings(p.Viewer) {
		threat := p.spots[id].chance
		if threat.gain == 0 {
			continue
		}
		rival := p.spots[threat.from].owner
		conditions, before, outlay := p.Conditions(rival, id), p.thresholds[id], data.Points(0)
		// The rows of the tables are wide, so it may take several levels to change anything.
		for _, price := range prices[conditions.Fortification:] {
			outlay += data.Whole(price)
			conditions.Fortification++
			p.thresholds[id][rival] = p.survey.thresholds(conditions)
			if gain := (p.opening(id).gain-threat.gain)*wallTurns - worthOf(outlay); outlay <= spare && gain > best.gain {
				best = choice{order: play.Fortify{Country: id}, gain: gain, about: threat.from}
			}
		}
		p.thresholds[id] = before
	}
	return best
}

// reinforce recruits where a unit adds most to the position. It keeps a stockpile
// rather than buy a type that is much poorer than one that it cannot yet afford.
func (p *position) reinforce(spare data.Points) (best choice) {
	now, roster, found := p.value(), p.Roster(p.Viewer), false
	for _, site := range p.sites() {
		uses := p.uses(site)
		pick, merit, ideal := -1, 0, 0
		for i, design := range roster {
			m, price := p.fitness(design, uses), design.Price(p.Rules)
			if price <= spare && m > merit {
				pick, merit = i, m
			}
			if price <= 2*spare {
				ideal = max(ideal, m)
			}
		}
		if pick < 0 {
			continue
		}
		recruit := p.forceOf([]*play.Unit{{Owner: p.Viewer, Design: roster[pick], Duty: play.Duty{Fresh: true}}})
		gain := p.gainOfRecruits(site, recruit, 1, now)
		// One unit seldom turns a battle that several would.
		if n := int(spare / roster[pick].Price(p.Rules)); n > 1 {
			gain = max(gain, p.gainOfRecruits(site, recruit, n, now))
		}
		if !found || gain > best.gain {
			best, found = choice{gain: gain, about: p.goals[site]}, true
			if merit*sure >= ideal*int(saving) {
				best.order = play.Recruit{Country: site, Design: pick, Requests: p.requestsFor(roster[pick].Traits, uses)}
			}
		}
	}
	return best
}

// gainOfRecruits is what n like units in a country add to the position, for their cost.
func (p *position) gainOfRecruits(site board.ID, recruit force, n int, now worth) worth {
	after := p.try(func(touch func(board.ID) *spot) {
		at := touch(site)
		for range n {
			at.force = at.force.plus(recruit)
		}
	})
	return (after - now) * sure / (worth(n) * worth(recruit.cost()))
}

// uses says how much each combat value will count for a unit raised in a country.
type uses [data.DefenceField + 1]int

func (s *survey) uses(site board.ID) (u uses) {
	for id := range s.Rules.Board.All {
		if !s.mine(id) {
			distance := max(1, s.Rules.Board.Distance(site, id))
			weight := 1000 / (distance * distance)
			u[s.Terrain(id).Attack()] += 2 * weight
			u[s.Terrain(id).Defence()] += weight
		}
	}
	return u
}

// fitness is a type's value for its cost. An overhead favours large units as the force fills up.
func (s *survey) fitness(design play.Design, uses uses) (value int) {
	for trait, use := range uses {
		value += use * int(design.Traits[trait])
	}
	if s.Rules.Types[design.Type].Motorised {
		value += value / 10
	}
	return value * sure / (int(design.Traits[data.Supply]) + int(overhead) + len(s.army)/10)
}

// requestsFor asks for the bonuses that can be expected to add most, and none that would not.
func (s *survey) requestsFor(traits data.Traits, uses uses) (requests []data.Trait) {
	var gains [len(uses)]int
	value, r := 0, s.Rules.Recruiting
	for trait, use := range uses {
		value += use * int(traits[trait])
	}
	for trait := range data.DefenceField + 1 {
		was := traits[trait]
		change := r.BonusFaces*int(s.Rules.Bonus(trait, was)-was) + r.WeakFaces*int(s.Rules.WeakPoint(trait, was)-was)
		if gains[trait] = change * uses[trait]; trait == data.Supply {
			gains[trait] = -change * value / int(was)
		}
		if gains[trait] > 0 {
			requests = append(requests, trait)
		}
	}
	slices.SortStableFunc(requests, func(a, b data.Trait) int { return cmp.Compare(gains[b], gains[a]) })
	return requests[:min(len(requests), r.Requests)]
}
