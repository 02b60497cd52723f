package guide

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/lore"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

// throws gathers the shots of each kind of unit that fire at the same value.
func (g *guide) throws(shots []play.Shot) (throws []engine.Throw) {
	var firsts []play.Shot
	// They keep one order from round to round.
	for _, shot := range slices.SortedStableFunc(slices.Values(shots), func(a, b play.Shot) int { return cmp.Or(int(a.By.Kind-b.By.Kind), a.Need-b.Need) }) {
		at := slices.IndexFunc(firsts, func(first play.Shot) bool {
			return first.By.Kind == shot.By.Kind && first.Need == shot.Need && first.Rule == shot.Rule
		})
		if at < 0 {
			throw := engine.Throw{Icon: g.rules.Types[shot.By.Kind].Icon, Label: g.rules.KindName(shot.By.Kind), Sides: 6, Need: shot.Need}
			if shot.Rule != 0 {
				entry, _ := lore.Explain(g.rules, shot.Rule)
				throw.Help, throw.Underlined = entry.Text, true
			}
			at, firsts, throws = len(firsts), append(firsts, shot), append(throws, throw)
		}
		throws[at].Faces = append(throws[at].Faces, shot.Die)
	}
	return throws
}

func (g *guide) terrain(e play.RoundFought) string {
	switch {
	case e.Kind == play.SeaBattle:
		return "sea"
	case e.Kind == play.AirBattle:
		return "sky"
	case slices.ContainsFunc(e.Sides[play.Attacker], func(p play.Piece) bool { return p.Marks&play.Landed != 0 }):
		return "coast"
	case g.rules.Has(e.Space):
		return g.rules.Terrain(e.Space)
	default:
		return "plains"
	}
}

func (g *guide) round(e play.RoundFought) *engine.Round {
	round := &engine.Round{Number: max(1, e.Round), Terrain: g.terrain(e), Sides: [2]engine.Side{
		{Seat: e.Attacker, Heading: words.T("Attack")}, {Seat: e.Defender, Heading: words.T("Defence")},
	}}
	if e.Kind == play.ArabIsraeli {
		round.Sides[play.Attacker].Heading, round.Sides[play.Defender].Heading = words.T("The Arab armies"), words.T("Israel")
		// Both armies are nobody's, and would look alike.
		e.Sides[play.Attacker], e.Lost[play.Attacker] = wearing(data.Warsaw, e.Sides[play.Attacker]), wearing(data.Warsaw, e.Lost[play.Attacker])
	}
	var rules []play.Rule
	if e.Kind != play.LandBattle && e.Kind != play.SeaBattle {
		round.Battle = g.frontName(e.Front)
	}
	if e.Kind == play.AirBattle {
		rules = append(rules, play.RuleIntercept)
		if slices.ContainsFunc(e.Sides[play.Attacker], func(p play.Piece) bool { return p.Kind == data.Bomber }) {
			rules = append(rules, play.RuleEscorts)
		}
	}
	for i := range round.Sides {
		side, standing, hits := &round.Sides[i], e.Sides[i], 0
		for _, shot := range e.Shots[i] {
			// Battleships that shell the shore are seen offshore.
			if !slices.ContainsFunc(standing, func(p play.Piece) bool { return p.ID == shot.By.ID }) && shot.By.Kind.Ship() {
				standing = append(slices.Clip(standing), shot.By)
			}
			if hits += shot.Kills; shot.Rule != 0 && !slices.Contains(rules, shot.Rule) {
				rules = append(rules, shot.Rule)
			}
		}
		damaged := forceOf(those(standing, func(p play.Piece) bool { return p.Marks&play.Damaged != 0 }))
		for _, stack := range forceOf(standing) {
			row := engine.Row{Stack: stack, Lost: min(stack.Count, forceOf(e.Lost[i]).Count(stack.Unit))}
			row.Hurt = min(stack.Count-row.Lost, forceOf(e.Damaged[i]).Count(stack.Unit))
			row.Note = when(damaged.Count(stack.Unit) > 0, words.T("{0} damaged", words.Int(damaged.Count(stack.Unit))))
			side.Rows = append(side.Rows, row)
		}
		aboard := those(e.Lost[i], func(lost play.Piece) bool {
			return !slices.ContainsFunc(standing, func(p play.Piece) bool { return p.ID == lost.ID })
		})
		if len(aboard) > 0 {
			side.Forfeit = g.listed(aboard)
			round.Notes = append(round.Notes, words.T("{0} loses those aboard too: {1}.", sideName(e.Clash, play.Side(i)), side.Forfeit))
		}
		if side.Waiting = e.Partial && len(e.Shots[i]) == 0; !e.Sequel && !side.Waiting {
			side.Throws, side.Total = g.throws(e.Shots[i]), engine.Fact{Label: words.T("Hits"), Value: words.Int(hits)}
		}
	}
	switch {
	case e.Sequel:
		round.Title = words.T("Losses")
	case e.Partial:
		round.Title = words.T("The attackers fire")
	case round.Number == 1:
		for _, rule := range rules {
			entry, _ := lore.Explain(g.rules, rule)
			round.Notes = append(round.Notes, words.T("{0}: {1}", entry.Title, entry.Text))
		}
	}
	// The screen leaves the first round's number out beside a title, for battles that have no other.
	if round.Number == 1 && !round.Title.IsZero() {
		round.Title = words.Join(" · ", words.T("Round {0}", words.Int(1)), round.Title)
	}
	return round
}

