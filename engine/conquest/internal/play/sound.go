package play

import (
	"errors"
	"fmt"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
)

// adopt ties a decoded state to its rules, if the game can go on from it.
func (s *State) adopt(r *data.Rules) error {
	if len(s.Countries) != len(r.Countries) || len(s.Players) < 2 || len(s.Players) > engine.MaxSeats {
		return errors.New("the countries or players do not fit the rules")
	}
	if err := limits(r, len(s.Players)).Check(s); err != nil {
		return err
	}
	s.Rules = r
	if !s.soundOptions() {
		return errors.New("the options do not fit the rules")
	}
	for id := range r.Board.All {
		if !s.soundCountry(id) || !s.soundTroops(id) {
			return fmt.Errorf("the state of %s is impossible", r.Countries[id].Name)
		}
	}
	for seat := range engine.Seat(len(s.Players)) {
		if !s.soundPlayer(seat) || !s.soundBattle(seat) {
			return fmt.Errorf("the state of seat %d is impossible", seat)
		}
	}
	switch {
	case s.Outcome != nil && !soundOutcome(s.Outcome):
		return errors.New("the game's outcome is impossible")
	case s.Outcome == nil && !s.soundProgress():
		return errors.New("the game is neither over nor able to go on")
	}
	return nil
}

func (s *State) soundOptions() bool {
	o := s.Options
	withGoal := o.Victory == HoldCountries || o.Victory == MostResources
	return o.Tech >= 1 && o.Tech <= s.Rules.TopTech() && o.Countries >= 1 && o.Countries <= len(s.Countries) &&
		(o.Pace == engine.Rounds || o.Pace == engine.Live) && (o.Victory == LastStanding || withGoal && o.Goal > 0)
}

func (s *State) soundCountry(id board.ID) bool {
	c := &s.Countries[id]
	if s.Seated(c.Owner) && s.Players[c.Owner].Out || c.Radioactive() && (c.Factory || c.CleanAt <= s.Hour) {
		return false
	}
	return c.HeldSince <= s.Hour && c.StruckAt <= s.Hour
}

func (s *State) soundTroops(id board.ID) bool {
	c, embattled := &s.Countries[id], false
	if s.Seated(c.Owner) {
		battle := s.Players[c.Owner].Battle
		embattled = battle != nil && battle.From == id
	}
	for i, troop := range c.Troops {
		unit := &s.Rules.Units[troop.Unit]
		if troop.Count < 1 || troop.Count > mostInStack || troop.Moves > unit.Move ||
			troop.Attacking && (!embattled || !unit.Fights()) || i > 0 && compareTroops(c.Troops[i-1], troop) >= 0 {
			return false
		}
	}
	return true
}

func (s *State) soundPlayer(seat engine.Seat) bool {
	p := &s.Players[seat]
	if p.InTurn && (p.Out || s.Picking) || s.Options.Pace == engine.Rounds && p.Turns > s.Hour/data.Day+1 ||
		slices.ContainsFunc(p.Hires, func(hire Hire) bool { return hire.Hour > s.Hour }) {
		return false
	}
	if slices.ContainsFunc(p.Marches, func(march March) bool { return s.checkForce(march.Units) != nil }) {
		return false
	}
	return p.Tech >= 1 && p.Tech <= s.Rules.TopTech() && p.BegunAt <= s.Hour && p.EndedAt <= s.Hour
}

func (s *State) soundBattle(seat engine.Seat) bool {
	b := s.Players[seat].Battle
	if b == nil {
		return true
	}
	if _, attacking := s.Countries[b.From].Troops.detach(); b.Homeless && len(attacking) < len(s.Countries[b.From].Troops) {
		return false
	}
	return b.Attacker == seat && b.Defender != seat && s.Players[seat].InTurn &&
		s.Rules.Board.Adjacent(b.From, b.To) && b.Rounds < s.RoundLimit() && s.stands(b)
}

func soundOutcome(o *engine.Outcome) bool {
	if o.Ending == engine.Victory {
		return len(o.Winners) == 1 && o.Winners[0] != Barbarians
	}
	return len(o.Winners) == 0 && (o.Ending == engine.Draw || o.Ending == engine.Catastrophe)
}

func (s *State) soundProgress() bool {
	if s.Picking {
		picksLeft := len(s.Players)*s.Options.Countries - s.Picks
		return picksLeft > 0 && picksLeft <= len(s.Held(Barbarians)) && !s.Players[s.Picker()].Out
	}
	if s.Options.Pace == engine.Live {
		return slices.ContainsFunc(s.Players, func(p Player) bool { return !p.Out })
	}
	return len(s.Pending()) == 1
}
