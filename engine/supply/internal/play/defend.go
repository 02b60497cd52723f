package play

import (
	"coldfront/engine"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/words"
)

// Standing orders are a seat's defaults. Some can be carried out without asking it.
type Standing struct {
	Reinforce Policy      `json:"reinforce,omitempty"`
	Plan      combat.Plan `json:"plan,omitempty"`   // in defence
	Store     bool        `json:"store,omitempty"`  // supply that is left over
	Defend    bool        `json:"defend,omitempty"` // without being asked
	Share     bool        `json:"share,omitempty"`  // damage as proposed, without being asked
}

// Policy says which reinforcements a defender sends.
type Policy int

// The policies.
const (
	// AsNeeded sends the strongest until the defence is half as strong again as
	// the attack, and none if all together would be weaker than it.
	AsNeeded Policy = iota
	Never
	Always
)

func (o Stand) check(*State, engine.Seat) error {
	if o.Reinforce < AsNeeded || o.Reinforce > Always {
		return words.Errorf("There is no such standing order.")
	}
	return checkPlan(o.Plan)
}

func (o Stand) apply(g *Game, seat engine.Seat) {
	g.Players[seat].Standing = o.Standing
	g.tell(engine.Only(seat), StandingSet{seat, o.Standing})
}

// Reserves lists the units that could reinforce the defence in the Battle, which must exist.
func (s *State) Reserves() []*Unit {
	b := s.Battle
	seat := b.Sides[combat.Defender].Seat
	if seat == Militia || b.Surprise == Achieved {
		return nil
	}
	return s.Select(func(u *Unit) bool {
		return u.Owner == seat && u.Supplied && !u.Reinforced && s.Rules.Board.Adjacent(u.Country, b.Country)
	})
}

func (s *State) standingDefence() Defend {
	b := s.Battle
	seat := b.Sides[combat.Defender].Seat
	if seat == Militia {
		return Defend{}
	}
	standing, terrain := s.Players[seat].Standing, s.Terrain(b.Country)
	order, reserves := Defend{Plan: standing.Plan}, Strongest(s.Reserves(), terrain.Defence())
	attack := Sum(s.Listed(b.Sides[combat.Attacker].Units), terrain.Attack())
	defence := Sum(s.Garrison(b.Country), terrain.Defence())
	if standing.Reinforce == Never || standing.Reinforce == AsNeeded && defence+Sum(reserves, terrain.Defence()) < attack {
		return order
	}
	for _, u := range reserves {
		if standing.Reinforce == Always || 2*defence < 3*attack {
			order.Reinforcements = append(order.Reinforcements, u.ID)
			defence += u.Value(terrain.Defence())
		}
	}
	return order
}

func (o Defend) check(s *State, seat engine.Seat) error {
	if _, asked := s.Battle.asks(seat); !asked || s.Battle.Rolled {
		return words.Errorf("No attack waits for your answer.")
	}
	if s.Battle.Surprise == Achieved && len(o.Reinforcements) > 0 {
		return words.Errorf("You were taken by surprise, and cannot reinforce.")
	}
	if err := checkPlan(o.Plan); err != nil {
		return err
	}
	return s.checkEach(seat, o.Reinforcements, func(u *Unit) error {
		switch {
		case !u.Supplied:
			return s.whyIdle(u)
		case u.Reinforced:
			return words.Errorf("{0} has already reinforced a defence in this turn.", u.Label(s.Rules))
		}
		return s.checkAdjacent(u, s.Battle.Country)
	})
}

func (o Defend) apply(g *Game, _ engine.Seat) {
	reinforcements, party := g.Listed(o.Reinforcements), &g.Battle.Sides[combat.Defender]
	for _, u := range reinforcements {
		u.Reinforced = true
	}
	party.Asked, party.Plan = false, o.Plan
	party.Units = IDs(append(g.Garrison(g.Battle.Country), reinforcements...))
	if len(party.Units) == 0 {
		g.Battle.Winner = combat.Attacker
		g.conclude()
		return
	}
	g.roll()
}
