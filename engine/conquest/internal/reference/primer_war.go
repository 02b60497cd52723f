package reference

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/guide"
	"coldfront/engine/words"
)

func fraction(p float64) words.Text { return words.T("{0}%", words.Decimal(100*p, 1)) }

func (r reference) battles() engine.Article {
	rounds := r.rules.Battle.Rounds
	article := engine.Article{
		Title: words.T("Battles"), Icon: "attack",
		Lead: words.T("Click one of your countries, then a neighbour that is not yours. Kill every defender, and your land units take it."),
		Figures: []engine.Fact{
			{Icon: "attack", Label: words.T("To hit, per point"), Value: percent(10), Help: words.T("Each point of attack or defence is this chance to hit.")},
			{Icon: "shield", Label: words.T("To survive, per armor"), Value: percent(10), Help: words.T("Each point is a 10% chance to survive a hit.")},
			{Icon: "dice", Label: words.T("Rounds in an attack"), Value: words.Int(rounds), Help: words.T("A Blitz game has no limit.")},
		},
		Passages: []engine.Passage{
			passage("dice", words.T("A round"), words.T("Every attacker fires once, weakened by the defender's terrain and weather. Then every defender fires back at full strength, even those that have just died. Units with a high deployment draw most of the hits, and armor may save them.")),
		},
	}
	article.Passages = append(article.Passages, r.example()...)
	article.Passages = append(article.Passages,
		passage("flag", words.T("How it ends"), words.N(rounds,
			"An attack lasts {0} round. If no defender is left, all survivors move in. Otherwise they go home, and their turn is over.",
			"An attack lasts up to {0} rounds, and you may stop after any of them. If no defender is left, all survivors move in. Otherwise they go home, and their turn is over.")),
		passage("fighter", words.T("Aircraft"), words.T("Each unit has one strength against land and another against air, and prefers the targets that it is good against. Terrain matters only when land fires at land. Aircraft alone cannot take a country.")))
	return article
}

// example works one round out, between the starting units of the second tech level.
func (r reference) example() []engine.Passage {
	const attackers, defenders, terrain, weather = 10, 6, data.Hills, engine.Snow
	attackerID, defenderID := r.firstFoes(1)
	attacker, defender := &r.rules.Units[attackerID], &r.rules.Units[defenderID]
	field := combat.FieldOf(r.rules, terrain, weather)
	losses := combat.Expect(r.rules, engine.Force{{Unit: attackerID, Count: attackers}}, engine.Force{{Unit: defenderID, Count: defenders}}, field)

	attack := passage("attack", words.T("An example"), words.T("{0} × {1} attack {2} × {3}, in snowy hills. Each attacker's shot:",
		words.Int(attackers), words.Name(attacker.Name), words.Int(defenders), words.Name(defender.Name)))
	var penalties []engine.Fact
	for _, penalty := range []struct {
		engine.Fact
		percent int
	}{{guide.DescribeWeather(r.rules, weather), field.Weather}, {guide.DescribeTerrain(r.rules, terrain), field.Terrain}} {
		if penalty.Icon != string(terrain) || combat.ClassOf(attacker) == combat.Land && combat.ClassOf(defender) == combat.Land {
			penalties = append(penalties, engine.Fact{Icon: penalty.Icon, Label: penalty.Value, Value: words.Decimal(float64(penalty.percent)/100, 2), Help: penalty.Help})
		}
	}
	attack.Sums = []engine.Sum{shot(attacker, defender, true, field, penalties)}
	answer := passage("shield", words.T("The answer"), words.T("The defenders fire back without penalties. On average, this round kills {0} attackers and {1} defenders.",
		words.Decimal(losses[0].Mean, 1), words.Decimal(losses[1].Mean, 1)))
	answer.Sums = []engine.Sum{shot(defender, attacker, false, combat.Open, nil)}
	return []engine.Passage{attack, answer}
}

