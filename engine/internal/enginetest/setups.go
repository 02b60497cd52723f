package enginetest

import (
	"fmt"
	"slices"

	"coldfront/engine"
	"coldfront/engine/dice"
)

// Setups draws set-ups until they hold every seat count, pace and computer
// level, and every value of every option, or the ends of a long range. The
// first is the standard game.
func Setups(rules engine.RuleSet, seed uint64) ([]engine.Setup, error) {
	info, d := rules.Info(), dice.New(seed, suiteStream)
	setups := []engine.Setup{{Players: people(info.MinSeats), Seed: d.Uint64()}}
	for _, want := range wishes(info) {
		if slices.ContainsFunc(setups, want.met) {
			continue
		}
		// Not all options go together, and only the rules know which do.
		const tries = 200
		var refusal error
		for range tries {
			setup := draw(info, &d)
			want.grant(&setup)
			if _, _, refusal = rules.New(setup); refusal == nil {
				setups = append(setups, setup)
				break
			}
		}
		if refusal != nil {
			return nil, fmt.Errorf("no game starts with %+v: %w", want, refusal)
		}
	}
	return setups, nil
}

// wish is what some set-up should have. Its zero fields ask for nothing.
type wish struct {
	seats   int
	pace    engine.Pace
	level   engine.Level
	options engine.Options
}

func wishes(info engine.Info) []wish {
	var all []wish
	for seats := info.MinSeats; seats <= info.MaxSeats; seats++ {
		all = append(all, wish{seats: seats})
	}
	for _, pace := range info.Paces {
		for _, level := range append([]engine.Level{engine.Human}, info.Levels...) {
			all = append(all, wish{pace: pace, level: level})
		}
	}
	for _, option := range info.Options {
		const listed = 8
		choices := option.Choices
		if len(choices) > listed {
			choices = []engine.Choice{choices[0], choices[len(choices)-1]}
		}
		for _, choice := range choices {
			options := engine.Options{option.Key: choice.Value}
			if option.WhenKey != "" {
				options[option.WhenKey] = option.WhenValue
			}
			all = append(all, wish{options: options})
		}
	}
	return all
}

func (w wish) met(setup engine.Setup) bool {
	for key, value := range w.options {
		if setup.Options[key] != value {
			return false
		}
	}
	return (w.seats == 0 || w.seats == len(setup.Players)) && (w.pace == "" || w.pace == setup.Pace) &&
		(w.level == "" || w.level == setup.Players[0].Level)
}

func (w wish) grant(setup *engine.Setup) {
	if w.seats != 0 {
		setup.Players = people(w.seats)
	}
	if w.pace != "" {
		setup.Pace, setup.Players[0].Level = w.pace, w.level
	}
	for key, value := range w.options {
		setup.Options[key] = value
	}
}

func draw(info engine.Info, d *dice.Dice) engine.Setup {
	setup := engine.Setup{
		Players: people(d.Between(info.MinSeats, info.MaxSeats)), Seed: d.Uint64(),
		Pace: info.Paces[d.Below(len(info.Paces))], Options: engine.Options{},
	}
	for _, option := range info.Options {
		if d.Chance(3, 4) {
			setup.Options[option.Key] = option.Choices[d.Below(len(option.Choices))].Value
		}
	}
	return setup
}

func people(seats int) []engine.Player {
	return engine.Seated(slices.Repeat([]engine.Level{engine.Human}, seats)...)
}
