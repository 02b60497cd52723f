package guide_test

import (
	"testing"

	"coldfront/engine"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

func TestMusterAsksForAllUnitsOrOne(t *testing.T) {
	tb := newTable(t, play.Mustering)
	tb.click("muster", "force/choice", 2)
	tb.click("muster", "request", int(data.AttackCity))
	tb.click("muster", "alone", 1)
	tb.click("muster", "request", 7+int(data.Supply))
	tb.click("muster", "muster", 0)
	tb.want("the force", tb.Players[0].Force, data.ForceID(2))
	tb.want("the dice of the first three", [3]int{len(tb.stories[1].Throws), len(tb.stories[2].Throws), len(tb.stories[3].Throws)}, [3]int{1, 2, 1})
}

func TestTwentyUnitsArePromotedRepairedAndPaidInTwoClicks(t *testing.T) {
	tb := newTable(t, play.Supplying)
	for range 20 {
		u := tb.Unit(tb.put(tb.home, 25, 8))
		u.Damage, u.Experience, u.Battles[data.AttackField] = data.Whole(24), 5, 5
	}
	tb.Players[0].Pool, tb.Players[1].Done = data.Whole(1000), true
	tb.click("roster", "promote-all", 0)
	tb.click("roster", "pay-units", 0)
	for _, u := range tb.Army(0) {
		tb.want("a unit", [3]any{u.Supplied, u.Damage, u.Traits[data.AttackField]}, [3]any{true, data.Points(0), data.Whole(10)})
	}
	tb.want("the stockpile", tb.Players[0].Pool, data.Whole(1000-20*49))
}

func TestEveryWayToSpend(t *testing.T) {
	tb := newTable(t, play.Supplying)
	veteran, hurt := tb.put(tb.home, 10, 8), tb.put(tb.home, 10, 8)
	tb.Unit(veteran).Career, tb.Unit(hurt).Damage = play.Career{Experience: 5, Promotions: 2}, data.One
	tb.Players[0].Pool = data.Whole(500)

	tb.click("roster", "pay-whole", 0)
	tb.click("roster", "choose", int(veteran))
	tb.click("roster", "request", 7*int(veteran)+int(data.Supply))
	tb.draft = tb.draft.WithText(engine.Field{Name: "name", Index: int(veteran)}, "Old Guard")
	tb.click("roster", "rename", 0)
	tb.click("roster", "found", 0)
	tb.click("roster", "back", 0)
	tb.click("roster", "air", 0)
	tb.click("roster", "store", 0)
	pay := tb.guide().Sheet("roster", tb.draft).Buttons[0].Order
	tb.want("the choices made on the way", pay, engine.Order(play.Supply{Withhold: []engine.UnitID{hurt}}))

	tb.press(tb.guide().Card(tb.home).Sections, "fortify", 0)
	tb.set("count", len(tb.Roster(0))-1, 2)
	tb.click("recruit", "recruit", 0)
	tb.want("the new type's recruit", tb.guide().Unit(tb.Army(0)[3].ID).Name.String(), "Old Guard no.\u00a04")
	tb.want("the pool", tb.Players[0].Pool, data.Whole(500-tb.Rules.Air.Price-tb.Rules.Fortification.Prices[0]-2*2*9))
}

func TestAPurchaseWarnsIfItLeavesUnitsUnpaid(t *testing.T) {
	tb := newTable(t, play.Supplying)
	tb.put(tb.home, 10, 8)
	warning := func(pool int) string {
		tb.Players[0].Pool = data.Whole(pool + tb.Rules.Fortification.Prices[0])
		lines := tb.guide().Card(tb.home).Sections[0].Lines
		return lines[len(lines)-1].Controls[0].Warning.String()
	}
	tb.want("with just enough", warning(10), "")
	tb.want("with too little", warning(9), "That leaves you 1 supply short of paying all of your units.")
}

func TestStandingOrdersChangeAtAClick(t *testing.T) {
	tb := newTable(t, play.Fighting)
	tb.seat = 1
	tb.click("standing", "reinforce/choice", int(play.Always))
	tb.click("standing", "plan/choice", int(combat.Ambush))
	for _, habit := range []string{"always-defend", "always-share", "always-store", "always-share"} {
		tb.click("standing", habit, 0)
	}
	tb.want("the orders", tb.Players[1].Standing, play.Standing{Reinforce: play.Always, Plan: combat.Ambush, Defend: true, Store: true})
}

func TestHalfAPointIsSharedOut(t *testing.T) {
	tb := newTable(t, play.Fighting)
	scout, other := tb.put(tb.front, 1, 1), tb.put(tb.front, 10, 1)
	tb.Unit(scout).Traits[data.Supply] = data.Half
	tb.Battle = &play.Battle{Country: tb.front, From: tb.home, Rolled: true, Sides: [2]play.Party{
		{Asked: true, Dealt: data.Whole(3), Units: []engine.UnitID{tb.put(tb.home, 5, 5)}}, {Seat: 1, Units: []engine.UnitID{scout, other}},
	}}
	tb.click("share", "share", 0)
	tb.want("the scout is gone", tb.Unit(scout) == nil, true)
	tb.want("the rest", tb.Unit(other).Damage, data.Whole(2)+data.Half)
}
