package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// Allowance is what a territory can still take this turn. New factories use none of it.
type Allowance struct{ Foot, Other int }

// yard is a territory's share of a turn's placement.
type yard struct {
	id      board.ID
	open    bool
	factory bool // that works this turn
	used    Allowance
}

func (s *State) yard(seat engine.Seat, id board.ID) yard {
	space := &s.Spaces[id]
	y := yard{id: id, open: space.Owner == seat && (seat != s.Active || space.Held == seat) && !s.Closed(id)}
	if !y.open {
		return y
	}
	note := func(at board.ID) {
		for _, u := range s.In(at) {
			switch {
			case u.Kind == data.Factory:
				y.factory = !u.Is(Fresh)
			case u.Is(Fresh) && u.Origin == id:
				y.use(u.Kind)
			}
		}
	}
	note(id)
	for _, zone := range s.Rules.SeasBy(id) {
		note(zone)
	}
	return y
}

func (y *yard) use(kind data.Kind) {
	if kind.Foot() {
		y.used.Foot++
	} else {
		y.used.Other++
	}
}

// left is a yard's allowance, once NATO has placed so many units without a factory.
func (s *State) left(seat engine.Seat, y *yard, outposts int) Allowance {
	if !y.open {
		return Allowance{}
	}
	value, figures := s.Spaces[y.id].Value, &s.Rules.Placement
	foot, other := value, 0
	switch {
	case y.factory:
		other = value - y.used.Other
	case seat == data.NATO:
		if foot, other = foot-y.used.Other, figures.Outposts-outposts; y.used.Foot > 0 {
			other = min(other, foot-y.used.Foot)
		}
	}
	if seat == data.China && s.Rules.Spaces[y.id].Owner == seat {
		if foot = value * figures.China; y.factory {
			foot = value * figures.ChinaFactory
		}
	}
	return Allowance{max(0, foot-y.used.Foot), max(0, other)}
}

// Allowance is what a seat can still place in a territory or off its coast. For
// a seat that is not active, it is as in its next turn. NATO's Other is shared
// by all its territories without a factory.
func (s *State) Allowance(seat engine.Seat, id board.ID) Allowance {
	y, outposts := s.yard(seat, id), 0
	if seat == s.Active {
		outposts = s.Turn.Outposts
	}
	return s.left(seat, &y, outposts)
}

// Frontier reports whether WARSAW may place its free opening units in a territory.
func (s *State) Frontier(id board.ID) bool {
	held := s.heldBy(data.Warsaw)
	return held(id) && count(s.Rules.LandsBy(id), held) < len(s.Rules.LandsBy(id))
}

// room is how many of a kind the active seat could put in a space, allowances aside.
func (s *State) room(id board.ID, kind data.Kind) (int, func() error) {
	r := s.Rules
	refuse := func(err func() error) (int, func() error) { return 0, err }
	switch {
	case !kind.OnBoard():
		return refuse(func() error { return words.Errorf("Spies and missiles are not placed.") })
	case kind.Ship() != r.Sea(id):
		return refuse(func() error { return words.Errorf("Ships are placed at sea, and all else on land.") })
	case kind.Ship() && s.Hostile(s.Active, id):
		return refuse(func() error { return words.Errorf("There are enemy ships in {0}.", r.Name(id)) })
	case kind == data.Guard && id != r.At.Russia:
		return refuse(func() error { return words.Errorf("Guards are placed only in {0}.", r.Name(r.At.Russia)) })
	case kind == data.Factory && s.Spaces[id].Value == 0:
		return refuse(func() error { return words.Errorf("A factory needs a territory of some value.") })
	case kind.Fixture():
		return 1 - count(s.In(id), ofKind(kind)), func() error { return s.onlyOne(kind) }
	case kind == data.Marine:
		return r.Room.Marines - count(s.In(id), ofKind(kind)), s.tooManyMarines
	default:
		return mostInOrder, nil
	}
}

func (s *State) onlyOne(kind data.Kind) error {
	return words.Errorf("{0}: a territory holds only one.", s.Rules.KindName(kind))
}

func (s *State) tooManyMarines() error {
	return words.Errorf("At most {0} marines may be in one territory.", words.Int(s.Rules.Room.Marines))
}

// yards lists the open territories that can place in a space, those with a factory first.
func (s *State) yards(id board.ID, named []board.ID) (yards []yard) {
	sources := []board.ID{id}
	if s.Rules.Sea(id) {
		sources = s.Rules.LandsBy(id)
	}
	for _, source := range sources {
		switch y := s.yard(s.Active, source); {
		case !y.open || len(named) > 0 && !slices.Contains(named, source):
		case y.factory:
			yards = slices.Insert(yards, 0, y)
		default:
			yards = append(yards, y)
		}
	}
	return yards
}

// site finds the yard for one more unit, and uses its allowance.
func (s *State) site(yards []yard, kind data.Kind, outposts *int) (board.ID, bool) {
	for i := range yards {
		y := &yards[i]
		if kind == data.Factory {
			return y.id, true
		}
		if left := s.left(s.Active, y, *outposts); kind.Foot() && left.Foot > 0 || !kind.Foot() && left.Other > 0 {
			if y.use(kind); !kind.Foot() && !y.factory {
				*outposts++
			}
			return y.id, true
		}
	}
	return board.None, false
}

