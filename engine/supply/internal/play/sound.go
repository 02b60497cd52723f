package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"coldfront/engine"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
)

// sound checks what holds in a game and in every view of it. The numbers are in range.
func (s *State) sound() error {
	switch {
	case len(s.Players) < MinSeats || len(s.Players) > MaxSeats:
		return fmt.Errorf("a game cannot have %d seats", len(s.Players))
	case len(s.Countries) != s.Rules.Board.Len():
		return errors.New("the countries do not fit the map")
	case s.Turn < 1 || s.Options.TurnLimit != 0 && s.Turn > s.Options.TurnLimit:
		return fmt.Errorf("turn %d is out of range", s.Turn)
	case slices.ContainsFunc(s.Countries, func(c Country) bool {
		return c.Fortification < 0 || c.Fortification > len(s.Rules.Fortification.Prices)
	}):
		return errors.New("a fortification is out of range")
	}
	for i := range s.Units {
		if err := s.soundUnit(i); err != nil {
			return fmt.Errorf("unit %d %w", s.Units[i].ID, err)
		}
	}
	for seat := range engine.Seat(len(s.Players)) {
		if err := s.soundPlayer(seat); err != nil {
			return fmt.Errorf("seat %d %w", seat, err)
		}
	}
	return cmp.Or(s.soundProgress(), s.soundBattle())
}

func (d Design) sound() bool {
	return !slices.ContainsFunc(d.Traits[:], func(p data.Points) bool { return !p.IsTrait() }) && (d.Founded == "" || data.IsName(d.Founded))
}

func (s *State) soundUnit(i int) error {
	switch u := &s.Units[i]; {
	case i > 0 && s.Units[i-1].ID >= u.ID:
		return errors.New("is out of order")
	case u.ID != unitID(u.Owner, u.Number()):
		return errors.New("has another owner's number")
	case s.Countries[u.Country].Owner != u.Owner:
		return errors.New("stands in a foreign country")
	case !u.sound() || u.Name != "" && !data.IsName(u.Name):
		return errors.New("has an impossible trait or name")
	case u.Left() <= 0:
		return errors.New("is destroyed")
	case min(u.Moved, u.Experience, u.Promotions, slices.Min(u.Battles[:])) < 0 || u.Fresh && u.Supplied:
		return errors.New("has an impossible record")
	}
	return nil
}

func (s *State) soundPlayer(seat engine.Seat) error {
	hasCapital := slices.ContainsFunc(s.Countries, func(c Country) bool { return c.Capital && c.Owner == seat })
	switch player := &s.Players[seat]; {
	case player.Out != (len(s.Holdings(seat)) == 0):
		return errors.New("must be out if, and only if, it has no country")
	case s.Phase == Mustering && !player.Out && !hasCapital:
		return errors.New("has no capital to muster in")
	case len(s.Army(seat)) > MostUnits || s.Phase == Mustering && !player.Done && len(s.Army(seat)) > 0:
		return errors.New("has too many units")
	case len(player.Designs) > MostDesigns || slices.ContainsFunc(player.Designs, func(d Design) bool { return !d.sound() }):
		return errors.New("has an impossible roster")
	case player.Pool > mostPool || min(player.Turns, player.Raised) < 0 || max(player.Morale, -player.Morale) > s.Rules.Morale.Most:
		return errors.New("has a figure out of range")
	}
	return nil
}

func (s *State) soundProgress() error {
	living := 0
	for range s.Living {
		living++
	}
	switch next, waiting := s.next(); {
	case s.Outcome != nil:
		if o := s.Outcome; s.Battle != nil || slices.Contains(o.Winners, Militia) ||
			(o.Ending != engine.Victory || len(o.Winners) != 1) && (o.Ending != engine.Draw || len(o.Winners) != 0) {
			return errors.New("the outcome is impossible")
		}
	case living < MinSeats || !waiting:
		return errors.New("the game is not over, but cannot go on")
	case s.Phase == Fighting && s.Active != next:
		return errors.New("the wrong seat is moving")
	}
	return nil
}

func (s *State) soundBattle() error {
	b := s.Battle
	if b == nil {
		return nil
	}
	attacker, defender := b.Sides[combat.Attacker], b.Sides[combat.Defender]
	switch {
	case s.Phase != Fighting || attacker.Seat != s.Active || defender.Seat != s.Countries[b.Country].Owner || attacker.Seat == defender.Seat:
		return errors.New("the battle has the wrong sides")
	case !attacker.Asked && !defender.Asked || attacker.Asked && !b.Rolled || defender.Seat == Militia:
		return errors.New("the battle waits for the wrong side")
	}
	for _, party := range b.Sides {
		for i, id := range party.Units {
			if u := s.Unit(id); u == nil || u.Owner != party.Seat || slices.Contains(party.Units[:i], id) {
				return fmt.Errorf("unit %d cannot be in the battle", id)
			}
		}
	}
	return nil
}

// soundFor checks what only some seats know.
func (s *State) soundFor(known engine.Audience) error {
	for seat, player := range s.Living {
		if !known.Has(seat) {
			continue
		}
		if slices.ContainsFunc(s.Army(seat), func(u *Unit) bool { return u.Number() > player.Raised }) {
			return fmt.Errorf("seat %d has a unit that it never raised", seat)
		}
		if side, asked := s.Battle.asks(seat); asked && s.Battle.Sides[side].Dealt > s.capacity(side) {
			return fmt.Errorf("seat %d has more damage to share out than the enemy can take", seat)
		}
	}
	return nil
}

// sound bounds the work of telling a battle, and of weighing its luck. The numbers are in range.
func (e Fought) sound() error {
	const mostEngaged = 2000 // militias that fall back can outnumber any seat's force
	for side, units := range e.Units {
		army, roll := e.Report.Armies[side], e.Report.Rolls[side]
		switch {
		case len(units) > mostEngaged || slices.ContainsFunc(units, func(u Unit) bool { return !u.sound() || u.Left() <= 0 }):
			return errors.New("the battle has impossible units")
		case army.Value > data.Points(len(units))*data.MostTrait || roll.Dice != int((army.Value+data.Half)/data.One) || roll.Twos < 0 || roll.Twos > roll.Dice:
			return errors.New("the battle has impossible dice")
		}
	}
	return nil
}
