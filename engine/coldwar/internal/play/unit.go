package play

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

// UnitID names one unit. No unit has 0.
type UnitID = engine.UnitID

// SealID is always the SEAL's, so that it leaves no gap among the others.
const SealID UnitID = 1

// Unit is one piece on the board.
type Unit struct {
	ID    UnitID      `json:"id"`
	Owner engine.Seat `json:"owner"`
	Kind  data.Kind   `json:"kind"`
	Space board.ID    `json:"-"`
	// Carrier is the ship or aircraft that it is aboard, or 0.
	Carrier UnitID `json:"carrier,omitempty"`
	Marks   Mark   `json:"marks,omitempty"`
	Moved   int    `json:"moved,omitempty"` // this turn
	// Origin is where it began the turn. For a Fresh unit it is the territory that placed it.
	Origin board.ID `json:"origin"`
	// From is the space that it last came from, or board.None.
	From board.ID `json:"from"`
	// Target is the territory where cargo is to land or its ship unloads, or
	// the zone that the SEAL attacks. Otherwise it is board.None.
	Target board.ID `json:"target"`
}

// Mark is a set of facts about a unit.
type Mark int

// The marks. The first five outlast the turn.
const (
	Damaged   Mark = 1 << iota
	Stealth        // CW-104
	Heavy          // the Chinook, or WARSAW's troop carrier
	Bound          // gained with a South American country
	Lent           // a US unit that NATO has used this round
	Spent          // moves no more this turn
	Fought         // in a battle or raid
	Boarded        // went aboard this turn
	Rode           // an aircraft whose carrier has moved with it
	Airborne       // has yet to land
	Ferry          // an aircraft that carries this turn, and does not fight
	Raiding        // a bomber on a raid, or its escort
	Repulsed       // an aircraft that has turned back, or left its battle
	Airlifted      // came to its battle by air
	Landed         // came to its battle by sea
	Fresh          // placed this turn
	Exposed        // the SEAL, while all can see it
	Covert         // its Ferry mark or Target is only for the SEAL, and hidden with it

	lasting  = Damaged | Stealth | Heavy | Bound | Lent
	allMarks = Covert<<1 - 1
)

// Is reports whether the unit has any of the marks.
func (u Unit) Is(marks Mark) bool { return u.Marks&marks != 0 }

// Hidden reports whether only the USA knows of the unit.
func (u Unit) Hidden() bool { return u.ID == SealID && !u.Is(Exposed) }

// Piece is what an event tells of a unit.
type Piece struct {
	ID    UnitID      `json:"id"`
	Owner engine.Seat `json:"owner"`
	Kind  data.Kind   `json:"kind"`
	Marks Mark        `json:"marks,omitempty"` // only Damaged, Stealth, Heavy, Airlifted and Landed
}

// Piece describes the unit for an event.
func (u Unit) Piece() Piece {
	return Piece{u.ID, u.Owner, u.Kind, u.Marks & (Damaged | Stealth | Heavy | Airlifted | Landed)}
}

func pieces(units []Unit) []Piece {
	all := make([]Piece, len(units))
	for i, u := range units {
		all[i] = u.Piece()
	}
	return all
}

// IDs lists the units' IDs.
func IDs(units []Unit) []UnitID {
	ids := make([]UnitID, len(units))
	for i := range units {
		ids[i] = units[i].ID
	}
	return ids
}

// In lists the units in a space by ID, with everything aboard. The caller must not change the list.
func (s *State) In(id board.ID) []Unit { return s.Spaces[id].Units }

// Units yields every unit, space by space.
func (s *State) Units(yield func(Unit) bool) {
	for i := range s.Spaces {
		for _, u := range s.Spaces[i].Units {
			if !yield(u) {
				return
			}
		}
	}
}

