package guide

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

// across starts a story of two sides.
func across(front play.Front, cue engine.Cue, weight engine.Weight, icon string, text words.Text) engine.Story {
	story := guidekit.About(front.Attacker, front.To, cue, weight, icon, text)
	story.Subject, story.From = front.Defender, front.From
	return story
}

func (g *guide) Tell(event engine.Event) engine.Story {
	name, place := g.SeatName, g.view.Name
	switch e := event.(type) {
	case play.Settled:
		return guidekit.About(e.Seat, e.Country, engine.CueBuild, engine.Routine, "flag", words.T("{0} starts in {1}.", name(e.Seat), place(e.Country)))
	case play.TurnBegan:
		return guidekit.About(e.Seat, board.None, engine.CueTurn, engine.Personal, "resources", g.turnText(e))
	case play.TurnEnded:
		return guidekit.About(e.Seat, board.None, engine.CueTurnEnd, engine.Routine, "clock", words.T("{0} ends the turn.", name(e.Seat)))
	case play.TechReached:
		return guidekit.About(e.Seat, board.None, engine.CueResearch, engine.Headline, "research", g.techText(e))
	case play.Bought:
		story := guidekit.About(e.Seat, e.Country, engine.CueBuild, engine.Routine, "plus", words.T("{0} buys {1} in {2}.", name(e.Seat), g.view.ForceName(e.Units), place(e.Country)))
		story.Force = e.Units
		return story
	case play.FactoryBuilt:
		return guidekit.About(e.Seat, e.Country, engine.CueBuild, engine.Routine, "factory", words.T("{0} builds a factory in {1}.", name(e.Seat), place(e.Country)))
	case play.Moved:
		story := guidekit.About(e.Seat, e.To, engine.CueMove, engine.Routine, "move", words.T("{0} moves {1} from {2} to {3}.", name(e.Seat), g.view.ForceName(e.Units), place(e.From), place(e.To)))
		story.From, story.Force = e.From, e.Units
		return story
	case play.MarchBroken:
		return guidekit.About(e.Seat, e.From, engine.CueNone, engine.Personal, "warning", words.T("The march to {0} is cut off, and halts in {1}.", place(e.To), place(e.From)))
	case play.NukesLaunched:
		return g.tellStrike(e)
	case play.RoundFought:
		story := across(e.Front, engine.CueRound, engine.Routine, "dice", words.T("Round {0} of the battle for {1}.", words.Int(e.Round), place(e.To)))
		story.Round = g.round(e)
		return story
	case play.BattleEnded:
		return g.tellBattle(e)
	case play.Poisoned:
		return guidekit.About(e.Seat, e.Country, engine.CueNone, engine.Personal, "radioactive", words.T("Radiation kills {0} in {1}.", g.view.ForceName(e.Units), place(e.Country)))
	case play.Restored:
		text := words.T("{0} is no longer radioactive.", place(e.Country))
		if e.Owner == play.Barbarians {
			text = words.T("{0} recovers, and barbarians move in.", place(e.Country))
		}
		return guidekit.About(e.Was, e.Country, engine.CueNone, engine.Headline, "spring", text)
	case play.WeatherChanged:
		if e.NewSeason {
			return guidekit.About(engine.Neutral, board.None, engine.CueWeather, engine.Headline, seasonIcons[e.Season], words.T("{0} begins in the north.", guidekit.SeasonNames[e.Season]))
		}
		return guidekit.About(engine.Neutral, board.None, engine.CueWeather, engine.Routine, "rain", words.T("The weather turns."))
	case play.WentOut:
		if e.Resigned {
			return guidekit.About(e.Seat, board.None, engine.CueOut, engine.Headline, "flag", words.T("{0} resigns.", name(e.Seat)))
		}
		return guidekit.About(e.Seat, board.None, engine.CueOut, engine.Headline, "skull", words.T("{0} has no country left, and is out.", name(e.Seat)))
	case play.GameEnded:
		return guidekit.About(engine.Neutral, board.None, engine.CueEnd, engine.Headline, "trophy", e.Reason)
	default:
		return guidekit.About(engine.Neutral, board.None, engine.CueNone, engine.Routine, "info", words.Raw(event.EventKind()))
	}
}

