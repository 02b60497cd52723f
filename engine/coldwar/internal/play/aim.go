package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// aim decides whether the move is an attack, whether that is allowed, and what wars it needs.
func (p *planner) aim(units []Unit) error {
	r, seat, to := p.Rules, p.Active, p.To
	if p.Pay && (seat != data.Warsaw || p.Round != 1 || to != r.At.SouthKorea) {
		return words.Errorf("Only WARSAW's attack on {0} in round 1 can be paid for.", r.Name(r.At.SouthKorea))
	}
	switch {
	case p.Closed(to):
		return p.closedError(to)
	case p.Raid && !p.Has(to, data.Factory) || p.Raid && (p.Neutral(to) || p.Welcome(seat, to)):
		return words.Errorf("A raid needs an enemy factory.")
	case r.Sea(to) && p.Phase != CombatMove:
		return nil
	case r.Sea(to):
		return p.aimAtSea()
	case p.Welcome(seat, to) && (!p.Engage || !p.Guest(seat, to)):
		return nil
	case p.Unclaimed(to):
		if !slices.ContainsFunc(units, func(u Unit) bool { return !isAir(u) }) {
			return words.Errorf("It takes a land unit to claim {0}.", r.Name(to))
		}
		return nil
	case p.Phase == NonCombat:
		return words.Errorf("{0} is not friendly, and can be entered only in the combat move.", r.Name(to))
	}
	p.route.Attack = true
	if err := p.MayAttack(seat); err != nil {
		return err
	}
	return p.aimAtLand()
}

func (p *planner) aimAtSea() error {
	if p.route.Attack = p.Hostile(p.Active, p.To) || p.engagesNeutrals(p.To); !p.Engage {
		return nil
	}
	refusal := words.Errorf("There are no ships to attack in {0}.", p.Rules.Name(p.To))
	for _, u := range p.In(p.To) {
		switch {
		case !u.Kind.Ship() || data.Friendly(p.Active, u.Owner):
		case isNeutral(u) && data.Western(p.Active):
			refusal = words.Errorf("The West may not attack neutral ships.")
		case isNeutral(u):
			p.route.Attack = true
		default:
			if refusal = p.needWar(u.Owner); refusal == nil {
				p.route.Attack = true
			}
		}
	}
	if !p.route.Attack {
		return refusal
	}
	return nil
}

func (p *planner) needWar(on engine.Seat) error {
	covered := func(seat engine.Seat) bool { return data.Friendly(seat, on) }
	if on == engine.Neutral || p.Enemy(p.Active, on) || slices.ContainsFunc(p.route.Wars, covered) {
		return nil
	}
	err := p.MayDeclare(p.Active, on)
	if err == nil {
		p.route.Wars = append(p.route.Wars, on)
	}
	return err
}

func (p *planner) aimAtLand() error {
	r, seat, to, owner := p.Rules, p.Active, p.To, p.Spaces[p.To].Owner
	peace := !p.Enemy(seat, owner)
	switch {
	case seat == data.Warsaw && to == r.At.Afghanistan && p.Story.AfghanBarred:
		return words.Errorf("WARSAW has failed in {0}, and may never attack it again.", r.Name(to))
	case to == p.Turn.Truce && !p.Raid:
		return nil
	case p.Pay && peace && !p.Raid && !p.inWave():
		p.route.Truce = RuleKorea
		return p.affords(seat, r.Opening.KoreaPrice)
	case seat == data.USA && to == r.At.WestIndies && peace && !p.Raid && owner != data.China &&
		p.Story.CubaTried == p.Round && !p.Story.CubaInvaded:
		p.route.Truce = RuleCubaInvasion
		return nil
	case data.Western(seat) && owner == engine.Neutral &&
		(to == r.At.WestIndies || r.Tagged(to, data.SouthAmerica|data.PacificNeutral|data.JapanGroup)):
		return words.Errorf("The West may not attack {0} while it is neutral.", r.Name(to))
	}
	if err := p.needWar(owner); err != nil {
		return err
	}
	for _, u := range p.In(to) {
		if u.Owner != owner && !p.commands(u) {
			if err := p.needWar(u.Owner); err != nil {
				return err
			}
		}
	}
	return nil
}

