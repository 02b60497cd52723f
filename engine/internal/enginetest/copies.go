package enginetest

import (
	"bytes"
	"encoding/json"
	"fmt"

	"coldfront/engine"
	"coldfront/engine/dice"
	"coldfront/engine/save"
)

// same requires two encodings to be equal, and shows where they part.
func (r *run) same(promise Promise, what string, want, got []byte) {
	if bytes.Equal(want, got) {
		return
	}
	at := 0
	for at < len(want) && at < len(got) && want[at] == got[at] {
		at++
	}
	const context = 80
	around := func(text []byte) []byte { return text[max(0, at-context):min(len(text), at+context)] }
	r.require(false, promise, "%s differs:\n  %s\n  %s", what, around(want), around(got))
}

func (r *run) json(value any) []byte {
	encoded, err := json.Marshal(value)
	r.succeed(err, Encoded, "Marshal")
	return encoded
}

func (r *run) snapshot(game engine.Game) []byte {
	snapshot, err := game.Snapshot()
	r.succeed(err, Restored, "Snapshot")
	return snapshot
}

func (r *run) load(snapshot []byte) engine.Game {
	game, err := r.Rules.Load(snapshot)
	r.succeed(err, Restored, "Load")
	return game
}

// resultJSON includes the kinds of the events, which their own JSON leaves out.
func (r *run) resultJSON(result engine.Result) []byte {
	encoded := r.json(result)
	for _, notice := range result.Notices {
		encoded = fmt.Appendf(encoded, " %s", notice.Event.EventKind())
	}
	return encoded
}

// spelt shows every field of a value, also those that JSON would drop.
func spelt(value any) []byte { return fmt.Appendf(nil, "%T%+v", value, value) }

func (r *run) recodeOrder(order engine.Order) engine.Order {
	tagged, err := engine.TagOrder(order)
	r.succeed(err, Encoded, "TagOrder")
	decoded, err := r.Rules.DecodeOrder(tagged)
	r.succeed(err, Encoded, "DecodeOrder")
	r.same(Encoded, "an order", spelt(order), spelt(decoded))
	return decoded
}

func (r *run) checkEvent(event engine.Event) {
	tagged, err := engine.TagEvent(event)
	r.succeed(err, Encoded, "TagEvent")
	decoded, err := r.Rules.DecodeEvent(tagged)
	r.succeed(err, Encoded, "DecodeEvent of "+tagged.Kind)
	r.same(Encoded, "an event", spelt(event), spelt(decoded))
	r.kept = append(r.kept, keepsake{Immutable, "an old event", tagged.Data, func() []byte { return r.json(event) }})
}

func (r *run) checkView(seat engine.Seat, view engine.View) {
	r.require(view.Seat() == seat, Agreed, "the view for seat %d belongs to seat %d", seat, view.Seat())
	r.same(Agreed, "the status", r.json(r.game.Status()), r.json(view.Status()))
	byGame, _ := engine.DecisionOf(r.game.Pending(), seat)
	byView, _ := engine.DecisionOf(view.Pending(), seat)
	r.same(Agreed, "the seat's decision", r.json(byGame), r.json(byView))

	encoded := r.json(view)
	decoded, err := r.Rules.DecodeView(encoded)
	r.succeed(err, Encoded, "DecodeView")
	r.same(Encoded, "a view", encoded, r.json(decoded))
	first, second := dice.New(uint64(r.step)), dice.New(uint64(r.step))
	r.same(Encoded, "what a view offers", r.json(view.Offers(&first)), r.json(decoded.Offers(&second)))
	r.kept = append(r.kept, keepsake{Immutable, "an old view", encoded, func() []byte { return r.json(view) }})
}

func (r *run) checkClone(snapshot []byte) {
	clone := r.game.Clone()
	r.same(Cloned, "a new clone", snapshot, r.snapshot(clone))
	r.kept = append(r.kept, keepsake{Cloned, "an old clone", snapshot, func() []byte { return r.snapshot(clone) }})
}

// keepsake is something handed out earlier, which must still read as it did then.
type keepsake struct {
	promise Promise
	what    string
	then    []byte
	now     func() []byte
}

// checkKeepsakes looks at all of them, and keeps a few for a later look.
func (r *run) checkKeepsakes() {
	kept := r.kept
	r.kept = nil
	for _, k := range kept {
		r.same(k.promise, k.what, k.then, k.now())
		if r.dice.Chance(1, 3) {
			r.kept = append(r.kept, k)
		}
	}
}

// checkFile takes the game and its whole history through a real save.
func (r *run) checkFile() {
	snapshot := r.snapshot(r.game)
	path, err := save.NewStore(r.Dir).Save("suite", &save.Game{
		ID: save.NewID(), Rules: r.Rules, Setup: r.setup, Snapshot: snapshot, Status: r.game.Status(), History: r.history,
	})
	r.succeed(err, Restored, "Save")
	saved, err := save.Open(path, r.Open)
	r.succeed(err, Restored, "Open")
	game, err := saved.Rules.Load(saved.Snapshot)
	r.succeed(err, Restored, "Load with the rule data of the save")
	r.same(Restored, "the state in the file", snapshot, r.snapshot(game))
	r.same(Restored, "the rule data", r.json(r.Rules.Data()), r.json(saved.Rules.Data()))
	r.same(Restored, "the history", r.json(r.history.Records()), r.json(saved.History.Records()))
}

// checkRescue requires a game that is made of a seat's view to load, and to go on from the same point.
func (r *run) checkRescue(view engine.View) {
	rescuer, ok := r.Rules.(engine.Rescuer)
	if !ok || view.Seat() == engine.Neutral || view.Status().Outcome != nil {
		return
	}
	rescued := r.load(r.snapshot(rescuer.Rescue(view, uint64(r.step))))
	r.same(Restored, "the status after a rescue", r.json(view.Status()), r.json(rescued.Status()))
	for _, decision := range rescued.Pending() {
		_, err := rescued.Clone().Apply(decision.Seat, decision.Default)
		r.succeed(err, Restored, "a default after a rescue")
	}
}
