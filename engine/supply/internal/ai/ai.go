// Package ai holds the computer players of Supply Lines. They see only their
// seat's view, and reckon in whole numbers, so that one seed plays one game.
package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

// survey is a view, sorted for one decision.
type survey struct {
	*play.View
	dice      *dice.Dice
	me        *play.Player
	army      []*play.Unit
	garrisons [][]*play.Unit // by country
}

// look returns the survey, and the default of the decision that it is for.
func look(view engine.View, d *dice.Dice) (*survey, engine.Order) {
	v := view.(*play.View)
	s := &survey{View: v, dice: d, me: &v.Players[v.Viewer], army: v.Army(v.Viewer), garrisons: make([][]*play.Unit, len(v.Countries))}
	for i := range v.Units {
		u := &v.Units[i]
		s.garrisons[u.Country] = append(s.garrisons[u.Country], u)
	}
	decision, _ := engine.DecisionOf(v.Pending(), v.Viewer)
	return s, decision.Default
}

func (s *survey) mine(id board.ID) bool { return s.Countries[id].Owner == s.Viewer }

func (s *survey) rivals(id board.ID) bool {
	return !s.mine(id) && s.Countries[id].Owner != play.Militia
}

func (s *survey) neighbours(id board.ID) []board.ID { return s.Rules.Board.Neighbours(id) }

// guess is the total supply cost in an unseen country, which also stands for its combat value.
func (s *survey) guess(id board.ID) data.Points {
	low, high := s.Estimate(id)
	return (low + high) / 2
}

// holding is the defence that a foreign country has without help, and its supply cost.
func (s *survey) holding(id board.ID) (value, cost data.Points) {
	if !s.Sees(s.Viewer, id) {
		return s.guess(id) * 5 / 4, s.guess(id)
	}
	return play.Sum(s.garrisons[id], s.Terrain(id).Defence()), play.TotalCost(s.garrisons[id])
}

// spare is what is left of the pool once every unit is paid.
func (s *survey) spare() data.Points {
	spare := s.me.Pool
	for _, u := range s.army {
		if !u.Fresh {
			spare -= u.Bill()
		}
	}
	return spare
}

// sites lists the countries that take recruits, or none if the force is full.
func (s *survey) sites() (sites []board.ID) {
	for id := range s.Rules.Board.All {
		if s.Recruits(s.Viewer, id) && len(s.army) < play.MostUnits {
			sites = append(sites, id)
		}
	}
	return sites
}

// step moves the units of a country that have done nothing yet one border
// nearer to another, or as far as all of them can go.
func (s *survey) step(from, goal board.ID) engine.Order {
	var units []*play.Unit
	reach := board.Unreachable
	for _, u := range s.garrisons[from] {
		if u.Moved == 0 && u.Reach(s.Rules) > 0 {
			units, reach = append(units, u), min(reach, u.Reach(s.Rules))
		}
	}
	away, to := s.Marches(goal), from
	for ; len(units) > 0 && reach > 0; reach-- {
		for _, next := range s.neighbours(to) {
			if away[next] < away[to] {
				to = next
				break
			}
		}
	}
	if to == from {
		return nil
	}
	return play.Move{From: from, To: to, Units: play.IDs(units)}
}

// idle reports whether the seat has a unit in the country that could still set out.
func (s *survey) idle(id board.ID) bool {
	for _, u := range s.garrisons[id] {
		if u.Owner == s.Viewer && u.Moved == 0 && u.Reach(s.Rules) > 0 {
			return true
		}
	}
	return false
}

// first returns the first order that any of the steps comes up with.
func first(otherwise engine.Order, steps ...func() engine.Order) engine.Order {
	for _, step := range steps {
		if order := step(); order != nil {
			return order
		}
	}
	return otherwise
}
