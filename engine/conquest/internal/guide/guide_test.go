package guide_test

import (
	"slices"
	"strings"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/conquest/internal/guide"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
	"coldfront/engine/words"
)

const (
	blue = engine.Seat(0)
	red  = engine.Seat(1)
)

var rules = stage.MustLoad(assets.BuiltIn())

// front is blue's turn, with blue in Poland and red in Germany.
func front(t *testing.T, attackers, defenders string) stage.Stage {
	s := stage.Bare(t, rules, 2, engine.Rounds, nil)
	s.Put(blue, "poland", attackers)
	s.Put(red, "germany", defenders)
	return s
}

func guideOf(s stage.Stage, seat engine.Seat) engine.Guide {
	return guide.New(s.View(seat).(*play.View), []string{"Blue", "Red"})
}

// read writes facts out as the screen would show them.
func read(facts ...engine.Fact) string {
	lines := make([]string, len(facts))
	for i, fact := range facts {
		lines[i] = strings.Join(strings.Fields(words.Join(" ", fact.Label, fact.Value, fact.Note).String()), " ")
	}
	return strings.Join(lines, "; ")
}

func labels(actions []engine.Action) string {
	var all []words.Text
	for _, action := range actions {
		all = append(all, action.Label)
	}
	return words.Join(", ", all...).String()
}

func TestACountrysCard(t *testing.T) {
	s := front(t, "", "")
	s.Put(red, "austria", "1 rifle").Weather = engine.Snow
	card := guideOf(s, blue).Card(s.ID("austria"))
	stage.Equal(t, "owner", card.Owner.String(), "Red")
	stage.Equal(t, "region", card.Region.String(), "Europe · Northern Temperate")
	stage.Equal(t, "yield", read(card.Yield), "+4")
	stage.Equal(t, "conditions", read(card.Conditions...), "Terrain Hills ×0.8; Now Snow ×0.67")
	stage.Equal(t, "outlook", card.Outlook[0].Note.String(), "75% sure")
	stage.Equal(t, "a spectator's outlook", len(guideOf(s, engine.Neutral).Card(s.ID("austria")).Outlook), 0)

	s.Irradiate(150, "france")
	card = guideOf(s, blue).Card(s.ID("france"))
	stage.Equal(t, "a ruin", card.Owner.String()+": "+read(card.Yield, card.Warning), "Nobody: +0; Radioactive for 150 more hours")
}

func TestACardOffersAStartWhilePicking(t *testing.T) {
	s := stage.New(t, rules, stage.Setup(2, engine.Rounds, engine.Options{"starts": "pick"}))
	stage.Fails(t, guideOf(s, red).Card(s.ID("germany")).Actions[0].Refusal, "not your turn")
	s.Do(blue, guideOf(s, blue).Card(s.ID("germany")).Actions[0].Order)
	s.Holds(blue, "germany", "16 chariot")
	stage.Equal(t, "actions once taken", len(guideOf(s, red).Card(s.ID("germany")).Actions), 0)
}

func TestAForecastCountsDownAndFlipsTheSouthernSeason(t *testing.T) {
	s := front(t, "", "")
	s.Do(blue, play.EndTurn{})
	g := guideOf(s, red)
	stage.Equal(t, "north", g.Forecast(s.ID("spain")).Title.String(), "Northern Mediterranean · Spring")
	forecast := g.Forecast(s.ID("chile"))
	stage.Equal(t, "south", forecast.Title.String(), "Southern Temperate · Fall")
	var when []string
	for _, period := range forecast.Periods {
		when = append(when, period.Label.String())
	}
	stage.Equal(t, "periods at hour 12", strings.Join(when, ", "), "Now, In 8 h, In 28 h, In 48 h")
	day, time := g.Clock()
	stage.Equal(t, "clock", day.String()+" "+time.String(), "Day 1 12:00")
}

func TestGaugesAndStandings(t *testing.T) {
	s := front(t, "2 scientist, 3 rifle", "")
	s.Fund(blue, 7)
	s.Players[blue].Research = 4*24 + 23
	var facts []engine.Fact
	for _, gauge := range guideOf(s, blue).Gauges() {
		facts = append(facts, gauge.Fact)
	}
	stage.Equal(t, "gauges", read(facts...), "Spring Summer in 100 h; 7 +10 a day; Tech 1 4 / 15")
	stage.Equal(t, "a spectator's gauges", len(guideOf(s, engine.Neutral).Gauges()), 1)
	stage.Equal(t, "standing", read(guideOf(s, red).Standing(blue).Facts[:4]...), "Countries 2; Income 10; Units 5; Tech 1")
}

