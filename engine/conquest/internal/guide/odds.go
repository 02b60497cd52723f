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

// shownError is the standard error of the odds on screen, which are whole percentages.
const shownError = 0.003

func (g *guide) Odds(ctx context.Context, order engine.Order) engine.Odds {
	if g.view.Check(order) != nil {
		return engine.Odds{}
	}
	switch order := order.(type) {
	case play.Attack:
		return g.odds(ctx, g.view.ClashOf(order), order.From, order.To)
	case play.FightOn:
		battle := g.player().Battle
		return g.odds(ctx, g.view.ClashUnderway(battle), battle.From, battle.To)
	default:
		return engine.Odds{}
	}
}

func (g *guide) odds(ctx context.Context, clash combat.Clash, from, to board.ID) engine.Odds {
	trial := combat.NewTrial(g.rules, clash)
	if trial.Refine(ctx, shownError) != nil {
		return engine.Odds{}
	}
	inTheEnd := words.T("to win a long siege")
	if g.view.Options.Blitz {
		inTheEnd = words.T("to win the fight")
	}
	odds := engine.Odds{
		Chances: []engine.Chance{
			{Label: words.T("to take it now"), P: trial.Share(trial.Captured), Help: g.takingHelp()},
			{Label: inTheEnd, P: trial.Share(trial.WonToTheEnd), Help: words.T("The chance to win if these two armies fought to the end, over several turns if need be.")},
		},
		Losses: [2]float64{trial.Share(trial.Lost[0]), trial.Share(trial.Lost[1])},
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
			Label: words.T("Retaliation"), P: trial.Share(trial.Retaliated), Grave: true,
			Help: words.T("The chance that the defender launches all its nukes at {0}, as it does when it expects to lose. All told, {0} is nuked with a chance of {1}.",
				g.view.Name(from), words.Chance(trial.Share(trial.AttackerNuked))),
		}, {
			Label: words.T("Nuclear winter"), P: g.winterRisk(&trial.Tally, from, to), Grave: true,
			Help: words.T("The chance that this attack ends the game with everybody losing. The risk begins at {0} radioactive countries; there are now {1}.",
				words.Int(g.rules.Nukes.WinterCountries), words.Int(g.view.Radioactive())),
		}}
	}
	if trial.AttackerNuked > 0 {
		odds.Warnings = append(odds.Warnings, words.T("{0} that {1} is nuked in return", words.Chance(trial.Share(trial.AttackerNuked)), g.view.Name(from)))
	}
	if risk := g.winterRisk(&trial.Tally, from, to); risk > 0 {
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
