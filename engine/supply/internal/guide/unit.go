package guide

import (
	"coldfront/engine"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

// Icon is that of a type. One whose data names none gets the nearest.
func Icon(r *data.Rules, id data.TypeID) string {
	switch t := r.Types[id]; {
	case t.Icon != "":
		return t.Icon
	case t.Motorised && t.Irregular:
		return "gun-truck"
	case t.Motorised:
		return "truck"
	case t.Irregular:
		return "partisan"
	default:
		return "infantry"
	}
}

// Role says how a type moves and fights.
func Role(t data.Type) words.Text {
	switch {
	case t.Motorised && t.Irregular:
		return words.T("Irregular, motorised")
	case t.Motorised:
		return words.T("Motorised")
	case t.Irregular:
		return words.T("Irregular")
	default:
		return words.T("On foot")
	}
}

// byTerrain lists the three combat values from one on.
func byTerrain(traits data.Traits, first data.Trait) words.Text {
	return words.Join(" / ", traits[first].Text(), traits[first+1].Text(), traits[first+2].Text())
}

// traitColumns head the figures of a unit.
var traitColumns = []engine.Fact{
	{Icon: "supply", Label: words.T("Supply"), Help: words.T("What it costs each turn, and the damage that destroys it.")},
	{Icon: "attack", Label: words.T("Attack"), Help: words.T("Its dice when it attacks a forest, a city and a field.")},
	{Icon: "shield", Label: words.T("Defence"), Help: words.T("Its dice when it defends a forest, a city and a field.")},
}

// Describe describes a type of unit.
func Describe(r *data.Rules, d play.Design) engine.Unit {
	unit := engine.Unit{
		Name: d.Title(r), Icon: Icon(r, d.Type), Role: Role(r.Types[d.Type]),
		Figures: []words.Text{d.Traits[data.Supply].Text(), byTerrain(d.Traits, data.AttackForest), byTerrain(d.Traits, data.DefenceForest)},
	}
	for i, label := range [...]words.Text{data.TraitNames[data.Supply], words.T("Attack: forest / city / field"), words.T("Defence: forest / city / field")} {
		unit.Details = append(unit.Details, engine.Fact{Icon: traitColumns[i].Icon, Label: label, Value: unit.Figures[i]})
	}
	return unit
}

func (g *guide) Unit(id engine.UnitID) engine.Unit {
	u := g.view.Unit(id)
	if u == nil {
		return engine.Unit{Name: words.T("Unseen unit"), Icon: "infantry"}
	}
	unit := g.describe(u)
	switch {
	case u.Fresh:
		unit.State, unit.Tone, unit.Resting = words.T("recruit"), engine.Muted, words.T("It was only just recruited, and fights from the next turn.")
	case g.view.Phase == play.Fighting && !u.Supplied:
		unit.State, unit.Tone = words.T("unsupplied"), engine.Bad
	case u.Damage > 0:
		unit.State, unit.Tone = words.T("{0} damage", u.Damage.Text()), engine.Bad
	}
	if u.Attacked {
		unit.Resting = words.T("It has attacked in this turn.")
	} else if u.Moved > 0 && u.Reach(g.rules) <= 0 {
		unit.Resting = words.T("It has moved in this turn.")
	}
	return unit
}

// describe needs no view, so it serves for the units of past events too.
func (g *guide) describe(u *play.Unit) engine.Unit {
	unit := Describe(g.rules, u.Design)
	if unit.Name = u.Label(g.rules); u.Name != "" {
		unit.Role = words.T("{0} · {1}", u.Title(g.rules), unit.Role)
	}
	add := func(shown bool, icon string, label, value words.Text) {
		if shown {
			unit.Details = append(unit.Details, engine.Fact{Icon: icon, Label: label, Value: value})
		}
	}
	add(u.Damage > 0, "damage", words.T("Damage"), u.Damage.Text())
	add(u.Owner != play.Militia, "attack", words.T("Experience"), g.experience(u))
	add(u.Promotions > 0, "promotion", words.T("Promotions"), words.Int(u.Promotions))
	return unit
}

func (g *guide) experience(u *play.Unit) words.Text {
	return words.T("{0} / {1}", words.Int(u.Experience), words.Int(g.rules.Experience.Promotion))
}

func lineOf(unit engine.Unit) engine.Line {
	return engine.Line{Icon: unit.Icon, Label: unit.Name, Help: unit.Role, Details: unit.Details}
}

// designLine has its cells under traitColumns.
func (g *guide) designLine(d play.Design) engine.Line {
	unit := Describe(g.rules, d)
	line := lineOf(unit)
	line.Note = unit.Role
	for _, figure := range unit.Figures {
		line.Cells = append(line.Cells, engine.Cell{Text: figure})
	}
	return line
}

// unitLine names a unit and its country.
func (g *guide) unitLine(u *play.Unit) engine.Line {
	line := lineOf(g.describe(u))
	line.Note, line.Place = g.rules.CountryName(u.Country), new(u.Country)
	return line
}

// traitCells go under traitColumns, and show how the unit differs from its stock type.
func (g *guide) traitCells(u *play.Unit) []engine.Cell {
	cells, stock := g.designLine(u.Design).Cells, g.rules.Types[u.Type].Traits
	tone := func(gain data.Points) engine.Tone {
		return max(toneIf(gain > 0, engine.Good), toneIf(gain < 0, engine.Bad))
	}
	cells[0].Tone = tone(stock[data.Supply] - u.Cost())
	for trait := data.AttackForest; trait <= data.DefenceField; trait++ {
		cell := &cells[(trait+2)/3]
		if len(cell.Parts) > 0 {
			cell.Parts = append(cell.Parts, engine.Cell{Text: words.Raw(" / ")})
		}
		cell.Parts = append(cell.Parts, engine.Cell{Text: u.Traits[trait].Text(), Tone: tone(u.Traits[trait] - stock[trait])})
	}
	return cells
}
