package scenes

import (
	"coldfront/engine"
	"coldfront/scenes/internal/calculator"
	"coldfront/scenes/internal/reference"
	"coldfront/scenes/internal/table"
)

func (a *app) openReference(rules engine.RuleSet) { a.shell.Push(reference.New(rules)) }

// openCalculator starts from the preset, which may be nil.
func (a *app) openCalculator(rules engine.RuleSet, preset *engine.Duel) {
	a.shell.Push(calculator.New(rules, preset))
}

func (a *app) openHistory(*table.Table) {}