func wearing(seat engine.Seat, pieces []play.Piece) []play.Piece {
	pieces = slices.Clone(pieces)
	for i := range pieces {
		pieces[i].Owner = seat
	}
	return pieces
}

func clashStory(c play.Clash, cue engine.Cue, weight engine.Weight, text words.Text) engine.Story {
	story := guidekit.About(c.Attacker, c.Space, cue, weight, frontIcons[c.Kind], text)
	if story.Subject, story.From = c.Defender, c.From; c.Kind == play.ArabIsraeli {
		story.Actor = data.Warsaw // whose doing it is
	}
	return story
}

func owners(lists ...[]play.Piece) (all engine.Audience) {
	for _, p := range slices.Concat(lists...) {
		if data.IsPower(p.Owner) {
			all |= engine.Only(p.Owner)
		}
	}
	return all
}

// losses tells what a round has cost one side.
func (g *guide) losses(c play.Clash, side play.Side, lost, damaged []play.Piece) (text words.Text) {
	if c.Kind == play.ArabIsraeli {
		return g.toll(sideName(c, side), lost, damaged)
	}
	for seat := engine.Neutral; seat < data.Powers; seat++ { // allies lose their own units
		own := func(p play.Piece) bool { return p.Owner == seat }
		text = joined(" ", text, g.toll(data.PowerName(seat), those(lost, own), those(damaged, own)))
	}
	return text
}

func (g *guide) toll(name words.Text, lost, damaged []play.Piece) words.Text {
	return joined(" ",
		when(len(lost) > 0, words.T("{0} loses {1}.", name, g.listed(lost))),
		when(len(damaged) > 0, words.T("{0} has {1} damaged.", name, g.listed(damaged))))
}

func sideName(c play.Clash, side play.Side) words.Text {
	if c.Kind == play.ArabIsraeli {
		return [...]words.Text{words.T("The Arab side"), words.T("Israel")}[side]
	}
	return data.PowerName([...]engine.Seat{c.Attacker, c.Defender}[side])
}

func (g *guide) tellRound(e play.RoundFought) engine.Story {
	text := joined(" ",
		g.losses(e.Clash, play.Attacker, e.Lost[play.Attacker], e.Damaged[play.Attacker]),
		g.losses(e.Clash, play.Defender, e.Lost[play.Defender], e.Damaged[play.Defender]))
	if e.Open {
		text = words.T("The dice are rolled.")
	} else if text.IsZero() {
		text = words.T("No losses.")
	}
	story := clashStory(e.Clash, engine.CueRound, engine.Routine, words.T("{0}, round {1}: {2}", g.place(e.Space), words.Int(e.Round), text))
	story.Round, story.Detail, story.Involved = g.round(e), e.Open, owners(e.Sides[play.Attacker], e.Sides[play.Defender], e.Lost[play.Attacker], e.Lost[play.Defender])
	return story
}

func (g *guide) tellEnd(e play.BattleEnded) engine.Story {
	attacker, defender, place := data.PowerName(e.Attacker), data.PowerName(e.Defender), g.place(e.Space)
	cue, text := engine.CueHeld, words.T("{0} fails against {1}.", attacker, place)
	switch won := e.Result == play.Won; {
	case e.Kind == play.ArabIsraeli && e.Capture:
		cue, text = engine.CueCapture, words.T("The Arab armies defeat Israel.")
	case e.Kind == play.ArabIsraeli:
		text = words.T("Israel beats off the Arab armies.")
	case e.Capture:
		cue, text = engine.CueCapture, words.T("{0} takes {1}.", attacker, place)
	case won && e.Kind == play.SeaBattle:
		cue, text = engine.CueCapture, words.T("{0} wins the sea battle in {1}.", attacker, place)
	case won && e.Kind == play.AirBattle:
		cue, text = engine.CueCapture, words.T("{0} fights through the interceptors over {1}.", attacker, place)
	case won:
		text = words.T("{0} destroys the defenders of {1}, but has no land unit left to take it.", attacker, place)
	case e.Result == play.Retreated && e.Kind == play.AirBattle:
		text = words.T("Interceptors turn the flight of {0} back over {1}.", attacker, place)
	case e.Result == play.Retreated:
		text = words.T("{0} attacks {1}, and then falls back.", attacker, place)
	case e.Result == play.Destroyed:
		text = words.T("Both sides are destroyed in {0}.", place)
	case e.Result == play.Stalemate:
		text = words.T("Neither side can hit the other in {0}, and the battle ends.", place)
	case e.Defender != engine.Neutral:
		text = words.T("{0} beats off {1} in {2}.", defender, attacker, place)
	}
	story := clashStory(e.Clash, cue, engine.Personal, text)
	if story.Force = forceOf(e.Sides[play.Attacker]); e.Kind == play.ArabIsraeli || e.Capture && g.rules.Has(e.Space) && g.rules.Tagged(e.Space, data.Capital) {
		story.Weight = engine.Headline
	}
	return story
}

