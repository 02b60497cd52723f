package play

import (
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
)

func TestMoving(t *testing.T) {
	tb := newTable(t, Fighting)
	tb.Countries[east].Owner = 0
	foot, motor, dry := tb.put(home, 1, 1), tb.put(home, 1, 1), tb.put(home, 1, 1)
	tb.Unit(motor).Type, tb.Unit(dry).Type, tb.Unit(dry).Supplied = tb.kind("tanks"), tb.kind("tanks"), false
	tb.refuse(0, Move{home, east, ids(foot)}, "cannot reach")
	tb.refuse(0, Move{home, east, ids(dry)}, "cannot reach")
	tb.refuse(0, Move{home, west, ids(foot, foot)}, "named twice")
	tb.refuse(0, Move{wood, west, ids(foot)}, "is not in wood")
	tb.refuse(0, Move{home, moor, ids(motor)}, "not yours")
	tb.refuse(1, Move{keep, town, nil}, "not your turn")
	tb.do(0, Move{home, wood, ids(foot, motor, dry)})
	tb.refuse(0, storm(moor, motor), "already moved")
	tb.refuse(0, Move{wood, east, ids(foot)}, "cannot reach")
	tb.do(0, Move{wood, east, ids(motor)})
	tb.refuse(0, Move{east, west, ids(motor)}, "cannot reach")
	tb.Countries[isle].Owner, tb.Countries[moor].Owner = 0, 2
	tb.refuse(0, Move{east, isle, ids(motor)}, "through your own countries")
}

func TestABattleFromDeclarationToRetreat(t *testing.T) {
	tb := newTable(t, Fighting)
	a, b, rear := tb.put(west, 10, 5), tb.put(wood, 10, 4), tb.put(home, 1, 1)
	guard, recruit, help, dry := tb.put(east, 10, 3), tb.put(east, 4, 9), tb.put(keep, 10, 4), tb.put(town, 1, 1)
	tb.Unit(recruit).Duty, tb.Unit(dry).Supplied, tb.Countries[east].Fortification = Duty{Fresh: true}, false, 1
	tb.refuse(0, storm(east, a, rear), "not next to east")
	tb.refuse(0, storm(west, b), "already yours")
	tb.do(0, Attack{Country: east, Units: ids(a, b), Plan: combat.Ambush})
	tb.refuse(0, EndTurn{}, "battle must be finished")
	tb.refuse(0, stand(), "No attack waits")
	tb.refuse(1, stand(dry), "not supplied")
	tb.refuse(1, stand(guard), "not next to east")

	// 9 to 7 at thresholds of 100 and 108 is 29 and -30: 33% of 24, and 20% of 20.
	tb.do(1, stand(help), ones(9+7)...)
	fought, to := told[Fought](tb)
	tb.want("the armies", fought.Report.Armies, [2]combat.Army{
		{Value: data.Whole(9), Supply: data.Whole(20), Threshold: 100}, {Value: data.Whole(7), Supply: data.Whole(24), Threshold: 108},
	})
	tb.want("the overrun recruits", fought.Overrun, ids(recruit))
	tb.want("the audience", to, engine.Only(0)|engine.Only(1))
	tb.want("the seats asked", len(tb.Pending()), 2)
	tb.refuse(0, Share{[]Hit{{guard, data.Whole(7)}}}, "exactly 8 damage, not 7")
	tb.refuse(0, Share{[]Hit{{guard, data.Whole(11)}, {help, data.Whole(-3)}}}, "from 0 to 10")
	tb.refuse(0, Share{[]Hit{{dry, data.Whole(8)}}}, "units in this battle")
	tb.refuse(0, Share{[]Hit{{guard, data.Whole(4)}, {guard, data.Whole(4)}}}, "named twice")
	tb.do(1, Share{[]Hit{{b, data.Whole(4)}}})
	tb.refuse(1, Share{}, "no damage to share")
	tb.do(0, Share{[]Hit{{guard, data.Whole(5)}, {help, data.Whole(3)}}})

	tb.want("the country", tb.Countries[east], Country{Owner: 0})
	tb.want("who moved in", IDs(tb.Garrison(east)), ids(a, b))
	tb.want("the retreat to the safer neighbour", tb.Unit(guard).Country, town)
	tb.want("the reinforcement's place", tb.Unit(help).Country, keep)
	tb.want("the damage", []data.Points{tb.Unit(a).Damage, tb.Unit(b).Damage, tb.Unit(guard).Damage}, []data.Points{0, 8, 10})
	tb.want("an attacker's career", tb.Unit(a).Career, Career{Experience: 1, Battles: [7]int{data.AttackField: 1}})
	tb.want("a defender's career", tb.Unit(help).Career, Career{Experience: 1, Battles: [7]int{data.DefenceField: 1}})
	tb.want("morale", []int{tb.Players[0].Morale, tb.Players[1].Morale}, []int{1, -1})
	tb.refuse(0, storm(keep, a), "already attacked in this turn")
	tb.refuse(0, Move{east, west, ids(a)}, "already attacked in this turn")
	tb.do(0, storm(town, tb.put(east, 1, 1)))
	tb.refuse(1, stand(help), "already reinforced")
}

