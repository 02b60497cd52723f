package guide

import (
	"sort"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/lore"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/words"
)

func (g *guide) purchases(draft engine.Draft) engine.Sheet {
	stock := g.view.Turn.Stock
	change := func(counts data.Counts) play.Buy {
		for kind := range counts {
			counts[kind] -= stock[kind]
		}
		return play.Buy{Lots: play.Lots(counts)}
	}
	b := basket{name: "buy", refusal: func(counts data.Counts) error {
		if counts == stock {
			return nil
		}
		return g.view.Check(change(counts))
	}}
	for kind := range data.Kinds {
		if g.view.Price(g.seat, kind) > 0 {
			b.kinds = append(b.kinds, kind)
		}
	}
	b.fill(draft, stock)

	wares := engine.Section{Columns: []engine.Fact{
		{Label: words.T("Att"), Help: words.T("Attack")}, {Label: words.T("Def"), Help: words.T("Defence")},
		{Label: words.T("Move")}, {Label: words.T("Price")},
	}}
	left := g.me.Cash
	for _, kind := range b.kinds {
		line, price := g.basketLine(&b, kind), g.view.Price(g.seat, kind)
		for _, figure := range lore.Unit(g.rules, kind, g.seat).Figures {
			line.Cells = append(line.Cells, engine.Cell{Text: figure})
		}
		line.Cells, left = append(line.Cells, engine.Cell{Text: words.Int(price), Tone: engine.Good}), left-price*(b.counts[kind]-stock[kind])
		line.Controls = append(line.Controls, g.fillUp(line.Controls[0], b.counts, kind))
		wares.Lines = append(wares.Lines, line)
	}
	room, crowded := g.room(b.counts)
	// There is always a note, so that the wares keep their places.
	note := words.T("New units arrive at the end of your turn.")
	if crowded {
		note = words.T("Too many to place: the rest is refunded.")
	}
	sheet := engine.Sheet{
		Title: words.T("Buy"), Wide: true, Note: note,
		Summary: append([]engine.Fact{g.money(left)}, room...),
		Buttons: []engine.Control{button("done", g.goOn())},
	}
	refits, open := g.refits()
	page, row := tabs(draft, words.T("New units"), when(open > 0, words.T("Refits ({0})", words.Int(open))))
	sheet.Sections = [...][]engine.Section{{row, g.research(draft), wares}, append([]engine.Section{row}, refits...)}[page]
	if b.counts != stock {
		label := words.T("Buy for {0}", words.Int(g.me.Cash-left))
		if left >= g.me.Cash {
			label = words.T("Change order")
		}
		order := change(b.counts)
		buy := button("buy-now", g.action(label, "money", words.T("Buy them, and stay in this phase."), order))
		order.Done = true
		done := g.action(g.goOn().Label, "", words.T("Buy them, and go on. You place them at the end of the turn."), order)
		done.Doubt = g.unspent(left)
		sheet.Buttons = []engine.Control{button("done", done), buy}
	}
	return sheet
}

// fillUp is a button that takes a counter as far as the money and the room go.
func (g *guide) fillUp(counter engine.Control, counts data.Counts, kind data.Kind) engine.Control {
	most := counter.Value + sort.Search(counter.High-counter.Value, func(more int) bool {
		counts[kind] = counter.Value + more + 1
		_, crowded := g.room(counts)
		return crowded
	})
	action := engine.Action{Label: words.T("Max"), Help: words.T("As many as you can afford and place.")}
	if counter.Value == counter.High {
		action.Refusal = counter.AtHigh
	} else if most == counter.Value {
		action.Refusal = words.Errorf("You have no room to place more.")
	}
	return engine.Control{Field: engine.Field{Name: "most", Index: counter.Field.Index}, Sets: map[engine.Field]int{counter.Field: most}, Action: action}
}

// unspent doubts a purchase that leaves a third of a turn's income or more.
func (g *guide) unspent(left int) words.Text {
	return when(left >= g.view.Price(g.seat, data.Infantry) && 3*left >= g.income(g.seat),
		words.T("You still have {0} to spend. Keep it for a later turn?", words.Int(left)))
}

