package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

func (o Move) check(s *State, seat engine.Seat) error {
	if err := s.acting(seat); err != nil {
		return err
	}
	route, err := s.Route(o)
	if err == nil && len(route.Wars) > 0 && !o.Declare {
		return words.Errorf("That attack needs a declaration of war on {0}.", data.PowerName(route.Wars[0]))
	}
	return err
}

func (o Move) apply(g *Game, seat engine.Seat) {
	route, err := g.seenBy(seat).Route(o)
	if err != nil {
		// A move that waited for consent can have lost its way, if the ally changed its standing orders.
		return
	}
	for _, topic := range []Topic{Lend, Boarding} {
		if ally := data.NATO + data.USA - seat; route.Needs.Has(topic) && !g.Turn.Agreed.Has(topic) && g.Players[ally].Standing.Ask.Has(topic) {
			o.Units, o.Path, o.By = slices.Clone(o.Units), slices.Clone(o.Path), slices.Clone(o.By)
			g.ask(Question{Topic: topic, Seat: ally, Space: o.To, Move: o})
			return
		}
	}
	g.commit(o, &route)
	wave := g.inWave()
	for _, leg := range route.Legs {
		g.travel(leg, o, route.Attack && leg.End() == o.To)
	}
	if wave {
		g.Turn.Wave = WaveOver
		g.open([]Front{{LandBattle, o.To}})
	}
}

// commit does the politics of a move.
func (g *Game) commit(o Move, route *Route) {
	for _, on := range route.Wars {
		g.declare(g.Active, on, RuleWar)
	}
	switch route.Truce {
	case RuleKorea:
		g.Turn.Truce = o.To
		g.pay(g.Active, data.USA, g.Rules.Opening.KoreaPrice, RuleKorea)
	case RuleCubaInvasion:
		g.Turn.Truce, g.Story.CubaInvaded = o.To, true
		g.ruled(RuleCubaInvasion, g.Active, o.To)
	}
	if o.Engage && route.Attack && !slices.Contains(g.Turn.Engaged, o.To) {
		g.Turn.Engaged = plus(g.Turn.Engaged, o.To)
	}
}

func (g *Game) travel(leg Leg, o Move, attack bool) {
	moved := Moved{Seat: g.Active, Way: leg.Way, Path: leg.Path, Attack: attack}
	switch {
	case leg.Units[0].Owner != g.Active:
		moved.Rule = RuleJoint
		g.mark(only(g.withCargo(g.Find(IDs(slices.Concat(leg.Units, leg.Passengers)))), isAmerican), Lent)
	case g.inWave():
		moved.Rule = RuleSecondAttack
	case g.Guest(g.Active, leg.End()):
		moved.Rule = RuleGuests
	}
	units := g.Find(IDs(leg.Units))
	switch leg.Way {
	case March:
		g.march(units, moved)
	case Sail:
		g.sail(units, moved)
	case Fly:
		g.takeOff(leg, moved, o.Raid)
	case Embark:
		g.tellMoved(moved, g.board(units, leg.By, leg.End()))
	default:
		g.unload(units, moved)
	}
}

func (g *Game) tellMoved(moved Moved, units []Unit) {
	g.tellOf(units, func(units []Piece) engine.Event {
		told := moved
		told.Units = units
		return told
	})
}

// march goes step by step, since a blitz can run into the SEAL or the National Guard.
func (g *Game) march(troops []Unit, moved Moved) {
	path, told, wave := moved.Path, 0, g.inWave()
	for step := 1; step < len(path); step++ {
		id := path[step]
		peaceful, last := g.Welcome(troops[0].Owner, id), step == len(path)-1
		troops = g.change(troops, func(u *Unit) { u.Space, u.From, u.Moved = id, path[step-1], u.Moved+1 })
		if peaceful && !last && !g.alarms(id) {
			continue
		}
		moved.Path, moved.Attack, told = path[told:step+1], !peaceful && !g.Unclaimed(id), step
		g.tellMoved(moved, troops)
		g.enter(id)
		switch {
		case !moved.Attack:
		case last || slices.ContainsFunc(g.In(id), g.defends):
			g.change(troops, func(u *Unit) {
				if u.Marks |= Spent; wave {
					u.Marks &^= Airlifted | Landed
				}
			})
			return
		default:
			g.capture(id, RuleBlitz, false)
		}
	}
}

