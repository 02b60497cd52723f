package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

func (g *guide) Hints() []engine.Hint {
	if g.usual == nil {
		return nil
	}
	army, paying, moving := g.view.Army(g.seat), asked[play.Supply](g), asked[play.EndTurn](g)
	var hints guidekit.Hints
	hints.Add(asked[play.Muster](g), "muster", words.T("Take every capital"),
		words.T("Each unit has its own attack and defence in forest, city and field. Ask for bonuses if you feel lucky, then click Muster."))
	hints.Add(paying, "supply", words.T("Units cost supply every turn"),
		words.T("Recruit with what you have to spare, or click a country of yours to fortify it. Then click Pay units, and the battles begin."))
	hints.Add(paying && g.spare() < 0, "short", words.T("Not enough for all"),
		words.T("The front line is paid first. Untick units to choose for yourself: an unsupplied one cannot attack, but is not lost."))
	hints.Add(paying && slices.ContainsFunc(army, func(u *play.Unit) bool { return u.Damage > 0 }), "repair", words.T("Damage must be repaid"),
		words.T("A damaged unit is supplied only if you pay its cost and all of its damage together."))
	hints.Add(paying && len(g.view.Promotions(g.seat).Promotions) > 0, "promote", words.T("A veteran is ready"),
		words.T("Experience buys a sure bonus. Promote your units in the roster before you pay them."))
	hints.Add(moving, "move", words.T("Move or attack"),
		words.T("Click an army of yours, then a marked country. Each unit either moves or attacks in a turn, so march to your borders first."))
	hints.Add(moving && g.view.Turn > 1, "enough", words.T("Send enough, and no more"),
		words.T("The side with more dice nearly always wins. Units that attack can do nothing else in that turn, so split a large army among several attacks."))
	hints.Add(moving && g.view.Turn > 2, "fog", words.T("You see only next door"),
		words.T("A badge shows an army's total supply cost. Far away, and in forests, you get only a range."))
	hints.Add(asked[play.Defend](g), "defend", words.T("You are attacked"),
		words.T("Supplied units next door can join the defence. Standing orders can answer for you from now on."))
	hints.Add(asked[play.Share](g), "share", words.T("You choose who is hit"),
		words.T("A unit is destroyed when its damage reaches its supply cost. The share that destroys the most is filled in."))
	return hints
}
