package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

// stage lines both sides' units up, with what befell them.
func (g *guide) stage(front play.Front, weather engine.Weather, units [2][]play.Unit, hits []play.Hit, overrun []engine.UnitID) *engine.Round {
	terrain := g.view.Terrain(front.Country)
	round := &engine.Round{
		Terrain: backdrops[terrain], Weather: weather, Cast: map[engine.UnitID]engine.Unit{},
		Conditions: []engine.Fact{TerrainFact(terrain), g.weatherFact(weather)},
		Sides:      [2]engine.Side{{Seat: front.Seats[0], Heading: words.T("Attack")}, {Seat: front.Seats[1], Heading: words.T("Defence")}},
	}
	for side, trait := range [...]data.Trait{terrain.Attack(), terrain.Defence()} {
		for i := range units[side] {
			u := &units[side][i]
			value := u.Value(trait).Text()
			row := engine.Row{Stack: engine.Stack{Unit: u.ID, Count: 1}, Note: [...]words.Text{words.T("attack {0}", value), words.T("defence {0}", value)}[side]}
			if damage := damageTo(hits, u.ID); damage >= u.Left() || slices.Contains(overrun, u.ID) {
				row.Lost = 1
			} else if total := u.Damage + damage; total > 0 {
				row.Hurt, row.Note = guidekit.Bit(damage > 0), words.T("{0} · {1} damage", row.Note, total.Text())
			}
			round.Cast[u.ID], round.Sides[side].Rows = g.describe(u), append(round.Sides[side].Rows, row)
		}
	}
	return round
}

func (g *guide) round(e play.Fought) *engine.Round {
	round, report := g.stage(e.Front, e.Weather, e.Units, e.Hits, e.Overrun), e.Report
	round.Number, round.Title, round.Lookups = 1, words.T("The throw"), g.lookups(e)
	for i, roll := range report.Rolls {
		side, count := &round.Sides[i], roll.Dice
		side.Heading = words.T("{0} · {1}", side.Heading, planNames[e.Plans[i]])
		throw := engine.Throw{
			Icon: "dice", Label: words.N(count, "{0} die", "{0} dice"), Sides: 2, Faces: make([]int, count), Bonus: -roll.Less,
			Help: words.T("A two-sided die for each point of attack or defence. A half adds a die, and takes 1 off the sum."),
		}
		for die := range throw.Faces { // only their number is kept, so the twos are spread evenly
			throw.Faces[die] = 1 + (die+1)*roll.Twos/count - die*roll.Twos/count
		}
		side.Throws, side.Total = []engine.Throw{throw}, engine.Fact{Label: words.T("Result"), Value: words.Int(roll.Total())}
		for _, term := range e.Terms {
			if change := term.Change[i]; change != 0 {
				side.Terms = append(side.Terms, termFact(term.Factor, change, e.Weather))
			}
		}
		side.Terms = append(side.Terms, engine.Fact{Icon: "target", Label: words.T("Threshold"), Value: Percent(report.Armies[i].Threshold), Help: thresholdHelp})
	}
	if e.Loot > 0 {
		round.Sides[report.Winner.Other()].Forfeit = words.T("{0} supply from your stockpile", e.Loot.Text())
	}
	round.Notes = g.notes(e)
	return round
}

// termFact says whether a term helps, since its sign suggests the opposite.
func termFact(factor combat.Factor, change int, weather engine.Weather) engine.Fact {
	fact, tactics := factorFact(factor, weather), words.T("Better plan")
	fact.Value, fact.Tone, fact.Help = Signed(change), engine.Good, words.T("It lowers this side's threshold, so the side deals more damage.")
	if change > 0 {
		fact.Tone, fact.Help, tactics = engine.Bad, words.T("It raises this side's threshold, so the side deals less damage."), words.T("Beaten plan")
	}
	if factor == combat.Tactics {
		fact.Label = tactics
	}
	return fact
}

