package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// way returns a path of at most so many steps, from its start: the given one if
// there is any, or else a shortest. Every step must be open, and every space
// before the last must be passable. It is nil if there is none.
func (s *State) way(from, to board.ID, given []board.ID, most int, open func(a, b board.ID) bool, passable func(board.ID) bool) []board.ID {
	if len(given) > 0 {
		path := append([]board.ID{from}, given...)
		for i, id := range given {
			if i >= most || !s.Rules.Adjacent(path[i], id) || !open(path[i], id) || i < len(given)-1 && !passable(id) || slices.Contains(path[:i+1], id) {
				return nil
			}
		}
		return path
	}
	type node struct {
		space        board.ID
		parent, step int
	}
	nodes := append(make([]node, 0, 32), node{space: from})
	for i := 0; i < len(nodes); i++ {
		here := nodes[i]
		if here.space == to {
			path := make([]board.ID, here.step+1)
			for step := here.step; step >= 0; step, here = step-1, nodes[here.parent] {
				path[step] = here.space
			}
			return path
		}
		for _, next := range s.Rules.Neighbours(here.space) {
			if here.step+1+s.Rules.Distance(next, to) <= most && open(here.space, next) && (next == to || passable(next)) &&
				!slices.ContainsFunc(nodes, func(n node) bool { return n.space == next }) {
				nodes = append(nodes, node{next, i, here.step + 1})
			}
		}
	}
	return nil
}

func (s *State) slowest(units []Unit) int {
	least := data.MostMove
	for _, u := range units {
		least = min(least, s.MovesLeft(u))
	}
	return least
}

// defends reports whether a unit would fight the active seat for the territory it is in.
func (s *State) defends(u Unit) bool { return !u.Kind.Fixture() && !data.Friendly(s.Active, u.Owner) }

func (p *planner) march(troops []Unit) error {
	seat, tanks := troops[0].Owner, only(troops, ofKind(data.Tank))
	rough := func(id board.ID) bool { return p.Rules.Tagged(id, data.MainlandChina) }
	moved := slices.ContainsFunc(tanks, func(u Unit) bool { return u.Moved > 0 })
	mayBlitz := p.Phase == CombatMove && len(tanks) == len(troops) && (seat == p.Active || p.route.Attack) &&
		!slices.ContainsFunc(tanks, func(u Unit) bool { return p.mayJoin(u) != nil })
	blitzes := func(id board.ID) bool {
		return mayBlitz && !p.Closed(id) && p.Enemy(p.Active, p.Spaces[id].Owner) && !slices.ContainsFunc(p.In(id), p.defends) &&
			(p.Active != data.Warsaw || id != p.Rules.At.Afghanistan || !p.Story.AfghanBarred)
	}
	find := func(slowed bool, passable func(board.ID) bool) []board.ID {
		return p.way(p.from, p.To, p.Path, p.slowest(troops), func(a, b board.ID) bool {
			second := moved || a != p.from
			return !p.Rules.Sea(b) && (!slowed || !second || !rough(a) && !rough(b) && !rough(p.from) &&
				!slices.ContainsFunc(tanks, func(u Unit) bool { return rough(u.Origin) }))
		}, passable)
	}
	crosses := func(id board.ID) bool { return p.Welcome(seat, id) || blitzes(id) }
	// Of two ways, the one that takes a territory in passing is the better.
	path := find(len(tanks) > 0, blitzes)
	if path == nil {
		path = find(len(tanks) > 0, crosses)
	}
	switch {
	case path != nil:
		p.add(March, troops, path...)
		return nil
	case p.survey == nil && len(tanks) > 0 && find(false, crosses) != nil:
		return words.Errorf("Tanks move only one step in mainland China.")
	default:
		return words.Errorf("There is no open way over land to {0} within their moves.", p.Rules.Name(p.To))
	}
}

// seaway finds a ship's way between two zones. Only the last may be hostile.
func (s *State) seaway(seat engine.Seat, from, to board.ID, given []board.ID, most int) []board.ID {
	if s.Rules.Distance(from, to) > most {
		return nil
	}
	return s.way(from, to, given, most,
		func(a, b board.ID) bool { return s.Rules.Sea(b) && s.Navigable(seat, a, b) },
		func(id board.ID) bool { return !s.Hostile(seat, id) })
}

// mayEnter says why ships cannot end a move in a zone.
func (s *State) mayEnter(ships []Unit, zone board.ID) error {
	if !s.Hostile(ships[0].Owner, zone) {
		return nil
	}
	if s.Phase != CombatMove {
		return words.Errorf("Ships enter a hostile zone only in the combat move.")
	}
	for _, u := range ships {
		if err := s.mayJoin(u); err != nil {
			return err
		}
	}
	return nil
}

