package play

import (
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/data"
)

// MostUnits is the most that one player can have.
const MostUnits = 1000

// Troops counts units by kind. Land units in a sea are the cargo of its ships.
type Troops [data.Kinds]int

// Count is the number of units.
func (t Troops) Count() int { return t[data.Army] + t[data.Tank] + t[data.Navy] + t[data.Boomer] }

// Empty reports whether there are none.
func (t Troops) Empty() bool { return t == Troops{} }

// Plus returns both together.
func (t Troops) Plus(other Troops) Troops {
	for kind, n := range other {
		t[kind] += n
	}
	return t
}

// Minus returns what is left without other.
func (t Troops) Minus(other Troops) Troops {
	for kind, n := range other {
		t[kind] = max(0, t[kind]-n)
	}
	return t
}

// Within returns the part that limit also has.
func (t Troops) Within(limit Troops) Troops { return t.Minus(t.Minus(limit)) }

// Land leaves the ships out.
func (t Troops) Land() Troops { return Troops{data.Army: t[data.Army], data.Tank: t[data.Tank]} }

// Ships leaves the land units out.
func (t Troops) Ships() Troops { return t.Minus(t.Land()) }

// Force is those that fight at sea, or on land.
func (t Troops) Force(sea bool) combat.Force {
	light, heavy := data.Pair(sea)
	return combat.Force{Light: t[light], Heavy: t[heavy]}
}

// TroopsOf is the reverse of Troops.Force.
func TroopsOf(f combat.Force, sea bool) (t Troops) {
	light, heavy := data.Pair(sea)
	t[light], t[heavy] = f.Light, f.Heavy
	return t
}

func (t Troops) possible() bool {
	for _, n := range t {
		if n < 0 || n > 2*MostUnits {
			return false
		}
	}
	return true
}

// Room is the hold that the ships have to spare. It is below 0 if the land units do not fit.
func (s *State) Room(t Troops) (room int) {
	for kind, n := range t {
		room += n * (s.Rules.Units[kind].Hold - s.Rules.Units[kind].Load)
	}
	return room
}

// Stow returns the land units that fit into so much room, tanks first.
func (s *State) Stow(t Troops, room int) (stowed Troops) {
	for _, kind := range [...]data.Kind{data.Tank, data.Army} {
		stowed[kind] = min(t[kind], max(0, room)/s.Rules.Units[kind].Load)
		room -= stowed[kind] * s.Rules.Units[kind].Load
	}
	return stowed
}

// Price is what some units cost to build.
func (s *State) Price(t Troops) (price data.Goods) {
	for kind, n := range t {
		price = price.Plus(s.Rules.Units[kind].Price.Goods().Times(n))
	}
	return price
}

// Salary is what some units are paid each turn.
func (s *State) Salary(t Troops) (salary int) {
	for kind, n := range t {
		salary += n * s.Rules.Units[kind].Salary
	}
	return salary
}