// shot is the arithmetic of one shot's chance to kill.
func shot(shooter, victim *data.Unit, attacking bool, field combat.Field, penalties []engine.Fact) engine.Sum {
	strength := combat.Strengths(shooter, attacking)[combat.ClassOf(victim)]
	hit := min(1, float64(field.HitChance(strength, combat.ClassOf(shooter), combat.ClassOf(victim)))/combat.Certain)
	own := guide.StrengthFact(shooter, strength, attacking)
	armor := engine.Fact{Icon: victim.Key, Label: words.T("armor {0}", words.Int(victim.Armor)), Value: words.Decimal(1-float64(victim.Armor)/10, 1),
		Help: words.T("The share of hits that the victim's armor does not stop.")}
	return engine.Sum{Terms: slices.Concat([]engine.Fact{own}, penalties, []engine.Fact{armor}), Result: engine.Fact{
		Label: words.T("to kill"), Value: fraction(hit * (1 - float64(victim.Armor)/10)), Help: words.T("The shot hits with {0}, and must then get through the armor.", fraction(hit)),
	}}
}

func (r reference) skies() engine.Article {
	weather := r.rules.Weather
	article := engine.Article{
		Title: words.T("Weather and seasons"), Icon: "rain",
		Lead: words.T("Bad weather in the defender's country weakens every attacker, and never the defence. A day's wait can win a battle."),
		Passages: []engine.Passage{
			passage("clock", words.T("It turns"), words.T("Every {0} hours each country draws new weather, by its zone and the season. The table of weather zones gives the chances.", words.Int(weather.PeriodHours))),
			passage("fall", words.T("Seasons"), words.T("A season lasts {0} hours, and the south has the opposite of the north. The game begins in the northern spring.", words.Int(weather.SeasonHours))),
			passage("eye", words.T("Forecasts"), words.N(weather.ForecastPeriods,
				"Double-click a country to see {0} period ahead. A forecast is right {1}% of the time at the first tech level, and {2}% at the last.",
				"Double-click a country to see {0} periods ahead. A forecast is right {1}% of the time at the first tech level, and {2}% at the last.",
				words.Int(weather.ForecastPercent[0]), words.Int(weather.ForecastPercent[r.rules.TopTech()-1]))),
		},
	}
	for _, kind := range weathers {
		fact := guide.DescribeWeather(r.rules, kind)
		fact.Value, fact.Note = fact.Note, words.Text{}
		article.Figures = append(article.Figures, fact)
	}
	return article
}

func (r reference) nuclearWar() engine.Article {
	nukes := r.rules.Nukes
	return engine.Article{
		Title: words.T("Nuclear war"), Icon: "nuke",
		Lead: words.T("One missile can wipe out any army. Too many end the game, and then everybody loses."),
		Figures: []engine.Fact{
			{Icon: "nuke", Label: words.T("A missile detonates"), Value: percent(nukes.DetonatePercent), Help: words.T("If no SDI has stopped it.")},
			{Icon: "sdi", Label: words.T("An SDI stops it"), Value: percent(nukes.InterceptPercent), Help: words.T("Each SDI in the target tries for each missile.")},
			{Icon: "radioactive", Label: words.T("Ruins to risk winter"), Value: words.Int(nukes.WinterCountries), Help: words.T("Countries that are radioactive at the same time.")},
		},
		Passages: []engine.Passage{
			passage("nuke", words.T("Launching"), words.T("A nuke can be launched at any neighbour that is not yours, and is spent whatever happens. A country that is hit loses its units, its factory and its owner. One missile hits with {0}, or with {1} against one SDI.",
				fraction(combat.NukeChance(r.rules, 1, 0)), fraction(combat.NukeChance(r.rules, 1, 1)))),
			passage("warning", words.T("Retaliation"), words.T("A defender that expects to lose launches all its nukes at the attacking country, even if the attack has none. You see that risk before you attack.")),
			passage("radioactive", words.T("Radiation"), words.T("A ruin yields nothing for {0} hours. Every day up to {1}% of the units there die; armor helps, and the danger fades. When it clears, barbarians move in unless a player's units hold it.",
				span(nukes.RadiationHours[0], nukes.RadiationHours[1]), words.Int(nukes.RadiationPercent))),
			passage("winter", words.T("Nuclear winter"), words.T("A strike that leaves {0} countries radioactive ends the world with a chance of {1}%. Each further ruin adds {2}%, up to {3}%.",
				words.Int(nukes.WinterCountries), words.Int(nukes.WinterPercent), words.Int(nukes.WinterStepPercent), words.Int(nukes.WinterMostPercent))),
		},
	}
}
