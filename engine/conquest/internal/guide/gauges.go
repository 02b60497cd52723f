package guide

import (
	"fmt"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

func (g *guide) Clock() (day, time words.Text) {
	round := g.view.Status().Round
	return g.Date(round), words.Raw(fmt.Sprintf("%02d:00", g.view.Hour-(round-1)*data.Day))
}

func (g *guide) Gauges() []engine.Gauge {
	season, length := g.rules.Season(g.view.Hour), g.rules.Weather.SeasonHours
	gauges := []engine.Gauge{{Fact: engine.Fact{
		Icon: seasonIcons[season], Label: guidekit.SeasonNames[season],
		Note: words.T("{0} in {1} h", guidekit.SeasonNames[(season+1)%data.Seasons], words.Int(length-g.view.Hour%length)),
		Help: words.T("The season in the north; the south has the opposite. The weather turns every {0} hours.", words.Int(g.rules.Weather.PeriodHours)),
	}}}
	if player := g.player(); player != nil {
		gauges = append(gauges, engine.Gauge{Fact: engine.Fact{
			Icon: "resources", Value: words.Int(player.Resources()),
			Note: words.T("+{0} a day", words.Int(g.view.Income(g.view.Viewer))),
			Help: words.T("Resources buy units and factories. Your countries yield more at the start of each turn, and what you don't spend is kept."),
		}}, g.techGauge(player))
	}
	if left, ok := g.turnLeft(); ok {
		gauges = append(gauges, engine.Gauge{Fact: engine.Fact{
			Icon: "warning", Label: words.T("Turn ends in {0} h", words.Int(left)),
			Help: words.T("A turn that is left open ends by itself after {0} h.", words.Int(g.rules.Live.LongestTurnHours)),
		}})
	}
	if goal, ok := g.goalGauge(); ok {
		gauges = append(gauges, goal)
	}
	return gauges
}

// turnLeft gives the hours left of a Live turn, once half of them have gone.
func (g *guide) turnLeft() (hours int, pressing bool) {
	player, longest := g.player(), g.rules.Live.LongestTurnHours
	if player == nil || !player.InTurn || g.view.Options.Pace != engine.Live {
		return 0, false
	}
	hours = player.BegunAt + longest - g.view.Hour
	return hours, 2*hours <= longest
}

func (g *guide) techGauge(player *play.Player) engine.Gauge {
	gauge := engine.Gauge{Fact: engine.Fact{
		Icon: "research", Label: words.T("Tech {0}", words.Int(player.Tech)),
		Help: words.T("There is nothing left to research."),
	}}
	if player.Tech < g.rules.TopTech() {
		gauge.Done, gauge.Goal = player.Advances(), g.rules.Research.Advances[player.Tech-1]
		gauge.Note = words.T("{0} / {1}", words.Int(gauge.Done), words.Int(gauge.Goal))
		gauge.Help = words.N(g.rules.CountKind(g.view.Army(g.view.Viewer), data.Scientist),
			"You have {0} scientist. Each has a {1}% chance of an advance every turn. Tech {2} brings: {3}.",
			"You have {0} scientists. Each has a {1}% chance of an advance every turn. Tech {2} brings: {3}.",
			words.Int(g.rules.Research.AdvancePercent), words.Int(player.Tech+1), g.unlocks(player.Tech+1))
	}
	return gauge
}

func (g *guide) unlocks(tech int) words.Text {
	var names []words.Text
	for i := range g.rules.Units {
		if g.rules.Units[i].Tech == tech {
			names = append(names, words.Name(g.rules.Units[i].Name))
		}
	}
	return words.Join(", ", names...)
}

func (g *guide) goalGauge() (engine.Gauge, bool) {
	goal := words.Int(g.view.Options.Goal)
	fact := engine.Fact{Icon: "trophy"}
	switch g.view.Options.Victory {
	case play.HoldCountries:
		fact.Label, fact.Help = words.T("Hold {0}", goal), words.T("The first player to hold {0} countries wins.", goal)
	case play.MostResources:
		fact.Label, fact.Help = words.T("Day {0}", goal), words.T("When day {0} ends, the player whose countries yield the most wins.", goal)
		fact.Note = words.T("most income wins")
	default:
		return engine.Gauge{}, false
	}
	return engine.Gauge{Fact: fact}, true
}

func (g *guide) Standing(seat engine.Seat) engine.Standing {
	player, held := &g.view.Players[seat], len(g.view.Held(seat))
	fact := func(icon string, label words.Text, value int) engine.Fact {
		return engine.Fact{Icon: icon, Label: label, Value: words.Int(value)}
	}
	score := held
	if g.view.Options.Victory == play.MostResources {
		score = g.view.Income(seat)
	}
	return engine.Standing{Score: score, Facts: []engine.Fact{
		fact("flag", words.T("Countries"), held),
		fact("resources", words.T("Income"), g.view.Income(seat)),
		fact("shield", words.T("Units"), g.view.Army(seat).Size()),
		fact("research", words.T("Tech"), player.Tech),
		fact("attack", words.T("Killed"), player.Ledger.Killed),
		fact("skull", words.T("Lost"), player.Ledger.Lost),
		fact("nuke", words.T("Nukes fired"), player.Ledger.Launched),
	}}
}
