package play

import (
	"cmp"
	"slices"
	"strings"

	"coldfront/engine"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/words"
)

// mostUsed reports whether a combat value is among those that a promotion can go to.
func (u *Unit) mostUsed(r *data.Rules, trait data.Trait) bool {
	ahead := 0
	for _, battles := range u.Battles {
		if battles > u.Battles[trait] {
			ahead++
		}
	}
	return u.Battles[trait] > 0 && ahead < r.Experience.MostUsed
}

func (o Promote) check(s *State, seat engine.Seat) error {
	u, err := s.own(seat, o.Unit)
	if err := cmp.Or(s.during(Supplying, seat), err); err != nil {
		return err
	}
	if !o.Trait.Exists() {
		return words.Errorf("There is no such trait.")
	}
	label, after := u.Label(s.Rules), s.Rules.Bonus(o.Trait, u.Traits[o.Trait])
	switch needed := s.Rules.Experience.Promotion; {
	case u.Experience < needed:
		return words.Errorf("A promotion takes {0} experience, and {1} has {2}.", words.Int(needed), label, words.Int(u.Experience))
	case o.Trait != data.Supply && !u.mostUsed(s.Rules, o.Trait):
		return words.Errorf("A promotion goes to the supply cost, or to one of the two combat values that the unit has used most.")
	case after == u.Traits[o.Trait]:
		return words.Errorf("That trait can get no better.")
	case o.Trait == data.Supply && after <= u.Damage:
		return words.Errorf("{0} must be repaired before its supply cost can fall.", label)
	}
	return nil
}

func (o Promote) apply(g *Game, seat engine.Seat) {
	u := g.Unit(o.Unit)
	was := u.Traits[o.Trait]
	u.Traits[o.Trait] = g.Rules.Bonus(o.Trait, was)
	u.Experience -= g.Rules.Experience.Promotion
	u.Promotions++
	g.tell(engine.Only(seat), Promoted{*u, o.Trait, was})
}

func checkName(name string) error {
	if !data.IsName(name) {
		return words.Errorf("A name must be plain text of 1 to {0} characters.", words.Int(data.MostName))
	}
	return nil
}

func (o Found) check(s *State, seat engine.Seat) error {
	u, err := s.own(seat, o.Unit)
	if err := cmp.Or(s.during(Supplying, seat), err); err != nil {
		return err
	}
	name := strings.TrimSpace(o.Name)
	switch needed := s.Rules.Experience.Founding; {
	case u.Promotions < needed:
		return words.Errorf("Founding a type takes {0} promotions, and {1} has {2}.", words.Int(needed), u.Label(s.Rules), words.Int(u.Promotions))
	case u.Founder:
		return words.Errorf("{0} has already founded a type.", u.Label(s.Rules))
	case len(s.Players[seat].Designs) >= MostDesigns:
		return words.Errorf("A force can found at most {0} types.", words.Int(MostDesigns))
	case slices.ContainsFunc(s.Roster(seat), func(d Design) bool { return strings.EqualFold(d.Title(s.Rules).String(), name) }):
		return words.Errorf("Your roster already has a type called {0}.", words.Raw(name))
	}
	return checkName(name)
}

func (o Found) apply(g *Game, seat engine.Seat) {
	u, player := g.Unit(o.Unit), &g.Players[seat]
	u.Founder, u.Founded = true, strings.TrimSpace(o.Name)
	player.Designs = append(slices.Clip(player.Designs), u.Design)
	g.tell(engine.Only(seat), Founded{seat, u.Design})
}

func (o Rename) check(s *State, seat engine.Seat) error {
	name := strings.TrimSpace(o.Name)
	if _, err := s.own(seat, o.Unit); err != nil || name == "" {
		return err
	}
	return checkName(name)
}

func (o Rename) apply(g *Game, seat engine.Seat) {
	u := g.Unit(o.Unit)
	u.Name = strings.TrimSpace(o.Name)
	g.tell(engine.Only(seat), Renamed{*u})
}
