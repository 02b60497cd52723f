package play

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

// Sound says why the rules could not play on from a state whose numbers are each in range.
func (s *State) Sound() error {
	if s.Round < 1 || !data.IsPower(s.Active) || s.Limit < 0 || s.Phase == Opening && s.Active != data.Warsaw || s.Outcome == nil && s.Players[s.Active].Out {
		return errors.New("it is nobody's turn")
	}
	for seat, p := range s.Players {
		if min(p.Turns, p.Cash, p.Spies, p.Missiles, p.WarSince) < 0 {
			return fmt.Errorf("power %d has less than nothing", seat)
		}
		for other, war := range p.War {
			if war != s.Players[other].War[seat] || war && data.Friendly(engine.Seat(seat), engine.Seat(other)) {
				return fmt.Errorf("the war of power %d with %d is impossible", seat, other)
			}
		}
	}
	for id := range s.Rules.All {
		if space := &s.Spaces[id]; space.Value < 0 || space.Value > s.Rules.Spaces[id].Value ||
			s.Rules.Sea(id) && (space.Owner != engine.Neutral || space.Held != engine.Neutral || space.Reopens != 0) {
			return fmt.Errorf("%s has an impossible owner or value", s.Rules.Territory(id).Key)
		}
	}
	for u := range s.Units {
		if !s.soundUnit(u) {
			return fmt.Errorf("unit %d cannot be as it is: %+v", u.ID, u)
		}
	}
	return errors.Join(s.soundTurn(), s.soundBattle(), s.soundQuestions())
}

func (s *State) soundUnit(u Unit) bool {
	carrier, carried := s.Unit(u.Carrier)
	sea := s.Rules.Sea(u.Space)
	switch {
	case !u.Kind.OnBoard() || u.Origin == board.None || u.Moved < 0 || u.Moved > 2*data.MostMove,
		(u.Kind == data.Seal) != (u.ID == SealID) || u.ID == SealID && u.Owner != data.USA,
		u.Is(Airborne) && (!isAir(u) || !s.commands(u) || u.Carrier != 0),
		u.Is(Lent) && u.Owner != data.USA || u.Is(Damaged) && u.Kind != data.Battleship,
		u.Target != board.None && isLand(u) && (!carried || !s.commands(u)):
		return false
	case u.Carrier != 0:
		return carried && carrier.Space == u.Space && carrier.ID != u.ID && data.Friendly(u.Owner, carrier.Owner) &&
			(isAir(u) && carrier.Kind == data.Carrier && s.Deck(carrier) >= 0 ||
				isLand(u) && (lifts(carrier) || isShip(carrier) && (u.Kind == data.Seal || carrier.Kind == data.Transport && s.Hold(carrier) >= 0)))
	case isAir(u):
		return !sea || u.Is(Airborne) || s.Phase == Combat
	default:
		return isShip(u) == sea
	}
}

func (s *State) soundTurn() error {
	t := &s.Turn
	if slices.Min(t.Stock[:]) < 0 || slices.Max(t.Stock[:]) > mostInOrder || min(t.SpiesUsed, t.Stealthed, t.Outposts) < 0 ||
		t.Stock[data.Seal] > 1 || t.Stock[data.Seal] == 1 && (s.Active != data.USA || s.where[SealID] != 0) {
		return errors.New("the turn's stock is impossible")
	}
	places := slices.Concat(t.Courted, t.Engaged)
	for _, a := range t.Assaults {
		places = append(places, a.Space)
	}
	for _, f := range t.Fronts {
		if f.Space == board.None || f.Kind > LandBattle || s.Rules.Sea(f.Space) != (f.Kind == SeaBattle) || s.Phase != Combat {
			return errors.New("a front is out of place")
		}
	}
	for _, f := range t.Flights {
		if places = append(places, f.Path...); len(f.Path) < 2 || f.Step < 1 || f.Step > len(f.Path) {
			return errors.New("a flight is off its path")
		}
	}
	if slices.Contains(places, board.None) {
		return errors.New("the turn names a place that is not on the board")
	}
	return nil
}

