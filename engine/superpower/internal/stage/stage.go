// Package stage sets positions up for the tests of Superpower.
package stage

import (
	"bytes"
	"io/fs"
	"strings"
	"sync"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
)

// The seats of a Table.
const (
	Europe engine.Seat = iota
	Russia
	China
)

// Box holds the rule data that a package's tests share.
type Box func() (*data.Rules, error)

// Open reads the files once, when they are first needed.
func Open(files fs.FS) Box {
	return sync.OnceValues(func() (*data.Rules, error) { return data.Load(files) })
}

// Rules are those in the box.
func (box Box) Rules(t testing.TB) *data.Rules {
	t.Helper()
	rules, err := box()
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// Table is a game that a test may rearrange.
type Table struct {
	*play.Game
	t testing.TB
}

// New starts Europe's first turn against Russia and China. Each has $100, 5 of every resource, and 5 armies in every home.
func (box Box) New(t testing.TB) Table {
	t.Helper()
	game, _, err := play.New(box.Rules(t), engine.Setup{Players: make([]engine.Player, 3), Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	table := Table{game, t}
	for _, home := range []string{"hopeh", "russia", "france"} {
		table.Do(play.Choose{Power: game.Rules.HomeOf[table.ID(home)]})
	}
	for seat := range game.Players {
		game.Players[seat].Goods = data.Goods{100, 5, 5, 5}
	}
	for _, id := range game.Rules.Homes {
		game.Spaces[id].Units[data.Army] = 5
	}
	return table
}

// ID finds a space.
func (b Table) ID(key string) board.ID {
	b.t.Helper()
	id := b.Rules.Find(key)
	if id == board.None {
		b.t.Fatalf("there is no space %q", key)
	}
	return id
}

// At is the state of a space.
func (b Table) At(key string) *play.Space { return &b.Spaces[b.ID(key)] }

// Put replaces what is in a space.
func (b Table) Put(key string, owner engine.Seat, units play.Troops) {
	*b.At(key) = play.Space{Owner: owner, Units: units}
}

// Move is the order between two spaces.
func (b Table) Move(from, to string, units play.Troops) play.Move {
	return play.Move{From: b.ID(from), To: b.ID(to), Units: units}
}

// Attack is the order between two spaces.
func (b Table) Attack(from, to string, units play.Troops) play.Attack {
	return play.Attack{Move: b.Move(from, to, units)}
}

// Do gives an order of the active seat, which must use up the faces, and leave a game that can be loaded.
func (b Table) Do(order engine.Order, faces ...int) []engine.Event {
	b.t.Helper()
	return b.DoAs(b.Active, order, faces...)
}

// DoAs is Do for any seat.
func (b Table) DoAs(seat engine.Seat, order engine.Order, faces ...int) (events []engine.Event) {
	b.t.Helper()
	rolls := make([]int, len(faces))
	for i, face := range faces {
		rolls[i] = face - 1
	}
	b.Secrets.Dice.Script(rolls...)
	result, err := b.Apply(seat, order)
	if err != nil || b.Secrets.Dice.Scripted() > 0 {
		b.t.Fatalf("%+v: %v, with %d dice left over", order, err, b.Secrets.Dice.Scripted())
	}
	if _, err := play.Load(b.Rules, b.snapshot()); err != nil {
		b.t.Fatalf("after %+v: %v", order, err)
	}
	for _, notice := range result.Notices {
		events = append(events, notice.Event)
	}
	return events
}

// Refuse requires an order of the active seat to be refused with some words, and to change nothing.
func (b Table) Refuse(order engine.Order, reason string) {
	b.t.Helper()
	before := b.snapshot()
	if _, err := b.Apply(b.Active, order); err == nil || !strings.Contains(err.Error(), reason) || !bytes.Equal(before, b.snapshot()) {
		b.t.Fatalf("%+v: got %v, want a refusal with %q that changes nothing", order, err, reason)
	}
}

func (b Table) snapshot() []byte {
	snapshot, err := b.Snapshot()
	if err != nil {
		b.t.Fatal(err)
	}
	return snapshot
}

// First returns the first event of a type.
func First[E engine.Event](t testing.TB, events []engine.Event) (found E) {
	t.Helper()
	for _, event := range events {
		if found, ok := event.(E); ok {
			return found
		}
	}
	t.Fatalf("there is no %T in %+v", found, events)
	return found
}

// Equal requires a value.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
