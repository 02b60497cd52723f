package guide

import (
	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/odds"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

func (g *guide) Date(round int) words.Text { return words.T("Round {0}", words.Int(round)) }

func (g *guide) Trends() []engine.Trend {
	return []engine.Trend{
		guidekit.Trend(data.Powers, "money", words.T("Income"), words.T("What each power collected in a turn."), g.income),
		guidekit.Trend(data.Powers, "army", words.T("Army value"), words.T("What each power's units would cost to buy."), g.armyValue),
		guidekit.Trend(data.Powers, "flag", words.T("Territories"), words.T("The territories that each power held."),
			func(seat engine.Seat) int { return len(g.view.Holdings(seat)) }),
	}
}

// Expect counts the units that each side stood to lose to the dice that were rolled at it.
func (g *guide) Expect(event engine.Event) (expected [2]engine.Expectation) {
	e, ok := event.(play.RoundFought)
	if !ok || e.Sequel || e.Partial {
		return expected
	}
	field := play.Field{Rules: g.rules, Kind: e.Kind}
	for side := range expected {
		var victims []play.Victim
		for _, p := range e.Sides[side] {
			victims = append(victims, field.Victim(play.Unit{ID: p.ID, Owner: p.Owner, Kind: p.Kind, Marks: p.Marks}))
		}
		var fires []odds.Shot
		for _, shot := range e.Shots[1-side] {
			fire := odds.Shot{Source: play.SourceOf(shot.By.Kind), Need: shot.Need, Kills: 1}
			switch shot.Rule {
			case play.RuleFinland:
				fire.Kills = g.rules.Battle.FinlandKills
			case play.RuleIsrael:
				fire.Kills = g.rules.Israel.Kills
			}
			fires = append(fires, fire)
		}
		expected[side] = odds.Toll(victims, fires)
	}
	return expected
}
