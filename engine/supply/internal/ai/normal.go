package ai

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

type normal struct{ dice dice.Dice }

// Normal returns a player that weighs each attack by the tables, gathers its
// army on the way to the capitals, and makes use of bonuses, veterans and air support.
func Normal(seed uint64) engine.Computer { return &normal{dice.New(seed)} }

func (n *normal) Decide(view engine.View) engine.Order {
	s, usual := look(view, &n.dice)
	switch order := usual.(type) {
	case play.Muster:
		order.Requests = slices.Repeat([][]data.Trait{s.requests()}, len(s.Rules.Forces[order.Force].Start))
		return order
	case play.Supply:
		return first(play.Supply{Store: true}, s.promote, s.buyAir, s.recruit, s.fortify)
	case play.EndTurn:
		return first(usual, s.bestAttack, s.march)
	default:
		return usual
	}
}

// prize is the worth of holding a country, in supply.
func (s *survey) prize(id board.ID) data.Points {
	const turnsOfYield, capital = 3, 40
	prize := turnsOfYield * s.Yield(id)
	if s.Countries[id].Capital {
		prize += data.Whole(capital)
	}
	if s.rivals(id) {
		prize += prize / 2 // what one gains, the other loses
	}
	return prize
}

// What draws an army to a country, in the supply that prizes are measured in.
const (
	perMarch   = 8 * data.One // against each border on the way there
	perCapital = 6 * data.One // against each border from there to a capital still to be taken
)

// post is a country on the front, and how much it draws the army.
type post struct {
	id   board.ID
	pull data.Points
}

func (s *survey) posts() (posts []post) {
	var capitals []board.ID
	for id := range s.Rules.Board.All {
		if s.Countries[id].Capital && !s.mine(id) {
			capitals = append(capitals, id)
		}
	}
	far := s.Rules.Board.Spread(capitals, nil)
	for _, id := range s.Holdings(s.Viewer) {
		var pulls []data.Points
		for _, next := range s.neighbours(id) {
			if s.mine(next) {
				continue
			}
			pull := s.prize(next)
			if s.rivals(next) {
				pull = max(pull, s.prize(id))
			}
			pulls = append(pulls, pull/2-perCapital*data.Points(far[next]))
		}
		if len(pulls) > 0 {
			posts = append(posts, post{id, slices.Max(pulls)})
		}
	}
	return posts
}

// bestPost is where units in a country should go, and its pull from there.
func (s *survey) bestPost(from board.ID, posts []post) post {
	marches := s.Marches(from)
	best := post{from, -perMarch * board.Unreachable / 2}
	for _, p := range posts {
		if p.pull -= perMarch * data.Points(marches[p.id]); p.pull > best.pull {
			best = p
		}
	}
	return best
}

func (s *survey) march() engine.Order {
	posts := s.posts()
	for _, from := range s.Holdings(s.Viewer) {
		if s.idle(from) {
			if move := s.step(from, s.bestPost(from, posts).id); move != nil {
				return move
			}
		}
	}
	return nil
}

// requests asks for all that it may, since a bonus is likelier than a weak point.
func (s *survey) requests() []data.Trait {
	if s.Rules.Recruiting.BonusFaces <= s.Rules.Recruiting.WeakFaces {
		return nil
	}
	wanted := []data.Trait{data.Supply, data.AttackField, data.AttackForest, data.AttackCity, data.DefenceCity, data.DefenceField, data.DefenceForest}
	return wanted[:s.Rules.Recruiting.Requests]
}

func (s *survey) promote() engine.Order {
	for _, u := range s.army {
		var ideas []engine.Order
		if u.Promotions >= s.Rules.Experience.Founding && !u.Founder {
			ideas = append(ideas, play.Found{Unit: u.ID, Name: typeName(s.Rules.Types[u.Type].Name, len(s.me.Designs))})
		}
		if u.Experience >= s.Rules.Experience.Promotion {
			traits := []data.Trait{data.AttackField, data.AttackForest, data.AttackCity, data.DefenceCity, data.DefenceField, data.DefenceForest, data.Supply}
			slices.SortStableFunc(traits, func(a, b data.Trait) int { return cmp.Compare(u.Battles[b], u.Battles[a]) })
			for _, trait := range traits {
				ideas = append(ideas, play.Promote{Unit: u.ID, Trait: trait})
			}
		}
		for _, idea := range ideas {
			if s.Check(idea) == nil {
				return idea
			}
		}
	}
	return nil
}

// typeName marks a type with a letter, which needs no translation.
func typeName(base string, founded int) string { return base + " " + string(rune('A'+founded)) }

// threatened reports whether a rival borders a country.
func (s *survey) threatened(id board.ID) bool { return slices.ContainsFunc(s.neighbours(id), s.rivals) }

// buyAir waits until the army facing rivals is worth many times the price.
func (s *survey) buyAir() engine.Order {
	const times = 8
	price := data.Whole(s.Rules.Air.Price)
	if s.me.Air || s.spare() < price {
		return nil
	}
	facing := s.Select(func(u *play.Unit) bool { return u.Owner == s.Viewer && !u.Fresh && s.threatened(u.Country) })
	if play.TotalCost(facing) < times*price {
		return nil
	}
	return play.BuyAir{}
}

// recruit lets the upkeep grow to the income, and beyond it while a stockpile lasts.
func (s *survey) recruit() engine.Order {
	sites, spare := s.sites(), s.spare()
	room := s.Income(s.Viewer) - play.TotalCost(s.army) + spare/4
	posts := s.posts()
	site, front := board.None, post{}
	for _, id := range sites {
		if p := s.bestPost(id, posts); site == board.None || p.pull > front.pull {
			site, front = id, p
		}
	}
	if site == board.None {
		return nil
	}
	choice, best := -1, 0
	for i, design := range s.Roster(s.Viewer) {
		if design.Price(s.Rules) <= spare && design.Traits[data.Supply] <= room {
			if merit := s.merit(design, front.id); merit > best {
				choice, best = i, merit
			}
		}
	}
	if choice < 0 {
		return nil
	}
	return play.Recruit{Country: site, Design: choice, Requests: s.requests()}
}

// merit is a type's value around a country for its cost. An overhead on the cost
// favours large units, which outlive small damage, and the more so as the force fills up.
func (s *survey) merit(design play.Design, at board.ID) int {
	value := design.Traits[s.Terrain(at).Defence()]
	for _, next := range s.neighbours(at) {
		value += 2*design.Traits[s.Terrain(next).Attack()] + design.Traits[s.Terrain(next).Defence()]
	}
	overhead := data.One + data.Points(len(s.army)/10)
	return int(1000 * value / (design.Traits[data.Supply] + overhead))
}

// fortify spends on a threatened capital what recruiting has left.
func (s *survey) fortify() engine.Order {
	prices := s.Rules.Fortification.Prices
	for _, id := range s.Holdings(s.Viewer) {
		country := s.Countries[id]
		if country.Capital && country.Fortification < len(prices) && s.threatened(id) && s.spare() >= 2*data.Whole(prices[country.Fortification]) {
			return play.Fortify{Country: id}
		}
	}
	return nil
}
