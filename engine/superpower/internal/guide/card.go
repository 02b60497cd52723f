package guide

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

func (g *guide) Card(id board.ID) engine.Card {
	space, yield, home := &g.view.Spaces[id], g.rules.Yields[id], g.rules.HomeOf[id]
	card := engine.Card{
		Owner: g.holder(space.Owner, id),
		Yield: engine.Fact{Icon: "money", Value: signed(yield[data.Money]), Help: words.T("The money that it yields each turn.")},
	}
	// The regions of the land would be taken for superpowers, whose names they share or contradict.
	if g.rules.Sea(id) {
		card.Region = g.rules.Region(id)
	}
	if space.Owner == engine.Neutral && space.Units.Empty() {
		card.Owner = words.T("Nobody")
	}
	for _, good := range data.Resources {
		if yield[good] > 0 {
			card.Conditions = append(card.Conditions, engine.Fact{
				Icon: good.Icon(), Label: good.Name(), Value: signed(yield[good]), Help: words.T("It yields {0} each turn.", good.Count(yield[good])),
			})
		}
	}
	if home != data.NoPower {
		card.Conditions = append(card.Conditions, engine.Fact{
			Icon: "capital", Label: words.T("Home"), Value: g.rules.PowerName(home),
			Help: words.T("A superpower that loses all its home territories is out. Until then only it can build here; after that, whoever holds it."),
		})
		if g.in(play.Choosing) {
			card.Actions = []engine.Action{g.choose(home, words.T("Play {0}", g.rules.PowerName(home)))}
		}
	}
	if g.rules.Sea(id) && space.Owner != engine.Neutral && !space.Units.Empty() {
		hold := g.view.Room(space.Units.Ships())
		card.Conditions = append(card.Conditions, engine.Fact{
			Icon: "cargo", Label: words.T("Cargo"), Value: outOf(hold-g.view.Room(space.Units), hold),
			Help: words.T("The load aboard, and what the navies can carry. Move land units here to put them aboard."),
		})
	}
	if space.Owner != engine.Neutral && !g.rules.Sea(id) && space.Units[data.Tank] > 0 && g.view.Players[space.Owner].Goods[data.Oil] == 0 {
		card.Warning = engine.Fact{Icon: "oil", Value: words.T("No oil for the tanks"), Help: words.T("If this territory is attacked, its tanks are scuttled before the battle.")}
	}
	if space.Owner == g.seat && g.playing() && home == g.player().Power && space.Units.Empty() {
		card.Warning = engine.Fact{Icon: "warning", Value: words.T("Unguarded home"), Help: words.T("A rival can walk in without using an attack.")}
	}
	if g.playing() {
		card.Sections = g.cardSections(id)
	}
	return card
}

func (g *guide) cardSections(id board.ID) (sections []engine.Section) {
	if space := &g.view.Spaces[id]; space.Owner == g.seat {
		sections = append(sections, engine.Section{Lines: []engine.Line{
			{Icon: "shield", Label: words.T("Status"), Help: statusHelp(), Controls: g.statusControls(id, space.Policy)},
			{Icon: "target", Label: words.T("Aim at"), Help: priorityHelp(), Controls: g.priorityControls(id, space.Policy)},
		}})
	}
	if g.view.Yard(g.seat, id) && g.view.Until(play.Building, g.seat) == nil {
		sections = append(sections, engine.Section{Lines: []engine.Line{{Controls: []engine.Control{{
			Field: engine.Field{Name: "build"}, Action: engine.Action{Label: words.T("Build here"), Icon: "factory"},
			Opens: buildDesk, Sets: map[engine.Field]int{engine.Site: int(id)},
		}}}}})
	}
	return sections
}
