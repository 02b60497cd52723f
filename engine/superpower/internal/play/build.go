package play

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/words"
)

// Yard reports whether a seat can build in a space: in a home territory that it holds,
// unless it is that of a rival who is still in, or in a sea beside one where no other ships are.
func (s *State) Yard(seat engine.Seat, id board.ID) bool {
	home := func(id board.ID) bool {
		if s.Rules.HomeOf[id] == data.NoPower || s.Spaces[id].Owner != seat {
			return false
		}
		ruler := s.Ruler(s.Rules.HomeOf[id])
		return ruler == seat || ruler == engine.Neutral
	}
	if !s.Rules.Sea(id) {
		return home(id)
	}
	return slices.ContainsFunc(s.Rules.LandsBy(id), home) && s.Open(seat, id)
}

// Unlocked says why a seat cannot build a kind of unit yet.
func (s *State) Unlocked(seat engine.Seat, kind data.Kind) error {
	switch needs := s.Rules.Units[kind].Tech; {
	case s.Players[seat].Tech(kind.Ship()) >= needs:
		return nil
	case kind.Ship():
		return words.Errorf("That needs Naval technology {0}.", words.Int(needs))
	default:
		return words.Errorf("That needs Armies technology {0}.", words.Int(needs))
	}
}

func (o Build) check(s *State, seat engine.Seat) error {
	if err := cmp.Or(s.Until(Building, seat), s.checkSpaces(o.At), checkTroops(o.Units)); err != nil {
		return err
	}
	for kind := range data.Kinds {
		switch {
		case o.Units[kind] == 0:
		case kind.Ship() && (!s.Rules.Sea(o.At) || !s.Yard(seat, o.At)):
			return words.Errorf("Ships are built in a free sea beside a home territory that you hold.")
		case !kind.Ship() && (s.Rules.Sea(o.At) || !s.Yard(seat, o.At)):
			return words.Errorf("Land units are built in a home territory that you hold, but not in a rival's while that rival is in the game.")
		case s.Unlocked(seat, kind) != nil:
			return s.Unlocked(seat, kind)
		}
	}
	if s.Estate(seat).Units.Plus(o.Units).Count() > MostUnits {
		return words.Errorf("Nobody can have more than {0} units.", words.Int(MostUnits))
	}
	return s.afford(seat, s.Price(o.Units))
}

func (o Build) apply(g *Game, seat engine.Seat) {
	g.Phase, g.Players[seat].Goods = Building, g.Players[seat].Goods.Minus(g.Price(o.Units))
	g.tell(Built{Posting{seat, o.At, o.Units}})
	g.arrive(seat, o.At, o.Units)
}

// Top is the highest level of a project.
func (s *State) Top(project Project) int {
	if project == LStar {
		return s.Rules.LStars.Most
	}
	return s.Rules.TopTech()
}

// ProjectPrice is that of one level, from 1 to the Top.
func (s *State) ProjectPrice(project Project, level int) data.Goods {
	if project == LStar {
		return s.Rules.LStars.Price.Goods().Plus(data.Goods{data.Money: (level - 1) * s.Rules.LStars.Rise})
	}
	return data.Goods{data.Money: s.Rules.Technology.Prices[level-1]}
}

func (o Develop) check(s *State, seat engine.Seat) error {
	if err := s.Until(Building, seat); err != nil {
		return err
	}
	if o.Project < 0 || o.Project >= Projects {
		return words.Errorf("There is no such technology.")
	}
	level := s.Players[seat].Levels[o.Project]
	if level >= s.Top(o.Project) {
		return words.Errorf("It goes no higher than {0}.", words.Int(level))
	}
	return s.afford(seat, s.ProjectPrice(o.Project, level+1))
}

func (o Develop) apply(g *Game, seat engine.Seat) {
	player := &g.Players[seat]
	player.Levels[o.Project]++
	g.Phase, player.Goods = Building, player.Goods.Minus(g.ProjectPrice(o.Project, player.Levels[o.Project]))
	g.tell(Developed{seat, o.Project, player.Levels[o.Project]})
}
