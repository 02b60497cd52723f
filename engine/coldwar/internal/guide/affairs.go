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

// tellAffairs tells of politics, spies and missiles.
func (g *guide) tellAffairs(event engine.Event) (story engine.Story) {
	switch e := event.(type) {
	case play.WarBegan:
		text := words.T("{0} and {1} are at war.", data.PowerName(e.Seat), data.PowerName(e.On))
		story = explained(guidekit.About(e.Seat, board.None, engine.CueRule, engine.Headline, "war", text), when(e.Rule != play.RuleWar, g.explain(e.Rule)))
		story.Subject = e.On
	case play.Courted:
		text := words.T("{0} pays {1} to court {2}, in vain.", data.PowerName(e.Seat), words.Int(e.Price), g.place(e.Space))
		if e.Die <= e.Need {
			text = words.T("{0} pays {1} to court {2}, and succeeds.", data.PowerName(e.Seat), words.Int(e.Price), g.place(e.Space))
		}
		story = guidekit.About(e.Seat, e.Space, engine.CueRule, engine.Personal, "influence", text)
		story.Throws = rolled("influence", words.T("Influence"), e.Need, e.Die)
	case play.Joined:
		text := words.T("{0} joins {1}.", g.place(e.Space), data.PowerName(e.Seat))
		if e.Seat == engine.Neutral {
			text = words.T("{0} turns neutral.", g.place(e.Space))
		} else if g.rules.Has(e.Space) && g.rules.Sea(e.Space) {
			text = words.T("The ships in {0} join {1}.", g.place(e.Space), data.PowerName(e.Seat))
		}
		if story = g.ruling(e.Seat, e.Space, e.Rule, engine.Headline, text); e.Rule == play.RuleInfluence || e.Rule == play.RuleIsraelHeld {
			story = plain(story)
		}
	case play.Researched:
		story = g.tellResearch(e)
	case play.Spied:
		story = g.tellSpy(e)
	case play.Launched:
		story = g.tellLaunch(e)
	case play.Cruised:
		power, place := data.PowerName(e.Shooter.Owner), g.place(e.Space)
		text := words.T("A cruise missile of {0} misses in {1}.", power, place)
		if e.Need == 0 {
			text = words.T("A cruise missile of {0} hits the factory in {1}, at a cost of {2}.", power, place, words.Int(e.Amount))
		} else if slices.ContainsFunc(e.Dice, func(die int) bool { return die <= e.Need }) {
			text = words.T("A cruise missile of {0} destroys 1 × {1} in {2}.", power, g.rules.KindName(e.Target.Kind), place)
		}
		story = guidekit.About(e.Shooter.Owner, e.Space, engine.CueRule, engine.Personal, "missile", text)
		story.Subject, story.Throws = e.Target.Owner, rolled("missile", words.T("Cruise missile"), e.Need, e.Dice...)
	case play.Raided:
		text := words.T("{0} raids the factory in {1}, and {2} pays {3}.", data.PowerName(e.Seat), g.place(e.Space), data.PowerName(e.Victim), words.Int(e.Amount))
		story = guidekit.About(e.Seat, e.Space, engine.CueRule, engine.Personal, "raid", text)
		story.Subject, story.Throws = e.Victim, rolled("bomber", words.T("Raid"), 0, e.Dice...)
	case play.Paid:
		text := words.T("{0} pays {1} to {2}.", data.PowerName(e.Seat), words.Int(e.Amount), data.PowerName(e.To))
		if e.To == engine.Neutral {
			text = words.T("{0} pays {1} to the bank.", data.PowerName(e.Seat), words.Int(e.Amount))
		}
		story = g.ruling(e.Seat, board.None, e.Rule, engine.Headline, text)
		story.Subject, story.Icon = e.To, "money"
	case play.Ruled:
		story = g.tellRule(e)
	case play.Surrendered:
		text := words.T("{0} surrenders.", data.PowerName(e.Seat))
		story = explained(guidekit.About(e.Seat, board.None, engine.CueOut, engine.Headline, "flag", text), g.explain(e.Rule))
	case play.GameEnded:
		story = guidekit.About(engine.Neutral, board.None, engine.CueEnd, engine.Headline, "trophy", e.Outcome.Reason)
	default:
		story = routine(engine.Neutral, board.None, "", words.Raw(event.EventKind()))
	}
	return story
}

func (g *guide) tellResearch(e play.Researched) engine.Story {
	story := guidekit.About(e.Seat, board.None, engine.CueNone, engine.Personal, "technology", words.T("{0} spends {1} on research, and finds nothing.", data.PowerName(e.Seat), words.Int(e.Price)))
	if len(e.Techs) > 0 {
		story.Text = words.T("{0} discovers {1}.", data.PowerName(e.Seat), listOf(e.Techs, func(tech play.Tech) words.Text { return lore.Tech(g.rules, tech).Label }))
		story.Cue, story.Weight = engine.CueResearch, engine.Headline
		var uses words.Text
		for _, tech := range e.Techs {
			uses = joined(" ", uses, lore.Tech(g.rules, tech).Help)
		}
		story = explained(story, uses)
	}
	for _, die := range e.Dice { // one by one, since their sum means nothing
		if len(story.Throws) < mostResearchDice || die >= g.rules.Research.From {
			story.Throws = append(story.Throws, rolled("technology", needing(g.rules.Research.From), 0, die)...)
		}
	}
	return story
}

const mostResearchDice = 4

func needing(from int) words.Text {
	if from == 6 {
		return words.T("Needs a 6")
	}
	return words.T("Needs {0} or more", words.Int(from))
}

