package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/words"
)

// Design is a type of unit that can be recruited.
type Design struct {
	// Type gives its way of moving and fighting and, unless a player founded it, its name.
	Type    data.TypeID `json:"type"`
	Founded string      `json:"founded,omitempty"` // the name that a player gave it
	Traits  data.Traits `json:"traits"`
}

// Title is the name of the type.
func (d Design) Title(r *data.Rules) words.Text {
	if d.Founded != "" {
		return words.Raw(d.Founded)
	}
	return words.Name(r.Types[d.Type].Name)
}

// Price is what one costs to recruit.
func (d Design) Price(r *data.Rules) data.Points {
	return d.Traits[data.Supply] * data.Points(r.Recruiting.Price)
}

// Stock is a type as the data defines it.
func Stock(r *data.Rules, id data.TypeID) Design { return Design{Type: id, Traits: r.Types[id].Traits} }

// Roster lists what a seat can recruit: its force's types, then its own.
func (s *State) Roster(seat engine.Seat) (roster []Design) {
	player := &s.Players[seat]
	for _, id := range s.Rules.Forces[player.Force].Roster {
		roster = append(roster, Stock(s.Rules, id))
	}
	return append(roster, player.Designs...)
}

// Unit is one formation. Its traits are its own, after bonuses.
type Unit struct {
	ID      engine.UnitID `json:"id"`
	Owner   engine.Seat   `json:"owner"`
	Country board.ID      `json:"country"`
	Name    string        `json:"name,omitempty"` // if its owner gave it one
	Design
	Damage data.Points `json:"damage,omitempty"`
	Career `json:"career,omitzero"`
	Duty   `json:"duty,omitzero"`
}

// Career is what a unit has been through.
type Career struct {
	Experience int                        `json:"experience,omitempty"` // not yet spent
	Battles    [data.DefenceField + 1]int `json:"battles,omitzero"`     // by the trait used
	Promotions int                        `json:"promotions,omitempty"`
	Founder    bool                       `json:"founder,omitempty"`
}

// Duty is what holds for a unit in this turn only.
type Duty struct {
	Fresh      bool `json:"fresh,omitempty"` // just recruited
	Supplied   bool `json:"supplied,omitempty"`
	Moved      int  `json:"moved,omitempty"` // borders crossed
	Attacked   bool `json:"attacked,omitempty"`
	Reinforced bool `json:"reinforced,omitempty"`
}

// Each owner numbers its own units, so that an ID tells nothing of other seats' recruiting.
const idStride = MaxSeats + 1

func unitID(owner engine.Seat, number int) engine.UnitID {
	return engine.UnitID(number*idStride + int(owner-Militia))
}

// Number is the unit's place among all that its owner has raised, from 1.
func (u *Unit) Number() int { return int(u.ID) / idStride }

// Label is what the unit is called.
func (u *Unit) Label(r *data.Rules) words.Text {
	if u.Name != "" {
		return words.Raw(u.Name)
	}
	return words.T("{0} no.\u00a0{1}", u.Title(r), words.Int(u.Number()))
}

// Cost is the unit's supply cost.
func (u *Unit) Cost() data.Points { return u.Traits[data.Supply] }

// Bill is what it takes to supply the unit, which includes repairing it.
func (u *Unit) Bill() data.Points { return u.Cost() + u.Damage }

// Left is the damage that would destroy the unit.
func (u *Unit) Left() data.Points { return u.Cost() - u.Damage }

// Value is what the unit adds to a roll.
func (u *Unit) Value(trait data.Trait) data.Points {
	switch {
	case u.Fresh:
		return 0
	case !u.Supplied:
		return u.Traits[trait].Halved()
	default:
		return u.Traits[trait]
	}
}

// CanAttack reports whether the unit is supplied and has done nothing yet.
func (u *Unit) CanAttack() bool { return u.Supplied && !u.Attacked && u.Moved == 0 }

// Reach is how many more borders the unit can cross in this turn.
func (u *Unit) Reach(r *data.Rules) int {
	switch {
	case u.Fresh || u.Attacked:
		return 0
	case !u.Supplied:
		return r.Movement.Unsupplied - u.Moved
	case r.Types[u.Type].Motorised:
		return r.Movement.Motorised - u.Moved
	default:
		return r.Movement.Foot - u.Moved
	}
}

// Sum adds up what units bring to a roll.
func Sum(units []*Unit, trait data.Trait) (value data.Points) {
	for _, u := range units {
		value += u.Value(trait)
	}
	return value
}

// TotalCost adds up the supply costs of units.
func TotalCost(units []*Unit) (cost data.Points) {
	for _, u := range units {
		cost += u.Cost()
	}
	return cost
}

// IDs names units for an order.
func IDs(units []*Unit) (ids []engine.UnitID) {
	for _, u := range units {
		ids = append(ids, u.ID)
	}
	return ids
}

func copies(units []*Unit) (copied []Unit) {
	for _, u := range units {
		copied = append(copied, *u)
	}
	return copied
}

// own finds a unit that an order names. It says the same of another seat's unit
// as of one that does not exist, so that a refusal gives nothing away.
func (s *State) own(seat engine.Seat, id engine.UnitID) (*Unit, error) {
	if u := s.Unit(id); u != nil && u.Owner == seat {
		return u, nil
	}
	return nil, words.Errorf("You have no such unit.")
}

// checkEach tests the units that an order names.
func (s *State) checkEach(seat engine.Seat, ids []engine.UnitID, check func(*Unit) error) error {
	for i, id := range ids {
		u, err := s.own(seat, id)
		if err != nil {
			return err
		}
		if slices.Contains(ids[:i], id) {
			return words.Errorf("{0} is named twice.", u.Label(s.Rules))
		}
		if err := check(u); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) enlist(u Unit) {
	at, _ := s.place(u.ID)
	s.Units = slices.Insert(s.Units, at, u)
}

func (s *State) remove(ids []engine.UnitID) {
	s.Units = slices.DeleteFunc(s.Units, func(u Unit) bool { return slices.Contains(ids, u.ID) })
}
