package play

import (
	"errors"
	"fmt"

	"coldfront/engine"
	"coldfront/engine/internal/bounds"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
)

// mostBytes limits a stored state or view.
const mostBytes = 8 << 20

func decode[T Game | View](r *data.Rules, encoded []byte, into *T, state *State) error {
	if err := bounds.Unmarshal(encoded, into, mostBytes); err != nil {
		return err
	}
	if err := limits(r, len(state.Players)).Check(into); err != nil {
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
	if err := rulekit.CheckDice(g.Secrets.Dice); err != nil {
		return nil, err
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
	return rulekit.DecodeOrder(tagged, allOrders)
}

// DecodeEvent restores an event.
func DecodeEvent(r *data.Rules, tagged engine.Tagged) (engine.Event, error) {
	return rulekit.DecodeEvent(tagged, allEvents, limits(r, MaxSeats), soundEvent)
}

func soundEvent(event engine.Event) error {
	if fought, is := event.(Fought); is {
		return fought.sound()
	}
	return nil
}

func limits(r *data.Rules, seats int) bounds.Table {
	all := bounds.New(r.Board, seats)
	bounds.Set(all, "number", -bounds.Most, bounds.Most)
	bounds.Set(all, "amount", 0, data.Points(bounds.Most))
	bounds.Set(all, "unit", 0, engine.UnitID(bounds.Most))
	bounds.Set(all, "unit type", 0, data.TypeID(len(r.Types)-1))
	bounds.Set(all, "force", 0, data.ForceID(len(r.Forces)-1))
	bounds.Set(all, "trait", data.Supply, data.DefenceField)
	bounds.Set(all, "side", combat.Attacker, combat.Defender)
	bounds.Set(all, "plan", combat.AnyPlan, combat.Ambush)
	bounds.Set(all, "factor", combat.Tactics, combat.FailedSurprise)
	bounds.Set(all, "victory row", 0, combat.VictoryRow(len(r.Victory)-1))
	bounds.Set(all, "defence row", 0, combat.DefenceRow(len(r.Defence)-1))
	bounds.Set(all, "phase", Mustering, Fighting)
	bounds.Set(all, "surprise", NotTried, Failed)
	bounds.Set(all, "policy", AsNeeded, Always)
	bounds.Set(all, "band", 0, Band(len(r.Intelligence.Bands)))
	return all
}
