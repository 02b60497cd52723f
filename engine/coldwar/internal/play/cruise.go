package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// CruiseShooters lists the cruisers and bombers that could fire the active seat's cruise missile.
func (s *State) CruiseShooters() []Unit {
	if s.Turn.CruiseOver || !s.Players[s.Active].Techs.Has(CruiseMissiles) || s.MayAttack(s.Active) != nil {
		return nil
	}
	fronts := s.Fronts()
	return s.Select(func(u Unit) bool {
		return u.Owner == s.Active && (u.Kind == data.Cruiser || u.Kind == data.Bomber) && !u.Is(Raiding|Ferry|Repulsed|Fought) &&
			!slices.Contains(fronts, s.frontAt(u.Space)) && s.mayJoin(u) == nil
	})
}

// CruiseTargets lists the enemy units and factories within a shooter's range.
func (s *State) CruiseTargets(shooter Unit) (targets []Unit) {
	reach := s.Rules.Research.CruiserRange
	if shooter.Kind == data.Bomber {
		reach = s.Rules.Research.BomberRange
	}
	for id := range s.Rules.All {
		if s.Rules.Distance(shooter.Space, id) <= reach {
			targets = append(targets, only(s.In(id), func(u Unit) bool { return s.AtWar(s.Active, u.Owner) && !u.Hidden() })...)
		}
	}
	return targets
}

func (s *State) canCruise() bool {
	return slices.ContainsFunc(s.CruiseShooters(), func(u Unit) bool { return len(s.CruiseTargets(u)) > 0 })
}

func (o Cruise) check(s *State, seat engine.Seat) error {
	shooter, _ := s.Unit(o.From)
	switch err := s.during(Combat, seat); {
	case err != nil:
		return err
	case !s.Players[seat].Techs.Has(CruiseMissiles):
		return words.Errorf("That needs the Cruise Missiles technology.")
	case s.Turn.CruiseOver:
		return words.Errorf("One cruise missile is fired each turn, before any raid or battle.")
	case !holds(s.CruiseShooters(), o.From):
		return words.Errorf("A cruise missile is fired by a cruiser or bomber that is free to attack, and in no battle or raid.")
	case !holds(s.CruiseTargets(shooter), o.At):
		return words.Errorf("That is no enemy unit within range.")
	}
	return nil
}

func (o Cruise) apply(g *Game, _ engine.Seat) {
	shooter, _ := g.Unit(o.From)
	target, _ := g.Unit(o.At)
	figures := &g.Rules.Research
	g.Turn.CruiseOver = true
	shot := Cruised{Shooter: shooter.Piece(), From: shooter.Space, Target: target.Piece(), Space: target.Space}
	if target.Kind == data.Factory {
		dice := figures.CruiserDice
		if shooter.Kind == data.Bomber {
			dice = figures.BomberDice
		}
		shot.Dice, shot.Amount = g.rollMany(dice)
		shot.Amount = g.take(target.Owner, shot.Amount)
		g.tell(shot)
		return
	}
	shot.Dice, shot.Need = []int{g.roll()}, figures.CruiseNeed
	if g.tell(shot); shot.Dice[0] <= shot.Need {
		g.change(only(g.Aboard(target), isAir), func(u *Unit) { u.Carrier = 0 })
		g.destroy(g.withCargo([]Unit{target}), RuleCruise)
	}
}
