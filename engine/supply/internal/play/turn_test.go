package play

import (
	"slices"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/supply/internal/data"
)

func TestTheStart(t *testing.T) {
	r, err := data.Load(assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	for seed := range 40 {
		seats := MinSeats + seed%(MaxSeats-MinSeats+1)
		g, _, err := New(r, engine.Setup{Players: make([]engine.Player, seats), Seed: uint64(seed)})
		if err != nil {
			t.Fatal(err)
		}
		tb, forces := &table{Game: g, t: t}, map[data.ForceID]bool{}
		tb.finishPhase()
		for seat, player := range tb.Living {
			capital := tb.Army(seat)[0].Country
			tb.want("units start in a capital", tb.Countries[capital].Capital, true)
			tb.want("the holdings", tb.Holdings(seat), slices.Sorted(slices.Values(append(slices.Clone(r.Board.Neighbours(capital)), capital))))
			forces[player.Force] = true
		}
		tb.want("different forces", len(forces), min(seats, 4))
		for _, id := range tb.Holdings(Militia) {
			tb.want("a militia", len(tb.Garrison(id)) > 0, true)
		}
	}
	if _, _, err := New(r, engine.Setup{Players: make([]engine.Player, 7)}); err == nil {
		t.Error("seven players can start")
	}
}

func TestTheOrderOfPlayRotates(t *testing.T) {
	tb := newTable(t, Supplying)
	var order []engine.Seat
	for range 4 {
		tb.want("seats spending at once", len(tb.Pending()), 3)
		for tb.finishPhase(); tb.Phase == Fighting; tb.do(tb.Active, EndTurn{}) {
			order = append(order, tb.Active)
		}
	}
	tb.want("the order", order, []engine.Seat{0, 1, 2, 1, 2, 0, 2, 0, 1, 0, 1, 2})
}

func TestEveryCapitalWins(t *testing.T) {
	tb := newTable(t, Fighting)
	tb.Countries[keep].Owner = 0
	walker := tb.put(keep, 1, 1)
	tb.do(0, storm(isle, walker))
	tb.want("the winners", tb.Outcome.Winners, []engine.Seat{0})
	tb.want("experience without a battle", tb.Unit(walker).Experience, 0)
	tb.refuse(1, Resign{}, "game is over")
}

func TestTheTurnLimit(t *testing.T) {
	tb := newTable(t, Fighting)
	tb.Options.TurnLimit = 2
	for range 3 {
		tb.want("an outcome too soon", tb.Outcome == nil, true)
		tb.finishPhase()
	}
	tb.want("8 resources beat 6", tb.Outcome.Winners, []engine.Seat{1})

	tb = newTable(t, Fighting)
	tb.Options.TurnLimit, tb.Countries[east].Owner = 1, 0
	tb.finishPhase()
	tb.want("7 against 7", tb.Outcome.Ending, engine.Draw)
}

func TestResigningAtAnyMoment(t *testing.T) {
	for seat := range engine.Seat(3) {
		for _, rolled := range []bool{false, true} {
			tb := newTable(t, Fighting)
			tb.put(east, 10, 2)
			tb.put(east, 10, 2)
			tb.do(0, storm(east, tb.put(west, 10, 3), tb.put(west, 10, 2)))
			if rolled {
				tb.do(1, stand(), ones(9)...)
			}
			tb.do(seat, Resign{})
			tb.want("only another's battle goes on", tb.Battle != nil, seat == 2)
			tb.want("what is left of the seat", len(tb.Army(seat))+len(tb.Holdings(seat)), 0)
			tb.do((seat+1)%3, Resign{})
			tb.want("the last one left", tb.Outcome.Winners, []engine.Seat{(seat + 2) % 3})
		}
	}
}
