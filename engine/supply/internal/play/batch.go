package play

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/words"
)

// RecruitMany raises several units in one country, all with the same requests.
type RecruitMany struct {
	Country  board.ID     `json:"country"`
	Designs  []int        `json:"designs"` // one for each unit
	Requests []data.Trait `json:"requests,omitempty"`
}

// PromoteMany promotes several units, each once.
type PromoteMany struct {
	Promotions []Promote `json:"promotions"`
}

// OrderKind implements engine.Order.
func (RecruitMany) OrderKind() string { return "recruit_many" }

// OrderKind implements engine.Order.
func (PromoteMany) OrderKind() string { return "promote_many" }

func (o RecruitMany) check(s *State, seat engine.Seat) error {
	if err := cmp.Or(s.during(Supplying, seat), s.checkSite(seat, o.Country), s.checkRequests(o.Requests)); err != nil {
		return err
	}
	switch {
	case len(o.Designs) == 0:
		return words.Errorf("Choose at least one unit.")
	case len(s.Army(seat))+len(o.Designs) > MostUnits:
		return words.Errorf("A force has at most {0} units.", words.Int(MostUnits))
	}
	roster, price := s.Roster(seat), data.Points(0)
	for _, design := range o.Designs {
		if design < 0 || design >= len(roster) {
			return words.Errorf("Your roster has no such type.")
		}
		price += roster[design].Price(s.Rules)
	}
	return s.afford(seat, price)
}

func (o RecruitMany) apply(g *Game, seat engine.Seat) {
	for _, design := range o.Designs {
		Recruit{o.Country, design, o.Requests}.apply(g, seat)
	}
}

func (o PromoteMany) check(s *State, seat engine.Seat) error {
	if err := s.during(Supplying, seat); err != nil {
		return err
	}
	if len(o.Promotions) == 0 {
		return words.Errorf("No unit is ready for a promotion.")
	}
	for i, promotion := range o.Promotions {
		if err := promotion.check(s, seat); err != nil {
			return err
		}
		if slices.ContainsFunc(o.Promotions[:i], func(other Promote) bool { return other.Unit == promotion.Unit }) {
			return words.Errorf("{0} is named twice.", s.Unit(promotion.Unit).Label(s.Rules))
		}
	}
	return nil
}

func (o PromoteMany) apply(g *Game, seat engine.Seat) {
	for _, promotion := range o.Promotions {
		promotion.apply(g, seat)
	}
}

// Promotable lists the traits that a unit can be promoted in now: the most used first, and its supply cost last.
func (s *State) Promotable(u *Unit) (traits []data.Trait) {
	if u.Experience < s.Rules.Experience.Promotion {
		return nil
	}
	for trait := range data.DefenceField + 1 {
		if (Promote{u.ID, trait}).check(s, u.Owner) == nil {
			traits = append(traits, trait)
		}
	}
	slices.SortStableFunc(traits, func(a, b data.Trait) int { return cmp.Compare(u.Battles[b], u.Battles[a]) })
	return traits
}

// Promotions promotes each of a seat's units that is ready, in what it has used most.
func (s *State) Promotions(seat engine.Seat) (order PromoteMany) {
	for _, u := range s.Army(seat) {
		if traits := s.Promotable(u); len(traits) > 0 {
			order.Promotions = append(order.Promotions, Promote{u.ID, traits[0]})
		}
	}
	return order
}
