package guide

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

func statusHelp() words.Text {
	return words.T("Defence status: whether to pay {0} for a second die when attacked. Nobody else sees it.", data.BattleCost.Text())
}

func priorityHelp() words.Text {
	return words.T("Target priority: which enemy units the dice points go to first. Nobody else sees it.")
}

// aims are the labels and the help of the two target priorities, light first.
func aims() (labels, helps [2]words.Text) {
	return [...]words.Text{words.T("Light"), words.T("Heavy")}, [...]words.Text{
		words.T("Remove armies or navies first, and tanks or boomers only when none are left."),
		words.T("Remove as many tanks or boomers as the points pay for, and armies or navies with the rest."),
	}
}

// setting is one of the two segments of a space's setting.
func (g *guide) setting(name string, at board.ID, second int, on bool, label, help words.Text, order engine.Order) engine.Control {
	return engine.Control{
		Shape: engine.Segment, Field: engine.Field{Name: name, Index: 2*int(at-play.Everywhere) + second},
		Action: g.action(label, "", help, order), On: on, Keeps: true,
	}
}

func (g *guide) statusControls(at board.ID, policy play.Policy) []engine.Control {
	return []engine.Control{
		g.setting("status", at, 0, !policy.Save, words.T("Defend"), words.T("Pay {0} for a second die, if you have them.", data.BattleCost.Text()), play.SetStatus{At: at}),
		g.setting("status", at, 1, policy.Save, words.T("Conserve"), words.T("Keep the resources, and fight without the second die."), play.SetStatus{At: at, Save: true}),
	}
}

func (g *guide) priorityControls(at board.ID, policy play.Policy) []engine.Control {
	labels, helps := aims()
	return []engine.Control{
		g.setting("priority", at, 0, !policy.HeavyFirst, labels[0], helps[0], play.SetPriority{At: at}),
		g.setting("priority", at, 1, policy.HeavyFirst, labels[1], helps[1], play.SetPriority{At: at, HeavyFirst: true}),
	}
}

func (g *guide) defenceSheet() engine.Sheet {
	policy := func(at board.ID, p play.Policy) []engine.Control {
		return append(g.statusControls(at, p), g.priorityControls(at, p)...)
	}
	all := engine.Line{
		Icon: "list", Label: words.T("All"), Help: words.T("Sets every territory and sea, and those that you win later."),
		Controls: policy(play.Everywhere, g.player().Policy),
	}
	list := engine.Section{Columns: []engine.Fact{{Icon: "attack", Label: words.T("Force"), Help: words.T("The force size of its defenders.")}}, Lines: []engine.Line{all}}
	held := g.view.Held(g.seat)
	slices.SortStableFunc(held, func(a, b board.ID) int { return cmp.Compare(g.size(b), g.size(a)) })
	for _, id := range held {
		line := g.placeLine(id)
		line.Cells, line.Controls = []engine.Cell{{Text: words.Int(g.size(id))}}, policy(id, g.view.Spaces[id].Policy)
		list.Lines = append(list.Lines, line)
		for i, control := range line.Controls {
			all.Controls[i].On = all.Controls[i].On && control.On
		}
	}
	return engine.Sheet{
		Title: words.T("Defence"), Wide: true, Sections: []engine.Section{list},
		Note: words.T("Defend pays for a second die. Light or Heavy says which enemy units to remove first. You can change both at any time, in secret."),
	}
}

// placeLine starts the line of a space.
func (g *guide) placeLine(id board.ID) engine.Line {
	line := engine.Line{Icon: "flag", Label: g.rules.Name(id), Place: &id, Help: TroopsName(g.rules, g.view.Spaces[id].Units)}
	switch {
	case g.rules.Sea(id):
		line.Icon = "sea"
	case g.rules.HomeOf[id] != data.NoPower:
		line.Icon = "capital"
	}
	return line
}
