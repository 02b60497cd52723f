package play_test

import (
	"testing"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/stage"
)

// The incomes are the sums of our own territory values, which are tuned for balance.
func TestStartingForcesAddUpToTheRuleBooksTable(t *testing.T) {
	type row struct{ territories, income, factories, land, air, sea, own, atNATO int }
	p := stage.Printed(builtIn(t), 1, data.Warsaw, play.Opening)
	for seat, want := range map[engine.Seat]row{
		data.Warsaw:    {20, 37, 4, 60, 9, 12, 400, 457},
		data.NATO:      {18, 52, 5, 48, 9, 7, 367, 367},
		data.China:     {11, 24, 2, 44, 4, 4, 218, 246},
		data.USA:       {17, 65, 4, 29, 12, 16, 447, 436},
		engine.Neutral: {50, 62, 1, 103, 8, 2, 452, 452},
	} {
		got := row{territories: len(p.Holdings(seat)), income: play.StartingIncome(p.Rules, seat)}
		for _, u := range p.Select(func(u play.Unit) bool { return u.Owner == seat }) {
			switch {
			case u.Kind == data.Factory:
				got.factories++
				continue
			case u.Kind.Land():
				got.land++
			case u.Kind.Air():
				got.air++
			default:
				got.sea++
			}
			prices := &p.Rules.Types[u.Kind]
			got.own += prices.Price(seat)
			if got.atNATO += prices.Price(data.NATO); u.Kind == data.Guard {
				got.atNATO += prices.Price(seat)
			}
		}
		if got != want || seat != engine.Neutral && p.Players[seat].Cash != want.income {
			t.Errorf("%s: got %+v, want %+v", data.PowerName(seat), got, want)
		}
	}
}

func TestPricesAreTheSources(t *testing.T) {
	r := builtIn(t)
	// In the source's order: USA, WARSAW, China, NATO.
	for kind, want := range map[data.Kind][4]int{
		data.Infantry: {4, 2, 2, 3}, data.Tank: {5, 5, 6, 6}, data.Fighter: {11, 12, 15, 12}, data.Bomber: {15, 15, 17, 16},
		data.Helicopter: {9, 8, 12, 9}, data.AA: {5, 5, 5, 5}, data.Battleship: {24, 26, 28, 22}, data.Cruiser: {12, 12, 11, 11},
		data.Carrier: {16, 20, 35, 18}, data.Transport: {7, 7, 6, 6}, data.Sub: {7, 6, 8, 8}, data.Factory: {15, 15, 15, 15},
		data.Paratrooper: {5, 3, 4, 4}, data.Seal: {6}, data.Marine: {4}, data.Guard: {0, 3}, data.Spetsnaz: {0, 4},
		data.Spy: {0, 15}, data.Missile: {20, 20, 15},
	} {
		prices := &r.Types[kind]
		if got := [4]int{prices.Price(data.USA), prices.Price(data.Warsaw), prices.Price(data.China), prices.Price(data.NATO)}; got != want {
			t.Errorf("%s: got %v, want %v", prices.Key, got, want)
		}
	}
}
