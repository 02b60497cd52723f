// Package play holds the state of a game of Supply Lines, and its orders.
//
// A game opens with a muster, in which each seat asks for bonuses for its first
// units. In each turn all seats then spend their supply at once, and after that
// move and fight one by one, beginning one seat later than in the turn before.
//
// Rulings on supply:
//   - The pool is the stockpile and the turn's income. Recruits, fortifications
//     and air support are paid from it first, and units from what is left: front
//     line first, then the dearest, passing over any that the pool cannot cover.
//     Unless it is stored, by the order or by a standing one, the rest is gone.
//   - A recruit's price covers its first turn, in which it cannot move, attack
//     or reinforce, and gains no experience. Any capital that a seat holds takes
//     recruits.
//   - Promotions and new types belong to the supply phase. Combat values that tie
//     for most used all qualify. A damaged unit cannot lower its supply cost to
//     its damage. A unit founds one type at most.
//   - Air support serves in all of a seat's battles of the turn.
//
// Rulings on war:
//   - A unit moves through its owner's countries only.
//   - Reinforcements fight without leaving their own country, and may have moved
//     or attacked in the same turn.
//   - An undefended country falls without a battle, so it gives no experience or
//     morale. Fortifications are razed when a country falls.
//   - Recruits that the victory table destroys count in the total supply cost,
//     and all of the damage falls on the others. Damage beyond what they can take is lost.
//   - Survivors fall back to the friendly neighbour with the fewest foreign
//     borders. If no attacker survives its victory, the country holds.
//   - Militias are always supplied, are repaired each turn, and never attack or
//     reinforce. They have no morale and no stockpile, and keep no loot. Damage
//     to them is shared out as proposed, since only destroying them counts.
//   - A seat is out when it has no country. The last one left wins even if
//     militias hold a capital. A seat that resigns first finishes its battle by
//     default, and leaves its countries to new militias.
//
// Rulings on knowledge:
//   - Owners, capitals, fortifications, morale and the fronts of battles are
//     public. Pools, rosters and standing orders are private.
//   - Recruits, air support and who was paid come to light only when all seats
//     have spent their supply, so that none gains by waiting.
//   - An unseen army is reported by the band that its total supply cost lies in.
//     The lowest band includes an empty country.
//   - The defender sees the attackers when the attack is declared, and the
//     attacker sees the defenders when the dice fall.
package play

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/data"
)

// Militia holds what no seat does.
const Militia = engine.Neutral

// The limits of a game.
const (
	MinSeats    = 2
	MaxSeats    = 6
	MostUnits   = 120 // of one seat
	MostDesigns = 8   // types that one seat can found
	mostPool    = 1_000_000 * data.One
)

// Phase is a part of a turn.
type Phase int

// The phases.
const (
	Mustering Phase = iota
	Supplying
	Fighting
)

// State is a game without its dice: all of it in a Game, and what one seat
// knows in a View. Its lists of IDs and designs are replaced, never changed in
// place, so copies can share them.
type State struct {
	Rules     *data.Rules     `json:"-"`
	Options   Options         `json:"options"`
	Turn      int             `json:"turn"`
	Phase     Phase           `json:"phase"`
	Active    engine.Seat     `json:"active"` // who moves, while Fighting
	Players   []Player        `json:"players"`
	Countries []Country       `json:"countries"`
	Units     []Unit          `json:"units"` // in rising order of ID
	Battle    *Battle         `json:"battle,omitempty"`
	Outcome   *engine.Outcome `json:"outcome,omitempty"`
}

// Player is a seat's part of the state.
type Player struct {
	Force  data.ForceID `json:"force"`
	Turns  int          `json:"turns"`
	Out    bool         `json:"out,omitempty"`
	Done   bool         `json:"done,omitempty"` // with this phase
	Morale int          `json:"morale,omitempty"`
	Air    bool         `json:"air,omitempty"`
	Books  `json:"books,omitzero"`
}

// Books are what only their own seat knows.
type Books struct {
	Pool     data.Points `json:"pool,omitempty"` // while Fighting, the stockpile
	Raised   int         `json:"raised,omitempty"`
	Designs  []Design    `json:"designs,omitempty"`
	Standing Standing    `json:"standing,omitzero"`
	// Closing is the seat's Supply order, until all seats have given theirs.
	Closing  Supply     `json:"closing,omitzero"`
	Attacked []board.ID `json:"attacked,omitempty"` // in this turn
}

