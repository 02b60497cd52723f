package play

import (
	"slices"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/supply/internal/data"
)

func TestRecruitingWithBonusRequests(t *testing.T) {
	const tanks = 4
	tb := newTable(t, Supplying)
	tb.Rules.Types[tb.kind("tanks")].Traits = data.Traits{50, 16, 16, 16, 16, 16, 16} // 25, and 8 for each value
	tb.Players[0].Pool = data.Whole(149)
	requests := []data.Trait{data.Supply, data.AttackCity, data.DefenceField, data.AttackField}
	tb.refuse(0, Recruit{home, tanks, append(requests, data.AttackForest)}, "most bonuses that a unit can ask for is 4")
	tb.refuse(0, Recruit{home, tanks, []data.Trait{1, 1}}, "a different trait")
	tb.refuse(0, Recruit{home, tanks, []data.Trait{7}}, "no such trait")
	tb.refuse(0, Recruit{home, 5, nil}, "no such type")

	tb.do(0, Recruit{home, tanks, requests}, 1, 3, 4, 5)
	raised, to := told[Raised](tb)
	tb.want("the traits", raised.Unit.Traits, data.Traits{44, 16, 20, 12, 16, 16, 16})
	tb.want("the pool, less twice the cost before bonuses", tb.Players[0].Pool, data.Whole(99))
	tb.want("the audience", to, engine.Only(0))
	tb.want("undo after a roll", tb.last.Undoable, false)
	tb.do(0, Recruit{home, tanks, requests[:2]}, 6, 2)
	tb.want("the second's traits", tb.Army(0)[1].Traits, data.Traits{56, 16, 20, 16, 16, 16, 16})
	tb.refuse(0, Recruit{home, tanks, nil}, "costs 50 supply, and you have 49")
	tb.do(0, Recruit{Country: home})
	tb.want("undo without a roll", tb.last.Undoable, true)

	recruit := raised.Unit.ID
	tb.refuse(0, Supply{Withhold: ids(recruit)}, "needs no supply")
	tb.finishPhase()
	tb.refuse(0, Move{home, west, ids(recruit)}, "only just recruited")
	tb.refuse(0, storm(east, recruit), "only just recruited")
	tb.refuse(0, Recruit{Country: home}, "next turn's supply")
}

func TestWhereRecruitsAppear(t *testing.T) {
	tb := newTable(t, Supplying)
	tb.Players[0].Pool, tb.Players[1].Pool = data.Whole(100), data.Whole(100)
	tb.do(1, Recruit{Country: town})
	tb.refuse(0, Recruit{Country: town}, "not yours")
	tb.refuse(0, Recruit{Country: wood}, "only in capitals and cities")
	tb.Players[0].Force = tb.force("partisans")
	tb.do(0, Recruit{Country: wood})
	tb.refuse(0, Recruit{Country: west}, "cities and forests")
	for range MostUnits - 1 {
		tb.put(home, 1, 1)
	}
	tb.refuse(0, Recruit{Country: wood}, "at most 120 units")
}

func TestTheSourcesTanksCost49(t *testing.T) {
	for pool, paid := range map[int]bool{48: false, 49: true} {
		tb := newTable(t, Supplying)
		tanks := tb.put(west, 25, 9)
		tb.Unit(tanks).Damage, tb.Players[0].Pool = data.Whole(24), data.Whole(pool)
		tb.finishPhase()
		u := tb.Unit(tanks)
		if paid {
			tb.want("paid", []any{u.Supplied, u.Damage, u.Value(data.DefenceCity)}, []any{true, data.Points(0), data.Whole(9)})
			continue
		}
		tb.want("unpaid", []any{u.Supplied, u.Damage, u.Value(data.DefenceCity)}, []any{false, data.Whole(24), data.Whole(5)})
		tb.refuse(0, storm(east, tanks), "not supplied")
	}
}

func TestWhereThePoolGoes(t *testing.T) {
	rear, small, large := unitID(0, 1), unitID(0, 2), unitID(0, 3)
	for _, c := range []struct {
		pool  int
		order Supply
		want  Paid
	}{
		{12, Supply{}, Paid{Cost: data.Whole(11), Unpaid: ids(rear), Wasted: data.Whole(1)}},
		{8, Supply{}, Paid{Cost: data.Whole(8), Unpaid: ids(rear, small)}},
		{7, Supply{}, Paid{Cost: data.Whole(3), Unpaid: ids(rear, large), Wasted: data.Whole(4)}},
		{30, Supply{Store: true}, Paid{Cost: data.Whole(20), Stored: data.Whole(10)}},
		{12, Supply{Withhold: ids(large)}, Paid{Cost: data.Whole(12), Unpaid: ids(large)}},
	} {
		tb := newTable(t, Supplying)
		tb.put(home, 9, 1)
		tb.put(west, 3, 1)
		tb.put(west, 8, 1)
		tb.Players[0].Pool = data.Whole(c.pool)
		tb.do(0, c.order)
		tb.refuse(0, BuyAir{}, "You have finished")
		tb.refuse(0, EndTurn{}, "until all have spent")
		tb.finishPhase()
		paid, to := told[Paid](tb)
		tb.want("the payment", paid, c.want)
		tb.want("the audience", to, engine.Only(0))
		tb.finishPhase()
		tb.want("the next pool, with 6 resources and a capital", tb.Players[0].Pool, c.want.Stored+data.Whole(6*2+12))
	}
}

