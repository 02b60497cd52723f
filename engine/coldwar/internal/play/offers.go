package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/dice"
)

// Options lists the legal orders of the active seat's phase, but for Move, Buy,
// Place, Research and EndPhase. It is empty while a question waits.
func (s *State) Options() (orders []engine.Order) {
	if s.Question() != nil || s.Outcome != nil {
		return nil
	}
	if s.Phase != Opening && s.Phase <= CombatMove {
		orders = s.declarations()
	}
	switch s.Phase {
	case Politics:
		orders = append(orders, s.influences()...)
	case Purchase:
		orders = append(orders, s.refits()...)
	case Strikes:
		if s.SpiesReady() > 0 {
			orders = append(orders, s.missions(true)...)
		}
		for _, id := range s.MissileTargets() {
			orders = append(orders, Launch{id})
		}
	case Combat:
		orders = s.combatOptions()
	case Placement:
		for _, zone := range s.CubanZones() {
			orders = append(orders, Commission{zone})
		}
	}
	return orders
}

func (s *State) combatOptions() (orders []engine.Order) {
	for _, shooter := range s.CruiseShooters() {
		for _, target := range s.CruiseTargets(shooter) {
			orders = append(orders, Cruise{shooter.ID, target.ID})
		}
	}
	for _, f := range s.Turn.Fronts {
		if f.Kind != s.Turn.Fronts[0].Kind {
			break
		}
		if orders = append(orders, Fight{Front: f}); s.Active == data.USA && s.SatellitesHelp(f) {
			orders = append(orders, Fight{Front: f, Satellites: true})
		}
	}
	if len(s.Turn.Fronts) == 0 && s.canExploit() {
		orders = append(orders, Exploit{})
	}
	return orders
}

func pick[T any](d *dice.Dice, from []T) T { return from[d.Below(len(from))] }

// some picks at least one item, and as often as not all.
func some[T any](d *dice.Dice, from []T) []T {
	first, all := d.Below(len(from)), d.Chance(1, 2)
	var picked []T
	for i, item := range from {
		if all || i == first || d.Chance(1, 2) {
			picked = append(picked, item)
		}
	}
	return picked
}

// Offers implements engine.View.
func (v *View) Offers(d *dice.Dice) []engine.Order {
	offers := []engine.Order{Stand{Standing{Topics(d.Below(int(Switches) + 1)), d.Chance(1, 2), d.Chance(1, 2)}}}
	if v.Outcome == nil && v.Viewer == v.Waiting() {
		if offers = append(offers, v.Default()); v.Question() != nil {
			offers = append(offers, v.someAnswers(d)...)
		} else {
			offers = append(offers, v.someOrders(d)...)
		}
	}
	return only(offers, func(o engine.Order) bool { return v.Check(o) == nil })
}

func (s *State) someAnswers(d *dice.Dice) []engine.Order {
	q := s.Question()
	offers := []engine.Order{Consent{d.Chance(2, 3)}, Press{ToEnd: d.Chance(1, 2), Wary: true}, Withdraw{}, Chase{}, Retaliate{}}
	for _, to := range s.Retreats() {
		offers = append(offers, Retreat{to})
	}
	for _, to := range s.Diversions() {
		offers = append(offers, Divert{to})
	}
	if leavers := s.Leavers(); len(leavers) > 0 {
		ids := IDs(some(d, leavers))
		for _, to := range s.Refuges(ids) {
			offers = append(offers, Withdraw{ids, to})
		}
	}
	if targets := s.ReplyTargets(); len(targets) > 0 {
		offers = append(offers, Retaliate{[]board.ID{pick(d, targets)}}, Retaliate{[]board.ID{pick(d, targets), pick(d, targets)}})
	}
	if len(q.Pool) > 0 {
		offers = append(offers, Chase{some(d, q.Pool)})
	}
	if victims := s.Victims(); len(victims) > 0 {
		for i := range victims {
			victims[i].Worth = d.Below(len(victims))
		}
		offers = append(offers, Casualties{DefaultCasualties(victims, q.Hits)})
	}
	return offers
}

func (s *State) someOrders(d *dice.Dice) []engine.Order {
	const ofAKind = 3
	options, taken := s.Options(), map[string]int{}
	dice.Shuffle(d, options)
	offers := []engine.Order{EndPhase{}, Research{d.Between(1, 2)}}
	for _, o := range options {
		if fight, ok := o.(Fight); ok {
			fight.ToEnd = d.Chance(1, 3)
			fight.Wary = fight.ToEnd
			o = fight
		}
		if taken[o.OrderKind()]++; taken[o.OrderKind()] <= ofAKind {
			offers = append(offers, o)
		}
	}
	switch {
	case s.Phase == Purchase:
		for kind := range data.Kinds {
			if most := s.MostToBuy(kind); most > 0 {
				offers = append(offers, Buy{Lots: []Lot{{kind, d.Between(1, min(most, ofAKind))}}})
			}
		}
		offers = append(offers, Buy{Lots: []Lot{{data.Kind(d.Below(int(data.Kinds))), -1}}})
	case s.Phase == Opening || s.Phase == Placement:
		for _, lot := range Lots(s.Turn.Stock) {
			if places := only(slices.Concat(s.Rules.Lands, s.Rules.Seas), func(id board.ID) bool { return s.MostToPlace(id, lot.Kind) > 0 }); len(places) > 0 {
				id := pick(d, places)
				offers = append(offers, Place{Space: id, Lots: []Lot{{lot.Kind, d.Between(1, s.MostToPlace(id, lot.Kind))}}})
			}
		}
	case s.Phase == CombatMove || s.Phase == NonCombat || s.inWave():
		offers = append(offers, s.someMoves(d)...)
	}
	return offers
}

func (s *State) someMoves(d *dice.Dice) (offers []engine.Order) {
	const tries = 4
	ready := s.Select(func(u Unit) bool { return data.Friendly(s.Active, u.Owner) && s.CanMove(u) == nil })
	for i := 0; i < tries && len(ready) > 0; i++ {
		lead, mixed := pick(d, ready), d.Chance(1, 3)
		units := IDs(some(d, only(ready, func(u Unit) bool { return u.Space == lead.Space && (mixed || u.Kind == lead.Kind) })))
		reach := s.Reach(units)
		if foes := only(reach, func(id board.ID) bool { return slices.ContainsFunc(s.In(id), s.defends) }); len(foes) > 0 && d.Chance(3, 4) {
			reach = foes
		}
		if len(reach) == 0 {
			continue
		}
		m := Move{Units: units, To: pick(d, reach), Declare: true}
		raid, engage, pay := m, m, m
		raid.Raid, engage.Engage, pay.Pay = true, true, true
		if offers = append(offers, m, raid, pay); s.Rules.Sea(m.To) || s.Guest(s.Active, m.To) {
			offers = append(offers, engage)
		}
	}
	return offers
}
