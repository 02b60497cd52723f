package guide

import (
	"context"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/words"
)

func (g *guide) Odds(ctx context.Context, order engine.Order) engine.Odds {
	clash, from, to, ok := g.clashOf(order)
	if !ok {
		return engine.Odds{}
	}
	tally, err := combat.Estimate(ctx, g.rules, clash, combat.ShownError)
	if err != nil {
		return engine.Odds{}
	}
	return g.odds(clash, &tally, from, to)
}

// SketchOdds answers in a frame or two, whatever the armies. Odds does better unless the answer is final.
func (g *guide) SketchOdds(ctx context.Context, order engine.Order) (odds engine.Odds, final bool) {
	clash, from, to, ok := g.clashOf(order)
	if !ok {
		return engine.Odds{}, true
	}
	tally, final, err := combat.Sketch(ctx, g.rules, clash, combat.ShownError)
	if err != nil {
		return engine.Odds{}, false
	}
	return g.odds(clash, &tally, from, to), final
}

func (g *guide) clashOf(order engine.Order) (clash combat.Clash, from, to board.ID, ok bool) {
	if g.view.Check(order) == nil {
		switch order := order.(type) {
		case play.Attack:
			return g.view.ClashOf(order), order.From, order.To, true
		case play.FightOn:
			battle := g.player().Battle
			return g.view.ClashUnderway(battle), battle.From, battle.To, true
		}
	}
	return clash, board.None, board.None, false
}

func (g *guide) odds(clash combat.Clash, tally *combat.Tally, from, to board.ID) engine.Odds {
	inTheEnd := words.T("to win over several turns")
	if g.view.Options.Blitz {
		inTheEnd = words.T("to win the fight")
	}
	odds := engine.Odds{
		Chances: []engine.Chance{
			{Label: words.T("to take it now"), P: tally.Share(tally.Captured), Help: g.takingHelp()},
			{Label: inTheEnd, P: tally.Share(tally.WonToTheEnd), Help: words.T("The chance to win if these two armies fought to the end, over several turns if need be.")},
		},
		Losses: [2]float64{tally.Share(tally.Lost[0]), tally.Share(tally.Lost[1])},
	}
	if clash.Underway {
		return odds
	}
	hit := engine.Chance{
		Label: words.T("to nuke it"), P: combat.NukeChance(g.rules, clash.Missiles, g.rules.CountKind(clash.Defence, data.SDI)),
		Help: words.T("The chance that a missile passes every SDI and detonates. The country is then a ruin that nobody owns."),
	}
	if clash.Missiles > 0 {
		odds.Chances = append([]engine.Chance{hit}, odds.Chances...)
	}
	armed := g.rules.CountKind(g.view.Countries[from].Troops.Ready(1), data.Nuke) > 0
	if armed || g.rules.CountKind(clash.Defence, data.Nuke) > 0 {
		hit.Label = words.T("Hit")
		odds.Risks = []engine.Chance{hit, {
			Label: words.T("Retaliation"), P: tally.Share(tally.Retaliated), Grave: true,
			Help: words.T("The chance that the defender launches all its nukes at {0}, as it does when it expects to lose. All told, {0} is nuked with a chance of {1}.",
				g.view.Name(from), words.Chance(tally.Share(tally.AttackerNuked))),
		}, {
			Label: words.T("Nuclear winter"), P: g.winterRisk(tally, from, to), Grave: true,
			Help: words.T("The chance that this attack ends the game with everybody losing. The risk begins at {0} radioactive countries; there are now {1}.",
				words.Int(g.rules.Nukes.WinterCountries), words.Int(g.view.Radioactive())),
		}}
	}
	if g.view.Countries[to].Radioactive() && len(clash.Attack) > 0 {
		odds.Warnings = append(odds.Warnings, words.T("Radioactive: it yields nothing, and units there die"))
	}
	if tally.AttackerNuked > 0 {
		odds.Warnings = append(odds.Warnings, words.T("{0} that {1} is nuked in return", words.Chance(tally.Share(tally.AttackerNuked)), g.view.Name(from)))
	}
	if risk := g.winterRisk(tally, from, to); risk > 0 {
		odds.Warnings = append(odds.Warnings, words.T("{0} that nuclear winter ends the game", words.Chance(risk)))
	}
	return odds
}

func (g *guide) takingHelp() words.Text {
	if g.view.Options.Blitz {
		return words.T("The chance to take the country with this attack.")
	}
	return words.T("The chance to take the country with this attack, which lasts {0} rounds at most.", words.Int(g.view.RoundLimit()))
}

// winterRisk weighs the roll after each strike by how often that strike lands.
func (g *guide) winterRisk(tally *combat.Tally, from, to board.ID) float64 {
	after := func(struck ...board.ID) float64 {
		radioactive, spared := g.view.Radioactive(), 1.0
		for _, id := range struck {
			if !g.view.Countries[id].Radioactive() {
				radioactive++
			}
			spared *= 1 - float64(g.rules.WinterPercent(radioactive))/100
		}
		return 1 - spared
	}
	return tally.Share(tally.DefenderNuked-tally.BothNuked)*after(to) +
		tally.Share(tally.AttackerNuked-tally.BothNuked)*after(from) +
		tally.Share(tally.BothNuked)*after(to, from)
}