// mayJoin says why a unit cannot take part in an attack.
func (s *State) mayJoin(u Unit) error {
	switch from := s.Rules.Influence.AmericaRound; {
	case s.Round < from && s.Rules.Tagged(u.Origin, data.SouthAmerica):
		return words.Errorf("Nothing attacks from South America before round {0}.", words.Int(from))
	case u.Is(Damaged):
		return words.Errorf("A damaged battleship cannot join an attack.")
	}
	return s.MayAttack(s.Active)
}

// checkArrivals applies the rules on who may end up where.
func (p *planner) checkArrivals() error {
	arrivals := p.route.Arrivals(p.To)
	for i := 0; p.route.Attack && i < len(arrivals); i++ {
		if err := p.mayJoin(arrivals[i]); err != nil {
			return err
		}
	}
	if !p.Rules.Sea(p.To) {
		if n := count(arrivals, ofKind(data.AA)); n > 1 || n > 0 && p.Has(p.To, data.AA) {
			return p.onlyOne(data.AA)
		}
		if n := count(p.aboard(arrivals), ofKind(data.Marine)); n > 0 && n+p.marinesIn(p.To) > p.Rules.Room.Marines {
			return p.tooManyMarines()
		}
	}
	if err := p.checkDecks(); err != nil {
		return err
	}
	return p.checkJoint()
}

// aboard adds the passengers that aircraft still carry, after turning back.
func (s *State) aboard(units []Unit) []Unit {
	if !slices.ContainsFunc(units, marked(Ferry)) {
		return units
	}
	return s.withCargo(units)
}

func (s *State) marinesIn(id board.ID) int {
	return count(s.In(id), ofKind(data.Marine)) + count(s.boundFor(id), ofKind(data.Marine))
}

// boundFor lists the cargo that waits to attack a space.
func (s *State) boundFor(id board.ID) (cargo []Unit) {
	for _, zone := range s.Rules.SeasBy(id) {
		for _, u := range s.In(zone) {
			if u.Target == id && u.Kind.Land() {
				cargo = append(cargo, u)
			}
		}
	}
	return cargo
}

func isAmerican(u Unit) bool { return u.Owner == data.USA }

// checkJoint checks every attack that NATO's move brings US units into.
func (p *planner) checkJoint() error {
	lends := func(leg Leg) bool { return slices.ContainsFunc(leg.Units, isAmerican) }
	if p.Active != data.NATO || p.Phase != CombatMove || !slices.ContainsFunc(p.route.Legs, lends) {
		return nil
	}
	p.route.Needs = p.route.Needs.With(Lend)
	if !p.route.Attack || p.Raid {
		return words.Errorf("NATO moves US units only to join its attacks.")
	}
	for _, leg := range p.route.Legs {
		if end := leg.End(); lends(leg) && (end == p.To || leg.Way == Sail && p.Hostile(p.Active, end)) {
			if err := p.mayCombine(end, append(p.Attackers(p.frontAt(end)), p.route.Arrivals(end)...)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *State) mayCombine(at board.ID, attackers []Unit) error {
	leads, follows := func(Unit) bool { return true }, isAmerican
	if s.Rules.Sea(at) {
		leads = func(u Unit) bool {
			return u.Kind == data.Battleship || u.Kind == data.Cruiser || u.Kind == data.Carrier
		}
		follows = func(u Unit) bool { return isAmerican(u) && isShip(u) }
	} else if !slices.ContainsFunc(attackers, func(u Unit) bool { return isAmerican(u) && isTroop(u) }) {
		return words.Errorf("US aircraft join NATO's attack only with US land units.")
	}
	for _, nato := range attackers {
		if nato.Owner == data.NATO && leads(nato) && slices.ContainsFunc(attackers, func(u Unit) bool { return follows(u) && u.Origin == nato.Origin }) {
			return nil
		}
	}
	if s.Rules.Sea(at) {
		return words.Errorf("A joint attack at sea needs US ships and a NATO battleship, cruiser or carrier from the same zone.")
	}
	return words.Errorf("A joint attack needs NATO and US units from the same territory. Send those first.")
}
