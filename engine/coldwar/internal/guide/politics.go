package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/lore"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/words"
)

func (g *guide) politics(draft engine.Draft) engine.Sheet {
	const influence, wars, victory = 0, 1, 2
	var open []play.Courtship
	if g.me != nil {
		open = g.view.Courtships(g.seat)
	}
	page, row := tabs(draft, when(len(open) > 0, words.T("Influence")), words.T("Wars"), words.T("Victory"), words.T("Technology"))
	sheet := engine.Sheet{Title: words.T("Politics"), Sections: []engine.Section{row}}
	switch page {
	case influence:
		g.influence(&sheet, open, draft.Site())
	case wars:
		sheet.Sections = append(sheet.Sections, g.wars())
	case victory:
		sheet.Sections = append(sheet.Sections, g.victories()...)
	default:
		sheet.Sections = append(sheet.Sections, g.technologies())
	}
	if g.in(play.Politics) {
		sheet.Buttons = []engine.Control{button("done", g.goOn())}
	}
	return sheet
}

func (g *guide) influence(sheet *engine.Sheet, open []play.Courtship, site board.ID) {
	section := engine.Section{Columns: []engine.Fact{
		{Icon: "money", Label: words.T("Price"), Help: words.T("You pay it, win or lose.")},
		{Icon: "dice", Label: words.T("Chance")},
	}}
	// The country that was clicked comes first, and then the richest.
	slices.SortStableFunc(open, func(a, b play.Courtship) int { return g.view.Spaces[b.Space].Value - g.view.Spaces[a.Space].Value })
	for _, c := range open {
		line, at := g.courtshipLine(c), len(section.Lines)
		if c.Space == site {
			line.Tone, at = engine.Good, 0
		}
		section.Lines, sheet.Sites = slices.Insert(section.Lines, at, line), append(sheet.Sites, engine.Target{ID: c.Space})
	}
	if sheet.Sections = append(sheet.Sections, section); g.in(play.Politics) {
		left := g.rules.Influence.Attempts - len(g.view.Turn.Courted)
		sheet.Note = words.N(left, "{0} attempt left. A country that you win joins you with its army.", "{0} attempts left. A country that you win joins you with its army.")
	}
}

func (g *guide) courtshipLine(c play.Courtship) engine.Line {
	order, units := play.Influence{Space: c.Space}, those(g.view.In(c.Space), func(u play.Unit) bool { return u.Owner == engine.Neutral })
	line := engine.Line{
		Icon: "influence", Label: g.place(c.Space), Place: &c.Space,
		Note:  words.N(len(units), "Income {1} · {0} unit", "Income {1} · {0} units", words.Int(g.view.Spaces[c.Space].Value)),
		Help:  g.listed(piecesOf(units)),
		Cells: []engine.Cell{{Text: words.Int(c.Price)}, {Text: inSix(c.Need)}},
	}
	for _, rule := range g.localRules(c.Space) {
		line.Details = append(line.Details, engine.Fact{Icon: rule.Icon, Label: rule.Label})
	}
	if g.in(play.Politics) {
		court := g.push("court", int(c.Space), words.T("Court"), words.T("Pay {0}, and roll {1} or less.", words.Int(c.Price), words.Int(c.Need)), order)
		if line.Controls = []engine.Control{court}; !court.Warning.IsZero() {
			line.Icon, line.Help = "warning", joined("\n", line.Help, court.Warning)
		}
	}
	return line
}

