// Package modding makes, checks, loads and packs mods, without a display.
package modding

import (
	"coldfront/engine"
	"coldfront/scenes/internal/modkit"
)

// New writes a mod that holds a copy of every built-in file, into a folder that is empty or new.
func New(folder string) error { return modkit.New(folder) }

// Pack zips a mod, and returns the number of files in the zip. The same files always give the same bytes.
func Pack(folder, into string) (int, error) { return modkit.Pack(folder, into) }

// Report is what was found in one mod.
type Report struct {
	Path             string
	Problems         []string // each with its file and line, where it has them
	Errors, Warnings int      // among the Problems
	Changes          int      // the number of files that it changes
	Refused          bool     // its errors keep all of it from being used
}

// Check reports on the mods in some folders or zips, each laid over the one before.
// Unlike Open, it hears music to its end and checks the copies of built-in files.
func Check(places ...string) []Report { return reports(modkit.Check(places...)) }

// Open returns a rule set with the changes of some mods, less what is broken. The reports come even with an error.
func Open(id string, places ...string) (engine.RuleSet, []Report, error) {
	stack := modkit.Load(places...)
	rules, err := stack.Rules(id)
	return rules, reports(stack), err
}

func reports(stack *modkit.Stack) []Report {
	all := make([]Report, len(stack.Mods))
	for i, m := range stack.Mods {
		errs := m.Count(modkit.Broken)
		all[i] = Report{Path: m.Path, Errors: errs, Warnings: len(m.Problems) - errs, Changes: len(m.Changes), Refused: m.Refused()}
		for _, problem := range m.Problems {
			all[i].Problems = append(all[i].Problems, problem.String())
		}
	}
	return all
}
