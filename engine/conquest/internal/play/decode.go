package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/dice"
)

// Limits on stored JSON. The library stops at 10,000 levels of nesting.
const (
	mostBytes  = 4 << 20
	mostNumber = 1 << 30
)

func unmarshal[T Game | View](encoded []byte, into *T) error {
	if len(encoded) > mostBytes {
		return fmt.Errorf("the game's state is larger than the limit of %d MiB", mostBytes>>20)
	}
	return json.Unmarshal(encoded, into)
}

// Load restores a snapshot.
func Load(r *data.Rules, snapshot []byte) (*Game, error) {
	g := &Game{}
	if err := unmarshal(snapshot, g); err != nil {
		return nil, err
	}
	if err := g.adopt(r); err != nil {
		return nil, err
	}
	if g.Secrets.Dice.Same(dice.Dice{}) {
		return nil, errors.New("the state of the dice is missing")
	}
	return g, nil
}

// DecodeView restores a view.
func DecodeView(r *data.Rules, encoded []byte) (*View, error) {
	v := &View{}
	if err := unmarshal(encoded, v); err != nil {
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
	event, err := engine.Untag(tagged, append([]engine.Event{engine.Frame{}}, allEvents...), engine.Event.EventKind)
	if err != nil {
		return nil, err
	}
	return event, inRange(r, engine.MaxSeats, reflect.ValueOf(event))
}

// inRange walks a decoded value and checks each number by its type, so that
// nothing stored can later index past the end of a table.
func inRange(r *data.Rules, seats int, v reflect.Value) error {
	var err error
	switch v.Kind() {
	case reflect.Int:
		return numberInRange(r, seats, v.Type(), v.Int())
	case reflect.Uint8:
		return numberInRange(r, seats, v.Type(), int64(v.Uint()))
	case reflect.Pointer:
		if !v.IsNil() {
			err = inRange(r, seats, v.Elem())
		}
	case reflect.Struct:
		for i := 0; i < v.NumField() && err == nil; i++ {
			err = inRange(r, seats, v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < v.Len() && err == nil; i++ {
			err = inRange(r, seats, v.Index(i))
		}
	default:
	}
	return err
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
