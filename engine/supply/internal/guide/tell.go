package guide

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

// aside is a story without a place, for the history alone.
func aside(seat engine.Seat, icon string, text words.Text) engine.Story {
	return guidekit.About(seat, board.None, engine.CueNone, engine.Routine, icon, text)
}

func across(front play.Front, cue engine.Cue, weight engine.Weight, icon string, text words.Text) engine.Story {
	story := guidekit.About(front.Seats[combat.Attacker], front.Country, cue, weight, icon, text)
	story.Subject, story.From = front.Seats[combat.Defender], front.From
	return story
}

func (g *guide) Tell(event engine.Event) engine.Story {
	name, place, about := g.SeatName, g.rules.CountryName, guidekit.About
	switch e := event.(type) {
	case play.Mustered:
		return aside(e.Seat, "flag", words.T("{0} musters a force: {1}.", name(e.Seat), words.Name(g.rules.Forces[e.Force].Name)))
	case play.Raised:
		return g.tellRecruit(e)
	case play.TurnBegan:
		return about(engine.Neutral, board.None, engine.CueWeather, engine.Routine, "clock", words.T("Turn {0} begins.", words.Int(e.Turn)))
	case play.Received:
		return about(e.Seat, board.None, engine.CueNone, engine.Routine, "supply", words.T("Your income: {0}.", e.Income.Text()))
	case play.Fortified:
		return about(e.Seat, e.Country, engine.CueBuild, engine.Routine, "fortification", words.T("{0} fortifies {1} to level {2}.", name(e.Seat), place(e.Country), words.Int(e.Level)))
	case play.AirBought:
		return aside(e.Seat, "air-support", words.T("You have air support in this turn."))
	case play.Promoted:
		return about(e.Unit.Owner, e.Unit.Country, engine.CueBuild, engine.Routine, "promotion",
			words.T("{0} is promoted. {1}: {2} → {3}.", e.Unit.Label(g.rules), data.TraitNames[e.Trait], e.Was.Text(), e.Unit.Traits[e.Trait].Text()))
	case play.Founded:
		return about(e.Seat, board.None, engine.CueResearch, engine.Routine, "promotion", words.T("A new type joins your roster: {0}.", e.Design.Title(g.rules)))
	case play.Paid:
		return tellPay(e)
	case play.MovesBegan:
		return about(e.Seat, board.None, engine.CueTurn, engine.Routine, "attack", words.T("{0} moves and attacks.", name(e.Seat)))
	case play.MovesEnded:
		return about(e.Seat, board.None, engine.CueTurnEnd, engine.Routine, "clock", words.T("{0} ends the turn.", name(e.Seat)))
	case play.Moved:
		return g.tellMarch(e.From, e.To, e.Units, "move", words.T("From {0} to {1}: {2}.", place(e.From), place(e.To), g.listed(e.Units)))
	case play.Renamed:
		return aside(e.Unit.Owner, "rename", words.T("A unit in {0} is now called {1}.", place(e.Unit.Country), e.Unit.Label(g.rules)))
	case play.StandingSet:
		return aside(e.Seat, "standing-orders", words.T("You change your standing orders."))
	case play.WentOut:
		if e.Resigned {
			return about(e.Seat, board.None, engine.CueOut, engine.Headline, "flag", words.T("{0} resigns.", name(e.Seat)))
		}
		return about(e.Seat, board.None, engine.CueOut, engine.Headline, "skull", words.T("{0} has no country left, and is out.", name(e.Seat)))
	case play.GameEnded:
		return about(engine.Neutral, board.None, engine.CueEnd, engine.Headline, "trophy", e.Outcome.Reason)
	default:
		return g.tellWar(event)
	}
}

func (g *guide) tellWar(event engine.Event) engine.Story {
	place := g.rules.CountryName
	switch e := event.(type) {
	case play.Attacked:
		return g.tellAttack(e)
	case play.Fought:
		rolls := e.Report.Rolls
		story := across(e.Front, engine.CueRound, engine.Routine, "dice",
			words.T("The battle for {0}: {1} against {2}.", place(e.Country), words.Int(rolls[0].Total()), words.Int(rolls[1].Total())))
		story.Round = g.round(e)
		return story
	case play.Damaged:
		story := across(e.Front, engine.CueRound, engine.Routine, "damage", words.T("{0} shares out the damage in {1}.", g.SeatName(e.Seats[e.By]), place(e.Country)))
		story.Round = g.stage(e.Front, e.Weather, e.Units, e.Hits, nil)
		story.Round.Number, story.Round.Title = 1, words.T("Damage by {0}", g.SeatName(e.Seats[e.By]))
		return story
	case play.FellBack:
		story := g.tellMarch(e.From, e.To, e.Units, "retreat", words.T("Falling back to {0}: {1}.", place(e.To), g.listed(e.Units)))
		if e.Lost {
			story = guidekit.About(story.Actor, e.From, engine.CueNone, engine.Personal, "skull", words.T("Cut off in {0}, and lost: {1}.", place(e.From), g.byName(e.Units)))
			story.Setback = true
		}
		return story
	case play.BattleEnded:
		attacker, defender := g.SeatName(e.Seats[combat.Attacker]), e.Seats[combat.Defender]
		switch {
		case !e.Captured:
			return across(e.Front, engine.CueHeld, engine.Personal, "shield", words.T("{0} holds against {1}.", place(e.Country), attacker))
		case defender == play.Militia:
			return across(e.Front, engine.CueCapture, engine.Personal, "flag", words.T("{0} takes {1}.", attacker, place(e.Country)))
		default:
			return across(e.Front, engine.CueCapture, engine.Personal, "flag", words.T("{0} takes {1} from {2}.", attacker, place(e.Country), g.SeatName(defender)))
		}
	default:
		return aside(engine.Neutral, "info", words.Raw(event.EventKind()))
	}
}