func (g *guide) wars() engine.Section {
	section := engine.Section{Text: g.explain(play.RuleWar)}
	for seat := range engine.Seat(data.Powers) {
		line := engine.Line{Icon: "peace", Label: g.SeatName(seat), Note: g.relations(seat), Seat: &seat}
		if len(g.enemies(seat)) > 0 {
			line.Icon = "war"
		}
		if g.me != nil && !data.Friendly(g.seat, seat) && !g.me.War[seat] && !g.view.Players[seat].Out {
			line.Controls = []engine.Control{g.push("declare", int(seat), words.T("Declare war"), words.T("There is no way back to peace."), play.Declare{On: seat})}
		}
		section.Lines = append(section.Lines, line)
	}
	if g.view.Pact() {
		section.Lines = append(section.Lines, engine.Line{Icon: "money", Label: words.T("The Eastern pact holds"), Help: g.explain(play.RulePact), Tone: engine.Muted})
	}
	if err := g.view.MayAttack(data.NATO); err != nil {
		section.Lines = append(section.Lines, engine.Line{Icon: "clock", Label: words.T("NATO may not attack yet"), Help: words.Of(err), Tone: engine.Muted})
	}
	return section
}

// victories show how near each side is to winning.
func (g *guide) victories() []engine.Section {
	at := &g.rules.At
	goal := func(label words.Text, ids []board.ID, needed int, met func(engine.Seat) bool) engine.Line {
		missing := those(ids, func(id board.ID) bool { return !met(g.view.Spaces[id].Owner) })
		line := engine.Line{Icon: "flag", Label: label, Cells: []engine.Cell{{Text: words.T("{0}/{1}", words.Int(len(ids)-len(missing)), words.Int(needed))}}}
		if len(ids)-len(missing) >= needed {
			line.Icon, line.Tone = "check", engine.Good
		} else {
			line.Help = words.T("Still lacking: {0}", g.places(missing))
		}
		return line
	}
	is := func(power engine.Seat) func(engine.Seat) bool {
		return func(owner engine.Seat) bool { return owner == power }
	}
	major := those(g.rules.Lands, func(id board.ID) bool { return g.rules.Spaces[id].Value >= g.rules.Defeat.MajorValue })
	homeland := those(g.rules.Lands, func(id board.ID) bool { return g.rules.Spaces[id].Owner == data.China })
	factories := g.view.FactorySites()
	west := []engine.Line{goal(words.T("Russian factory sites"), factories, len(factories), data.Western)}
	if g.view.AtWar(data.China, data.NATO) || g.view.AtWar(data.China, data.USA) {
		west = append(west, goal(g.place(at.Hopeh), []board.ID{at.Hopeh}, 1, data.Western))
	}
	return []engine.Section{
		{Heading: data.PowerName(data.Warsaw), Text: g.explain(play.RuleWarsawWins), Lines: []engine.Line{
			goal(words.T("The United States"), []board.ID{at.EasternUS, at.WesternUS}, 2, is(data.Warsaw)),
			goal(words.T("Rich land that is not Western"), major, len(major), func(owner engine.Seat) bool { return !data.Western(owner) }),
		}},
		{Heading: words.T("The West"), Text: g.explain(play.RuleWestWins), Lines: west},
		{Heading: data.PowerName(data.China), Text: g.explain(play.RuleChinaWins), Lines: []engine.Line{
			goal(words.T("Original territories"), homeland, len(homeland), is(data.China)),
			goal(words.T("Foreign capitals"), []board.ID{at.Russia, at.GreatBritain, at.EasternUS}, g.rules.Defeat.ChinaCapitals, is(data.China)),
		}},
	}
}

func (g *guide) technologies() (section engine.Section) {
	for tech := range play.TechCount {
		fact := lore.Tech(g.rules, tech)
		line := engine.Line{Icon: fact.Icon, Label: fact.Label, Help: fact.Help, Note: words.T("Nobody has it"), Tone: engine.Muted}
		if owners := g.knowers(tech); len(owners) > 0 {
			if line.Note, line.Tone = powers(owners), engine.Even; slices.Contains(owners, g.seat) {
				line.Tone = engine.Good
			}
		}
		section.Lines = append(section.Lines, line)
	}
	return section
}

func (g *guide) knowers(tech play.Tech) (seats []engine.Seat) {
	for seat, player := range g.view.Players {
		if player.Techs.Has(tech) {
			seats = append(seats, engine.Seat(seat))
		}
	}
	return seats
}
