package rulekit

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"coldfront/engine"
	"coldfront/engine/dice"
	"coldfront/engine/internal/bounds"
)

// DecodeOrder restores one of some kinds of order. Whether it makes sense is for the game to say.
func DecodeOrder(tagged engine.Tagged, samples []engine.Order) (engine.Order, error) {
	return Untag(tagged, samples, engine.Order.OrderKind)
}

// DecodeEvent restores an engine.Frame or one of some kinds of event. Its numbers
// are held to the limits, and then sound, unless it is nil, checks the rest.
func DecodeEvent(tagged engine.Tagged, samples []engine.Event, limits bounds.Table, sound func(engine.Event) error) (engine.Event, error) {
	event, err := Untag(tagged, append([]engine.Event{engine.Frame{}}, samples...), engine.Event.EventKind)
	if err == nil {
		err = limits.Check(event)
	}
	if err == nil && sound != nil {
		err = sound(event)
	}
	if err != nil {
		return nil, err
	}
	return event, nil
}

// CheckDice refuses the dice of a snapshot that left them out.
func CheckDice(d dice.Dice) error {
	if d.Same(dice.Dice{}) {
		return errors.New("the state of the dice is missing")
	}
	return nil
}

// Untag decodes into the type of whichever sample has the tag's kind.
func Untag[T any](tagged engine.Tagged, samples []T, kind func(T) string) (T, error) {
	var none T
	for _, sample := range samples {
		if kind(sample) != tagged.Kind {
			continue
		}
		value := reflect.New(reflect.TypeOf(sample))
		if len(tagged.Data) > 0 {
			if err := json.Unmarshal(tagged.Data, value.Interface()); err != nil {
				return none, fmt.Errorf("%s: %w", tagged.Kind, err)
			}
		}
		decoded, _ := reflect.TypeAssert[T](value.Elem())
		return decoded, nil
	}
	return none, fmt.Errorf("unknown kind %.40q", tagged.Kind)
}
