package guide_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/stage"
)

// through writes out what the lens of some name says of a country.
func through(g engine.Guide, name string, id board.ID) string {
	lenses := g.Lenses()
	lens := lenses[slices.IndexFunc(lenses, func(l engine.Lens) bool { return l.Label.String() == name })]
	reading := lens.Read(id)
	if reading.Grade == engine.Ungraded {
		return ""
	}
	return read(engine.Fact{Label: lens.Grades[reading.Grade].Label, Value: reading.Value})
}

func TestSceneryHasOppositeSeasonsAndNoneInTheTropics(t *testing.T) {
	s := front(t, "2 nuke, 1 sdi, 5 rifle", "1 pistol")
	for quarter, want := range [][2]engine.Season{
		{engine.Spring, engine.Fall}, {engine.Summer, engine.Winter}, {engine.Fall, engine.Spring}, {engine.Winter, engine.Summer},
	} {
		s.Hour = quarter * rules.Weather.SeasonHours
		g := guideOf(s, blue)
		for key, scenery := range map[string]engine.Scenery{"poland": {Season: want[0], Missiles: 2}, "chile": {Season: want[1]}, "zaire": {}} {
			if got := g.Scenery(s.ID(key)); !reflect.DeepEqual(got, scenery) {
				t.Errorf("%s in quarter %d: %+v, want %+v", key, quarter, got, scenery)
			}
		}
	}
}

func TestThreatComesFromTheStrongestNeighbour(t *testing.T) {
	for _, c := range []struct{ own, rival, want string }{
		{"40 pistol", "1 rifle", "Safe 0%"},
		{"1 pistol", "60 heavy-tank", "In danger 100%"},
		{"", "1 rifle", "In danger 100%"},
		{"", "30 bomber", "Safe 0%"}, // aircraft take no land
		{"40 pistol", "1 nuke", "Nukes 0%"},
	} {
		s := front(t, c.own, c.rival)
		s.Put(blue, "ukraine", "90 heavy-tank, 3 nuke")
		stage.Equal(t, c.rival+" beside "+c.own, through(guideOf(s, blue), "Threat", s.ID("poland")), c.want)
		stage.Equal(t, "the rival's own country", through(guideOf(s, blue), "Threat", s.ID("germany")), "")
	}
}

func TestLensesAgreeWithTheCards(t *testing.T) {
	for _, amount := range []string{"low", "medium", "high"} {
		s := stage.New(t, rules, stage.Setup(2, engine.Rounds, engine.Options{"resources": amount}))
		g := guideOf(s, blue)
		for id := range rules.Board.All {
			card := g.Card(id)
			stage.Equal(t, "terrain", through(g, "Terrain", id), card.Conditions[0].Value.String())
			stage.Equal(t, "weather", through(g, "Weather now", id), card.Conditions[1].Value.String())
			stage.Equal(t, "forecast", through(g, "Weather next", id), card.Outlook[0].Value.String())
			stage.Equal(t, "a spectator's forecast", through(guideOf(s, engine.Neutral), "Weather next", id), "")

			var low, high, yield int
			reading := through(g, "Resources", id)
			if _, err := fmt.Sscanf(reading, "%d–%d +%d", &low, &high, &yield); err != nil {
				_, _ = fmt.Sscanf(reading, "%d +%d", &low, &yield)
				high = low
			}
			if yield < low || yield > high || fmt.Sprint("+", yield) != card.Yield.Value.String() {
				t.Errorf("%s resources: %q for a yield of %v", amount, reading, card.Yield.Value)
			}
		}
	}
}
