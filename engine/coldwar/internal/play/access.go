package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// AtWar reports whether two powers that are still in the game are at war.
func (s *State) AtWar(a, b engine.Seat) bool {
	return a >= 0 && b >= 0 && s.Players[a].War[b] && !s.Players[a].Out && !s.Players[b].Out
}

// Enemy reports whether a seat needs no declaration to attack another: they are
// at war, or the other has surrendered and is no ally.
func (s *State) Enemy(seat, other engine.Seat) bool {
	return seat >= 0 && other >= 0 && (s.Players[seat].War[other] || s.Players[other].Out && !data.Friendly(seat, other))
}

// Hostile reports whether a sea zone holds ships of a seat's enemies.
func (s *State) Hostile(seat engine.Seat, zone board.ID) bool {
	stack := s.In(zone)
	for i := range stack {
		if stack[i].Kind.Ship() && s.Enemy(seat, stack[i].Owner) {
			return true
		}
	}
	return false
}

// Closed reports whether a missile has closed a territory to everybody.
func (s *State) Closed(id board.ID) bool { return s.Spaces[id].Reopens > s.Tick() }

// Neutral reports whether a space is a territory that no power holds.
func (s *State) Neutral(id board.ID) bool {
	return s.Spaces[id].Owner == engine.Neutral && !s.Rules.Sea(id)
}

// Unclaimed reports whether a territory is a free island that nobody has taken.
func (s *State) Unclaimed(id board.ID) bool {
	return s.Spaces[id].Owner == engine.Neutral && s.Rules.Tagged(id, data.PacificFree)
}

// Guest reports whether a seat may use a neutral territory as if it were friendly.
func (s *State) Guest(seat engine.Seat, id board.ID) bool {
	at := &s.Rules.At
	hosts := seat == data.NATO && id == at.SaudiArabia ||
		seat == data.USA && (id == at.Syria || id == at.Japan && s.Players[seat].WarSince > 0)
	return hosts && s.Neutral(id) && !slices.Contains(s.Turn.Engaged, id)
}

// Welcome reports whether a seat's units may enter a territory in peace.
func (s *State) Welcome(seat engine.Seat, id board.ID) bool {
	return !s.Closed(id) && (data.Friendly(seat, s.Spaces[id].Owner) || s.Guest(seat, id))
}

// Airfield reports whether a seat's aircraft may land in a territory this turn.
func (s *State) Airfield(seat engine.Seat, id board.ID) bool {
	return s.Welcome(seat, id) && (data.Friendly(seat, s.Spaces[id].Held) || s.wasHost(seat, id))
}

// wasHost covers a host that has joined the guest's side during the turn.
func (s *State) wasHost(seat engine.Seat, id board.ID) bool {
	return s.Guest(seat, id) || s.Spaces[id].Held == engine.Neutral && seat == data.NATO && id == s.Rules.At.SaudiArabia &&
		!slices.Contains(s.Turn.Engaged, id)
}

// Overflies reports whether a seat's aircraft may cross a space.
func (s *State) Overflies(seat engine.Seat, id board.ID) bool {
	return s.Rules.Sea(id) || s.Welcome(seat, id) || !s.Closed(id) && s.Enemy(seat, s.Spaces[id].Owner)
}

// Navigable reports whether no canal bars a seat's ships between two adjacent zones.
func (s *State) Navigable(seat engine.Seat, from, to board.ID) bool {
	control := s.Rules.Canal(from, to)
	return control == board.None || !s.AtWar(seat, s.Spaces[control].Held)
}

// MayAttack says why a seat can attack nobody this round.
func (s *State) MayAttack(seat engine.Seat) error {
	if since := s.Players[seat].WarSince; seat == data.NATO && (since == 0 || since >= s.Round) {
		return words.Errorf("NATO attacks nobody until the round after it first goes to war.")
	}
	return nil
}

// MayDeclare says why a seat cannot declare war on another this round, whatever the phase.
func (s *State) MayDeclare(seat, on engine.Seat) error {
	war := &s.Rules.War
	switch {
	case !data.IsPower(on):
		return words.Errorf("There is no such power.")
	case data.Friendly(seat, on):
		return words.Errorf("You cannot fight your own side.")
	case s.Players[on].Out:
		return words.Errorf("{0} has surrendered.", data.PowerName(on))
	case s.Players[seat].War[on]:
		return words.Errorf("You are already at war with {0}.", data.PowerName(on))
	case data.Western(seat) && s.Round < war.WestRound:
		return words.Errorf("The West cannot declare war before round {0}.", words.Int(war.WestRound))
	case data.Eastern(seat) && data.Eastern(on) && s.Round < war.PactRound:
		return words.Errorf("WARSAW and China cannot fight each other before round {0}.", words.Int(war.PactRound))
	}
	return nil
}

// Pact reports whether China still collects its extra income.
func (s *State) Pact() bool {
	return !s.Players[data.China].War[data.Warsaw] && !s.Players[data.Warsaw].Out
}

// Income is what a seat would collect now, and how much of that is a bonus.
func (s *State) Income(seat engine.Seat) (total, bonus int) {
	for i := range s.Spaces {
		if s.Spaces[i].Owner == seat {
			total += s.Spaces[i].Value
		}
	}
	switch {
	case seat == data.China && s.Pact():
		bonus = s.Rules.War.PactIncome
	case seat == data.Warsaw && s.Spaces[s.Rules.At.Afghanistan].Owner == seat:
		bonus = s.Rules.Opening.AfghanIncome
	}
	return total + bonus, bonus
}

// Holdings lists a seat's territories.
func (s *State) Holdings(seat engine.Seat) []board.ID {
	return only(s.Rules.Lands, func(id board.ID) bool { return s.Spaces[id].Owner == seat })
}

// FactorySites lists the Russian factory sites, whoever holds them.
func (s *State) FactorySites() []board.ID {
	return only(s.Rules.Lands, func(id board.ID) bool {
		return s.Rules.Tagged(id, data.FactorySite) || s.Rules.Spaces[id].Owner == data.Warsaw && s.Has(id, data.Factory)
	})
}

// touches reports whether a space lies next to land of any of the seats.
func (s *State) touches(id board.ID, seats ...engine.Seat) bool {
	return slices.ContainsFunc(s.Rules.LandsBy(id), func(land board.ID) bool { return slices.Contains(seats, s.Spaces[land].Owner) })
}

// commands reports whether a unit acts in the active seat's turn: its own, or lent to it.
func (s *State) commands(u Unit) bool {
	return u.Owner == s.Active || s.Active == data.NATO && u.Is(Lent)
}
