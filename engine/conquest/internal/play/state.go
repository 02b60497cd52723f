// Package play holds the state of a game of Conquest and the rules that change
// it. docs/conquest.md states those rules for players.
package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
)

// Barbarians is the owner of every country that no player holds, ruins included.
const Barbarians = engine.Neutral

// State is everything about a game that is public, and the players' marches. Games and views each have
// their own copy, but share the slices inside a Country or Player, which are
// therefore replaced and never changed in place.
type State struct {
	Rules     *data.Rules     `json:"-"`
	Options   Options         `json:"options"`
	Hour      int             `json:"hour"`
	Picking   bool            `json:"picking,omitempty"` // players still choose their starts
	Picks     int             `json:"picks,omitempty"`   // made or skipped so far
	Players   []Player        `json:"players"`
	Countries []Country       `json:"countries"`
	Outcome   *engine.Outcome `json:"outcome,omitempty"`
}

// Country is the changing part of a country.
type Country struct {
	Owner     engine.Seat    `json:"owner"`
	Troops    Troops         `json:"troops,omitempty"`
	Weather   engine.Weather `json:"weather,omitempty"`
	Factory   bool           `json:"factory,omitempty"`
	HeldSince int            `json:"held_since,omitempty"` // the hour from which it yields for its owner

	// These three last until the owner's next turn.
	Captured   bool `json:"captured,omitempty"`
	NewFactory bool `json:"new_factory,omitempty"`
	Placed     int  `json:"placed,omitempty"`

	StruckAt  int `json:"struck_at,omitempty"`
	CleanAt   int `json:"clean_at,omitempty"`   // 0 unless it is radioactive
	RestsTill int `json:"rests_till,omitempty"` // its barbarians don't attack before this hour
}

// Radioactive reports whether the country has been nuked and not yet recovered.
func (c *Country) Radioactive() bool { return c.CleanAt > 0 }

// Producing reports whether the country has a factory that works in this turn.
func (c *Country) Producing() bool { return c.Factory && !c.NewFactory }

// Player is the changing part of a seat. Treasury and Research count in 24ths,
// so that what a part of a day yields carries over exactly.
type Player struct {
	Treasury int     `json:"treasury"`
	Research int     `json:"research"`
	Tech     int     `json:"tech"`
	Turns    int     `json:"turns"`
	InTurn   bool    `json:"in_turn,omitempty"`
	BegunAt  int     `json:"begun_at"`
	EndedAt  int     `json:"ended_at"`
	Out      bool    `json:"out,omitempty"`
	Hires    []Hire  `json:"hires,omitempty"` // since its turn began, oldest first
	Battle   *Battle `json:"battle,omitempty"`
	Computer bool    `json:"computer,omitempty"` // it may offer to surrender
	Marches  []March `json:"marches,omitempty"`  // in no view but the player's own
	Ledger   Ledger  `json:"ledger"`
}

// Resources is what the player can spend.
func (p *Player) Resources() int { return p.Treasury / data.Day }

// Advances counts the whole advances toward the next tech level.
func (p *Player) Advances() int { return p.Research / data.Day }

// Hire notes when scientists were bought, for prorating their research at the Live pace.
type Hire struct {
	Hour  int `json:"hour"`
	Count int `json:"count"`
}

// Ledger sums up a player's whole game.
type Ledger struct {
	Earned   int          `json:"earned"` // in 24ths, like the treasury
	Bought   engine.Force `json:"bought,omitempty"`
	Captures int          `json:"captures"`
	Killed   int          `json:"killed"`
	Lost     int          `json:"lost"`
	Launched int          `json:"launched"`
}

// Front names the two sides of an attack.
type Front struct {
	Attacker engine.Seat `json:"attacker"`
	Defender engine.Seat `json:"defender"`
	From     board.ID    `json:"from"`
	To       board.ID    `json:"to"`
}

// Battle is an attack between two of its rounds. Its units wait at home, marked Attacking.
type Battle struct {
	Front
	Rounds int    `json:"rounds"` // fought so far
	Losses [2]int `json:"losses"` // the attacker's and the defender's
	// Homeless units lost their country to a nuke as they set out. They wait in
	// its ruin, but keep that only if they end the battle there.
	Homeless bool `json:"homeless,omitempty"`
}

