package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// Route is how a Move would be carried out.
type Route struct {
	Legs   []Leg
	Attack bool          // it ends in a battle, a raid or a capture
	Wars   []engine.Seat // that it must declare
	// Truce is the rule that lets it attack without war, if it is the first to use that.
	Truce Rule
	// Needs holds the consents that it needs from the ally: Lend and Boarding.
	Needs Topics
	// Flak and Interceptors list where its aircraft meet them.
	Flak, Interceptors []board.ID
}

// Leg is a part of a Route.
type Leg struct {
	Way   Way
	Units []Unit     // as they are now; for Sail and Fly, without what they carry
	Path  []board.ID // from the start to the end
	// Passengers board a flight. By holds the carrier of each of them, or of each unit that Embarks.
	Passengers []Unit
	By         []UnitID
}

// End is where the leg leads.
func (l *Leg) End() board.ID { return l.Path[len(l.Path)-1] }

// planner works out one Route, in a state where its wars are already declared.
type planner struct {
	*State
	Move
	route Route
	from  board.ID
	// survey is set if it only matters whether there is a route.
	survey survey
}

// Route finds the best way to carry out a move of the active seat. It does so
// as if Declare were set, and Route.Wars says whether that is needed.
func (s *State) Route(m Move) (Route, error) {
	units, err := s.party(m)
	if err != nil {
		return Route{}, err
	}
	p := planner{State: s, Move: m, from: units[0].Space}
	if err := p.plan(units); err != nil {
		return Route{}, err
	}
	return p.route, nil
}

// party looks up the units of a move.
func (s *State) party(m Move) ([]Unit, error) {
	if s.Phase != CombatMove && s.Phase != NonCombat && !s.inWave() {
		return nil, words.Errorf("Units move in the combat move and the non-combat move.")
	}
	if err := s.checkSpace(m.To); err != nil {
		return nil, err
	}
	if len(m.Path) > s.Rules.Len() || len(m.Path) > 0 && m.Path[len(m.Path)-1] != m.To ||
		count(m.Path, s.Rules.Has) < len(m.Path) {
		return nil, words.Errorf("That path does not lead there.")
	}
	units, err := s.distinct(m.Units)
	if err != nil {
		return nil, err
	}
	if len(units) == 0 {
		return nil, words.Errorf("Choose some units first.")
	}
	for _, u := range units {
		if u.Space != units[0].Space {
			return nil, words.Errorf("The units of one move must start in the same place.")
		}
		if err := s.controls(u); err != nil {
			return nil, err
		}
	}
	return units, nil
}

func (s *State) distinct(ids []UnitID) ([]Unit, error) {
	units := s.Find(ids[:min(len(ids), len(s.where))])
	if len(units) < len(ids) {
		return nil, words.Errorf("There is no such unit.")
	}
	if !slices.IsSorted(ids) {
		ids = slices.Sorted(slices.Values(ids))
	}
	for i := 1; i < len(ids); i++ {
		if ids[i] == ids[i-1] {
			return nil, words.Errorf("A unit is named twice.")
		}
	}
	return units, nil
}

func (s *State) inWave() bool { return s.Phase == Combat && s.Turn.Wave == WaveOpen }

// controls says why the active seat cannot give a unit orders.
func (s *State) controls(u Unit) error {
	switch usa := &s.Players[data.USA]; {
	case u.Owner == data.USA && s.Active == data.USA && u.Is(Lent):
		return words.Errorf("That unit has joined NATO's attack this round.")
	case s.commands(u):
		return nil
	case u.Owner != data.USA || s.Active != data.NATO:
		return words.Errorf("That unit is not yours.")
	case s.Phase != CombatMove:
		return words.Errorf("NATO moves US units only to join its attacks.")
	case s.Turn.Refused.Has(Lend) || !s.Turn.Agreed.Has(Lend) && !usa.Standing.Lend && !usa.Standing.Ask.Has(Lend):
		return words.Errorf("The USA has not agreed to lend its units.")
	}
	return nil
}

// CanMove says why the active seat cannot move a unit now. Cargo can move if it may be landed.
func (s *State) CanMove(u Unit) error {
	if err := s.controls(u); err != nil {
		return err
	}
	if s.inWave() {
		return s.canSurge(u)
	}
	name := s.Rules.Types[u.Kind].Name
	carrier, _ := s.Unit(u.Carrier)
	switch {
	case s.Rules.Types[u.Kind].Move(u.Owner) == 0 || u.Kind == data.Factory:
		return words.Errorf("{0}: such a unit never moves.", words.Name(name))
	case u.Is(Bound) && s.Round < s.Rules.Influence.AmericaRound:
		return words.Errorf("Units gained in South America cannot move before round {0}.", words.Int(s.Rules.Influence.AmericaRound))
	case u.Kind == data.AA && s.Phase != NonCombat:
		return words.Errorf("AA guns move only in the non-combat move.")
	case u.Kind.Air() && u.Is(Rode) && u.Carrier != 0:
		return words.Errorf("Aircraft cannot take off once their carrier has moved.")
	case u.Kind.Land() && carrier.Kind.Air():
		return words.Errorf("A passenger goes where its aircraft goes.")
	case u.Kind.Land() && u.Carrier != 0 && u.Is(Boarded) && carrier.Owner != u.Owner:
		return words.Errorf("Units on an ally's ship land in a later turn.")
	case u.Is(Spent), u.Target != board.None, s.MovesLeft(u) <= 0 && !fliesFree(u),
		u.Kind.Ship() && u.Moved > 0 && s.Hostile(u.Owner, u.Space),
		u.Kind.Air() && (s.Phase == CombatMove && u.From != board.None || u.Is(Ferry) && !u.Is(Airborne)):
		return words.Errorf("{0}: that unit has finished its move.", words.Name(name))
	}
	return nil
}

