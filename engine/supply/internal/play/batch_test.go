package play

import (
	"testing"

	"coldfront/engine"
	"coldfront/engine/supply/internal/data"
)

func TestRecruitingSeveralIsAllOrNothing(t *testing.T) {
	tb := newTable(t, Supplying)
	price := tb.Roster(0)[0].Price(tb.Rules)
	tb.Players[0].Pool = 2*price + data.One
	tb.refuse(0, RecruitMany{Country: home, Designs: []int{0, 0, 0}}, "That costs")
	tb.refuse(0, RecruitMany{Country: home, Designs: []int{0, 99}}, "no such type")
	tb.refuse(0, RecruitMany{Country: home}, "at least one")
	tb.refuse(0, RecruitMany{Country: home, Designs: make([]int, MostUnits+1)}, "at most 120")
	tb.do(0, RecruitMany{home, []int{0, 0}, []data.Trait{data.AttackCity}}, 1, 6)
	army, usual := tb.Army(0), tb.Roster(0)[0].Traits[data.AttackCity]
	tb.want("the pool", tb.Players[0].Pool, data.One)
	tb.want("a bonus, then a weak point", []bool{army[0].Traits[data.AttackCity] > usual, army[1].Traits[data.AttackCity] < usual}, []bool{true, true})
}

func TestPromotingAllGoesToWhatWasUsedMost(t *testing.T) {
	tb := newTable(t, Supplying)
	stormer, keeper, green := tb.put(home, 10, 8), tb.put(home, 10, 8), tb.put(home, 10, 8)
	tb.refuse(0, tb.Promotions(0), "No unit is ready")
	tb.Unit(stormer).Career = Career{Experience: 5, Battles: [7]int{data.AttackForest: 2, data.AttackCity: 3}}
	tb.Unit(keeper).Career = Career{Experience: 6, Battles: [7]int{data.DefenceField: 6}}
	tb.refuse(0, PromoteMany{[]Promote{{stormer, data.Supply}, {stormer, data.AttackCity}}}, "named twice")
	tb.refuse(0, PromoteMany{[]Promote{{stormer, data.Supply}, {green, data.Supply}}}, "takes 5 experience")
	tb.do(0, tb.Promotions(0))
	tb.want("8 and a quarter", [2]data.Points{tb.Unit(stormer).Traits[data.AttackCity], tb.Unit(keeper).Traits[data.DefenceField]}, [2]data.Points{data.Whole(10), data.Whole(10)})
}

func TestLookingAhead(t *testing.T) {
	tb := newTable(t, Fighting)
	unit := tb.put(west, 10, 8)
	tb.want("nothing ahead of one who moves", tb.view(0).Ahead() == nil, true)
	tb.do(0, Move{west, wood, ids(unit)})
	tb.do(0, EndTurn{})
	view := tb.view(0)
	tb.want("the next turn's attack", view.Ahead().Check(storm(east, unit)), nil)
	tb.want("the view itself", view.Unit(unit).Moved, 1)
}

func TestAnImpossibleBattleIsNotDecoded(t *testing.T) {
	tb := newTable(t, Fighting)
	tb.put(moor, 2, 1)
	tb.do(0, storm(moor, tb.put(wood, 10, 2)), 1, 2, 2, 1)
	for i, spoil := range []func(*Fought){
		func(*Fought) {},
		func(e *Fought) { e.Report.Rolls[0].Dice = 1 << 29 },
		func(e *Fought) { e.Report.Rolls[0].Twos = 3 },
		func(e *Fought) { e.Units[1] = []Unit{{}} },
	} {
		event, _ := told[Fought](tb)
		spoil(&event)
		tagged, _ := engine.TagEvent(event)
		_, err := DecodeEvent(tb.Rules, tagged)
		tb.want("a refusal", err != nil, i > 0)
	}
}
