package play

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// wingspan is how much of a deck an aircraft takes.
func (s *State) wingspan(u Unit) int {
	if u.Kind == data.Helicopter {
		return s.Rules.Room.Helicopter
	}
	return s.Rules.Room.Fighter
}

// Deck is how much room a ship has left for aircraft, in the measure of Rules.Room.
func (s *State) Deck(ship Unit) int {
	if ship.Kind != data.Carrier {
		return 0
	}
	room := s.Rules.Room.Deck
	for _, u := range s.In(ship.Space) {
		if u.Carrier == ship.ID && isAir(u) {
			room -= s.wingspan(u)
		}
	}
	return room
}

// serves reports whether a ship is a carrier that an aircraft may use, room aside.
func (s *State) serves(ship, u Unit) bool {
	return ship.Kind == data.Carrier && u.Kind != data.Bomber && (ship.Owner == u.Owner || u.Owner == data.NATO && s.mayBoard(u.Owner, ship))
}

// deckFor finds a carrier with room in an aircraft's zone: its own power's first, and of those the fullest.
func (s *State) deckFor(u Unit, zone board.ID) (best Unit, found bool) {
	for _, ship := range s.In(zone) {
		if !s.serves(ship, u) || s.Deck(ship) < s.wingspan(u) {
			continue
		}
		own, bestOwn := ship.Owner == u.Owner, best.Owner == u.Owner
		if !found || own && !bestOwn || own == bestOwn && s.Deck(ship) < s.Deck(best) {
			best, found = ship, true
		}
	}
	return best, found
}

// Berth puts aircraft at sea aboard the carriers of their zone, as far as there is room.
func (s *State) Berth(air []Unit) {
	for _, kind := range []data.Kind{data.Fighter, data.Helicopter} {
		for _, u := range air {
			if u.Kind != kind || len(s.Aboard(u)) > 0 {
				continue
			}
			if ship, ok := s.deckFor(u, u.Space); ok {
				u.Carrier, u.Marks = ship.ID, u.Marks&^Airborne
				s.Put(u)
			}
		}
	}
}

// land brings down those of the aircraft that are over a landing place, with their passengers.
func (g *Game) land(air []Unit) {
	g.Berth(only(air, func(u Unit) bool { return g.Rules.Sea(u.Space) }))
	home := only(air, func(u Unit) bool { return g.Airfield(u.Owner, u.Space) })
	for _, u := range g.change(g.withCargo(home), func(u *Unit) {
		if u.Marks &^= Airborne; u.Carrier != 0 {
			u.Carrier, u.Marks = 0, u.Marks|Spent
		}
	}) {
		if isLand(u) && g.alarms(u.Space) {
			g.callGuard()
		}
	}
}

// steams is how far a carrier can still sail this turn to meet aircraft.
func (s *State) steams(ship Unit) int {
	if ship.Owner != s.Active || ship.Target != board.None || ship.Is(Lent) || s.Phase == CombatMove && ship.Moved > 0 ||
		(ship.Moved > 0 || s.Phase == CombatMove) && s.Hostile(ship.Owner, ship.Space) {
		return 0
	}
	return s.MovesLeft(ship)
}

// meets reports whether a carrier is in a zone, or can sail there.
func (s *State) meets(ship Unit, zone board.ID) bool {
	return ship.Space == zone || s.Rules.Sea(zone) && (s.Phase == CombatMove || !s.Hostile(ship.Owner, zone)) &&
		s.seaway(ship.Owner, ship.Space, zone, nil, s.steams(ship)) != nil
}

func (s *State) carriersFor(u Unit) (carriers []Unit) {
	for _, zone := range s.Rules.Seas {
		for _, ship := range s.In(zone) {
			if s.serves(ship, u) {
				carriers = append(carriers, ship)
			}
		}
	}
	return carriers
}

// deckBound lists the other aircraft that count on a carrier. In the non-combat
// move only those do that wait at the destination, since the owner chooses who lands.
func (p *planner) deckBound(earlier []Leg) []Unit {
	others := p.Select(func(u Unit) bool { return u.Is(Airborne) && !slices.Contains(p.Move.Units, u.ID) })
	for _, leg := range earlier {
		for _, u := range leg.Units {
			u.Space, u.Moved = p.To, u.Moved+p.PathCost(u, leg.Path)
			others = append(others, u)
		}
	}
	if p.Phase == NonCombat {
		others = only(others, func(u Unit) bool { return u.Space == p.To })
		for i := range others {
			others[i].Marks |= Spent
		}
		return others
	}
	return only(others, func(u Unit) bool {
		_, lands := p.landingCost(u, u.Space, p.MovesLeft(u))
		return !lands
	})
}

