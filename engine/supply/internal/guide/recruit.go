package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

// requestField holds whether one of several units, or all of a batch as unit 0, asks a bonus for a trait.
func requestField(unit int, trait data.Trait) engine.Field {
	return engine.Field{Name: "request", Index: unit*len(data.TraitNames) + int(trait)}
}

func requestsOf(draft engine.Draft, unit int) (traits []data.Trait) {
	for trait := range data.DefenceField + 1 {
		if draft.Flag(requestField(unit, trait), false) {
			traits = append(traits, trait)
		}
	}
	return traits
}

// requests shows the first unit's bonus requests, and changes those of all that are given.
func (g *guide) requests(heading words.Text, draft engine.Draft, units ...int) engine.Section {
	figures, asked := g.rules.Recruiting, requestsOf(draft, units[0])
	tick := func(trait data.Trait, label words.Text) engine.Control {
		on := slices.Contains(asked, trait)
		control := guidekit.Tick(requestField(units[0], trait), label, data.TraitNames[trait], on)
		for _, unit := range units {
			for other := range data.DefenceField + 1 {
				control.Sets[requestField(unit, other)] = guidekit.Bit(slices.Contains(asked, other) != (other == trait))
			}
		}
		if !on && len(asked) >= figures.Requests {
			control.Refusal = words.Errorf("The most bonuses that a unit can ask for is {0}.", words.Int(figures.Requests))
		}
		return control
	}
	line := func(column int, first data.Trait) engine.Line {
		line := engine.Line{Icon: traitColumns[column].Icon, Label: traitColumns[column].Label}
		for terrain, name := range TerrainNames {
			line.Controls = append(line.Controls, tick(first+data.Trait(terrain), name))
		}
		return line
	}
	return engine.Section{
		Heading: heading,
		Text: words.T("A free gamble on up to {0} traits. Each has {1} chances in 6 to get better and {2} to get worse: by {3}% for a combat value, {4}% for the supply cost.",
			words.Int(figures.Requests), words.Int(figures.BonusFaces), words.Int(figures.WeakFaces), words.Int(figures.CombatPercent), words.Int(figures.SupplyPercent)),
		Lines: []engine.Line{
			line(1, data.AttackForest), line(2, data.DefenceForest),
			{Icon: "supply", Label: data.TraitNames[data.Supply], Controls: []engine.Control{tick(data.Supply, words.T("Cheaper"))}},
		},
	}
}

func (g *guide) musterSheet(draft engine.Draft) engine.Sheet {
	order := play.Muster{Force: data.ForceID(max(0, min(draft.Number(named("force"), int(g.me.Force)), len(g.rules.Forces)-1)))}
	kind := g.rules.Forces[order.Force]
	sheet := engine.Sheet{Title: words.T("Muster: {0}", words.Name(kind.Name)), Note: Sites(kind), Wide: true}
	if g.view.Options.PickForces {
		var kinds engine.Line
		for id, other := range g.rules.Forces {
			kinds.Controls = append(kinds.Controls, guidekit.Segment("force", id, int(order.Force), words.Name(other.Name), Sites(other)))
		}
		sheet.Sections = append(sheet.Sections, engine.Section{Lines: []engine.Line{kinds}})
	}
	start := engine.Section{Heading: words.T("Your first units (forest / city / field)"), Columns: traitColumns}
	focus, heading := draft.Number(named("unit"), -1), words.T("Bonus requests for all")
	var edited []int
	for i, id := range kind.Start {
		line, traits := g.designLine(play.Stock(g.rules, id)), requestsOf(draft, i)
		if order.Requests = append(order.Requests, traits); len(traits) > 0 {
			line.Note = words.N(len(traits), "{0} bonus request", "{0} bonus requests")
		}
		alone := guidekit.Tick(engine.Field{Name: "alone", Index: i}, words.T("Only this"), words.T("Choose the bonus requests of this unit alone."), i == focus)
		alone.Sets = map[engine.Field]int{named("unit"): i}
		if i == focus {
			alone.Sets[named("unit")], heading = -1, words.T("Bonus requests for {0}", line.Label)
		}
		if i == focus || focus < 0 || focus >= len(kind.Start) {
			edited = append(edited, i)
		}
		line.Controls = []engine.Control{alone}
		start.Lines = append(start.Lines, line)
	}
	if len(edited) > 0 {
		sheet.Sections = append(sheet.Sections, start, g.requests(heading, draft, edited...))
	}
	roster := engine.Section{Heading: words.T("What you can recruit later"), Columns: traitColumns}
	for _, id := range kind.Roster {
		roster.Lines = append(roster.Lines, g.designLine(play.Stock(g.rules, id)))
	}
	sheet.Sections = append(sheet.Sections, roster)
	sheet.Buttons = []engine.Control{guidekit.Push(named("muster"), g.action(words.T("Muster"), "flag", words.T("Roll for the bonuses, and take the field."), order))}
	return sheet
}

