package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/lore"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

// ruling tells what a special rule did, and then explains it.
func (g *guide) ruling(seat engine.Seat, place board.ID, rule play.Rule, weight engine.Weight, text words.Text) engine.Story {
	entry, icon := lore.Explain(g.rules, rule)
	return explained(guidekit.About(seat, place, engine.CueRule, weight, icon, text), entry.Text)
}

// explained puts a rule's text on a line of its own below a story's.
func explained(story engine.Story, lesson words.Text) engine.Story {
	if !lesson.IsZero() {
		story.Brief, story.Lesson, story.Text = story.Text, lesson, joined("\n", story.Text, lesson)
	}
	return story
}

// plain takes the explanation off a story again.
func plain(story engine.Story) engine.Story {
	story.Text, story.Lesson = story.Brief, words.Text{}
	return story
}

// detail marks what the story of a battle's round sums up.
func detail(story engine.Story) engine.Story {
	story.Detail = true
	return story
}

func routine(seat engine.Seat, place board.ID, icon string, text words.Text) engine.Story {
	return guidekit.About(seat, place, engine.CueNone, engine.Routine, icon, text)
}

// rolled is a throw that hits on need or lower, or that is only read if need is 0. A die of 0 was not rolled.
func rolled(icon string, label words.Text, need int, dice ...int) []engine.Throw {
	if dice = those(dice, func(die int) bool { return die > 0 }); len(dice) == 0 {
		return nil
	}
	return []engine.Throw{{Icon: icon, Label: label, Sides: 6, Faces: dice, Need: need}}
}

func (g *guide) Tell(event engine.Event) engine.Story {
	switch e := event.(type) {
	case play.TurnBegan:
		return guidekit.About(e.Seat, board.None, engine.CueTurn, engine.Routine, "clock", words.T("Round {0}: the turn of {1}.", words.Int(e.Round), data.PowerName(e.Seat)))
	case play.PhaseBegan:
		return routine(e.Seat, board.None, phases[e.Phase].Icon, words.T("{0}: {1}", data.PowerName(e.Seat), phases[e.Phase].Label))
	case play.Collected:
		text := words.T("{0} collects {1}.", data.PowerName(e.Seat), words.Int(e.Amount))
		return explained(guidekit.About(e.Seat, board.None, engine.CueTurnEnd, engine.Routine, "money", text), when(e.Bonus > 0, g.explain(e.Rule)))
	case play.Bought:
		return g.tellPurchase(e)
	case play.Refitted:
		return g.tellRefit(e)
	case play.Placed:
		return g.tellPlacement(e)
	case play.Moved:
		return g.tellMove(e)
	case play.Captured:
		return g.tellCapture(e)
	case play.Answered:
		text := words.T("{0}: {1} says no.", topics[e.Topic].Label, data.PowerName(e.Seat))
		if e.Yes {
			text = words.T("{0}: {1} says yes.", topics[e.Topic].Label, data.PowerName(e.Seat))
		}
		story := routine(e.Seat, e.Space, topics[e.Topic].Icon, text)
		if !e.Yes && (e.Topic == play.Lend || e.Topic == play.Boarding) {
			story.Cue, story.Weight, story.Subject = engine.CueRule, engine.Personal, data.NATO+data.USA-e.Seat
		}
		return story
	case play.StandingSet:
		return routine(e.Seat, board.None, "standing-orders", words.T("{0} changes its standing orders.", data.PowerName(e.Seat)))
	case play.BattleBegan:
		story := clashStory(e.Clash, engine.CueNone, engine.Routine, words.T("{0}: {1} against {2}.", g.frontName(e.Front), g.listed(e.Sides[play.Attacker]), g.listed(e.Sides[play.Defender])))
		story.Involved = owners(e.Sides[play.Attacker], e.Sides[play.Defender], e.Cargo)
		return story
	case play.RoundBegan:
		return detail(clashStory(e.Clash, engine.CueNone, engine.Routine, words.T("{0}, round {1}.", g.frontName(e.Front), words.Int(e.Round))))
	case play.RoundFought:
		return g.tellRound(e)
	case play.Volley:
		return g.tellVolley(e)
	case play.Lost:
		return g.tellLost(e)
	case play.Withdrew:
		return g.tellWithdrawal(e)
	case play.BattleEnded:
		return g.tellEnd(e)
	default:
		return g.tellAffairs(event)
	}
}

