package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// mostInOrder bounds any count in an order, and the stock of one kind.
const mostInOrder = 1000

// Price is what a seat pays for a kind now, or 0 if it cannot buy it.
func (s *State) Price(seat engine.Seat, kind data.Kind) int {
	price := s.Rules.Types[kind].Price(seat)
	if price > 0 && seat != engine.Neutral && s.Players[seat].Techs.Has(Industry) && kind.OnBoard() && !kind.Foot() {
		return max(1, price-s.Rules.Research.Discount)
	}
	return price
}

// quota is how many more of a kind the active seat may buy, whatever its cash.
func (s *State) quota(kind data.Kind) int {
	most := s.Rules.Types[kind].Most
	if most == 0 {
		return mostInOrder - s.Turn.Stock[kind]
	}
	for u := range s.Units {
		if u.Kind == kind && u.Owner == s.Active {
			most--
		}
	}
	return max(0, most-s.Turn.Stock[kind])
}

// MostToBuy is how many more of a kind the active seat can buy.
func (s *State) MostToBuy(kind data.Kind) int {
	price, cash := s.Price(s.Active, kind), s.Players[s.Active].Cash
	if price == 0 || price > cash {
		return 0
	}
	return min(cash/price, s.quota(kind))
}

// canShop also covers a NATO whose only chance to declare war is this phase.
func (s *State) canShop() bool {
	for kind := range data.Kinds {
		if s.MostToBuy(kind) > 0 {
			return true
		}
	}
	return Research{1}.allowed(s) == nil || len(s.refits()) > 0 || s.MayAttack(s.Active) != nil && len(s.declarations()) > 0
}

func (s *State) declarations() (orders []engine.Order) {
	for on := range engine.Seat(data.Powers) {
		if s.MayDeclare(s.Active, on) == nil {
			orders = append(orders, Declare{on})
		}
	}
	return orders
}

func (s *State) refits() (orders []engine.Order) {
	for _, u := range s.Select(func(u Unit) bool { return u.Owner == s.Active && (u.Kind.Air() || u.Kind.Ship()) }) {
		if u.Is(Damaged) && s.mayRepair(u) == nil {
			orders = append(orders, Repair{u.ID})
		} else if !u.Is(Damaged) && s.mayDesignate(u) == nil {
			orders = append(orders, Designate{u.ID})
		}
	}
	return orders
}

// tally adds up the lots of an order.
func tally(lots []Lot) (counts data.Counts, err error) {
	if len(lots) > 2*int(data.Kinds) {
		return counts, words.Errorf("That order is too long.")
	}
	for _, lot := range lots {
		if !lot.Kind.Exists() {
			return counts, words.Errorf("There is no such unit.")
		}
		if lot.Count < -mostInOrder || lot.Count > mostInOrder {
			return counts, words.Errorf("An order takes at most {0} units of a kind.", words.Int(mostInOrder))
		}
		counts[lot.Kind] += lot.Count
	}
	if counts == (data.Counts{}) {
		return counts, words.Errorf("Choose some units first.")
	}
	return counts, nil
}

func (s *State) cost(lots []Lot) (total int) {
	for _, lot := range lots {
		total += lot.Count * s.Price(s.Active, lot.Kind)
	}
	return total
}

func (o Buy) check(s *State, seat engine.Seat) error {
	if err := s.during(Purchase, seat); err != nil {
		return err
	}
	counts, err := tally(o.Lots)
	if err != nil {
		return err
	}
	for _, lot := range Lots(counts) {
		switch name := s.Rules.KindName(lot.Kind); {
		case s.Price(seat, lot.Kind) == 0:
			return words.Errorf("{0}: not for sale to {1}.", name, data.PowerName(seat))
		case -lot.Count > s.Turn.Stock[lot.Kind]:
			return words.Errorf("{0}: you have not bought that many.", name)
		case lot.Count > 0 && lot.Count > s.quota(lot.Kind):
			return words.Errorf("{0}: the limit lets you buy {1} more.", name, words.Int(s.quota(lot.Kind)))
		}
	}
	return s.affords(seat, s.cost(o.Lots))
}

func (o Buy) apply(g *Game, _ engine.Seat) {
	counts, _ := tally(o.Lots)
	g.Turn.Shopped = true
	if g.trade(counts, false); o.Done {
		g.advance()
	}
}

