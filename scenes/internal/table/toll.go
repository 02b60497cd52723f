package table

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/words"
)

// reckon reports whether an item tells of a loss to the seat, and fills in its Toll.
func (t *Table) reckon(item *Item) bool {
	seat := t.Seat()
	switch {
	case seat == engine.Neutral:
		return false
	case item.Setback:
		return item.Actor == seat
	case item.Strike != nil:
		return item.Subject == seat && item.Strike.Detonated > 0
	case item.Cue != engine.CueCapture && item.Cue != engine.CueHeld:
		return false
	}
	if lost := t.lostIn(*item); len(lost) > 0 {
		item.Toll = words.T("You lost: {0}.", words.Join(", ", lost...))
	}
	return !item.Toll.IsZero() || item.Cue == engine.CueCapture && item.Subject == seat
}

// lostIn names what the seat lost defending in the battle that an item ends.
func (t *Table) lostIn(end Item) []words.Text {
	var fallen engine.Force
	var lost, forfeits []words.Text
	names := map[engine.UnitID]words.Text{}
	for index := end.Index - 1; index >= 0; index-- {
		story := t.Story(index)
		// A seat fights its battles one after another.
		if story.Actor == end.Actor && (story.Cue == engine.CueHeld || story.Cue == engine.CueCapture || story.Cue == engine.CueTurn) {
			break
		}
		if story.To != end.To || story.Actor != end.Actor || story.Round == nil {
			continue
		}
		side := story.Round.Sides[1]
		for _, row := range side.Rows {
			if row.Lost == 0 {
				continue
			}
			if unit := story.Round.Unit(t.guide, row.Unit); unit.Owner == nil && side.Seat == t.Seat() || unit.Owner != nil && *unit.Owner == t.Seat() {
				fallen, names[row.Unit] = fallen.With(row.Unit, fallen.Count(row.Unit)+row.Lost), unit.Name
			}
		}
		if side.Seat == t.Seat() && !side.Forfeit.IsZero() {
			forfeits = append(forfeits, side.Forfeit)
		}
	}
	// Units that are told apart by their IDs may share a name.
	var kinds []words.Text
	counts := map[string]int{}
	for _, stack := range fallen {
		name := names[stack.Unit]
		if counts[name.String()] == 0 {
			kinds = append(kinds, name)
		}
		counts[name.String()] += stack.Count
	}
	for _, name := range kinds {
		if count := counts[name.String()]; count > 1 {
			name = words.T("{0} × {1}", words.Int(count), name)
		}
		lost = append(lost, name)
	}
	return slices.Concat(lost, forfeits)
}
