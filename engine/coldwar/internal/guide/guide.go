// Package guide puts a view of NATO vs. Warsaw into the terms of the screen:
// figures, cards, desks, routes, odds and the story of each event. It knows
// only what its view does, so it cannot betray the SEAL.
package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/lore"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

type guide struct {
	guidekit.Bare
	view  *play.View
	rules *data.Rules
	names []string
	seat  engine.Seat
	me    *play.Player // nil for a spectator, or a seat that is out
	// acting is set while the turn is the seat's, and no question holds it up.
	acting   bool
	question *play.Question // that waits for the seat
	fronts   []play.Front
}

// New returns the guide to one view.
func New(view *play.View, names []string) engine.Guide {
	g := &guide{view: view, rules: view.Rules, names: names, seat: view.Viewer}
	if view.Outcome != nil {
		return g
	}
	if view.Phase == play.CombatMove || view.Phase == play.Combat {
		g.fronts = view.Fronts()
	}
	if data.IsPower(g.seat) && !view.Status().Seats[g.seat].Out {
		question := view.Question()
		g.me, g.acting = &view.Players[g.seat], question == nil && view.Active == g.seat
		if question != nil && question.Seat == g.seat {
			g.question = question
		}
	}
	return g
}

func (g *guide) in(phases ...play.Phase) bool {
	return g.acting && slices.Contains(phases, g.view.Phase)
}

// attacking reports whether the seat's moves now lead to battles.
func (g *guide) attacking() bool {
	return g.in(play.CombatMove) || g.in(play.Combat) && g.view.Turn.Wave == play.WaveOpen
}

func (g *guide) allows(order engine.Order) bool { return g.view.Check(order) == nil }

// action is a button that warns of whatever its order would set off.
func (g *guide) action(label words.Text, icon string, help words.Text, order engine.Order) engine.Action {
	action := guidekit.Action(g.view, label, icon, help, order)
	switch _, ends := order.(play.EndPhase); {
	case action.Refusal != nil:
	case ends && g.in(play.CombatMove): // each attack has asked already, as it was sent
		action.Help = joined(" ", help, g.warning(order))
	default:
		action.Warning = g.warning(order)
	}
	return action
}

// Warning implements engine.Warner.
func (g *guide) Warning(order engine.Order) words.Text {
	return g.action(words.Text{}, "", words.Text{}, order).Warning
}

func (g *guide) push(name string, index int, label, help words.Text, order engine.Order) engine.Control {
	return guidekit.Push(engine.Field{Name: name, Index: index}, g.action(label, "", help, order))
}

// explain says what a rule does.
func (g *guide) explain(rule play.Rule) words.Text {
	if rule == 0 {
		return words.Text{}
	}
	entry, _ := lore.Explain(g.rules, rule)
	return entry.Text
}

// Ahead implements engine.Planner.
func (g *guide) Ahead() engine.Guide {
	if ahead := g.view.Ahead(); ahead != nil {
		return New(ahead, g.names)
	}
	return nil
}

// SeatName adds the player to the power, unless they have only a colour's name.
func (g *guide) SeatName(seat engine.Seat) words.Text {
	if !data.IsPower(seat) || int(seat) >= len(g.names) {
		return data.PowerName(seat)
	}
	for colour := range engine.MaxSeats {
		if g.names[seat] == engine.DefaultName(colour) {
			return data.PowerName(seat)
		}
	}
	return words.T("{0} ({1})", data.PowerName(seat), words.Raw(g.names[seat]))
}

// place names a space that an event may have left out.
func (g *guide) place(id board.ID) words.Text {
	if id == board.None {
		return words.Raw("–")
	}
	return g.rules.Name(id)
}

func (g *guide) places(ids []board.ID) words.Text { return listOf(ids, g.place) }

func (g *guide) anyOf(ids []board.ID) words.Text {
	if last := len(ids) - 1; last > 0 {
		return words.T("{0} or {1}", g.places(ids[:last]), g.place(ids[last]))
	}
	return g.places(ids)
}

