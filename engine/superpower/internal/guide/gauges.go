package guide

import (
	"coldfront/engine"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/words"
)

func (g *guide) Clock() (day, time words.Text) {
	if g.view.Limit > 0 {
		return words.T("Turn {0} of {1}", words.Int(g.view.Round), words.Int(g.view.Limit)), words.Text{}
	}
	return g.Date(g.view.Round), words.Text{}
}

func (g *guide) Gauges() []engine.Gauge {
	if !g.playing() {
		return nil
	}
	goods, estate := g.player().Goods, g.view.Estate(g.seat)
	salary := g.view.Salary(estate.Units)
	gauges := []engine.Gauge{{Fact: engine.Fact{
		Icon: "money", Value: words.Int(goods[data.Money]), Note: signed(estate.Yield[data.Money] - salary),
		Help: words.T("Your money. Each turn you earn {0} and pay {1} in salaries. Units that you cannot pay disband.", money(estate.Yield[data.Money]), money(salary)),
	}}}
	for _, good := range data.Resources {
		note := signed(estate.Yield[good])
		if goods[good] == g.rules.Store {
			note = words.T("full")
		}
		gauges = append(gauges, engine.Gauge{Fact: engine.Fact{
			Icon: good.Icon(), Value: words.Int(goods[good]), Note: note,
			Help: words.T("You have {0}, and get {1} each turn. Your store holds {2}, and what does not fit is lost.", good.Count(goods[good]), words.Int(estate.Yield[good]), words.Int(g.rules.Store)),
		}})
	}
	return append(gauges, engine.Gauge{Fact: g.attacksFact()})
}

func (g *guide) attacksLeft() int {
	if g.view.Active == g.seat {
		return max(0, g.view.Allowance(g.seat)-g.view.Attacks)
	}
	return g.view.Allowance(g.seat)
}

func (g *guide) attacksFact() engine.Fact {
	return engine.Fact{
		Icon: "attack", Value: outOf(g.attacksLeft(), g.view.Allowance(g.seat)),
		Help: words.T("The attacks that you have left in this turn. Each costs {0}. Raise both technologies to get more.", data.BattleCost.Text()),
	}
}

func (g *guide) Standing(seat engine.Seat) engine.Standing {
	player, record := &g.view.Players[seat], g.view.Record(seat)
	fact := func(icon string, label words.Text, value int) engine.Fact {
		return engine.Fact{Icon: icon, Label: label, Value: words.Int(value)}
	}
	power := words.Raw("–")
	if player.Power != data.NoPower {
		power = g.rules.PowerName(player.Power)
	}
	score := g.view.Estate(seat).Spaces
	if g.view.Limit > 0 {
		score = record.Worth
	}
	return engine.Standing{Score: score, Facts: []engine.Fact{
		{Icon: "superpower", Label: words.T("Superpower"), Value: power},
		fact("capital", words.T("Homes"), record.Homes),
		fact("flag", words.T("Territories"), record.Spaces),
		fact("money", words.T("Net worth"), record.Worth),
		fact("shield", words.T("Units"), record.Units),
		fact("attack", words.T("Killed"), player.Killed),
		fact("skull", words.T("Lost"), player.Lost),
	}}
}