func TestAStandingOrderStores(t *testing.T) {
	tb := newTable(t, Supplying)
	tb.Players[0].Pool, tb.Players[1].Pool = 9, 9
	tb.do(1, Stand{Standing{Store: true}})
	tb.finishPhase()
	tb.want("the stockpiles", []data.Points{tb.Players[0].Pool, tb.Players[1].Pool}, []data.Points{0, 9})
}

func TestFortificationsAndAirSupport(t *testing.T) {
	tb := newTable(t, Supplying)
	tb.Players[0].Pool = data.Whole(6 + 12 + 20 + 12 + 5)
	for range 3 {
		tb.do(0, Fortify{west})
	}
	tb.refuse(0, Fortify{west}, "fully fortified")
	tb.do(0, BuyAir{})
	tb.refuse(0, BuyAir{}, "already have air support")
	tb.refuse(0, Fortify{home}, "costs 6 supply, and you have 5")
	tb.refuse(1, BuyAir{}, "costs 12 supply")
	tb.finishPhase()
	conditions := tb.view(1).Conditions(1, west)
	tb.want("what a rival faces", []any{conditions.Fortification, conditions.Sides[1].Air}, []any{3, true})
	tb.finishPhase()
	tb.want("air support in the next turn", tb.Players[0].Air, false)
}

func TestPromotionsAndNewTypes(t *testing.T) {
	tb := newTable(t, Supplying)
	id := tb.put(home, 10, 4)
	tb.Unit(id).Career = Career{Experience: 19, Battles: [7]int{data.AttackForest: 10, data.DefenceForest: 6, data.AttackCity: 3}}
	tb.Unit(id).Damage = data.Whole(9)
	tb.refuse(0, Promote{id, data.AttackCity}, "used most")
	tb.refuse(0, Promote{id, data.Supply}, "must be repaired")
	tb.refuse(1, Promote{id, data.Supply}, "no such unit")
	tb.Unit(id).Damage = data.Whole(8)
	tb.do(0, Promote{id, data.Supply})
	tb.do(0, Promote{id, data.AttackForest})
	tb.refuse(0, Found{id, "Keepers"}, "takes 3 promotions")
	tb.do(0, Promote{id, data.DefenceForest})
	tb.refuse(0, Promote{id, data.AttackForest}, "takes 5 experience, and Infantry no.\u00a01 has 4")

	tb.refuse(0, Found{id, "TANKS"}, "already has a type")
	for _, name := range []string{" ", "a\nb", "\xff", strings.Repeat("ż", 41)} {
		tb.refuse(0, Found{id, name}, "plain text")
	}
	tb.do(0, Found{id, " Obrońcy {0} "})
	tb.refuse(0, Found{id, "Others"}, "already founded")
	tb.Players[0].Pool = data.Whole(18)
	tb.do(0, Recruit{Country: home, Design: 5})
	recruit := tb.Army(0)[1]
	tb.want("the recruit's traits", recruit.Traits, data.Traits{18, 10, 8, 8, 10, 8, 8})
	tb.want("its career", recruit.Career, Career{})
	tb.want("its label", recruit.Label(tb.Rules).String(), "Obrońcy {0} no.\u00a02")
	tb.do(0, Rename{recruit.ID, "Wolves"})
	tb.want("its name", tb.Army(0)[1].Label(tb.Rules).String(), "Wolves")
	tb.want("a rival's roster", len(tb.Roster(1)), 5)
}

func TestMuster(t *testing.T) {
	tb := newTable(t, Mustering)
	warlords := Muster{Force: tb.force("warlords"), Requests: [][]data.Trait{nil, {data.Supply}}}
	tb.refuse(0, warlords, "yours is: Regular Army")
	tb.refuse(0, Supply{}, "still mustering")
	tb.Options.PickForces = true
	tb.refuse(0, Muster{Requests: make([][]data.Trait, 9)}, "more bonus requests than starting units")
	tb.do(0, warlords, 1)
	levies := tb.Garrison(home)
	tb.want("a bonus for the second only", levies[1].Cost(), levies[0].Cost()-data.One)
	tb.finishPhase()
	tb.refuse(0, warlords, "muster is over")
	tb.finishPhase()
	tb.want("starting units can fight at once", slices.ContainsFunc(tb.Army(0), (*Unit).CanAttack), true)
}
