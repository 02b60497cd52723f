package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

func (g *guide) Hints() []engine.Hint {
	if !g.acting && g.question == nil {
		return nil
	}
	var hints guidekit.Hints
	has := func(kind data.Kind) bool {
		return slices.ContainsFunc(g.view.Select(func(u play.Unit) bool { return u.Kind == kind }), func(u play.Unit) bool { return u.Owner == g.seat })
	}
	fighting := g.in(play.CombatMove) && g.view.MayAttack(g.seat) == nil
	hints.Add(g.in(play.Opening), "opening", words.T("WARSAW strikes first"),
		words.T("Put your free units beside the country that you mean to attack. Germany is the usual prize, and means war with the West."))
	hints.Add(g.in(play.Politics), "politics", words.T("Win neutrals without a fight"),
		words.T("Courting is a gamble, and you need not try. The other pages of Politics show who is at war, and what each power needs to win."))
	hints.Add(g.in(play.Purchase), "buy", words.T("Buy now, place later"),
		words.T("New units arrive at the end of your turn. Foot units can go to any territory that has an income; most others need a factory."))
	hints.Add(g.in(play.Strikes), "strikes", words.T("Think before you launch"),
		words.T("A nuclear missile ruins a territory for good, and the victim may answer for free. Click Done to keep yours."))
	hints.Add(fighting, "attack", words.T("Plan all of your attacks first"),
		words.T("Click an army, then a marked space. Send more from elsewhere, and watch the odds rise. You can undo until a die is rolled."))
	hints.Add(fighting && g.seat == data.NATO, "joint", words.T("Attack together"),
		words.T("US units that stand with yours can join your attack, if the USA agrees. They stay behind unless you pick them."))
	hints.Add(g.in(play.NonCombat) && g.view.MayAttack(g.seat) != nil, "waiting", words.T("NATO never strikes first"), g.explain(play.RuleNATOWaits))
	hints.Add(g.in(play.Combat) && len(g.fronts) > 0, "battles", words.T("Low dice hit"),
		words.T("Each unit hits on its value or less. After each round you may retreat, unless your troops came by sea or air."))
	hints.Add(g.in(play.NonCombat) && len(g.view.Stranded()) > 0, "landing", words.T("Bring your aircraft home"),
		words.T("They cannot land on what you have just taken. The big button lands them nearby, or you can fly them yourself."))
	hints.Add(g.in(play.NonCombat), "move", words.T("Move the rest"),
		words.T("Units that have not attacked can now move through friendly land. A right click selects a space instead of moving there."))
	hints.Add((fighting || g.in(play.NonCombat)) && has(data.Transport), "sea", words.T("Cross the sea in one move"),
		words.T("Select troops on a coast, and click another coast. Transports in reach fetch them, sail and land them."))
	hints.Add(g.in(play.Placement) && g.toPlace(), "place", words.T("Place your new units"),
		words.T("A place near the front is filled in. Click another marked space if you prefer it."))
	hints.Add(g.in(play.Placement), "standing", words.T("While the others play"),
		words.T("The game defends for you. In Standing orders you can ask to choose your own casualties, and more."))
	return hints
}
