package engine

import "encoding/json"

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
