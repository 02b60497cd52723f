package muster_test

import (
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/internal/muster"
)

func TestUnitsAnswerToKeysAliasesAndSingulars(t *testing.T) {
	roll := muster.Roll{Most: 20, Kinds: []muster.Kind{
		{Key: "tanks", Name: "Tanks"}, {Key: "sub", Name: "Submarine", Aliases: []string{"U-boat"}}, {Key: "army", Name: "Army"},
		{Key: "guards", Name: "Guards"}, {Key: "guard", Name: "Guard"},
	}}
	for text, want := range map[string]engine.Force{
		"1 tank, 2 TANKS":             {{Unit: 0, Count: 3}},
		"2 subs, submarine, 3 uboats": {{Unit: 1, Count: 6}},
		"4 armies":                    {{Unit: 2, Count: 4}},
		"guards, 2 guard":             {{Unit: 3, Count: 1}, {Unit: 4, Count: 2}},
	} {
		if got, err := roll.Parse(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v (%v), want %v", text, got, err, want)
		}
	}
}
