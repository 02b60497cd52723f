package table

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/words"
)

// Item tells what the event at a place in the History means to the seat.
func (t *Table) Item(index int) Item {
	item, seat := Item{Story: t.Story(index), Index: index}, t.Seat()
	switch {
	case seat == engine.Neutral:
	case item.Setback:
		item.Loss = item.Actor == seat
	case attacker(item.Story) == seat:
	case item.Strike != nil:
		item.Attack = item.Subject == seat
		item.Fought, item.Loss = item.Attack, item.Attack && item.Strike.Detonated > 0
	case item.Cue == engine.CueCapture || item.Cue == engine.CueHeld:
		t.reckon(&item)
	}
	return item
}

// reckon counts both sides' losses in the battle that an item ends, if the seat defended in it.
func (t *Table) reckon(end *Item) {
	seat, fought := t.Seat(), false
	var own, enemy toll
	for index := end.Index - 1; index >= 0; index-- {
		story := t.Story(index)
		// A seat fights its battles one after another.
		if story.Actor == end.Actor && (story.Cue == engine.CueHeld || story.Cue == engine.CueCapture || story.Cue == engine.CueTurn) {
			break
		}
		if story.To != end.To || story.Actor != end.Actor || story.Round == nil {
			continue
		}
		fought = true
		attackers, defenders := story.Round.Sides[0], story.Round.Sides[1]
		for _, row := range attackers.Rows {
			enemy.add(row, story.Round.Unit(t.guide, row.Unit))
		}
		enemy.forfeit(attackers)
		for _, row := range defenders.Rows {
			if unit := story.Round.Unit(t.guide, row.Unit); unit.Owner == nil && defenders.Seat == seat || unit.Owner != nil && *unit.Owner == seat {
				own.add(row, unit)
			}
		}
		if defenders.Seat == seat {
			own.forfeit(defenders)
		}
	}
	lost, dealt := own.text(), enemy.text()
	end.Attack = end.Subject == seat || !lost.IsZero()
	end.Loss = !lost.IsZero() || end.Attack && end.Cue == engine.CueCapture
	if end.Fought = fought && end.Attack; !end.Fought {
		return
	}
	end.Toll, end.Dealt = words.T("You lost nothing."), words.T("They lost nothing.")
	if !lost.IsZero() {
		end.Toll = words.T("You lost: {0}.", lost)
	}
	if !dealt.IsZero() {
		end.Dealt = words.T("They lost: {0}.", dealt)
	}
}

// toll is one side's losses in a battle, gathered from its last round back.
type toll struct {
	fallen, hurt engine.Force
	names        map[engine.UnitID]words.Text
	forfeits     []words.Text
}

func (t *toll) add(row engine.Row, unit engine.Unit) {
	if t.names == nil {
		t.names = map[engine.UnitID]words.Text{}
	}
	t.names[row.Unit] = unit.Name
	t.fallen = t.fallen.With(row.Unit, t.fallen.Count(row.Unit)+row.Lost)
	// What was damaged and fell later is counted once.
	t.hurt = t.hurt.With(row.Unit, min(t.hurt.Count(row.Unit)+row.Hurt, max(0, row.Count-t.fallen.Count(row.Unit))))
}

func (t *toll) forfeit(side engine.Side) {
	if !side.Forfeit.IsZero() {
		t.forfeits = append(t.forfeits, side.Forfeit)
	}
}

// text is zero if nothing was lost.
func (t *toll) text() words.Text {
	// Units that are told apart by their IDs may share a name.
	var kinds []words.Text
	counts := map[string]int{}
	for _, stack := range t.fallen {
		name := t.names[stack.Unit]
		if counts[name.String()] == 0 {
			kinds = append(kinds, name)
		}
		counts[name.String()] += stack.Count
	}
	for i, name := range kinds {
		if count := counts[name.String()]; count > 1 {
			kinds[i] = words.T("{0} × {1}", words.Int(count), name)
		}
	}
	if hurt := t.hurt.Size(); hurt > 0 {
		kinds = append(kinds, words.N(hurt, "{0} unit damaged", "{0} units damaged"))
	}
	return words.Join(", ", slices.Concat(kinds, t.forfeits)...)
}