func (s *State) clone() State {
	copied := *s
	copied.Players, copied.Countries = slices.Clone(s.Players), slices.Clone(s.Countries)
	return copied
}

// Status implements engine.Game and engine.View.
func (s *State) Status() engine.Status {
	status := engine.Status{Round: s.Hour/data.Day + 1, Hour: s.Hour, Outcome: s.Outcome, Seats: make([]engine.SeatStatus, len(s.Players))}
	if s.Outcome != nil && s.Options.Victory == MostResources {
		status.Round = min(status.Round, s.Options.Goal) // the midnight that ends the game begins no new day
	}
	for seat := range s.Players {
		status.Seats[seat] = engine.SeatStatus{Turns: s.Players[seat].Turns, Out: s.Players[seat].Out}
	}
	return status
}

// Seats yields the seats that are still in the game.
func (s *State) Seats(yield func(engine.Seat, *Player) bool) {
	for seat := range s.Players {
		if player := &s.Players[seat]; !player.Out && !yield(engine.Seat(seat), player) {
			return
		}
	}
}

// Seated reports whether a player, and not the barbarians or nobody, has the seat.
func (s *State) Seated(seat engine.Seat) bool { return seat >= 0 && int(seat) < len(s.Players) }

// Held lists a seat's countries.
func (s *State) Held(seat engine.Seat) []board.ID {
	var held []board.ID
	for id := range s.Countries {
		if s.Countries[id].Owner == seat {
			held = append(held, board.ID(id))
		}
	}
	return held
}

// Yield is what a country gives in a day.
func (s *State) Yield(id board.ID) int {
	if s.Countries[id].Radioactive() {
		return 0
	}
	return s.Rules.Countries[id].Resources[s.Options.Resources]
}

// Income is what a seat's countries give in a day.
func (s *State) Income(seat engine.Seat) int {
	income := 0
	for _, id := range s.Held(seat) {
		income += s.Yield(id)
	}
	return income
}

// Army returns all of a seat's units.
func (s *State) Army(seat engine.Seat) engine.Force {
	var counts [data.MaxUnits]int
	for id := range s.Countries {
		if s.Countries[id].Owner == seat {
			for _, troop := range s.Countries[id].Troops {
				counts[troop.Unit] += troop.Count
			}
		}
	}
	var army engine.Force
	for unit, count := range counts {
		if count > 0 {
			army = append(army, engine.Stack{Unit: engine.UnitID(unit), Count: count})
		}
	}
	return army
}

// Radioactive counts the radioactive countries.
func (s *State) Radioactive() int {
	count := 0
	for id := range s.Countries {
		if s.Countries[id].Radioactive() {
			count++
		}
	}
	return count
}

// Field returns the multipliers that an attack on a country suffers now.
func (s *State) Field(id board.ID) combat.Field {
	return combat.FieldOf(s.Rules, s.Rules.Countries[id].Terrain, s.Countries[id].Weather)
}

// RoundLimit is the most rounds that a player's attack lasts.
func (s *State) RoundLimit() int {
	if s.Options.Blitz {
		return combat.Unlimited
	}
	return s.Rules.Battle.Rounds
}

// ClashOf sets a player's attack out for working out its odds.
func (s *State) ClashOf(attack Attack) combat.Clash {
	return combat.Clash{
		Attack:   attack.Units,
		Missiles: attack.Nukes,
		HomeSDI:  s.Rules.CountKind(s.Countries[attack.From].Troops.Force(), data.SDI),
		Defence:  s.Countries[attack.To].Troops.Force(),
		Field:    s.Field(attack.To),
		Rounds:   s.RoundLimit(),
	}
}

// ClashUnderway does the same for the rest of a battle that has begun.
func (s *State) ClashUnderway(battle *Battle) combat.Clash {
	return combat.Clash{
		Attack:   s.Countries[battle.From].Troops.Attacking(),
		Defence:  s.Countries[battle.To].Troops.Force(),
		Field:    s.Field(battle.To),
		Rounds:   s.RoundLimit() - battle.Rounds,
		Underway: true,
	}
}
