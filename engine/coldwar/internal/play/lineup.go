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
}

// Lineup describes a front.
func (s *State) Lineup(f Front) Lineup {
	if b := s.Battle; b != nil && b.Front == f {
		l, sides := Lineup{Field: s.battleField()}, s.standing()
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
	l := Lineup{Field: s.Field(f)}
	l.Sonar = f.Kind == SeaBattle && noisy(attackers, defenders)
	l.Sides = [2][]Victim{s.victims(&l.Field, f.Space, attackers), s.victims(&l.Field, f.Space, defenders)}
	_, gun := s.gun(f.Space)
	l.Flak = gun && s.Phase <= CombatMove
	l.Bombarding = s.bombarders(func(zone board.ID) bool {
		return !s.Hostile(s.Active, zone) && slices.ContainsFunc(attackers, func(u Unit) bool { return u.Is(Landed) && u.From == zone })
	}, f.Space)
	return l
}