// MostToPlace is how many of a kind in the Stock the active seat can place in a space.
func (s *State) MostToPlace(id board.ID, kind data.Kind) (most int) {
	stock := s.Turn.Stock[kind]
	if stock == 0 || s.Phase == Opening && !s.Frontier(id) {
		return 0
	}
	if s.Phase == Opening {
		return stock
	}
	room, _ := s.room(id, kind)
	if room <= 0 {
		return 0
	}
	yards, outposts := s.yards(id, nil), s.Turn.Outposts
	for ; most < min(stock, room); most++ {
		if _, ok := s.site(yards, kind, &outposts); !ok {
			break
		}
	}
	return most
}

// somePlacement puts the dearest kind that has a place where most of it fits.
func (s *State) somePlacement() (best Place, found bool) {
	for kind := data.Sub; kind >= 0 && !found; kind-- {
		if s.Turn.Stock[kind] == 0 {
			continue
		}
		bestScore := 0
		for id := range s.Rules.All {
			most := s.MostToPlace(id, kind)
			if score := most*mostInOrder + s.Spaces[id].Value; most > 0 && score > bestScore {
				best, found, bestScore = Place{Space: id, Lots: []Lot{{kind, most}}}, true, score
			}
		}
	}
	return best, found
}

// plan lists the units of an order, without IDs, and counts NATO's outposts after it.
func (o Place) plan(s *State) (units []Unit, outposts int, err error) {
	counts, err := tally(o.Lots)
	if err != nil {
		return nil, 0, err
	}
	name, yards, outposts := s.Rules.Name(o.Space), s.yards(o.Space, o.Yards), s.Turn.Outposts
	switch {
	case s.Phase == Opening && !s.Frontier(o.Space):
		return nil, 0, words.Errorf("The free units go to your territories with a land border to foreign land.")
	case s.Closed(o.Space):
		return nil, 0, s.closedError(o.Space)
	case len(yards) == 0:
		return nil, 0, words.Errorf("Units are placed in territories that you have held since the turn began, and ships next to them.")
	}
	for _, lot := range Lots(counts) {
		if lot.Count < 0 || lot.Count > s.Turn.Stock[lot.Kind] {
			return nil, 0, words.Errorf("{0}: you have not bought that many.", s.Rules.KindName(lot.Kind))
		}
		if room, refusal := s.room(o.Space, lot.Kind); lot.Count > room && s.Phase != Opening {
			return nil, 0, refusal()
		}
		for range lot.Count {
			origin, ok := o.Space, true
			if s.Phase != Opening {
				origin, ok = s.site(yards, lot.Kind, &outposts)
			}
			switch {
			case !ok && !lot.Kind.Foot() && !yards[0].factory && s.Active != data.NATO:
				return nil, 0, words.Errorf("{0}: that needs a working factory.", s.Rules.KindName(lot.Kind))
			case !ok:
				return nil, 0, words.Errorf("{0} cannot take so many units this turn.", name)
			}
			units = append(units, Unit{Kind: lot.Kind, Origin: origin})
		}
	}
	return units, outposts, nil
}

func (o Place) check(s *State, seat engine.Seat) error {
	phase := Placement
	if s.Phase == Opening {
		phase = Opening
	}
	if err := s.during(phase, seat); err != nil {
		return err
	}
	if err := s.checkSpace(o.Space); err != nil {
		return err
	}
	_, _, err := o.plan(s)
	return err
}

func (o Place) apply(g *Game, seat engine.Seat) {
	units, outposts, _ := o.plan(&g.State)
	rule, marks := RulePlacement, Fresh
	if g.Phase == Opening {
		rule, marks = RuleOpening, 0
	} else if outposts > g.Turn.Outposts {
		rule = RuleOutposts
	}
	for i, planned := range units {
		units[i] = g.NewUnit(seat, planned.Kind, o.Space)
		units[i].Origin, units[i].Marks = planned.Origin, marks
		g.Turn.Stock[planned.Kind]--
	}
	g.Turn.Outposts = outposts
	g.Put(units...)
	g.tellOf(units, func(units []Piece) engine.Event { return Placed{seat, o.Space, units, rule} })
}

// CubanZones lists where WARSAW may place the free fleet of the West Indies this turn.
func (s *State) CubanZones() []board.ID {
	cuba, story := s.Rules.At.WestIndies, &s.Story
	if s.Active != data.Warsaw || s.Spaces[cuba].Owner != s.Active || story.CubaArmed || story.CubaJoined == 0 || story.CubaJoined >= s.Round {
		return nil
	}
	return only(s.Rules.SeasBy(cuba), func(zone board.ID) bool { return !s.Hostile(s.Active, zone) })
}

func (o Commission) check(s *State, seat engine.Seat) error {
	if err := s.during(Placement, seat); err != nil {
		return err
	}
	if !slices.Contains(s.CubanZones(), o.Zone) {
		return words.Errorf("No free fleet can be placed there.")
	}
	return nil
}

func (o Commission) apply(g *Game, seat engine.Seat) {
	g.Story.CubaArmed = true
	g.raise(seat, g.Rules.Forces.CubanFleet, o.Zone, RuleCubaFleet)
}

// clearStock delivers spies and missiles, and refunds what was not placed.
func (g *Game) clearStock() {
	if zones := g.CubanZones(); len(zones) > 0 {
		Commission{zones[0]}.apply(g, g.Active)
	}
	p, stock := &g.Players[g.Active], &g.Turn.Stock
	p.Spies, p.Missiles = p.Spies+stock[data.Spy], p.Missiles+stock[data.Missile]
	stock[data.Spy], stock[data.Missile] = 0, 0
	var back data.Counts
	for kind, n := range stock {
		back[kind] = -n
	}
	if back.Total() != 0 {
		g.trade(back, true)
	}
}
