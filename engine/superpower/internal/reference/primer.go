package reference

import (
	"coldfront/engine"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/words"
)

func (r reference) Primer() []engine.Article {
	return []engine.Article{r.goal(), r.economy(), r.moving(), r.battles(), r.defence()}
}

func figure(icon string, label words.Text, value int) engine.Fact {
	return engine.Fact{Icon: icon, Label: label, Value: words.Int(value)}
}

func (r reference) goal() engine.Article {
	return engine.Article{
		Title: words.T("Goal and turn"), Icon: "trophy",
		Lead: words.T("Lead a superpower in a world of warlords and pirates. Grow rich, then take your rivals' home territories."),
		Figures: []engine.Fact{
			figure("superpower", words.T("Superpowers"), len(r.rules.Powers)), figure("flag", words.T("Territories"), len(r.rules.Lands)), figure("sea", words.T("Seas"), len(r.rules.Seas)),
		},
		Passages: []engine.Passage{
			{Icon: "clock", Heading: words.T("Your turn"), Text: words.T("You collect your income and pay salaries. Then you trade at the market, then move and attack, and last of all you build.")},
			{Icon: "lightbulb", Heading: words.T("A good first turn"), Text: words.T("Gather your armies beside a rich warlord territory and attack it. Then raise both technologies, which brings tanks and a second attack.")},
			{Icon: "trophy", Heading: words.T("Winning"), Text: words.T("A superpower that loses all its own home territories is out. The conqueror seizes its money, and its units turn into warlords and pirates. The last one left wins.")},
			{Icon: "money", Heading: words.T("Net worth"), Text: words.T("In a game with a turn limit, the highest net worth wins. It counts your goods, the price of your units and technology, and {0} turns of your income. A resource counts as {1}.",
				words.Int(r.rules.Worth.Incomes), data.Money.Count(r.rules.Market.Usual))},
		},
	}
}

func (r reference) economy() engine.Article {
	market := &r.rules.Market
	return engine.Article{
		Title: words.T("Money and market"), Icon: "market",
		Lead: words.T("Every territory yields money, and some yield oil, grain or minerals. No superpower starts with all three."),
		Figures: []engine.Fact{
			figure("stockpile", words.T("Store"), r.rules.Store), figure("down", words.T("Lowest price"), market.Floor), figure("up", words.T("Highest price"), market.Ceiling),
		},
		Passages: []engine.Passage{
			{Icon: "market", Heading: words.T("The market"), Text: words.T("All players share it. A price rises by {0} after each unit bought, and falls by as much before each unit sold. Between turns it drifts back toward {1}.",
				data.Money.Count(market.Step), data.Money.Count(market.Usual))},
			{Icon: "money", Heading: words.T("Salaries"), Text: words.T("Every unit is paid at the start of your turn. If the money runs out, units disband from your largest stacks.")},
			{Icon: "factory", Heading: words.T("Building"), Text: words.T("Build land units in any home territory that you hold, but not in a rival's until that rival is out. Build ships in a sea beside one, unless other ships are there.")},
			{Icon: "technology", Heading: words.T("Technology and L-Stars"), Text: words.T("A lead in either gives you a die. Each level above {0} that you reach in both technologies gives a bonus attack.", words.Int(r.rules.Technology.FreeLevel))},
		},
	}
}

func (r reference) moving() engine.Article {
	units := &r.rules.Units
	return engine.Article{
		Title: words.T("Moving"), Icon: "move",
		Lead:    words.T("Each unit moves once in a turn, free of charge. It can attack afterwards, and again as long as you have attacks left."),
		Figures: []engine.Fact{figure("army", words.T("Steps on land"), r.rules.Movement.Land), figure("navy", words.T("Steps at sea"), r.rules.Movement.Sea)},
		Passages: []engine.Passage{
			{Icon: "army", Heading: words.T("On land"), Text: words.T("Land units move through your own territories. The last step may enter one that nobody defends, and takes it without using an attack.")},
			{Icon: "navy", Heading: words.T("At sea"), Text: words.T("Ships sail through any sea that has no other ships in it, and through canals. They take the sea where they stop.")},
			{Icon: "cargo", Heading: words.T("Sea transport"), Text: words.T("Move land units onto your navies. A navy has a hold of {0}; an army takes {1} and a tank {2}. They can go aboard, sail and land in one turn. Cargo sinks with its navies.",
				words.Int(units[data.Navy].Hold), words.Int(units[data.Army].Load), words.Int(units[data.Tank].Load))},
			{Icon: "land-troops", Heading: words.T("Amphibious attacks"), Text: words.T("Land units aboard can attack any coast of their sea. They use the better of your two technologies. The ships stay out of it.")},
		},
	}
}

func (r reference) battles() engine.Article {
	article := engine.Article{
		Title: words.T("Battles"), Icon: "dice",
		Lead: words.T("An attack costs {0}. Both sides roll, round after round, until one is gone. Nobody retreats.", data.BattleCost.Text()),
		Passages: []engine.Passage{
			{Icon: "dice", Heading: words.T("Your dice"), Text: words.T("You have one die, and one more each for the better technology, for more L-Stars and for the larger force. A defender can buy a further one. Ties give nothing.")},
			{Icon: "plus", Heading: words.T("Force size and edge"), Text: words.T("Force size is the fire power of all your units, counted anew each round. While tanks or boomers are in the battle, the larger force adds an edge point for every {0} of its lead.", words.Int(r.rules.Combat.EdgeStep))},
			{Icon: "skull", Heading: words.T("Losses"), Text: words.T("Your points remove enemy units at the rates above, and what is left over is lost. One die alone cannot remove a tank or a boomer. If neither side could remove anything, both get another die.")},
			{Icon: "reinforce", Heading: words.T("Both destroyed"), Text: words.T("If your first attack of the turn wipes out both sides, you may send units from next door to claim the prize. After a bonus attack you may not.")},
		},
	}
	for kind := range data.Kinds {
		fact := figure(data.KindKeys[kind], r.rules.UnitName(kind), r.rules.Units[kind].Toughness)
		fact.Help = words.T("The dice points that remove it, within one round.")
		article.Figures = append(article.Figures, fact)
	}
	return article
}

func (r reference) defence() engine.Article {
	return engine.Article{
		Title: words.T("Defence"), Icon: "shield",
		Lead: words.T("Your territories defend themselves, by two secret settings. Change them at any time, on a territory's card or in the Defence list."),
		Passages: []engine.Passage{
			{Icon: "shield", Heading: words.T("Defence status"), Text: words.T("On Defend you pay {0} for a second die, which lasts the whole battle. Conserve keeps the resources.", data.BattleCost.Text())},
			{Icon: "target", Heading: words.T("Target priority"), Text: words.T("Light removes armies and navies first. Heavy goes for tanks and boomers whenever the points suffice. An attacker chooses as it attacks.")},
			{Icon: "oil", Heading: words.T("Tanks need oil"), Text: words.T("If you have no oil when a territory is attacked, its tanks are scuttled. Each defence uses oil up, so keep a few in store.")},
			{Icon: "warlord", Heading: words.T("Warlords and pirates"), Text: words.T("They never attack. They always have their second die, have no technology or L-Stars, and remove light units first. Even one of them usually takes two units with it, so attack with four or more.")},
		},
	}
}