func (s *State) allCanMove(units []Unit) error {
	for _, u := range units {
		if err := s.CanMove(u); err != nil {
			return err
		}
	}
	return nil
}

func (p *planner) plan(units []Unit) error {
	if err := p.aim(units); err != nil {
		return err
	}
	if len(p.route.Wars) > 0 {
		p.State = p.atWarWith(p.route.Wars)
	}
	var err error
	switch {
	case p.inWave():
		err = p.surge(units)
	case p.To == p.from:
		err = p.stay(units)
	default:
		for _, own := range groups(units, ownerOf) {
			if err == nil {
				err = p.travel(own)
			}
		}
	}
	if err != nil {
		return err
	}
	return p.checkArrivals()
}

// atWarWith returns a state to read, in which the active seat has declared wars.
func (s *State) atWarWith(powers []engine.Seat) *State {
	at := *s
	for _, on := range powers {
		for _, a := range side(s.Active) {
			for _, b := range side(on) {
				at.Players[a].War[b], at.Players[b].War[a] = true, true
			}
		}
	}
	return &at
}

// stay covers units that attack where they are.
func (p *planner) stay(units []Unit) error {
	if len(units) == 1 && units[0].Kind == data.Seal && p.route.Attack && p.Rules.Sea(p.To) {
		return p.swim(units[0])
	}
	if !p.Engage || !p.route.Attack || len(p.route.Wars) == 0 && slices.Contains(p.Turn.Engaged, p.To) {
		return words.Errorf("The units are already there.")
	}
	for _, u := range units {
		if u.Owner != p.Active || u.Kind.Fixture() {
			return words.Errorf("Only your own fighting units can start that attack.")
		}
		if err := p.mayJoin(u); err != nil {
			return err
		}
	}
	return nil
}

// travel plans the legs for the units of one owner. Aircraft go first, since they leave a carrier before it moves.
func (p *planner) travel(units []Unit) error {
	ships := only(units, isShip)
	carried := func(u Unit) bool { return u.Carrier != 0 && holds(units, u.Carrier) }
	sea := p.Rules.Sea(p.To)
	air := only(units, func(u Unit) bool { return isAir(u) && (!sea || !carried(u)) })
	troops := only(units, func(u Unit) bool { return isLand(u) && (!carried(u) || !sea && len(ships) > 0) })
	if i := slices.IndexFunc(units, ofKind(data.Factory)); i >= 0 {
		return p.CanMove(units[i])
	}
	if p.Raid && len(air) < len(units) {
		return words.Errorf("Only aircraft go on a raid.")
	}
	by, err := p.distinct(p.By)
	if err != nil {
		return err
	}
	if err := p.allCanMove(troops); err != nil {
		return err
	}
	if lifters := only(by, isAir); len(lifters) > 0 && len(troops) > 0 {
		return p.airlift(troops, lifters, append(air, only(lifters, func(u Unit) bool { return !holds(air, u.ID) })...))
	}
	surface := *p
	surface.route.Legs = nil
	err = surface.overSurface(troops, ships, by)
	if err != nil && len(troops) > 0 && len(ships) == 0 && slices.ContainsFunc(air, lifts) && !sea {
		return p.airlift(troops, only(air, lifts), air)
	}
	if err == nil {
		p.route.Needs |= surface.route.Needs
		err = p.flights(air, nil, nil)
	}
	p.route.Legs = append(p.route.Legs, surface.route.Legs...)
	return err
}

func (p *planner) overSurface(troops, ships, by []Unit) error {
	switch sea := p.Rules.Sea(p.To); {
	case len(troops)+len(ships) == 0:
		return nil
	case p.Rules.Sea(p.from) && !sea:
		return p.landing(troops, ships)
	case p.Rules.Sea(p.from):
		if len(troops) > 1 || len(troops) == 1 && (troops[0].Kind != data.Seal || !p.route.Attack) {
			return words.Errorf("Cargo goes where its ship goes.")
		}
		if len(troops) == 1 {
			if err := p.swim(troops[0]); err != nil {
				return err
			}
		}
		return p.sail(ships, p.To, p.Path)
	case sea || len(by) > 0:
		return p.sealift(troops, by)
	}
	err := p.march(troops)
	if err == nil || len(p.Rules.SeasBy(p.from)) == 0 || len(p.Rules.SeasBy(p.To)) == 0 {
		return err
	}
	shipped := p.sealift(troops, nil)
	if shipped == nil || len(p.Rules.LandsBy(p.from)) == 0 || p.Rules.Distance(p.from, p.To) > 2 || len(p.Rules.LandsBy(p.To)) == 0 {
		return shipped
	}
	return err
}

func (p *planner) add(way Way, units []Unit, path ...board.ID) {
	if len(path) > 1 && len(units) > 0 {
		p.route.Legs = append(p.route.Legs, Leg{Way: way, Units: units, Path: path})
	}
}

// Arrivals lists the units that the route brings to a space.
func (r *Route) Arrivals(to board.ID) (units []Unit) {
	for i := range r.Legs {
		if leg := &r.Legs[i]; leg.End() == to && leg.Way != Embark {
			units = append(append(units, leg.Units...), leg.Passengers...)
		}
	}
	return units
}
