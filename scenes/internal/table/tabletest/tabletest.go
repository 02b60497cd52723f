// Package tabletest lays tables for tests.
package tabletest

import (
	"slices"
	"testing"
	"time"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/dice"
	"coldfront/engine/match"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/scenes/internal/table"
)

// Rules opens the default rule set.
func Rules(t testing.TB) engine.RuleSet {
	t.Helper()
	rules, err := rulesets.Open(rulesets.Default, assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// Start begins a match that lasts as long as the test.
func Start(t testing.TB, rules engine.RuleSet, levels ...engine.Level) *match.Match {
	t.Helper()
	m, err := match.Start(rules, engine.Setup{Players: engine.Seated(levels...), Seed: 1}, match.Config{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.Close() })
	return m
}

// PlayUntil shows the table's steps until a condition holds.
func PlayUntil(t testing.TB, at *table.Table, met func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !met(); {
		if _, stepped := at.Next(); !stepped {
			time.Sleep(time.Millisecond)
		}
		if time.Now().After(deadline) {
			t.Fatal("the table waited in vain")
		}
	}
}

// Told seats the first of three players at a table whose history is exactly these stories.
func Told(t testing.TB, stories ...engine.Story) *table.Table {
	t.Helper()
	return table.Sit(Start(t, storybook{Rules(t), stories}, engine.Human, engine.Easy, engine.Easy))
}

type storybook struct {
	engine.RuleSet
	stories []engine.Story
}

// page is an event that stands for one of the stories.
type page int

func (page) EventKind() string { return "page" }

func (b storybook) New(setup engine.Setup) (engine.Game, engine.Result, error) {
	game, _, err := b.RuleSet.New(setup)
	var opening engine.Result
	for i := range b.stories {
		opening.Notices = append(opening.Notices, engine.Notice{Event: page(i), To: engine.Everyone})
	}
	return game, opening, err
}

func (b storybook) Guide(view engine.View, names []string) engine.Guide {
	return reader{b.RuleSet.Guide(view, names), b.stories}
}

type reader struct {
	engine.Guide
	stories []engine.Story
}

func (r reader) Tell(event engine.Event) engine.Story { return r.stories[event.(page)] }

// HotSeat has computers take people's places in a game of three, or as few as it allows. It stops at the first decision that is wanted.
func HotSeat(t testing.TB, id string, wanted func(*table.Table) bool) (*match.Match, *table.Table) {
	t.Helper()
	rules, err := rulesets.Open(id, assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	seats := max(3, rules.Info().MinSeats)
	m, players := Start(t, rules, slices.Repeat([]engine.Level{engine.Human}, seats)...), make([]engine.Computer, seats)
	for seat := range players {
		if players[seat], err = rules.Computer(engine.Normal, uint64(seat)); err != nil {
			t.Fatal(err)
		}
	}
	at, chance := table.Sit(m), dice.New(1)
	PlayUntil(t, at, func() bool {
		if at.View().Status().Outcome != nil {
			t.Fatal("the game ended first")
		}
		if seat, ok := at.Successor(); ok {
			at.Switch(seat)
		}
		if _, due := at.Decision(); !due || at.Waiting() {
			return false
		}
		if wanted(at) {
			return true
		}
		order := players[at.Seat()].Decide(at.View())
		// A sleeper would never start a battle.
		if _, asleep := players[at.Seat()].(engine.Sleeper); asleep && chance.Chance(7, 8) {
			if offers := at.View().Offers(&chance); len(offers) > 0 {
				order = offers[chance.Below(len(offers))]
			}
		}
		at.Submit(order)
		return false
	})
	return m, at
}

// SaveWhen saves a HotSeat game at the first decision that is wanted.
func SaveWhen(t testing.TB, id string, wanted func(*table.Table) bool) *save.Game {
	t.Helper()
	m, _ := HotSeat(t, id, wanted)
	saved, err := m.Capture()
	if err != nil {
		t.Fatal(err)
	}
	return saved
}
