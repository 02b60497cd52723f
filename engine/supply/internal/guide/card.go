package guide

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

func (g *guide) Card(id board.ID) engine.Card {
	country := g.view.Countries[id]
	card := engine.Card{
		Owner: g.SeatName(country.Owner),
		Yield: engine.Fact{
			Icon: "supply", Value: words.T("+{0}", g.view.Yield(id).Text()), Help: words.T("The supply that this country gives each turn."),
		},
		Conditions: []engine.Fact{TerrainFact(g.view.Terrain(id)), g.weatherFact(country.Weather)},
	}
	var region []words.Text
	if country.Capital {
		region = append(region, words.T("Capital"))
	}
	if country.Owner != play.Militia {
		region = append(region, g.forceName(country.Owner))
	}
	if len(region) > 0 {
		card.Region = words.Join(" · ", region...)
	}
	if country.Fortification > 0 {
		card.Conditions = append(card.Conditions, g.fortificationFact(country.Fortification))
	}
	if !g.view.Sees(g.seat, id) {
		card.Sections = append(card.Sections, engine.Section{Lines: []engine.Line{g.fogLine(id)}})
	}
	if country.Owner == g.seat && asked[play.Supply](g) {
		card.Sections = append(card.Sections, g.works(id))
	}
	return card
}

func (g *guide) fogLine(id board.ID) engine.Line {
	least, most := g.band(id)
	size := words.T("{0} to {1} in supply cost", words.Int(least), words.Int(most))
	if most == 0 {
		size = words.T("{0} or more in supply cost", words.Int(least))
	}
	return engine.Line{
		Icon: "fog", Label: words.T("Unseen army"), Note: size,
		Help: words.T("You see units only in countries next to yours, and never in a forest."),
	}
}

// works are what supply can buy in a country of the seat's.
func (g *guide) works(id board.ID) (section engine.Section) {
	if g.view.Recruits(g.seat, id) {
		open := engine.Control{Field: named("recruit-here"), Opens: recruitDesk, Action: engine.Action{Label: words.T("Recruit"), Icon: "plus"}}
		section.Lines = append(section.Lines, engine.Line{Icon: "roster", Label: words.T("New units"), Controls: []engine.Control{open}})
	}
	if level, prices := g.view.Countries[id].Fortification, g.rules.Fortification.Prices; level < len(prices) {
		next := g.fortificationFact(level + 1)
		fortify := g.purchase(g.action(words.T("Fortify"), "", next.Help, play.Fortify{Country: id}), data.Whole(prices[level]))
		section.Lines = append(section.Lines, engine.Line{
			Icon: next.Icon, Label: words.T("Build level {0}", words.Int(level+1)), Note: words.T("{0} supply", words.Int(prices[level])), Help: next.Help,
			Controls: []engine.Control{guidekit.Push(named("fortify"), fortify)},
		})
	}
	return section
}

// TerrainFact tells what a terrain does.
func TerrainFact(terrain data.Terrain) engine.Fact {
	return engine.Fact{
		Icon: TerrainKeys[terrain], Label: words.T("Terrain"), Value: TerrainNames[terrain],
		Help: words.T("Both sides fight here with their values for this terrain."),
	}
}

func (g *guide) weatherFact(weather engine.Weather) engine.Fact {
	fact := engine.Fact{
		Icon: guidekit.WeatherIcons[weather], Label: words.T("Weather"), Value: guidekit.WeatherNames[weather],
		Help: words.T("Rain and snow raise the attacker's victory threshold, so it deals less damage."),
	}
	if change := [...]int{0, g.rules.Threshold.Rain, g.rules.Threshold.Snow}[weather]; change != 0 {
		fact.Note = Signed(change)
	}
	return fact
}

func (g *guide) fortificationFact(level int) engine.Fact {
	change := g.rules.Fortification.Attacker[level-1]
	return engine.Fact{
		Icon: "fortification", Label: words.T("Fortifications"), Value: words.T("Level {0}", words.Int(level)), Note: Signed(change),
		Help: words.T("Fortifications raise the attacker's victory threshold by {0}, and the defender's by half as much. They soften a defeat, but add no dice.", words.Int(change)),
	}
}
