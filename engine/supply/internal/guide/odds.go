package guide

import (
	"cmp"
	"context"
	"slices"

	"coldfront/engine"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

// outlook is the attacker's chance and each side's expected damage, summed over weighted cases.
type outlook struct {
	wins     float64
	damage   [2]float64
	mortal   float64 // the chance that the attacker can lose a unit
	frailest data.Points
}

// weigh adds a battle in which the enemy's plan is not known. Whatever one's
// own, it is then the better, the equal and the beaten one a third of the time each.
func (g *guide) weigh(o *outlook, weight float64, armies [2]combat.Army, conditions combat.Conditions) {
	if armies[combat.Defender].Supply == 0 {
		o.wins += weight
		return
	}
	const plans = float64(combat.Ambush)
	f := &g.rules.Figures
	conditions.Sides[combat.Attacker].Plan = combat.Storm
	for plan := combat.Storm; plan <= combat.Ambush; plan++ {
		conditions.Sides[combat.Defender].Plan = plan
		for side := range combat.Defender + 1 {
			armies[side].Threshold = combat.Threshold(f, conditions.Terms(f), side)
		}
		odds := combat.Exact(f, armies, o.frailest)
		o.wins += odds.Wins[combat.Attacker] * weight / plans
		o.mortal += odds.Mortal * weight / plans
		for side, damage := range odds.Damage {
			o.damage[side] += damage * weight / plans
		}
	}
}

func (o outlook) lossNote(own combat.Side) words.Text {
	return words.T("Expected damage: take {0}, deal {1}", words.Decimal(o.damage[own], 1), words.Decimal(o.damage[own.Other()], 1))
}

func (g *guide) Odds(_ context.Context, order engine.Order) engine.Odds {
	if g.view.Check(order) == nil {
		switch order := order.(type) {
		case play.Attack:
			return g.attackOdds(order)
		case play.Defend:
			return g.defenceOdds(order)
		}
	}
	return engine.Odds{}
}

func (g *guide) attackOdds(attack play.Attack) engine.Odds {
	units, foe := g.view.Listed(attack.Units), g.scout(attack.Country)
	army, conditions := armyOf(units, g.view.Terrain(attack.Country).Attack()), g.view.Conditions(g.seat, attack.Country)
	surprised := 0.0
	if attack.Surprise {
		surprised = float64(g.view.SurpriseFaces(units, attack.Country)) / combat.SurpriseDie
	}
	frailest := slices.MinFunc(units, func(a, b *play.Unit) int { return cmp.Compare(a.Left(), b.Left()) }).Left()
	against := func(helps ...combat.Army) outlook {
		o := outlook{frailest: frailest}
		alert, share := conditions, 1/float64(len(foe.guesses))
		alert.FailedSurprise = attack.Surprise
		for _, garrison := range foe.guesses {
			for _, help := range helps {
				g.weigh(&o, share*(1-surprised)/float64(len(helps)), [2]combat.Army{army, together(garrison, help)}, alert)
			}
			if surprised > 0 {
				g.weigh(&o, share*surprised, [2]combat.Army{army, garrison}, conditions)
			}
		}
		return o
	}
	worst := against(foe.helps()...)
	odds := engine.Odds{LossNote: worst.lossNote(combat.Attacker), Chances: []engine.Chance{{
		Label: words.T("to win"), P: worst.wins, Help: words.T("The chance to win the throw, and with it the country."),
	}}}
	headline := &odds.Chances[0]
	if !foe.seen || !foe.helpSeen {
		headline.Label = words.T("to win (estimate)")
		headline.Help = words.T("You cannot see all that may defend, so this is reckoned from the size that is reported.")
	}
	if foe.helped() {
		headline.Help = words.Join(" ", headline.Help, words.T("It counts on {0} more dice from the enemy's neighbouring countries.", spread(foe.helps())))
		odds.Chances = append(odds.Chances, engine.Chance{
			Label: words.T("if not reinforced"), P: against(combat.Army{}).wins, Help: words.T("The chance to win if the defender sends no help."),
		})
	}
	if !foe.seen || !foe.helpSeen {
		const doubt = 0.001 // a guess promises nothing
		odds.Chances[0].P = max(doubt, min(worst.wins, 1-doubt))
	}
	odds.Chances = append(odds.Chances, engine.Chance{
		Label: words.T("to lose a unit"), P: min(worst.mortal, 1), Grave: true,
		Help: words.T("The enemy shares its damage out, and {0} destroys the frailest of these units.", frailest.Text()),
	})
	return odds
}

// defenceOf is the battle that waits for the seat, as an answer would leave it.
func (g *guide) defenceOf(answer play.Defend) ([2]combat.Army, combat.Conditions) {
	b := g.view.Battle
	terrain, attacker := g.view.Terrain(b.Country), b.Sides[combat.Attacker]
	conditions := g.view.Conditions(attacker.Seat, b.Country)
	conditions.FailedSurprise = b.Surprise == play.Failed
	return [2]combat.Army{
		armyOf(g.view.Listed(attacker.Units), terrain.Attack()),
		armyOf(append(g.view.Garrison(b.Country), g.view.Listed(answer.Reinforcements)...), terrain.Defence()),
	}, conditions
}

func (g *guide) defenceOdds(answer play.Defend) engine.Odds {
	var o outlook
	armies, conditions := g.defenceOf(answer)
	g.weigh(&o, 1, armies, conditions)
	return engine.Odds{LossNote: o.lossNote(combat.Defender), Chances: []engine.Chance{{
		Label: words.T("to hold"), P: max(0, 1-o.wins), Help: words.T("The chance to win the throw, and keep the country."),
	}}}
}