func (g *guide) turnText(e play.TurnBegan) words.Text {
	parts := []words.Text{words.T("Income for {0}: {1}.", g.SeatName(e.Seat), whole(e.Income))}
	if e.Seat == g.view.Viewer {
		parts[0] = words.T("Your income: {0}.", whole(e.Income))
	}
	if e.Research > 0 {
		parts = append(parts, words.T("Advances: {0}.", whole(e.Research)))
	}
	if e.Hours != data.Day {
		parts = append(parts, words.T("That is {1}% of the usual, for {0} h.", words.Int(e.Hours), words.Int((e.Hours*100+data.Day/2)/data.Day)))
	}
	return words.Join(" ", parts...)
}

func (g *guide) techText(e play.TechReached) words.Text {
	switch {
	case e.CaughtUp:
		return words.T("{0} is raised to tech {1}, to keep up with the leader.", g.SeatName(e.Seat), words.Int(e.Tech))
	case e.Seat == g.view.Viewer:
		return words.T("You reach tech {0}, and can buy: {1}.", words.Int(e.Tech), g.unlocks(e.Tech))
	default:
		return words.T("{0} reaches tech {1}.", g.SeatName(e.Seat), words.Int(e.Tech))
	}
}

func (g *guide) tellStrike(e play.NukesLaunched) engine.Story {
	who, where := g.SeatName(e.Attacker), g.view.Name(e.To)
	parts := []words.Text{words.N(e.Strike.Launched(), "{0} nuke from {1} flies at {2}.", "{0} nukes from {1} fly at {2}.", who, where)}
	if e.Retaliation {
		parts[0] = words.N(e.Strike.Launched(), "In answer, {0} nuke from {1} flies at {2}.", "In answer, {0} nukes from {1} fly at {2}.", who, where)
	}
	if e.Strike.Intercepted > 0 {
		parts = append(parts, words.T("SDI stops {0}.", words.Int(e.Strike.Intercepted)))
	}
	if e.Strike.Duds > 0 {
		parts = append(parts, words.N(e.Strike.Duds, "{0} is a dud.", "{0} are duds."))
	}
	if e.Strike.Detonated > 0 {
		parts = append(parts, words.N(e.Killed, "The country is a ruin that nobody owns; {0} unit dies.", "The country is a ruin that nobody owns; {0} units die."))
	}
	story := across(e.Front, engine.CueStrike, engine.Headline, "nuke", words.Join(" ", parts...))
	story.Strike, story.Reply = &e.Strike, e.Retaliation
	return story
}

func (g *guide) tellBattle(e play.BattleEnded) engine.Story {
	attacker, defender, where := g.SeatName(e.Attacker), g.SeatName(e.Defender), g.view.Name(e.To)
	cue, icon := engine.CueHeld, "shield"
	var text words.Text
	switch {
	case e.Captured && e.Attacker == play.Barbarians:
		text = words.T("Barbarians overrun {0}.", where)
	case e.Captured && e.Defender == play.Barbarians:
		text = words.T("{0} takes {1}.", attacker, where)
	case e.Captured:
		text = words.T("{0} takes {1} from {2}.", attacker, where, defender)
	case e.Defenders == 0 && len(e.Survivors) == 0:
		text = words.T("Both armies die in {0}.", where)
	case e.Defenders == 0 && g.rules.CountKind(e.Survivors, data.Land) > 0:
		text = words.T("The attack on {0} is broken off.", where)
	case e.Defenders == 0:
		text = words.T("{0} is left empty, but {1} has no land unit to take it.", where, attacker)
	default:
		text = words.T("{0} holds against {1}.", where, attacker)
	}
	if e.Captured {
		cue, icon = engine.CueCapture, "flag"
	}
	story := across(e.Front, cue, engine.Personal, icon, text)
	if e.Rounds > 0 {
		story.Brief = text
		story.Text = words.Join(" ", text, words.T("Lost: {0} attacking, {1} defending.", words.Int(e.Losses[0]), words.Int(e.Losses[1])))
	}
	story.Force = e.Survivors
	return story
}
