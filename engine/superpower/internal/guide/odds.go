package guide

import (
	"context"
	"math"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

func (g *guide) Odds(ctx context.Context, order engine.Order) engine.Odds {
	attack, ok := order.(play.Attack)
	if !ok || g.view.Check(attack) != nil {
		return engine.Odds{}
	}
	battle, scuttled := g.view.Clash(g.seat, attack)
	exact, err := combat.Reckon(ctx, battle)
	if err != nil {
		return engine.Odds{}
	}
	aftermath := words.T("You may then redeploy from next door, and claim it.")
	if g.view.Attacks > 0 {
		aftermath = words.T("This is a bonus attack, so you could not redeploy and claim it.")
	}
	odds := engine.Odds{Losses: exact.Losses, Warnings: g.warnings(attack), Chances: []engine.Chance{
		{Label: words.T("to win"), P: exact.Results[combat.Won], Help: words.T("The chance that you have survivors and they have none.")},
		{Label: words.T("both destroyed"), P: exact.Results[combat.BothDestroyed], Help: aftermath},
	}}
	if exact.Results[combat.BothDestroyed] >= oftenBoth {
		if more := shortfall(ctx, battle); more > 0 {
			odds.Warnings = append(odds.Warnings, words.N(more, "Losers fire back: {0} more unit would win 9 times in 10", "Losers fire back: {0} more units would win 9 times in 10"))
		}
	}
	odds.Losses[combat.Defender] += float64(scuttled)
	if g.view.Spaces[attack.To].Owner == engine.Neutral || battle.Over() {
		return odds
	}
	odds.Chances[0].Help = words.T("The chance to win if they defend where they can pay, and aim at light units first. Their real settings are secret.")
	otherwise := func(b combat.Battle, label, help words.Text) {
		if other, err := combat.Reckon(ctx, b); err == nil && math.Abs(other.Results[combat.Won]-exact.Results[combat.Won]) >= 0.01 {
			odds.Risks = append(odds.Risks, engine.Chance{Label: label, Help: help, P: other.Results[combat.Won]})
		}
	}
	if saving := battle; saving.Parties[combat.Defender].Supplied {
		saving.Parties[combat.Defender].Supplied = false
		otherwise(saving, words.T("to win if they conserve"), words.T("Your chance to win if they do not pay for their second die."))
	}
	if aiming := battle; aiming.Parties[combat.Attacker].Heavy > 0 {
		aiming.Parties[combat.Defender].HeavyFirst = true
		otherwise(aiming, words.T("to win if they aim heavy"), words.T("Your chance to win if they remove tanks or boomers first."))
	}
	return odds
}

// oftenBoth is the chance of mutual destruction from which the odds say how to avoid it.
const oftenBoth = 0.2

// shortfall is the fewest further armies or navies that win nine battles in ten, or 0 if a handful will not do.
func shortfall(ctx context.Context, battle combat.Battle) int {
	const handful = 8
	for more := 1; more <= handful; more++ {
		battle.Parties[combat.Attacker].Light++
		if odds, err := combat.Reckon(ctx, battle); err == nil && odds.Results[combat.Won] >= 0.9 {
			return more
		}
	}
	return 0
}

func (g *guide) warnings(attack play.Attack) (warnings []words.Text) {
	if g.player().Goods[data.Oil] == data.BattleCost[data.Oil] && g.view.Estate(g.seat).Units[data.Tank] > 0 {
		warnings = append(warnings, words.T("Your last oil: tanks that are attacked will be scuttled"))
	}
	if g.rules.Sea(attack.To) && !attack.Units.Land().Empty() {
		warnings = append(warnings, words.T("Cargo sinks with the navies that carry it"))
	}
	return warnings
}

// The keys of a Duel's conditions, for the attacker and the defender.
var (
	TechKeys       = [2]string{"attack-tech", "defend-tech"}
	LStarKeys      = [2]string{"attack-lstars", "defend-lstars"}
	HeavyFirstKeys = [2]string{"attack-heavy-first", "defend-heavy-first"}
)

// NoDefendKey is the condition that takes the defender's second die away.
const NoDefendKey = "no-defend"

func (g *guide) Duel(plan engine.Plan) *engine.Duel {
	if !g.view.Seated(g.seat) || !g.hostile(plan) {
		return nil
	}
	battle, _ := g.view.Clash(g.seat, g.attack(plan))
	answer := map[bool]string{false: "no", true: "yes"}
	duel := &engine.Duel{Options: engine.Options{NoDefendKey: answer[!battle.Parties[combat.Defender].Supplied]}}
	light, heavy := data.Pair(g.rules.Sea(plan.To))
	lights := [2]engine.UnitID{engine.UnitID(light), g.unitID(light, plan.To, g.view.Spaces[plan.To].Owner)}
	for side, party := range battle.Parties {
		duel.Forces[side] = engine.Force{}.With(lights[side], party.Light).With(engine.UnitID(heavy), party.Heavy)
		duel.Options[TechKeys[side]], duel.Options[LStarKeys[side]] = strconv.Itoa(party.Tech), strconv.Itoa(party.LStars)
		duel.Options[HeavyFirstKeys[side]] = answer[party.HeavyFirst]
	}
	return duel
}
