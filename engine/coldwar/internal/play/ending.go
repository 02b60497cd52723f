package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

func (s *State) heldBy(seat engine.Seat) func(board.ID) bool {
	return func(id board.ID) bool { return s.Spaces[id].Owner == seat }
}

func (s *State) western(id board.ID) bool { return data.Western(s.Spaces[id].Owner) }

// Vitals lists the territories of which a power must keep one, or else retake one or surrender.
func (s *State) Vitals(seat engine.Seat) []board.ID {
	switch seat {
	case data.China:
		return []board.ID{s.Rules.At.Hopeh}
	case data.Warsaw:
		return s.FactorySites()
	default:
		return nil
	}
}

// Headless reports whether a power has lost all of its Vitals.
func (s *State) Headless(seat engine.Seat) bool {
	return data.Eastern(seat) && !slices.ContainsFunc(s.Vitals(seat), s.heldBy(seat))
}

func fallRule(seat engine.Seat) Rule {
	if seat == data.China {
		return RuleChinaFalls
	}
	return RuleWarsawFalls
}

// westHoldsOut reports whether the West has a major territory, or one with any of the tags.
func (s *State) westHoldsOut(tags data.Tag) bool {
	return slices.ContainsFunc(s.Rules.Lands, func(id board.ID) bool {
		return s.western(id) && (s.Rules.Spaces[id].Value >= s.Rules.Defeat.MajorValue || s.Rules.Tagged(id, tags))
	})
}

// tribute applies what the West pays for losing a territory to the active seat.
func (g *Game) tribute(id board.ID) {
	at, defeat := &g.Rules.At, &g.Rules.Defeat
	if id == at.GreatBritain && !g.Story.BritainFell {
		g.Story.BritainFell = true
		g.pay(data.NATO, g.Active, defeat.BritainTribute, RuleBritainFalls)
		for _, lot := range Lots(g.Rules.Forces.BritainLoses) {
			pool := g.Select(func(u Unit) bool {
				return u.Owner == data.NATO && u.Kind == lot.Kind && g.Spaces[u.Space].Owner == data.NATO
			})
			g.ask(Question{Topic: Britain, Seat: data.NATO, Space: id, Pool: IDs(pool), Hits: Hits{lot.Count}})
		}
	}
	if g.Players[data.USA].Out {
		return
	}
	holdsOut := g.westHoldsOut(data.NorthAmerica)
	if (id == at.EasternUS || id == at.WesternUS) && !g.western(at.EasternUS) && !g.western(at.WesternUS) && !g.Story.AmericaFell {
		g.Story.AmericaFell = true
		if g.pay(data.USA, g.Active, defeat.AmericaTribute, RuleAmericaTaken); holdsOut {
			g.ruled(RuleExile, data.USA, id)
		}
	}
	if !holdsOut {
		g.surrender(data.USA, g.Spaces[at.EasternUS].Owner, RuleUSAFalls)
	}
}

func (g *Game) surrender(seat, to engine.Seat, rule Rule) {
	g.tell(Surrendered{seat, rule})
	g.pay(seat, to, g.Rules.Defeat.Tribute, rule)
	g.disarm(seat, rule)
}

func (g *Game) disarm(seat engine.Seat, rule Rule) {
	pact, p := g.Pact(), &g.Players[seat]
	p.Out, p.Cash, p.Missiles, p.Spies = true, 0, 0, 0
	g.destroy(g.withCargo(g.Select(func(u Unit) bool { return u.Owner == seat && u.Kind != data.Factory })), rule)
	if pact && !g.Pact() {
		g.ruled(RulePact, data.China, board.None)
	}
}

func (Resign) check(*State, engine.Seat) error { return nil }

func (Resign) apply(g *Game, seat engine.Seat) {
	g.Players[seat].Resigned, g.revealed = true, true
	g.tell(Surrendered{Seat: seat})
	g.judgeRest()
}

func (g *Game) end(rule Rule, reason words.Text, winners ...engine.Seat) {
	g.Outcome = &engine.Outcome{Ending: engine.Victory, Winners: winners, Reason: reason}
	g.tell(GameEnded{*g.Outcome, rule})
}

func (g *Game) playing() (seats []engine.Seat) {
	for seat, p := range g.Players {
		if !p.Out && !p.Resigned {
			seats = append(seats, engine.Seat(seat))
		}
	}
	return seats
}

func (g *Game) judge() {
	at, playing := &g.Rules.At, g.playing()
	russia := g.Spaces[at.Russia].Owner
	switch {
	case slices.Contains(playing, data.Warsaw) && g.warsawWins():
		g.end(RuleWarsawWins, words.T("WARSAW holds the United States, and the West has no major territory left."), data.Warsaw)
	case slices.Contains(playing, russia) && g.westWins():
		g.end(RuleWestWins, words.T("WARSAW has surrendered to the West. {0} holds Russia, and {1} is runner-up.",
			data.PowerName(russia), data.PowerName(data.NATO+data.USA-russia)), russia)
	case slices.Contains(playing, data.China) && g.chinaWins():
		g.end(RuleChinaWins, words.T("China holds all of its own land, and the capitals that it needed."), data.China)
	default:
		g.judgeRest()
	}
}

func (s *State) warsawWins() bool {
	held := s.heldBy(data.Warsaw)
	return held(s.Rules.At.EasternUS) && held(s.Rules.At.WesternUS) && !s.westHoldsOut(0)
}

func (s *State) westWins() bool {
	if !s.Players[data.Warsaw].Out {
		return false
	}
	needed := append(s.FactorySites(), s.Rules.At.Russia)
	if s.AtWar(data.NATO, data.China) || s.AtWar(data.USA, data.China) {
		needed = append(needed, s.Rules.At.Hopeh)
	}
	return count(needed, s.western) == len(needed)
}

func (s *State) chinaWins() bool {
	at, held := &s.Rules.At, s.heldBy(data.China)
	return count([]board.ID{at.Russia, at.EasternUS, at.GreatBritain}, held) >= s.Rules.Defeat.ChinaCapitals &&
		!slices.ContainsFunc(s.Rules.Lands, func(id board.ID) bool { return s.Rules.Spaces[id].Owner == data.China && !held(id) })
}

// judgeRest ends a game in which resigning has left only one side.
func (g *Game) judgeRest() {
	playing := g.playing()
	resigned := slices.ContainsFunc(g.Players[:], func(p Player) bool { return p.Resigned })
	switch {
	case len(playing) == 0:
		g.Outcome = &engine.Outcome{Ending: engine.Draw, Reason: words.T("Every power has given up.")}
		g.tell(GameEnded{*g.Outcome, RuleEnding})
	case resigned && !slices.ContainsFunc(playing, func(seat engine.Seat) bool { return !data.Friendly(seat, playing[0]) }):
		g.end(RuleEnding, words.T("No opponent is left."), playing...)
	}
}

// Growth is how far a power's income has risen, the pact's bonus aside. It decides a game with a round limit.
func (s *State) Growth(seat engine.Seat) int {
	income, bonus := s.Income(seat)
	if seat == data.China {
		income -= bonus
	}
	return income - StartingIncome(s.Rules, seat)
}

func (g *Game) judgeGrowth() {
	playing := g.playing()
	best := playing[0]
	for _, seat := range playing {
		if g.Growth(seat) >= g.Growth(best) {
			best = seat
		}
	}
	g.end(RuleEnding, words.T("The last round is over, and the income of {0} has grown most.", data.PowerName(best)), best)
}
