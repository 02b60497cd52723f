package engine

import (
	"maps"
	"slices"
	"strings"

	"coldfront/engine/words"
)

// Options holds the chosen value of each Option, by key. A missing key means its default.
type Options map[string]string

// Option is one choice offered for a new game.
type Option struct {
	Key     string
	Label   words.Text
	Help    words.Text
	Choices []Choice
	Default string
	// The option matters only while the option WhenKey has the value WhenValue.
	WhenKey, WhenValue string
}

// Choice is one value of an Option.
type Choice struct {
	Value string
	Label words.Text
}

// Index is the place among Choices of the option's value, or -1 if it is not one of them.
func (o Option) Index(chosen Options) int {
	value, ok := chosen[o.Key]
	if !ok {
		value = o.Default
	}
	return slices.IndexFunc(o.Choices, func(c Choice) bool { return strings.EqualFold(c.Value, value) })
}

// Resolve returns a value for every option: the chosen one, or else the default.
func (chosen Options) Resolve(options []Option) (Options, error) {
	resolved := Options{}
	for _, option := range options {
		index := option.Index(chosen)
		if index < 0 {
			return nil, words.Errorf("{0} cannot be “{1}”. It can be {2}.", option.Label, words.Raw(chosen[option.Key]), option.span())
		}
		resolved[option.Key] = option.Choices[index].Value
	}
	for _, key := range slices.Sorted(maps.Keys(chosen)) {
		if _, known := resolved[key]; !known {
			return nil, words.Errorf("These rules have no option “{0}”.", words.Raw(key))
		}
	}
	return resolved, nil
}

// span lists an option's values, or only the ends of a long range.
func (o Option) span() words.Text {
	const listed = 8
	if len(o.Choices) > listed {
		return words.T("{0} to {1}", words.Raw(o.Choices[0].Value), words.Raw(o.Choices[len(o.Choices)-1].Value))
	}
	values := make([]words.Text, len(o.Choices))
	for i, choice := range o.Choices {
		values[i] = words.Raw(choice.Value)
	}
	return words.Join(", ", values...)
}
