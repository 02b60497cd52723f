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

func (g *guide) strikes(draft engine.Draft) engine.Sheet {
	const theft, sabotage, defection = 0, 1, 2
	var thefts, sabotages []engine.Line
	var factories, targets []board.ID
	var defectors []play.Unit
	for _, order := range g.view.Options() {
		switch order := order.(type) {
		case play.Steal:
			fact := lore.Tech(g.rules, order.Tech)
			thefts = append(thefts, engine.Line{
				Icon: fact.Icon, Label: fact.Label, Help: fact.Help, Note: words.T("from {0}", data.PowerName(order.From)),
				Controls: []engine.Control{g.mission(len(thefts), words.T("Steal"), play.RuleTheft, order)},
			})
		case play.Sabotage:
			factories, sabotages = append(factories, order.Space), append(sabotages, engine.Line{
				Icon: "factory", Label: g.place(order.Space), Place: &order.Space, Seat: &g.view.Spaces[order.Space].Owner,
				Controls: []engine.Control{g.mission(len(sabotages), words.T("Sabotage"), play.RuleSabotage, order)},
			})
			if order.Space == draft.Site() {
				sabotages[len(sabotages)-1].Tone = engine.Good
			}
		case play.Defect:
			if u, _ := g.view.Unit(order.Unit); !slices.Contains(defectors, u) {
				defectors = append(defectors, u)
			}
		case play.Launch:
			targets = append(targets, order.Space)
		}
	}
	sheet := engine.Sheet{Title: words.T("Strikes"), Summary: []engine.Fact{g.money(g.me.Cash)}, Buttons: []engine.Control{button("done", g.goOn())}}
	if g.me.Spies > 0 {
		sheet.Summary = append(sheet.Summary, engine.Fact{Icon: "spy", Label: words.T("Spies ready"), Value: words.Int(g.view.SpiesReady())})
	}
	if g.view.SpiesReady() > 0 && len(thefts)+len(sabotages)+len(defectors) == 0 {
		sheet.Note = words.T("Your spies have no work until you are at war, or a rival has a technology.")
	}
	sheet.Summary = append(sheet.Summary, engine.Fact{Icon: "missile", Label: words.T("Missiles"), Value: words.Int(g.me.Missiles)})
	page, row := tabs(draft, when(len(thefts) > 0, words.T("Theft")), when(len(sabotages) > 0, words.T("Sabotage")), when(len(defectors) > 0, words.T("Defection")), words.T("Missile"))
	var section, havens engine.Section
	switch page {
	case theft:
		section = engine.Section{Text: g.explain(play.RuleTheft), Lines: thefts}
	case sabotage:
		section, sheet.Sites = engine.Section{Text: g.explain(play.RuleSabotage), Lines: sabotages}, sites(factories, true)
	case defection:
		section, havens, sheet.Sites = g.defections(draft, defectors)
	default:
		section, sheet.Sites = g.launch(draft.Site(), targets), sites(targets, true)
	}
	sheet.Sections = []engine.Section{row, section, havens}
	return sheet
}

// mission sends a spy, and stays on the page for the next one.
func (g *guide) mission(index int, label words.Text, rule play.Rule, order engine.Order) engine.Control {
	control := g.push("mission", index, label, g.explain(rule), order)
	control.Keeps = true
	return control
}

func spacesOf(units []play.Unit) (ids []board.ID) {
	for _, u := range units {
		if !slices.Contains(ids, u.Space) {
			ids = append(ids, u.Space)
		}
	}
	return ids
}

func (g *guide) defections(draft engine.Draft, units []play.Unit) (section, havens engine.Section, marked []engine.Target) {
	section, spaces := engine.Section{Text: joined(" ", g.explain(play.RuleDefection), words.T("Click a marked space."))}, spacesOf(units)
	if !slices.Contains(spaces, draft.Site()) {
		return section, havens, sites(spaces, true)
	}
	section.Heading, section.Text = g.place(draft.Site()), g.explain(play.RuleDefection)
	groups := g.groups(those(units, func(u play.Unit) bool { return u.Space == draft.Site() }))
	var ties []board.ID
	for _, like := range groups {
		if nearest := g.view.Havens(like.Unit); len(nearest) > 1 {
			ties = append(ties, nearest...)
		}
	}
	slices.Sort(ties)
	ties = slices.Compact(ties)
	haven := board.ID(draft.Number(engine.Field{Name: "haven"}, int(board.None)))
	if !slices.Contains(ties, haven) {
		haven = slices.Concat(ties, []board.ID{board.None})[0]
	}
	for _, like := range groups {
		line := g.line(like)
		line.Controls = []engine.Control{g.mission(int(like.ID), words.T("Offer {0}", words.Int(g.view.DefectionPrice(like.Unit))), play.RuleDefection, play.Defect{Unit: like.ID, To: haven})}
		section.Lines = append(section.Lines, line)
	}
	for _, id := range ties {
		havens.Heading, havens.Lines = words.T("Where a defector goes"), append(havens.Lines, engine.Line{
			Icon: "move", Label: g.place(id), Place: &id,
			Controls: []engine.Control{guidekit.Segment("haven", int(id), int(haven), words.T("Here"), words.Text{})},
		})
	}
	return section, havens, sites(spaces, true)
}

func (g *guide) launch(site board.ID, targets []board.ID) engine.Section {
	f := &g.rules.Missiles
	section := engine.Section{Text: joined(" ", when(g.seat == data.USA, g.explain(play.RuleLaunchRoll)), g.explain(play.RuleDetonation))}
	switch {
	case len(targets) == 0:
		return engine.Section{Text: words.T("You cannot launch a missile now.")}
	case !slices.Contains(targets, site):
		section.Text = joined(" ", words.T("To aim a nuclear missile, click a marked territory."), section.Text)
		return section
	}
	chance := float64(f.Need) / 6
	switch g.seat {
	case data.China:
		chance = float64(f.ChinaNeed) / 6
	case data.USA:
		chance *= float64(7-f.LaunchFrom) / 6
	}
	fire := g.push("launch", 0, words.T("Launch"), g.explain(play.RuleHalfStrike), play.Launch{Space: site})
	fire.Warning = joined(" ", words.T("A detonation destroys everything in {0}.", g.place(site)), fire.Warning)
	line := g.targetLine(site)
	line.Cells, line.Controls = []engine.Cell{{Icon: "radioactive", Text: words.Chance(chance), Help: words.T("The chance of a detonation.")}}, []engine.Control{fire}
	section.Lines = []engine.Line{line}
	return section
}

// targetLine tells what a missile would find in a territory.
func (g *guide) targetLine(id board.ID) engine.Line {
	space, units := &g.view.Spaces[id], g.garrison(id)
	return engine.Line{
		Icon: "target", Label: g.place(id), Place: &id, Seat: &space.Owner, Help: g.listed(piecesOf(space.Units)),
		Note: words.N(len(units), "Income {1} · {0} unit", "Income {1} · {0} units", words.Int(space.Value)),
	}
}