// Unit finds a unit.
func (s *State) Unit(id UnitID) (Unit, bool) {
	if id <= 0 || int(id) >= len(s.where) || s.where[id] == 0 {
		return Unit{}, false
	}
	stack := s.Spaces[s.where[id]-1].Units
	low, high := 0, len(stack)-1
	for low < high {
		if middle := (low + high) / 2; stack[middle].ID < id {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return stack[low], true
}

// Find returns those of the units that exist, in the order given.
func (s *State) Find(ids []UnitID) []Unit {
	units := make([]Unit, 0, len(ids))
	for _, id := range ids {
		if u, ok := s.Unit(id); ok {
			units = append(units, u)
		}
	}
	return units
}

// Select lists the units anywhere that pass a test.
func (s *State) Select(keep func(Unit) bool) (units []Unit) {
	for u := range s.Units {
		if keep(u) {
			units = append(units, u)
		}
	}
	return units
}

// Aboard lists what a ship or aircraft carries.
func (s *State) Aboard(carrier Unit) []Unit {
	return only(s.In(carrier.Space), func(u Unit) bool { return u.Carrier == carrier.ID })
}

// Has reports whether a unit of a kind is in a space.
func (s *State) Has(id board.ID, kind data.Kind) bool {
	return slices.ContainsFunc(s.In(id), ofKind(kind))
}

func ofKind(kind data.Kind) func(Unit) bool { return func(u Unit) bool { return u.Kind == kind } }

func marked(marks Mark) func(Unit) bool { return func(u Unit) bool { return u.Is(marks) } }

func isTroop(u Unit) bool { return u.Kind.Troop() }
func isLand(u Unit) bool  { return u.Kind.Land() }
func isAir(u Unit) bool   { return u.Kind.Air() }
func isShip(u Unit) bool  { return u.Kind.Ship() }

// MovesLeft is what remains of a unit's allowance. CanMove says whether it may use it.
func (s *State) MovesLeft(u Unit) int {
	if u.Is(Spent) {
		return 0
	}
	return s.Rules.Types[u.Kind].Move(u.Owner) - u.Moved
}

// Put stores units as given, in their spaces, whether they are new or not. It
// obeys no rule, and is exported to stage positions.
func (s *State) Put(units ...Unit) {
	s.Remove(units...)
	for _, u := range units {
		if grow := int(u.ID) + 1 - len(s.where); grow > 0 {
			s.where = append(s.where, make([]int16, grow)...)
		}
	}
	for i, u := range units {
		if s.where[u.ID] != 0 {
			continue
		}
		stack := append(make([]Unit, 0, len(s.In(u.Space))+len(units)-i), s.In(u.Space)...)
		for _, other := range units[i:] {
			if other.Space == u.Space {
				stack, s.where[other.ID] = append(stack, other), int16(u.Space)+1
			}
		}
		slices.SortFunc(stack, func(a, b Unit) int { return cmp.Compare(a.ID, b.ID) })
		s.Spaces[u.Space].Units = stack
	}
}

// Remove takes units off the board. Like Put, it obeys no rule.
func (s *State) Remove(units ...Unit) {
	var touched []int16
	for _, u := range units {
		if int(u.ID) < len(s.where) && s.where[u.ID] != 0 {
			if !slices.Contains(touched, s.where[u.ID]) {
				touched = append(touched, s.where[u.ID])
			}
			s.where[u.ID] = 0
		}
	}
	for _, at := range touched {
		space := &s.Spaces[at-1]
		space.Units = slices.DeleteFunc(slices.Clone(space.Units), func(u Unit) bool { return s.where[u.ID] == 0 })
		if len(space.Units) == 0 {
			space.Units = nil
		}
	}
}

// NewUnit returns a rested unit with an ID of its own, for Put.
func (s *State) NewUnit(owner engine.Seat, kind data.Kind, at board.ID) Unit {
	u := Unit{ID: SealID, Owner: owner, Kind: kind, Space: at, Origin: at, From: board.None, Target: board.None}
	if kind != data.Seal {
		u.ID = s.NextID
		s.NextID++
	}
	return u
}

func (s *State) newUnits(owner engine.Seat, counts data.Counts, at board.ID) (units []Unit) {
	for kind, n := range counts {
		for range n {
			units = append(units, s.NewUnit(owner, data.Kind(kind), at))
		}
	}
	return units
}

// change edits the units as they are now, and returns them.
func (s *State) change(units []Unit, edit func(*Unit)) []Unit {
	now := make([]Unit, 0, len(units))
	for _, old := range units {
		if u, ok := s.Unit(old.ID); ok {
			now = append(now, u)
			edit(&now[len(now)-1])
		}
	}
	s.Put(now...)
	return now
}

func (s *State) mark(units []Unit, marks Mark) []Unit {
	return s.change(units, func(u *Unit) { u.Marks |= marks })
}

// withCargo adds what the units carry.
func (s *State) withCargo(units []Unit) []Unit {
	all := slices.Clip(units)
	for _, u := range units {
		if u.Kind.Land() {
			continue
		}
		for _, cargo := range s.In(u.Space) {
			if cargo.Carrier == u.ID && !holds(units, cargo.ID) {
				all = append(all, cargo)
			}
		}
	}
	return all
}

func holds(units []Unit, id UnitID) bool {
	return slices.ContainsFunc(units, func(u Unit) bool { return u.ID == id })
}

// groups splits units by a key, in the order in which the keys first occur.
func groups[K comparable](units []Unit, key func(Unit) K) (all [][]Unit) {
	for _, u := range units {
		if i := slices.IndexFunc(all, func(group []Unit) bool { return key(group[0]) == key(u) }); i >= 0 {
			all[i] = append(all[i], u)
		} else {
			all = append(all, []Unit{u})
		}
	}
	return all
}

func ownerOf(u Unit) engine.Seat { return u.Owner }

// mostLike returns the key that most of the units have, and the lowest of several.
func mostLike[K ~int](units []Unit, key func(Unit) K) K {
	return key(slices.MinFunc(groups(units, key), func(a, b []Unit) int {
		return cmp.Or(len(b)-len(a), cmp.Compare(key(a[0]), key(b[0])))
	})[0])
}
