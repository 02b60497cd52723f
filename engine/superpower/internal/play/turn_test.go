package play_test

import (
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/superpower/internal/stage"
)

func TestTheLastSeatChoosesFirst(t *testing.T) {
	g, _, _ := play.New(builtIn.Rules(t), engine.Setup{Players: make([]engine.Player, 3)})
	for _, step := range []struct {
		seat    engine.Seat
		order   engine.Order
		refused bool
	}{
		{0, play.Choose{Power: 1}, true}, {2, play.EndTurn{}, true}, {2, play.Choose{Power: 1}, false},
		{1, play.Choose{Power: 1}, true}, {1, play.Resign{}, false}, {0, play.Choose{Power: 4}, false},
	} {
		if _, err := g.Apply(step.seat, step.order); (err != nil) != step.refused {
			t.Fatalf("%+v: %v", step, err)
		}
	}
	seats := g.Status().Seats
	stage.Equal(t, "the seats", [3]engine.SeatStatus(seats), [3]engine.SeatStatus{{Turns: 1, Side: "russia"}, {Out: true}, {Side: "china"}})
}

func TestIncomeAndSalaries(t *testing.T) {
	b := builtIn.New(t)
	b.Put("orel", russia, troops{5, 2})
	b.Players[russia].Goods[data.Oil] = 11
	began := stage.First[play.TurnBegan](t, b.Do(play.EndTurn{}))
	// 25 armies and 2 navies at 1, and 2 tanks at 3.
	stage.Equal(t, "the accounts", began, play.TurnBegan{Seat: russia, Income: data.Goods{55, 3, 3, 0}, Wasted: data.Goods{0, 2}, Salaries: 33})
	stage.Equal(t, "the goods", b.Players[russia].Goods, data.Goods{122, 12, 8, 5})
}

func TestUnpaidUnitsDisbandFromTheLargestStack(t *testing.T) {
	b := builtIn.New(t)
	b.Put("sz-barents", russia, troops{24, 0, 10})
	b.Players[russia].Goods[data.Money] = 0
	gone := stage.First[play.Disbanded](t, b.Do(play.EndTurn{}))
	stage.Equal(t, "59 units on an income of 55", gone.Posting, play.Posting{Seat: russia, At: b.ID("sz-barents"), Units: troops{4}})
	stage.Equal(t, "the money", b.Players[russia].Goods[data.Money], 0)
}

func TestTheMarket(t *testing.T) {
	b := builtIn.New(t)
	b.Do(play.Trade{Good: data.Oil, Amount: 3})    // 6 + 7 + 8
	b.Do(play.Trade{Good: data.Grain, Amount: -5}) // 5 + 4 + 3 + 2 + 2
	stage.Equal(t, "the goods", b.Players[europe].Goods, data.Goods{95, 8, 0, 5})
	stage.Equal(t, "the prices", b.Prices, data.Goods{0, 9, 2, 6})
	b.Refuse(play.Trade{Good: data.Oil, Amount: 5}, "holds no more than 12 oil")
	b.Refuse(play.Trade{Good: data.Grain, Amount: -1}, "only 0 grain")
	b.Refuse(play.Trade{Good: data.Money, Amount: 1}, "Name some")
	b.Players[europe].Goods[data.Money] = 8
	b.Refuse(play.Trade{Good: data.Oil, Amount: 1}, "short of $1")
}

func TestTradingStraightBackNeverGains(t *testing.T) {
	s := play.State{Rules: builtIn.Rules(t)}
	for start := s.Rules.Market.Floor; start <= s.Rules.Market.Ceiling; start++ {
		for amount := -s.Rules.Store; amount <= s.Rules.Store; amount++ {
			s.Prices[data.Oil] = start
			there, price := s.Quote(play.Trade{Good: data.Oil, Amount: amount})
			s.Prices[data.Oil] = price
			back, _ := s.Quote(play.Trade{Good: data.Oil, Amount: -amount})
			if amount*(back-there) > 0 || price < s.Rules.Market.Floor || price > s.Rules.Market.Ceiling {
				t.Errorf("at %d, %d go for %d, leave a price of %d, and go back for %d", start, amount, there, price, back)
			}
		}
	}
}

