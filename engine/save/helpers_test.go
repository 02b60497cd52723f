package save

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"coldfront/engine"
	"coldfront/engine/internal/toy"
)

// sitting is a toy game between a person and a computer, with its history.
type sitting struct {
	id      string
	game    engine.Game
	history History
}

var (
	toyRules = toy.Rules{Goal: 1 << 30}
	toySetup = engine.Setup{Players: engine.Seated(engine.Human, engine.Easy), Seed: 1<<64 - 1}
)

func sit(id string) *sitting {
	game, opening, _ := toyRules.New(toySetup)
	return &sitting{id, game, History{}.With(Record{Seat: engine.Neutral, Round: 1, Notices: opening.Notices})}
}

func (s *sitting) play(orders ...engine.Order) *sitting {
	for _, order := range orders {
		seat, status := s.game.Pending()[0].Seat, s.game.Status()
		result, err := s.game.Apply(seat, order)
		if err != nil {
			panic(err)
		}
		s.history = s.history.With(Record{seat, status.Round, status.Hour, order, result.Notices})
	}
	return s
}

func (s *sitting) rounds(n int) *sitting {
	for range n {
		s.play(toy.Roll{}, toy.End{}, toy.Roll{}, toy.End{})
	}
	return s
}

func (s *sitting) saved() *Game {
	return &Game{ID: s.id, Rules: toyRules, Setup: toySetup, Snapshot: must(s.game.Snapshot()), Status: s.game.Status(), History: s.history}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// contents is a game without what its history has cached.
func contents(g *Game) (plain struct {
	Game
	Records []Record
}) {
	plain.Game, plain.Records = *g, g.History.Records()
	plain.History = History{}
	return plain
}

// testStore has a folder that doesn't exist yet, and a clock that moves on a second at each look.
func testStore(t testing.TB) *Store {
	store, now := NewStore(filepath.Join(t.TempDir(), "saves")), time.Now().Add(-time.Hour)
	store.now = func() time.Time {
		now = now.Add(time.Second)
		return now
	}
	return store
}

func fileOf(g *Game) []byte { return must(encode(g, label{Kind: named, Name: "test"})) }

func put(t testing.TB, path string, content []byte) {
	t.Helper()
	succeed(t, os.WriteFile(path, content, 0o600))
}

// roundsIn lists the round of each of a game's saves, newest first.
func roundsIn(store *Store, id string) (rounds []int) {
	for _, entry := range must(store.List()) {
		if entry.game == id {
			rounds = append(rounds, entry.Round)
		}
	}
	return rounds
}
