package data

import (
	"coldfront/engine"
	"coldfront/engine/words"
)

// Kind is a kind of unit. The rules name each, so a mod can change them but add none.
type Kind int

// The kinds. Spies and missiles are counted, and never stand on the board.
const (
	Infantry Kind = iota
	Paratrooper
	Marine
	Seal
	Guard
	Spetsnaz
	Tank
	AA
	Factory
	Fighter
	Bomber
	Helicopter
	Battleship
	Cruiser
	Carrier
	Transport
	Sub
	Spy
	Missile
	Kinds // how many there are
)

// KindKeys name the kinds in data files.
var KindKeys = [Kinds]string{
	"infantry", "paratrooper", "marine", "seal", "guard", "spetsnaz", "tank", "aa", "factory",
	"fighter", "bomber", "helicopter", "battleship", "cruiser", "carrier", "transport", "sub", "spy", "missile",
}

// Exists reports whether k is one of the kinds.
func (k Kind) Exists() bool { return k >= 0 && k < Kinds }

// Foot reports whether the kind is infantry of some sort.
func (k Kind) Foot() bool { return k <= Spetsnaz }

// Troop reports whether the kind fights on the ground: foot units and tanks.
func (k Kind) Troop() bool { return k <= Tank }

// Land reports whether the kind is a troop or an AA gun.
func (k Kind) Land() bool { return k <= AA }

// Fixture reports whether the kind changes hands with its territory, and never fights.
func (k Kind) Fixture() bool { return k == AA || k == Factory }

// Air reports whether the kind is an aircraft.
func (k Kind) Air() bool { return k >= Fighter && k <= Helicopter }

// Ship reports whether the kind is a ship. Subs are.
func (k Kind) Ship() bool { return k >= Battleship && k <= Sub }

// OnBoard reports whether units of the kind stand on the board.
func (k Kind) OnBoard() bool { return k <= Sub }

// Counts is a number of units of each kind.
type Counts [Kinds]int

// Total is how many units there are.
func (c Counts) Total() (total int) {
	for _, n := range c {
		total += n
	}
	return total
}

// Type is the figures of a kind.
type Type struct {
	Key, Name, Icon string
	Attack          int
	// Airlifted and Landed are the attack of a unit that came by air or by sea.
	Airlifted, Landed int
	Most              int // that may exist at once, or 0 for no limit
	// These are by seat, with the neutrals first.
	defence, move, price [Powers + 1]int
}

// Defence is a power's plain defence value.
func (t *Type) Defence(seat engine.Seat) int { return t.defence[seat+1] }

// Move is a power's movement allowance.
func (t *Type) Move(seat engine.Seat) int { return t.move[seat+1] }

// Price is a power's listed price, or 0 if it cannot buy the kind. Neutrals have NATO's.
func (t *Type) Price(seat engine.Seat) int { return t.price[seat+1] }

// KindName is what a kind is called on screen.
func (r *Rules) KindName(k Kind) words.Text { return words.Name(r.Types[k].Name) }

// Counted lists units by kind.
func (r *Rules) Counted(counts Counts) words.Text {
	var lots []words.Text
	for kind, n := range counts {
		if n != 0 {
			lots = append(lots, words.T("{0} × {1}", words.Int(n), r.KindName(Kind(kind))))
		}
	}
	return words.Join(", ", lots...)
}
