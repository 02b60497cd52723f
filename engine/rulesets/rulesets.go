// Package rulesets is the one list of the games that Cold Front plays.
package rulesets

import (
	"io/fs"
	"strings"

	"coldfront/engine"
	"coldfront/engine/coldwar"
	"coldfront/engine/conquest"
	"coldfront/engine/superpower"
	"coldfront/engine/supply"
	"coldfront/engine/words"
)

// Default is the ID of the main game.
const Default = conquest.ID

var all = []struct {
	id   string
	open func(fs.FS) (engine.RuleSet, error)
}{
	{conquest.ID, conquest.Open},
	{supply.ID, supply.Open},
	{coldwar.ID, coldwar.Open},
	{superpower.ID, superpower.Open},
}

// IDs lists the rule sets in the order that menus show them.
func IDs() []string {
	ids := make([]string, len(all))
	for i, entry := range all {
		ids[i] = entry.id
	}
	return ids
}

// Open is the engine.Opener of every rule set.
func Open(id string, files fs.FS) (engine.RuleSet, error) {
	for _, entry := range all {
		if strings.EqualFold(entry.id, id) {
			return entry.open(files)
		}
	}
	return nil, words.Errorf("There is no rule set “{0}”. This version has: {1}.", words.Raw(id), words.Raw(strings.Join(IDs(), ", ")))
}
