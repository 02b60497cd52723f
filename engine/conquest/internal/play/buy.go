package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/words"
)

// Room is how many more units a country takes in this turn.
func (s *State) Room(id board.ID) int {
	switch country := &s.Countries[id]; {
	case country.Captured || country.Radioactive():
		return 0
	case country.Producing():
		return mostInStack
	default:
		return max(0, s.Rules.Economy.UnitsWithoutFactory-country.Placed)
	}
}

// CheckPlacing says why a seat can place no unit at all in a country now.
func (s *State) CheckPlacing(seat engine.Seat, id board.ID) error {
	if err := s.checkCommands(seat, id); err != nil {
		return err
	}
	switch country := &s.Countries[id]; {
	case country.Radioactive():
		return words.Errorf("{0} is radioactive, and takes no new units.", s.Name(id))
	case country.Captured:
		return words.Errorf("{0} was captured this turn. It takes new units from the next.", s.Name(id))
	case s.Room(id) == 0:
		return s.errNoRoom(id)
	}
	return nil
}

func (s *State) errNoRoom(id board.ID) error {
	return &words.Error{Text: words.N(s.Rules.Economy.UnitsWithoutFactory,
		"Without a working factory, {1} takes only {0} land unit a turn.",
		"Without a working factory, {1} takes only {0} land units a turn.", s.Name(id))}
}

// CheckWare says why a seat could not buy a unit in a country, whatever its funds.
func (s *State) CheckWare(seat engine.Seat, id board.ID, kind engine.UnitID) error {
	switch unit := &s.Rules.Units[kind]; {
	case unit.Tech > s.Players[seat].Tech:
		return words.Errorf("{0} needs tech {1}. Scientists raise your tech.", s.UnitName(kind), words.Int(unit.Tech))
	case unit.NeedsFactory() && !s.Countries[id].Producing():
		return words.Errorf("{0} needs a working factory.", s.UnitName(kind))
	}
	return nil
}

func (o Buy) check(s *State, seat engine.Seat) error {
	if err := s.CheckPlacing(seat, o.Country); err != nil {
		return err
	}
	if err := s.checkForce(o.Units); err != nil {
		return err
	}
	if len(o.Units) == 0 {
		return words.Errorf("Choose some units to buy.")
	}
	for _, stack := range o.Units {
		if err := s.CheckWare(seat, o.Country, stack.Unit); err != nil {
			return err
		}
	}
	if err := s.checkFunds(seat, s.Rules.Cost(o.Units)); err != nil {
		return err
	}
	if o.Units.Size() > s.Room(o.Country) {
		return s.errNoRoom(o.Country)
	}
	if s.Army(seat).Size()+o.Units.Size() > mostInStack {
		return words.Errorf("A player has at most {0} units.", words.Int(mostInStack))
	}
	return nil
}

func (o Buy) apply(g *Game, seat engine.Seat) {
	player, country := &g.Players[seat], &g.Countries[o.Country]
	player.Treasury -= g.Rules.Cost(o.Units) * data.Day
	player.Ledger.Bought = player.Ledger.Bought.Plus(o.Units)
	if hired := g.Rules.CountKind(o.Units, data.Scientist); hired > 0 && g.Hour > player.BegunAt {
		player.Hires = append(slices.Clip(player.Hires), Hire{g.Hour, hired})
	}
	country.Troops = country.Troops.plus(TroopsOf(o.Units, 0))
	country.Placed += o.Units.Size()
	g.emit(Bought{seat, o})
}

func (o BuildFactory) check(s *State, seat engine.Seat) error {
	if err := s.checkCommands(seat, o.Country); err != nil {
		return err
	}
	switch country := &s.Countries[o.Country]; {
	case country.Factory:
		return words.Errorf("{0} already has a factory.", s.Name(o.Country))
	case country.Radioactive():
		return words.Errorf("Nothing can be built in {0} while it is radioactive.", s.Name(o.Country))
	}
	return s.checkFunds(seat, s.Rules.Economy.FactoryCost)
}

func (o BuildFactory) apply(g *Game, seat engine.Seat) {
	g.Players[seat].Treasury -= g.Rules.Economy.FactoryCost * data.Day
	g.Countries[o.Country].Factory, g.Countries[o.Country].NewFactory = true, true
	g.emit(FactoryBuilt{seat, o.Country})
}
