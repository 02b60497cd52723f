package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/words"
)

// toll is the hits laid on one group.
type toll struct {
	group
	lives []play.UnitID // in the order that they are lost
	field engine.Field
	hits  int
	set   bool // by the player
}

// tolls share the hits out as the draft says. The groups that it leaves open
// make up the difference, so one click moves a hit from the cheapest unit to another.
func (g *guide) tolls(draft engine.Draft, usual []play.UnitID) []toll {
	victims := those(g.view.Victims(), func(v play.Victim) bool {
		for source, hits := range g.question.Hits {
			if hits > 0 && v.Takes(play.Source(source)) {
				return true
			}
		}
		return false
	})
	slices.SortStableFunc(victims, play.CasualtyOrder)
	units, lives := make([]play.Unit, len(victims)), map[play.UnitID]int{}
	for i, v := range victims {
		units[i], lives[v.ID] = v.Unit, v.Lives
	}
	var tolls []toll
	left := len(usual)
	for _, like := range g.groups(units) {
		t := toll{group: like, field: engine.Field{Name: "lose", Index: int(like.ID)}}
		// The usual choice comes first, since like units can differ in which hits they can take.
		t.lives = those(usual, func(id play.UnitID) bool { return slices.Contains(play.IDs(like.units), id) })
		for _, id := range t.lives {
			lives[id]--
		}
		for life := 2; life > 0; life-- {
			for _, u := range like.units {
				if lives[u.ID] >= life {
					t.lives = append(t.lives, u.ID)
				}
			}
		}
		t.hits, t.set = draft.Numbers[t.field]
		t.hits = max(0, min(t.hits, len(t.lives), len(usual)))
		tolls, left = append(tolls, t), left-t.hits
	}
	lay := func(t *toll) {
		if !t.set && left > 0 && t.hits < len(t.lives) {
			t.hits, left = t.hits+1, left-1
		}
	}
	for _, id := range usual {
		lay(&tolls[slices.IndexFunc(tolls, func(t toll) bool { return slices.Contains(t.lives, id) })])
	}
	for i := range tolls {
		for range tolls[i].lives {
			lay(&tolls[i])
		}
	}
	return tolls
}

func (g *guide) casualties(sheet *engine.Sheet, draft engine.Draft, usual play.Casualties) {
	q := g.question
	var order play.Casualties
	var list engine.Section
	reset := engine.Control{Field: engine.Field{Name: "usual"}, Sets: map[engine.Field]int{}, Action: engine.Action{Label: words.T("Cheapest"), Help: topics[play.Losses].Note}}
	for _, t := range g.tolls(engine.Draft{}, usual.Units) {
		reset.Sets[t.field] = t.hits
	}
	if spared, atStake := g.view.Sparing(); atStake && g.view.Routed() {
		usual, list.Text = spared, words.T("The defenders are beaten. Keep a land unit, and the territory is yours.")
	}
	for _, t := range g.tolls(draft, usual.Units) {
		line := g.line(t.group)
		switch {
		case q.Topic == play.Britain:
			line.Note = g.place(t.Space)
		case len(t.lives) > len(t.units):
			line.Note = words.T("the first hit only damages")
		case len(g.view.Aboard(t.Unit)) > 0:
			line.Note = words.T("with {0}", g.listed(piecesOf(g.view.Aboard(t.Unit))))
		}
		if t.hits > 0 {
			line.Tone = engine.Bad
		}
		line.Controls = []engine.Control{{Shape: engine.Counter, Field: t.field, Value: t.hits, High: min(len(t.lives), len(usual.Units))}}
		order.Units, list.Lines = append(order.Units, t.lives[:t.hits]...), append(list.Lines, line)
	}
	if b := g.view.Battle; b != nil && b.Kind == play.LandBattle && b.Attacker == g.seat {
		left := those(g.view.Find(q.Pool), func(u play.Unit) bool { return !slices.Contains(order.Units, u.ID) })
		troop := func(u play.Unit) bool { return u.Kind.Troop() }
		if len(left) > 0 && !slices.ContainsFunc(left, troop) && slices.ContainsFunc(g.view.Find(q.Pool), troop) {
			list.Text = words.T("This leaves you no land unit to take the territory with.")
		}
	}
	list.Heading = words.T("Hits taken: {0} of {1}", words.Int(len(order.Units)), words.Int(len(usual.Units)))
	if q.Topic != play.Losses {
		list.Heading = words.T("Chosen: {0} of {1}", words.Int(len(order.Units)), words.Int(len(usual.Units)))
	}
	sheet.Buttons = []engine.Control{button("confirm", g.action(words.T("Take losses"), "", words.T("Standing orders can choose for you from now on."), order))}
	if sheet.Buttons[0].Refusal != nil {
		list.Tools = []engine.Control{reset}
	}
	sheet.Sections = []engine.Section{g.cause(), list}
}

// cause holds the dice that a question of casualties answers. A battle shows
// those itself, but not yet the losses that have been chosen.
func (g *guide) cause() engine.Section {
	b := g.view.Battle
	if b == nil {
		return engine.Section{Throws: g.throws(g.question.Volley.Shots)}
	}
	var section engine.Section
	for side, lost := range g.view.Tally.Lost {
		section.Text = joined(" ", section.Text, g.losses(b.Clash, play.Side(side), lost, g.view.Tally.Damaged[side]))
	}
	section.Text = when(!section.Text.IsZero(), words.T("So far this round: {0}", section.Text))
	return section
}
