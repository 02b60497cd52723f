package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

// round lays a round out with the arithmetic behind each chance to hit.
func (g *guide) round(e play.RoundFought) *engine.Round {
	terrain := g.rules.Countries[e.To].Terrain
	round := &engine.Round{
		Number: e.Round, Terrain: string(terrain), Weather: e.Weather,
		Conditions: []engine.Fact{g.terrainFact(terrain), g.weatherFact(words.T("Weather"), e.Weather)},
		Sides: [2]engine.Side{
			{Seat: e.Attacker, Heading: words.T("Attack")},
			{Seat: e.Defender, Heading: words.T("Counterattack · no penalties")},
		},
	}
	for side := range round.Sides {
		for _, stack := range e.Forces[side] {
			row := engine.Row{Stack: stack, Lost: killed(e.Fire[1-side], stack.Unit)}
			if i := slices.IndexFunc(e.Fire[side], func(f engine.Fire) bool { return f.Unit == stack.Unit }); i >= 0 {
				row.Fire = e.Fire[side][i]
			}
			row.Sums = g.sums(&g.rules.Units[stack.Unit], side == 0, e.Forces[1-side], terrain, e.Weather)
			round.Sides[side].Rows = append(round.Sides[side].Rows, row)
		}
	}
	return round
}

func killed(volley []engine.Fire, unit engine.UnitID) int {
	dead := 0
	for _, fire := range volley {
		for _, hit := range fire.Hits {
			if hit.Unit == unit {
				dead += hit.Killed
			}
		}
	}
	return dead
}

// sums gives one sum for each class of target that the unit can fire at.
func (g *guide) sums(unit *data.Unit, attacking bool, enemy engine.Force, terrain data.Terrain, weather engine.Weather) []engine.Sum {
	field := combat.Open
	if attacking {
		field = combat.FieldOf(g.rules, terrain, weather)
	}
	var sums []engine.Sum
	for target, strength := range combat.Strengths(unit, attacking) {
		shooter, target := combat.ClassOf(unit), combat.Class(target)
		present := slices.ContainsFunc(enemy, func(s engine.Stack) bool { return combat.ClassOf(&g.rules.Units[s.Unit]) == target })
		if strength == 0 || !present {
			continue
		}
		sum := engine.Sum{Terms: []engine.Fact{StrengthFact(unit, strength, attacking)}, Result: engine.Fact{
			Label: words.T("to hit"),
			Value: words.T("{0}%", words.Decimal(100*float64(field.HitChance(strength, shooter, target))/combat.Certain, 1)),
		}}
		if target == combat.Air {
			sum.Result.Icon, sum.Result.Label = "fighter", words.T("to hit air")
		}
		if field.Weather != 100 {
			sum.Terms = append(sum.Terms, engine.Fact{Icon: guidekit.WeatherIcons[weather], Label: guidekit.WeatherNames[weather], Value: multiplier(field.Weather)})
		}
		if field.Terrain != 100 && shooter == combat.Land && target == combat.Land {
			sum.Terms = append(sum.Terms, engine.Fact{Icon: string(terrain), Label: terrainNames[terrain], Value: multiplier(field.Terrain)})
		}
		sums = append(sums, sum)
	}
	return sums
}

// StrengthFact is the first term of a shot's arithmetic.
func StrengthFact(unit *data.Unit, strength int, attacking bool) engine.Fact {
	fact := engine.Fact{
		Icon: unit.Key, Label: words.T("defence {0}", words.Int(strength)), Value: words.T("{0}%", words.Int(10*strength)),
		Help: words.T("Each point of attack or defence is a 10% chance to hit."),
	}
	if attacking {
		fact.Label = words.T("attack {0}", words.Int(strength))
	}
	return fact
}