func TestABeatenAttackerStays(t *testing.T) {
	tb := newTable(t, Fighting)
	a, second := tb.put(west, 20, 4), tb.put(west, 1, 1)
	tb.put(east, 10, 5)
	tb.do(0, storm(east, a))
	tb.do(1, stand(), ones(9)...) // 125% is in the row of 25%
	tb.want("the attacker", []any{tb.Unit(a).Country, tb.Unit(a).Damage, tb.Countries[east].Owner}, []any{west, data.Whole(5), engine.Seat(1)})
	tb.refuse(0, storm(east, second), "already attacked east")
}

func TestTheStockpileIsCaptured(t *testing.T) {
	for attack, loot := range map[int]int{37: 0, 38: 20, 40: 40} { // against 20: victory values of 85, 90 and 100
		tb := newTable(t, Fighting)
		tb.Players[0].Pool, tb.Players[1].Pool = data.Whole(1), data.Whole(40)
		guard := tb.put(east, 20, 20)
		tb.do(0, storm(east, tb.put(west, 50, attack)))
		tb.do(1, stand(), ones(attack+20)...)
		tb.want("the pools", []data.Points{tb.Players[0].Pool, tb.Players[1].Pool}, []data.Points{data.Whole(1 + loot), data.Whole(40 - loot)})
		tb.want("the loser destroyed", tb.Unit(guard) == nil, attack == 40)
	}
}

func TestSurprise(t *testing.T) {
	for _, c := range []struct {
		at    board.ID
		kinds []string
		faces int
	}{
		{east, []string{"infantry"}, 2}, {town, []string{"infantry"}, 3}, {wood, []string{"infantry"}, 5},
		{wood, []string{"partisans", "levy"}, 7}, {east, []string{"partisans", "infantry"}, 2},
	} {
		for _, face := range []int{c.faces, c.faces + 1} {
			tb := newTable(t, Fighting)
			tb.Countries[wood].Owner, tb.Countries[west].Owner, tb.Countries[keep].Owner = 1, 0, 0
			from := map[board.ID]board.ID{east: west, town: keep, wood: west}[c.at]
			help := tb.put(map[board.ID]board.ID{east: town, town: east, wood: east}[c.at], 1, 1)
			tb.put(c.at, 1, 1)
			attack := storm(c.at)
			for _, kind := range c.kinds {
				attack.Units = append(attack.Units, tb.put(from, 1, 5))
				tb.Unit(attack.Units[len(attack.Units)-1]).Type = tb.kind(kind)
			}
			attack.Surprise = true
			tb.do(0, attack, face)
			threshold := 100
			if face == c.faces {
				tb.refuse(1, stand(help), "taken by surprise")
				tb.do(1, stand(), ones(5*len(c.kinds)+1)...)
			} else {
				tb.do(1, stand(help), ones(5*len(c.kinds)+2)...)
				threshold = 110
			}
			fought, _ := told[Fought](tb)
			tb.want("the attacker's threshold", fought.Report.Armies[0].Threshold, threshold)
		}
	}
}