// Country is what changes about one.
type Country struct {
	Owner         engine.Seat    `json:"owner"`
	Capital       bool           `json:"capital,omitempty"`
	Fortification int            `json:"fortification,omitempty"`
	Weather       engine.Weather `json:"weather,omitempty"`
}

func (s *State) clone() State {
	c := *s
	c.Players, c.Countries, c.Units = slices.Clone(s.Players), slices.Clone(s.Countries), slices.Clone(s.Units)
	if s.Battle != nil {
		c.Battle = new(*s.Battle)
	}
	return c
}

// Seated reports whether a player has the seat.
func (s *State) Seated(seat engine.Seat) bool { return seat >= 0 && int(seat) < len(s.Players) }

// Living yields the seats that are still in the game.
func (s *State) Living(yield func(engine.Seat, *Player) bool) {
	for seat := range s.Players {
		if player := &s.Players[seat]; !player.Out && !yield(engine.Seat(seat), player) {
			return
		}
	}
}

// Status implements engine.Game and engine.View.
func (s *State) Status() engine.Status {
	status := engine.Status{Round: s.Turn, Seats: make([]engine.SeatStatus, len(s.Players)), Outcome: s.Outcome}
	for seat, player := range s.Players {
		status.Seats[seat] = engine.SeatStatus{Turns: player.Turns, Out: player.Out, Side: s.Rules.Forces[player.Force].Key}
	}
	return status
}

// Unit finds a unit, or returns nil.
func (s *State) Unit(id engine.UnitID) *Unit {
	if at, found := s.place(id); found {
		return &s.Units[at]
	}
	return nil
}

func (s *State) place(id engine.UnitID) (int, bool) {
	low, high := 0, len(s.Units)
	for low < high { // slices.BinarySearchFunc would copy a unit at each step
		if middle := (low + high) / 2; s.Units[middle].ID < id {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, low < len(s.Units) && s.Units[low].ID == id
}

// Select lists the units that pass a test, until the next order.
func (s *State) Select(keep func(*Unit) bool) (units []*Unit) {
	for i := range s.Units {
		if keep(&s.Units[i]) {
			units = append(units, &s.Units[i])
		}
	}
	return units
}

// Army lists a seat's units.
func (s *State) Army(seat engine.Seat) []*Unit {
	return s.Select(func(u *Unit) bool { return u.Owner == seat })
}

// Garrison lists the units in a country.
func (s *State) Garrison(id board.ID) []*Unit {
	return s.Select(func(u *Unit) bool { return u.Country == id })
}

// Listed finds those of the units that still exist.
func (s *State) Listed(ids []engine.UnitID) (units []*Unit) {
	for _, id := range ids {
		if u := s.Unit(id); u != nil {
			units = append(units, u)
		}
	}
	return units
}

// Holdings lists a seat's countries.
func (s *State) Holdings(seat engine.Seat) (ids []board.ID) {
	for id, country := range s.Countries {
		if country.Owner == seat {
			ids = append(ids, board.ID(id))
		}
	}
	return ids
}

// Terrain is that of a country.
func (s *State) Terrain(id board.ID) data.Terrain { return s.Rules.Countries[id].Terrain }

// Yield is the supply that a country gives each turn.
func (s *State) Yield(id board.ID) data.Points {
	yield := s.Rules.Countries[id].Resources * s.Rules.Income.PerResource
	if s.Countries[id].Capital {
		yield += s.Rules.Income.PerCapital
	}
	return data.Whole(yield)
}

// Income is the supply that a seat receives each turn.
func (s *State) Income(seat engine.Seat) (income data.Points) {
	for _, id := range s.Holdings(seat) {
		income = min(mostPool, income+s.Yield(id))
	}
	return income
}

// ForeignBorders counts the neighbours of a country that have another owner.
func (s *State) ForeignBorders(id board.ID) (n int) {
	for _, next := range s.Rules.Board.Neighbours(id) {
		if s.Countries[next].Owner != s.Countries[id].Owner {
			n++
		}
	}
	return n
}

// Strongest sorts units by a combat value, the highest first.
func Strongest(units []*Unit, trait data.Trait) []*Unit {
	slices.SortStableFunc(units, func(a, b *Unit) int { return cmp.Compare(b.Value(trait), a.Value(trait)) })
	return units
}