func listOf[T any](items []T, name func(T) words.Text) words.Text {
	names := make([]words.Text, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return words.Join(", ", names...)
}

func powers(seats []engine.Seat) words.Text {
	if last := len(seats) - 1; last > 0 {
		return words.T("{0} and {1}", listOf(seats[:last], data.PowerName), data.PowerName(seats[last]))
	}
	return listOf(seats, data.PowerName)
}

// joined leaves the empty texts out.
func joined(separator string, texts ...words.Text) words.Text {
	if texts = those(texts, func(t words.Text) bool { return !t.IsZero() }); len(texts) == 0 {
		return words.Text{}
	}
	return words.Join(separator, texts...)
}

func those[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// inSix is the chance of so many faces of a die.
func inSix(faces int) words.Text { return words.Chance(float64(faces) / 6) }

func (g *guide) Territory(id board.ID) engine.Territory {
	return engine.Territory{
		Owner: g.view.Spaces[id].Owner, Factory: g.view.Has(id, data.Factory), Radioactive: g.view.Closed(id),
		Units: g.force(g.garrison(id)), Ready: g.force(g.ready(id)),
		Marks: engine.Marks{
			Capital:   g.rules.Tagged(id, data.Capital),
			Contested: g.view.Battle != nil && g.view.Battle.Space == id || slices.ContainsFunc(g.fronts, func(f play.Front) bool { return f.Space == id }),
		},
	}
}

// garrison is what counts as units in a space: all but a factory.
func (g *guide) garrison(id board.ID) []play.Unit {
	return those(g.view.In(id), func(u play.Unit) bool { return u.Kind != data.Factory })
}

// ready lists the units in a space that the seat can move now.
func (g *guide) ready(id board.ID) []play.Unit {
	if !g.attacking() && !g.in(play.NonCombat) {
		return nil
	}
	return those(g.view.In(id), func(u play.Unit) bool {
		return data.Friendly(g.seat, u.Owner) && u.Kind != data.Factory && g.view.CanMove(u) == nil
	})
}

func (g *guide) Clock() (day, time words.Text) {
	return g.Date(g.view.Round), data.PowerName(g.view.Active)
}

func (g *guide) Gauges() (gauges []engine.Gauge) {
	add := func(holds bool, fact engine.Fact) {
		if holds {
			gauges = append(gauges, engine.Gauge{Fact: fact})
		}
	}
	if me := g.me; me != nil {
		income, _ := g.view.Income(g.seat)
		enemies, stock := g.enemies(g.seat), g.view.Turn.Stock
		add(true, engine.Fact{
			Icon: "money", Value: words.Int(me.Cash), Note: words.T("+{0} a turn", words.Int(income)),
			Help: words.T("Your money, in IPC. You collect the value of your territories as each of your turns ends."),
		})
		add(g.view.Active == g.seat && stock.Total() > 0, engine.Fact{Icon: "reinforce", Value: words.Int(stock.Total()), Help: words.T("Still to place: {0}", g.rules.Counted(stock))})
		add(me.Spies > 0, engine.Fact{Icon: "spy", Value: words.Int(me.Spies), Help: words.T("Your spies. Each can run one mission a turn.")})
		add(me.Missiles > 0, engine.Fact{Icon: "missile", Value: words.Int(me.Missiles), Help: words.T("Your nuclear missiles. You may fire one a turn.")})
		lost := g.toRetake()
		add(len(lost) > 0, engine.Fact{Icon: "warning", Label: words.T("Last chance"), Help: words.T("Retake {0} now, or surrender.", g.anyOf(lost))})
		add(len(enemies) > 0 && len(lost) == 0, engine.Fact{Icon: "war", Label: words.T("At war"), Help: g.relations(g.seat)})
		add(len(enemies) == 0, engine.Fact{Icon: "peace", Label: words.T("At peace"), Help: g.explain(play.RuleWar)})
	}
	add(g.view.Limit > 0, engine.Fact{Icon: "trophy", Label: g.Date(g.view.Limit), Help: g.explain(play.RuleEnding)})
	return gauges
}

func (g *guide) enemies(seat engine.Seat) (enemies []engine.Seat) {
	for other := range engine.Seat(data.Powers) {
		if g.view.AtWar(seat, other) {
			enemies = append(enemies, other)
		}
	}
	return enemies
}

func (g *guide) relations(seat engine.Seat) words.Text {
	switch enemies := g.enemies(seat); {
	case g.view.Players[seat].Out:
		return words.T("Surrendered")
	case len(enemies) == 0:
		return words.T("At peace")
	default:
		return words.T("At war with {0}", powers(enemies))
	}
}

func (g *guide) income(seat engine.Seat) int {
	if g.view.Players[seat].Out {
		return 0
	}
	income, _ := g.view.Income(seat)
	return income
}

func (g *guide) Standing(seat engine.Seat) engine.Standing {
	player := &g.view.Players[seat]
	return engine.Standing{Score: g.income(seat), Facts: []engine.Fact{
		{Icon: "money", Label: words.T("Income"), Value: words.Int(g.income(seat))},
		{Icon: "stockpile", Label: words.T("Money"), Value: words.Int(player.Cash)},
		{Icon: "flag", Label: words.T("Territories"), Value: words.Int(len(g.view.Holdings(seat)))},
		{Icon: "army", Label: words.T("Army value"), Value: words.Int(g.armyValue(seat))},
		{Icon: "missile", Label: words.T("Missiles"), Value: words.Int(player.Missiles)},
	}}
}

// armyValue leaves the SEAL out for everybody, so that all see the same figure.
func (g *guide) armyValue(seat engine.Seat) (value int) {
	for u := range g.view.Units {
		if u.Owner == seat && u.Kind != data.Factory && u.Kind != data.Seal {
			value += g.rules.Types[u.Kind].Price(seat)
		}
	}
	return value
}

func (g *guide) Resign() engine.Action {
	return guidekit.Action(g.view, words.T("Resign"), "flag", words.T("Your power surrenders, and loses its forces."), play.Resign{})
}
