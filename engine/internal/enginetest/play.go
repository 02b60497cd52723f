package enginetest

import (
	"maps"
	"slices"

	"coldfront/engine"
	"coldfront/engine/save"
)

// move is an order or, if that is nil, a step of the clock.
type move struct {
	seat  engine.Seat
	order engine.Order
	hours int
}

func (m move) on(game engine.Game) (engine.Result, error) {
	if m.order == nil {
		return game.Advance(m.hours)
	}
	return game.Apply(m.seat, m.order)
}

func (r *run) start() {
	game, opening, err := r.Rules.New(r.setup)
	r.succeed(err, Progress, "New")
	twin, again, err := r.Rules.New(r.setup)
	r.succeed(err, Repeatable, "New")
	other := r.setup
	other.Seed = r.dice.Uint64()
	r.stranger, _, err = r.Rules.New(other)
	r.succeed(err, Progress, "New with another seed")

	r.game, r.twin, r.computers = game, twin, map[engine.Seat]engine.Computer{}
	r.same(Repeatable, "the first state", r.snapshot(game), r.snapshot(twin))
	r.same(Repeatable, "the opening", r.resultJSON(opening), r.resultJSON(again))
	for seat, player := range r.setup.Players {
		if player.Level != engine.Human {
			r.computers[engine.Seat(seat)], err = r.Rules.Computer(player.Level, r.dice.Uint64())
			r.succeed(err, Offered, "Computer")
		}
	}
	r.note(game.Status(), move{seat: engine.Neutral}, opening)
}

// advance makes one move, and with thorough looks at the game from all sides first.
func (r *run) advance(thorough bool) {
	next := r.choose()
	type understudy struct {
		promise Promise
		game    engine.Game
	}
	understudies := []understudy{{Repeatable, r.twin}}
	var before []byte
	if thorough {
		r.inspect(next.seat)
		before = r.snapshot(r.game)
		understudies = append(understudies, understudy{Cloned, r.game.Clone()}, understudy{Restored, r.load(before)})
	}

	status := r.game.Status()
	result, err := next.on(r.game)
	r.require(err == nil, Offered, "%#v: %v", next, err)
	if thorough && result.Undoable {
		r.same(Undoable, "the secrets", r.secrets(before), r.secrets(r.snapshot(r.game)))
	}
	if result.Undoable {
		now := r.game.Status()
		_, goesOn := engine.DecisionOf(r.game.Pending(), next.seat)
		r.require(goesOn && now.Hour == status.Hour && now.Seats[next.seat] == status.Seats[next.seat], Undoable, "%#v", next)
	}
	r.note(status, next, result)

	// The others get the order as it would come over a wire.
	if next.order != nil {
		next.order = r.recodeOrder(next.order)
	}
	for _, u := range understudies {
		echo, err := next.on(u.game)
		r.require(err == nil, u.promise, "%#v: %v", next, err)
		r.same(u.promise, "the result", r.resultJSON(result), r.resultJSON(echo))
		if thorough {
			r.same(u.promise, "the state after a move", r.snapshot(r.game), r.snapshot(u.game))
		}
	}
}

func (r *run) choose() move {
	pending := r.game.Pending()
	live := r.setup.Pace == engine.Live
	r.require(live || len(pending) > 0, Progress, "the game waits for nobody")
	switch {
	case live && r.dice.Chance(1, 100):
		return move{seat: engine.Neutral, hours: r.dice.Between(24, 150)}
	case live && (len(pending) == 0 || r.dice.Chance(1, 8)):
		return move{seat: engine.Neutral, hours: r.dice.Between(1, 6)}
	}
	// About one game in two sees a resignation, at any moment.
	if seat := engine.Seat(r.dice.Below(len(r.setup.Players))); r.dice.Chance(1, 2*r.Steps) {
		if resign := r.guide(r.game.View(seat)).Resign(); resign.Refusal == nil {
			return move{seat: seat, order: resign.Order}
		}
	}
	decision := pending[r.dice.Below(len(pending))]
	view := r.game.View(decision.Seat)
	if computer := r.computers[decision.Seat]; computer != nil {
		order := computer.Decide(view)
		r.require(order != nil, Offered, "the computer in seat %d gives no order", decision.Seat)
		return move{seat: decision.Seat, order: order}
	}
	return move{seat: decision.Seat, order: r.pick(view.Offers(&r.dice), decision)}
}

// pick draws a kind of order first, so that rare kinds get their turn, and seldom the default.
func (r *run) pick(offers []engine.Order, decision engine.Decision) engine.Order {
	byKind := map[string][]engine.Order{}
	for _, offer := range offers {
		byKind[offer.OrderKind()] = append(byKind[offer.OrderKind()], offer)
	}
	if len(byKind) > 1 && r.dice.Chance(1, 2) {
		delete(byKind, decision.Default.OrderKind())
	}
	r.require(len(byKind) > 0, Offered, "seat %d must decide, and is offered nothing", decision.Seat)
	kind := slices.Sorted(maps.Keys(byKind))[r.dice.Below(len(byKind))]
	return byKind[kind][r.dice.Below(len(byKind[kind]))]
}

// note checks a move's events, and adds it to the history.
func (r *run) note(before engine.Status, made move, result engine.Result) {
	r.history = r.history.With(save.Record{Seat: made.seat, Round: before.Round, Hour: before.Hour, Order: made.order, Notices: result.Notices})
	if made.order != nil {
		r.lastSeat = made.seat
		r.coverage.Orders[made.order.OrderKind()]++
	}
	listener := r.anySeat()
	guide := r.guide(r.game.View(listener))
	for _, notice := range result.Notices {
		r.coverage.Events[notice.Event.EventKind()]++
		r.checkEvent(notice.Event)
		if rescuer, ok := r.Rules.(engine.Rescuer); ok && notice.To != engine.Everyone {
			r.require(rescuer.Private(notice.Event.EventKind()), Secret, "%q is kept from some seats, and is not Private", notice.Event.EventKind())
		}
		if notice.To.Has(listener) {
			r.checkStory(guide, notice.Event)
		}
	}
}

// anySeat draws a seat, or a spectator.
func (r *run) anySeat() engine.Seat {
	return engine.Seat(r.dice.Between(int(engine.Neutral), len(r.setup.Players)-1))
}

func (r *run) guide(view engine.View) engine.Guide { return r.Rules.Guide(view, r.setup.Names()) }

// inspect runs the costly checks for a seat and one other, none of which may change the game.
func (r *run) inspect(seat engine.Seat) {
	r.checkKeepsakes()
	before := r.snapshot(r.game)
	r.same(Repeatable, "the state", before, r.snapshot(r.twin))
	r.same(Restored, "the state", before, r.snapshot(r.load(before)))
	r.checkClone(before)
	if r.game.Status().Outcome != nil {
		r.require(len(r.game.Pending()) == 0, Progress, "the game is over, and waits for %+v", r.game.Pending())
	}
	for _, seat := range []engine.Seat{seat, r.anySeat()} {
		view := r.game.View(seat)
		r.checkView(seat, view)
		r.checkGuide(view)
		r.checkOffers(view)
		r.checkRescue(view)
	}
	r.checkSecrets(before)
	r.same(Cloned, "the state after its views and clones were used", before, r.snapshot(r.game))
	r.checkRefusals(before)
}
