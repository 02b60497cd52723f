package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

func (g *guide) Hints() (hints []engine.Hint) {
	if g.usual == nil {
		return nil
	}
	army, paying, moving := g.view.Army(g.seat), asked[play.Supply](g), asked[play.EndTurn](g)
	add := func(holds bool, key string, title, text words.Text) {
		if holds {
			hints = append(hints, engine.Hint{Key: key, Title: title, Text: text})
		}
	}
	add(asked[play.Muster](g), "muster", words.T("Take every capital"),
		words.T("Each unit has its own attack and defence in forest, city and field. Ask for bonuses if you feel lucky, then click Muster."))
	add(paying, "supply", words.T("Units cost supply every turn"),
		words.T("Recruit with what you have to spare, or click a country of yours to fortify it. Then click Pay units, and the battles begin."))
	add(paying && g.spare() < 0, "short", words.T("Not enough for all"),
		words.T("The front line is paid first. Untick units to choose for yourself: an unsupplied one cannot attack, but is not lost."))
	add(paying && slices.ContainsFunc(army, func(u *play.Unit) bool { return u.Damage > 0 }), "repair", words.T("Damage must be repaid"),
		words.T("A damaged unit is supplied only if you pay its cost and all of its damage together."))
	add(paying && len(g.view.Promotions(g.seat).Promotions) > 0, "promote", words.T("A veteran is ready"),
		words.T("Experience buys a sure bonus. Promote your units in the roster before you pay them."))
	add(moving, "move", words.T("Move or attack"),
		words.T("Click an army of yours, then a marked country. Each unit either moves or attacks in a turn, so march to your borders first."))
	add(moving && g.view.Turn > 1, "enough", words.T("Send enough, and no more"),
		words.T("The side with more dice nearly always wins. Units that attack can do nothing else in that turn, so split a large army among several attacks."))
	add(moving && g.view.Turn > 2, "fog", words.T("You see only next door"),
		words.T("A badge shows an army's total supply cost. Far away, and in forests, you get only a range."))
	add(asked[play.Defend](g), "defend", words.T("You are attacked"),
		words.T("Supplied units next door can join the defence. Standing orders can answer for you from now on."))
	add(asked[play.Share](g), "share", words.T("You choose who is hit"),
		words.T("A unit is destroyed when its damage reaches its supply cost. The share that destroys the most is filled in."))
	return hints
}
