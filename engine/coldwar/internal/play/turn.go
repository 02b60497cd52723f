package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// Name is what a phase is called on screen.
func (p Phase) Name() words.Text {
	switch p {
	case Opening:
		return words.T("Build-up")
	case Politics:
		return words.T("Politics")
	case Purchase:
		return words.T("Purchase")
	case Strikes:
		return words.T("Strikes")
	case CombatMove:
		return words.T("Combat move")
	case Combat:
		return words.T("Combat")
	case NonCombat:
		return words.T("Non-combat move")
	default:
		return words.T("Placement")
	}
}

// endsItself reports whether the phase ends as soon as nothing is left to do in
// it. The others wait, so that their last order can be taken back.
func (p Phase) endsItself() bool { return p == Opening || p == Politics || p == Strikes || p == Combat }

// Skips reports whether the active seat would have nothing to do in a phase, as things stand.
func (s *State) Skips(phase Phase) bool {
	switch phase {
	case Opening:
		return s.Phase != Opening || s.Turn.Stock.Total() == 0 || !slices.ContainsFunc(s.Rules.Lands, s.Frontier)
	case Politics:
		return len(s.influences()) == 0
	case Purchase:
		return !s.canShop()
	case Strikes:
		return !s.canStrike()
	case CombatMove:
		return s.MayAttack(s.Active) != nil || !s.mobile()
	case Combat:
		return len(s.Fronts()) == 0 && s.nextFlight() < 0 && !s.canCruise() && !s.canExploit() && s.Turn.Wave != WaveOpen
	case NonCombat:
		return !s.mobile()
	default:
		_, placeable := s.somePlacement()
		return !placeable && len(s.CubanZones()) == 0
	}
}

func (s *State) mobile() bool {
	for u := range s.Units {
		if s.commands(u) && (s.MovesLeft(u) > 0 || u.Is(Airborne)) {
			return true
		}
	}
	return false
}

func (EndPhase) check(s *State, seat engine.Seat) error {
	if err := s.acting(seat); err != nil {
		return err
	}
	switch s.Phase {
	case Opening:
		if _, left := s.somePlacement(); left {
			return words.Errorf("Place all of your free units first.")
		}
	case CombatMove:
		if _, owed := s.OpeningAttack(); owed {
			names := make([]words.Text, len(s.Rules.Targets))
			for i, id := range s.Rules.Targets {
				names[i] = s.Rules.Name(id)
			}
			return words.Errorf("In round 1 you must send a land unit against one of these: {0}.", words.Join(", ", names...))
		}
	case Combat:
		if len(s.Turn.Fronts) > 0 {
			return words.Errorf("There are still battles to fight.")
		}
	}
	return nil
}

func (EndPhase) apply(g *Game, _ engine.Seat) { g.advance() }

// advance ends the phase, and goes on to the next one with something to do.
func (g *Game) advance() {
	if next, goesOn := g.leavePhase(); goesOn {
		g.advanceFrom(next)
	}
}

func (g *Game) advanceFrom(phase Phase) {
	for goesOn := true; goesOn; phase, goesOn = g.leavePhase() {
		if g.Phase = phase; !g.seenBy(g.Active).Skips(phase) {
			g.tell(PhaseBegan{g.Active, phase})
			return
		}
	}
}

func (g *Game) leavePhase() (next Phase, goesOn bool) {
	switch g.Phase {
	case Opening:
		g.Turn.Stock = data.Counts{}
	case CombatMove:
		g.confirm()
	case Combat:
		g.aftermath()
		g.hideSeal()
		g.land(g.Select(marked(Airborne)))
	case NonCombat:
		g.loseStranded()
	case Placement:
		g.endTurn()
		return Opening, g.Outcome == nil
	}
	return g.Phase + 1, true
}

func (g *Game) beginTurn() {
	g.Players[g.Active].Turns++
	g.Turn = Turn{Truce: board.None, Headless: g.Headless(g.Active)}
	for i := range g.Spaces {
		g.Spaces[i].Held = g.Spaces[i].Owner
	}
	if g.Round == 1 && g.Active == data.Warsaw {
		g.Turn.Stock = g.Rules.Forces.Opening
	}
	g.tell(TurnBegan{g.Active, g.Round})
	if g.Turn.Headless {
		g.ruled(fallRule(g.Active), g.Active, board.None)
	}
}

func (g *Game) endTurn() {
	g.clearStock()
	g.collect()
	if g.Turn.Headless && g.Headless(g.Active) {
		capital := g.Rules.At.Russia
		if g.Active == data.China {
			capital = g.Rules.At.Hopeh
		}
		g.surrender(g.Active, g.Spaces[capital].Owner, fallRule(g.Active))
	}
	for seat := range engine.Seat(data.Powers) {
		if p := g.Players[seat]; p.Resigned && !p.Out {
			g.disarm(seat, RuleEnding)
		}
	}
	g.rest()
	if g.judge(); g.Outcome != nil {
		return
	}
	for first := true; first || g.Players[g.Active].Out; first = false {
		if g.Active == data.USA && g.Round == g.Limit {
			g.judgeGrowth()
			return
		}
		if g.Active = (g.Active + 1) % data.Powers; g.Active == data.Warsaw {
			g.Round++
		}
		g.recover()
	}
	g.beginTurn()
}

func (g *Game) collect() {
	income := Collected{Seat: g.Active}
	switch income.Amount, income.Bonus = g.Income(g.Active); {
	case income.Bonus > 0 && g.Active == data.China:
		income.Rule = RulePact
	case income.Bonus > 0:
		income.Rule = RuleAfghanIncome
	}
	g.Players[g.Active].Cash += income.Amount
	g.tell(income)
}

// rest clears what units did in the turn.
func (g *Game) rest() {
	keep := lasting
	if g.Active == data.USA {
		keep &^= Lent
	}
	rested := func(u Unit) Unit {
		u.Marks, u.Moved, u.Origin, u.From, u.Target = u.Marks&keep, 0, u.Space, board.None, board.None
		return u
	}
	for i := range g.Spaces {
		space := &g.Spaces[i]
		if slices.ContainsFunc(space.Units, func(u Unit) bool { return u != rested(u) }) {
			space.Units = slices.Clone(space.Units)
			for j, u := range space.Units {
				space.Units[j] = rested(u)
			}
		}
	}
}

// Default is the order that the waiting seat gives if it leaves things to the game.
func (s *State) Default() engine.Order {
	if q := s.Question(); q != nil {
		return s.usualAnswer(q)
	}
	switch s.Phase {
	case Opening, Placement:
		if place, ok := s.somePlacement(); ok {
			return place
		}
	case CombatMove:
		if move, owed := s.OpeningAttack(); owed {
			return move
		}
	case Combat:
		if len(s.Turn.Fronts) > 0 {
			return Fight{Front: s.Turn.Fronts[0]}
		}
	case NonCombat:
		for _, u := range s.Stranded() {
			if move, ok := s.Homing(u); ok {
				return move
			}
		}
	}
	return EndPhase{}
}