func TestStandingOrdersFightWithoutAsking(t *testing.T) {
	weak, strong := unitID(1, 2), unitID(1, 3)
	for _, c := range []struct {
		policy  Policy
		attack  int
		sent    []engine.UnitID
		defence int
	}{
		{Never, 4, nil, 2}, {Always, 1, ids(strong, weak), 9}, {Always, 10, ids(strong, weak), 9},
		{AsNeeded, 1, nil, 2}, {AsNeeded, 4, ids(strong), 6}, {AsNeeded, 5, ids(strong, weak), 9}, {AsNeeded, 10, nil, 2},
	} {
		tb := newTable(t, Fighting)
		guard := tb.put(east, 10, 2)
		tb.put(keep, 10, 3)
		tb.put(town, 10, 4)
		tb.do(0, Stand{Standing{Share: true}})
		tb.do(1, Stand{Standing{Reinforce: c.policy, Plan: combat.Ambush, Defend: true, Share: true}})
		tb.do(0, storm(east, tb.put(west, 10, c.attack)), ones(c.attack+c.defence)...)
		fought, _ := told[Fought](tb)
		var fighters []engine.UnitID
		for _, u := range fought.Units[combat.Defender] {
			fighters = append(fighters, u.ID)
		}
		tb.want("the defenders", fighters, append(ids(guard), c.sent...))
		tb.want("the tactics", fought.Terms, []combat.Term{{Factor: combat.Tactics, Change: [2]int{5, -5}}})
		tb.want("the battle is over", tb.Battle == nil, true)
	}
}

func TestMilitia(t *testing.T) {
	tb := newTable(t, Fighting)
	militia := tb.put(moor, 10, 5)
	tb.do(0, Attack{Country: moor, Units: ids(tb.put(wood, 20, 4))}, slices.Concat([]int{2, 2}, ones(9))...)
	fought, to := told[Fought](tb)
	tb.want("the plans that the dice chose", fought.Plans, [2]combat.Plan{combat.Outflank, combat.Outflank})
	tb.want("the audience, without spectators", to, engine.Only(0))
	tb.want("the militia's damage", tb.Unit(militia).Damage, data.Whole(3))
	tb.Players[1].Morale = 3
	tb.finishPhase()
	tb.want("a turn later", []any{tb.Unit(militia).Damage, tb.Unit(militia).Supplied}, []any{data.Points(0), true})
	tb.want("morale fades", []int{tb.Players[0].Morale, tb.Players[1].Morale, tb.Players[2].Morale}, []int{0, 2, 0})
}

func TestNobodyIsAskedHowToHitMilitias(t *testing.T) {
	tb := newTable(t, Fighting)
	first, second := tb.put(moor, 4, 1), tb.put(moor, 4, 1)
	tb.do(0, storm(moor, tb.put(wood, 10, 2)), 1, 2, 1, 1, 1) // 3 against 2 is a victory of 50, and half of 8 is 4
	tb.want("the battle is over", tb.Battle == nil, true)
	fought, _ := told[Fought](tb)
	tb.want("one militia is destroyed", slices.Contains(fought.Hits, Hit{first, data.Whole(4)}) != slices.Contains(fought.Hits, Hit{second, data.Whole(4)}), true)
}

func TestSurvivorsWithNowhereToGoAreLost(t *testing.T) {
	tb := newTable(t, Fighting)
	tb.Players[0].Done, tb.Active = true, 1
	guard := tb.put(isle, 20, 4)
	tb.do(1, storm(isle, tb.put(keep, 20, 5)))
	tb.do(2, stand(), ones(9)...)
	retreat, _ := told[FellBack](tb)
	tb.want("lost", []bool{retreat.Lost, tb.Unit(guard) == nil, tb.Players[2].Out, tb.Outcome == nil}, []bool{true, true, true, true})
	tb.refuse(2, Resign{}, "out of the game")
}

func TestADeadWinnerTakesNothing(t *testing.T) {
	tb := newTable(t, Fighting)
	a, guard := tb.put(west, 10, 5), tb.put(east, 20, 4)
	tb.Unit(a).Damage = data.Whole(9)
	tb.do(0, storm(east, a))
	tb.do(1, stand(), ones(9)...)
	tb.want("the country holds", []any{tb.Unit(a) == nil, tb.Unit(guard).Country, tb.Countries[east].Owner}, []any{true, east, engine.Seat(1)})
}
