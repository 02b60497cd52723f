package guide

import (
	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

const (
	musterDesk   engine.DeskID = "muster"
	rosterDesk   engine.DeskID = "roster"
	recruitDesk  engine.DeskID = "recruit"
	standingDesk engine.DeskID = "standing"
	defendDesk   engine.DeskID = "defend"
	shareDesk    engine.DeskID = "share"
)

func (g *guide) Desks() (desks []engine.Desk) {
	if g.me == nil || g.view.Outcome != nil {
		return nil
	}
	add := func(shown bool, desk engine.Desk) {
		if shown {
			desks = append(desks, desk)
		}
	}
	add(asked[play.Muster](g), engine.Desk{ID: musterDesk, Key: 4, Icon: "flag", Label: words.T("Muster"), Help: words.T("Raise your first units."), Due: true})
	add(asked[play.Defend](g), engine.Desk{ID: defendDesk, Key: 5, Icon: "shield", Label: words.T("Defence"), Help: words.T("Answer the attack."), Due: true})
	add(asked[play.Share](g), engine.Desk{ID: shareDesk, Key: 6, Icon: "damage", Label: words.T("Damage"), Help: words.T("Share out the damage that you dealt."), Due: true})
	add(!asked[play.Muster](g), engine.Desk{
		ID: rosterDesk, Key: 1, Icon: "roster", Label: words.T("Roster"), Help: words.T("Pay, repair, promote and name your units."),
		Count: len(g.view.Promotions(g.seat).Promotions), Due: asked[play.Supply](g),
	})
	add(asked[play.Supply](g), engine.Desk{ID: recruitDesk, Key: 2, Icon: "plus", Label: words.T("Recruit"), Help: words.T("Raise new units.")})
	add(true, engine.Desk{ID: standingDesk, Key: 3, Icon: "standing-orders", Label: words.T("Standing orders"), Help: words.T("What your force does without asking you.")})
	return desks
}

func (g *guide) Sheet(id engine.DeskID, draft engine.Draft) engine.Sheet {
	switch {
	case g.me == nil:
	case id == musterDesk && asked[play.Muster](g):
		return g.musterSheet(draft)
	case id == defendDesk && asked[play.Defend](g):
		return g.defendSheet(draft)
	case id == shareDesk && asked[play.Share](g):
		return g.shareSheet(draft)
	case id == rosterDesk:
		return g.rosterSheet(draft)
	case id == recruitDesk:
		return g.recruitSheet(draft)
	case id == standingDesk:
		return g.standingSheet()
	}
	return engine.Sheet{}
}

// tool is a button that fills in many fields at once.
func tool(name string, label, help words.Text, sets map[engine.Field]int) engine.Control {
	return engine.Control{Field: named(name), Action: engine.Action{Label: label, Help: help}, Sets: sets}
}

// keeping is a button whose order leaves the rest of the draft as it is.
func keeping(field engine.Field, action engine.Action) engine.Control {
	return engine.Control{Field: field, Action: action, Keeps: true}
}

// habit is a control that changes the standing orders at once.
func (g *guide) habit(control engine.Control, change func(*play.Standing)) engine.Control {
	order := play.Stand{Standing: g.me.Standing}
	change(&order.Standing)
	control.Order, control.Refusal, control.Sets, control.Keeps = order, g.view.Check(order), nil, true
	return control
}

func (g *guide) habitLine(name, icon string, label, help words.Text, flag func(*play.Standing) *bool) engine.Line {
	on := *flag(&g.me.Standing)
	tick := g.habit(guidekit.Tick(named(name), words.Text{}, help, on), func(s *play.Standing) { *flag(s) = !on })
	return engine.Line{Icon: icon, Label: label, Help: help, Controls: []engine.Control{tick}}
}

func (g *guide) defendHabit() engine.Line {
	return g.habitLine("always-defend", "shield", words.T("Defend without asking"),
		words.T("Your standing orders answer every attack at once, so nobody waits for you."), func(s *play.Standing) *bool { return &s.Defend })
}

func (g *guide) shareHabit() engine.Line {
	return g.habitLine("always-share", "damage", words.T("Deal damage without asking"),
		words.T("Your damage always goes where it destroys the most."), func(s *play.Standing) *bool { return &s.Share })
}

func (g *guide) standingSheet() engine.Sheet {
	var policies engine.Line
	for policy, text := range [...][2]words.Text{
		play.AsNeeded: {words.T("As needed"), words.T("Send enough to win, and nothing to a hopeless fight.")},
		play.Never:    {words.T("Never"), words.T("Every country stands alone.")},
		play.Always:   {words.T("Always"), words.T("Send every unit that can go.")},
	} {
		segment := guidekit.Segment("reinforce", policy, int(g.me.Standing.Reinforce), text[0], text[1])
		policies.Controls = append(policies.Controls, g.habit(segment, func(s *play.Standing) { s.Reinforce = play.Policy(policy) }))
	}
	plans := planLine(g.me.Standing.Plan)
	for i, segment := range plans.Controls {
		plans.Controls[i] = g.habit(segment, func(s *play.Standing) { s.Plan = planOf(engine.Draft{Numbers: segment.Sets}, s.Plan) })
	}
	store := g.habitLine("always-store", "stockpile", words.T("Keep my supply if time runs out"),
		words.T("If the timer ends your spending, what is left is stored and not lost."), func(s *play.Standing) *bool { return &s.Store })
	return engine.Sheet{
		Title: words.T("Standing orders"), Note: words.T("What your force does unless you say otherwise."),
		Sections: []engine.Section{
			{Heading: words.T("Reinforce a defence"), Lines: []engine.Line{policies}},
			{Heading: words.T("Plan in defence"), Lines: []engine.Line{plans}},
			{Heading: words.T("Habits"), Lines: []engine.Line{g.defendHabit(), g.shareHabit()}},
			{Heading: words.T("In a game with a timer"), Lines: []engine.Line{store}},
		},
	}
}
