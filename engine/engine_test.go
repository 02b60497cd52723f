package engine_test

import (
	"testing"

	"coldfront/engine"
	"coldfront/engine/internal/rulekit"
)

func TestAudiences(t *testing.T) {
	for seat := engine.Neutral; seat < engine.MaxSeats; seat++ {
		if !engine.Everyone.Has(seat) || engine.Audience(0).Has(seat) {
			t.Errorf("seat %d is in nobody, or not in everyone", seat)
		}
		for other := engine.Neutral; other < engine.MaxSeats; other++ {
			if engine.Only(seat).Has(other) != (seat == other) {
				t.Errorf("only seat %d, asked about %d", seat, other)
			}
		}
	}
}

type (
	march struct{ Steps int }
	rest  struct{}
)

func (march) OrderKind() string { return "march" }
func (rest) OrderKind() string  { return "rest" }

func TestTaggedOrdersComeBackAsTheyWere(t *testing.T) {
	untag := func(tagged engine.Tagged) (engine.Order, error) {
		return rulekit.Untag(tagged, []engine.Order{march{}, rest{}}, engine.Order.OrderKind)
	}
	for _, order := range []engine.Order{march{3}, rest{}} {
		tagged, _ := engine.TagOrder(order)
		if got, err := untag(tagged); got != order || err != nil {
			t.Errorf("%v came back as %v (%v)", order, got, err)
		}
	}
	for reason, tagged := range map[string]engine.Tagged{
		"":                   {Kind: "rest"},
		`unknown kind "fly"`: {Kind: "fly"},
		"march: ":            {Kind: "march", Data: []byte(`{"Steps":"three"}`)},
	} {
		_, err := untag(tagged)
		wantError(t, err, reason)
	}
}
