package guide

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

func (g *guide) due() []*play.Unit {
	return only(g.view.Army(g.seat), func(u *play.Unit) bool { return !u.Fresh })
}

// pay is the button that ends the seat's spending.
func (g *guide) pay(order play.Supply) engine.Action {
	paid, cost := g.view.Payroll(g.seat, order)
	help := words.T("Pay {0} supply to your units, store the other {1}, and go on to the battles.", cost.Text(), (g.me.Pool - cost).Text())
	if !order.Store {
		help = words.T("Pay {0} supply to your units, give up the other {1}, and go on to the battles.", cost.Text(), (g.me.Pool - cost).Text())
	}
	action := g.action(words.T("Pay units"), "supply", help, order)
	if short := len(g.due()) - len(order.Withhold) - len(paid); short > 0 {
		action.Help = words.Join(" ", help, words.N(short, "There is not enough for {0} unit.", "There is not enough for {0} units."))
	}
	return action
}

// Warning implements engine.Warner.
func (g *guide) Warning(order engine.Order) words.Text {
	if g.view.Check(order) != nil {
		return words.Text{}
	}
	var price data.Points
	switch o := order.(type) {
	case play.BuyAir:
		price = data.Whole(g.rules.Air.Price)
	case play.Fortify:
		price = data.Whole(g.rules.Fortification.Prices[g.view.Countries[o.Country].Fortification])
	case play.Recruit:
		price = g.view.Roster(g.seat)[o.Design].Price(g.rules)
	default:
		return words.Text{}
	}
	return g.purchase(engine.Action{}, price).Warning
}

// purchase warns if a price is the one that leaves units unpaid.
func (g *guide) purchase(action engine.Action, price data.Points) engine.Action {
	if spare := g.spare(); action.Refusal == nil && spare >= 0 && price > spare {
		action.Warning = words.T("That leaves you {0} supply short of paying all of your units.", (price - spare).Text())
	}
	return action
}

func (g *guide) rosterSheet(draft engine.Draft) engine.Sheet {
	army, paying := g.view.Army(g.seat), asked[play.Supply](g)
	order := play.Supply{
		Store:    draft.Flag(named("store"), true),
		Withhold: play.IDs(only(g.due(), func(u *play.Unit) bool { return !draft.Flag(unitField("pay", u), true) })),
	}
	paid, cost := g.view.Payroll(g.seat, order)
	sheet := engine.Sheet{Title: words.T("Roster"), Note: words.N(len(army), "{1} · {0} unit", "{1} · {0} units", g.forceName(g.seat)), Wide: true}
	if u := g.view.Unit(engine.UnitID(draft.Number(named("unit"), -1))); u != nil && u.Owner == g.seat {
		g.dossier(&sheet, u, draft)
		return sheet
	}
	units := engine.Section{Heading: words.T("Units"), Columns: append(slices.Clone(traitColumns),
		engine.Fact{Icon: "promotion", Label: words.T("Exp."), Help: words.T("Experience: a point for each battle. {0} buy a promotion.", words.Int(g.rules.Experience.Promotion))})}
	slices.SortStableFunc(army, func(a, b *play.Unit) int { return cmp.Compare(a.Country, b.Country) })
	for _, u := range army {
		units.Lines = append(units.Lines, g.rosterLine(u, paying, order, paid))
	}
	if !paying {
		sheet.Summary = []engine.Fact{
			{Icon: "stockpile", Label: words.T("Stockpile"), Value: g.me.Pool.Text()},
			{Icon: "supply", Label: words.T("Income"), Value: g.view.Income(g.seat).Text()},
			{Icon: "roster", Label: words.T("Upkeep"), Value: g.upkeep().Text()},
		}
		sheet.Sections = []engine.Section{units}
		return sheet
	}
	units.Tools = g.payTools()
	sheet.Summary = []engine.Fact{
		{Icon: "supply", Label: words.T("Supply"), Value: g.me.Pool.Text(), Help: words.T("Your stockpile and this turn's income, less what you have bought.")},
		{Icon: "roster", Label: words.T("To pay"), Value: cost.Text(), Help: words.T("The supply costs and repairs of the units that get paid.")},
		{Icon: "stockpile", Label: words.T("Left over"), Value: (g.me.Pool - cost).Text()},
		{
			Icon: "warning", Label: words.T("Unsupplied"), Value: words.Int(len(g.due()) - len(paid)),
			Help: words.T("An unsupplied unit cannot attack or reinforce, and defends at half its value."),
		},
	}
	if veterans := g.veterans(army); len(veterans.Lines) > 0 {
		sheet.Sections = append(sheet.Sections, veterans)
	}
	sheet.Sections = append(sheet.Sections, g.extras(order), units)
	sheet.Buttons = []engine.Control{
		guidekit.Push(named("pay-units"), g.pay(order)),
		{Field: named("to-recruit"), Opens: recruitDesk, Action: engine.Action{Label: words.T("Recruit"), Icon: "plus", Help: words.T("Recruit before you pay: paying ends your spending.")}},
	}
	sheet.Buttons[0].Closes = true
	return sheet
}