// sail takes ships from the move's zone to another.
func (p *planner) sail(ships []Unit, to board.ID, given []board.ID) error {
	if len(ships) == 0 || to == p.from {
		return nil
	}
	if err := p.allCanMove(ships); err != nil {
		return err
	}
	path := p.seaway(ships[0].Owner, p.from, to, given, p.slowest(ships))
	if path == nil {
		return words.Errorf("There is no open way by sea to {0} within their moves.", p.Rules.Name(to))
	}
	p.add(Sail, ships, path...)
	return p.mayEnter(ships, to)
}

// swim sends the SEAL from its ship against a zone.
func (p *planner) swim(seal Unit) error {
	if err := p.CanMove(seal); err != nil {
		return err
	}
	ship, _ := p.Unit(seal.Carrier)
	if p.Rules.Distance(p.from, p.To) > 1 || ship.Target != board.None || len(p.Path) > 1 {
		return words.Errorf("The SEAL attacks ships in or next to the zone of its own, which must not be unloading.")
	}
	p.route.Legs = append(p.route.Legs, Leg{Way: Assail, Units: []Unit{seal}, Path: []board.ID{p.from, p.To}})
	return nil
}

// mayUnload says why a ship cannot unload into the move's territory.
func (p *planner) mayUnload(ship Unit) error {
	switch {
	case p.Phase == NonCombat && ship.Is(Spent):
		return words.Errorf("A ship that has moved in the combat move or fought cannot unload now.")
	case p.Phase == CombatMove && ship.Target != board.None && ship.Target != p.To:
		return words.Errorf("In the combat move a ship unloads into only one territory.")
	}
	return nil
}

// unloading is how cargo leaves a zone: at once, or when the battles there allow.
func (p *planner) unloading(zone board.ID) Way {
	if p.route.Attack || p.Phase == CombatMove && p.Hostile(p.Active, zone) {
		return Assail
	}
	return Unload
}

// beaches lists the zones to land from, those that are safe first, and the path given to them.
func (p *planner) beaches(from board.ID) (zones, given []board.ID) {
	zones = slices.Clone(p.Rules.SeasBy(p.To))
	if len(p.Path) > 0 {
		given = p.Path[:len(p.Path)-1]
		if len(given) > 0 {
			from = given[len(given)-1]
		}
		return only(zones, func(id board.ID) bool { return id == from }), given
	}
	rank := func(id board.ID) int {
		if p.Hostile(p.Active, id) {
			return data.MostMove + p.Rules.Distance(from, id)
		}
		return p.Rules.Distance(from, id)
	}
	slices.SortStableFunc(zones, func(a, b board.ID) int { return rank(a) - rank(b) })
	return zones, nil
}

// landing sails the ships that carry some cargo, and any others, to a coast and unloads them.
func (p *planner) landing(cargo, fleet []Unit) error {
	if len(cargo) == 0 {
		cargo = only(p.In(p.from), func(u Unit) bool {
			return isLand(u) && u.Owner == fleet[0].Owner && holds(fleet, u.Carrier) && p.CanMove(u) == nil
		})
	}
	if len(cargo) == 0 {
		return words.Errorf("Those ships have nothing to land.")
	}
	for _, u := range cargo {
		ship, _ := p.Unit(u.Carrier)
		if err := p.mayUnload(ship); err != nil {
			return err
		}
		if !holds(fleet, ship.ID) {
			fleet = append(fleet, ship)
		}
	}
	zones, given := p.beaches(p.from)
	var refusal error
	for _, zone := range zones {
		legs := len(p.route.Legs)
		err := p.approach(fleet, cargo[0].Owner, zone, given)
		if err == nil {
			p.add(p.unloading(zone), cargo, zone, p.To)
			return nil
		}
		if p.route.Legs = p.route.Legs[:legs]; refusal == nil {
			refusal = err
		}
	}
	if refusal == nil {
		return words.Errorf("{0} cannot be reached from the sea that way.", p.Rules.Name(p.To))
	}
	return refusal
}

func (p *planner) approach(fleet []Unit, seat engine.Seat, zone board.ID, given []board.ID) error {
	switch {
	case zone != p.from && slices.ContainsFunc(fleet, func(u Unit) bool { return u.Owner != seat }):
		return words.Errorf("An ally's ship sails only on its owner's turn.")
	case p.Phase == NonCombat && p.Hostile(seat, zone):
		return words.Errorf("Nobody lands from a hostile zone without a battle.")
	}
	return p.sail(fleet, zone, given)
}
