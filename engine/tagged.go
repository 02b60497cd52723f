package engine

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// Order is something a seat asks for. Each rule set has its own kinds.
type Order interface{ OrderKind() string }

// Event is something that happened. Each rule set has its own kinds.
type Event interface{ EventKind() string }

// Tagged is an order or event as it is stored and sent.
type Tagged struct {
	Kind string          `json:"kind"`
	Data json.RawMessage `json:"data,omitempty"`
}

// TagOrder encodes an order for RuleSet.DecodeOrder.
func TagOrder(order Order) (Tagged, error) {
	data, err := json.Marshal(order)
	return Tagged{order.OrderKind(), data}, err
}

// TagEvent encodes an event for RuleSet.DecodeEvent.
func TagEvent(event Event) (Tagged, error) {
	data, err := json.Marshal(event)
	return Tagged{event.EventKind(), data}, err
}

// Untag decodes into the type of whichever sample has the tag's kind.
func Untag[T any](tagged Tagged, samples []T, kind func(T) string) (T, error) {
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
