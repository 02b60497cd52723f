package guide_test

import (
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
)

func arithmetic(row engine.Row) string {
	var sums []string
	for _, sum := range row.Sums {
		var terms []string
		for _, term := range sum.Terms {
			terms = append(terms, term.Value.String())
		}
		sums = append(sums, strings.Join(terms, " x ")+" = "+sum.Result.Value.String())
	}
	return strings.Join(sums, "; ")
}

func TestABattleReportShowsTheArithmetic(t *testing.T) {
	s := front(t, "1 rifle, 1 bomber", "")
	s.Put(red, "austria", "1 pistol, 1 fighter").Weather = engine.Snow
	atLand := stage.Rolls{0}
	result := s.Do(blue, s.Attack("poland", "austria", "1 rifle, 1 bomber"),
		atLand, stage.Kill, stage.Miss, atLand, stage.Saved, atLand, stage.Miss)
	round := guideOf(s, red).Tell(stage.Events[play.RoundFought](result)[0]).Round
	attackers, defenders := round.Sides[0].Rows, round.Sides[1].Rows
	stage.Equal(t, "rifle", arithmetic(attackers[0]), "50% x 0.67 x 0.8 = 26.8%; 10% x 0.67 = 6.7%")
	stage.Equal(t, "bomber", arithmetic(attackers[1]), "70% x 0.67 = 46.9%; 10% x 0.67 = 6.7%")
	stage.Equal(t, "pistol", arithmetic(defenders[0]), "50% = 50%; 20% = 20%")
	stage.Equal(t, "lost", [4]int{attackers[0].Lost, attackers[1].Lost, defenders[0].Lost, defenders[1].Lost}, [4]int{0, 0, 1, 0})
	saved, killed := defenders[0].Fire.Total()
	stage.Equal(t, "the pistol's hits", [2]int{saved, killed}, [2]int{1, 0})
}

func TestEventsAreToldInPlainWords(t *testing.T) {
	s := front(t, "", "")
	war := play.Front{Attacker: blue, Defender: red, From: s.ID("poland"), To: s.ID("germany")}
	battle := play.Battle{Front: war, Rounds: 2, Losses: [2]int{1, 3}}
	for _, c := range []struct {
		event engine.Event
		want  string
	}{
		{play.TurnBegan{Seat: blue, Hours: 28, Income: 6 * 28}, "Your income: 7. That is 117% of the usual, for 28 h."},
		{play.TurnBegan{Seat: red, Hours: 23, Income: 24 * 23, Research: 23}, "That is 96% of the usual, for 23 h."},
		{play.TechReached{Seat: blue, Tech: 2}, "You reach tech 2, and can buy: Rifle, Pistol."},
		{play.Bought{Seat: red, Buy: s.Buy("germany", "2 rifle")}, "Red buys 2 × Rifle in Germany."},
		{play.BattleEnded{Battle: battle, Captured: true}, "Blue takes Germany from Red. Lost: 1 attacking, 3 defending."},
		{play.BattleEnded{Battle: battle, Defenders: 1}, "Germany holds against Blue."},
		{play.BattleEnded{Battle: battle}, "Both armies die in Germany."},
		{play.BattleEnded{Battle: battle, Survivors: s.Force("1 bomber")}, "has no land unit to take it."},
		{play.BattleEnded{Battle: battle, Survivors: s.Force("1 rifle")}, "The attack on Germany is broken off."},
		{
			play.NukesLaunched{Front: war, Strike: engine.Strike{Intercepted: 2, Duds: 1, Detonated: 1}, Killed: 9},
			"4 nukes from Blue fly at Germany. SDI stops 2. 1 is a dud. The country is a ruin that nobody owns; 9 units die.",
		},
		{play.Restored{Country: war.To, Was: red, Owner: play.Barbarians}, "Germany recovers, and barbarians move in."},
		{play.WeatherChanged{Season: 3, NewSeason: true}, "Winter begins in the north."},
		{play.WentOut{Seat: red, Resigned: true}, "Red resigns."},
	} {
		if got := guideOf(s, blue).Tell(c.event).Text.String(); !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
