package reference

import (
	"coldfront/engine"
	"coldfront/engine/coldwar/internal/lore"
	"coldfront/engine/words"
)

func (r reference) Primer() []engine.Article {
	articles := []engine.Article{r.overview(), r.turn()}
	for _, chapter := range lore.Chapters(r.rules) {
		article := engine.Article{Title: chapter.Title, Icon: chapter.Icon, Lead: words.T("The game offers each of these when it applies, and tells you when it takes effect.")}
		for _, entry := range chapter.Entries {
			article.Passages = append(article.Passages, engine.Passage{Icon: chapter.Icon, Heading: entry.Title, Text: entry.Text})
		}
		articles = append(articles, article)
	}
	return articles
}

func (r reference) overview() engine.Article {
	return engine.Article{
		Title: words.T("The game"), Icon: "coldwar",
		Lead: words.T("Four powers share the world. NATO and the USA are allies; WARSAW and China each play for themselves. The rest is neutral, and can be courted or conquered."),
		Passages: []engine.Passage{
			{Icon: "guard", Heading: words.T("WARSAW"), Text: words.T("It moves first and must attack at once. It has cheap infantry, spies and the longest-ranged bombers, and needs to take America.")},
			{Icon: "shield", Heading: words.T("NATO"), Text: words.T("It takes the first blow, and may not strike back until the next round. It can court Africa, and build away from its factories.")},
			{Icon: "infantry", Heading: words.T("China"), Text: words.T("It is poor, but is paid for keeping peace with WARSAW, and can place masses of infantry.")},
			{Icon: "carrier", Heading: words.T("USA"), Text: words.T("It is the richest, and an ocean from the front. It has marines, the hidden SEAL and the most missiles. Its fighters, like NATO's, cross friendly land for free.")},
		},
	}
}

func (r reference) turn() engine.Article {
	research := r.rules.Research
	return engine.Article{
		Title: words.T("A turn"), Icon: "clock",
		Lead: words.T("A turn runs through these phases. Those with nothing to do are skipped."),
		Passages: []engine.Passage{
			{Icon: "politics", Heading: words.T("Politics"), Text: words.T("Pay to court neutrals.")},
			{Icon: "money", Heading: words.T("Purchases"), Text: words.T("Research comes first: each die costs {0}, and gives a technology on {1}. Then buy units, which you place at the end of the turn.", words.Int(research.Price), words.Int(research.From))},
			{Icon: "spy", Heading: words.T("Strikes"), Text: words.T("Send spies out, and then perhaps a missile.")},
			{Icon: "attack", Heading: words.T("Combat move"), Text: words.T("Send units against the enemy. You can take any move back until you confirm them all.")},
			{Icon: "dice", Heading: words.T("Combat"), Text: words.T("Raids come first, then battles at sea, then those on land.")},
			{Icon: "move", Heading: words.T("Non-combat move"), Text: words.T("Land your aircraft, and move the units that have not moved yet.")},
			{Icon: "factory", Heading: words.T("Placement"), Text: words.T("Put your new units on the map. Then you collect the value of every territory that you hold.")},
		},
	}
}
