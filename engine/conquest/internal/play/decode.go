package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
)

// mostNumber bounds every whole number in stored JSON.
const mostNumber = 1 << 30

// Load restores a snapshot.
func Load(r *data.Rules, snapshot []byte) (*Game, error) {
	g := &Game{}
	if err := json.Unmarshal(snapshot, g); err != nil {
		return nil, err
	}
	if err := g.adopt(r); err != nil {
		return nil, err
	}
	return g, nil
}

// DecodeView restores a view.
func DecodeView(r *data.Rules, encoded []byte) (*View, error) {
	v := &View{}
	if err := json.Unmarshal(encoded, v); err != nil {
		return nil, err
	}
	if err := v.adopt(r); err != nil {
		return nil, err
	}
	forecasts := len(r.Countries) * r.Weather.ForecastPeriods
	if v.Viewer == engine.Neutral {
		forecasts = 0
	} else if !v.Seated(v.Viewer) {
		return nil, fmt.Errorf("seat %d is out of range", v.Viewer)
	}
	if len(v.Forecasts) != forecasts {
		return nil, errors.New("the forecasts do not fit the map")
	}
	return v, inRange(r, len(v.Players), reflect.ValueOf(v.Forecasts))
}

// DecodeOrder restores an order. Whether it makes sense is for Check to say.
func DecodeOrder(tagged engine.Tagged) (engine.Order, error) {
	return engine.Untag(tagged, allOrders, engine.Order.OrderKind)
}

// DecodeEvent restores an event.
func DecodeEvent(r *data.Rules, tagged engine.Tagged) (engine.Event, error) {
	event, err := engine.Untag(tagged, allEvents, engine.Event.EventKind)
	if err != nil {
		return nil, err
	}
	return event, inRange(r, engine.MaxSeats, reflect.ValueOf(event))
}

// adopt ties a decoded state to its rules, if the game can go on from it.
func (s *State) adopt(r *data.Rules) error {
	if len(s.Countries) != len(r.Countries) || len(s.Players) < 2 || len(s.Players) > engine.MaxSeats {
		return errors.New("the countries or players do not fit the rules")
	}
	if err := inRange(r, len(s.Players), reflect.ValueOf(s)); err != nil {
		return err
	}
	s.Rules = r
	if o := s.Options; o.Tech < 1 || o.Tech > r.TopTech() || o.Pace != engine.Rounds && o.Pace != engine.Live {
		return errors.New("the options do not fit the rules")
	}
	for id := range s.Countries {
		if !s.soundCountry(&s.Countries[id]) {
			return fmt.Errorf("the state of %s is impossible", r.Countries[id].Name)
		}
	}
	for seat := range s.Players {
		if !s.soundPlayer(engine.Seat(seat)) {
			return fmt.Errorf("the state of seat %d is impossible", seat)
		}
	}
	if s.Outcome == nil && !s.soundProgress() {
		return errors.New("the game is neither over nor able to go on")
	}
	return nil
}

func (s *State) soundCountry(c *Country) bool {
	for i, troop := range c.Troops {
		if troop.Count < 1 || troop.Count > mostInStack || troop.Moves > data.MaxMove || i > 0 && compareTroops(c.Troops[i-1], troop) >= 0 {
			return false
		}
	}
	return c.HeldSince <= s.Hour && c.StruckAt <= s.Hour && (!c.Radioactive() || c.StruckAt < c.CleanAt)
}

func (s *State) soundPlayer(seat engine.Seat) bool {
	p := &s.Players[seat]
	if b := p.Battle; b != nil && (b.Attacker != seat || b.Defender == seat || !p.InTurn || !s.stands(b)) {
		return false
	}
	if s.Options.Pace == engine.Rounds && p.Turns > s.Hour/data.Day+1 {
		return false
	}
	return p.Tech >= 1 && p.Tech <= s.Rules.TopTech() && p.BegunAt <= s.Hour && p.EndedAt <= s.Hour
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

// inRange walks a decoded value and checks each number by its type, so that
// nothing stored can later index past the end of a table.
func inRange(r *data.Rules, seats int, v reflect.Value) error {
	var parts []reflect.Value
	switch v.Kind() {
	case reflect.Int:
		return numberInRange(r, seats, v.Type(), v.Int())
	case reflect.Uint8:
		return numberInRange(r, seats, v.Type(), int64(v.Uint()))
	case reflect.Pointer:
		if !v.IsNil() {
			parts = append(parts, v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			parts = append(parts, v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			parts = append(parts, v.Index(i))
		}
	default:
	}
	for _, part := range parts {
		if err := inRange(r, seats, part); err != nil {
			return err
		}
	}
	return nil
}

func numberInRange(r *data.Rules, seats int, kind reflect.Type, n int64) error {
	what, low, high := "number", 0, mostNumber
	switch kind {
	case reflect.TypeFor[engine.Seat]():
		what, low, high = "seat", int(Barbarians), seats-1
	case reflect.TypeFor[board.ID]():
		what, high = "country", len(r.Countries)-1
	case reflect.TypeFor[engine.UnitID]():
		what, high = "unit", len(r.Units)-1
	case reflect.TypeFor[engine.Weather]():
		what, high = "weather", int(engine.Snow)
	case reflect.TypeFor[data.Season]():
		what, high = "season", int(data.Winter)
	case reflect.TypeFor[data.Amount]():
		what, high = "amount", int(data.High)
	}
	if n < int64(low) || n > int64(high) {
		return fmt.Errorf("%s %d is out of range", what, n)
	}
	return nil
}
