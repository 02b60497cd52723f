package play

import (
	"cmp"
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

func lifts(u Unit) bool { return u.Kind == data.Bomber || u.Kind == data.Helicopter }

// Seats is how many units of a kind an aircraft can lift.
func Seats(r *data.Rules, aircraft Unit, kind data.Kind) int {
	heavy := aircraft.Is(Heavy)
	switch {
	case aircraft.Kind == data.Bomber && (kind == data.Paratrooper || kind == data.Spetsnaz || kind == data.Seal):
		return 1
	case aircraft.Kind != data.Helicopter:
		return 0
	case kind.Foot() && heavy && aircraft.Owner == data.Warsaw:
		return r.Room.TroopCarrier
	case kind.Foot(), kind == data.Tank && heavy && aircraft.Owner == data.USA:
		return 1
	default:
		return 0
	}
}

// airlift puts troops aboard some of the aircraft, and flies all of those.
func (p *planner) airlift(troops, lifters, air []Unit) error {
	switch {
	case p.Rules.Sea(p.To) || p.Raid:
		return words.Errorf("Airlifted units are dropped on a territory.")
	case p.Phase == CombatMove && !p.route.Attack && !p.Unclaimed(p.To):
		return words.Errorf("An airlift to friendly land belongs to the non-combat move.")
	case slices.ContainsFunc(troops, func(u Unit) bool { return u.Moved > 0 || u.Is(Boarded) }):
		return words.Errorf("A unit that has moved cannot be airlifted.")
	case slices.ContainsFunc(lifters, func(u Unit) bool {
		return u.Space != p.from || u.Owner != troops[0].Owner || u.From != board.None || u.Is(Fought|Ferry)
	}):
		return words.Errorf("An aircraft lifts its own side's units from where it starts the turn, and does nothing else.")
	}
	// The passengers with the least choice go first, into the aircraft that is of least use to others.
	choices := func(u Unit) int { return count(lifters, func(a Unit) bool { return Seats(p.Rules, a, u.Kind) > 0 }) }
	troops, lifters = slices.Clone(troops), slices.Clone(lifters)
	slices.SortStableFunc(troops, func(a, b Unit) int { return choices(a) - choices(b) })
	slices.SortStableFunc(lifters, func(a, b Unit) int { return cmp.Or(int(a.Kind-b.Kind), int(b.Marks&Heavy-a.Marks&Heavy)) })
	var by []UnitID
	for _, u := range troops {
		i := slices.IndexFunc(lifters, func(a Unit) bool {
			return count(by, func(id UnitID) bool { return id == a.ID }) < Seats(p.Rules, a, u.Kind)
		})
		if i < 0 {
			return words.Errorf("{0}: the aircraft have no room for that unit.", p.Rules.KindName(u.Kind))
		}
		by = append(by, lifters[i].ID)
	}
	return p.flights(air, troops, by)
}

// wingOf keeps only what an aircraft's path depends on.
func wingOf(u Unit) Unit {
	return Unit{Owner: u.Owner, Kind: u.Kind, Moved: u.Moved, Marks: u.Marks & Stealth}
}

// flights plans the aircraft's legs. Those with the least range choose the path, and the others follow if they can.
func (p *planner) flights(air, passengers []Unit, by []UnitID) error {
	if len(air) == 0 {
		return nil
	}
	if err := p.allCanMove(air); err != nil {
		return err
	}
	wings := groups(air, wingOf)
	slices.SortStableFunc(wings, func(a, b []Unit) int { return p.MovesLeft(a[0]) - p.MovesLeft(b[0]) })
	first := len(p.route.Legs)
	for _, wing := range wings {
		path, err := p.wingPath(wing, p.route.Legs[first:])
		if err != nil {
			return err
		}
		i := first + slices.IndexFunc(p.route.Legs[first:], func(leg Leg) bool { return slices.Equal(leg.Path, path) })
		if i < first {
			i, p.route.Legs = len(p.route.Legs), append(p.route.Legs, Leg{Way: Fly, Path: path})
		}
		if !p.route.Attack && p.needsAlly(wing) {
			p.route.Needs = p.route.Needs.With(Boarding)
		}
		leg := &p.route.Legs[i]
		leg.Units = append(leg.Units, wing...)
		for j, id := range by {
			if holds(wing, id) {
				leg.Passengers, leg.By = append(leg.Passengers, passengers[j]), append(leg.By, id)
			}
		}
		if p.survey == nil && !wing[0].Is(Stealth) {
			p.noteHazards(path)
		}
	}
	return nil
}

func (p *planner) noteHazards(path []board.ID) {
	for _, id := range path[1:] {
		if _, fires := p.gun(id); fires && !slices.Contains(p.route.Flak, id) {
			p.route.Flak = append(p.route.Flak, id)
		}
		if (id != p.To || p.Raid) && slices.ContainsFunc(p.In(id), p.intercepts) && !slices.Contains(p.route.Interceptors, id) {
			p.route.Interceptors = append(p.route.Interceptors, id)
		}
	}
}

// wingPath finds the path of aircraft that are alike, which must leave them a place to land.
func (p *planner) wingPath(wing []Unit, earlier []Leg) ([]board.ID, error) {
	u, left := wing[0], p.MovesLeft(wing[0])
	within := func(budget int) []board.ID {
		if len(p.Path) > 0 {
			path := p.way(p.from, p.To, p.Path, len(p.Path), func(_, _ board.ID) bool { return true },
				func(id board.ID) bool { return p.Overflies(u.Owner, id) })
			if path == nil || p.PathCost(u, path) > budget {
				return nil
			}
			return path
		}
		for _, leg := range earlier {
			if p.survey == nil && p.PathCost(u, leg.Path) <= budget && !slices.ContainsFunc(leg.Units, marked(Stealth)) {
				return leg.Path
			}
		}
		return p.flightPath(u, p.To, budget, p.survey != nil)
	}
	spare := 0
	if p.Phase != NonCombat {
		spare = left
		if !fliesFree(u) {
			spare -= p.Rules.Distance(p.from, p.To)
		}
	}
	if known, ok := p.survey[u.ID]; ok {
		there := known.flight[p.To]
		switch {
		case there+known.landing[p.To] <= left && (p.Phase != NonCombat || p.Airfield(u.Owner, p.To)):
			return []board.ID{p.from, p.To}, nil
		case len(p.route.Wars) > 0 && (there < board.Unreachable || p.nearFoe(known.flight)):
		case there == board.Unreachable || p.Phase == NonCombat && !p.Rules.Sea(p.To):
			return nil, errUnreached
		default:
			spare = min(spare, left-there)
		}
	}
	reserve, lands := p.landingCost(u, p.To, spare)
	if lands && (p.Phase != NonCombat || p.Airfield(u.Owner, p.To)) {
		if path := within(left - reserve); path != nil {
			return path, nil
		}
	}
	loaded := p.Phase == NonCombat && len(p.aboard(wing)) > len(wing)
	if reserve, lands = p.deckCost(wing, spare, earlier); lands && !loaded {
		if path := within(left - reserve); path != nil {
			return path, nil
		}
	}
	switch name := p.Rules.Name(p.To); {
	case p.survey == nil && within(left) == nil:
		return nil, words.Errorf("{0}: there is no open way to {1} within its range.", p.Rules.KindName(u.Kind), name)
	case p.Phase == NonCombat:
		return nil, words.Errorf("{0}: it cannot land in {1}.", p.Rules.KindName(u.Kind), name)
	default:
		return nil, words.Errorf("{0}: it would have nowhere to land after {1}.", p.Rules.KindName(u.Kind), name)
	}
}