func (g *guide) tellPurchase(e play.Bought) engine.Story {
	var bought, returned data.Counts
	for _, lot := range e.Lots {
		bought[lot.Kind], returned[lot.Kind] = max(0, lot.Count), max(0, -lot.Count)
	}
	power := data.PowerName(e.Seat)
	if e.Refunded {
		return g.ruling(e.Seat, board.None, play.RulePlacement, engine.Personal, words.T("{0} is refunded for {1}.", power, g.rules.Counted(returned)))
	}
	return routine(e.Seat, board.None, "money", joined(" ",
		when(returned.Total() == 0 || bought.Total() > 0, words.T("{0} buys {1}.", power, g.rules.Counted(bought))),
		when(returned.Total() > 0, words.T("{0} gives back {1}.", power, g.rules.Counted(returned)))))
}

func (g *guide) tellRefit(e play.Refitted) engine.Story {
	power, place := data.PowerName(e.Unit.Owner), g.place(e.Space)
	icon, text := "repair", words.T("{0} repairs a battleship in {1}.", power, place)
	switch e.Rule {
	case play.RuleHeavyLift:
		icon, text = "chinook", words.T("{0} makes a helicopter heavy in {1}.", power, place)
	case play.RuleStealth:
		icon, text = "stealth", words.T("{0} gives stealth to {1} in {2}.", power, g.listed([]play.Piece{e.Unit}), place)
	}
	return guidekit.About(e.Unit.Owner, e.Space, engine.CueBuild, engine.Routine, icon, text)
}

func (g *guide) tellPlacement(e play.Placed) engine.Story {
	text := words.T("{0} places {1} in {2}.", data.PowerName(e.Seat), g.listed(e.Units), g.place(e.Space))
	if !slices.Contains([]play.Rule{play.RulePlacement, play.RuleOutposts, play.RuleOpening}, e.Rule) {
		if entry, _ := lore.Explain(g.rules, e.Rule); e.Rule == play.RuleGuardCalled {
			text = words.T("The East has reached the Americas, so the National Guard is called out: {0} in {1}.", g.listed(e.Units), g.place(e.Space))
		} else {
			text = words.T("{0}: {1}", entry.Title, text)
		}
		story := g.ruling(e.Seat, e.Space, e.Rule, engine.Headline, text)
		if e.Rule == play.RuleCuba { // their joining has explained it
			story = plain(story)
			story.Weight = engine.Routine
		}
		return story
	}
	story := guidekit.About(e.Seat, e.Space, engine.CueBuild, engine.Routine, "reinforce", text)
	story.Force = forceOf(e.Units)
	return story
}

func (g *guide) tellMove(e play.Moved) engine.Story {
	from, to := board.None, board.None
	if len(e.Path) > 0 {
		from, to = e.Path[0], e.Path[len(e.Path)-1]
	}
	power, units := data.PowerName(e.Seat), g.listed(e.Units)
	icon, text := "move", words.T("{0} moves {1} from {2} to {3}.", power, units, g.place(from), g.place(to))
	switch {
	case e.Way == play.Embark:
		icon, text = "cargo", words.T("{0} takes {1} aboard from {2}.", power, units, g.place(from))
	case e.Way == play.Unload:
		icon, text = "land-troops", words.T("{0} lands {1} in {2}.", power, units, g.place(to))
	case e.Attack || e.Way == play.Assail:
		icon, text = "attack", words.T("{0} sends {1} against {2}.", power, units, g.place(to))
	}
	story := guidekit.About(e.Seat, to, engine.CueMove, engine.Routine, icon, text)
	story.From, story.Force = from, forceOf(e.Units)
	return explained(story, g.explain(e.Rule))
}

func (g *guide) tellCapture(e play.Captured) engine.Story {
	power, place := data.PowerName(e.Seat), g.place(e.Space)
	text := words.T("{0} takes {1}.", power, place)
	if e.Owner != e.Seat {
		text = words.T("{0} liberates {1} for {2}.", power, place, data.PowerName(e.Owner))
	}
	if e.Fought && e.Owner == e.Seat && len(e.Booty) > 0 {
		text = words.T("{0} captures {1} in {2}.", power, g.listed(e.Booty), place)
	} else {
		text = joined(" ", text, when(len(e.Booty) > 0, words.T("Captured with it: {0}.", g.listed(e.Booty))))
	}
	story := guidekit.About(e.Seat, e.Space, engine.CueCapture, engine.Personal, "flag", text)
	if story.Subject, story.Brief = e.From, text; e.Fought { // the battle's end has told of it
		story.Cue, story.Weight = engine.CueNone, engine.Routine
		story.Detail = e.Owner == e.Seat && len(e.Booty) == 0 && e.Rule == play.RuleCapture
	}
	return explained(story, when(e.Rule != play.RuleCapture, g.explain(e.Rule)))
}
