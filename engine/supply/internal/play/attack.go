package play

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/words"
)

// Battle is an attack that waits for the defender or, once it is Rolled, for
// damage to be shared out.
type Battle struct {
	Country  board.ID    `json:"country"`
	From     board.ID    `json:"from"` // where the first attacker stands
	Surprise Surprise    `json:"surprise,omitempty"`
	Rolled   bool        `json:"rolled,omitempty"`
	Winner   combat.Side `json:"winner,omitempty"`
	Sides    [2]Party    `json:"sides"`
}

// Party is one side of a Battle.
type Party struct {
	Seat  engine.Seat `json:"seat"`
	Asked bool        `json:"asked,omitempty"` // the battle waits for it
	// Units are its survivors. The defender's are listed once the battle is Rolled.
	Units []engine.UnitID `json:"units,omitempty"`
	Plan  combat.Plan     `json:"plan,omitempty"`
	Dealt data.Points     `json:"dealt,omitempty"` // damage that it has yet to share out
}

func (b *Battle) front() Front {
	return Front{b.From, b.Country, [...]engine.Seat{b.Sides[0].Seat, b.Sides[1].Seat}}
}

// parties leaves the militia out, whose audience would be the spectators.
func (b *Battle) parties() engine.Audience {
	return (engine.Only(b.Sides[0].Seat) | engine.Only(b.Sides[1].Seat)) &^ engine.Only(Militia)
}

// asks reports whether there is a battle that waits for a seat, and as which side.
func (b *Battle) asks(seat engine.Seat) (combat.Side, bool) {
	for side := range combat.Defender + 1 {
		if b != nil && b.Sides[side].Seat == seat && b.Sides[side].Asked {
			return side, true
		}
	}
	return 0, false
}

// Attackers lists a seat's units that could attack a country.
func (s *State) Attackers(seat engine.Seat, id board.ID) []*Unit {
	return s.Select(func(u *Unit) bool { return u.Owner == seat && u.CanAttack() && s.Rules.Board.Adjacent(u.Country, id) })
}

// SurpriseFaces is on how many faces of the d10 the units would surprise a country.
func (s *State) SurpriseFaces(units []*Unit, id board.ID) int {
	regular := slices.ContainsFunc(units, func(u *Unit) bool { return !s.Rules.Types[u.Type].Irregular })
	return combat.SurpriseFaces(&s.Rules.Figures, s.Terrain(id), !regular)
}

// Conditions holds what everyone knows to bear on a seat's attack on a country.
func (s *State) Conditions(attacker engine.Seat, id board.ID) combat.Conditions {
	country := s.Countries[id]
	conditions := combat.Conditions{Fortification: country.Fortification, Weather: country.Weather}
	for side, seat := range [...]engine.Seat{attacker, country.Owner} {
		if seat != Militia {
			conditions.Sides[side] = combat.Bearing{Air: s.Players[seat].Air, Morale: s.Players[seat].Morale}
		}
	}
	return conditions
}

func (s *State) checkAdjacent(u *Unit, id board.ID) error {
	if !s.Rules.Board.Adjacent(u.Country, id) {
		return words.Errorf("{0} is not next to {1}.", u.Label(s.Rules), s.Rules.CountryName(id))
	}
	return nil
}

func (o Attack) check(s *State, seat engine.Seat) error {
	if err := cmp.Or(s.during(Fighting, seat), checkPlan(o.Plan)); err != nil {
		return err
	}
	switch {
	case !s.Rules.Board.Has(o.Country):
		return words.Errorf("There is no such country.")
	case s.Countries[o.Country].Owner == seat:
		return words.Errorf("{0} is already yours.", s.Rules.CountryName(o.Country))
	case slices.Contains(s.Players[seat].Attacked, o.Country):
		return words.Errorf("You have already attacked {0} in this turn.", s.Rules.CountryName(o.Country))
	case len(o.Units) == 0:
		return words.Errorf("Choose at least one unit.")
	}
	return s.checkEach(seat, o.Units, func(u *Unit) error {
		if !u.CanAttack() {
			return s.whyIdle(u)
		}
		return s.checkAdjacent(u, o.Country)
	})
}

func (o Attack) apply(g *Game, seat engine.Seat) {
	player, units, defender := &g.Players[seat], g.Listed(o.Units), g.Countries[o.Country].Owner
	player.Attacked = append(slices.Clip(player.Attacked), o.Country)
	for _, u := range units {
		u.Attacked = true
	}
	b := &Battle{Country: o.Country, From: units[0].Country, Sides: [2]Party{
		{Seat: seat, Units: slices.Sorted(slices.Values(o.Units)), Plan: o.Plan},
		{Seat: defender, Asked: true},
	}}
	face, need := 0, 0
	if o.Surprise {
		face, b.Surprise = g.Secrets.Dice.Between(1, combat.SurpriseDie), Failed
		if need = g.SurpriseFaces(units, o.Country); face <= need {
			b.Surprise = Achieved
		}
	}
	g.Battle = b
	g.tell(engine.Everyone, Attacked{b.front(), b.Surprise, face, need})
	if defender == Militia || g.Players[defender].Standing.Defend || len(g.Garrison(o.Country))+len(g.Reserves()) == 0 {
		g.standingDefence().apply(g, defender)
	}
}