func (g *Game) trade(counts data.Counts, refund bool) {
	bought := func(counts data.Counts) Bought { return Bought{g.Active, Lots(counts), g.cost(Lots(counts)), refund} }
	all := bought(counts)
	g.Players[g.Active].Cash -= all.Price
	for kind, n := range counts {
		g.Turn.Stock[kind] += n
	}
	if counts[data.Seal] == 0 {
		g.tell(all)
		return
	}
	g.whisper(engine.Only(data.USA), all)
	if counts[data.Seal] = 0; len(all.Lots) > 1 {
		g.whisper(outsiders, bought(counts))
	}
}

const allTechs Techs = 1<<TechCount - 1

func (o Research) check(s *State, seat engine.Seat) error {
	if err := s.during(Purchase, seat); err != nil {
		return err
	}
	return o.allowed(s)
}

func (o Research) allowed(s *State) error {
	switch {
	case s.Players[s.Active].Techs == allTechs:
		return words.Errorf("You have every technology.")
	case s.Turn.Researched:
		return words.Errorf("You have rolled for research this turn.")
	case s.Turn.Shopped:
		return words.Errorf("Research comes before purchases and repairs.")
	case o.Dice < 1 || o.Dice > mostInOrder:
		return words.Errorf("Buy from 1 to {0} dice.", words.Int(mostInOrder))
	}
	return s.affords(s.Active, o.Dice*s.Rules.Research.Price)
}

func (o Research) apply(g *Game, seat engine.Seat) {
	done := Researched{Seat: seat, Price: g.take(seat, o.Dice*g.Rules.Research.Price)}
	done.Dice, _ = g.rollMany(o.Dice)
	g.Turn.Researched = true
	known := &g.Players[seat].Techs
	for left := count(done.Dice, func(die int) bool { return die >= g.Rules.Research.From }); left > 0 && *known != allTechs; {
		if tech := Tech(g.roll() - 1); !known.Has(tech) {
			*known, done.Techs = known.With(tech), append(done.Techs, tech)
			left--
		}
	}
	g.tell(done)
}

// checkRefit checks an order of the purchase phase about one of the seat's own units.
func (s *State) checkRefit(seat engine.Seat, id UnitID, may func(Unit) error) error {
	if err := s.during(Purchase, seat); err != nil {
		return err
	}
	u, ok := s.Unit(id)
	if !ok || u.Owner != seat {
		return words.Errorf("You have no such unit.")
	}
	return may(u)
}

func (o Repair) check(s *State, seat engine.Seat) error {
	return s.checkRefit(seat, o.Unit, s.mayRepair)
}

func (s *State) mayRepair(u Unit) error {
	if !u.Is(Damaged) {
		return words.Errorf("That unit is not damaged.")
	}
	if !s.touches(u.Space, side(u.Owner)...) {
		return words.Errorf("Ships are repaired next to friendly land.")
	}
	return s.affords(u.Owner, s.Rules.Battle.Repair)
}

func (o Repair) apply(g *Game, seat engine.Seat) {
	u, _ := g.Unit(o.Unit)
	u.Marks &^= Damaged
	g.Put(u)
	g.Turn.Shopped = true
	g.tell(Refitted{u.Piece(), u.Space, g.take(seat, g.Rules.Battle.Repair), RuleDamage})
}

func (o Designate) check(s *State, seat engine.Seat) error {
	return s.checkRefit(seat, o.Unit, s.mayDesignate)
}

func (s *State) mayDesignate(u Unit) error {
	switch {
	case u.Is(Stealth | Heavy):
		return words.Errorf("That unit is marked already.")
	case u.Kind == data.Helicopter && u.Owner != data.USA && u.Owner != data.Warsaw:
		return words.Errorf("Only the USA and WARSAW have heavy helicopters.")
	case u.Kind == data.Helicopter:
		if len(s.Select(func(other Unit) bool { return other.Owner == u.Owner && other.Is(Heavy) })) > 0 {
			return words.Errorf("You may have only one heavy helicopter.")
		}
	case !slices.Contains([]data.Kind{data.Fighter, data.Bomber, data.Sub}, u.Kind):
		return words.Errorf("Only aircraft and subs can be marked.")
	case !s.Players[u.Owner].Techs.Has(StealthTech):
		return words.Errorf("That needs the Stealth technology.")
	case s.Turn.Stealthed >= s.Rules.Research.StealthMarks:
		return words.Errorf("You have used this turn's stealth marks.")
	}
	return nil
}

func (o Designate) apply(g *Game, _ engine.Seat) {
	u, _ := g.Unit(o.Unit)
	mark, rule := Heavy, RuleHeavyLift
	if u.Kind != data.Helicopter {
		mark, rule = Stealth, RuleStealth
		g.Turn.Stealthed++
	}
	u.Marks |= mark
	g.Put(u)
	g.tell(Refitted{Unit: u.Piece(), Space: u.Space, Rule: rule})
}
