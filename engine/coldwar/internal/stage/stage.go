// Package stage sets up positions of NATO vs. Warsaw for tests, so that a case
// reads like the rule book: position, orders, dice and outcome.
package stage

import (
	"slices"
	"strconv"
	"strings"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// Position is a game that can be edited freely. Places and kinds are named by
// their keys, and a wrong one panics.
type Position struct{ *play.Game }

// Printed starts from the board as printed, with four people, at the very start of a seat's phase.
func Printed(r *data.Rules, round int, active engine.Seat, phase play.Phase) Position {
	g, _, err := play.New(r, engine.Setup{Players: engine.Seated(engine.Human, engine.Human, engine.Human, engine.Human), Seed: 1})
	if err != nil {
		panic(err)
	}
	if round > 1 || active != data.Warsaw || phase != play.Opening {
		g.Turn = play.Turn{Truce: board.None}
	}
	g.Round, g.Active, g.Phase = round, active, phase
	return Position{g}
}

// Bare is Printed without any units.
func Bare(r *data.Rules, round int, active engine.Seat, phase play.Phase) Position {
	p := Printed(r, round, active, phase)
	p.Remove(slices.Collect(p.Units)...)
	return p
}

// At finds a space.
func (p Position) At(key string) board.ID {
	id := p.Rules.Find(key)
	if id == board.None {
		panic("stage: no space " + key)
	}
	return id
}

// Counts reads a list of counts and kinds, such as "3 infantry, 1 tank".
func Counts(list string) (counts data.Counts) {
	for fields := range slices.Chunk(strings.Fields(strings.ReplaceAll(list, ",", " ")), 2) {
		n, err := strconv.Atoi(fields[0])
		kind := slices.Index(data.KindKeys[:], fields[len(fields)-1])
		if err != nil || kind < 0 {
			panic("stage: bad list " + list)
		}
		counts[kind] += n
	}
	return counts
}

// Add puts new units in a space, and returns their IDs in the order of their
// kinds. At sea, aircraft and land units go aboard ships with room.
func (p Position) Add(owner engine.Seat, place, list string) []play.UnitID {
	var units []play.Unit
	for _, lot := range play.Lots(Counts(list)) {
		for range lot.Count {
			units = append(units, p.NewUnit(owner, lot.Kind, p.At(place)))
		}
	}
	p.Put(units...)
	if p.Rules.Sea(p.At(place)) {
		p.Berth(units)
		for _, u := range slices.Backward(units) {
			if u.Kind.Land() {
				p.stow(u)
			}
		}
	}
	return play.IDs(units)
}

func (p Position) stow(u play.Unit) {
	for _, ship := range p.In(u.Space) {
		if ship.Kind.Ship() && data.Friendly(u.Owner, ship.Owner) && p.Hold(ship) >= play.Bulk(p.Rules, u.Kind) {
			u.Carrier = ship.ID
			p.Put(u)
			return
		}
	}
	panic("stage: no ship has room for " + data.KindKeys[u.Kind])
}

// Clear empties spaces.
func (p Position) Clear(places ...string) {
	for _, place := range places {
		p.Remove(p.In(p.At(place))...)
	}
}

// Give makes a seat the owner of territories since the turn began. Their units stay as they are.
func (p Position) Give(seat engine.Seat, places ...string) {
	for _, place := range places {
		space := &p.Spaces[p.At(place)]
		space.Owner, space.Held = seat, seat
	}
}

// War puts a power at war with others, since round 1.
func (p Position) War(seat engine.Seat, with ...engine.Seat) {
	for _, other := range with {
		a, b := &p.Players[seat], &p.Players[other]
		a.War[other], b.War[seat], a.WarSince, b.WarSince = true, true, 1, 1
	}
}

// Mark gives units marks.
func (p Position) Mark(marks play.Mark, ids ...play.UnitID) {
	for _, u := range p.Find(ids) {
		u.Marks |= marks
		p.Put(u)
	}
}

// Roll scripts the next dice, by their faces.
func (p Position) Roll(faces ...int) {
	rolls := make([]int, len(faces))
	for i, face := range faces {
		rolls[i] = face - 1
	}
	p.Secrets.Dice.Script(rolls...)
}