func TestPhasesOnlyGoForward(t *testing.T) {
	b := builtIn.New(t)
	b.Do(b.Move("spain", "germany", troops{1}))
	b.Refuse(play.Trade{Good: data.Oil, Amount: 1}, "market is closed")
	b.Do(play.Build{At: b.ID("france"), Units: troops{2}})
	b.Refuse(b.Move("spain", "germany", troops{1}), "Moves and attacks are over")
	b.Refuse(play.Proceed{}, "Moves and attacks are over")
}

func TestMoving(t *testing.T) {
	b := builtIn.New(t)
	b.Put("poland", europe, troops{})
	b.Put("ukraine", europe, troops{})
	b.Put("romania", engine.Neutral, troops{})
	b.Put("greece", engine.Neutral, troops{})
	b.Refuse(b.Move("spain", "ukraine", troops{1}), "out of reach")
	b.Refuse(b.Move("germany", "greece", troops{1}), "out of reach")
	b.Refuse(b.Move("germany", "switzerland", troops{1}), "must be attacked")
	b.Refuse(b.Move("france", "great-britain", troops{1}), "out of reach")
	b.Do(b.Move("spain", "poland", troops{2}))
	b.Refuse(b.Move("poland", "ukraine", troops{1}), "have moved")
	b.Do(b.Move("spain", "romania", troops{1}))
	stage.Equal(t, "Romania's owner", b.At("romania").Owner, europe)
	stage.Equal(t, "attacks used", b.Attacks, 0)
	b.Do(b.Attack("poland", "white-russia", troops{2}))
}

func TestSeaTransportInOneTurn(t *testing.T) {
	b := builtIn.New(t)
	const port, ocean = "sz-western-approaches", "sz-north-atlantic"
	b.Put("france", europe, troops{5, 2})
	b.Put(ocean, engine.Neutral, troops{})
	b.Put("sz-labrador", russia, troops{})
	b.Put("greenland", russia, troops{})
	b.Refuse(b.Move("france", port, troops{5, 2}), "too few navies")
	b.Do(b.Move("france", port, troops{4, 2}))
	b.Refuse(b.Move(port, "sz-labrador", troops{4, 2, 1}), "more navies")
	b.Do(b.Move(port, "sz-labrador", troops{4, 2, 2}))
	b.Refuse(b.Move("sz-labrador", ocean, troops{4, 2, 2}), "have moved")
	b.Do(b.Move("sz-labrador", "greenland", troops{4, 2}))
	b.Refuse(b.Move("greenland", "sz-labrador", troops{1}), "have moved")
	stage.Equal(t, "the owners", [3]engine.Seat{b.At(ocean).Owner, b.At("sz-labrador").Owner, b.At("greenland").Owner}, [3]engine.Seat{engine.Neutral, europe, europe})
}

func TestBuilding(t *testing.T) {
	b := builtIn.New(t)
	build := func(key string, units troops) play.Build { return play.Build{At: b.ID(key), Units: units} }
	for _, key := range []string{"poland", "orel", "congo"} {
		b.Put(key, europe, troops{})
	}
	b.Put("sz-baltic", russia, troops{})
	b.Refuse(build("france", troops{0, 1}), "Armies technology 2")
	b.Refuse(build("sz-baltic", troops{0, 0, 0, 1}), "Naval technology 2")
	b.Refuse(build("poland", troops{1}), "home territory")
	b.Refuse(build("orel", troops{1}), "not in a rival's")
	b.Refuse(build("sz-north-sea", troops{0, 0, 1}), "free sea")
	b.Refuse(build("france", troops{6}), "short of 1 grain")
	b.Do(play.Develop{Project: play.ArmiesTech}) // $30
	b.Do(build("congo", troops{1, 1}))           // $24, 2 oil, 1 grain, 1 mineral
	b.Do(build("sz-baltic", troops{0, 0, 1}))    // $5, 1 mineral
	stage.Equal(t, "the goods", b.Players[europe].Goods, data.Goods{41, 3, 4, 3})
	stage.Equal(t, "the Baltic's owner", b.At("sz-baltic").Owner, europe)
	b.Players[europe].Goods, b.Players[europe].Levels = data.Goods{100, 0, 0, 2}, [play.Projects]int{5, 1, 1}
	b.Refuse(play.Develop{Project: play.ArmiesTech}, "no higher than 5")
	b.Do(play.Develop{Project: play.LStar})
	stage.Equal(t, "the goods after a second L-Star", b.Players[europe].Goods, data.Goods{30})
}

