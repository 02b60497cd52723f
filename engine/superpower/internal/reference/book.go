package reference

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/words"
)

var dash = words.Raw("–")

func (r reference) Book() []engine.Table {
	return []engine.Table{r.units(), r.technology(), r.powers(), r.spaces()}
}

func orDash(n int) words.Text {
	if n == 0 {
		return dash
	}
	return words.Int(n)
}

func (r reference) units() engine.Table {
	table := engine.Table{
		Title: words.T("Units"), Icon: "tank", Icons: data.KindKeys[:], Note: words.T("Warlords fight as armies, and pirates as navies."),
		Columns: []words.Text{words.T("Unit"), words.T("Fire power"), words.T("Points to destroy"), words.T("Tech"), words.T("Price"), words.T("Salary"), words.T("Load"), words.T("Hold")},
	}
	for kind := range data.Kinds {
		u := &r.rules.Units[kind]
		table.Rows = append(table.Rows, []words.Text{
			r.rules.UnitName(kind), words.Int(u.Fire), words.Int(u.Toughness), orDash(u.Tech), u.Price.Goods().Text(), data.Money.Count(u.Salary), orDash(u.Load), orDash(u.Hold),
		})
	}
	return table
}

func (r reference) technology() engine.Table {
	table := engine.Table{
		Title: words.T("Technology"), Icon: "technology",
		Note:    words.T("Armies and Naval technology are bought apart, and the lower one sets your attacks. Your first L-Star costs {0}, and each further one {1} more.", r.rules.LStars.Price.Goods().Text(), data.Money.Count(r.rules.LStars.Rise)),
		Columns: []words.Text{words.T("Level"), words.T("Price"), words.T("Attacks"), words.T("New units")},
	}
	for level, price := range append([]int{0}, r.rules.Technology.Prices...) {
		var units []words.Text
		for kind := range data.Kinds {
			if r.rules.Units[kind].Tech == level {
				units = append(units, r.rules.UnitName(kind))
			}
		}
		table.Rows = append(table.Rows, []words.Text{words.Int(level), data.Money.Count(price), words.Int(r.rules.Attacks(level)), list(units)})
	}
	return table
}

func list(names []words.Text) words.Text {
	if len(names) == 0 {
		return dash
	}
	return words.Join(", ", names...)
}

func goodsHeadings() []words.Text {
	return []words.Text{data.Money.Name(), data.Oil.Name(), data.Grain.Name(), data.Minerals.Name()}
}

func goodsRow(name words.Text, goods data.Goods, rest ...words.Text) []words.Text {
	row := []words.Text{name}
	for _, n := range goods {
		row = append(row, orDash(n))
	}
	return append(row, rest...)
}

func (r reference) powers() engine.Table {
	table := engine.Table{Title: words.T("Superpowers"), Icon: "superpower", Note: words.T("What each earns in a turn as the game begins.")}
	table.Columns = append(append([]words.Text{words.T("Superpower")}, goodsHeadings()...), words.T("Homes"))
	for id := range data.PowerID(len(r.rules.Powers)) {
		var homes []words.Text
		for _, home := range r.rules.Powers[id].Homes {
			homes = append(homes, r.rules.Name(home))
		}
		table.Rows = append(table.Rows, goodsRow(r.rules.PowerName(id), r.rules.HomeYield(id), list(homes)))
	}
	return table
}

func (r reference) spaces() engine.Table {
	table := engine.Table{Title: words.T("Territories"), Icon: "map", Note: words.T("What each territory and sea yields in a turn.")}
	table.Columns = append(append([]words.Text{words.T("Territory")}, goodsHeadings()...), words.T("Region"), words.T("Home"))
	for _, ids := range [][]board.ID{r.rules.Lands, r.rules.Seas} {
		for _, id := range ids {
			home := dash
			if power := r.rules.HomeOf[id]; power != data.NoPower {
				home = r.rules.PowerName(power)
			}
			table.Rows = append(table.Rows, goodsRow(r.rules.Name(id), r.rules.Yields[id], r.rules.Region(id), home))
		}
	}
	return table
}
