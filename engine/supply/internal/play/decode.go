package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
)

// Limits on stored JSON. The library stops at 10,000 levels of nesting.
const (
	mostBytes  = 8 << 20
	mostNumber = 1 << 30
)

func decode[T Game | View](r *data.Rules, encoded []byte, into *T, state *State) error {
	if len(encoded) > mostBytes {
		return fmt.Errorf("the game's state is larger than the limit of %d MiB", mostBytes>>20)
	}
	if err := json.Unmarshal(encoded, into); err != nil {
		return err
	}
	if err := newRanges(r, len(state.Players)).hold(reflect.ValueOf(*into)); err != nil {
		return err
	}
	state.Rules = r
	return state.sound()
}

// Load restores a snapshot, and refuses one that could not be played on from.
func Load(r *data.Rules, snapshot []byte) (*Game, error) {
	g := &Game{}
	if err := decode(r, snapshot, g, &g.State); err != nil {
		return nil, err
	}
	if g.Secrets.Dice.Same(dice.Dice{}) {
		return nil, errors.New("the state of the dice is missing")
	}
	if err := g.soundFor(engine.Everyone); err != nil {
		return nil, err
	}
	for _, u := range g.Army(Militia) {
		if u.Number() > g.Militias {
			return nil, fmt.Errorf("unit %d was never raised", u.ID)
		}
	}
	return g, nil
}

// DecodeView restores a view.
func DecodeView(r *data.Rules, encoded []byte) (*View, error) {
	v := &View{}
	if err := decode(r, encoded, v, &v.State); err != nil {
		return nil, err
	}
	if len(v.Bands) != len(v.Countries) {
		return nil, errors.New("the estimates do not fit the map")
	}
	if err := v.soundFor(engine.Only(v.Viewer)); err != nil {
		return nil, err
	}
	return v, nil
}

// DecodeOrder restores an order. Whether it makes sense is for Check to say.
func DecodeOrder(tagged engine.Tagged) (engine.Order, error) {
	return engine.Untag(tagged, allOrders, engine.Order.OrderKind)
}

// DecodeEvent restores an event.
func DecodeEvent(r *data.Rules, tagged engine.Tagged) (engine.Event, error) {
	event, err := engine.Untag(tagged, append([]engine.Event{engine.Frame{}}, allEvents...), engine.Event.EventKind)
	if err == nil {
		err = newRanges(r, MaxSeats).hold(reflect.ValueOf(event))
	}
	if fought, is := event.(Fought); is && err == nil {
		err = fought.sound()
	}
	if err != nil {
		return nil, err
	}
	return event, nil
}

// ranges bounds numbers by their type, so that nothing stored can later index
// past the end of a table or overflow a sum.
type ranges map[reflect.Type]span

type span struct {
	what      string
	low, high int
}

func bound[T ~int | ~uint8](all ranges, what string, low, high T) {
	all[reflect.TypeFor[T]()] = span{what, int(low), int(high)}
}

func newRanges(r *data.Rules, seats int) ranges {
	all := ranges{}
	bound(all, "number", -mostNumber, mostNumber)
	bound(all, "amount", 0, data.Points(mostNumber))
	bound(all, "unit", 0, engine.UnitID(mostNumber))
	bound(all, "seat", Militia, engine.Seat(seats-1))
	bound(all, "country", 0, board.ID(r.Board.Len()-1))
	bound(all, "weather", engine.Clear, engine.Snow)
	bound(all, "unit type", 0, data.TypeID(len(r.Types)-1))
	bound(all, "force", 0, data.ForceID(len(r.Forces)-1))
	bound(all, "trait", data.Supply, data.DefenceField)
	bound(all, "side", combat.Attacker, combat.Defender)
	bound(all, "plan", combat.AnyPlan, combat.Ambush)
	bound(all, "factor", combat.Tactics, combat.FailedSurprise)
	bound(all, "victory row", 0, combat.VictoryRow(len(r.Victory)-1))
	bound(all, "defence row", 0, combat.DefenceRow(len(r.Defence)-1))
	bound(all, "phase", Mustering, Fighting)
	bound(all, "surprise", NotTried, Failed)
	bound(all, "policy", AsNeeded, Always)
	bound(all, "band", 0, Band(len(r.Intelligence.Bands)))
	return all
}

func (all ranges) hold(v reflect.Value) (err error) {
	switch v.Kind() {
	case reflect.Int, reflect.Uint8:
		n := v.Convert(reflect.TypeFor[int64]()).Int()
		if s := all[v.Type()]; n < int64(s.low) || n > int64(s.high) {
			return fmt.Errorf("%s %d is out of range", s.what, n)
		}
	case reflect.Pointer:
		return all.hold(v.Elem())
	case reflect.Slice, reflect.Array:
		for i := 0; err == nil && i < v.Len(); i++ {
			err = all.hold(v.Index(i))
		}
	case reflect.Struct:
		for i := 0; err == nil && i < v.NumField(); i++ {
			err = all.hold(v.Field(i))
		}
	}
	return err
}
