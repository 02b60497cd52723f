package play

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

// Field gives the special rules in force at a front, but for those that depend on who attacks.
func (s *State) Field(f Front) Field {
	field := Field{Rules: s.Rules, Kind: f.Kind}
	for seat := range field.Techs {
		field.Techs[seat] = s.Players[seat].Techs
	}
	if at := &s.Rules.At; f.Kind == LandBattle {
		field.Homeland = s.Rules.Spaces[f.Space].Owner == data.China
		field.Afghanistan = f.Space == at.Afghanistan && s.Neutral(f.Space)
		field.Finland = f.Space == at.Finland && s.Round == 1
	}
	return field
}

func (s *State) battleField() Field {
	b := s.Battle
	field := s.Field(b.Front)
	field.Satellites, field.Sonar = b.Satellites, b.Sonar
	field.Unescorted = b.Kind == AirBattle && unescorted(s.Find(b.Sides[Attacker]))
	return field
}

// victims describes units as casualties. A hidden SEAL adds nothing to its ship's worth.
func (s *State) victims(field *Field, at board.ID, units []Unit) []Victim {
	victims := make([]Victim, 0, len(units))
	for _, u := range units {
		v := field.Victim(u)
		if !isLand(u) {
			for _, cargo := range s.In(u.Space) {
				if cargo.Carrier == u.ID && !cargo.Hidden() {
					v.Worth += s.Rules.Types[cargo.Kind].Price(cargo.Owner)
				}
			}
		}
		v.Offshore = u.Kind == data.Sub && !s.touches(at, u.Owner)
		if b := s.Battle; b != nil && b.Space == at {
			v.Lives, v.Deep = v.Lives-b.wounds(u.ID), slices.Contains(b.Deep, u.ID)
		}
		if v.Lives > 0 {
			victims = append(victims, v)
		}
	}
	return victims
}

// Lineup is a battle as it would begin now or, if it has begun, as it stands.
type Lineup struct {
	Field
	Sides      [2][]Victim
	Bombarding []Unit
	Flak       bool // an AA gun has yet to fire at the attacking aircraft
	NoRetreat  bool
}

// Lineup describes a front, with more attackers if any are given. Those that
// are not to walk in should have the mark Landed or Airlifted, and for Landed
// their zone in From. Route.Reinforcements gives them so.
func (s *State) Lineup(f Front, more ...Unit) Lineup {
	if b := s.Battle; b != nil && b.Front == f {
		l, sides := Lineup{Field: s.battleField(), NoRetreat: b.NoRetreat}, s.standing()
		for side := range sides {
			l.Sides[side] = s.victims(&l.Field, f.Space, sides[side])
		}
		return l
	}
	attackers, defenders := s.Attackers(f), s.Defenders(f)
	if f.Kind == SeaBattle && len(defenders) == 0 {
		defenders = only(s.In(f.Space), func(u Unit) bool { return !isLand(u) && s.defends(u) })
	}
	for i := range attackers {
		switch u := &attackers[i]; {
		case f.Kind != LandBattle || u.Carrier == 0:
		case u.Space == f.Space:
			u.Marks |= Airlifted
		default:
			u.From, u.Marks = u.Space, u.Marks|Landed
		}
	}
	attackers = append(attackers, only(more, func(u Unit) bool { return !holds(attackers, u.ID) })...)
	l := Lineup{Field: s.Field(f), NoRetreat: slices.ContainsFunc(attackers, marked(Landed|Airlifted))}
	l.Sonar = f.Kind == SeaBattle && noisy(attackers, defenders)
	l.Sides = [2][]Victim{s.victims(&l.Field, f.Space, attackers), s.victims(&l.Field, f.Space, defenders)}
	_, gun := s.gun(f.Space)
	l.Flak = gun && (s.Phase <= CombatMove || len(more) > 0)
	l.Bombarding = s.bombarders(func(zone board.ID) bool {
		return !s.Hostile(s.Active, zone) && slices.ContainsFunc(attackers, func(u Unit) bool { return u.Is(Landed) && u.From == zone })
	}, f.Space)
	return l
}

// Reinforcements lists the units that a route would add to the battle in a space, as Lineup wants them.
func (s *State) Reinforcements(r *Route, to board.ID) (units []Unit) {
	for _, leg := range r.Legs {
		if leg.End() != to || leg.Way == Embark {
			continue
		}
		for _, u := range leg.Passengers {
			u.Marks |= Airlifted
			units = append(units, u)
		}
		for _, u := range s.withCargo(leg.Units) {
			if leg.Way == Assail {
				u.From, u.Marks = leg.Path[0], u.Marks|Landed
			}
			if riding := !holds(leg.Units, u.ID); !slices.Contains(leg.By, u.ID) && (!riding || isAir(u) && s.commands(u)) {
				units = append(units, u)
			}
		}
	}
	return units
}