// exist reports whether there are units of all the IDs, each named once.
func (s *State) exist(ids []UnitID) bool {
	_, err := s.distinct(ids)
	return err == nil
}

// overflying reports whether some aircraft are on a flight that enters a space.
func (s *State) overflying(air []UnitID, at board.ID) bool {
	return !slices.ContainsFunc(air, func(id UnitID) bool {
		i := s.flightOf(id)
		return i < 0 || slices.Index(s.Turn.Flights[i].Path, at) < 1
	})
}

func (s *State) soundBattle() error {
	b := s.Battle
	switch {
	case b == nil:
		return nil
	case b.Space == board.None || b.Attacker != s.Active || b.Round < 1 || !s.exist(slices.Concat(b.Sides[:]...)),
		b.Kind == Raid || b.Kind != AirBattle && !slices.Contains(s.Turn.Fronts, b.Front),
		b.Kind == AirBattle && !s.overflying(b.Sides[Attacker], b.Space),
		slices.ContainsFunc(s.Find(b.Sides[Defender]), func(u Unit) bool { return !s.defends(u) }),
		len(s.Questions) == 0 && s.Outcome == nil:
		return errors.New("the battle is impossible")
	}
	return nil
}

func (s *State) soundQuestions() error {
	for i := range s.Questions {
		if q := &s.Questions[i]; !s.soundQuestion(q) || i > 0 && !q.mayQueue() || i == 0 && s.Outcome == nil && !s.asks(q) {
			return fmt.Errorf("question %d cannot be asked", i+1)
		}
	}
	return nil
}

// mayQueue reports whether a question ever waits behind another.
func (q *Question) mayQueue() bool {
	return q.Topic == Dive || q.Topic == Reply || q.Topic == Fallout || q.Topic == Britain
}

func (s *State) soundQuestion(q *Question) bool {
	if q.Space == board.None || !s.exist(q.Pool) || !s.exist(q.Quarry) || slices.Min(q.Hits[:]) < 0 {
		return false
	}
	b := s.Battle
	switch q.Topic {
	case Losses:
		return (b == nil) == (q.Volley.Salvo == Flak)
	case Onward:
		return b != nil && q.Seat == s.Active && len(b.Sides[Attacker]) > 0
	case Dive:
		return b != nil && len(q.Pool) > 0 && len(without(q.Pool, b.Sides[Defender]...)) == 0 && b.Kind == SeaBattle
	case HitAndRun, Pursuit:
		return b != nil && q.Seat == s.Active && len(without(q.Pool, b.Sides[Attacker]...)) == 0 && b.Kind == SeaBattle
	case Satellites:
		return b != nil
	case Intercept:
		return b == nil && len(q.Pool) > 0 && len(q.Quarry) > 0 && s.overflying(q.Quarry, q.Space)
	case Ditch:
		return b == nil && len(q.Pool) == 1 && s.Rules.Sea(q.Space)
	case Reply:
		return b == nil && data.IsPower(q.Seat) && !data.Friendly(q.Seat, s.Active)
	case Lend, Boarding:
		return b == nil && data.Western(s.Active)
	default:
		return b == nil
	}
}

// soundEvent requires an event to name the places and powers that it is about.
func soundEvent(event engine.Event) error {
	sound := true
	switch e := event.(type) {
	case engine.Frame, Ruled:
		return nil
	case Spied:
		return requireSound(event, data.IsPower(e.Victim) && (e.Space != board.None || e.Rule == RuleTheft))
	case Moved:
		sound = len(e.Path) > 1 && !slices.Contains(e.Path, board.None) && len(e.Units) > 0
	case Cruised:
		sound = e.From != board.None && len(e.Dice) > 0
	}
	if space := reflect.ValueOf(event).FieldByName("Space"); space.IsValid() && board.ID(space.Int()) == board.None {
		sound = false
	}
	return requireSound(event, sound)
}

func requireSound(event engine.Event, sound bool) error {
	if !sound {
		return fmt.Errorf("the event %q is incomplete", event.EventKind())
	}
	return nil
}
