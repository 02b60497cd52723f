package guide

import (
	"math"
	"testing"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/stage"
)

// fightOut plays a confirmed attack to its end, with nobody leaving, and reports whether the attacker won.
func fightOut(t *testing.T, game *play.Game) (won bool) {
	for order := engine.Order(play.EndPhase{}); ; {
		result, err := game.Apply(game.Waiting(), order)
		if err != nil {
			t.Fatal(err)
		}
		for _, notice := range result.Notices {
			if end, ok := notice.Event.(play.BattleEnded); ok {
				return end.Capture || end.Kind == play.SeaBattle && end.Result == play.Won
			}
		}
		switch q := game.Question(); {
		case q == nil:
			order = play.Fight{Front: game.Turn.Fronts[0], ToEnd: true}
		case q.Topic == play.Dive:
			order = play.Withdraw{}
		case q.Topic == play.Onward:
			order = play.Press{ToEnd: true}
		default:
			order = game.Default()
		}
	}
}

func TestTheOddsOnHoverAgreeWithBattlesFoughtByTheRules(t *testing.T) {
	const battles = 1200
	for name, c := range map[string]struct {
		round   int
		prepare func(table)
		from    string
		to      string
	}{
		"with AA fire, and units already sent": {2, func(at table) {
			at.Add(data.NATO, "germany", "5 infantry, 1 tank, 1 aa")
			at.Add(data.Warsaw, "northern-balkans", "3 infantry")
			at.Add(data.Warsaw, "poland", "3 fighter, 1 bomber")
			at.send("northern-balkans", "germany")
		}, "poland", "germany"},
		"a landing with bombardment": {2, func(at table) {
			at.Add(data.NATO, "norway", "3 infantry")
			at.Add(data.Warsaw, "sz-barents", "2 battleship, 2 transport, 2 infantry, 1 tank")
		}, "sz-barents", "norway"},
		"at sea, with subs and aircraft": {2, func(at table) {
			at.Add(data.NATO, "sz-norwegian", "2 sub, 1 battleship")
			at.Add(data.Warsaw, "sz-barents", "2 sub, 1 carrier, 2 fighter")
		}, "sz-barents", "sz-norwegian"},
		"the winter war": {1, func(at table) {
			at.Add(data.NATO, "finland", "3 infantry")
			at.Add(data.Warsaw, "karelia", "5 infantry, 2 tank")
		}, "karelia", "finland"},
	} {
		t.Run(name, func(t *testing.T) {
			at := set(t, stage.Bare, c.round, data.Warsaw, play.CombatMove)
			at.War(data.Warsaw, data.NATO, data.USA)
			at.Players[data.NATO].Standing.Ask = play.Topics(0).With(play.Dive)
			c.prepare(at)
			order := at.propose(c.from, c.to, nil).Order
			shown := at.guide().Odds(t.Context(), order).Chances[0].P
			at.give(order)
			view, wins := at.View(data.USA).(*play.View), 0.0
			view.Players[data.NATO].Standing = at.Players[data.NATO].Standing
			for seed := range uint64(battles) {
				if fightOut(t, play.Rescue(view, seed+1)) {
					wins++
				}
			}
			if slack := 3.5 * math.Sqrt(shown*(1-shown)/battles); shown < 0.1 || shown > 0.9 || math.Abs(wins/battles-shown) > slack {
				t.Errorf("the odds are %.3f, and %.3f of the battles were won", shown, wins/battles)
			}
		})
	}
}

func TestLuckExpectsWhatTheDiceCouldDo(t *testing.T) {
	infantry := play.Piece{ID: 2, Owner: data.NATO, Kind: data.Infantry}
	tank := play.Shot{By: play.Piece{Kind: data.Tank}, Need: 3}
	round := play.RoundFought{Sides: [2][]play.Piece{play.Defender: {infantry}}, Shots: [2][]play.Shot{play.Attacker: {tank, tank}}}
	// The one defender lives only if both tanks miss.
	want := [2]engine.Expectation{play.Defender: {Mean: 0.75, Variance: 0.75 * 0.25}}
	if got := set(t, stage.Bare, 2, data.Warsaw, play.Combat).guide().Expect(round); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
