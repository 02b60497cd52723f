package play

import (
	"errors"
	"fmt"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/internal/bounds"
	"coldfront/engine/internal/rulekit"
)

// mostBytes limits a stored state or view.
const mostBytes = 4 << 20

// Load restores a snapshot.
func Load(r *data.Rules, snapshot []byte) (*Game, error) {
	g := &Game{}
	if err := bounds.Unmarshal(snapshot, g, mostBytes); err != nil {
		return nil, err
	}
	if err := g.adopt(r); err != nil {
		return nil, err
	}
	if err := rulekit.CheckDice(g.Secrets.Dice); err != nil {
		return nil, err
	}
	return g, nil
}

// DecodeView restores a view.
func DecodeView(r *data.Rules, encoded []byte) (*View, error) {
	v := &View{}
	if err := bounds.Unmarshal(encoded, v, mostBytes); err != nil {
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
	return v, limits(r, len(v.Players)).Check(v.Forecasts)
}

// DecodeOrder restores an order. Whether it makes sense is for Check to say.
func DecodeOrder(tagged engine.Tagged) (engine.Order, error) {
	return rulekit.DecodeOrder(tagged, allOrders)
}

// DecodeEvent restores an event.
func DecodeEvent(r *data.Rules, tagged engine.Tagged) (engine.Event, error) {
	return rulekit.DecodeEvent(tagged, allEvents, limits(r, engine.MaxSeats), nil)
}

func limits(r *data.Rules, seats int) bounds.Table {
	l := bounds.New(r.Board, seats)
	bounds.Set(l, "unit", 0, engine.UnitID(len(r.Units)-1))
	bounds.Set(l, "season", data.Spring, data.Winter)
	bounds.Set(l, "amount", data.Low, data.High)
	return l
}
