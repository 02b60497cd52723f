package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// side lists a power and its ally.
func side(seat engine.Seat) []engine.Seat {
	if data.Western(seat) {
		return []engine.Seat{seat, data.NATO + data.USA - seat}
	}
	return []engine.Seat{seat}
}

func (o Declare) check(s *State, seat engine.Seat) error {
	if err := s.acting(seat); err != nil {
		return err
	}
	if s.Phase == Opening || s.Phase > CombatMove {
		return words.Errorf("War is declared from the politics phase up to the combat move.")
	}
	return s.MayDeclare(seat, o.On)
}

func (o Declare) apply(g *Game, seat engine.Seat) { g.declare(seat, o.On, RuleWar) }

// declare starts a war between two sides.
func (g *Game) declare(seat, on engine.Seat, rule Rule) {
	for _, a := range side(seat) {
		for _, b := range side(on) {
			g.startWar(a, b, rule)
		}
	}
}

func (g *Game) startWar(a, b engine.Seat, rule Rule) {
	if g.Players[a].War[b] || g.Players[a].Out || g.Players[b].Out {
		return
	}
	pact := g.Pact()
	g.Players[a].War[b], g.Players[b].War[a] = true, true
	g.tell(WarBegan{a, b, rule})
	for _, seat := range []engine.Seat{a, b} {
		if p := &g.Players[seat]; p.WarSince == 0 {
			if p.WarSince = g.Round; seat == data.NATO {
				g.tell(Ruled{Rule: RuleNATOWaits, Seat: seat, Space: board.None, Amount: g.Round + 1})
			}
		}
	}
	if pact && !g.Pact() {
		g.ruled(RulePact, data.China, board.None)
	}
}

// Courtship is the terms of an attempt at influence.
type Courtship struct {
	Space       board.ID
	Price, Need int
}

// Courtship returns the terms on which a seat may influence a territory, if it may.
func (s *State) Courtship(seat engine.Seat, id board.ID) (terms Courtship, open bool) {
	if !s.Neutral(id) || s.Closed(id) {
		return terms, false
	}
	r, printed := s.Rules, &s.Rules.Spaces[id]
	terms = Courtship{id, printed.Value * r.Influence.Rate, r.Influence.Need}
	arab := id == r.At.Egypt || id == r.At.Libya
	switch seat {
	case data.Warsaw:
		if terms.Price = printed.Value * printed.WarsawRate; id == r.At.WestIndies {
			return Courtship{id, r.WestIndies.Price, r.WestIndies.Need}, true
		}
		open = arab || id == r.At.Iraq && !s.Story.IraqClosed || r.Tagged(id, data.SouthAmerica)
	case data.NATO:
		open = !arab && r.Tagged(id, data.Africa|data.PacificNeutral)
	case data.USA:
		open = r.Tagged(id, data.SouthAmerica|data.PacificNeutral)
	}
	return terms, open
}

// Courtships lists all that are open to a seat. Check says why one cannot be tried now.
func (s *State) Courtships(seat engine.Seat) (all []Courtship) {
	for _, id := range s.Rules.Lands {
		if terms, open := s.Courtship(seat, id); open {
			all = append(all, terms)
		}
	}
	return all
}

func (s *State) influences() (orders []engine.Order) {
	for _, terms := range s.Courtships(s.Active) {
		if o := (Influence{terms.Space}); o.allowed(s) == nil {
			orders = append(orders, o)
		}
	}
	return orders
}

func (s *State) checkSpace(id board.ID) error {
	if !s.Rules.Has(id) {
		return words.Errorf("There is no such place.")
	}
	return nil
}

func (o Influence) check(s *State, seat engine.Seat) error {
	if err := s.during(Politics, seat); err != nil {
		return err
	}
	if err := s.checkSpace(o.Space); err != nil {
		return err
	}
	return o.allowed(s)
}

func (o Influence) allowed(s *State) error {
	terms, open := s.Courtship(s.Active, o.Space)
	switch {
	case !open:
		return words.Errorf("{0} is not open to your influence.", s.Rules.Name(o.Space))
	case len(s.Turn.Courted) >= s.Rules.Influence.Attempts:
		return words.Errorf("You have used this turn's attempts.")
	case slices.Contains(s.Turn.Courted, o.Space):
		return words.Errorf("You have already tried {0} this turn.", s.Rules.Name(o.Space))
	}
	return s.affords(s.Active, terms.Price)
}

func (o Influence) apply(g *Game, seat engine.Seat) {
	terms, _ := g.Courtship(seat, o.Space)
	die := g.roll()
	g.take(seat, terms.Price)
	g.Turn.Courted = plus(g.Turn.Courted, o.Space)
	g.tell(Courted{seat, o.Space, terms.Price, die, terms.Need})
	if o.Space == g.Rules.At.WestIndies {
		g.Story.CubaTried = g.Round
	}
	if die <= terms.Need {
		g.win(seat, o.Space)
	}
}

func (g *Game) win(seat engine.Seat, id board.ID) {
	r := g.Rules
	if id == r.At.WestIndies {
		g.Remove(g.In(id)...)
		g.join(joining{id, seat, RuleCuba})
		g.raise(seat, r.Forces.CubanGarrison, id, RuleCuba)
		return
	}
	g.join(joining{id, seat, RuleInfluence})
	g.join(g.afterInfluence(id)...)
	if id == r.At.Egypt && g.Spaces[r.At.TransJordan].Owner == data.NATO {
		g.arabIsraeliWar()
	}
	if !r.Tagged(id, data.SouthAmerica) {
		return
	}
	if g.Round < r.Influence.AmericaRound {
		g.mark(g.In(id), Bound)
		g.tell(Ruled{Rule: RuleBound, Seat: seat, Space: id, Amount: r.Influence.AmericaRound})
	}
	if seat == data.Warsaw && g.AtWar(seat, data.USA) {
		g.callGuard()
	}
}

// raise puts free units on the board.
func (g *Game) raise(seat engine.Seat, counts data.Counts, at board.ID, rule Rule) {
	if units := g.newUnits(seat, counts, at); len(units) > 0 {
		g.Put(units...)
		g.tell(Placed{seat, at, pieces(units), rule})
	}
}

// alarms reports whether land units of the active seat call the National Guard by entering a territory.
func (s *State) alarms(id board.ID) bool {
	return data.Eastern(s.Active) && s.Rules.Tagged(id, data.WesternHemisphere) && s.guardReady()
}

func (s *State) guardReady() bool { return !s.Story.GuardCalled && !s.Players[data.USA].Out }

func (g *Game) callGuard() {
	if !g.guardReady() {
		return
	}
	g.Story.GuardCalled = true
	for _, id := range []board.ID{g.Rules.At.EasternUS, g.Rules.At.WesternUS} {
		if g.Spaces[id].Owner == data.USA && !g.Closed(id) {
			g.raise(data.USA, data.Counts{data.Infantry: g.Rules.Defeat.NationalGuard}, id, RuleGuardCalled)
		}
	}
}
