// Package reference answers questions about NATO vs. Warsaw that need no game:
// its primer, the tables of its rule book, and the odds of a battle.
package reference

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/lore"
	"coldfront/engine/words"
)

type reference struct{ rules *data.Rules }

// New returns the reference to one set of rule data.
func New(rules *data.Rules) engine.Reference { return reference{rules} }

func (r reference) Book() []engine.Table {
	return []engine.Table{r.units(), r.prices(), r.powers(), r.spaces(words.T("Territories"), "map", false), r.spaces(words.T("Sea zones"), "sea", true)}
}

func (r reference) units() engine.Table {
	table := engine.Table{
		Title: words.T("Units"), Icon: "infantry", Note: words.T("Where the powers differ, the figures are for WARSAW / NATO / China / USA."),
		Columns: []words.Text{words.T("Unit"), words.T("Attack"), words.T("Defence"), words.T("Move"), words.T("Use")},
	}
	for kind := range data.Kinds {
		t, unit := &r.rules.Types[kind], lore.Unit(r.rules, kind, data.NATO)
		table.Rows = append(table.Rows, []words.Text{unit.Name, lore.Figure(t.Attack), byPower(t.Defence), byPower(t.Move), unit.Role})
		table.Icons = append(table.Icons, unit.Icon)
	}
	return table
}

// byPower writes one figure if all powers have the same, and else all four.
func byPower(figure func(engine.Seat) int) words.Text {
	var all []words.Text
	same := true
	for seat := range engine.Seat(data.Powers) {
		all, same = append(all, lore.Figure(figure(seat))), same && figure(seat) == figure(0)
	}
	if same {
		return all[0]
	}
	return words.Join(" / ", all...)
}

func (r reference) prices() engine.Table {
	table := engine.Table{Title: words.T("Prices"), Icon: "money", Note: words.T("A dash means that the power cannot buy the unit."), Columns: []words.Text{words.T("Unit")}}
	for seat := range engine.Seat(data.Powers) {
		table.Columns = append(table.Columns, data.PowerName(seat))
	}
	for kind, t := range r.rules.Types {
		row := []words.Text{words.Name(t.Name)}
		for seat := range engine.Seat(data.Powers) {
			row = append(row, lore.Figure(r.rules.Types[kind].Price(seat)))
		}
		table.Rows, table.Icons = append(table.Rows, row), append(table.Icons, t.Icon)
	}
	return table
}

func (r reference) powers() engine.Table {
	table := engine.Table{
		Title: words.T("Powers"), Icon: "flag", Note: words.T("As the game begins. Each power starts with one turn's income."),
		Columns: []words.Text{words.T("Power"), words.T("Territories"), words.T("Income"), words.T("Factories"), words.T("Units"), words.T("Missiles")},
	}
	for seat := range engine.Seat(data.Powers) {
		var lands, income, factories, units int
		for id, space := range r.rules.Spaces {
			if space.Owner != seat {
				continue
			}
			if !r.rules.Sea(board.ID(id)) {
				lands++
			}
			income, factories, units = income+space.Value, factories+space.Units[data.Factory], units+space.Units.Total()
		}
		table.Rows = append(table.Rows, []words.Text{
			data.PowerName(seat), words.Int(lands), words.Int(income), words.Int(factories), words.Int(units - factories), words.Int(r.rules.Missiles.Start[seat]),
		})
	}
	return table
}

func (r reference) spaces(title words.Text, icon string, sea bool) engine.Table {
	table := engine.Table{
		Title: title, Icon: icon, Note: words.T("As the game begins."),
		Columns: []words.Text{words.T("Name"), words.T("Power"), words.T("Value"), words.T("Units"), words.T("Neighbours")},
	}
	for id := range r.rules.All {
		if r.rules.Sea(id) != sea {
			continue
		}
		space := r.rules.Spaces[id]
		var neighbours []words.Text
		for _, next := range r.rules.Neighbours(id) {
			neighbours = append(neighbours, r.rules.Name(next))
		}
		table.Rows = append(table.Rows, []words.Text{
			r.rules.Name(id), data.PowerName(space.Owner), lore.Figure(space.Value), lore.Figure(space.Units.Total()), words.Join(", ", neighbours...),
		})
	}
	return table
}