// Sites says where a force recruits.
func Sites(kind data.Force) words.Text {
	if kind.Forests {
		return words.T("Recruits in capitals, cities and forests")
	}
	return words.T("Recruits in capitals and cities")
}

// site is where the draft recruits: the country that was clicked if it can be, or else a capital.
func (g *guide) site(draft engine.Draft) (site board.ID, sites []engine.Target) {
	site = board.None
	for _, id := range g.view.Holdings(g.seat) {
		if g.view.Recruits(g.seat, id) {
			sites = append(sites, engine.Target{ID: id})
			if site == board.None || id == draft.Site() || g.view.Countries[id].Capital && site != draft.Site() {
				site = id
			}
		}
	}
	return site, sites
}

func (g *guide) recruitSheet(draft engine.Draft) engine.Sheet {
	site, sites := g.site(draft)
	if site == board.None {
		return engine.Sheet{Title: words.T("Recruit"), Sections: []engine.Section{{Text: words.T("You hold no country where your force can recruit.")}}}
	}
	order, roster := play.RecruitMany{Country: site, Requests: requestsOf(draft, 0)}, g.view.Roster(g.seat)
	room, price, upkeep := play.MostUnits-len(g.view.Army(g.seat)), data.Points(0), play.TotalCost(g.view.Army(g.seat))
	counts := make([]int, len(roster))
	for i, design := range roster {
		counts[i] = max(0, min(draft.Number(engine.Field{Name: "count", Index: i}, 0), room))
		order.Designs = append(order.Designs, slices.Repeat([]int{i}, counts[i])...)
		room, price = room-counts[i], price+design.Price(g.rules)*data.Points(counts[i])
		upkeep += design.Traits[data.Supply] * data.Points(counts[i])
	}
	types := engine.Section{Columns: append(slices.Clone(traitColumns), engine.Fact{Icon: "plus", Label: words.T("Price"), Help: words.T("It is paid once, and covers the unit's first turn.")})}
	for i, design := range roster {
		line, more := g.designLine(design), order
		more.Designs = append(slices.Clone(order.Designs), i)
		line.Cells = append(line.Cells, engine.Cell{Text: design.Price(g.rules).Text()})
		line.Controls = []engine.Control{{
			Shape: engine.Counter, Field: engine.Field{Name: "count", Index: i}, Value: counts[i],
			High: counts[i] + max(0, min(room, int((g.me.Pool-price)/design.Price(g.rules)))), AtHigh: g.view.Check(more),
		}}
		types.Lines = append(types.Lines, line)
	}
	confirm := g.action(words.T("Recruit"), "plus", words.T("Recruits move and fight from the next turn."), order)
	if len(order.Designs) == 1 {
		confirm.Order = play.Recruit{Country: site, Design: order.Designs[0], Requests: order.Requests}
	}
	sheet := engine.Sheet{
		Title: words.T("Recruit in {0}", g.rules.CountryName(site)), Note: words.T("Recruits add no dice until the next turn."), Wide: true, Sites: sites, Site: &site,
		Summary: []engine.Fact{
			{Icon: "plus", Label: words.T("Price"), Value: price.Text()},
			spareFact(g.spare() - price),
			{
				Icon: "roster", Label: words.T("Upkeep next turn"), Value: words.T("{0} of {1}", upkeep.Text(), g.view.Income(g.seat).Text()),
				Help: words.T("What your units will cost with these recruits, and your income."),
			},
		},
		Sections: []engine.Section{types, g.requests(words.T("Bonus requests"), draft, 0)},
		Buttons: []engine.Control{
			guidekit.Push(named("recruit"), g.purchase(confirm, price)),
			{Field: named("to-roster"), Opens: rosterDesk, Action: engine.Action{Label: words.T("Back to the roster"), Icon: "roster"}},
		},
	}
	if len(sites) > 1 {
		sheet.Note = words.Join(" ", sheet.Note, words.T("Click a marked country to recruit there."))
	}
	raised := engine.Section{Heading: words.T("Recruited in this turn"), Columns: traitColumns}
	for _, u := range only(g.view.Army(g.seat), func(u *play.Unit) bool { return u.Fresh }) {
		line := g.unitLine(u)
		line.Cells = g.traitCells(u)
		raised.Lines = append(raised.Lines, line)
	}
	if len(raised.Lines) > 0 {
		sheet.Sections = append(sheet.Sections, raised)
	}
	return sheet
}

func spareFact(spare data.Points) engine.Fact {
	if spare < 0 {
		return engine.Fact{Icon: "warning", Label: words.T("Short"), Value: (-spare).Text(), Help: words.T("So much is missing to pay and repair all of your units.")}
	}
	return engine.Fact{Icon: "stockpile", Label: words.T("To spare"), Value: spare.Text(), Help: words.T("What is left once all of your units are paid and repaired.")}
}