func (g *guide) notes(e play.Fought) (notes []words.Text) {
	report, winner := e.Report, g.SeatName(e.Seats[e.Report.Winner])
	add := func(holds bool, note words.Text) {
		if holds {
			notes = append(notes, note)
		}
	}
	add(report.Rolls[0].Total() != report.Rolls[1].Total(), words.T("The higher result wins. Each side's margin then decides how much damage it deals."))
	add(report.Coin, words.T("Results and thresholds are level, and {0} wins the toss.", winner))
	add(!report.Coin && report.Rolls[0].Total() == report.Rolls[1].Total(), words.T("The results are level, and {0} wins by the lower threshold.", winner))
	add(report.Damage[report.Winner] < report.Armies[report.Winner].Supply.Percent(g.rules.Defence[report.DefenceRow].Damage),
		words.T("A loser deals no more damage than its own supply cost."))
	add(len(e.Overrun) > 0, words.N(len(e.Overrun), "{0} new recruit is overrun.", "{0} new recruits are overrun."))
	add(e.Loot > 0, words.T("{0} captures {1} supply.", winner, e.Loot.Text()))
	return notes
}

func (g *guide) lookups(e play.Fought) []engine.Lookup {
	report, winner, loser := e.Report, e.Report.Winner, e.Report.Winner.Other()
	working := func(side combat.Side) words.Text {
		own, enemy := report.Rolls[side].Total(), report.Rolls[side.Other()].Total()
		if own == 0 && enemy == 0 {
			own, enemy = 1, 1
		} else if enemy == 0 {
			return words.T("{0} against nothing", words.Int(own))
		}
		return words.T("{0} ÷ {1} − threshold {2}", words.Int(own), words.Int(enemy), Percent(report.Armies[side].Threshold))
	}
	help := func(victim combat.Side) words.Text {
		return words.T("A side's margin is its result as a share of the enemy's, less its threshold. The damage is a share of the enemy's supply cost, which is {0}.", report.Armies[victim].Supply.Text())
	}
	lookups := []engine.Lookup{
		{
			Title: words.T("Winner deals {0} damage", report.Damage[loser].Text()), Columns: [2]words.Text{words.T("Margin"), words.T("Loser's damage")},
			Help: help(loser), Working: working(winner), Figure: Percent(report.Victory), Rows: VictoryRows(&g.rules.Figures), Found: int(report.VictoryRow),
		},
		{
			Title: words.T("Loser deals {0} damage", report.Damage[winner].Text()), Columns: [2]words.Text{words.T("Margin"), words.T("Winner's damage")},
			Help: help(winner), Working: working(loser), Figure: Percent(report.Defence), Rows: DefenceRows(&g.rules.Figures), Found: int(report.DefenceRow),
		},
	}
	return []engine.Lookup{lookups[winner], lookups[loser]} // each beside the side whose result it starts from
}

// rowLabel names the range of one of a table's rows.
func rowLabel(row, rows int, from func(int) int) words.Text {
	switch row {
	case 0:
		return words.T("{0} or less", Percent(from(1)-1))
	case rows - 1:
		return words.T("{0} or more", Percent(from(row)))
	default:
		return words.T("{0} to {1}", number(from(row)), Percent(from(row+1)-1))
	}
}

// VictoryRows is the table of what befalls a loser.
func VictoryRows(f *data.Figures) (rows []engine.Fact) {
	for i, row := range f.Victory {
		fact := engine.Fact{Label: rowLabel(i, len(f.Victory), func(i int) int { return f.Victory[i].From }), Value: Percent(row.Damage)}
		switch {
		case row.Recruits && row.Loot > 0:
			fact.Note = words.T("recruits die, {0} looted", Percent(row.Loot))
		case row.Loot > 0:
			fact.Note = words.T("{0} looted", Percent(row.Loot))
		case row.Recruits:
			fact.Note = words.T("recruits die")
		}
		rows = append(rows, fact)
	}
	return rows
}

// DefenceRows is the table of what a win costs.
func DefenceRows(f *data.Figures) (rows []engine.Fact) {
	for i, row := range f.Defence {
		rows = append(rows, engine.Fact{Label: rowLabel(i, len(f.Defence), func(i int) int { return f.Defence[i].From }), Value: Percent(row.Damage)})
	}
	return rows
}
