// Package guide puts a view of Supply Lines into the terms of the screen:
// figures, cards, desks, previews and the story of each event.
package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

type guide struct {
	guidekit.Bare
	view  *play.View
	rules *data.Rules
	names []string
	seat  engine.Seat
	me    *play.Player // nil for a spectator, or a seat that is out
	usual engine.Order // the default of the seat's decision, if it has one
}

// New returns the guide to one view.
func New(view *play.View, names []string) engine.Guide {
	g := &guide{view: view, rules: view.Rules, names: names, seat: view.Viewer}
	if view.Seated(g.seat) && !view.Players[g.seat].Out {
		decision, _ := engine.DecisionOf(view.Pending(), g.seat)
		g.me, g.usual = &view.Players[g.seat], decision.Default
	}
	return g
}

// asked reports whether the seat's decision is answered by an order of a kind.
func asked[O engine.Order](g *guide) bool {
	_, is := g.usual.(O)
	return is
}

func (g *guide) action(label words.Text, icon string, help words.Text, order engine.Order) engine.Action {
	return guidekit.Action(g.view, label, icon, help, order)
}

// Ahead implements engine.Planner.
func (g *guide) Ahead() engine.Guide {
	if ahead := g.view.Ahead(); ahead != nil {
		return New(ahead, g.names)
	}
	return nil
}

func (g *guide) SeatName(seat engine.Seat) words.Text {
	return guidekit.SeatName(g.names, seat, words.T("Militias"))
}

func (g *guide) Territory(id board.ID) engine.Territory {
	country := g.view.Countries[id]
	territory := engine.Territory{Owner: country.Owner, Weather: country.Weather, Marks: engine.Marks{
		Capital: country.Capital, Fortification: country.Fortification, Contested: g.view.Battle != nil && g.view.Battle.Country == id,
	}}
	if !g.view.Sees(g.seat, id) {
		territory.Unseen = true
		territory.Strength, territory.StrengthMost = g.band(id)
		return territory
	}
	garrison := g.view.Garrison(id)
	territory.Units, territory.Strength = force(garrison), roundUp(play.TotalCost(garrison))
	if country.Owner == g.seat && asked[play.EndTurn](g) {
		territory.Ready = force(slices.DeleteFunc(garrison, func(u *play.Unit) bool { return u.Reach(g.rules) <= 0 }))
	}
	return territory
}

// band bounds the total supply cost in an unseen country. The last band has no most.
func (g *guide) band(id board.ID) (least, most int) {
	limits, band := g.rules.Intelligence.Bands, int(g.view.Bands[id])
	if band > 0 {
		least = limits[band-1] + 1
	}
	if band < len(limits) {
		most = limits[band]
	}
	return least, most
}

func force(units []*play.Unit) (f engine.Force) {
	for _, id := range slices.Sorted(slices.Values(play.IDs(units))) {
		f = append(f, engine.Stack{Unit: id, Count: 1})
	}
	return f
}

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
	return engine.Standing{Score: held, Facts: []engine.Fact{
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

func (g *guide) Choices() []engine.Action {
	switch usual := g.usual.(type) {
	case play.Muster:
		return []engine.Action{g.action(words.T("Muster"), "", words.T("Take the field without asking for bonuses."), usual)}
	case play.Supply:
		return []engine.Action{g.pay(play.Supply{Store: true})}
	case play.Defend:
		return []engine.Action{g.action(words.T("Defend"), "shield", words.T("Defend as your standing orders say."), usual)}
	case play.Share:
		return []engine.Action{g.action(words.T("Deal damage"), "damage", words.T("Destroy as much of the enemy as the damage can."), usual)}
	}
	if g.me == nil {
		return nil
	}
	return []engine.Action{g.action(words.T("End turn"), "", words.T("Finish your moves and attacks."), play.EndTurn{})}
}

func (g *guide) Resign() engine.Action {
	return g.action(words.T("Resign"), "flag", words.T("You leave the game, and militias take your countries over."), play.Resign{})
}

func (g *guide) Idle() (idle engine.Idle) {
	if !asked[play.EndTurn](g) {
		return idle
	}
	var inland []board.ID
	for _, id := range g.view.Holdings(g.seat) {
		switch targets := g.Targets(id, g.Territory(id).Ready); {
		case len(targets) == 0:
		case targets[0].Hostile:
			idle.Armies = append(idle.Armies, id)
		default:
			inland = append(inland, id)
		}
	}
	idle.Armies = append(idle.Armies, inland...)
	return idle
}

func (g *guide) Engagement() *engine.Engagement {
	b := g.view.Battle
	switch {
	case asked[play.Defend](g):
		return &engine.Engagement{From: b.From, To: b.Country, Note: words.T("{0} attacks", g.SeatName(b.Sides[combat.Attacker].Seat)), Next: g.usual}
	case asked[play.Share](g):
		return &engine.Engagement{From: b.From, To: b.Country, Note: words.T("{0} damage to share out", b.Sides[g.side()].Dealt.Text())}
	default:
		return nil
	}
}

// side is the seat's in the battle that it is asked about.
func (g *guide) side() combat.Side {
	if g.view.Battle.Sides[combat.Attacker].Seat == g.seat {
		return combat.Attacker
	}
	return combat.Defender
}
