package guide

import (
	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

func (g *guide) Clock() (day, time words.Text) {
	return g.Date(g.view.Turn), guidekit.SeasonNames[g.season()]
}

func (g *guide) season() int {
	return (g.view.Turn - 1) / g.rules.Weather.SeasonTurns % len(guidekit.SeasonNames)
}

func (g *guide) Phases() []engine.Phase {
	if g.view.Phase == play.Mustering {
		return []engine.Phase{{Icon: "roster", Label: words.T("Muster"), Help: words.T("Everyone raises their first units."), Now: true}}
	}
	return []engine.Phase{
		{Icon: "supply", Label: words.T("Supply"), Help: words.T("Everyone recruits, builds and pays their units, at the same time."), Now: g.view.Phase == play.Supplying},
		{Icon: "attack", Label: words.T("Battles"), Help: words.T("The players move and attack one by one. Another goes first in each turn."), Now: g.view.Phase == play.Fighting},
	}
}

// upkeep is what it takes to pay and repair all of the seat's units.
func (g *guide) upkeep() (bill data.Points) {
	for _, u := range g.view.Army(g.seat) {
		if !u.Fresh || g.view.Phase != play.Supplying {
			bill += u.Bill()
		}
	}
	return bill
}

// spare is what is left of the pool once every unit is paid. It may be below 0.
func (g *guide) spare() data.Points { return g.me.Pool - g.upkeep() }

func (g *guide) Gauges() (gauges []engine.Gauge) {
	add := func(fact engine.Fact) { gauges = append(gauges, engine.Gauge{Fact: fact}) }
	if g.me != nil {
		add(engine.Fact{
			Icon: "supply", Value: g.me.Pool.Text(), Note: words.T("+{0} a turn", g.view.Income(g.seat).Text()),
			Help: words.T("Your supply. It pays for units, recruits, fortifications and air support. What you store can be captured after a heavy defeat."),
		})
		add(engine.Fact{
			Icon: "roster", Value: g.upkeep().Text(), Note: words.T("upkeep"),
			Help: words.T("The supply that it takes to pay and repair all of your units."),
		})
		add(engine.Fact{
			Icon: "capital", Value: words.T("{0}/{1}", words.Int(g.capitals(g.seat)), words.Int(len(g.view.Players))),
			Help: words.T("The capitals that you hold. Hold them all to win."),
		})
		if morale, marked := g.morale(g.seat); marked {
			add(engine.Fact{Icon: morale.Icon, Label: morale.Note, Help: morale.Help})
		}
		if g.me.Air {
			add(engine.Fact{Icon: "air-support", Help: words.T("You have air support in this turn.")})
		}
	}
	if limit := g.view.Options.TurnLimit; limit > 0 {
		add(engine.Fact{Icon: "trophy", Label: g.Date(limit), Help: words.T("When turn {0} ends, the player with the most income wins.", words.Int(limit))})
	}
	return gauges
}

// morale also reports whether it is high or low enough to count.
func (g *guide) morale(seat engine.Seat) (engine.Fact, bool) {
	level, marked := g.view.Players[seat].Morale, g.rules.Morale.Marked
	fact := engine.Fact{
		Icon: "morale", Label: words.T("Morale"), Value: Signed(level),
		Help: words.T("A battle won adds 1, one lost takes 1, and each turn brings it 1 nearer to 0. From {0} either way, it changes the victory thresholds.", words.Int(marked)),
	}
	if level >= marked {
		fact.Note = words.T("High morale")
	} else if level <= -marked {
		fact.Note = words.T("Low morale")
	}
	return fact, !fact.Note.IsZero()
}

func (g *guide) capitals(seat engine.Seat) (held int) {
	for _, country := range g.view.Countries {
		held += guidekit.Bit(country.Capital && country.Owner == seat)
	}
	return held
}

func (g *guide) Standing(seat engine.Seat) engine.Standing {
	held := len(g.view.Holdings(seat))
	morale, _ := g.morale(seat)
	morale.Note = words.Text{}
	score := held
	if g.view.Options.TurnLimit > 0 {
		score = int(g.view.Income(seat).Float())
	}
	return engine.Standing{Score: score, Facts: []engine.Fact{
		{Icon: "flag", Label: words.T("Countries"), Value: words.Int(held)},
		{Icon: "capital", Label: words.T("Capitals"), Value: words.Int(g.capitals(seat))},
		{Icon: "supply", Label: words.T("Income"), Value: g.view.Income(seat).Text()},
		morale,
		{Icon: "roster", Label: words.T("Force"), Value: g.forceName(seat)},
	}}
}

func (g *guide) forceName(seat engine.Seat) words.Text {
	return words.Name(g.rules.Forces[g.view.Players[seat].Force].Name)
}
