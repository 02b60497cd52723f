package reference

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/words"
)

func (r reference) Primer() []engine.Article {
	return []engine.Article{r.goal(), r.buying(), r.moving(), r.battles(), r.skies(), r.research(), r.barbarians(), r.nuclearWar()}
}

func percent(n int) words.Text { return words.T("{0}%", words.Int(n)) }

func hours(n int) words.Text { return words.T("{0} h", words.Int(n)) }

func span(low, high int) words.Text {
	if low == high {
		return words.Int(low)
	}
	return words.T("{0}–{1}", words.Int(low), words.Int(high))
}

func passage(icon string, heading, text words.Text) engine.Passage {
	return engine.Passage{Icon: icon, Heading: heading, Text: text}
}

// unitsThat lists the names of the units that pass a test.
func (r reference) unitsThat(pass func(*data.Unit) bool) words.Text {
	var names []words.Text
	for i := range r.rules.Units {
		if pass(&r.rules.Units[i]) {
			names = append(names, words.Name(r.rules.Units[i].Name))
		}
	}
	if len(names) == 0 {
		return words.Raw("–")
	}
	return words.Join(", ", names...)
}

func (r reference) goal() engine.Article {
	return engine.Article{
		Title: words.T("Goal and turn"), Icon: "trophy",
		Lead: words.T("You start with a small army in a world of barbarians. Take their countries, grow rich, and be the last player left."),
		Figures: []engine.Fact{
			{Icon: "map", Label: words.T("Countries"), Value: words.Int(len(r.rules.Countries)), Help: words.T("Each yields resources to its owner every day.")},
			{Icon: "shield", Label: words.T("Kinds of unit"), Value: words.Int(len(r.rules.Units)), Help: words.T("The table of units lists them all.")},
			{Icon: "research", Label: words.T("Tech levels"), Value: words.Int(r.rules.TopTech()), Help: words.T("Each brings new units.")},
		},
		Passages: []engine.Passage{
			passage("clock", words.T("Your turn"), words.T("First your countries pay their resources and your scientists do their research. Then you buy, build, move and attack, in any order and as often as you can. What you don't spend is kept.")),
			passage("lightbulb", words.T("A good first turn"), words.T("Click your country, then a weak barbarian neighbour. The game shows your chance before you commit. Attack when it is high, and spend your resources before you end the turn.")),
			passage("trophy", words.T("Winning"), words.T("A player with no country is out, and the last one left wins; barbarians don't count. A custom game can also be won by holding a number of countries, or by the highest income on a set day.")),
			passage("flag", words.T("Surrender"), words.T("A computer player that is hopelessly behind offers to surrender. If you accept, it resigns.")),
			passage("play", words.T("The Live pace"), words.T("Usually everybody has one turn a day, in order. At the Live pace the clock runs by itself: you may begin a turn {0} hours after you began your last and {1} after you ended it. Income and research grow while you wait, for up to {2} hours. Computer players take no more turns than the people do.",
				words.Int(r.rules.Live.HoursSinceBegun), words.Int(r.rules.Live.HoursSinceEnded), words.Int(r.rules.Economy.MostHours))),
		},
	}
}

func (r reference) buying() engine.Article {
	economy := r.rules.Economy
	poorest, richest := r.rules.Countries[0].Resources[data.Medium], 0
	for i := range r.rules.Countries {
		yield := r.rules.Countries[i].Resources[data.Medium]
		poorest, richest = min(poorest, yield), max(richest, yield)
	}
	return engine.Article{
		Title: words.T("Buying and factories"), Icon: "factory",
		Lead: words.T("Resources buy units, and factories let you place them where you need them."),
		Figures: []engine.Fact{
			{Icon: "resources", Label: words.T("A country's yield"), Value: span(poorest, richest), Help: words.T("Resources a day, in the standard game.")},
			{Icon: "factory", Label: words.T("A factory costs"), Value: words.Int(economy.FactoryCost), Help: words.T("It works from your next turn.")},
			{Icon: "plus", Label: words.T("Units without one"), Value: words.Int(economy.UnitsWithoutFactory), Help: words.T("In each country, each turn.")},
		},
		Passages: []engine.Passage{
			passage("plus", words.T("Buying"), words.T("You can buy the units of your tech level and below. They are placed at once and defend at once, but move and attack only from your next turn. A country that you captured this turn takes none.")),
			passage("factory", words.T("Factories"), words.N(economy.UnitsWithoutFactory,
				"A country without a factory takes {0} land unit or scientist a turn. One with a factory takes any number, and only there can you place these: {1}.",
				"A country without a factory takes {0} land units or scientists a turn. One with a factory takes any number, and only there can you place these: {1}.",
				r.unitsThat((*data.Unit).NeedsFactory))),
			passage("lightbulb", words.T("Where to build"), words.T("Your first country has a factory. Another costs {0} and works from your next turn. Build near the front to save the march, but guard it: a factory changes hands with its country.", words.Int(economy.FactoryCost))),
		},
	}
}

