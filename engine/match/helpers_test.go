package match_test

import (
	"fmt"
	"reflect"
	"sync"
	"testing"
	"testing/synctest"

	"go.uber.org/goleak"

	"coldfront/engine"
	"coldfront/engine/internal/toy"
	"coldfront/engine/match"
	"coldfront/engine/save"
)

// Most tests run in a synctest bubble, where Wait returns once the match has
// nothing more to do, and time passes only when everything sleeps.

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	human = engine.Human
	easy  = engine.Easy
)

var endless = toy.Rules{Goal: 1 << 30}

func rounds(levels ...engine.Level) engine.Setup {
	return engine.Setup{Players: engine.Seated(levels...), Seed: 7}
}

func live(levels ...engine.Level) engine.Setup {
	return engine.Setup{Players: engine.Seated(levels...), Seed: 7, Pace: engine.Live}
}

func start(t *testing.T, rules engine.RuleSet, setup engine.Setup, cfg match.Config) *match.Match {
	t.Helper()
	m, err := match.Start(rules, setup, cfg)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.Close() })
	return m
}

func capture(t *testing.T, m *match.Match) *save.Game {
	t.Helper()
	synctest.Wait()
	saved, err := m.Capture()
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

// states is for comparing saves, whose rules may hold a function.
func states(saves ...*save.Game) (snapshots []string) {
	for _, saved := range saves {
		snapshots = append(snapshots, fmt.Sprintf("%s after %d records", saved.Snapshot, saved.History.Len()))
	}
	return snapshots
}

// screen keeps what a link has told it, as a real one would.
type screen struct {
	match.Link
	t      *testing.T
	last   match.Update
	events []engine.Event
}

func join(t *testing.T, m *match.Match, seat engine.Seat) *screen {
	s := &screen{Link: m.Join(seat), t: t}
	s.read()
	return s
}

func (s *screen) read() []match.Update {
	synctest.Wait()
	updates := s.Poll()
	for _, s.last = range updates {
		s.events = append(s.events[:len(s.events)-s.last.Undone], s.last.Events...)
	}
	return updates
}

// answer reads on, and returns the one answer among the updates.
func (s *screen) answer() match.Update {
	s.t.Helper()
	var answers []match.Update
	for _, u := range s.read() {
		if u.Answer {
			answers = append(answers, u)
		}
	}
	if len(answers) != 1 {
		s.t.Fatalf("got %d answers, want 1", len(answers))
	}
	return answers[0]
}

func (s *screen) try(order engine.Order) error {
	s.t.Helper()
	s.Submit(s.last.Seq, order)
	return s.answer().Refusal
}

func (s *screen) give(orders ...engine.Order) {
	s.t.Helper()
	for _, order := range orders {
		if err := s.try(order); err != nil {
			s.t.Fatalf("%#v: %v", order, err)
		}
	}
}

func (s *screen) undo() error {
	s.t.Helper()
	s.Undo(s.last.Seq)
	return s.answer().Refusal
}

func (s *screen) player(seat engine.Seat) toy.Player { return s.last.View.(*toy.View).Players[seat] }

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// disk stands in for a folder of saves.
type disk struct {
	mu    sync.Mutex
	saves []*save.Game
}

func (d *disk) autosave(g *save.Game) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.saves = append(d.saves, g)
	return nil
}

// take returns the saves since the last call.
func (d *disk) take() []*save.Game {
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	saves := d.saves
	d.saves = nil
	return saves
}
