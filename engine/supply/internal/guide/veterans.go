package guide

import (
	"strings"

	"coldfront/engine"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

func (g *guide) canFound(u *play.Unit) bool {
	return u.Promotions >= g.rules.Experience.Founding && !u.Founder && len(g.me.Designs) < play.MostDesigns
}

func (g *guide) promote(u *play.Unit, trait data.Trait) engine.Control {
	change := words.T("{0} → {1}", u.Traits[trait].Text(), g.rules.Bonus(trait, u.Traits[trait]).Text())
	return keeping(requestField(int(u.ID), trait),
		g.action(words.T("Promote"), "", words.T("{0}: {1}", data.TraitNames[trait], change), play.Promote{Unit: u.ID, Trait: trait}))
}

// veterans lists the units that have something to be decided.
func (g *guide) veterans(army []*play.Unit) engine.Section {
	section := engine.Section{Heading: words.T("Veterans")}
	for _, u := range army {
		line, traits := g.unitLine(u), g.view.Promotable(u)
		if len(traits) > 0 {
			best := g.promote(u, traits[0])
			line.Note, line.Controls = best.Help, []engine.Control{best, openUnit("choose", u, engine.Action{Label: words.T("Choose…"), Help: words.T("Promote another trait.")})}
		} else if g.canFound(u) {
			line.Controls = []engine.Control{openUnit("choose", u, engine.Action{Label: words.T("Found a type…")})}
		}
		if len(line.Controls) > 0 {
			section.Lines = append(section.Lines, line)
		}
	}
	if all := g.view.Promotions(g.seat); len(all.Promotions) > 0 {
		section.Tools = []engine.Control{keeping(named("promote-all"), g.action(words.T("Promote all"), "promotion", words.T("Each gets better at what it has done most."), all))}
	}
	return section
}

// dossier is one unit's page of the roster.
func (g *guide) dossier(sheet *engine.Sheet, u *play.Unit, draft engine.Draft) {
	entry := func(name, proposed string) engine.Control {
		text, typed := draft.Texts[unitField(name, u)]
		if !typed {
			text = proposed
		}
		return engine.Control{Shape: engine.Entry, Field: unitField(name, u), Text: text, High: data.MostName}
	}
	head, name := g.unitLine(u), entry("name", u.Name)
	head.Controls = []engine.Control{name}
	// What has been typed comes first, so that Enter gives it and does not throw it away.
	if strings.TrimSpace(name.Text) != u.Name {
		rename := g.action(words.T("Rename"), "rename", words.T("An empty name gives it back its number."), play.Rename{Unit: u.ID, Name: name.Text})
		sheet.Buttons = append(sheet.Buttons, keeping(named("rename"), rename))
	}
	record := engine.Section{
		Heading: words.T("Experience {0}", g.experience(u)),
		Columns: []engine.Fact{{Label: words.T("Value")}, {Label: words.T("Battles")}},
	}
	for trait := range data.DefenceField + 1 {
		line := engine.Line{
			Icon: traitIcons[trait], Label: data.TraitNames[trait], Controls: []engine.Control{g.promote(u, trait)},
			Cells: []engine.Cell{{Text: u.Traits[trait].Text()}, {}},
		}
		if trait != data.Supply {
			line.Cells[1].Text = words.Int(u.Battles[trait])
		}
		record.Lines = append(record.Lines, line)
	}
	founding := engine.Section{
		Heading: words.T("Promotions {0} / {1}", words.Int(u.Promotions), words.Int(g.rules.Experience.Founding)),
		Text:    words.T("After {0} promotions a unit can found one new type, with its own traits, for you to recruit.", words.Int(g.rules.Experience.Founding)),
	}
	sheet.Sections = []engine.Section{{Heading: words.T("Name"), Lines: []engine.Line{head}}, record, founding}
	if g.canFound(u) {
		title := entry("type", u.Name)
		founding.Lines = []engine.Line{{Icon: "promotion", Label: words.T("Name of the type"), Controls: []engine.Control{title}}}
		sheet.Sections[1], sheet.Sections[2] = founding, record
		found := g.action(words.T("Found the type"), "promotion", words.T("Add the type to your roster."), play.Found{Unit: u.ID, Name: title.Text})
		sheet.Buttons = append(sheet.Buttons, keeping(named("found"), found))
	}
	sheet.Buttons = append(sheet.Buttons, tool("back", words.T("Back"), words.T("Back to the roster"), map[engine.Field]int{named("unit"): -1}))
}
