package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

var ungraded = engine.Reading{Grade: engine.Ungraded}

func (g *guide) Scenery(board.ID) engine.Scenery { return engine.Scenery{} }

func (g *guide) Lenses() []engine.Lens {
	return []engine.Lens{g.incomeLens(), g.warLens(), g.influenceLens(), g.roomLens()}
}

// watched is the power from whose side the lenses look.
func (g *guide) watched() engine.Seat {
	if data.IsPower(g.seat) {
		return g.seat
	}
	return g.view.Active
}

func (g *guide) incomeLens() engine.Lens {
	from := []int{1, 2, 3, 6}
	lens := engine.Lens{Icon: "money", Label: words.T("Income"), Help: words.T("What each territory gives its owner in a turn.")}
	for grade, label := range [...]words.Text{words.Int(1), words.Int(2), words.T("{0}–{1}", words.Int(3), words.Int(5)), words.T("{0} or more", words.Int(6))} {
		lens.Grades = append(lens.Grades, engine.Grade{Icon: "money", Level: grade + 1, Label: label})
	}
	lens.Read = func(id board.ID) engine.Reading {
		value := g.view.Spaces[id].Value
		if value == 0 {
			return ungraded
		}
		above, _ := slices.BinarySearch(from, value+1)
		return engine.Reading{Grade: above - 1, Value: words.T("+{0}", words.Int(value))}
	}
	return lens
}

func (g *guide) warLens() engine.Lens {
	const friend, enemy, atPeace = 0, 1, 2
	seat := g.watched()
	return engine.Lens{
		Icon: "war", Label: words.T("War and peace"), Help: words.T("Where you are welcome, and whom you are fighting."),
		Grades: []engine.Grade{friend: {Icon: "shield", Label: words.T("Friendly")}, enemy: {Icon: "skull", Label: words.T("Enemy")}, atPeace: {Icon: "peace", Label: words.T("At peace")}},
		Read: func(id board.ID) engine.Reading {
			switch owner := g.view.Spaces[id].Owner; {
			case g.view.Enemy(seat, owner) || g.rules.Sea(id) && g.view.Hostile(seat, id):
				return engine.Reading{Grade: enemy}
			case data.Friendly(seat, owner) || g.view.Guest(seat, id):
				return engine.Reading{Grade: friend}
			case owner != engine.Neutral:
				return engine.Reading{Grade: atPeace}
			default:
				return ungraded
			}
		},
	}
}

func (g *guide) influenceLens() engine.Lens {
	var open [data.Powers][]play.Courtship
	for seat := range open {
		open[seat] = g.view.Courtships(engine.Seat(seat))
	}
	return engine.Lens{
		Icon: "influence", Label: words.T("Influence"), Help: words.T("The neutrals that can be courted, and your price."),
		Grades: []engine.Grade{{Icon: "influence", Level: 2, Label: words.T("Open to you")}, {Icon: "lock", Level: 1, Label: words.T("Only to others")}},
		Read: func(id board.ID) engine.Reading {
			here := func(c play.Courtship) bool { return c.Space == id }
			if own := those(open[g.watched()], here); len(own) > 0 {
				return engine.Reading{Value: words.Int(own[0].Price)}
			}
			if slices.ContainsFunc(slices.Concat(open[:]...), here) {
				return engine.Reading{Grade: 1}
			}
			return ungraded
		},
	}
}

func (g *guide) roomLens() engine.Lens {
	return engine.Lens{
		Icon: "factory", Label: words.T("Placement"), Help: words.T("How many foot units each territory can still place, and how many others."),
		Grades: []engine.Grade{{Icon: "infantry", Label: words.T("Foot units")}, {Icon: "factory", Level: 2, Label: words.T("Foot units + others")}},
		Read: func(id board.ID) engine.Reading {
			if g.view.Spaces[id].Owner != g.watched() {
				return ungraded
			}
			room := g.view.Allowance(g.watched(), id)
			reading := engine.Reading{Grade: guidekit.Bit(room.Other > 0), Value: words.Int(room.Foot)}
			if room.Other > 0 {
				reading.Value = words.Join("+", reading.Value, words.Int(room.Other))
			} else if room.Foot == 0 {
				return ungraded
			}
			return reading
		},
	}
}
