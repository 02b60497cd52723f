package play

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// voyage is a ship's way to fetch troops, and on with them.
type voyage struct {
	ship         Unit
	fetch, carry []board.ID
	effort       int // lower is better
	room         int
	cargo        []Unit
}

// Bulk is how much of a transport's room a land unit takes.
func Bulk(r *data.Rules, kind data.Kind) int {
	switch {
	case kind == data.Seal:
		return 0
	case kind.Foot():
		return 1
	default:
		return r.Room.Transport
	}
}

// Hold is how much room a ship has left for land units.
func (s *State) Hold(ship Unit) int {
	if ship.Kind != data.Transport {
		return 0
	}
	room := s.Rules.Room.Transport
	for _, u := range s.In(ship.Space) {
		if u.Carrier == ship.ID {
			room -= Bulk(s.Rules, u.Kind)
		}
	}
	return room
}

// sealift plans for ships to fetch troops from their territory, sail, and perhaps land them.
func (p *planner) sealift(troops, ships []Unit) error {
	if slices.ContainsFunc(troops, func(u Unit) bool { return u.Moved > 0 }) {
		return words.Errorf("Units that have moved over land cannot go aboard this turn.")
	}
	seat, seal := troops[0].Owner, holds(troops, SealID)
	if len(ships) == 0 {
		for _, zone := range p.Rules.Seas {
			for _, u := range p.In(zone) {
				if (u.Kind == data.Transport || seal && isShip(u)) && p.Rules.Distance(zone, p.from) <= p.MovesLeft(u)+1 {
					ships = append(ships, u)
				}
			}
		}
	}
	var voyages []voyage
	for _, ship := range ships {
		if v, ok := p.voyage(ship, seat); ok {
			voyages = append(voyages, v)
		}
	}
	if len(voyages) == 0 {
		return words.Errorf("No transport can fetch them and reach {0}.", p.Rules.Name(p.To))
	}
	slices.SortStableFunc(voyages, func(a, b voyage) int { return cmp.Or(a.effort-b.effort, a.room-b.room) })
	troops = slices.Clone(troops)
	slices.SortStableFunc(troops, func(a, b Unit) int { return Bulk(p.Rules, b.Kind) - Bulk(p.Rules, a.Kind) })
	for _, u := range troops {
		bulk := Bulk(p.Rules, u.Kind)
		fits := func(v voyage) bool { return v.room >= bulk && (u.Kind != data.Seal || v.ship.Owner == seat) }
		i := slices.IndexFunc(voyages, func(v voyage) bool { return len(v.cargo) > 0 && fits(v) })
		if i < 0 {
			i = slices.IndexFunc(voyages, fits)
		}
		if i < 0 && u.Kind == data.Seal {
			return words.Errorf("The SEAL sails only on US ships, and none is in reach.")
		}
		if i < 0 {
			return words.Errorf("The transports in reach have too little room.")
		}
		voyages[i].room, voyages[i].cargo = voyages[i].room-bulk, append(voyages[i].cargo, u)
	}
	p.convoys(only(voyages, func(v voyage) bool { return len(v.cargo) > 0 }), seat)
	return nil
}

// voyage finds a ship's best way to serve the move, for troops of a seat.
func (p *planner) voyage(ship Unit, seat engine.Seat) (best voyage, found bool) {
	sea, own := p.Rules.Sea(p.To), ship.Owner == seat
	// A ship that has unloaded takes no more, unless all its cargo still waits for the same assault.
	unloaded := ship.Target != board.None && (ship.Target != p.To || !p.route.Attack)
	if !isShip(ship) || unloaded || ship.Is(Fought) || !sea && p.mayUnload(ship) != nil ||
		own && p.controls(ship) != nil || !own && (!sea || !p.mayBoard(seat, ship)) {
		return best, false
	}
	left := 0
	if own && p.CanMove(ship) == nil {
		left = p.MovesLeft(ship)
	}
	for _, quay := range p.Rules.SeasBy(p.from) {
		if len(p.Path) > 0 && p.Path[0] != quay || p.Hostile(seat, quay) {
			continue
		}
		fetch := p.seaway(seat, ship.Space, quay, nil, left)
		if fetch == nil {
			continue
		}
		ends, given := []board.ID{p.To}, p.Path
		if !sea {
			ends, given = p.beaches(quay)
		}
		for _, end := range ends {
			carry := p.seaway(seat, quay, end, given[min(1, len(given)):], left-(len(fetch)-1))
			if carry == nil || p.mayEnter([]Unit{ship}, end) != nil {
				continue
			}
			v := voyage{ship: ship, fetch: fetch, carry: carry, effort: len(fetch) + len(carry), room: p.Hold(ship)}
			if !own || !sea && p.Hostile(seat, end) {
				v.effort += 2 * data.MostMove
			}
			if !found || v.effort < best.effort {
				best, found = v, true
			}
		}
	}
	return best, found
}

// mayBoard reports whether a seat's units may go aboard a ship.
func (s *State) mayBoard(seat engine.Seat, ship Unit) bool {
	return ship.Owner == seat || data.Friendly(seat, ship.Owner) && (seat != s.Active || !s.Turn.Refused.Has(Boarding))
}

// convoys turns voyages into legs, with those that go the same way together.
func (p *planner) convoys(voyages []voyage, seat engine.Seat) {
	for len(voyages) > 0 {
		lead, rest := voyages[0], []voyage(nil)
		var ships []Unit
		embark := Leg{Way: Embark, Path: []board.ID{p.from, lead.carry[0]}}
		for _, v := range voyages {
			if !slices.Equal(v.fetch, lead.fetch) || !slices.Equal(v.carry, lead.carry) {
				rest = append(rest, v)
				continue
			}
			if ships = append(ships, v.ship); v.ship.Owner != seat {
				p.route.Needs = p.route.Needs.With(Boarding)
			}
			embark.Units = append(embark.Units, v.cargo...)
			embark.By = append(embark.By, slices.Repeat([]UnitID{v.ship.ID}, len(v.cargo))...)
		}
		p.add(Sail, ships, lead.fetch...)
		p.route.Legs = append(p.route.Legs, embark)
		p.add(Sail, ships, lead.carry...)
		if end := lead.carry[len(lead.carry)-1]; end != p.To {
			p.add(p.unloading(end), embark.Units, end, p.To)
		}
		voyages = rest
	}
}
