package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

const (
	powersDesk     engine.DeskID = "powers"
	marketDesk     engine.DeskID = "market"
	buildDesk      engine.DeskID = "build"
	technologyDesk engine.DeskID = "technology"
	defenceDesk    engine.DeskID = "defence"
	redeployDesk   engine.DeskID = "redeploy"
)

func (g *guide) Desks() (desks []engine.Desk) {
	if g.in(play.Choosing) {
		return []engine.Desk{{ID: powersDesk, Icon: "superpower", Label: words.T("Superpowers"), Help: words.T("Choose the one that you will play."), Due: true}}
	}
	if !g.playing() {
		return nil
	}
	desks = []engine.Desk{
		{ID: marketDesk, Icon: "market", Label: words.T("Market"), Help: words.T("Buy and sell oil, grain and minerals, before you move."), Due: g.in(play.Trading)},
		{ID: buildDesk, Icon: "factory", Label: words.T("Build"), Help: words.T("Raise units at the end of your turn."), Due: g.in(play.Building)},
		{ID: technologyDesk, Icon: "technology", Label: words.T("Technology"), Help: words.T("Buy technology and L-Stars, and see what your rivals have.")},
		{ID: defenceDesk, Icon: "shield", Label: words.T("Defence"), Help: words.T("The defence status and target priority of all your territories.")},
	}
	if g.in(play.Redeploying) {
		desks = append(desks, engine.Desk{ID: redeployDesk, Icon: "reinforce", Label: words.T("Redeploy"), Help: words.T("Claim the space where both sides were destroyed."), Due: true})
	}
	return desks
}

func (g *guide) Sheet(id engine.DeskID, draft engine.Draft) engine.Sheet {
	if !slices.ContainsFunc(g.Desks(), func(d engine.Desk) bool { return d.ID == id }) {
		return engine.Sheet{}
	}
	switch id {
	case powersDesk:
		return g.powersSheet(draft)
	case marketDesk:
		return g.marketSheet(draft)
	case buildDesk:
		return g.buildSheet(draft)
	case technologyDesk:
		return g.technologySheet()
	case redeployDesk:
		return g.redeploySheet(draft)
	default:
		return g.defenceSheet()
	}
}

func (g *guide) Phases() []engine.Phase {
	if g.view.Phase == play.Choosing || g.view.Outcome != nil {
		return nil
	}
	now := g.view.Phase
	return []engine.Phase{
		{Icon: "money", Label: words.T("Income"), Help: words.T("Territories yield, and units are paid. This happens by itself.")},
		{Icon: "market", Label: words.T("Market"), Help: words.T("Buy and sell resources. The first move closes the market."), Now: now == play.Trading},
		{Icon: "attack", Label: words.T("Move and attack"), Help: words.T("Each unit can move once. Units that have moved or fought can still attack."), Now: now == play.Moving || now == play.Redeploying},
		{Icon: "factory", Label: words.T("Build"), Help: words.T("Buy units, technology and L-Stars."), Now: now == play.Building},
	}
}

// closing is a button that gives an order and closes its desk.
func closing(name string, action engine.Action) engine.Control {
	return engine.Control{Field: engine.Field{Name: name}, Action: action, Closes: true}
}

// goodsColumns head a cell for each good.
func goodsColumns() (columns []engine.Fact) {
	for good := range data.Minerals + 1 {
		columns = append(columns, engine.Fact{Icon: good.Icon(), Help: good.Name()})
	}
	return columns
}

func goodsCells(goods data.Goods) (cells []engine.Cell) {
	for _, n := range goods {
		cell := engine.Cell{Text: words.Int(n)}
		if n == 0 {
			cell.Tone = engine.Muted
		}
		cells = append(cells, cell)
	}
	return cells
}

func goodsFacts(goods data.Goods) (facts []engine.Fact) {
	for good := range data.Minerals + 1 {
		facts = append(facts, engine.Fact{Icon: good.Icon(), Label: good.Name(), Value: words.Int(goods[good])})
	}
	return facts
}

func (g *guide) choose(power data.PowerID, label words.Text) engine.Action {
	return g.action(label, "", words.T("Start with an income of {0}.", g.rules.HomeYield(power).Text()), play.Choose{Power: power})
}

func (g *guide) powersSheet(draft engine.Draft) engine.Sheet {
	sheet := engine.Sheet{Title: words.T("Choose your superpower"), Note: words.T("Each has about the same income, and lacks one resource. Whoever moves last picks first, and warlords hold those that nobody picks.")}
	list := engine.Section{Columns: goodsColumns()}
	for id := range data.PowerID(len(g.rules.Powers)) {
		power := &g.rules.Powers[id]
		line := engine.Line{
			Label: g.rules.PowerName(id), Place: &power.Homes[0], Cells: goodsCells(g.rules.HomeYield(id)),
			Controls: []engine.Control{guidekit.Push(engine.Field{Name: "power", Index: int(id)}, g.choose(id, words.T("Play")))},
		}
		if ruler := g.view.Ruler(id); ruler != engine.Neutral {
			line.Seat, line.Note = &ruler, g.SeatName(ruler)
		} else {
			for _, home := range power.Homes {
				sheet.Sites = append(sheet.Sites, engine.Target{ID: home})
			}
		}
		list.Lines = append(list.Lines, line)
	}
	sheet.Sections = []engine.Section{list}
	if site := draft.Site(); g.rules.Has(site) && g.rules.HomeOf[site] != data.NoPower {
		power := g.rules.HomeOf[site]
		sheet.Buttons = []engine.Control{closing("play", g.choose(power, words.T("Play {0}", g.rules.PowerName(power))))}
	}
	return sheet
}
