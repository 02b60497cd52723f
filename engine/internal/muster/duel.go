package muster

import (
	"coldfront/engine"
	"coldfront/engine/words"
)

const mostTrials = 10_000_000

// Chosen returns a value for each of a duel's conditions: the chosen one, or else the default.
func Chosen(duel engine.Duel, conditions []engine.Condition) (engine.Options, error) {
	options := make([]engine.Option, len(conditions))
	for i := range conditions {
		options[i] = conditions[i].Option
	}
	return duel.Options.Resolve(options)
}

// CheckTrials refuses a number of battles that no duel may ask for.
func CheckTrials(trials int) error {
	if trials < 0 || trials > mostTrials {
		return words.Errorf("The number of trials must be from 1 to {0}.", words.Int(mostTrials))
	}
	return nil
}

// AttackerWins is the first outcome of every verdict. Programs rely on the keys of all three.
func AttackerWins(chance float64, help words.Text) engine.Figure {
	return engine.Figure{Key: "attacker_wins", Label: words.T("Attacker wins"), Chance: chance, Help: help}
}

// DefenderHolds is the second outcome.
func DefenderHolds(chance float64, help words.Text) engine.Figure {
	return engine.Figure{Key: "defender_holds", Label: words.T("Defender holds"), Chance: chance, Help: help}
}

// BothDestroyed is the third outcome.
func BothDestroyed(chance float64, help words.Text) engine.Figure {
	return engine.Figure{Key: "both_destroyed", Label: words.T("Both destroyed"), Chance: chance, Help: help}
}
