package cli

import (
	"cmp"
	"slices"
	"strings"

	"coldfront/engine"
	"coldfront/engine/rulesets"
	"coldfront/engine/words"
)

// rulesFlag picks a rule set.
type rulesFlag struct {
	Rules string `placeholder:"R" help:"The rule set: ${rules}. The default is ${default_rules}."`
}

func (f rulesFlag) open(p *program) (engine.RuleSet, error) { return f.openFor(p, false) }

func (f rulesFlag) openFor(p *program, window bool) (engine.RuleSet, error) {
	return p.open(cmp.Or(f.Rules, rulesets.Default), window)
}

// gameFlags set up a new game, all but its players and seed.
type gameFlags struct {
	rulesFlag `embed:""`
	Pace      string   `placeholder:"rounds|live" help:"How game time passes. The default is rounds."`
	Option    []string `placeholder:"KEY=VALUE" sep:"none" help:"Set an option of the game; may be repeated. “coldfront rules” lists them."`
}

func (f gameFlags) pace() engine.Pace { return engine.Pace(fold(f.Pace)) }

func (f gameFlags) options() (engine.Options, error) {
	var options engine.Options
	for _, pair := range f.Option {
		key, value, ok := strings.Cut(pair, "=")
		if key = fold(key); !ok || key == "" {
			return nil, words.Errorf("An option is written as key=value, not “{0}”.", words.Raw(pair))
		}
		if _, repeated := options[key]; repeated {
			return nil, words.Errorf("The option “{0}” is given twice.", words.Raw(key))
		}
		if options == nil {
			options = engine.Options{}
		}
		options[key] = strings.TrimSpace(value)
	}
	return options, nil
}

// parseLevels reads a list such as "human, Normal", of which each must be among the allowed.
func parseLevels(list string, allowed []engine.Level) ([]engine.Level, error) {
	var levels []engine.Level
	for name := range strings.SplitSeq(list, ",") {
		level := engine.Level(fold(name))
		if !slices.Contains(allowed, level) {
			names := make([]words.Text, len(allowed))
			for i, known := range allowed {
				names[i] = words.Raw(string(known))
			}
			return nil, words.Errorf("A player cannot be “{0}” here. It can be {1}.", words.Raw(strings.TrimSpace(name)), words.Join(", ", names...))
		}
		levels = append(levels, level)
	}
	return levels, nil
}

func fold(word string) string { return strings.ToLower(strings.TrimSpace(word)) }
