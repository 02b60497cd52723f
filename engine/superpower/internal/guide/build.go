package guide

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

// yards lists where the viewer can build, land first.
func (g *guide) yards() []board.ID {
	return slices.DeleteFunc(slices.Concat(g.rules.Lands, g.rules.Seas), func(id board.ID) bool { return !g.view.Yard(g.seat, id) })
}

// siteList marks some spaces on the map, and lists them to choose from.
func (g *guide) siteList(sheet *engine.Sheet, heading words.Text, sites []board.ID, chosen board.ID) engine.Section {
	list := engine.Section{Heading: heading}
	sheet.Site = &chosen
	for _, id := range sites {
		line := g.placeLine(id)
		line.Controls = []engine.Control{guidekit.Segment(engine.Site.Name, int(id), int(chosen), words.T("Here"), words.Text{})}
		list.Lines, sheet.Sites = append(list.Lines, line), append(sheet.Sites, engine.Target{ID: id})
	}
	return list
}

func (g *guide) buildSheet(draft engine.Draft) engine.Sheet {
	yards, site := g.yards(), draft.Site()
	if !slices.Contains(yards, site) {
		site = yards[0] // a player who is not out has a home territory
		for _, id := range yards {
			if !g.rules.Sea(id) && g.size(id) > g.size(site) {
				site = id
			}
		}
	}
	order := play.Build{At: site}
	light, heavy := data.Pair(g.rules.Sea(site))
	kinds := []data.Kind{light, heavy}
	for _, kind := range kinds {
		most, _ := g.most(order, kind)
		order.Units[kind] = max(0, min(draft.Number(countField(kind), 0), most))
	}
	units := engine.Section{Heading: words.T("In {0}", g.rules.Name(site))}
	for _, kind := range kinds {
		units.Lines = append(units.Lines, g.wareLine(order, kind))
	}
	price := g.view.Price(order.Units)
	sheet := engine.Sheet{Title: words.T("Build"), Summary: goodsFacts(g.player().Goods.Minus(price))}
	sheet.Note = words.T("Land units are built in home territories, and ships in the seas beside them.")
	if closed := g.view.Until(play.Building, g.seat); closed != nil {
		sheet.Note = words.Of(closed)
	}
	sheet.Sections = []engine.Section{units, g.siteList(&sheet, words.T("Where"), yards, site)}
	sheet.Buttons = []engine.Control{
		guidekit.Push(engine.Field{Name: "build"}, g.warned(words.T("Build"), words.T("Pay {0}.", price.Text()), order)),
		{Field: engine.Field{Name: "technology"}, Action: engine.Action{Label: words.T("Technology")}, Opens: technologyDesk},
	}
	if g.in(play.Building) {
		end := g.endTurn()
		if !order.Units.Empty() {
			end.Warning = words.T("The units that you have counted out are not built yet.")
		}
		sheet.Buttons = append(sheet.Buttons, closing("end", end))
	}
	return sheet
}

func countField(kind data.Kind) engine.Field { return engine.Field{Name: "units", Index: int(kind)} }

// most is the number of one kind that an order can hold beside its others, and the reason that it can hold no more.
func (g *guide) most(order play.Build, kind data.Kind) (int, error) {
	for order.Units[kind] = 1; ; order.Units[kind]++ {
		if err := g.view.Check(order); err != nil {
			return order.Units[kind] - 1, err
		}
	}
}

func (g *guide) wareLine(order play.Build, kind data.Kind) engine.Line {
	unit := Describe(g.rules, kind)
	most, limit := g.most(order, kind)
	locked := g.view.Unlocked(g.seat, kind)
	note := g.rules.Units[kind].Price.Goods().Text()
	if locked != nil {
		project := play.ArmiesTech
		if kind.Ship() {
			project = play.NavalTech
		}
		note = words.T("Needs {0} {1}", ProjectName(project), words.Int(g.rules.Units[kind].Tech))
	}
	return engine.Line{
		Icon: unit.Icon, Label: unit.Name, Note: note, Help: unit.Role, Details: unit.Details,
		Controls: []engine.Control{{
			Shape: engine.Counter, Field: countField(kind), Action: engine.Action{Refusal: locked},
			Value: order.Units[kind], High: most, AtHigh: cmp.Or(locked, limit),
		}},
	}
}
