package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/supply/internal/play"
)

type easy struct{ dice dice.Dice }

// Easy returns a player that recruits at random, and attacks from one country
// at a time whatever looks weaker. It never thinks of reinforcements, bonuses or promotions.
func Easy(seed uint64) engine.Computer { return &easy{dice.New(seed)} }

func (e *easy) Decide(view engine.View) engine.Order {
	s, usual := look(view, &e.dice)
	switch usual.(type) {
	case play.Supply:
		return first(play.Supply{Store: true}, s.recruitAny)
	case play.EndTurn:
		return first(usual, s.attackAny, s.walkToFront)
	default:
		return usual
	}
}

func (s *survey) recruitAny() engine.Order {
	sites, roster := s.sites(), s.Roster(s.Viewer)
	design := s.dice.Below(len(roster))
	if len(sites) == 0 || roster[design].Price(s.Rules) > s.spare() || play.TotalCost(s.army) >= s.Income(s.Viewer) {
		return nil
	}
	return play.Recruit{Country: sites[s.dice.Below(len(sites))], Design: design}
}

func (s *survey) attackAny() engine.Order {
	for _, from := range s.Holdings(s.Viewer) {
		units := slices.DeleteFunc(slices.Clone(s.garrisons[from]), func(u *play.Unit) bool { return !u.CanAttack() })
		targets := slices.Clone(s.neighbours(from))
		dice.Shuffle(s.dice, targets)
		for _, to := range targets {
			if s.mine(to) || slices.Contains(s.me.Attacked, to) {
				continue
			}
			if defence, _ := s.holding(to); 2*play.Sum(units, s.Terrain(to).Attack()) > 3*defence {
				return play.Attack{Country: to, Units: play.IDs(units)}
			}
		}
	}
	return nil
}

func (s *survey) walkToFront() engine.Order {
	for _, from := range s.Holdings(s.Viewer) {
		if !s.idle(from) {
			continue
		}
		goal, nearest := from, board.Unreachable
		for id, distance := range s.Marches(from) {
			if distance < nearest && s.ForeignBorders(board.ID(id)) > 0 {
				goal, nearest = board.ID(id), distance
			}
		}
		if move := s.step(from, goal); move != nil {
			return move
		}
	}
	return nil
}
