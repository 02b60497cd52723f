package guide

import (
	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

// lots are the amounts that one click can trade.
var lots = [...]int{1, 3, 6}

func (g *guide) closeMarket() engine.Action {
	return g.action(words.T("Done trading"), "", words.T("Close the market, and go on to move and attack."), play.Proceed{})
}

func (g *guide) marketSheet(draft engine.Draft) engine.Sheet {
	goods, yield := g.player().Goods, g.view.Estate(g.seat).Yield
	lot := max(1, min(draft.Number(engine.Field{Name: "lot"}, 1), g.rules.Store))
	trades := engine.Section{Heading: words.T("Each click trades"), Columns: []engine.Fact{
		{Label: words.T("Store"), Help: words.T("What you have. Your store holds {0} of each.", words.Int(g.rules.Store))},
		{Label: words.T("Price"), Help: words.T("It rises after each unit bought, and falls before each unit sold.")},
	}}
	for _, size := range lots {
		trades.Tools = append(trades.Tools, guidekit.Segment("lot", size, lot, words.Int(size), words.Text{}))
	}
	for _, good := range data.Resources {
		trades.Lines = append(trades.Lines, engine.Line{
			Icon: good.Icon(), Label: good.Name(), Note: words.T("{0} a turn", signed(yield[good])), Help: g.uses(good),
			Cells:    []engine.Cell{g.storeCell(good, yield[good]), {Text: money(g.view.Prices[good])}},
			Controls: []engine.Control{g.sell(good, lot), g.buy(good, lot)},
		})
	}
	attacks := g.attacksFact()
	attacks.Label = words.T("Attacks")
	sheet := engine.Sheet{
		Title: words.T("Market"), Note: words.T("Each attack and each defence takes one of every resource. Units take some too."),
		Summary:  []engine.Fact{goodsFacts(goods)[data.Money], attacks},
		Sections: []engine.Section{trades, {Heading: words.T("Prices, turn by turn"), Graph: g.priceGraph()}},
	}
	if surplus := g.surplus(); surplus != (data.Goods{}) {
		sheet.Note = words.T("Your store holds {0} of each. Use or sell {1}, or your next income will not fit.", words.Int(g.rules.Store), surplus.Text())
	}
	if closed := g.view.Until(play.Trading, g.seat); closed != nil {
		sheet.Note = words.Of(closed)
	} else {
		sheet.Buttons = []engine.Control{closing("done", g.closeMarket())}
	}
	return sheet
}

// surplus is the part of the next income that the store has no room for now.
func (g *guide) surplus() (surplus data.Goods) {
	coming := g.player().Goods.Plus(g.view.Estate(g.seat).Yield)
	for _, good := range data.Resources {
		surplus[good] = max(0, coming[good]-g.rules.Store)
	}
	return surplus
}

func (g *guide) uses(good data.Good) words.Text {
	var users []words.Text
	for kind := range data.Kinds {
		if g.rules.Units[kind].Price.Goods()[good] > 0 {
			users = append(users, g.rules.UnitName(kind))
		}
	}
	if g.rules.LStars.Price.Goods()[good] > 0 {
		users = append(users, ProjectName(play.LStar))
	}
	return words.T("It is needed for: {0}.", words.Join(", ", append(users, words.T("every battle"))...))
}

func (g *guide) storeCell(good data.Good, yield int) engine.Cell {
	have := g.player().Goods[good]
	cell := engine.Cell{Text: outOf(have, g.rules.Store)}
	switch {
	case have <= g.attacksLeft():
		cell.Tone, cell.Help = engine.Bad, words.T("Too little for all your attacks and one defence.")
	case have+yield > g.rules.Store:
		cell.Tone, cell.Help = engine.Good, words.T("Use or sell some, or your next income will not fit into the store.")
	}
	return cell
}

// trade cuts an amount down to what is possible, but not to nothing, so that a refusal says why.
func (g *guide) trade(good data.Good, amount, one int) (play.Trade, words.Text) {
	order := play.Trade{Good: good, Amount: amount}
	for order.Amount != one && g.view.Check(order) != nil {
		order.Amount -= one
	}
	sum, _ := g.view.Quote(order)
	return order, money(sum)
}

func (g *guide) sell(good data.Good, lot int) engine.Control {
	order, sum := g.trade(good, -lot, -1)
	action := g.action(words.T("Sell {0}", sum), "", words.T("Sell {0} for {1}.", good.Count(-order.Amount), sum), order)
	return engine.Control{Field: engine.Field{Name: "sell", Index: int(good)}, Action: action, Keeps: true}
}

func (g *guide) buy(good data.Good, lot int) engine.Control {
	order, sum := g.trade(good, lot, 1)
	action := g.action(words.T("Buy {0}", sum), "", words.T("Buy {0} for {1}.", good.Count(order.Amount), sum), order)
	return engine.Control{Field: engine.Field{Name: "buy", Index: int(good)}, Action: action, Keeps: true}
}

// priceGraph ends with the present prices.
func (g *guide) priceGraph() *engine.Graph {
	graph := &engine.Graph{High: g.rules.Market.Ceiling}
	for _, good := range data.Resources {
		curve := engine.Curve{Icon: good.Icon(), Label: good.Name()}
		for _, prices := range g.view.Quotes {
			curve.Values = append(curve.Values, prices[good])
		}
		curve.Values = append(curve.Values, g.view.Prices[good])
		graph.Curves = append(graph.Curves, curve)
	}
	return graph
}