// listed names a few units, and counts more.
func (g *guide) listed(units []play.Unit) words.Text {
	const most = 2
	if len(units) > most || len(units) == 0 {
		return words.N(len(units), "{0} unit", "{0} units")
	}
	return g.byName(units)
}

func (g *guide) byName(units []play.Unit) words.Text {
	names := make([]words.Text, len(units))
	for i := range units {
		names[i] = units[i].Label(g.rules)
	}
	return words.Join(", ", names...)
}

func (g *guide) tellMarch(from, to board.ID, units []play.Unit, icon string, text words.Text) engine.Story {
	story := guidekit.About(engine.Neutral, to, engine.CueMove, engine.Routine, icon, text)
	story.From = from
	for _, u := range units {
		story.Actor, story.Force = u.Owner, story.Force.With(u.ID, 1)
	}
	return story
}

func (g *guide) tellRecruit(e play.Raised) engine.Story {
	u := &e.Unit
	text := words.T("{0} is raised in {1}.", u.Label(g.rules), g.rules.CountryName(u.Country))
	story := guidekit.About(u.Owner, u.Country, engine.CueBuild, engine.Routine, Icon(g.rules, u.Type), text)
	story.Force = engine.Force{{Unit: u.ID, Count: 1}}
	figures := g.rules.Recruiting
	for _, request := range e.Requests {
		trait, now := data.TraitNames[request.Trait], u.Traits[request.Trait]
		label, help := words.T("{0}: {1} → {2}", trait, request.Was.Text(), now.Text()), words.T("A weak point.")
		verdict := engine.Cell{Text: words.T("worse"), Tone: engine.Bad}
		if request.Face <= figures.BonusFaces {
			help, verdict = words.T("A bonus."), engine.Cell{Text: words.T("better"), Tone: engine.Good}
		} else if now == request.Was {
			label, help, verdict = words.T("{0} stays {1}", trait, now.Text()), words.T("No change."), engine.Cell{Text: words.T("same")}
		}
		story.Throws = append(story.Throws, engine.Throw{
			Icon: traitIcons[request.Trait], Label: label, Help: help, Sides: 6, Faces: []int{request.Face}, Need: max(1, figures.BonusFaces), Verdict: verdict,
		})
	}
	return story
}

func tellPay(e play.Paid) engine.Story {
	parts := []words.Text{words.T("You pay your units {0} supply.", e.Cost.Text())}
	if len(e.Unpaid) > 0 {
		parts = append(parts, words.N(len(e.Unpaid), "{0} goes unsupplied.", "{0} go unsupplied."))
	}
	if e.Stored > 0 {
		parts = append(parts, words.T("Stored: {0}.", e.Stored.Text()))
	}
	if e.Wasted > 0 {
		parts = append(parts, words.T("Not stored, and lost: {0}.", e.Wasted.Text()))
	}
	return aside(e.Seat, "supply", words.Join(" ", parts...))
}

func (g *guide) tellAttack(e play.Attacked) engine.Story {
	attacker, place := g.SeatName(e.Seats[combat.Attacker]), g.rules.CountryName(e.Country)
	story := across(e.Front, engine.CueNone, engine.Routine, "attack", words.T("{0} attacks {1}.", attacker, place))
	if e.Surprise == play.NotTried {
		return story
	}
	story.Cue, story.Icon, story.Text = engine.CueRule, "surprise", words.T("{0} attacks {1} by surprise.", attacker, place)
	if e.Surprise == play.Failed {
		story.Text = words.T("{0} tries to surprise {1}, and is seen.", attacker, place)
	}
	story.Throws = []engine.Throw{{Icon: "surprise", Label: words.T("Surprise attack"), Sides: combat.SurpriseDie, Faces: []int{e.Face}, Need: e.Need}}
	return story
}
