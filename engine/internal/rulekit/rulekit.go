// Package rulekit holds what every rule set needs to become an engine.RuleSet.
package rulekit

import (
	"maps"
	"sync"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
)

// Parts is what a rule set is made of, in its own types of data, game and view.
// All are needed. Each function serves the method of its name in engine.RuleSet or engine.Rescuer.
type Parts[Rules any, Game engine.Game, View engine.View] struct {
	Rules     Rules
	Board     *board.Board
	Files     map[string]string
	Reference engine.Reference

	// Info leaves the Levels out.
	Info func(Rules) engine.Info
	// New gets only a set-up that Info allows.
	New         func(Rules, engine.Setup) (Game, engine.Result, error)
	Load        func(Rules, []byte) (Game, error)
	DecodeOrder func(engine.Tagged) (engine.Order, error)
	DecodeEvent func(Rules, engine.Tagged) (engine.Event, error)
	DecodeView  func(Rules, []byte) (View, error)
	Guide       func(View, []string) engine.Guide
	Rescue      func(View, uint64) Game
	Private     func(eventKind string) bool

	Easy, Normal, Hard func(seed uint64) engine.Computer
}

// Assemble returns the rule set, which is an engine.Rescuer too.
func Assemble[R any, G engine.Game, V engine.View](parts Parts[R, G, V]) engine.RuleSet {
	// Screens ask for it in every frame, and its options run to hundreds of choices.
	info := sync.OnceValue(func() engine.Info {
		info := parts.Info(parts.Rules)
		info.Levels = []engine.Level{engine.Easy, engine.Normal, engine.Hard}
		return info
	})
	return &ruleSet[R, G, V]{parts.Reference, parts, info}
}

type ruleSet[R any, G engine.Game, V engine.View] struct {
	engine.Reference
	parts Parts[R, G, V]
	info  func() engine.Info
}

func (r *ruleSet[R, G, V]) Info() engine.Info { return r.info() }

func (r *ruleSet[R, G, V]) Board() *board.Board { return r.parts.Board }

func (r *ruleSet[R, G, V]) Data() map[string]string { return maps.Clone(r.parts.Files) }

func (r *ruleSet[R, G, V]) New(setup engine.Setup) (engine.Game, engine.Result, error) {
	if err := r.Info().Check(setup); err != nil {
		return nil, engine.Result{}, err
	}
	game, result, err := r.parts.New(r.parts.Rules, setup)
	if err != nil {
		return nil, engine.Result{}, err
	}
	return game, result, nil
}

func (r *ruleSet[R, G, V]) Load(snapshot []byte) (engine.Game, error) {
	game, err := r.parts.Load(r.parts.Rules, snapshot)
	if err != nil {
		return nil, err
	}
	return game, nil
}

func (r *ruleSet[R, G, V]) DecodeOrder(tagged engine.Tagged) (engine.Order, error) {
	return r.parts.DecodeOrder(tagged)
}

func (r *ruleSet[R, G, V]) DecodeEvent(tagged engine.Tagged) (engine.Event, error) {
	return r.parts.DecodeEvent(r.parts.Rules, tagged)
}

func (r *ruleSet[R, G, V]) DecodeView(encoded []byte) (engine.View, error) {
	view, err := r.parts.DecodeView(r.parts.Rules, encoded)
	if err != nil {
		return nil, err
	}
	return view, nil
}

func (r *ruleSet[R, G, V]) Computer(level engine.Level, seed uint64) (engine.Computer, error) {
	switch level {
	case engine.Passive:
		return engine.Sleeper{}, nil
	case engine.Easy:
		return r.parts.Easy(seed), nil
	case engine.Normal:
		return r.parts.Normal(seed), nil
	case engine.Hard:
		return r.parts.Hard(seed), nil
	default:
		return nil, words.Errorf("{0} has no computer player “{1}”.", r.Info().Name, words.Raw(string(level)))
	}
}

func (r *ruleSet[R, G, V]) Guide(view engine.View, names []string) engine.Guide {
	return r.parts.Guide(view.(V), names)
}

func (r *ruleSet[R, G, V]) Rescue(view engine.View, seed uint64) engine.Game {
	return r.parts.Rescue(view.(V), seed)
}

func (r *ruleSet[R, G, V]) Private(eventKind string) bool { return r.parts.Private(eventKind) }
