package play

import (
	"coldfront/engine"
	"coldfront/engine/internal/bounds"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/data"
)

// Limits on stored JSON.
const (
	mostBytes  = 1 << 20
	mostNumber = 1 << 28
)

// ShownKinds is the number of engine.UnitIDs that a guide may use, and a Frame may hold.
const ShownKinds = 2 * engine.UnitID(data.Kinds)

func limits(r *data.Rules, seats int) bounds.Table {
	all := bounds.New(r.Board, seats)
	bounds.Set(all, "number", -mostNumber, mostNumber)
	bounds.Set(all, "unit", 0, ShownKinds-1)
	bounds.Set(all, "superpower", data.NoPower, data.PowerID(len(r.Powers)-1))
	bounds.Set(all, "resource", data.Oil, data.Minerals)
	bounds.Set(all, "phase", Choosing, Building)
	bounds.Set(all, "technology", ArmiesTech, LStar)
	bounds.Set(all, "result", combat.Won, combat.BothDestroyed)
	bounds.Set[uint8](all, "face", 0, combat.Sides)
	return all
}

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
	return g, nil
}

// DecodeView restores a view.
func DecodeView(r *data.Rules, encoded []byte) (*View, error) {
	v := &View{}
	if err := decode(r, encoded, v, &v.State); err != nil {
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
	return rulekit.DecodeEvent(tagged, allEvents, limits(r, len(r.Powers)), soundEvent)
}