// room sets what is bought against what the seat's territories can place.
func (g *guide) room(counts data.Counts) (facts []engine.Fact, crowded bool) {
	var room, bought play.Allowance
	outposts := 0
	for _, id := range g.view.Holdings(g.seat) {
		allowance := g.view.Allowance(g.seat, id)
		if room.Foot += allowance.Foot; g.view.Has(id, data.Factory) {
			room.Other += allowance.Other
		} else {
			outposts = max(outposts, allowance.Other)
		}
	}
	room.Other += outposts
	for _, lot := range play.Lots(counts) {
		if lot.Kind.Foot() {
			bought.Foot += lot.Count
		} else if lot.Kind.OnBoard() && lot.Kind != data.Factory {
			bought.Other += lot.Count
		}
	}
	help := g.explain(play.RulePlacement)
	return []engine.Fact{
		{Icon: "infantry", Label: words.T("Foot units"), Value: words.T("{0}/{1}", words.Int(bought.Foot), words.Int(room.Foot)), Help: help},
		{Icon: "factory", Label: words.T("Others"), Value: words.T("{0}/{1}", words.Int(bought.Other), words.Int(room.Other)), Help: help},
	}, bought.Foot > room.Foot || bought.Other > room.Other
}

// research stays when it is over, so that the wares below it keep their places.
func (g *guide) research(draft engine.Draft) engine.Section {
	f, field := &g.rules.Research, engine.Field{Name: "dice"}
	most := 1
	for most < mostInBasket && g.allows(play.Research{Dice: most + 1}) {
		most++
	}
	dice, failure := max(1, min(draft.Number(field, 1), most)), 1.0
	for range dice {
		failure *= float64(f.From-1) / 6
	}
	help := words.T("Each die costs {0}, and gives a technology on {1}. You can research once a turn, before you buy.", words.Int(f.Price), words.Int(f.From))
	roll := g.push("research", 0, words.T("Roll"), help, play.Research{Dice: dice})
	roll.Keeps = true
	note := words.T("Costs {0} · {1}", words.Int(dice*f.Price), words.Chance(1-failure))
	if g.view.Turn.Researched {
		note = words.T("Done for this turn")
	} else if roll.Refusal != nil {
		note = words.T("Not now")
	}
	return engine.Section{Lines: []engine.Line{{
		Icon: "technology", Label: words.T("Research"), Note: note, Help: help,
		Controls: []engine.Control{{Shape: engine.Counter, Field: field, Value: dice, Low: 1, High: most}, roll},
	}}}
}

// refits are the repairs and the designations that are open, and how many can still be made.
func (g *guide) refits() (sections []engine.Section, open int) {
	var units []play.Unit
	for _, order := range g.view.Options() {
		switch order := order.(type) {
		case play.Repair:
			units = append(units, g.view.Find([]play.UnitID{order.Unit})...)
		case play.Designate:
			units = append(units, g.view.Find([]play.UnitID{order.Unit})...)
		}
	}
	stealth, marks := lore.Tech(g.rules, play.StealthTech), g.rules.Research.StealthMarks-g.view.Turn.Stealthed
	repairs, heavy := engine.Section{Heading: words.T("Repairs")}, engine.Section{Heading: words.T("Heavy helicopters"), Text: g.explain(play.RuleHeavyLift)}
	hidden := engine.Section{Heading: words.T("Stealth: {0} left this turn", words.Int(marks)), Text: stealth.Help}
	for _, like := range g.groups(units) {
		section, control := &hidden, g.push("refit", int(like.ID), words.T("Stealth"), stealth.Help, play.Designate{Unit: like.ID})
		switch like.kind {
		case data.Battleship:
			section, open = &repairs, open+len(like.units)
			control = g.push("refit", int(like.ID), words.T("Repair for {0}", words.Int(g.rules.Battle.Repair)), g.explain(play.RuleDamage), play.Repair{Unit: like.ID})
		case data.Helicopter:
			section, control.Label, control.Help = &heavy, words.T("Make heavy"), heavy.Text
		default:
		}
		control.Keeps = true
		line := g.line(like)
		line.Note, line.Seat, line.Controls = g.place(like.Space), nil, []engine.Control{control}
		section.Lines = append(section.Lines, line)
	}
	open += min(1, len(heavy.Lines)) + min(marks, len(those(units, func(u play.Unit) bool { return u.Kind != data.Battleship && u.Kind != data.Helicopter })))
	return those([]engine.Section{repairs, heavy, hidden}, func(s engine.Section) bool { return len(s.Lines) > 0 }), open
}
