package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// SpiesReady is how many missions the active seat can still run this turn.
func (s *State) SpiesReady() int {
	if s.Turn.Launched || s.Active != data.Warsaw {
		return 0
	}
	return s.Players[s.Active].Spies - s.Turn.SpiesUsed
}

func (s *State) canStrike() bool {
	if s.SpiesReady() > 0 && len(s.missions(false)) > 0 {
		return true
	}
	return s.armed() == nil && slices.ContainsFunc(s.Rules.Lands, s.mayTarget)
}

// missions lists what a spy could do. Defections are many, and are all listed only if asked for.
func (s *State) missions(all bool) (orders []engine.Order) {
	for from := range engine.Seat(data.Powers) {
		for tech := range TechCount {
			if s.Players[from].Techs.Has(tech) && !s.Players[s.Active].Techs.Has(tech) {
				orders = append(orders, Steal{from, tech})
			}
		}
	}
	for u := range s.Units {
		switch {
		case !all && len(orders) > 0:
			return orders
		case !s.AtWar(s.Active, u.Owner):
		case u.Kind == data.Factory:
			orders = append(orders, Sabotage{u.Space})
		case s.mayDefect(u) == nil:
			orders = append(orders, Defect{u.ID, board.None})
		}
	}
	return orders
}

func (s *State) checkSpy(seat engine.Seat) error {
	switch err := s.during(Strikes, seat); {
	case err != nil:
		return err
	case s.Turn.Launched:
		return words.Errorf("Spies go before the missile.")
	case s.SpiesReady() <= 0:
		return words.Errorf("You have no spy free this turn.")
	}
	return nil
}

func (g *Game) debrief(mission Spied) {
	if mission.Caught {
		g.Players[g.Active].Spies--
	} else {
		g.Turn.SpiesUsed++
	}
	g.tell(mission)
}

func (o Steal) check(s *State, seat engine.Seat) error {
	switch err := s.checkSpy(seat); {
	case err != nil:
		return err
	case !data.IsPower(o.From) || o.Tech < 0 || o.Tech >= TechCount || !s.Players[o.From].Techs.Has(o.Tech):
		return words.Errorf("That power does not have that technology.")
	case s.Players[seat].Techs.Has(o.Tech):
		return words.Errorf("You have that technology already.")
	}
	return nil
}

func (o Steal) apply(g *Game, seat engine.Seat) {
	spies := &g.Rules.Spies
	mission := Spied{Rule: RuleTheft, Victim: o.From, Tech: o.Tech, Space: board.None, Die: g.roll()}
	caught := spies.CaughtFailingNeed
	if mission.Success = mission.Die >= spies.TheftFrom; mission.Success {
		g.Players[seat].Techs, caught = g.Players[seat].Techs.With(o.Tech), spies.CaughtNeed
	}
	if mission.Die < spies.SafeFrom {
		mission.Counter = g.roll()
		mission.Caught = mission.Counter <= caught
	}
	g.debrief(mission)
}

func (s *State) enemyFactory(id board.ID) error {
	if !s.Has(id, data.Factory) || !s.AtWar(s.Active, s.Spaces[id].Owner) {
		return words.Errorf("{0} has no factory of a power that you are at war with.", s.Rules.Name(id))
	}
	return nil
}

func (o Sabotage) check(s *State, seat engine.Seat) error {
	if err := s.checkSpy(seat); err != nil {
		return err
	}
	if err := s.checkSpace(o.Space); err != nil {
		return err
	}
	return s.enemyFactory(o.Space)
}

func (o Sabotage) apply(g *Game, _ engine.Seat) {
	mission := Spied{Rule: RuleSabotage, Victim: g.Spaces[o.Space].Owner, Space: o.Space, Counter: g.roll()}
	if mission.Caught = mission.Counter <= g.Rules.Spies.SaboteurNeed; !mission.Caught {
		mission.Success, mission.Die = true, g.roll()
		mission.Amount = g.take(mission.Victim, mission.Die)
	}
	g.debrief(mission)
}

// DefectionPrice is what it costs to try to win over a unit.
func (s *State) DefectionPrice(u Unit) int {
	return (s.Rules.Types[u.Kind].Price(u.Owner)*s.Rules.Spies.DefectionPercent + 99) / 100
}

// Havens lists the nearest places that a unit could defect to.
func (s *State) Havens(u Unit) (nearest []board.ID) {
	places, best := s.Rules.Lands, board.Unreachable
	if u.Kind.Ship() {
		places = s.Rules.Seas
	}
	for _, id := range places {
		if distance := s.Rules.Distance(u.Space, id); distance <= best && s.shelters(id, u) {
			if distance < best {
				nearest, best = nil, distance
			}
			nearest = append(nearest, id)
		}
	}
	return nearest
}

func (s *State) shelters(id board.ID, u Unit) bool {
	if !u.Kind.Ship() {
		return s.Spaces[id].Owner == data.Warsaw && !s.Closed(id) && (u.Kind != data.AA || !s.Has(id, data.AA))
	}
	return s.touches(id, data.Warsaw) && !slices.ContainsFunc(s.In(id), func(other Unit) bool {
		return other.ID != u.ID && other.Kind.Ship() && s.Enemy(data.Warsaw, other.Owner)
	})
}

func (s *State) mayDefect(u Unit) error {
	switch {
	case !s.AtWar(s.Active, u.Owner):
		return words.Errorf("Only units of a power that you are at war with can defect.")
	case u.Kind == data.Factory || u.Kind == data.Seal:
		return words.Errorf("{0}: such a unit never defects.", s.Rules.KindName(u.Kind))
	case u.Carrier != 0 || u.Kind.Ship() && len(s.Aboard(u)) > 0:
		return words.Errorf("A loaded ship cannot defect, nor can a unit aboard one.")
	case len(s.Havens(u)) == 0:
		return words.Errorf("That unit would have nowhere to go.")
	}
	return s.affords(s.Active, s.DefectionPrice(u))
}

func (o Defect) check(s *State, seat engine.Seat) error {
	if err := s.checkSpy(seat); err != nil {
		return err
	}
	u, ok := s.Unit(o.Unit)
	if !ok {
		return words.Errorf("There is no such unit.")
	}
	return s.mayDefect(u)
}

func (o Defect) apply(g *Game, seat engine.Seat) {
	u, _ := g.Unit(o.Unit)
	mission := Spied{Rule: RuleDefection, Victim: u.Owner, Space: u.Space, Unit: u.Piece(), Die: g.roll()}
	mission.Amount = g.take(seat, g.DefectionPrice(u))
	// The spy could not know of a SEAL aboard, which keeps the ship loyal.
	won, foiled := mission.Die >= g.Rules.Spies.DefectionFrom, len(g.Aboard(u)) > 0
	mission.Success = won && !foiled
	g.debrief(mission)
	switch {
	case mission.Success:
		from, havens := u.Space, g.Havens(u)
		u.Space = havens[max(0, slices.Index(havens, o.To))]
		if u.Owner, u.Origin, u.Marks = seat, u.Space, u.Marks&Damaged; u.Kind == data.Marine {
			u.Kind = data.Infantry
		}
		g.Put(u)
		g.tell(Moved{Seat: seat, Way: Spirited, Units: []Piece{u.Piece()}, Path: []board.ID{from, u.Space}, Rule: RuleDefection})
	case won:
		g.ruled(RuleSealFound, seat, u.Space)
	}
}
