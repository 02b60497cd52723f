package reference

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/guide"
	"coldfront/engine/internal/muster"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/words"
)

func (r reference) DuelForm() engine.DuelForm {
	form := engine.DuelForm{Most: mostUnits, Conditions: r.conditions()}
	for id := range engine.UnitID(len(r.rules.Units)) {
		unit := &r.rules.Units[id]
		recruit := engine.Recruit{Unit: guide.DescribeUnit(r.rules, id), ID: id, Price: unit.Cost}
		switch unit.Kind {
		case data.Scientist:
			recruit.Barred[0] = cannotAttack(unit)
		case data.SDI:
			recruit.Role = words.Join(" ", recruit.Role, words.T("The attacker's stays at home, and guards it."))
		default:
		}
		form.Recruits = append(form.Recruits, recruit)
	}
	attacker, defender := r.firstFoes(0)
	form.Example.Forces = [2]engine.Force{{{Unit: attacker, Count: r.rules.Barbarians.Most + 1}}, {{Unit: defender, Count: r.rules.Barbarians.Most}}}
	return form
}

func cannotAttack(unit *data.Unit) error {
	return words.Errorf("{0} cannot join an attack.", words.Name(unit.Name))
}

// firstFoes returns what players and barbarians start with, so many levels above the first.
func (r reference) firstFoes(levels int) (player, barbarian engine.UnitID) {
	levels = min(levels, r.rules.TopTech()-1)
	player, _ = r.rules.UnitByKey(r.rules.Start.Units[levels])
	barbarian, _ = r.rules.UnitByKey(r.rules.Barbarians.Units[levels])
	return player, barbarian
}

func (r reference) conditions() []engine.Condition {
	terrain := engine.Condition{Option: engine.Option{
		Key: "terrain", Label: words.T("Terrain"), Help: words.T("The terrain of the defending country."), Default: string(data.Plains),
	}}
	for _, kind := range data.Terrains {
		terrain.Choices = append(terrain.Choices, engine.Choice{Value: string(kind), Label: guide.TerrainName(kind)})
		terrain.Facts = append(terrain.Facts, guide.DescribeTerrain(r.rules, kind))
	}
	weather := engine.Condition{Option: engine.Option{
		Key: "weather", Label: words.T("Weather"), Help: words.T("The weather in the defending country."), Default: data.WeatherKeys[engine.Clear],
	}}
	for _, kind := range weathers {
		weather.Choices = append(weather.Choices, engine.Choice{Value: data.WeatherKeys[kind], Label: guide.WeatherName(kind)})
		weather.Facts = append(weather.Facts, guide.DescribeWeather(r.rules, kind))
	}
	return []engine.Condition{terrain, weather, {Option: engine.Option{
		Key: "rounds", Label: words.T("Rounds"), Default: "0",
		Help:    words.T("The battle stops after this many rounds, and counts as held if it is unfinished."),
		Choices: append([]engine.Choice{{Value: "0", Label: words.T("To the end")}}, rulekit.Numbers(1, mostRounds)...),
	}}}
}

const mostUnits = 1000

func roll(r *data.Rules) muster.Roll {
	roll := muster.Roll{Most: mostUnits, Example: "10 rifles, 2 heavy tanks"}
	for i := range r.Units {
		roll.Kinds = append(roll.Kinds, muster.Kind{Key: r.Units[i].Key, Name: r.Units[i].Name})
	}
	return roll
}
