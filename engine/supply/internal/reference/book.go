// Package reference answers questions about Supply Lines that need no game: its
// primer, the tables of its rule book, and the odds of a battle.
package reference

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/guide"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

type reference struct{ rules *data.Rules }

// New returns the reference to one set of rule data.
func New(rules *data.Rules) engine.Reference { return reference{rules} }

func (r reference) Book() []engine.Table {
	return []engine.Table{r.units(), r.forces(), r.victory(), r.defence(), r.thresholds(), r.countries()}
}

func (r reference) units() engine.Table {
	table := engine.Table{
		Title: words.T("Units"), Icon: "shield", Note: words.T("Combat values are for forest / city / field."),
		Columns: []words.Text{words.T("Unit"), words.T("Type"), words.T("Price"), words.T("Supply"), words.T("Attack"), words.T("Defence")},
	}
	for id := range data.TypeID(len(r.rules.Types)) {
		design := play.Stock(r.rules, id)
		unit := guide.Describe(r.rules, design)
		table.Rows = append(table.Rows, append([]words.Text{unit.Name, unit.Role, design.Price(r.rules).Text()}, unit.Figures...))
		table.Icons = append(table.Icons, unit.Icon)
	}
	return table
}

func (r reference) forces() engine.Table {
	table := engine.Table{
		Title: words.T("Forces"), Icon: "roster",
		Columns: []words.Text{words.T("Force"), words.T("Roster"), words.T("First units"), words.T("Recruits in forests")},
	}
	list := func(ids []data.TypeID) words.Text {
		var names []words.Text
		for i, id := range ids {
			if slices.Index(ids, id) != i {
				continue
			}
			name := words.Name(r.rules.Types[id].Name)
			if n := len(slices.DeleteFunc(slices.Clone(ids), func(other data.TypeID) bool { return other != id })); n > 1 {
				name = words.T("{0} × {1}", words.Int(n), name)
			}
			names = append(names, name)
		}
		return words.Join(", ", names...)
	}
	for _, force := range r.rules.Forces {
		table.Rows = append(table.Rows, []words.Text{words.Name(force.Name), list(force.Roster), list(force.Start), yesNo(force.Forests)})
	}
	return table
}

func yesNo(yes bool) words.Text {
	if yes {
		return words.T("Yes")
	}
	return words.T("No")
}

func (r reference) victory() engine.Table {
	table := engine.Table{
		Title: words.T("Victory table"), Icon: "trophy",
		Note:    words.T("Victory value = winner's result ÷ loser's result − winner's threshold. Damage is a share of the loser's total supply cost."),
		Columns: []words.Text{words.T("Victory value"), words.T("Loser's damage"), words.T("New recruits destroyed"), words.T("Stockpile captured")},
	}
	for i, row := range guide.VictoryRows(&r.rules.Figures) {
		table.Rows = append(table.Rows, []words.Text{row.Label, row.Value, yesNo(r.rules.Victory[i].Recruits), guide.Percent(r.rules.Victory[i].Loot)})
	}
	return table
}

func (r reference) defence() engine.Table {
	table := engine.Table{
		Title: words.T("Defence table"), Icon: "damage",
		Note:    words.T("Defence strength = loser's result ÷ winner's result − loser's threshold. Damage is a share of the winner's total supply cost, and at most the loser's."),
		Columns: []words.Text{words.T("Defence strength"), words.T("Winner's damage")},
	}
	for _, row := range guide.DefenceRows(&r.rules.Figures) {
		table.Rows = append(table.Rows, []words.Text{row.Label, row.Value})
	}
	return table
}

// thresholds asks the battle's own code what each factor does.
func (r reference) thresholds() engine.Table {
	limits := r.rules.Threshold
	table := engine.Table{
		Title: words.T("Thresholds"), Icon: "target",
		Note: words.T("Each starts at {0}, and stays from {1} to {2}. Tactics, air support and morale work alike for the defender.",
			guide.Percent(limits.Base), guide.Percent(limits.Lowest), guide.Percent(limits.Highest)),
		Columns: []words.Text{words.T("Factor"), words.T("Attacker"), words.T("Defender")},
	}
	add := func(icon string, label words.Text, c combat.Conditions) {
		for _, term := range c.Terms(&r.rules.Figures) {
			table.Rows, table.Icons = append(table.Rows, []words.Text{label, guide.Signed(term.Change[0]), guide.Signed(term.Change[1])}), append(table.Icons, icon)
		}
	}
	add("tactics", words.T("The attacker has the better plan"), combat.Conditions{Sides: [2]combat.Bearing{{Plan: combat.Storm}, {Plan: combat.Outflank}}})
	add("air-support", words.T("Only the attacker has air support"), combat.Conditions{Sides: [2]combat.Bearing{{Air: true}}})
	add("morale", words.T("The attacker's morale is high"), combat.Conditions{Sides: [2]combat.Bearing{{Morale: r.rules.Morale.Marked}}})
	add("morale", words.T("The attacker's morale is low"), combat.Conditions{Sides: [2]combat.Bearing{{Morale: -r.rules.Morale.Marked}}})
	for i, price := range r.rules.Fortification.Prices {
		add("fortification", words.T("Fortifications, level {0} ({1} supply)", words.Int(i+1), words.Int(price)), combat.Conditions{Fortification: i + 1})
	}
	add("rain", words.T("Rain"), combat.Conditions{Weather: engine.Rain})
	add("snow", words.T("Snow"), combat.Conditions{Weather: engine.Snow})
	add("surprise", words.T("Failed surprise"), combat.Conditions{FailedSurprise: true})
	return table
}

func (r reference) income(id board.ID) int {
	return r.rules.Countries[id].Resources * r.rules.Income.PerResource
}

func (r reference) countries() engine.Table {
	table := engine.Table{
		Title: words.T("Countries"), Icon: "map", Note: words.T("A capital gives {0} more.", words.Int(r.rules.Income.PerCapital)),
		Columns: []words.Text{words.T("Country"), words.T("Terrain"), words.T("Income"), words.T("Neighbours")},
	}
	for id := range r.rules.Board.All {
		var neighbours []words.Text
		for _, next := range r.rules.Board.Neighbours(id) {
			neighbours = append(neighbours, r.rules.CountryName(next))
		}
		terrain := r.rules.Countries[id].Terrain
		table.Rows = append(table.Rows, []words.Text{r.rules.CountryName(id), guide.TerrainNames[terrain], words.Int(r.income(id)), words.Join(", ", neighbours...)})
		table.Icons = append(table.Icons, guide.TerrainKeys[terrain])
	}
	return table
}
