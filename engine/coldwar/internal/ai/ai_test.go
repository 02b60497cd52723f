package ai_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/coldwar/internal/ai"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

var makers = map[engine.Level]func(uint64) engine.Computer{engine.Easy: ai.Easy, engine.Normal: ai.Normal, engine.Hard: ai.Hard}

var levels = []engine.Level{engine.Easy, engine.Normal, engine.Hard}

var builtIn = sync.OnceValues(func() (*data.Rules, error) { return data.Load(assets.BuiltIn()) })

func rules(t testing.TB) *data.Rules {
	t.Helper()
	r, err := builtIn()
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// table is a game with a computer in each seat.
type table struct {
	*play.Game
	computers [data.Powers]engine.Computer
	// see looks at each order before it is given.
	see func(engine.View, engine.Order)
}

func seat(g *play.Game, level engine.Level) *table {
	tb := &table{Game: g, see: func(engine.View, engine.Order) {}}
	for i := range tb.computers {
		tb.computers[i] = makers[level](uint64(i))
	}
	return tb
}

func start(t testing.TB, r *data.Rules, level engine.Level, seed uint64) *table {
	t.Helper()
	g, _, err := play.New(r, engine.Setup{Players: engine.Seated(level, level, level, level), Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return seat(g, level)
}

// turn plays to the end of the turn, and fails on an order that is refused or a turn that does not end.
func (tb *table) turn(t testing.TB) (events []engine.Event) {
	t.Helper()
	for tick, orders := tb.Tick(), 0; tb.Outcome == nil && tb.Tick() == tick; orders++ {
		seat := tb.Waiting()
		view := tb.View(seat)
		order := tb.computers[seat].Decide(view)
		tb.see(view, order)
		result, err := tb.Apply(seat, order)
		if err != nil || orders > 1000 {
			t.Fatalf("round %d, order %d: %#v from seat %d: %v", tb.Round, orders, order, seat, err)
		}
		for _, notice := range result.Notices {
			events = append(events, notice.Event)
		}
	}
	return events
}

func (tb *table) playTo(t testing.TB, round int) (events []engine.Event) {
	t.Helper()
	for tb.Outcome == nil && tb.Round <= round {
		events = append(events, tb.turn(t)...)
	}
	return events
}

func TestEveryLevelAnswersAllQuestionsAndLandsItsAircraft(t *testing.T) {
	r := rules(t)
	for i, level := range levels {
		tb := start(t, r, level, uint64(i))
		for seat := range tb.Players {
			tb.Players[seat].Standing.Ask = play.Switches
		}
		replies := 0
		tb.see = func(view engine.View, _ engine.Order) {
			if view.Seat() != tb.Active {
				replies++
			}
		}
		for _, event := range tb.playTo(t, 5) {
			if lost, ok := event.(play.Lost); ok && lost.Rule == play.RuleLanding {
				t.Errorf("%s left aircraft in the air: %+v", level, lost)
			}
		}
		if replies == 0 {
			t.Errorf("%s was never asked out of turn", level)
		}
	}
}

func TestASeedPlaysOneGameEvenIfReloadedBetweenTurns(t *testing.T) {
	r := rules(t)
	straight, reloaded := start(t, r, engine.Hard, 7), start(t, r, engine.Hard, 7)
	for straight.Round <= 3 {
		straight.turn(t)
		reloaded.turn(t)
		want, _ := straight.Snapshot()
		got, _ := reloaded.Snapshot()
		if !bytes.Equal(got, want) {
			t.Fatalf("the games differ in round %d", straight.Round)
		}
		g, err := play.Load(r, got)
		if err != nil {
			t.Fatal(err)
		}
		reloaded = seat(g, engine.Hard)
	}
}

// A player who follows all advice plans afresh for every order.
func TestAdviceIsLegalWordedAndEndsTheTurn(t *testing.T) {
	tb := start(t, rules(t), engine.Hard, 3)
	used := ai.Hard(1).(engine.Adviser)
	for orders := 0; tb.Round <= 2; orders++ {
		view := tb.View(tb.Waiting())
		advice := used.Advise(view)
		if orders%10 == 0 {
			if fresh := ai.Hard(1).Decide(view); !reflect.DeepEqual(fresh, advice.Order) {
				t.Fatalf("advised %#v, but would order %#v", advice.Order, fresh)
			}
			used.Decide(view)
		}
		if text := advice.Text.String(); !strings.HasSuffix(text, ".") || strings.Contains(text, "{") {
			t.Errorf("%#v is explained as %q", advice.Order, text)
		}
		if _, err := tb.Apply(view.Seat(), advice.Order); err != nil || orders > 1000 {
			t.Fatalf("order %d, %#v: %v", orders, advice.Order, err)
		}
	}
}

// BenchmarkTurn plays whole games, and reports the turns of all seats with the rules' own work, and their deeds.
func BenchmarkTurn(b *testing.B) {
	r := rules(b)
	for _, level := range levels {
		b.Run(string(level), func(b *testing.B) {
			var turns []time.Duration
			d := deeds{counts: map[string]int{}}
			for seed := uint64(0); b.Loop(); seed++ {
				d.american = map[play.UnitID]bool{}
				for tb := start(b, r, level, seed); tb.Outcome == nil && tb.Round <= 60; {
					began := time.Now()
					events := tb.turn(b)
					turns = append(turns, time.Since(began))
					d.note(r, events)
				}
			}
			slices.Sort(turns)
			b.ReportMetric(turns[len(turns)/2].Seconds()*1000, "median-ms/turn")
			b.ReportMetric(turns[len(turns)-1].Seconds()*1000, "worst-ms/turn")
			for _, name := range deedNames {
				b.ReportMetric(float64(d.counts[name])/float64(b.N), name+"/game")
			}
		})
	}
}
