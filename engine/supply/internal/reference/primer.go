package reference

import (
	"coldfront/engine"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/guide"
	"coldfront/engine/words"
)

func (r reference) Primer() []engine.Article {
	return []engine.Article{r.overview(), r.supply(), r.recruits(), r.attacks(), r.battles()}
}

func passage(icon string, heading, text words.Text) engine.Passage {
	return engine.Passage{Icon: icon, Heading: heading, Text: text}
}

func (r reference) overview() engine.Article {
	return engine.Article{
		Title: words.T("The game"), Icon: "flag",
		Lead: words.T("You command a small force of named units. Each must be paid every turn, so an army is only as large as its country can feed."),
		Passages: []engine.Passage{
			passage("capital", words.T("Winning"), words.T("Hold every capital, or be the last player left. With a turn limit, the highest income wins when it runs out.")),
			passage("clock", words.T("A turn"), words.T("First everyone recruits, builds and pays, at the same time. Then the players move and attack one by one, and another goes first in each turn.")),
			passage("militia", words.T("Militias"), words.T("They hold the rest of the world. They never attack or help each other, so they are your first conquests.")),
			passage("fog", words.T("What you see"), words.T("You see the units in countries next to yours, unless those are forest. Elsewhere you get a range for the army's total supply cost.")),
		},
	}
}

func (r reference) supply() engine.Article {
	return engine.Article{
		Title: words.T("Supply"), Icon: "supply",
		Lead: words.T("Supply is the only currency. Your countries give it at the start of each turn."),
		Figures: []engine.Fact{
			{Icon: "capital", Label: words.T("From a capital"), Value: guide.Signed(r.rules.Income.PerCapital)},
			{Icon: "air-support", Label: words.T("Air support for a turn"), Value: words.Int(r.rules.Air.Price)},
		},
		Passages: []engine.Passage{
			passage("roster", words.T("Paying"), words.T("Each unit wants its supply cost. One that goes without cannot attack or reinforce, and defends at half its value. If there is not enough, the front line is paid first.")),
			passage("repair", words.T("Damage and repairs"), words.T("Damage is counted in supply, and destroys a unit when it reaches its cost. A damaged unit stays unsupplied until you pay its cost and all of its damage in one turn.")),
			passage("stockpile", words.T("The stockpile"), words.T("What you store is yours in the next turn. An enemy who beats you heavily captures part of it, or all.")),
		},
	}
}

func (r reference) recruits() engine.Article {
	recruiting, experience := r.rules.Recruiting, r.rules.Experience
	return engine.Article{
		Title: words.T("Recruits and veterans"), Icon: "promotion",
		Lead: words.T("A unit has a supply cost, and its own attack and defence in forest, city and field."),
		Figures: []engine.Fact{
			{Icon: "plus", Label: words.T("Price, in supply costs"), Value: words.T("×{0}", words.Int(recruiting.Price))},
			{Icon: "dice", Label: words.T("Bonus requests"), Value: words.Int(recruiting.Requests)},
			{Icon: "promotion", Label: words.T("Battles for a promotion"), Value: words.Int(experience.Promotion)},
		},
		Passages: []engine.Passage{
			passage("plus", words.T("Recruiting"), words.T("Recruits appear in your capitals and cities, and for some forces in forests too. They fight from the next turn, but can be destroyed at once.")),
			passage("dice", words.T("Bonus requests"), words.T("Roll a die for each trait that you ask about: {0} faces make it better, and {1} worse. A combat value changes by {2}%, the supply cost by {3}%, rounded up.",
				words.Int(recruiting.BonusFaces), words.Int(recruiting.WeakFaces), words.Int(recruiting.CombatPercent), words.Int(recruiting.SupplyPercent))),
			passage("promotion", words.T("Promotions"), words.T("Each battle gives a point of experience. {0} buy a sure bonus, on the supply cost or on one of the two values that the unit has used most.", words.Int(experience.Promotion))),
			passage("rename", words.T("Your own types"), words.T("After {0} promotions a unit can found a new type. You name it, and recruit more of it.", words.Int(experience.Founding))),
		},
	}
}

func (r reference) attacks() engine.Article {
	article := engine.Article{
		Title: words.T("Moving and attacking"), Icon: "move",
		Lead: words.T("In a turn, a unit either moves or attacks."),
		Passages: []engine.Passage{
			passage("move", words.T("Moving"), words.T("Units move through your own countries: {0} on foot, {1} if motorised, and {2} if unsupplied.",
				words.Int(r.rules.Movement.Foot), words.Int(r.rules.Movement.Motorised), words.Int(r.rules.Movement.Unsupplied))),
			passage("attack", words.T("Attacking"), words.T("You attack all that is in a country, once a turn, from any of its neighbours together. If you win, you move in. The survivors fall back, or are lost if they have nowhere to go.")),
			passage("reinforce", words.T("Reinforcing"), words.T("The defender may add supplied units from next door, each once a turn. Standing orders can do that for you.")),
			passage("surprise", words.T("Surprise"), words.T("A surprise attack that works keeps reinforcements out. One that fails raises your threshold by {0}. A force of irregulars alone adds {1} to the chance.",
				words.Int(r.rules.Threshold.FailedSurprise), guide.Percent(100*r.rules.Surprise.Irregular/combat.SurpriseDie))),
		},
	}
	for terrain, label := range [...]words.Text{words.T("Surprise in a forest"), words.T("Surprise in a city"), words.T("Surprise in the field")} {
		faces := combat.SurpriseFaces(&r.rules.Figures, data.Terrain(terrain), false)
		article.Figures = append(article.Figures, engine.Fact{Icon: guide.TerrainKeys[terrain], Label: label, Value: guide.Percent(100 * faces / combat.SurpriseDie)})
	}
	return article
}

func (r reference) battles() engine.Article {
	f := &r.rules.Figures
	const high, low = 30, 20
	threshold := combat.Threshold(f, nil, combat.Attacker)
	v := combat.Judge(f, [2]combat.Army{{Threshold: threshold}, {Threshold: threshold}}, [2]int{high, low}, combat.Attacker)
	return engine.Article{
		Title: words.T("Battles"), Icon: "dice",
		Lead: words.T("One throw decides a battle. Two tables then say what it costs each side."),
		Passages: []engine.Passage{
			passage("dice", words.T("The throw"), words.T("Each side adds up its values for the terrain, and throws so many dice that show 1 or 2. The higher sum wins. A tie goes to the lower threshold, and then to a coin.")),
			passage("target", words.T("Thresholds"), words.T("Tactics, fortifications, air support, morale and weather move each side's victory threshold. It adds no dice: the lower it is, the more damage the side deals.")),
			passage("tactics", words.T("Tactics"), words.T("Both sides pick a plan in secret. Storm beats Outflank, Outflank beats Ambush, and Ambush beats Storm.")),
			passage("trophy", words.T("The two tables"), words.T("Say you win {0} to {1}, with both thresholds at {2}. Your victory value is {3}, so the loser takes {4} of its supply cost as damage. Its defence strength is {5}, so you take {6} of yours.",
				words.Int(high), words.Int(low), guide.Percent(threshold), guide.Percent(v.Victory), guide.Percent(f.Victory[v.VictoryRow].Damage), guide.Percent(v.Defence), guide.Percent(f.Defence[v.DefenceRow].Damage))),
			passage("damage", words.T("Sharing out damage"), words.T("You choose which of the enemy's units take the damage that you dealt, and the enemy does the same to yours.")),
		},
	}
}
