package guide

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

// across starts a story of two sides.
func across(front play.Front, cue engine.Cue, weight engine.Weight, icon string, text words.Text) engine.Story {
	story := guidekit.About(front.Attacker, front.To, cue, weight, icon, text)
	story.Subject, story.From = front.Defender, front.From
	return story
}

func (g *guide) Tell(event engine.Event) engine.Story {
	name, place, about := g.SeatName, g.rules.Name, guidekit.About
	switch e := event.(type) {
	case play.Chosen:
		return about(e.Seat, g.rules.Powers[e.Power].Homes[0], engine.CueBuild, engine.Headline, "superpower", words.T("{0} plays {1}.", name(e.Seat), g.rules.PowerName(e.Power)))
	case play.TurnBegan:
		return about(e.Seat, board.None, engine.CueTurn, engine.Personal, "money", g.accounts(e))
	case play.Disbanded:
		return about(e.Seat, e.At, engine.CueNone, engine.Personal, "warning", words.T("{0} cannot pay {1} in {2}. They disband.", name(e.Seat), TroopsName(g.rules, e.Units), place(e.At)))
	case play.Traded:
		text := words.T("{0} buys {1} for {2}.", name(e.Seat), e.Good.Count(e.Amount), money(e.Money))
		if e.Amount < 0 {
			text = words.T("{0} sells {1} for {2}.", name(e.Seat), e.Good.Count(-e.Amount), money(e.Money))
		}
		return about(e.Seat, board.None, engine.CueNone, engine.Routine, e.Good.Icon(), text)
	case play.Moved:
		story := about(e.Seat, e.At, engine.CueMove, engine.Routine, "move", words.T("{0} moves {1} from {2} to {3}.", name(e.Seat), TroopsName(g.rules, e.Units), place(e.From), place(e.At)))
		story.From, story.Force = e.From, g.force(e.Units, e.At, e.Seat)
		return story
	case play.Occupied:
		if e.Redeployed {
			return g.capture(e.Front, e.Units, words.T("{0} redeploys to {1}, and claims it.", name(e.Attacker), place(e.To)))
		}
		return g.capture(e.Front, e.Units, words.T("{0} takes {1} without a fight.", name(e.Attacker), place(e.To)))
	case play.Scuttled:
		return across(e.Front, engine.CueRule, engine.Personal, "oil", words.N(e.Tanks, "{1} has no oil, and scuttles {0} tank in {2}.", "{1} has no oil, and scuttles {0} tanks in {2}.", name(e.Defender), place(e.To)))
	case play.RoundFought:
		story := across(e.Front, engine.CueRound, engine.Routine, "dice", words.T("Round {0} of the battle for {1}.", words.Int(e.Number), place(e.To)))
		story.Round = g.round(e)
		return story
	case play.BattleEnded:
		return g.tellBattle(e)
	case play.Built:
		story := about(e.Seat, e.At, engine.CueBuild, engine.Routine, "plus", words.T("{0} builds {1} in {2}.", name(e.Seat), TroopsName(g.rules, e.Units), place(e.At)))
		story.Force = g.force(e.Units, e.At, e.Seat)
		return story
	case play.Developed:
		text := words.T("{0} reaches {1} {2}.", name(e.Seat), ProjectName(e.Project), words.Int(e.Level))
		if e.Project == play.LStar {
			text = words.T("{0} launches an L-Star, and now has {1}.", name(e.Seat), words.Int(e.Level))
		}
		return about(e.Seat, board.None, engine.CueResearch, engine.Headline, projectIcons[e.Project], text)
	case play.TurnEnded:
		return about(e.Seat, board.None, engine.CueTurnEnd, engine.Routine, "clock", words.T("{0} ends the turn.", name(e.Seat)))
	case play.WentOut:
		if e.By == engine.Neutral {
			return about(e.Seat, board.None, engine.CueOut, engine.Headline, "flag", words.T("{0} resigns.", name(e.Seat)))
		}
		return about(e.Seat, board.None, engine.CueOut, engine.Headline, "skull", words.T("{0} has no home territory left, and is out. {1} seizes {2}.", name(e.Seat), name(e.By), money(e.Money)))
	case play.GameEnded:
		return about(engine.Neutral, board.None, engine.CueEnd, engine.Headline, "trophy", e.Reason)
	default:
		return about(engine.Neutral, board.None, engine.CueNone, engine.Routine, "info", words.Raw(event.EventKind()))
	}
}

func (g *guide) accounts(e play.TurnBegan) words.Text {
	text := words.T("Income for {0}: {1}. Salaries: {2}.", g.SeatName(e.Seat), e.Income.Text(), money(e.Salaries))
	if e.Seat == g.seat {
		text = words.T("Your income: {0}. Salaries: {1}.", e.Income.Text(), money(e.Salaries))
	}
	if e.Wasted != (data.Goods{}) {
		return words.Join(" ", text, words.T("The store has no room for {0}.", e.Wasted.Text()))
	}
	return text
}

func (g *guide) capture(front play.Front, units play.Troops, text words.Text) engine.Story {
	story := across(front, engine.CueCapture, engine.Personal, "flag", text)
	if front.Defender != engine.Neutral && g.rules.HomeOf[front.To] != data.NoPower {
		story.Weight = engine.Headline
	}
	story.Force = g.force(units, front.To, front.Attacker)
	return story
}

func (g *guide) tellBattle(e play.BattleEnded) (story engine.Story) {
	attacker, place := g.SeatName(e.Attacker), g.rules.Name(e.To)
	switch e.Result {
	case combat.Won:
		story = g.capture(e.Front, e.Survivors, words.T("{0} takes {1}.", attacker, place))
	case combat.Held:
		story = across(e.Front, engine.CueHeld, engine.Personal, "shield", words.T("{0} holds out against {1}.", place, attacker))
	default:
		story = across(e.Front, engine.CueHeld, engine.Personal, "skull", words.T("{0} attacks {1}, and both sides are destroyed.", attacker, place))
	}
	parts := []words.Text{story.Text, words.T("The attack lost {0}, the defence {1}.", words.Int(e.Lost[combat.Attacker].Count()), words.Int(e.Lost[combat.Defender].Count()))}
	for side, seat := range [...]engine.Seat{e.Attacker, e.Defender} {
		if drowned := e.Drowned[side]; !drowned.Empty() {
			parts = append(parts, words.T("{0} had {1} aboard the sunken navies.", g.SeatName(seat), TroopsName(g.rules, drowned)))
		}
	}
	story.Brief, story.Text = story.Text, words.Join(" ", parts...)
	return story
}
