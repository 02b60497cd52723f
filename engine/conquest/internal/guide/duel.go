package guide

import (
	"strconv"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
)

// Duel implements engine.Guide. The SDI at home goes along, as it does in any Duel, to guard against an answer.
func (g *guide) Duel(plan engine.Plan) *engine.Duel {
	home, target := &g.view.Countries[plan.From], &g.view.Countries[plan.To]
	if target.Owner == home.Owner {
		return nil
	}
	ready := home.Troops.Ready(1)
	attack := plan.Force.Within(g.rules.Fighters(ready)).Plus(g.rules.OfKind(home.Troops.Force(), data.SDI))
	for _, stack := range g.rules.OfKind(ready, data.Nuke) {
		launched := min(plan.Dial, stack.Count)
		attack, plan.Dial = attack.With(stack.Unit, launched), plan.Dial-launched
	}
	duel := &engine.Duel{Forces: [2]engine.Force{attack, target.Troops.Force()}, Options: engine.Options{
		"terrain": string(g.rules.Countries[plan.To].Terrain), "weather": data.WeatherKeys[target.Weather],
	}}
	if !g.view.Options.Blitz {
		duel.Options["rounds"] = strconv.Itoa(g.view.RoundLimit())
	}
	return duel
}

// The reference describes these as a game does, but has no view.

// DescribeUnit describes a kind of unit.
func DescribeUnit(rules *data.Rules, id engine.UnitID) engine.Unit {
	return (&guide{rules: rules}).Unit(id)
}

// DescribeTerrain tells what a terrain does to an attack.
func DescribeTerrain(rules *data.Rules, terrain data.Terrain) engine.Fact {
	return (&guide{rules: rules}).terrainFact(terrain)
}

// DescribeWeather tells what a weather does to an attack.
func DescribeWeather(rules *data.Rules, weather engine.Weather) engine.Fact {
	return (&guide{rules: rules}).weatherFact(WeatherName(weather), weather)
}