func (g *guide) tellSpy(e play.Spied) engine.Story {
	victim, place, label := data.PowerName(e.Victim), g.place(e.Space), words.T("Damage")
	var text words.Text
	switch tech, unit := lore.Tech(g.rules, e.Tech).Label, g.rules.KindName(e.Unit.Kind); {
	case e.Rule == play.RuleTheft:
		if label, text = needing(g.rules.Spies.TheftFrom), words.T("A spy fails to steal {0} from {1}.", tech, victim); e.Success {
			text = words.T("A spy steals {0} from {1}.", tech, victim)
		}
	case e.Rule == play.RuleDefection:
		if label, text = needing(g.rules.Spies.DefectionFrom), words.T("WARSAW pays {0}, but 1 × {1} in {2} stays loyal.", words.Int(e.Amount), unit, place); e.Success {
			text = words.T("WARSAW pays {0}, and 1 × {1} in {2} defects.", words.Int(e.Amount), unit, place)
		}
	case e.Success:
		text = words.T("A spy sabotages the factory in {0}, and {1} pays {2}.", place, victim, words.Int(e.Amount))
	default:
		text = words.T("The sabotage in {0} fails.", place)
	}
	story := guidekit.About(data.Warsaw, e.Space, engine.CueRule, engine.Personal, "spy", joined(" ", text, when(e.Caught, words.T("The spy is caught."))))
	story = explained(story, when(e.Rule == play.RuleTheft && e.Success, lore.Tech(g.rules, e.Tech).Help))
	catch := g.rules.Spies.CaughtFailingNeed
	if e.Rule == play.RuleSabotage {
		catch = g.rules.Spies.SaboteurNeed
	} else if e.Success {
		catch = g.rules.Spies.CaughtNeed
	}
	story.Subject, story.Throws = e.Victim, slices.Concat(rolled("spy", label, 0, e.Die), rolled("eye", words.T("Counter-espionage"), catch, e.Counter))
	if e.Rule == play.RuleSabotage { // the victim rolls first
		slices.Reverse(story.Throws)
	}
	return story
}

func (g *guide) tellLaunch(e play.Launched) engine.Story {
	power, place, need := data.PowerName(e.Seat), g.place(e.Space), g.rules.Missiles.Need
	strike, text := engine.Strike{Detonated: 1}, words.T("A nuclear missile of {0} destroys {1}.", power, place)
	switch e.Blast {
	case play.Dud:
		strike, text = engine.Strike{Duds: 1}, words.T("{0} fires a nuclear missile at {1}. It is a dud.", power, place)
	case play.HalfBlast:
		strike, text = engine.Strike{Duds: 1}, words.T("A nuclear missile of {0} fizzles, and kills half of the units in {1}.", power, place)
	default:
	}
	if e.Seat == data.China {
		need = g.rules.Missiles.ChinaNeed
	}
	story := explained(guidekit.About(e.Seat, e.Space, engine.CueStrike, engine.Headline, "missile", text), g.explain(e.Rule))
	story.Subject, story.From, story.Brief, story.Strike = e.Victim, e.From, text, &strike
	story.Throws = rolled("missile", words.T("Detonation"), need, e.Die)
	return story
}

func (g *guide) tellRule(e play.Ruled) engine.Story {
	power, place, amount := data.PowerName(e.Seat), g.place(e.Space), words.Int(e.Amount)
	entry, _ := lore.Explain(g.rules, e.Rule)
	weight, from, text := engine.Headline, 0, words.T("{0}.", entry.Title)
	either := func(success, failure words.Text) words.Text {
		return joined("", when(e.Success, success), when(!e.Success, failure))
	}
	switch e.Rule {
	case play.RuleSecondAttack:
		weight, from, text = engine.Personal, g.rules.Opening.SecondAttackFrom, either(words.T("WARSAW breaks through!"), words.T("WARSAW does not break through."))
	case play.RuleLaunchRoll:
		from, text = g.rules.Missiles.LaunchFrom, either(words.T("The President orders a launch."), words.T("The President refuses to launch."))
	case play.RuleNeutralReply:
		from, text = g.rules.Missiles.ReplyFrom, either(words.T("The USA may reply."), words.T("The USA does not reply."))
	case play.RuleAfghanistan:
		text = words.T("{0} has beaten WARSAW off for good.", place)
	case play.RuleAmphibious:
		weight, text = engine.Personal, words.T("The landing in {0} is called off.", place)
	case play.RuleSealFound:
		text = words.T("{0} finds the SEAL in {1}.", power, place)
	case play.RuleSatellites:
		weight, text = engine.Personal, words.T("US satellites watch {0}.", place)
	case play.RuleStealth:
		weight, text = engine.Personal, words.T("Stealth aircraft of {0} slip past {1}.", power, place)
	case play.RuleRecovery:
		weight, text = engine.Personal, words.T("{0} is open, and worth {1}.", place, amount)
	case play.RuleNATOWaits:
		text = words.T("NATO may attack from round {0}.", amount)
	case play.RulePact:
		text = words.T("China's extra income ends.")
	case play.RuleBound:
		weight, text = engine.Personal, words.T("The units of {0} wait until round {1}.", place, amount)
	case play.RuleChinaFalls, play.RuleWarsawFalls:
		text = words.T("{0} has this one turn to avoid surrender.", power)
	}
	story := g.ruling(e.Seat, e.Space, e.Rule, weight, text)
	story.Throws = rolled("dice", needing(from), 0, e.Die)
	return story
}