func TestChoicesFollowTheBattle(t *testing.T) {
	s := front(t, "1 rifle", "1 pistol")
	stage.Equal(t, "choices", labels(guideOf(s, blue).Choices()), "End turn")
	stage.Fails(t, guideOf(s, red).Choices()[0].Refusal, "not your turn")
	stage.Equal(t, "engagement", guideOf(s, blue).Engagement(), nil)

	s.Do(blue, s.Attack("poland", "germany", "1 rifle"), stage.Miss, stage.Miss)
	stage.Equal(t, "choices", labels(guideOf(s, blue).Choices()), "Attack again, Stop")
	stage.Equal(t, "note", guideOf(s, blue).Engagement().Note.String(), "1 round left")
	s.Options.Blitz = true
	stage.Equal(t, "in a Blitz", labels(guideOf(s, blue).Choices()), "Attack again, Fight it out, Stop")

	s = stage.Bare(t, rules, 2, engine.Live, nil)
	stage.Equal(t, "at the Live pace", labels(guideOf(s, red).Choices()), "Begin turn")
}

func TestIdleListsArmiesThatCanFightAndMoneyThatCanBuy(t *testing.T) {
	s := front(t, "1 rifle", "")
	s.Put(blue, "spain", "2 scientist")
	s.Fund(blue, 1)
	idle := guideOf(s, blue).Idle()
	if len(idle.Armies) != 1 || idle.Armies[0] != s.ID("poland") || !idle.Unspent.IsZero() {
		t.Errorf("idle: %+v", idle)
	}
	s.Fund(blue, 2)
	stage.Equal(t, "unspent", guideOf(s, blue).Idle().Unspent.String(), "You still have 2 resources to spend.")
	stage.Equal(t, "ready for its owner", guideOf(s, blue).Territory(s.ID("poland")).Ready.Size(), 1)
	stage.Equal(t, "ready for another", guideOf(s, red).Territory(s.ID("poland")).Ready.Size(), 0)
}

func ware(shop engine.Shop, key string) engine.Ware {
	unit, _ := rules.UnitByKey(key)
	return shop.Wares[slices.IndexFunc(shop.Wares, func(w engine.Ware) bool { return w.Unit == unit })]
}

func TestTheShopOfAFactory(t *testing.T) {
	s := front(t, "", "")
	s.At("poland").Factory = true
	s.Fund(blue, 15)
	shop := guideOf(s, blue).Shop(s.ID("poland"), s.Force("2 scientist, 1 chariot"))
	stage.Equal(t, "funds, cost, wares and works", [4]int{shop.Funds, shop.Cost, len(shop.Wares), len(shop.Works)}, [4]int{15, 10, 5, 0})
	for key, most := range map[string]int{"scientist": 3, "chariot": 3, "phalanx": 2} {
		stage.Equal(t, key, ware(shop, key).Most, most)
		stage.Fails(t, ware(shop, key).Limit, "and you have 15")
	}
	stage.Equal(t, "rifles are locked", ware(shop, "rifle").Locked, true)
	stage.Fails(t, ware(shop, "rifle").Limit, "needs tech 2")
	s.Do(blue, shop.Buy.Order)
	s.Holds(blue, "poland", "2 scientist, 1 chariot")
}

func TestTheShopWithoutAFactory(t *testing.T) {
	s := front(t, "", "")
	s.Players[blue].Tech = 4
	s.Fund(blue, 11)
	shop := guideOf(s, blue).Shop(s.ID("poland"), s.Force("1 rifle"))
	stage.Equal(t, "rifles and pistols", [2]int{ware(shop, "rifle").Most, ware(shop, "pistol").Most}, [2]int{1, 0})
	stage.Fails(t, ware(shop, "pistol").Limit, "only 1 land unit")
	stage.Fails(t, ware(shop, "bomber").Limit, "needs a working factory")
	stage.Fails(t, shop.Works[0].Refusal, "costs 12")
	stage.Fails(t, guideOf(s, blue).Shop(s.ID("germany"), nil).Closed, "not yours")
	stage.Fails(t, guideOf(s, engine.Neutral).Shop(s.ID("france"), nil).Closed, "Spectators")
}

func TestAUnitsFigures(t *testing.T) {
	s := front(t, "", "")
	for key, want := range map[string]string{"artillery": "7 / 3|3 / 2|4|1|3", "nuke": "90%|0 / 0|5|1|1"} {
		id, _ := rules.UnitByKey(key)
		unit := guideOf(s, blue).Unit(id)
		stage.Equal(t, key, words.Join("|", unit.Figures...).String(), want)
		stage.Equal(t, key+" stays behind", unit.Reserve, key == "nuke")
	}
}
