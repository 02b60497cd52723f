package guide

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

// takesStock reports whether any of the stock can be placed in a space now.
func (g *guide) takesStock(id board.ID) bool {
	return g.in(play.Opening, play.Placement) && (g.rules.Sea(id) || g.view.Spaces[id].Owner == g.seat) &&
		slices.ContainsFunc(play.Lots(g.view.Turn.Stock), func(lot play.Lot) bool { return g.view.MostToPlace(id, lot.Kind) > 0 })
}

// toPlace reports whether any new unit still waits, with room for it or without.
func (g *guide) toPlace() bool {
	return slices.ContainsFunc(play.Lots(g.view.Turn.Stock), func(lot play.Lot) bool { return lot.Kind.OnBoard() }) || len(g.view.CubanZones()) > 0
}

func (g *guide) placingSites() []board.ID { return those(slices.Collect(g.rules.All), g.takesStock) }

// bestSite is the one nearest to an enemy or, in peace, to a rival; and then the one beside the richest land.
func (g *guide) bestSite(ids []board.ID) board.ID {
	fronts := those(g.rules.Lands, g.enemyIn)
	if g.view.Phase == play.Opening {
		fronts = g.rules.Targets
	} else if len(fronts) == 0 {
		fronts = those(g.rules.Lands, func(id board.ID) bool {
			owner := g.view.Spaces[id].Owner
			return data.IsPower(owner) && data.Western(owner) != data.Western(g.seat)
		})
	}
	distance := g.rules.Spread(fronts, func(board.ID) bool { return true })
	stake := func(id board.ID) (value int) {
		for _, next := range g.rules.LandsBy(id) {
			value = max(value, g.view.Spaces[next].Value*guidekit.Bit(slices.Contains(fronts, next)))
		}
		return value + g.view.Spaces[id].Value*guidekit.Bit(g.view.Phase != play.Opening)
	}
	return slices.MinFunc(ids, func(a, b board.ID) int { return cmp.Or(distance[a]-distance[b], stake(b)-stake(a)) })
}

func (g *guide) placement(draft engine.Draft) engine.Sheet {
	stock, open, site := g.view.Turn.Stock, g.placingSites(), draft.Site()
	sheet := engine.Sheet{Title: words.T("New units"), Sites: sites(open, false), Note: words.T("Click a marked space to choose another.")}
	if g.in(play.Opening) {
		sheet.Note = joined(" ", words.T("WARSAW begins with free units on its borders."), sheet.Note)
	}
	if len(open) == 0 {
		sheet.Note = when(stock.Total() > 0, words.T("There is no room left for {0}.", g.rules.Counted(stock)))
		sheet.Sections, sheet.Buttons = []engine.Section{g.cubanFleet()}, []engine.Control{button("place", g.goOn())}
		return sheet
	}
	if !slices.Contains(open, site) {
		site = g.bestSite(open)
	}
	sheet.Site = &site
	order := func(counts data.Counts) play.Place { return play.Place{Space: site, Lots: play.Lots(counts)} }
	b := basket{name: "place", offset: int(site) * int(data.Kinds), refusal: func(counts data.Counts) error { return g.view.Check(order(counts)) }}
	for _, lot := range play.Lots(stock) {
		if lot.Kind.OnBoard() {
			b.kinds = append(b.kinds, lot.Kind)
		}
	}
	// The rarer kinds have fewer places to go, so they get the room first.
	slices.Reverse(b.kinds)
	b.fill(draft, stock)
	sheet.Title = words.T("Place in {0}", g.place(site))
	var here engine.Section
	for _, kind := range slices.Backward(b.kinds) {
		line := g.basketLine(&b, kind)
		if line.Note = words.T("{0} to place", words.Int(stock[kind])); line.Controls[0].High == 0 {
			line.Tone = engine.Muted
		}
		line.Place = &site
		here.Lines = append(here.Lines, line)
	}
	sheet.Sections = []engine.Section{here, g.cubanFleet(), g.openingTargets()}
	sheet.Buttons = []engine.Control{button("place", g.action(words.T("Place units"), "reinforce", words.T("In {0}.", g.place(site)), order(b.counts)))}
	return sheet
}

// openingTargets name what WARSAW may attack first, since a crowded map has no room for every name.
func (g *guide) openingTargets() (section engine.Section) {
	if g.in(play.Opening) {
		section.Heading = words.T("You must attack one of these")
		for _, id := range g.rules.Targets {
			section.Lines = append(section.Lines, g.targetLine(id))
		}
	}
	return section
}

func (g *guide) cubanFleet() (section engine.Section) {
	for _, zone := range g.view.CubanZones() {
		section.Text = g.explain(play.RuleCubaFleet)
		section.Lines = append(section.Lines, engine.Line{
			Icon: "submarine", Label: g.place(zone), Place: &zone,
			Controls: []engine.Control{g.push("commission", int(zone), words.T("Place"), g.rules.Counted(g.rules.Forces.CubanFleet), play.Commission{Zone: zone})},
		})
	}
	return section
}
