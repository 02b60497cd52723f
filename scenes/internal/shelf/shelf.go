// Package shelf holds the rule sets that new games can use, and the controls that choose among them.
package shelf

import (
	"slices"
	"sync"
	"sync/atomic"

	"coldfront/engine"
	"coldfront/engine/rulesets"
	"coldfront/engine/words"
)

// Shelf opens each rule set when it is first wanted. Rules and Info are safe on any goroutine.
type Shelf struct {
	// Chosen is the rule set that the player picked last.
	Chosen string
	stock  atomic.Pointer[stock]
}

type stock struct {
	open    func(id string) (engine.RuleSet, error)
	entries map[string]func() entry
}

type entry struct {
	rules engine.RuleSet
	info  engine.Info
	err   error
}

// Stock replaces the rule sets, as when mods have changed.
func (s *Shelf) Stock(open func(id string) (engine.RuleSet, error)) {
	next := &stock{open, map[string]func() entry{}}
	for _, id := range rulesets.IDs() {
		next.entries[id] = sync.OnceValue(func() entry {
			rules, err := open(id)
			if err != nil {
				return entry{info: unknown(id), err: err}
			}
			return entry{rules: rules, info: rules.Info()}
		})
	}
	s.stock.Store(next)
}

func unknown(id string) engine.Info { return engine.Info{ID: id, Name: words.Raw(id), Icon: "warning"} }

// Rules returns a rule set.
func (s *Shelf) Rules(id string) (engine.RuleSet, error) {
	now := s.stock.Load()
	if get, ok := now.entries[id]; ok {
		return get().rules, get().err
	}
	return now.open(id)
}

// Info describes a rule set. One that cannot be had goes by its ID.
func (s *Shelf) Info(id string) engine.Info {
	if get, ok := s.stock.Load().entries[id]; ok {
		return get().info
	}
	return unknown(id)
}

// Date names a round for a list of games. Where a clock can run, rounds are days.
func Date(info engine.Info, round int) words.Text {
	if slices.Contains(info.Paces, engine.Live) {
		return words.T("Day {0}", words.Int(round))
	}
	if info.CountsTurns {
		return words.T("Turn {0}", words.Int(round))
	}
	return words.T("Round {0}", words.Int(round))
}