func TestLosingTheLastHomeAndWinning(t *testing.T) {
	b := builtIn.New(t)
	for _, key := range []string{"russia", "karelia", "komi", "ural"} {
		b.Put(key, europe, troops{1})
	}
	b.Put("orel", russia, troops{})
	b.Put("kazak", russia, troops{1, 2})
	b.Put("hopeh", russia, troops{})
	out := stage.First[play.WentOut](t, b.Do(b.Move("russia", "orel", troops{1})))
	stage.Equal(t, "the event", out, play.WentOut{Seat: russia, By: europe, Money: 100})
	stage.Equal(t, "Kazak", *b.At("kazak"), play.Space{Owner: engine.Neutral, Units: troops{3}})
	b.Do(play.Build{At: b.ID("orel"), Units: troops{1}})
	b.Do(play.EndTurn{})
	stage.Equal(t, "the next seat", b.Active, china)
	stage.Equal(t, "the winner", stage.First[play.GameEnded](t, b.Do(play.Resign{})).Winners[0], europe)
}

func TestNetWorthDecidesAtTheLimit(t *testing.T) {
	for lead, want := range []engine.Ending{engine.Draw, engine.Victory} {
		b := builtIn.New(t)
		b.Limit, b.Active = 1, china
		b.Players[europe].Goods[data.Money] += b.Worth(russia) - b.Worth(europe)
		// $100 and 15 resources at 6; 25 armies at 10 and 2 navies at 11; two levels at 15; 5 turns of 55 and 6 resources.
		stage.Equal(t, "net worth", b.Worth(russia), 190+272+30+455)
		b.Players[russia].Goods[data.Money] += lead
		outcome := stage.First[play.GameEnded](t, b.Do(play.EndTurn{}))
		if outcome.Ending != want || lead > 0 && outcome.Winners[0] != russia {
			t.Errorf("with a lead of %d: %+v", lead, outcome)
		}
	}
}

func TestImpossibleSavesAreRefused(t *testing.T) {
	for reason, spoil := range map[string]func(stage.Table){
		"units in poland":    func(b stage.Table) { b.Put("poland", europe, troops{0, 0, 1}) },
		"units in sz-baltic": func(b stage.Table) { b.Put("sz-baltic", europe, troops{5, 0, 1}) },
		"seat 7":             func(b stage.Table) { b.At("poland").Owner = 7 },
		"technology":         func(b stage.Table) { b.Players[0].Levels[0] = 6 },
		"figure":             func(b stage.Table) { b.Players[0].Goods[data.Oil] = 13 },
		"prices":             func(b stage.Table) { b.Prices[data.Oil] = 0 },
		"redeploy":           func(b stage.Table) { b.Phase = play.Redeploying },
		"out of turn":        func(b stage.Table) { b.Phase = play.Choosing },
		"fit the map":        func(b stage.Table) { b.Spaces = b.Spaces[1:] },
	} {
		b := builtIn.New(t)
		spoil(b)
		snapshot, _ := b.Snapshot()
		if _, err := play.Load(b.Rules, snapshot); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}

func TestARescuedGameGoesOnWithoutOthersSecrets(t *testing.T) {
	b := builtIn.New(t)
	b.DoAs(russia, play.SetStatus{At: play.Everywhere, Save: true})
	b.Do(play.SetStatus{At: play.Everywhere, Save: true})
	snapshot, _ := play.Rescue(b.View(europe).(*play.View), 5).Snapshot()
	g, err := play.Load(b.Rules, snapshot)
	if err != nil {
		t.Fatal(err)
	}
	stage.Equal(t, "who conserves", [2]bool{g.Spaces[b.ID("france")].Policy.Save, g.Spaces[b.ID("orel")].Policy.Save}, [2]bool{true, false})
}