func (r reference) moving() engine.Article {
	fastest := 0
	for i := range r.rules.Units {
		fastest = max(fastest, r.rules.Units[i].Move)
	}
	return engine.Article{
		Title: words.T("Moving"), Icon: "move",
		Lead: words.T("Click one of your countries, then another. You choose which units go."),
		Figures: []engine.Fact{
			{Icon: "move", Label: words.T("Most move points"), Value: words.Int(fastest), Help: words.T("Borders crossed in a turn. An attack takes one.")},
		},
		Passages: []engine.Passage{
			passage("move", words.T("Move points"), words.T("Each border or dashed sea lane takes one move point, and so does an attack. The points come back every turn. These units have the most, {0}: {1}.",
				words.Int(fastest), r.unitsThat(func(unit *data.Unit) bool { return unit.Move == fastest }))),
			passage("flag", words.T("Your own land"), words.T("Units move only through your own countries, except that aircraft may cross one foreign country between two of yours. A country that you leave empty stays yours, but any enemy land unit can walk in.")),
			passage("clock", words.T("Long marches"), words.T("Send units to a distant country of yours, and they march on by themselves as each of your turns begins, at the pace of the slowest.")),
			passage("undo", words.T("Second thoughts"), words.T("A move or a purchase can be undone until the dice roll or your turn ends.")),
		},
	}
}

func (r reference) research() engine.Article {
	research := r.rules.Research
	article := engine.Article{
		Title: words.T("Research"), Icon: "research",
		Lead: words.T("Scientists lead you to better units and surer forecasts."),
		Figures: []engine.Fact{
			{Icon: "research", Label: words.T("Chance of an advance"), Value: percent(research.AdvancePercent), Help: words.T("For each scientist, each turn.")},
			{Icon: "up", Label: words.T("Most levels behind"), Value: words.Int(research.MostBehind), Help: words.T("Whoever would fall further behind the leader is raised at once.")},
		},
		Passages: []engine.Passage{passage("research", words.T("Scientists"), words.T(
			"Buy them like any unit, and keep them away from the front: they never attack, but they can be killed. As your turn begins, each has a {0}% chance of an advance. Enough advances bring the next level, and the rest carry over.",
			words.Int(research.AdvancePercent)))},
	}
	for tech := 1; tech <= r.rules.TopTech(); tech++ {
		units := r.unitsThat(func(unit *data.Unit) bool { return unit.Tech == tech })
		text := words.T("From the start: {0}.", units)
		if tech > 1 {
			text = words.N(research.Advances[tech-2], "After {0} more advance: {1}.", "After {0} more advances: {1}.", units)
		}
		article.Passages = append(article.Passages, passage("up", words.T("Tech {0}", words.Int(tech)), text))
	}
	return article
}

func (r reference) barbarians() engine.Article {
	barbarians := r.rules.Barbarians
	_, first := r.firstFoes(0)
	unit := &r.rules.Units[first]
	return engine.Article{
		Title: words.T("Barbarians"), Icon: unit.Key,
		Lead: words.T("The grey countries belong to barbarians. They are your first conquests, and a danger to whatever you leave unguarded."),
		Figures: []engine.Fact{
			{Icon: unit.Key, Label: words.T("In each country"), Value: span(barbarians.Fewest, barbarians.Most), Help: words.T("Their unit in the standard game: {0}.", words.Name(unit.Name))},
			{Icon: "clock", Label: words.T("Opening truce"), Value: hours(barbarians.TruceHours), Help: words.T("They attack nobody until then.")},
			{Icon: "pause", Label: words.T("Rest after an attack"), Value: hours(barbarians.RestHours), Help: words.T("No barbarian country attacks more often.")},
		},
		Passages: []engine.Passage{
			passage("shield", words.T("They never grow"), words.T("Barbarians don't buy, research or fight each other, so whatever you kill stays dead. Their unit in the standard game: {0}.", words.Name(unit.Name))),
			passage("attack", words.T("They raid the weak"), words.T("About once in {0} hours, a barbarian country eyes a neighbouring player. It attacks if it expects to win: it leaves one unit at home, fights to the end and keeps what it takes. It hardly ever tries a strong garrison.",
				words.Int(barbarians.RestlessHours))),
		},
	}
}