func (g *guide) tellVolley(e play.Volley) engine.Story {
	hits, place := 0, g.place(e.Space)
	for _, throw := range g.throws(e.Shots) {
		hits += throw.Score()
	}
	var story engine.Story
	switch e.Salvo {
	case play.Flak:
		story = clashStory(e.Clash, engine.CueRule, engine.Routine, words.N(hits, "AA fire over {1} downs {0} aircraft.", "AA fire over {1} downs {0} aircraft.", place))
		if story.Icon = g.rules.Types[data.AA].Icon; hits == 0 {
			story.Text = words.T("The AA gun in {0} misses.", place)
		}
	case play.RunDeep:
		text := words.N(hits, "{0} sub runs deep in {1}.", "{0} subs run deep in {1}.", place)
		if hits == 0 {
			text = words.T("No sub runs deep in {0}.", place)
		}
		story = g.ruling(e.Attacker, e.Space, play.RuleRunDeep, engine.Routine, text)
		story.Subject, story.Throws = e.Defender, g.throws(e.Shots)
		for i := range story.Throws { // a low die is no hit here
			story.Throws[i].Verdict.Text = words.T("{0} deep", words.Int(story.Throws[i].Score()))
		}
		return story
	case play.Hunt:
		story = g.ruling(e.Attacker, e.Space, play.RuleChase, engine.Personal, words.N(hits, "Helicopters chase the subs, and score {0} hit.", "Helicopters chase the subs, and score {0} hits."))
		story.Subject = e.Defender
	default: // the round tells of these, with their dice
		side := [...]engine.Seat{e.Attacker, e.Defender}[e.Side]
		return detail(clashStory(e.Clash, engine.CueNone, engine.Routine, words.N(hits, "{1} scores {0} hit in {2}.", "{1} scores {0} hits in {2}.", data.PowerName(side), place)))
	}
	story.Throws = g.throws(e.Shots)
	return story
}

func (g *guide) tellLost(e play.Lost) (story engine.Story) {
	all := slices.Concat(e.Units, e.Damaged)
	if len(all) == 0 {
		return guidekit.About(engine.Neutral, e.Space, engine.CueNone, engine.Routine, "skull", words.T("Nothing is lost in {0}.", g.place(e.Space)))
	}
	owner := all[0].Owner
	text := joined(" ",
		when(len(e.Units) > 0, words.T("{0} loses {1} in {2}.", data.PowerName(owner), g.listed(e.Units), g.place(e.Space))),
		when(len(e.Damaged) > 0, words.T("Damaged: {0}.", g.listed(e.Damaged))))
	switch e.Rule {
	case play.RuleBattle:
		return detail(routine(owner, e.Space, "skull", text))
	case play.RuleFlak, play.RuleChinaFalls, play.RuleWarsawFalls, play.RuleUSAFalls, 0:
		return guidekit.About(owner, e.Space, engine.CueNone, engine.Routine, "skull", text)
	case play.RuleCruise, play.RuleChase, play.RuleDefection, play.RuleDetonation, play.RuleHalfStrike, play.RuleBritainFalls:
		story = guidekit.About(owner, e.Space, engine.CueNone, engine.Personal, "skull", text)
		story.Detail = e.Rule == play.RuleCruise && len(all) == 1 // the missile's own story names its target
	default:
		story = g.ruling(owner, e.Space, e.Rule, engine.Personal, text)
	}
	story.Setback, story.Involved = true, owners(all)
	return story
}

func (g *guide) tellWithdrawal(e play.Withdrew) engine.Story {
	seat := [...]engine.Seat{e.Attacker, e.Defender}[e.Side]
	text := words.T("{0} pulls {1} out of {2}.", data.PowerName(seat), g.listed(e.Units), g.place(e.Space))
	if g.rules.Has(e.To) {
		text = words.T("{0} pulls {1} back to {2}.", data.PowerName(seat), g.listed(e.Units), g.place(e.To))
	}
	if e.Rule == play.RuleBattle || e.Rule == play.RuleStalemate || e.Rule == play.RuleIntercept {
		return clashStory(e.Clash, engine.CueNone, engine.Routine, text)
	}
	story := g.ruling(e.Attacker, e.Space, e.Rule, engine.Routine, text)
	story.Subject = e.Defender
	return story
}
