package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

func (g *guide) decline() engine.Action {
	return g.action(words.T("Leave it"), "", words.T("Send nobody. It cannot be entered until your next turn."), play.Proceed{})
}

// redeployChoices are the buttons of the sheet as it opens, so that the usual choice claims the space.
func (g *guide) redeployChoices() (choices []engine.Action) {
	for _, button := range g.redeploySheet(engine.Draft{}).Buttons {
		choices = append(choices, button.Action)
	}
	return choices
}

func (g *guide) redeploySheet(draft engine.Draft) engine.Sheet {
	to, reserves := g.view.Claim(), g.view.Reserves()
	sheet := engine.Sheet{Title: words.T("Redeploy to {0}", g.rules.Name(to)), Note: words.T("Both sides were destroyed. Send units from next door to claim it, free of charge.")}
	if len(reserves) > 0 {
		from := reserves[max(0, slices.Index(reserves, draft.Site()))]
		order, able := play.Redeploy{From: from}, g.view.Able(from, to)
		usual := able
		if !g.rules.Sea(from) && able[data.Army] > 0 && able.Count() > 1 {
			usual[data.Army]-- // stays on guard
		}
		units := engine.Section{Heading: words.T("From {0}", g.rules.Name(from))}
		for kind := range data.Kinds {
			if able[kind] > 0 {
				field := engine.Field{Name: "units", Index: int(kind)}
				order.Units[kind] = max(0, min(draft.Number(field, usual[kind]), able[kind]))
				units.Lines = append(units.Lines, engine.Line{
					Icon: data.KindKeys[kind], Label: g.rules.UnitName(kind),
					Controls: []engine.Control{{Shape: engine.Counter, Field: field, Value: order.Units[kind], High: able[kind]}},
				})
			}
		}
		sheet.Sections = []engine.Section{units, g.siteList(&sheet, words.T("Send from"), reserves, from)}
		sheet.Buttons = []engine.Control{closing("redeploy", g.action(words.T("Redeploy"), "flag", words.Text{}, order))}
	}
	sheet.Buttons = append(sheet.Buttons, closing("decline", g.decline()))
	return sheet
}