// checkDecks refuses a combat move that takes a carrier away from attacking aircraft that count on it.
func (p *planner) checkDecks() error {
	sailsCarrier := func(leg Leg) bool { return leg.Way == Sail && slices.ContainsFunc(leg.Units, ofKind(data.Carrier)) }
	if p.Phase != CombatMove || !slices.ContainsFunc(p.route.Legs, sailsCarrier) {
		return nil
	}
	waiting := p.deckBound(nil)
	if len(waiting) == 0 {
		return nil
	}
	after := p.clone()
	for _, leg := range only(p.route.Legs, sailsCarrier) {
		after.change(p.withCargo(leg.Units), func(u *Unit) { u.Space, u.Moved = leg.End(), u.Moved+len(leg.Path)-1 })
	}
	for _, u := range waiting {
		if p.findsDeck(u) && !after.findsDeck(u) {
			return words.Errorf("{0}: it would have nowhere to land after {1}.", p.Rules.KindName(u.Kind), p.Rules.Name(u.Space))
		}
	}
	return nil
}

// findsDeck reports whether a carrier can still take an aircraft that is in the air.
func (s *State) findsDeck(u Unit) bool {
	p := planner{State: s, Move: Move{Units: []UnitID{u.ID}, To: u.Space}}
	_, found := p.deckCost([]Unit{u}, s.MovesLeft(u), nil)
	return found
}

// needsAlly reports whether some of the aircraft would land on the ally's carriers.
func (p *planner) needsAlly(wing []Unit) bool {
	own, allied := 0, false
	for _, ship := range p.In(p.To) {
		if ship.Owner == wing[0].Owner {
			own += p.Deck(ship) / p.wingspan(wing[0])
		} else if p.serves(ship, wing[0]) {
			allied = true
		}
	}
	return allied && own < len(wing)
}

// Stranded lists the aircraft that have yet to land, and are lost if the non-combat move ends.
func (s *State) Stranded() []Unit { return s.Select(marked(Airborne)) }

// haven finds the safest and then the nearest place where an aircraft can land as things stand.
func (s *State) haven(u Unit) []board.ID {
	ways, best := s.airways(u, u.Space, board.None, s.MovesLeft(u), true, nil), -1
	loaded := len(s.Aboard(u)) > 0
	for i, w := range ways {
		if best >= 0 && w.hazard >= ways[best].hazard {
			continue
		}
		if _, deck := s.deckFor(u, w.space); deck && !loaded || s.Airfield(u.Owner, w.space) {
			best = i
		}
	}
	if best < 0 {
		return nil
	}
	return pathOf(ways, best)
}

// Homing returns a non-combat move towards landing an aircraft: its own, or that of a carrier to meet it.
func (s *State) Homing(u Unit) (Move, bool) {
	legal := func(m Move) bool { return m.check(s, s.Active) == nil }
	if path := s.haven(u); len(path) > 1 {
		if m := (Move{Units: []UnitID{u.ID}, To: path[len(path)-1], Path: path[1:]}); legal(m) {
			return m, true
		}
	}
	carriers := only(s.carriersFor(u), func(ship Unit) bool { return s.Deck(ship) >= s.wingspan(u) && len(s.Aboard(u)) == 0 })
	for _, w := range s.airways(u, u.Space, board.None, s.MovesLeft(u), false, nil) {
		for _, ship := range carriers {
			m := Move{Units: []UnitID{u.ID}, To: w.space}
			if w.space == u.Space {
				m.Units[0] = ship.ID
			}
			if s.meets(ship, w.space) && legal(m) {
				return m, true
			}
		}
	}
	return Move{}, false
}

func (g *Game) loseStranded() {
	g.land(g.Stranded())
	g.destroy(g.withCargo(g.Stranded()), RuleLanding)
}

// ditch asks where a defending aircraft that has lost its carrier is to go, once the battles are over.
func (g *Game) ditch() bool {
	if len(g.Turn.Fronts) > 0 {
		return false
	}
	for _, zone := range g.Rules.Seas {
		for _, u := range g.In(zone) {
			if isAir(u) && u.Carrier == 0 && !u.Is(Airborne) {
				g.ask(Question{Topic: Ditch, Seat: u.Owner, Space: zone, Pool: []UnitID{u.ID}})
				return true
			}
		}
	}
	return false
}

// Diversions lists where the aircraft of the waiting Ditch can land, the usual choice first.
func (s *State) Diversions() []board.ID {
	q := s.Question()
	if q == nil || q.Topic != Ditch {
		return nil
	}
	u, _ := s.Unit(q.Pool[0])
	troops := func(id board.ID) int { return count(s.In(id), isLand) }
	places := only(s.Rules.LandsBy(q.Space), func(id board.ID) bool { return u.Owner >= 0 && s.Welcome(u.Owner, id) })
	slices.SortStableFunc(places, func(a, b board.ID) int { return troops(b) - troops(a) })
	if _, deck := s.deckFor(u, q.Space); deck {
		places = slices.Insert(places, 0, q.Space)
	}
	return places
}

// Berths reports whether the carriers where some aircraft are have room for them all.
func (s *State) Berths(air []Unit) bool {
	g := Game{State: s.clone()}
	g.Berth(only(air, func(u Unit) bool { return s.Rules.Sea(u.Space) }))
	return !slices.ContainsFunc(g.Find(IDs(air)), marked(Airborne))
}
