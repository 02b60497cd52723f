package play

import (
	"slices"

	"coldfront/engine/board"
)

func (s *State) nextFlight() int {
	return slices.IndexFunc(s.Turn.Flights, func(f Flight) bool { return f.Step < len(f.Path) })
}

func (g *Game) setFlight(i int, f Flight) {
	g.Turn.Flights = slices.Clone(g.Turn.Flights)
	g.Turn.Flights[i] = f
}

// fly takes the next flight on to its next trouble or its end, and reports whether there was one.
func (g *Game) fly() bool {
	i := g.nextFlight()
	if i < 0 {
		return false
	}
	f := g.Turn.Flights[i]
	air := g.Find(f.Units)
	for f.Step < len(f.Path) && g.Question() == nil {
		at := f.Path[f.Step]
		if !f.Flak {
			f.Flak = true
			g.flak(air, g.Turn.Flights[:i], f.Path[f.Step-1], at)
			continue
		}
		if f.Step, f.Flak = f.Step+1, false; f.Step < len(f.Path) || f.Raid {
			g.scramble(air, at)
		}
	}
	g.setFlight(i, f)
	if f.Step == len(f.Path) && g.Phase == NonCombat {
		g.land(air)
	}
	return true
}

// exposedTo leaves out the aircraft that slip past the defences of a space.
func (g *Game) exposedTo(air []Unit, at board.ID) []Unit {
	seen := only(air, func(u Unit) bool { return !u.Is(Stealth) })
	if len(seen) < len(air) {
		g.ruled(RuleStealth, g.Active, at)
	}
	return seen
}

func (g *Game) flak(air []Unit, earlier []Flight, from, at board.ID) {
	gun, fires := g.gun(at)
	if !fires {
		return
	}
	air = only(g.exposedTo(air, at), func(u Unit) bool {
		return !slices.ContainsFunc(earlier, func(f Flight) bool { return slices.Contains(f.Units, u.ID) && slices.Contains(f.Path[1:], at) })
	})
	volley := Volley{
		Clash: Clash{Front: Front{AirBattle, at}, From: from, Attacker: g.Active, Defender: gun.Owner},
		Salvo: Flak, Side: Defender, Sides: [2][]Piece{pieces(air), {gun.Piece()}},
	}
	hits := g.shoot(&volley, []Unit{gun}, func(Unit) Fire { return Fire{Need: g.Rules.Battle.AANeed, Dice: len(air), Kills: 1} })
	if hits != (Hits{}) {
		g.ask(Question{Topic: Losses, Seat: g.Active, Space: at, Pool: IDs(air), Hits: hits, Volley: volley})
	}
}

func (g *Game) scramble(air []Unit, at board.ID) {
	fighters := only(g.In(at), g.intercepts)
	if len(fighters) == 0 {
		return
	}
	if air = g.exposedTo(air, at); len(air) > 0 {
		g.ask(Question{Topic: Intercept, Seat: g.chooser(at, fighters), Space: at, Pool: IDs(fighters), Quarry: IDs(air)})
	}
}

// flightOf finds the flight that an aircraft is on.
func (s *State) flightOf(id UnitID) int {
	for i, f := range slices.Backward(s.Turn.Flights) {
		if slices.Contains(f.Units, id) {
			return i
		}
	}
	return -1
}

// turnBack returns intercepted aircraft to the space before the battle, and reports which that is.
func (g *Game) turnBack(air []Unit, at board.ID) board.ID {
	i := g.flightOf(air[0].ID)
	f := g.Turn.Flights[i]
	back := f.Path[slices.Index(f.Path, at)-1:]
	f.Units = without(f.Units, IDs(air)...)
	g.setFlight(i, f)
	turned := g.change(g.withCargo(air), func(u *Unit) {
		if u.Space, u.From = back[0], at; isAir(*u) {
			u.Moved, u.Marks = max(0, u.Moved-g.PathCost(*u, back)), u.Marks|Repulsed
		}
	})
	if g.Phase == NonCombat {
		g.land(only(turned, isAir))
	}
	return back[0]
}