func (g *guide) payTools() []engine.Control {
	pay := func(name string, label, help words.Text, whom func(*play.Unit) bool) engine.Control {
		return tool(name, label, help, setAll("pay", g.due(), whom))
	}
	return []engine.Control{
		pay("pay-all", words.T("All"), words.T("Pay and repair every unit, the front line first."), func(*play.Unit) bool { return true }),
		pay("pay-front", words.T("Front line"), words.T("Pay only the units on a border."), func(u *play.Unit) bool { return g.view.ForeignBorders(u.Country) > 0 }),
		pay("pay-whole", words.T("Undamaged"), words.T("Pay only the units that need no repair."), func(u *play.Unit) bool { return u.Damage == 0 }),
		pay("pay-none", words.T("None"), words.T("Pay no unit."), func(*play.Unit) bool { return false }),
	}
}

func (g *guide) rosterLine(u *play.Unit, paying bool, order play.Supply, paid []*play.Unit) engine.Line {
	line, unit := g.unitLine(u), g.Unit(u.ID)
	line.Cells = append(g.traitCells(u), engine.Cell{Text: g.experience(u), Tone: toneIf(u.Experience >= g.rules.Experience.Promotion, engine.Good)})
	if u.Damage > 0 {
		line.Cells[0] = engine.Cell{
			Text: words.T("{0} + {1}", u.Cost().Text(), u.Damage.Text()), Tone: engine.Bad,
			Help: words.T("It counts as supplied only if its damage is repaired too: {0} in all.", u.Bill().Text()),
		}
	}
	if paying {
		tick := guidekit.Tick(unitField("pay", u), words.T("Pay"), words.T("Pay {0} supply.", u.Bill().Text()), !slices.Contains(order.Withhold, u.ID))
		switch {
		case u.Fresh:
			tick.Refusal = words.Errorf("{0} needs no supply in its first turn.", unit.Name)
		case !tick.On:
			unit.State, unit.Tone = words.T("unsupplied"), engine.Muted
		case !slices.Contains(paid, u):
			unit.State, unit.Tone = words.T("not enough supply"), engine.Bad
		}
		line.Controls = append(line.Controls, tick)
	}
	if line.Tone = unit.Tone; !unit.State.IsZero() {
		line.Note = words.T("{0} · {1}", line.Note, unit.State)
	}
	line.Controls = append(line.Controls, openUnit("open", u, engine.Action{Icon: "rename", Help: words.T("See its record, and name it.")}))
	return line
}

func openUnit(name string, u *play.Unit, action engine.Action) engine.Control {
	return engine.Control{Field: unitField(name, u), Action: action, Sets: map[engine.Field]int{named("unit"): int(u.ID)}}
}

func (g *guide) extras(order play.Supply) engine.Section {
	air := g.rules.Air
	airHelp := words.T("In all of this turn's battles against an enemy without it: your threshold {0}, theirs {1}.", Signed(air.With), Signed(air.Without))
	buy := g.purchase(g.action(words.T("Buy"), "", airHelp, play.BuyAir{}), data.Whole(air.Price))
	if g.me.Air {
		buy.Label = words.T("Bought")
	}
	storeHelp := words.T("Stored supply is yours next turn, unless the enemy captures it after a heavy defeat. What is not stored is lost.")
	return engine.Section{Lines: []engine.Line{
		{Icon: "air-support", Label: words.T("Air support"), Note: words.T("{0} supply", words.Int(air.Price)), Help: airHelp, Controls: []engine.Control{keeping(named("air"), buy)}},
		{Icon: "stockpile", Label: words.T("Store this turn's spare supply"), Help: storeHelp, Controls: []engine.Control{guidekit.Tick(named("store"), words.Text{}, storeHelp, order.Store)}},
	}}
}
