// Package play holds the state of a game of Superpower, and the orders that change it.
//
// Rulings: a unit moves once a turn, and may attack as often as its owner can.
// Entering a space that nobody defends is a move, not an attack. Canals are
// open to all. Stores and technologies are public; a Policy is not.
package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
)

// MinSeats is the fewest players. The most is the number of superpowers.
const MinSeats = 2

// Phase is a part of the game.
type Phase uint8

// The phases. After Choosing, each turn goes through the others in order.
const (
	Choosing Phase = iota
	Trading
	Moving
	Redeploying // interrupts Moving
	Building
)

// State is what a Game and its views have in common.
type State struct {
	Rules   *data.Rules `json:"-"`
	Limit   int         `json:"limit,omitempty"` // the last round, if there is one
	Round   int         `json:"round"`
	Phase   Phase       `json:"phase"`
	Active  engine.Seat `json:"active"`
	Players []Player    `json:"players"`
	Spaces  []Space     `json:"spaces"`
	Prices  data.Goods  `json:"prices"`
	// Quotes holds the prices as the latest rounds began. It is never changed in place.
	Quotes  []data.Goods `json:"quotes"`
	Attacks int          `json:"attacks,omitempty"` // made in this turn
	// Barred holds the spaces where both sides were destroyed in this turn. It is never changed in place.
	Barred  []board.ID      `json:"barred,omitempty"`
	Outcome *engine.Outcome `json:"outcome,omitempty"`
}

// Project is something that a player can develop.
type Project int

// The projects.
const (
	ArmiesTech Project = iota
	NavalTech
	LStar
	Projects // their number
)

// Player is one seat's superpower.
type Player struct {
	Power  data.PowerID  `json:"power"`
	Goods  data.Goods    `json:"goods"`
	Levels [Projects]int `json:"levels"`
	Turns  int           `json:"turns,omitempty"`
	Out    bool          `json:"out,omitempty"`
	Killed int           `json:"killed,omitempty"`
	Lost   int           `json:"lost,omitempty"`
	// Policy is the one that newly won spaces get.
	Policy Policy `json:"policy,omitzero"`
	// Last is what it had as it went out.
	Last Record `json:"last,omitzero"`
}

// Record is a superpower in figures.
type Record struct {
	Homes  int `json:"homes"`
	Spaces int `json:"spaces"`
	Units  int `json:"units"`
	Worth  int `json:"worth"`
}

// Tech is the level that counts for the player's ships, or land units.
func (p *Player) Tech(sea bool) int {
	if sea {
		return p.Levels[NavalTech]
	}
	return p.Levels[ArmiesTech]
}

// Policy is how a space is defended. Only its owner knows it.
type Policy struct {
	Save       bool `json:"save,omitempty"` // the resources, and go without the second die
	HeavyFirst bool `json:"heavy_first,omitempty"`
}

// Space is a territory or a sea. Neutral armies are warlords, and neutral navies pirates.
type Space struct {
	Owner  engine.Seat `json:"owner"`
	Units  Troops      `json:"units,omitzero"`
	Moved  Troops      `json:"moved,omitzero"` // those of the Units that cannot move again in this turn
	Policy Policy      `json:"policy,omitzero"`
}

// Fresh is the units that have not moved.
func (s *Space) Fresh() Troops { return s.Units.Minus(s.Moved) }

func (s *State) clone() State {
	clone := *s
	clone.Players, clone.Spaces = slices.Clone(s.Players), slices.Clone(s.Spaces)
	return clone
}

// Seated reports whether a seat is a player's.
func (s *State) Seated(seat engine.Seat) bool { return seat >= 0 && int(seat) < len(s.Players) }

// Living yields the players who are not out.
func (s *State) Living(yield func(engine.Seat, *Player) bool) {
	for seat := range s.Players {
		if !s.Players[seat].Out && !yield(engine.Seat(seat), &s.Players[seat]) {
			return
		}
	}
}

// Ruler is the living player of a superpower, or Neutral.
func (s *State) Ruler(power data.PowerID) engine.Seat {
	for seat, player := range s.Living {
		if player.Power == power && power != data.NoPower {
			return seat
		}
	}
	return engine.Neutral
}

// Held lists a seat's spaces.
func (s *State) Held(seat engine.Seat) (held []board.ID) {
	for id := range s.Spaces {
		if s.Spaces[id].Owner == seat {
			held = append(held, board.ID(id))
		}
	}
	return held
}

// HomesHeld counts the home territories of its own superpower that a seat has left.
func (s *State) HomesHeld(seat engine.Seat) (held int) {
	if power := s.Players[seat].Power; power != data.NoPower {
		for _, home := range s.Rules.Powers[power].Homes {
			if s.Spaces[home].Owner == seat {
				held++
			}
		}
	}
	return held
}

// Estate is the sum of a seat's spaces.
type Estate struct {
	Spaces int
	Yield  data.Goods
	Units  Troops
}

// Estate sums a seat's spaces up.
func (s *State) Estate(seat engine.Seat) (e Estate) {
	for id := range s.Spaces {
		if space := &s.Spaces[id]; space.Owner == seat {
			e.Spaces, e.Yield, e.Units = e.Spaces+1, e.Yield.Plus(s.Rules.Yields[id]), e.Units.Plus(space.Units)
		}
	}
	return e
}

// Value counts goods in money, with the resources at their usual price.
func (s *State) Value(goods data.Goods) int {
	return goods[data.Money] + (goods[data.Oil]+goods[data.Grain]+goods[data.Minerals])*s.Rules.Market.Usual
}

// Worth is a seat's net worth: its goods, what it has bought, and some turns of its income.
func (s *State) Worth(seat engine.Seat) int {
	player, estate := &s.Players[seat], s.Estate(seat)
	if player.Out {
		return 0
	}
	all := player.Goods.Plus(s.Price(estate.Units)).Plus(estate.Yield.Times(s.Rules.Worth.Incomes))
	for project := range Projects {
		for level := range player.Levels[project] {
			all = all.Plus(s.ProjectPrice(project, level+1))
		}
	}
	return s.Value(all)
}

// Record sums a seat up as it stands, or as it went out.
func (s *State) Record(seat engine.Seat) Record {
	if s.Players[seat].Out {
		return s.Players[seat].Last
	}
	estate := s.Estate(seat)
	return Record{Homes: s.HomesHeld(seat), Spaces: estate.Spaces, Units: estate.Units.Count(), Worth: s.Worth(seat)}
}

// Allowance is the number of attacks that a seat has in a turn.
func (s *State) Allowance(seat engine.Seat) int {
	levels := s.Players[seat].Levels
	return s.Rules.Attacks(min(levels[ArmiesTech], levels[NavalTech]))
}

// Status implements engine.Game and engine.View.
func (s *State) Status() engine.Status {
	status := engine.Status{Round: s.Round, Outcome: s.Outcome, Seats: make([]engine.SeatStatus, len(s.Players))}
	for seat := range s.Players {
		player := &s.Players[seat]
		status.Seats[seat] = engine.SeatStatus{Turns: player.Turns, Out: player.Out}
		if player.Power != data.NoPower {
			status.Seats[seat].Side = s.Rules.Powers[player.Power].Key
		}
	}
	return status
}