// enter is land units of the active seat setting foot in a territory.
func (g *Game) enter(id board.ID) {
	if g.alarms(id) {
		g.callGuard()
	}
	if g.Unclaimed(id) {
		g.capture(id, RuleFreeIsland, false)
	} else if !g.Welcome(g.Active, id) {
		g.discover(id)
	}
}

func (g *Game) sail(ships []Unit, moved Moved) {
	path := moved.Path
	to := path[len(path)-1]
	hostile := g.Hostile(g.Active, to) || g.engagesNeutrals(to)
	moved.Attack = hostile
	g.tellMoved(moved, g.change(g.withCargo(ships), func(u *Unit) {
		switch u.Space = to; {
		case isShip(*u):
			if u.From, u.Moved = path[len(path)-2], u.Moved+len(path)-1; hostile {
				u.Marks |= Spent
			}
		case isAir(*u):
			u.Marks |= Rode
		}
	}))
	if g.Phase == NonCombat {
		g.land(only(g.In(to), marked(Airborne)))
	}
}

func (g *Game) board(units []Unit, by []UnitID, at board.ID) []Unit {
	units = g.Find(IDs(units))
	for i := range units {
		units[i].Space, units[i].Carrier = at, by[i]
		units[i].Marks |= Boarded
	}
	g.Put(units...)
	return units
}

// employ marks the carriers of some cargo. If only the hidden SEAL is the cause, the change is hidden too.
func (g *Game) employ(cargo []Unit, edit func(*Unit)) {
	for _, load := range groups(cargo, func(u Unit) UnitID { return u.Carrier }) {
		carrier, _ := g.Unit(load[0].Carrier)
		if slices.ContainsFunc(load, visible) {
			carrier.Marks &^= Covert
		} else if carrier.Target == board.None {
			carrier.Marks |= Covert
		}
		edit(&carrier)
		g.Put(carrier)
	}
}

func (g *Game) unload(cargo []Unit, moved Moved) {
	from, to := moved.Path[0], moved.Path[1]
	g.employ(cargo, func(ship *Unit) {
		if ship.Target == board.None || slices.ContainsFunc(cargo, visible) {
			ship.Target = to
		}
	})
	g.tellMoved(moved, g.change(cargo, func(u *Unit) {
		if moved.Way == Assail {
			u.Target = to
		} else {
			u.Space, u.From, u.Carrier, u.Marks = to, from, 0, u.Marks|Spent
		}
	}))
	if moved.Way == Unload {
		g.enter(to)
	}
}

func (g *Game) takeOff(leg Leg, moved Moved, raid bool) {
	to, wave := leg.End(), g.inWave()
	g.employ(g.board(leg.Passengers, leg.By, leg.Path[0]), func(u *Unit) { u.Marks |= Ferry })
	g.tellMoved(moved, g.change(g.withCargo(leg.Units), func(u *Unit) {
		if u.Space, u.From = to, leg.Path[len(leg.Path)-2]; isLand(*u) {
			return
		}
		if u.Carrier, u.Moved, u.Marks = 0, u.Moved+g.PathCost(*u, leg.Path), u.Marks|Airborne; raid {
			u.Marks |= Raiding
		} else if wave {
			u.Marks &^= Repulsed
		}
	}))
	flight := Flight{Units: IDs(leg.Units), Path: leg.Path, Raid: raid, Step: 1}
	i := slices.IndexFunc(g.Turn.Flights, func(f Flight) bool { return f.Step == 1 && f.Raid == raid && slices.Equal(f.Path, leg.Path) })
	if i < 0 {
		g.Turn.Flights = plus(g.Turn.Flights, flight)
		return
	}
	flight.Units = plus(g.Turn.Flights[i].Units, flight.Units...)
	g.setFlight(i, flight)
}
