package guide

import (
	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

func (g *guide) Hints() []engine.Hint {
	var hints guidekit.Hints
	hints.Add(g.in(play.Choosing), "goal", words.T("The last superpower wins"),
		words.T("Take all of a rival's home territories, and it is out. Warlords and pirates hold the rest of the world: conquer them to grow rich."))
	if !g.playing() {
		return hints
	}
	units, later := g.view.Estate(g.seat).Units, g.player().Turns > 1
	hints.Add(g.in(play.Trading), "market", words.T("Stock up first"),
		words.T("Every attack costs one oil, one grain and one mineral. Sell what you have plenty of, and buy what you lack. The market closes when you move."))
	hints.Add(g.in(play.Moving), "attack", words.T("Gather, then attack"),
		words.T("Click a territory of yours, then where its units should go. They can move and still attack. Gather a large force first: it gets an extra die, and there is no retreat."))
	hints.Add(g.in(play.Moving), "guard", words.T("Guard your homes"),
		words.T("Leave a unit behind when you march. Rivals walk into an empty territory without using an attack. Warlords and pirates never move."))
	hints.Add(g.in(play.Trading) && g.surplus() != data.Goods{}, "store", words.T("Your store is filling up"),
		words.T("It holds {0} of each resource, and income that does not fit is lost. Sell what you will not use.", words.Int(g.rules.Store)))
	hints.Add(g.in(play.Building), "build", words.T("Build last"),
		words.T("Raise units in your home territories. Look at Technology too: it brings dice, tanks, boomers and bonus attacks."))
	hints.Add(g.in(play.Trading) && units[data.Tank] > 0, "oil", words.T("Tanks need oil"),
		words.T("Keep some oil at the end of your turn. If you are attacked with none, the tanks there are scuttled."))
	hints.Add(g.in(play.Moving) && later, "sea", words.T("Crossing the sea"),
		words.T("Move land units onto your navies to put them aboard. The navies can sail and land them on any coast, all in one turn. Even one pirate often sinks two navies, so build a few more before you fight."))
	hints.Add(g.in(play.Building) && later, "defence", words.T("Defence costs resources"),
		words.T("When you are attacked, you pay one of each resource for a second die. Keep some in store. Under Defence, you choose where to pay."))
	return hints
}
