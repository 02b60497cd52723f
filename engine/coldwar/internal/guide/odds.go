package guide

import (
	"context"
	"math"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/odds"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/reference"
	"coldfront/engine/words"
)

// battleOf is a lineup as the odds take it.
func battleOf(lineup play.Lineup) odds.Battle {
	return odds.Battle{Field: lineup.Field, Sides: lineup.Sides, Flak: lineup.Flak, Bombards: len(lineup.Bombarding), Dive: lineup.Kind == play.SeaBattle}
}

func (g *guide) frontAt(id board.ID) play.Front {
	if g.rules.Sea(id) {
		return play.Front{Kind: play.SeaBattle, Space: id}
	}
	return play.Front{Kind: play.LandBattle, Space: id}
}

func (g *guide) Odds(ctx context.Context, order engine.Order) engine.Odds {
	if !g.allows(order) {
		return engine.Odds{}
	}
	switch order := order.(type) {
	case play.Move:
		after := g.view.Preview(order)
		if order.Raid {
			result := g.raidOdds(after, order.To)
			if route, _ := g.view.Route(order); len(route.Interceptors) > 0 {
				result.Warnings = []words.Text{words.T("Interceptors are not counted.")}
			}
			return result
		}
		return g.frontOdds(ctx, after, g.frontAt(order.To), false)
	case play.Fight:
		if order.Kind == play.Raid {
			return g.raidOdds(&g.view.State, order.Space)
		}
		return g.frontOdds(ctx, &g.view.State, order.Front, order.Satellites)
	case play.Press:
		battle := battleOf(g.view.Lineup(g.view.Battle.Front))
		battle.Dive = false // the subs have rolled already
		return battleOdds(ctx, battle)
	}
	return engine.Odds{}
}

func (g *guide) frontOdds(ctx context.Context, state *play.State, front play.Front, satellites bool) engine.Odds {
	if !slices.Contains(state.Fronts(), front) {
		return engine.Odds{}
	}
	lineup := state.Lineup(front)
	lineup.Satellites = satellites
	// A breakthrough's aircraft have yet to meet the gun, although the combat move is over.
	lineup.Flak = lineup.Flak || g.in(play.Combat) && g.attacking() && state.Has(front.Space, data.AA)
	result := battleOdds(ctx, battleOf(lineup))
	if len(result.Chances) == 0 {
		return result
	}
	result.Chances[0].Help = joined(" ", result.Chances[0].Help, words.T("It counts every unit sent there, AA fire on arrival and bombardment."))
	var crossings []engine.Chance
	for _, sea := range state.Fronts() {
		waits := func(u play.Unit) bool { return u.Kind.Land() && u.Target == front.Space }
		if sea.Kind != play.SeaBattle || front.Kind != play.LandBattle || !slices.ContainsFunc(state.In(sea.Space), waits) {
			continue
		}
		result.Warnings = append(result.Warnings, words.T("The troops land only if {0} is cleared first.", g.place(sea.Space)))
		result.Chances[0].Label, crossings = words.T("once ashore"), append(crossings, battleOdds(ctx, battleOf(state.Lineup(sea))).Chances...)
	}
	// The headline is whichever is more likely to fail.
	if len(crossings) > 0 && crossings[0].P < result.Chances[0].P {
		result.Chances = append(crossings, result.Chances...)
	} else {
		result.Chances = append(result.Chances, crossings...)
	}
	return result
}

func battleOdds(ctx context.Context, battle odds.Battle) engine.Odds {
	result, err := odds.Of(ctx, battle)
	if err != nil {
		return engine.Odds{}
	}
	chance := engine.Chance{Label: words.T("to take it"), P: result.Captures}
	preview := engine.Odds{Losses: result.Losses}
	if len(battle.Sides[play.Defender]) > 0 {
		preview.LossNote = lossNote(result)
	}
	switch troops := slices.ContainsFunc(battle.Sides[play.Attacker], func(v play.Victim) bool { return v.Kind.Troop() }); {
	case battle.Field.Kind == play.SeaBattle:
		chance.Label, chance.P = words.T("to clear the sea"), result.Wins
		if slices.ContainsFunc(battle.Sides[play.Defender], func(v play.Victim) bool { return v.Kind == data.Sub }) {
			preview.Warnings = []words.Text{words.T("Subs may slip away instead of fighting to the end.")}
		}
	case battle.Field.Kind == play.AirBattle:
		chance.Label, chance.P = words.T("to get through"), result.Wins
	case !troops:
		chance.Label, chance.P = words.T("to win"), result.Wins
		preview.Warnings = []words.Text{words.T("Aircraft alone take no territory.")}
	}
	if chance.Help = words.T("Exact, for a fight to the end in which the cheapest units fall first."); result.Sampled {
		chance.Help = words.T("Within half a point, for a fight to the end in which the cheapest units fall first.")
	}
	const notable = 0.05
	if preview.Chances = []engine.Chance{chance}; result.Wins-chance.P > notable {
		preview.Chances = append(preview.Chances, engine.Chance{
			Label: words.T("to win"), P: result.Wins, Help: words.T("Perhaps with only aircraft left. To take the territory, give up an aircraft before your last land unit."),
		})
	}
	return preview
}

// lossNote adds to the units lost which side's losses are worth more, and by how much.
func lossNote(result odds.Result) words.Text {
	money := words.T("In money, about even")
	if swing := int(math.Round(result.Costs[play.Defender] - result.Costs[play.Attacker])); swing > 0 {
		money = words.T("In money, they lose {0} more", words.Int(swing))
	} else if swing < 0 {
		money = words.T("In money, you lose {0} more", words.Int(-swing))
	}
	return words.Join("\n", words.T("Expected losses: {0} yours, {1} theirs", words.Decimal(result.Losses[play.Attacker], 1), words.Decimal(result.Losses[play.Defender], 1)), money)
}

func (g *guide) raidOdds(state *play.State, id board.ID) engine.Odds {
	const meanFace = 3.5
	dice, downed := 1, 0.0
	if state.Players[g.seat].Techs.Has(play.HeavyBombing) {
		dice = g.rules.Research.HeavyDice
	}
	if state.Phase == play.CombatMove && state.Has(id, data.AA) {
		downed = float64(g.rules.Battle.AANeed) / 6
	}
	bombers := those(state.In(id), func(u play.Unit) bool { return u.Kind == data.Bomber && u.Is(play.Raiding) })
	exposed := float64(len(those(bombers, func(u play.Unit) bool { return !u.Is(play.Stealth) })))
	return engine.Odds{
		Chances:  []engine.Chance{{Label: words.T("to lose no bomber"), P: math.Pow(1-downed, exposed), Help: words.T("To the AA gun there.")}},
		LossNote: words.T("Expected cost to the enemy: {0}", words.Decimal((float64(len(bombers))-exposed*downed)*float64(dice)*meanFace, 1)),
	}
}

func (g *guide) Duel(plan engine.Plan) *engine.Duel {
	s, _, _ := g.chosen(plan)
	if len(s.units) == 0 || s.move.Raid {
		return nil
	}
	after, front := g.view.Preview(s.move), g.frontAt(plan.To)
	if !slices.Contains(after.Fronts(), front) {
		return nil
	}
	return reference.DuelOf(after.Lineup(front))
}
