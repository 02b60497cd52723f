package play

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/words"
)

func (s *State) checkOwned(seat engine.Seat, id board.ID) error {
	switch {
	case !s.Rules.Board.Has(id):
		return words.Errorf("There is no such country.")
	case s.Countries[id].Owner != seat:
		return words.Errorf("{0} is not yours.", s.Rules.CountryName(id))
	}
	return nil
}

func (s *State) afford(seat engine.Seat, price data.Points) error {
	if pool := s.Players[seat].Pool; price > pool {
		return words.Errorf("That costs {0} supply, and you have {1}.", price.Text(), pool.Text())
	}
	return nil
}

// Recruits reports whether a seat's recruits can appear in a country.
func (s *State) Recruits(seat engine.Seat, id board.ID) bool {
	country, terrain := s.Countries[id], s.Terrain(id)
	return country.Owner == seat &&
		(country.Capital || terrain == data.City || terrain == data.Forest && s.Rules.Forces[s.Players[seat].Force].Forests)
}

func (s *State) checkSite(seat engine.Seat, id board.ID) error {
	switch err := s.checkOwned(seat, id); {
	case err != nil || s.Recruits(seat, id):
		return err
	case s.Rules.Forces[s.Players[seat].Force].Forests:
		return words.Errorf("Your recruits appear only in capitals, cities and forests.")
	default:
		return words.Errorf("Your recruits appear only in capitals and cities.")
	}
}

func (o Recruit) check(s *State, seat engine.Seat) error {
	return RecruitMany{o.Country, []int{o.Design}, o.Requests}.check(s, seat)
}

func (s *State) checkRequests(traits []data.Trait) error {
	if most := s.Rules.Recruiting.Requests; len(traits) > most {
		return words.Errorf("The most bonuses that a unit can ask for is {0}.", words.Int(most))
	}
	for i, trait := range traits {
		if !trait.Exists() {
			return words.Errorf("There is no such trait.")
		}
		if slices.Contains(traits[:i], trait) {
			return words.Errorf("Each bonus request must be for a different trait.")
		}
	}
	return nil
}

func (o Recruit) apply(g *Game, seat engine.Seat) {
	design := g.Roster(seat)[o.Design]
	g.raise(seat, o.Country, design, o.Requests, design.Price(g.Rules))
}

func (g *Game) raise(seat engine.Seat, at board.ID, design Design, traits []data.Trait, price data.Points) {
	const faces = 6
	var requests []Request
	for _, trait := range traits {
		request := Request{Trait: trait, Face: g.Secrets.Dice.Between(1, faces), Was: design.Traits[trait]}
		if request.Face <= g.Rules.Recruiting.BonusFaces {
			design.Traits[trait] = g.Rules.Bonus(trait, request.Was)
		} else if request.Face > faces-g.Rules.Recruiting.WeakFaces {
			design.Traits[trait] = g.Rules.WeakPoint(trait, request.Was)
		}
		requests = append(requests, request)
	}
	player := &g.Players[seat]
	player.Pool -= price
	player.Raised++
	u := Unit{ID: unitID(seat, player.Raised), Owner: seat, Country: at, Design: design, Duty: Duty{Fresh: true}}
	g.enlist(u)
	g.tell(engine.Only(seat), Raised{u, price, requests})
}

func (o Fortify) check(s *State, seat engine.Seat) error {
	if err := cmp.Or(s.during(Supplying, seat), s.checkOwned(seat, o.Country)); err != nil {
		return err
	}
	level, prices := s.Countries[o.Country].Fortification, s.Rules.Fortification.Prices
	if level == len(prices) {
		return words.Errorf("{0} is fully fortified.", s.Rules.CountryName(o.Country))
	}
	return s.afford(seat, data.Whole(prices[level]))
}

func (o Fortify) apply(g *Game, seat engine.Seat) {
	country := &g.Countries[o.Country]
	g.Players[seat].Pool -= data.Whole(g.Rules.Fortification.Prices[country.Fortification])
	country.Fortification++
	g.tell(engine.Everyone, Fortified{seat, o.Country, country.Fortification})
}

func (BuyAir) check(s *State, seat engine.Seat) error {
	if err := s.during(Supplying, seat); err != nil {
		return err
	}
	if s.Players[seat].Air {
		return words.Errorf("You already have air support for this turn.")
	}
	return s.afford(seat, data.Whole(s.Rules.Air.Price))
}

func (BuyAir) apply(g *Game, seat engine.Seat) {
	g.Players[seat].Pool -= data.Whole(g.Rules.Air.Price)
	g.Players[seat].Air = true
	g.tell(engine.Only(seat), AirBought{seat})
}

func (o Supply) check(s *State, seat engine.Seat) error {
	if err := s.during(Supplying, seat); err != nil {
		return err
	}
	return s.checkEach(seat, o.Withhold, func(u *Unit) error {
		if u.Fresh {
			return words.Errorf("{0} needs no supply in its first turn.", u.Label(s.Rules))
		}
		return nil
	})
}

func (o Supply) apply(g *Game, seat engine.Seat) {
	o.Withhold = slices.Clone(o.Withhold)
	g.Players[seat].Closing, g.Players[seat].Done = o, true
}

// Payroll is whom a Supply order would pay, and for how much.
func (s *State) Payroll(seat engine.Seat, o Supply) (paid []*Unit, cost data.Points) {
	due := s.Select(func(u *Unit) bool { return u.Owner == seat && !u.Fresh && !slices.Contains(o.Withhold, u.ID) })
	rear := func(u *Unit) int { return 1 - min(1, s.ForeignBorders(u.Country)) }
	slices.SortStableFunc(due, func(a, b *Unit) int { return cmp.Or(rear(a)-rear(b), cmp.Compare(b.Cost(), a.Cost())) })
	for _, u := range due {
		if cost+u.Bill() <= s.Players[seat].Pool {
			paid, cost = append(paid, u), cost+u.Bill()
		}
	}
	return paid, cost
}

func (g *Game) pay(seat engine.Seat) {
	player := &g.Players[seat]
	paid, cost := g.Payroll(seat, player.Closing)
	for _, u := range paid {
		u.Supplied, u.Damage = true, 0
	}
	event := Paid{Seat: seat, Cost: cost, Unpaid: IDs(g.Select(func(u *Unit) bool { return u.Owner == seat && !u.Supplied && !u.Fresh }))}
	if player.Closing.Store {
		event.Stored = player.Pool - cost
	} else {
		event.Wasted = player.Pool - cost
	}
	player.Pool, player.Closing = event.Stored, Supply{}
	g.tell(engine.Only(seat), event)
}
